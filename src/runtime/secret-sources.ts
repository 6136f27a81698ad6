import { unescape as decodePercents } from "node:querystring";

/** Endings that mark a secret even when they are joined to another word, as in PGPASSWORD. */
const SECRET_ENDING = "(?:API|ACCESS|PRIVATE|LICENSE|MASTER)_?KEYS?|TOKEN|SECRETS?|PASSW(?:OR)?DS?|WEBHOOK_URL";
/** Words that mark one only when they stand alone, since MONKEY and BYPASS do not. */
const SECRET_WORD =
  "KEYS?|PASSPHRASE|PASSCODE|PASS|PW|PIN|PAT|AUTH|AUTHORIZATION|BEARER|JWT|CREDENTIALS?|CREDS|COOKIES?|SALT|DSN|WEBHOOK|CONNECTION_STRING";
/** After these the variable says where a secret is, or something about it, and is none itself. */
const ABOUT_A_SECRET =
  "FILE|PATH|URL|URI|DIR|NAME|ID$|LIMIT|SOCK$|RATE|TYPE|METHOD|MODE|PROVIDER|ALGORITHM|EXPIR|TTL|(?:\\w+_)?(?:DOMAIN|HOST|ENDPOINT|ISSUER|AUDIENCE|REGION|USER|USERNAME)$";
/** PWD needs a word before it, because alone it is the current folder. */
const SECRET_NAME = new RegExp(`(?:${SECRET_ENDING}|(?:^|_)(?:${SECRET_WORD})|_PWD)\\d*(?:$|_(?!${ABOUT_A_SECRET}))`);

/** A path, or a short word such as a local server's key "ollama", which replies may well use. */
const PLAIN_VALUE = /^(?:[a-z]{1,7}|\/(?:[\w.-]+\/)+[\w-]*\.\w+)$/i;
/** A UUID, or a long word with a run of letters and digits that no model's name has. */
const TOKEN_LIKE = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=.*\d)(?=.*[a-z])(?=.*[a-z\d]{16})[\w+=-]{24,})$/i;
/** How OpenAI, Anthropic, Google, GitHub, Slack and Hugging Face start their keys. */
const KNOWN_KEY = /^(?:sk-|AIza|ya29\.|gh[pousr]_|github_pat_|xox[abpr]-|hf_)[\w.-]{16,}$/;
const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|content-type|user-agent)$/i;

type Found = (string | undefined)[];

/** Whether a variable or header is named as a secret, in any casing: `MYSQL_PWD`, `OPENAI_KEY2` or `dbPassword`. */
export const isSecretName = (name: string): boolean =>
  SECRET_NAME.test(name.replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, "_").toUpperCase());

/** A value given in a workflow is often a secret under a name that does not say so. */
export const isTokenLike = (value: string): boolean => TOKEN_LIKE.test(value);

export function secretsInUrl(address: string | undefined): Found {
  if (!address || !URL.canParse(address)) return [];
  const url = new URL(address);
  const [user, password] = [decodePercents(url.username), decodePercents(url.password)];
  const inQuery = [...url.searchParams].filter(([name]) => /key|token|secret|sig|code|auth|pass/i.test(name));
  // The whole pair is what a Basic header holds.
  const pair = password && `${user}:${password}`;
  return [password, pair, ...[user].filter(isTokenLike), ...inQuery.map(([, value]) => value)];
}

export function secretsInEnvironment(env: NodeJS.ProcessEnv): Found {
  return Object.entries(env).flatMap(([name, value = ""]) => {
    const isSecret = KNOWN_KEY.test(value) || (isSecretName(name) && !PLAIN_VALUE.test(value));
    // A variable such as API_KEYS holds a list, and each key is used alone.
    const isList = /S$/i.test(name) && /^[\w.,-]+$/.test(value);
    const own = isSecret ? [value, ...(isList ? value.split(",") : [])] : [];
    return [...own, ...(value.includes("://") ? secretsInUrl(value) : [])];
  });
}

export function secretsInHeaders(headers: [name: string, value: string][]): Found {
  return headers.flatMap(([name, value]) => {
    if (PUBLIC_HEADER.test(name)) return [];
    const [, scheme = "", credential = ""] = /^(Bearer|Basic|Token|Api-?Key) +(.+)/i.exec(value) ?? [];
    const password = /basic/i.test(scheme)
      ? /:(.+)/.exec(Buffer.from(credential, "base64").toString())?.[1]
      : undefined;
    const cookies = /cookie/i.test(name) ? [...value.matchAll(/=([^;]+)/g)].map(([, cookie]) => cookie) : [];
    return [value, credential, password, ...cookies];
  });
}
