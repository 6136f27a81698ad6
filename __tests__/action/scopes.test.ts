import { expect, test } from "vitest";
import { mergeGroupEvent } from "../support/github.ts";
import { startHosted, startWithHistory } from "./hosted.ts";

const baselineOf = ({ summary }) => /Baseline: (?:the base commit,|its ancestor) (\w{7})/.exec(summary)?.[1];
const short = (commit) => commit.slice(0, 7);

test("every push to a branch finds main's history, a stacked change finds the branch's, and the queue main's", async () => {
  await using hosted = await startWithHistory();
  const main = short(hosted.tip());
  for (const note of ["first", "second"])
    expect(baselineOf(await hosted.run(hosted.push({ "notes.txt": note }, "feature")))).toBe(main);

  const stacked = hosted.pull({ "more.txt": "" }, { from: "feature", onto: "feature", baseBranch: "feature" });
  expect(baselineOf(await hosted.run(stacked))).toBe(short(hosted.tip("feature")));
  // The queue cannot read the branch's entries, though its base is the branch's tip.
  const queued = mergeGroupEvent({ base: hosted.tip("feature"), head: stacked.sha });
  expect(baselineOf(await hosted.run(queued))).toBe(main);
});

test("a branch's own history does not hide main's, when main's last run is many commits back", async () => {
  await using hosted = await startHosted();
  const lastRun = hosted.push();
  await hosted.run(lastRun);
  for (let skipped = 0; skipped < 11; skipped++) hosted.push();
  await hosted.run(hosted.push({}, "feature"));
  expect(baselineOf(await hosted.run(hosted.push({}, "feature")))).toBe(short(lastRun.sha));
});
