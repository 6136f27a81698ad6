import type { StubbedCall } from "./calls.ts";
import type { Usage } from "./usage.ts";

export const CULPRITS = ["agent", "judge", "metric", "gate"] as const;
export type Culprit = (typeof CULPRITS)[number];

/**
 * Every kind of failure, and what follows from it.
 * - `endsRun`: no later call could succeed.
 * - `isCircumstance`: it says nothing about the agent or the metric, so a resumed run tries again.
 */
const KINDS = {
  /** The target is there, but has no room now. */
  overload: { endsRun: false, isCircumstance: true },
  /** A passing fault on the way, such as a refused connection or a bad gateway. */
  unreachable: { endsRun: false, isCircumstance: true },
  timeout: { endsRun: false, isCircumstance: false },
  /** It threw, answered with an error, or dropped the connection. */
  crash: { endsRun: false, isCircumstance: false },
  /** It answered, but not with anything that can be used. */
  "bad-answer": { endsRun: false, isCircumstance: false },
  /** A daily or zero quota, which waiting does not fix. */
  quota: { endsRun: true, isCircumstance: true },
  credentials: { endsRun: true, isCircumstance: true },
  /** Credentials are absent, as they are in a fork's pull request. */
  "no-credentials": { endsRun: true, isCircumstance: true },
  /** The run has only recordings to go by, and this work differs from them. */
  "needs-model": { endsRun: false, isCircumstance: true },
  /** It could not be started, has died, is not what the config names, or lets no call through. */
  down: { endsRun: true, isCircumstance: true },
  /** The run ended before this work did. */
  stopped: { endsRun: true, isCircumstance: true },
  /** From a stored file that does not say. */
  unknown: { endsRun: false, isCircumstance: false },
} as const;

export type FailureKind = keyof typeof KINDS;

/** Who failed and how. The adapter that saw it sets the kind; the message is only for people. */
export interface Failure {
  who: Culprit;
  kind: FailureKind;
  message: string;
  /** When a process dies, all its cases fail, but that counts as one crash. This is set on all of them but the first. */
  isEcho?: boolean;
  /** The agent passed it on from its model's service. */
  isOfModel?: boolean;
  /** How long the target asked us to wait. */
  retryAfterMs?: number;
  /** Set for a rate limit. The name is that of a quota by the minute, and tells who shares it. */
  quota?: { name?: string; callsAMinute?: number };
  /** The quota that refused the call is a free tier's, so calls are scarce. */
  isFreeTier?: boolean;
}

export const isFailureKind = (name: unknown): name is FailureKind => Object.hasOwn(KINDS, String(name));
export const endsRun = (failure: Failure): boolean => KINDS[failure.kind].endsRun;
export const isCircumstance = (failure: Failure): boolean => KINDS[failure.kind].isCircumstance;

export const NOT_REACHED: Failure = {
  who: "gate",
  kind: "stopped",
  message: "not evaluated, because the run was stopped",
};

/** Carries a failure up from the adapter that saw it. */
export class FailureError extends Error {
  readonly failure: Failure;
  /** What the call had spent before it failed, where that is known. */
  usage?: Usage;
  /** The same for the calls that stubs had answered or refused. */
  stubbedCalls?: StubbedCall[];

  constructor(who: Culprit, kind: FailureKind, message: string, retryAfterMs?: number) {
    super(message);
    this.failure = { who, kind, message, retryAfterMs };
  }
}

export const needsModel = (): FailureError =>
  new FailureError("gate", "needs-model", "it needs a call to the model that main did not make, and there is no key");

/** The kind of failure that was thrown, if it is one. */
export const kindOf = (thrown: unknown): FailureKind | undefined =>
  thrown instanceof FailureError ? thrown.failure.kind : undefined;

/** Whether what was thrown ends the run. */
export const isFatal = (thrown: unknown): boolean => thrown instanceof FailureError && endsRun(thrown.failure);

export function messageOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return String(thrown);
  return thrown.message || (thrown as NodeJS.ErrnoException).code || thrown.name;
}

/** The code that reads an answer throws plain errors, so one with no kind means that the answer could not be used. */
export const failureOf = (thrown: unknown, who: Culprit): Failure =>
  thrown instanceof FailureError ? thrown.failure : { who, kind: "bad-answer", message: messageOf(thrown) };
