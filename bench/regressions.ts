// How often a change that breaks a few cases is blocked, and one that breaks none.
import type { Bars } from "../src/model/bars.ts";
import { type Dice, type Random, rates, type Situation } from "./simulation.ts";
import { BROKEN_CHANCE, chancesOf, type Profile, SCORINGS } from "./suites.ts";
import { header, percent, row } from "./timing.ts";

const RUNS = Number(process.env.RUNS ?? 2000);

interface Scene {
  profile?: Profile;
  cases?: number;
  broken?: number;
  /** What is known of the base. `history` has 10 scores a case, and can play the base too. */
  known: "history" | "live" | "history alone" | "one score alone";
  /** The broken cases fail on the base too, though not in its history. */
  hasDrifted?: boolean;
  scoring?: keyof typeof SCORINGS;
  /** Each has chances of its own, and only the first is broken. */
  metrics?: number;
  bars?: Bars;
}

export function situationOf(scene: Scene, random: Random): Situation {
  const { profile = "usual", cases = 40, broken = 0, known, hasDrifted, scoring = "2 or 5", metrics = 1 } = scene;
  const { threshold, dice } = SCORINGS[scoring];
  const chances = Array.from({ length: metrics }, () => chancesOf(profile, cases, random));
  const agentWith = (brokenCases: number): Dice[] =>
    chances[0].map((_, index) => {
      const each = chances.map((own, metric) => dice(metric === 0 && index < brokenCases ? BROKEN_CHANCE : own[index]));
      return (draw) => each.flatMap((one) => one(draw));
    });
  // The mean of a noisy suite is under any bar that its cases are held to, and that of a small one can be.
  const isMeanSafe = profile === "usual" && cases >= 40;
  return {
    change: agentWith(broken),
    bars: { ...(isMeanSafe ? { threshold } : { threshold: threshold * 0.5125 }), ...scene.bars },
    maxBroken: 0,
    hasWitness: known === "live" || hasDrifted,
    history: known === "live" ? undefined : { agent: agentWith(0), scores: known === "one score alone" ? 1 : 10 },
    base: known.endsWith("alone") ? undefined : agentWith(hasDrifted ? broken : 0),
  };
}

interface Target {
  atMost?: number;
  atLeast?: number;
  attempts?: number;
}

function measure(label: string, scene: Scene, { atMost = 1, atLeast = 0, attempts: most }: Target = {}): void {
  const { blocked, attempts } = rates(RUNS, 1, (random) => situationOf(scene, random));
  const isMet = blocked <= atMost + 1e-9 && blocked >= atLeast && attempts <= (most ?? attempts);
  if (!isMet) process.exitCode = 1;
  const wanted = [
    atMost < 1 && `at most ${atMost * 100}%`,
    atLeast > 0 && `at least ${atLeast * 100}%`,
    most && `${most} attempts`,
  ];
  row(
    label,
    scene.broken ?? 0,
    scene.known,
    percent(blocked),
    attempts.toFixed(2),
    `${wanted.filter(Boolean).join(", ")}${isMet ? "" : ": MISSED"}`,
  );
}

header("Suite", "Broken", "Base", "Blocked", "Attempts a case", "Target");
const SUITES: [string, Omit<Scene, "known">][] = [
  ...[10, 40, 200].map((cases): [string, Omit<Scene, "known">] => [`Usual, ${cases}`, { cases }]),
  ["Noisy, 50", { profile: "noisy", cases: 50 }],
];
for (const known of ["history", "live"] as const) {
  const attempts = known === "history" ? [1.2, 1.3] : [1.5, 1.7];
  for (const [label, suite] of SUITES)
    measure(label, { ...suite, known }, suite.profile ? { atMost: 0.05 } : { atMost: 0.02, attempts: attempts[0] });
  measure("Usual, 40", { known, broken: 1 }, { atLeast: 0.9, attempts: attempts[1] });
  for (const [label, suite] of SUITES) measure(label, { ...suite, known, broken: 3 }, { atLeast: 0.99 });
}
measure("Usual, 40; the base fails them too", { known: "history", broken: 3, hasDrifted: true }, { atMost: 0.02 });
measure("Usual, 40; `max_drop: 0.3`", { known: "history", bars: { max_drop: 0.3 } }, { atMost: 0.02, attempts: 1.5 });
for (const broken of [0, 1]) {
  for (const known of ["history alone", "one score alone"] as const) measure("Usual, 40", { known, broken });
  for (const known of ["history", "live"] as const) {
    for (const scoring of ["1 to 5", "continuous"] as const)
      measure(`Usual, 40; ${scoring} scores`, { known, broken, scoring });
    measure("Usual, 40; 4 metrics", { known, broken, metrics: 4 });
  }
}
