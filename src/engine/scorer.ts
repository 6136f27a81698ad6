import type { TapedPlay } from "../attempts/agent-runner.ts";
import type { BaseFacts } from "../base/facts.ts";
import { withHookVars } from "../datasets/hook-vars.ts";
import { isRewritten, whyNotComparable } from "../gate/history.ts";
import { isSkippedBy } from "../metrics/coverage.ts";
import { idleDate } from "../metrics/judge-view.ts";
import type { NamedMetric } from "../metrics/registry.ts";
import type { Play, Slot } from "../model/attempt.ts";
import { limitWithTags, type MetricInfo } from "../model/bars.ts";
import type { Case, Rubric } from "../model/case.ts";
import { textOf } from "../model/content.ts";
import { endsRun, type Failure, FailureError, failureOf } from "../model/failure.ts";
import { toJson } from "../model/json.ts";
import type { Replay } from "../model/replay.ts";
import { type Score, scoredIn, whyOffScale } from "../model/score.ts";
import { type FirstTry, stumbleIn } from "../model/stumbles.ts";
import type { CaseTally, Tally } from "../model/tally.ts";
import { clip } from "../model/text.ts";
import type { Transcript } from "../model/transcript.ts";
import { earlierCount, numberIn } from "../model/trials.ts";
import type { LineFile } from "../runtime/line-file.ts";
import { unlessAborted } from "../runtime/signals.ts";
import type { Tape } from "../tap/tape.ts";
import { MemoryLimit, weightOf } from "./memory-limit.ts";
import { withCallsTapped } from "./metric-calls.ts";
import type { Participants } from "./participants.ts";
import type { Replays } from "./replays.ts";
import { throwIfSoughtUnseen, throwIfUnscorable } from "./scorable.ts";

const MAX_ERROR_CHARS = 4000;

const clipped = (failure: Failure): Failure => ({ ...failure, message: clip(failure.message, MAX_ERROR_CHARS) });
const withClippedFailure = (play: Play): Play => (play.failure ? { ...play, failure: clipped(play.failure) } : play);

/** What is known of earlier runs, once it has come. */
interface Known {
  tally: Tally;
  base?: BaseFacts;
}

/** A transcript that waits to be scored. */
interface Waiting {
  weight: number;
  read(): Transcript;
  tape?: Tape;
}

/** A play in which the agent's model had no say, with its scores. */
interface Replayed extends TapedPlay {
  scores: Score[];
  replay: Replay;
}

// These two stand apart from the class so that the reader of a stored transcript does not keep it in memory.
const holding = (transcript: Transcript) => (): Transcript => transcript;

function storing(transcript: Transcript, file: LineFile): () => Transcript {
  const line = file.append(toJson(transcript));
  return () => file.value(line);
}

/** Fills slots: gets a transcript, scores it with every metric, and appends each result to the journal as it comes. */
export class Scorer {
  private readonly participants: Participants;
  private readonly known: Promise<Known>;
  private readonly replays: Replays | undefined;
  private readonly memory = new MemoryLimit();
  /** Holds the transcripts that memory has no space for. The journal will not do, since it hides secrets. */
  private readonly overflow: LineFile;

  constructor(participants: Participants, known: Promise<Known>, replays?: Replays) {
    this.replays = replays;
    this.participants = participants;
    this.known = known;
    this.overflow = participants.host.runtime.scratch();
  }

  async fill(slot: Slot, isWanted: () => boolean): Promise<void> {
    this.participants.journal.reserve(slot);
    await this.participants.costLimit.spendOn(() => this.playAndScore(slot, isWanted), isWanted);
  }

  private async playAndScore(slot: Slot, isWanted: () => boolean): Promise<void> {
    const waiting = this.leftUnscored(slot) ?? (await this.attempt(slot, isWanted));
    if (!waiting) return;
    const { metrics } = this.participants.plan;
    await this.memory.use(waiting.weight, async () => {
      const [transcript, { tape }] = [waiting.read(), waiting];
      await Promise.all(metrics.map((_, at) => this.addScore(slot, { transcript, tape }, at)));
      this.replays?.noteFilled(slot, transcript, tape);
    });
  }

  /** The scores of a play, which are not recorded. It returns nothing if the run is stopped meanwhile. */
  async tryOut(slot: Slot, play: TapedPlay): Promise<Score[] | undefined> {
    const scores = await Promise.all(
      this.participants.plan.metrics.map((_, at) => this.scoreOrFailure(slot, play, at)),
    );
    return scores.every((score) => score !== undefined) ? scores : undefined;
  }

  /** A run that was stopped still shows the traces that it was given and did not reach. */
  addUnreachedTraces(): void {
    const { plan, journal } = this.participants;
    for (const [index, { readPlay }] of (plan.traces ?? []).entries()) {
      const slot: Slot = { side: "change", case: index, trial: 0 };
      if (!journal.playAt(slot)) journal.addAttempt(slot, readPlay());
    }
  }

  /** What an earlier process played and did not finish scoring. With a secret hidden in it, it must be played again. */
  private leftUnscored(slot: Slot): Waiting | undefined {
    const play = this.participants.journal.playAt(slot);
    return play && !play.transcript.masked ? this.setAside(play.transcript, toJson(play)) : undefined;
  }

  /** Plays the case against each of its recordings until one differs, or else live. */
  private async play(slot: Slot, isWanted: () => boolean): Promise<TapedPlay | Replayed | undefined> {
    const { journal, sides } = this.participants;
    const onRetry = (failed: Play): void => void journal.addAttempt(slot, withClippedFailure(failed), true);
    const { check } = slot;
    let isFirstTry = true;
    const onTry = (tried: FirstTry): void => {
      if (isFirstTry && (check || tried.stumble)) journal.addFirstTry(slot, { ...tried, check });
      isFirstTry = false;
    };
    let replayed: Replayed | undefined;
    for (const taping of this.replays?.tapingsFor(slot) ?? [undefined]) {
      const play = await sides.play(slot, { onRetry, onTry, isOneTry: check !== undefined, isWanted, taping });
      if (check && stumbleIn(play?.failure)) return undefined;
      // A repeat that failed in another way has been made all the same, and must not be asked for without end.
      if (check && play && slot.side === "change") onTry({});
      if (!play?.tape?.isWhollyReplayed || play.failure || !this.replays) return play;
      const scores = await this.tryOut(slot, play);
      if (!scores) return undefined;
      replayed = { ...play, scores, replay: this.replays.outcomeOf(slot.case, play.tape, scores.map(numberIn)) };
      // The answers were given for another time, which a metric that reads the clock would hold against them.
      if (replayed.replay.state === "failed" && play.tape.agent.hasMovedInTime && !this.replays.areFinal)
        return sides.play(slot, { onRetry, isWanted, taping: { ...taping, recording: undefined } });
      if (replayed.replay.state !== "untouched") break;
    }
    return replayed;
  }

  /** Returns the transcript, unless there is nothing left to score. */
  private async attempt(slot: Slot, isWanted: () => boolean): Promise<Waiting | undefined> {
    const { journal, plan } = this.participants;
    const play = await this.play(slot, isWanted);
    if (!play) return undefined;
    const { transcript, failure, tape } = play;
    // A resumed run may have scored an earlier play in part. That play stays the slot's attempt and keeps its scores,
    // and this one only supplies the scores that are missing.
    const isStandIn = !failure && plan.metrics.some((_, at) => journal.hasScore(slot, at));
    const json = journal.addAttempt(slot, withClippedFailure({ transcript, failure }), isStandIn || undefined);
    if (!failure && !("scores" in play)) return { ...this.setAside(transcript, json), tape };
    const { scores = [], replay } = play as Partial<Replayed>;
    for (const [at, score] of scores.entries()) if (!journal.hasScore(slot, at)) journal.addScore(slot, at, score);
    this.replays?.noteFilled(slot, transcript, tape, replay);
    return undefined;
  }

  /** `json` is any text of about the transcript's size. */
  private setAside(transcript: Transcript, json: string): Waiting {
    const weight = weightOf(json);
    return { weight, read: this.memory.hasSpaceFor(weight) ? holding(transcript) : storing(transcript, this.overflow) };
  }

  private async addScore(slot: Slot, play: TapedPlay, at: number): Promise<void> {
    const { journal } = this.participants;
    const score = journal.hasScore(slot, at) ? undefined : await this.scoreOrFailure(slot, play, at);
    if (score) journal.addScore(slot, at, score);
  }

  /** It returns nothing once the run is stopped. */
  private async scoreOrFailure(slot: Slot, play: TapedPlay, at: number): Promise<Score | undefined> {
    const { stop, plan } = this.participants;
    const metric = plan.metrics[at] as NamedMetric;
    try {
      stop.signal.throwIfAborted();
      return await withCallsTapped(this.participants, metric, play.tape, (tag) => this.score(slot, play, at, tag));
    } catch (error) {
      const failure = failureOf(error, "metric");
      if (endsRun(failure)) stop.abort(error);
      return stop.signal.aborted ? undefined : { failure: clipped(failure) };
    }
  }

  private async score(slot: Slot, { transcript, tape }: TapedPlay, at: number, tag?: string): Promise<Score> {
    const { plan, judge, code } = this.participants;
    const { cases, metrics, twinNumbers } = plan.suite;
    const metric = plan.metrics[at] as NamedMetric;
    const written = cases[slot.case] as Case;
    const testCase = transcript.vars ? withHookVars(written, transcript.vars) : written;
    if (isSkippedBy(testCase, metric.name)) return { skip: "the case lists it in skip_metrics" };
    throwIfUnscorable(testCase, transcript, metric, plan.suite);
    const scale = metrics[at]?.bars.scale ?? metric.scale;
    // The id is left out, so that renaming a case costs no call.
    const asker = `${twinNumbers[slot.case]} ${textOf(testCase.opening)}`;
    const trial = metric.judgeModel ? await this.trialForJudge(slot) : slot.trial;
    const earlierRubrics = () => this.earlierRubrics(slot.case, at);
    const idleText = metric.judgeModel && idleDate(testCase, transcript);
    const limit = limitWithTags(metrics[at]?.bars ?? {}, testCase.tags);
    const occasion = { judge, code, asker, trial, scale, limit, earlierRubrics, idleText, tape, tag };
    const scored = await metric.score(testCase, transcript, occasion);
    throwIfSoughtUnseen(scored.looked_up ?? [], testCase, transcript, plan.suite);
    const why = "score" in scored && whyOffScale(scored.score, scale);
    if (why) throw new FailureError("metric", "bad-answer", why);
    return scored;
  }

  /**
   * The trial number is part of the judge's cache key. After an earlier run that failed, numbering goes on from that
   * run's, so that the same reply is judged afresh and one cached judgement is not counted twice.
   */
  private async trialForJudge({ side, case: index, trial }: Slot): Promise<number> {
    const { tally } = await unlessAborted(this.known, this.participants.stop.signal);
    return earlierCount(tally[side]?.cases[index] as CaseTally) + trial;
  }

  /** Rubrics that were written afresh would make the same reply score differently on the two sides. */
  private async earlierRubrics(index: number, at: number): Promise<Rubric[] | undefined> {
    const rubricsIn = (score: Score | undefined): Rubric[] | undefined =>
      scoredIn(score)?.rubric_verdicts?.map(({ evaluated_rubric }) => evaluated_rubric);
    const { tally, base } = await unlessAborted(this.known, this.participants.stop.signal);
    const { history, change } = tally;
    const metric = change.metrics[at] as MetricInfo;
    const pair = history?.pairs[index];
    const isOnRecord =
      history &&
      typeof pair === "number" &&
      !isRewritten(history, change, index) &&
      !whyNotComparable(history.past, metric);
    const atInHistory = history?.past.metrics.findIndex(({ name }) => name === metric.name) ?? -1;
    const onRecord = isOnRecord
      ? base?.baseline?.run.read(pair).attempts.map(({ scores }) => rubricsIn(scores[atInHistory]))
      : [];
    const first: Slot = { side: "change", case: index, trial: 0 };
    return onRecord?.find(Boolean) ?? rubricsIn(this.participants.journal.scoreAt(first, at));
  }
}
