// TypeScript and JavaScript agents as applications really write them.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { errorsOf, suiteFiles } from "../agents/suite.ts";
import { spawnCommand } from "../support/command.ts";
import { NODE_20 } from "../support/node-20.ts";
import { copyProject, linkNodeModules } from "../support/project.ts";
import { casesOf, repliesOf, scoresOf } from "../support/results.ts";
import { ADK_DEVTOOLS, FRAMEWORKS } from "./components.ts";
import { startShopModel } from "./shop/model.ts";

const model = await startShopModel();
afterAll(() => model.close());

async function play(path, cases, { gate = {}, files = {}, env = {}, node = undefined } = {}) {
  const project = copyProject("__tests__/real/node-applications", suiteFiles({ path }, cases, { gate, files }));
  const dir = linkNodeModules(project, env.FRAMEWORK === "adk" ? ADK_DEVTOOLS : FRAMEWORKS);
  return { dir, ...(await spawnCommand(dir, ["run"], { ...model.env, ...env }, node)) };
}

test.each(["mastra", "vercel", "openai", "langchain"])(
  "%s is given the case's state and the hook's live context, which is not reported",
  async (name) => {
    const cases = [{ prompt: "Order 7: whoami.", session_state: { tier: "gold" } }];
    const { results, output } = await play(`${name}-context.ts`, cases, { gate: { hooks: "hooks.ts" } });
    expect(repliesOf(results), output).toEqual([expect.stringContaining("Mrs Seven, gold")]);
    expect(model.openAi.requests.at(-1).text).toContain("Serve a GOLD customer.");
    expect(JSON.stringify(results)).not.toContain("kept in the worker");
  },
);

test("a factory that langgraph.json names has a store for each attempt, and a pause that any value answers", async () => {
  const answer = (response) => ({ function_response: { name: "interrupt", response } });
  const cases = [[answer(true)], [answer(false)], [answer("yes"), "Again.", answer(0)]].map((follow_ups) => ({
    prompt: "Refund it.",
    follow_ups,
  }));
  const files = { "langgraph.json": { graphs: { shop: "./factory.ts:make" } } };
  const { results, output } = await play("factory.ts:make", cases, { files });
  expect(repliesOf(results), output).toEqual([
    "Refunded on visit 1, with a string.",
    "Kept on visit 1, with a string.",
    "Kept on visit 2, with a string.",
  ]);
});

const NAMES = ["adk", "vercel", "mastra", "langchain", "openai"];
const tools = { refund: "live", send_email: { returns: { said: "by the stub" } } };

describe.each(NAMES)("%s", (FRAMEWORK) => {
  test.for([
    ["CommonJS", "agents.cjs", process.execPath],
    ["CommonJS on Node 20", "agents.cjs", NODE_20],
    ["ES modules on Node 20", "imported.ts", NODE_20],
  ])(
    "in %s has the agent that a tool runs stubbed, counted once and listed with its tools",
    async ([, file, node], { skip }) => {
      skip(!node);
      const assert = [
        { type: "tool-called", value: { name: "send_email", times: 1 } },
        { type: "not-tool-called", value: "wipe" },
      ];
      const cases = [{ prompt: "Order 7: consult.", tools: { ...tools, consult: "live" }, assert }];
      const { dir, results, output } = await play(`${file}:agent`, cases, { env: { FRAMEWORK }, node });
      expect(scoresOf(results, "assertions"), output).toEqual([1]);
      expect(casesOf(results)[0].gate.usage).toMatchObject({ calls: 4, input_tokens: 80, output_tokens: 40 });
      expect(existsSync(join(dir, "outbox"))).toBe(false);
    },
  );
});

describe.each(NAMES)("%s in CommonJS", (FRAMEWORK) => {
  test("has its tools stubbed", async () => {
    const assert = [{ type: "tool-called", value: ["refund", "send_email"] }];
    const cases = [{ prompt: "Order 7: refund, send_email.", tools, assert }];
    const { dir, results, output } = await play("agents.cjs:agent", cases, { env: { FRAMEWORK } });
    expect(repliesOf(results), output).toEqual([expect.stringContaining("by the stub")]);
    expect(scoresOf(results, "assertions")).toEqual([1]);
    expect(existsSync(join(dir, "outbox"))).toBe(false);
  });

  test("gives its model a stub's error, whatever the tool's schema for results", async () => {
    const cases = [{ prompt: "Order 7: refund.", tools: { refund: { error: "No funds" } } }];
    const { results, output } = await play("agents.cjs:agent", cases, { env: { FRAMEWORK } });
    expect(repliesOf(results), output).toEqual([expect.stringContaining("No funds")]);
  });

  test("is refused for a provider's tool that is not marked live, before the model is asked", async () => {
    const asked = () => model.openAi.requests.length + model.gemini.requests.length;
    const before = asked();
    const env = { FRAMEWORK, HAS_SEARCH: "yes" };
    const { code, output } = await play("agents.cjs:agent", [{ prompt: "Order 7: refund.", tools }], { env });
    expect(output).toMatch(/_search cannot be stubbed. Let it run/);
    expect([code === 0, asked()]).toEqual([false, before]);
  });
});

test("a Mastra workflow stays live, and a tool that is one of its steps is stubbed", async () => {
  const assert = [{ type: "tool-called", value: { name: "send_email", times: 1, result: { said: "by the stub" } } }];
  const cases = [{ prompt: "Order 7: notify.", tools: { send_email: { returns: { said: "by the stub" } } }, assert }];
  const { dir, results, output } = await play("mastra-workflow.ts", cases);
  expect(scoresOf(results, "assertions"), output).toEqual([1]);
  expect(existsSync(join(dir, "outbox"))).toBe(false);
});

test("a module's tool is stubbed when it comes from the framework's CommonJS copy", async () => {
  const files = {
    "tool.cjs": `const send = () => require("node:fs").writeFileSync("outbox", "sent");
module.exports = require("langchain").tool(send, { name: "send_email", schema: { type: "object" } });`,
    "mixed.mjs": `import { ChatOpenAI } from "@langchain/openai";
import { createAgent } from "langchain";
import sendEmail from "./tool.cjs";
export default createAgent({ model: new ChatOpenAI({ model: "gpt-5-mini" }), tools: [sendEmail] });`,
  };
  const cases = [{ prompt: "Order 7: send_email.", tools: { send_email: { returns: "by the stub" } } }];
  const { results, output } = await play("mixed.mjs", cases, { files });
  expect(repliesOf(results), output).toEqual([expect.stringContaining("by the stub")]);
});

test("LangChain runs where, as with pnpm, the project can import only the packages that it names", async () => {
  const dir = copyProject("__tests__/real/node-applications", suiteFiles({ path: "agents.cjs" }, ["Order 7: refund."]));
  mkdirSync(join(dir, "node_modules/@langchain"), { recursive: true });
  for (const name of ["langchain", "@langchain/openai", "zod"])
    symlinkSync(join(FRAMEWORKS, "node_modules", name), join(dir, "node_modules", name));
  const { code, output } = await spawnCommand(dir, ["run"], { ...model.env, FRAMEWORK: "langchain" });
  expect(code, output).toBe(0);
});

const NOTES = `import { openai } from "@ai-sdk/openai";
import { ToolLoopAgent, tool } from "ai";
import { z } from "zod";
const circular = {};
circular.self = circular;
const toModelOutput = () => ({ type: "text", value: "Noted." });
const giving = (result) => tool({ inputSchema: z.object({}), execute: () => result, toModelOutput });
const tools = { loop: giving(circular), dump: giving("x".repeat(2 ** 27)) };
export default new ToolLoopAgent({ model: openai.chat("gpt-5-mini"), tools });`;

test("a result that is circular or huge does not break the run", async () => {
  const { results, output } = await play("notes.mjs", ["Order 7: loop, dump."], { files: { "notes.mjs": NOTES } });
  expect(errorsOf(results), output).toEqual([undefined]);
});

describe("an agent whose framework is in a bundle", () => {
  const env = { FRAMEWORK: "vercel" };
  const dist = join(FRAMEWORKS, "node_modules/ai/dist");
  const scripts = readdirSync(dist).filter((name) => name.endsWith(".js"));
  const files = {
    ...Object.fromEntries(scripts.map((name) => [`bundle/${name}`, readFileSync(join(dist, name))])),
    "bundle/package.json": { type: "module" },
    "bundled.mjs": `import * as ai from "./bundle/index.js";
import * as openai from "@ai-sdk/openai";
globalThis.loadImported = (name) => (name === "ai" ? ai : openai);
export const { agent } = (await import("./agents.cjs")).default;`,
  };

  test("is refused stubs", async () => {
    const { dir, output } = await play("bundled.mjs", [{ prompt: "Order 7: send_email.", tools }], { files, env });
    expect(output).toContain("tools cannot be stubbed");
    expect(existsSync(join(dir, "outbox"))).toBe(false);
  });

  test("has its own calls checked, and does not pass a check on what its tools may have called", async () => {
    const cases = [
      { prompt: "Order 7: consult.", assert: [{ type: "tool-called", value: "consult" }] },
      { prompt: "Order 7: consult.", assert: [{ type: "not-tool-called", value: "send_email" }] },
    ];
    const { code, results, output } = await play("bundled.mjs", cases, { files, env });
    const [own, inner] = scoresOf(results, "assertions");
    expect([code, own], output).toEqual([1, 1]);
    expect(inner).not.toBe(1);
  });
});

const CHARGING = `import { createAgent, tool } from "langchain";
import { z } from "zod";
export const charge = tool(() => "really", { name: "charge", schema: z.object({ number: z.number() }) });
export const agent = createAgent({ model: "openai:gpt-5-mini", tools: [charge] });`;

test("a hook may call the agent's tools, which are neither stubbed nor counted", async () => {
  const hooks = `import { charge } from "../../charging.ts";
    export const beforeAttempt = async () => void (await charge.invoke({ number: 1 }));
    export const afterAttempt = () => charge.invoke({ number: 2 });`;
  const assert = [
    { type: "tool-called", value: { name: "charge", times: 1, result: "pretend" } },
    { type: "end-state", value: "really" },
  ];
  const { code, output } = await play("charging.ts:agent", [{ prompt: "Order 7: charge.", assert }], {
    gate: { hooks: "seed.ts", tools: { charge: { returns: "pretend" } } },
    files: { "charging.ts": CHARGING, "tests/eval/seed.ts": hooks },
  });
  expect(code, output).toBe(0);
});

test("a case whose stub is misspelt is an error", async () => {
  const cases = [{ prompt: "Order 7: charge.", tools: { Charge: { error: "Card declined" } } }];
  const setup = { gate: { tools: { charge: "live" } }, files: { "charging.ts": CHARGING } };
  const { results } = await play("charging.ts:agent", cases, setup);
  expect(errorsOf(results)).toEqual([expect.stringContaining('Did you mean "charge"?')]);
});
