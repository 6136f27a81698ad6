// The entries of `gate.accepted`: what they name, and which of them this change adds.

import type { Accepted, MetricInfo } from "../model/bars.ts";
import { acceptanceName, type Case } from "../model/case.ts";
import { appendTo } from "../model/lists.ts";
import { didYouMean, type Problems } from "../model/problems.ts";
import { findTarget } from "./bars.ts";
import type { Config } from "./config.ts";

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

/** An old entry may well name what has been deleted since, so only new ones are held to account. */
export function reviewNewEntries(
  entries: readonly Accepted[],
  caseNames: () => string[],
  metrics: readonly MetricInfo[],
  config: Config,
  problems: Problems,
): void {
  const names = metrics.map((info) => info.name);
  for (const [at, { is_new, case: name, cases, metric }] of entries.entries()) {
    if (!is_new) continue;
    const warn = (unknown: string, kind: string, known: string[]): void =>
      problems.warn(
        `gate.accepted names "${unknown}", which is no ${kind} of this run.${didYouMean(unknown, known)}`,
        config.placeOf(["gate", "accepted", at]),
      );
    if (name !== undefined && cases?.length === 0) warn(name, "case", caseNames());
    if (metric !== undefined && !names.includes(metric)) warn(metric, "metric", names);
  }
}
