// What the base's attempts in this run are worth.
import type { Slot } from "../model/attempt.ts";
import type { CaseTally, Tally } from "../model/tally.ts";
import { allScoresOf, isSkippedOn } from "../model/trials.ts";
import { misses, openTrial, type Watched, watchedMetrics } from "./scores.ts";

/** A base that fails on a case this often is not going to give it a score. */
const BASE_FAILURES = 2;
/** A base that passes no case is tried on up to this many that the change passes, before it is taken not to work. */
const CONTROLS = 3;
const NOT_WORKING =
  "the base passes no case, not even those that this change passes, so it may lack something that it needs. Prepare it with gate.base_setup";

export function baseHasRoom({ base }: Tally, index: number, most: number): boolean {
  const tally = base?.cases[index];
  if (!tally || (base.state !== "ready" && base.state !== "replay")) return false;
  const failures = tally.trials.filter((values) => values?.some(Number.isNaN)).length;
  return failures < BASE_FAILURES && openTrial(tally) < Math.min(most, base.stored?.[index] ?? most);
}

/** A replay's scores are of the transcripts that the history's own are of, so they count only where those are missing. */
export function liveScores({ base, history }: Tally, metric: number, index: number): number[] {
  const tally = base?.cases[index];
  const isRepetition = base?.state === "replay" && history?.scores[metric]?.[index] !== undefined;
  return tally && !isRepetition ? allScoresOf(tally, metric) : [];
}

/**
 * A base that is set up wrongly fails everything, which would excuse any regression as drift. So before its misses are
 * believed, it must pass something. This gives the attempts that would show that, and the tally without the base's
 * scores if they have shown the opposite.
 */
export function withBaseChecked(tally: Tally): { tally: Tally; controls: Slot[] } {
  const { change, base, history } = tally;
  const believed = { tally, controls: [] };
  const metrics = watchedMetrics(change);
  if (base?.state !== "ready" || metrics.length === 0) return believed;
  const hasScore = (own: CaseTally): boolean => metrics.some(({ at }) => allScoresOf(own, at).length > 0);
  const passesOn = (metric: Watched, own: CaseTally): boolean =>
    isSkippedOn(own, metric.at) || allScoresOf(own, metric.at).some((score) => !misses(metric, own, score));
  const passes = (own: CaseTally): boolean => hasScore(own) && metrics.every((metric) => passesOn(metric, own));
  if (!base.cases.some(hasScore) || base.cases.some(passes)) return believed;

  const onlyPassedBefore = (own: CaseTally, index: number): boolean =>
    metrics.every((metric) => !history?.scores[metric.at]?.[index]?.some((score) => misses(metric, own, score)));
  const candidates = [...change.cases.entries()].filter(
    ([index, own]) => !own.quarantine && passes(own) && history?.pairs[index] !== null && onlyPassedBefore(own, index),
  );
  const chosen = candidates.slice(0, CONTROLS).map(([index]) => index);
  const open = chosen.find((index) => !base.cases[index]?.trials[0]);
  if (open !== undefined) return { tally, controls: [{ side: "base", case: open, trial: 0 }] };
  if (chosen.length === 0) return believed;
  return { tally: { ...tally, base: { ...base, state: "unavailable", why: NOT_WORKING, cases: [] } }, controls: [] };
}
