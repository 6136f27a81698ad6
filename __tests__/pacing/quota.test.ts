import { expect, test, vi } from "vitest";
import { Limits } from "../../src/pacing/limits.ts";
import { sleep } from "../../src/runtime/signals.ts";
import { classify } from "../../src/services/service-errors.ts";
import { callsOf, draw, latencyOf, slidingQuota } from "../support/untidy.ts";
import { pacerOf, settle, useVirtualTime } from "./virtual-time.ts";

useVirtualTime();

/** An agent and a judge on one quota. */
async function share(
  quota,
  {
    cases = 60,
    seed = 1,
    agentCalls = [3, 6],
    tells = false,
    learned = {},
    refused = 0,
    userCalls = 0,
    scorer = "judge",
  } = {},
) {
  const given = { seed, ms: 500, agentCalls };
  const refusalNow = slidingQuota(quota, () => Date.now());
  const counts = { answered: 0, refused: 0, needed: 0 };
  const callModel = async (who, index) => {
    await sleep(3);
    const refusal = draw(counts.answered, counts.refused) < refused ? { json: "Busy" } : refusalNow();
    counts[refusal ? "refused" : "answered"]++;
    if (refusal) throw classify(who, { source: "it", status: 429, text: JSON.stringify(refusal.json) });
    await sleep(latencyOf(given, who, index, counts.answered));
  };
  const limits = new Limits();
  const [agent, judge] = [pacerOf("agent", { limits }), pacerOf(scorer, { limits })];
  limits.recall(learned);
  const ended = await settle(
    Array.from({ length: cases }, async (_, index) => {
      let made = 0;
      const play = async () => {
        for (made = 0; made < callsOf(given, index); made++) {
          await callModel("agent", index);
          if (made < userCalls) await judge.run(() => callModel(scorer, index), { isInCase: true });
        }
      };
      counts.needed += callsOf(given, index) + 1;
      await agent.run(play, { modelCalls: () => (tells ? made : undefined) });
      await judge.run(() => callModel(scorer, index));
    }),
  );
  return { ...ended, ...counts, limits };
}

test.each([
  [10, 60, {}],
  [15, 60, {}],
  [150, 300, {}],
  [10, 60, { tells: true }],
  [15, 60, { isSilent: true }],
  [15, 60, { scorer: "metric" }],
])("a shared quota of %i a minute sees %i cases through with little waste, with %o", async (perMinute, cases, more) => {
  for (const seed of [1, 2, 3]) {
    const run = await share({ perMinute, ...more }, { cases, seed, ...more });
    expect(run.errors).toEqual([]);
    expect(run.answered / run.needed).toBeLessThan(1.4);
    expect(run.endedAt / 60_000 / (run.needed / perMinute)).toBeLessThan(1.55);
  }
});

test("a judge that counts refusals, and names no delay, is left alone until it has room", async () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const run = await share({ perMinute: 10, isSilent: true, countsRefusals: true }, { seed, agentCalls: [0, 0] });
    expect(run.errors).toEqual([]);
  }
});

test("a stated quota sets a judge's pace, so that nothing is refused after the first calls", async () => {
  const run = await share({ perMinute: 10 }, { agentCalls: [0, 0] });
  expect(run).toMatchObject({ errors: [], refused: 50 });
  expect(run.endedAt).toBeLessThan(5 * 60_000 * 1.1);
});

test("a case that needs more than a minute's quota is an error, and not an endless wait", async () => {
  const run = await share({ perMinute: 5 }, { cases: 10, agentCalls: [9, 9] });
  expect(run.errors).toHaveLength(10);
  expect(run.endedAt).toBeLessThan(10 * 60_000);
});

const FREE = { perMinute: 5, perDay: 20 };
const SIX = { cases: 6, agentCalls: [2, 2] };

test("a free key's 20 calls a day are enough for 18, once the limit has been learned", async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const first = await share(FREE, { ...SIX, seed });
    const second = await share(FREE, { ...SIX, seed: seed + 100, learned: first.limits.learned });
    expect([second.errors, second.limits.isOnFreeTier], `seed ${seed}`).toEqual([[], true]);
  }
});

test("a quota that has been raised is soon forgotten", async () => {
  const { learned } = (await share(FREE, SIX)).limits;
  const run = await share({ perMinute: 10_000 }, { ...SIX, cases: 100, learned });
  expect([run.errors, run.limits.learned, run.limits.isOnFreeTier]).toEqual([[], {}, false]);
  expect(run.endedAt).toBeLessThan(40_000);
});

test("and a random refusal does not bring it back", async () => {
  const { learned } = (await share(FREE, SIX)).limits;
  const run = await share({ perMinute: 10_000 }, { ...SIX, cases: 100, learned, refused: 0.1 });
  expect([run.errors, run.limits.isOnFreeTier]).toEqual([[], false]);
  expect(run.endedAt).toBeLessThan(60_000);
});

test.each([10, 15])(
  "conversations end, though their simulated user shares a quota of %i with them",
  async (perMinute) => {
    const talks = { cases: 20, agentCalls: [3, 3], userCalls: 2, tells: true };
    const first = await share({ perMinute }, talks);
    const second = await share({ perMinute }, { ...talks, learned: first.limits.learned });
    expect([first.errors, second.errors]).toEqual([[], []]);
    expect(second.answered).toBeLessThan(20 * 6 * 1.7);
  },
);

test("what was learned expires", async () => {
  const { learned } = (await share(FREE, SIX)).limits;
  const recalled = (days) => {
    vi.setSystemTime(days * 24 * 60 * 60_000);
    const limits = new Limits();
    limits.recall(learned);
    return limits.isOnFreeTier;
  };
  expect([recalled(13), recalled(15)]).toEqual([true, false]);
});
