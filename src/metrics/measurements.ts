import type { EvalCase } from "../trace/case.ts";
import { toolCallsOf } from "../trace/conversation.ts";
import type { BuiltIn } from "./metric.ts";

function measurement(what: string, measure: (trace: EvalCase) => number | undefined, lowerIsBetter?: true): BuiltIn {
  return {
    create: () => ({
      definition: what,
      lowerIsBetter,
      needsNoReply: true,
      score(trace) {
        const score = measure(trace);
        if (score === undefined) throw new Error(`the agent or its trace does not report ${what}`);
        return { score };
      },
    }),
  };
}

export const measurements: Record<string, BuiltIn> = {
  latency_ms: measurement("latency", ({ gate }) => gate?.latency_ms, true),
  total_tokens: measurement(
    "token usage",
    ({ gate }) => gate?.usage && gate.usage.input_tokens + gate.usage.output_tokens,
    true,
  ),
  // Its bar gives the direction: a threshold asks for calls, and max_mean caps them.
  tool_call_count: { ...measurement("tool calls", (trace) => toolCallsOf(trace).length), readsToolCalls: true },
};
