import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TAG_HEADER, TAP_VARIABLE } from "../../src/workers/protocol.ts";
import { linkNodeModules, makeProject } from "../support/project.ts";
import { serveProviders } from "../support/providers.ts";
import { serve } from "../support/server.ts";
import { openTap } from "../support/tapped.ts";

const OPENAI = "https://api.openai.com/v1/responses";

/** Each posts its attempt's id to the URL that is its prompt. */
const AGENTS = {
  "fetch.mjs": `export const chat = async ({ prompt, attempt }) =>
    (await fetch(prompt, { method: "POST", body: attempt.id })).text();`,
  "http.mjs": `import http from "node:http"; import https from "node:https"; import { text } from "node:stream/consumers";
    export const chat = ({ prompt, attempt }) => new Promise((done) =>
      (prompt.startsWith("https") ? https : http).request(prompt, { method: "POST" }, (reply) => done(text(reply))).end(attempt.id));`,
  // It has a proxy agent of its own, as axios and node-fetch's users do.
  "google.mjs": `import { gaxios } from "google-auth-library";
    export const chat = async ({ prompt, attempt }) =>
      (await gaxios.request({ url: prompt, method: "POST", body: attempt.id })).data;`,
  "posting.py": `from urllib.request import urlopen
def chat(request):
    return urlopen(request["prompt"], request["attempt"]["id"].encode()).read().decode()
`,
};

describe.each(Object.keys(AGENTS))("a worker with %s", (name) => {
  async function start(moreEnv = (_) => ({})) {
    const server = await serve(() => ({ body: "ok", delayMs: 5 }));
    const providers = await serveProviders({ "api.openai.com": server, "shop.test": server });
    const tap = await openTap({ ...providers.env, ANTHROPIC_BASE_URL: server.url });
    const chat = await tap.loadChat(join(linkNodeModules(makeProject(AGENTS)), name), { more: moreEnv(providers) });
    const close = async () => {
      tap[Symbol.dispose]();
      await Promise.all([server.close(), providers[Symbol.asyncDispose]()]);
    };
    const leaked = () => server.requests.filter(({ headers }) => TAG_HEADER in headers);
    return { server, tap, chat, leaked, [Symbol.asyncDispose]: close };
  }

  test("tags each attempt's calls, on connections that others have used, and no service sees a tag", async () => {
    await using world = await start();
    const { server, tap, chat } = world;
    const opened = [OPENAI, `${tap.env.ANTHROPIC_BASE_URL}/v1/messages`];
    const urls = [...opened, "https://api.openai.com/v1/files", "https://shop.test/responses", server.url];
    for (const round of ["a", "b"])
      await Promise.all([1, 2, 3].flatMap((n) => urls.map((url) => chat(`${round}${n}`, url))));
    expect([tap.calls.length, server.requests.length, world.leaked()]).toEqual([12, 30, []]);
    expect(tap.calls.map(({ request }) => request.tag)).toEqual(tap.calls.map(({ request }) => request.body));
    expect(tap.calls[0].request.headers).not.toHaveProperty(TAG_HEADER);
  });

  test("sends no tag to a provider that it reaches past the tap", async () => {
    await using world = await start((providers) => providers.env);
    expect(await world.chat("a", OPENAI)).toBe("ok");
    expect([world.tap.calls, world.leaked()]).toEqual([[], []]);
  });

  test("tags nothing unless it is told of the tap", async () => {
    await using world = await start(() => ({ [TAP_VARIABLE]: undefined }));
    await world.chat("a", OPENAI);
    expect(world.tap.calls.map(({ request }) => request.tag)).toEqual([undefined]);
  });
});

test("the Python worker imports no HTTP library of its own accord", async () => {
  using tap = await openTap({});
  const source = `import sys\ndef chat(request):\n    return str({"http.client", "httpcore", "aiohttp"} & set(sys.modules))\n`;
  const chat = await tap.loadChat(join(makeProject({ "agent.py": source }), "agent.py"));
  expect(await chat("a", "Hi")).toBe("set()");
});
