// The model calls of one attempt, or of one metric as it scores: answered from a recording for as long as they match it.
import { addUsage, noUsage, type Usage } from "../model/usage.ts";
import { sleep } from "../runtime/signals.ts";
import { AnswerOrder, type Timing } from "./answer-order.ts";
import { type Difference, type Digest, digestOf, firstDifference, likenessOf, sharedParts } from "./digest.ts";
import type { Listener, ModelAnswer, ModelCall, ModelRequest, OnAnswer } from "./model-call.ts";
import { usageIn } from "./reading/answer.ts";
import { partsOf } from "./reading/parts.ts";
import type { Clock } from "./times.ts";

/** A client may go on at a stream's last event, a moment before the stream is over. */
const LAST_BYTES_MS = 1000;

/** No SDK tries again after this status. */
const NOT_SENT: ModelAnswer = {
  status: 400,
  contentType: "application/json",
  text: '{"error":{"code":400,"message":"agent-eval-gate did not send this call, since it differs from the recording"}}',
};

export const CALL_COUNT: Difference = { label: "the number of model calls" };
const KEY_SOURCE: Difference = { label: "where the key comes from" };

export interface RecordedCall extends Timing {
  request: Digest;
  answer: ModelAnswer;
  keySource?: string;
}

export interface TrackOptions {
  clock: Clock;
  recorded?: RecordedCall[];
  /** Whether its calls may become a recording. */
  keeps?: boolean;
  /** There is no key, so no call can be live. */
  isKeyless?: boolean;
}

export class Track {
  /** What the user has said so far, by which a server's calls are known. */
  readonly said: string[] = [];
  readonly calls: ModelCall[] = [];
  /** Those, and among them the calls that came meanwhile and could be tied to no attempt. */
  readonly possibleCalls: ModelCall[] = [];
  /** The calls that were answered well, as a new recording would have them. */
  readonly kept: RecordedCall[] = [];
  readonly live = noUsage();
  readonly replayed = noUsage();
  /** How long the model took over the replayed calls when they were live, and over the live ones. */
  readonly waitMs = { replayed: 0, live: 0 };
  /** Set from the first request that the recording does not have. */
  difference: Difference | undefined;
  hasLiveCall = false;
  /** A request was taken for a recorded one although a time in it had moved. */
  hasMovedInTime = false;
  /** A call was neither replayed nor sent. */
  wasCutOff = false;
  /** A call that may be its own was not seen whole, or could not be tied to it. */
  hasGaps = false;
  /** A call failed through the tap's own doing. */
  wasDisturbed = false;
  readonly order: AnswerOrder;
  private readonly options: TrackOptions;
  private readonly unused: RecordedCall[];
  private readonly pending = new Set<Promise<void>>();
  private lastAnsweredAt = 0;

  constructor(options: TrackOptions) {
    this.options = options;
    this.unused = [...(options.recorded ?? [])];
    this.order = new AnswerOrder(options.recorded ?? []);
  }

  get isReplaying(): boolean {
    return this.options.recorded !== undefined && !this.difference;
  }

  get unusedCalls(): number {
    return this.unused.length;
  }

  onCall(request: ModelRequest): ReturnType<Listener["onCall"]> {
    const { clock, keeps, isKeyless } = this.options;
    const call: ModelCall = { request };
    const digest = this.isReplaying || keeps ? digestOf(partsOf(request), clock) : [];
    this.calls.push(call);
    this.possibleCalls.push(call);
    const recorded = this.isReplaying ? this.take(digest, request) : undefined;
    if (recorded) {
      call.answer = recorded.answer;
      this.kept.push({ ...recorded, askedAfter: this.kept.length });
      this.waitMs.replayed += recorded.waitMs;
      this.count(call, this.replayed);
      return this.order.turnOf(recorded)?.then(() => recorded.answer) ?? recorded.answer;
    }
    this.order.abandon();
    // Answers that were given for another time must not lead into a live call, so such an attempt is dropped.
    if (isKeyless || this.hasMovedInTime) {
      this.wasCutOff = true;
      return NOT_SENT;
    }
    return this.goLive(call, digest);
  }

  /** Waits for the calls that are just ending. One that goes on leaves a gap. */
  async settle(): Promise<void> {
    if (this.pending.size > 0) await Promise.race([Promise.all(this.pending), sleep(LAST_BYTES_MS)]);
    this.hasGaps ||= this.pending.size > 0;
  }

  /** A call that was made during another, and is now missing, may be a gateway's, whose own code the replay has passed over. */
  async end(): Promise<void> {
    await this.settle();
    this.wasCutOff ||= this.isReplaying && this.order.isAbandoned && this.unused.length > 0;
  }

  /** Calls that are made side by side may come in any order. */
  private take(digest: Digest, { keySource }: ModelRequest): RecordedCall | undefined {
    const { unused } = this;
    const likenesses = unused.map(({ request }) => likenessOf(request, digest));
    const at = likenesses.includes("same") ? likenesses.indexOf("same") : likenesses.indexOf("in-time");
    if (at >= 0 && !this.options.isKeyless && unused[at]?.keySource !== keySource) {
      this.difference = KEY_SOURCE;
      return undefined;
    }
    if (at >= 0) {
      this.hasMovedInTime ||= likenesses[at] === "in-time";
      return unused.splice(at, 1)[0];
    }
    // A later call of the same conversation has all that this one has, and more.
    const closeness = ({ request }: RecordedCall): number => 2 * sharedParts(request, digest) - request.length;
    const [nearest] = unused.toSorted((a, b) => closeness(b) - closeness(a));
    this.difference = nearest ? firstDifference(nearest.request, digest) : CALL_COUNT;
    return undefined;
  }

  private goLive(call: ModelCall, digest: Digest): OnAnswer {
    const [sentAt, askedAfter] = [performance.now(), this.kept.length];
    let end = (): void => {};
    const ending = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.hasLiveCall = true;
    this.pending.add(ending);
    return (answer, brokeOff) => {
      const waitMs = Math.round(performance.now() - Math.max(sentAt, this.lastAnsweredAt));
      this.lastAnsweredAt = performance.now();
      this.waitMs.live += waitMs;
      this.pending.delete(ending);
      end();
      call.answer = answer;
      if (brokeOff) call.brokeOff = true;
      this.hasGaps ||= !answer;
      // A client that is refused asks again, and in a replay it is answered at once.
      if (answer?.status !== 200) return;
      if (this.options.keeps)
        this.kept.push({ request: digest, keySource: call.request.keySource, answer, askedAfter, waitMs });
      this.count(call, this.live);
    };
  }

  private count(call: ModelCall, total: Usage): void {
    addUsage(total, usageIn(call) ?? { ...noUsage(), calls: 1 });
  }
}
