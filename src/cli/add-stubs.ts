// The stubs of `add --stubs`, and what the user must know of them.
import { whyNotStubbable } from "../attempts/review.ts";
import { agentType, type Setup } from "../config/setup.ts";
import type { EvalCase } from "../datasets/eval-case.ts";
import { type Shortfall, stubsFrom } from "../datasets/import/recorded-stubs.ts";
import type { Recording } from "../datasets/import/tool-results.ts";
import { refuse } from "../model/problems.ts";
import { oneLine } from "../model/text.ts";
import type { Runtime } from "../runtime/runtime.ts";

const WITHOUT_STUB = "Such a call is refused in a case that has other stubs, and really runs in one that has none.";

const WARNINGS: Record<Shortfall, (tools: string) => string> = {
  unrecorded: (tools) => `No result was recorded for calls of ${tools}, so they got no stub. ${WITHOUT_STUB}`,
  steers: (tools) =>
    `A stub cannot hand over or steer the run, so there is none for ${tools}. To let one run, write NAME: live under gate.tools.`,
  varies: (tools) =>
    `The same call of ${tools} gave different results, and a stub has only one: the first, unless that was an error.`,
  ranAgent: (tools) =>
    `A model worked inside ${tools}, and a stub now answers for it. To test that too, replace the stub with live.`,
};

export function refuseUnlessStubbable(setup: Setup): void {
  if (agentType(setup.config) !== "module") refuse(`--stubs: ${whyNotStubbable(setup)}`);
}

/** Each recording's stubs, as fields of its case. */
export function stubFields(recordings: Recording[], { log }: Runtime): EvalCase[] {
  const made = recordings.map(({ results }) => stubsFrom(results()));
  const shortfalls = made.flatMap((one) => one.shortfalls);
  for (const [kind, warning] of Object.entries(WARNINGS)) {
    const tools = new Set(shortfalls.flatMap(([found, tool]) => (found === kind ? tool : [])));
    if (tools.size > 0) log.warn(warning(oneLine([...tools].join(", "), 300)));
  }
  const fields = made.map(({ stubs }) => (Object.keys(stubs).length > 0 ? { tools: stubs } : {}));
  if (shortfalls.length === 0 && fields.length > 0 && !fields.some((one) => one.tools))
    log.warn("Found no call of a tool, so there are no stubs, and any tool that the agent calls will really run.");
  return fields;
}
