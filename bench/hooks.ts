// What hooks that do nothing, and 20 stubs, add to 100 cases that are played at once. Each case calls one tool.
import { supportProject } from "../__tests__/real/support-desk.ts";
import { spawnCommand } from "../__tests__/support/command.ts";
import { CONFIG } from "../__tests__/support/project.ts";
import { startSupportModel } from "../__tests__/support/support-model.ts";
import { header, row, seconds, timeProcess } from "./timing.ts";

const ROUNDS = 7;
const HOOKS = {
  "hooks.py": "def before_side(side): pass\ndef before_attempt(attempt): pass\ndef after_attempt(attempt): pass\n",
  "hooks.ts": "export const beforeSide = () => {}, beforeAttempt = () => {}, afterAttempt = () => {};\n",
};
const AGENTS = {
  "Vercel AI SDK": "vercel-agent.ts",
  "OpenAI Agents": "openai_agent.py",
  LangChain: "langchain_agent.py",
};

const model = await startSupportModel(500);
const cases = Array.from({ length: 100 }, (_, at) => ({ prompt: `Where is order ${at}?`, contains: "shipped" }));
const names = ["get_order", ...Array.from({ length: 19 }, (_, at) => `tool_${at}`)];
const tools = Object.fromEntries(names.map((name) => [name, { returns: { status: "shipped" } }]));

header("Agent", "Plain", "With hooks and stubs", "Added");
for (const [name, path] of Object.entries(AGENTS)) {
  const hooks = { path: path.endsWith(".py") ? "hooks.py" : "hooks.ts", parallel: true };
  const projects = [{}, { hooks, tools }].map((more) => {
    const config = { gate: { agent: { path }, trials: { max: 1 }, ...more } };
    return supportProject({ path }, { cases, files: { ...HOOKS, [CONFIG]: config } });
  });
  // The two take turns, so that a slow spell of the machine meets both.
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++)
    for (const [at, dir] of projects.entries())
      times[at].push((await timeProcess(() => spawnCommand(dir, ["run"], model.env), /RESULT: PASS/)).seconds);
  const [plain, hooked] = times.map((all) => all.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
  row(name, ...[plain, hooked, hooked - plain].map((value) => seconds({ seconds: value })));
}
await model.close();
