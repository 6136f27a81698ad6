// The steps around the play of an attempt. Whatever prepares an attempt's world, or watches it, is one of these.

import { randomUUID } from "node:crypto";
import type { Seed } from "../agents/agent.ts";
import type { Play, Slot } from "../model/attempt.ts";
import { acceptanceName, type Case, varsOf } from "../model/case.ts";
import { failureOf } from "../model/failure.ts";
import type { Tape, TapeOptions } from "../tap/tape.ts";

/** An attempt while it lasts. Its transcript is filled in as it goes, so after a failure it has the turns so far. */
export interface LiveAttempt extends Play {
  /** A step may fill in its placeholders. */
  testCase: Case;
  /** What the agent's session will start with, which includes the attempt's identity. Earlier steps may add to it. */
  readonly seed: Seed;
  readonly startedAt: number;
  /** What the tap is to do with its model calls, and what it has seen of them. */
  taping?: TapingOptions;
  tape?: Tape;
}

export interface TapingOptions
  extends Pick<TapeOptions, "recording" | "isKeyless" | "keeps" | "keepsMixed" | "isFinal"> {
  /** Its recording is worth a wait for another attempt that opens with the same words. */
  mustKeep?: boolean;
}

export const seedOf = ({ history, startState, fields, userId }: Case): Omit<Seed, "attempt"> => ({
  state: startState ?? {},
  history: history.flatMap(({ author, content }) => (content ? [{ author, content }] : [])),
  vars: varsOf(fields),
  ...(userId && { userId }),
});

export function newAttempt(testCase: Case, { side, trial }: Slot, earlierTries: number): LiveAttempt {
  const attempt = { id: randomUUID(), case: acceptanceName(testCase), side, trial, try: earlierTries };
  return {
    testCase,
    startedAt: Date.now(),
    seed: { attempt, ...seedOf(testCase) },
    transcript: { turns: [], date: new Date().toISOString().slice(0, 10) },
  };
}

export interface LifeCycle {
  /** Runs before the side's first attempt, and again if its agent has to be restarted. */
  beforeSide?(): Promise<void>;
  beforeAttempt?(attempt: LiveAttempt): Promise<void>;
  /**
   * Always runs and is awaited once `beforeAttempt` has been called, also after a crash, a timeout or an interrupt. The
   * run's signal may be aborted by then, so a step that could hang needs a deadline of its own.
   */
  afterAttempt?(attempt: LiveAttempt): Promise<void>;
}

/**
 * Runs the steps in order, then `play`, then the steps in reverse. It notes the first error on the attempt, for the steps
 * that are still to run, and throws it, since later ones tend to follow from it. But a hook's failure is never hidden
 * behind one of the agent's, which might be retried.
 */
export async function runAttempt(
  attempt: LiveAttempt,
  steps: readonly LifeCycle[],
  play: () => Promise<void>,
): Promise<void> {
  const errors: unknown[] = [];
  const note = (error: unknown): void => {
    errors.push(error);
    attempt.failure ??= failureOf(error, "agent");
  };
  const begun: LifeCycle[] = [];
  try {
    for (const step of steps) {
      begun.unshift(step);
      await step.beforeAttempt?.(attempt);
    }
    await play();
  } catch (error) {
    note(error);
  }
  for (const step of begun) await step.afterAttempt?.(attempt).catch(note);
  if (errors.length > 0) throw errors.find((error) => failureOf(error, "agent").who === "gate") ?? errors[0];
}
