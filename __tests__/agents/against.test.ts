// The base of a Python module agent must run its own code, or a broken case would look as if it always failed.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, runCommand } from "../support/command.ts";
import { runProcess } from "../support/process.ts";
import { writeFiles } from "../support/project.ts";
import { makeRepository, scoringProject, statusesOf } from "../support/repository.ts";
import { WINDOWS } from "./processes.ts";

const rules = (c3) => `def score(prompt): return "${c3}" if prompt == "c3" else "5"\n`;

function brokenProject(path) {
  const files = {
    [path]: "from shop.rules import score\ndef agent(request): return score(request['prompt'])",
    "src/shop/__init__.py": "",
    "src/shop/rules.py": rules(5),
  };
  const dir = makeRepository(scoringProject({ agent: { path } }, files));
  execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: dir });
  const packages = join(dir, ".venv/lib", readdirSync(join(dir, ".venv/lib"))[0], "site-packages");
  writeFiles(packages, { "shop.pth": join(dir, "src") });
  return writeFiles(dir, { "src/shop/rules.py": rules(2) });
}

describe.skipIf(WINDOWS)("the base of a Python agent runs its own code", () => {
  test.each(["src/shop/bot.py", "bot.py"])("from %s, with an editable install", async (path) => {
    expect(statusesOf(await runCommand(brokenProject(path), ["run"]))).toEqual({ broken: ["c3"] });
  });

  test("when the change brings the gate itself into the repository", async () => {
    const dir = brokenProject("bot.py");
    const copy = join(dir, "tools/gate");
    cpSync(dirname(CLI), join(copy, "dist"), { recursive: true });
    writeFiles(copy, { "package.json": { type: "module" } });
    execFileSync("git", ["add", "tools"], { cwd: dir });
    const { output } = await runProcess(process.execPath, [join(copy, "dist/cli.js"), "run"], { cwd: dir });
    expect(output).toMatch(/\b1 broken/);
  });
});
