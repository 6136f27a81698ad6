// An agent and a judge that behave as real services do: long tails, random refusals, small pools and a shared quota.
import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { fastClock } from "./fast-clock.ts";
import { geminiError, geminiSays, startGemini } from "./gemini.ts";
import { startJsonAgent } from "./json-agent.ts";
import type { Reply } from "./server.ts";

/** With this sigma, the 99th percentile of a log-normal latency is 13 times its median. */
const SIGMA = 1.1;
const MINUTE_MS = 60_000;

export interface Quota {
  perMinute: number;
  perDay?: number;
  /** Its refusals name neither the quota nor a delay. */
  isSilent?: boolean;
  countsRefusals?: boolean;
  /** The agent's model is another one. */
  isJudgesAlone?: boolean;
}

export interface Untidy {
  seed: number;
  /** The median latency of one model call. */
  ms: number;
  hasFixedLatency?: boolean;
  /** How many times faster than the clock it all runs. */
  speed?: number;
  /** The fewest and the most model calls that a case takes. */
  agentCalls?: [number, number];
  /** The agent reports its tokens and model calls. */
  tellsUsage?: boolean;
  quota?: Quota;
  /** The share of all model calls that get a bare 429. */
  refused?: number;
  /** The share of the agent's calls that end in a 500 or a reset, and of the judge's. */
  faults?: { agent: number; judge?: number };
  /** The agent answers 500 beyond so many cases at once. */
  room?: number;
  /** The agent serves so many cases at once, and queues the rest. */
  workers?: number;
  /** The share of replies that the judge scores 2, and not 5. */
  low?: number;
}

/** A number from 0 to 1 that its keys decide, so that every tool meets the same luck in whatever order it asks. */
export const draw = (...keys: unknown[]): number =>
  (Number.parseInt(hash("sha1", keys.join(" ")).slice(0, 8), 16) + 0.5) / 2 ** 32;

/** `nth` counts the answers to that case. */
export function latencyOf({ seed, ms, hasFixedLatency }: Untidy, role: string, id: unknown, nth = 0): number {
  const bell =
    Math.sqrt(-2 * Math.log(draw(seed, role, id, nth))) * Math.cos(2 * Math.PI * draw(seed, role, id, nth, "angle"));
  return hasFixedLatency ? ms : ms * Math.exp(SIGMA * bell);
}

export function callsOf({ seed, agentCalls: [fewest, most] = [1, 1] }: Untidy, id: unknown): number {
  return fewest + Math.floor(draw(seed, "calls", id) * (most - fewest + 1));
}

function overQuota({ perDay, isSilent }: Quota, span: "Minute" | "Day", value: number, waitMs: number): Reply {
  if (isSilent) return geminiError(429, "Resource exhausted. Please try again later.");
  const quotaId = `GenerateRequestsPer${span}PerProjectPerModel${perDay ? "-FreeTier" : ""}`;
  const violation = {
    quotaId,
    quotaDimensions: { location: "global", model: "gemini-3.8-flash" },
    quotaValue: String(value),
  };
  return geminiError(429, "You exceeded your current quota.", [
    { "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations: [violation] },
    { "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: `${Math.ceil(waitMs / 1000)}s` },
  ]);
}

/** Returns a function that takes one call from the quota, or gives the refusal. */
export function slidingQuota(quota: Quota, clock: () => number): () => Reply | undefined {
  let lastMinute: number[] = [];
  let today = 0;
  return () => {
    const now = clock();
    lastMinute = lastMinute.filter((at) => at > now - MINUTE_MS);
    if (today === quota.perDay) return overQuota(quota, "Day", today, MINUTE_MS);
    const isFull = lastMinute.length >= quota.perMinute;
    if (!isFull || quota.countsRefusals) lastMinute.push(now);
    if (isFull) return overQuota(quota, "Minute", quota.perMinute, lastMinute[0] + MINUTE_MS - now);
    today++;
    return undefined;
  };
}

/** Cases are told apart by the first number in their prompt. */
export async function startUntidy(given: Untidy) {
  const { seed, speed = 1, quota, refused = 0, faults, room, workers, low = 0 } = given;
  const counts = { answered: 0, refused: 0, crashes: 0 };
  const seen = new Map<string, number>();
  const nthOf = (...keys: unknown[]): number =>
    seen.set(keys.join(), (seen.get(keys.join()) ?? -1) + 1).get(keys.join()) ?? 0;
  const isUnlucky = (share: number, ...keys: unknown[]): boolean => draw(seed, ...keys, nthOf(...keys)) < share;
  const quotaRefusal = quota && slidingQuota(quota, () => performance.now() * speed);

  /** Returns the refusal, if there is one. */
  async function callModel(role: string, id: unknown): Promise<Reply | undefined> {
    const isOnQuota = role === "judge" || !quota?.isJudgesAlone;
    const atRandom = isUnlucky(refused, "refused", role, id) ? geminiError(429, "Resource exhausted.") : undefined;
    const refusal = atRandom ?? (isOnQuota ? quotaRefusal?.() : undefined);
    counts[refusal ? "refused" : "answered"]++;
    if (!refusal) await sleep(latencyOf(given, role, id, nthOf(role, id)) / speed);
    return refusal;
  }

  function fault(share: number, role: string, id: unknown): Reply | undefined {
    if (!isUnlucky(share, "fault", role, id)) return undefined;
    counts.crashes++;
    return counts.crashes % 2 ? geminiError(500, "Internal error.") : { end: "cut" };
  }

  let busy = 0;
  const queue: (() => void)[] = [];
  const agent = await startJsonAgent(async (prompt) => {
    const id = /\d+/.exec(prompt)?.[0];
    if (busy === room) return { status: 500, body: `QueuePool limit of size ${room} reached (${++counts.crashes})` };
    if (busy === workers) await new Promise<void>((serve) => queue.push(serve));
    else busy++;
    try {
      const calls = callsOf(given, id);
      for (let call = 0; call < calls; call++) {
        const failure = (await callModel("agent", id)) ?? fault(faults?.agent ?? 0, "agent", id);
        if (failure) return failure;
      }
      const usage = given.tellsUsage ? { calls, input_tokens: 100 * calls, output_tokens: 10 * calls } : undefined;
      return { json: { output: `Reply ${nthOf("reply", id)} to case-${id}`, usage } };
    } finally {
      if (queue.length > 0) queue.shift()?.();
      else busy--;
    }
  });

  const judge = await startGemini(async ({ prompt }) => {
    const id = /case-(\d+)/.exec(prompt)?.[1];
    const failure = (await callModel("judge", id)) ?? fault(faults?.judge ?? 0, "judge", id);
    // promptfoo reads `reason` and `pass`, and we read `explanation`.
    return (
      failure ??
      geminiSays({ explanation: "Fine.", reason: "Fine.", pass: true, score: isUnlucky(low, "low", id) ? 2 : 5 })
    );
  });
  return {
    agent,
    judge,
    counts,
    /** Spread it into the environment of the process under test. */
    env: { ...judge.env, ...fastClock(speed) },
    [Symbol.asyncDispose]: async () => void (await Promise.all([agent.close(), judge.close()])),
  };
}
