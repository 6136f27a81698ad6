import { appendTo } from "../model/lists.ts";
import type { CaseTally, SideTally } from "../model/tally.ts";
import { scoresOf } from "../model/trials.ts";
import { mean } from "./statistics.ts";

export interface TagScores {
  tag: string;
  cases: number;
  /** By metric name. Null where none of the tag's cases has a score. */
  means: Record<string, number | null>;
}

/** The scores of each tag's cases, the largest tag first. Quarantined cases are left out. */
export function scoresByTag({ cases, metrics }: SideTally): TagScores[] {
  const byTag = new Map<string, CaseTally[]>();
  for (const own of cases) for (const tag of own.quarantine ? [] : (own.tags ?? [])) appendTo(byTag, tag, own);
  const meanOn = (tagged: CaseTally[], at: number): number | null => {
    const means = tagged.map((own) => scoresOf(own, at)).flatMap((scores) => (scores ? mean(scores) : []));
    return means.length > 0 ? mean(means) : null;
  };
  return [...byTag]
    .map(([tag, tagged]) => ({
      tag,
      cases: tagged.length,
      means: Object.fromEntries(metrics.map(({ name }, at) => [name, meanOn(tagged, at)])),
    }))
    .sort((a, b) => b.cases - a.cases);
}
