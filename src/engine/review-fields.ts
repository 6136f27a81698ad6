// What is written in the datasets and would have no effect is refused, or named where it is known to be a note.
import { isAgentsClis, mustBeUsed, wasReadAsOurs } from "../config/own-fields.ts";
import { type Setup, selectMetrics } from "../config/setup.ts";
import type { Suite } from "../config/suite.ts";
import { whyNoReason } from "../datasets/case-labels.ts";
import { FieldMap } from "../datasets/field-map.ts";
import type { StrayKey } from "../datasets/stray-keys.ts";
import type { NamedMetric } from "../metrics/registry.ts";
import { ownFields, readByAny, undeclaredFields } from "../metrics/unused-fields.ts";
import { isNameOf } from "../model/bars.ts";
import { type Case, caseName } from "../model/case.ts";
import { IGNORE } from "../model/case-fields.ts";
import { isObject } from "../model/content.ts";
import { likelyField, makesDemand } from "../model/field-meaning.ts";
import { appendTo } from "../model/lists.ts";
import { formatProblem, type Problems } from "../model/problems.ts";
import type { NeverSeen } from "../model/run.ts";
import { plural } from "../model/text.ts";

const MOST_NAMED = 20;

const mapping = (name: string, target: string): string =>
  `gate.fields: { ${/^[\w.-]+$/.test(name) ? name : JSON.stringify(name)}: ${target} }`;

function fixFor(name: string, value: unknown): string {
  const inner = isObject(value) ? Object.entries(value).map(([key, one]) => [`${name}.${key}`, one] as const) : [];
  const [path, target] =
    [[name, value] as const, ...inner].map((one) => [one[0], likelyField(...one)] as const).find((one) => one[1]) ?? [];
  const check =
    path && target && target !== path
      ? `If it means ${target}, write ${mapping(path, target)}.`
      : `To check it, map it to a field such as contains, not_contains, reference or rubrics, as in ${mapping(inner[0]?.[0] ?? name, "rubrics")}.`;
  return `${check} If it is only a note, write ${mapping(name, IGNORE)}.`;
}

interface Unread {
  name: string;
  having: Case[];
  valueIn(testCase: Case): unknown;
}

const metadataOf = ({ fields }: Case): Record<string, unknown> => (isObject(fields.metadata) ? fields.metadata : {});

/** Each field that nothing reads, and each key of `metadata` that says it expects something. */
function unreadFields(cases: readonly Case[], metrics: NamedMetric[]): Unread[] {
  const unread = [...undeclaredFields(cases, metrics)].map(
    ([name, having]): Unread => ({
      name,
      having: having.filter((one) => !wasReadAsOurs(name, one)),
      valueIn: ({ fields }) => fields[name],
    }),
  );
  const byKey = new Map<string, Case[]>();
  for (const one of readByAny(metrics)("metadata") ? [] : cases)
    for (const [key, value] of Object.entries(metadataOf(one))) if (makesDemand(key, value)) appendTo(byKey, key, one);
  for (const [key, having] of byKey)
    unread.push({ name: `metadata.${key}`, having, valueIn: (one) => metadataOf(one)[key] });
  return unread;
}

interface Findings {
  /** The fields that must be used, each with the first case that shows it. */
  faults: { name: string; message: string; fix: string; testCase: Case }[];
  /** A line for each of the others. */
  notes: string[];
}

function findingsOf(unread: Unread[], setup: Setup): Findings {
  const [map, isNeeded] = [new FieldMap(setup.config.gate.fields), mustBeUsed(setup)];
  const found: Findings = { faults: [], notes: [] };
  for (const { name, having, valueIn } of unread) {
    if (having.length === 0 || map.targetOf(name) === IGNORE) continue;
    const message = `nothing uses the field "${name}", which ${having.length === 1 ? "1 case has" : `${having.length} cases have`}.`;
    const needy = having.find((one) => isNeeded(name, one, valueIn(one)));
    if (needy) found.faults.push({ name, message, fix: fixFor(name, valueIn(needy)), testCase: needy });
    else found.notes.push(formatProblem({ ...having[0], message }));
  }
  const more = found.notes.splice(MOST_NAMED).length;
  if (more > 0) found.notes.push(`Nothing uses ${plural(more, "more field")}.`);
  return found;
}

/** A function may read any field, so where there is one, this takes the place of the review before the run. */
export function neverLookedUp(
  lookedUp: Set<string>[],
  metrics: NamedMetric[],
  suite: Suite,
): { faults: NeverSeen[]; notes: string[] } {
  const functions = metrics.filter(({ isFunction }) => isFunction).map(({ name }) => name);
  const isMissed = ({ name, having: [first] }: Unread): boolean => {
    const field = name.startsWith("metadata.") ? "metadata" : name;
    return first !== undefined && ownFields(first).includes(field) && !lookedUp.some((keys) => keys.has(field));
  };
  const { faults, notes } = findingsOf(
    functions.length > 0 ? unreadFields(suite.cases, metrics).filter(isMissed) : [],
    suite,
  );
  const asNeverSeen = ({ name, fix }: Findings["faults"][number]): NeverSeen => ({
    what: `field ${name}`,
    metrics: functions,
    message: `the field "${name}" reads as an expectation, and no function looked it up. If ${functions[0]} checks it, add reads: [${name}] to its entry. ${fix.slice(0, -1)}`,
  });
  return { faults: faults.map(asNeverSeen), notes };
}

/** Returns a line for each field that nothing uses and that is no fault. */
export function reviewFields(
  { cases, strayKeys = [] }: { cases: Case[]; strayKeys?: StrayKey[] },
  metrics: NamedMetric[],
  setup: Setup,
  problems: Problems,
): string[] {
  // A metric that was itself refused may be the one that reads a field.
  const isWhole =
    setup.config.isSound("metrics_to_run", "custom_metrics", "criteria", "gate.judge", "gate.fields") &&
    selectMetrics(setup).every((asked) => metrics.some(({ name }) => isNameOf(asked.name, name)));
  const hasFunction = metrics.some(({ isFunction }) => isFunction);
  const { faults, notes } = findingsOf(isWhole && !hasFunction ? unreadFields(cases, metrics) : [], setup);
  for (const { message, fix, testCase } of faults) problems.error(`${message} ${fix}`, testCase);

  for (const { path, ...place } of strayKeys) {
    if (path.startsWith("vars.") && (hasFunction || ["vars", path.slice("vars.".length)].some(readByAny(metrics))))
      continue;
    const fix = path.includes(".") ? "Write it as one of the case's own checks" : "Write it in each case";
    const message = `nothing reads "${path}" where it stands. ${fix}. If it is only a note, write ${mapping(path, IGNORE)}.`;
    if (isAgentsClis(place, setup)) problems.warn(message, place);
    else problems.error(message, place);
  }
  for (const [index, one] of cases.entries()) {
    const why = one.quarantine && !one.isFromRelease && whyNoReason(one.fields.quarantine);
    if (why) problems.error(`${caseName(one.id, index)}: ${why}`, one);
  }
  const old = cases.find(({ ownAssert }) => ownAssert !== undefined);
  if (old) problems.warn("assert is not checked in traces from 1.0.0. To check it, generate them again.", old);
  return notes;
}

/** A slip in `gate.fields` would leave the field that was meant unread. */
export function reviewFieldMap(map: FieldMap, { config, options }: Setup, problems: Problems): void {
  for (const name of map.unmatched()) {
    const message = `gate.fields names "${name}", which no case has. Correct it, or remove it.`;
    const place = config.placeOf(["gate", "fields", name]);
    // The dataset option may choose only some of the files that the config serves.
    if (options.datasets.length > 0 || config.gate.fields?.[name] === IGNORE) problems.warn(message, place);
    else problems.error(message, place);
  }
}
