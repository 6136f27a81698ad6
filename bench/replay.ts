// What a pull request pays for with replay, beside the same run without it and promptfoo. An argument keeps the parts whose
// names match it, such as `npm run bench:replay -- "tool|root"`. RUNS=5 repeats each figure that often, in place of its own number.
import { host } from "../__tests__/action/hosted.ts";
import { spawnCommand } from "../__tests__/support/command.ts";
import { CONFIG, DATASET, type Files, makeProject } from "../__tests__/support/project.ts";
import { makeRepository, statusesOf } from "../__tests__/support/repository.ts";
import { mean } from "../src/gate/statistics.ts";
import { promptfooIn } from "./contenders.ts";
import { AGENT, peerFiles, SETTINGS, shopCases, shopConfig, shopProject, startShopModels } from "./shop.ts";
import { seeded } from "./simulation.ts";
import { chancesOf, type Profile } from "./suites.ts";
import { header, percent, REPORT_MEMORY, row, timeProcess } from "./timing.ts";

const CASES = 100;
/** The median latency of a call, in the runs that are timed. The others have none. */
const MEDIAN_MS = 500;
/** Each is well under its suite's mean, which is about 4.6 or 3.2. */
const THRESHOLDS = { usual: 4, noisy: 2.5 };
const LIVE = "Any, live with `tap: false`";
const NO_REPLAY = { inputs: { replay: "false" } };

const seeds = (usual: number): number[] => Array.from({ length: Number(process.env.RUNS ?? usual) }, (_, at) => at + 1);
const middle = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const withSettings = (changed: object): Files => ({ "shop.json": { ...SETTINGS, ...changed } });

/** A repository whose main has been run live `renewals` times. Each pull request finds the cache as main left it. */
async function startShop(
  profile: Profile,
  { cases = CASES, renewals = 4, config = shopConfig(THRESHOLDS[profile]) } = {},
) {
  const models = await startShopModels(chancesOf(profile, cases, seeded(1)));
  const hosted = await host(makeRepository(shopProject(cases, config)));
  let mainSeed = 0;
  async function run(event, seed: number, { ms = 0, inputs = {}, env = {} } = {}) {
    const counts = models.begin(seed, ms);
    let seconds = 0;
    const during = async (child) => {
      const startedAt = performance.now();
      child.prependListener("close", () => {
        seconds = (performance.now() - startedAt) / 1000;
      });
    };
    const ended = await hosted.run(event, { inputs, env: { ...models.env, ...env }, during });
    if (!["pass", "fail"].includes(ended.outputs.result)) throw new Error(`No verdict:\n${ended.output.slice(-3000)}`);
    return { ...counts, calls: counts.agent + counts.judge, seconds, isRed: ended.code !== 0, ended };
  }
  const renew = (options = {}) => run(hosted.scheduled(), --mainSeed, options);
  async function pull(change: Files, seed: number, options = {}) {
    const kept = hosted.cache.entries.length;
    return run(hosted.pull(change), seed, options).finally(() => hosted.cache.entries.splice(kept));
  }
  async function peer(seed: number) {
    const dir = makeProject({ ...shopProject(cases, config), ...peerFiles(cases, models.judgeUrl) });
    const counts = models.begin(seed, MEDIAN_MS);
    const { seconds } = await timeProcess(promptfooIn(dir, ["-j", "100"], models.env), /\b0 errors/);
    return { calls: counts.agent + counts.judge, seconds };
  }
  for (let done = 0; done < renewals; done++) await renew();
  return {
    ...{ renew, pull, peer },
    passedOnMain: (order: number): boolean => models.passesFirst(mainSeed, order),
    [Symbol.asyncDispose]: async () => void (await Promise.all([hosted[Symbol.asyncDispose](), models.close()])),
  };
}

const HARMLESS = { "agent.mjs": AGENT.replaceAll("converse", "talk"), "README.md": "A shop." };
const PAID_FOR: Record<string, [title: string, change: Files]> = {
  refactor: ["A refactor and a README edit", HARMLESS],
  tool: ["One tool's result, which 5 cases use", withSettings({ rate: 1.2 })],
  "sub-agent": ["A sub-agent's instruction, which 20 cases reach", withSettings({ specialist: "You give advice." })],
  root: ["The root instruction", withSettings({ root: `${SETTINGS.root}Be brief.` })],
};

/**
 * The contenders take turns on each seed, so that a slow spell of the machine meets them all. Without replay, any harmless
 * change costs the same, so one live run and one of promptfoo stand for all.
 */
async function costs(names: string[]): Promise<void> {
  await using shop = await startShop("usual");
  const changes = {
    ...Object.fromEntries(names.map((name) => PAID_FOR[name])),
    [LIVE]: { [CONFIG]: shopConfig(THRESHOLDS.usual, { tap: false }) },
  };
  const runs: Record<string, { calls: number; seconds: number }[]> = {};
  const note = (title: string, { calls, seconds }): void => {
    runs[title] = [...(runs[title] ?? []), { calls, seconds }];
  };
  for (const seed of seeds(3)) {
    for (const [title, change] of Object.entries(changes))
      note(title, await shop.pull(change, seed, { ms: MEDIAN_MS }));
    note("Any, with promptfoo `-j 100`", await shop.peer(seed));
  }
  const callsOf = (title: string): number => mean(runs[title].map(({ calls }) => calls));
  header("The change", "Calls", "Against live", "Time", "Against live");
  for (const [title, own] of Object.entries(runs))
    row(
      title,
      callsOf(title).toFixed(0),
      percent(callsOf(title) / callsOf(LIVE)),
      `${middle(own.map(({ seconds }) => seconds)).toFixed(1)} s`,
      percent(middle(own.map(({ seconds }, at) => seconds / runs[LIVE][at].seconds))),
    );
}

/** A replay has no luck of its own, so main is renewed after every 10 pull requests, with one run beside them that is live. */
async function noise(): Promise<void> {
  await using shop = await startShop("noisy");
  const [replayed, live] = [[], []];
  const keep = ({ calls, isRed }) => ({ calls, isRed });
  for (const seed of seeds(200)) {
    replayed.push(keep(await shop.pull(HARMLESS, seed)));
    if (seed % 10 !== 0) continue;
    live.push(keep(await shop.pull(HARMLESS, seed, NO_REPLAY)));
    await shop.renew();
  }
  header("A harmless change to a noisy suite", "Red", "Calls a run");
  for (const [title, runs] of Object.entries({ "With replay": replayed, "`replay: false`": live }))
    row(
      title,
      `${runs.filter(({ isRed }) => isRed).length} of ${runs.length}`,
      mean(runs.map(({ calls }) => calls)).toFixed(0),
    );
}

const BREAKS: Record<string, (orders: number[]) => object> = {
  "a prompt": (orders) => ({ root: SETTINGS.root + orders.map((order) => `Refuse ${order}.`).join(" ") }),
  "a tool's result": (lost) => ({ lost }),
  "a tool's write alone": (miswritten) => ({ miswritten }),
};

/** A run counts as blocked only if it names one of the cases that were broken. Those are steady ones, of the first 80. */
async function broken(): Promise<void> {
  await using shop = await startShop("usual");
  header("Broken", "Blocked, with replay", "Blocked, `replay: false`");
  for (const [way, settingsFor] of Object.entries(BREAKS))
    for (const count of [1, 3]) {
      const runs: { isBlocked: boolean; calls: number }[][] = [[], []];
      for (const seed of seeds(10)) {
        const orders = Array.from({ length: count }, (_, at) => (seed * 7 + at * 27) % 80);
        for (const [at, options] of [{}, NO_REPLAY].entries()) {
          const { ended, isRed, calls } = await shop.pull(withSettings(settingsFor(orders)), seed, options);
          const named = statusesOf(ended).broken ?? [];
          runs[at].push({ isBlocked: isRed && orders.some((order) => named.includes(`order_${order}`)), calls });
        }
      }
      const cellOf = (all): string =>
        `${all.filter(({ isBlocked }) => isBlocked).length} of ${all.length}, at ${mean(all.map(({ calls }) => calls)).toFixed(0)} calls`;
      row(`${count} by ${way}`, ...runs.map(cellOf));
    }
}

async function judging(): Promise<void> {
  const configWith = (rubric: string, gate = {}) =>
    shopConfig(4, gate, {
      metrics_to_run: ["response_quality", "tone"],
      custom_metrics: [{ name: "tone", prompt_template: `${rubric} from 1 to 5: {response}` }],
      thresholds: { response_quality: 4, tone: 4 },
    });
  const changes: Record<string, Files> = {
    "The references of 10 cases": {
      [DATASET]: shopCases(CASES).map((one, at) => (at % 10 === 0 ? { ...one, reference: "It is booked." } : one)),
    },
    "The rubric of one metric of two": { [CONFIG]: configWith("Rate the warmth") },
    "The judge's model": { [CONFIG]: configWith("Rate the tone", { judge: { model: "gemini-2.5-pro" } }) },
  };
  await using shop = await startShop("usual", { config: configWith("Rate the tone") });
  header("The change", "Judge's calls", "Agent's calls", "Cases played live", "Of those, passed in their recording");
  for (const [title, change] of Object.entries(changes)) {
    const { judge, agent, live } = await shop.pull(change, 1);
    row(title, judge, agent, live.size, [...live].filter(shop.passedOnMain).length);
  }
}

async function large(): Promise<void> {
  const config = shopConfig(THRESHOLDS.usual, { trials: { max: 1 } });
  await using shop = await startShop("usual", { cases: 10_000, renewals: 0, config });
  const env = { NODE_OPTIONS: `--max-old-space-size=512 ${REPORT_MEMORY.NODE_OPTIONS}` };
  const runs = { "Main, live": () => shop.renew({ env }), "A refactor": () => shop.pull(HARMLESS, 1, { env }) };
  header("10,000 cases in a 512 MiB heap", "Result", "Calls", "Time", "Peak memory");
  for (const [title, start] of Object.entries(runs)) {
    const { ended, calls, seconds } = await start();
    const mib = Math.max(...[...ended.output.matchAll(/VmHWM:\s*(\d+)/g)].map(([, kib]) => Number(kib) / 1024));
    row(title, ended.outputs.result, calls, `${seconds.toFixed(0)} s`, `${mib.toFixed(0)} MiB`);
  }
}

/** The command, which also records, against the same with `tap: false`. With no latency, all that is left is the tap's work. */
async function overhead(): Promise<void> {
  const models = await startShopModels(Array(CASES).fill(1));
  header("The tap, on 100 cases", "Time against `tap: false`", "Added for each call");
  for (const [title, ms] of [
    ["No latency", 0],
    [`A median of ${MEDIAN_MS} ms`, MEDIAN_MS],
  ] as const) {
    const rounds: { on: number; off: number; calls: number }[] = [];
    for (const seed of seeds(ms ? 3 : 9)) {
      const time = async (tap: boolean) => {
        const dir = makeProject(shopProject(CASES, shopConfig(THRESHOLDS.usual, { tap, max_broken: undefined })));
        const counts = models.begin(seed, ms);
        return { ...(await timeProcess(() => spawnCommand(dir, ["run"], models.env), /^RESULT: PASS/m)), ...counts };
      };
      const [on, off] = [await time(true), await time(false)];
      rounds.push({ on: on.seconds, off: off.seconds, calls: on.agent });
    }
    const ratio = `${middle(rounds.map(({ on, off }) => on / off)).toFixed(3)}× of ${middle(rounds.map(({ off }) => off)).toFixed(1)} s`;
    row(
      title,
      ratio,
      ms ? "" : `${middle(rounds.map(({ on, off, calls }) => ((on - off) / calls) * 1000)).toFixed(1)} ms`,
    );
  }
  await models.close();
}

const isChosen = (name: string): boolean => new RegExp(process.argv[2] ?? "").test(name);
const chosenCosts = Object.keys(PAID_FOR).filter(isChosen);
if (chosenCosts.length > 0) await costs(chosenCosts);
for (const [name, part] of Object.entries({ noise, broken, judging, large, overhead }))
  if (isChosen(name)) await part();
