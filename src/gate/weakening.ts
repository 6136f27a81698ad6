import { ASSERTIONS, type Bars, barsByTag, isNameOf, type MetricInfo, RULES } from "../model/bars.ts";
import { CASE_FIELDS, IGNORE, looseName } from "../model/case-fields.ts";
import { lostExpectations } from "../model/expectations.ts";
import { appendTo } from "../model/lists.ts";
import { stubHashes } from "../model/stubs.ts";
import type { CaseTally, History, SideTally, Tally } from "../model/tally.ts";
import { listSome, oneLine, percent, plural } from "../model/text.ts";
import { allScoresOf, isSkippedOn } from "../model/trials.ts";
import { historyFor, isRewritten, removedSince } from "./history.ts";

const MOST_LOOSENED = 10;

function howWeakened(rule: string, old: number | undefined, now: number | undefined): string[] {
  if (old === undefined) return [];
  const shown = (bar: number): string => (rule === "max_increase" ? percent(bar) : `${bar}`);
  if (now === undefined) return [`the ${rule} of ${shown(old)} was removed`];
  const isCeiling = rule.startsWith("max_");
  if (isCeiling ? now <= old : now >= old) return [];
  return [`the ${rule} was ${isCeiling ? "raised" : "lowered"} from ${shown(old)} to ${shown(now)}`];
}

function weakenedBars(name: string, before: Bars, after: Bars): string[] {
  const now = new Map(barsByTag(after));
  return barsByTag(before).flatMap(([tag, old]) =>
    RULES.flatMap((rule) => howWeakened(rule, old[rule], now.get(tag)?.[rule])).map(
      (how) => `${name}${tag ? ` for the tag ${tag}` : ""}: ${how}`,
    ),
  );
}

/** The cases that have come to count for less than they did: by a quarantine, a skip, or the loss of a tag that has bars. */
function excusedSince({ past, pairs }: History, change: SideTally, played: CaseTally[] = []): string[] {
  const excused = new Map<string, string[]>();
  const gatedTags = change.metrics.flatMap(({ bars }) => Object.keys(bars.tags ?? {}));
  const places = change.metrics.map(({ name }) => past.metrics.findIndex((metric) => metric.name === name));
  for (const [index, now] of change.cases.entries()) {
    const before = past.cases[pairs[index] ?? -1];
    if (!before || before.quarantine) continue;
    const note = (how: string): void => appendTo(excused, how, now.id ?? `case ${index}`);
    if (now.quarantine) note("quarantined");
    for (const tag of new Set(gatedTags))
      if (before.tags?.includes(tag) && !now.tags?.includes(tag)) note(`no longer tagged ${tag}`);
    for (const [at, { name }] of change.metrics.entries()) {
      const isNamedBy = ({ skips = [] }: CaseTally): boolean => skips.some((skip) => isNameOf(skip, name));
      const hadScores =
        allScoresOf(before, places[at] ?? -1).length > 0 ||
        (played[index] && allScoresOf(played[index], at).length > 0);
      if ((isNamedBy(now) && !isNamedBy(before) && places[at] !== -1) || (hadScores && isSkippedOn(now, at)))
        note(`now skipped by ${name}`);
    }
  }
  return [...excused].map(([how, names]) => `${plural(names.length, "case")} ${how}: ${listSome(names, 10)}`);
}

/** A stub keeps a tool's own code from being tested, and an edited one may hide what the old one showed. */
const stubbedSince = (before: Record<string, string> = {}, after: Record<string, string> = {}): string[] =>
  Object.keys(after)
    .filter((tool) => before[tool] !== after[tool])
    .map((tool) => (Object.hasOwn(before, tool) ? `the stub of ${tool} was edited` : `${tool} is now stubbed`));

/** Hooks make the world that cases are played in, and report the end state that they are held to. */
function hooksSince({ hooks: before }: SideTally, { hooks: now }: SideTally): string[] {
  if (before === now) return [];
  return [`the hooks were ${before ? (now ? "edited" : "removed") : "added"}`];
}

/** The checks that cases have lost or that now expect something else, and the stubs that they have gained. */
function loosenedSince(history: History, change: SideTally): string[] {
  const lines = change.cases.flatMap((now, index) => {
    const before = isRewritten(history, change, index) && history.past.cases[history.pairs[index] ?? -1]?.readCase?.();
    const after = before && now.readCase?.();
    if (!before || !after) return [];
    const name = now.id ? `case ${now.id}` : `case ${index}`;
    // A field that has come to be mapped is checked under our name for it, and a new `ignore` is named apart.
    const isNewlyMapped = (kind: string): boolean =>
      newlyMapped(history.past, change).some(([own]) => looseName(own.split(".")[0] ?? "") === looseName(kind));
    const ofStubs = stubbedSince(stubHashes(before.stubs), stubHashes(after.stubs)).map((how) => `${name}: ${how}`);
    const ofChecks = lostExpectations(before, after)
      .filter(([{ kind }]) => CASE_FIELDS.has(kind) || !isNewlyMapped(kind))
      .map(([{ kind, value }, instead]) =>
        instead
          ? `${name}: its ${kind} was edited from ${oneLine(value, 80)} to ${oneLine(instead.value, 80)}`
          : `${name}: its ${kind}${value === '""' ? "" : ` ${oneLine(value, 80)}`} was removed`,
      );
    return [...ofStubs, ...ofChecks];
  });
  const more = lines.length - MOST_LOOSENED;
  return more > 0 ? [...lines.slice(0, MOST_LOOSENED), `${plural(more, "more check")} removed or edited`] : lines;
}

const newlyMapped = (before: SideTally, { fields = {} }: SideTally): [string, string][] =>
  Object.entries(fields).filter(([name, target]) => before.fields?.[name] !== target);

function ignoredSince(before: SideTally, after: SideTally): string[] {
  const names = newlyMapped(before, after).flatMap(([name, target]) => (target === IGNORE ? name : []));
  return names.length > 0 ? [`${plural(names.length, "field")} now ignored: ${listSome(names, 10)}`] : [];
}

/** The bars and metrics that were loosened or removed, in words. */
function weakenedSince(before: SideTally, after: SideTally): string[] {
  // Results from agents-cli do not record their bars.
  const recordsBars = (metric: MetricInfo): boolean => metric.definition !== undefined;
  const ofMetrics = before.metrics.flatMap(({ name, bars, definition, forgives_slips }) => {
    const now = after.metrics.find((metric) => metric.name === name);
    if (!now) return `${name}: the metric was dropped`;
    if (!recordsBars(now)) return [];
    // A judged metric's definition also changes with our own prompts, and that of the assertions with other metrics.
    const isEdited = definition && definition !== now.definition && !now.judge_model && name !== ASSERTIONS;
    return [
      ...weakenedBars(name, bars, now.bars),
      ...(forgives_slips === false && bars.min_case && now.forgives_slips
        ? [`${name}: one slip no longer fails a case`]
        : []),
      ...(isEdited ? [`${name}: its parameters or code were edited`] : []),
    ];
  });
  const ofBroken = after.metrics.some(recordsBars)
    ? howWeakened("max_broken", before.max_broken, after.max_broken)
    : [];
  const ofCrashes =
    after.max_error_rate === undefined
      ? []
      : howWeakened("max_error_rate", before.max_error_rate, after.max_error_rate);
  const ofTrust = after.trust_base && !before.trust_base ? ["the base is now taken on trust"] : [];
  return [...ofMetrics, ...ofBroken, ...ofCrashes, ...ofTrust];
}

function acceptedLosses({ accepted = [] }: SideTally): string[] {
  return accepted
    .filter(({ is_new }) => is_new)
    .map(
      ({ case: name, metric, drop, reason }) =>
        `${name === undefined ? `${metric}: a drop of ${drop}` : `the loss of ${name}`} is accepted: ${reason}`,
    );
}

/** All that makes the gate easier to pass than it was on the base, in words. */
export function weakenedIn({ change, history, baseSuite, base }: Tally): string[] {
  if (change.shard) return [];
  if (change.weakened) return [...change.weakened, ...acceptedLosses(change)];
  const before = baseSuite ? historyFor(baseSuite, change) : history;
  if (!before) return acceptedLosses(change);
  const deleted = (change.chosen_from ? [] : removedSince(before)).map(
    (index) => before.past.cases[index]?.id ?? `case ${index}`,
  );
  return [
    ...weakenedSince(before.past, change),
    ...(deleted.length > 0 ? [`${plural(deleted.length, "case")} deleted: ${listSome(deleted, 10)}`] : []),
    ...loosenedSince(before, change),
    ...ignoredSince(before.past, change),
    ...stubbedSince(before.past.stubs, change.stubs),
    ...hooksSince(before.past, change),
    ...excusedSince(before, change, base?.cases),
    ...acceptedLosses(change),
  ];
}
