// How the reply of an endpoint of the user's own design ended. It has finished, unless it says otherwise.

import { snakeCase } from "../../../model/casing.ts";
import { isObject, type JsonObject, objectsIn } from "../../../model/content.ts";
import { type Ending, endingFor, endingOfOutput, FINISHED, pausedOn, UNANSWERED } from "../../../model/ending.ts";
import { tryJson } from "../../../model/json.ts";
import { type Frame, type Stream, streamWasCut } from "../../../services/event-stream.ts";
import { valueAt } from "../../paths.ts";
import { finishReasonIn, objectAt, textAt } from "./protocol.ts";

/** Where services and frameworks keep what they say about a reply. */
const ENVELOPES = [
  "choices.0",
  "candidates.0",
  "delta",
  "messageStop",
  "metadata",
  "meta",
  "meta.0",
  "response_metadata",
  "details",
];
/** A status is the server's own word, so only these words are read. */
const FAILED = /\b(?:err(?:or|ored)?|fail(?:ed|ure)?|exception|crashed)\b/;
const CUT =
  /\b(?:abort(?:ed)?|cancell?ed|time ?out|timed out|expired|incomplete|truncated|max \w+|limit (?:reached|exceeded))\b/;
const PAUSED =
  /\b(?:interrupt(?:ed)?|paused|suspended|(?:requires|needs|awaiting) (?:action|approval)|(?:input|approval|action) required)\b/;
/** A status such as "payment failed" tells of the user's business, and not of the run. */
const ABOUT_THE_RUN =
  /^(?:(?:is|was|run|agent|task|job|model|llm|request|response|stream|generation|workflow) )?\w+$|^(?:error|max|timed|requires|needs|awaiting) |(?<!no) (?:error|required|reached|exceeded)$/;
const UNDER_WAY = /^(?:in progress|running|working|processing|streaming|queued|pending|partial)$/;
const FIRST_AND_LAST = [
  ["message_start", "message_stop"],
  ["response.created", "response.completed"],
  ["RUN_STARTED", "RUN_FINISHED"],
] as const;

const inWords = (label: unknown): string =>
  snakeCase(textAt(label))
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();

/** What kind of event it is, as words in lower case. */
export function labelsOf({ name, value }: Frame): string {
  const { type, event, role } = objectAt(value);
  return [name, type, event, role].map(inWords).join(" ");
}

export const isMessage = (value: unknown): value is JsonObject =>
  isObject(value) && /^(?:assistant|ai)$/.test(textAt(value.role ?? value.type)) && "content" in value;

/** The objects around the reply. Structured output is not among them, since its fields are the answer. */
function holdersOf(value: unknown, path: string): JsonObject[] {
  const keys = path.split(/[.[\]]/).filter(Boolean);
  const around = keys.map((_, at) => valueAt(value, keys.slice(0, at).join(".")));
  const reply = [valueAt(value, path)].flat().at(-1);
  const holders = objectsIn([...around, isMessage(reply) && reply]);
  return objectsIn(holders.flatMap((holder) => [holder, ...ENVELOPES.map((key) => valueAt(holder, key))]));
}

function endingNamed(words: string, error: unknown): Ending | undefined {
  if (FAILED.test(words)) return { type: "failed", error };
  if (PAUSED.test(words)) return pausedOn([{ name: "interrupt", args: { status: words.trim() } }]);
  return CUT.test(words) ? { type: "cut-short", reason: words.trim() } : undefined;
}

function endingIn(holder: JsonObject, isLast: boolean): Ending | undefined {
  const fields = Object.fromEntries(Object.entries(holder).map(([key, value]) => [snakeCase(key), value]));
  const { error, errors, error_message, exception, status, status_code, state, subtype, message, detail } = fields;
  const reported = [error, errors, error_message, exception].find((one) =>
    one && typeof one === "object" ? Object.keys(one).length : one,
  );
  if (reported) return { type: "failed", error: reported === true ? holder : reported };
  if (
    fields.success === false ||
    fields.ok === false ||
    fields.is_error ||
    Number(status_code ?? fields.error_code ?? status) >= 400
  )
    return { type: "failed", error: holder };
  const ending = endingFor(finishReasonIn(holder));
  if (ending !== FINISHED) return ending;
  // llama.cpp's own API.
  if (fields.stop_type === "limit" || fields.stopped_limit === true) return endingFor("length");
  const flags = Object.keys(fields).filter((key) => fields[key] === true || key === "__interrupt__");
  const said = [status, state, subtype].map(inWords);
  const underWay = isLast && said.find((words) => UNDER_WAY.test(words));
  if (underWay) return { type: "cut-short", reason: underWay };
  const aboutTheRun = [
    ...said,
    ...flags.map(inWords).filter((words) => /^(?:is |was )?\w+$|^timed out$/.test(words)),
  ].filter((words) => ABOUT_THE_RUN.test(words));
  return aboutTheRun.map((words) => endingNamed(words, message ?? detail ?? holder)).find(Boolean);
}

/** A stream of the user's own design need not say when it is whole. Those of the well-known services do. */
function checkIsWhole({ frames, saidDone }: Stream): void {
  const events = objectsIn(frames.map(({ value }) => value));
  const choices = events.flatMap((event) => objectsIn(event.choices));
  const has = (type: string): boolean => events.some((event) => event.type === type);
  if (events.findLast((event) => "done" in event)?.done === false && !saidDone) throw streamWasCut("done: true");
  if (choices.some((choice) => choice.delta) && !choices.some(finishReasonIn) && !saidDone)
    throw streamWasCut("a finish_reason or [DONE]");
  for (const [first, last] of FIRST_AND_LAST) if (has(first) && !has(last)) throw streamWasCut(last);
}

function endingOfEvent(frame: Frame, path: string, isLast: boolean): Ending | undefined {
  // A stream of bare text may still end in an event of JSON.
  const event = objectAt(typeof frame.value === "string" ? tryJson(frame.value) : frame.value);
  const labels = labelsOf({ ...frame, value: event });
  if (textAt(frame.value).startsWith("[ERROR]")) return { type: "failed", error: frame.value };
  const closing = /\b(?:done|end|finish(?:ed)?|stop)\b/.test(labels)
    ? [event.data, { finish_reason: event.reason }]
    : [];
  const holders = [event, ...holdersOf(event, path), ...objectsIn(closing)];
  return (
    holders.map((holder) => endingIn(holder, isLast)).find(Boolean) ?? endingNamed(labels, event.message ?? frame.value)
  );
}

function endingOfWhole(value: unknown, path: string): Ending | undefined {
  const holders = holdersOf(value, path);
  const { error } = objectAt(value);
  if (holders.length === 0) return error ? { type: "failed", error } : undefined;
  const ofOutput = endingOfOutput(valueAt(value, path));
  if (ofOutput?.type === "failed") return ofOutput;
  // A path into a list of messages leads to whichever came last.
  const speakers = [...holders, [valueAt(value, path)].flat().at(-1)].map(objectAt).filter((one) => "content" in one);
  if (speakers.some(({ role, type }) => /^(?:tool|human|user)$/.test(textAt(role ?? type)))) return UNANSWERED;
  return holders.map((holder) => endingIn(holder, true)).find(Boolean) ?? endingNamed(labelsOf({ value }), value);
}

/** `frames` are those of the stream that are not about a tool or the model's reasoning. */
export function endingToldBy(stream: Stream, frames: Frame[], path: string): Ending | undefined {
  // A suite may be there to grade the errors themselves.
  if (path.startsWith("error")) return undefined;
  if (!stream.isStreamed) return endingOfWhole(frames[0]?.value, path);
  const last = stream.saidDone ? undefined : stream.frames.at(-1);
  const told = frames.map((frame) => endingOfEvent(frame, path, frame === last)).find(Boolean);
  if (!told) checkIsWhole(stream);
  return told;
}

export const lastFinishReason = (frames: Frame[], path: string): string | undefined =>
  frames.flatMap(({ value }) => holdersOf(value, path).map(finishReasonIn)).findLast(Boolean);
