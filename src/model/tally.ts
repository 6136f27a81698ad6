// All that the gate is told of a run: numbers, and no transcripts.
import { z } from "zod";
import type { MetricInfo } from "./bars.ts";
import type { Case } from "./case.ts";
import type { Replay } from "./replay.ts";
import type { Shard } from "./shard.ts";
import type { FirstTry, StumbleCheck } from "./stumbles.ts";
import type { Transcript } from "./transcript.ts";

/** One attempt's values, in the order of the metrics. NaN stands for an error, and `SKIPPED` for a skip. */
export type Values = number[];

/** No score can have this value, since scores are finite. */
export const SKIPPED = Number.POSITIVE_INFINITY;

/** Attempts that are carried from one run to the next: those that make the case's score, and the rest. */
export interface Pooled {
  counted: Values[];
  extra: Values[];
  has_violation?: boolean;
}

/**
 * What vouches for a base that fails a case as the change does.
 * - `same`: the two have the same code.
 * - `new`: the case has no earlier form.
 * - `accepted`: an earlier change accepted its loss.
 * - `replay`: the base asks the model just what main did when it passed, so only the model has changed.
 * - `rescored`: main's own replies fail the metric as it now is.
 * - `trust`: nothing does, and it is taken at its word.
 */
export const WITNESSES = ["same", "new", "accepted", "replay", "rescored", "trust"] as const;
export type Witness = (typeof WITNESSES)[number];

/** What one attempt took, as far as the agent tells. */
export interface Effort extends Pick<Transcript, "usage" | "latencyMs"> {
  /** Some of its tokens were not reported. */
  isPartial: boolean;
}

export const effortOf = ({ usage, latencyMs, unseen = [] }: Transcript): Effort => ({
  usage,
  latencyMs,
  isPartial: unseen.includes("tokens"),
});

/** All that memory holds of a case. */
export interface CaseTally {
  key: string;
  id?: string;
  /** Relative to the project root. */
  file?: string;
  line?: number;
  /** A hash of the prompt and the reference, which shows when a case was rewritten under the same id. */
  wording: string;
  /** A hash of all that the case says but its id. Scores of a case with other content say nothing about this one. */
  readonly content: string;
  /** The same hash with secrets hidden, if the case holds any. Results of version 1.0.0 can give no other. */
  readonly maskedContent?: string;
  /** The case itself, with secrets hidden. It may be read from disk, so ask only where `content` shows an edit. */
  readCase?: () => Case;
  /** By trial. While a run lasts, a trial that has been begun and not finished is undefined. */
  trials: (Values | undefined)[];
  /**
   * How many of the trials make the case's score. Later ones were made because of how the first ones turned out, and
   * would bias the mean. Absent when all count.
   */
  counted?: number;
  tags?: string[];
  /** The metrics that the case itself says to skip. */
  skips?: string[];
  /** Why the case counts towards no bar. */
  quarantine?: string;
  /** Whether any attempt ended waiting for an answer. */
  hasPaused?: boolean;
  /** The tools that a stub answered in any attempt, and those that were refused for want of one. */
  stubbed?: string[];
  refused?: string[];
  /** What its first finished attempt took. */
  effort?: Effort;
  /** The first try of each attempt that stumbled, and of each repeat that was made for that. */
  first_tries?: FirstTry[];
  /** In a history: for how many more runs it is known to stumble. */
  stumbled_lately?: number;
  replay?: Replay;
  /** The attempts of earlier runs on the same code. */
  earlier?: Pooled;
  /** In a run that extended the history: the recent scores on each metric, this run's among them. */
  history?: number[][];
  /** The same at its best, on the metrics where that was good, and better than now. Accepting the loss clears it. */
  best?: number[][];
  /** A scheduled run has failed for that loss already. */
  loss_reported?: boolean;
  /** One that took a search to find. */
  witness?: Witness;
  /** Where the base did not replay main's recording, the first thing that differed, in words. */
  base_difference?: string;
  /** Whether any attempt did something that the case forbids. */
  hasViolation?: boolean;
}

export const acceptedSchema = z.object({
  case: z.string().optional(),
  metric: z.string().optional(),
  drop: z.number().optional(),
  reason: z.string(),
  /** Set when this change adds the entry, which is the only time that it counts. */
  is_new: z.boolean().optional(),
  /** The numbers of the cases that it names. */
  cases: z.array(z.int()).optional(),
});
/** An intended loss: of one case, or of some of a metric's mean. */
export type Accepted = z.infer<typeof acceptedSchema>;

/** The numbers of one side. A case's number is its position in `cases`. */
export interface SideTally {
  metrics: readonly MetricInfo[];
  cases: CaseTally[];
  /** Why the run ended early. Such a run is never a pass or a baseline. */
  stopped?: string;
  /** Why repeats that were wanted could not be made, although every case has a score. */
  cut_short?: string;
  /** In a run that was read from a file or merged: what it found of its stumbles. */
  stumbles?: StumbleCheck;
  shard?: Shard;
  /** No live attempt is to follow a replay, since there is no key or the user wants a quick answer. */
  areReplaysFinal?: boolean;
  /** The run answers for what main has lost with no change to blame. */
  isScheduled?: boolean;
  /** The config's `gate.trust_base`. */
  trust_base?: boolean;
  /** Set when only some cases were chosen: how many the whole suite has. */
  chosen_from?: number;
  max_broken?: number;
  /** The limit in force, be it the default. Absent in results that did not record it. */
  max_error_rate?: number;
  /** The config's `gate.fields`. */
  fields?: Record<string, string>;
  /** A hash of each stub in `gate.tools`, and one of the hooks' file. */
  stubs?: Record<string, string>;
  hooks?: string;
  /** A shard's warnings about the input, for the merge to report. */
  notices?: string[];
  /** Every entry of the config's, whether it counts or not. */
  accepted?: Accepted[];
  /** How the gate was weakened, as a shard found it in the base commit's files. */
  weakened?: string[];
}

/** What is known of the base from before this run, in the order of this run's metrics and cases. */
export interface History {
  /** The run that it was read from. */
  past: SideTally;
  /** For each case, its number in that run. */
  pairs: (number | null)[];
  /** By metric and then by case. Absent where the metric or the case has changed since. */
  scores: (number[] | undefined)[][];
  /** It ends before the base commit, so the base may behave otherwise. */
  isStale: boolean;
}

/**
 * - `ready`: the base can be played.
 * - `replay`: it cannot, but its stored transcripts can be scored again.
 * - `unavailable`: nothing more can be learned of it.
 * - `same`: it has the same code as the change.
 * - `absent`: it has no agent yet.
 */
export const BASE_STATES = ["ready", "replay", "unavailable", "same", "absent"] as const;
export type BaseState = (typeof BASE_STATES)[number];

/** The base's attempts in this run, in the order of the change's cases. */
export interface BaseTally {
  state: BaseState;
  /** Absent for a deployed agent, which can change with no commit. */
  commit?: string;
  /** Which agent it is, in words. */
  label?: string;
  /** Why it cannot be played, and what would change that. */
  why?: string;
  /** The user named the base, so it is played even when no bar needs it. */
  isNamed?: boolean;
  /** Why it is taken at its word when it fails a case, if it is. */
  trust?: string;
  cases: CaseTally[];
  /** In a replay, how many transcripts each case has. */
  stored?: number[];
}

/** All that the gate is told. */
export interface Tally {
  change: SideTally;
  history?: History;
  base?: BaseTally;
  /** The cases and bars of the base commit's own config. It has no scores. */
  baseSuite?: SideTally;
}
