// Sorts a run's cases by what the change did to them, and names the attempts that would tell more.

import type { Side, Slot } from "../model/attempt.ts";
import { allScoresOf, type CaseTally, isUntouched, type SideTally, type Tally } from "../model/tally.ts";
import { baseHasRoom, liveScores } from "./base.ts";
import type { Passes } from "./bayes.ts";
import { historyFor } from "./history.ts";
import { needsNoRepeat } from "./replays.ts";
import { misses, openTrial, type Watched, watchedMetrics } from "./scores.ts";
import { passesOf, STATUSES, type Standing, type Status, standingOf } from "./standing.ts";
import { meets } from "./statistics.ts";

/** Times the number of cases and metrics, this is the factor that convicts, so false alarms do not grow with the suite. */
const CONVICT_AT_EACH = 18;
/** False alarms come from cases that fail now and then, so one whose first attempt failed counts as this many more. */
const WEIGHT_OF_A_MISS = 3;
/** Once this many more cases are broken than may be, the rest of the suspects are not worth the calls. */
const ENOUGH_BROKEN = 64;

/** One case, by its gravest status on any metric. */
export interface CaseStanding {
  status: Status;
  /** The metric that has that status. */
  metric?: string;
  /** The evidence on it: the history, the base in this run, and the change. */
  history?: Passes;
  base?: Passes;
  change?: Passes;
  accepted?: boolean;
}

export interface Sorted {
  cases: CaseStanding[];
  slots: Slot[];
}

export const acceptedCases = ({ accepted = [] }: SideTally): Set<number> =>
  new Set(accepted.flatMap(({ is_new, cases = [] }) => (is_new ? cases : [])));

function withBaseInMind(status: Status, { tally: { base, history }, pairsInFiles }: Sorting, index: number): Status {
  const isNew = base?.state === "absent" || (pairsInFiles ?? history?.pairs)?.[index] === null;
  if (base?.state === "same" && status === "broken") return "drift";
  if (base?.state === "same" && status === "unknown") return "failing";
  return isNew && ["unknown", "failing", "passing", "unchanged"].includes(status) ? "new" : status;
}

function openTrials(own: CaseTally, count: number, most: number): number[] {
  const trials = Array.from({ length: count }, (_, more) => openTrial(own) + more);
  return trials.filter((trial) => trial < most && !own.trials[trial]);
}

function convictingFactor({ cases, shard }: SideTally, metrics: Watched[]): number {
  const missesAtFirst = (own: CaseTally): boolean =>
    own.trials[0] !== undefined && metrics.some((metric) => misses(metric, own, own.trials[0]?.[metric.at]));
  const weight = cases.length + cases.filter(missesAtFirst).length * WEIGHT_OF_A_MISS;
  return CONVICT_AT_EACH * weight * (shard?.count ?? 1) * metrics.length;
}

/** What holds for every case of one sorting. */
interface Sorting {
  tally: Tally;
  most: number;
  convictAt: number;
  /** Whether a bar or the user asks for the base. */
  needsBase: boolean;
  /** Each case's number in the base commit's own datasets, where those were read. */
  pairsInFiles?: (number | null)[];
}

const isSuspected = ({ status, wants }: Standing): boolean =>
  status === "broken" || (status !== "fixed" && wants.length > 0);

function standingOn({ at, name, limitOf }: Watched, index: number, sorting: Sorting) {
  const { tally, most, convictAt, needsBase } = sorting;
  const { change, history, base } = tally;
  const own = change.cases[index] as CaseTally;
  const [pooled, live] = [allScoresOf(own, at), liveScores(tally, at, index)];
  const limit = limitOf(own);
  if (pooled.length === 0 || !limit) return [];
  const known = history?.scores[at]?.[index];
  if (known && isUntouched(own)) {
    const ofMain = passesOf(known, limit);
    const status = ofMain.passed === ofMain.of ? "unchanged" : ofMain.passed > 0 ? "unsteady" : "failing";
    const none = { passed: 0, of: 0 };
    return {
      standing: { status: status as Status, metric: name, history: ofMain, base: none, change: none },
      wants: [],
    };
  }
  const hasRoom = baseHasRoom(tally, index, most) && (base?.state === "replay" ? !known : needsBase);
  // A stale history is used only when the base itself cannot be asked.
  const past = (history?.isStale && (hasRoom || live.length > 0) ? undefined : known) ?? [];
  const hasNothingToBreak = base?.state === "absent" || base?.state === "same" || history?.pairs[index] === null;
  const couldMatter = past.length + live.length > 0 || hasRoom || (needsBase && !hasNothingToBreak);
  const canAsk = { change: couldMatter && openTrial(own) < most && !needsNoRepeat(change, own), base: hasRoom };
  const given = { limit, past, live, canAsk, convictAt };
  // Earlier runs may add to the evidence against a case, and never clear one that this run alone would convict.
  const fresh = own.earlier ? allScoresOf({ trials: own.trials }, at) : [];
  const isFreshGraver =
    fresh.length > 0 &&
    standingOf({ ...given, now: pooled }).status !== "broken" &&
    isSuspected(standingOf({ ...given, now: fresh }));
  const now = isFreshGraver ? fresh : pooled;
  const { status, wants } = standingOf({ ...given, now });
  // Fresh attempts that contradict those of earlier runs get their full chance to outweigh them.
  const isDisputed =
    status === "broken" && canAsk.change && own.trials.every((values) => !values || meets(values[at] ?? 0, limit));
  const evidence = { history: passesOf(past, limit), base: passesOf(live, limit), change: passesOf(now, limit) };
  const standing = { status: withBaseInMind(status, sorting, index), metric: name, ...evidence };
  return { standing, wants: isDisputed ? ["change" as const] : wants };
}

/**
 * `most` is how many attempts a case may have on each side, and 0 when no more can be had. `atOnce` is how many to ask
 * for at a time. It returns nothing when the run is compared with nothing.
 */
export function sortCases(tally: Tally, most: number, atOnce = 1): Sorted | undefined {
  const { change, history, base } = tally;
  const metrics = watchedMetrics(change);
  const needsBase = change.max_broken !== undefined || base?.isNamed === true;
  const wasBasePlayed = base?.cases.some(({ trials }) => trials.length > 0);
  if (metrics.length === 0 || !(history || needsBase || wasBasePlayed)) return undefined;
  const pairsInFiles = tally.baseSuite && historyFor(tally.baseSuite, change).pairs;
  const sorting = { tally, most, needsBase, pairsInFiles, convictAt: convictingFactor(change, metrics) };
  const accepted = acceptedCases(change);
  const slots: Slot[] = [];
  let brokenOrLikely = 0;

  const cases = change.cases.map((own, index): CaseStanding => {
    if (own.quarantine) return { status: "quarantined" };
    const found = metrics.flatMap((metric) => standingOn(metric, index, sorting));
    const [gravest] = found
      .map(({ standing }) => standing)
      .sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
    if (!gravest) return { status: "passing" };
    const mayBlock = ["broken", "unknown"].includes(gravest.status) && !accepted.has(index);
    const isBeyondEnough = mayBlock && ++brokenOrLikely > (change.max_broken ?? 0) + ENOUGH_BROKEN;
    for (const side of isBeyondEnough ? [] : new Set<Side>(found.flatMap(({ wants }) => wants))) {
      const onSide = (side === "base" && base?.cases[index]) || own;
      const count = side === "base" || gravest.change.of > 1 ? atOnce : 1;
      for (const trial of openTrials(onSide, count, most)) slots.push({ side, case: index, trial });
    }
    const isUnproven = isBeyondEnough && gravest.status === "broken" && gravest.change.of === 1;
    return { ...gravest, ...(isUnproven && { status: "suspect" }), ...(accepted.has(index) && { accepted: true }) };
  });
  return { cases, slots };
}
