import { isFirst, type Slot, slotName } from "../model/attempt.ts";
import { timeSlices } from "../runtime/time-slices.ts";

/** While attempts are under way, the gate is asked again this often. */
const ASK_EVERY_MS = 100;
/** On a large suite it is asked more seldom, so that answering takes no more than this share of our time. */
const SHARE_FOR_ASKING = 0.1;

export interface Pool {
  /** The slots worth filling now, which may include those under way. */
  next(): Slot[];
  /** `isWanted` tells whether the gate still names the slot, which may have waited long for its turn. */
  fill(slot: Slot, isWanted: () => boolean): Promise<void>;
  /** The most slots under way at once. */
  width: number;
  /** Once it is aborted, nothing more is begun. */
  signal: AbortSignal;
}

/** Fills slots until the gate wants no more. Nothing here knows of trials, so none has to end before another begins. */
export async function runPool({ next, fill, width, signal }: Pool): Promise<void> {
  const underWay = new Set<string>();
  /** The last is begun first. */
  let queue: Slot[] = [];
  /** The repeats that the gate named last. */
  let named = new Set<string>();
  let wake = (): void => {};
  const pauseIfDue = timeSlices();
  let crash: { error: unknown } | undefined;

  const beginMore = (): void => {
    while (underWay.size < width && !signal.aborted) {
      const slot = queue.pop();
      if (!slot) return;
      underWay.add(slotName(slot));
      fill(slot, () => isFirst(slot) || named.has(slotName(slot)))
        .then(pauseIfDue)
        .then(
          () => afterFilling(slot),
          (error: unknown) => {
            crash ??= { error };
            wake();
          },
        );
    }
  };
  const afterFilling = (slot: Slot): void => {
    underWay.delete(slotName(slot));
    const hadWork = queue.length > 0;
    beginMore();
    if (underWay.size === 0 || (hadWork && queue.length === 0)) wake();
  };

  while (!crash) {
    const askedAt = performance.now();
    const wanted = signal.aborted ? [] : next();
    named = new Set(wanted.filter((slot) => !isFirst(slot)).map(slotName));
    queue = wanted.filter((slot) => !underWay.has(slotName(slot))).reverse();
    const pauseMs = Math.max(ASK_EVERY_MS, (performance.now() - askedAt) / SHARE_FOR_ASKING);
    beginMore();
    if (underWay.size === 0) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      wake = resolve;
      // First attempts come before all else, so while one waits the gate has nothing new to say.
      timer = setInterval(() => queue.some(isFirst) || resolve(), pauseMs);
    });
    clearInterval(timer);
  }
  throw crash.error;
}
