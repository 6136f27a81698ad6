import { type Transcript, toolCallsOf } from "../model/transcript.ts";
import { tokensOf } from "../model/usage.ts";
import type { BuiltIn, Metric } from "./metric.ts";

function measurement(
  what: string,
  measure: (transcript: Transcript) => number | undefined,
  traits: Pick<Metric, "lowerIsBetter" | "observes" | "readsLatency">,
): BuiltIn {
  return {
    create: () => ({
      ...traits,
      definition: what,
      isMeasurement: true,
      needsNoReply: true,
      score(_, transcript) {
        const score = measure(transcript);
        if (score === undefined) throw new Error(`the agent or its trace does not report ${what}`);
        return { score };
      },
    }),
  };
}

export const measurements: Record<string, BuiltIn> = {
  latency_ms: measurement("latency", ({ latencyMs }) => latencyMs, { lowerIsBetter: true, readsLatency: true }),
  total_tokens: measurement("token usage", ({ usage }) => usage && tokensOf(usage), {
    lowerIsBetter: true,
    observes: ["tokens"],
  }),
  // Its bar gives the direction: a threshold asks for calls, and max_mean caps them.
  tool_call_count: measurement("tool calls", (transcript) => toolCallsOf(transcript).length, {
    observes: ["tool_calls"],
  }),
};
