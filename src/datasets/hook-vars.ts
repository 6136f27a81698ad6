// A case whose placeholders are filled anew for each attempt, from what `before_attempt` returns.
import { type Case, varsOf } from "../model/case.ts";
import type { JsonObject } from "../model/content.ts";
import { caseFromDataset } from "./eval-case.ts";
import { fillVars } from "./vars.ts";

/** The names of the vars that the case leaves to a hook. */
export const awaitedVars = ({ fields }: Case): string[] =>
  Object.entries(varsOf(fields)).flatMap(([name, value]) => (value === null ? name : []));

/** It keeps its identity, since it is the same case whatever its attempt was given. */
export function withHookVars(template: Case, given: JsonObject): Case {
  const refuse = (message: string): never => {
    throw new Error(message);
  };
  const [fields] = fillVars(template.fields, { ...varsOf(template.fields), ...given }, { spend() {}, refuse });
  const { key: _key, history, ...filled } = caseFromDataset(fields, template);
  // A trace keeps its history apart from its fields.
  return { ...template, ...filled, history: history.length > 0 ? history : template.history, template };
}
