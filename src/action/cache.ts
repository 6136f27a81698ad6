import { randomUUID } from "node:crypto";
import { copyFileSync, mkdirSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
import { loadBaseline, type Outcome } from "../engine/evaluate.ts";
import { VerdictCache } from "../judges/verdict-cache.ts";
import { messageOf } from "../model/failure.ts";
import { oneLine } from "../model/text.ts";
import { withDeadline } from "../pacing/deadline.ts";
import type { Baseline } from "../report/evaluation.ts";
import { nodeChannel } from "../runtime/node-channel.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { Connection } from "../runtime/worker.ts";
import type { CacheAnswer } from "./cache-worker.ts";
import type { Inputs } from "./inputs.ts";
import type { Workflow } from "./workflow.ts";

/** In the workspace, because an entry is tied to its path, and only a relative one is the same on every runner. */
const HOME = ".agent-eval-gate-cache";
/** The judge waits for the restore, and a service that has failed once is not worth a second long wait. */
const DEADLINES_MS = { restore: 20_000, save: 60_000, afterFailure: 5000 };

type Kind = "verdicts" | "baseline";

/** The suite's verdicts and baselines in the Actions cache. All its failures together are one warning. */
export class ActionsCache {
  private readonly names: Record<Kind, string>;
  private readonly workflow: Workflow;
  private readonly runtime: Runtime;
  private readonly signal: AbortSignal;
  private connection: Connection | undefined;
  private verdictCache: VerdictCache | undefined;
  private hasFailed = false;

  static isAvailable(): boolean {
    const { ACTIONS_CACHE_URL, ACTIONS_RESULTS_URL, ACTIONS_CACHE_MODE } = process.env;
    return Boolean(ACTIONS_CACHE_URL || ACTIONS_RESULTS_URL) && ACTIONS_CACHE_MODE !== "none";
  }

  /** `signal` outlasts an interrupt by a few seconds, since an interrupted run still saves its verdicts. */
  constructor({ suiteId, options: { shard } }: Inputs, workflow: Workflow, runtime: Runtime, signal: AbortSignal) {
    this.names = {
      verdicts: `verdicts-${suiteId}-${shard ? `${shard.index}of${shard.count}` : "all"}`,
      baseline: `baseline-${suiteId}`,
    };
    this.workflow = workflow;
    this.runtime = runtime;
    this.signal = signal;
  }

  /** Starts the restore, and does not wait for it. */
  verdicts(): VerdictCache | undefined {
    if (!this.prepare("verdicts")) return undefined;
    this.verdictCache = new VerdictCache(this.fileOf("verdicts"), this.restore("verdicts", [""]));
    return this.verdictCache;
  }

  /** That of the base commit, else the newest that this branch can see. */
  async baseline(): Promise<Baseline | undefined> {
    if (!this.prepare("baseline")) return undefined;
    const { baseCommit } = this.workflow;
    const found = await this.restore("baseline", [...(baseCommit ? [`${baseCommit}-`] : []), ""]);
    if (found === undefined) return undefined;
    const [commit = ""] = found.split("-");
    const label =
      commit === baseCommit
        ? `the base commit, ${commit.slice(0, 7)}`
        : `the newest saved run, at ${commit.slice(0, 7)}${baseCommit ? ` (the base commit, ${baseCommit.slice(0, 7)}, has none)` : ""}`;
    try {
      return await loadBaseline(this.fileOf("baseline"), label, this.runtime);
    } catch (error) {
      return this.fail(error);
    }
  }

  /** Red runs are saved too: they are the ones that get run again. */
  async save({ evaluation: { run, verdict }, files }: Outcome): Promise<void> {
    const { event, commit } = this.workflow;
    const isBaseline = event === "push" && verdict.result !== "error" && !run.shard;
    const saves = this.verdictCache?.hasNew ? [this.upload("verdicts", "")] : [];
    try {
      if (isBaseline && files.results && this.prepare("baseline")) {
        copyFileSync(files.results, this.fileOf("baseline"));
        saves.push(this.upload("baseline", `${commit}-`));
      }
    } catch (error) {
      this.fail(error);
    }
    await Promise.all(saves);
  }

  /** Leaves the workspace as it was. */
  close(): void {
    this.connection?.kill();
    try {
      for (const kind of ["verdicts", "baseline"] as const) this.clear(kind);
      rmdirSync(path.join(this.workflow.workspace, HOME));
    } catch {
      // It was never made, or another suite is using it.
    }
  }

  private fileOf(kind: Kind): string {
    return path.join(this.workflow.workspace, HOME, this.names[kind], kind);
  }

  private clear(kind: Kind): void {
    rmSync(path.dirname(this.fileOf(kind)), { recursive: true, force: true });
  }

  /** Makes an empty folder: what a pull request has put there must not pass for the cache. */
  private prepare(kind: Kind): boolean {
    try {
      this.clear(kind);
      mkdirSync(path.dirname(this.fileOf(kind)), { recursive: true });
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  /** Returns what follows the suite's prefix in the key that was found. */
  private async restore(kind: Kind, suffixes: string[]): Promise<string | undefined> {
    const prefix = `agent-eval-gate-${this.names[kind]}-`;
    const answer = await this.call("restore", {
      folder: `${HOME}/${this.names[kind]}`,
      keys: suffixes.map((suffix) => prefix + suffix),
    });
    return answer?.key?.slice(prefix.length);
  }

  private async upload(kind: Kind, suffix: string): Promise<void> {
    // Entries cannot be changed, so each run makes a new one.
    await this.call("save", {
      folder: `${HOME}/${this.names[kind]}`,
      key: `agent-eval-gate-${this.names[kind]}-${suffix}${randomUUID()}`,
    });
  }

  private async call(method: "restore" | "save", params: unknown): Promise<CacheAnswer | undefined> {
    const { workspace } = this.workflow;
    const launch = { cwd: workspace, env: { ...process.env, GITHUB_WORKSPACE: workspace } };
    this.connection ??= new Connection(nodeChannel("cache-worker.js", "cache", launch, this.runtime, () => {}));
    const { connection } = this;
    const deadline = {
      ms: DEADLINES_MS[this.hasFailed ? "afterFailure" : method],
      source: `the ${method}`,
      who: "gate",
      setting: "the Action",
      signal: this.signal,
    } as const;
    try {
      const answer = (await withDeadline(deadline, (signal) => connection.call(method, params, signal))) as CacheAnswer;
      if (answer.problem) this.fail(answer.problem);
      return answer;
    } catch (error) {
      return this.fail(error);
    }
  }

  private fail(error: unknown): undefined {
    if (!this.hasFailed)
      this.runtime.log.warn(
        `The Actions cache failed, which does not affect the scores: ${oneLine(messageOf(error), 300)}`,
      );
    this.hasFailed = true;
    return undefined;
  }
}
