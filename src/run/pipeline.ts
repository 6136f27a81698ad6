import { failedTrace } from "../agents/play.ts";
import type { MetricRecord, Trial } from "../gate/records.ts";
import type { NamedMetric } from "../metrics/registry.ts";
import { FatalError, messageOf } from "../pacing/errors.ts";
import type { EvalCase } from "../trace/case.ts";
import { mediaOf } from "../trace/content.ts";
import { replyText, responseOf } from "../trace/conversation.ts";
import { type Score, whyOffScale } from "../trace/score.ts";
import { clip } from "../trace/text.ts";
import { scoringRoom } from "./memory.ts";
import type { Plan } from "./plan.ts";
import type { TraceSource } from "./start.ts";

/** The highest limits of the agent and a judge together, so it only keeps the agent from running far ahead of a slow judge. */
const CASES_UNDER_WAY = 512;
const MAX_ERROR_CHARS = 4000;
const NOT_REACHED = "not evaluated, because the run was stopped";

export const whenAborted = (signal: AbortSignal): Promise<never> =>
  new Promise((_, reject) =>
    signal.aborted ? reject(signal.reason) : signal.addEventListener("abort", () => reject(signal.reason)),
  );

export interface Pipeline {
  plan: Plan;
  traceOf: TraceSource;
  /** Aborting it stops the agent, and lets the replies that have come be judged. */
  stopAgent: AbortController;
  onCaseDone(): void;
}

async function scoreWith(
  metric: NamedMetric,
  record: MetricRecord | undefined,
  trace: EvalCase,
  trial: number,
): Promise<Score> {
  if (trace.gate?.error) return { error: trace.gate.error };
  const hasReply = replyText(trace).trim() !== "" || mediaOf(responseOf(trace)).length > 0;
  if (!hasReply && !metric.needsNoReply) return { error: "the agent ended without a text reply" };
  const scale = record?.bars.scale ?? metric.scale;
  const score = await metric.score(trace, { trial, scale });
  const why = whyOffScale(score.score ?? Number.NaN, scale);
  return why ? { error: why } : score;
}

/**
 * One trial of every case. Each goes to its metrics as soon as the agent has answered. When the run is stopped, the
 * first trial gives an error for all that is unfinished, and a later one gives only the cases that it finished.
 */
export async function runTrial(
  cases: EvalCase[],
  trial: number,
  { plan, traceOf, stopAgent, onCaseDone }: Pipeline,
): Promise<(Trial | undefined)[]> {
  const { metrics, records, stop } = plan;
  const trials: (Trial | undefined)[] = cases.map(() => undefined);
  const agentStopped = whenAborted(stopAgent.signal);
  agentStopped.catch(() => {});
  const describe = (error: unknown, whenFatal: AbortController): string => {
    if (error instanceof FatalError) whenFatal.abort(error);
    return error === whenFatal.signal.reason || error instanceof FatalError
      ? NOT_REACHED
      : clip(messageOf(error), MAX_ERROR_CHARS);
  };

  const inRoom = scoringRoom();
  const runCase = async (evalCase: EvalCase, index: number): Promise<void> => {
    const trace = await Promise.race([traceOf(evalCase), agentStopped]).catch((error: unknown) =>
      failedTrace(evalCase, describe(error, stopAgent)),
    );
    const scores: Trial["scores"] = {};
    trials[index] = { trace, scores };
    const score = async (metric: NamedMetric, at: number): Promise<void> => {
      scores[metric.name] = await scoreWith(metric, records[at], trace, trial).catch((error: unknown) => ({
        error: describe(error, stop),
      }));
    };
    await inRoom(trace, () => Promise.all(metrics.map(score)));
    onCaseDone();
  };

  const queue = cases.entries();
  const lanes = Array.from({ length: Math.max(CASES_UNDER_WAY, plan.suite.options.concurrency ?? 0) }, async () => {
    for (const [index, evalCase] of queue) {
      if (stopAgent.signal.aborted) return;
      await runCase(evalCase, index);
    }
  });
  await Promise.race([Promise.all(lanes), whenAborted(stop.signal).catch(() => {})]);

  return cases.map((evalCase, index) => {
    const trace = trials[index]?.trace ?? (plan.mode === "grade" ? evalCase : failedTrace(evalCase, NOT_REACHED));
    const scores = metrics.map(({ name }): [string, Score] => [
      name,
      trials[index]?.scores[name] ?? { error: NOT_REACHED },
    ]);
    return trial > 0 && scores.some(([, score]) => score.error === NOT_REACHED)
      ? undefined
      : { trace, scores: Object.fromEntries(scores) };
  });
}
