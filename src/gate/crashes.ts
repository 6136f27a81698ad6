// Whether the agent crashes too often, apart from the crashes that our own load causes.
import type { Crashes, LoadLevel } from "../model/tally.ts";
import { binomialTail, sum } from "./statistics.ts";

export const DEFAULT_MAX_ERROR_RATE = 0.05;
/** A share of crashes is clearly above the limit when an agent right at the limit would show it less often than this. */
const CLEARLY = 0.1;
/** A shard looks into less, since all the shards together may be clearly above the limit. */
const WORTH_A_LOOK_IN_A_SHARD = 0.5;
/** If load is the cause, a calm agent is taken to crash at this share of the limit. */
const CALM_SHARE_OF_LIMIT = 0.2;
/** The likelihood ratios at which Wald's sequential test stops. */
const ODDS = { forLoad: 50, forAgent: 200 };
/** A calm load is this many times lower than that of a typical crash. */
const CALM_DIVISOR = 16;
const MOST_CALM_ATTEMPTS = 100;

export interface CrashCheck {
  crashes: number;
  attempts: number;
  /** `open` means too many crashes, of which it is not known yet whose they are. */
  status: "within" | "load" | "too-many" | "open";
  /** The calls at once that count as calm, and how the attempts made so calmly went. */
  calm: LoadLevel;
}

const totalOf = (levels: LoadLevel[], load: number): LoadLevel => ({
  load,
  attempts: sum(levels.map(({ attempts }) => attempts)),
  crashes: sum(levels.map(({ crashes }) => crashes)),
});

/** The load of the crash that three quarters of them are under. Those of later, calm attempts hardly move it. */
function typicalLoad(levels: LoadLevel[], crashes: number): number {
  let seen = 0;
  return (
    levels.find((level) => {
      seen += level.crashes;
      return seen >= crashes * 0.75;
    })?.load ?? 1
  );
}

/**
 * Goes through the attempts from the lowest load up, and weighs "they seldom crash" against "they crash as often as all
 * do". `isShard` asks for a decision at a lower share of crashes.
 */
export function checkCrashes({ max_error_rate: limit, by_load }: Crashes, isShard = false): CrashCheck {
  const levels = by_load.toSorted((a, b) => a.load - b.load);
  const { attempts, crashes } = totalOf(levels, 0);
  const calmLoad = Math.max(1, Math.floor(typicalLoad(levels, crashes) / CALM_DIVISOR));
  const upTo = (load: number): LoadLevel =>
    totalOf(
      levels.filter((level) => level.load <= load),
      load,
    );
  const calm = upTo(calmLoad);
  const verdict = (status: CrashCheck["status"]): CrashCheck => ({ crashes, attempts, status, calm });
  const isAbove = (level: Omit<LoadLevel, "load">, chance: number): boolean =>
    level.crashes > level.attempts * limit &&
    (limit === 0 || binomialTail(level.crashes, level.attempts, limit) < chance);
  if (!isAbove({ attempts, crashes }, isShard ? WORTH_A_LOOK_IN_A_SHARD : CLEARLY)) return verdict("within");

  const [rate, calmRate] = [crashes / (attempts + 1), limit * CALM_SHARE_OF_LIMIT];
  const oddsForLoad = (level: LoadLevel): number =>
    Math.exp(
      (level.crashes && level.crashes * Math.log(calmRate / rate)) +
        (level.attempts - level.crashes) * Math.log((1 - calmRate) / (1 - rate)),
    );
  if (levels.some(({ load }) => oddsForLoad(upTo(load)) >= ODDS.forLoad)) return verdict("load");
  if (isAbove(calm, CLEARLY) && oddsForLoad(calm) <= 1 / ODDS.forAgent) return verdict("too-many");
  if (calm.attempts < MOST_CALM_ATTEMPTS) return verdict("open");
  return verdict(calm.crashes > calm.attempts * limit ? "too-many" : "load");
}

/** Crashes that were not shown to be our own doing count against the agent. */
export const crashesTooOften = (check: CrashCheck | undefined): boolean =>
  check?.status === "too-many" || check?.status === "open";
