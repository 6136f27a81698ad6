import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createRawServer } from "node:net";
import { expect, test } from "vitest";
import { errorsOf, runFunction, runSuite } from "../agents/suite.ts";
import { startGemini } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { NOWHERE } from "../support/process.ts";
import { repliesOf, scoresOf } from "../support/results.ts";
import { serve } from "../support/server.ts";

const WITH_KEY = { args: ["-H", "X-Api-Key: dummy-agent-key"] };
const JUDGED = ["--metrics", "response_quality,latency_ms"];

test.each([301, 302, 303, 307, 308])("a %i to another origin is not followed", async (status) => {
  await using other = await startJsonAgent();
  await using agent = await startJsonAgent(() => ({ status, headers: { location: other.config.url } }));
  const run = await runSuite(agent.config, ["Hi"], WITH_KEY);
  expect(errorsOf(run.results)).toEqual([expect.stringContaining(`redirects to ${other.config.url}`)]);
  expect(other.requests).toEqual([]);
});

test("nor is the judge's", async () => {
  await using other = await serve(() => undefined);
  await using agent = await startJsonAgent();
  await using gemini = await startGemini(() => ({ status: 307, headers: { location: other.url } }));
  const run = await runSuite(agent.config, ["Hi"], { args: JUDGED, env: gemini.env });
  expect(run.output).toContain("which is not followed");
  expect(other.requests).toEqual([]);
});

test("a 307 within the origin is followed, but not for ever", async () => {
  await using agent = await startJsonAgent((prompt, { path, headers }) =>
    path === "/chat/" && prompt === "once"
      ? `Key: ${"x-api-key" in headers}`
      : { status: 307, headers: { location: "/chat/" } },
  );
  const run = await runSuite(agent.config, ["once", "always"], WITH_KEY);
  expect(repliesOf(run.results)).toEqual(["Key: true", undefined]);
});

// A stand-in serves a proxied request as it would a direct one, so here it is proxy and server in one.
test("the agent and the judge are reached through HTTP_PROXY, with its credentials", async () => {
  await using proxy = await startJsonAgent();
  const HTTP_PROXY = proxy.url.replace("//", "//me:proxy-password@");
  const run = await runSuite({ ...proxy.config, url: "http://agent.invalid/chat" }, ["Hi"], { env: { HTTP_PROXY } });
  expect(repliesOf(run.results)).toEqual(["You said: Hi"]);
  expect(proxy.requests[0].headers).toMatchObject({
    host: "agent.invalid",
    "proxy-authorization": `Basic ${btoa("me:proxy-password")}`,
  });

  await using gemini = await startGemini();
  const env = { http_proxy: gemini.url, GOOGLE_GEMINI_BASE_URL: "http://judge.invalid" };
  const judged = await runSuite(proxy.config, ["Hi"], { args: JUDGED, env });
  expect(scoresOf(judged.results, "response_quality")).toEqual([5]);
  expect(gemini.requests.map(({ headers }) => headers.host)).toEqual(["judge.invalid"]);
});

test("HTTPS_PROXY is asked for a tunnel, and never sees the agent's headers", async () => {
  const tunnels = [];
  await using proxy = createServer().on("connect", ({ url, headers }, socket) => {
    tunnels.push([url, headers["x-api-key"]]);
    socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const agent = { type: "http", url: "https://agent.invalid/chat", body: ["{prompt}"], response: "output" };
  const run = await runSuite(agent, ["Hi"], {
    ...WITH_KEY,
    env: { HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}` },
  });
  expect(tunnels).toEqual([["agent.invalid:443", undefined]]);
  expect(errorsOf(run.results)).toEqual([expect.stringContaining("407")]);
});

test("a proxy's passing 502 is tried again, and a user with no password is sent to it", async () => {
  const seen = [];
  await using proxy = createServer().on("connect", ({ headers }, socket) => {
    seen.push(headers["proxy-authorization"]);
    socket.end(`HTTP/1.1 ${seen.length === 1 ? 502 : 407} No\r\n\r\n`);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const agent = { type: "http", url: "https://agent.invalid/chat", body: ["{prompt}"], response: "output" };
  const env = { HTTPS_PROXY: `http://me@127.0.0.1:${proxy.address().port}` };
  await runSuite(agent, ["Hi"], { env, gate: { retry_s: 10 } });
  expect(seen).toEqual(Array(2).fill(`Basic ${btoa("me:")}`));
});

test.each([
  ["resetAndDestroy", expect.stringContaining("was cut before the reply ended")],
  ["end", undefined],
])("a reply of no stated length, and then the socket's %s, gives the error %s", async (ending, error) => {
  await using server = createRawServer((socket) =>
    socket.once("data", () => {
      socket.write('HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{"output": "Let me look."}');
      setTimeout(() => socket[ending](), 100);
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const run = await runSuite({ type: "http", url, body: ["{prompt}"], response: "output" }, ["Hi"]);
  expect(errorsOf(run.results)).toEqual([error]);
});

test("headers about the connection, as a browser's tools copy them, do no harm", async () => {
  await using agent = await startJsonAgent();
  const args = ["-H", "Keep-Alive: timeout=5", "-H", "Expect: 100-continue", "-H", "Transfer-Encoding: chunked"];
  expect((await runSuite(agent.config, ["Hi"], { args })).code).toBe(0);
});

test("a proxy that is down is named, without its password", async () => {
  const run = await runSuite({ url: "http://agent.invalid" }, ["Hi"], {
    env: { HTTP_PROXY: NOWHERE.replace("//", "//me:pw@") },
  });
  expect(run.output).toContain("agent.invalid through the proxy 127.0.0.1:9 failed");
});

test("loopback is never proxied, by us or by the agent", async () => {
  await using proxy = await serve(() => undefined);
  await using agent = await startJsonAgent();
  const env = { HTTP_PROXY: proxy.url, ALL_PROXY: proxy.url, NO_PROXY: "intranet.invalid" };
  for (const host of ["127.0.0.1", "localhost"]) {
    const run = await runSuite({ ...agent.config, url: `http://${host}:${agent.port}` }, ["Hi"], { env });
    expect(run.code).toBe(0);
  }
  expect(proxy.requests).toEqual([]);
  const run = await runFunction("export default () => process.env.NO_PROXY;", ["Hi"], { env });
  expect(repliesOf(run.results)[0]).toContain("intranet.invalid,localhost,127.0.0.1");
});
