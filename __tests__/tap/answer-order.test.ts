import { expect, test } from "vitest";
import { Track } from "../../src/tap/track.ts";

const clock = { startedAt: Date.now() };
const url = new URL("https://api.openai.com/v1/chat/completions");
const ask = (track, body) => track.onCall({ method: "POST", url, headers: {}, body });

/** In a script, `a?` makes the call a, and `a!` answers it. */
function replayOf(script) {
  const live = new Track({ clock, keeps: true });
  const tellers = {};
  for (const [text, sign] of script.split(" "))
    if (sign === "?") tellers[text] = ask(live, text);
    else tellers[text]({ status: 200, contentType: "text/plain", text });
  const track = new Track({ clock, recorded: live.kept });
  const given = [];
  const call = async (text) => void given.push((await ask(track, text)).text);
  return { track, call, given };
}

test("calls that were made one after another are answered at once, in any order", () => {
  const { track } = replayOf("a? a! b? b!");
  expect([ask(track, "b").text, ask(track, "a").text]).toEqual(["b", "a"]);
});

test("parallel branches get their answers in the order in which those came live", async () => {
  const { call, given } = replayOf("a? b? b! c? c! a!");
  await Promise.all([call("a"), call("b").then(() => call("c"))]);
  expect(given).toEqual(["b", "c", "a"]);
});

test("a change that makes parallel calls in turn still gets its answers", async () => {
  const { track, call, given } = replayOf("a? b? c? c! b! a!");
  for (const text of "abc") await call(text);
  expect([given, track.isReplaying]).toEqual([["a", "b", "c"], true]);
});

test("nothing is held back once a request differs", async () => {
  const { track, call, given } = replayOf("a? b? b! a!");
  call("a");
  ask(track, "x");
  await new Promise(setImmediate);
  expect(given).toEqual(["a"]);
});
