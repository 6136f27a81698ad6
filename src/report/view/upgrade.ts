// "Should we take this upgrade?" Both sides in one small table, when their models differ.
import type { MetricChange } from "../../gate/comparison.ts";
import { mean } from "../../gate/statistics.ts";
import type { Effort } from "../../model/tally.ts";
import { listSome, oneLine } from "../../model/text.ts";
import { unpricedModels, wholePriceOf } from "../../services/prices.ts";
import type { Evaluation } from "../evaluation.ts";
import { beforeAndAfter, count, scoreUnder } from "../numbers.ts";
import { areSwapped, type BothSides, bothSidesOf, type EffortPair, meansOf, modelsIn, tokensIn } from "./both-sides.ts";
import type { CaseView } from "./cases.ts";
import { type Cell, describeChange, type Table } from "./tables.ts";

export const UPGRADE_TITLE = "The model changed";

const UNKNOWN = "unknown";
const MOST_NAMES = 3;
const ONLY_SUSPECTS =
  "The base played only the cases that fail here, so its figures and the fixed cases are unknown. With max_drop on a metric, it plays them all.";

export interface Upgrade {
  table: Table;
  /** Why a figure is unknown. */
  notes: string[];
}

/** Something that a case takes, of which less is better. */
interface Expense {
  label: string;
  /** The measurement of the same thing. Where the run has it, its means are shown, so that the page agrees with itself. */
  metric: string;
  figureOf(effort: Effort): number | undefined;
  format(value: number): string;
}

/** Two significant digits, or whole cents. */
const price = (usd: number): string => `$${usd.toFixed(usd > 0 ? Math.max(2, 1 - Math.floor(Math.log10(usd))) : 2)}`;

const duration = (ms: number): string => (ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

const TOKENS: Expense = {
  label: "Tokens a case",
  metric: "total_tokens",
  figureOf: tokensIn,
  format: (tokens) => count(Math.round(tokens)),
};

const LATENCY: Expense = {
  label: "Latency",
  metric: "latency_ms",
  figureOf: ({ latencyMs }) => latencyMs,
  format: duration,
};

const dollarsAt = ({ priceOf }: Evaluation): Expense => ({
  label: "Dollars a case",
  metric: "cost_usd",
  figureOf: ({ usage, isPartial }) => (usage && priceOf && !isPartial ? wholePriceOf(usage, priceOf) : undefined),
  format: price,
});

function describeRatio(before: number, now: number): string {
  if (before === 0) return "";
  const percent = Math.round((now / before - 1) * 100);
  if (percent >= 100) return `${(now / before).toFixed(1)} times as much`;
  return percent === 0 ? "the same" : `${Math.min(Math.abs(percent), 99)}% ${percent > 0 ? "more" : "less"}`;
}

const comparisonOf = ({ verdict }: Evaluation, metric: string): Partial<MetricChange> =>
  verdict.comparison?.metrics.find(({ name }) => name === metric) ?? {};

const effortsOf = ({ run }: Evaluation): Effort[] =>
  run.cases.flatMap(({ effort, quarantine }) => (effort && !quarantine ? effort : []));

function expenseRow(evaluation: Evaluation, whole: EffortPair[], { label, metric, figureOf, format }: Expense): Cell[] {
  const { before, after } = comparisonOf(evaluation, metric);
  const isMeasured = whole.length > 0 && typeof before === "number" && typeof after === "number";
  const means = meansOf(whole, figureOf);
  // A model with no price may have had the hard cases, so the others do not stand for the suite.
  const both = isMeasured ? { before, now: after } : means?.cases === whole.length && means;
  if (both) return [label, format(both.before), format(both.now), describeRatio(both.before, both.now)];
  const ofOneSide = (efforts: Effort[]): string => {
    const figures = efforts.flatMap((effort) => figureOf(effort) ?? []);
    return figures.length > 0 && figures.length === efforts.length ? format(mean(figures)) : UNKNOWN;
  };
  return [label, ofOneSide(whole.map(([old]) => old)), ofOneSide(effortsOf(evaluation)), ""];
}

function qualityRows({ run, verdict }: Evaluation, isWhole: boolean): Cell[][] {
  return run.metrics.flatMap(({ name, bars, is_measurement }, at) => {
    if (is_measurement) return [];
    const change = verdict.comparison?.metrics[at];
    if (!isWhole || typeof change?.before !== "number" || change.after === null)
      return [[name, UNKNOWN, scoreUnder(bars, verdict.metrics[at]?.mean_score), ""]];
    return [[name, ...beforeAndAfter(bars, change.before, change.after), describeChange(change, bars)]];
  });
}

function caseRows(cases: CaseView[], isWhole: boolean): Cell[][] {
  const row = (label: string, status: string, tone: "pass" | "fail"): Cell[] => {
    const names = cases
      .filter(({ standing, state }) => (status === "fixed" ? state : standing?.status) === status)
      .map(({ tally, label: numbered }) => oneLine(tally.id ?? numbered, 40));
    return [label, "", names.length > 0 ? [tone, count(names.length)] : "0", listSome(names, MOST_NAMES)];
  };
  if (!cases.some(({ standing }) => standing)) return [];
  const fixed = isWhole ? row("Cases fixed", "fixed", "pass") : ["Cases fixed", "", UNKNOWN, ""];
  return [fixed, row("Cases broken", "broken", "fail")];
}

/** A model was replaced, or most cases gained or lost one, as when one step of an agent moves to another. */
function hasOtherModels({ some, whole }: BothSides, now: string[]): boolean {
  const [onBase, onSameCases] = [modelsIn(some.map(([old]) => old)), modelsIn(some.map(([, own]) => own))];
  if (areSwapped(onBase, now) && areSwapped(onBase, onSameCases)) return true;
  const differing = whole.filter((pair) => {
    const [old, own] = pair.map((effort) => modelsIn([effort]).join());
    return old && own && old !== own;
  });
  return differing.length * 2 > whole.length && onBase.join() !== onSameCases.join();
}

function whyNoPrice({ priceOf }: Evaluation, efforts: Effort[]): string[] {
  const models = new Set(efforts.flatMap(({ usage }) => (usage && priceOf ? unpricedModels(usage, priceOf) : [])));
  return models.size > 0 ? [`No price is known for ${oneLine(listSome([...models], MOST_NAMES), 200)}.`] : [];
}

export function upgradeOf(evaluation: Evaluation, cases: CaseView[]): Upgrade | undefined {
  const sides = bothSidesOf(evaluation);
  const { some, whole } = sides;
  const [onBase, own] = [some.map(([old]) => old), effortsOf(evaluation)];
  if (!hasOtherModels(sides, modelsIn(own))) return undefined;
  const isWhole = whole.length > 0;
  const names = (efforts: Effort[]): string => oneLine(listSome(modelsIn(efforts), MOST_NAMES), 150);
  const unpriced = whyNoPrice(evaluation, [...onBase, ...own]);
  const expenses = [dollarsAt(evaluation), ...(unpriced.length > 0 ? [TOKENS] : []), LATENCY];
  const rows = [
    ["Model", names(onBase), names(own), ""],
    ...qualityRows(evaluation, isWhole),
    ...caseRows(cases, isWhole),
    ...expenses.map((expense) => expenseRow(evaluation, whole, expense)),
  ];
  return {
    table: { head: ["", "Base", "This change", "Difference"], rows },
    notes: [...(isWhole ? [] : [ONLY_SUSPECTS]), ...unpriced],
  };
}
