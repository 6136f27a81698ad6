import { checkCrashes, DEFAULT_MAX_ERROR_RATE } from "../gate/crashes.ts";
import { hasError } from "../gate/scores.ts";
import type { Journal } from "../journal/journal.ts";
import type { Crashes } from "../model/tally.ts";
import type { Log } from "../runtime/log.ts";
import type { Suite } from "../suite/suite.ts";
import type { Cast } from "./cast.ts";

/** Steps through the cases in an order that spreads over the whole suite, since neighbours tend to be alike. */
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

export const crashesIn = ({ byLoad }: Journal, { config }: Suite): Crashes => ({
  max_error_rate: config.gate.max_error_rate ?? DEFAULT_MAX_ERROR_RATE,
  by_load: byLoad.sort((a, b) => a.load - b.load),
});

/** After many crashes, plays cases at a calm load until it is known whether our load caused them. None is scored. */
export async function settleCrashes(suite: Suite, journal: Journal, cast: Cast, log: Log): Promise<void> {
  const check = () => checkCrashes(crashesIn(journal, suite), suite.shard !== undefined);
  const isOpen = (): boolean => !cast.signal.aborted && check().status === "open";
  if (!isOpen() || hasError(journal.tallyOf("change"))) return;
  const { crashes, attempts } = check();
  log.info(
    `The agent crashed in ${crashes} of ${attempts} attempts. Playing cases calmly, to see if load is the cause.`,
  );
  let played = 0;
  // The calm load can only fall as crashes are added, and then the lanes above it end.
  const lane = async (_: unknown, number: number): Promise<void> => {
    while (isOpen() && number < check().calm.load) {
      const index = Math.floor(((played++ * GOLDEN_STEP) % 1) * suite.cases.length);
      const slot = { side: "change", case: index, trial: 0 } as const;
      const play = await cast.allowance.spendOn(() => cast.sides.play(slot, { isCrashCheck: true }));
      // Any other failure tells nothing, and would only come again.
      if (!play || play.failure) return;
    }
  };
  await Promise.all(Array.from({ length: check().calm.load }, lane));
}
