import { setTimeout as sleep } from "node:timers/promises";
import { geminiOverQuota, geminiSays, startGemini } from "../__tests__/support/gemini.ts";
import { startJsonAgent } from "../__tests__/support/json-agent.ts";

export interface Conditions {
  cases: number;
  agentMs: number;
  judgeMs: number;
  /** The agent answers a bare 429 beyond this many at once. */
  agentRoom?: number;
  /** The agent queues its cases, and serves one at a time. */
  agentIsSerial?: boolean;
  /** Calls a second, as a token bucket that starts full. */
  judgeQuota?: number;
}

export const promptOf = (index: number): string => `Question ${index}: what is the weather in city number ${index}?`;
export const replyTo = (prompt: string): string => `It is mild and dry today, to answer "${prompt}"`;

/** The least time in which any tool could finish. */
export function floorSeconds({ cases, agentMs, judgeMs, agentRoom, agentIsSerial, judgeQuota }: Conditions): number {
  const rounds = Math.ceil(cases / (agentIsSerial ? 1 : (agentRoom ?? cases)));
  const waitForQuota = judgeQuota ? (cases - judgeQuota) / judgeQuota : 0;
  return (rounds * agentMs + judgeMs) / 1000 + waitForQuota;
}

/** An agent and a judge with fixed latency, which answer every tool alike. */
export async function startStandIns({ agentMs, judgeMs, agentRoom, agentIsSerial, judgeQuota }: Conditions) {
  const counts = { refusals: 0 };
  let busy = 0;
  let queue: Promise<unknown> = Promise.resolve();
  const agent = await startJsonAgent(async (prompt) => {
    if (busy === agentRoom) {
      counts.refusals++;
      return { status: 429 };
    }
    busy++;
    if (agentIsSerial) queue = queue.then(() => sleep(agentMs));
    if (agentMs > 0) await (agentIsSerial ? queue : sleep(agentMs));
    busy--;
    return replyTo(prompt);
  });

  let tokens = judgeQuota ?? 0;
  let filledAt = performance.now();
  const judge = await startGemini(() => {
    if (judgeQuota) {
      tokens = Math.min(judgeQuota, tokens + ((performance.now() - filledAt) / 1000) * judgeQuota);
      filledAt = performance.now();
      if (tokens < 1) {
        counts.refusals++;
        return geminiOverQuota("1s");
      }
      tokens--;
    }
    // promptfoo reads `reason` and `pass`, and we read `explanation`.
    return { ...geminiSays({ explanation: "Fine.", reason: "Fine.", pass: true, score: 5 }), delayMs: judgeMs };
  });
  return {
    agent,
    judge,
    counts,
    [Symbol.asyncDispose]: async () => void (await Promise.all([agent.close(), judge.close()])),
  };
}

export type StandIns = Awaited<ReturnType<typeof startStandIns>>;
