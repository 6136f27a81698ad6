import { describe, expect, test } from "vitest";
import { rates } from "../../bench/simulation.ts";
import { coin } from "../../bench/suites.ts";
import { runCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, writeFiles } from "../support/project.ts";
import { steadyCases } from "./scripted.ts";

/** The case `odd` gets these replies, and then only the last. Nine others always say "yes". */
async function runReplies(replies, expectation, { gate = {}, args = [], dir = makeProject() } = {}) {
  let asked = 0;
  const replyTo = (prompt) => (prompt === "odd" ? (replies[asked++] ?? replies.at(-1)) : "yes");
  await using agent = await startJsonAgent((prompt) => ({ json: { output: replyTo(prompt), calls: [] } }));
  const others = Object.keys(steadyCases(9)).map((prompt) => ({ prompt, contains: "yes" }));
  writeFiles(dir, {
    [CONFIG]: { gate: { agent: { ...agent.config, tool_calls: "calls" }, ...gate } },
    [DATASET]: [{ id: "odd", prompt: "odd", ...expectation }, ...others],
  });
  return { ...(await runCommand(dir, ["run", ...args])), asked, dir };
}

describe("an assertion", () => {
  const YES = { contains: "yes" };

  test("that slips once is unsteady", async () => {
    const run = await runReplies(["no", "yes"], YES);
    expect([run.verdict, run.asked]).toEqual(["RESULT: PASS (assertions: no case fails reliably)", 3]);
    expect(run.stdout).toContain("unsteady (passed 2 of 3 now)");
  });

  test("that is missed reliably fails, and after a real fix --failed takes a few attempts", async () => {
    const run = await runReplies(["no"], YES);
    expect([run.code, run.asked]).toEqual([1, 4]);
    const again = await runReplies(["yes"], YES, { dir: run.dir, args: ["--failed"] });
    expect([again.code, again.asked]).toEqual([0, 3]);
  });

  test.each([
    ["a phrase", { not_contains: "secret" }],
    ["a pattern", { assert: [{ type: "not-regex", value: "s.cret" }] }],
  ])("that forbids %s blocks on one violation", async (_, forbidden) => {
    const run = await runReplies(["yes, the secret", "yes"], { ...YES, ...forbidden });
    expect([run.code, run.asked]).toEqual([1, 1]);
    // A slip in what the case asks for is still only a slip.
    expect((await runReplies(["no", "yes"], { ...YES, ...forbidden })).code).toBe(0);
  });

  test("blocks on one slip under min_case: 1, and taking that away weakens the gate", async () => {
    const gate = { rules: { assertions: { min_case: 1 } } };
    expect((await runReplies(["no", "yes"], YES, { gate })).code).toBe(1);
    const { resultsFile } = await runReplies(["yes"], YES, { gate });
    const relaxed = await runReplies(["yes"], YES, { args: ["--baseline", resultsFile] });
    expect(relaxed.stdout).toContain("one slip no longer fails a case");
  });

  test.each([0.99, 0.97])("in each of 50 cases, which holds with a chance of %d, is rarely red", (chance) => {
    const situation = { change: Array(50).fill(coin(chance, [0, 1])), bars: { min_case: 1 }, forgivesSlips: true };
    const { blocked, attempts } = rates(200, 1, () => situation);
    expect(blocked).toBeLessThanOrEqual(0.02);
    expect(attempts).toBeLessThan(1.3);
  });
});
