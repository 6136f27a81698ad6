// How we, the released build and promptfoo fare on services with long tails, random faults and shared quotas.
import { execSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CLI } from "../__tests__/support/command.ts";
import { runProcess } from "../__tests__/support/process.ts";
import { REPO_ROOT, tempDir, writeFiles } from "../__tests__/support/project.ts";
import { callsOf, latencyOf, startUntidy, type Untidy } from "../__tests__/support/untidy.ts";
import { mean, sum } from "../src/gate/statistics.ts";
import { ourFiles, runPromptfoo } from "./contenders.ts";
import { againstAgentsCli } from "./scaffold.ts";
import { header, row } from "./timing.ts";

const RELEASED = "6400cc7";
const SEEDS = [1, 2, 3, 4, 5];
/** Quotas by the minute are sat out on a clock that runs so many times faster, in the tools and the stand-ins alike. */
const FAST = 30;
/** On the real clock. */
const TIME_LIMIT_S = 150;
/** Such as TOOLS=ours, to leave the others out. */
const CHOSEN = process.env.TOOLS?.split(",");

type Services = Awaited<ReturnType<typeof startUntidy>>;
type Conditions = Omit<Untidy, "seed"> & { cases: number; config?: (services: Services) => object };
type Tool = (services: Services, conditions: Conditions, dir: string) => ReturnType<typeof runProcess>;

function releasedCli(): string {
  const folder = join(REPO_ROOT, ".cache/released");
  mkdirSync(folder, { recursive: true });
  execSync(`git archive ${RELEASED} dist | tar -x -C "${folder}"`, { cwd: REPO_ROOT });
  return join(folder, "dist/cli.js");
}

const gateAt =
  (cli: string): Tool =>
  (services, { cases, config }, cwd) => {
    writeFiles(cwd, ourFiles(services.agent.config, cases, config?.(services)));
    rmSync(join(cwd, "artifacts/cache/verdicts.txt"), { force: true });
    return runProcess(process.execPath, [cli, "run"], { cwd, env: services.env });
  };

const TOOLS = {
  ours: gateAt(CLI),
  released: gateAt(releasedCli()),
  promptfoo: ((services, { cases }) => runPromptfoo(services, cases, ["-j", "100"], services.env)) as Tool,
};
type Name = keyof typeof TOOLS;

async function once(name: Name, conditions: Conditions, seed: number, dir = tempDir()) {
  const given = { ...conditions, seed };
  await using services = await startUntidy(given);
  const startedAt = performance.now();
  const running = TOOLS[name](services, conditions, dir);
  const limit = setTimeout(() => running.child.kill("SIGKILL"), TIME_LIMIT_S * 1000);
  const { code, signal, output } = await running.finally(() => clearTimeout(limit));
  const seconds = ((performance.now() - startedAt) / 1000) * (conditions.speed ?? 1);
  return { given, isRed: code !== 0, wasCut: signal !== null, output, seconds, ...services.counts };
}

type Outcome = Awaited<ReturnType<typeof once>>;

/** Runs that mostly wait go side by side, each once the one before has started up. Short ones take turns. */
async function runs(name: Name, conditions: Conditions, seeds = SEEDS, areShort = false): Promise<Outcome[]> {
  const all: Promise<Outcome>[] = [];
  for (const seed of seeds) {
    all.push(once(name, conditions, seed));
    await (areShort ? all.at(-1) : sleep(name === "promptfoo" ? 5000 : 1000));
  }
  return Promise.all(all);
}

const reds = (all: Outcome[]): number => all.filter(({ isRed }) => isRed).length;
function redIn(all: Outcome[]): string {
  const cut = all.filter(({ wasCut }) => wasCut);
  const limit = `${(TIME_LIMIT_S * (all[0].given.speed ?? 1)) / 60} min`;
  return cut.length > 0
    ? `${cut.length} of ${all.length} not done in ${limit}`
    : `red in ${reds(all)} of ${all.length}`;
}
const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
const timeOf = (all: Outcome[]): number => sum(all.map(({ seconds }) => seconds));
const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);

interface Cell {
  text: string;
  isMet: boolean;
}

/** One row. `cellFor` gives nothing for a tool that the row does not apply to. */
async function compare(
  label: string,
  target: string,
  cellFor: (name: Name) => Promise<Cell | undefined>,
): Promise<void> {
  const cells: (Cell | undefined)[] = [];
  for (const name of Object.keys(TOOLS) as Name[])
    cells.push(!CHOSEN || CHOSEN.includes(name) ? await cellFor(name) : undefined);
  report(
    label,
    cells.map((cell) => cell?.text ?? ""),
    target,
    cells[0]?.isMet !== false,
  );
}

function report(label: string, cells: string[], target: string, isMet: boolean): void {
  if (!isMet) process.exitCode = 1;
  row(label, ...cells, `${target}${isMet ? "" : ": MISSED"}`);
}

/** A time means nothing unless the runs were green. */
const unlessRed = (all: Outcome[], text: string, isMet: boolean): Cell =>
  reds(all) > 0 ? { text: redIn(all), isMet: false } : { text, isMet };

const neededCalls = ({ given }: Outcome): number => sum(upTo(given.cases).map((id) => callsOf(given, id - 1) + 1));

/** What a tool that knew the agent's room would take, playing the cases in order. */
function floorWithRoom({ given }: Outcome): number {
  const freeAt = Array(given.room).fill(0);
  const ends = upTo(given.cases).map((id) => {
    freeAt.sort((a, b) => a - b);
    freeAt[0] += latencyOf(given, "agent", id - 1);
    return freeAt[0] + latencyOf(given, "judge", id - 1);
  });
  return Math.max(...ends) / 1000;
}

const sharedQuota = (perMinute: number, cases: number) => (): Promise<void> =>
  compare(
    `An agent of 3–6 calls and the judge share ${perMinute} a minute; ${cases} cases`,
    "1.4×, 1.5×",
    async (name) => {
      const conditions: Conditions = { cases, ms: 500, speed: FAST, agentCalls: [3, 6], quota: { perMinute } };
      const all = await runs(name, conditions, name === "ours" ? SEEDS : SEEDS.slice(0, 3));
      const needed = sum(all.map(neededCalls));
      const calls = sum(all.map(({ answered }) => answered)) / needed;
      const sent = calls + sum(all.map(({ refused }) => refused)) / needed;
      const time = timeOf(all) / sum(all.map((run) => (Math.ceil(neededCalls(run) / perMinute) - 1) * 60));
      const text = `${times(calls)} the calls (${times(sent)} with refusals), ${times(time)} the floor`;
      return unlessRed(all, text, calls <= 1.4 && time <= 1.5);
    },
  );

const withRoom = (cases: number) => (): Promise<void> =>
  compare(`An agent with room for 15, and 500s beyond; ${cases} cases`, "1.5×", async (name) => {
    const all = await runs(name, { cases, ms: 500, room: 15 });
    const ratio = timeOf(all) / sum(all.map(floorWithRoom));
    return unlessRed(all, `${times(ratio)} the floor`, ratio <= 1.5);
  });

const FREE_KEY = {
  ms: 500,
  speed: FAST,
  agentCalls: [2, 2],
  quota: { perMinute: 5, perDay: 20 },
} satisfies Partial<Conditions>;

const ROWS: Record<string, () => Promise<void>> = {
  random: () =>
    compare("20% of all calls get a 429 at random; 300 cases", "1.5×", async (name) => {
      const tidy = await runs(name, { cases: 300, ms: 500 });
      const all = await runs(name, { cases: 300, ms: 500, refused: 0.2 });
      const ratio = timeOf(all) / timeOf(tidy);
      return unlessRed(
        all,
        `${(timeOf(all) / all.length).toFixed(0)} s, ${times(ratio)} the run with none`,
        ratio <= 1.5,
      );
    }),
  "quota 10": sharedQuota(10, 60),
  "quota 15": sharedQuota(15, 60),
  "quota 150": sharedQuota(150, 300),
  "room 30": withRoom(30),
  "room 300": withRoom(300),
  faults: () =>
    compare("0.5% of calls get a 500 or a reset; 300 cases", "at most 1 of 50", async (name) => {
      const conditions = { cases: 300, ms: 10, faults: { agent: 0.005, judge: 0.005 } };
      const all = await runs(name, conditions, upTo(name === "ours" ? 50 : 10), true);
      return { text: redIn(all), isMet: reds(all) <= 1 };
    }),
  crashes: () =>
    compare("25% of calls crash at any load; 30 cases", "at least 45 of 50", async (name) => {
      const all = await runs(
        name,
        { cases: 30, ms: 10, faults: { agent: 0.25 } },
        upTo(name === "ours" ? 50 : 10),
        true,
      );
      return { text: redIn(all), isMet: reds(all) >= 45 };
    }),
  "free 3": () =>
    compare("A free key (5 a minute, 20 a day); 3 cases of 3 calls", "never red", async (name) => {
      const all = await runs(name, { ...FREE_KEY, cases: 3 });
      return { text: redIn(all), isMet: reds(all) === 0 };
    }),
  "free 6": () =>
    compare("The same; 6 cases, on the second day", "never red", async (name) => {
      const secondDay = async (seed: number): Promise<Outcome> => {
        const dir = tempDir();
        await sleep(seed * 2000);
        await once(name, { ...FREE_KEY, cases: 6 }, seed + 100, dir);
        return once(name, { ...FREE_KEY, cases: 6 }, seed, dir);
      };
      const all = await Promise.all(SEEDS.map(secondDay));
      return { text: redIn(all), isMet: reds(all) === 0 };
    }),
  async latency() {
    const config = ({ agent }: Services) => ({
      metrics_to_run: ["latency_ms"],
      thresholds: {},
      gate: { agent: agent.config, rules: { latency_ms: { max_mean: 1e6 } } },
    });
    const kinds = { "100 ms": { ms: 100, hasFixedLatency: true }, "100 ms on average": { ms: 54.6 } };
    for (const workers of [1, 4])
      for (const [kind, latency] of Object.entries(kinds))
        await compare(
          `An agent of ${kind}, with ${workers} worker${workers > 1 ? "s" : ""}; 60 cases`,
          "130",
          async (name) => {
            if (name === "promptfoo") return undefined;
            const all = await runs(name, { cases: 60, workers, config, ...latency });
            const seen = mean(all.map(({ output }) => Number(/mean_score: ([\d.]+)/.exec(output)?.[1])));
            return unlessRed(all, `\`latency_ms\` ${seen.toFixed(0)}`, seen <= 130);
          },
        );
  },
  async "close call"() {
    const conditions = { cases: 100, ms: 500, low: 1 / 3 };
    const [ours, released] = [await runs("ours", conditions), await runs("released", conditions)];
    const text = (all: Outcome[]): string =>
      `${(timeOf(all) / all.length).toFixed(0)} s, ${mean(all.map(({ answered }) => answered)).toFixed(0)} calls`;
    const ratio = timeOf(ours) / timeOf(released);
    report("A close call on 100 cases", [`${text(ours)}; ${times(ratio)}`, text(released), ""], "0.5×", ratio <= 0.5);
  },
  async scaffold() {
    const { ours, usual, best, floor } = await againstAgentsCli(SEEDS.slice(0, 3));
    const versus = (label: string, theirs: number, target: number): void =>
      report(
        label,
        [`${ours.toFixed(1)} s, ${(theirs / ours).toFixed(1)}× as fast`, "", ""],
        `${target}×`,
        theirs / ours >= target,
      );
    row("The scaffold's floor: starting its server, and its slowest case", `${floor.toFixed(1)} s`, "", "", "");
    versus(`The scaffold, 100 cases, against \`agents-cli eval run\` (${usual.toFixed(0)} s)`, usual, 5);
    versus(`The same, against \`--concurrency 100 --qps 1000\` (${best.toFixed(0)} s)`, best, 2);
  },
};

header("Conditions", "Ours", "1.0.0", "promptfoo `-j 100`", "Target");
for (const [name, run] of Object.entries(ROWS)) if (new RegExp(process.argv[2] ?? "").test(name)) await run();
