// How the reply of an endpoint of the user's own design ended. It has finished, unless it says otherwise.

import { snakeCase } from "../../../model/casing.ts";
import { isObject, type JsonObject, objectsIn } from "../../../model/content.ts";
import { type Ending, endingFor, FINISHED, pausedOn } from "../../../model/ending.ts";
import { type Frame, type Stream, streamWasCut } from "../../../services/event-stream.ts";
import { valueAt } from "../../paths.ts";
import { finishReasonIn, objectAt, textAt } from "./protocol.ts";

/** Where services and frameworks keep what they say about a reply. */
const ENVELOPES = ["choices.0", "candidates.0", "delta", "metadata", "meta", "response_metadata", "details"];
/** A status is the server's own word, and may be about an order, so only these words are read. */
const FAILED = /\b(?:err(?:or|ored)?|fail(?:ed|ure)?|exception|crashed)\b/;
const CUT =
  /\b(?:abort(?:ed)?|cancell?ed|time ?out|timed out|expired|incomplete|truncated|max \w+|limit (?:reached|exceeded))\b/;
const PAUSED =
  /\b(?:interrupt(?:ed)?|paused|suspended|(?:requires|needs|awaiting) \w+|(?:input|approval|action) required)\b/;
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
  const reported = [error, errors, error_message, exception].find((one) => (Array.isArray(one) ? one.length : one));
  if (reported) return { type: "failed", error: reported === true ? holder : reported };
  if (fields.success === false || fields.ok === false || fields.is_error || Number(status_code ?? status) >= 400)
    return { type: "failed", error: holder };
  const ending = endingFor(finishReasonIn(holder));
  if (ending !== FINISHED) return ending;
  const flags = Object.keys(fields).filter((key) => fields[key] === true || key === "__interrupt__");
  const said = [status, state, subtype].map(inWords);
  const underWay = isLast && said.find((words) => UNDER_WAY.test(words));
  if (underWay) return { type: "cut-short", reason: underWay };
  const flagged = flags.map(inWords).filter((words) => /^(?:is |was )?(?:\w+|timed out)$/.test(words));
  return [...said, ...flagged].map((words) => endingNamed(words, message ?? detail ?? holder)).find(Boolean);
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

/** `frames` are those of the stream that are not about a tool or the model's reasoning. */
export function endingToldBy(stream: Stream, frames: Frame[], path: string): Ending | undefined {
  for (const frame of frames) {
    const { error, message } = objectAt(frame.value);
    const isLast = frame === stream.frames.at(-1) && !stream.saidDone;
    // A suite may be there to grade the errors themselves.
    const holders = path.startsWith("error") ? [] : holdersOf(frame.value, path);
    if (error && !path.startsWith("error")) return { type: "failed", error };
    const { reason } = /\b(?:done|end|finish|stop)\b/.test(labelsOf(frame)) ? objectAt(frame.value) : {};
    if (endingFor(reason) !== FINISHED) return endingFor(reason);
    const ending =
      holders.map((holder) => endingIn(holder, isLast)).find(Boolean) ??
      (stream.isStreamed || holders.length > 0 ? endingNamed(labelsOf(frame), message ?? frame.value) : undefined);
    if (ending) return ending;
  }
  if (stream.isStreamed) checkIsWhole(stream);
  return undefined;
}

export const lastFinishReason = (frames: Frame[], path: string): string | undefined =>
  frames.flatMap(({ value }) => holdersOf(value, path).map(finishReasonIn)).findLast(Boolean);
