// Markdown as a tree whose text is cut from the source: every character, in order, but for the marks that an element
// stands for. So whatever else a parser makes of `2*3*4`, `__init__` or `[Note]: refunded`, it is shown as written.
import { parse, postprocess, preprocess } from "micromark";
import { gfm } from "micromark-extension-gfm";

export interface Piece {
  tag: keyof HTMLElementTagNameMap;
  href?: string;
  children: (Piece | string)[];
}

type Token = ReturnType<typeof postprocess>[number][1];

/** These would swallow the Markdown in them, or take `> 5` for a quotation. */
const UNPARSED = ["blockQuote", "codeIndented", "definition", "gfmFootnoteDefinition", "htmlFlow", "setextUnderline"];
const SYNTAX = { extensions: [gfm(), { disable: { null: UNPARSED } }] };
/** White space directly in these is only layout. */
const CONTAINERS = new Set(["div", "ol", "ul", "li", "table", "tr"]);
const MOST_DEPTH = 20;
/** A line that opens list within list can take the parser minutes. */
const MANY_MARKERS = /(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){8}/;

/** A bare address, or that of a link. Any other kind would lead to a file beside the report, or run a script. */
const ADDRESS = /^https?:\S+|(?<=\]\()(?:https?|mailto):[^\s\]]+(?=\)$)/i;
/** What stands beside words and not beside a power or a glob: a space, punctuation, or a script that has no spaces. */
const UNSPACED = /[^\p{ASCII}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}]/u;
const standsApart = (before = " ", after = " "): boolean =>
  (/[\s"'([|:]/.test(before) || UNSPACED.test(before)) && (/[\s"')\]|.,:;!?]/.test(after) || UNSPACED.test(after));

const hasEvenRows = (table: string): boolean =>
  new Set(table.split("\n").map((row) => row.split(/(?<!\\)\|/).length)).size === 1;

/** The element for each token that is known to mean it. `isApart` tells that it is not part of a longer word. */
const ELEMENTS: Record<string, (text: string, isApart: boolean, parent: Piece) => Piece["tag"] | false> = {
  paragraph: () => "p",
  thematicBreak: () => "p",
  listOrdered: () => "ol",
  listUnordered: () => "ul",
  atxHeading: (text) => (/^(?:##+ +\S|# +[\p{Lu}\p{Lo}])/u.test(text) ? "h5" : "p"),
  codeFenced: (text) => (text.startsWith("`") ? "pre" : "p"),
  codeText: (text, isApart) => isApart && !/[\r\n]/.test(text) && "code",
  strong: (text, isApart) => isApart && /^\*\*[^*/.].*(?<!\*)\*\*$/s.test(text) && "strong",
  emphasis: (_, isApart) => isApart && "em",
  link: (text, isApart) => isApart && ADDRESS.test(text) && "a",
  literalAutolink: (text) => ADDRESS.test(text) && "a",
  table: (text) => (hasEvenRows(text) ? "table" : "p"),
  tableRow: (_, __, parent) => parent.tag === "table" && "tr",
  tableHeader: (_, __, parent) => parent.tag === "tr" && "th",
  tableData: (_, __, parent) => parent.tag === "tr" && "td",
};

/** The marks that each element stands for. A single star may mean something, so emphasis keeps its own. */
const MARKS: Record<string, string[] | undefined> = {
  h5: ["atxHeadingSequence"],
  pre: ["codeFencedFence", "linePrefix"],
  code: ["codeTextSequence"],
  strong: ["strongSequence"],
  a: ["labelMarker"],
  table: ["tableDelimiterRow"],
  th: ["tableCellDivider"],
  td: ["tableCellDivider"],
};

export function markdownTree(source: string): Piece {
  if (MANY_MARKERS.test(source)) return { tag: "div", children: [source] };
  // The parser skips a byte order mark without counting it.
  const chunks = preprocess()(source.replace(/^\ufeff/, "\u200b"), undefined, true);
  const root: Piece = { tag: "div", children: [] };
  /** The elements that are open, each with the number of tokens that are open around its own content. */
  const open = [{ piece: root, depth: 0 }];
  const current = () => open.at(-1) as (typeof open)[number];
  let [shownTo, depth, indent] = [0, 0, ""];

  function showUpTo(offset: number): void {
    const [text, { piece }] = [source.slice(shownTo, offset), current()];
    shownTo = Math.max(shownTo, offset);
    if (CONTAINERS.has(piece.tag) && /^[ \t\r\n]*$/.test(text)) indent = (indent + text).replace(/.*[\r\n]/s, "");
    else if (text) piece.children.push(text);
  }
  function begin(piece: Piece): void {
    if (piece.tag === "p" && indent) piece.children.push(indent);
    indent = "";
    current().piece.children.push(piece);
    open.push({ piece, depth });
  }
  /** The page's bullet is a dash. Any other marker stays, as does a star before a number. */
  function beginItem(marker: string, next: string): void {
    if (current().piece.tag === "li") open.pop();
    const isBullet = next.trim() && (marker === "-" || (marker === "*" && !/\d/.test(next)));
    begin({ tag: "li", children: isBullet ? [] : [{ tag: "span", children: [`${marker} `] }] });
    current().depth--;
  }

  /** What follows the backticks is most often a language's name, but can be anything. */
  function skipFence(fence: string): void {
    const words = fence.replace(/^\s*`+/, "").trim();
    if (words) open.at(-2)?.piece.children.splice(-1, 0, { tag: "small", children: [words] });
    shownTo += source.startsWith("\r\n", shownTo) ? 2 : 1;
  }
  function enter({ type, start, end }: Token): void {
    showUpTo(start.offset);
    const { piece: parent, depth: parentDepth } = current();
    const text = source.slice(start.offset, end.offset);
    const [before, after = " "] = [source[start.offset - 1], source[end.offset]];
    // Marks that lie deeper are those of a token that did not become an element.
    const isItem = type === "listItemPrefix" && depth === parentDepth + 1;
    const isClosingHash = parent.tag === "h5" && parent.children.length > 0;
    const isMark = depth <= parentDepth + 2 && MARKS[parent.tag]?.includes(type) && !isClosingHash;
    if (isItem || isMark || type === "listItemIndent") shownTo = Math.max(shownTo, end.offset);
    if (isItem) beginItem(text.trim(), after);
    if (isMark && text === "]") parent.children.push(" ");
    if (isMark && type === "codeFencedFence") skipFence(text);
    const tag = open.length < MOST_DEPTH && ELEMENTS[type]?.(text, standsApart(before, after), parent);
    if (tag) begin({ tag, href: tag === "a" ? ADDRESS.exec(text)?.[0] : undefined, children: [] });
  }

  for (const [event, token] of postprocess(parse(SYNTAX).document().write(chunks))) {
    depth += event === "enter" ? 1 : -1;
    if (event === "enter") enter(token);
    for (; current().depth > depth; open.pop()) showUpTo(token.end.offset);
  }
  showUpTo(source.length);
  return root;
}
