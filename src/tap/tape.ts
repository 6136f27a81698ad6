// All that one attempt and its scoring ask of models, beside the recording that they are played against.
import type { AnswerTape, KeptAnswer } from "../judges/answer-tape.ts";
import { toJson } from "../model/json.ts";
import type { Transcript } from "../model/transcript.ts";
import { addUsage, noUsage, type Usage } from "../model/usage.ts";
import { type Difference, type Digest, firstDifference, likenessOf } from "./digest.ts";
import { type Marks, outcomeOf, putMarks } from "./outcome.ts";
import { answeredIn } from "./reading/answer.ts";
import type { Clock } from "./times.ts";
import { CALL_COUNT, type RecordedCall, Track } from "./track.ts";

/** A replay's own time is the recording's unless it has grown by more than both of these. */
const SAME_OWN_TIME = { ms: 100, share: 0.1 };

export interface Recording {
  calls: RecordedCall[];
  /** Those of users' metrics, by the metric's name. */
  metricCalls: [metric: string, calls: RecordedCall[]][];
  /** What our judge and the simulated user answered, by a hash of the question. */
  answers: [key: string, answer: KeptAnswer][];
  outcome: Digest;
  marks: Marks;
  latencyMs: number;
  /** The part of that in which the agent was not waiting for a model. */
  ownMs: number;
  /** A hash of the metrics and their scores. */
  scores: string;
}

export interface TapeOptions {
  recording?: Recording;
  /** Whether it may become a recording itself. */
  keeps?: boolean;
  /** Whether it may even if it began as a replay. */
  keepsMixed?: boolean;
  isKeyless?: boolean;
  /** No live attempt is to follow a replay. */
  isFinal?: boolean;
}

export class Tape implements AnswerTape {
  readonly agent: Track;
  /** The same as the recording's, but for ids and times. It is known once the attempt has ended. */
  hasSameOutcome = false;
  /** The first thing that the model was sent differently, or else what came out differently. */
  difference: Difference | undefined;
  private readonly options: TapeOptions;
  private readonly clock: Clock;
  private readonly metrics = new Map<string, Track>();
  private readonly recordedAnswers: Map<string, KeptAnswer>;
  private readonly answers = new Map<string, KeptAnswer>();
  private readonly recalled = noUsage();
  private hasLiveAnswer = false;
  private ended: Pick<Recording, "outcome" | "marks" | "latencyMs" | "ownMs"> | undefined;

  constructor(options: TapeOptions, clock: Clock) {
    this.options = options;
    this.clock = clock;
    this.agent = new Track({ ...options, clock, recorded: options.recording?.calls });
    this.recordedAnswers = new Map(options.recording?.answers);
  }

  /** The simulated user is part of the attempt, which is live from its first new answer as from the agent's. */
  readonly ofUser: AnswerTape = {
    recall: (key) => (this.agent.isReplaying ? this.recall(key) : undefined),
    keep: (key, answer) => {
      this.answers.set(key, answer);
      if (this.agent.isReplaying) this.agent.difference = { label: "what the simulated user is told" };
    },
  };

  recall(key: string): KeptAnswer | undefined {
    const answer = this.recordedAnswers.get(key);
    if (answer) this.answers.set(key, answer);
    addUsage(this.recalled, answer?.usage);
    return answer;
  }

  keep(key: string, answer: KeptAnswer): void {
    this.answers.set(key, answer);
    this.hasLiveAnswer = true;
  }

  trackOf(metric: string): Track {
    const recorded = this.options.recording?.metricCalls.find(([name]) => name === metric)?.[1];
    const track = new Track({ ...this.options, clock: { startedAt: Date.now() }, recorded });
    this.metrics.set(metric, track);
    return track;
  }

  /** The model had no new say in the attempt. */
  get isWhollyReplayed(): boolean {
    const { agent } = this;
    return agent.isReplaying && agent.replayed.calls > 0 && !agent.hasGaps;
  }

  /** What its replayed calls would have cost. */
  get saved(): Usage {
    const total = noUsage();
    for (const usage of [this.recalled, ...this.tracks.map(({ replayed }) => replayed)]) addUsage(total, usage);
    return total;
  }

  /** All that the models answered, with the pieces of each stream put together. */
  get answerText(): string {
    const steps = this.tracks.flatMap(({ calls }) => calls.flatMap((call) => answeredIn(call)?.steps ?? []));
    return steps.map((step) => ("text" in step ? step.text : toJson(step))).join("");
  }

  /** Compares the transcript with the recording's, and gives it the time that it would have taken live. */
  endAttempt(transcript: Transcript): void {
    const { recording, keeps } = this.options;
    const { agent } = this;
    const measuredMs = (transcript.latencyMs ?? 0) - Math.round(agent.order.heldMs);
    this.difference = agent.difference;
    if (agent.replayed.calls > 0) transcript.latencyMs = measuredMs + agent.waitMs.replayed;
    if (!keeps && !this.isWhollyReplayed) return;
    const { digest, marks } = outcomeOf(transcript, this.clock);
    const latencyMs = measuredMs + agent.waitMs.replayed;
    this.ended = { outcome: digest, marks, latencyMs, ownMs: measuredMs - agent.waitMs.live };
    if (!recording || !this.isWhollyReplayed) return;
    if (agent.unusedCalls > 0) this.difference = CALL_COUNT;
    else if (likenessOf(recording.outcome, digest) === "different")
      this.difference = firstDifference(recording.outcome, digest);
    if (this.difference) return;
    this.hasSameOutcome = true;
    putMarks(transcript, recording.marks);
    // A tool that has become slow must still show.
    const grownMs = measuredMs - recording.ownMs;
    const isAsFast = grownMs <= Math.max(SAME_OWN_TIME.ms, recording.latencyMs * SAME_OWN_TIME.share);
    transcript.latencyMs = recording.latencyMs + (isAsFast ? 0 : grownMs);
  }

  /** Whether what came of the attempt may be the tap's doing, so that it must be played afresh and not counted. */
  isVoid(hasFailed: boolean): boolean {
    const { agent } = this;
    if (this.options.isKeyless) return false;
    // A replay is not quite the service: what that keeps for a conversation may be gone, and most headers are.
    const mayHaveFailedOnReplay = agent.replayed.calls > 0 && (agent.hasLiveCall || !this.options.isFinal);
    const isStale = agent.wasCutOff || (agent.hasMovedInTime && !this.hasSameOutcome);
    return isStale || (hasFailed && (agent.wasDisturbed || mayHaveFailedOnReplay));
  }

  /** `scores` is as in a recording. */
  isUntouched(scores: string): boolean {
    const isWhole = ({ hasLiveCall, hasGaps }: Track): boolean => !hasLiveCall && !hasGaps;
    const isReplayed = this.hasSameOutcome && !this.hasLiveAnswer && this.tracks.every(isWhole);
    return isReplayed && scores === this.options.recording?.scores;
  }

  /** Only a live attempt, all of whose calls were seen, makes a recording. */
  toRecording(scores: string): Recording | undefined {
    const { agent, ended } = this;
    const isLive = agent.replayed.calls === 0 || (this.options.keepsMixed && agent.hasLiveCall);
    if (!this.options.keeps || !ended || !isLive || agent.hasGaps || agent.kept.length === 0) return undefined;
    const metricCalls = [...this.metrics].map(([name, { kept }]): [string, RecordedCall[]] => [name, kept]);
    return { calls: agent.kept, metricCalls, answers: [...this.answers], ...ended, scores };
  }

  private get tracks(): Track[] {
    return [this.agent, ...this.metrics.values()];
  }
}
