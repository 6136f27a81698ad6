import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { newAttempt, runAttempt } from "../../src/attempts/life-cycle.ts";
import { FailureError } from "../../src/model/failure.ts";

const CASE = { id: "refund", key: "refund", history: [], fields: {}, tracksState: false };
const SLOT = { side: "base", case: 7, trial: 2 };

/** Runs an attempt through the steps "outer" and "inner". `failures` has what each moment throws, by its name. */
async function runThrough(failures = {}) {
  const moments = [];
  const at = (name) => async (attempt) => {
    await nextTurn();
    moments.push(attempt?.failure ? `${name} (${attempt.failure.kind})` : name);
    if (failures[name]) throw failures[name];
  };
  const steps = ["outer", "inner"].map((name) => ({
    beforeAttempt: at(`before ${name}`),
    afterAttempt: at(`after ${name}`),
  }));
  const attempt = newAttempt(CASE, SLOT, 0);
  const thrown = await runAttempt(attempt, steps, at("play")).catch((error) => error);
  return { moments, thrown, attempt };
}

test("an attempt knows its case, side, trial and try, and has an id of its own", () => {
  const [first, second] = [0, 1].map((tries) => newAttempt(CASE, SLOT, tries).seed.attempt);
  expect(second).toEqual({ id: expect.any(String), case: "refund", side: "base", trial: 2, try: 1 });
  expect(first.id).not.toBe(second.id);
});

test("steps wrap the play, and each is awaited", async () => {
  const { moments, thrown, attempt } = await runThrough();
  expect(moments).toEqual(["before outer", "before inner", "play", "after inner", "after outer"]);
  expect([thrown, attempt.failure]).toEqual([undefined, undefined]);
});

test.each(["crash", "timeout", "stopped"])(
  "after a play that ends in %s, every step ends and is told so",
  async (kind) => {
    const error = new FailureError("agent", kind, "it did not answer");
    const { moments, thrown } = await runThrough({ play: error, "after inner": new Error("a later fault") });
    expect(moments.slice(3)).toEqual([`after inner (${kind})`, `after outer (${kind})`]);
    expect(thrown).toBe(error);
  },
);

test("a step that fails half-way is ended too, and what is inside it never begins", async () => {
  const { moments } = await runThrough({ "before outer": new FailureError("agent", "crash", "no database") });
  expect(moments).toEqual(["before outer", "after outer (crash)"]);
});

test("a step that cannot end fails an attempt that played well", async () => {
  const { attempt, thrown } = await runThrough({ "after inner": new Error("the data was not reset") });
  expect(thrown.message).toBe("the data was not reset");
  expect(attempt.failure.message).toBe("the data was not reset");
});
