import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { NOTES_PIDS } from "../../agents/processes.ts";
import { runAction } from "../../support/action.ts";
import { startActionsCache } from "../../support/actions-cache.ts";
import { startAdkServer } from "../../support/adk-server.ts";
import { geminiScores, startGemini } from "../../support/gemini.ts";
import { pullRequestEvent, pushEvent, startGitHub } from "../../support/github.ts";
import { startJsonAgent } from "../../support/json-agent.ts";
import { CONFIG, DATASET, tempDir, writeFiles } from "../../support/project.ts";
import type { Reply } from "../../support/server.ts";
import { REPLIES, SERVICE_FAULTS } from "./faults.ts";
import { type Fault, type Scenario, strikes } from "./scenario.ts";

const GIVE_UP_MS = 90_000;

/** The deadlines and retries for GitHub and the cache are not settings, so they get a faster clock. */
const clock = (speed: number) => `const { setTimeout: timer } = globalThis;
globalThis.setTimeout = (run, ms, ...rest) => timer(run, ms >= 3000 && ms <= 60000 ? ms / ${speed} : ms, ...rest);`;

/** The project's own server: a real process, with a child, that passes connections on to the stand-in. */
const relayTo = (port: number) => `${NOTES_PIDS}
import { connect, createServer } from "node:net";
import { writeFileSync } from "node:fs";
import { pipeline } from "node:stream";
notePid(process.pid);
writeFileSync("server-pid", String(process.pid));
helper();
createServer((client) => pipeline(client, connect(${port}, "127.0.0.1"), client, () => {})).listen(process.env.PORT, "127.0.0.1");`;

const linesOf = (file: string) => (existsSync(file) ? readFileSync(file, "utf8").split(/\r?\n/) : []);

function serviceScript(fault: Fault | undefined) {
  let calls = 0;
  return (): Reply | undefined => SERVICE_FAULTS[strikes(fault, calls++) ?? ""];
}

function projectFiles(scenario: Scenario, agent: object) {
  // A short deadline could be missed on a busy machine, so it is set only where something is going to hang.
  const limit = (target: string) =>
    scenario.cases.some(({ faults }) => faults[target]?.kind.startsWith("hang")) ? 0.5 : undefined;
  const gate = {
    agent: { ...agent, timeout_s: limit("agent") },
    judge: { timeout_s: limit("judge") },
    metric_timeout_s: limit("python"),
    retry_s: 0.3,
    trials: { min: scenario.trials, max: scenario.trials },
  };
  return {
    [CONFIG]: {
      metrics_to_run: ["response_quality", "python"],
      custom_metrics: [{ name: "python", custom_function_file: join(import.meta.dirname, "metric.py") }],
      thresholds: { response_quality: scenario.bar, python: scenario.bar },
      gate: { ...gate, python: process.platform === "win32" ? "python" : "python3" },
    },
    [DATASET]: scenario.cases.map((_, index) => ({ prompt: String(index) })),
    "scenario.json": scenario,
    // A healthy GitHub must have time to answer, even on a busy machine.
    "clock.cjs": clock(scenario.github ? 20 : 4),
  };
}

/** Runs the Action through one scenario. `ledger` is what the stand-ins really did, by their own account. */
export async function stage(scenario: Scenario) {
  const dir = tempDir();
  const ledger = {
    answered: [] as string[],
    judged: [] as string[],
    scored: [] as string[],
    agentFaults: [] as string[],
  };
  const calls = { agent: [] as number[], judge: [] as number[] };

  function misbehave(who: "agent" | "judge", index: number): Reply | undefined {
    const call = calls[who].filter((earlier) => earlier === index).length;
    calls[who].push(index);
    if (scenario.dies?.who === who && calls[who].length > scenario.dies.at) {
      if (calls[who].length === scenario.dies.at + 1) kill(who);
      return { end: "cut" };
    }
    const kind = strikes(scenario.cases[index].faults[who], call);
    if (kind && who === "agent") ledger.agentFaults.push(kind);
    const { passing, harsh } = REPLIES[who === "agent" ? scenario.agent : who];
    return kind ? { ...passing, ...harsh }[kind] : undefined;
  }

  function kill(who: "agent" | "judge"): void {
    if (who === "agent" && scenario.agent === "adk")
      process.kill(Number(linesOf(join(dir, "server-pid"))[0]), "SIGKILL");
    else void (who === "agent" ? agent : judge).close();
  }

  /** No two replies are alike, so each verdict can be traced to one. */
  function answer(prompt: string): string | Reply {
    const broken = misbehave("agent", Number(prompt));
    const reply = `answer ${prompt} ${calls.agent.length}`;
    if (!broken) ledger.answered.push(reply);
    return broken ?? reply;
  }

  await using agent = await (scenario.agent === "adk"
    ? startAdkServer(({ prompt }) => answer(prompt))
    : startJsonAgent(answer));
  await using judge = await startGemini((call) => {
    const reply = call.piece("response") ?? "";
    if (!reply.startsWith("answer ")) return geminiScores(5);
    const index = Number(reply.split(" ")[1]);
    const broken = misbehave("judge", index);
    if (!broken) ledger.judged.push(reply);
    return broken ?? geminiScores(scenario.cases[index].scores.response_quality);
  });
  await using github = await startGitHub({ script: serviceScript(scenario.github) });
  const cacheFault = serviceScript(scenario.cache);
  await using cache = await startActionsCache(({ path, json }) => {
    if (path === "/corrupt") return { body: "not an archive" };
    const found = { ok: true, signed_download_url: `${cache.url}/corrupt`, matched_key: json?.key };
    return cacheFault() ?? (scenario.hasCorruptCache && path.endsWith("DownloadURL") ? { json: found } : undefined);
  });

  const settings = "config" in agent ? agent.config : { command: "node relay.mjs" };
  writeFiles(dir, { ...projectFiles(scenario, settings), "relay.mjs": relayTo(agent.port) });
  const env = { ...judge.env, ...github.env, ...cache.env, NODE_OPTIONS: "--require ./clock.cjs" };
  const event = scenario.event === "push" ? pushEvent() : pullRequestEvent();
  const running = runAction(dir, { concurrency: scenario.concurrency }, { env, event });
  const watchdog = setTimeout(() => running.child.kill("SIGKILL"), GIVE_UP_MS);
  const run = await running.finally(() => clearTimeout(watchdog));
  ledger.scored = linesOf(join(dir, "scored"));
  return { dir, run, ledger, comments: github.comments, cached: cache.entries.map(({ key }) => key) };
}
