import { unmistakable } from "../../difference/contrast.ts";
import type { Phrase } from "../../difference/phrase.ts";
import { directionOf } from "../../direction.ts";

export type Child = Node | string | undefined | false;

export const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;

/** Strings become text nodes, so they are never read as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(typeof child === "string" ? unmistakable(child) : child);
  return element;
}

export const phraseNodes = (pieces: Phrase): Child[] =>
  pieces.map((piece) => (typeof piece === "string" ? piece : make("code", "", piece.code)));

export function directed<T extends HTMLElement>(element: T): T {
  element.dir = directionOf(element.textContent ?? "");
  return element;
}
