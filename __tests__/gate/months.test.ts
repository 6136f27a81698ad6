// A model of a repository over time. The gate's own rules give every verdict and keep the history, and dice play the agent.
import { expect, test } from "vitest";
import { seeded, shuffled } from "../../src/audit/random.ts";
import { playOut } from "../../src/audit/simulation.ts";
import { carriedFrom } from "../../src/gate/carried.ts";
import { extendHistory } from "../../src/gate/extend-history.ts";
import { historyFor } from "../../src/gate/history.ts";
import { mean } from "../../src/gate/statistics.ts";
import { isLoss } from "../../src/gate/suspects.ts";
import { uncheckedCases } from "../../src/gate/verdict.ts";
import { withReplay } from "../../src/model/replay.ts";
import { addEarlier } from "../../src/model/trials.ts";

const METRICS = [{ name: "quality", bars: { threshold: 2.05, max_drop: 0 } }];
/** Each case's chance to pass: twelve are steady, and three come and go. */
const HEALTHY = [...Array(12).fill(0.99), 0.3, 0.6, 0.8];
const STEADY = [...Array(12).keys()];

const unplayed = () => HEALTHY.map((_, at) => ({ key: `${at}`, wording: `${at}`, content: `${at}`, trials: [] }));
const failing = (chances, cases) => chances.map((chance, at) => (cases.includes(at) ? 0 : chance));

class Repository {
  main = HEALTHY;
  /** The cases that a service is down for. */
  outage = [];
  accepted = [];
  /** The newest run on main, with the chances of the code that it ran, and whether main has moved since. */
  saved;

  constructor(random, hasReplay) {
    Object.assign(this, { random, hasReplay });
  }

  /** With `leaks`, the base gets the change's code. */
  run(code, { leaks = false, earlier = [], accepts = [], isScheduled = false } = {}) {
    const { random, saved, outage } = this;
    const accepted = [...this.accepted, ...accepts.map((entry) => ({ ...entry, is_new: true }))];
    const change = { metrics: METRICS, cases: unplayed(), max_broken: 0, accepted, isScheduled };
    const history = saved && historyFor(saved.run, change, saved.isStale && !isScheduled);
    const base = { state: isScheduled && !saved?.isStale ? "same" : "ready", cases: unplayed() };
    const sides = { change: code, base: leaks ? code : isScheduled && saved ? saved.code : this.main };
    const replays = (side, at) => this.hasReplay && saved && sides[side][at] === saved.code[at];
    for (const [at, own] of change.cases.entries()) {
      for (const carried of earlier) addEarlier(own, carried[at]);
      if (replays("change", at) && !isScheduled && random() < 0.7)
        withReplay(own, { state: "untouched", means: [mean(history.scores[0][at])] });
    }
    const tally = { change, history, base };
    const draw = ({ side, case: at }) => [random() < failing(sides[side], outage)[at] ? 5 : 2];
    let { verdict } = playOut(tally, {}, draw);
    const witnessed = uncheckedCases(verdict).filter((at) => replays("base", at) && history.scores[0][at].at(-1) === 5);
    for (const at of witnessed) change.cases[at].witness = "replay";
    if (witnessed.length > 0) ({ verdict } = playOut(tally, {}, draw));
    return { tally, verdict };
  }

  /** A push whose run is cancelled leaves the history stale. */
  push(code, { hasRun = true, ...options } = {}) {
    const ended = hasRun && this.run(code, options);
    this.main = code;
    this.accepted = [...this.accepted, ...(options.accepts ?? [])];
    if (ended) extendHistory(ended.tally, ended.verdict);
    this.saved = ended
      ? { run: ended.tally.change, code, isStale: false }
      : this.saved && { ...this.saved, isStale: true };
    return ended;
  }

  /** Whether the history has ever seen the case pass reliably. One that began in an outage has not. */
  knowsAsGood(at) {
    const { history = [[]], best = [[]] } = this.saved?.run.cases[at] ?? {};
    return best[0].length > 0 || mean(history[0]) > 4.6;
  }
}

function playMonth(seed, hasReplay, counts) {
  const random = seeded(seed);
  const repository = new Repository(random, hasReplay);
  const three = () => shuffled(STEADY, random).slice(0, 3);
  const hasRun = () => random() < 0.8;
  for (let warmUp = 0; warmUp < 3; warmUp++) repository.push(HEALTHY);

  function proposeARegression() {
    const cases = repository.outage.length > 0 && random() < 0.5 ? repository.outage : three();
    if (cases.some((at) => repository.main[at] === 0)) return;
    const [leaks, earlier] = [random() < 0.5, []];
    for (let press = 0; press < 3; press++) {
      const { tally, verdict } = repository.run(failing(repository.main, cases), { leaks, earlier });
      earlier.push(carriedFrom(tally.change, verdict));
      counts[verdict.result]++;
      if (verdict.result !== "pass") continue;
      for (const at of cases) {
        const standing = verdict.cases[at];
        const where = `seed ${seed}, case ${at}: ${JSON.stringify(standing)}`;
        const wasHidden = repository.outage.includes(at) || standing.history.passed < standing.history.of;
        expect(wasHidden || standing.witness === "accepted", where).toBe(true);
        const isSaid = isLoss(standing) || standing.witness === "accepted";
        expect(isSaid || !repository.knowsAsGood(at), where).toBe(true);
      }
      // With a base that works, only an outage that is still going on can hide a case that is known to be good.
      const known = cases.filter((at) => repository.knowsAsGood(at));
      if (!leaks) expect(repository.outage, `seed ${seed}`).toEqual(expect.arrayContaining(known));
      return;
    }
  }

  const EVENTS = [
    [5, () => repository.push(repository.main, { hasRun: hasRun() })],
    [2, () => repository.push(repository.main, { isScheduled: true })],
    [2, () => Object.assign(repository, { outage: repository.outage.length > 0 ? [] : three() })],
    [1, () => repository.push(failing(repository.main, three()), { hasRun: hasRun() })],
    [2, () => repository.push(HEALTHY, { hasRun: hasRun() })],
    [1, () => Object.assign(repository, { saved: undefined })],
    [
      1,
      () => {
        const cases = three().slice(0, 1);
        repository.push(failing(repository.main, cases), {
          accepts: [{ case: `${cases}`, reason: `${random()}`, cases }],
          hasRun: hasRun(),
        });
      },
    ],
    [6, proposeARegression],
  ].flatMap(([weight, event]) => Array(weight).fill(event));
  for (let day = 0; day < 30; day++) EVENTS[Math.floor(random() * EVENTS.length)]();
}

const MONTHS = Number(process.env.MONTHS ?? 40);

test.each([true, false])("three steady cases are never broken in silence (replay: %s)", (hasReplay) => {
  const counts = { pass: 0, fail: 0 };
  for (let seed = 1; seed <= MONTHS; seed++) playMonth(seed, hasReplay, counts);
  expect(counts.fail).toBeGreaterThan(MONTHS * 5);
  expect(counts.pass).toBeGreaterThan(0);
});

test("a case that loses 10 points in each of ten changes is named on main", () => {
  const named = Array.from({ length: 40 }, (_, seed) => {
    const repository = new Repository(seeded(seed), false);
    for (let warmUp = 0; warmUp < 10; warmUp++) repository.push(HEALTHY);
    return Array.from({ length: 10 }, (_, step) => repository.push(HEALTHY.with(0, 0.9 - step / 10))).some(
      ({ verdict }) => ["lost", "broken", "unchecked"].includes(verdict.cases[0].status),
    );
  });
  expect(named.filter(Boolean).length).toBeGreaterThanOrEqual(38);
});

test("a case that used to come and go, and was mended, can be broken", () => {
  const statuses = Array.from({ length: 20 }, (_, seed) => {
    const repository = new Repository(seeded(seed), false);
    for (let warmUp = 0; warmUp < 10; warmUp++) repository.push(HEALTHY.with(0, 0.5));
    repository.push(HEALTHY.with(0, 1));
    return repository.run(HEALTHY.with(0, 0)).verdict.cases[0].status;
  });
  expect(new Set(statuses)).toEqual(new Set(["broken"]));
});
