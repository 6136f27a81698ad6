import { FatalError, MissingCredentialsError, OverloadError, TransientError } from "./errors.ts";

/** A longer wait than this means a spent quota, not a busy server. */
const LONGEST_WAIT_MS = 10 * 60_000;

// Errors reach us as JSON, as Python reprs and as prose inside ADK events, so these read text of any form.
const OVERLOAD_TEXT =
  /RESOURCE_EXHAUSTED|(?:^|\(|[sS]tatus(?:Code)?\W{1,5})UNAVAILABLE\b|\b503 UNAVAILABLE|RateLimitError|Too Many Requests|Service Unavailable|model is overloaded|(?:^|Error\W{1,3}|(?:code|status|HTTP)\W{1,5})(?:429|503)\b/;
const HOPELESS_QUOTA =
  /(?<=quota_?[iI]d\W{1,8})[\w-]{0,80}PerDay[\w-]{0,80}|\blimit: 0\b(?!\.\d)|quotaValue\W{1,6}0\b|insufficient_quota/;
const BAD_KEY = /API_KEY_INVALID|API key (?:not valid|expired)|invalid_api_key|invalid_grant/;
const NO_CREDENTIALS =
  /Missing key inputs|No API key was provided|API key must be provided|DefaultCredentialsError|Could not load the default credentials/;
const RETRY_DELAY = /retry_?Delay\W{1,8}([\d.]+)s|retry in ([\d.]+)s/i;

export interface Failure {
  /** Who failed, as the subject of a sentence. */
  source: string;
  /** The body or message, whole. */
  text: string;
  status?: number;
  retryAfter?: string | null;
}

function delayMs({ text, retryAfter }: Failure): number | undefined {
  const stated = RETRY_DELAY.exec(text);
  const delays = [Number(stated?.[1] ?? stated?.[2]) * 1000];
  if (retryAfter) delays.push(Number.isNaN(+retryAfter) ? Date.parse(retryAfter) - Date.now() : +retryAfter * 1000);
  const known = delays.filter(Number.isFinite);
  return known.length > 0 ? Math.max(0, ...known) : undefined;
}

function describe({ source, text, status }: Failure): string {
  const detail = (text.length > 600 ? `${text.slice(0, 600)}…` : text).trim().replace(/\s+/g, " ");
  return status ? `${source} answered HTTP ${status}${detail && `: ${detail}`}` : `${source}: ${detail}`;
}

/** Overload is retried, a spent quota or a bad key stops the run, and anything else is this call's error. */
export function classify(failure: Failure): Error {
  const { text, status } = failure;
  const message = describe(failure);
  if (NO_CREDENTIALS.test(text)) return new MissingCredentialsError(`No credentials were found. ${message}`);
  if (BAD_KEY.test(text)) return new FatalError(`The API key or credentials are not valid. ${message}`);
  if (status === 401 || status === 403) return new FatalError(`Access was refused; check the credentials. ${message}`);
  if (status === 429 || status === 503 || status === 529 || OVERLOAD_TEXT.test(text)) {
    const delay = delayMs(failure);
    const tooLong = delay !== undefined && delay > LONGEST_WAIT_MS && `retry after ${Math.round(delay / 1000)} s`;
    const quota = HOPELESS_QUOTA.exec(text)?.[0] ?? tooLong;
    if (!quota) return new OverloadError(message, delay);
    return new FatalError(`The quota is spent (${quota}); raise it or use another model. ${message}`);
  }
  if (status === 408 || status === 502 || status === 504) return new TransientError(message);
  return new Error(message);
}

/** A model's 500 passes, where an agent's is a crash; and an unknown model fails every call alike. */
export function classifyModelFailure(failure: Failure): Error {
  if (failure.status === 404) return new FatalError(`Check the model's name and endpoint. ${describe(failure)}`);
  const error = classify(failure);
  return failure.status === 500 && error.constructor === Error ? new TransientError(error.message) : error;
}
