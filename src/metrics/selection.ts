// Which metrics a run has, with their bars, and whether each can score every case.
import type { Problems } from "../formats/problems.ts";
import type { MetricInfo } from "../model/bars.ts";
import { type Case, caseName } from "../model/case.ts";
import { fingerprint } from "../model/json.ts";
import { matchBars, reviewStrays, unversioned } from "../suite/bars.ts";
import { requestedBars, type Setup, selectMetrics } from "../suite/setup.ts";
import type { Mode } from "../suite/suite.ts";
import { createMetric, findBuiltIn, type NamedMetric } from "./registry.ts";

function withBars(metrics: NamedMetric[], allWereMade: boolean, setup: Setup, problems: Problems): MetricInfo[] {
  const infos = metrics.map((metric) => ({
    name: metric.name,
    definition: fingerprint(metric.definition),
    judge_model: metric.judgeModel,
    scale: metric.scale,
    lower_is_better: metric.lowerIsBetter,
    is_measurement: metric.isMeasurement,
  }));
  const { config, options } = setup;
  const asked = new Set([...config.toRun.map(({ name }) => name), ...(options.metrics ?? [])].map(unversioned));
  const made = new Set(metrics.map(({ name }) => unversioned(name)));
  const wasRefused = (name: string): boolean =>
    !allWereMade && asked.has(unversioned(name)) && !made.has(unversioned(name));
  // The bar of a metric that was itself refused would only repeat that problem.
  const requests = requestedBars(setup).filter(({ name }) => !wasRefused(name));
  const isReal = (name: string): boolean => config.entries.has(name.toLowerCase()) || findBuiltIn(name) !== undefined;
  const bars = matchBars(requests, infos, (name) => options.metrics !== undefined && isReal(name), problems);
  reviewStrays(config.strays, bars, problems);
  return infos.map((info) => ({ ...info, bars: bars.get(info.name) ?? {} }));
}

function reviewNeeds(metrics: NamedMetric[], cases: Case[], problems: Problems): void {
  for (const [index, testCase] of cases.entries()) {
    for (const metric of metrics) {
      const lacking = metric.lacks?.(testCase);
      if (lacking)
        problems.error(
          `${caseName(testCase.id, index)}: ${metric.name} needs ${lacking}. Add it, or run the case without this metric.`,
          testCase,
        );
    }
  }
}

/** The two lists are in the same order. */
export function chooseMetrics(
  setup: Setup,
  mode: Mode,
  cases: Case[],
  problems: Problems,
): { metrics: NamedMetric[]; infos: MetricInfo[] } {
  const isReadable = setup.config.isSound("metrics_to_run", "custom_metrics", "criteria", "gate.judge");
  const requests = mode !== "generate" && isReadable ? selectMetrics(setup, problems) : [];
  const made = requests.flatMap(
    (request) => problems.attempt(() => createMetric({ request, setup, mode }, problems)) ?? [],
  );
  const metrics = [...new Map(made.map((metric) => [metric.name, metric])).values()];
  const infos = requests.length > 0 ? withBars(metrics, made.length === requests.length, setup, problems) : [];
  reviewNeeds(metrics, cases, problems);
  return { metrics, infos };
}
