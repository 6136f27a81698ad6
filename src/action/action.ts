import { rmSync } from "node:fs";
import type { Checkout } from "../base/checkout.ts";
import { whyBaseIsUnfair } from "../base/job-variables.ts";
import type { Repository } from "../base/repository.ts";
import { findNamed, namedRevision } from "../base/revision.ts";
import type { BaseSources } from "../base/sources.ts";
import {
  asCheckedOut,
  findBase,
  findBaseCommit,
  isOnABranch,
  isOnDefaultBranch,
  repositoryOf,
} from "../base/workflow-commit.ts";
import { expandPaths } from "../config/find-files.ts";
import { canReplay } from "../engine/can-replay.ts";
import { evaluate } from "../engine/evaluate.ts";
import { evaluateShards } from "../engine/evaluate-shards.ts";
import type { Host } from "../engine/host.ts";
import { makePlan, type Plan } from "../engine/plan.ts";
import { InputError, Problems } from "../model/problems.ts";
import { whyNoBaseline } from "../model/run.ts";
import { listSome, plural } from "../model/text.ts";
import type { Evaluation } from "../report/evaluation.ts";
import { progressReporter } from "../report/progress.ts";
import { Runtime } from "../runtime/runtime.ts";
import { onAbort, unlessAborted } from "../runtime/signals.ts";
import { readWorkflow, type Workflow } from "../runtime/workflow.ts";
import { ActionsCache } from "./cache.ts";
import { postComment } from "./comment.ts";
import { type Inputs, readInputs, type StepContext } from "./inputs.ts";
import { actionLog, publish } from "./publish.ts";
import { casesThatNeedTheModel, recordingStore } from "./replay.ts";
import { poolName } from "./reruns.ts";
import { errored, evaluated, type StepReport, skipped, withoutSecrets } from "./step-report.ts";

/** How long a cancelled step waits for anything, of the 7.5 s that GitHub gives it. */
const LAST_WORDS_MS = 5000;

/** A secret that GitHub withholds leaves an empty value behind. */
function emptySecret({ options: { env, headers } }: Inputs): string | undefined {
  const variable = Object.keys(env).find((name) => env[name] === "" && /(?:KEY|TOKEN|SECRET|PASSWORD)$/i.test(name));
  const header = Object.keys(headers).find((name) => /^(?:Bearer|Basic|Token)?$/i.test(headers[name] ?? ""));
  const name = variable ?? header;
  return name && `${name} is empty.`;
}

/** Shards that had no secrets leave no results. */
function absentShards({ options: { merge, workingDirectory } }: Inputs): string | undefined {
  const exists = (glob: string) => new Problems().attempt(() => expandPaths([glob], workingDirectory, "", "**/*.json"));
  return merge.length === 0 || merge.some(exists) ? undefined : "No shard left any results.";
}

class Step implements StepContext {
  evaluation: Evaluation | undefined;
  cache: ActionsCache | undefined;
  readonly inputs: Inputs;
  workflow: Workflow;
  readonly runtime: Runtime;
  private readonly onProgress = progressReporter(process.stdout);
  private readonly lastCall: AbortSignal;

  constructor(runtime: Runtime, lastCall: AbortSignal) {
    this.workflow = readWorkflow(process.env);
    this.inputs = readInputs(this.workflow, runtime.secrets);
    this.runtime = runtime;
    this.lastCall = lastCall;
  }

  async run(): Promise<StepReport> {
    const { inputs, workflow, runtime } = this;
    const { options, paths } = inputs;
    if (inputs.refusal) throw inputs.refusal;
    const isMerge = options.merge.length > 0;
    const plan =
      isMerge && paths.length === 0
        ? undefined
        : await makePlan("run", options, runtime, { strict: !isMerge, agentIsOptional: isMerge });
    if (plan && paths.length > 0) {
      const reason = await (await import("./changes.ts")).reasonToSkip(plan.suite, this);
      if (reason) return skipped(reason, inputs);
    }
    const lack = workflow.outsider && (emptySecret(inputs) ?? absentShards(inputs));
    const own = isMerge ? undefined : plan;
    if (lack && !(own && canReplay(own.suite))) return withoutSecrets(lack, inputs, workflow);
    const host = await this.hostFor(own, Boolean(lack));
    const isKeyless = host.recordings?.placeholders !== undefined;
    if (lack && !isKeyless) return withoutSecrets(lack, inputs, workflow);

    try {
      this.evaluation = await (own ? evaluate(own, host) : evaluateShards(options, host));
    } catch (error) {
      const lacksOnlySecrets =
        error instanceof InputError && error.problems.every((problem) => problem.missingCredentials);
      if (workflow.outsider && lacksOnlySecrets)
        return withoutSecrets(runtime.secrets.mask(error.message), inputs, workflow);
      throw error;
    }
    const { run, files = {} } = this.evaluation;
    const lacksKey = workflow.outsider && run.stoppedBy === "no-credentials";
    const needy = lacksKey || (isKeyless && !run.stopped) ? casesThatNeedTheModel(this.evaluation) : undefined;
    if (!needy || (!lacksKey && needy.length === 0)) return evaluated(this.evaluation, inputs, workflow);
    // The saved files would show a failure for each case, to people and to a merge.
    for (const file of Object.values(files)) if (file) rmSync(file, { force: true });
    const needs = `${plural(needy.length, "case")} of ${run.cases.length} cannot be replayed, and so ${needy.length === 1 ? "needs" : "need"} the model: ${listSome(needy, 10)}`;
    return withoutSecrets(run.stopped ?? needs, inputs, workflow);
  }

  /** A run of any branch leaves a history, for the pull requests that are made to that branch. */
  private get extendsHistory(): boolean {
    return this.cache !== undefined && isOnABranch(this.workflow);
  }

  /** The cache is restored while the agent starts. Without a plan, shards are merged. */
  private async hostFor(plan: Plan | undefined, lacksSecret: boolean): Promise<Host> {
    const { inputs, runtime } = this;
    const { options } = inputs;
    const repository = repositoryOf(options.workingDirectory, inputs.token, this.workflow, runtime);
    // A merge runs none of the change's code, and its shards have been checked.
    if (plan || this.workflow.event !== "pull_request_target")
      this.workflow = await asCheckedOut(this.workflow, repository);
    if (plan) await repository?.noteEdits();
    const revision = namedRevision(options);
    const named = revision && (await findNamed(revision, repository)).commit;
    const idAt = async (base: string) => (await import("./former-id.ts")).suiteIdAt(base, this, repository);
    if (options.cache && ActionsCache.isAvailable()) this.cache = new ActionsCache(this, idAt, this.lastCall);
    const { cache, workflow } = this;
    const sources = this.findBaseSources(plan, repository, named);
    const replays = plan && cache && canReplay(plan.suite);
    return {
      runtime,
      onProgress: this.onProgress,
      commit: workflow.commit,
      title: inputs.title,
      headCommit: this.workflow.headCommit,
      limits: plan && this.cache?.limits(),
      verdictCache: plan?.metrics.some((metric) => metric.judgeModel) ? this.cache?.verdicts() : undefined,
      baseSources: sources,
      recordings: replays
        ? await recordingStore(plan.suite, { cache, workflow, sources, runtime }, lacksSecret)
        : undefined,
      history: {
        name: inputs.suiteId,
        keptBy: cache && (this.extendsHistory ? "this run" : "other runs"),
        isScheduled: workflow.event === "schedule" && this.extendsHistory,
      },
    };
  }

  private async findBaseSources(plan?: Plan, repository?: Repository, named?: string): Promise<BaseSources> {
    const { inputs, workflow, cache } = this;
    const findEarlier = async (): Promise<BaseSources["earlier"]> => {
      const pool = plan && cache && (await poolName(plan.suite, this, repository));
      return pool ? cache?.earlierRuns(pool) : undefined;
    };
    const findOwnBase = async (): Promise<BaseSources> => {
      const commit = named ?? (await findBaseCommit(workflow, repository));
      return findBase(commit, workflow, repository, inputs.options.baseline ? undefined : cache);
    };
    const [base, earlier] = await Promise.all([findOwnBase(), findEarlier()]);
    const objection = named ? undefined : (checkout: Checkout) => whyBaseIsUnfair(workflow, checkout);
    return { ...base, earlier, objection, isDefaultBranch: cache !== undefined && isOnDefaultBranch(workflow) };
  }

  /** What leaves the runner. None of it can change the verdict. */
  async share(report: StepReport): Promise<void> {
    const { inputs, runtime, evaluation, cache } = this;
    const wantsComment = inputs.comment && report.comment !== "none" && !runtime.signal.aborted;
    const isHistory = evaluation && this.extendsHistory && !whyNoBaseline(evaluation.run);
    await Promise.all([
      wantsComment && postComment(report.markdown("comment"), report.comment === "update", this),
      evaluation && cache?.save(evaluation, isHistory ? evaluation.files?.results : undefined),
    ]);
  }
}

/** A branch of the interrupt that is aborted a few seconds after it, so that a cancelled step can still wind up. */
function lastCallAfter(interrupt: AbortSignal): AbortSignal {
  const lastCall = new AbortController();
  onAbort(interrupt, (reason) => setTimeout(() => lastCall.abort(reason), LAST_WORDS_MS));
  return lastCall.signal;
}

/** Returns the exit code. `crashed` rejects on an error that nothing caught, which must still end in outputs and a summary. */
export async function runAction(interrupted: AbortSignal, crashed: Promise<never>): Promise<number> {
  const runtime = new Runtime(interrupted, actionLog);
  const lastCall = lastCallAfter(runtime.signal);
  let step: Step | undefined;
  const run = async (): Promise<StepReport> => {
    step = new Step(runtime, lastCall);
    return step.run();
  };
  const report = await unlessAborted(Promise.race([run(), crashed]), lastCall).catch((error: unknown) =>
    errored(error, step?.inputs, runtime.secrets),
  );
  await publish(report, step?.workflow.workspace ?? process.cwd(), runtime.log);
  if (step) await unlessAborted(step.share(report), lastCall).catch(() => {});
  step?.cache?.close();
  runtime.dispose();
  return report.failure === undefined ? 0 : 1;
}
