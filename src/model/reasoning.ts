// Open models write their reasoning into the text, between tags. A chat window hides it, so it is no part of the reply.

import type { Content, Part } from "./content.ts";
import type { AgentEvent } from "./events.ts";
import { tryJson } from "./json.ts";

/** A tag, or the mark that opens or closes Markdown code, inside which a tag is only text. */
const TOKEN = /```|`[^`\n]{1,200}`|<(\/?)(think|thinking|thought|reasoning)>/gi;
const HAS_TAG = /<\/?(?:think|thinking|thought|reasoning)>/i;
/** These are ordinary words too, which an agent may be asked to put in its XML. They count only at the very start. */
const ONLY_LEADING = ["thought", "reasoning"];
/** The characters before and after a tag. */
const BETWEEN_SENTENCES = /^[\n.?!。？！][^ ,.]$/;

function splitText(text: string): Part[] {
  const parts: Part[] = [];
  let [from, isInCode, hasSpoken] = [0, false, false];
  let openTag: string | undefined;
  const cut = (end: number, next: number, isThought: boolean): void => {
    const piece = text.slice(from, end);
    if (piece.trim())
      parts.push(isThought ? { text: piece, thought: true } : { text: hasSpoken ? piece : piece.trimStart() });
    hasSpoken ||= !isThought && piece.trim() !== "";
    from = next;
  };
  const firstWordAt = (): number => from + Math.max(0, text.slice(from).search(/\S/));
  let leadingAt = firstWordAt();
  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { 0: token, 1: slash, 2: written, index } = match;
    const tag = written?.toLowerCase();
    // A stray backtick in the reasoning would pair with one in the reply, and hide the closing tag between them.
    if (openTag && !tag && !token.endsWith(">`")) tokens.lastIndex = index + 1;
    if (token === "```" && !openTag) isInCode = !isInCode;
    if (!tag || isInCode) continue;
    const around = `${text[index - 1] ?? "\n"}${text[index + token.length] ?? "\n"}`;
    // Some servers have put the opening tag in the prompt already. Theirs closes between sentences, and a mention is inside one.
    const closes = slash && (tag === openTag || (tag === "think" && from === 0 && BETWEEN_SENTENCES.test(around)));
    const isWord = index !== leadingAt && /^[ "'(][ "'),.…]$/.test(around);
    const opens = !slash && !openTag && !isWord && (!ONLY_LEADING.includes(tag) || (!hasSpoken && index === leadingAt));
    if (!closes && !opens) continue;
    // A tag that is never closed is reasoning that was cut off, unless the reply merely mentions it.
    if (opens && (hasSpoken || index !== leadingAt) && !text.includes(`</${written}>`, index)) break;
    cut(index, index + token.length, Boolean(closes));
    openTag = closes ? undefined : tag;
    leadingAt = firstWordAt();
  }
  if (from === 0) return [{ text }];
  cut(text.length, text.length, openTag !== undefined);
  return parts;
}

const isSpoken = (part: Part | undefined): part is Part & { text: string } => part?.text !== undefined && !part.thought;

/** The content with its inline reasoning as thoughts. Structured output is left whole. */
export function withReasoningApart(content: Content): Content {
  const said = (content.parts ?? []).map((part) => (isSpoken(part) ? part.text : "")).join("");
  if (!HAS_TAG.test(said) || typeof tryJson(said) === "object") return content;
  // A tag may open in one part and close in the next.
  const first = content.parts?.findIndex(isSpoken);
  const parts = content.parts?.flatMap((part, at) => (at === first ? splitText(said) : isSpoken(part) ? [] : part));
  return { ...content, parts };
}

export const withThoughtsApart = (event: AgentEvent): AgentEvent =>
  event.content && event.author !== "user" ? { ...event, content: withReasoningApart(event.content) } : event;
