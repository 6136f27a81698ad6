import { positionNamed } from "../config/case-names.ts";
import { type EvalCase, eventsOf, splitTrace, withoutOutcome } from "../datasets/eval-case.ts";
import { sessionRecording } from "../datasets/import/adk-session.ts";
import { type Recording, resultsInTranscript } from "../datasets/import/tool-results.ts";
import { readStoredJson } from "../documents/stored-json.ts";
import { isObject, textContent } from "../model/content.ts";
import { refuse } from "../model/problems.ts";
import { mapTraces } from "../results/traces-file.ts";

async function fromSession(file: string): Promise<Recording> {
  const session = await readStoredJson(file);
  if (!isObject(session) || !Array.isArray(session.events))
    refuse('this is not an exported ADK session: it has no "events" list. For several, use --from.', { file });
  return sessionRecording(session) ?? refuse("the session has no message from the user.", { file });
}

/** `which` is the case's id or its number. */
async function fromTraces(file: string, which: string | undefined): Promise<Recording> {
  const ids: (string | undefined)[] = [];
  const traces = await mapTraces(file, (trace, index) => {
    ids[index] = trace.eval_case_id;
    return index === Number(which ?? 0) || (which !== undefined && trace.eval_case_id === which) ? trace : undefined;
  });
  const named = (name: string): number | undefined =>
    ids.includes(name) ? ids.indexOf(name) : positionNamed(name, ids);
  const position = which === undefined && ids.length === 1 ? 0 : named(which ?? "");
  const trace = traces[position ?? -1];
  if (!trace) {
    const numbers = ids.some((_, at) => named(String(at)) === at) ? `, or a number from 0 to ${ids.length - 1}` : "";
    refuse(`choose one of its cases with --case: an id${numbers}.`, { file });
  }
  return { evalCase: caseBehind(trace), results: () => resultsInTranscript(splitTrace(trace).transcript) };
}

/** The case that a trace was made from. */
function caseBehind(trace: EvalCase): EvalCase {
  const { gate } = trace;
  const { agent_data, ...evalCase } = withoutOutcome(trace);
  if (evalCase.prompt || evalCase.user_scenario) return evalCase;
  // The seeded events are kept, with the message that follows them.
  let room = (gate?.seeded_events ?? eventsOf(trace).findLastIndex(({ author }) => author === "user")) + 1;
  const turns = (agent_data?.turns ?? []).flatMap((turn) => {
    const events = (turn.events ?? []).slice(0, room);
    room -= events.length;
    return events.length > 0 ? { ...turn, events } : [];
  });
  return { ...evalCase, agent_data: { turns } };
}

/** One of `prompt`, `session` and `traces`, and what to set on the case. */
export interface CaseSource {
  prompt?: string;
  session?: string;
  traces?: string;
  /** The id or number of a case in `traces`. */
  which?: string;
  id?: string;
  reference?: string;
}

export async function newCase({ prompt = "", session, traces, which, id, reference }: CaseSource): Promise<Recording> {
  let source: Recording = { evalCase: { prompt: textContent("user", prompt) }, results: () => [] };
  if (session) source = await fromSession(session);
  if (traces) source = await fromTraces(traces, which);
  const { eval_case_id, ...rest } = source.evalCase;
  const evalCase = {
    eval_case_id: id ?? eval_case_id,
    ...rest,
    ...(reference && { reference: { response: textContent("model", reference) } }),
  };
  return { ...source, evalCase };
}
