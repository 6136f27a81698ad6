// All that one case expects: its `assert`, and the fields that no metric with a bar checks.
import { fromAdkRubric } from "../datasets/import/evalset.ts";
import { type Case, type Rubric, referenceText } from "../model/case.ts";
import type { FieldName } from "../model/case-fields.ts";
import { isObject } from "../model/content.ts";
import { type ToolCall, toolCallsIn } from "../model/events.ts";
import { messageOf } from "../model/failure.ts";
import { didYouMean } from "../model/problems.ts";
import { type Transcript, toolCallsOf } from "../model/transcript.ts";
import { ASSERTION_TYPES, type Assertion, type JudgedNeed, phraseIn } from "./assertion-types.ts";
import { isSkippedBy } from "./coverage.ts";
import { stateTest } from "./final-state.ts";
import type { Metric, Test } from "./metric.ts";
import { refuseUnfilled } from "./patterns.ts";
import type { NamedMetric } from "./registry.ts";
import { looseName } from "./reply-metrics.ts";
import { notContainsTest, schemaTest } from "./reply-tests.ts";
import { whyNotCalled } from "./trajectory.ts";

/** `metric` is only a label in promptfoo, and `weight` matters there only when it is 0. */
const KEYS = ["type", "value", "threshold", "weight", "metric", "description"];
const TAKES_THRESHOLD = ["latency", "llm-rubric", "factuality"];
/** The types whose `not-` form forbids a phrase, a pattern or a tool. */
const FORBIDDABLE = /contains|^(?:equals|starts-with|regex|tool-called)$/;

function fromEntry(entry: unknown): Assertion[] {
  if (!isObject(entry) || typeof entry.type !== "string")
    throw new Error("it must have a type, such as {type: contains, value: Paris}");
  const { type, value, threshold, weight } = entry;
  const name = type.replace(/^not-/, "");
  const read = ASSERTION_TYPES.get(name);
  if (!read)
    throw new Error(
      `the type "${type}" is not known.${didYouMean(name, [...ASSERTION_TYPES.keys()])} For any other check, write a custom metric`,
    );
  const unknown = Object.keys(entry).find(
    (key) => entry[key] != null && (!KEYS.includes(key) || (key === "threshold" && !TAKES_THRESHOLD.includes(name))),
  );
  if (unknown) throw new Error(`${type} does not take "${unknown}", which would be ignored. Remove it`);
  if (threshold != null && typeof threshold !== "number") throw new Error("its threshold must be a number");
  const assertion = read({ value, threshold: threshold ?? undefined }, name === type);
  const forbids = name !== type && FORBIDDABLE.test(name);
  return weight === 0 ? [] : [{ ...assertion, ...(forbids && { forbids }) }];
}

function rubricText(rubric: unknown): unknown {
  if (!isObject(rubric)) return rubric;
  const { content } = ("content" in rubric ? rubric : fromAdkRubric(rubric)) as Partial<Rubric>;
  return content?.property?.description;
}

const each =
  (type: string, pick = (item: unknown): unknown => item) =>
  (value: unknown): Assertion[] =>
    [value].flat().flatMap((item) => fromEntry({ type, value: phraseIn(pick(item)) }));

/** The calls are looked for as each trajectory metric of the run would, so one that allows any order still does. */
function callsAssertion(
  expected: ToolCall[],
  callsIn: (transcript: Transcript) => ToolCall[],
  metrics: Metric[],
  label = "",
): Assertion {
  const finders = metrics.flatMap(({ findsCalls }) => findsCalls ?? []);
  const findsCalls: Metric["findsCalls"] = finders[0] && ((...calls) => finders.every((finds) => finds(...calls)));
  const test: Test = (transcript) => {
    const why = whyNotCalled(expected, callsIn(transcript), findsCalls);
    return why && `${label}${why}`;
  };
  return { needs: "tool_calls", test, needsEveryCall: expected.length === 0 };
}

function notPlayed(turn: number): never {
  throw new Error(`expected_turns is about turn ${turn + 1}, which was not played`);
}

/** The fields that are expectations, and how each is asserted. */
const EXPECTATIONS: Partial<Record<FieldName, (value: unknown, testCase: Case, metrics: Metric[]) => Assertion[]>> = {
  contains: each("contains"),
  not_contains: (value) =>
    [value]
      .flat()
      .map((item) => ({ needs: "trace", test: notContainsTest(phraseIn(item), undefined, value), forbids: true })),
  regex: each("regex"),
  rubrics: each("llm-rubric", rubricText),
  json_schema(schema) {
    if (!isObject(schema)) throw new Error("it must be an object");
    return [{ needs: "reply", test: schemaTest(schema) }];
  },
  expected_tool_calls: (_, { expectedToolCalls = [] }, metrics) => [
    callsAssertion(expectedToolCalls, toolCallsOf, metrics),
  ],
  expected_turns: (_, { expectedTurns = [] }, metrics) =>
    expectedTurns.flatMap(({ expected_tool_calls: expected }, at) =>
      expected
        ? callsAssertion(expected, ({ turns }) => toolCallsIn(turns[at] ?? notPlayed(at)), metrics, `Turn ${at + 1}\n`)
        : [],
    ),
  final_session_state(state, testCase) {
    if (!isObject(state)) throw new Error("it must be an object");
    return Object.keys(state).length > 0 ? [{ needs: "state", test: stateTest(state, testCase) }] : [];
  },
};

export const EXPECTATION_FIELDS = Object.keys(EXPECTATIONS);
const BY_LOOSE_NAME = new Map([...EXPECTATION_FIELDS, "assert"].map((name) => [looseName(name), name]));

/** The expectation that a field is a slip for, such as `not_contains` for `notContains` or `not_contains 2`. */
export function meantBy(field: string): string | undefined {
  const meant = BY_LOOSE_NAME.get(looseName(field.replace(/[\W_]*\d+$/, "")).replace(/^assertion$/, "assert"));
  return meant === field ? undefined : meant;
}

/** A metric's parameters say how its field is compared, whether or not it has a bar. */
function fromField(field: string, testCase: Case, metrics: Metric[]): Assertion[] {
  const value = testCase.fields[field];
  const readers = metrics.filter(({ expects }) => expects?.field === field);
  if (readers.length === 0) return EXPECTATIONS[field as FieldName]?.(value, testCase, metrics) ?? [];
  return readers.flatMap(({ expects, readsTrace }) =>
    (expects?.testsOf(value) ?? []).map((test): Assertion => ({ needs: readsTrace ? "trace" : "reply", test })),
  );
}

/**
 * The case's assertions, and what is wrong with those that are left out. `metrics` are all those of the run, and
 * `barred` those that score this case under a bar that can fail.
 */
export function assertionsOf(
  testCase: Case,
  metrics: NamedMetric[],
  barred: Metric[],
): { assertions: Assertion[]; faults: string[] } {
  const { fields, fromEvalset } = testCase;
  const faults: string[] = [];
  const attempt = (place: string, value: unknown, read: () => Assertion[], fix = ""): Assertion[] => {
    try {
      if (!fields.vars && !fromEvalset) refuseUnfilled(value);
      return read();
    } catch (error) {
      faults.push(`${place}: ${messageOf(error)}${fix}`);
      return [];
    }
  };
  const names = new Set([...EXPECTATION_FIELDS, ...metrics.flatMap(({ expects }) => expects?.field ?? [])]);
  // An evalset's tool calls were noted down by ADK, and nobody asked for them.
  if (fromEvalset) for (const name of ["expected_tool_calls", "expected_turns"]) names.delete(name);
  const fix = metrics.some(({ isFunction }) => isFunction)
    ? ". If your function checks it, give that a bar and list the field under its reads"
    : "";
  const isChecked = (name: string): boolean => barred.some((metric) => metric.checks?.(name, testCase));
  // A metric that cannot use its field says so itself.
  for (const { name, expects, lacks } of metrics)
    if (expects && !isSkippedBy(testCase, name) && lacks?.(testCase)) names.delete(expects.field);
  const assertions = [
    ...[fields.assert ?? []].flat().flatMap((entry, at) => attempt(`assert[${at}]`, entry, () => fromEntry(entry))),
    ...[...names]
      .filter((name) => fields[name] !== undefined)
      .flatMap((name) =>
        attempt(name, fields[name], () => (isChecked(name) ? [] : fromField(name, testCase, metrics)), fix),
      ),
  ];
  // A longer reference may well be about a template.
  if (/^\{\{[^{}]*\}\}$/.test(referenceText(testCase).trim())) attempt("reference", referenceText(testCase), () => []);
  return { assertions, faults };
}

const NEED_OF_TYPE = new Map<unknown, JudgedNeed>([
  ["TOOL_USE_QUALITY", "tool_rubric"],
  ["TRAJECTORY_QUALITY", "path_rubric"],
]);

/** The rubrics under `rubric_groups` that none of these metrics grades, for their group or their type. */
export function leftoverRubrics(testCase: Case, metrics: Metric[]): Assertion[] {
  if (!testCase.rubricGroups || metrics.some((metric) => metric.checks?.("rubric_groups", testCase))) return [];
  const taken = new Set(metrics.flatMap((metric) => metric.rubricsOf?.(testCase) ?? []));
  return Object.values(testCase.rubricGroups)
    .flatMap(({ rubrics = [] }) => rubrics.filter((rubric) => !taken.has(rubric)))
    .map(({ content, type, turn_index }) => ({
      needs: NEED_OF_TYPE.get(type) ?? "rubric",
      text: content.property.description,
      wanted: true,
      turn: turn_index,
    }));
}

export const assertsLatency = (testCase: Case): boolean =>
  assertionsOf({ ...testCase, fields: { assert: testCase.fields.assert, vars: {} } }, [], []).assertions.some(
    ({ needs }) => needs === "latency",
  );
