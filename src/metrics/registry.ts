import { unversioned } from "../model/bars.ts";
import { didYouMean, isTypoOf, type Problems, refuse } from "../model/problems.ts";
import type { Observable } from "../model/transcript.ts";
import { EXPECTATION_FIELDS } from "./case-assertions.ts";
import { claimChecks } from "./claims.ts";
import { codeMetric } from "./code.ts";
import { stateMetrics } from "./final-state.ts";
import { fixedJudges } from "./fixed-judges.ts";
import { measurements } from "./measurements.ts";
import { type BuiltIn, givenParameters, type Metric, type MetricContext, TURN_REFERENCES } from "./metric.ts";
import { replyMetrics } from "./reply-metrics.ts";
import { rubricMetrics } from "./rubrics.ts";
import { similarityMetrics } from "./similarity.ts";
import { templateMetric } from "./template.ts";
import { trajectoryMetrics } from "./trajectory.ts";

export const BUILT_INS = new Map<string, BuiltIn>(
  [
    fixedJudges,
    claimChecks,
    rubricMetrics,
    similarityMetrics,
    replyMetrics,
    measurements,
    trajectoryMetrics,
    stateMetrics,
  ].flatMap(Object.entries),
);

/** Other names for the same metrics, most of them ADK's. */
const ALIASES = new Map([
  ["groundedness", "grounding"],
  ["hallucinations", "hallucination"],
  ["response_evaluation_score", "coherence"],
  ["rubric_based_final_response_quality", "final_response_quality"],
  ["rubric_based_tool_use_quality", "tool_use_quality"],
  ["rubric_based_multi_turn_trajectory_quality", "multi_turn_trajectory_quality"],
]);

export interface NamedMetric extends Metric {
  /** As results have it: lower-cased, and with Google's version. */
  name: string;
}

export const findBuiltIn = (name: string): BuiltIn | undefined =>
  BUILT_INS.get(ALIASES.get(unversioned(name)) ?? unversioned(name));

/** Google's service takes more parameters than we read, so those only warn. One that was meant to count is an error. */
function reviewParameters({ request }: MetricContext, known: string[], problems: Problems): void {
  for (const key of Object.keys(givenParameters(request)).filter((given) => !known.includes(given))) {
    const ignored = `${request.name} has no parameter "${key}"`;
    const meant = known.find((name) => isTypoOf(key, name));
    if (meant) problems.error(`${ignored}. Did you mean "${meant}"?`, request.place);
    else if (/thresh|tresh|^(?:min|max)(?:imum)?(?:_score|_mean)?$/.test(key))
      problems.error(`${ignored}, so it gates nothing. Put the bar under thresholds or gate.rules.`, request.place);
    else problems.warn(`${ignored}; it is ignored.`, request.place);
  }
}

function builtInMetric(context: MetricContext, problems: Problems): NamedMetric {
  const { request, setup } = context;
  const name = request.name.toLowerCase();
  const builtIn = findBuiltIn(name);
  if (name === "safety_v3") {
    refuse(
      "safety_v3 scores 1 for a violation, so a threshold on it would pass unsafe replies. Use safety, which scores 1 for safe.",
      request.place,
    );
  }
  if (!builtIn) {
    const hint = didYouMean(
      name,
      [...setup.config.entries.keys(), ...BUILT_INS.keys()].filter((known) => known !== name),
    );
    const fix = request.entry
      ? "Give it a custom_function, custom_function_file or prompt_template."
      : "Correct it, or define it under custom_metrics.";
    refuse(`"${request.name}" is not a built-in metric, and nothing defines it.${hint} ${fix}`, request.place);
  }
  if (request.entry?.reads || request.entry?.needs)
    refuse(`${request.name} is built in, and reads and needs are for your own metrics. Remove them.`, request.place);
  const { versions } = builtIn;
  const version = /_v(\d+)$/.exec(name)?.[1];
  if (version && !(versions ?? [1]).includes(Number(version)))
    refuse(`"${request.name}" is not a known version. Write ${unversioned(name)}.`, request.place);
  // As in agents-cli, a bare name is the first version, or the last when it has an entry.
  const implied = version ? undefined : versions?.at(request.entry ? -1 : 0);
  const metric = builtIn.create(context);
  const isOfRubrics = Object.values(rubricMetrics).includes(builtIn);
  reviewParameters(context, Object.keys(builtIn.parameters?.shape ?? {}), problems);
  // Every built-in judge is shown the context, and those of rubrics the case's groups and reference.
  const shown = metric.judgeModel ? ["context", ...(isOfRubrics ? ["rubric_groups", "reference"] : [])] : [];
  const reads = (field: string): boolean => shown.includes(field) || Boolean(metric.reads?.(field));
  return { ...metric, reads, name: implied ? `${name}_v${implied}` : name };
}

/** The needs that come with checking a field. */
const NEED_OF_FIELD: Record<string, Observable> = { expected_tool_calls: "tool_calls", final_session_state: "state" };

/** Adds what the entry of a custom metric declares under `reads` and `needs`. */
function withDeclarations(metric: Metric, { request }: MetricContext): Metric {
  const { reads = [], needs = [] } = request.entry ?? {};
  const isDeclared = (field: string): boolean => reads.includes(field === TURN_REFERENCES ? "expected_turns" : field);
  return {
    ...metric,
    observes: [...(metric.observes ?? []), ...needs, ...reads.flatMap((field) => NEED_OF_FIELD[field] ?? [])],
    reads: (field) => isDeclared(field) || Boolean(metric.reads?.(field)),
    checks: (field, testCase) => (metric.isFunction ? isDeclared(field) : Boolean(metric.checks?.(field, testCase))),
    async score(testCase, transcript, occasion) {
      const score = await metric.score(testCase, transcript, occasion);
      const dropped =
        "skip" in score && reads.find((field) => EXPECTATION_FIELDS.includes(field) && field in testCase.fields);
      if (dropped)
        throw new Error(`the function skipped a case whose "${dropped}" it checks. List it in the case's skip_metrics`);
      return score;
    },
  };
}

export function createMetric(context: MetricContext, problems: Problems): NamedMetric {
  const { name: written, place, entry } = context.request;
  const name = written.toLowerCase();
  if (entry && "rubric_group_name" in entry)
    refuse(`${written}: write metric_spec_parameters.rubric_group_key instead of rubric_group_name.`, place);
  const bodies = (["custom_function", "custom_function_file", "prompt_template"] as const).filter(
    (key) => entry?.[key] !== undefined,
  );
  if (bodies.length === 0) return builtInMetric(context, problems);
  if (bodies.length > 1) refuse(`${written} has both ${bodies.join(" and ")}. Keep one.`, place);

  if (findBuiltIn(name)?.versions) {
    if (name !== unversioned(name)) refuse(`${written} is the name of a built-in metric. Give yours another.`, place);
    problems.warn(`your ${written} is used instead of the built-in metric of that name.`, place);
  }
  reviewParameters(context, [], problems);
  if (entry?.execution === "remote")
    problems.warn(`${written} has execution: remote, and runs locally, outside Google's sandbox.`, place);
  const metric =
    entry?.prompt_template === undefined ? codeMetric(context) : templateMetric(entry.prompt_template, context);
  return { ...withDeclarations(metric, context), name };
}
