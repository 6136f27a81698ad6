// How often changes like those of real agents are blocked, under `max_broken: 0` and `max_drop: 0`.
import { readFileSync } from "node:fs";
import { oneAtRandom } from "../src/audit/random.ts";
import { type Random, rates, type Situation } from "./simulation.ts";
import { BROKEN_CHANCE, chancesOf, coin } from "./suites.ts";
import { header, percent, row } from "./timing.ts";

const RUNS = Number(process.env.RUNS ?? 2000);
/** Scores are 2 or 5. This tells them apart, and no suite's mean is under it, so that only the two bars can block. */
const THRESHOLD = 2.05;

/** Each case's chance to pass: in the history, on the base today, and on the change. */
interface Chances {
  history?: number[];
  base: number[];
  change: number[];
}

const FITTED: Record<string, Chances[]> = JSON.parse(
  readFileSync(new URL("./data/agent-changes.json", import.meta.url), "utf8"),
);

/** A suite of another size is drawn from the cases of one that was fitted. */
const fitted =
  (kind: string) =>
  (random: Random, size?: number): Chances => {
    const { base, change } = oneAtRandom(FITTED[kind], random);
    const picks = size ? Array.from({ length: size }, () => Math.floor(random() * base.length)) : [...base.keys()];
    return { base: picks.map((at) => base[at] / 1000), change: picks.map((at) => change[at] / 1000) };
  };

const dice =
  (edit: (chance: number, index: number) => number, hasDrifted = false) =>
  (random: Random, size = 40): Chances => {
    const history = chancesOf("usual", size, random);
    return { history, base: hasDrifted ? history.map(edit) : history, change: history.map(edit) };
  };

const breaking = (count: number) => (chance: number, index: number) => (index < count ? BROKEN_CHANCE : chance);
const fallingEvenly = (chance: number): number => (chance === 0.99 ? 0.87 : chance);

interface Row {
  label: string;
  chances(random: Random, size?: number): Chances;
  /** In place of the two bars. */
  situation?: Partial<Situation>;
  atMost?: number;
  atLeast?: number;
  attempts?: number;
  better?: number;
}

const SLIPPING = (_: Random, size = 50): Chances => ({ base: Array(size).fill(0.97), change: Array(size).fill(0.97) });
const WITNESSED = { situation: { hasWitness: true }, atMost: 0.02 };

const ROWS: Row[] = [
  { label: "Unchanged", chances: fitted("unchanged"), atMost: 0.015, attempts: 1.6 },
  {
    label: "Unchanged, `max_broken` alone",
    chances: fitted("unchanged"),
    situation: { bars: { threshold: THRESHOLD } },
    atMost: 0.007,
    attempts: 1.25,
  },
  { label: "5 points worse", chances: fitted("5 worse"), atLeast: 0.8 },
  { label: "10 points worse", chances: fitted("10 worse"), atLeast: 0.96, attempts: 3.5 },
  { label: "A tool removed", chances: fitted("a tool removed"), atLeast: 0.7 },
  { label: "10 points better", chances: fitted("10 better"), atMost: 0.16, better: 0.7 },
  { label: "Dice: 1 case broken", chances: dice(breaking(1)), atLeast: 0.94 },
  { label: "Dice: every steady case from 0.99 to 0.87", chances: dice(fallingEvenly), atLeast: 0.85 },
  { label: "Dice: 3 cases drift, with a witness", chances: dice(breaking(3), true), ...WITNESSED },
  { label: "Dice: every steady case drifts to 0.87, with a witness", chances: dice(fallingEvenly, true), ...WITNESSED },
  {
    label: "Assertions that slip 3% of the time, unchanged",
    chances: SLIPPING,
    situation: { bars: { min_case: 5 }, forgivesSlips: true },
    atMost: 0.02,
    attempts: 1.3,
  },
];

function measure({ chances, situation }: Row, scores: number, size?: number, runs = RUNS) {
  return rates(runs, 1, (random) => {
    const { base, change, history = base } = chances(random, size);
    const agent = (all: number[]) => all.map((chance) => coin(chance));
    return {
      change: agent(change),
      base: agent(base),
      history: scores > 0 ? { agent: agent(history), scores } : undefined,
      // With no history there is no witness, so a team sets `trust_base`.
      hasWitness: scores === 0,
      bars: { threshold: THRESHOLD, max_drop: 0 },
      maxBroken: 0,
      ...situation,
    };
  });
}

const chosen = ROWS.filter(({ label }) => new RegExp(process.env.ROWS ?? "").test(label));

header("Suites, with 10 scores of history", "Blocked", "Attempts a case", "Called better", "Called worse", "Target");
for (const one of chosen) {
  const { atMost = 1, atLeast = 0, attempts: most = Number.POSITIVE_INFINITY, better: least = 0 } = one;
  const { blocked, attempts, better, worse } = measure(one, 10);
  const isMet = blocked <= atMost + 1e-9 && blocked >= atLeast && attempts <= most && better >= least;
  if (!isMet) process.exitCode = 1;
  row(one.label, percent(blocked), attempts.toFixed(2), percent(better), percent(worse), isMet ? "met" : "MISSED");
}

if (!process.env.ROWS) {
  header("Blocked, at so many attempts a case", "3 scores of history", "No history", "20 cases", "200 cases");
  for (const one of chosen) {
    const cells = [measure(one, 3), measure(one, 0), measure(one, 10, 20), measure(one, 10, 200, RUNS / 4)];
    row(one.label, ...cells.map(({ blocked, attempts }) => `${percent(blocked)} at ${attempts.toFixed(2)}`));
  }
}
