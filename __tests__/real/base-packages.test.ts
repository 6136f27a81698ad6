// The base with real installers. The package `rules` breaks c3 in version 2, and comes from an index on loopback.
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { cleanEnv, runProcess } from "../support/process.ts";
import { makeProject, tempDir, writeFiles } from "../support/project.ts";
import { commit, makeRepository, scoringProject, statusesOf } from "../support/repository.ts";
import { freePort, serve } from "../support/server.ts";
import "./components.ts";

const MANAGERS = join(process.env.REAL_CACHE, "managers");
const PATH = `${MANAGERS}/bin:${cleanEnv().PATH}`;

function wheel(name, version, code, extras = {}) {
  const needs = Object.entries(extras).map(
    ([extra, other]) => `Provides-Extra: ${extra}\nRequires-Dist: ${other}>=1 ; extra == "${extra}"\n`,
  );
  const info = `${name}-${version}.dist-info`;
  const files = {
    [`${name}.py`]: code,
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n${needs.join("")}`,
    [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
  };
  files[`${info}/RECORD`] = [...Object.keys(files), `${info}/RECORD`].map((file) => `${file},,\n`).join("");
  const bytes = zipSync(Object.fromEntries(Object.entries(files).map(([file, text]) => [file, strToU8(text)])));
  return { name, file: `${name}-${version}-py3-none-any.whl`, bytes: Buffer.from(bytes) };
}

const WHEELS = [
  wheel("rules", 1, "BROKEN = None"),
  wheel("rules", 2, 'BROKEN = "c3"'),
  wheel("tools", 1, "", { light: "rules", heavy: "unused" }),
  wheel("unused", 1, ""),
];
const index = await serve(({ path }) => {
  const asked = WHEELS.find(({ file }) => path.endsWith(file));
  if (asked) return { body: asked.bytes };
  const link = ({ file, bytes }) => `<a href="/${file}#sha256=${hash("sha256", bytes)}">${file}</a>`;
  const body = `<!DOCTYPE html>${WHEELS.filter(({ name }) => path.includes(name))
    .map(link)
    .join("")}`;
  return { headers: { "content-type": "text/html" }, body };
});
const port = await freePort();
afterAll(() => index.close());
const INDEX = `${index.url}/simple`;

/** Commits `filesAt(1)`, changes to `filesAt(2)` or to `change`, installs as a job would, and runs the gate. */
async function gate({ files, filesAt, install, change = filesAt(2), settings, env: more }) {
  const HOME = tempDir();
  const env = {
    ...{ HOME, PATH, UV_OFFLINE: "0", UV_PYTHON_DOWNLOADS: "never", UV_DEFAULT_INDEX: INDEX, PIP_INDEX_URL: INDEX },
    ...{
      COREPACK_HOME: `${MANAGERS}/corepack`,
      COREPACK_ENABLE_NETWORK: "0",
    },
    ...{ PYENV_ROOT: process.env.PYENV_ROOT, CI: "true", ...more },
  };
  const dir = makeRepository(
    scoringProject(settings, { ".gitignore": "artifacts\nnode_modules\n.venv\n__pycache__\n", ...files }),
  );
  for (const step of [filesAt(1), change]) {
    commit(dir);
    const ended = await runProcess("sh", ["-ec", install], { cwd: writeFiles(dir, step), env });
    expect(ended.code, ended.output).toBe(0);
  }
  const run = await spawnCommand(dir, ["run"], env);
  expect(run.results && statusesOf(run), run.output).toEqual({ broken: ["c3"] });
  return { ...run, HOME };
}

describe("Python", () => {
  const server = (broken = "rules.BROKEN") => `import importlib.util, json, rules, tools
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
assert not importlib.util.find_spec("unused")
class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        prompt = json.loads(self.rfile.read(int(self.headers["content-length"])))["input"]
        body = json.dumps({"output": "2" if prompt == ${broken} else "5"}).encode()
        self.send_response(200); self.send_header("content-length", str(len(body))); self.end_headers(); self.wfile.write(body)
ThreadingHTTPServer.request_queue_size = 64
ThreadingHTTPServer(("127.0.0.1", ${port}), Handler).serve_forever()
`;
  const servedBy = (python) => ({
    files: { "server.py": server() },
    settings: {
      agent: {
        type: "http",
        command: `${python} server.py`,
        url: `http://127.0.0.1:${port}/`,
        body: { input: "{prompt}" },
        response: "output",
      },
    },
  });
  const project = (version, rest = "") => ({
    "pyproject.toml": `[project]
name = "shop"
version = "1"
requires-python = ">=3.11"
dependencies = ["rules==${version}"]
optional-dependencies = { serve = ["tools"], other = ["unused"] }
${rest}`,
  });
  const withPip = (what) => `uv venv -q --clear; uv pip install -q ${what}`;

  test.each([
    [
      "an included file",
      "-r requirements.txt",
      (n) => ({ "requirements.txt": "-r deps/base.pip\ntools", "deps/base.pip": `rules==${n}` }),
    ],
    [
      "a file in requirements/",
      "-r requirements/ci.txt",
      (n) => ({
        "requirements/ci.txt": "-r base.txt\ntools",
        "requirements/base.txt": `rules==${n}`,
        "requirements/docs.txt": "unused",
      }),
    ],
    [
      "included constraints",
      "-r requirements.txt",
      (n) => ({ "requirements.txt": "-c constraints.txt\nrules\ntools", "constraints.txt": `rules==${n}` }),
    ],
    [
      "constraints that the job names",
      "-r requirements.txt -c constraints.txt",
      (n) => ({ "requirements.txt": "rules\ntools", "constraints.txt": `rules==${n}\nunused==1` }),
    ],
    [
      "a pyproject.toml beside requirements.txt",
      "-r requirements.txt -r pyproject.toml",
      (n) => ({ "requirements.txt": "tools", ...project(n) }),
    ],
  ])("a bump in %s", async (_, what, filesAt) => {
    await gate({ ...servedBy(".venv/bin/python"), filesAt, install: withPip(what) });
  });

  test("with pip and no uv", async () => {
    const filesAt = (n) => ({ "requirements.txt": `rules==${n}`, "requirements-dev.txt": "tools" });
    const install = "python3 -m venv .venv; .venv/bin/pip install -q -r requirements.txt -r requirements-dev.txt";
    const env = {
      PATH: PATH.split(":")
        .filter((folder) => !folder.endsWith("/uv/bin"))
        .join(":"),
    };
    expect((await gate({ ...servedBy(".venv/bin/python"), filesAt, install, env })).output).toContain("pip install -r");
  });

  test.each([
    ["--all-extras", (n) => ({ "pyproject.toml": project(n)["pyproject.toml"].replace(', other = ["unused"]', "") })],
    ["--extra serve", project],
    ["--group ci", (n) => project(n, '[dependency-groups]\nci = ["tools", "rules"]')],
  ])("uv sync %s", async (flags, filesAt) => {
    await gate({ ...servedBy("uv run python"), filesAt, install: `uv sync -q ${flags}` });
  });

  test("an extra that names a package's own extra is in use only if what that brings is installed", async () => {
    const filesAt = (n) => ({
      "pyproject.toml": project(n)
        ["pyproject.toml"].replace('"tools"', '"tools[light]"')
        .replace('"unused"', '"tools[light, heavy]>=1"'),
    });
    const { output } = await gate({ ...servedBy("uv run python"), filesAt, install: "uv sync -q --extra serve" });
    expect(output).toContain("`uv sync --extra serve`");
  });

  // uv has this backend built in, so the index need not serve it.
  const BUILT = '[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"';

  test("an editable install with an extra, beside requirements.txt", async () => {
    const filesAt = (n) => ({ ...project(n, BUILT), "src/shop/__init__.py": "", "requirements.txt": "rules" });
    await gate({ ...servedBy(".venv/bin/python"), filesAt, install: withPip("-r requirements.txt -e '.[serve]'") });
  });

  test("uv sync --all-packages, with a bump in a workspace's member", async () => {
    const root =
      '[project]\nname = "all"\nversion = "1"\ndependencies = ["tools"]\n[tool.uv.workspace]\nmembers = ["shop"]';
    const filesAt = (n) => ({
      "pyproject.toml": root,
      "shop/pyproject.toml": project(n, BUILT)["pyproject.toml"],
      "shop/src/shop/__init__.py": "",
    });
    await gate({ ...servedBy("uv run python"), filesAt, install: "uv sync -q --all-packages" });
  });

  describe("Poetry", () => {
    const filesAt = (n) =>
      project(n, `[tool.poetry]\npackage-mode = false\nsource = [{ name = "own", url = "${INDEX}" }]`);
    const poetry = { ...servedBy("poetry run python"), filesAt, install: "poetry lock; poetry install -E serve" };
    const environmentsIn = ({ HOME }) => readdirSync(join(HOME, ".cache/pypoetry/virtualenvs"));

    test("with another lock", async () => {
      expect(environmentsIn(await gate(poetry))).toHaveLength(1);
    });

    test("with the same lock, and its environment outside the project", async () => {
      const run = await gate({ ...poetry, change: { "server.py": server('"c3"') } });
      expect([environmentsIn(run).length, run.output.includes("Preparing the base")]).toEqual([1, false]);
    });
  });

  test("Pipenv", async () => {
    const filesAt = (n) => ({
      Pipfile: `source = [{ name = "own", url = "${INDEX}", verify_ssl = false }]\n[packages]\nrules = "==${n}"\ntools = "*"`,
    });
    await gate({ ...servedBy("pipenv run python"), filesAt, install: "pipenv lock; pipenv sync" });
  });
});

describe("Node", () => {
  const code = (n) => `export const broken = "${n === 2 ? "c3" : ""}";\n`;
  function tarball(n) {
    const cwd = makeProject({
      "package/package.json": { name: "rules", version: `${n}.0.0`, type: "module", main: "index.js" },
      "package/index.js": code(n),
    });
    execFileSync("tar", ["-czf", "rules.tgz", "package"], { cwd });
    return readFileSync(join(cwd, "rules.tgz"));
  }
  const agent = (broken = "broken") =>
    `import { broken } from "rules"; export default ({ prompt }) => (prompt === ${broken} ? "2" : "5");`;
  const workspace = {
    files: { "package.json": { private: true, workspaces: ["desk"] }, "desk/agent.mjs": agent() },
    filesAt: (n) => ({
      [`desk/rules-${n}.tgz`]: tarball(n),
      "desk/package.json": { name: "desk", dependencies: { rules: `file:rules-${n}.tgz` } },
    }),
    settings: { agent: { type: "module", path: "../../desk/agent.mjs" } },
  };
  const pnpm = {
    ...workspace,
    files: { ...workspace.files, "pnpm-workspace.yaml": { packages: ["desk"] } },
    install: "corepack pnpm install --no-frozen-lockfile",
  };

  test("a bump in a workspace's manifest, with no lock", async () => {
    const env = { npm_config_package_lock: "false", npm_config_audit: "false", npm_config_update_notifier: "false" };
    await gate({ ...workspace, install: "npm install", env });
  });

  test("corepack pnpm, with another lock", async () => {
    expect((await gate(pnpm)).output).toContain("`corepack pnpm install --frozen-lockfile`");
  });

  test("corepack pnpm, which also runs the base's build, with the same lock", async () => {
    // A second install would run the script again, in the base's folder.
    const scripts = {
      postinstall: "echo >> node_modules/installs",
      build: "test $(wc -l < node_modules/installs) = $INSTALLS",
    };
    const files = { ...pnpm.files, "package.json": { private: true, scripts } };
    const settings = { ...pnpm.settings, base_setup: "INSTALLS=$(wc -l < node_modules/installs) corepack pnpm build" };
    const run = await gate({ ...pnpm, files, settings, change: { "desk/agent.mjs": agent('"c3"') } });
    expect(run.output).not.toContain("pnpm install");
  });

  test("an edit in patches/, which an install applies", async () => {
    const manifest = {
      dependencies: { rules: "file:rules.tgz" },
      scripts: { postinstall: "cp patches/rules.js node_modules/rules/index.js" },
    };
    const files = { "package.json": manifest, "rules.tgz": tarball(1), "agent.mjs": agent() };
    const env = { npm_config_audit: "false", npm_config_update_notifier: "false" };
    await gate({ files, filesAt: (n) => ({ "patches/rules.js": code(n) }), install: "npm install", env });
  });
});
