// The one reader of exceptions in users' code, whichever language raised them.
import { isObject } from "../model/content.ts";
import { EXCEPTION_FIELDS, type RawException } from "./protocol.ts";

/** google-auth raises the last two, with no status, when a token service has a passing fault. */
const TRANSIENT_CLASS = /Timeout|Connect(?:ion)?Error|NetworkError|RemoteProtocolError|RefreshError|^TransportError/;
const TRANSIENT_CODE = /^(?:ECONNRE|ETIMEDOUT|EAI_AGAIN|UND_ERR_)/;
/** Python's import names that differ from the package to install. */
const PACKAGES = new Map([
  ["google", "google-genai"],
  ["google.auth", "google-auth"],
  ["google.adk", "google-adk"],
  ["vertexai", "google-cloud-aiplatform"],
  ["dotenv", "python-dotenv"],
  ["yaml", "pyyaml"],
  ["agents", "openai-agents"],
  ["pydantic_ai", "pydantic-ai"],
  ["sklearn", "scikit-learn"],
]);

/** An exception in users' code. Its message has the class, words and place of it, its causes and its members. */
export class UserCodeError extends Error {
  /** The exception and all those inside it, the outermost first. */
  readonly links: RawException[];
  /** The first HTTP status among them. */
  readonly status: number | undefined;
  /** Their HTTP headers, with names in lower case. */
  readonly headers: object;
  /** What a service answered, where an SDK keeps that out of the message. */
  readonly body: string;
  /** A connection error or a timeout. */
  readonly isTransient: boolean;

  /** `installHint` is the command that adds a package to the worker's Python. */
  constructor(raw: RawException, installHint?: string) {
    super(inWords(raw, installAdvice(raw, installHint)));
    this.links = linksOf(raw);
    const valuesAt = (paths: string[]): unknown[] =>
      this.links.flatMap(({ fields }) => paths.map((path) => fields[path]));
    this.status = valuesAt(EXCEPTION_FIELDS.status).find(isFailingStatus);
    const headers = valuesAt(EXCEPTION_FIELDS.headers).filter(isObject).flatMap(Object.entries);
    this.headers = Object.fromEntries(headers.reverse().map(([name, value]) => [name.toLowerCase(), value]));
    this.body = valuesAt(["responseBody"]).join("");
    this.isTransient = this.links.some(
      ({ classes, fields }) =>
        classes.some((name) => TRANSIENT_CLASS.test(name)) || TRANSIENT_CODE.test(String(fields.code)),
    );
  }
}

const isFailingStatus = (value: unknown): value is number => typeof value === "number" && value >= 400 && value < 600;

const linksOf = (raw: RawException): RawException[] => [
  raw,
  ...[raw.cause ?? [], raw.members ?? []].flat().flatMap(linksOf),
];

function inWords(raw: RawException, advice = ""): string {
  const { classes, message, fields, file, line, cause, members } = raw;
  let words = [classes[0], message].filter(Boolean).join(": ");
  if (fields.code && !message.includes(String(fields.code))) words += ` (${fields.code})`;
  if (line) words += file ? ` (${file} line ${line})` : ` (line ${line})`;
  if (members?.length) words += ` [${members.map((member) => inWords(member)).join("; ")}]`;
  return words + advice + (cause ? `\nCaused by: ${inWords(cause)}` : "");
}

function installAdvice({ classes, message, fields }: RawException, installHint: string | undefined): string {
  // Google's packages share a namespace, so one that is absent is a name that cannot be imported from it.
  const [, ofGoogle] = /^cannot import name '(\w+)' from 'google'/.exec(message) ?? [];
  const module = ofGoogle ? `google.${ofGoogle}` : classes.includes("ModuleNotFoundError") && fields.name;
  if (!installHint || typeof module !== "string") return "";
  const [top = ""] = module.split(".");
  const name = PACKAGES.get(module) ?? PACKAGES.get(top) ?? top;
  return `. Install it with \`${installHint} ${name}\`, or set gate.python to an interpreter that has it`;
}
