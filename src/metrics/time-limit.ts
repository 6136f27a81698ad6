// Keeps a user's pattern from hanging the run.
import { createContext, Script } from "node:vm";

const PATTERN_MS = 1000;
/** A small part of what fits in that time. */
const HARMLESS_STEPS = 1e8;

const timed = { script: new Script("work()"), context: undefined as object | undefined };

/** A pattern that backtracks without end can only be stopped from outside. */
export function withinTime<T>(work: () => T): T {
  timed.context ??= createContext({});
  try {
    return timed.script.runInContext(Object.assign(timed.context, { work }), { timeout: PATTERN_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Error(`the pattern took over ${PATTERN_MS / 1000} s on this reply; remove its nested repetition`);
  }
}

/**
 * `withinTime` starts a thread, which costs far more than most matches, so it is left out where a match cannot be slow.
 * Unless a group is repeated, the start of the match and each repetition or back reference can end at any character,
 * and each `?` or `|` can go two ways. Signs that are escaped or in brackets count too, which errs on the safe side.
 */
export function timedMatcher(regex: RegExp): (text: string) => boolean {
  const { source } = regex;
  const count = (signs: RegExp): number => source.match(signs)?.length ?? 0;
  const repeatsGroup = /\)[*+{]/.test(source);
  const stretches = 1 + count(/[*+{]|\\[1-9k]/g);
  const steps = source.length * 2 ** count(/[?|]/g);
  return (text) =>
    !repeatsGroup && steps * (text.length + 1) ** stretches <= HARMLESS_STEPS
      ? regex.test(text)
      : withinTime(() => regex.test(text));
}
