// What a turn's model calls tell of its reply. An agent may pass on a model's text, and not that the model had more to say
// or never answered.
import { textOf } from "../../model/content.ts";
import { AT_TOKEN_LIMIT, FINISHED } from "../../model/ending.ts";
import { finalResponse } from "../../model/events.ts";
import { asText } from "../../model/json.ts";
import type { Reply } from "../../model/transcript.ts";
import type { ModelCall } from "../model-call.ts";
import { whyNoAnswer } from "./no-answer.ts";
import { askedIn, type Message, textIn } from "./request.ts";
import {
  closingStep,
  isCut,
  isLabel,
  lettersOf,
  resultsIn,
  type Said,
  saidIn,
  TELLING_LENGTH,
  textsOf,
  toolAwaitedBy,
} from "./said.ts";

/** How ADK tells one agent what another has said. */
const HANDED_ON = "For context:";

/** A case that asks for fewer letters than this may find them in any error's text. */
const FEWEST_STATED = 4;

const holds = ({ steps }: Message, text: string): boolean => lettersOf(textIn(steps)).includes(text);

/** Whether the reply is the text, the end of it or most of it, or has it among words of the agent's own. */
function isMadeOf(reply: string, text: string): boolean {
  if (!text) return false;
  if (text.length >= reply.length)
    return (
      text.endsWith(reply) ||
      (text.startsWith(reply) && reply.length >= TELLING_LENGTH && 2 * reply.length > text.length)
    );
  return (text.length >= TELLING_LENGTH || 2 * text.length > reply.length) && reply.includes(text);
}

/** Whether a model that finished gave those words too, as when it was asked again or a title quotes it. An echo does not count. */
function isSaidWhole(reply: string, text: string, at: number, all: Said[]): boolean {
  return all.some((other, place) => {
    const gives = reply.length > text.length ? other.text.includes(text) : other.text.endsWith(reply);
    if (!gives || isCut(other)) return false;
    return place < at || !other.text.endsWith(text) || !other.asked.messages.some((one) => holds(one, text));
  });
}

/** Whether a model was shown the text, and the reply has that model's own words too: it went on with it, or quoted it. */
function isBuiltOn(reply: string, text: string, later: Said[]): boolean {
  if (!reply.includes(text)) return false;
  const rest = reply.replace(text, "");
  return later.some(({ text: next, asked }) => {
    const added = next.replace(text, "").slice(-TELLING_LENGTH);
    const wasShown =
      asked.body.previous_response_id ||
      lettersOf(asked.instruction).includes(text) ||
      asked.messages.some((one) => holds(one, text.slice(-TELLING_LENGTH))) ||
      resultsIn({ asked }).some((step) => "value" in step && lettersOf(asText(step.value)).includes(text));
    return added && rest.includes(added) && wasShown;
  });
}

/** The answer that the reply is made of, and in which the model was stopped. */
function cutSource(reply: string, all: Said[]): Said | undefined {
  const isSource = (text: string, at: number): boolean =>
    isMadeOf(reply, text) && !isSaidWhole(reply, text, at, all) && !isBuiltOn(reply, text, all.slice(at + 1));
  return all.findLast((said, at) => isCut(said) && textsOf(said).some((text) => isSource(text, at)));
}

/** ADK's TypeScript sends nothing for an agent that says nothing, so the words of the one before it seem to be the reply. */
function isHandedOn(source: Said, { asked }: Said): boolean {
  const told = asked.messages.findLastIndex((message) => holds(message, source.text));
  return told >= 0 && asked.messages.slice(told).some(({ steps }) => textIn(steps).startsWith(HANDED_ON));
}

/** Whether the request has the reply right after the question, as one for a title or a memory does. The reply is then older. */
function isAbout(reply: string, question: string, said: Said): boolean {
  // A prompt may list short labels after the question, of which the agent falls back on one.
  if (!question || reply.length < TELLING_LENGTH || resultsIn(said).length > 0) return false;
  const shown = lettersOf(textIn(said.asked.messages.flatMap(({ steps }) => steps)));
  const at = shown.lastIndexOf(question);
  const from = at + question.length;
  return at >= 0 && shown.slice(from, from + TELLING_LENGTH + reply.length).includes(reply);
}

/** Why the answer that the reply is made of was not the model's last word, if it was not. */
function whyOnlyADraft(reply: string, all: Said[]): string | undefined {
  const isReply = ({ text }: Said): boolean =>
    text === reply ||
    (Math.min(text.length, reply.length) >= TELLING_LENGTH && (reply.endsWith(text) || text.endsWith(reply)));
  const source = all.findLast(isReply);
  if (!source) return undefined;
  const tool = toolAwaitedBy(source, all);
  if (tool) return `its reply is what its model said before it called ${tool}`;
  const last = all.slice(all.indexOf(source) + 1).findLast((later) => isHandedOn(source, later));
  // After a tool such as the one that ends a loop, a model may rightly have nothing to add.
  const isSilent = last && !isCut(last) && resultsIn(last).length === 0 && !closingStep(last);
  return isSilent ? "its model's last message was empty, and its reply is an earlier one" : undefined;
}

const readAll = (calls: ModelCall[]): Said[] => calls.flatMap((call) => saidIn(call) ?? []);

export interface Seen {
  /** The calls that may be the turn's, in order. */
  calls: ModelCall[];
  /** Those that are known to be. */
  own?: ModelCall[];
  /** The user's message. */
  question?: string;
  /** The texts that the case says the reply is, or has. */
  stated?: string[];
  /** The config says that the last text is the reply, so only a cut in that very text counts against it. */
  isBelieved?: boolean;
}

export function withEndingSeen(
  reply: Reply,
  { calls, own = calls, question = "", stated = [], isBelieved }: Seen,
): Reply {
  const letters = calls.length > 0 && lettersOf(textOf(finalResponse(reply.events)));
  if (!letters) return reply;
  const all = readAll(calls);
  if (reply.ending.type === "cut-short" && AT_TOKEN_LIMIT.test(reply.ending.reason))
    return all.some((said) => isLabel(said) && said.text === letters) ? { ...reply, ending: FINISHED } : reply;
  const expected = stated.map(lettersOf);
  if (reply.ending.type !== "finished" || expected.includes(letters)) return reply;
  const beforeReply = (some: Said[]): Said[] => some.filter((said) => !isAbout(letters, lettersOf(question), said));
  const sources = beforeReply(all);
  const cut = cutSource(letters, sources);
  if (cut) return { ...reply, ending: cut.answered.ending };
  if (isBelieved) return reply;
  const areAllRead = calls.every((call) => saidIn(call) || askedIn(call.request)?.format.isEmbedding);
  const unanswered = areAllRead
    ? whyNoAnswer(letters, beforeReply(readAll(own)), sources, Boolean(reply.tappedCallIds?.length))
    : undefined;
  // An error's text or a notice would hardly have what the case asks for. Half an answer, or a preamble, may well.
  const isMet = expected.some((text) => text.length >= FEWEST_STATED && letters.includes(text));
  if (unanswered && (!isMet || unanswered.ending?.type === "cut-short")) return { ...reply, ...unanswered };
  return { ...reply, doubt: whyOnlyADraft(letters, all) ?? reply.doubt };
}
