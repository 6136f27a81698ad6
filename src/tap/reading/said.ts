// What a model said in one call, in the form in which it is looked for in an agent's reply.

import { textAt } from "../../agents/http/protocols/protocol.ts";
import { valueAt } from "../../agents/paths.ts";
import { textContent, textOf } from "../../model/content.ts";
import { AT_TOKEN_LIMIT } from "../../model/ending.ts";
import { asText, tryJson } from "../../model/json.ts";
import { withReasoningApart } from "../../model/reasoning.ts";
import type { Step } from "../../model/steps.ts";
import type { ModelAnswer, ModelCall } from "../model-call.ts";
import { answeredIn } from "./answer.ts";
import type { Answered } from "./formats/format.ts";
import { readOnce } from "./once.ts";
import { askedIn, textIn } from "./request.ts";
import type { Exchange } from "./tool-calls.ts";

/** Agents trim a model's text, strip its Markdown and mend its JSON, so only letters and digits are compared. */
export const lettersOf = (text: string): string => text.replace(/\\[nrt]|[^\p{L}\p{N}]/gu, "").toLowerCase();

/** Fewer letters than this may be in another text by chance. */
export const TELLING_LENGTH = 16;

export interface Said extends Exchange {
  /** The letters of its text. */
  text: string;
  isJson: boolean;
}

/** Where an event of each provider's stream has its piece of the text. */
const PIECE_PATHS = ["choices.0.delta.content", "delta.text", "candidates.0.content.parts.0.text", "delta"];
const BROKE_OFF = "its model's answer broke off";
const STREAM_END = /\[DONE\]|"(?:finish_?|stop_)reason": ?"\w|"response\.completed"/i;

/** A refusal, or a stream that has no end. Several SDKs hand over the text so far, and raise nothing. */
function failureIn(answer: ModelAnswer | undefined): Answered | undefined {
  if (!answer) return { steps: [], ending: { type: "failed", error: BROKE_OFF } };
  const { status, text } = answer;
  // A gateway that has sent its headers to keep the connection open can only put the error in the body.
  if (status >= 400 || valueAt(tryJson(text), "error")) {
    const message = textAt(valueAt(tryJson(text), "error.message")) || text;
    return {
      steps: [],
      ending: {
        type: "failed",
        error: { code: status >= 400 ? status : valueAt(tryJson(text), "error.code"), message },
      },
    };
  }
  const events = [...text.matchAll(/^data:(.*)/gm)].map(([, data = ""]) => tryJson(data));
  if (events.length === 0) return undefined;
  const pieces = events.map((event) => PIECE_PATHS.map((path) => textAt(valueAt(event, path))).find(Boolean) ?? "");
  const error = events.map((event) => valueAt(event, "error")).find(Boolean);
  // It may be whole, and only in a dialect that we cannot read.
  if (!error && STREAM_END.test(text)) return undefined;
  return {
    steps: [{ type: "text", text: pieces.join("") }],
    ending: { type: "failed", error: error ?? BROKE_OFF },
  };
}

const readEnded = readOnce((call: ModelCall): Said | undefined => {
  const [asked, answered] = [askedIn(call.request), answeredIn(call) ?? failureIn(call.answer)];
  if (!asked || !answered || asked.format.isEmbedding || asked.format.mayHideCalls?.(asked.body)) return undefined;
  const spoken = textOf(withReasoningApart(textContent("model", textIn(answered.steps))));
  return { asked, answered, text: lettersOf(spoken), isJson: /^\s*(?:[[{]|```json)/.test(spoken) };
});

/** Undefined for a call that is still open, embeds, or cannot be read whole. */
export const saidIn = (call: ModelCall): Said | undefined =>
  call.answer || call.brokeOff ? readEnded(call) : undefined;

const LIMIT_PATHS = ["max_tokens", "max_completion_tokens", "generationConfig.maxOutputTokens"];
/** No sentence fits in so few tokens. */
const MOST_IN_LABEL = 3;

/** A classifier is given only the tokens that its label takes, so it stops at the limit on purpose. */
export function isLabel(said: Said): boolean {
  const { ending } = said.answered;
  return (
    ending.type === "cut-short" &&
    AT_TOKEN_LIMIT.test(ending.reason) &&
    closingStep(said)?.type === "text" &&
    LIMIT_PATHS.some((path) => Number(valueAt(said.asked.body, path) ?? Number.NaN) <= MOST_IN_LABEL)
  );
}

export const isCut = (said: Said): boolean =>
  ["cut-short", "failed"].includes(said.answered.ending.type) && !isLabel(said);

/** What the model did last, unless it did nothing but think. */
export const closingStep = ({ answered }: Said): Step | undefined =>
  answered.steps.findLast(
    (step) => step.type !== "message" && step.type !== "thought" && (step.type !== "text" || step.text.trim()),
  );

/** The letters of its text, and of each call's arguments, since structured output may come as a call. */
export const textsOf = ({ text, answered }: Said): string[] => [
  text,
  ...answered.steps.flatMap((step) => (step.type === "call" ? lettersOf(asText(step.args ?? "")) : [])),
];

/** The results that the request ends on. */
export const resultsIn = ({ asked }: Pick<Said, "asked">): Step[] =>
  asked.messages.at(-1)?.steps.filter(({ type }) => type === "result") ?? [];

/** The tool that it closed by calling, if a model got that tool's result. Any other call may be the agent's last act. */
export function toolAwaitedBy(said: Said, all: Said[]): string | undefined {
  const call = closingStep(said);
  if (call?.type !== "call") return undefined;
  const isItsResult = (one: Said): boolean => {
    const lastOfModel = one.asked.messages.findLast(({ from }) => from === "model")?.steps ?? [];
    const isAsked = lastOfModel.some((step) => step.type === "call" && step.name === call.name);
    return resultsIn(one).some((step) => isAsked || (call.id && "id" in step && step.id === call.id));
  };
  return all.some(isItsResult) ? call.name : undefined;
}
