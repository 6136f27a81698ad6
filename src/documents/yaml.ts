import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import { isTooDeep, MAX_DEPTH } from "../model/json.ts";
import { exactNumber } from "../model/large-integers.ts";
import { readAsItems } from "../model/listed-phrases.ts";
import { type Document, type Place, refuse, TOO_DEEP } from "../model/problems.ts";

/** The library keeps several hundred bytes for each token, and most for those that open a list or a mapping. */
const MAX_TOKENS = 1_000_000;
const MAX_OPENERS = 200_000;
const OPENERS = ["[", "{", "-", "?"];
const MAX_ALIASES = 10_000;
const MAX_EXPANDED_MIB = 16;
/** What a value is taken to weigh, apart from its text. */
const VALUE_CHARS = 16;
/** What follows an unquoted text when YAML has cut it short: `#1042`, `#fff` or `# 1042`, and not `# a remark`. */
const CUT_TEXT = /[ \t]*#(?:[^\s#]| \d{3,}\b).*/y;

/** Where a kind of file holds text. A path has dots between its keys, and `#` for an item of a list. */
export interface TextRules {
  /** Whether a number or a boolean is text here. `wouldChange` is true of a number such as `1.10` or `007`. */
  staysAsTyped(path: string, wouldChange: boolean): boolean;
  /** Whether what YAML takes for a comment here is more likely the rest of the text. */
  isProse?(path: string): boolean;
  /** Whether a list belongs here, so that short lines are more likely its items than one text. */
  takesList?(path: string): boolean;
}

function refuseCutText(node: Scalar, isProse: () => boolean, text: string, placeOf: (node: unknown) => Place): void {
  CUT_TEXT.lastIndex = node.range?.[1] ?? text.length;
  const lost = node.type === "PLAIN" && CUT_TEXT.exec(text)?.[0];
  if (!lost || !isProse()) return;
  const whole = JSON.stringify(`${node.source}${lost}`.trim());
  const fix = `Put quotes around the text: ${whole}. If it is a comment, put quotes around what comes before it.`;
  refuse(`YAML takes "${lost.trim()}" for a comment, and would drop it. ${fix}`, placeOf(node));
}

const nameOf = (key: unknown): string => String(isScalar(key) ? key.value : "?");

/**
 * Checks the tree before any value is built from it: aliases and merges are copied in traces, so their expanded size
 * is what counts. Where the rules say so it keeps `1.10` and `007` as typed.
 */
function review(
  root: unknown,
  text: string,
  { staysAsTyped, isProse, takesList }: TextRules,
  placeOf: (node: unknown) => Place,
): void {
  const anchored = new Map<string, number>();
  let links = 0;
  const checkKeys = ({ items, flow }: YAMLMap): void => {
    const seen = new Set<string>();
    for (const { key, value } of items) {
      if (isProse && flow && value === null && seen.size > 0)
        refuse(
          `a comma ends a text inside { }, which cuts off "${nameOf(key)}". Put quotes around the text.`,
          placeOf(key),
        );
      if (seen.has(nameOf(key))) refuse(`the key "${nameOf(key)}" appears twice. Keep one.`, placeOf(key));
      if (isScalar(key) && key.source !== "<<") seen.add(nameOf(key));
    }
  };
  const ownSize = (node: unknown, path: string, depth: number): number => {
    if (isAlias(node)) {
      const fix = "Define it earlier, or put quotes around text that starts with *.";
      return anchored.get(node.source) ?? refuse(`the alias *${node.source} has no anchor. ${fix}`, placeOf(node));
    }
    if (isScalar(node)) {
      const isTyped = node.value !== null && typeof node.value !== "string";
      const readsOtherwise =
        typeof node.value === "number" && String(exactNumber(node.value, node.source ?? "")) !== node.source;
      if (isProse) refuseCutText(node, () => isProse(path), text, placeOf);
      const isFolded = /^(?:PLAIN|BLOCK_FOLDED)$/.test(node.type ?? "");
      const written = isFolded ? text.slice(node.range?.[0], node.range?.[1]).replace(/^>.*/, "").trim() : "";
      if (written.includes("\n") && takesList?.(path) && readAsItems(written.split(/\s*\n\s*/)))
        refuse(
          `YAML joins these lines into "${String(node.value).trim()}". Start each with "- ", or write one line.`,
          placeOf(node),
        );
      const [start = 0] = node.range ?? [];
      const lacksSpace = /^-\p{L}/u.test(text.slice(start, start + 2));
      if (lacksSpace && !text.slice(text.lastIndexOf("\n", start) + 1, start).trim() && takesList?.(path))
        refuse(`YAML reads the dash as part of "${node.value}". Put a space after it.`, placeOf(node));
      if (isTyped && staysAsTyped(path, readsOtherwise)) node.value = node.source;
      if (typeof node.value === "number") node.value = exactNumber(node.value, node.source ?? "");
      return node.source?.length ?? 0;
    }
    if (!isCollection(node)) return 0;
    if (depth >= MAX_DEPTH) refuse(TOO_DEEP, placeOf(node));
    if (isMap(node)) checkKeys(node);
    const below = (inner: unknown, step: string): number => sizeOf(inner, path ? `${path}.${step}` : step, depth + 1);
    let size = 0;
    for (const item of node.items) {
      size += isPair(item)
        ? below(item.key, "?") + below(item.value, nameOf(item.key).slice(0, 100))
        : below(item, "#");
    }
    return size;
  };
  const sizeOf = (node: unknown, path: string, depth: number): number => {
    const anchor = isNode(node) ? node.anchor : undefined;
    if (anchor) anchored.delete(anchor);
    const size = VALUE_CHARS + ownSize(node, path, depth);
    if (anchor) anchored.set(anchor, size);
    if (anchor || isAlias(node)) links++;
    if (links > MAX_ALIASES || size > MAX_EXPANDED_MIB * 2 ** 20) {
      const limits = `${MAX_ALIASES}, or of ${MAX_EXPANDED_MIB} MiB once expanded`;
      refuse(`anchors and aliases are over the limit of ${limits}. Use fewer.`, placeOf(node));
    }
    return size;
  };
  sizeOf(root, "", 0);
}

function checkLength(text: string, file: string): void {
  // Each token that counts has a character of its own or marks one, so a short text is within both limits.
  if (text.length <= MAX_OPENERS) return;
  let [tokens, openers] = [0, 0];
  for (const token of new Lexer().lex(text)) {
    if (OPENERS.includes(token)) openers++;
    if (++tokens <= MAX_TOKENS && openers <= MAX_OPENERS) continue;
    const limit = tokens > MAX_TOKENS ? `${MAX_TOKENS} YAML tokens` : `${MAX_OPENERS} YAML list items and brackets`;
    refuse(`the file is over the limit of ${limit}. Use JSON.`, { file });
  }
}

export function parseYaml(source: string, file: string, rules: TextRules = { staysAsTyped: () => false }): Document {
  const text = source.replace(/\r(?!\n)/g, "\n");
  checkLength(text, file);
  const lineCounter = new LineCounter();
  const placeAt = (offset = 0): Place => ({ file, line: lineCounter.linePos(offset).line });
  const placeOfNode = (node: unknown): Place => placeAt(isNode(node) ? node.range?.[0] : 0);
  // The library's own check for repeated keys takes quadratic time.
  const options = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false, logLevel: "error" } as const;
  const document = parseDocument(text, options);
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") refuse(TOO_DEEP, { file });
  if (error?.code === "MULTIPLE_DOCS") refuse("a second YAML document starts here. Keep one.", placeAt(error.pos[0]));
  if (error) refuse(`this is not valid YAML: ${error.message}`, placeAt(error.pos[0]));
  review(document.contents, text, rules, placeOfNode);

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: -1 });
  } catch (cause) {
    refuse(cause instanceof RangeError ? TOO_DEEP : `this is not valid YAML: ${(cause as Error).message}`, { file });
  }
  if (isTooDeep(value)) refuse(TOO_DEEP, { file });
  return {
    value,
    asTyped(path) {
      const node = document.getIn(path, true);
      return isScalar(node) ? node.source : undefined;
    },
    isAnchored(key) {
      let isFound = false;
      const node = document.get(key, true);
      const note = (_: unknown, { anchor }: { anchor?: string }): void => {
        if (anchor && text.includes(`*${anchor}`)) isFound = true;
      };
      if (isNode(node)) visit(node, { Value: note });
      return isFound;
    },
    placeOf(path) {
      for (let length = path.length; length > 0; length--) {
        const parent = document.getIn(path.slice(0, length - 1), true);
        const step = path[length - 1];
        const key = isMap(parent) && parent.items.find((pair) => nameOf(pair.key) === step)?.key;
        const node = isSeq(parent) ? parent.items[step as number] : key;
        if (node) return placeOfNode(node);
      }
      return { file, line: 1 };
    },
  };
}
