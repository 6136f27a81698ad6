/** The target is there but has no room. Everyone slows down, and the call is tried again. */
export class OverloadError extends Error {
  readonly retryAfterMs: number | undefined;

  constructor(message: string, retryAfterMs?: number) {
    super(message);
    this.retryAfterMs = retryAfterMs;
  }
}

/** A passing fault, such as a refused connection. The call is tried again a few times. */
export class TransientError extends Error {}

export class TimeoutError extends Error {}

/** No further call to the target can succeed, so the run stops. */
export class FatalError extends Error {}

/** Credentials are absent, as they are in a fork's pull request. Wrong ones are a plain `FatalError`. */
export class MissingCredentialsError extends FatalError {}

export function messageOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return String(thrown);
  return thrown.message || (thrown as NodeJS.ErrnoException).code || thrown.name;
}
