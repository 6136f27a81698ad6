// How a text is shown: as Markdown, as indented JSON, or as it is.
import { applyEdits, format } from "jsonc-parser";
import { directionOf } from "../../direction.ts";
import { directed, make } from "./dom.ts";
import { markdownTree, type Piece } from "./markdown.ts";

export const plainText = (text: string): HTMLElement => directed(make("div", "text plain", text));

/** The text is indented without being parsed, so that a long integer stays exact and a cut-off text still shows. */
export const jsonText = (text: string): HTMLElement =>
  make("div", "text json", applyEdits(text, format(text, undefined, { tabSize: 2, insertSpaces: true, eol: "\n" })));

function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

/** Code says nothing of the language around it. */
const proseOf = (piece: Piece | string): string =>
  typeof piece === "string"
    ? piece
    : ["code", "pre", "small"].includes(piece.tag)
      ? ""
      : piece.children.map(proseOf).join(" ");

function elementOf(piece: Piece): HTMLElement {
  const { tag, href, children } = piece;
  const element = make(tag, "", ...children.map((child) => (typeof child === "string" ? child : elementOf(child))));
  if (href) Object.assign(element, { href, target: "_blank", rel: "noreferrer" });
  if (["p", "ul", "ol", "table", "h5", "a"].includes(tag)) element.dir = directionOf(proseOf(piece));
  return element;
}

export const replyText = (text: string): HTMLElement =>
  isJson(text) ? jsonText(text.trim()) : Object.assign(elementOf(markdownTree(text)), { className: "text markdown" });
