import type { Play, Slot } from "../../model/attempt.ts";
import { type Replay, withReplay } from "../../model/replay.ts";
import type { FirstTry } from "../../model/stumbles.ts";
import { type CaseTally, effortOf, type Values } from "../../model/tally.ts";
import { noteStubbedTools } from "./case-tally.ts";

const NO_LINE = -1;

/** Where a slot's attempt is in the journal, followed by where each metric's score is. */
type Lines = [attempt: number, ...scores: number[]];

/** One side's tally, and the index from each of its slots to the journal's lines. It holds numbers only. */
export class Ledger {
  readonly cases: CaseTally[];
  private readonly metricCount: number;
  private readonly lines = new Map<number, Lines>();
  /** The values so far of the attempts that still lack a score. */
  private readonly partlyScored = new Map<number, Values>();

  constructor(cases: CaseTally[], metricCount: number) {
    this.cases = cases;
    this.metricCount = metricCount;
  }

  /** Shows the gate that the trial has been begun. */
  reserve(slot: Slot): void {
    this.setValues(slot, undefined);
  }

  /** A failed attempt is finished at once, since it is never scored. */
  noteAttempt(slot: Slot, line: number, { failure, transcript }: Play): void {
    const { paused, stubbedCalls } = transcript;
    const tally = this.cases[slot.case] as CaseTally;
    if (paused && !failure) tally.hasPaused = true;
    if (!failure) tally.effort ??= effortOf(transcript);
    if (stubbedCalls) noteStubbedTools(tally, transcript);
    const values: Values = Array(this.metricCount).fill(Number.NaN);
    const isFinished = failure !== undefined || this.metricCount === 0;
    // Made at its full length, since a list that grows takes room for many more items.
    const lines = Array(1 + this.metricCount).fill(NO_LINE) as Lines;
    lines[0] = line;
    this.lines.set(this.keyOf(slot), lines);
    this.setValues(slot, isFinished ? values : undefined);
    if (isFinished) this.partlyScored.delete(this.keyOf(slot));
    else this.partlyScored.set(this.keyOf(slot), values);
  }

  noteScore(slot: Slot, metric: number, line: number, value: number): void {
    const [lines, values] = [this.lines.get(this.keyOf(slot)), this.partlyScored.get(this.keyOf(slot))];
    if (!lines || !values) return;
    lines[1 + metric] = line;
    values[metric] = value;
    if (lines.includes(NO_LINE)) return;
    this.partlyScored.delete(this.keyOf(slot));
    this.setValues(slot, values);
  }

  noteFirstTry(slot: Slot, tried: FirstTry): void {
    const tally = this.cases[slot.case] as CaseTally;
    tally.first_tries = [...(tally.first_tries ?? []), tried];
  }

  noteReplay(index: number, replay: Replay): void {
    const tally = withReplay(this.cases[index] as CaseTally, replay);
    if (replay.state !== "recalled") return;
    tally.trials = [];
    tally.hasViolation = undefined;
    this.lines.delete(this.keyOf({ side: "change", case: index, trial: 0 }));
  }

  attemptLine(slot: Slot): number | undefined {
    return this.lines.get(this.keyOf(slot))?.[0];
  }

  scoreLine(slot: Slot, metric: number): number | undefined {
    const line = this.lines.get(this.keyOf(slot))?.[1 + metric];
    return line === NO_LINE ? undefined : line;
  }

  /** Leaves out unfinished trials, and numbers the rest from 0. A case that the change never finished keeps its first, with errors. */
  close(side: Slot["side"]): void {
    for (const [index, tally] of this.cases.entries()) {
      const finished = [...tally.trials.keys()].filter((trial) => tally.trials[trial]);
      const keyAt = (trial: number): number => this.keyOf({ side, case: index, trial });
      for (const [position, trial] of finished.entries())
        this.lines.set(keyAt(position), this.lines.get(keyAt(trial)) as Lines);
      if (finished.length === 0 && side === "change")
        tally.trials = [this.partlyScored.get(keyAt(0)) ?? Array(this.metricCount).fill(Number.NaN)];
      else if (finished.length < tally.trials.length) tally.trials = tally.trials.filter(Boolean);
    }
  }

  private setValues({ case: index, trial }: Slot, values: Values | undefined): void {
    const tally = this.cases[index] as CaseTally;
    // Most cases have one trial, and a list that grows takes room for many.
    if (trial === 0 && tally.trials.length === 0) tally.trials = [values];
    else tally.trials[trial] = values;
  }

  private keyOf({ case: index, trial }: Slot): number {
    return trial * this.cases.length + index;
  }
}
