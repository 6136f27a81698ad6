// The Bayes factor of "it was good, and is now bad" against "it is the same on both sides".

/** How many attempts met the bar, out of how many. */
export interface Passes {
  passed: number;
  of: number;
}

/** A Beta distribution of a case's chance to pass, as if so many passes and failures had been seen. */
type Belief = [passes: number, failures: number];

/** What "good" and "bad" mean: a case that passes about 19 times in 20, and one that passes about once in 13. */
const GOOD: Belief = [20, 1];
const BAD: Belief = [1, 12];

/** Real suites are U-shaped. Most cases nearly always pass, some nearly never do, and the rest could be anywhere. */
const KINDS_OF_CASE: [share: number, belief: Belief][] = [
  [0.6, [60, 1]],
  [0.1, [1, 30]],
  [0.3, [1, 1]],
];

/** The chance of these passes and failures, in one given order. Each attempt's chance is what the attempts before it lead one to expect. */
function likelihood([passes, failures]: Belief, { passed, of }: Passes): number {
  let chance = 1;
  for (let seen = 0; seen < of; seen++) {
    const alike = seen < passed ? passes + seen : failures + seen - passed;
    chance *= alike / (passes + failures + seen);
  }
  return chance;
}

export function brokenFactor(before: Passes, now: Passes): number {
  const both = { passed: before.passed + now.passed, of: before.of + now.of };
  const ifSame = KINDS_OF_CASE.reduce((total, [share, belief]) => total + share * likelihood(belief, both), 0);
  return (likelihood(GOOD, before) * likelihood(BAD, now)) / ifSame;
}
