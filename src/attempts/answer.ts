// Whether a turn was answered, and with what, where `gate.agent.response` names the place.

import { resultText } from "../agents/chat.ts";
import { valueAt } from "../agents/paths.ts";
import type { Case } from "../model/case.ts";
import { type Content, isObject, textContent, textOf } from "../model/content.ts";
import { AT_STEP_LIMIT, describeCut, FINISHED, UNANSWERED } from "../model/ending.ts";
import { type AgentEvent, finalResponse, stateAfter } from "../model/events.ts";
import { saysWhatToAnswer } from "../model/expectations.ts";
import { kindOf, messageOf } from "../model/failure.ts";
import { asText, isTooDeep, tryFencedJson } from "../model/json.ts";
import { oneLine } from "../model/text.ts";
import type { Reply } from "../model/transcript.ts";
import { reportedFailure } from "../services/service-errors.ts";

/** The result of the tool, if the model was not heard from again. */
function closingResult(tool: string, events: AgentEvent[]): string | undefined {
  const parts = events.flatMap(({ content }) => content?.parts ?? []);
  const closing = parts.slice(parts.findLastIndex((part) => part.function_call?.name === tool) + 1);
  const result = closing.find((part) => part.function_response?.name === tool)?.function_response;
  return result && !result.response?.error && !closing.some((part) => part.text) ? resultText(result) : undefined;
}

/** `source` is `state.KEY`, `tool.NAME`, or `messages`, which says that the last message is the reply after all. */
export function withReplyFrom(source: string | undefined, reply: Reply): Reply {
  const { ending, events, likelyReplyKey: key } = reply;
  const lacksOnlyReply =
    ending.type === "cut-short" && [AT_STEP_LIMIT, UNANSWERED].some(({ reason }) => reason === ending.reason);
  if (ending.type !== "finished" && !lacksOnlyReply) return reply;
  const answeredWith = (text: string): Reply => ({
    ...reply,
    ending: FINISHED,
    doubt: undefined,
    events: [...events, { author: events.at(-1)?.author, content: textContent("model", text) }],
  });
  if (source?.startsWith("tool.")) {
    const result = closingResult(source.slice("tool.".length), events);
    return result ? answeredWith(result) : reply;
  }
  if (source?.startsWith("state.")) {
    const text = asText(valueAt({ state: stateAfter({}, events) }, source) ?? "");
    if (text.trim()) return answeredWith(text);
    throw new Error(`the agent never answered: this turn wrote nothing to ${source} (gate.agent.response)`);
  }
  if (key && !source)
    throw new Error(
      `the agent wrote "${key}" to its state, so its last message may be only a draft. Say which is the reply: set gate.agent.response to state.${key}, or to messages`,
    );
  return reply;
}

/** What frameworks raise, or their servers report, when they give up. */
const GAVE_UP = {
  [AT_STEP_LIMIT.reason]:
    /MaxTurnsExceeded|GraphRecursionError|CallLimitExceeded|\brequest_limit of|Max number of llm calls/,
  [UNANSWERED.reason]: /MODEL_RETURNED_NO_CONTENT|ToolRetryError: Please return text/,
  "token limit": /\bMAX_TOKENS\b|OutputTokenLimitExceeded|finish_reason='length'|incomplete.*max_output_tokens/,
};

/** An agent that gave up has not crashed, so another try must not excuse it. */
export function withCauseNamed(error: unknown): unknown {
  const reason =
    kindOf(error) === "crash" && Object.entries(GAVE_UP).find(([, sign]) => sign.test(messageOf(error)))?.[0];
  return reason ? new Error(`${describeCut(reason)}. Its own words: ${messageOf(error)}`) : error;
}

/** Lets through only a turn that has paused, or has finished with a reply. `events` are the turn's. */
export function requireAnswer({ ending, doubt }: Reply, events: AgentEvent[], source: string | undefined): void {
  if (ending.type === "failed") throw reportedFailure(ending.error);
  if (ending.type === "cut-short") throw new Error(describeCut(ending.reason));
  if (ending.type !== "finished") return;
  if (!ending.withCallsAlone && !finalResponse(events)) throw new Error(describeCut(UNANSWERED.reason));
  if (doubt && source !== "messages")
    throw new Error(
      `the agent never answered, as far as can be told: ${doubt}. If that text is the reply all the same, make it the case's reference, or set gate.agent.response to messages`,
    );
}

const isEmpty = (value: unknown): boolean =>
  typeof value === "string"
    ? !value.trim()
    : value === null || (typeof value === "object" && Object.values(value).every(isEmpty));

/** Empty lists alone say that nothing was found, which a checker or a search says of most inputs. */
const isNoneFound = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.length === 0
    : isObject(value) && Object.keys(value).length > 0 && Object.values(value).every(isNoneFound);

/** Whole texts that stand where an answer should have been. */
const STAND_INS: [sign: RegExp, what: string][] = [
  [
    /^(?:Agent stopped due to (?:max )?iteration|Sorry, need more steps to process)[^\n]{0,40}$/,
    "its framework's notice of a step limit",
  ],
  [
    /^(?:undefined|\[object (?:Object|Promise)\]|<coroutine object .*>)$/,
    "a value that its code made into text by mistake",
  ],
  [/(?:<\/tool_call>|<\/function_calls>)$|^(?:\[TOOL_CALLS\]|<\|python_tag\|>)/, "a tool call that nothing ran"],
  [/^(?:<\|\w+\|>|[\s\p{Default_Ignorable_Code_Point}])+$/u, "nothing that can be read"],
];

function whyNoContent(text: string): string | undefined {
  const output = /^[[{`]/.test(text) ? tryFencedJson(text) : undefined;
  if (output && !isTooDeep(output) && isEmpty(output) && !isNoneFound(output))
    return "every value of its output is empty";
  const [, what] = (text.length < 10_000 && STAND_INS.find(([sign]) => sign.test(text))) || [];
  return what && `its reply is ${what}`;
}

/** Such a reply may be right, as a form with nothing to fill in is. Only a case that says what the answer should be can tell. */
export function requireContent(reply: Content | undefined, testCase: Case): void {
  const text = textOf(reply).trim();
  const why = whyNoContent(text);
  if (why && !saysWhatToAnswer(testCase))
    throw new Error(
      `the agent never answered: ${why}: ${oneLine(text, 200)}. If that is right for this case, expect it with a reference or an equals assertion`,
    );
}
