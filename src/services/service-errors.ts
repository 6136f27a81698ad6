// What the model services and their SDKs say when a call fails, and which kind of failure that is.

import { isObject } from "../model/content.ts";
import { type Culprit, type Failure, FailureError, type FailureKind } from "../model/failure.ts";
import { toJson } from "../model/json.ts";
import { oneLine } from "../model/text.ts";
import type { UserCodeError } from "../workers/exceptions.ts";

/** A longer wait than this means a spent quota, not a busy server. */
const LONGEST_WAIT_MS = 10 * 60_000;

// These read the body of a failure whose status is known. It reaches us as JSON, as a Python repr or as its message alone.
const HOPELESS_QUOTA = /(?<=quota_?[iI]d\W{1,8})[\w-]{0,80}PerDay[\w-]{0,80}|\blimit: 0\b(?!\.\d)|quotaValue\W{1,6}0\b/;
const UNPAID =
  /insufficient_quota|credit_balance_exhausted|\w{0,40}spend_limit_(?:exceeded|reached)|monthly spending cap|prepayment credits are depleted|credit balance is too low|reached your specified (?:\w+ )?API usage limits/;
/** A quota and what one request asked of it, in OpenAI's words. */
const REQUESTED = /\bLimit ([1-9]\d*), (?:Used \d+, )?Requested (\d+)/;
/** Google's `RetryInfo` has seconds, and prose has such times as 14h40m7.3s. */
const RETRY_DELAY = /(?:retry_?Delay\W{1,8}|(?:retry|try again) in )((?:[\d.]+(?:ms|h|m|s))+)(?![a-z])/gi;
const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** One of Google's quota violations, from its id to its value. Between them stand its model and location. */
const CALLS_A_MINUTE =
  /quota_?[iI]d\W{1,8}(\w{0,40}RequestsPerMinute[\w-]{0,80})((?:(?!quota_?[iI]d).){0,400}?)quota_?[vV]alue\W{1,8}(\d+)/s;
/** OpenAI's words, and those of the services that follow it. */
const RPM_IN_PROSE = /Rate limit reached for (?:model )?\W?([\w./-]+).{0,200}?\(RPM\): Limit (\d+)/;
/** OpenRouter answers a prompt that its moderation flags with a 403. */
const FLAGGED_INPUT = /flagged_input|was flagged/;
const FREE_TIER = /FreeTier|free_tier/;
/** Google answers a bad key with a 400. */
const BAD_KEY = /API_KEY_INVALID|API key (?:not valid|expired)/;

/** Google's words for a status, and the exception classes that stand for one. */
const STATUS_BY_NAME = new Map([
  ["INVALID_ARGUMENT", 400],
  ["FAILED_PRECONDITION", 400],
  ["AuthenticationError", 401],
  ["UNAUTHENTICATED", 401],
  ["PERMISSION_DENIED", 403],
  ["CANCELLED", 499],
  ["INTERNAL", 500],
  ["DEADLINE_EXCEEDED", 504],
  ...["RESOURCE_EXHAUSTED", "ResourceExhausted", "_ResourceExhaustedError", "RateLimitError"].map(
    (name) => [name, 429] as const,
  ),
  ...["UNAVAILABLE", "ServiceUnavailable", "ServiceUnavailableError", "OverloadedError"].map(
    (name) => [name, 503] as const,
  ),
]);
/** The classes of model SDKs whose message starts with the status. */
const SDK_CLASS = /^(?:(?:Client|Server|API|Api|APIStatus|InternalServer)(?:Error|Exception)|ModelHTTPError)$/;
/** How genai, OpenAI's and Anthropic's SDKs and Pydantic AI start such a message. */
const LEADING_STATUS =
  /^(?:([45]\d\d) (?:[A-Z_]+\.|RESOURCE_EXHAUSTED|UNAVAILABLE)|(?:Error code|status_code): ([45]\d\d)\b)/;
/** Go has no classes, and each caller puts its own words before those of genai. */
const GO_STATUS = /(?:^|: )Error ([45]\d\d), Message: .{0,4000}, Status: [A-Z_]+\b/s;
/** The model SDKs have no status or class of their own for absent credentials, only these sentences. */
const NO_CREDENTIALS =
  /^(?:Missing key inputs argument!|No API key was provided\.|API key must be provided via constructor|Could not load the default credentials\.|Missing credentials\. |The api_key client option must be set|Set the `\w+_API_KEY` environment variable|\w+ API key is missing\. |Could not find API key process\.env\.)/;

/** What an adapter knows of a failed call. Only `status` and `lacksCredentials` decide its kind, never words in `text`. */
export interface Refusal {
  /** Who failed, as the subject of a sentence. */
  source: string;
  /** The body or message, whole. */
  text: string;
  status?: number;
  lacksCredentials?: boolean;
  retryAfter?: string | null;
  /** The agent only passes on what its model answered. */
  isPassedOn?: boolean;
}

type Signs = Pick<Refusal, "status" | "lacksCredentials">;

const asStatus = (code: unknown): number | undefined =>
  Number(code) >= 400 && Number(code) < 600 ? Number(code) : STATUS_BY_NAME.get(String(code));

/**
 * A status counts only where an SDK puts it, so a crash that merely quotes one stays a crash. With `anyClass`, an SDK's
 * message counts even when it was raised again as another class.
 */
function signsInException(className: string, message: string, anyClass = false): Signs {
  if (className === "DefaultCredentialsError" || NO_CREDENTIALS.test(message)) return { lacksCredentials: true };
  const isFromSdk = anyClass || !className || SDK_CLASS.test(className);
  const leading = isFromSdk ? LEADING_STATUS.exec(message) : undefined;
  const fromGo = /Error$|Exception$/.test(className) ? undefined : GO_STATUS.exec(message);
  return { status: STATUS_BY_NAME.get(className) ?? asStatus(leading?.[1] ?? leading?.[2] ?? fromGo?.[1]) };
}

/** Reads an exception that was written out as `Class: message`. */
function signsInText(text: string, anyClass = false): Signs {
  const [, className = "", message = ""] = /^(?:(?:[\w$]+\.)*(\w+): )?\s*(.*)/s.exec(text) ?? [];
  return signsInException(className, message, anyClass);
}

/** Reads an error that an agent passes on in a reply: its code, a service's error object, or an exception as text. */
export function signsInReport(detail: unknown, code?: unknown): Signs {
  const status = asStatus(code);
  if (status) return { status };
  // Where ADK has no status for an exception, the code is its class.
  if (typeof detail === "string") return signsInText(code ? `${code}: ${detail}` : detail);
  if (!isObject(detail)) return {};
  const own = asStatus(detail.code) ?? asStatus(detail.status);
  return own ? { status: own } : signsInReport(detail.error ?? detail.detail ?? detail.message);
}

function delayMs({ text, retryAfter }: Refusal): number | undefined {
  const inMs = (time: string): number =>
    [...time.matchAll(/([\d.]+)(ms|h|m|s)/g)].reduce(
      (ms, [, amount, unit = ""]) => ms + Number(amount) * (UNIT_MS[unit] ?? 0),
      0,
    );
  const delays = [...text.matchAll(RETRY_DELAY)].slice(0, 10).map(([, time = ""]) => inMs(time));
  // The header holds seconds, or a date.
  if (retryAfter) delays.push(Number.isNaN(+retryAfter) ? Date.parse(retryAfter) - Date.now() : +retryAfter * 1000);
  const known = delays.filter(Number.isFinite);
  return known.length > 0 ? Math.max(0, ...known) : undefined;
}

/** In the form of `Retry-After`. OpenAI and Azure also send a finer header of their own. */
export function retryAfterIn(headers: object): string | undefined {
  const { "retry-after-ms": ms, "retry-after": seconds } = headers as Record<string, string | undefined>;
  return Number(ms) >= 0 ? String(Number(ms) / 1000) : seconds;
}

/** A 429 is about some quota, which it may name. */
function quotaIn(text: string): Failure["quota"] {
  const [, id, between = "", value] = CALLS_A_MINUTE.exec(text) ?? [];
  if (id) return { name: `${id} ${/\bmodel\W{1,8}([\w.-]+)/.exec(between)?.[1] ?? ""}`, callsAMinute: Number(value) };
  const [, model, limit] = RPM_IN_PROSE.exec(text) ?? [];
  return model && Number(limit) > 0 ? { name: `RPM ${model}`, callsAMinute: Number(limit) } : {};
}

export function describeRefusal({ source, text, status }: Refusal): string {
  const detail = oneLine(text, 600);
  return status ? `${source} answered HTTP ${status}${detail && `: ${detail}`}` : `${source}: ${detail}`;
}

/** `message` is what to say of it, apart from any advice. */
export function classify(who: Culprit, refusal: Refusal, message = describeRefusal(refusal)): FailureError {
  const { text, status = 0, lacksCredentials, isPassedOn } = refusal;
  const failure = (kind: FailureKind, advice = ""): FailureError => new FailureError(who, kind, advice + message);
  if (lacksCredentials) return failure("no-credentials", "No credentials were found. ");
  if (status === 400 && BAD_KEY.test(text)) return failure("credentials", "The API key or credentials are not valid. ");
  const unpaid = status === 402 ? "HTTP 402" : [400, 403, 429].includes(status) && UNPAID.exec(text)?.[0];
  if (unpaid) return failure("quota", `The quota is spent (${unpaid}); check the account's billing. `);
  if (status === 400 && (who !== "agent" || isPassedOn) && text.includes("FAILED_PRECONDITION"))
    return failure("down", "The service does not serve this account or region. ");
  if (status === 403 && FLAGGED_INPUT.test(text)) return failure("bad-answer");
  if (status === 401 || status === 403) return failure("credentials", "Access was refused; check the credentials. ");
  const [, limit, requested] = (status === 429 && REQUESTED.exec(text)) || [];
  if (Number(requested) > Number(limit))
    return failure("bad-answer", "The request is larger than the whole quota, so waiting cannot help. ");
  if ([429, 503, 529].includes(status)) {
    const delay = delayMs(refusal);
    const longWait = delay !== undefined && delay > LONGEST_WAIT_MS && `retry after ${Math.round(delay / 1000)} s`;
    const spent = HOPELESS_QUOTA.exec(text)?.[0] ?? longWait;
    if (spent) return failure("quota", `The quota is spent (${spent}); raise it or use another model. `);
    const overload = new FailureError(who, "overload", message, delay);
    if (status === 429) overload.failure.quota = quotaIn(text);
    if (FREE_TIER.test(text)) overload.failure.isFreeTier = true;
    return overload;
  }
  // A model's 500 soon passes, where an agent's is a crash.
  const isPassing = [408, 499, 502, 504].includes(status) || (status === 500 && who !== "agent");
  if (isPassing) return failure("unreachable");
  // An unknown model fails every call alike. Anyone else's 404 need not be about a model.
  return status === 404 && who === "judge"
    ? failure("down", "Check the model's name and endpoint. ")
    : failure("crash");
}

/** A failure that the agent reports inside a successful reply. */
export function reportedFailure(detail: unknown, code?: unknown): FailureError {
  const text = typeof detail === "string" ? detail : (toJson(detail) ?? "unknown error");
  const signs = signsInReport(detail, code);
  const ofModel = { ...signs, source: "the agent's model", text, isPassedOn: true };
  // ADK gives this code for its model's 500 alone. An error object with a 500 in it may be the agent's own.
  if (code === "INTERNAL") {
    const failed = new FailureError("agent", "unreachable", describeRefusal(ofModel));
    failed.failure.isOfModel = true;
    return failed;
  }
  if (signs.status) return classify("agent", ofModel);
  return classify("agent", {
    ...signs,
    source: "the agent reported an error",
    text: code ? `${text} (${code})` : text,
  });
}

/** The failure that an exception of users' code is. Its attributes come first, and then its classes and messages. */
export function thrownFailure(who: "agent" | "metric", error: UserCodeError, source: string): FailureError {
  // A metric often catches its model's error, and raises one of its own with the same words.
  const isMetric = who === "metric";
  const signs = error.links.map(({ classes: [name], message }) =>
    name ? signsInException(name, message.trimStart(), isMetric) : signsInText(message, isMetric),
  );
  const status = error.status ?? signs.find((link) => link.status)?.status;
  const lacksCredentials = signs.some((link) => link.lacksCredentials);
  const message = `${source}${status && !isMetric ? ` answered HTTP ${status}` : ""}: ${error.message}`;
  const text = `${error.message}\n${error.body}`;
  const failed = classify(
    who,
    { source, text, status, lacksCredentials, retryAfter: retryAfterIn(error.headers) },
    message,
  );
  const isPassing = isMetric && error.isTransient && failed.failure.kind === "crash";
  return isPassing ? new FailureError(who, "unreachable", message) : failed;
}
