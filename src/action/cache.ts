import { randomUUID } from "node:crypto";
import { copyFileSync, mkdirSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
import { loadBaseline } from "../base/sources.ts";
import type { HistoryStore } from "../base/workflow-commit.ts";
import type { Options } from "../config/options.ts";
import { VerdictCache } from "../judges/verdict-cache.ts";
import { messageOf } from "../model/failure.ts";
import type { LimitStore } from "../model/limits.ts";
import { oneLine } from "../model/text.ts";
import { withDeadline } from "../pacing/deadline.ts";
import type { Baseline, Evaluation } from "../report/evaluation.ts";
import { type EarlierRun, readEarlierRuns, writeEarlierRuns } from "../results/earlier-runs.ts";
import { limitsIn } from "../results/limits-file.ts";
import { type Recordings, readRecordings, writeRecordings } from "../results/recordings-file.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Workflow } from "../runtime/workflow.ts";
import { Connection } from "../workers/connection.ts";
import { nodeChannel } from "../workers/node-channel.ts";
import type { CacheAnswer } from "./cache-worker.ts";
import type { StepContext } from "./inputs.ts";
import { asEarlierRun } from "./reruns.ts";

const WORKER = new URL("./cache-worker.ts", import.meta.url);
/** In the workspace, because an entry is tied to its path, and only a relative one is the same on every runner. */
const HOME = ".agent-eval-gate-cache";
/** The judge waits for the restore, and a service that has failed once is not worth a second long wait. */
const DEADLINES_MS = { restore: 20_000, save: 60_000, afterFailure: 5000 };

/** An entry is a folder in `HOME`, with one file that is named for its kind. */
type Kind = "verdicts" | "baseline" | "attempts" | "limits" | "recordings";

/** Whose entry of each kind this is. Shards share a history, and nothing else. */
function idsOf(suiteId: string, shard: Options["shard"]): Record<Kind, string> {
  const part = `${suiteId}-${shard ? `${shard.index}of${shard.count}` : "all"}`;
  return { verdicts: part, attempts: part, limits: part, recordings: part, baseline: suiteId };
}

/** The id that the suite had at a commit, if that is known. */
type IdAt = (commit: string) => Promise<string | undefined>;

/** The suite's verdicts, history, recordings, earlier attempts and learned limits in the Actions cache. All its failures together are one warning. */
export class ActionsCache implements HistoryStore {
  private readonly ids: Record<Kind, string>;
  /** Whose history and recordings are read. They are saved under `ids`. */
  private inherited: Record<Kind, string>;
  private readonly shard: Options["shard"];
  private readonly idAt: IdAt;
  private readonly folders = new Set<string>();
  private readonly workflow: Workflow;
  private readonly runtime: Runtime;
  private readonly signal: AbortSignal;
  private connection: Connection | undefined;
  private verdictCache: VerdictCache | undefined;
  private pool: { name: string; runs: EarlierRun[] } | undefined;
  /** The history that was restored. Its key is COMMIT-ID~RUN~PREVIOUS, and this is the first part. */
  private extended: string | undefined;
  private hasNewLimits = false;
  private hasNewRecordings = false;
  private hasFailed = false;

  static isAvailable(): boolean {
    const { ACTIONS_CACHE_URL, ACTIONS_RESULTS_URL, ACTIONS_CACHE_MODE } = process.env;
    return Boolean(ACTIONS_CACHE_URL || ACTIONS_RESULTS_URL) && ACTIONS_CACHE_MODE !== "none";
  }

  /** `signal` outlasts an interrupt by a few seconds, since an interrupted run still saves its verdicts. */
  constructor({ inputs, workflow, runtime }: StepContext, idAt: IdAt, signal: AbortSignal) {
    this.shard = inputs.options.shard;
    this.ids = idsOf(inputs.suiteId, this.shard);
    this.inherited = this.ids;
    this.idAt = idAt;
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
    const { recalled, keep } = limitsIn(this.fileOf("limits"), this.restore("limits", [""]));
    return {
      recalled,
      keep: (limits) => {
        keep(limits);
        this.hasNewLimits = true;
      },
    };
  }

  async restoreHistory(commits: string[]): Promise<string | undefined> {
    const id = this.inherited.baseline;
    const restore = async (prefixes: string[]): Promise<string[]> =>
      (this.prepare("baseline", id) && (await this.restore("baseline", prefixes, id))?.split("~")) || [];
    const [entry, run, previous] = await restore(commits.map((commit) => commit && `${commit}-`));
    const [runId, attempt] = this.workflow.order;
    // What an earlier attempt of this very run saved would make its failures look as if they had always been there.
    if (attempt === 1 || run !== String(runId)) this.extended = entry;
    else this.extended = previous ? (await restore([previous]))[0] : undefined;
    return this.extended?.split("-")[0];
  }

  async useNameAt(commit: string): Promise<boolean> {
    const id = this.hasFailed ? undefined : await this.idAt(commit);
    if (id) this.inherited = idsOf(id, this.shard);
    return this.inherited.baseline !== this.ids.baseline;
  }

  readHistory(label: string): Promise<Baseline | undefined> {
    const file = this.fileOf("baseline", this.inherited.baseline);
    return loadBaseline(file, label, this.runtime).catch((error: unknown) => this.fail(error));
  }

  /** The recordings that were saved with a commit's history. Those of another commit may be of a case that has since broken. */
  async recordings(commit: string): Promise<Recordings | undefined> {
    const id = this.inherited.recordings;
    const found = this.prepare("recordings", id) && (await this.restore("recordings", [`${commit}-`], id));
    return found ? readRecordings(this.fileOf("recordings", id), this.runtime) : undefined;
  }

  keepRecordings(recordings: Recordings): void {
    this.folders.add(path.dirname(this.fileOf("recordings")));
    writeRecordings(this.fileOf("recordings"), recordings);
    this.hasNewRecordings = true;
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

  /** Red runs are saved too: they are the ones that get run again. `history` is the results file, if it is to be kept. */
  async save(evaluation: Evaluation, history: string | undefined): Promise<void> {
    const { pool, ids, workflow } = this;
    const saves = this.verdictCache?.hasNew ? [this.upload("verdicts", randomUUID())] : [];
    if (this.hasNewLimits) saves.push(this.upload("limits", randomUUID()));
    if (this.hasNewRecordings) saves.push(this.upload("recordings", `${workflow.commit}-${randomUUID()}`));
    try {
      const carried = pool && asEarlierRun(evaluation);
      if (
        carried?.change.some(({ counted, extra }) => counted.length + extra.length > 0) &&
        pool &&
        this.prepare("attempts")
      ) {
        writeEarlierRuns(this.fileOf("attempts"), [...pool.runs, carried]);
        saves.push(this.upload("attempts", `${pool.name}-${randomUUID()}`));
      }
      const suffix = `${workflow.commit}-${randomUUID()}~${workflow.order[0]}~${this.extended ?? ""}`;
      // The shards of a merge may look for their history under another id than the merge's own.
      for (const id of new Set([ids.baseline, evaluation.run.shardsHistory ?? ids.baseline])) {
        if (!history || !this.prepare("baseline", id)) continue;
        copyFileSync(history, this.fileOf("baseline", id));
        saves.push(this.upload("baseline", suffix, id));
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
      for (const folder of this.folders) rmSync(folder, { recursive: true, force: true });
      rmdirSync(path.join(this.workflow.workspace, HOME));
    } catch {
      // It was never made, or another suite is using it.
    }
  }

  private fileOf(kind: Kind, id = this.ids[kind]): string {
    return path.join(this.workflow.workspace, HOME, `${kind}-${id}`, kind);
  }

  /** Makes an empty folder: what a pull request has put there must not pass for the cache. */
  private prepare(kind: Kind, id = this.ids[kind]): boolean {
    const folder = path.dirname(this.fileOf(kind, id));
    this.folders.add(folder);
    try {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  /** Returns what follows the suite's prefix in the key that was found. */
  private async restore(kind: Kind, suffixes: string[], id = this.ids[kind]): Promise<string | undefined> {
    const name = `${kind}-${id}`;
    const prefix = `agent-eval-gate-${name}-`;
    const answer = await this.call("restore", { folder: `${HOME}/${name}`, keys: suffixes.map((end) => prefix + end) });
    return answer?.key?.slice(prefix.length);
  }

  /** Entries cannot be changed, so the suffix must be new each time. */
  private async upload(kind: Kind, suffix: string, id = this.ids[kind]): Promise<void> {
    await this.call("save", { folder: `${HOME}/${kind}-${id}`, key: `agent-eval-gate-${kind}-${id}-${suffix}` });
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
