import { parseCase } from "../datasets/case-schema.ts";
import {
  conversationOf,
  type EvalCase,
  eventsOf,
  FORMAT_VERSION,
  isFromFirstRelease,
  LATER_FIELDS,
  splitTrace,
  takeOut,
} from "../datasets/eval-case.ts";
import { type FieldMap, withIgnoredBack } from "../datasets/field-map.ts";
import { findCaseList, LIST_KEYS } from "../datasets/formats/case-lists.ts";
import { jsonPieces, Streamed } from "../documents/json-pieces.ts";
import { readStoredJson } from "../documents/stored-json.ts";
import type { Play } from "../model/attempt.ts";
import type { Case } from "../model/case.ts";
import { type Content, isObject, textOf } from "../model/content.ts";
import { type AgentEvent, finalResponse, isAdkPause, toolCallsIn } from "../model/events.ts";
import type { Failure } from "../model/failure.ts";
import { toJson } from "../model/json.ts";
import { refuse } from "../model/problems.ts";
import { withReasoningApart, withThoughtsApart } from "../model/reasoning.ts";
import type { Run } from "../model/run.ts";
import type { Transcript } from "../model/transcript.ts";
import type { LineFile } from "../runtime/line-file.ts";
import { traceOf } from "./trace.ts";

export function checkFormatVersion(gate: unknown, file: string): void {
  if (isObject(gate) && typeof gate.format_version === "number" && gate.format_version > FORMAT_VERSION) {
    refuse(`it was written in format ${gate.format_version} by a newer agent-eval-gate. Upgrade to read it.`, { file });
  }
}

const allText = (content: Content | undefined): string =>
  (content?.parts ?? []).map((part) => part.text ?? "").join("");

/** agents-cli joins thoughts into the reply, and appends the reply after any that the dataset held. */
function withTrueReply(trace: EvalCase): EvalCase {
  const events = conversationOf(trace).played.at(-1) ?? [];
  const lastSaid = events.findLast((event) => event.author !== "user" && allText(event.content));
  const isMadeFromEvents = lastSaid && allText(lastSaid.content) === allText(trace.responses?.at(-1)?.response);
  if (!trace.agent_data || !isMadeFromEvents) return trace;
  // What was graded stays on show, also where it was no answer.
  const response = finalResponse(events) ?? finalResponse([lastSaid]);
  return { ...trace, responses: response && [{ response }] };
}

/** A trace with events and no `responses` is a recorded conversation. None of it was seeded, and it ends in the reply. */
function asRecording(trace: EvalCase): EvalCase {
  const whole = { ...trace, gate: { format_version: FORMAT_VERSION, seeded_events: 0 } };
  const response = finalResponse(conversationOf(whole).played.at(-1) ?? []);
  return { ...whole, responses: response && [{ response }] };
}

function withoutInlineReasoning(trace: EvalCase): EvalCase {
  const { agent_data, responses } = trace;
  const turns = agent_data?.turns?.map((turn) => ({ ...turn, events: turn.events?.map(withThoughtsApart) }));
  const spoken = (response: Content): Content => {
    const apart = withReasoningApart(response);
    return apart === response ? response : { ...apart, parts: apart.parts?.filter((part) => !part.thought) };
  };
  return {
    ...trace,
    ...(turns && { agent_data: { ...agent_data, turns } }),
    ...(responses && {
      responses: responses.map((one) => ({ ...one, response: one.response && spoken(one.response) })),
    }),
  };
}

export function parseTrace(raw: unknown, index: number, file: string, map?: FieldMap): EvalCase {
  const refuseCase = (message: string): never => refuse(`case ${index}: ${message}`, { file });
  const [given, own] = isObject(raw) && isFromFirstRelease(raw.gate) ? takeOut(raw, LATER_FIELDS) : [raw, {}];
  const parsed = parseCase(map ? map.apply(given, refuseCase) : given);
  const trace = Array.isArray(parsed) ? refuseCase(parsed.join("; ")) : { ...withIgnoredBack(parsed), ...own };
  checkFormatVersion(trace.gate, file);
  if (trace.gate) return withoutInlineReasoning(trace);
  const isRecording = !trace.responses?.length && eventsOf(trace).length > 0;
  return isRecording ? asRecording(withoutInlineReasoning(trace)) : withoutInlineReasoning(withTrueReply(trace));
}

/** Reads the traces one by one, and returns what `keep` makes of each. */
export async function mapTraces<T>(
  file: string,
  keep: (trace: EvalCase, index: number, raw: unknown) => T,
  map?: FieldMap,
): Promise<T[]> {
  const lists = [[], ...LIST_KEYS.map((key) => [key])].map((path) => ({
    path,
    keep: (raw: unknown, index: number) => keep(parseTrace(raw, index, file, map), index, raw),
  }));
  const { items } = findCaseList(await readStoredJson(file, lists), file);
  if (items.length === 0)
    refuse("eval_cases is empty, so nothing would be checked. Generate the traces again.", { file });
  return items as T[];
}

/** A trace does not say how its turns ended. One that spoke, and then stopped at a tool, never answered. */
function unanswered({ turns, reply, paused, latencyMs }: Transcript): Failure | undefined {
  const hasStopped = (events: AgentEvent[], at: number): boolean => {
    const next = turns[at + 1];
    const said = events.flatMap(({ author, content }) => (author !== "user" && allText(content)) || []);
    const isPaused = next ? next[0]?.content?.parts?.some((part) => part.function_response) : paused;
    // A turn that we played, and so timed, may list beside its answer the calls that it has made.
    const endsInCall =
      latencyMs === undefined && toolCallsIn(events.slice(-1)).some(({ name }) => name !== "exit_loop");
    const hasOwnReply =
      !next && reply && !events.some(({ content }) => [allText(content), textOf(content)].includes(textOf(reply)));
    return (
      said.length > 0 &&
      (!finalResponse(events) || endsInCall) &&
      !isPaused &&
      !hasOwnReply &&
      !toolCallsIn(events).some(isAdkPause)
    );
  };
  const message =
    "the agent ended a turn without a text reply, so it never answered: what it said before a tool's result is not one";
  return turns.some(hasStopped) ? { who: "agent", kind: "bad-answer", message } : undefined;
}

/** A case from a traces file. What the agent did waits on disk until it is graded. */
export interface TracedCase {
  testCase: Case;
  readPlay(): Play;
}

export function readTraces(file: string, scratch: LineFile, map?: FieldMap): Promise<TracedCase[]> {
  const playReader = (line: number) => (): Play => {
    const { transcript, failure } = splitTrace(scratch.value(line));
    return { transcript, failure: failure ?? unanswered(transcript) };
  };
  return mapTraces(
    file,
    (trace) => ({
      testCase: splitTrace(trace, { file }).testCase,
      readPlay: playReader(scratch.append(toJson(trace))),
    }),
    map,
  );
}

/**
 * One trial of each case: the first, since grading the worst would lower the mean, unless the agent failed another.
 * agents-cli refuses unknown keys at the top of the file, so each case carries its own `gate` key.
 */
export function tracesPieces(run: Run): Iterable<string> {
  const traceAt = (index: number): string => {
    const { testCase, attempts } = run.read(index);
    return toJson(traceOf(testCase, attempts.find(({ failure }) => failure) ?? (attempts[0] as Play)));
  };
  return jsonPieces({ eval_cases: new Streamed(run.cases.length, traceAt) });
}
