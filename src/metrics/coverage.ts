// Whether a metric may stand in for an assertion: only where a low score from it can fail the run.
import { type Bars, barsByTag, isNameOf } from "../model/bars.ts";
import type { Case } from "../model/case.ts";
import type { Scale } from "../model/score.ts";

export const isSkippedBy = ({ skipMetrics = [] }: Case, metric: string): boolean =>
  skipMetrics.some((name) => isNameOf(name, metric));

/**
 * Whether the worst score misses a bar that holds for cases with these tags. `max_drop` does not count, since it passes
 * an agent that has always been wrong. A scale that is not known is taken to start at 0.
 */
export function canFail(bars: Bars, ownScale: Scale | undefined, tags: string[] = []): boolean {
  const [lowest, highest] = bars.scale ?? ownScale ?? [0, Number.POSITIVE_INFINITY];
  return barsByTag(bars).some(
    ([tag, { threshold = lowest, min_case = lowest, max_mean = highest }]) =>
      (tag === undefined || tags.includes(tag)) &&
      (threshold > lowest || min_case > lowest || (!ownScale && max_mean < highest)),
  );
}
