// Which of a case's recordings to keep.
import { addIfNew } from "../model/lists.ts";
import type { Take } from "../results/recordings-file.ts";

const MOST_TAKES = 3;
/** After this the model may well answer otherwise. */
const LAPSES_AFTER_MS = 7 * 86_400_000;

export const isCurrent = ({ liveAt }: Take): boolean => Math.abs(Date.now() - liveAt) < LAPSES_AFTER_MS;

/** The fewest that between them call every tool that any calls. Of equals it is the first, and scores play no part. */
export function chooseTakes(candidates: Take[]): Take[] {
  const seen = new Set<string>();
  const kinds = candidates.filter(({ tools }) => addIfNew(seen, tools.join()));
  const toolsOf = (takes: Take[]): number => new Set(takes.flatMap(({ tools }) => tools)).size;
  let groups: Take[][] = [[]];
  let best: Take[] = [];
  for (let size = 1; size <= MOST_TAKES && (best.length === 0 || toolsOf(best) < toolsOf(kinds)); size++) {
    groups = groups.flatMap((group) =>
      kinds.slice(kinds.indexOf(group.at(-1) as Take) + 1).map((take) => [...group, take]),
    );
    for (const group of groups) if (best.length === 0 || toolsOf(group) > toolsOf(best)) best = group;
  }
  return best;
}
