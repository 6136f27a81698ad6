import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  eventually,
  expectAllEnded,
  NOTES_PIDS,
  pidsIn,
  serverScript,
  startedAgent,
  WINDOWS,
} from "../agents/processes.ts";
import { errorsOf, PLAIN_MODULE, suiteFiles } from "../agents/suite.ts";
import { filesUnder } from "../safety/files.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { geminiOverQuota, geminiScores, startGemini } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, editFile, makeProject, writeFiles } from "../support/project.ts";
import { repliesOf, scoresOf } from "../support/results.ts";
import { freePort } from "../support/server.ts";

const HANG = { end: "hang" } as const;
const PROMPTS = ["a", "b", "c", "d", "e"];
const OUTPUT = "artifacts/grade_results";

const journalsIn = (dir) => readdirSync(join(dir, OUTPUT)).filter((name) => name.startsWith("journal_"));
const entriesIn = (dir, type) =>
  Object.values(filesUnder(join(dir, "artifacts")))
    .join("\n")
    .split("\n")
    .filter((line) => line.startsWith(`{"type":"${type}"`));

/** Five cases, of which the agent hangs on "e" and the judge on "d" until `heal` is called. */
async function startStuck(files = {}) {
  let isStuck = true;
  const agent = await startJsonAgent(
    (prompt) => stuck.answer?.(prompt) ?? (isStuck && prompt === "e" ? HANG : `Reply ${prompt}`),
  );
  const gemini = await startGemini((call) => (isStuck && call.piece("prompt") === "d" ? HANG : geminiScores(5)));
  const config = {
    metrics_to_run: ["response_quality"],
    thresholds: { response_quality: 4 },
    gate: { agent: agent.config, trials: { min: 1 } },
  };
  const dir = makeProject(
    suiteFiles(undefined, PROMPTS, { files: { [CONFIG]: config, "app/prompt.txt": "Be kind.", ...files } }),
  );
  const stuck = {
    ...{ dir, agent, gemini },
    answer: undefined,
    run: (...args) => runCommand(dir, ["run", ...args], gemini.env),
    start: (...args) => spawnCommand(dir, ["run", ...args], gemini.env),
    /** Resolves once all that can be finished is in the journal. */
    settled: (scores = 3) =>
      eventually(() =>
        expect(["attempt", "score", "code"].map((type) => entriesIn(dir, type).length)).toEqual([4, scores, 1]),
      ),
    async runAndKill(args = [], signal = "SIGKILL", scores = 3) {
      const running = stuck.start(...args);
      await stuck.settled(scores);
      running.child.kill(signal);
      const ended = await running;
      isStuck = false;
      agent.requests.length = 0;
      gemini.calls.length = 0;
      return ended;
    },
    asked: () => agent.requests.map(({ json }) => json.input).sort(),
    judged: () => gemini.calls.map((call) => call.piece("prompt")).sort(),
    [Symbol.asyncDispose]: async () => void (await Promise.all([agent.close(), gemini.close()])),
  };
  return stuck;
}

describe.skipIf(WINDOWS)("--resume", () => {
  test.each(["SIGKILL", "SIGINT"])("after %s asks only for what is missing, and leaves no journal", async (signal) => {
    await using stuck = await startStuck();
    const first = await stuck.runAndKill(["--no-cache"], signal);
    expect(first.stderr.includes("--resume")).toBe(signal === "SIGINT");
    const run = await stuck.run("--resume", "--no-cache");

    expect([run.code, run.verdict]).toEqual([0, "RESULT: PASS (response_quality 5.00 >= 4.00)"]);
    expect([stuck.asked(), stuck.judged()]).toEqual([["e"], ["d", "e"]]);
    expect(repliesOf(run.results)).toEqual(PROMPTS.map((prompt) => `Reply ${prompt}`));
    expect(run.results.gate.usage.judge.calls).toBe(5);
    expect(journalsIn(stuck.dir)).toEqual([]);
    expect((await stuck.run("--resume")).stderr).toContain("there is no unfinished run to resume");
  });

  test("is not needed for a killed run's judgements to be reused", async () => {
    await using stuck = await startStuck();
    await stuck.runAndKill();
    await stuck.run();
    expect([stuck.asked(), stuck.judged()]).toEqual([PROMPTS, ["d", "e"]]);
  });

  test("goes on from a journal whose last line was cut short", async () => {
    await using stuck = await startStuck();
    await stuck.runAndKill();
    appendFileSync(join(stuck.dir, OUTPUT, journalsIn(stuck.dir)[0]), '{"type":"attempt","slot":{"si');
    expect([(await stuck.run("--resume")).code, stuck.asked()]).toEqual([0, ["e"]]);
  });

  test("does not give an answer that was of no use a second chance", async () => {
    await using stuck = await startStuck();
    stuck.answer = (prompt) => (prompt === "a" ? { status: 404 } : undefined);
    await stuck.runAndKill([], "SIGKILL", 2);
    stuck.answer = undefined;
    const run = await stuck.run("--resume");
    expect([run.code, stuck.asked(), errorsOf(run.results)[0]]).toEqual([
      1,
      ["e"],
      expect.stringContaining("HTTP 404"),
    ]);
  });

  test("plays a case again if its unscored reply had a secret hidden in it", async () => {
    await using stuck = await startStuck();
    const header = ["-H", "X-Key: canary-7Hq2"];
    stuck.answer = (prompt) => (["a", "d"].includes(prompt) ? "The key is canary-7Hq2." : undefined);
    await stuck.runAndKill(header);
    expect(JSON.stringify(filesUnder(join(stuck.dir, "artifacts")))).not.toContain("canary");
    await stuck.run("--resume", ...header);
    expect(stuck.asked()).toEqual(["d", "e"]);
    expect(stuck.gemini.calls.map((call) => call.piece("response"))).toContain("The key is canary-7Hq2.");
  });

  test("keeps the scores that such a reply has", async () => {
    await using stuck = await startStuck();
    const config = {
      metrics_to_run: ["response_quality", "not_contains"],
      custom_metrics: [{ name: "not_contains", metric_spec_parameters: { value: "canary" } }],
      thresholds: { not_contains: 1 },
      gate: { agent: stuck.agent.config, trials: { max: 1 } },
    };
    writeFiles(stuck.dir, { [CONFIG]: config });
    const header = ["-H", "X-Key: canary-7Hq2"];
    stuck.answer = (prompt) => (prompt === "d" ? "The key is canary-7Hq2." : undefined);
    await stuck.runAndKill(header, "SIGKILL", 7);
    stuck.answer = undefined;
    const run = await stuck.run("--resume", ...header);
    expect([run.code, scoresOf(run.results, "not_contains")]).toEqual([1, [1, 1, 1, 0, 1]]);
    expect(repliesOf(run.results)[3]).toBe("The key is ***.");
  });

  test("has nothing to go on with once a later run of the suite has finished", async () => {
    await using stuck = await startStuck();
    await stuck.runAndKill();
    await stuck.run();
    expect((await stuck.run("--resume")).stderr).toContain("there is no unfinished run to resume");
  });

  test("tries again the one case that a finished run gave up for a bad gateway", async () => {
    let isDown = true;
    await using agent = await startJsonAgent((prompt) => (prompt === "c" && isDown ? { status: 502 } : "fine"));
    const dir = makeProject(suiteFiles(agent.config, PROMPTS));
    expect((await runCommand(dir, ["run"])).code).toBe(1);
    isDown = false;
    agent.requests.length = 0;
    expect((await runCommand(dir, ["run", "--resume"])).code).toBe(0);
    // It is played once, and four times more to see whether its stumble comes again.
    expect(agent.requests.map(({ text }) => text)).toEqual(Array(5).fill(expect.stringContaining('"c"')));
  });

  test("does not take the file that generate writes for the agent's code", async () => {
    await using stuck = await startStuck({ "traces.json": "" });
    const generate = (...args) => spawnCommand(stuck.dir, ["generate", "-o", "traces.json", ...args]);
    const running = generate();
    await eventually(() =>
      expect(
        Object.values(filesUnder(stuck.dir))
          .join()
          .match(/"type":"(?:attempt|code)"/g),
      ).toHaveLength(5),
    );
    running.child.kill("SIGINT");
    await running;
    stuck.answer = () => "fine";
    expect((await generate("--resume")).code).toBe(0);
  });

  test("finishes a run that a spent quota stopped, with a new key", async () => {
    await using stuck = await startStuck({ ".env": "SHOP_API_KEY=first-key-123" });
    stuck.answer = (prompt) => `Reply ${prompt}`;
    stuck.gemini.script = async (call) => {
      if (call.piece("prompt") !== "e") return geminiScores(5);
      await eventually(() => expect(entriesIn(stuck.dir, "score")).toHaveLength(4));
      return geminiOverQuota("47s", ["RequestsPerDay"]);
    };
    expect((await stuck.run()).results.gate.stopped).toContain("The quota is spent");
    stuck.gemini.script = () => geminiScores(4);
    writeFiles(stuck.dir, { ".env": "SHOP_API_KEY=second-key-456" });
    const run = await stuck.run("--resume");
    expect([run.code, scoresOf(run.results, "response_quality"), stuck.asked()]).toEqual([0, [5, 5, 5, 5, 4], PROMPTS]);
  });

  test.each([
    ["the dataset", (dir) => editFile(dir, DATASET, '"a"', '"z"'), []],
    ["the bars", () => {}, ["--fail-under", "response_quality=1"]],
    ["the metrics", () => {}, ["--metrics", "response_quality,fluency"]],
    ["the agent's settings", (dir) => editFile(dir, CONFIG, "/chat", "/other"), []],
    ["the environment", () => {}, ["--env", "MODEL=another"]],
    ["the agent's code has changed: app/prompt.txt", (dir) => writeFiles(dir, { "app/prompt.txt": "Be rude." }), []],
    ["the agent's code has changed: app/prompt.txt", (dir) => rmSync(join(dir, "app/prompt.txt")), []],
    ["the environment", () => {}, ["--env", "PROMPT_KEY=v2"]],
    ["the environment", () => {}, ["--location", "europe-west4"]],
    ...["app/.env", "app/artifacts/tool.py"].map((file) => [file, (dir) => writeFiles(dir, { [file]: "A=2" }), []]),
    ["the agent's code has changed: app/new.py", (dir) => writeFiles(dir, { "app/new.py": "" }), []],
  ])("is refused with the words %j, and the journal stays", async (words, change, args) => {
    await using stuck = await startStuck({ "app/.env": "A=1", "app/artifacts/tool.py": "A=1" });
    await stuck.runAndKill();
    change(stuck.dir);
    const run = await stuck.run("--resume", ...args);
    expect([run.code, run.stderr, stuck.asked()]).toEqual([1, expect.stringContaining(words), []]);
    expect(journalsIn(stuck.dir)).toHaveLength(1);
  });

  test("in a repository sees an edit, and neither a commit nor a file that git ignores", async () => {
    await using stuck = await startStuck({ ".gitignore": "notes.txt\n", "notes.txt": "One", "app/tools.py": "a = 1" });
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd: stuck.dir });
    git("init", "--quiet");
    git("add", "app/tools.py");
    git("init", "--quiet", "vendor");
    writeFiles(stuck.dir, { "vendor/lib.py": "b = 1" });
    await stuck.runAndKill();
    writeFiles(stuck.dir, { "vendor/lib.py": "b = 2" });
    expect((await stuck.run("--resume")).stderr).toContain("the agent's code has changed: vendor/lib.py.");
    writeFiles(stuck.dir, { "vendor/lib.py": "b = 1" });
    writeFiles(stuck.dir, { "app/tools.py": "a = 2" });
    expect((await stuck.run("--resume")).stderr).toContain("the agent's code has changed: app/tools.py.");

    writeFiles(stuck.dir, { "app/tools.py": "a = 1", "notes.txt": "Two", "calls.txt": "Written by the agent" });
    git("add", "app");
    git("commit", "--quiet", "--message", "Add the agent");
    expect((await stuck.run("--resume")).code).toBe(0);
  });

  test("leaves a run alone that is still going", async () => {
    await using stuck = await startStuck();
    const running = stuck.start();
    await stuck.settled();
    expect((await stuck.run("--resume")).stderr).toContain(`it is still going, as process ${running.child.pid}`);
    running.child.kill("SIGKILL");
    await running;
  });
});

test.skipIf(WINDOWS).each(["server", "module"])(
  "SIGKILL leaves no %s behind, so the run can be resumed at once",
  async (kind) => {
    const port = await freePort();
    const loops = `if (input === "b" && process.env.STUCK) { helper(); for (;;); }`;
    const files = {
      "server.mjs": serverScript(port, { onPrompt: loops }),
      "agent.mjs": `${NOTES_PIDS} notePid(process.pid); export default ({ prompt: input }) => { ${loops} return "fine"; };`,
    };
    const dir = makeProject(suiteFiles(kind === "server" ? startedAgent(port) : PLAIN_MODULE, ["a", "b"], { files }));
    const running = spawnCommand(dir, ["run", "--concurrency", "1"], { STUCK: "yes" });
    await eventually(() => expect(pidsIn(dir)).toHaveLength(2));
    await eventually(() => expect(entriesIn(dir, "score")).not.toEqual([]));
    running.child.kill("SIGKILL");
    await running;
    await expectAllEnded(dir);
    const run = await spawnCommand(dir, ["run", "--resume"]);
    expect([run.code, run.stderr]).toEqual([0, expect.stringContaining("which has 1 of 2 cases")]);
  },
);
