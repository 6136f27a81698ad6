import { type Transcript, toolCallsOf } from "../model/transcript.ts";
import type { BuiltIn } from "./metric.ts";

function measurement(
  what: string,
  measure: (transcript: Transcript) => number | undefined,
  lowerIsBetter?: true,
): BuiltIn {
  return {
    create: () => ({
      definition: what,
      lowerIsBetter,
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
  latency_ms: measurement("latency", ({ latencyMs }) => latencyMs, true),
  total_tokens: measurement("token usage", ({ usage }) => usage && usage.input_tokens + usage.output_tokens, true),
  // Its bar gives the direction: a threshold asks for calls, and max_mean caps them.
  tool_call_count: {
    ...measurement("tool calls", (transcript) => toolCallsOf(transcript).length),
    readsToolCalls: true,
  },
};
