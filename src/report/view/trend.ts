import { uncheckedCases } from "../../gate/verdict.ts";
import { isGated } from "../../model/bars.ts";
import type { Evaluation } from "../evaluation.ts";

/** Whether the agent's quality, over the whole suite, is better or worse than the base's. Absent where that is not known. */
export function trendOf({ run, verdict }: Evaluation): string | undefined {
  if (verdict.result === "error" || run.chosen_from || uncheckedCases(verdict).length > 0) return undefined;
  const ofQuality = run.metrics.filter(({ is_measurement }) => !is_measurement);
  const counted = ofQuality.some(isGated) ? ofQuality.filter(isGated) : ofQuality;
  const changes = (verdict.comparison?.metrics ?? []).filter(
    ({ name, change }) => change !== null && counted.some((metric) => metric.name === name),
  );
  if (changes.length === 0) return undefined;
  const [isBetter, isWorse] = ["better", "worse"].map((way) => changes.some(({ trend }) => trend === way));
  if (isBetter && isWorse) return "better on some metrics and worse on others";
  return `${isWorse ? "worse" : isBetter ? "better" : "no clear change"} overall`;
}
