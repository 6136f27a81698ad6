// Calls that seem to be one attempt's, and whose words show that they are another's.
import type { ModelRequest } from "../model-call.ts";
import { askedIn, textIn } from "./request.ts";
import { type Open, tieCall } from "./tie.ts";

/** Shorter words may turn up in any request. */
const TELLING_LENGTH = 12;

const userTextsIn = (request: ModelRequest): string[] =>
  (askedIn(request)?.messages ?? []).flatMap(({ from, steps }) => (from === "user" && textIn(steps).trim()) || []);

/**
 * A queue that limits an agent's calls may run each job in the context of the one before, whose tag it then gets. So a tag
 * gives way to an attempt whose latest message the request ends on, word for word. `own` is what the tag's attempt has said.
 */
export function isMistagged(request: ModelRequest, own: string[], open: Open[]): boolean {
  const texts = userTextsIn(request);
  if (texts.length === 0 || own.some((text) => texts.includes(text.trim()))) return false;
  return open.some(({ said }) => said.at(-1)?.trim() === texts.at(-1));
}

/** A server may go on after its reply, to write a title or a memory. `ended` is what the latest attempts have said. */
export function isLate(request: ModelRequest, ended: string[][], open: Open[]): boolean {
  const text = userTextsIn(request).join("\n");
  const isOpen = (words: string): boolean => open.some(({ said }) => said.includes(words));
  const quoted = ended
    .flat()
    .filter((words) => words.length >= TELLING_LENGTH && text.includes(words) && !isOpen(words));
  const earlier: Open = { said: quoted, calls: [] };
  return quoted.length > 0 && tieCall(request, [...open, earlier]) === earlier;
}
