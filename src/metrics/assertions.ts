// The metric `assertions`: 1 when all that a case expects holds.

import { ASSERTIONS } from "../model/bars.ts";
import { type Case, caseName } from "../model/case.ts";
import { isShown, textContent } from "../model/content.ts";
import type { ToolCall } from "../model/events.ts";
import type { Problems } from "../model/problems.ts";
import type { Scored } from "../model/score.ts";
import type { Observable, Transcript } from "../model/transcript.ts";
import type { Assertion, JudgedNeed } from "./assertion-types.ts";
import { assertionsOf, EXPECTATION_FIELDS, leftoverRubrics, meantBy } from "./case-assertions.ts";
import { isSkippedBy } from "./coverage.ts";
import { factuality } from "./fixed-judges.ts";
import {
  type BuiltIn,
  endedPaused,
  type Metric,
  type MetricContext,
  noTextReply,
  type Occasion,
  TURN_REFERENCES,
  UNIT_SCALE,
} from "./metric.ts";
import type { NamedMetric } from "./registry.ts";
import { rubricMetrics } from "./rubrics.ts";
import { throwIfImpossible } from "./tool-names.ts";
import { readByAny } from "./unused-fields.ts";

type Judged = Extract<Assertion, { text: string }>;

/** Holds only the cases that have any. */
export class AssertionsByCase extends Map<Case, Assertion[]> {
  /** Those of a case whose placeholders a hook has filled, which differ from one attempt to the next. */
  readFilled = (_testCase: Case): Assertion[] => [];
}

/** The metric that judges each kind of rubric. */
const RUBRIC_JUDGES = {
  rubric: rubricMetrics.final_response_quality,
  tool_rubric: rubricMetrics.multi_turn_tool_use_quality,
  path_rubric: rubricMetrics.multi_turn_trajectory_quality,
};

/** The metrics that score a case under a bar that can fail. */
export type BarredFor = (testCase: Case) => Metric[];

export function readAssertions(
  cases: Case[],
  others: NamedMetric[],
  barredFor: BarredFor,
  hasBars: boolean,
  problems: Problems,
): AssertionsByCase {
  const isRead = readByAny(others);
  const read = cases.map((testCase) => ({ testCase, ...assertionsOf(testCase, others, barredFor(testCase)) }));
  // A run that gates nothing says so. What only a metric can grade is then just reported, as agents-cli does.
  const isGate = hasBars || read.some(({ assertions }) => assertions.length > 0);
  const gradersOf = (testCase: Case): Metric[] => (isGate ? barredFor(testCase) : others);
  const byCase = new AssertionsByCase();
  byCase.readFilled = (testCase) => {
    const { assertions, faults } = assertionsOf(testCase, others, barredFor(testCase));
    if (faults.length > 0) throw new Error(`with the hook's vars, ${faults.join("; ")}`);
    return [...assertions, ...leftoverRubrics(testCase, gradersOf(testCase))];
  };
  for (const [index, { testCase, assertions, faults }] of read.entries()) {
    const graders = gradersOf(testCase);
    assertions.push(...leftoverRubrics(testCase, graders));
    const hasReferences = !testCase.fromEvalset && testCase.expectedTurns?.some(({ reference }) => reference);
    if (
      hasReferences &&
      !isSkippedBy(testCase, ASSERTIONS) &&
      !graders.some((metric) => metric.checks?.(TURN_REFERENCES, testCase))
    )
      faults.push(
        "no metric with a bar checks the references under expected_turns. Run final_response_match or response_match_score on this case, with a threshold",
      );
    for (const field of Object.keys(testCase.fields)) {
      const meant = meantBy(field);
      if (
        meant &&
        !isRead(field) &&
        !others.some(({ expects }) => expects?.field === meant && !(meant in testCase.fields))
      )
        faults.push(`"${field}" would be ignored. Write "${meant}"`);
    }
    for (const fault of faults) problems.error(`${caseName(testCase.id, index)}: ${fault}.`, testCase);
    if (assertions.length > 0) byCase.set(testCase, assertions);
  }
  const isLoose = (testCase: Case): boolean =>
    others.some((metric) => metric.checks?.("reference", testCase) && !isSkippedBy(testCase, metric.name)) &&
    !barredFor(testCase).some((metric) => metric.isFunction || metric.reads?.("reference"));
  const loose = isGate && cases.find((one) => one.reference && !one.fromEvalset && isLoose(one));
  if (loose)
    problems.warn(
      "no metric with a bar reads this case's reference, so a wrong answer passes. Add a threshold.",
      loose,
    );
  return byCase;
}

const callsIn = (assertions: Assertion[], wanted: boolean): ToolCall[] =>
  assertions.flatMap((one) => ("calls" in one && one.calls?.wanted === wanted ? one.calls.named : []));

function mustBeSeenFor(assertion: Assertion): Observable[] {
  const { needs } = assertion;
  if (needs === "state" || needs === "end_state") return [needs];
  if (needs === "tool_rubric" || needs === "path_rubric") return ["some_calls"];
  if (!("test" in assertion && assertion.needsEveryCall)) return [];
  // The calls that a case lists as expected are the agent's own.
  return assertion.calls ? ["some_calls", "inner_calls"] : ["some_calls"];
}

/** A case's rubrics of one kind go to the judge in one call, or in one for each turn that they are about. */
async function unmetRubrics(
  metric: Metric,
  rubrics: Judged[],
  testCase: Case,
  transcript: Transcript,
  occasion: Occasion,
): Promise<string[]> {
  if (rubrics.length === 0) return [];
  const idAt = (at: number): string => `r${at + 1}`;
  const group = {
    rubrics: rubrics.map(({ text, turn }, at) => ({
      rubric_id: idAt(at),
      content: { property: { description: text } },
      turn_index: turn,
    })),
  };
  const { rubric_verdicts = [] } = (await metric.score(
    { ...testCase, rubricGroups: { group } },
    transcript,
    occasion,
  )) as Scored;
  return rubrics.flatMap(({ text, wanted }, at) => {
    const { verdict, reasoning } =
      rubric_verdicts.find(({ evaluated_rubric }) => evaluated_rubric.rubric_id === idAt(at)) ?? {};
    return verdict === wanted ? [] : `${wanted ? "Not met" : "Met, and should not be"}: ${text} (${reasoning})`;
  });
}

async function whyNotFactual(
  metric: Metric,
  { text, wanted }: Judged,
  testCase: Case,
  transcript: Transcript,
  occasion: Occasion,
): Promise<string[]> {
  const { score, explanation } = (await metric.score(
    { ...testCase, reference: textContent("model", text) },
    transcript,
    occasion,
  )) as Scored;
  return (score === 1) === wanted ? [] : [`${wanted ? "Not consistent" : "Consistent"} with: ${text} (${explanation})`];
}

function throwIfNothingToRead(assertions: Assertion[], testCase: Case, { paused, reply }: Transcript): void {
  if (!assertions.some(({ needs }) => needs === "reply" || needs === "rubric" || needs === "factuality")) return;
  if (!paused && !isShown(reply)) throw noTextReply();
  if (paused && !testCase.expectsPause && !assertions.some(({ needs }) => needs === "pause")) throw endedPaused(paused);
}

/** `readByOthers` are the expectations that other metrics see to, which is part of what its scores mean. */
export function assertionsMetric(
  cases: Case[],
  byCase: AssertionsByCase,
  readByOthers: string[],
  context: MetricContext,
): Metric {
  const needed = new Set([...byCase.values()].flatMap((assertions) => assertions.map(({ needs }) => needs)));
  const create = (builtIn: BuiltIn | undefined, isNeeded: boolean): Metric | undefined =>
    isNeeded ? builtIn?.create(context) : undefined;
  const ofRubrics = Object.entries(RUBRIC_JUDGES).flatMap(([kind, builtIn]) => {
    const metric = create(builtIn, needed.has(kind as JudgedNeed));
    return metric ? { kind, metric } : [];
  });
  const ofFacts = create(factuality, needed.has("factuality"));
  const judged = ofRubrics[0]?.metric ?? ofFacts;
  const expectedCalls = cases.flatMap((testCase) => [
    ...(testCase.expectedToolCalls ?? []),
    ...(testCase.expectedTurns ?? []).flatMap((turn) => turn.expected_tool_calls ?? []),
    ...callsIn(byCase.get(testCase) ?? [], true),
  ]);
  const expectedTools = new Set(expectedCalls.map(({ name }) => name));

  return {
    definition: [ASSERTIONS, readByOthers],
    judgeModel: judged?.judgeModel,
    scale: UNIT_SCALE,
    needsNoReply: true,
    observes: [
      ...(needed.has("tool_calls") || needed.has("tool_rubric") || needed.has("path_rubric")
        ? ["tool_calls" as const]
        : []),
      ...(["state", "end_state"] as const).filter((what) => needed.has(what)),
    ],
    observesIn: (testCase) => (byCase.get(testCase.template ?? testCase) ?? []).flatMap(mustBeSeenFor),
    readsLatency: needed.has("latency"),
    reads: (field) =>
      field === "assert" ||
      EXPECTATION_FIELDS.includes(field) ||
      (judged !== undefined && (field === "context" || field === "rubric_groups")),
    async score(testCase, transcript, occasion) {
      const assertions = testCase.template ? byCase.readFilled(testCase) : byCase.get(testCase);
      if (!assertions?.length) return { skip: "the case has no assertions" };
      throwIfNothingToRead(assertions, testCase, transcript);
      const failed = assertions.flatMap((assertion) => {
        const why = "test" in assertion && assertion.test(transcript);
        return why ? { why, forbids: assertion.forbids } : [];
      });
      const failures = failed.map(({ why }) => why);
      if (failures.length === 0)
        for (const call of callsIn(assertions, false)) throwIfImpossible(call, transcript, expectedTools);
      // One failure settles the score, so the judge is asked only while all else holds.
      if (failures.length === 0 && judged) {
        const ofKind = (kind: string): Judged[] => assertions.filter((one): one is Judged => one.needs === kind);
        const judgements = await Promise.all([
          ...ofRubrics.map(({ kind, metric }) => unmetRubrics(metric, ofKind(kind), testCase, transcript, occasion)),
          ...ofKind("factuality").map((fact) => whyNotFactual(ofFacts as Metric, fact, testCase, transcript, occasion)),
        ]);
        failures.push(...judgements.flat());
      }
      const scored = { score: Number(failures.length === 0), explanation: failures.join("\n") || undefined };
      return failed.some(({ forbids }) => forbids) ? { ...scored, is_violation: true } : scored;
    },
  };
}
