// Broken changes that leave the model's requests the same, and healthy agents to which a replay looks different.
import { afterAll, describe, expect, test } from "vitest";
import { CLIENT, startPlainModel } from "../support/plain-desk.ts";
import { CONFIG, DATASET } from "../support/project.ts";
import { makeRepository } from "../support/repository.ts";
import { freePort } from "../support/server.ts";
import { host } from "./hosted.ts";

const [model, hidden] = await Promise.all([startPlainModel(), startPlainModel()]);
afterAll(() => Promise.all([model.close(), hidden.close()]));

const CASES = ["Where is it?", "When do you open?"].map((prompt) => ({ prompt, contains: "Gladly" }));
const agentOf = (body, top = "") =>
  `import { ask, post } from "./client.mjs";\n${top}\nexport default async ({ prompt }) => { ${body} };`;
const ASKS = agentOf("return ask(prompt);");
const PORT = await freePort();
const SERVER = {
  type: "http",
  url: `http://127.0.0.1:${PORT}/chat`,
  command: "node server.mjs",
  body: { prompt: "{prompt}" },
  response: "text",
};
const serverOf = (body, top = "") => `import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { ask, post } from "./client.mjs";
${top}
const answer = async ({ prompt }) => { ${body} };
createServer(async (request, response) => {
  if (request.method !== "POST") return response.end();
  response.setHeader("content-type", "application/json").end(JSON.stringify({ text: await answer(await json(request)) }));
}).listen(${PORT}, "127.0.0.1");`;

/** Pushes the files to main, where they must pass, and then runs a pull request that makes the change. */
async function pull(
  files,
  change = {},
  { gate = {}, config = {}, cases = CASES as object[], env = {}, later = {}, fork = false, inputs = {} } = {},
) {
  const all = { ...config, gate: { agent: { path: "../../agent.mjs" }, max_broken: 0, ...gate } };
  await using hosted = await host(makeRepository({ [CONFIG]: all, [DATASET]: cases, "client.mjs": CLIENT, ...files }));
  const first = await hosted.run(hosted.push(), { env: { ...model.env, ...env }, inputs });
  expect(first.outputs.result, first.stdout + first.stderr).toBe("pass");
  model.take();
  const event = hosted.pull({ "README.md": "Changed", ...change }, { fork });
  const run = await hosted.run(event, {
    env: { ...model.env, ...env, ...(fork && { OPENAI_API_KEY: undefined, GEMINI_API_KEY: undefined }), ...later },
    inputs,
  });
  return { ...run, result: run.outputs.result, calls: model.take() };
}

const edited = (files, from, to) =>
  Object.fromEntries(Object.entries<string>(files).map(([name, text]) => [name, text.replace(from, to)]));

const streaming = (parse, settings = "") =>
  agentOf(`let text = "", rest = "";
    const add = (event) => { try { text += JSON.parse(event.slice(6)).choices[0].delta.content ?? ""; } catch {} };
    for await (const bytes of (await post(prompt, { stream: true, ${settings} })).body) {
      const chunk = Buffer.from(bytes).toString();
      ${parse}
    }
    return text || "Nothing came.";`);
const BUFFERS = 'const events = (rest + chunk).split("\\n\\n"); rest = events.pop(); events.forEach(add);';

describe("a broken change is blocked", () => {
  test.each([
    ["the name of the key's variable", { "client.mjs": CLIENT, "agent.mjs": ASKS }, "OPENAI_API_KEY", "OPENAI_KEY"],
    ["code after the last call", { "agent.mjs": agentOf("return (await ask(prompt)).slice(0);") }, "(0)", "(3)"],
    [
      "a parser that no longer joins a stream's pieces",
      { "agent.mjs": streaming(BUFFERS, "splits_events: true") },
      "rest + chunk",
      "chunk",
    ],
    [
      "the prompt of a model that the tap cannot see",
      { "agent.mjs": agentOf(`return ask(await ask(prompt), { base: "${hidden.url}", system: "Be kind." });`) },
      "kind",
      "curt",
    ],
    [
      "the prompt of a call at import",
      {
        "agent.mjs": agentOf(
          "return ask(prompt, { system });",
          'const system = (await ask("Tone?", { model: "large" })).replace("No.", "Be curt.");',
        ),
      },
      '"large"',
      '"small"',
    ],
    [
      "a cache with the wrong key",
      { "agent.mjs": agentOf("return (cache[prompt] ??= ask(prompt, { system: prompt }));", "const cache = {};") },
      "[prompt]",
      "[0]",
      { cases: CASES.map(({ prompt }) => ({ prompt, contains: prompt })) },
    ],
  ])("%s", async (_, files, from, to, setup = {}) => {
    const run = await pull(files, edited(files, from, to), setup);
    expect(run.code, run.output).toBe(1);
  });

  test.each([
    ["data that is retrieved", "notes.txt", "kind", "curt"],
    ["what a hook seeds", "tests/eval/hooks.mjs", "polite", "curt"],
    ["what a hook reads", "tests/eval/hooks.mjs", "true", "false"],
    ["a metric", "tests/eval/own.mjs", "Gladly", "Happily"],
  ])("%s", async (_, file, from, to) => {
    const files = {
      "notes.txt": "Be kind.",
      "agent.mjs": `import { readFileSync } from "node:fs";
        import { ask } from "./client.mjs";
        export default ({ prompt, state }) => ask(prompt, { system: readFileSync("notes.txt") + state.tone });`,
      "tests/eval/hooks.mjs": `export const beforeAttempt = () => ({ state: { tone: "polite" } });
        export const afterAttempt = () => ({ saved: true });`,
      "tests/eval/own.mjs": 'export const evaluate = (i) => Number(i.response.parts[0].text.includes("Gladly"));',
    };
    const config = {
      metrics_to_run: ["own"],
      thresholds: { own: 1 },
      custom_metrics: [{ name: "own", custom_function_file: "own.mjs" }],
    };
    const cases = [{ ...CASES[0], assert: [{ type: "end-state", value: { saved: true } }] }];
    const run = await pull(
      files,
      { [file]: files[file].replace(from, to) },
      { config, cases, gate: { hooks: "hooks.mjs" } },
    );
    expect(run.result, run.output).toBe("fail");
  });

  test("a model that a variable names", async () => {
    const files = { "agent.mjs": agentOf("return ask(prompt, { model: process.env.MODEL });") };
    const run = await pull(files, {}, { env: { MODEL: "large" }, later: { MODEL: "small" } });
    expect(run.code, run.output).toBe(1);
  });

  test("an SDK's timeout, which no replayed answer would reach", async () => {
    const files = {
      "agent.mjs": agentOf(
        'return ask(prompt, { takes_ms: 1300, headers: { "x-stainless-timeout": limit }, signal: AbortSignal.timeout(limit * 1000) });',
        "const limit = 60;",
      ),
    };
    const run = await pull(files, edited(files, "60", "1"), { gate: { retries: 0, retry_s: 0.1 } });
    expect(run.code, run.output).toBe(1);
  });

  test("an alias in a gateway that the agent starts", async () => {
    const port = await freePort();
    const gateway = `import { createServer } from "node:http";
      import { json } from "node:stream/consumers";
      const server = createServer(async (request, response) => {
        const { messages } = await json(request);
        response.end(await (await post(messages[1].content, { model: "large", base: process.env.GROQ_BASE_URL })).text());
      }).listen(${port}, "127.0.0.1");`;
    const files = { "agent.mjs": agentOf("return ask(prompt);", gateway) };
    const env = { OPENAI_BASE_URL: `http://127.0.0.1:${port}/v1`, GROQ_BASE_URL: model.url };
    const run = await pull(files, edited(files, '"large"', '"small"'), {
      env,
      cases: CASES.slice(1),
    });
    expect(run.code, run.output).toBe(1);
  });
});

const OFFERS = 'tools: [{ type: "function", function: { name: "refund", parameters: {} } }]';
const TOOL_CASES = [1, 2, 3, 4].map((number) => ({
  prompt: `${number % 2 ? "Refund" : "Track"} order ${number}`,
  assert: [{ type: number % 2 ? "tool-called" : "not-tool-called", value: "refund" }],
}));

describe("a healthy agent passes", () => {
  test.each([
    [
      "that reads a header of the answer",
      agentOf('const response = await post(prompt); response.headers.get("x-region").trim(); return response.text();'),
    ],
    [
      "that reads a header and apologises for any error",
      agentOf(
        'try { const response = await post(prompt); response.headers.get("x-ratelimit-remaining-tokens").trim(); return response.text(); } catch { return "Sorry."; }',
      ),
    ],
    [
      "that has a cache",
      agentOf("await (cache.index ??= ask('Index')); return (cache[prompt] ??= ask(prompt));", "const cache = {};"),
    ],
    [
      "that calls the model after it has replied",
      agentOf('const reply = await ask(prompt); setTimeout(() => ask("A title for " + prompt), 20); return reply;'),
    ],
  ])("%s", async (_, agent) => {
    const run = await pull({ "agent.mjs": agent });
    expect(run.result, run.output).toBe("pass");
  });

  test("with cases of the same prompt, and replays them", async () => {
    const run = await pull({ "agent.mjs": ASKS }, {}, { cases: [1, 2, 3].map((id) => ({ ...CASES[0], id })) });
    expect([run.result, run.calls], run.output).toEqual(["pass", 0]);
  });

  test("whose calls go through a queue, which runs each in the context of another attempt", async () => {
    const queue = `const jobs = [];
      let isBusy = false;
      const next = () => { isBusy = jobs.length > 0; jobs.shift()?.().finally(next); };
      const queued = (job) => new Promise((done) => { jobs.push(() => job().then(done)); if (!isBusy) next(); });`;
    const agent = agentOf(`return queued(() => ask(prompt, { takes_ms: 50, ${OFFERS} }));`, queue);
    const run = await pull({ "agent.mjs": agent }, {}, { cases: TOOL_CASES, inputs: { concurrency: "4" } });
    expect([run.result, run.calls], run.output).toEqual(["pass", 0]);
  });

  test.each([1, 4])(
    "that is a server, and calls the model after it has replied, with %i cases at once",
    async (concurrency) => {
      const server = serverOf(`const reply = await ask(prompt, { takes_ms: 100 * prompt.at(-1), ${OFFERS} });
      setTimeout(() => ask("A title for: " + prompt).catch(() => {}), 50);
      return reply;`);
      const run = await pull(
        { "server.mjs": server },
        {},
        { cases: TOOL_CASES, gate: { agent: SERVER }, inputs: { concurrency: String(concurrency) } },
      );
      expect(run.result, run.output).toBe("pass");
    },
  );

  test("whose metric holds the reply to the clock", async () => {
    const files = {
      "agent.mjs": agentOf('return ask(prompt, { system: "It is " + new Date().toISOString() });'),
      "tests/eval/fresh.mjs":
        'import { statSync } from "node:fs";\nexport const evaluate = (i) => Number(Date.parse(i.response.parts[0].text.split("It is ")[1]) > statSync("agent.mjs").mtimeMs);',
    };
    const config = {
      metrics_to_run: ["fresh"],
      thresholds: { fresh: 1 },
      custom_metrics: [{ name: "fresh", custom_function_file: "fresh.mjs" }],
    };
    const run = await pull(files, {}, { config });
    expect(run.result, run.output).toBe("pass");
  });
});

test.each([
  ["as it loads", { "agent.mjs": agentOf("return ask(prompt);", 'await ask("Are you there?");') }, {}],
  [
    "in a hook",
    {
      "agent.mjs": ASKS,
      "tests/eval/hooks.mjs":
        'import { ask } from "../../client.mjs";\nexport const beforeAttempt = async () => void (await ask("Seed"));',
    },
    { hooks: "hooks.mjs" },
  ],
])("a fork whose agent calls the model %s lacks a secret, and has no error", async (_, files, gate) => {
  const run = await pull(files, {}, { gate, fork: true, inputs: { "on-missing-secrets": "skip" } });
  expect(run.result, run.output).toBe("skipped");
});

test("a case that fails its replay, and crashes once in a live repeat, keeps its repeats and is broken", async () => {
  const cut = agentOf(
    'if (++played === 3) throw new Error("Oops"); return (await ask(prompt)).slice(0, 3);',
    "let played = 0;",
  );
  const run = await pull({ "agent.mjs": ASKS }, { "agent.mjs": cut }, { inputs: { concurrency: "1" } });
  expect([run.result, JSON.parse(run.outputs.broken).length], run.output).toEqual(["fail", 2]);
});
