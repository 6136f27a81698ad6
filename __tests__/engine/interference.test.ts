import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { ECHO_AGENT } from "../support/echo-project.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";

const CASES = [..."abcdefghijkl"].map((prompt) => ({ id: prompt, prompt, contains: prompt }));

/** It keeps the order at hand in one variable, and then replies with `reply`. */
function run(reply) {
  const agent = `let order;
    export default async ({ prompt }) => {
      order = prompt;
      await new Promise((wake) => setTimeout(wake, 50));
      return { text: ${reply}, toolCalls: [{ name: "save" }] };
    };`;
  return runCommand(makeProject({ "agent.mjs": agent, [CONFIG]: { gate: { agent: ECHO_AGENT } }, [DATASET]: CASES }), [
    "run",
  ]);
}

test("cases that fail among others and pass alone are named, and the run still fails", async () => {
  const { code, stderr } = await run("order");
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/passed when played alone: case "a", case "b", case "c"\. .*gate\.hooks/),
  ]);
});

test("a case that fails alone too costs one more attempt, and gets no such advice", async () => {
  const { code, output, results } = await run('"?"');
  const recorded = results.gate.cases.flatMap(({ trials }) => trials).length;
  expect([code, results.gate.usage.agent.calls]).toEqual([1, recorded + 1]);
  expect(output).not.toContain("gate.hooks");
});
