import { randomUUID } from "node:crypto";
import { copyFileSync, mkdirSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
import { loadBaseline } from "../base/sources.ts";
import type { HistoryStore } from "../base/workflow-commit.ts";
import { VerdictCache } from "../judges/verdict-cache.ts";
import { messageOf } from "../model/failure.ts";
import type { LimitStore } from "../model/limits.ts";
import { oneLine } from "../model/text.ts";
import { withDeadline } from "../pacing/deadline.ts";
import type { Baseline } from "../report/evaluation.ts";
import { type EarlierRun, readEarlierRuns, writeEarlierRuns } from "../results/earlier-runs.ts";
import { readLimits, writeLimits } from "../results/limits-file.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Workflow } from "../runtime/workflow.ts";
import { Connection } from "../workers/connection.ts";
import { nodeChannel } from "../workers/node-channel.ts";
import type { CacheAnswer } from "./cache-worker.ts";
import type { Inputs } from "./inputs.ts";

const WORKER = new URL("./cache-worker.ts", import.meta.url);
/** In the workspace, because an entry is tied to its path, and only a relative one is the same on every runner. */
const HOME = ".agent-eval-gate-cache";
/** The judge waits for the restore, and a service that has failed once is not worth a second long wait. */
const DEADLINES_MS = { restore: 20_000, save: 60_000, afterFailure: 5000 };

const KINDS = ["verdicts", "baseline", "shardsBaseline", "attempts", "limits"] as const;
type Kind = (typeof KINDS)[number];

/** The suite's verdicts, history, earlier attempts and learned limits in the Actions cache. All its failures together are one warning. */
export class ActionsCache implements HistoryStore {
  private readonly names: Record<Kind, string>;
  private readonly workflow: Workflow;
  private readonly runtime: Runtime;
  private readonly signal: AbortSignal;
  private connection: Connection | undefined;
  private verdictCache: VerdictCache | undefined;
  private pool: { name: string; runs: EarlierRun[] } | undefined;
  /** The history that was restored. Its key is COMMIT-ID~RUN~PREVIOUS, and this is the first part. */
  private extended: string | undefined;
  private hasNewLimits = false;
  private hasFailed = false;

  static isAvailable(): boolean {
    const { ACTIONS_CACHE_URL, ACTIONS_RESULTS_URL, ACTIONS_CACHE_MODE } = process.env;
    return Boolean(ACTIONS_CACHE_URL || ACTIONS_RESULTS_URL) && ACTIONS_CACHE_MODE !== "none";
  }

  /** `signal` outlasts an interrupt by a few seconds, since an interrupted run still saves its verdicts. */
  constructor({ suiteId, options: { shard } }: Inputs, workflow: Workflow, runtime: Runtime, signal: AbortSignal) {
    const part = `${suiteId}-${shard ? `${shard.index}of${shard.count}` : "all"}`;
    this.names = {
      verdicts: `verdicts-${part}`,
      attempts: `attempts-${part}`,
      limits: `limits-${part}`,
      baseline: `baseline-${suiteId}`,
      shardsBaseline: `baseline-${suiteId}`,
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

  /** Starts the restore, and does not wait for it. */
  limits(): LimitStore | undefined {
    if (!this.prepare("limits")) return undefined;
    return {
      recalled: this.restore("limits", [""]).then(() => readLimits(this.fileOf("limits"))),
      keep: (limits) => {
        writeLimits(this.fileOf("limits"), limits);
        this.hasNewLimits = true;
      },
    };
  }

  async restoreHistory(commits: string[]): Promise<string | undefined> {
    if (!this.prepare("baseline")) return undefined;
    const found = await this.restore(
      "baseline",
      commits.map((commit) => commit && `${commit}-`),
    );
    const [entry, run, previous] = found?.split("~") ?? [];
    const [runId, attempt] = this.workflow.order;
    // What an earlier attempt of this very run saved would make its failures look as if they had always been there.
    if (attempt === 1 || run !== String(runId)) this.extended = entry;
    else
      this.extended =
        previous && this.prepare("baseline") ? (await this.restore("baseline", [previous]))?.split("~")[0] : undefined;
    return this.extended?.split("-")[0];
  }

  readHistory(label: string): Promise<Baseline | undefined> {
    return loadBaseline(this.fileOf("baseline"), label, this.runtime).catch((error: unknown) => this.fail(error));
  }

  /** `pool` names the code and the suite. This run is added to it when it is saved. */
  async earlierRuns(pool: string): Promise<EarlierRun[]> {
    if (!this.prepare("attempts")) return [];
    const found = await this.restore("attempts", [`${pool}-`]);
    this.pool = { name: pool, runs: [] };
    try {
      if (found !== undefined) this.pool.runs = readEarlierRuns(this.fileOf("attempts"));
    } catch (error) {
      this.fail(error);
    }
    return this.pool.runs;
  }

  /** Red runs are saved too: they are the ones that get run again. `history` is a results file, which another suite may want too. */
  async save({
    history,
    alsoFor,
    attempts,
  }: {
    history?: string;
    alsoFor?: string;
    attempts?: EarlierRun;
  }): Promise<void> {
    const { pool, names, workflow } = this;
    const saves = this.verdictCache?.hasNew ? [this.upload("verdicts", randomUUID())] : [];
    if (this.hasNewLimits) saves.push(this.upload("limits", randomUUID()));
    try {
      if (pool && attempts && this.prepare("attempts")) {
        writeEarlierRuns(this.fileOf("attempts"), [...pool.runs, attempts]);
        saves.push(this.upload("attempts", `${pool.name}-${randomUUID()}`));
      }
      names.shardsBaseline = `baseline-${alsoFor}`;
      const isWantedTwice = alsoFor !== undefined && names.shardsBaseline !== names.baseline;
      const suffix = `${workflow.commit}-${randomUUID()}~${workflow.order[0]}~${this.extended ?? ""}`;
      for (const kind of isWantedTwice ? (["baseline", "shardsBaseline"] as const) : (["baseline"] as const)) {
        if (!history || !this.prepare(kind)) continue;
        copyFileSync(history, this.fileOf(kind));
        saves.push(this.upload(kind, suffix));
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
      for (const kind of KINDS) this.clear(kind);
      rmdirSync(path.join(this.workflow.workspace, HOME));
    } catch {
      // It was never made, or another suite is using it.
    }
  }

  private fileOf(kind: Kind): string {
    return path.join(this.workflow.workspace, HOME, this.names[kind], kind === "shardsBaseline" ? "baseline" : kind);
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

  /** Entries cannot be changed, so the suffix must be new each time. */
  private async upload(kind: Kind, suffix: string): Promise<void> {
    await this.call("save", {
      folder: `${HOME}/${this.names[kind]}`,
      key: `agent-eval-gate-${this.names[kind]}-${suffix}`,
    });
  }

  private async call(method: "restore" | "save", params: unknown): Promise<CacheAnswer | undefined> {
    const { workspace } = this.workflow;
    const launch = { cwd: workspace, env: { ...process.env, GITHUB_WORKSPACE: workspace } };
    this.connection ??= new Connection(nodeChannel(WORKER, "cache", launch, this.runtime, () => {}));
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
