import { type Attempt, type Play, type Side, type Slot, slotName } from "../../model/attempt.ts";
import type { MetricInfo } from "../../model/bars.ts";
import type { Case } from "../../model/case.ts";
import { type Failure, isCircumstance, NOT_REACHED } from "../../model/failure.ts";
import { toJson } from "../../model/json.ts";
import { appendTo } from "../../model/lists.ts";
import { relativePath } from "../../model/problems.ts";
import type { Run } from "../../model/run.ts";
import { failureIn, type Score, scoredIn } from "../../model/score.ts";
import type { Shard } from "../../model/shard.ts";
import { type FirstTry, stumbleIn } from "../../model/stumbles.ts";
import type { CaseTally, SideTally } from "../../model/tally.ts";
import { oneLine } from "../../model/text.ts";
import type { Observable } from "../../model/transcript.ts";
import { numberIn } from "../../model/trials.ts";
import { addRetries, noSpending } from "../../model/usage.ts";
import type { LineFile } from "../../runtime/line-file.ts";
import { maskData } from "../../runtime/mask-data.ts";
import type { Secrets } from "../../runtime/secrets.ts";
import { NewTally } from "./case-tally.ts";
import type { Entry } from "./entries.ts";
import { Ledger } from "./ledger.ts";

const MAX_STUMBLE_CHARS = 400;

/** What a journal is about. Entries name cases and metrics by their position here. */
export interface Subject {
  cases: readonly Case[];
  metrics: readonly MetricInfo[];
  shard?: Shard;
  chosenFrom?: number;
  project: { root: string };
}

const withMaskNoted = (play: Play): Play => ({ ...play, transcript: { ...play.transcript, masked: true } });

/** Whether the entry ends a piece of work with a failure that says nothing about the agent or the metric. */
function wasGivenUp(entry: Entry): boolean {
  let failure: Failure | undefined;
  if (entry.type === "attempt" && !entry.retried) failure = entry.play.failure;
  if (entry.type === "score") failure = failureIn(entry.score);
  return failure !== undefined && isCircumstance(failure);
}

/** The append-only record of a run. Secrets are hidden on the way in, and memory keeps only the numbers. */
export class Journal {
  /** The players and the judge add to it directly. It is written after each batch of entries. */
  readonly spending = noSpending();
  /** Whether this process gave up on work that a resumed run would try again. */
  hasWorkToRetry = false;
  /** Whether a free tier's quota has refused any call. */
  isOnFreeTier = false;
  /** What every transcript of the change's has left unreported. Absent until there is one. */
  alwaysUnseen: Observable[] | undefined;
  /** The keys that each metric, by its position, was seen to look up. */
  readonly lookedUp: Set<string>[] = [];
  private readonly lines: LineFile;
  private readonly subject: Subject;
  private readonly secrets: Secrets;
  private readonly ledgers = new Map<Side, Ledger>();
  /** A case that holds no secret is the very same object as in `subject.cases`. */
  private readonly maskedCases: Case[];
  /** By slot, the lines of the tries that stumbled, and were made again. */
  private readonly retriedLines = new Map<string, number[]>();
  private createdAt = "";
  /** When the run would have begun, had it never been stopped. */
  private startedAt = Date.now();
  private totalsTimer: NodeJS.Immediate | undefined;
  private isClosed = false;
  private hasAttempt = false;

  /** Takes up whatever `lines` holds already. */
  constructor(lines: LineFile, subject: Subject, secrets: Secrets) {
    this.lines = lines;
    this.subject = subject;
    this.secrets = secrets;
    this.maskedCases = subject.cases.map((testCase) => maskData(testCase, secrets));
    for (let number = 0; number < lines.length; number++) this.replay(lines.value(number), number);
  }

  /** Whether its file has anything that a later run could go on with. */
  get holdsWork(): boolean {
    return this.hasAttempt && this.lines.linesOnDisk > 1;
  }

  tallyOf(side: Side): SideTally {
    const { metrics, shard, chosenFrom: chosen_from } = this.subject;
    return { metrics, shard, chosen_from, cases: this.ledgerOf(side).cases };
  }

  reserve(slot: Slot): void {
    this.ledgerOf(slot.side).reserve(slot);
  }

  /** Returns the line that was written. */
  append(entry: Entry): string {
    const json = toJson(entry);
    // A call that was abandoned when the run stopped may still report back.
    if (this.isClosed) return json;
    this.totalsTimer ??= setImmediate(() => this.appendTotals());
    this.hasWorkToRetry ||= wasGivenUp(entry);
    this.note(entry, this.lines.append(json));
    return json;
  }

  /** Returns the line that was written. */
  addAttempt(slot: Slot, play: Play, retried?: boolean): string {
    const masked = maskData(play, this.secrets);
    if (retried && play.failure) this.countRetry(play.failure, slot.side);
    return this.append({ type: "attempt", slot, play: masked === play ? play : withMaskNoted(masked), retried });
  }

  addScore(slot: Slot, metric: number, score: Score): void {
    this.append({ type: "score", slot, metric, score: maskData(score, this.secrets) });
  }

  addFirstTry(slot: Slot, tried: FirstTry): void {
    // A secret is hidden before the message is cut, which could leave a part of it that is no longer known.
    const message = tried.message && oneLine(this.secrets.mask(tried.message), MAX_STUMBLE_CHARS);
    this.append({ type: "first-try", slot, tried: { ...tried, message } });
  }

  addRetry(failure: Failure): void {
    this.countRetry(failure);
    this.append({ type: "retry", failure: maskData(failure, this.secrets) });
  }

  playAt(slot: Slot): Play | undefined {
    const line = this.ledgerOf(slot.side).attemptLine(slot);
    return line === undefined ? undefined : this.lines.value<{ play: Play }>(line).play;
  }

  scoreAt(slot: Slot, metric: number): Score | undefined {
    const line = this.ledgers.get(slot.side)?.scoreLine(slot, metric);
    return line === undefined ? undefined : this.lines.value<{ score: Score }>(line).score;
  }

  hasScore(slot: Slot, metric: number): boolean {
    return this.ledgerOf(slot.side).scoreLine(slot, metric) !== undefined;
  }

  /** Ends the writing, and gives the run to those who report on it. */
  close(facts: Omit<Run, "metrics" | "cases" | "usage" | "created_at" | "duration_ms" | "read">): Run {
    this.appendTotals();
    this.isClosed = true;
    this.lines.flush();
    const change = this.tallyOf("change");
    for (const [side, ledger] of this.ledgers) ledger.close(side);
    const { base, never_seen, commit, stoppedBy, ...words } = facts;
    return {
      ...change,
      ...maskData(words, this.secrets),
      base: base && { ...base, why: base.why && this.secrets.mask(base.why) },
      commit,
      stoppedBy,
      never_seen: never_seen?.length ? never_seen : undefined,
      usage: structuredClone(this.spending),
      created_at: this.createdAt,
      duration_ms: Date.now() - this.startedAt,
      read: (index) => ({
        testCase: this.maskedCases[index] as Case,
        attempts: this.attemptsAt("change", index),
        baseAttempts: base && this.attemptsAt("base", index),
      }),
    };
  }

  private countRetry({ who, kind }: Failure, side?: Side): void {
    addRetries(this.spending, `${side === "base" ? side : who} ${kind}`);
  }

  private appendTotals(): void {
    this.append({
      type: "totals",
      elapsedMs: Date.now() - this.startedAt,
      spent: this.spending,
    });
    this.totalsTimer = undefined;
  }

  private attemptsAt(side: Side, index: number): Attempt[] {
    const isCaseMasked = this.maskedCases[index] !== this.subject.cases[index];
    return (this.ledgerOf(side).cases[index] as CaseTally).trials.map((_, trial) => {
      const slot = { side, case: index, trial };
      const play = this.playAt(slot) ?? { transcript: { turns: [] }, failure: NOT_REACHED };
      const scores = this.subject.metrics.map(
        (_, metric) => this.scoreAt(slot, metric) ?? { failure: play.failure ?? NOT_REACHED },
      );
      const { transcript, failure } = isCaseMasked ? withMaskNoted(play) : play;
      const lines = this.retriedLines.size > 0 ? this.retriedLines.get(slotName(slot)) : undefined;
      const retried = lines?.map((line) => this.lines.value<{ play: Required<Play> }>(line).play.failure.message);
      return { transcript, failure, scores, retried };
    });
  }

  /** Keeps in memory what the gate and the reports need of an entry. */
  private note(entry: Entry, line: number): void {
    if (entry.type === "start") this.createdAt = entry.createdAt;
    if (entry.type === "first-try") this.ledgerOf(entry.slot.side).noteFirstTry(entry.slot, entry.tried);
    if (entry.type === "retry" && entry.failure.isFreeTier) this.isOnFreeTier = true;
    if (entry.type === "replay") this.ledgerOf("change").noteReplay(entry.case, entry.replay);
    if (entry.type === "attempt") this.noteAttempt(entry, line);
    if (entry.type !== "score") return;
    const { slot, metric, score } = entry;
    this.ledgerOf(slot.side).noteScore(slot, metric, line, numberIn(score));
    if (scoredIn(score)?.is_violation) (this.ledgerOf(slot.side).cases[slot.case] as CaseTally).hasViolation = true;
    if ("looked_up" in score)
      this.lookedUp[metric] = new Set([...(this.lookedUp[metric] ?? []), ...(score.looked_up ?? [])]);
  }

  private noteAttempt({ slot, play, retried }: Extract<Entry, { type: "attempt" }>, line: number): void {
    const { failure, transcript } = play;
    if (failure?.isFreeTier) this.isOnFreeTier = true;
    if (retried) {
      if (stumbleIn(failure)) appendTo(this.retriedLines, slotName(slot), line);
      return;
    }
    this.hasAttempt = true;
    const { unseen = [] } = transcript;
    if (slot.side === "change" && !failure)
      this.alwaysUnseen = (this.alwaysUnseen ?? unseen).filter((what) => unseen.includes(what));
    this.ledgerOf(slot.side).noteAttempt(slot, line, play);
  }

  /** Work that failed through circumstance is left undone, to be tried again. A crash or a low score stands. */
  private replay(entry: Entry, line: number): void {
    if (entry.type === "totals") {
      this.startedAt = Date.now() - entry.elapsedMs;
      Object.assign(this.spending, entry.spent);
    }
    if (!wasGivenUp(entry)) this.note(entry, line);
  }

  private ledgerOf(side: Side): Ledger {
    const ledger = this.ledgers.get(side) ?? new Ledger(this.emptyTallies(), this.subject.metrics.length);
    this.ledgers.set(side, ledger);
    return ledger;
  }

  private emptyTallies(): CaseTally[] {
    const { cases, project } = this.subject;
    const files = [...new Set(cases.map(({ file }) => file))];
    const paths = new Map(files.map((file) => [file, file && relativePath(file, project.root)]));
    return cases.map(
      (testCase, index) => new NewTally(testCase, this.maskedCases[index] as Case, paths.get(testCase.file)),
    );
  }
}
