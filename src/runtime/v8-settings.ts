// A runner starts an Action with no flags of ours, so these are set from within. They change no behaviour.
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

const CHECK_EVERY_MS = 250;
/** Both halves of the young generation, as Node 20 sizes them. Node 24 lets them grow to 128 MiB. */
const YOUNG_BYTES = 32 * 2 ** 20;

/**
 * A long run makes much garbage and keeps little, and V8 would let that garbage take twice the memory that the run
 * needs. Once the young generation is large enough, this stops it growing and has the old one collected sooner.
 */
export function keepHeapSmall(): void {
  const timer = setInterval(() => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
    if (!young || young.space_size < YOUNG_BYTES) return;
    clearInterval(timer);
    setFlagsFromString("--semi-space-growth-factor=1");
    setFlagsFromString("--heap-growing-percent=100");
  }, CHECK_EVERY_MS).unref();
}
