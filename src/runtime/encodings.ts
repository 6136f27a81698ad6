import { unescape as decodePercents } from "node:querystring";

/** Control characters, the soft hyphen, and spaces and marks of no width. */
const UNSEEN = "\\0-\\x08\\x0b\\x0c\\x0e-\\x1f\\x7f-\\x9f\\xad\\u200b-\\u200f\\u2060\\ufeff";

/** The escapes that can stand for a character of a secret, and what can be put between its characters unseen. */
const ESCAPE = new RegExp(
  [
    // One UTF-8 character in a URL.
    "%[0-7][\\da-f]|%[cd][\\da-f]%[\\da-f]{2}|%e[\\da-f](?:%[\\da-f]{2}){2}|%f[0-4](?:%[\\da-f]{2}){3}",
    // JSON, Python, shells and Markdown.
    "\\\\(?:u[\\da-f]{4}|x[\\da-f]{2}|.)",
    // HTML and XML.
    "&(?:#\\d{1,6}|#x[\\da-f]{1,5}|amp|lt|gt|quot|apos);",
    // A terminal's colours and links, other control characters, and spaces of no width.
    "\\x1b\\[[0-?]*[ -/]*[@-~]|\\x1b\\][^\\x07\\x1b]*(?:\\x07|\\x1b\\\\)|\\x1b\\([0-B]",
    `[${UNSEEN}]`,
  ].join("|"),
  "gi",
);
const NAMED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", n: "\n", r: "\r", t: "\t" };

function decode(escaped: string): string {
  if (escaped.startsWith("%")) return decodePercents(escaped);
  if (escaped.startsWith("&#")) return String.fromCodePoint(Number(`0${escaped.slice(2, -1)}`));
  if (escaped.startsWith("&")) return NAMED[escaped.slice(1, -1).toLowerCase()] ?? "";
  if (!escaped.startsWith("\\")) return "";
  if (escaped.length > 2) return String.fromCharCode(Number.parseInt(escaped.slice(2), 16));
  return NAMED[escaped.slice(1)] ?? escaped.slice(1);
}

/** The text with one layer of escapes undone. No two encoders escape the same characters, so a secret is looked for in this. */
export const unescaped = (text: string): string => text.replace(ESCAPE, decode);

/** For each position in `unescaped(text)`, and for its end, the position in `text` that it came from. */
export function originsIn(text: string): number[] {
  const origins: number[] = [];
  let next = 0;
  for (const { 0: escaped, index } of text.matchAll(ESCAPE)) {
    while (next < index) origins.push(next++);
    for (let left = decode(escaped).length; left > 0; left--) origins.push(index);
    next = index + escaped.length;
  }
  while (next <= text.length) origins.push(next++);
  return origins;
}

/** Base64 spells bytes in three ways, by where they start in the whole. The letters that they share with their neighbours are left out. */
function base64Spellings(bytes: Buffer): string[] {
  const within = [0, 1, 2].map((before) => {
    const letters = Buffer.concat([Buffer.alloc(before), bytes]).toString("base64");
    return letters.slice(Math.ceil((before * 8) / 6), Math.floor(((before + bytes.length) * 8) / 6));
  });
  const alone = bytes.toString("base64").replace(/=+$/, "");
  return [alone, ...within].flatMap((letters) => [letters, letters.replaceAll("+", "-").replaceAll("/", "_")]);
}

/** What a secret can look like once escapes have been undone. */
export function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const hex = bytes.toString("hex");
  const inForm = secret.replaceAll(" ", "+");
  return [
    secret,
    unescaped(secret),
    inForm,
    bytes.toString("latin1"),
    hex,
    hex.toUpperCase(),
    ...base64Spellings(bytes),
  ];
}
