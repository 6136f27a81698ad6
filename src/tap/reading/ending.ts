// What a turn's model calls tell of its reply. An agent may pass on a model's text, and not that the model had more to say.
import { textOf } from "../../model/content.ts";
import { finalResponse } from "../../model/events.ts";
import { asText } from "../../model/json.ts";
import type { Step } from "../../model/steps.ts";
import type { Reply } from "../../model/transcript.ts";
import type { ModelCall } from "../model-call.ts";
import { answeredIn } from "./answer.ts";
import { readOnce } from "./once.ts";
import { askedIn, type Message, textIn } from "./request.ts";
import type { Exchange } from "./tool-calls.ts";

/** Fewer letters than this may be in another text by chance. */
const TELLING_LENGTH = 16;
/** How ADK tells one agent what another has said. */
const HANDED_ON = "For context:";

/** Agents trim a model's text, strip its Markdown and mend its JSON, so only letters and digits are compared. */
const lettersOf = (text: string): string => text.replace(/\\[nrt]|[^\p{L}\p{N}]/gu, "").toLowerCase();

interface Said extends Exchange {
  /** The letters of its text. */
  text: string;
}

const saidIn = readOnce((call: ModelCall): Said | undefined => {
  const [asked, answered] = [askedIn(call.request), answeredIn(call)];
  return asked && answered && !asked.format.isEmbedding
    ? { asked, answered, text: lettersOf(textIn(answered.steps)) }
    : undefined;
});

const isCut = ({ answered: { ending } }: Said): boolean => ending.type === "cut-short" || ending.type === "failed";
const isBlank = (step: Step): boolean =>
  step.type === "message" || step.type === "thought" || (step.type === "text" && !step.text.trim());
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
    return gives && !isCut(other) && (place < at || !other.text.endsWith(text));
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

/** The answer that the reply is made of, and in which the model was stopped. Structured output may come as a call. */
function cutSource(reply: string, all: Said[]): Said | undefined {
  return all.findLast((said, at) => {
    if (!isCut(said)) return false;
    const calls = said.answered.steps.flatMap((step) =>
      step.type === "call" ? lettersOf(asText(step.args ?? "")) : [],
    );
    return [said.text, ...calls].some(
      (text) =>
        isMadeOf(reply, text) && !isSaidWhole(reply, text, at, all) && !isContinued(reply, text, all.slice(at + 1)),
    );
  });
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

const endsInResult = ({ asked }: Said): boolean =>
  asked.messages.at(-1)?.steps.some(({ type }) => type === "result") ?? false;

/** Why the answer that the reply is made of was not the model's last word, if it was not. */
function whyOnlyADraft(reply: string, all: Said[]): string | undefined {
  const isReply = ({ text }: Said): boolean =>
    text === reply ||
    (Math.min(text.length, reply.length) >= TELLING_LENGTH && (reply.endsWith(text) || text.endsWith(reply)));
  const source = all.findLast(isReply);
  if (!source) return undefined;
  const closing = source.answered.steps.findLast((step) => !isBlank(step));
  // A call whose result no model is ever given may be the agent's last act, as one that suggests replies is.
  const isPreamble =
    closing?.type === "call" &&
    all.some((one) => endsInResult(one) && one.asked.tools.some(({ name }) => name === closing.name));
  if (isPreamble) return `its reply is what its model said before it called ${closing.name}`;
  const last = all.slice(all.indexOf(source) + 1).findLast((later) => goesOnFrom(source, later));
  // After a tool such as the one that ends a loop, a model may rightly have nothing to add.
  const isSilent = last && !endsInResult(last) && last.answered.steps.every(isBlank);
  return isSilent ? "its model's last message was empty, and its reply is an earlier one" : undefined;
}

/** `calls` are those that may be the turn's, in order. Only one whose words are in the reply can count against it. */
export function withEndingSeen(reply: Reply, calls: ModelCall[]): Reply {
  if (reply.ending.type !== "finished" || calls.length === 0) return reply;
  const letters = lettersOf(textOf(finalResponse(reply.events)));
  const all = letters ? calls.flatMap((call) => (call.answer && saidIn(call)) || []) : [];
  const cut = cutSource(letters, all);
  if (cut) return { ...reply, ending: cut.answered.ending };
  const doubt = reply.doubt ?? whyOnlyADraft(letters, all);
  return doubt ? { ...reply, doubt } : reply;
}
