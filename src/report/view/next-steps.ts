// Lines to paste into the eval config.
import type { Check } from "../../gate/checks.ts";
import { suggestBars } from "../../gate/suggest.ts";
import { isBaseRule, lowerIsBetter, type MetricInfo } from "../../model/bars.ts";
import { acceptanceName } from "../../model/case.ts";
import { listSome, oneLine } from "../../model/text.ts";
import type { Evaluation } from "../evaluation.ts";
import { score } from "../numbers.ts";

const MOST_ENTRIES = 50;
const LONGEST_NAME = 500;
const REASON = "reason: Say why this is intended";
const GATE = "gate: # or under the gate that you have";

export interface Advice {
  intro: string;
  lines: string;
}

/** Text that YAML reads back as it is. */
const yamlText = (text: string): string =>
  /^[a-z_][\w.-]*$/i.test(text) && !/^(?:true|false|null|y|n|yes|no|on|off)$/i.test(text) ? text : JSON.stringify(text);

/** A key with its entries below it, or nothing if it has none. */
const under = (key: string, entries: string[]): string[] =>
  entries.length > 0 ? [key, ...entries.map((entry) => `  ${entry}`)] : [];

/** The far end of the drop's interval, so that the next run's noise does not fail it again. */
function dropToAccept({ run, verdict }: Evaluation, at: number, { rule, value }: Check): number {
  const [low = 0, high = 0] = verdict.comparison?.metrics[at]?.interval ?? [];
  const points = (value ?? 0) * (rule === "max_increase" ? verdict.comparison?.metrics[at]?.before || 1 : 1);
  const furthest = Math.max(points * 1.1, lowerIsBetter(run.metrics[at] as MetricInfo) ? high : -low);
  const step = 10 ** (Math.floor(Math.log10(furthest)) - 1);
  return Number((Math.ceil(furthest / step) * step).toPrecision(3));
}

/** For a run that a loss has turned red. */
export function acceptanceOf(evaluation: Evaluation): Advice | undefined {
  const { run, verdict } = evaluation;
  if (run.stopped !== undefined) return undefined;
  const overTheLimit = verdict.broken_check?.status === "missed" ? verdict.broken_check.cases : [];
  const unchecked = verdict.result === "fail" ? (verdict.cases ?? []) : [];
  const cases =
    overTheLimit.length > 0
      ? overTheLimit
      : [...unchecked.keys()].filter((index) => unchecked[index]?.status === "unchecked");
  const ofCases = cases.slice(0, MOST_ENTRIES).map((index) => {
    const name = acceptanceName(run.read(index).testCase);
    return name && name.length <= LONGEST_NAME
      ? `- { case: ${yamlText(name)}, ${REASON} }`
      : `# give case ${index} a plain id, and name it here`;
  });
  const ofMetrics = verdict.metrics.flatMap(({ name, checks }, at) =>
    checks
      .filter(({ rule, status }) => isBaseRule(rule) && status === "missed")
      .map((check) => `- { metric: ${yamlText(name)}, drop: ${dropToAccept(evaluation, at, check)}, ${REASON} }`),
  );
  const rest = cases.length > MOST_ENTRIES ? [`# and ${cases.length - MOST_ENTRIES} more`] : [];
  const lines = under(GATE, under("accepted:", [...new Set(ofCases), ...rest, ...ofMetrics])).join("\n");
  // Accepting a loss excuses `max_broken` and `max_drop` alone, so it says where that would not turn the run green.
  const stillMissed = verdict.metrics
    .filter(({ checks }) => checks.some(({ rule, status }) => status === "missed" && !isBaseRule(rule)))
    .map(({ name }) => oneLine(name, 100));
  const limit = stillMissed.length > 0 ? `, and the run would still miss its bars on ${listSome(stillMissed, 5)}` : "";
  const intro = `If this loss is intended, add these lines to the eval config. They count only in the change that adds them${limit}:`;
  return lines ? { intro, lines } : undefined;
}

/** For a run that was not gated. */
export function suggestionOf({ run, verdict, baseline, hasBase }: Evaluation): Advice | undefined {
  if (verdict.result !== "not-gated" || run.shard || run.chosen_from) return undefined;
  const suggestions = suggestBars(run);
  const floors = suggestions
    .filter(({ rule }) => rule === "threshold")
    .map(({ metric, bar, mean }) =>
      bar === undefined
        ? `# ${yamlText(metric)} scored ${score(mean)}, its lowest, so a bar from this run would gate nothing`
        : `${yamlText(metric)}: ${bar} # scored ${score(mean)}`,
    );
  const ceilings = suggestions
    .filter(({ rule }) => rule === "max_mean")
    .map(({ metric, bar, mean }) => `${yamlText(metric)}: { max_mean: ${bar} } # scored ${score(mean)}`);
  const ofQuality = suggestions.filter(
    ({ metric, bar }) => bar !== undefined && !run.metrics.find(({ name }) => name === metric)?.is_measurement,
  );
  const canBreak = ofQuality.length > 0;
  // `max_drop` fails a run that has nothing to compare with.
  const canCompare = baseline !== undefined || hasBase;
  const drops = ofQuality
    .filter(({ rule }) => canCompare && rule === "threshold")
    .map(({ metric }) => `${yamlText(metric)}: { max_drop: 0 } # no worse overall`);
  const broken =
    canBreak && run.max_broken === undefined ? ["max_broken: 0 # no change may break a case that passed"] : [];
  const lines = [
    ...under("thresholds:", floors),
    ...under(GATE, [...broken, ...under("rules:", [...drops, ...ceilings])]),
  ].join("\n");
  const intro =
    "To gate on these scores, add this to the eval config. The bars leave room for the noise that was seen:";
  return lines ? { intro, lines } : undefined;
}
