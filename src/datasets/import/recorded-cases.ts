// Cases from what production recorded: OpenTelemetry spans, or ADK sessions.

import { parseJson } from "../../documents/document.ts";
import { MAX_MIB, readText } from "../../documents/read-text.ts";
import type { Case } from "../../model/case.ts";
import { type Content, isObject, textContent, textOf } from "../../model/content.ts";
import { isUserMessage } from "../../model/events.ts";
import { fingerprint, isTooDeep, tryJson } from "../../model/json.ts";
import { addIfNew } from "../../model/lists.ts";
import { refuse, TOO_DEEP } from "../../model/problems.ts";
import { caseFromDataset } from "../eval-case.ts";
import { sessionRecording } from "./adk-session.ts";
import { spansIn } from "./otlp.ts";
import { type Conversation, conversationsIn } from "./span-conversations.ts";
import { resultsInSpans } from "./span-tools.ts";
import type { Recording } from "./tool-results.ts";

export const UNRECORDED =
  "messages from the user are missing, redacted or not text. To record them, turn on your instrumentation's capture of message content";

/** The file's JSON values: the items of its one list, or one a line. */
function recordsIn(file: string): unknown[] {
  const text = readText(file, MAX_MIB.recording);
  const whole = tryJson(text);
  const lines = whole === undefined ? text.split(/\r\n?|\n/) : [];
  const isJsonLines = tryJson(lines.find((line) => line.trim()) ?? "") !== undefined;
  const values = isJsonLines
    ? lines.flatMap((line, index) => (line.trim() ? [tryJson(line) ?? parseJson(line, file, index + 1).value] : []))
    : [whole ?? parseJson(text, file).value];
  if (isTooDeep(values)) refuse(TOO_DEEP, { file });
  return values.flatMap((value) => (isObject(value) && Array.isArray(value.sessions) ? value.sessions : value));
}

function spanRecording({ said: [first, ...later], lineages }: Conversation): Recording | undefined {
  if (!first || later.includes(null)) return undefined;
  const evalCase = { prompt: textContent("user", first), ...(later.length > 0 && { follow_ups: later as string[] }) };
  return { evalCase, results: () => resultsInSpans(lineages) };
}

/** One entry for each conversation. It is undefined for one that cannot be played again. */
export function recordingsIn(file: string): (Recording | undefined)[] {
  const records = recordsIn(file);
  const spans = records.map(spansIn);
  const sessions = records.filter((_, at) => !spans[at]);
  if (!sessions.every((session) => isObject(session) && Array.isArray(session.events)))
    refuse('this is neither OTLP JSON, which has "resourceSpans", nor a list of ADK sessions, which have "events".', {
      file,
    });
  const found = [
    ...conversationsIn(spans.flatMap((some) => some ?? [])).map(spanRecording),
    ...sessions.filter(isObject).map(sessionRecording),
  ];
  if (found.length === 0)
    refuse("there is no conversation in it. Spans must follow the GenAI conventions or OpenInference.", { file });
  return found.some(Boolean) ? found : refuse(`no conversation can be played again: ${UNRECORDED}.`, { file });
}

function wordsOf(message: unknown): unknown {
  if (typeof message === "string") return message.normalize().trim();
  const { parts } = message as Content;
  return parts?.every((part) => part.text !== undefined) ? wordsOf(textOf({ parts })) : (parts ?? message);
}

/** The same for two cases in which the user says the same things from the same state, whatever they expect. */
function conversationKey({ history, opening = {}, followUps = [], startState }: Case): string {
  const earlier = history.filter(isUserMessage).map(({ content }) => content ?? {});
  return fingerprint([[...earlier, opening, ...followUps].map(wordsOf), startState]);
}

/** Those of `candidates` that are not in the suite, each once. */
export function notAmong(suite: Case[], candidates: Recording[]): Recording[] {
  const seen = new Set(suite.map(conversationKey));
  return candidates.filter(({ evalCase }) => addIfNew(seen, conversationKey(caseFromDataset(evalCase, {}))));
}
