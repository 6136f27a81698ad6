// Changes a transcript in every place where a metric could read it, and changes nothing else.

import { type Content, type JsonObject, type Part, textContent, textOf } from "../model/content.ts";
import { replyText, type Transcript } from "../model/transcript.ts";
import { type EventChange, withEnding, withEventsChanged } from "../results/change-stored.ts";

/** `changes` is keyed by the transcript's own parts, so equal parts elsewhere are left alone. */
export function withParts(transcript: Transcript, changes: Map<Part, Part | []>): Transcript {
  const change: EventChange = (event) => {
    if (!Array.isArray(event.content?.parts) || event.content.parts.length === 0) return event;
    const parts = event.content.parts.flatMap((part) => changes.get(part) ?? part);
    return parts.length > 0 ? { ...event, content: { ...event.content, parts } } : [];
  };
  const { turns, stored } = transcript;
  return {
    ...transcript,
    turns: turns.map((events) => events.flatMap(change)),
    stored: stored && withEventsChanged(stored, change),
  };
}

const spokenParts = (content: Content | undefined): Part[] =>
  content?.parts?.filter((part) => part.text !== undefined && !part.thought) ?? [];

/** An ADK agent with an `output_key` keeps its reply in the state. */
const withValueReplaced = (state: JsonObject, old: string, text: string): JsonObject =>
  Object.fromEntries(Object.entries(state).map(([key, value]) => [key, value === old ? text : value]));

/** The tool calls stay, so that a check of those gets no credit for noticing the reply. */
export function withReply(transcript: Transcript, text: string | undefined): Transcript | undefined {
  const old = replyText(transcript);
  if (text === undefined || transcript.paused || !old.trim()) return undefined;
  const said = (transcript.turns.at(-1) ?? [])
    .flatMap(({ author, content }) => (author === "user" ? [] : [content]))
    .filter((content) => textOf(content).trim());
  // A sub-agent may have given the reply first, or a stream may have sent it in pieces.
  const copies = said.filter((content) => content === said.at(-1) || old.includes(textOf(content).trim()));
  const changes = new Map<Part, Part | []>(copies.flatMap(spokenParts).map((part) => [part, []]));
  const [first] = spokenParts(said.at(-1));
  if (first) changes.set(first, { text });

  const { stored, ...changed } = withParts(transcript, changes);
  const media = transcript.reply?.parts?.filter((part) => part.text === undefined) ?? [];
  const reply = { ...textContent("model", text), parts: [{ text }, ...media] };
  const state = changed.state && withValueReplaced(changed.state, old, text);
  return { ...changed, reply, state, stored: stored && withEnding(stored, reply, state) };
}
