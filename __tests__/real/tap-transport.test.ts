import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import which from "which";
import { TAG_HEADER } from "../../src/workers/protocol.ts";
import { linkNodeModules, makeProject } from "../support/project.ts";
import { serveProviders } from "../support/providers.ts";
import { serve } from "../support/server.ts";
import { startSupportModel } from "../support/support-model.ts";
import { openTap } from "../support/tapped.ts";
import { FRAMEWORKS, LITELLM } from "./components.ts";
import { supportProject } from "./support-desk.ts";

const PYTHON = join(FRAMEWORKS, ".venv/bin/python");
const IDS = ["101", "102", "103", "104"];

const model = await startSupportModel(20);
const message = { type: "message", role: "assistant", content: [], usage: { input_tokens: 1, output_tokens: 1 } };
const text = { type: "text", text: "Hi." };
const events = [
  { type: "message_start", message },
  { type: "content_block_start", index: 0, content_block: text },
  { type: "message_stop" },
].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
const anthropic = await serve(({ json }) =>
  json.stream ? { frames: events } : { json: { ...message, content: [text] } },
);
const plain = await serve(() => ({ body: "ok", delayMs: 20 }));
const providers = await serveProviders({
  "api.openai.com": model.openAi,
  "generativelanguage.googleapis.com": model.gemini,
  "aiplatform.googleapis.com": model.gemini,
  "api.anthropic.com": anthropic,
  "api.groq.com": plain,
  "shop.test": plain,
});
afterAll(() => Promise.all([model.close(), anthropic.close(), plain.close(), providers[Symbol.asyncDispose]()]));

const KEYS = { OPENAI_API_KEY: "dummy", GEMINI_API_KEY: "dummy", ANTHROPIC_API_KEY: "dummy" };
/** As most jobs are, with nothing set for requests or curl. */
const JOB = { ...providers.env, ...KEYS, REQUESTS_CA_BUNDLE: undefined, CURL_CA_BUNDLE: undefined };
const GROQ = "https://api.groq.com/openai/v1/chat/completions";

/** Each attempt made `count` whole calls that hold its id and carry it as their tag, and no service saw a tag. */
async function expectCalls(tap, count) {
  await expect.poll(() => tap.told).toBe(IDS.length * count);
  expect(tap).toMatchObject({ unseen: 0, refused: [] });
  expect(tap.calls.map(({ request, answer }) => [request.tag, answer?.status])).toEqual(
    tap.calls.map(({ request }) => [/order (\d+)/.exec(request.body)[1], 200]),
  );
  const sent = [model.openAi, model.gemini, anthropic, plain].flatMap(({ requests }) => requests);
  expect(sent.filter(({ headers }) => TAG_HEADER in headers)).toEqual([]);
}

test.each([
  ["langchain_agent.py", "agent"],
  ["openai_agent.py", "agent"],
  ["pydantic_agent.py", "agent"],
  ["adk_agent.py", "root_agent"],
  ["vercel-agent.ts", "supportAgent"],
  ["mastra-agent.ts", undefined],
  ["adk-agent.ts", undefined],
])("the calls of %s are seen and tied to their attempts", async (file, name) => {
  using tap = await openTap(JOB);
  const call = await tap.load(join(supportProject({ path: file }), file), { name, python: PYTHON });
  const play = async (id) => {
    const text = `Where is order ${id}?`;
    await call(id, "open", { userId: "u", state: {}, history: [], messages: [], items: [] });
    const sent = await call(
      id,
      "send",
      file.startsWith("adk") ? { message: { role: "user", parts: [{ text }] } } : { text },
    );
    expect(JSON.stringify(sent)).toContain("It has shipped.");
  };
  await Promise.all(IDS.map(play));
  await expectCalls(tap, 2);
});

const NODE_SDKS = `
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
const [openAi, anthropic] = [new OpenAI({ maxRetries: 0 }), new Anthropic({ maxRetries: 0 })];
const googles = [new GoogleGenAI({}), new GoogleGenAI({ vertexai: true, apiKey: "dummy" })];
export async function chat({ prompt }) {
  const messages = [{ role: "user", content: prompt }];
  const replies = [];
  for (const stream of [false, true]) {
    const asked = [
      openAi.chat.completions.create({ model: "m", messages, stream }),
      openAi.responses.create({ model: "m", input: messages, stream }),
      anthropic.messages.create({ model: "m", max_tokens: 9, messages, stream }),
      ...googles.map(({ models }) => models[stream ? "generateContentStream" : "generateContent"]({ model: "m", contents: prompt })),
    ];
    for (const reply of await Promise.all(asked)) replies.push(stream ? await Array.fromAsync(reply) : reply);
  }
  return JSON.stringify(replies, (key, value) => (key === "sdkHttpResponse" ? undefined : value));
}`;

test("Node's SDKs read a recorded answer as they read the live one, streamed or not", async () => {
  const file = join(linkNodeModules(makeProject({ "agent.mjs": NODE_SDKS })), "agent.mjs");
  const playAll = async (tap) => {
    const chat = await tap.loadChat(file);
    return Promise.all(IDS.map((id) => chat(id, `Where is order ${id}?`)));
  };
  using live = await openTap(JOB);
  const replies = await playAll(live);
  await expectCalls(live, 10);

  const isSame = (a, b) => a.url.href === b.url.href && a.body === b.body;
  using replay = await openTap(KEYS, (asked) => live.calls.find(({ request }) => isSame(request, asked)).answer);
  expect(await playAll(replay)).toEqual(replies);
});

describe("Python's HTTP libraries", () => {
  const sync = (library, client) => `import ${library}
client = ${client}
def chat(request):
    return client.post("${GROQ}", json=request["prompt"]).text + client.get("https://shop.test").text
`;
  const withHttpx = (library) => `import ${library}
client = ${library}.AsyncClient()
async def chat(request):
    return (await client.post("${GROQ}", json=request["prompt"])).text + (await client.get("https://shop.test")).text
`;
  const withAiohttp = `import aiohttp
async def chat(request):
    async with aiohttp.ClientSession(trust_env=True) as client:
        replies = [await client.post("${GROQ}", json=request["prompt"]), await client.get("https://shop.test")]
        return "".join([await reply.text() for reply in replies])
`;
  // The model is called on requests' usual roots, and the shop on the session's own.
  const withRequests = `import os, requests
shop = requests.Session()
shop.verify = os.environ["SHOP_ROOTS"]
def chat(request):
    return requests.post("${GROQ}", json=request["prompt"]).text + shop.get("https://shop.test").text
`;

  test.each([
    ["httpx", sync("httpx", "httpx.Client()")],
    ["httpx2", sync("httpx2", "httpx2.Client()")],
    ["async httpx", withHttpx("httpx")],
    ["async httpx2", withHttpx("httpx2")],
    ["requests", withRequests],
    ["aiohttp", withAiohttp],
  ])("%s is seen and tagged", async (name, source) => {
    using tap = await openTap({ ...JOB, SHOP_ROOTS: JOB.SSL_CERT_FILE });
    const python = name === "aiohttp" ? join(dirname(LITELLM), "python") : PYTHON;
    const chat = await tap.loadChat(join(makeProject({ "agent.py": source }), "agent.py"), { python });
    expect(await Promise.all(IDS.map((id) => chat(id, `order ${id}`)))).toEqual(IDS.map(() => "okok"));
    await expectCalls(tap, 1);
  });

  test("the certificate passes the strict checks that Python makes from 3.13", async () => {
    using tap = await openTap(JOB);
    const script = `import ssl, urllib.request
context = ssl.create_default_context()
context.verify_flags |= ssl.VERIFY_X509_STRICT
print(urllib.request.urlopen("${GROQ}", b"{}", context=context).status)`;
    expect([await tap.run(PYTHON, ["-c", script]), tap.told]).toEqual(["200", 1]);
  });

  test("an async client with roots of its own is noticed, though it sends no alert", async () => {
    using tap = await openTap(JOB);
    const script = `import asyncio, httpx2, ssl
client = httpx2.AsyncClient(verify=ssl.create_default_context(cadata=${JSON.stringify(readFileSync(JOB.SSL_CERT_FILE, "utf8"))}))
async def main():
    for _ in range(2):
        try: print((await client.post("${GROQ}")).text)
        except httpx2.ConnectError: print("refused"); await asyncio.sleep(0.2)
asyncio.run(main())`;
    expect([await tap.run(PYTHON, ["-c", script]), tap.refused]).toEqual(["refused\nok", ["api.groq.com"]]);
  });
});

test.runIf(which.sync("go", { nothrow: true }))("a Go client is seen", async () => {
  const source = `package main
import ("fmt"; "net/http"; "strings")
func main() { reply, err := http.Post("${GROQ}", "text/plain", strings.NewReader("hi")); if err != nil { panic(err) }; fmt.Print(reply.StatusCode) }`;
  using tap = await openTap(JOB);
  expect([await tap.run("go", ["run", join(makeProject({ "main.go": source }), "main.go")]), tap.told]).toEqual([
    "200",
    1,
  ]);
});

test.runIf(which.sync("curl", { nothrow: true }))("curl is seen", async () => {
  using tap = await openTap(JOB);
  expect([await tap.run("curl", ["-sS", "-d", "hi", GROQ]), tap.told]).toEqual(["ok", 1]);
});
