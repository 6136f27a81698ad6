// Keys that can be told by their shape, and so are hidden even when the run was never given them.
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";

export type Span = [start: number, end: number];

/** A long unbroken word, or a URL with a user. Text that has neither is cleared without loading the library. */
const MAY_HOLD_KEY = /[A-Z][\w-]{15}|(?<![A-Za-z\d])[A-Za-z\d]{20}|:\/\/[^\s/@]{1,300}@/;
/**
 * What the library lacks: Google's keys and tokens, the `sk-` that many providers have copied from OpenAI, and a word that
 * one of our messages cuts short, so that its shape cannot be told.
 */
const OTHER_SHAPES = /(?<![\w-])(?:(?:AIza|ya29\.(?:c\.)?|sk-)[\w-]{20,2000}|[\w-]{16,200}(?=…))/g;
const URL_PASSWORD = /^[\w:+]+\/\/[^:/]+:([^@]+)@/d;
/** A password such as `mypass123` or `<DB_PASSWORD>`, or a key that is all x after its prefix, in an example that an agent writes. */
const PLACEHOLDER = /^[<[]?(?:[a-z_-]{1,19}|[A-Z_-]{1,19})\d{0,3}[>\]]?$|^[\w-]{2,13}?[xX]{16,}$/;

/** Whether a word changes between digits, capitals and small letters as no name does. */
export const looksRandom = (word: string): boolean =>
  word.length >= 16 &&
  ((word.match(/[a-z][A-Z](?![a-z]{2})|\d[A-Za-z]/g)?.length ?? 0) >= 3 ||
    (word.match(/[A-Za-z\d]{16,}/g) ?? []).some((run) => /\d[a-z]/i.test(run)));

interface Finding {
  /** A rule's range is not always that of the key, so the key is taken from its message. */
  message: { kind: string; quoted: string[] };
  range: Span;
}

/** The library's own runner is asynchronous and obeys comments in the text, so its rules are called directly. */
function libraryScanner(): (content: string) => Finding[] {
  const findings: Finding[] = [];
  const context = {
    createTranslator:
      () =>
      (kind: string, values = {}) => ({ kind, quoted: Object.values(values).map(String) }),
    report: (finding: Finding) => findings.push(finding),
  } as unknown as SecretLintRuleContext;
  const scanners = rules.filter(({ meta }) => !meta.id.endsWith("filter-comments"));
  const handlers = scanners.map((rule) => rule.create(context, { enableIDScanRule: true }));
  return (content) => {
    for (const handler of handlers) handler.file?.({ content } as SecretLintSourceCode);
    // Any `account_id` of twelve digits would pass for one of Amazon's.
    return findings.splice(0).filter(({ message }) => message.kind !== "AWSAccountID");
  };
}

let scan: ReturnType<typeof libraryScanner> | undefined;

export const mayHoldKey = (text: string): boolean => text.length >= 20 && MAY_HOLD_KEY.test(text);

export function keySpansIn(text: string): Span[] {
  scan ??= libraryScanner();
  // The rules want no letter before a key, but Chinese and Japanese put no space there.
  const known = scan(text.replace(/[^\0-\x7f]/g, " ")).flatMap(({ message: { quoted }, range }): Span[] => {
    const near = text.slice(range[0], range[1] + 200);
    const [key] = quoted.filter((value) => near.includes(value)).sort((a, b) => b.length - a.length);
    if (!key) return [range];
    const [start, end] = URL_PASSWORD.exec(key)?.indices?.[1] ?? [0, key.length];
    const at = range[0] + near.indexOf(key);
    return PLACEHOLDER.test(key.slice(start, end)) ? [] : [[at + start, at + end]];
  });
  const others = [...text.matchAll(OTHER_SHAPES)].filter(([word]) => looksRandom(word));
  return known.concat(others.map(({ 0: word, index }) => [index, index + word.length]));
}
