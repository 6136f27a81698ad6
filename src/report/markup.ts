import { stripVTControlCharacters } from "node:util";
import { unmistakable } from "./difference/contrast.ts";
import { directionOf, hasDirection } from "./direction.ts";

/** Without terminal colours, and without what XML cannot hold even as entities. */
export const legible = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, "\ufffd");

const entity = (char: string): string => `&#${char.charCodeAt(0)};`;

/** Most names and paths are of these characters, and a large report has tens of thousands. */
const PLAIN = /^[\w ().,:/-]*$/;

/** Safe as text and as an attribute, in HTML and XML. */
export const escapeMarkup = (text: string): string =>
  PLAIN.test(text) ? text : legible(text).replace(/[&<>"']/g, entity);

/** Markup, links and runner commands. `a < b`, `a >= b` and `snake_case` are inert already, and stay readable. */
const MARKDOWN = /[&`*[\]|\\~$]|<(?!=? )|(?<![ =])>|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/|:)|(?<=www)\./giu;
/** GitHub looks for mentions and issue numbers in the rendered text, so an invisible space has to break them. */
const REFERENCE = /[@#]|(?<=\bGH)-(?=\d)/giu;
const ACTIVE = new RegExp(`(${REFERENCE.source})|${MARKDOWN.source}`, "giu");

/** One line that Markdown, HTML and GitHub all leave alone, wherever in a line it is put. */
export function inert(text: string): string {
  return unmistakable(legible(text))
    .trim()
    .replace(ACTIVE, (char, reference) => `${entity(char)}${reference ? "&#8203;" : ""}`)
    .replace(/^(\d*)([-+.)])(?=[-\s]|$)/, (_, digits, marker) => digits + entity(marker))
    .replace(/\s*\n\s*/g, "<br>");
}

/** Markdown would drop a line's indentation, which is part of what code and nested lists say. */
const indented = (line: string): string => "&nbsp;".repeat(line.replaceAll("\t", "    ").search(/[^ ]/)) + inert(line);

/** Inert sentences of a user, an agent or a judge. A line with Hebrew or Arabic in it gets a direction of its own. */
export function prose(text: string): string {
  const lines = legible(text)
    .split("\n")
    .filter((line) => line.trim());
  return lines
    .map((line) => (hasDirection(line) ? `<span dir="${directionOf(line)}">${indented(line)}</span>` : indented(line)))
    .join("<br>");
}

/** A block of Markdown that shows the text as it is. */
export const preformatted = (text: string, language?: "diff"): string =>
  `<pre${language ? ` lang="${language}"` : ""}>${legible(text).replace(/[&<>@`]|#(?=#?\[)|:(?=:)/g, entity)}</pre>`;
