import { simulatedUser } from "../agents/simulated-user.ts";
import { InputError, type Problem, refuse } from "../formats/problems.ts";
import type { Journal } from "../journal/journal.ts";
import { googleBackend } from "../judges/google-credentials.ts";
import { defaultJudgeModel, Judge } from "../judges/judge.ts";
import type { VerdictCache } from "../judges/verdict-cache.ts";
import { assertsLatency } from "../metrics/case-assertions.ts";
import { CodeRunner } from "../metrics/code-runner.ts";
import { unversioned } from "../model/bars.ts";
import { type Failure, FailureError, kindOf, messageOf } from "../model/failure.ts";
import { Limits } from "../pacing/limits.ts";
import { createThrottle } from "../pacing/throttle.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { branchOf, unlessAborted } from "../runtime/signals.ts";
import type { Setup } from "../suite/setup.ts";
import { Allowance } from "./allowance.ts";
import type { Plan } from "./plan.ts";
import { Player, type PlayerContext } from "./player.ts";
import { Sides } from "./sides.ts";

const DEFAULT_RETRY_S = 60;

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
export class Cast {
  /** Aborting it ends the run. It is a branch of the runtime's signal, and the player's is a branch of this. */
  readonly stop: AbortController;
  readonly judge: Judge;
  readonly code: CodeRunner;
  /** Plays the change's agent. Absent when traces are graded. */
  readonly player: Player | undefined;
  readonly sides: Sides;
  readonly limits = new Limits();
  readonly allowance: Allowance;
  private readonly forPlayers: Omit<PlayerContext, "side" | "setup">;
  private readonly plan: Plan;

  constructor(plan: Plan, runtime: Runtime, journal: Journal, cache: VerdictCache | undefined) {
    const { suite, metrics } = plan;
    const { gate } = suite.config;
    const { spending } = journal;
    this.plan = plan;
    this.stop = branchOf(runtime.signal);
    this.allowance = new Allowance(gate.budget, suite.shard?.count ?? 1, spending, this.stop);
    const pacing = {
      limits: this.limits,
      patienceMs: (gate.retry_s ?? DEFAULT_RETRY_S) * 1000,
      signal: this.stop.signal,
      tell: runtime.log.info,
      onRetry: (failure: Failure) => journal.addRetry(failure),
    };
    const throttled = { ...pacing, throttle: suite.options.qps ? createThrottle(suite.options.qps) : undefined };
    const spend = gate.budget && this.allowance.call.bind(this.allowance);
    this.judge = new Judge({ setup: suite, runtime, pacing: { ...throttled, spend }, spending, cache });
    this.code = new CodeRunner(
      metrics.flatMap(({ code }) => code ?? []),
      suite,
      throttled,
      runtime,
    );
    const user = simulatedUser(this.judge, gate.simulated_user);
    this.forPlayers = { runtime, pacing: { ...pacing, spend }, user, journal, measuresLatency: measuresLatency(plan) };
    const customMetrics = metrics.filter(({ code }) => code?.entry === "evaluate").map(({ name }) => name);
    if (customMetrics.length > 0) spending.uncounted_metrics = customMetrics;
    this.player = plan.traces ? undefined : new Player({ ...this.forPlayers, side: "change", setup: suite });
    this.sides = new Sides(plan, this.player);
  }

  /** A player for the base, which shares the judge and the simulated user. */
  playerFor(setup: Setup): Player {
    return new Player({ ...this.forPlayers, side: "base", setup });
  }

  /** Aborted when no more attempts are to be begun. Its reason is why. */
  get signal(): AbortSignal {
    return (this.player?.stop ?? this.stop).signal;
  }

  /** Starts the agent and the scorers side by side. It throws unless all are ready, so no case is sent in vain. */
  async start(): Promise<void> {
    const problems: Problem[] = [];
    const note = (error: unknown): void => void problems.push(...problemsOf(error));
    const agent = this.player?.start().catch(note);
    const others = Promise.all(this.startScorers().map((starting) => starting.catch(note)));
    // A server can take minutes to start, which is not worth waiting for when the run is refused anyway.
    await unlessAborted(
      others.then(() => (problems.length === 0 ? agent : undefined)),
      this.stop.signal,
    );
    if (problems.length > 0)
      throw new InputError([...new Map(problems.map((problem) => [problem.message, problem])).values()]);
  }

  /** Settles when their processes have ended. */
  close(): Promise<unknown> {
    this.stop.abort(new FailureError("gate", "stopped", "the run has ended"));
    this.limits.close();
    return Promise.all([this.code.stop(), this.sides.close()]);
  }

  private startScorers(): Promise<unknown>[] {
    const { suite, metrics } = this.plan;
    const starting: Promise<unknown>[] = metrics.flatMap(({ code }) => (code ? this.code.load(code) : []));
    const models = [...metrics.map(({ judgeModel }) => judgeModel), suite.config.gate.simulated_user?.model];
    starting.push(this.allowance.start(models.filter((model) => model !== undefined)));
    if (metrics.some(({ judgeModel }) => judgeModel)) starting.push(this.judge.connect());
    if (metrics.some(({ needsGoogleCredentials }) => needsGoogleCredentials)) starting.push(googleBackend(suite));
    if (this.player && suite.cases.some(({ scenario }) => scenario)) starting.push(this.startSimulatedUser());
    return starting;
  }

  private async startSimulatedUser(): Promise<void> {
    const { gate } = this.plan.suite.config;
    if (!gate.simulated_user?.model && !defaultJudgeModel(gate.judge ?? {}))
      refuse("gate.judge.model is missing. Name the model that plays the user.");
    await this.judge.connect();
  }
}
