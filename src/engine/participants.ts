import { AgentRunner, type RunnerContext } from "../attempts/agent-runner.ts";
import { hasStubs } from "../attempts/review.ts";
import { simulatedUser } from "../attempts/simulated-user.ts";
import { hasTap, type Setup } from "../config/setup.ts";
import { googleBackend } from "../judges/google-credentials.ts";
import { defaultJudgeModel, Judge } from "../judges/judge.ts";
import { assertsLatency } from "../metrics/case-assertions.ts";
import { CodeRunner, type UserCode } from "../metrics/code-runner.ts";
import { unversioned } from "../model/bars.ts";
import { type Failure, FailureError, kindOf, messageOf } from "../model/failure.ts";
import { InputError, type Problem, refuse } from "../model/problems.ts";
import { Limits } from "../pacing/limits.ts";
import { createThrottle } from "../pacing/throttle.ts";
import type { Journal } from "../results/journal/journal.ts";
import { branchOf, sleep, unlessAborted } from "../runtime/signals.ts";
import { addPrices, preloadPrices } from "../services/prices.ts";
import { Caller, Tap } from "../tap/tap.ts";
import { CostLimit } from "./cost-limit.ts";
import type { Host } from "./host.ts";
import type { Plan } from "./plan.ts";
import { orWarn } from "./save.ts";
import { Sides } from "./sides.ts";

const DEFAULT_RETRY_S = 60;
const WAIT_FOR_LIMITS_MS = 5000;
const UNPRICED_AGENT =
  "gate.budget.usd leaves out the agent, because the price of its model is not known. Have it report usage.model, or cap tokens.";

function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  return [{ message: messageOf(error), missingCredentials: kindOf(error) === "no-credentials" }];
}

/** `generate` has no metrics, but its traces will be graded later, so it looks at those that the config names. */
const measuresLatency = ({ suite: { mode, config, cases }, metrics }: Plan): boolean =>
  mode === "generate"
    ? config.toRun.some(({ name }) => unversioned(name) === "latency_ms") || cases.some(assertsLatency)
    : metrics.some(({ readsLatency }) => readsLatency);

/** All who take part in a run: the agents, the judge and users' metric functions. */
export class Participants {
  readonly plan: Plan;
  readonly host: Host;
  readonly journal: Journal;
  /** Aborting it ends the run. It is a branch of the runtime's signal, and the runner's is a branch of this. */
  readonly stop: AbortController;
  readonly judge: Judge;
  readonly code: CodeRunner;
  /** Plays the change's agent. Absent when traces are graded. */
  readonly runner: AgentRunner | undefined;
  readonly sides: Sides;
  readonly limits = new Limits();
  readonly costLimit: CostLimit;
  /** Hears the model calls of users' metrics. Absent when the tap is off. */
  readonly metricCaller: Caller | undefined;
  readonly isKeyless: boolean;
  private readonly forRunners: Omit<RunnerContext, "side" | "setup">;

  constructor(plan: Plan, host: Host, journal: Journal) {
    const { runtime, verdictCache: cache } = host;
    const { suite, metrics } = plan;
    const { gate } = suite.config;
    const { spending } = journal;
    this.plan = plan;
    this.host = host;
    this.journal = journal;
    this.stop = branchOf(runtime.signal);
    this.costLimit = new CostLimit(gate.budget, suite.shard?.count ?? 1, spending, this.stop);
    const pacing = {
      limits: this.limits,
      patienceMs: (gate.retry_s ?? DEFAULT_RETRY_S) * 1000,
      signal: this.stop.signal,
      tell: runtime.log.info,
      onRetry: (failure: Failure) => journal.addRetry(failure),
    };
    const throttled = { ...pacing, throttle: suite.options.qps ? createThrottle(suite.options.qps) : undefined };
    const spend = gate.budget && this.costLimit.call.bind(this.costLimit);
    const tap = hasTap(suite) ? new Tap(runtime, host.recordings?.placeholders) : undefined;
    const isKeyless = tap?.placeholders !== undefined;
    this.isKeyless = isKeyless;
    this.metricCaller = tap && new Caller(tap);
    this.judge = new Judge({ setup: suite, runtime, pacing: { ...throttled, spend }, spending, cache, isKeyless });
    const functions = metrics.flatMap(({ code }) => code ?? []);
    this.code = new CodeRunner(functions, suite, throttled, runtime);
    const user = simulatedUser(this.judge, gate.simulated_user);
    this.forRunners = {
      runtime,
      pacing: { ...pacing, spend },
      user,
      journal,
      measuresLatency: measuresLatency(plan),
      hasStubs: hasStubs(suite, suite.cases),
      needsToolCalls: metrics.some(({ observes }) => observes?.includes("tool_calls")),
      tap,
    };
    const customMetrics = metrics.filter(({ code }) => code?.entry === "evaluate").map(({ name }) => name);
    if (customMetrics.length > 0) spending.uncounted_metrics = customMetrics;
    this.runner = plan.traces ? undefined : new AgentRunner({ ...this.forRunners, side: "change", setup: suite });
    this.sides = new Sides(plan, this.runner);
  }

  /** A runner for the base, which shares the judge and the simulated user. */
  runnerFor(setup: Setup): AgentRunner {
    return new AgentRunner({ ...this.forRunners, side: "base", setup });
  }

  /** Aborted when no more attempts are to be begun. Its reason is why. */
  get signal(): AbortSignal {
    return (this.runner?.stop ?? this.stop).signal;
  }

  /** Starts the agent and the scorers side by side. It throws unless all are ready, so no case is sent in vain. */
  async start(): Promise<void> {
    const problems: Problem[] = [];
    const note = (error: unknown): void => void problems.push(...problemsOf(error));
    const limits = this.recallLimits();
    const agent = this.runner?.start().catch(note);
    const others = Promise.all(this.startScorers().map((starting) => starting.catch(note)));
    // A server can take minutes to start, which is not worth waiting for when the run is refused anyway.
    await unlessAborted(
      others.then(() => (problems.length === 0 ? agent : undefined)),
      this.stop.signal,
    );
    if (problems.length > 0)
      throw new InputError([...new Map(problems.map((problem) => [problem.message, problem])).values()]);
    await limits;
    if (this.plan.metrics.some(({ judgeModel }) => judgeModel)) preloadPrices();
  }

  /** Prices what was spent, and keeps what the next run can use: the judge's verdicts and the services' limits. */
  async settleAccounts(): Promise<void> {
    const { runtime, limits: store, verdictCache } = this.host;
    const { spending } = this.journal;
    await orWarn("estimate the cost", runtime.log, () => addPrices(spending));
    if (this.plan.suite.config.gate.budget?.usd && spending.agent.unpriced_tokens) runtime.log.warn(UNPRICED_AGENT);
    if (this.limits.hasNews)
      await orWarn("save the learned limits", runtime.log, () => store?.keep(this.limits.learned));
    await orWarn("save the verdict cache", runtime.log, () => verdictCache?.close());
  }

  /** Settles when their processes have ended. */
  close(): Promise<unknown> {
    this.stop.abort(new FailureError("gate", "stopped", "the run has ended"));
    this.limits.close();
    return Promise.all([this.code.stop(), this.sides.close()]);
  }

  /** The first calls are the ones that a remembered limit saves, so they wait for it, though not for a cache that hangs. */
  private async recallLimits(): Promise<void> {
    const { limits: store } = this.host;
    const recalled = store && (await Promise.race([store.recalled, sleep(WAIT_FOR_LIMITS_MS)]));
    if (recalled) this.limits.recall(recalled);
  }

  private startScorers(): Promise<unknown>[] {
    const { suite, metrics } = this.plan;
    const load = async (code: UserCode): Promise<void> => {
      Object.assign(this.code.env, await this.metricCaller?.variablesFor(suite.env));
      await this.code.load(code);
    };
    const starting: Promise<unknown>[] = metrics.flatMap(({ code }) => (code ? load(code) : []));
    const models = [...metrics.map(({ judgeModel }) => judgeModel), suite.config.gate.simulated_user?.model];
    starting.push(this.costLimit.start(models.filter((model) => model !== undefined)));
    if (this.isKeyless) return starting;
    if (metrics.some(({ judgeModel }) => judgeModel)) starting.push(this.judge.connect());
    if (metrics.some(({ needsGoogleCredentials }) => needsGoogleCredentials)) starting.push(googleBackend(suite));
    if (this.runner && suite.cases.some(({ scenario }) => scenario)) starting.push(this.startSimulatedUser());
    return starting;
  }

  private async startSimulatedUser(): Promise<void> {
    const { gate } = this.plan.suite.config;
    if (!gate.simulated_user?.model && !defaultJudgeModel(gate.judge ?? {}))
      refuse("gate.judge.model is missing. Name the model that plays the user.");
    await this.judge.connect();
  }
}
