import { listSome } from "../model/text.ts";
import { type Transcript, toolCallsOf } from "../model/transcript.ts";
import { tokensOf } from "../model/usage.ts";
import { loadPrices, unpricedModels, wholePriceOf } from "../services/prices.ts";
import type { BuiltIn, Metric } from "./metric.ts";

function measurement(
  what: string,
  measure: (transcript: Transcript) => number | undefined | Promise<number | undefined>,
  traits: Pick<Metric, "lowerIsBetter" | "observes" | "readsLatency">,
): BuiltIn {
  return {
    create: () => ({
      ...traits,
      definition: what,
      isMeasurement: true,
      needsNoReply: true,
      async score(_, transcript) {
        const score = await measure(transcript);
        if (score === undefined) throw new Error(`the agent or its trace does not report ${what}`);
        return { score };
      },
    }),
  };
}

/** A replayed attempt reports the tokens of its recording, so it costs what that did. */
async function costOf({ usage }: Transcript): Promise<number | undefined> {
  if (!usage || tokensOf(usage) === 0) return undefined;
  const priceOf = await loadPrices();
  const usd = wholePriceOf(usage, priceOf);
  if (usd !== undefined) return usd;
  const unpriced = unpricedModels(usage, priceOf);
  throw new Error(
    unpriced.length > 0
      ? `no price is known for ${listSome(unpriced, 3)}. Measure total_tokens instead`
      : "the agent does not say which model used its tokens, so they have no price. Add model to its usage, or measure total_tokens instead",
  );
}

export const measurements: Record<string, BuiltIn> = {
  latency_ms: measurement("latency", ({ latencyMs }) => latencyMs, { lowerIsBetter: true, readsLatency: true }),
  total_tokens: measurement("token usage", ({ usage }) => usage && tokensOf(usage), {
    lowerIsBetter: true,
    observes: ["tokens"],
  }),
  cost_usd: measurement("token usage", costOf, { lowerIsBetter: true, observes: ["tokens"] }),
  // Its bar gives the direction: a threshold asks for calls, and max_mean caps them.
  tool_call_count: measurement("tool calls", (transcript) => toolCallsOf(transcript).length, {
    observes: ["tool_calls"],
  }),
};
