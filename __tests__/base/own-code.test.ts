// Each way in which the base could be given the change's code, which would make a broken case look as if it always failed.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { WINDOWS } from "../agents/processes.ts";
import { runCommand } from "../support/command.ts";
import { cleanEnv } from "../support/process.ts";
import { CONFIG, DATASET, makeProject, REPO_ROOT, tempDir, writeFiles } from "../support/project.ts";
import { callLog, commit, configWith, git, makeRepository, scoringProject, statusesOf } from "../support/repository.ts";
import { freePort } from "../support/server.ts";
import { protectWorkspace } from "../support/workspace.ts";

const BROKEN = { broken: ["c3"] };
const FEW = ["c0", "c3"].map((id) => ({ eval_case_id: id, prompt: id }));
const jsScore = (isBroken) => `export const score = (prompt) => (prompt === "c3" && ${isBroken} ? "2" : "5");`;
const pyScore = (isBroken) =>
  `def score(prompt): return "2" if prompt == "c3" and ${isBroken ? "True" : "False"} else "5"\n`;
const importing = (specifier) => `import { score } from "${specifier}"; export default ({ prompt }) => score(prompt);`;
const httpAgent = (command, port) => ({
  type: "http",
  command,
  url: `http://127.0.0.1:${port}/`,
  body: { input: "{prompt}" },
  response: "output",
});
const gate = async (dir, env) => runCommand(dir, ["run"], env);

const nodeServer = (port) => `import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { score } from "./score.mjs";
createServer(async (request, response) => {
  response.end(JSON.stringify({ output: score(JSON.parse((await text(request)) || "{}").input) }));
}).listen(${port}, "127.0.0.1");`;

const pythonServer = (port) => `import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from shop.rules import score
class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.dumps({"output": score(json.loads(self.rfile.read(int(self.headers["content-length"])))["input"])})
        self.send_response(200); self.send_header("content-length", str(len(body))); self.end_headers(); self.wfile.write(body.encode())
ThreadingHTTPServer.request_queue_size = 64
ThreadingHTTPServer(("127.0.0.1", ${port}), Handler).serve_forever()
`;

describe.skipIf(WINDOWS)("the base runs its own code", () => {
  test("on a port that both sides' servers insist on", async () => {
    const port = await freePort();
    const files = { "server.mjs": nodeServer(port), "score.mjs": jsScore(false) };
    const dir = makeRepository(scoringProject({ agent: httpAgent("node server.mjs", port) }, files));
    writeFiles(dir, { "score.mjs": jsScore(true) });
    expect(statusesOf(await gate(dir))).toEqual(BROKEN);
  });

  test("through a workspace link, with the change's other packages", async () => {
    const dir = makeRepository(
      scoringProject(
        {},
        {
          "package.json": { type: "module" },
          "agent.mjs": `import "installed"; ${importing("@shop/rules")}`,
          "packages/rules/package.json": { name: "@shop/rules", type: "module", main: "index.js" },
          "packages/rules/index.js": jsScore(false),
        },
      ),
    );
    writeFiles(dir, { "node_modules/installed/index.js": "", "packages/rules/index.js": jsScore(true) });
    mkdirSync(join(dir, "node_modules/@shop"));
    symlinkSync("../../packages/rules", join(dir, "node_modules/@shop/rules"));
    const run = await gate(dir);
    expect([statusesOf(run), run.stderr.includes("Preparing the base")]).toEqual([BROKEN, false]);
    expect(existsSync(join(dir, "node_modules/installed/index.js"))).toBe(true);
  });

  test.each([".", "agent"])("with its own packages, when the change is to the lockfile in %j", async (folder) => {
    const agent = { type: "module", path: `../../${folder}/agent.mjs` };
    const root = makeRepository(
      scoringProject({ agent }, { [`${folder}/agent.mjs`.replace(/^\.\//, "")]: importing("rules") }),
    );
    const dir = join(root, folder);
    const env = { npm_config_offline: "true", npm_config_audit: "false", npm_config_update_notifier: "false" };
    // What `npm pack` and `npm install` would leave, without the seconds that they take.
    const install = (version, isBroken) => {
      const resolved = `file:rules-${version}.tgz`;
      const manifest = { name: "shop", dependencies: { rules: resolved } };
      writeFiles(dir, {
        "package.json": manifest,
        "package-lock.json": {
          lockfileVersion: 3,
          packages: { "": manifest, "node_modules/rules": { version, resolved } },
        },
        "node_modules/rules/package.json": { name: "rules", version, type: "module", main: "index.js" },
        "node_modules/rules/index.js": jsScore(isBroken),
      });
      execFileSync("tar", ["-czf", `rules-${version}.tgz`, "-C", "node_modules", "rules"], { cwd: dir });
    };
    install("1.0.0", false);
    commit(dir);
    install("2.0.0", true);
    const run = await gate(root, env);
    expect([statusesOf(run), run.stderr]).toEqual([BROKEN, expect.stringContaining("Preparing the base: `npm ci`")]);
  });

  test("never with the change's build, but with its own from gate.base_setup, and with the data that git ignores", async () => {
    const agent = `import { readFileSync } from "node:fs"; readFileSync("data/prices.csv"); ${importing("./dist/score.mjs")}`;
    const files = { ".gitignore": "artifacts\ndist\ndata\n", "agent.mjs": agent, "score.mjs": jsScore(false) };
    const dir = makeRepository(scoringProject({}, files));
    const change = { "score.mjs": jsScore(true), "dist/score.mjs": jsScore(true), "data/prices.csv": "1" };
    writeFiles(dir, change);
    expect((await gate(dir)).stdout).toMatch(/not known whether this change is at fault.*gate\.base_setup/);
    writeFiles(dir, scoringProject({ base_setup: "mkdir dist && cp score.mjs dist" }, { ...files, ...change }));
    expect(statusesOf(await gate(dir))).toEqual(BROKEN);
  });

  test("when a variable names the change's folder", async () => {
    const agent =
      'const { score } = await import(process.env.RULES + "/score.mjs"); export default ({ prompt }) => score(prompt);';
    const dir = makeRepository(scoringProject({}, { "agent.mjs": agent, "lib/score.mjs": jsScore(false) }));
    writeFiles(dir, { "lib/score.mjs": jsScore(true) });
    expect(statusesOf(await gate(dir, { RULES: join(dir, "lib") }))).toEqual(BROKEN);
  });

  test("when the change is to a .env that is committed", async () => {
    const agent = 'export default ({ prompt }) => (prompt === "c3" ? process.env.SCORE : "5");';
    const dir = makeRepository(scoringProject({}, { "agent.mjs": agent, ".env": "SCORE=5" }));
    writeFiles(dir, { ".env": "SCORE=2" });
    expect(statusesOf(await gate(dir))).toEqual(BROKEN);
  });

  test("when the change adds such a .env", async () => {
    const agent = 'export default ({ prompt }) => (prompt === "c3" && process.env.SCORE) || "5";';
    const dir = makeRepository(scoringProject({}, { "agent.mjs": agent }));
    git(writeFiles(dir, { ".env": "SCORE=2" }), "add", ".env");
    expect(statusesOf(await gate(dir))).toEqual(BROKEN);
  });

  test("when its module is built, by a step that also writes into a package", async () => {
    const base_setup = "mkdir dist && cp agent.mjs dist && cp score.mjs node_modules/rules";
    const agent = { type: "module", path: "../../dist/agent.mjs" };
    const files = {
      ".gitignore": "artifacts\ndist\nnode_modules\n",
      "agent.mjs": importing("rules/score.mjs"),
      "score.mjs": jsScore(false),
    };
    const dir = makeRepository(scoringProject({ agent, base_setup }, files));
    writeFiles(dir, {
      "score.mjs": jsScore(true),
      "dist/agent.mjs": files["agent.mjs"],
      "node_modules/rules/score.mjs": jsScore(true),
    });
    expect(statusesOf(await gate(dir))).toEqual(BROKEN);
    expect(readFileSync(join(dir, "node_modules/rules/score.mjs"), "utf8")).toBe(jsScore(true));
  });

  test("never with an index that the change's agent has just made, nor a build that a variable names", async () => {
    const agent = `import { existsSync, readFileSync, writeFileSync } from "node:fs";
      if (!existsSync("index.json")) writeFileSync("index.json", readFileSync("scores.json"));
      if (process.env.BUNDLE) await import(process.env.BUNDLE);
      export default ({ prompt }) => String(JSON.parse(readFileSync("index.json"))[prompt] ?? 5);`;
    const dir = makeRepository(
      scoringProject({}, { ".gitignore": "artifacts\ndist\nindex.json\n", "agent.mjs": agent }),
    );
    protectWorkspace(dir, "index.json");
    writeFiles(dir, { "scores.json": { c3: 2 }, "dist/bundle.mjs": "" });
    expect(statusesOf(await gate(dir))).toEqual(BROKEN);
    expect(statusesOf(await gate(dir, { BUNDLE: join(dir, "dist/bundle.mjs") }))).toEqual({ unchecked: ["c3"] });
  });

  test("when the change moves the project, and an old entry of gate.accepted stays used up", async () => {
    const project = scoringProject({ accepted: [{ case: "c3", reason: "Long ago" }] });
    const dir = makeRepository(
      Object.fromEntries(Object.entries(project).map(([file, text]) => [`old/${file}`, text])),
    );
    git(dir, "mv", "old", "new");
    writeFiles(dir, { "new/scores.json": { c3: 2 } });
    const run = await gate(join(dir, "new"), callLog().env);
    expect([run.code, statusesOf(run)]).toEqual([1, BROKEN]);
  });

  test.each([
    ["renames the config and the agent's file", {}, {}],
    ["renames both, beside another config that it deletes", { "other.yaml": { max_broken: 1 } }, {}],
    ["renames and rewrites both", {}, { "desk.mjs": 'export default ({ prompt }) => (prompt === "c3" ? "2" : "5");' }],
    ["adds the config, and renames the agent's file", { [CONFIG]: undefined }, {}],
  ])("when the change %s", async (name, before, after) => {
    const files = Object.entries(scoringProject({}, before)).filter(([, text]) => text);
    const dir = makeRepository(Object.fromEntries(files));
    git(dir, "mv", "agent.mjs", "desk.mjs");
    git(dir, "rm", "--ignore-unmatch", CONFIG, "other.yaml");
    const accepted = name.includes("rewrites") ? [{ case: "c0", reason: "Other words. ".repeat(50) }] : undefined;
    const config = configWith({ agent: { type: "module", path: "../../desk.mjs" }, accepted });
    writeFiles(dir, { "tests/eval/gate.yaml": config, "scores.json": { c3: 2 }, ...after });
    expect(statusesOf(await runCommand(dir, ["run", "--config", "tests/eval/gate.yaml"], callLog().env))).toEqual(
      BROKEN,
    );
  });

  test("when the config is named through a link", async () => {
    const dir = makeRepository(scoringProject());
    const link = join(tempDir(), "link");
    symlinkSync(writeFiles(dir, { "scores.json": { c3: 2 } }), link);
    expect(statusesOf(await runCommand(dir, ["run", "--config", join(link, CONFIG)], callLog().env))).toEqual(BROKEN);
  });

  test("in a submodule", async () => {
    const library = makeRepository({ "score.mjs": jsScore(false) });
    const dir = makeRepository(scoringProject({}, { "agent.mjs": importing("./lib/score.mjs") }));
    git(dir, "-c", "protocol.file.allow=always", "submodule", "add", library, "lib");
    commit(dir);
    commit(join(dir, "lib"), { "score.mjs": jsScore(true) });
    expect(statusesOf(await gate(dir))).toEqual(BROKEN);
  });

  const FINDER = (dir) => `import sys
from importlib.util import spec_from_file_location
class Finder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return spec_from_file_location(name, ${JSON.stringify(join(dir, "src/shop/__init__.py"))}) if name == "shop" else None
sys.meta_path.append(Finder)
`;

  test.each([
    ["an editable install by a path", (dir) => ({ "shop.pth": join(dir, "src") })],
    ["an editable install by a finder", (dir) => ({ "shop.pth": "import shop_finder", "shop_finder.py": FINDER(dir) })],
    [
      "a copy that pip install . has made",
      (dir) => ({
        "shop/__init__.py": "",
        "shop/rules.py": pyScore(true),
        "shop-1.dist-info/direct_url.json": { url: `file://${dir}`, dir_info: {} },
      }),
    ],
    [
      "the project's own wheel",
      (dir) => ({
        "shop/__init__.py": "",
        "shop/rules.py": pyScore(true),
        "shop-1.dist-info/direct_url.json": { url: `file://${dir}/dist/shop-1-py3-none-any.whl`, archive_info: {} },
      }),
    ],
  ])("in a Python environment that has %s", async (_, installed) => {
    const port = await freePort();
    const files = {
      "server.py": pythonServer(port),
      "src/shop/__init__.py": "",
      "src/shop/rules.py": pyScore(false),
      "requirements.txt": "",
    };
    const dir = makeRepository(scoringProject({ agent: httpAgent(".venv/bin/python server.py", port) }, files));
    execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: dir });
    writeFiles(join(dir, ".venv/lib", readdirSync(join(dir, ".venv/lib"))[0], "site-packages"), installed(dir));
    writeFiles(dir, { "src/shop/rules.py": pyScore(true) });
    expect(statusesOf(await gate(dir))).toEqual(BROKEN);
  });

  describe("in a child that has lost our variables, as an MCP server has", () => {
    function project(variables) {
      const agent = `import os, subprocess
def agent(turn):
    env = {name: os.environ[name] for name in ("PATH", "HOME")} | ${variables}
    code = f"from shop.rules import score; print(score({turn['prompt']!r}))"
    return subprocess.check_output(["python3", "-B", "-c", code], env=env, text=True)
`;
      const files = {
        "agent.py": agent,
        "src/shop/__init__.py": "",
        "src/shop/rules.py": pyScore(false),
        "pyproject.toml": "",
      };
      const settings = { agent: { type: "module", path: "agent.py:agent" }, python: "python3" };
      const dir = makeRepository(scoringProject(settings, { ...files, [DATASET]: FEW }));
      return writeFiles(dir, { "src/shop/rules.py": pyScore(true) });
    }

    test("with an editable install in a virtual environment, and a PYTHONPATH of its own", async () => {
      const dir = project('{"PYTHONPATH": "tools"}');
      execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: dir });
      writeFiles(join(dir, ".venv/lib", readdirSync(join(dir, ".venv/lib"))[0], "site-packages"), {
        "shop.pth": join(dir, "src"),
      });
      expect(statusesOf(await gate(dir, { PATH: `${dir}/.venv/bin:${cleanEnv().PATH}` }))).toEqual(BROKEN);
    });

    test("with an editable install in the machine's Python", async () => {
      const PYTHONUSERBASE = tempDir();
      const dir = project(JSON.stringify({ PYTHONUSERBASE }));
      const packages = execFileSync("python3", ["-m", "site", "--user-site"], { env: cleanEnv({ PYTHONUSERBASE }) });
      writeFiles(packages.toString().trim(), { "shop.pth": join(dir, "src") });
      expect(statusesOf(await gate(dir))).toEqual(BROKEN);
    });

    test.each(["src", "/src"])("with PYTHONPATH=%s, which it is handed", async (end) => {
      const dir = project('{"PYTHONPATH": os.environ["PYTHONPATH"]}');
      expect(statusesOf(await gate(dir, { PYTHONPATH: end === "src" ? end : dir + end }))).toEqual(BROKEN);
    });
  });

  test("as a Python module, with the change's environment and an editable install", async () => {
    const files = {
      "agent.py":
        'from installed import MARK\nfrom shop.rules import score\ndef agent(turn): return score(turn["prompt"])\n',
      "src/shop/__init__.py": "",
      "src/shop/rules.py": pyScore(false),
      "requirements.txt": "",
    };
    const dir = makeRepository(scoringProject({ agent: { type: "module", path: "agent.py:agent" } }, files));
    execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: dir });
    const packages = join(dir, ".venv/lib", readdirSync(join(dir, ".venv/lib"))[0], "site-packages");
    writeFiles(packages, { "shop.pth": join(dir, "src"), "installed.py": "MARK = 1\n" });
    writeFiles(dir, { "src/shop/rules.py": pyScore(true) });
    const run = await gate(dir);
    expect(statusesOf(run), run.output).toEqual(BROKEN);
  });
});

test("with Windows's paths, a copy that pip has made leads to the base's folder", () => {
  const hook = readFileSync(join(REPO_ROOT, "src/base/import_from_base.py"), "utf8");
  const cwd = makeProject({ "hook.py": hook, "twins.json": [["D:\\a\\my shop", "D:\\temp\\base"]] });
  const program = `import hook, ntpath, nturl2path, types, urllib.request
hook.os = types.SimpleNamespace(path=ntpath, sep=ntpath.sep)
urllib.request.url2pathname = nturl2path.url2pathname
print(hook.project_of({"url": "file:///d:/a/my%20shop/agent", "dir_info": {}}))`;
  const printed = execFileSync(WINDOWS ? "python" : "python3", ["-c", program], { cwd, encoding: "utf8" });
  expect(printed.trim()).toBe("D:\\temp\\base\\agent");
});
