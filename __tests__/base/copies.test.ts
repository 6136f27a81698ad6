// Each way in which the base could write to the user's files. The workspace is checked after every run by
// support/workspace.ts, so a test here shows only that the base did run, and had what it needed.
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  statfsSync,
  statSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { eventually, WINDOWS } from "../agents/processes.ts";
import { filesUnder } from "../safety/files.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { DATASET, makeProject, tempDir, writeFiles } from "../support/project.ts";
import { commit, makeRepository, scoringProject, statusesOf } from "../support/repository.ts";
import { freePort } from "../support/server.ts";
import { watchWorkspace } from "../support/workspace.ts";

const IGNORED = "artifacts\nnode_modules\n.venv\n.env*\n!.env.example\n*.db\ndata\n.cache\n";
const CASES = ["c0", "c1", "c3"].map((id) => ({ eval_case_id: id, prompt: id }));

/** The change breaks c3. Only the base's agent runs `startUp`, in which `spoil` overwrites a file that must hold "mine". */
function project(startUp, { gate = {}, files = {}, prepare = (_dir) => {} } = {}) {
  const agent = `import fs from "node:fs";
    const spoil = (file) => { if (!fs.readFileSync(file, "utf8").startsWith("mine")) throw new Error(file); fs.writeFileSync(file, "mine no more"); };
    ${startUp};
    export default () => "5";`;
  const dir = makeRepository(
    scoringProject(gate, { ".gitignore": IGNORED, [DATASET]: CASES, "agent.mjs": agent, ...files }),
  );
  prepare(dir);
  return writeFiles(dir, { "agent.mjs": 'export default ({ prompt }) => (prompt === "c3" ? "2" : "5");' });
}

async function expectBroken(dir, env = {}) {
  const run = await runCommand(dir, ["run"], env);
  expect(statusesOf(run), run.output).toEqual({ broken: ["c3"] });
}

test("the check of the workspace notices an edit, a new file and a change to .git", () => {
  const dir = makeRepository({ "a.txt": "1" });
  const expectUntouched = watchWorkspace(dir);
  writeFiles(dir, { "artifacts/results.json": "" });
  expectUntouched();
  writeFiles(dir, { "a.txt": "2", ".git/description": "", "b.txt": "" });
  expect(expectUntouched).toThrow(".git/description, a.txt, b.txt");
});

describe.skipIf(WINDOWS)("the base gets a copy of", () => {
  test("an ignored .env, which base_setup overwrites", async () => {
    const dir = project("", { gate: { base_setup: "cp .env.example .env" }, files: { ".env.example": "KEY=" } });
    await expectBroken(writeFiles(dir, { ".env": "KEY=mine" }));
  });

  test.each([34, 65])("an ignored database of %i MB, which its start-up resets", async (size) => {
    const dir = project(`if (fs.statSync("shop.db").size !== ${size} * 2 ** 20) throw new Error(); spoil("shop.db")`);
    truncateSync(join(writeFiles(dir, { "shop.db": "mine" }), "shop.db"), size * 2 ** 20);
    await expectBroken(dir);
  });

  test("each file of a large folder", async () => {
    const dir = project('for (let at = 0; at < 2010; at++) spoil("data/" + at + ".txt")');
    await expectBroken(
      writeFiles(dir, Object.fromEntries(Array.from({ length: 2010 }, (_, at) => [`data/${at}.txt`, "mine"]))),
    );
  });

  test.each([
    ["its start-up", 'spoil("node_modules/.prisma/client.js"); spoil("node_modules/orm/index.js")', {}],
    ["base_setup", "", { base_setup: "echo base > node_modules/.prisma/client.js" }],
  ])("node_modules, which a generator in %s writes to", async (_, startUp, gate) => {
    const dir = project(startUp, { gate });
    await expectBroken(
      writeFiles(dir, { "node_modules/.prisma/client.js": "mine", "node_modules/orm/index.js": "mine" }),
    );
  });

  test("node_modules with no link that leads out of the project, which Next.js 16 would refuse", async () => {
    const dir = project(
      'if (!fs.realpathSync("node_modules/next/index.js").startsWith(process.cwd())) throw new Error()',
    );
    writeFiles(dir, { "node_modules/.pnpm/next/index.js": "" });
    symlinkSync(".pnpm/next", join(dir, "node_modules/next"));
    await expectBroken(dir);
  });

  test("what a variable or a .env file names, however the path is spelled", async () => {
    const dir = project(`spoil(process.env.DATABASE_URL.replace("sqlite:///", ""));
      spoil(process.env.ALIAS); spoil(process.env.SPACED); spoil(process.env.PATTERN.replace("*", "d"));
      spoil(fs.readFileSync(".env.local", "utf8").replace("FILE=", ""));
      fs.writeFileSync(process.env.LOG, "");
      if (process.env.URL.includes("agent-eval-gate-")) throw new Error()`);
    const alias = join(tempDir(), "alias");
    symlinkSync(dir, alias);
    const names = ["a/a", "b/b", "c c/c", "d/d", "e/e"];
    writeFiles(dir, Object.fromEntries(names.map((name) => [`.cache/${name}`, "mine"])));
    await expectBroken(writeFiles(dir, { ".env.local": `FILE=${dir}/.cache/e/e` }), {
      DATABASE_URL: `sqlite:///${dir}/.cache/a/a`,
      ALIAS: `${alias}/.cache/b/b`,
      SPACED: `${dir}/.cache/c c/c`,
      PATTERN: `${dir}/.cache/d/*`,
      LOG: `${dir}/new.log`,
      URL: `http://127.0.0.1:9${dir}`,
    });
  });

  test("what a link leads to, in the workspace or outside it, whether or not the link is committed", async () => {
    const outside = makeProject({ "a.txt": "mine", "b/b.txt": "mine", "orm/index.js": "mine" });
    symlinkSync(outside, join(outside, "b/loop"));
    const before = filesUnder(join(outside, "orm"));
    const spoiled = ["in.txt", "out.txt", "data/in.txt", "data/far/b.txt", "node_modules/orm/index.js"];
    const dir = project(`${JSON.stringify(spoiled)}.forEach(spoil); fs.writeFileSync("dangling.txt", "")`, {
      files: { "notes.txt": "mine" },
      prepare(dir) {
        symlinkSync(join(dir, "notes.txt"), join(dir, "in.txt"));
        symlinkSync(join(dir, "missing.txt"), join(dir, "dangling.txt"));
        symlinkSync(join(outside, "a.txt"), join(dir, "out.txt"));
        commit(dir);
      },
    });
    writeFiles(dir, { ".cache/real.txt": "mine", "data/other.txt": "", "node_modules/other.js": "" });
    symlinkSync(join(dir, ".cache/real.txt"), join(dir, "data/in.txt"));
    symlinkSync(join(outside, "b"), join(dir, "data/far"));
    symlinkSync(join(outside, "orm"), join(dir, "node_modules/orm"));
    await expectBroken(dir);
    const texts = ["a.txt", "b/b.txt"].map((name) => readFileSync(join(outside, name), "utf8"));
    expect([texts, filesUnder(join(outside, "orm"))]).toEqual([["mine", "mine"], before]);
  });

  test("the Git LFS objects that its commit points to, and no others", async () => {
    const [used, unused] = ["a", "b"].map(
      (digit) => `.git/lfs/objects/${digit.repeat(2)}/${digit.repeat(2)}/${digit.repeat(64)}`,
    );
    const files = { "model.txt": `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 4\n` };
    const dir = project(`spoil("${used}"); if (fs.existsSync("${unused}")) throw new Error()`, { files });
    await expectBroken(writeFiles(dir, { [used]: "mine", [unused]: "mine" }));
  });

  test.each(["in the project", "elsewhere"])(
    "a virtual environment %s, whose scripts then use the copy",
    async (where) => {
      const startUp = `const { execSync } = await import("node:child_process"); execSync("generate")`;
      const port = await freePort();
      const server = `import { createServer } from "node:http";
      await import("./agent.mjs");
      createServer((_, response) => response.end('{"output": "5"}')).listen(${port}, "127.0.0.1");`;
      const agent = {
        type: "http",
        command: "node server.mjs",
        url: `http://127.0.0.1:${port}/`,
        body: { input: "{prompt}" },
        response: "output",
      };
      const dir = project(startUp, { gate: { agent }, files: { "server.mjs": server } });
      const venv = join(where === "elsewhere" ? tempDir() : dir, ".venv");
      execFileSync("python3", ["-m", "venv", "--without-pip", venv]);
      const packages = join(venv, "lib", readdirSync(join(venv, "lib"))[0], "site-packages");
      writeFiles(packages, { "orm.py": "" });
      writeFiles(venv, {
        "bin/generate": `#!${venv}/bin/python\nimport orm\nopen(orm.__file__, "w").write("# base")\n`,
      });
      chmodSync(join(venv, "bin/generate"), 0o755);
      writeFiles(dir, { "server.mjs": server.replace('"5"', '"2"') });
      const run = await runCommand(dir, ["run"], {
        VIRTUAL_ENV: venv,
        PATH: `${venv}/bin:${dirname(process.execPath)}:${process.env.PATH}`,
      });
      expect([statusesOf(run), filesUnder(packages)], run.output).toEqual([
        { broken: ["c0", "c1", "c3"] },
        { "orm.py": "" },
      ]);
    },
  );
});

test.skipIf(WINDOWS)(
  "a file that is too large to copy stops the base, so that its lack cannot excuse the change",
  async () => {
    const dir = writeFiles(project(""), { "huge.db": "" });
    const { bavail, bsize } = statfsSync(dir);
    // The file is one hole, and takes no room.
    truncateSync(join(dir, "huge.db"), Math.max(bavail * bsize, 2 ** 31));
    const { verdict, stdout } = await runCommand(dir, ["run"]);
    expect(verdict).toBe("RESULT: FAIL (1 case unchecked, over max_broken 0)");
    expect(stdout).toContain("no room to copy huge.db. Move large files");
  },
);

test.skipIf(WINDOWS).each(["SIGINT", "SIGKILL"] as const)(
  "copies of secrets are private, and are removed after %s",
  async (signal) => {
    const [temporary, mark] = [tempDir(), join(tempDir(), "mark")];
    const dir = project("fs.writeFileSync(process.env.MARK, ''); await new Promise(() => setInterval(() => {}, 1000))");
    const running = spawnCommand(writeFiles(dir, { ".env": "KEY=mine" }), ["run"], {
      RUNNER_TEMP: temporary,
      MARK: mark,
    });
    await eventually(() => expect(existsSync(mark)).toBe(true));
    const modes = readdirSync(temporary).map((name) => statSync(join(temporary, name)).mode & 0o777);
    running.child.kill(signal);
    await running;
    expect(new Set(modes)).toEqual(new Set([0o700]));
    await eventually(() => expect(readdirSync(temporary)).toEqual([]));
  },
);
