// A recording answers only what it was asked, and a case is untouched only if it asks all of that again.
import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Tape } from "../../src/tap/tape.ts";
import { asks, CHAT, requestTo, says, system, told, user } from "./reading-calls.ts";

const SEEDED = { seed: 23, numRuns: 100 };
const [HOUR, DAY] = [3_600_000, 86_400_000];
const SCORES = "the same scores";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

/** The ways in which an agent writes the time. `hours` is its zone, which some of them do not show. */
const CLOCKS = {
  iso: (at, hours) => new Date(at + hours * HOUR).toISOString().replace("Z", hours ? `+0${hours}:00` : "Z"),
  python: (at, hours) => new Date(at + hours * HOUR).toISOString().replace("T", " ").replace("Z", "000"),
  http: (at, hours) => new Date(at + hours * HOUR).toUTCString() + (hours ? `+0${hours}00` : ""),
  english: (at, hours) =>
    new Date(at + hours * HOUR).toLocaleString("en-US", { dateStyle: "full", timeStyle: "short", timeZone: "UTC" }),
};

const anyStory = fc.record({
  recordedAt: fc.integer({ min: Date.UTC(2027, 0, 1), max: Date.UTC(2028, 0, 1) }),
  /** How much later it is played again. */
  laterMs: fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 7 * DAY })),
  clock: fc.constantFrom(undefined, ...Object.keys(CLOCKS)),
  prompt: fc.string({ minLength: 1 }),
  results: fc.array(fc.record({ id: fc.uuid(), total: fc.nat(), note: fc.string() }), { minLength: 1, maxLength: 5 }),
});

/** One request for each result, and the one before them. */
function requestsOf({ clock, prompt, results }, hours = 0) {
  const messages = [system(`You work for a shop. ${clock ? CLOCKS[clock](Date.now(), hours) : ""}`), user(prompt)];
  const steps = results.map((result, at) => [asks(`call_${at}`, "look"), told(`call_${at}`, JSON.stringify(result))]);
  return [[], ...steps].map((_, at) =>
    requestTo(CHAT, { model: "m", temperature: 0, messages: [...messages, ...steps.slice(0, at).flat()] }),
  );
}

const answerTo = (at) => ({
  status: 200,
  contentType: "application/json",
  text: JSON.stringify({ choices: [{ message: says(`Answer ${at}`), finish_reason: "stop" }] }),
});

/** `replayed` tells of each request whether the recording answered it. */
function play(requests, recording?) {
  const tape = new Tape({ recording, keeps: !recording }, { startedAt: Date.now() });
  const given = requests.map((request, at) => {
    const answer = tape.agent.onCall(request);
    return typeof answer === "function" ? answer(answerTo(at)) : answer;
  });
  tape.endAttempt({ turns: [], latencyMs: 1 });
  return { tape, given, replayed: given.map((answer) => answer?.status === 200) };
}

/** Records the story, and moves the clock on. */
function record(story) {
  vi.setSystemTime(story.recordedAt);
  const recording = JSON.parse(JSON.stringify(play(requestsOf(story)).tape.toRecording(SCORES)));
  vi.setSystemTime(story.recordedAt + story.laterMs);
  return recording;
}

/** An attempt that took a time for the recording's makes no call itself. It is void, and so is played again, live. */
function expectLiveFrom(first, { tape, replayed }) {
  expect(replayed).toEqual(replayed.map((_, at) => at < first));
  expect(tape.agent.hasLiveCall || tape.isVoid(false)).toBe(true);
  expect(tape.isUntouched(SCORES)).toBe(false);
}

test("the same requests get their own answers, in any order and on any later day, and leave the case untouched", () => {
  const property = fc.property(anyStory, fc.boolean(), (story, isReversed) => {
    const recording = record(story);
    const inOrder = (items) => (isReversed ? items.toReversed() : items);
    const { tape, given } = play(inOrder(requestsOf(story)), recording);

    expect(inOrder(given)).toEqual(given.map((_, at) => answerTo(at)));
    expect([tape.isUntouched(SCORES), tape.isUntouched("other scores")]).toEqual([true, false]);
  });
  fc.assert(property, SEEDED);
});

const word = fc.stringMatching(/^[a-z]{1,8}$/);
const withUrl = (request, edit) => ({ ...request, url: Object.assign(new URL(request.url), edit) });
const withBody = (request, edit) => ({ ...request, body: JSON.stringify({ ...JSON.parse(request.body), ...edit }) });

/** Puts another digit or letter in the place of one, which may be in a key, an id or a number. */
function withCharacterChanged(request, pick) {
  const places = [...request.body.matchAll(/(?<!\\)[a-z\d]/g)].map(({ index }) => index);
  const instruction = /shop\. [^"]*/.exec(request.body);
  // A clock may be a little off. Times have their own tests below.
  const outsideTime = places.filter((at) => at < instruction.index || at > instruction.index + instruction[0].length);
  const at = outsideTime[pick % outsideTime.length];
  const old = request.body[at];
  const other = /\d/.test(old) ? String((Number(old) % 9) + 1) : old === "x" ? "y" : "x";
  return { ...request, body: request.body.slice(0, at) + other + request.body.slice(at + 1) };
}

const EDITS = {
  "the host": word.map((name) => (request) => withUrl(request, { hostname: `${name}.example` })),
  "the query": word.map((name) => (request) => withUrl(request, { search: `api-version=${name}` })),
  "a header": word.map((name) => (request) => ({ ...request, headers: { ...request.headers, [`x-my-${name}`]: "1" } })),
  "a setting": word.map((name) => (request) => withBody(request, { [`top_${name}`]: 1 })),
  "the model": word.map((name) => (request) => withBody(request, { model: `m-${name}` })),
  "one character of the body": fc.nat().map((pick) => (request) => withCharacterChanged(request, pick)),
};

test.each(Object.entries(EDITS))("an edit to %s of any request makes the attempt live from there", (_, anyEdit) => {
  const property = fc.property(anyStory, fc.nat(), anyEdit, (story, pick, edit) => {
    const recording = record(story);
    const requests = requestsOf(story);
    const at = pick % requests.length;

    expectLiveFrom(at, play(requests.with(at, edit(requests[at])), recording));
  });
  fc.assert(property, SEEDED);
});

test("so does another id in a tool's result, which is named as something that may vary by itself", () => {
  const property = fc.property(anyStory, fc.nat(), fc.uuid(), (story, pick, id) => {
    const at = pick % story.results.length;
    fc.pre(id !== story.results[at].id);
    const recording = record(story);
    const played = play(
      requestsOf({ ...story, results: story.results.with(at, { ...story.results[at], id }) }),
      recording,
    );

    expectLiveFrom(at + 1, played);
    expect(played.tape.difference).toEqual({ label: "the result of look", varies: true });
  });
  fc.assert(property, SEEDED);
});

const anyClock = fc.constantFrom(...Object.keys(CLOCKS));

test("so does another time zone, whether it is written or not", () => {
  const property = fc.property(anyStory, anyClock, fc.integer({ min: 1, max: 9 }), (given, clock, hours) => {
    const story = { ...given, clock };
    const recording = record(story);

    expectLiveFrom(0, play(requestsOf(story, hours), recording));
  });
  fc.assert(property, SEEDED);
});

test("so does another way of writing the time", () => {
  const property = fc.property(anyStory, anyClock, (story, clock) => {
    fc.pre(clock !== story.clock);
    const recording = record(story);

    expectLiveFrom(0, play(requestsOf({ ...story, clock }), recording));
  });
  fc.assert(property, SEEDED);
});

test("so does a date in a tool's result that has moved by more days than the calendar has", () => {
  const property = fc.property(anyStory, fc.integer({ min: -500, max: 500 }), fc.nat(30), (story, days, more) => {
    const dueIn = (ms) => ({
      ...story,
      results: [{ due: new Date(story.recordedAt + ms).toISOString().slice(0, 10) }],
    });
    const recording = record(dueIn(days * DAY));

    expectLiveFrom(1, play(requestsOf(dueIn(story.laterMs + (days + more + 2) * DAY)), recording));
  });
  fc.assert(property, SEEDED);
});

test("dropping any calls, or making one twice, leaves no case untouched", () => {
  const property = fc.property(anyStory, fc.array(fc.nat(2), { minLength: 6, maxLength: 6 }), (story, times) => {
    const recording = record(story);
    const requests = requestsOf(story);
    fc.pre(requests.some((_, at) => times[at] !== 1));
    const made = requests.flatMap((request, at) => Array(times[at]).fill(request));

    expect(play(made, recording).tape.isUntouched(SCORES)).toBe(false);
  });
  fc.assert(property, SEEDED);
});

test("a recording holds nothing that was sent, and an attempt that was partly replayed makes none", () => {
  const property = fc.property(anyStory, (story) => {
    const recording = record({ ...story, prompt: "A private question" });
    const tape = new Tape({ recording, keeps: true }, { startedAt: Date.now() });
    tape.agent.onCall(requestsOf({ ...story, prompt: "A private question" })[0]);
    tape.endAttempt({ turns: [] });

    expect(JSON.stringify(recording)).not.toMatch(new RegExp(`private|shop|${story.results[0].id}`));
    expect(tape.toRecording(SCORES)).toBeUndefined();
  });
  fc.assert(property, { ...SEEDED, numRuns: 50 });
});
