import { sleep } from "../runtime/signals.ts";

/** Beyond this, calls slow one another down by sharing processors, which no order of answers would show. */
const MOST_ROOM = 16;
/** Requests beyond the proven room may wait in the agent's queue. They are sent only while such waits stay under this share. */
const SHARE_FOR_PROBES = 0.08;
/** A probe is sent this share of the usual latency after the requests before it, so that it surely arrives after them. */
const HEAD_START = 0.08;
/** Latencies that differ by no more than this factor count as the same. */
const SAME_LATENCY = 1.15;
/** Whether latency is steady is judged by the last few requests. The very first is left out, since it warms the agent up. */
const STEADY_BY = { fewest: 3, most: 8 };

interface Sent {
  at: number;
  endedAt: number;
}

/**
 * Keeps our queue out of the agent's latency, by sending no more requests at once than it has been seen to serve. The
 * proof of room for one more is a request that was served while all those before it were still unanswered.
 */
export class OwnTime {
  private room = 1;
  private readonly inFlight = new Set<Sent>();
  private readonly total = { answers: 0, latencyMs: 0, waitedMs: 0 };
  /** Of the last requests that cannot have waited. */
  private readonly recentMs: number[] = [];

  /** The most calls to have in flight. */
  get limit(): number {
    const { answers, latencyMs, waitedMs } = this.total;
    const mayProbe = answers > STEADY_BY.fewest && waitedMs <= latencyMs * SHARE_FOR_PROBES;
    return Math.min(MOST_ROOM, this.room + (mayProbe ? Math.ceil(this.room / 4) : 0));
  }

  /** Sends one request. Its caller times it from when `send` is called. */
  async time<T>(send: () => Promise<T>): Promise<T> {
    const usualMs = this.total.latencyMs / Math.max(1, this.total.answers);
    if (this.inFlight.size >= this.room) await sleep(usualMs * HEAD_START);
    const sent = { at: performance.now(), endedAt: Number.POSITIVE_INFINITY };
    const earlier = [...this.inFlight];
    this.inFlight.add(sent);
    try {
      const answer = await send();
      this.learn(sent.at, earlier, usualMs);
      return answer;
    } finally {
      sent.endedAt = performance.now();
      this.inFlight.delete(sent);
    }
  }

  private learn(sentAt: number, earlier: Sent[], usualMs: number): void {
    const now = performance.now();
    const latencyMs = now - sentAt;
    const servedAt = now - this.leastServiceMs();
    const servedAlongside = earlier.filter(
      ({ at, endedAt }) => at <= sentAt - (usualMs * HEAD_START) / 2 && endedAt > servedAt,
    );
    if (latencyMs <= usualMs * SAME_LATENCY) this.room = Math.max(this.room, servedAlongside.length + 1);

    const ends = earlier.map(({ endedAt }) => Math.min(endedAt, now)).sort((a, b) => b - a);
    // It could be served once fewer than `room` of the earlier requests were left.
    const hadRoomAt = ends[this.room - 1] ?? sentAt;
    this.total.answers++;
    this.total.latencyMs += latencyMs;
    this.total.waitedMs += hadRoomAt - sentAt;
    if (hadRoomAt === sentAt && this.total.answers > 1) this.recentMs.push(latencyMs);
    if (this.recentMs.length > STEADY_BY.most) this.recentMs.shift();
  }

  /** How long a request has surely been served when its answer comes. Unless latency is steady, that is no time at all. */
  private leastServiceMs(): number {
    const [least, most] = [Math.min(...this.recentMs), Math.max(...this.recentMs)];
    return this.recentMs.length >= STEADY_BY.fewest && most <= least * SAME_LATENCY ? least / SAME_LATENCY : 0;
  }
}
