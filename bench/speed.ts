import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { startAdkServer } from "../__tests__/support/adk-server.ts";
import { serve } from "../__tests__/support/server.ts";
import { againstBase } from "./base.ts";
import { action, type Contender, command, measure, ourProject, promptfoo, timeCommand } from "./contenders.ts";
import { inSmallHeap, killAndResume } from "./endurance.ts";
import { type Conditions, floorSeconds, replyTo } from "./stand-ins.ts";
import { header, row, seconds, type Timed } from "./timing.ts";

const HUNDRED: Conditions = { cases: 100, agentMs: 500, judgeMs: 500 };
const instant = (cases: number): Conditions => ({ cases, agentMs: 0, judgeMs: 0 });

type Ours = { command: Timed & { refusals: number }; action?: Timed & { refusals: number } };

const ours = async (conditions: Conditions, times: number): Promise<Required<Ours>> => ({
  command: await measure(command, conditions, times),
  action: await measure(action, conditions, times),
});
const worst = ({ command, action = command }: Ours, key: "seconds" | "mib" | "refusals"): number =>
  Math.max(command[key], action[key]);

function report(
  workload: string,
  timed: { command: Timed; action?: Timed },
  against: string,
  measured: string,
  target: string,
  isMet: boolean,
): void {
  if (!isMet) process.exitCode = 1;
  row(
    workload,
    seconds(timed.command),
    timed.action ? seconds(timed.action) : "",
    against,
    measured,
    `${target}${isMet ? "" : ": MISSED"}`,
  );
}

/** The slower of the command and the Action is the one compared. */
function versus(workload: string, timed: Ours, name: string, theirs: Timed, times: number): void {
  const ratio = theirs.seconds / worst(timed, "seconds");
  report(workload, timed, `${name}, ${seconds(theirs)}`, `${ratio.toFixed(1)}× as fast`, `${times}×`, ratio >= times);
}

async function nearFloor(workload: string, conditions: Conditions, times: number): Promise<void> {
  const timed = await ours(conditions, times);
  const floor = floorSeconds(conditions);
  const [ratio, refusals] = [worst(timed, "seconds") / floor, worst(timed, "refusals")];
  const isMet = ratio <= 1.25 && refusals <= conditions.cases;
  report(
    workload,
    timed,
    `the floor, ${floor.toFixed(2)} s`,
    `${ratio.toFixed(2)}× the floor, ${refusals} refusals`,
    "1.25×",
    isMet,
  );
}

const adkAgent: Contender = async (standIns, cases) => {
  await using server = await startAdkServer(({ prompt }) => sleep(500, replyTo(prompt)));
  return await timeCommand(ourProject({ url: server.url }, cases), standIns);
};

const moduleAgent: Contender = (standIns, cases) => {
  const source =
    'import { setTimeout } from "node:timers/promises";\nexport default ({ prompt }: { prompt: string }) => setTimeout(500, prompt);';
  return timeCommand(
    ourProject({ type: "module", path: "../../agent.ts" }, cases, {}, { "agent.ts": source }),
    standIns,
  );
};

const a2aAgent: Contender = async (standIns, cases) => {
  await using server = await serve(({ method, json, headers }) => {
    const supportedInterfaces = [
      { url: `http://${headers.host}/`, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
    ];
    if (method === "GET") return { json: { name: "agent", supportedInterfaces, capabilities: {} } };
    const message = {
      messageId: "1",
      role: "ROLE_AGENT",
      parts: [{ text: replyTo(json.params.message.parts[0].text) }],
    };
    return { json: { jsonrpc: "2.0", id: json.id, result: { message } }, delayMs: 500 };
  });
  return await timeCommand(ourProject({ type: "a2a", url: server.url }, cases), standIns);
};

const pythonMetric: Contender = (standIns, cases) => {
  const custom_metrics = [
    { name: "slow", custom_function: "import time\ndef evaluate(instance):\n    time.sleep(0.5)\n    return 5" },
  ];
  return timeCommand(
    ourProject(standIns.agent.config, cases, { metrics_to_run: ["slow"], thresholds: { slow: 4 }, custom_metrics }),
    standIns,
  );
};

const WORKLOADS: Record<string, (name: string) => Promise<void>> = {
  async "3 cases, no latency"(name) {
    versus(name, await ours(instant(3), 21), "promptfoo", await measure(promptfoo(), instant(3), 21), 7);
  },
  async "100 cases, agent and judge 500 ms"(name) {
    const timed = await ours(HUNDRED, 5);
    versus(
      `${name} (floor ${floorSeconds(HUNDRED)} s)`,
      timed,
      "promptfoo `-j 100`",
      await measure(promptfoo("-j", "100"), HUNDRED, 3),
      2.6,
    );
    versus("the same", timed, "promptfoo's default", await measure(promptfoo(), HUNDRED, 1), 15);
  },
  "judge quota of 10 a second": (name) => nearFloor(`the same, ${name}`, { ...HUNDRED, judgeQuota: 10 }, 3),
  "agent with room for 8": (name) => nearFloor(`the same, ${name}`, { ...HUNDRED, agentRoom: 8 }, 3),
  "agent that serves one case at a time, in 2 s": (name) =>
    nearFloor(`the same, ${name}`, { ...HUNDRED, agentMs: 2000, agentIsSerial: true }, 1),
  async "other kinds"() {
    const usual = await measure(command, HUNDRED, 5);
    const kinds = {
      "a Python metric that sleeps 500 ms": pythonMetric,
      "an ADK agent": adkAgent,
      "a module agent": moduleAgent,
      "an A2A agent": a2aAgent,
    };
    for (const [kind, contender] of Object.entries(kinds)) {
      const timed = await measure(contender, HUNDRED, 5);
      const extra = timed.seconds - usual.seconds;
      report(
        `the same, ${kind}`,
        { command: timed },
        `HTTP agent and built-in judge, ${seconds(usual)}`,
        `${extra >= 0 ? "+" : ""}${extra.toFixed(2)} s`,
        "+0.5 s",
        extra <= 0.5,
      );
    }
  },
  async "warm cache"(name) {
    let calls = 0;
    const again: Contender = async (standIns, cases) => {
      const project = ourProject(standIns.agent.config, cases);
      await timeCommand(project, standIns);
      const timed = await timeCommand(project, standIns);
      calls += standIns.judge.calls.length - cases;
      return timed;
    };
    const timed = await measure(again, HUNDRED, 3);
    report(`the same, ${name}`, { command: timed }, "", `${calls} judge calls`, "none", calls === 0);
  },
  async "10,000 cases, no latency"(name) {
    const timed = await ours(instant(10_000), 3);
    const theirs = await measure(promptfoo("-j", "32"), instant(10_000), 1);
    versus(name, timed, "promptfoo `-j 32`", theirs, 15);
    report(
      "the same, peak memory",
      timed,
      `promptfoo, ${theirs.mib.toFixed(0)} MiB`,
      `${worst(timed, "mib").toFixed(0)} MiB`,
      "250 MiB",
      worst(timed, "mib") <= 250,
    );
    const small = await ours(instant(1000), 3);
    const growth = timed.command.seconds / small.command.seconds;
    report(
      "1,000 cases, no latency",
      small,
      "our 10,000",
      `${growth.toFixed(1)}× the time for 10× the cases`,
      "11×",
      growth <= 11,
    );
  },
  async "`max_broken` with no history"(name) {
    for (const [cases, agentMs, size] of [
      [40, 1000, "40 cases of 1 s"],
      [10_000, 0, "10,000 cases, no latency"],
    ] as const) {
      const [healthy, broken] = [await againstBase(cases, 0, agentMs), await againstBase(cases, 3, agentMs)];
      report(`${name}, ${size}`, healthy, "", "", "", true);
      const ratio = broken.command.seconds / healthy.command.seconds;
      report(
        "the same, 3 broken, so the base runs",
        broken,
        "the row above",
        `${ratio.toFixed(1)}× the time`,
        "",
        true,
      );
    }
  },
  async "100,000 cases with replies of 1 kB, in a 512 MiB heap"(name) {
    const { run, compare } = await inSmallHeap(100_000);
    // A run that did not finish would have thrown.
    report(name, { command: run }, "", `${run.mib.toFixed(0)} MiB in all`, "finishes", true);
    report(
      "`compare` on two such results",
      { command: compare },
      "",
      `${compare.mib.toFixed(0)} MiB in all`,
      "finishes",
      true,
    );
  },
  async "SIGKILL at 90% of 200 cases, then `--resume`"(name) {
    const { resumed, unfinished, played } = await killAndResume(200, 0.9);
    const measured = `${played} played, of which ${unfinished} were unfinished`;
    report(name, { command: resumed }, "", measured, "only the unfinished", played === unfinished && played < 200);
  },
};

console.log(`${cpus().length} cores (${cpus()[0]?.model.trim()}), Node ${process.versions.node}`);
header("Workload", "Command", "Action", "Against", "Measured", "Target");
for (const [name, run] of Object.entries(WORKLOADS)) if (name.includes(process.argv[2] ?? "")) await run(name);
