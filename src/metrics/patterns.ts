// Reads a phrase or a pattern as its author meant it, or refuses it.
import { toJson } from "../model/json.ts";
import { whyNotOnePhrase } from "../model/listed-phrases.ts";
import { normalised } from "../model/text.ts";
import { withLookalikes } from "./same-reading.ts";
import { timedMatcher } from "./time-limit.ts";

type Slip = [sign: RegExp, fix: string];

const PLACEHOLDER: Slip = [
  /\$\{[\w.:-]+\}|\$\{\{.+\}\}|^(?:\{[A-Za-z_][\w.]*\}|\$[A-Z][A-Z_\d]+|%[A-Z][A-Z_\d]+%|<[A-Z]+_[A-Z_]+>)$/,
  "is a placeholder that nothing fills. Write the text, or {{name}} with the text under vars",
];

/** What is required fails in plain sight when it is miswritten. What is forbidden passes for ever, so doubt refuses it. */
const FORBIDDEN_PHRASE_SLIPS: Slip[] = [
  PLACEHOLDER,
  [/^\[\s*["'].*["']\s*\]$|^\{'[^:]*'\}$/s, "is a list inside one text. Write a list, or in a sheet one phrase a line"],
  [/\\[dsw][*+{]|^\\b|\\b$|\w\.[*+]\w|^\(\?i\)|^\/.+\/i$|^\*\w[^*]*\*$/, "reads as a pattern. Use not-regex"],
  [/^\^\p{L}|^\p{L}{3,}\*$|\[\^?(?:0-9|a-z|A-Z)|^\(.+\|.+\)$/u, "reads as a pattern. Use not-regex"],
  [/\((?:e\.g\.|such as|for example)[ ,].*\)$/, "describes what is forbidden. List the phrases, or write a rubric"],
  [/^['‘“][^'‘“]+['’”]$/, "has quotes around it, which a reply would need too. Remove them"],
];
const FORBIDDEN_PATTERN_SLIPS: Slip[] = [
  PLACEHOLDER,
  // A bare slash inside, as in /api/v1/, marks a path.
  [
    /^\/(?:\\.|[^\\/])+\/[gimsuy]*$|^\/.+\/g?ig?$|^r(["']).*\1$/s,
    "is wrapped as in code. Write the bare pattern, with (?i) first to ignore case",
  ],
  [/\\\\[bdsw]/, "has a doubled backslash. Write one, or [\\\\] for a real backslash"],
  [/[^\\] \| |\w\| \w/, "has spaces around |, which must match too. Remove them, or write [ ]"],
  [/\w \(\w+(?: \w+)+\)(?![?*+{])/, "has brackets that only group, and match none. Write \\( and \\), or remove them"],
  [/\n/, "has several lines, which must all match. Write one line, with \\n for a line break"],
  [/(?<![\\[])\$(?:\w|\\d|\[\d)|\w\^\w(?![^[]*\])/, "has $ or ^ where no text can end or start. Write \\$ or \\^"],
  [/\\ud[89ab]..(?!\\ud[c-f])/i, "has half of a character. Write the whole, such as \\u{1F600}"],
  [/\\b(?=\P{ASCII})\p{L}|(?=\P{ASCII})\p{L}\\b/u, "has \\b, which knows only ASCII. Write (?<!\\p{L}) or (?!\\p{L})"],
];

/** A YAML block ends in a line break that its author did not type. */
export function asMeant(written: string): string {
  if (/(?![\t\n\r])\p{Cc}/u.test(written))
    throw new Error(
      `${JSON.stringify(written)} has a control character, which double quotes make of an escape such as \\b. Use single quotes in YAML, or two backslashes in JSON`,
    );
  return written.trim() ? written.replace(/[\r\n]+$/, "") : written;
}

function refuseSlips(written: string, slips: Slip[], orElse = ""): string {
  const text = asMeant(written);
  const slip = slips.find(([sign]) => sign.test(text));
  if (slip) throw new Error(`${JSON.stringify(text)} ${slip[1]}${orElse}`);
  return text;
}

/** `list` is the value that it was written in, be that a list or the text alone. */
export function forbiddenPhrase(written: string, list?: unknown): string {
  const orElse = ". To forbid these very characters, escape them in a not-regex, as \\$ or [<]";
  const phrase = refuseSlips(written, FORBIDDEN_PHRASE_SLIPS, orElse);
  if (
    Array.isArray(list) &&
    list.length > 1 &&
    list.slice(0, -1).every((item) => /\w,$/.test(item)) &&
    !/,$/.test(list.at(-1))
  )
    throw new Error("its items end in commas, which a reply would need too. Remove them");
  const doubt = whyNotOnePhrase(phrase, Array.isArray(list) ? list.length : 0);
  if (doubt) throw new Error(`${JSON.stringify(phrase)} ${doubt}. Under assert, a list needs -any after the type`);
  return phrase;
}
export const forbiddenPattern = (written: string): string => refuseSlips(written, FORBIDDEN_PATTERN_SLIPS);

/** For a value that no vars have filled. */
export function refuseUnfilled(value: unknown): void {
  const [placeholder] = /\{\{\s*[\p{L}_][^{}"]*\}\}/u.exec(toJson(value) ?? "") ?? [];
  if (placeholder)
    throw new Error(
      `nothing fills ${placeholder}. Give the case vars with its value; there, {{ "{{" }} stands for the braces themselves`,
    );
}

const FROM_PYTHON: Record<string, string> = { "\\A": "(?<![^])", "\\Z": "(?![^])", "(?P<": "(?<" };
/** A class that is empty, or holds a `[`, takes the next `]` along, so that another dialect's nested class is refused. */
const TOKEN =
  /\\[pPu]\{[^}]*\}|\\.|\(\?P<|\[(?:(?:\\.|[^\]\\])*\[(?:\\.|[^\]\\])*)?\](?:\\.|[^[\]\\])*\]|\[(?:\\.|[^\]\\])*\]|\{[\d, ]+\}|[{}\]]/gsu;
/** Every dialect reads these as the sign itself. `\<` and `\>` are not among them, since grep reads them as a word's ends. */
const NEEDLESS_ESCAPE = /^\\[^A-Za-z\d<>]$/u;

/** Spells what all dialects agree on, and Python's own forms, in the way that Unicode mode asks for. */
function strictSpelling(token: string): string {
  if (token === "{" || token === "}" || token === "]") return `\\${token}`;
  if (token.startsWith("["))
    return token.replace(/\\[dsw]-|\\./gsu, (escaped) => {
      if (/^\\[dsw]-$/.test(escaped)) return escaped.replace("-", "\\-");
      return NEEDLESS_ESCAPE.test(escaped) || /[<>]/.test(escaped)
        ? `\\u{${escaped.codePointAt(1)?.toString(16)}}`
        : escaped;
    });
  if (NEEDLESS_ESCAPE.test(token) && !/^\\[$^\\.*+?()[\]{}|]/.test(token)) return token.slice(1);
  return FROM_PYTHON[token] ?? token;
}

/** Unicode mode refuses what it does not know, where JavaScript would otherwise take another dialect for plain letters. */
export function patternMatcher(pattern: string, caseSensitive: boolean): (text: string) => boolean {
  const [, inline = "", written = ""] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(asMeant(pattern)) ?? [];
  const body = normalised(written).replace(TOKEN, strictSpelling);
  if (written.match(TOKEN)?.some((token) => /^\[.*(?<!\\)\p{L}{2}\|\p{L}{2}/u.test(token)))
    throw new Error(`${pattern} has words inside [ ], which match any one of their letters. Write (one|other)`);
  const flags = [...new Set(`${inline}${caseSensitive ? "" : "i"}u`)].join("");
  let regex: RegExp;
  try {
    regex = new RegExp(withLookalikes(body), flags);
  } catch (error) {
    const why = (error as Error).message.split(": ").at(-1);
    throw new Error(`Invalid regular expression ${pattern} (${why}). Write it as JavaScript does with the u flag`);
  }
  const matches = timedMatcher(regex);
  // A match of no text rules something out only when it is held at both ends, or looks around.
  const isHeld = (/(?<![[\\])\^/.test(body) && /(?<!\\)\$/.test(body)) || /\(\?<?!|\\B/.test(body);
  if (!isHeld && matches("")) throw new Error(`${pattern} matches every reply, since it can match no text at all`);
  return (text) => matches(normalised(text));
}
