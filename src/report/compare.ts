import { jsonPieces, Streamed } from "../documents/json-pieces.ts";
import { type CaseChange, compareRuns, type MetricChange } from "../gate/comparison.ts";
import type { Bars } from "../model/bars.ts";
import type { Case } from "../model/case.ts";
import type { Run } from "../model/run.ts";
import { oneLine } from "../model/text.ts";
import { replyText } from "../model/transcript.ts";
import { contrast } from "./difference/contrast.ts";
import { describeGroup, differenceBetween, groupCases, type Pair, setupDifferencesIn } from "./difference/groups.ts";
import { phraseText } from "./difference/phrase.ts";
import { type Typical, typicalAttempt, typicalMiss } from "./difference/typical.ts";
import { beforeAndAfter, range, score, signed } from "./numbers.ts";
import { aligned, groupLine, setupLines, weakenedLine } from "./terminal.ts";
import { promptText } from "./view/case-text.ts";
import { caseLabel } from "./view/cases.ts";

const CASES_SHOWN = 20;
const QUOTED_CHARS = 200;

type Way = "worse" | "better";

/** A case with its typical attempt on the metric of that name, or else on the first. */
function readTypical(run: Run, index: number, metric?: string, ofMisses = false): Typical & { testCase: Case } {
  const { testCase, attempts } = run.read(index);
  const named = run.metrics.findIndex(({ name }) => name === metric);
  const at = Math.max(0, named);
  const typical = ofMisses ? typicalMiss(run, index, attempts, at) : typicalAttempt(attempts, at);
  return { testCase, ...(typical as Typical) };
}

function showCase(run: Run, index: number, { testCase, attempt: { transcript } } = readTypical(run, index)) {
  return {
    case: index,
    id: testCase.id ?? null,
    prompt: promptText(testCase, transcript),
    reply: replyText(transcript),
  };
}

/** What the text and the JSON are both made from. */
function comparedView(before: Run, after: Run) {
  const comparison = compareRuns(before, after);
  const { metrics, pairs } = comparison;
  // The side on which the case did worse is shown by an attempt that missed the bar.
  const readPair = (index: number, metric: string | undefined, way: Way) => ({
    old: readTypical(before, pairs[index] ?? 0, metric, way === "better"),
    now: readTypical(after, index, metric, way === "worse"),
  });
  function showChange(change: CaseChange, metric: string, way: Way) {
    const { old, now } = readPair(change.case, metric, way);
    const { reply, ...rest } = showCase(after, change.case, now);
    const replies = { reply_before: replyText(old.attempt.transcript), reply_after: reply };
    const scores = { reply_score_before: old.score ?? null, reply_score_after: now.score ?? null };
    return { ...rest, ...change, ...replies, ...scores };
  }

  // A case that got worse is compared on the first metric that shows it.
  const worse = new Map<number, string>();
  for (const metric of metrics)
    for (const change of metric.worse) if (!worse.has(change.case)) worse.set(change.case, metric.name);
  const attemptsOf = (index: number): Pair => {
    const { old, now } = readPair(index, worse.get(index), "worse");
    return [old.attempt, now.attempt];
  };
  const paired = [...new Set([...worse.keys(), ...pairs.keys()])].filter((index) => pairs[index] !== null);
  const groups = groupCases([...worse.keys()], (index) => differenceBetween(...attemptsOf(index)));
  return { comparison, showChange, setup: setupDifferencesIn(paired, attemptsOf), groups };
}

/** JSON in pieces, since it quotes every case that changed. */
export function comparisonJson(before: Run, after: Run): Iterable<string> {
  const { comparison, showChange, setup, groups } = comparedView(before, after);
  const each = <T>(items: T[], show: (item: T) => unknown): Streamed =>
    new Streamed(items.length, (index) => JSON.stringify(show(items[index] as T)));
  return jsonPieces({
    weakened: comparison.weakened,
    setup: setup.map(({ kind, words, lines }) => ({ kind, summary: phraseText(words), lines })),
    differences: each(groups, (group) => ({
      kind: group.difference?.kind ?? null,
      names: group.difference?.names ?? [],
      summary: phraseText(describeGroup(group)),
      cases: group.cases.map(({ index, difference }) => ({
        case: index,
        id: after.cases[index]?.id ?? null,
        turn: difference?.turn,
        before: difference?.base,
        after: difference?.change,
      })),
    })),
    metrics: comparison.metrics.map((metric) => ({
      ...metric,
      comparable: !metric.not_comparable,
      worse: each(metric.worse, (change) => showChange(change, metric.name, "worse")),
      better: each(metric.better, (change) => showChange(change, metric.name, "better")),
    })),
    rewritten: each(comparison.rewritten, (index) => showCase(after, index)),
    added: each(comparison.added, (index) => showCase(after, index)),
    removed: each(comparison.removed, (index) => showCase(before, index)),
  });
}

function readingOf(change: number, interval: MetricChange["interval"]): string {
  if (interval && (interval[0] > 0 || interval[1] < 0)) return "beyond the noise";
  if (Math.abs(change) < 1e-12) return "no change";
  return interval ? "within the noise" : "noise unknown";
}

function section<T>(title: string, items: T[], lines: (item: T) => string[]): string[] {
  if (items.length === 0) return [];
  const rest = items.length > CASES_SHOWN ? [`  and ${items.length - CASES_SHOWN} more; --json lists them all`] : [];
  return ["", `${title} (${items.length}):`, ...items.slice(0, CASES_SHOWN).flatMap(lines), ...rest];
}

/** A reply is one attempt's, so it must not seem to have the mean of them all. */
const ownScore = (own: number | null, mean: number): string =>
  own === null || own === mean ? "" : ` (scored ${score(own)})`;

const quote = (label: string, text: string, length = QUOTED_CHARS): string =>
  `    ${`${label}:`.padEnd(8)}${oneLine(text, length)}`;

const quoteBoth = (before = "–", after = "–"): string[] =>
  contrast(before, after, QUOTED_CHARS).map((text, at) => quote(at === 0 ? "before" : "after", text, Infinity));

export function comparisonText(before: Run, after: Run): string {
  const { comparison, showChange, setup, groups } = comparedView(before, after);
  const barsOf = (metric: string): Bars | undefined => after.metrics.find(({ name }) => name === metric)?.bars;
  const rows = comparison.metrics.map(({ name, not_comparable, change, interval, ...metric }) => {
    if (change === null) return [name, `not comparable: ${not_comparable}`];
    return [
      name,
      ...beforeAndAfter(barsOf(name), metric.before ?? 0, metric.after ?? 0),
      signed(change),
      range(interval, signed),
      String(metric.paired_cases),
      readingOf(change, interval),
    ];
  });
  const changed = comparison.metrics.flatMap((metric) =>
    (["worse", "better"] as const).flatMap((side) =>
      section(`${side === "worse" ? "Worse" : "Better"} on ${metric.name}`, metric[side], (change) => {
        const shown = showChange(change, metric.name, side);
        const title = `  ${caseLabel(after, change.case)}: ${beforeAndAfter(barsOf(metric.name), change.before, change.after).join(" -> ")}`;
        const [was, now] = quoteBoth(shown.reply_before, shown.reply_after);
        return [
          title,
          quote("prompt", shown.prompt),
          was + ownScore(shown.reply_score_before, change.before),
          now + ownScore(shown.reply_score_after, change.after),
        ];
      }),
    ),
  );
  const lone =
    (run: Run) =>
    (index: number): string[] => {
      const { prompt, reply } = showCase(run, index);
      return [`  ${caseLabel(run, index)}`, quote("prompt", prompt), quote("reply", reply)];
    };
  return [
    ...comparison.weakened.map(weakenedLine),
    ...aligned([["Metric", "Before", "After", "Change", "95% interval", "Cases", ""], ...rows]),
    ...section("Set-up", setup, (one) => setupLines(one, CASES_SHOWN)),
    ...section("What the worse cases do differently", groups, (group) => [
      groupLine(after, group),
      ...(group.difference && group.difference.kind !== "reply"
        ? quoteBoth(group.difference.base, group.difference.change)
        : []),
    ]),
    ...changed,
    ...section("Rewritten under the same id", comparison.rewritten, lone(after)),
    ...section("Added", comparison.added, lone(after)),
    ...section("Removed", comparison.removed, lone(before)),
  ].join("\n");
}
