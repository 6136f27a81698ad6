import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { type Files, makeProject, tempDir, writeFiles } from "../support/project.ts";
import { repliesOf } from "../support/results.ts";
import { freePort } from "../support/server.ts";
import { expectAllEnded, pidsIn, serverScript, startedAgent, WINDOWS } from "./processes.ts";
import { errorsOf, runSuite, suiteFiles } from "./suite.ts";

/** Notes how it was called. A build step then ends, and anything else serves the least of ADK's protocol. */
const TOOL = `#!/usr/bin/env node
const args = process.argv.slice(2);
const line = [require("node:path").basename(process.argv[1]), ...args].join(" ");
require("node:fs").appendFileSync("calls", JSON.stringify({ line, env: process.env }) + "\\n");
if (line === process.env.FAILS) { console.error("error TS2304: no such name"); process.exit(2); }
if (!/install|run build/.test(line)) require("node:http").createServer((request, response) => {
  const event = { author: "bot", content: { parts: [{ text: "Hello" }] } };
  response.end(request.url === "/run_sse" ? "data: " + JSON.stringify(event) : '{"id":"s"}');
}).listen(process.env.PORT, process.env.HOST);
`;

function writeTools(dir: string, names: string[]): string {
  writeFiles(dir, Object.fromEntries(names.map((name) => [name, TOOL])));
  for (const name of names) chmodSync(join(dir, name), 0o755);
  return dir;
}

async function launch(manifest: object, files: Files, { scripts = [] as string[], env = {} } = {}) {
  const project = suiteFiles(undefined, ["Hi"], { files: { "agents-cli-manifest.yaml": manifest, ...files } });
  const dir = writeTools(writeFiles(join(tempDir(), "my agent"), project), scripts);
  const tools = writeTools(tempDir(), ["uv", "go", "npm", "npx", "gradle"]);
  const run = await runCommand(dir, ["run"], { PATH: [tools, dirname(process.execPath)].join(delimiter), ...env });
  const noted = existsSync(join(dir, "calls")) ? readFileSync(join(dir, "calls"), "utf8").trim().split("\n") : [];
  const calls = noted.map((call) => JSON.parse(call));
  return { run, env: calls.at(-1)?.env, lines: calls.map(({ line, env }) => line.replace(env.PORT, "N")) };
}

const LISTEN = "--host 127.0.0.1 --port N";
const START_SCRIPT = "build/install/bot/bin/bot";

describe.skipIf(WINDOWS)("the project's own server", () => {
  test.each([
    ["python", { "app/fast_api_app.py": "" }, [], [`uv run uvicorn app.fast_api_app:app ${LISTEN}`]],
    ["python", { "app/agent.py": "" }, [], [`uv run adk api_server ${LISTEN} --no-reload .`]],
    ["go", {}, [], ["go run . web --port N --write-timeout 10m api -path_prefix / a2a appinfo"]],
    [
      "typescript",
      { "package.json": { scripts: { build: "tsc", start: "node ." } } },
      [],
      ["npm install", "npm run build", "npm start"],
    ],
    [
      "typescript",
      { "package.json": { scripts: { build: "tsc" } }, "node_modules/.keep": "" },
      [],
      ["npm run build", `npx @google/adk-devtools api_server dist ${LISTEN} --a2a`],
    ],
    [
      "java",
      { [`${START_SCRIPT}.bat`]: "" },
      [START_SCRIPT],
      ["gradle --quiet installDist", "bot --server.port=N --server.address=127.0.0.1"],
    ],
    ["kotlin", {}, [START_SCRIPT, "gradlew"], ["gradlew --quiet installDist", "bot"]],
  ])("%s with %j", async (language, files, scripts, expected) => {
    const { run, lines } = await launch({ language }, files, { scripts });
    expect(lines).toEqual(expected);
    expect(repliesOf(run.results)).toEqual(["Hello"]);
  });

  test("a nested agent directory is imported from its parent", async () => {
    const { lines } = await launch({ agent_directory: "src/shop" }, { "src/shop/fast_api_app.py": "" });
    expect(lines).toEqual([`uv run uvicorn shop.fast_api_app:app ${LISTEN} --app-dir src`]);
  });

  test("it gets its address, in-memory sessions and .env, which real variables beat", async () => {
    const dotenv = "FROM_FILE=file\nBOTH=file\nPORT=1\n";
    const { env } = await launch({ language: "go" }, { ".env": dotenv }, { env: { BOTH: "real" } });
    expect(env).toMatchObject({
      FROM_FILE: "file",
      BOTH: "real",
      USE_IN_MEMORY_SESSION: "true",
      PYTHONUNBUFFERED: "1",
    });
    expect(env.APP_URL).toBe(`http://127.0.0.1:${env.PORT}`);
    const chosen = await launch({ language: "go" }, { ".env": "USE_IN_MEMORY_SESSION=false" });
    expect(chosen.env.USE_IN_MEMORY_SESSION).toBe("false");
  });

  test("a build that fails shows its log, and nothing is started", async () => {
    const files = { "package.json": { scripts: { build: "tsc" } } };
    const { run, lines } = await launch({ language: "typescript" }, files, { env: { FAILS: "npm run build" } });
    expect(run.code).toBe(1);
    expect(run.output).toContain("`npm run build` exited with code 2. The end of its log:\nerror TS2304");
    expect(lines).toEqual(["npm install", "npm run build"]);
  });

  test("a missing tool is named", async () => {
    const { run } = await launch({}, { "app/agent.py": "" }, { env: { PATH: tempDir() } });
    expect(run.code).toBe(1);
    expect(run.output).toContain("uv was not found; install it first");
  });
});

async function runServer(script: Parameters<typeof serverScript>[1], cases = ["Hi"], agent = {}, env = {}) {
  const port = await freePort();
  const files = { "server.mjs": serverScript(port, script) };
  const dir = makeProject(suiteFiles({ ...startedAgent(port), ...agent }, cases, { files }));
  const run = await runCommand(dir, ["run", "--concurrency", "1"], env);
  await expectAllEnded(dir);
  return { ...run, dir };
}

describe("gate.agent.command", () => {
  const STUBBORN = "process.on('SIGTERM', () => {}); helper(); helper({ detached: true });";

  test("the whole tree is stopped, also what ignores SIGTERM or has left the group", async () => {
    const run = await runServer({ onStart: STUBBORN });
    expect(run.code).toBe(0);
    expect(pidsIn(run.dir)).toHaveLength(3);
  });

  test.runIf(process.platform === "linux")("also in an image that has no ps", async () => {
    const run = await runServer({ onStart: STUBBORN }, ["Hi"], {}, { PATH: dirname(process.execPath) });
    expect(run.code).toBe(0);
  });

  test.skipIf(WINDOWS)("a server behind a shell has time to clean up", async () => {
    const onStart = `process.on("SIGTERM", () => setTimeout(() => { appendFileSync("tidy", ""); process.exit(); }, 500));`;
    const run = await runServer({ onStart }, ["Hi"], { command: "node server.mjs; true" });
    expect(existsSync(join(run.dir, "tidy"))).toBe(true);
  });

  test("a server that dies at the start shows the end of its log", async () => {
    const run = await runServer({ onStart: "for (let i = 0; i < 99; i++) console.log('line', i); process.exit(3);" });
    expect(run.code).toBe(1);
    expect(run.output).toMatch(/exited with code 3 before it answered.*line 70\n.*line 98/s);
    expect(run.output).not.toContain("line 10");
  });

  test("a server that never listens is given up on and stopped", async () => {
    const onStart = "console.log('warming up'); await new Promise(() => setInterval(() => {}, 99));";
    const run = await runServer({ onStart }, ["Hi"], { start_timeout_s: 3 });
    expect(run.output).toMatch(/Nothing answered at .*gate\.agent\.start_timeout_s.*warming up/s);
    expect(run.code).toBe(1);
  });

  test("a server that dies in the run ends it, and what was finished is kept", async () => {
    const onPrompt = "if (input === 'fatal') { console.error('out of memory'); process.exit(9); }";
    const run = await runServer({ onPrompt }, ["fine", "fatal", ...Array(500).fill("later")]);
    expect(run.code).toBe(1);
    expect(run.output).toMatch(/exited with code 9 during the run.*out of memory/s);
    expect(run.results.gate).toMatchObject({ result: "error", complete: false });
    expect(repliesOf(run.results).filter(Boolean)).toEqual(["You said: fine"]);
    expect(errorsOf(run.results).at(-1)).toContain("not evaluated");
  });

  test("a case that fails brings the end of the server's log", async () => {
    const run = await runServer({ onPrompt: "console.error('KeyError: city'); response.statusCode = 500;" });
    expect(run.output).toContain("The end of the agent's log:\nKeyError: city");
  });

  test("a URL that already answers stops the run", async () => {
    await using other = await startJsonAgent();
    const run = await runSuite({ ...other.config, command: "node server.mjs" }, ["Hi"]);
    expect(run.code).toBe(1);
    expect(run.output).toContain("the wrong server would be graded");
    expect(other.requests.map(({ method }) => method)).toEqual(["GET"]);
  });
});
