/** One request's place among those sent to a target. */
export interface Place {
  answered(): void;
  /** The last moment at which it was seen to wait behind an earlier request. */
  queuedUntil(): number;
}

/** While a target answers only earlier requests, a later one may be waiting in its queue, where our own load put it. */
export class QueueWatch {
  private sent = 0;
  private newestAnswered = -1;
  private lastAnswerAt = Number.NEGATIVE_INFINITY;

  /** A light request, such as opening a session, can wait in the queue, but its answer says nothing about the rest. */
  join(weight: "heavy" | "light" = "heavy"): Place {
    const order = this.sent++;
    return {
      answered: () => {
        if (weight === "light") return;
        this.newestAnswered = Math.max(this.newestAnswered, order);
        this.lastAnswerAt = Date.now();
      },
      queuedUntil: () => (this.newestAnswered > order ? Number.NEGATIVE_INFINITY : this.lastAnswerAt),
    };
  }
}
