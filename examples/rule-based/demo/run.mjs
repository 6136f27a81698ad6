// Shows the gate blocking a small edit that the mean score lets through. It edits a copy of the agent, and exits 0 only
// if the edit was blocked for its broken cases.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const EDIT = { from: String.raw`order #?(\d+)`, to: String.raw`order (\d+)` };

/** The broken cases, the mean and the verdict. The HTML report has the rest. */
const KEY_LINES = /^(?: {2}case | {2}mean_score|RESULT:).*/gm;

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const project = mkdtempSync(path.join(tmpdir(), "gate-demo-"));
const reports = path.resolve("artifacts/demo");

function runGate(...flags) {
  const args = [here("../../../dist/cli.js"), "run", "--config", "demo/eval_config.yaml", ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  const saved = /^Saved full results to (.+)$/m.exec(stdout)?.[1];
  if (!saved) throw new Error(`The gate did not finish:\n${stdout}${stderr}`);
  const resultsFile = path.resolve(project, saved);
  const { verdict } = JSON.parse(readFileSync(resultsFile, "utf8")).gate;
  return { status, stdout, resultsFile, verdict, resultLine: /^RESULT: .*/m.exec(stdout)?.[0] };
}

try {
  const agent = readFileSync(here("../agent.ts"), "utf8");
  cpSync(here("."), path.join(project, "demo"), { recursive: true });
  writeFileSync(path.join(project, "agent.ts"), agent);

  console.log("1. The gate runs a help desk agent over its cases.\n");
  const before = runGate();
  console.log(`${before.resultLine}\n`);

  console.log(`2. A pattern in the agent is tidied up.\n\n  - ${EDIT.from}\n  + ${EDIT.to}\n`);
  writeFileSync(path.join(project, "agent.ts"), agent.replace(EDIT.from, EDIT.to));

  console.log("3. The gate runs again, and compares each case with the first run.\n");
  const after = runGate("--baseline", before.resultsFile, "--output", reports);
  console.log(`${after.stdout.match(KEY_LINES).join("\n")}\n`);

  const broken = after.verdict.cases.filter(({ status }) => status === "broken").length;
  const blockedOnlyForCases = /^RESULT: FAIL \(\d+ cases? broken, over max_broken 0\)$/.test(after.resultLine);
  if (before.status !== 0 || after.status !== 1 || !blockedOnlyForCases) {
    throw new Error("The demo expected a pass, and then a failure for broken cases alone.");
  }
  console.log(
    `The mean still meets its threshold, but ${broken} of ${after.verdict.cases.length} cases broke, so the gate blocked the edit.`,
  );
  console.log(`The full report is ${after.resultsFile.replace(/json$/, "html")}`);
  console.log("To do this with your own agent, follow docs/walkthrough.md.");
} finally {
  rmSync(project, { recursive: true, force: true });
}
