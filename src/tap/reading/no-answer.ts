// A turn whose reply comes from no answer that a model finished. It may be an error's text, a notice or what was said so far.
import { asText } from "../../model/json.ts";
import type { Reply } from "../../model/transcript.ts";
import { closingStep, isCut, lettersOf, resultsIn, type Said, TELLING_LENGTH, textsOf, toolAwaitedBy } from "./said.ts";

/** An agent may well answer in words of its own when a provider's filter turns the user's message down. */
const FILTERED = /content.?(?:filter|policy|management)|safety|prohibited|blocklist|refusal|guardrail|moderation/i;
const PIECE = /.{6}/gu;
const MOST_COMPARED = 1200;

/** Whether most of the text is in the other, be it with links, tags or redactions in between. */
function isMostlyIn(text: string, other: string): boolean {
  const pieces = text.length >= TELLING_LENGTH ? (text.slice(0, MOST_COMPARED).match(PIECE) ?? []) : [];
  return 2 * pieces.filter((piece) => other.includes(piece)).length > pieces.length;
}

const drawsOn = (reply: string, text: string): boolean =>
  text !== "" &&
  (reply.startsWith(text) ||
    reply.endsWith(text) ||
    text.includes(reply) ||
    isMostlyIn(text, reply) ||
    isMostlyIn(reply, text));

/** `reply` is its letters. `own` are the calls that are known to be the turn's, and `all` those that may be. */
export function whyNoAnswer(
  reply: string,
  own: Said[],
  all: Said[],
  areCallsTapped: boolean,
): Partial<Reply> | undefined {
  const isOver = (said: Said): boolean => !isCut(said) && Boolean(closingStep(said)) && !toolAwaitedBy(said, all);
  // A title may come after a loop of tool calls that has failed.
  const last = [own.at(-1), own.findLast((said) => resultsIn(said).length > 0)].find((said) => said && !isOver(said));
  if (!last) return undefined;
  // What a tool or a template makes of structured output cannot be known.
  const mayBeSource = (said: Said): boolean =>
    isOver(said) && (closingStep(said)?.type !== "text" || said.isJson || drawsOn(reply, said.text));
  const { ending } = last.answered;
  if (FILTERED.test(asText(ending)) || all.some(mayBeSource)) return undefined;
  if (ending.type === "failed") return { ending };
  if (isCut(last)) {
    // An agent may keep only the label that an answer opens with, or answer it in words of its own.
    const isOpening = reply.length < TELLING_LENGTH && last.text.startsWith(reply);
    const isUsed = !isOpening && drawsOn(reply, last.text);
    return !last.text || resultsIn(last).length > 0 || isUsed ? { ending } : undefined;
  }
  const tool = toolAwaitedBy(last, all);
  if (tool) {
    // An agent that reports its calls knows whether the last one ended its run, as output that is given at a second try does.
    const isAtLimit =
      areCallsTapped &&
      !textsOf(last)
        .slice(1)
        .some((args) => drawsOn(reply, args));
    const isPreamble = all.some((said) => toolAwaitedBy(said, all) && drawsOn(reply, said.text));
    return isAtLimit || isPreamble ? { doubt: `it stopped while its model was still calling ${tool}` } : undefined;
  }
  const isResult = resultsIn(last).some((step) => "value" in step && drawsOn(reply, lettersOf(asText(step.value))));
  return isResult ? undefined : { doubt: "its model's last message was empty, and its reply is no model's answer" };
}
