import type { Phrase } from "../../phrase.ts";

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
  element.append(...children.filter((child) => child !== undefined && child !== false));
  return element;
}

export const phraseNodes = (pieces: Phrase): Child[] =>
  pieces.map((piece) => (typeof piece === "string" ? piece : make("code", "", piece.code)));

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** The direction of most words. `dir="auto"` goes by the first letter, which may be that of a product's name. */
export function directed<T extends HTMLElement>(element: T): T {
  const words = element.textContent?.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  element.dir =
    words.filter((word) => RIGHT_TO_LEFT.test(word)).length * 2 >= Math.max(1, words.length) ? "rtl" : "ltr";
  return element;
}
