// Which recordings each case is played against, what came of that, and which recordings the run leaves.

import type { TapingOptions } from "../attempts/life-cycle.ts";
import { short } from "../base/revision.ts";
import { mayPassOnTheBase } from "../gate/replays.ts";
import { misses, watchedMetrics } from "../gate/scores.ts";
import { mean } from "../gate/statistics.ts";
import { decide } from "../gate/verdict.ts";
import { isFirst, type Slot } from "../model/attempt.ts";
import type { MetricInfo } from "../model/bars.ts";
import { callsMade } from "../model/calls.ts";
import { caseName } from "../model/case.ts";
import { fingerprint, fromJson, toJson } from "../model/json.ts";
import { appendTo } from "../model/lists.ts";
import { isReplayed, isUntouched, type Replay } from "../model/replay.ts";
import { type CaseTally, SKIPPED, type Tally, type Values } from "../model/tally.ts";
import { listSome } from "../model/text.ts";
import type { Transcript } from "../model/transcript.ts";
import { allScoresOf } from "../model/trials.ts";
import { addUsage, noUsage } from "../model/usage.ts";
import {
  addTake,
  MAX_RECORDING_CHARS,
  type RecordedCase,
  type Recordings,
  readTake,
  type Take,
} from "../results/recordings-file.ts";
import type { LineFile } from "../runtime/line-file.ts";
import { unlessAborted } from "../runtime/signals.ts";
import { chooseTakes, isCurrent } from "../tap/choice.ts";
import { placeholdersOf } from "../tap/placeholders.ts";
import type { Recording, Tape } from "../tap/tape.ts";
import type { RecordingStore } from "./host.ts";
import type { Participants } from "./participants.ts";

/** An edited case keeps its key, and a renamed one its content. Cases that are alike pair in order. */
function pairWith(recorded: RecordedCase[], cases: CaseTally[]): (RecordedCase | undefined)[] {
  const pairs: (RecordedCase | undefined)[] = cases.map(() => undefined);
  const free = new Set(recorded.toReversed());
  type Likeness = (one: Pick<CaseTally, "key" | "content">) => string;
  for (const likenessOf of [(one) => one.key + one.content, (one) => one.content, (one) => one.key] as Likeness[]) {
    const byLikeness = new Map<string, RecordedCase[]>();
    for (const one of free) appendTo(byLikeness, likenessOf(one), one);
    for (const [index, own] of free.size > 0 ? cases.entries() : []) {
      pairs[index] ??= byLikeness.get(likenessOf(own))?.pop();
      free.delete(pairs[index] as RecordedCase);
    }
  }
  return pairs;
}

const meanOf = (scores: number[] = []): number | null => (scores.length > 0 ? mean(scores) : null);

export class Replays {
  private readonly participants: Participants;
  private readonly store: RecordingStore;
  private readonly tally: Tally;
  private readonly fresh = new Map<number, [trial: number, take: Take][]>();
  private readonly lines: LineFile;
  private earlier: Recordings | undefined;
  private pairs: (RecordedCase | undefined)[] = [];

  constructor(participants: Participants, store: RecordingStore, tally: Tally) {
    this.participants = participants;
    this.store = store;
    this.tally = tally;
    this.lines = participants.host.runtime.scratch();
  }

  /** Whether no live attempt is to follow a replay. */
  get areFinal(): boolean {
    return this.store.role === "laptop" || this.store.placeholders !== undefined;
  }

  /** Marks the cases that are to be played against recordings. `known` settles once the history has come. */
  async begin(known: Promise<unknown>): Promise<void> {
    const { store, tally, participants } = this;
    const { role } = store;
    if (role === "renewal" || (role === "laptop" && !participants.plan.suite.options.replay)) return;
    await unlessAborted(this.findEarlier(), participants.signal);
    if (!this.earlier) return;
    await unlessAborted(known, participants.signal);
    const { cases } = tally.change;
    const awaited = [...cases.keys()].filter((index) => this.takesOf(index).length > 0 && !cases[index]?.trials[0]);
    const inDoubt = this.areFinal ? [] : awaited.filter((index) => mayPassOnTheBase(tally, index));
    const live = new Set(role === "push" ? this.liveOnAPush(awaited) : inDoubt);
    for (const index of awaited)
      (cases[index] as CaseTally).replay ??= { state: live.has(index) ? "checked" : "awaited" };
  }

  /** One for each attempt that the slot may need: against each recording in turn, or else live. */
  *tapingsFor(slot: Slot): Generator<TapingOptions> {
    const { role } = this.store;
    const keeps = role !== "change" && slot.side === "change";
    const isLaptop = role === "laptop";
    const taping = {
      keeps,
      keepsMixed: isLaptop,
      isFinal: this.areFinal,
      mustKeep: keeps && !isLaptop && isFirst(slot),
    };
    const isAwaited = isFirst(slot) && this.tally.change.cases[slot.case]?.replay?.state === "awaited";
    for (const take of isAwaited ? this.takesOf(slot.case) : []) {
      const json = readTake(take);
      yield json ? { ...taping, recording: fromJson<Recording>(json) } : taping;
    }
    if (!isAwaited) yield taping;
  }

  async recordingsOf(index: number): Promise<Recording[]> {
    await this.findEarlier();
    return this.takesOf(index).flatMap((take) => {
      const json = readTake(take);
      return json ? fromJson<Recording>(json) : [];
    });
  }

  /** What a replay in which the agent's model had no say comes to. */
  outcomeOf(index: number, tape: Tape, values: Values): Replay {
    const { change, history } = this.tally;
    const own = change.cases[index] as CaseTally;
    const recorded = this.pairs[index];
    const isAsRecorded = recorded?.content === own.content && tape.hasSameOutcome;
    // On a laptop a score that has come out as before stands for all of that run's trials, which may have failed.
    const kept = isAsRecorded ? recorded.means : undefined;
    const ofLaptop =
      kept && values.map((value, at) => kept[this.scoreKey(at, value)] ?? (value === SKIPPED ? null : value));
    const means = this.store.role === "laptop" ? ofLaptop : values.map((_, at) => meanOf(history?.scores[at]?.[index]));
    const isSame = isAsRecorded && tape.isUntouched(this.hashOf(values));
    if (isSame && means && values.every((value, at) => Number.isFinite(value) === (means[at] !== null)))
      return { state: "untouched", means };
    const hasFailed = watchedMetrics(change).some((metric) => misses(metric, own, values[metric.at]));
    const outcome: Replay = { state: hasFailed ? "failed" : "passed", difference: tape.difference };
    return this.store.role === "laptop" && !values.some(Number.isNaN) ? { ...outcome, means: ofLaptop } : outcome;
  }

  /** Takes note of the attempt that has filled a slot, once it has its scores. */
  noteFilled(slot: Slot, transcript: Transcript, tape: Tape | undefined, replay?: Replay): void {
    const { journal, host } = this.participants;
    const own = this.tally.change.cases[slot.case] as CaseTally;
    const values = slot.side === "change" ? own.trials[slot.trial] : undefined;
    if (!values) return;
    if (isFirst(slot) && own.replay?.state === "awaited")
      journal.append({
        type: "replay",
        case: slot.case,
        replay: replay ?? { state: "live", difference: tape?.difference },
      });
    const saved = tape?.saved;
    if (saved?.calls) {
      journal.spending.saved ??= noUsage();
      addUsage(journal.spending.saved, saved);
    }
    const recording = values.some(Number.isNaN) ? undefined : tape?.toRecording(this.hashOf(values));
    const json = recording && toJson(recording);
    if (!tape || !json || json.length > MAX_RECORDING_CHARS) return;
    // A recording in which a secret was hidden would not play the same. A stream may give one in pieces.
    if ([json, tape.answerText].some((text) => host.runtime.secrets.mask(text) !== text)) return;
    const tools = [...new Set(callsMade(transcript).map(({ name }) => name))].sort();
    const replayed = tape.agent.replayed.calls > 0 ? this.takesOf(slot.case) : [];
    const liveAt = Math.min(Date.now(), ...replayed.map((take) => take.liveAt));
    appendTo(this.fresh, slot.case, [slot.trial, addTake(this.lines, json, { liveAt, commit: host.commit, tools })]);
  }

  /** Hands the store this run's recordings, with the earlier ones that still hold. */
  async keep(): Promise<void> {
    const { store, tally, participants } = this;
    if (store.role === "change") return;
    await this.findEarlier();
    if (!this.earlier && this.fresh.size === 0) return;
    const cases = tally.change.cases.map((own, index): RecordedCase => {
      const fresh = (this.fresh.get(index) ?? []).sort(([a], [b]) => a - b).map(([, take]) => take);
      // A renewal has the same code as the recordings, whose rarer paths it may not have taken.
      const stillHolds = isUntouched(own) || store.role === "renewal" || (store.role === "laptop" && isReplayed(own));
      const takes = chooseTakes([...fresh, ...(stillHolds ? this.takesOf(index) : [])]);
      const means = store.role === "laptop" ? this.meansByScore(own) : undefined;
      // On a laptop the scores that a recording was made with stay with it.
      if (store.role === "laptop" && isReplayed(own) && fresh.length === 0) return this.pairs[index] as RecordedCase;
      return { key: own.key, content: own.content, means, takes };
    });
    const paired = new Set(this.pairs);
    const { suite } = participants.plan;
    const unplayed = suite.chosenFrom ? (this.earlier?.cases ?? []).filter((one) => !paired.has(one)) : [];
    store.keep({ placeholders: placeholdersOf(suite), cases: [...cases, ...unplayed] });
  }

  /** A run that renews the recordings may be the first to ask the model about what pushes have only replayed. */
  onDrift(): string[] {
    const { commit: head = "" } = this.participants.host;
    const standings = this.store.role === "renewal" && this.earlier ? (decide(this.tally).cases ?? []) : [];
    const byCommit = new Map<string, string[]>();
    for (const [index, { status }] of standings.entries()) {
      const commit = this.pairs[index]?.takes.toSorted((a, b) => b.liveAt - a.liveAt)[0]?.commit;
      if (commit && commit !== head && (status === "drift" || status === "broken"))
        appendTo(byCommit, commit, caseName(this.tally.change.cases[index]?.id, index));
    }
    return [...byCommit].map(
      ([commit, names]) =>
        `Last played live at ${short(commit)}, and failing now: ${listSome(names, 10)}. The model may have changed. So may a commit that was merged since, which \`git log ${short(commit)}..${short(head)}\` lists.`,
    );
  }

  private async findEarlier(): Promise<void> {
    this.earlier = await this.store.earlier;
    if (this.earlier && this.pairs.length === 0) this.pairs = pairWith(this.earlier.cases, this.tally.change.cases);
  }

  private takesOf(index: number): Take[] {
    return this.pairs[index]?.takes.filter(isCurrent) ?? [];
  }

  /** Every case that main fails, and the one that has waited longest, so that a dead key or a changed model shows. */
  private liveOnAPush(candidates: number[]): number[] {
    const { change, history } = this.tally;
    const watched = watchedMetrics(change);
    const fails = (index: number): boolean =>
      watched.some((metric) => {
        const usual = meanOf(history?.scores[metric.at]?.[index]);
        return usual !== null && misses(metric, change.cases[index] as CaseTally, usual);
      });
    const lastLive = (index: number): number => Math.max(...this.takesOf(index).map(({ liveAt }) => liveAt));
    const oldest = candidates.filter((index) => !fails(index)).sort((a, b) => lastLive(a) - lastLive(b));
    return [...candidates.filter(fails), ...oldest.slice(0, 1)];
  }

  /** For each score that one of the case's trials had, its mean on that metric. */
  private meansByScore(own: CaseTally): RecordedCase["means"] {
    const entries = this.tally.change.metrics.flatMap((_, at) => {
      const scores = allScoresOf(own, at);
      return scores.map((score) => [this.scoreKey(at, score), mean(scores)]);
    });
    return Object.fromEntries(entries);
  }

  private scoreKey(at: number, value: number): string {
    const { name, definition, judge_model } = this.tally.change.metrics[at] as MetricInfo;
    return fingerprint([name, definition, judge_model, String(value)]);
  }

  private hashOf(values: Values): string {
    return fingerprint(values.map((value, at) => this.scoreKey(at, value)));
  }
}
