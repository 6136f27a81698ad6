// The replay benchmark's agent and its services. A case takes 3 to 6 model calls. One case in 20 calls `get_rate`, one in 5
// reaches a sub-agent, and each writes to a ledger.
import { geminiSays, startGemini } from "../__tests__/support/gemini.ts";
import { CONFIG, DATASET, type Files } from "../__tests__/support/project.ts";
import { type Json, type Reply, serve } from "../__tests__/support/server.ts";
import { pieceOf } from "../__tests__/support/toy-judge.ts";
import { callsOf, draw, latencyOf } from "../__tests__/support/untidy.ts";
import { promptfooConfig } from "./contenders.ts";
import { BROKEN_CHANCE } from "./suites.ts";

export const AGENT = `import { readFileSync } from "node:fs";
const { root, specialist, rate, lost = [], miswritten = [] } = JSON.parse(readFileSync(new URL("shop.json", import.meta.url)));
export const ledger = new Map();
const TOOLS = {
  look_up: ({ order }) => ({ order, status: lost.includes(order) ? "unknown" : "paid" }),
  get_rate: () => ({ rate }),
  ask_specialist: async ({ order }) => ({ advice: await converse(specialist, "Advise on order " + order, []) }),
  book: ({ order }, id) => (ledger.set(id, miswritten.includes(order) ? "lost" : "booked"), { done: true }),
};
async function converse(instruction, prompt, names, id) {
  const messages = [{ role: "system", content: instruction }, { role: "user", content: prompt }];
  const tools = names.map((name) => ({ type: "function", function: { name, parameters: { type: "object" } } }));
  for (;;) {
    const response = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
      method: "POST",
      headers: { authorization: "Bearer " + process.env.OPENAI_API_KEY, "content-type": "application/json" },
      body: JSON.stringify({ model: "gpt-4.1-mini", messages, tools }),
    });
    if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
    const { message } = (await response.json()).choices[0];
    if (!message.tool_calls) return message.content;
    const [{ id: tool_call_id, function: call }] = message.tool_calls;
    const result = await TOOLS[call.name](JSON.parse(call.arguments), id);
    messages.push(message, { role: "tool", tool_call_id, content: JSON.stringify(result) });
  }
}
export default ({ prompt, attempt }) => converse(root, prompt, Object.keys(TOOLS), attempt?.id);`;

const HOOKS = `import { ledger } from "../../agent.mjs";
export function afterAttempt({ id }) {
  const entry = ledger.get(id);
  ledger.delete(id);
  return { entry };
}`;

const PROVIDER = `import agent from "./agent.mjs";
export default class {
  id = () => "shop";
  callApi = async (prompt) => ({ output: await agent({ prompt }) });
}`;

/** The instruction is about 2 kB, as a small real one is. */
export const SETTINGS = { root: "You run a shop. Be kind. ".repeat(80), specialist: "You advise the shop.", rate: 1.1 };

const promptOf = (order: number): string => `Please book order ${order}.`;

export const shopCases = (cases: number) =>
  Array.from({ length: cases }, (_, order) => ({
    id: `order_${order}`,
    prompt: promptOf(order),
    assert: [{ type: "end-state", value: { entry: "booked" } }],
  }));

export const shopConfig = (threshold: number, gate: object = {}, rest: object = {}) => ({
  metrics_to_run: ["response_quality"],
  thresholds: { response_quality: threshold },
  ...rest,
  gate: { agent: { path: "../../agent.mjs" }, hooks: { path: "hooks.mjs", parallel: true }, max_broken: 0, ...gate },
});

export const shopProject = (cases: number, config: object): Files => ({
  [CONFIG]: config,
  [DATASET]: shopCases(cases),
  "tests/eval/hooks.mjs": HOOKS,
  "agent.mjs": AGENT,
  "shop.json": SETTINGS,
});

/** What promptfoo needs beside the project, to run the same agent. */
export const peerFiles = (cases: number, judgeUrl: string): Files => ({
  "provider.mjs": PROVIDER,
  "config.json": promptfooConfig(
    { id: "file://provider.mjs" },
    judgeUrl,
    shopCases(cases).map(({ prompt }) => prompt),
  ),
});

/** The tools that a case calls, in order. The sub-agent's own call counts towards the case's 3 to 6. */
function toolsOf(order: number): string[] {
  const special = order % 20 === 0 ? ["get_rate"] : order % 5 === 1 ? ["ask_specialist"] : [];
  const calls = callsOf({ seed: 0, ms: 0, agentCalls: [special.length > 0 ? 5 : 3, 6] }, order);
  const lookUps = calls - 2 - special.length - Number(special[0] === "ask_specialist");
  return [
    ...Array(lookUps)
      .fill("look_up")
      .toSpliced(order % 2, 0, ...special),
    "book",
  ];
}

/** The agent's model and the judge. `chances` has each case's chance of a good reply. */
export async function startShopModels(chances: number[]) {
  let luck = { seed: 0, ms: 0 };
  let seen = new Map<string, number>();
  let counts = { agent: 0, judge: 0, live: new Set<number>() };
  let serial = 0;
  const nthOf = (key: string): number => seen.set(key, (seen.get(key) ?? -1) + 1).get(key) ?? 0;

  function answer({ model, messages, tools }: Json): Reply {
    const order = Number(/order (\d+)/.exec(messages[1].content)?.[1]);
    const step = tools.length > 0 ? messages.length / 2 - 1 : -1;
    const name = toolsOf(order)[step];
    const nth = nthOf(`${order} ${step}`);
    const isBroken = JSON.stringify(messages).includes("unknown") || messages[0].content.includes(`Refuse ${order}.`);
    const isGood = draw(luck.seed, order, nth) < (isBroken ? BROKEN_CHANCE : chances[order]);
    const call = { id: `call_${++serial}`, type: "function", function: { name, arguments: JSON.stringify({ order }) } };
    // No two replies are alike, so that no cache of judgements does replay's work.
    const content = `${isGood ? "Gladly" : "Sorry"}: reply ${serial} about order ${order}.`;
    const message = { role: "assistant", ...(name ? { content: null, tool_calls: [call] } : { content }) };
    const choices = [{ index: 0, message, finish_reason: name ? "tool_calls" : "stop" }];
    const usage = { prompt_tokens: 600, completion_tokens: 30, total_tokens: 630 };
    counts.agent++;
    counts.live.add(order);
    return {
      json: { id: `chatcmpl-${serial}`, object: "chat.completion", created: 1, model, choices, usage },
      delayMs: latencyOf(luck, `step ${step}`, order, nth),
    };
  }

  // The stand-ins keep every request, which in the largest run would fill our own memory.
  const agent = await serve(({ json }) => {
    agent.requests.length = 0;
    return answer(json);
  });
  const judge = await startGemini(({ prompt }) => {
    judge.requests.length = judge.calls.length = 0;
    const [, word, order] =
      /(Gladly|Sorry): reply \d+ about order (\d+)/.exec(pieceOf(prompt, "response") ?? prompt) ?? [];
    const pass = word === "Gladly";
    counts.judge++;
    // promptfoo reads `reason` and `pass`, and we read `explanation`.
    const said = geminiSays({ explanation: "So it is.", reason: "So it is.", pass, score: pass ? 5 : 2 });
    return { ...said, delayMs: latencyOf(luck, "judge", order, nthOf(`judge ${order}`)) };
  });
  return {
    judgeUrl: judge.url,
    env: { ...judge.env, OPENAI_API_KEY: "dummy-openai-key-for-tests", OPENAI_BASE_URL: `${agent.url}/v1` },
    /** Begins a run, and returns its counts. With one seed, every contender meets the same latencies and replies. */
    begin(seed: number, ms: number) {
      [luck, seen, counts] = [{ seed, ms }, new Map(), { agent: 0, judge: 0, live: new Set() }];
      return counts;
    },
    /** Whether a case's first reply is good in a run with this seed. */
    passesFirst: (seed: number, order: number): boolean => draw(seed, order, 0) < chances[order],
    close: () => Promise.all([agent.close(), judge.close()]),
  };
}
