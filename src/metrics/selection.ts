// Which metrics a run has, with their bars, and whether each can score every case.

import { matchBars, reviewStrays } from "../config/bars.ts";
import type { MetricRequest } from "../config/config.ts";
import { isReferenceMeant } from "../config/own-fields.ts";
import { requestedBars, type Setup, selectMetrics } from "../config/setup.ts";
import type { Mode } from "../config/suite.ts";
import { reviewTags } from "../config/tags.ts";
import { ASSERTIONS, isNameOf, type MetricInfo, unversioned } from "../model/bars.ts";
import { type Case, caseName, referenceText } from "../model/case.ts";
import { fingerprint } from "../model/json.ts";
import { didYouMean, Problems } from "../model/problems.ts";
import { plural } from "../model/text.ts";
import { AssertionsByCase, assertionsMetric, type BarredFor, readAssertions } from "./assertions.ts";
import { EXPECTATION_FIELDS } from "./case-assertions.ts";
import { canFail, isSkippedBy } from "./coverage.ts";
import { createMetric, findBuiltIn, type NamedMetric } from "./registry.ts";

const DEFAULT_METRIC = "response_quality";

const isRealMetric = (name: string, { config }: Setup): boolean =>
  config.entries.has(name.toLowerCase()) ||
  findBuiltIn(name.toLowerCase()) !== undefined ||
  name.toLowerCase() === ASSERTIONS;

const hasBody = (entry: MetricRequest["entry"]): boolean =>
  Boolean(entry?.custom_function ?? entry?.custom_function_file ?? entry?.prompt_template);

function withBars(metrics: NamedMetric[], allWereMade: boolean, setup: Setup, problems: Problems): MetricInfo[] {
  const infos = metrics.map((metric) => ({
    name: metric.name,
    definition: fingerprint(metric.definition),
    judge_model: metric.judgeModel,
    scale: metric.scale,
    lower_is_better: metric.lowerIsBetter,
    is_measurement: metric.isMeasurement,
    is_function: metric.isFunction,
  }));
  const { config, options } = setup;
  const asked = new Set(
    [...config.toRun.map(({ name }) => name), ...(options.metrics ?? []), ASSERTIONS].map(unversioned),
  );
  const made = new Set(metrics.map(({ name }) => unversioned(name)));
  const wasRefused = (name: string): boolean =>
    !allWereMade && asked.has(unversioned(name)) && !made.has(unversioned(name));
  // The bar of a metric that was itself refused would only repeat that problem.
  const requests = requestedBars(setup).filter(({ name }) => !wasRefused(name));
  const bars = matchBars(
    requests,
    infos,
    (name) => options.metrics !== undefined && isRealMetric(name, setup),
    problems,
  );
  reviewStrays(config.strays, bars, problems);
  return infos.map((info) => ({ ...info, bars: bars.get(info.name) ?? {} }));
}

function reviewCases(metrics: NamedMetric[], cases: Case[], setup: Setup, problems: Problems): void {
  const names = [...metrics, ...setup.config.toRun].map(({ name }) => unversioned(name));
  for (const [index, testCase] of cases.entries()) {
    const refuse = (why: string): void => problems.error(`${caseName(testCase.id, index)}: ${why}`, testCase);
    for (const metric of metrics) {
      const lacking = !isSkippedBy(testCase, metric.name) && metric.lacks?.(testCase);
      if (lacking) refuse(`${metric.name} needs ${lacking}. Add it, or list the metric in the case's skip_metrics.`);
    }
    // A dataset may serve several configs, so it may skip a metric that this one does not run.
    for (const name of testCase.skipMetrics ?? [])
      if (!isRealMetric(name, setup))
        refuse(`skip_metrics names "${name}", which is no metric.${didYouMean(name, names)}`);
  }
}

/** A reference may be a mere note where something else holds the reply to a standard. Where nothing does, it is the standard. */
function reviewReferences(
  cases: Case[],
  byCase: AssertionsByCase,
  barredFor: BarredFor,
  setup: Setup,
  problems: Problems,
): void {
  const isGraded = (testCase: Case): boolean =>
    barredFor(testCase).some(
      (metric) =>
        metric.isFunction ||
        metric.judgeModel ||
        ["reference", "contains", "regex"].some((field) => metric.reads?.(field)),
    ) || (byCase.get(testCase) ?? []).some((one) => "text" in one || (one.needs === "reply" && !one.forbids));
  const loose = cases.find((one) => referenceText(one).trim() && !isGraded(one) && isReferenceMeant(one, setup));
  if (loose)
    problems.error(
      "nothing checks this case's reference, so a wrong answer passes. Give final_response_match a threshold and list it under metrics_to_run, or assert what the reply must say. If it is only a note, map its field to ignore under gate.fields.",
      loose,
    );
}

function reviewUncheckedCases(cases: Case[], byCase: AssertionsByCase, problems: Problems): void {
  const isExcused = (testCase: Case): boolean => testCase.quarantine !== undefined || isSkippedBy(testCase, ASSERTIONS);
  const unchecked = cases.filter((testCase) => !byCase.has(testCase) && !isExcused(testCase));
  if (unchecked.length === 0) return;
  problems.warn(
    `no metric is selected, so any reply passes in ${plural(unchecked.length, "case")} with no assertions. Add an assert, or list a metric under metrics_to_run.`,
    unchecked[0],
  );
}

/** The metrics that the user asks for, and `assertions` where any case has some. */
function makeMetrics(setup: Setup, mode: Mode, cases: Case[], problems: Problems) {
  const make = (request: MetricRequest): NamedMetric[] =>
    [problems.attempt(() => createMetric({ request, setup, mode }, problems)) ?? []].flat();
  const asked = selectMetrics(setup);
  const isOurs = ({ name, entry }: MetricRequest): boolean => name.toLowerCase() === ASSERTIONS && !hasBody(entry);
  const requests = asked.filter((request) => !isOurs(request));
  const made = requests.flatMap(make);
  const isWhole = made.length === requests.length;
  // What is wrong with the bars is told later, once it is known whether `assertions` is among the metrics.
  const bars = matchBars(requestedBars(setup), made, () => true, new Problems());
  const barredFor = (testCase: Case): NamedMetric[] =>
    made.filter(
      ({ name, scale }) => canFail(bars.get(name) ?? {}, scale, testCase.tags) && !isSkippedBy(testCase, name),
    );
  const hasBars = requestedBars(setup).length > 0;
  const byCase = isWhole ? readAssertions(cases, made, barredFor, hasBars, problems) : new AssertionsByCase();

  const { config, options } = setup;
  const hasOwnChecks = byCase.size > 0 && (byCase.size === cases.length || cases.some(({ fields }) => fields.assert));
  const wantsDefault =
    !hasOwnChecks || [...options.failUnder, ...options.maxDrop].some(([name]) => isNameOf(name, DEFAULT_METRIC));
  // The assertions may be in the very cases that could not be read.
  const hasRefusedCases = problems.errors.some(({ file }) => file !== undefined && file !== config.file);
  if (asked.length === 0 && !config.file && wantsDefault) made.push(...make({ name: DEFAULT_METRIC, place: {} }));
  else if (asked.length === 0 && byCase.size === 0 && !hasRefusedCases)
    problems.error(
      "no metric is selected. List at least one under metrics_to_run, or give the cases an assert.",
      config.placeOf(["metrics_to_run"]),
    );

  const request = asked.find(isOurs);
  if (byCase.size === 0 && request && cases.length > 0 && !hasRefusedCases)
    problems.error("assertions is selected, and no case has any. Add an assert, or leave it out.", request.place);
  if (byCase.size > 0 && made.some(({ name }) => name === ASSERTIONS))
    problems.error(
      `the cases' own checks are scored as "${ASSERTIONS}". Give your metric another name.`,
      config.placeOf(["custom_metrics"]),
    );
  if (isWhole && made.length === 0 && byCase.size > 0 && !hasRefusedCases)
    reviewUncheckedCases(cases, byCase, problems);
  // A run that gates nothing, or only costs, is not about the answers. One with no bars asks only for a report of its metrics.
  const gatesAnswers = byCase.size > 0 || (hasBars && !made.every(({ isMeasurement }) => isMeasurement));
  if (isWhole && gatesAnswers && !hasRefusedCases)
    reviewReferences(cases, byCase, hasBars ? barredFor : () => made, setup, problems);
  const barred = made.filter(({ name, scale }) => canFail(bars.get(name) ?? {}, scale));
  // The calls of the turns go with the case's own.
  const readByOthers = EXPECTATION_FIELDS.filter(
    (field) => field !== "expected_turns" && barred.some((metric) => metric.reads?.(field)),
  );
  const context = {
    request: request ?? config.entries.get(ASSERTIONS) ?? { name: ASSERTIONS, place: {} },
    setup,
    mode,
  };
  const own =
    byCase.size > 0 ? problems.attempt(() => assertionsMetric(cases, byCase, readByOthers, context)) : undefined;
  return { made: own ? [...made, { ...own, name: ASSERTIONS }] : made, isWhole, hasAssertions: own !== undefined };
}

/** The two lists are in the same order. */
export function chooseMetrics(
  setup: Setup,
  mode: Mode,
  cases: Case[],
  problems: Problems,
): { metrics: NamedMetric[]; infos: MetricInfo[] } {
  if (mode === "generate" || !setup.config.isSound("metrics_to_run", "custom_metrics", "criteria", "gate.judge"))
    return { metrics: [], infos: [] };
  const { made, isWhole, hasAssertions } = makeMetrics(setup, mode, cases, problems);
  const metrics = [...new Map(made.map((metric) => [metric.name, metric])).values()];
  const infos = metrics.length > 0 || !isWhole ? withBars(metrics, isWhole, setup, problems) : [];
  const own = hasAssertions ? infos.at(-1) : undefined;
  // Only a bar that can fail, and holds for every case, takes the place of this one.
  if (own) own.forgives_slips = !canFail(own.bars, own.scale);
  if (own?.forgives_slips) own.bars = { ...own.bars, min_case: 1 };
  reviewCases(metrics, cases, setup, problems);
  if (cases.length > 0) reviewTags(cases, setup, problems);
  return { metrics, infos };
}
