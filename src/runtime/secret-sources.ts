import { inCapitals, SECRET_ENDING, SECRET_WORD, secretParts, withCredential } from "./secret-parts.ts";

/** After these the variable says where a secret is, or something about it, and is none itself. */
const ABOUT_A_SECRET =
  "FILE|PATH|URL|URI|DIR|NAME|ID$|LIMIT|SOCK$|RATE|TYPE|METHOD|MODE|PROVIDER|ALGORITHM|EXPIR|TTL|(?:\\w+_)?(?:DOMAIN|HOST|ENDPOINT|ISSUER|AUDIENCE|REGION|USER|USERNAME)$";
/** PWD needs a word before it, because alone it is the current folder. */
const SECRET_NAME = new RegExp(`(?:${SECRET_ENDING}|(?:^|_)(?:${SECRET_WORD})|_PWD)\\d*(?:$|_(?!${ABOUT_A_SECRET}))`);

/** A path, or a short word such as a local server's key "ollama", which replies may well use. */
const PLAIN_VALUE = /^(?:[a-z]{1,7}|\/(?:[\w.-]+\/)+[\w-]*\.\w+)$/i;
/** How keys start that have no fixed shape. As a variable's whole value, the start is enough. */
const KEY_START = /^(?:sk-|AIza|ya29\.)[\w.-]{16,}$/;
const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|content-type|user-agent)$/i;

/** Whether a variable or header is named as a secret, in any casing: `MYSQL_PWD`, `OPENAI_KEY2` or `dbPassword`. */
export const isSecretName = (name: string): boolean => SECRET_NAME.test(inCapitals(name));

export function secretsInEnvironment(env: NodeJS.ProcessEnv): (string | undefined)[] {
  return Object.entries(env).flatMap(([name, value = ""]) => {
    const isSecret = KEY_START.test(value) || (isSecretName(name) && !PLAIN_VALUE.test(value));
    if (!isSecret) return secretParts(value, /HEADERS?$/i.test(name));
    // A variable such as API_KEYS holds a list, and each key is used alone.
    const items = /S$/i.test(name) && /^[\w.,"[\] -]+$/.test(value) ? value.split(/[,"[\]]/) : [];
    // One such as BASIC_AUTH holds a user and a password.
    const password = /^[\w.@-]+(?::|\/(?!.*[./]))(?!\/)(\S+)$/.exec(value)?.[1];
    // A JSON key is often kept in base64, to fit on one line.
    const decoded = /^e[wy][\w+/]+=*$/.test(value) ? Buffer.from(value, "base64").toString() : value;
    return [...withCredential(value), ...items, password, ...secretParts(decoded, true)];
  });
}

export function secretsInHeaders(headers: [name: string, value: string][]): (string | undefined)[] {
  return headers.flatMap(([name, value]) => {
    if (PUBLIC_HEADER.test(name)) return [];
    const cookies = /cookie/i.test(name) ? [...value.matchAll(/=([^;]+)/g)].map(([, cookie]) => cookie) : [];
    return [...withCredential(value), ...cookies, ...secretParts(value, true)];
  });
}
