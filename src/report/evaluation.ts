import type { Verdict } from "../gate/verdict.ts";
import type { Run } from "../model/run.ts";
import type { LineFile } from "../runtime/line-file.ts";
import type { PriceOf } from "../services/prices.ts";

export interface Baseline {
  run: Run;
  /** Which run it is, in words. */
  label: string;
  /** It is of an ancestor of the base commit, so the base may behave otherwise. */
  isStale?: boolean;
}

export interface CommandLine {
  subcommand: string;
  flags: [name: string, value: string][];
}

/** A finished run, with its verdict: all that a report is made from. Secrets have been hidden in it. */
export interface Evaluation {
  /** The suite's name, where it has one. */
  title?: string;
  /** The commit that people know the change by. A pull request's run is of a merge commit that they never see. */
  commit?: string;
  run: Run;
  verdict: Verdict;
  baseline?: Baseline;
  /** Whether a base could be played, if a bar asked for it. */
  hasBase?: boolean;
  /** One table of prices for both sides. Absent where the agent names no model. */
  priceOf?: PriceOf;
  /** Which runs' results are kept as the history. Absent where none can be. */
  keepsHistory?: "this run" | "other runs";
  /** The subcommand and flags that repeat the run, apart from its choice of cases. */
  command?: CommandLine;
  /** Warnings about the input. */
  notices: string[];
  /** What the paths of cases are relative to. */
  root?: string;
  /** Set once they have been written. */
  files?: SavedFiles;
}

/** A report that is saved beside the results file, under the same name. */
export interface FileReport {
  extension: string;
  render(evaluation: Evaluation, scratch: LineFile): Iterable<string>;
}

/** A file is absent when it could not be written. */
export interface SavedFiles {
  results?: string;
  html?: string;
  junit?: string;
}
