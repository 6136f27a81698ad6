// Whether a change edits the variables that the workflow gives the agent, such as the name of its model.
import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { isObject, objectsIn } from "../model/content.ts";
import { canonicalJson } from "../model/json.ts";
import type { Workflow } from "../runtime/workflow.ts";
import type { Checkout } from "./checkout.ts";
import type { NoBase } from "./revision.ts";

/** Returns nothing for a file that is absent or cannot be read, or that lacks the job. */
function variablesIn(file: string, jobName: string): string | undefined {
  try {
    const { env, jobs } = parse(readFileSync(file, "utf8"), { logLevel: "error" });
    const job = jobs[jobName];
    if (!isObject(job)) return undefined;
    const ofSteps = objectsIn(job.steps).flatMap((step) =>
      [step.env, isObject(step.with) && step.with.env].filter(Boolean),
    );
    const variables = canonicalJson([env, job.env, ofSteps]);
    return variables.includes("matrix.") ? canonicalJson([variables, job.strategy]) : variables;
  } catch {
    return undefined;
  }
}

/** The base would run with the change's variables and fail as the change does, which would excuse it as drift. */
export function whyBaseIsUnfair({ file, job }: Workflow, checkout: Checkout): NoBase | undefined {
  if (!file) return undefined;
  const [before, now] = [checkout.root, checkout.repository.root].map((root) =>
    variablesIn(path.join(root, file), job),
  );
  if (before === undefined || now === undefined || before === now) return undefined;
  return {
    state: "unavailable",
    why: `this change edits the variables in ${file}, and the base would be given them too. If they cannot affect the agent, name the base with against`,
  };
}
