// What a turn's model calls tell of its reply. An agent may pass on a model's text, and not that the model had more to say
// or never answered.
import { textOf } from "../../model/content.ts";
import { finalResponse } from "../../model/events.ts";
import type { Reply } from "../../model/transcript.ts";
import type { ModelCall } from "../model-call.ts";
import { whyNoAnswer } from "./no-answer.ts";
import { askedIn, type Message, textIn } from "./request.ts";
import {
  closingStep,
  isCut,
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

const holds = ({ steps }: Message, text: string): boolean => lettersOf(textIn(steps)).includes(text);

/** Whether the reply is the text, the end of it or most of it, or has it among words of the agent's own. */
function isMadeOf(reply: string, text: string): boolean {
  if (!text) return false;
  if (text.length >= reply.length)
    return text.endsWith(reply) || (text.startsWith(reply) && 2 * reply.length > text.length);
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

/** Whether a model was shown the text, and the reply goes on with what it answered. */
function isContinued(reply: string, text: string, later: Said[]): boolean {
  const rest = reply.includes(text) ? reply.slice(reply.indexOf(text) + text.length) : "";
  return later.some(
    (next) =>
      next.text &&
      rest.includes(next.text.slice(-TELLING_LENGTH)) &&
      (next.asked.body.previous_response_id ||
        next.asked.messages.some((one) => holds(one, text.slice(-TELLING_LENGTH)))),
  );
}

/** The answer that the reply is made of, and in which the model was stopped. */
function cutSource(reply: string, all: Said[]): Said | undefined {
  const isSource = (text: string, at: number): boolean =>
    isMadeOf(reply, text) && !isSaidWhole(reply, text, at, all) && !isContinued(reply, text, all.slice(at + 1));
  return all.findLast((said, at) => isCut(said) && textsOf(said).some((text) => isSource(text, at)));
}

/**
 * Whether the request carries on the conversation in which the source spoke. One for a title, a verdict or a memory has
 * that conversation inside one message, or has tools of its own.
 */
function goesOnFrom(source: Said, { asked }: Said): boolean {
  if (source.answered.id && asked.body.previous_response_id === source.answered.id) return true;
  const told = asked.messages.findLastIndex((message) => holds(message, source.text));
  if (told < 0) return false;
  if (asked.messages.slice(told).some(({ steps }) => textIn(steps).startsWith(HANDED_ON))) return true;
  const textsOfUser = (messages: Message[]): string[] =>
    messages.flatMap(({ from, steps }) => (from === "user" && textIn(steps)) || []);
  const questions = new Set(textsOfUser(source.asked.messages));
  const known = new Set(source.asked.tools.map(({ name }) => name));
  return (
    textsOfUser(asked.messages.slice(0, told)).some((text) => questions.has(text)) &&
    asked.tools.every(({ name }) => known.has(name))
  );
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
  const last = all.slice(all.indexOf(source) + 1).findLast((later) => goesOnFrom(source, later));
  // After a tool such as the one that ends a loop, a model may rightly have nothing to add.
  const isSilent = last && !isCut(last) && resultsIn(last).length === 0 && !closingStep(last);
  return isSilent ? "its model's last message was empty, and its reply is an earlier one" : undefined;
}

const readAll = (calls: ModelCall[]): Said[] => calls.flatMap((call) => saidIn(call) ?? []);

/**
 * `calls` are those that may be the turn's, in order, and `own` those that are known to be. With `isBelieved`, the config
 * says that the last text is the reply, so only a cut in that very text counts against it.
 */
export function withEndingSeen(reply: Reply, calls: ModelCall[], own = calls, isBelieved = false): Reply {
  if (reply.ending.type !== "finished" || calls.length === 0) return reply;
  const letters = lettersOf(textOf(finalResponse(reply.events)));
  if (!letters) return reply;
  const all = readAll(calls);
  const cut = cutSource(letters, all);
  if (cut) return { ...reply, ending: cut.answered.ending };
  if (isBelieved) return reply;
  const areAllRead = calls.every((call) => saidIn(call) || askedIn(call.request)?.format.isEmbedding);
  const unanswered = areAllRead
    ? whyNoAnswer(letters, readAll(own), all, Boolean(reply.tappedCallIds?.length))
    : undefined;
  return { ...reply, ...(unanswered ?? { doubt: reply.doubt ?? whyOnlyADraft(letters, all) }) };
}
