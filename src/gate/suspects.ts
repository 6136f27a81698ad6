// Sorts a run's cases by what the change did to them, and names the attempts that would tell more.

import type { Side, Slot } from "../model/attempt.ts";
import { comparesWithBase } from "../model/bars.ts";
import { isUntouched } from "../model/replay.ts";
import type { CaseTally, Tally, Witness } from "../model/tally.ts";
import { baseHasRoom } from "./base.ts";
import { scoresAbout } from "./case-scores.ts";
import { gravestFirst, type Status, standingOf } from "./case-verdict.ts";
import { type Passes, passesOf } from "./evidence.ts";
import { historyFor } from "./history.ts";
import { isFailing, isGood } from "./reliability.ts";
import { needsNoRepeat } from "./replays.ts";
import { openTrial, type Watched, watchedMetrics } from "./scores.ts";
import { acceptedCases, witnessesIn } from "./witness.ts";

/** Times the number of cases and metrics, these are the odds that convict, so false alarms do not grow with the suite. */
const CONVICT_AT_EACH = 20;
/** Once this many more cases are broken than may be, the rest of the suspects are not worth the calls. */
const ENOUGH_BROKEN = 64;

/** One case, by its gravest status on any metric. */
export interface CaseStanding {
  status: Status;
  /** The metric that has that status. */
  metric?: string;
  /** Set when the case was under the metric's bar already, and the passes are counted against this lower one. */
  lower_bar?: number;
  /** The evidence on it: the history, the base in this run, and the change. */
  history?: Passes;
  base?: Passes;
  change?: Passes;
  /** For a lost case, the history at its best. */
  best?: Passes;
  /** What excuses a case that the base fails too, where the history does not. */
  witness?: Witness;
  accepted?: boolean;
}

export interface Sorted {
  cases: CaseStanding[];
  slots: Slot[];
}

/** A tally with what the change did to each case, where the run is compared with anything. */
export type SortedTally = Tally & { standings?: CaseStanding[] };

/** Whether the case counts against `max_broken`. */
export const isBlamed = ({ status, accepted }: CaseStanding): boolean =>
  (status === "broken" || status === "unchecked") && !accepted;

/** Whether the case once passed, and fails now through no fault of the change. */
export const isLoss = ({ status, witness, accepted }: CaseStanding): boolean =>
  (status === "drift" || status === "lost") && !accepted && witness !== "accepted";

/** Whether the history fails the case, and the base is seen to pass it. So the history's was a bad hour, or is out of date. */
export const hasRecovered = ({ history, base }: Partial<CaseStanding>): boolean =>
  history !== undefined && base !== undefined && isFailing(history) && base.of > 1 && isGood(base);

function openTrials(own: CaseTally, count: number, most: number): number[] {
  const trials = Array.from({ length: count }, (_, more) => openTrial(own) + more);
  return trials.filter((trial) => trial < most && !own.trials[trial]);
}

/** What holds for every case of one sorting. */
interface Sorting {
  tally: Tally;
  most: number;
  convictAt: number;
  /** Whether a bar or the user asks for the base. */
  needsBase: boolean;
  witnessOf(index: number): Witness | undefined;
}

type Found = { standing: CaseStanding; wants: Side[] };

/** An untouched case is main's own sample, so it stands as it does on main. */
function asOnMain(metric: string, history: Passes, best: Passes): Found {
  const isLost = isFailing(history) && isGood(best);
  const status = history.passed === history.of ? "unchanged" : history.passed > 0 ? "unsteady" : "failing";
  return { standing: { metric, history, ...(isLost ? { status: "lost", best } : { status }) }, wants: [] };
}

function standingOn(metric: Watched, index: number, sorting: Sorting): Found | [] {
  const { tally, most, convictAt, needsBase, witnessOf } = sorting;
  const { change, history } = tally;
  const own = change.cases[index] as CaseTally;
  const bar = metric.limitOf(own);
  if (!bar) return [];
  const isKnown = history?.scores[metric.at]?.[index] !== undefined;
  const canAskBase = baseHasRoom(tally, index, most) && (tally.base?.state === "replay" ? !isKnown : needsBase);
  const scores = scoresAbout(tally, metric, index, canAskBase);
  if (scores === "ask the base") return { standing: { status: "passing" }, wants: ["base"] };
  if (scores.now.length === 0) return [];
  if (isKnown && isUntouched(own)) return asOnMain(metric.name, passesOf(scores.past, bar), passesOf(scores.best, bar));

  const witness = witnessOf(index);
  const couldMatter = scores.past.length + scores.base.length > 0 || canAskBase || (needsBase && !witness);
  const canAsk = { change: couldMatter && openTrial(own) < most && !needsNoRepeat(change, own), base: canAskBase };
  const { status, wants, limit } = standingOf({ ...scores, limit: bar, witness, canAsk, convictAt });
  const standing: CaseStanding = {
    // Where no bar asks what the change broke, a case with nothing to compare it with is simply failing.
    status: status === "unchecked" && !needsBase && scores.past.length === 0 ? "failing" : status,
    metric: metric.name,
    lower_bar: limit === bar ? undefined : limit.bar,
    history: passesOf(scores.past, limit),
    base: passesOf(scores.base, limit),
    change: passesOf(scores.now, limit),
    best: status === "lost" ? passesOf(scores.best, limit) : undefined,
    witness: status === "drift" || (status === "failing" && scores.past.length === 0) ? witness : undefined,
  };
  return { standing, wants };
}

/**
 * `most` is how many attempts a case may have on each side, and 0 when no more can be had. `atOnce` is how many to ask
 * for at a time. It returns nothing when the run is compared with nothing.
 */
export function sortCases(tally: Tally, most: number, atOnce = 1): Sorted | undefined {
  const { change, history, base } = tally;
  const metrics = watchedMetrics(change);
  const needsBase = change.max_broken !== undefined || change.metrics.some(comparesWithBase) || base?.isNamed === true;
  const wasBasePlayed = base?.cases.some(({ trials }) => trials.length > 0);
  if (metrics.length === 0 || !(history || needsBase || wasBasePlayed)) return undefined;
  const convictAt = CONVICT_AT_EACH * change.cases.length * (change.shard?.count ?? 1) * metrics.length;
  const sorting = { tally, most, needsBase, convictAt, witnessOf: witnessesIn(tally) };
  const pairs = (tally.baseSuite ? historyFor(tally.baseSuite, change) : history)?.pairs;
  const accepted = acceptedCases(tally);
  const slots: Slot[] = [];
  let blamed = 0;

  const cases = change.cases.map((own, index): CaseStanding => {
    if (own.quarantine) return { status: "quarantined" };
    const found = metrics.flatMap((metric) => standingOn(metric, index, sorting));
    const [gravest] = found.map(({ standing }) => standing).sort(gravestFirst);
    if (!gravest) return { status: "passing" };
    if (accepted.has(index)) gravest.accepted = true;
    const tries = gravest.change?.of ?? 0;
    const isBeyondEnough = isBlamed(gravest) && ++blamed > (change.max_broken ?? 0) + ENOUGH_BROKEN;
    for (const side of isBeyondEnough ? [] : new Set(found.flatMap(({ wants }) => wants))) {
      // Most suspects are cleared by their next attempts. One that has failed twice is worth asking faster.
      const count = tries > 1 && gravest.change?.passed === 0 ? Math.max(2, atOnce) : side === "base" ? atOnce : 1;
      for (const trial of openTrials((side === "base" && base?.cases[index]) || own, count, most))
        slots.push({ side, case: index, trial });
    }
    if (isBeyondEnough && gravest.status === "broken" && tries === 1) gravest.status = "suspect";
    const isNew = base?.state === "absent" || pairs?.[index] === null || own.witness === "new";
    if (isNew && ["failing", "passing", "unchanged"].includes(gravest.status)) gravest.status = "new";
    return gravest;
  });
  return { cases, slots };
}
