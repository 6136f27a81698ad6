// All that a case expects, one check at a time, so that two versions of it can be compared.

import { type Case, referenceText } from "./case.ts";
import { CASE_FIELDS, isOwnTools } from "./case-fields.ts";
import { isObject, textOf } from "./content.ts";
import { covers } from "./covers.ts";
import { readsAsConversation, readsAsExpectation } from "./field-meaning.ts";
import { asText, canonicalJson } from "./json.ts";

export interface Expectation {
  /** A field's name, or an assertion's type. */
  kind: string;
  value: string;
}

/** The same check may be written as a field or as an assertion, and each item of these lists is a check of its own. */
const KIND_OF_EACH = new Map([
  ["contains", "contains"],
  ["contains-all", "contains"],
  ["icontains-all", "icontains"],
  ["not_contains", "not-contains"],
  ["not-contains", "not-contains"],
  ["not-contains-any", "not-contains"],
  ["not-icontains", "not-icontains"],
  ["not-icontains-any", "not-icontains"],
  ["regex", "regex"],
  ["rubrics", "llm-rubric"],
  ["tool-called", "tool-called"],
  ["not-tool-called", "not-tool-called"],
  ["expected_tool_calls", "expected_tool_calls"],
]);

function checksOf(name: string, given: unknown): Expectation[] {
  if (given === undefined) return [];
  const kind = KIND_OF_EACH.get(name);
  // An empty list of calls expects that there are none.
  const isList = kind && Array.isArray(given) && (given.length > 0 || name !== "expected_tool_calls");
  return (isList ? given : [given]).map((value) => ({
    kind: kind ?? name,
    value: canonicalJson(typeof value === "object" ? value : asText(value)),
  }));
}

function ofAssertion(entry: unknown): Expectation[] {
  if (!isObject(entry) || entry.weight === 0) return [];
  const { type, value, threshold } = entry;
  const hasBoth = value != null && threshold != null;
  return checksOf(String(type), hasBoth ? { value, threshold } : (value ?? threshold ?? ""));
}

function ofField(name: string, value: unknown, testCase: Case): Expectation[] {
  const { reference, expectedTurns = [], rubricGroups = {}, opening } = testCase;
  if (name === "assert") return [value].flat().flatMap(ofAssertion);
  if (name === "reference") return checksOf(name, referenceText(testCase) || reference);
  if (name === "final_session_state" && isObject(value))
    return Object.entries(value).flatMap(([key, inner]) => checksOf(`${name}.${key}`, inner));
  if (name === "expected_turns")
    return expectedTurns.flatMap((turn, at) =>
      Object.entries(turn).flatMap(([key, inner]) =>
        checksOf(key, inner).map((check) => ({ ...check, kind: `${key} of turn ${at + 1}` })),
      ),
    );
  if (name === "rubric_groups")
    return Object.values(rubricGroups).flatMap(({ rubrics = [] }) =>
      rubrics.flatMap(({ content }) => checksOf("rubrics", content?.property?.description)),
    );
  const role = isOwnTools(name, value) ? undefined : CASE_FIELDS.get(name)?.role;
  // It may have been read as the reference or the prompt, under one of their usual names.
  const isCopy = [referenceText(testCase), textOf(opening)].some(
    (text) => text && (asText(value) === text || canonicalJson(value).includes(canonicalJson(text))),
  );
  const isExpected = role
    ? role === "expectation"
    : !isCopy && readsAsExpectation(name, value) && !readsAsConversation(name, value);
  return isExpected ? checksOf(name, value) : [];
}

const expectationsOf = (testCase: Case): Expectation[] =>
  Object.entries(testCase.fields).flatMap(([name, value]) => ofField(name, value, testCase));

/** The kinds of check that a reply with nothing in it can pass without anyone having meant it to. */
const BLIND_TO_CONTENT =
  /^not-|^tool-|^expected_tool_calls|^(?:is-json|json_schema|latency|paused|end-state)$|^final_session_state/;

export const saysWhatToAnswer = (testCase: Case): boolean =>
  Boolean(testCase.reference) || expectationsOf(testCase).some(({ kind }) => !BLIND_TO_CONTENT.test(kind));

/** The texts that the case says a reply is, or has. Only references speak of a turn before the last. */
export function statedTexts(testCase: Case, turn: number, isLast: boolean): string[] {
  const ofTurn = testCase.expectedTurns?.[turn]?.reference ?? [];
  if (!isLast) return [ofTurn].flat();
  const checks = expectationsOf(testCase).filter(({ kind }) =>
    /^(?:equals|starts-with|i?contains(?:-any)?)$/.test(kind),
  );
  return [ofTurn, referenceText(testCase), ...checks.map(({ value }) => JSON.parse(value))].flat().map(asText);
}

/** Whether all that passes `now` is sure to pass `old`. Where that is not known, an edit counts as a loss. */
function implies(now: Expectation, old: Expectation): boolean {
  if (old.kind === `i${now.kind}`) return now.value === old.value;
  if (now.kind !== old.kind) return false;
  const [is, was]: unknown[] = [JSON.parse(now.value), JSON.parse(old.value)];
  if (old.kind === "latency") return Number(is) <= Number(was);
  if (old.kind === "is-json") return was === "";
  if (old.kind === "tool-called") return isObject(is) && (is.name === was || covers(was, is));
  if (old.kind === "end-state") return covers(was, is) && !old.value.includes("{}");
  const isChoice = /^i?contains-any$/.test(old.kind);
  return isChoice && Array.isArray(is) && Array.isArray(was) && is.every((item) => was.includes(item));
}

/** The checks of `before` that `after` lacks, each with the new check of its kind that took its place, if one did. */
export function lostExpectations(before: Case, after: Case): [lost: Expectation, instead?: Expectation][] {
  let unmatched = expectationsOf(after);
  const take = (isIt: (check: Expectation) => boolean, isOrdered = false): Expectation | undefined => {
    const at = unmatched.findIndex(isIt);
    const found = unmatched[at];
    const isPassed = (check: Expectation, place: number): boolean =>
      place === at || (isOrdered && place < at && check.kind === found?.kind);
    unmatched = unmatched.filter((check, place) => !isPassed(check, place));
    return found;
  };
  // One of the user's own fields may have been renamed, by hand or by `gate.fields`.
  const values = new Set(Object.values(after.fields).map((value) => checksOf("", value)[0]?.value));
  const wasRenamed = ({ kind, value }: Expectation): boolean =>
    kind in before.fields && !CASE_FIELDS.has(kind) && !(kind in after.fields) && values.has(value);
  return expectationsOf(before)
    .filter((check) => !wasRenamed(check))
    .filter(
      ({ kind, value }) =>
        !take((now) => now.kind === kind && now.value === value, kind.startsWith("expected_tool_calls")),
    )
    .filter((old) => !take((now) => implies(now, old)))
    .map((lost) => [lost, take(({ kind }) => kind === lost.kind)]);
}
