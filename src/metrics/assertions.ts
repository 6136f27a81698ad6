// The metric `assertions`: 1 when all that a case expects holds.
import type { Problems } from "../formats/problems.ts";
import { type Case, caseName } from "../model/case.ts";
import { isShown, textContent } from "../model/content.ts";
import type { Scored } from "../model/score.ts";
import type { Transcript } from "../model/transcript.ts";
import type { Assertion } from "./assertion-types.ts";
import { assertionsOf, EXPECTATION_FIELDS, meantBy } from "./case-assertions.ts";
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

export const ASSERTIONS = "assertions";

type Judged = Extract<Assertion, { text: string }>;
export type AssertionsByCase = Map<Case, Assertion[]>;

/**
 * The assertions of each case that has any. `isRecorded` is true of a case whose expected tool calls were recorded
 * from a session, as in an ADK evalset. Nobody chose those, so they are not asserted.
 */
export function readAssertions(
  cases: Case[],
  others: Metric[],
  isRecorded: (testCase: Case) => boolean,
  problems: Problems,
): AssertionsByCase {
  const known = new Map<string, boolean>();
  const isRead = (field: string): boolean => {
    const answer = known.get(field) ?? others.some((metric) => metric.reads?.(field));
    known.set(field, answer);
    return answer;
  };
  const unread = EXPECTATION_FIELDS.filter((field) => !isRead(field));
  const unreadButCalls = unread.filter((field) => field !== "expected_tool_calls");
  const byCase: AssertionsByCase = new Map();
  for (const [index, testCase] of cases.entries()) {
    const { assertions, faults } = assertionsOf(testCase, isRecorded(testCase) ? unreadButCalls : unread);
    for (const field of Object.keys(testCase.fields)) {
      const meant = meantBy(field, testCase.fields);
      if (meant && !isRead(field) && !isRead(meant)) faults.push(`"${field}" would be ignored. Write "${meant}"`);
    }
    for (const fault of faults) problems.error(`${caseName(testCase.id, index)}: ${fault}.`, testCase);
    if (assertions.length > 0) byCase.set(testCase, assertions);
  }
  return byCase;
}

/** All of a case's rubrics go to the judge in one call. */
async function unmetRubrics(
  metric: Metric,
  rubrics: Judged[],
  testCase: Case,
  transcript: Transcript,
  occasion: Occasion,
): Promise<string[]> {
  const group = { rubrics: rubrics.map(({ text }) => ({ content: { property: { description: text } } })) };
  const { rubric_verdicts = [] } = (await metric.score(
    { ...testCase, rubricGroups: { group } },
    transcript,
    occasion,
  )) as Scored;
  return rubrics.flatMap(({ text, wanted }, at) => {
    const { verdict, reasoning } = rubric_verdicts[at] ?? {};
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
  const ofRubrics = create(rubricMetrics.final_response_quality, needed.has("rubric"));
  const ofFacts = create(factuality, needed.has("factuality"));
  const judged = ofRubrics ?? ofFacts;

  return {
    definition: [ASSERTIONS, readByOthers],
    judgeModel: judged?.judgeModel,
    scale: UNIT_SCALE,
    needsNoReply: true,
    observes: needed.has("tool_calls") ? ["tool_calls"] : [],
    readsLatency: needed.has("latency"),
    reads: (field) =>
      field === "assert" ||
      (EXPECTATION_FIELDS.includes(field) && !readByOthers.includes(field)) ||
      (judged !== undefined && field === "context"),
    async score(testCase, transcript, occasion) {
      const assertions = byCase.get(testCase);
      if (!assertions) return { skip: "the case has no assertions" };
      throwIfNothingToRead(assertions, testCase, transcript);
      const failures = assertions.flatMap((assertion) => ("test" in assertion && assertion.test(transcript)) || []);
      // One failure settles the score, so the judge is asked only while all else holds.
      if (failures.length === 0 && judged) {
        const [rubrics, facts] = ["rubric", "factuality"].map((kind) =>
          assertions.filter((one): one is Judged => one.needs === kind),
        ) as [Judged[], Judged[]];
        const judgements = await Promise.all([
          ofRubrics && rubrics.length > 0 ? unmetRubrics(ofRubrics, rubrics, testCase, transcript, occasion) : [],
          ...facts.map((fact) => whyNotFactual(ofFacts as Metric, fact, testCase, transcript, occasion)),
        ]);
        failures.push(...judgements.flat());
      }
      return { score: Number(failures.length === 0), explanation: failures.join("\n") || undefined };
    },
  };
}
