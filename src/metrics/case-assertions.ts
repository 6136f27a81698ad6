// All that one case expects: its `assert`, and the fields that no metric of the run reads.
import { fromAdkRubric } from "../datasets/import/evalset.ts";
import type { Case, Rubric } from "../model/case.ts";
import type { FieldName } from "../model/case-fields.ts";
import { isObject } from "../model/content.ts";
import { toolCallsIn } from "../model/events.ts";
import { messageOf } from "../model/failure.ts";
import { didYouMean } from "../model/problems.ts";
import { toolCallsOf } from "../model/transcript.ts";
import { ASSERTION_TYPES, type Assertion, type JudgedNeed, phraseIn } from "./assertion-types.ts";
import type { Metric } from "./metric.ts";
import { looseName } from "./reply-metrics.ts";
import { schemaTest, type Test } from "./reply-tests.ts";
import { whyNotCalled } from "./trajectory.ts";

/** `metric` is only a label in promptfoo, and `weight` matters there only when it is 0. */
const KEYS = ["type", "value", "threshold", "weight", "metric", "description"];
const TAKES_THRESHOLD = ["latency", "llm-rubric", "factuality"];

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
  return weight === 0 ? [] : [assertion];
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

/** The fields that are expectations, and how each is asserted. */
const EXPECTATIONS: Partial<Record<FieldName, (value: unknown, testCase: Case) => Assertion[]>> = {
  contains: each("contains"),
  not_contains: each("not-contains"),
  regex: each("regex"),
  rubrics: each("llm-rubric", rubricText),
  json_schema(schema) {
    if (!isObject(schema)) throw new Error("it must be an object");
    return [{ needs: "reply", test: schemaTest(schema) }];
  },
  expected_tool_calls: (_, { expectedToolCalls = [] }) => [
    { needs: "tool_calls", test: (transcript) => whyNotCalled(expectedToolCalls, toolCallsOf(transcript)) },
  ],
};

function callsOfTurns({ expectedTurns = [] }: Case): Assertion[] {
  return expectedTurns.flatMap(({ expected_tool_calls: expected }, at): Assertion | [] => {
    if (!expected) return [];
    const test: Test = (transcript) => {
      const why = whyNotCalled(expected, toolCallsIn(transcript.turns[at] ?? []));
      return why && `Turn ${at + 1}\n${why}`;
    };
    return { needs: "tool_calls", test };
  });
}

export const EXPECTATION_FIELDS = Object.keys(EXPECTATIONS);
const BY_LOOSE_NAME = new Map([...EXPECTATION_FIELDS, "assert"].map((name) => [looseName(name), name]));

/** The expectation that a field is a slip for, such as `not_contains` for `notContains` or `not_contains 2`. */
export function meantBy(field: string): string | undefined {
  const meant = BY_LOOSE_NAME.get(looseName(field.replace(/[\W_]*\d+$/, "")).replace(/^assertion$/, "assert"));
  return meant === field ? undefined : meant;
}

/** The case's assertions, and what is wrong with those that are left out. `unread` are the expectations that it may assert. */
export function assertionsOf(testCase: Case, unread: string[]): { assertions: Assertion[]; faults: string[] } {
  const { fields } = testCase;
  const faults: string[] = [];
  const attempt = (place: string, read: () => Assertion[]): Assertion[] => {
    try {
      return read();
    } catch (error) {
      faults.push(`${place}: ${messageOf(error)}`);
      return [];
    }
  };
  const callsByTurn = unread.includes("expected_tool_calls") ? callsOfTurns(testCase) : [];
  const assertions = [
    ...callsByTurn,
    ...[fields.assert ?? []].flat().flatMap((entry, at) => attempt(`assert[${at}]`, () => fromEntry(entry))),
    ...unread.flatMap((name) =>
      fields[name] === undefined
        ? []
        : attempt(name, () => EXPECTATIONS[name as FieldName]?.(fields[name], testCase) ?? []),
    ),
  ];
  return { assertions, faults };
}

const NEED_OF_TYPE = new Map<unknown, JudgedNeed>([
  ["TOOL_USE_QUALITY", "tool_rubric"],
  ["TRAJECTORY_QUALITY", "path_rubric"],
]);

/** The rubrics under `rubric_groups` that none of these metrics grades, for their group or their type. */
export function leftoverRubrics(testCase: Case, metrics: Metric[]): Assertion[] {
  if (!testCase.rubricGroups) return [];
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
  assertionsOf(testCase, []).assertions.some(({ needs }) => needs === "latency");
