import { unescape as decodePercents } from "node:querystring";
import { looksRandom } from "./key-shapes.ts";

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
/** A field inside a value must end in such a word, since `authSource` and `token_type` are harmless. */
const SECRET_FIELD = new RegExp(`(?:${SECRET_ENDING}|(?:^|_)(?:${SECRET_WORD}|PWD|SIG|SIGNATURE))\\d*$`);

/** A path, or a short word such as a local server's key "ollama", which replies may well use. */
const PLAIN_VALUE = /^(?:[a-z]{1,7}|\/(?:[\w.-]+\/)+[\w-]*\.\w+)$/i;
/** A UUID, or a long word with a run of letters and digits that no model's name has. */
const TOKEN_LIKE = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=.*\d)(?=.*[a-z])(?=.*[a-z\d]{16})[\w+=-]{24,})$/i;
/** How keys start that have no fixed shape. As a variable's whole value, the start is enough. */
const KEY_START = /^(?:sk-|AIza|ya29\.)[\w.-]{16,}$/;
const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|content-type|user-agent)$/i;

/** The name of a field in a query, a connection string, a list of headers or JSON. */
const FIELD = /(?<![\w.*-])([\w.-]+)(["']?)\s*([=:])\s*/g;
const QUOTED = /^(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|\{((?:\}\}|[^}])*)\})/;
const NEXT_FIELD = /\s*[;&,]\s*[\w .-]+[=:]|\s+[\w.-]+\s*=(?![=;,]|$)|;?\s*$|\n/;
/** A URL's user and all up to its last `@`. What starts as a port and a path is no password. */
const LOGIN_IN_URL = /:\/\/([^\s:/?#"]*):(?!\d+[/?,])((?:(?!:\/\/)\S)+)@/g;
/** Go's and Oracle's drivers take a login with no `://` before it. */
const BARE_LOGIN = /(?:^(?!jdbc:)|thin:)([\w.-]+)[:/](?!\/\/)(\S+)@(?=\w+\(|\/\/|[\w.-]+:\d+\b)/g;

type Found = (string | undefined)[];

const inCapitals = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, "_").toUpperCase();

/** Whether a variable or header is named as a secret, in any casing: `MYSQL_PWD`, `OPENAI_KEY2` or `dbPassword`. */
export const isSecretName = (name: string): boolean => SECRET_NAME.test(inCapitals(name));

/** A value given in a workflow is often a secret under a name that does not say so. */
export const isTokenLike = (value: string): boolean => TOKEN_LIKE.test(value);

const isRandom = (word: string): boolean => isTokenLike(word) || looksRandom(word);

/** People paste a password without escaping it, so it may end at any `@`. */
function passwordsIn(text: string): Found {
  return [...text.matchAll(LOGIN_IN_URL), ...text.matchAll(BARE_LOGIN)].flatMap(([, user = "", rest = ""]) =>
    [...`${rest}@`.matchAll(/@/g)].flatMap(({ index }) => {
      const password = decodePercents(rest.slice(0, index));
      // The whole pair is what a Basic header holds.
      return [password, `${decodePercents(user)}:${password}`];
    }),
  );
}

/** The random words of each URL, apart from its host: a token as its user, in its path or in its query. */
function tokensInUrls(text: string): Found {
  return [...text.matchAll(/:\/\/(?:([^\s/:@]*)[^\s/]*@)?[^\s/?#;]*([^\s"';]*)/g)].flatMap(([, user = "", rest = ""]) =>
    (`${user} ${decodePercents(rest)}`.match(/[\w+~-]{16,}/g) ?? []).filter(isRandom),
  );
}

/** A value, and what it holds if it is a header's: a token without its scheme, and a Basic password. */
function withCredential(value: string): string[] {
  const [, scheme = "", credential = ""] = /^(Bearer|Basic|Token|Api-?Key) +(.+)/i.exec(value) ?? [];
  const login = /basic/i.test(scheme) ? Buffer.from(credential, "base64").toString() : "";
  return [value, credential, /:(.+)/.exec(login)?.[1] ?? ""];
}

function secretFieldsIn(text: string, isPrivate: boolean): Found {
  return [...text.matchAll(FIELD)].flatMap(({ 0: head, 1: name = "", 2: quote, 3: sign, index }) => {
    // Prose has colons too, as in a prompt's "Key: be brief".
    if (sign === ":" && !quote && !isPrivate) return [];
    const isInQuery = /[?&]/.test(text.charAt(index - 1));
    const isNamed = SECRET_FIELD.test(inCapitals(name)) || (isInQuery && /(?:key|code)$/i.test(name));
    if (!isNamed && !isPrivate) return [];
    const rest = text.slice(index + head.length);
    const quoted = QUOTED.exec(rest)?.slice(1).join("").replaceAll("}}", "}");
    // The separator is not known, so a bare value may end at the first one, or run on to the next field.
    const values = quoted === undefined ? [rest.split(/[\s;&,"']/, 1), rest.split(NEXT_FIELD, 1)].flat() : [quoted];
    return values
      .flatMap((value) => withCredential(decodePercents(value)))
      .filter((value) => (isNamed ? !PLAIN_VALUE.test(value) : /^[\w+/=-]+$/.test(value) && isRandom(value)));
  });
}

/**
 * The secret parts of any value, whatever its form: passwords before an `@`, tokens in URLs, and fields that are named as
 * secrets. Where the value `isPrivate` as a whole, a field of any name counts if it looks random.
 */
export function secretParts(text = "", isPrivate = false): Found {
  return [...passwordsIn(text), ...tokensInUrls(text), ...secretFieldsIn(text, isPrivate)];
}

export function secretsInEnvironment(env: NodeJS.ProcessEnv): Found {
  return Object.entries(env).flatMap(([name, value = ""]) => {
    const isSecret = KEY_START.test(value) || (isSecretName(name) && !PLAIN_VALUE.test(value));
    if (!isSecret) return secretParts(value, /HEADERS?$/i.test(name));
    // A variable such as API_KEYS holds a list, and each key is used alone.
    const items = /S$/i.test(name) && /^[\w.,-]+$/.test(value) ? value.split(",") : [];
    // A JSON key is often kept in base64, to fit on one line.
    const decoded = /^e[wy][\w+/]+=*$/.test(value) ? Buffer.from(value, "base64").toString() : value;
    return [...withCredential(value), ...items, ...secretParts(decoded, true)];
  });
}

export function secretsInHeaders(headers: [name: string, value: string][]): Found {
  return headers.flatMap(([name, value]) => {
    if (PUBLIC_HEADER.test(name)) return [];
    const cookies = /cookie/i.test(name) ? [...value.matchAll(/=([^;]+)/g)].map(([, cookie]) => cookie) : [];
    return [...withCredential(value), ...cookies, ...secretParts(value, true)];
  });
}
