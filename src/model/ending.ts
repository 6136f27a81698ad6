// How a turn ended. Every adapter and protocol must say, and only a finished turn has a reply.
import { isObject, type JsonObject } from "./content.ts";
import { asText } from "./json.ts";
import type { Call, Step } from "./steps.ts";
import { clip } from "./text.ts";

export type Ending =
  /** `withCallsAlone` is for an agent whose calls are its whole answer, such as a router. */
  | { type: "finished"; withCallsAlone?: boolean }
  | { type: "paused"; calls: Call[] }
  /** `reason` is one of the two below, or the agent's own word. */
  | { type: "cut-short"; reason: string }
  | { type: "failed"; error: unknown };

export const FINISHED: Ending = { type: "finished" };
export const AT_STEP_LIMIT = { type: "cut-short", reason: "step-limit" } satisfies Ending;
export const UNANSWERED = { type: "cut-short", reason: "no-reply" } satisfies Ending;

export const AT_TOKEN_LIMIT = /length|token/i;

/** Why a model stops when it has said all that it meant to. LangChain repeats the word if several chunks hold it. */
const GOOD_REASON =
  /^(?:stop(?:sequence)?|end(?:turn)?|eos(?:token)?|completed?|done|finished|success|tool(?:calls?|use)|functioncall)+$/;

/** The one rule for finish reasons. A reason that is not known to be good overrules what the turn `seemed` to be. */
export function endingFor(reason: unknown, seemed: Ending = FINISHED): Ending {
  // An enum is written with its type's name, and its default, "unspecified", gives no reason.
  const word = String(reason ?? "").replace(/^finish_?reason.(?:unspecified$)?|[-_ ]/gi, "");
  if (!word || GOOD_REASON.test(word.toLowerCase())) return seemed;
  if (/error|abort/i.test(word)) return { type: "failed", error: `its model stopped early (${reason})` };
  return { type: "cut-short", reason: clip(String(reason), 100) };
}

export const pausedOn = (calls: Call[], otherwise: Ending = FINISHED): Ending =>
  calls.length > 0 ? { type: "paused", calls } : otherwise;

/** Vercel's loop goes on after a step of tool calls, unless a call waits or a stop condition ends it. */
export const endingOfToolLoop = (reason: unknown, waiting: Call[]): Ending =>
  endingFor(reason, pausedOn(waiting, reason === "tool-calls" ? AT_STEP_LIMIT : FINISHED));

/**
 * For a function or an endpoint that lists its calls beside one text. Calls that it has not made are an answer by
 * themselves, as a router's are. Otherwise a model that last stopped to call tools has yet to answer.
 */
export function endingOfReply(reason: unknown, calls: Step[], hasText: boolean): Ending {
  const withCallsAlone = !hasText && calls.length > 0 && !calls.some(({ type }) => type === "result");
  const wantsTools = /tool|function/i.test(String(reason)) && !withCallsAlone;
  return endingFor(reason, wantsTools ? AT_STEP_LIMIT : { type: "finished", withCallsAlone });
}

/** Structured output is no answer if it has no fields, or only an error. A null or an empty list may be a finding. */
export function endingOfOutput(output: unknown): Ending | undefined {
  if (!isObject(output)) return undefined;
  const { error, ...rest } = output;
  if (error && Object.values(rest).every((value) => value === null || value === "")) return { type: "failed", error };
  return Object.keys(output).length === 0 ? UNANSWERED : undefined;
}

export const ENDS_EMPTY = "its last message is empty, and its reply would be an earlier one";

/** For an event of the server's own design, which may be about something else than the reply. */
export const endsInError = (error: unknown): string => `it ended on an error: ${clip(asText(error ?? ""), 300)}`;

/**
 * A graph's node may catch a failure, note it in the state, and end. A list of `errors` is rather what it found, or got over.
 * `written` is what came with the last message or after it.
 */
export function errorLeftIn(state: JsonObject, written: string[]): string | undefined {
  const key = written.find((name) => {
    const value = state[name];
    const isSet = typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);
    return isSet && /^(?:(?:last|has)_?)?(?:error|exception)(?:_?(?:message|msg))?$/i.test(name);
  });
  return key && `it ended with "${key}" in its state: ${clip(asText(state[key]), 300)}`;
}

const NAME_THE_REPLY = "name the place in gate.agent.response, such as tool.NAME or state.KEY";

/** The cause and the fix. */
export function describeCut(reason: string): string {
  if (reason === AT_STEP_LIMIT.reason)
    return `the agent never answered: it stopped at its step limit, while it was still calling tools. Raise the limit, or mend what makes it loop. If it ends so on purpose, ${NAME_THE_REPLY}`;
  if (reason === UNANSWERED.reason)
    return `the agent ended without a text reply, so it never answered: its last message is empty, or a step limit stopped it. What it says before a tool's result is not a reply. Have it answer last. If its answer is elsewhere, ${NAME_THE_REPLY}`;
  const fix = AT_TOKEN_LIMIT.test(reason)
    ? "Raise the model's limit on output tokens, or ask for a shorter reply"
    : "Only a finished reply is graded, so find out why it stopped";
  return `the agent's reply was cut off (${reason}). ${fix}`;
}
