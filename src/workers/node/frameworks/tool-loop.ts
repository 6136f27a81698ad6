// How the tool loop of Vercel's AI SDK ended. Mastra's is the same.

import { isObject } from "../../../model/content.ts";
import { AT_STEP_LIMIT, endingOfToolLoop, FINISHED } from "../../../model/ending.ts";
import type { Call, Step } from "../../../model/steps.ts";
import type { ModuleTurn } from "../../protocol.ts";
import type { ModelStep } from "./model-messages.ts";

type StopCondition = (run: { steps: object[] }) => unknown;
export type StopWhen = StopCondition | StopCondition[];

/** Whether the condition would hold if the last step had made only this call. */
async function holdsAfter(condition: StopCondition, steps: ModelStep[], call: object): Promise<boolean> {
  const last = { ...steps.at(-1), toolCalls: [call], toolResults: [call], content: [{ ...call, type: "tool-result" }] };
  try {
    return Boolean(await condition({ steps: [...steps.slice(0, -1), last] }));
  } catch {
    return false;
  }
}

/** A condition is a function, so it is tried: one that waits for a tool holds after that tool, and not after another. */
async function awaitedResult(stopWhen: StopWhen, modelSteps: ModelStep[], steps: Step[]): Promise<unknown> {
  const calls = steps.filter((step) => step.type === "call");
  const closing = steps.slice(steps.findLastIndex(({ type }) => type === "call"));
  for (const { id, value: output } of closing.filter((step) => step.type === "result")) {
    const { name: toolName, args: input } = calls.findLast((call) => call.id === id) ?? {};
    if (isObject(output) && output.error) continue;
    for (const condition of [stopWhen].flat()) {
      const isLimit = await holdsAfter(condition, modelSteps, { toolName: "", input: {}, output: {} });
      if (!isLimit && (await holdsAfter(condition, modelSteps, { toolName, input, output }))) return output;
    }
  }
  return undefined;
}

export async function loopEnding(
  { finishReason: unified, steps: modelSteps }: { finishReason?: string; steps: ModelStep[] },
  steps: Step[],
  waiting: Call[],
  stopWhen: StopWhen = [],
): Promise<Pick<ModuleTurn, "ending" | "finishReason" | "output">> {
  // The SDK calls any reason that it does not know "other", also a good one. Mastra keeps it only in the reply's body.
  const last = modelSteps.at(-1);
  const raw = last?.rawFinishReason ?? last?.response?.body?.choices?.[0]?.finish_reason;
  const finishReason = (unified === "other" && raw) || unified;
  const ending = endingOfToolLoop(finishReason, waiting);
  const output = ending === AT_STEP_LIMIT ? await awaitedResult(stopWhen, modelSteps, steps) : undefined;
  return { ending: output == null ? ending : FINISHED, finishReason: finishReason ?? null, output };
}
