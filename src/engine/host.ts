import type { BaseSources } from "../base/sources.ts";
import type { VerdictCache } from "../judges/verdict-cache.ts";
import type { LimitStore } from "../model/limits.ts";
import type { Evaluation } from "../report/evaluation.ts";
import type { Progress } from "../report/progress.ts";
import type { Recordings } from "../results/recordings-file.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** Where a run's recordings come from, and where they go. */
export interface RecordingStore {
  /**
   * - `change`: it replays main's recordings, and makes none.
   * - `push`: it replays them, and carries them forward.
   * - `renewal`: it is all live, and makes new ones.
   * - `laptop`: it makes them for the next run, and replays the last run's if it is asked to.
   */
  role: "change" | "push" | "renewal" | "laptop";
  /** It never rejects. */
  earlier: Promise<Recordings | undefined>;
  keep(recordings: Recordings): void;
  /** Set when the run has no key. */
  placeholders?: Record<string, string>;
}

/** What the Action and the command each supply to a run. */
export interface Host {
  runtime: Runtime;
  /** Is called with nothing when the attempts have ended. */
  onProgress(progress?: Progress): void;
  /** Whether a later command could go on with a run that this one does not finish. */
  canResume?: boolean;
  verdictCache?: VerdictCache;
  limits?: LimitStore;
  recordings?: RecordingStore;
  /** It may still be on its way when the run begins, and never rejects. */
  baseSources?: Promise<BaseSources>;
  /** The name under which this run looks for its history, which runs keep that, if any can, and whether a timer started it. */
  history?: { name: string; keptBy?: Evaluation["keepsHistory"]; isScheduled: boolean };
  /** The suite's name, with secrets hidden. */
  title?: string;
  /** The commit that is checked out. */
  commit?: string;
  /** The commit that people know the change by. A pull request's run is of a merge commit that they never see. */
  headCommit?: string;
}
