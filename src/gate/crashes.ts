// Whether the agent crashes too often, apart from the crashes that our own load causes.
import type { Crashes, LoadLevel } from "../model/tally.ts";
import { binomialTail, sum } from "./statistics.ts";

const DEFAULT_MAX_ERROR_RATE = 0.05;
/** A share of crashes is clearly above the limit when an agent right at the limit would show it less often than this. */
const CLEARLY = 0.1;
/** A shard looks into less, since all the shards together may be clearly above the limit. */
const WORTH_A_LOOK_IN_A_SHARD = 0.5;
/** If load is the cause, a calm agent is taken to crash at this share of the limit. */
const CALM_SHARE_OF_LIMIT = 0.2;
/** The likelihood ratio at which Wald's sequential test stops, either way. */
const DECISIVE_ODDS = 200;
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
  /** While it is open, what would settle it: more calm attempts, or a rush of them at the highest load so far. */
  wants?: "calm" | "rush";
}

function upTo(levels: LoadLevel[], load = Number.POSITIVE_INFINITY): LoadLevel {
  const low = levels.filter((level) => level.load <= load);
  return { load, attempts: sum(low.map(({ attempts }) => attempts)), crashes: sum(low.map(({ crashes }) => crashes)) };
}

/** The load that three quarters of the crashes are at or under. */
function typicalLoad(levels: LoadLevel[]): number {
  const most = upTo(levels).crashes * 0.75;
  return Math.min(...levels.filter(({ load }) => upTo(levels, load).crashes >= most).map(({ load }) => load));
}

/** How much better `some` of the attempts fit "they seldom crash" than "they crash as often as `all` do". */
function oddsOfSeldom(some: LoadLevel, all: LoadLevel, limit: number): number {
  const [usual, seldom] = [all.crashes / (all.attempts + 1), limit * CALM_SHARE_OF_LIMIT];
  return (seldom / usual) ** some.crashes * ((1 - seldom) / (1 - usual)) ** (some.attempts - some.crashes) || 0;
}

/** Whether, going up from the lowest load, there is a point at which the attempts so far have clearly crashed seldom. */
function isSeldomAtLowLoad(levels: LoadLevel[], all: LoadLevel, limit: number): boolean {
  return all.crashes > 0 && levels.some(({ load }) => oddsOfSeldom(upTo(levels, load), all, limit) >= DECISIVE_ODDS);
}

/** Whether a rush of cases that the agent has seen before shows that its crashes come and go with the load. */
export function cameBack(rush: LoadLevel, limit: number): boolean {
  return rush.crashes > 1 && rush.crashes > (rush.attempts * limit) / 2;
}

/** `isShard` asks for a decision at a lower share of crashes. */
export function checkCrashes(record: Crashes, isShard = false): CrashCheck {
  const { max_error_rate: limit, by_load, first_tries, calm_replays, rush } = record;
  // The replays that look into crashes must not water down the share that they were made to explain.
  const all = upTo(by_load);
  const levels = [...by_load, ...calm_replays];
  const calm = upTo(levels, Math.max(1, Math.floor(Math.min(typicalLoad(by_load), all.attempts) / CALM_DIVISOR)));
  const verdict = (status: CrashCheck["status"], wants?: CrashCheck["wants"]): CrashCheck => ({
    crashes: all.crashes,
    attempts: all.attempts,
    status,
    calm,
    wants,
  });
  const isAbove = ({ crashes, attempts }: LoadLevel, chance: number): boolean =>
    crashes > attempts * limit && (limit === 0 || binomialTail(crashes, attempts, limit) < chance);
  if (!isAbove(all, isShard ? WORTH_A_LOOK_IN_A_SHARD : CLEARLY)) return verdict("within");
  if (isSeldomAtLowLoad(first_tries, upTo(first_tries), limit)) return verdict("load");

  if (!isSeldomAtLowLoad(levels, all, limit)) {
    if (isAbove(calm, CLEARLY) && oddsOfSeldom(calm, all, limit) <= 1 / DECISIVE_ODDS) return verdict("too-many");
    if (calm.attempts < MOST_CALM_ATTEMPTS) return verdict("open", "calm");
    if (calm.crashes > calm.attempts * limit) return verdict("too-many");
  }
  // The calm attempts were replays, which may succeed for another reason, such as a cache that the first try filled.
  if (!rush) return verdict("open", "rush");
  return verdict(cameBack(rush, limit) || rush.attempts === 0 ? "load" : "too-many");
}

/** Crashes that were not shown to be our own doing count against the agent. */
export const crashesTooOften = (check: CrashCheck | undefined): boolean =>
  check?.status === "too-many" || check?.status === "open";

export const maxErrorRateOf = (gate: { max_error_rate?: number }): number =>
  gate.max_error_rate ?? DEFAULT_MAX_ERROR_RATE;
