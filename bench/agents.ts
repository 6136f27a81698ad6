// What each kind of agent costs over a plain HTTP one. Every case waits for one answer of the same latency.
import { supportProject } from "../__tests__/real/support-desk.ts";
import { runAction } from "../__tests__/support/action.ts";
import { spawnCommand } from "../__tests__/support/command.ts";
import { serve } from "../__tests__/support/server.ts";
import { startSupportModel } from "../__tests__/support/support-model.ts";
import { header, median, row, seconds, timeProcess } from "./timing.ts";

const LATENCY_MS = 500;
const REPLY = "Hi. How can I help?";
const pieces = REPLY.match(/.{1,2}/g) ?? [];

const REPLIES = {
  "/json": { json: { text: REPLY, calls: [] } },
  "/sse": { frames: pieces.map((text) => ({ text, calls: [] })) },
  "/vercel-ui": { frames: [...pieces.map((delta) => ({ type: "text-delta", id: "0", delta })), { type: "finish" }] },
  "/ag-ui": {
    frames: [
      ...pieces.map((delta) => ({ type: "TEXT_MESSAGE_CHUNK", messageId: "0", delta })),
      { type: "RUN_FINISHED" },
    ],
  },
};
await using server = await serve(({ path }) => ({ ...REPLIES[path], delayMs: LATENCY_MS }));
const model = await startSupportModel(LATENCY_MS);

const plain = (path: string) => ({
  type: "http",
  url: server.url + path,
  body: { input: "{prompt}" },
  response: "text",
});
const KINDS = {
  "HTTP, JSON": plain("/json"),
  "HTTP, a plain stream": plain("/sse"),
  ...Object.fromEntries(
    ["openai-chat", "openai-responses"].map((protocol) => [
      protocol,
      { protocol, url: `${model.openAi.url}/v1`, body: { stream: true } },
    ]),
  ),
  ...Object.fromEntries(
    ["vercel-ui", "ag-ui"].map((protocol) => [protocol, { protocol, url: `${server.url}/${protocol}` }]),
  ),
  "Python function": { path: "functions.py:plain" },
  "Python function, async": { path: "functions.py:waiting" },
  LangChain: { path: "langchain_agent.py" },
  "OpenAI Agents": { path: "openai_agent.py" },
  "Pydantic AI": { path: "pydantic_agent.py" },
  "ADK, Python": { path: "adk_agent.py" },
  "Vercel AI SDK": { path: "vercel-agent.ts" },
  Mastra: { path: "mastra-agent.ts" },
};
const FUNCTIONS = `import asyncio, time
def plain(request):
    time.sleep(${LATENCY_MS / 1000})
    return "${REPLY}"
async def waiting(request):
    return await asyncio.sleep(${LATENCY_MS / 1000}, "${REPLY}")
`;

async function timeKind(agent: object, count: number, asAction = false): Promise<number> {
  const cases = Array.from({ length: count }, (_, at) => ({ prompt: `Hello ${at}`, contains: "help" }));
  const config = { metrics_to_run: ["contains"], thresholds: { contains: 1 }, gate: { agent, trials: { max: 1 } } };
  const dir = supportProject(agent, {
    cases,
    files: { "functions.py": FUNCTIONS, "tests/eval/eval_config.yaml": config },
  });
  const start = () =>
    asAction ? runAction(dir, { cache: "false" }, { env: model.env }) : spawnCommand(dir, ["run"], model.env);
  return (await median(3, () => timeProcess(start, /RESULT: PASS/))).seconds;
}

header(
  "Agent",
  "1 case",
  "100 cases",
  "100 in the Action",
  "Start, over HTTP",
  "100 cases over HTTP, without the start",
);
let http: { one: number; hundred: number } | undefined;
for (const [name, agent] of Object.entries(KINDS)) {
  if (http && !new RegExp(process.argv[2] ?? "").test(name)) continue;
  const [one, hundred, action] = [
    await timeKind(agent, 1),
    await timeKind(agent, 100),
    await timeKind(agent, 100, true),
  ];
  http ??= { one, hundred };
  const start = one - http.one;
  row(
    name,
    ...[one, hundred, action, start, hundred - http.hundred - start].map((value) => seconds({ seconds: value })),
  );
}
await model.close();
