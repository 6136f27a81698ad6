// Which cases count, in words: a partial run, skips, quarantine and tags.
import type { Quarantined } from "../gate/quarantine.ts";
import { listSome, oneLine, plural } from "../model/text.ts";
import type { Evaluation } from "./evaluation.ts";
import { scoreUnder } from "./numbers.ts";

const MOST_TAGS = 30;

export const describePartial = ({ run }: Evaluation): string | undefined =>
  run.chosen_from && !run.shard ? `partial run: ${run.cases.length} of ${plural(run.chosen_from, "case")}` : undefined;

export function describeQuarantined({ reason, passed, of, steady }: Quarantined): string {
  return `passed ${passed} of ${of} now${steady ? ", and is steady again" : ""}. Quarantined: ${oneLine(reason, 300)}`;
}

/** `labelOf` names a case. */
export function coverageNotes({ verdict }: Evaluation, labelOf: (index: number) => string): string[] {
  const { quarantined = [], metrics } = verdict;
  const steady = quarantined.filter((item) => item.steady).map((item) => labelOf(item.case));
  const skips = metrics.flatMap(({ name, skipped, num_cases_total }) =>
    skipped
      ? `${name}: skipped ${skipped.length} of ${plural(num_cases_total, "case")}${name === "assertions" ? "" : `: ${listSome(skipped.map(labelOf), 5)}`}.`
      : [],
  );
  const [is, counts] = quarantined.length === 1 ? ["is", "counts"] : ["are", "count"];
  return [
    ...skips,
    ...(quarantined.length > 0
      ? [`${plural(quarantined.length, "case")} ${is} quarantined, and ${counts} towards no bar.`]
      : []),
    ...(steady.length > 0 ? [`Steady again, so the quarantine can be lifted: ${listSome(steady, 10)}.`] : []),
  ];
}

export const missesTagBar = ({ verdict }: Evaluation): boolean =>
  verdict.metrics.some(({ checks }) => checks.some(({ tag, status }) => tag && status !== "passed"));

/** The mean of each tag's cases, with a heading row. The tags that miss a bar come first. */
export function tagTable({ run, verdict: { tags = [], metrics } }: Evaluation): string[][] | undefined {
  if (tags.length === 0) return undefined;
  const misses = (tag: string, at: number): boolean =>
    metrics[at]?.checks.some((check) => check.tag === tag && check.status !== "passed") ?? false;
  const missesAny = (tag: string): number => Number(metrics.some((_, at) => misses(tag, at)));
  const rows = tags
    .toSorted((a, b) => missesAny(b.tag) - missesAny(a.tag))
    .slice(0, MOST_TAGS)
    .map(({ tag, cases, means }) => [
      oneLine(tag, 100),
      String(cases),
      ...metrics.map(
        ({ name }, at) => `${misses(tag, at) ? "❌ " : ""}${scoreUnder(run.metrics[at]?.bars, means[name])}`,
      ),
    ]);
  const rest = tags.length > MOST_TAGS ? [[`and ${tags.length - MOST_TAGS} more`, "", ...metrics.map(() => "")]] : [];
  return [["Tag", "Cases", ...metrics.map(({ name }) => name)], ...rows, ...rest];
}
