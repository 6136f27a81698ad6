// The entries of `gate.accepted`: what they name, and which of them this change adds.

import type { MetricInfo } from "../model/bars.ts";
import { acceptanceName, type Case } from "../model/case.ts";
import { appendTo } from "../model/lists.ts";
import { didYouMean, formatProblem } from "../model/problems.ts";
import type { Accepted } from "../model/tally.ts";
import { findTarget } from "./bars.ts";
import type { Config } from "./config.ts";
import type { Suite } from "./suite.ts";

/** With each metric under the name that results give it. */
export function acceptedIn({ gate }: Config, metrics: readonly MetricInfo[]): Accepted[] {
  return (gate.accepted ?? []).map((entry) => ({
    ...entry,
    case: entry.case?.toString(),
    metric: entry.metric && (findTarget(entry.metric, metrics)?.name ?? entry.metric),
  }));
}

export function withCasesNamed(
  entries: readonly Accepted[],
  cases: readonly Pick<Case, "id" | "opening">[],
): Accepted[] {
  const byName = new Map<string, number[]>();
  if (entries.length > 0)
    for (const [index, testCase] of cases.entries()) appendTo(byName, acceptanceName(testCase), index);
  return entries.map((entry) => (entry.case === undefined ? entry : { ...entry, cases: byName.get(entry.case) ?? [] }));
}

const identityOf = ({ case: name, metric, drop, reason }: Accepted): string =>
  JSON.stringify([name, metric, drop, reason]);

/** An entry that the base has too was used up by the change that added it. */
export function withNewMarked(entries: readonly Accepted[], onBase: readonly Accepted[]): Accepted[] {
  const old = new Set(onBase.map(identityOf));
  return entries.map((entry) => ({ ...entry, is_new: !old.has(identityOf(entry)) }));
}

/** An old entry may well name what has been deleted since, so only new ones get a warning. */
export function reviewNewEntries(entries: readonly Accepted[], suite: Suite): string[] {
  const metrics = suite.metrics.map(({ name }) => name);
  return entries.flatMap(({ is_new, case: name, cases, metric }, at) => {
    const warning = (unknown: string, kind: string, known: string[]): string => {
      const message = `gate.accepted names "${unknown}", which is no ${kind} of this run.${didYouMean(unknown, known)}`;
      return formatProblem({ ...suite.config.placeOf(["gate", "accepted", at]), message });
    };
    if (!is_new) return [];
    if (name !== undefined) return cases?.length === 0 ? warning(name, "case", suite.cases.map(acceptanceName)) : [];
    return metric === undefined || metrics.includes(metric) ? [] : warning(metric, "metric", metrics);
  });
}
