import { realpathSync } from "node:fs";
import path from "node:path";
import { isStartedByUs } from "../agents/endpoint.ts";
import type { AgentRunner } from "../attempts/agent-runner.ts";
import { addSetupSecrets } from "../config/secrets.ts";
import type { Setup } from "../config/setup.ts";
import type { Suite } from "../config/suite.ts";
import { isRewritten, whyNotComparable } from "../gate/history.ts";
import type { Play, Slot } from "../model/attempt.ts";
import { messageOf } from "../model/failure.ts";
import type { BaseTally, CaseTally, History } from "../model/tally.ts";
import { oneLine } from "../model/text.ts";
import { isWithin } from "../runtime/paths.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { BaseFacts } from "./facts.ts";
import { prepareBase } from "./prepare.ts";
import { type BaseCommit, type NoBase, namedRevision, SAME_CODE, short } from "./revision.ts";
import { setupAtUrl, setupInCheckout } from "./setup.ts";

const unavailable = (why: string): NoBase => ({ state: "unavailable", why });
const FROM_A_HISTORY = "compare with a history, from a run on the default branch or from baseline";

function whyNeverPlayed(suite: Suite): NoBase | undefined {
  if (suite.mode !== "run")
    return unavailable("traces are graded, so the base is not run. Give baseline an earlier run's results");
  if (suite.options.baselineUrl) return undefined;
  if (suite.options.against === "none") return unavailable(`against is none. Leave that out, or ${FROM_A_HISTORY}`);
  if (isStartedByUs(suite)) return undefined;
  return unavailable(
    `the base of an agent that is already running cannot be started. Set baseline-url, or ${FROM_A_HISTORY}`,
  );
}

/** Only a CI job has earlier steps that run the change, and a history to ask. A deployment shares nothing with this run. */
function whyTrusted({ options, config }: Suite): string | undefined {
  if (options.baselineUrl) return "baseline-url names it";
  if (config.gate.trust_base) return "gate.trust_base is set";
  return /^(?:false|0)?$/i.test(process.env.CI ?? "") && !process.env.GITHUB_ACTIONS
    ? "this run is outside CI"
    : undefined;
}

export interface BaseContext {
  suite: Suite;
  runtime: Runtime;
  signal: AbortSignal;
  facts: BaseFacts;
  history: History | undefined;
  /** Empty, or with the attempts of the run that is resumed. */
  cases: CaseTally[];
  makeRunner(setup: Setup): AgentRunner;
}

/** The base's part in a run. Nothing is checked out or started until the gate asks for an attempt of it. */
export class BaseSide {
  readonly tally: BaseTally;
  private readonly context: BaseContext;
  private preparing: Promise<AgentRunner | undefined> | undefined;
  /** This change adds the eval config, so a base that fails to start may simply have no agent yet. */
  isBeforeTheEval = false;

  constructor(context: BaseContext) {
    const { suite, facts, cases } = context;
    const { baselineUrl } = suite.options;
    const { revision } = facts;
    this.context = context;
    const commit = !baselineUrl && "commit" in revision ? revision.commit : undefined;
    const label = baselineUrl
      ? `the agent at ${new URL(baselineUrl).host}`
      : commit && `the base commit, ${short(commit)}`;
    const isNamed = Boolean(baselineUrl ?? namedRevision(suite.options));
    this.tally = { state: "ready", commit, label, cases, isNamed, trust: whyTrusted(suite) };
    const lack = whyNeverPlayed(suite) ?? (baselineUrl || "commit" in revision ? undefined : revision);
    if (lack) this.doWithout(lack);
  }

  /** The base's runner, not yet started. It returns nothing, and the tally says why, when there is none. */
  runner(): Promise<AgentRunner | undefined> {
    this.preparing ??= this.findSetup().then(
      (found) => ("state" in found ? this.doWithout(found) : this.context.makeRunner(found)),
      (error: unknown) => this.fail(error),
    );
    return this.preparing;
  }

  /** The base's failure is never the change's. The gate goes on with what else it knows. */
  fail(error: unknown): undefined {
    const { runtime, signal, suite } = this.context;
    if (this.tally.state !== "ready" || signal.aborted) return undefined;
    if (this.isBeforeTheEval)
      return this.doWithout({ state: "absent", why: "the base commit has no eval config, and no agent that starts" });
    runtime.log.warn(`The base could not be run: ${messageOf(error)}`);
    const fix = suite.options.baselineUrl
      ? "Check baseline-url"
      : "If it needs a build or an install, set gate.base_setup";
    return this.doWithout(unavailable(`the base could not be run (${oneLine(messageOf(error), 160)}). ${fix}`));
  }

  /** In a replay, one of the transcripts that the history holds. */
  storedPlay({ case: index, trial }: Slot): Play | undefined {
    const { facts, history } = this.context;
    return facts.baseline?.run.read(history?.pairs[index] ?? 0).attempts[trial];
  }

  private async findSetup(): Promise<Setup | NoBase> {
    const { suite, runtime, signal, facts } = this.context;
    if (suite.options.baselineUrl) return setupAtUrl(suite, suite.options.baselineUrl);
    if (await this.hasSameCode()) {
      // Results that the user names may be of any code, or of another model.
      return suite.options.baseline
        ? unavailable("the base has the same code. Name an earlier one with against")
        : SAME_CODE;
    }
    const checkout = await facts.checkOut();
    const objection = facts.objection?.(checkout);
    if (objection) return objection;
    const found = await setupInCheckout(suite, checkout);
    if (!found) return { state: "absent", why: "the base commit has no agent yet" };
    if (!isStartedByUs(found.setup))
      return unavailable("the base commit's config does not start its agent. Set baseline-url");
    addSetupSecrets(runtime.secrets, found.setup);
    this.isBeforeTheEval = found.isBeforeTheEval;
    return { ...found.setup, env: await prepareBase(suite, found.setup, checkout, runtime, signal) };
  }

  /** The base gets the change's cases, so a change to the datasets alone leaves nothing that could differ. */
  private async hasSameCode(): Promise<boolean> {
    const { suite, facts } = this.context;
    const { commit, repository } = facts.revision as BaseCommit;
    const isHead = commit === (await repository.commitOf("HEAD"));
    const committed = isHead ? [] : await repository.changedSince(commit);
    const edited = await repository.editedFiles({ withUntracked: !repository.isInJob });
    const ours = path.join(realpathSync(suite.project.root), "artifacts");
    // Results that the user names may be of other cases, which the base can then show how it does on.
    const datasets = new Set(suite.options.baseline ? [] : suite.caseFiles.map((file) => realpathSync(file)));
    return [...committed, ...edited]
      .map((file) => path.resolve(repository.root, file))
      .every((file) => datasets.has(file) || isWithin(file, ours));
  }

  /** Notes that the base cannot be played. If a metric has changed, the history's transcripts are scored again instead. */
  private doWithout(lack: NoBase): undefined {
    const { suite, facts, history, cases } = this.context;
    // A history shows that there was an agent, wherever its files were.
    const state = lack.state === "absent" && history ? "unavailable" : lack.state;
    Object.assign(this.tally, { state, why: lack.why });
    if (state !== "unavailable" || cases.some(({ trials }) => trials.some(Boolean))) return undefined;
    if (!history && facts.isDefaultBranch)
      this.tally.why = `${lack.why}. This run starts the history, so the next one has it`;
    if (history && suite.metrics.some((metric) => whyNotComparable(history.past, metric))) {
      const stored = history.pairs.map((pair, index) =>
        isRewritten(history, { metrics: suite.metrics, cases }, index)
          ? 0
          : (history.past.cases[pair ?? -1]?.trials.length ?? 0),
      );
      const label = `the replies of ${facts.baseline?.label}, scored again`;
      Object.assign(this.tally, { state: "replay", stored, label });
    }
    return undefined;
  }
}
