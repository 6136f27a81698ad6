import { z } from "zod";
import { isGated, lowerIsBetter, type MetricInfo } from "./bars.ts";
import { type Case, referenceText } from "./case.ts";
import { fieldsWithRole } from "./case-fields.ts";
import { textOf } from "./content.ts";
import { fingerprint, hashOf } from "./json.ts";
import { type Score, scoredIn, skipIn } from "./score.ts";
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

export const replaySchema = z.object({
  /**
   * - `awaited`: it has recordings, and has not been played against them yet.
   * - `untouched`: all came out as in each of them.
   * - `passed`, `failed`: the agent's model was not asked, but something came out differently or was judged afresh.
   * - `live`: the model was sent something new.
   * - `recalled`: its replay would have decided a bar, so it was played live after all.
   * - `checked`: it was played live, whatever its recordings would have shown.
   */
  state: z.enum(["awaited", "untouched", "passed", "failed", "live", "recalled", "checked"]),
  /** The first thing that differed, in words, and whether only an id or a time in it did. */
  difference: z.object({ label: z.string(), varies: z.boolean().optional() }).optional(),
  /** What an untouched case, or any replay on a laptop, enters each bar with, in place of its replay's own scores. Null stands for a skip. */
  means: z.array(z.number().nullable()).optional(),
});
/** What came of playing a case against its recordings. */
export type Replay = z.infer<typeof replaySchema>;

/** Whether the case's first trial is a replay, in which the agent's model had no new say. */
export const isReplayed = ({ replay }: CaseTally): boolean =>
  ["untouched", "passed", "failed"].includes(replay?.state ?? "");

/** Only such a case can start again live. One whose replay failed may have live repeats already, which must be kept. */
export const hasOnlyAReplay = (tally: CaseTally): boolean => isReplayed(tally) && tally.trials.length === 1;

export const isUntouched = (tally: CaseTally | undefined): boolean => tally?.replay?.state === "untouched";

export const hasFailedReplay = ({ replay, quarantine }: CaseTally): boolean =>
  replay?.state === "failed" && !quarantine;

export function withReplay(tally: CaseTally, replay: Replay | undefined): CaseTally {
  tally.replay = replay;
  if (replay?.means) tally.trials = [replay.means.map((value) => value ?? SKIPPED)];
  return tally;
}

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

const suiteId = z.string().regex(/^\w{16}$/);

export const shardSchema = z.object({
  index: z.int(),
  count: z.int().max(9999),
  /** A hash of all the cases and metrics, which the parts of one run share. */
  suite: z.string(),
  total_cases: z.int(),
  /** The name under which it looks for its history. The merge may have another, and saves it under both. */
  history: suiteId.optional(),
});
export type Shard = z.infer<typeof shardSchema>;

/** Cases are dealt out in turn, so that neighbours, which tend to be alike, spread over the shards. */
export const isInShard = (position: number, { index, count }: Pick<Shard, "index" | "count">): boolean =>
  position % count === index - 1;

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

export const wordingOf = (testCase: Case): string => hashOf(`${textOf(testCase.opening)}\0${referenceText(testCase)}`);

/** A trace holds the conversation in other fields than its case does, so those two are hashed as what was said. */
const NOT_CONTENT = new Set([...fieldsWithRole("id", "label"), "prompt", "agent_data"]);

/** Stored histories pair by this hash, so it must not change. */
export function contentOf({ history, opening, fields, ownAssert }: Case): string {
  const rest = Object.fromEntries(Object.entries(fields).filter(([name]) => !NOT_CONTENT.has(name)));
  if (ownAssert !== undefined) rest.assert = ownAssert;
  return fingerprint([history.map(({ content, state_delta }) => [content?.parts, state_delta]), opening?.parts, rest]);
}

export const numberIn = (score: Score | undefined): number =>
  scoredIn(score)?.score ?? (skipIn(score) === undefined ? Number.NaN : SKIPPED);

const valuesOn = (rows: (Values | undefined)[], metric: number): number[] =>
  rows.filter((values) => values !== undefined).map((values) => values[metric] ?? Number.NaN);

/** Every score that the case has on the metric, from any attempt. */
export function allScoresOf({ trials, earlier }: Pick<CaseTally, "trials" | "earlier">, metric: number): number[] {
  return valuesOn(earlier ? [...earlier.counted, ...earlier.extra, ...trials] : trials, metric).filter(Number.isFinite);
}

/** The finished attempts that make the case's mean. */
export function countedRowsOf({ trials, earlier, counted }: CaseTally): Values[] {
  const own = counted === undefined ? trials : trials.slice(0, counted);
  return (earlier ? [...earlier.counted, ...own] : own).filter((values) => values !== undefined);
}

/** Their scores on the metric, whatever became of the case's other attempts. */
export const countedScoresOf = (tally: CaseTally, metric: number): number[] =>
  countedRowsOf(tally)
    .map((values) => values[metric] as number)
    .filter(Number.isFinite);

/** Whether the case has no finished trial, or any of its trials has an error on the metric. */
export const hasErrorOn = ({ trials }: CaseTally, metric: number): boolean =>
  !trials.some(Boolean) || trials.some((values) => values && Number.isNaN(values[metric] ?? Number.NaN));

/** As `countedScoresOf`, but undefined when the case has an error on the metric, or was skipped. */
export function scoresOf(tally: CaseTally, metric: number): number[] | undefined {
  if (hasErrorOn(tally, metric)) return undefined;
  const scores = countedScoresOf(tally, metric);
  return scores.length === 0 && tally.trials.some((values) => values?.[metric] === SKIPPED) ? undefined : scores;
}

export const isSkippedOn = (tally: CaseTally, metric: number): boolean =>
  !hasErrorOn(tally, metric) && !scoresOf(tally, metric);

/** The trial that stands for a case: one with an error, else the worst on the metrics, the gated ones first. */
export function worstTrial({ trials }: CaseTally, metrics: readonly MetricInfo[], onlyMetric?: number): number {
  if (trials.length === 1) return 0;
  const considered = [...metrics.entries()].filter(([at]) => onlyMetric === undefined || at === onlyMetric);
  const ranked = considered.toSorted(([, a], [, b]) => Number(isGated(b)) - Number(isGated(a)));
  const errored = trials.findIndex((values) => ranked.some(([at]) => Number.isNaN(values?.[at] ?? Number.NaN)));
  if (errored >= 0) return errored;
  const isWorse = (trial: number, other: number): boolean => {
    for (const [at, metric] of ranked) {
      const gap = (trials[trial]?.[at] ?? 0) - (trials[other]?.[at] ?? 0);
      if (gap !== 0 && Number.isFinite(gap)) return lowerIsBetter(metric) ? gap > 0 : gap < 0;
    }
    return false;
  };
  return [...trials.keys()].reduce((worst, trial) => (isWorse(trial, worst) ? trial : worst));
}

export const hasViolation = (tally: CaseTally): boolean => Boolean(tally.hasViolation || tally.earlier?.has_violation);

export function addEarlier(tally: CaseTally, more: Pooled | undefined): void {
  if (!more || more.counted.length + more.extra.length === 0) return;
  const { counted = [], extra = [], has_violation = more.has_violation } = tally.earlier ?? {};
  tally.earlier = { counted: [...counted, ...more.counted], extra: [...extra, ...more.extra], has_violation };
}

export const earlierCount = ({ earlier }: CaseTally): number =>
  earlier ? earlier.counted.length + earlier.extra.length : 0;
