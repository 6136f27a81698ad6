// What one side's attempts at a case show by themselves, before any comparison.
import type { Passes } from "./evidence.ts";

/** The share of attempts that must agree for a case to be called good, or bad. */
const NEARLY_ALL = 0.9;
/** A broken case hardly ever passes this often. */
const PASSES_TO_CLEAR = 3;
/** With this many more failures than passes, a case that seldom slips has not merely slipped. */
export const SURE_LEAD = 4;

/** How many more failures there are than passes. */
export const leadOfFailures = ({ passed, of }: Passes): number => of - 2 * passed;

export const isGood = ({ passed, of }: Passes): boolean => of > 0 && passed >= of * NEARLY_ALL;
export const isBad = ({ passed, of }: Passes): boolean => of > 0 && of - passed >= of * NEARLY_ALL;

/** It has failed more than twice as often as it has passed. */
export const isFailing = ({ passed, of }: Passes): boolean => of > 3 * passed;

/** It has passed too often to be failing reliably, so asking again would be a waste. */
export const isCleared = (passes: Passes): boolean =>
  leadOfFailures(passes) < 0 || (passes.passed >= PASSES_TO_CLEAR && !isBad(passes));

/** It has failed at least twice, and in over a quarter of its attempts, so it cannot be said to work. */
export const hasSlippedTooOften = ({ passed, of }: Passes): boolean => of - passed >= 2 && passed < of * 0.75;
