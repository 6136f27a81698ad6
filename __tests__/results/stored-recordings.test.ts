// Recordings that an earlier version wrote must go on being replayed, or every upgrade would cost its users a live run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { copyProject, REPO_ROOT } from "../support/project.ts";

const PROJECT = "__tests__/fixtures/recordings-1";

test("recordings of format 1 answer their agent, with no model to be had", async () => {
  const stored = readFileSync(join(REPO_ROOT, PROJECT, "recordings.jsonl"), "utf8");
  const unlapsed = stored.replaceAll(/"liveAt":\d+/g, `"liveAt":${Date.now()}`);
  const dir = copyProject(PROJECT, { "artifacts/cache/recordings.jsonl": unlapsed });
  const run = await runCommand(dir, ["run", "--replay"]);

  expect(run.code, run.output).toBe(0);
  expect(run.output).toContain("Replay saved 3 model calls");
});
