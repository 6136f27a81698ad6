import { setMaxListeners } from "node:events";
import type { AgentContext } from "../agents/agent.ts";
import type { CaseRecord, Run } from "../gate/records.ts";
import { decide, needsAnotherTrial } from "../gate/verdict.ts";
import type { Log } from "../host/log.ts";
import { redactDeep } from "../host/secrets.ts";
import { sleep } from "../pacing/deadline.ts";
import { MissingCredentialsError, messageOf } from "../pacing/errors.ts";
import type { Baseline } from "../results/evaluation.ts";
import { isInShard } from "../results/merge.ts";
import { relativePath } from "../suite/problems.ts";
import { addUsage, noUsage } from "../trace/case.ts";
import { identityOf } from "../trace/conversation.ts";
import { fingerprint } from "../trace/json.ts";
import { runTrial, whenAborted } from "./pipeline.ts";
import type { Plan } from "./plan.ts";
import { start } from "./start.ts";

const LOG_DRAIN_MS = 50;

export interface Progress {
  done: number;
  total: number;
  /** Counted from 1. */
  trial: number;
}

/** What the Action and the command each supply. */
export interface Host {
  log: Log;
  /** Aborted by SIGINT and SIGTERM. */
  interrupt: AbortSignal;
  onProgress(progress: Progress): void;
  commit?: string;
}

export interface Measured {
  run: Run;
  missingCredentials: boolean;
  /** Settles when the agent's processes have ended, which need not hold up the reports. */
  stopped: Promise<unknown>;
}

function emptyRun(
  { suite, cases, records, trials }: Plan,
  commit: string | undefined,
): { run: Run; data: Plan["cases"] } {
  const { shard } = suite.options;
  const data = cases.filter((_, position) => !shard || isInShard(position, shard));
  const paths = new Map(
    [...new Set(data.map(({ file }) => file))].map((file) => [file, file && relativePath(file, suite.project.root)]),
  );
  const whole = (): string =>
    fingerprint([cases.map((item) => item.data), records.map(({ bars: _, ...metric }) => metric), trials.min]);
  return {
    data,
    run: {
      metrics: records,
      cases: data.map(
        (item): CaseRecord => ({ key: identityOf(item.data), file: paths.get(item.file), line: item.line, trials: [] }),
      ),
      shard: shard && { ...shard, suite: whole(), total_cases: cases.length },
      commit,
      usage: { agent: noUsage(), judge: noUsage(), cached_verdicts: 0 },
      created_at: new Date().toISOString(),
      duration_ms: 0,
    },
  };
}

/** Runs trials until the verdict is settled. It throws only before the first case is sent. */
export async function measure(plan: Plan, host: Host, baseline?: Promise<Baseline | undefined>): Promise<Measured> {
  const startedAt = Date.now();
  const { suite, stop, judge } = plan;
  const { run, data } = emptyRun(plan, host.commit);
  const stopAgent = new AbortController();
  setMaxListeners(0, stopAgent.signal);
  stop.signal.addEventListener("abort", () => stopAgent.abort(stop.signal.reason));
  whenAborted(host.interrupt).catch((reason: unknown) => stop.abort(reason));

  const cleanUps: (() => unknown)[] = [() => plan.code.stop()];
  let logTail = (): string => "";
  const context: AgentContext = {
    suite,
    log: host.log,
    usage: run.usage.agent,
    onStop: (cleanUp) => cleanUps.push(cleanUp),
    fail: (error) => stopAgent.abort(error),
    explainWith(tail) {
      logTail = tail;
    },
  };
  // Users' code on our threads reads files relative to the project, as it would in a process of its own.
  const home = process.cwd();
  process.chdir(suite.project.root);
  const finish = (): Promise<unknown> => {
    stop.abort(new Error("the run has ended"));
    process.chdir(home);
    return Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  };

  try {
    const traceOf = await Promise.race([start(plan, context, stopAgent.signal), whenAborted(stop.signal)]);
    for (let trial = 0; ; trial++) {
      const progress = { done: 0, total: data.length, trial: trial + 1 };
      const onCaseDone = (): void => host.onProgress({ ...progress, done: ++progress.done });
      const trials = await runTrial(
        data.map((item) => item.data),
        trial,
        { plan, traceOf, stopAgent, onCaseDone },
      );
      for (const [index, result] of trials.entries()) {
        if (result) run.cases[index]?.trials.push(redactDeep(result));
        if (result && plan.mode !== "grade")
          addUsage(run.usage.agent, { ...noUsage(), ...result.trace.gate?.usage, calls: 0 });
      }
      if (stopAgent.signal.aborted || trial + 1 >= plan.trials.max || data.length === 0) break;
      const against = await Promise.race([baseline, whenAborted(stop.signal).catch(() => undefined)]);
      if (!needsAnotherTrial(decide(run, against?.run), plan.trials)) break;
    }
  } catch (error) {
    await finish();
    throw error;
  }

  const cause: unknown = stop.signal.reason ?? stopAgent.signal.reason;
  const agentFailed = run.cases.some((record) => record.trials.some(({ trace }) => trace.gate?.error));
  // What the agent logged about its failure may still be in the pipe.
  if (agentFailed) await sleep(LOG_DRAIN_MS);
  if (agentFailed && !cause && logTail()) host.log.info(`The end of the agent's log:\n${logTail()}`);
  run.stopped = cause === undefined ? undefined : redactDeep(messageOf(cause));
  run.usage = { agent: run.usage.agent, judge: { ...judge.usage }, cached_verdicts: judge.cachedVerdicts };
  run.duration_ms = Date.now() - startedAt;
  return { run, missingCredentials: cause instanceof MissingCredentialsError, stopped: finish() };
}
