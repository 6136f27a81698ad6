import { unescape as decodePercents } from "node:querystring";

/** Hiding anything shorter would mangle ordinary text. */
const SHORTEST = 6;
const SHORTEST_LINE = 16;
const SECRET_NAME =
  /(?:API_?KEY|TOKEN|SECRET|PASSW(?:OR)?D|(?:^|_)(?:KEY|PASSPHRASE|PASS|PAT|AUTH|AUTHORIZATION|CREDENTIALS?|COOKIE))(?:$|_(?!FILE|PATH|URL|URI|DIR|NAME|ID$|LIMIT))/i;
/** A path, or a short word such as a local server's key "ollama", which replies may well use. */
const PLAIN_VALUE = /^(?:[a-z]{1,7}|\/(?:[\w.-]+\/)+[\w-]*\.\w+)$/i;
/** A UUID, or a long word with a run of letters and digits that no model's name has. */
const TOKEN_LIKE = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=.*\d)(?=.*[a-z])(?=.*[a-z\d]{16})[\w+=-]{24,})$/i;
const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|content-type|user-agent)$/i;

/** Longest first, so that a secret that contains another is hidden whole. */
let forms: string[] = [];

export function addSecret(value: string | undefined): void {
  const secret = value?.trim();
  if (!secret || secret.length < SHORTEST || forms.includes(secret)) return;
  const bytes = Buffer.from(secret);
  const base64 = bytes.toString("base64").replace(/=+$/, "");
  const encodings = [JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString()), base64];
  forms = [...new Set([...forms, secret, ...encodings])].sort((a, b) => b.length - a.length);
  // Output is passed on line by line, so a key of several lines is never seen whole.
  for (const line of secret.split(/\r?\n|\\n/)) if (line.trim().length >= SHORTEST_LINE) addSecret(line);
}

export function addUrlSecrets(address: string | undefined): void {
  if (!address || !URL.canParse(address)) return;
  const url = new URL(address);
  const [user, password] = [decodePercents(url.username), decodePercents(url.password)];
  for (const form of [url.password, password]) addSecret(form);
  // The whole pair is what a Basic header holds.
  if (password) addSecret(`${user}:${password}`);
  addIfTokenLike(user);
  for (const [name, value] of url.searchParams) if (/key|token|secret|sig|code|auth/i.test(name)) addSecret(value);
}

export function addEnvironmentSecrets(env: NodeJS.ProcessEnv): void {
  for (const [name, value] of Object.entries(env)) {
    if (SECRET_NAME.test(name) && !PLAIN_VALUE.test(value ?? "")) addSecret(value);
    if (value?.includes("://")) addUrlSecrets(value);
  }
}

/** A value given in a workflow is often a secret under a name that does not say so. */
export function addIfTokenLike(value: string): void {
  if (TOKEN_LIKE.test(value)) addSecret(value);
}

export function addHeaderSecrets(headers: Record<string, string>): void {
  for (const [name, value] of Object.entries(headers)) {
    if (PUBLIC_HEADER.test(name)) continue;
    addSecret(value);
    const [, scheme = "", credential = ""] = /^(Bearer|Basic|Token|Api-?Key) +(.+)/i.exec(value) ?? [];
    addSecret(credential);
    if (/basic/i.test(scheme)) addSecret(/:(.+)/.exec(Buffer.from(credential, "base64").toString())?.[1]);
    if (/cookie/i.test(name)) for (const [, cookie] of value.matchAll(/=([^;]+)/g)) addSecret(cookie);
  }
}

/** Messages quote only the start of a long text, and the cut may fall inside a secret. */
function withoutCutSecret(text: string, secret: string): string {
  for (let start = Math.max(0, text.length - secret.length); start <= text.length - SHORTEST; start++)
    if (secret.startsWith(text.slice(start))) return `${text.slice(0, start)}***`;
  return text;
}

export function redact(text: string): string {
  let clean = text;
  for (const form of forms) {
    if (!clean.includes(form.slice(0, SHORTEST))) continue;
    clean = clean
      .replaceAll(form, "***")
      .split("…")
      .map((piece, at, all) => (at < all.length - 1 ? withoutCutSecret(piece, form) : piece))
      .join("…");
  }
  return clean;
}

const redactKey = (key: string): string => (/^[a-z_]+$/.test(key) ? key : redact(key));

export function holdsSecret(value: unknown): boolean {
  if (typeof value === "string") return redact(value) !== value;
  if (typeof value !== "object" || value === null || forms.length === 0) return false;
  if (Array.isArray(value)) return value.some(holdsSecret);
  for (const key in value) if (holdsSecret(value[key as keyof object]) || redactKey(key) !== key) return true;
  return false;
}

/** Hides secrets in every string, and in keys that cannot be field names. What holds none is shared, not copied. */
export function redactDeep<T>(value: T): T {
  if (!holdsSecret(value)) return value;
  if (typeof value === "string") return redact(value) as T;
  if (Array.isArray(value)) return value.map(redactDeep) as T;
  return Object.fromEntries(
    Object.entries(value as object).map(([key, inner]) => [redactKey(key), redactDeep(inner)]),
  ) as T;
}
