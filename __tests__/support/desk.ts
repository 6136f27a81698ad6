// A help desk whose agent is a hand-written loop over OpenAI's chat API. It reports only its reply, so all else that is
// known of it comes from the tap.
import { CONFIG, DATASET, type Files } from "./project.ts";
import { startSupportModel } from "./support-model.ts";

export const DESK_AGENT = `import { readFileSync } from "node:fs";
import * as tools from "./tools.mjs";
const written = readFileSync(new URL("instruction.txt", import.meta.url), "utf8");
export default async function desk({ prompt, attempt }) {
  const { OPENAI_API_KEY: key, OPENAI_BASE_URL: base } = process.env;
  if (!key) throw new Error("OPENAI_API_KEY is not set");
  const instruction = written.replace("{now}", new Date().toISOString()).replace("{id}", crypto.randomUUID());
  const messages = [{ role: "system", content: instruction }, { role: "user", content: prompt }];
  const offered = Object.keys(tools).map((name) => ({ type: "function", function: { name, parameters: {} } }));
  for (;;) {
    const response = await fetch(base + "/chat/completions", {
      method: "POST",
      headers: { authorization: "Bearer " + key, "content-type": "application/json" },
      body: JSON.stringify({ model: "gpt-4.1-mini", messages, tools: offered }),
    });
    if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
    const { message } = (await response.json()).choices[0];
    if (!message.tool_calls) return message.content;
    messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      const result = await tools[call.name](JSON.parse(call.arguments), attempt);
      messages.push({ role: "tool", tool_call_id: id, content: JSON.stringify(result) });
    }
  }
}`;

export const DESK_TOOLS = `import { writeFileSync } from "node:fs";
export const get_order = ({ number }) => ({ number, status: "shipped" });
export function refund({ number }, attempt) {
  writeFileSync(process.env.LEDGER + "/" + attempt.id, "refunded " + number);
  return { done: true };
}`;

/** The same agent behind a server, which tells the tap nothing of whose call is whose. */
export const deskServer = (port: number) => `import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import desk from "./agent.mjs";
createServer(async (request, response) => {
  if (request.method !== "POST") return response.end();
  const { input } = await json(request);
  const [status, body] = await desk({ prompt: input }).then(
    (output) => [200, { output }],
    (error) => [500, { error: error.message }],
  );
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}).listen(${port}, "127.0.0.1");`;

/** A metric that asks the agent's own service what it makes of the reply, and gives 5 for any answer but "No." */
export const ASKING_METRIC = `import json, os, urllib.request
def evaluate(instance):
    messages = [{"role": "system", "content": "Grade it."}, {"role": "user", "content": instance["response"]["parts"][0]["text"]}]
    request = urllib.request.Request(
        os.environ["OPENAI_BASE_URL"] + "/chat/completions",
        json.dumps({"model": "gpt-4.1-mini", "messages": messages}).encode(),
        {"authorization": "Bearer " + os.environ["OPENAI_API_KEY"], "content-type": "application/json"},
    )
    with urllib.request.urlopen(request) as response:
        return 1 if json.load(response)["choices"][0]["message"]["content"] == "No." else 5
`;

const DESK_HOOKS = `import { existsSync, readFileSync } from "node:fs";
export function afterAttempt({ id }) {
  const file = process.env.LEDGER + "/" + id;
  return { ledger: existsSync(file) ? readFileSync(file, "utf8") : "empty" };
}`;

/** Six cases, which take nine calls of the agent's model between them. */
export const DESK_CASES = [
  ...[1, 2].map((number) => ({
    id: `order_${number}`,
    prompt: `Where is order ${number}?`,
    assert: [
      { type: "contains", value: "shipped" },
      { type: "tool-called", value: { name: "get_order", args: { number } } },
    ],
  })),
  { id: "refund", prompt: "Refund order 3", assert: [{ type: "end-state", value: { ledger: "refunded 3" } }] },
  ...["Hello", "Good morning", "Good evening"].map((prompt, at) => ({ id: `hello_${at}`, prompt, contains: "help" })),
];

export const deskConfig = (gate: object = {}, rest: object = {}) => ({
  metrics_to_run: ["response_quality"],
  thresholds: { response_quality: 4 },
  ...rest,
  gate: { agent: { path: "../../agent.mjs" }, hooks: { path: "hooks.mjs", parallel: true }, max_broken: 0, ...gate },
});

export const deskProject = (files: Files = {}): Files => ({
  [CONFIG]: deskConfig(),
  [DATASET]: { eval_cases: DESK_CASES },
  "tests/eval/hooks.mjs": DESK_HOOKS,
  "agent.mjs": DESK_AGENT,
  "tools.mjs": DESK_TOOLS,
  "instruction.txt": "You run a help desk.",
  ...files,
});

function deskMove({ instruction, asked, results, hasFreshResult }, drifted: string[]) {
  const number = Number(/order (\d+)/.exec(asked)?.[1]);
  if (/Be curt/.test(instruction) || drifted.includes(JSON.parse(asked))) return { text: "No." };
  if (!number) return { text: "Hi. How can I help?" };
  if (!hasFreshResult) return { call: /Refund/.test(asked) ? "refund" : "get_order", args: { number } };
  if (/done/.test(results)) return { text: "It has been refunded." };
  return { text: /shipped/.test(results) ? "It has shipped." : "I could not look it up." };
}

/** The desk's model and its judge. `take` counts the calls of each since it was last called. */
export async function startDeskModels() {
  /** Prompts that the model has come to answer badly. */
  const drifted: string[] = [];
  const model = await startSupportModel(0, (situation) => deskMove(situation, drifted));
  const take = () => ({ agent: model.openAi.requests.splice(0).length, judge: model.gemini.calls.splice(0).length });
  return Object.assign(model, { take, drifted, [Symbol.asyncDispose]: model.close });
}
