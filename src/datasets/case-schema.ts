import type { z } from "zod";
import { CASE_FIELDS, type Form, fieldNamed, respelt } from "../model/case-fields.ts";
import { isObject, type JsonObject } from "../model/content.ts";
import { toJson } from "../model/json.ts";
import { describeIssue } from "../model/problems.ts";
import type { EvalCase } from "./eval-case.ts";
import { FORMS, scalarAsText } from "./field-forms.ts";

const schemas = new Map<Form, z.ZodType | undefined>();

export function faultsInForm(form: Form, name: string, value: unknown): string[] {
  if (!schemas.has(form)) schemas.set(form, FORMS[form].schema?.());
  const issues = schemas.get(form)?.safeParse(value).error?.issues ?? [];
  return issues.map((issue) => describeIssue(issue, [name]));
}

function faultsOf(name: string, value: unknown): string[] {
  const field = CASE_FIELDS.get(name);
  return !field || field.asWritten ? [] : faultsInForm(field.form, name, value);
}

/** Agents-cli's scenario admits no further keys, so ours move up to the case. */
function hoistScenario(fields: JsonObject): void {
  if (!isObject(fields.user_scenario)) return;
  const { user_persona: persona, max_turns, ...scenario } = fields.user_scenario;
  fields.user_scenario = scenario;
  if (persona) fields.user_persona = typeof persona === "string" ? persona : toJson(persona);
  if (max_turns) fields.max_turns = max_turns;
}

/** Brings a case in any accepted spelling to agents-cli's form, or says what is wrong with it. */
export function parseCase(raw: unknown): EvalCase | string[] {
  if (!isObject(raw)) return ['a case must be an object, such as {"prompt": "Hello"}'];
  const entries = new Map<string, unknown>();
  for (const [key, value] of Object.entries(raw)) {
    if (value === null || value === undefined) continue;
    const field = fieldNamed(key);
    const name = field ? respelt(key) : key;
    if (entries.has(name)) return [`${name} is given twice, once as "${key}". Keep one`];
    const read = field && !field.asWritten && FORMS[field.form].read;
    entries.set(name, read ? read(value) : value);
  }
  const fields: JsonObject = Object.fromEntries(entries);
  const id = scalarAsText(fields.eval_case_id ?? fields.id);
  if (typeof id === "string" && id) fields.eval_case_id = id;
  hoistScenario(fields);
  const faults = Object.keys(fields).flatMap((name) => faultsOf(name, fields[name]));
  return faults.length > 0 ? faults : (fields as EvalCase);
}
