// The command and the config lines that a red run prints, pasted as they are.
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, runCommand } from "../support/command.ts";
import { runProcess } from "../support/process.ts";
import { CONFIG, DATASET, writeFiles } from "../support/project.ts";
import { makeRepository } from "../support/repository.ts";

const AGENT = `import isBroken from "./broken.json" with { type: "json" };
export default ({ prompt }) => (isBroken && prompt !== "fine" ? "no" : "yes");`;
const FINE = Array.from({ length: 12 }, (_, at) => ({ id: `fine-${at}`, prompt: "fine" }));
const AGAINST_HEAD = ["run", "--against", "HEAD"];
const CONFIG_LINES = `metrics_to_run: [agrees]
custom_metrics: [{ name: agrees, custom_function_file: agrees.mjs }]
thresholds: { agrees: 0.1 }
gate:
  agent: { path: agent.mjs }
  max_broken: 0
`;

/** Breaks every case whose prompt is not "fine". */
async function breakCases(cases, underGate = "") {
  const dir = makeRepository({
    "agent.mjs": AGENT,
    "broken.json": "false",
    "tests/eval/agrees.mjs": 'export const evaluate = ({ response }) => Number(response.parts[0].text === "yes");',
    [CONFIG]: CONFIG_LINES + underGate,
    [DATASET]: [...cases, ...FINE],
  });
  writeFiles(dir, { "broken.json": "true" });
  const paste = (command) => {
    const typed = command.replace("agent-eval-gate", `'${join(dirname(process.execPath), "node")}' '${CLI}'`);
    return runProcess("sh", ["-c", typed], { cwd: dir });
  };
  return { dir, paste, ...(await runCommand(dir, AGAINST_HEAD)) };
}
const commandIn = (stdout) => /^agent-eval-gate run.*/m.exec(stdout)[0];

test("the command picks the broken cases and the others that block, whatever they and other cases are named", async () => {
  const { stdout, paste } = await breakCases(
    [
      { prompt: "No id,\nand two lines" },
      { prompt: "No id either" },
      ...["-x", " padded ", "a,b", "it's $HOME *"].map((id) => ({ id, prompt: `About ${id}` })),
      { id: "low", prompt: "fine", tags: ["critical"] },
      { id: "0", prompt: "fine" },
    ],
    "  tags: { critical: { agrees: { min_case: 2 } } }\n",
  );
  const again = await paste(commandIn(stdout));
  expect(again.stdout).toContain("partial run: 7 of 20 cases");
  expect(commandIn(stdout)).toContain("--case low");
  expect(/^ {2}broken: .*/m.exec(stdout)[0].match(/case \d/g)).toHaveLength(6);
  expect(/^ {2}broken: .*/m.exec(again.stdout)[0].match(/case \d/g)).toHaveLength(6);
  expect(again.stdout).toContain("To run 5 of these 7 cases");
  expect(stdout).toContain("6 broken, 1 missing a tag's bar, 13 passing");
  expect(stdout).toContain("- { case: padded, ");
});

test.for([
  ["turn the run green", {}, 0],
  ["name an id with spaces at its ends", { id: " padded " }, 0],
  ["say so where they would not", { assert: [{ type: "contains", value: "yes" }] }, 1],
])("the acceptance lines %s", async ([, more, code]) => {
  const { stdout, dir } = await breakCases([{ id: "1e3", prompt: "Refund", ...more }, { prompt: "a: b\n#c" }]);
  expect(stdout.includes("would still miss its bars on assertions")).toBe(code === 1);
  writeFiles(dir, { [CONFIG]: CONFIG_LINES + /^ {2}accepted:.*?\n\n/ms.exec(stdout)[0] });
  expect((await runCommand(dir, AGAINST_HEAD)).code).toBe(code);
});
