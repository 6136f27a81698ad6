import { expect, test } from "vitest";
import { mean } from "../../src/gate/statistics.ts";
import { OwnTime } from "../../src/pacing/own-time.ts";
import { sleep } from "../../src/runtime/signals.ts";
import { latencyOf } from "../support/untidy.ts";
import { pacerOf, settle, useVirtualTime } from "./virtual-time.ts";

useVirtualTime();

/** `inflation` is the mean latency that was seen, over the mean time that the agent worked. */
async function time(cases, workers, given) {
  const ownTime = new OwnTime();
  const pacer = pacerOf("agent", { room: () => ownTime.limit });
  const freeAt = Array(workers).fill(0);
  const own = Array.from({ length: cases }, (_, index) => Math.ceil(latencyOf({ ms: 1000, ...given }, "agent", index)));
  const seen = [];
  const send = async (ms) => {
    const sentAt = Date.now();
    freeAt.sort((a, b) => a - b);
    freeAt[0] = Math.max(freeAt[0], sentAt) + ms;
    await sleep(freeAt[0] - sentAt);
    seen.push(Date.now() - sentAt);
  };
  const { endedAt } = await settle(own.map((ms) => pacer.run(() => ownTime.time(() => send(ms)))));
  return { inflation: mean(seen) / mean(own), inParallel: (mean(own) * cases) / endedAt };
}

test.each([1, 2, 4, 7])("our queue adds little to the latency of an agent with %i workers", async (workers) => {
  for (const cases of [9, 30, 200]) {
    const run = await time(cases, workers, { hasFixedLatency: true });
    expect(run.inflation, `${cases} cases`).toBeLessThan(1.25);
  }
  for (let seed = 1; seed <= 10; seed++)
    expect((await time(100, workers, { seed })).inflation, `seed ${seed}`).toBeLessThan(1.3);
});

test.each([{ hasFixedLatency: true }, { seed: 1 }])(
  "an agent with room still gets several cases at once: %o",
  async (given) => {
    const run = await time(200, 100, given);
    expect(run.inflation).toBeCloseTo(1);
    expect(run.inParallel).toBeGreaterThan(4);
  },
);
