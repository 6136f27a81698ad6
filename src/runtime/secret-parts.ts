// Takes any value apart, be it a URL, a connection string, a list of headers or JSON, since each part can leak alone.
import { unescape as decodePercents } from "node:querystring";
import { unescaped } from "./encodings.ts";
import { looksRandom } from "./key-shapes.ts";

/** Endings that mark a secret even when they are joined to another word, as in PGPASSWORD. */
export const SECRET_ENDING = "(?:API|ACCESS|PRIVATE|LICENSE|MASTER)_?KEYS?|TOKEN|SECRETS?|PASSW(?:OR)?DS?|WEBHOOK_URL";
/** Words that mark one only when they stand alone, since MONKEY and BYPASS do not. */
export const SECRET_WORD =
  "KEYS?|PASSPHRASE|PASSCODE|PASS|PW|PIN|PAT|AUTH|AUTHORIZATION|BEARER|JWT|CREDENTIALS?|CREDS|COOKIES?|SALT|DSN|WEBHOOK|CONNECTION_STRING";
/** A field must end in such a word, since `authSource` and `token_type` are harmless. */
const SECRET_FIELD = new RegExp(`(?:${SECRET_ENDING}|(?:^|_)(?:${SECRET_WORD}|PWD|SIG|SIGNATURE))\\d*$`);
/** A URL's query has shorter names, and more of them are credentials. */
const SECRET_IN_QUERY = /key|token|secret|sig$|pass|^(?:auth\w?)?code$/i;
/** A UUID, or a long word with a run of letters and digits that no model's name has. */
const TOKEN_LIKE = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=.*\d)(?=.*[a-z])(?=.*[a-z\d]{16})[\w+=-]{24,})$/i;

/** The name of a field, or of a command's flag, and what stands between it and its value. */
const FIELD = /(?<![\w.*-])(?:([\w.-]+)(["']?\s*[=:])|(--[\w-]+) )\s*/g;
const QUOTED = /^(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|\{((?:\}\}|[^}])*)\})/;
const NEXT_FIELD = /\s*[;&,]\s*[\w .-]+[=:]|\s+[\w.-]+\s*=(?![=;,]|$)|[;"']?\s*$|\n/;
/** A URL's user and all up to its last `@`. What starts as a port and a path is no password. */
const LOGIN_IN_URL = /:\/\/([^\s:/?#"]*):(?!\d+(?:[?,\s]|\/@|\/[^@]*[/=\s]))((?:(?!:\/\/).)+)@/g;
/** Go's and Oracle's drivers take a login with no `://` before it. */
const BARE_LOGIN = /(?:^(?!jdbc:)|thin:)([\w.-]+)[:/](?!\/\/)(\S+)@(?=\w+\(|\/\/|[\w.-]+:\d+\b)/g;

export const inCapitals = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, "_").toUpperCase();

/** A value given in a workflow is often a secret under a name that does not say so. */
export const isTokenLike = (value: string): boolean => TOKEN_LIKE.test(value);

const isRandom = (word: string): boolean => /^[\w+/=~-]+$/.test(word) && (isTokenLike(word) || looksRandom(word));

/** People paste a password without escaping it, so it may end at any `@`. */
function passwordsIn(text: string): string[] {
  return [...text.matchAll(LOGIN_IN_URL), ...text.matchAll(BARE_LOGIN)].flatMap(([, user = "", rest = ""]) =>
    [...`${rest}@`.matchAll(/@/g)].flatMap(({ index }) => {
      const password = decodePercents(rest.slice(0, index));
      // The whole pair is what a Basic header holds.
      return [password, `${decodePercents(user)}:${password}`];
    }),
  );
}

/** The random words of each URL, apart from its host: a token as its user, in its path or in its query. */
function tokensInUrls(text: string): string[] {
  return [...text.matchAll(/:\/\/(?:([^\s/:@]*)[^\s/]*@)?[^\s/?#;]*([^\s"';]*)/g)].flatMap(([, user = "", rest = ""]) =>
    (`${user} ${decodePercents(rest)}`.match(/[\w+~-]{16,}/g) ?? []).filter(isRandom),
  );
}

/** A value, and what it holds if it is a header's: a token without its scheme, and the password of a login in base64. */
export function withCredential(value: string): string[] {
  const [, credential = value] = /^(?:Bearer|Basic|Token|Api-?Key) +(.+)/i.exec(value) ?? [];
  const login = Buffer.from(credential, "base64").toString();
  return [value, credential, /^[^:\ufffd]*:([^\ufffd\p{Cc}]+)$/u.exec(login)?.[1] ?? ""];
}

/** The separator is not known, so a value without quotes may end at the first one, or run on to the next field. */
function valuesAtStartOf(text: string): string[] {
  const quoted = QUOTED.exec(text)?.slice(1).join("").replaceAll("}}", "}");
  const values = quoted === undefined ? [...text.split(/[\s;&,"']/, 1), ...text.split(NEXT_FIELD, 1)] : [quoted];
  return values.flatMap((value) => [value, ...withCredential(decodePercents(value))]);
}

function secretFieldsIn(text: string, isPrivate: boolean): string[] {
  return [...text.matchAll(FIELD)].flatMap(({ 0: head, 1: field, 2: sign, 3: flag = "", index }) => {
    const name = field ?? flag;
    const values = (): string[] => valuesAtStartOf(text.slice(index + head.length));
    if (/[?&]/.test(text.charAt(index - 1)) && SECRET_IN_QUERY.test(name)) return values();
    if (!SECRET_FIELD.test(inCapitals(name))) return isPrivate ? values().filter(isRandom) : [];
    // Prose has colons too, as in a prompt's "Key: be brief".
    if (sign === ":" && !isPrivate) return values().filter((value) => /^\S*\d\S*$/.test(value) || isRandom(value));
    // Not every key is a secret, as in `"sort_key": "created_at"`.
    const plain = /key$/i.test(name) && !/api/i.test(name) ? /^[a-z_]{0,20}$/ : /^(?:[a-z]{0,7}|Bearer)$/;
    return values().filter((value) => !plain.test(value));
  });
}

/**
 * Passwords before an `@`, tokens in URLs, and fields that are named as secrets. Where the value `isPrivate` as a whole,
 * a field of any name counts if it looks random.
 */
export const secretParts = (text = "", isPrivate = false): string[] => [
  ...passwordsIn(text),
  ...tokensInUrls(text),
  // One value may be escaped inside another, as a connection string is in a URL.
  ...[...new Set([text, unescaped(text)])].flatMap((layer) => secretFieldsIn(layer, isPrivate)),
];
