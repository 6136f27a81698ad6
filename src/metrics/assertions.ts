// The metric `assertions`: 1 when all that a case expects holds.

import { type Case, caseName } from "../model/case.ts";
import { isShown, textContent } from "../model/content.ts";
import type { Problems } from "../model/problems.ts";
import type { Scored } from "../model/score.ts";
import type { Transcript } from "../model/transcript.ts";
import type { Assertion, JudgedNeed } from "./assertion-types.ts";
import { assertionsOf, EXPECTATION_FIELDS, leftoverRubrics, meantBy } from "./case-assertions.ts";
import { factuality } from "./fixed-judges.ts";
import {
  type BuiltIn,
  endedPaused,
  type Metric,
  type MetricContext,
  noTextReply,
  type Occasion,
  UNIT_SCALE,
} from "./metric.ts";
import { rubricMetrics } from "./rubrics.ts";
import { readByAny } from "./unused-fields.ts";

export const ASSERTIONS = "assertions";

type Judged = Extract<Assertion, { text: string }>;
export type AssertionsByCase = Map<Case, Assertion[]>;

/** The metric that judges each kind of rubric. */
const RUBRIC_JUDGES = {
  rubric: rubricMetrics.final_response_quality,
  tool_rubric: rubricMetrics.multi_turn_tool_use_quality,
  path_rubric: rubricMetrics.multi_turn_trajectory_quality,
};

/** Holds only the cases that have any. */
export function readAssertions(cases: Case[], others: Metric[], problems: Problems): AssertionsByCase {
  const isRead = readByAny(others);
  const unread = EXPECTATION_FIELDS.filter((field) => !isRead(field));
  const unreadButCalls = unread.filter((field) => field !== "expected_tool_calls");
  const takesAllRubrics = others.some((metric) => !metric.rubricsOf && metric.reads?.("rubric_groups"));
  const byCase: AssertionsByCase = new Map();
  for (const [index, testCase] of cases.entries()) {
    // An evalset's tool calls were noted down by ADK, and nobody asked for them.
    const { assertions, faults } = assertionsOf(testCase, testCase.fromEvalset ? unreadButCalls : unread);
    if (!takesAllRubrics) assertions.push(...leftoverRubrics(testCase, others));
    for (const field of Object.keys(testCase.fields)) {
      const meant = meantBy(field);
      if (meant && !isRead(field) && !isRead(meant)) faults.push(`"${field}" would be ignored. Write "${meant}"`);
    }
    for (const fault of faults) problems.error(`${caseName(testCase.id, index)}: ${fault}.`, testCase);
    if (assertions.length > 0) byCase.set(testCase, assertions);
  }
  return byCase;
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
export function assertionsMetric(byCase: AssertionsByCase, readByOthers: string[], context: MetricContext): Metric {
  const needed = new Set([...byCase.values()].flatMap((assertions) => assertions.map(({ needs }) => needs)));
  const create = (builtIn: BuiltIn | undefined, isNeeded: boolean): Metric | undefined =>
    isNeeded ? builtIn?.create(context) : undefined;
  const ofRubrics = Object.entries(RUBRIC_JUDGES).flatMap(([kind, builtIn]) => {
    const metric = create(builtIn, needed.has(kind as JudgedNeed));
    return metric ? { kind, metric } : [];
  });
  const ofFacts = create(factuality, needed.has("factuality"));
  const judged = ofRubrics[0]?.metric ?? ofFacts;

  return {
    definition: [ASSERTIONS, readByOthers],
    judgeModel: judged?.judgeModel,
    scale: UNIT_SCALE,
    needsNoReply: true,
    observes: (["tool_calls", "tool_rubric", "path_rubric"] as const).some((need) => needed.has(need))
      ? ["tool_calls"]
      : [],
    readsLatency: needed.has("latency"),
    reads: (field) =>
      field === "assert" ||
      (EXPECTATION_FIELDS.includes(field) && !readByOthers.includes(field)) ||
      (judged !== undefined && (field === "context" || field === "rubric_groups")),
    async score(testCase, transcript, occasion) {
      const assertions = byCase.get(testCase);
      if (!assertions) return { skip: "the case has no assertions" };
      throwIfNothingToRead(assertions, testCase, transcript);
      const failures = assertions.flatMap((assertion) => ("test" in assertion && assertion.test(transcript)) || []);
      // One failure settles the score, so the judge is asked only while all else holds.
      if (failures.length === 0 && judged) {
        const ofKind = (kind: string): Judged[] => assertions.filter((one): one is Judged => one.needs === kind);
        const judgements = await Promise.all([
          ...ofRubrics.map(({ kind, metric }) => unmetRubrics(metric, ofKind(kind), testCase, transcript, occasion)),
          ...ofKind("factuality").map((fact) => whyNotFactual(ofFacts as Metric, fact, testCase, transcript, occasion)),
        ]);
        failures.push(...judgements.flat());
      }
      return { score: Number(failures.length === 0), explanation: failures.join("\n") || undefined };
    },
  };
}
