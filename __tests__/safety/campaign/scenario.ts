import { createHash } from "node:crypto";
import { PYTHON_FAULTS, REPLIES, SERVICE_FAULTS } from "./faults.ts";

/** Strikes the calls numbered `from` up to `until`, counted for one case or one service. */
export interface Fault {
  kind: string;
  from: number;
  until: number;
  /** Whether it may cost a case its score. */
  isHarsh?: boolean;
}

export type Scenario = ReturnType<typeof drawScenario>;

// CAMPAIGN_RUNS=1000 is the whole campaign, and `-t "seed 417$"` repeats one of its runs.
export const SEEDS = Array.from({ length: Number(process.env.CAMPAIGN_RUNS ?? 20) }, (_, index) => index + 1);

export const ALWAYS = 1e9;

export const strikes = (fault: Fault | undefined, call: number): string | undefined =>
  fault && call >= fault.from && call < fault.until ? fault.kind : undefined;

export function diceFor(seed: number | string) {
  let draws = 0;
  const random = () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const chance = (share: number) => random() < share;
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];
  return { chance, pick };
}

/** All that is random about one run. A case has true scores, which only a fault can keep from the gate. */
export function drawScenario(seed: number) {
  const { chance, pick } = diceFor(seed);
  const agent = pick(["adk", "http"] as const);
  const trials = pick([1, 1, 2]);
  const isHarsh = chance(0.65);
  const fault = ({ passing, harsh }: Record<string, object>): Fault | undefined => {
    const names = (kinds: object): string[] => (Array.isArray(kinds) ? kinds : Object.keys(kinds));
    const from = pick([0, trials - 1]);
    if (isHarsh && chance(0.12)) {
      const kind = pick([...names(harsh), ...names(passing)]);
      return { kind, from, until: names(harsh).includes(kind) ? pick([from + 1, ALWAYS]) : ALWAYS, isHarsh };
    }
    return chance(0.12) ? { kind: pick(names(passing)), from, until: from + 1 } : undefined;
  };
  const serviceFault = (): Fault | undefined => {
    const from = pick([0, 0, 1, 2]);
    return chance(0.3) ? { kind: pick(Object.keys(SERVICE_FAULTS)), from, until: pick([from + 1, ALWAYS]) } : undefined;
  };
  const score = () => pick([1, 3, 4, 5, 5, 5, 5]);
  const cases = Array.from({ length: pick([1, 3, 4, 6]) }, () => ({
    scores: { response_quality: score(), python: score() },
    faults: { agent: fault(REPLIES[agent]), judge: fault(REPLIES.judge), python: fault(PYTHON_FAULTS) },
  }));
  return {
    agent,
    trials,
    cases,
    bar: pick([3.5, 4]),
    concurrency: pick(["", "", "1", "2"]),
    event: pick(["pull_request", "pull_request", "push"]),
    /** The request at which a server dies. */
    dies: isHarsh && chance(0.25) ? { who: pick(["agent", "agent", "judge"]), at: pick([0, 1, 2, 4]) } : undefined,
    github: serviceFault(),
    cache: serviceFault(),
    hasCorruptCache: chance(0.15),
  };
}
