import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { createSecureServer } from "node:http2";
import { createServer as createHttpsServer } from "node:https";
import { connect, createServer as createTcpServer } from "node:net";
import { dirname, join } from "node:path";
import tls from "node:tls";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Authority } from "../../src/tap/proxy/authority.ts";
import { makeProject } from "../support/project.ts";
import { serveProviders } from "../support/providers.ts";
import { freePort, serve } from "../support/server.ts";
import { openTap } from "../support/tapped.ts";

const OPENAI = "https://api.openai.com/v1/responses";
const OK = { json: { ok: true } };
const POST = `const post = (url, init) => fetch(url, { method: "POST", body: "{}", ...init }).then(
  async (reply) => console.log(reply.status, await reply.text()), () => console.log("no connection"));`;

/** Starts one of Node's own servers, for what `serve` cannot do. */
async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}` };
}

/** Sends a request to a base URL, and resolves when the answer begins. */
async function send(tap, { path = "/responses", body = "{}" as string | Buffer, headers = {}, method = "POST" } = {}) {
  const outgoing = request(`${tap.env.OPENAI_BASE_URL}${path}`, { method, headers, agent: false }).end(body);
  return (await once(outgoing, "response"))[0];
}
const bytesOf = async (answer) => Buffer.concat(await answer.toArray());

async function tunnelTo(tap, target) {
  const asking = request(tap.env.HTTPS_PROXY, { method: "CONNECT", path: target }).end();
  return (await once(asking, "connect"))[1];
}

describe("what is opened", () => {
  test("model calls on providers' hosts and on an HTTPS base URL, and nothing else", async () => {
    const vertex = "https://us-east5-aiplatform.googleapis.com/v1/projects/p/locations/us-east5/publishers";
    const opened = [
      OPENAI,
      "https://api.openai.com/v1/embeddings",
      "https://shop.openai.azure.com/openai/deployments/d/chat/completions?api-version=1",
      "https://api.anthropic.com/v1/messages?beta=true",
      `${vertex}/anthropic/models/claude:streamRawPredict`,
      `${vertex}/google/models/gemini:generateContent`,
      "https://generativelanguage.googleapis.com/v1beta/models/gemini:batchEmbedContents",
      "https://gateway.test:8443/v1/chat/completions",
    ];
    const passed = [
      "https://api.openai.com/v1/traces/ingest",
      "https://api.openai.com/v1/threads/t/messages",
      "https://api.anthropic.com/v1/messages/count_tokens",
      "https://api.openai.com.shop.test/v1/responses",
      "https://gateway.test/v1/chat/completions",
    ];
    const urls = [...opened, ...passed];
    await using server = await serve(() => OK);
    await using providers = await serveProviders(
      Object.fromEntries(urls.map((url) => [new URL(url).hostname, server])),
    );
    using tap = await openTap({ ...providers.env, OPENAI_BASE_URL: "https://gateway.test:8443/v1" });
    const printed = await tap.node(`${POST} for (const url of ${JSON.stringify(urls)}) await post(url);`);
    expect(printed.split("\n")).toEqual(urls.map(() => '200 {"ok":true}'));
    expect(tap.calls.map(({ request }) => request.url.href)).toEqual(opened);
    expect(tap).toMatchObject({ told: opened.length, unseen: 0, refused: [] });
  });

  test("a listener's answer needs no service", async () => {
    await using providers = await serveProviders({});
    using tap = await openTap(providers.env, () => ({ status: 200, contentType: "text/plain", text: "é" }));
    expect(await tap.node(`${POST} await post("${OPENAI}");`)).toBe("200 é");
    expect(providers.tunnels).toEqual([]);
  });

  test("each group's calls reach only its own listener", async () => {
    await using server = await serve(() => OK);
    using tap = await openTap({ OPENAI_BASE_URL: server.url });
    const onCall = vi.fn(() => () => {});
    const env = await tap.proxy.open(
      { OPENAI_BASE_URL: server.url },
      { onCall, onUnseen() {}, onCertificateRefused() {} },
    );
    await bytesOf(await send({ env }));
    expect([onCall.mock.calls.length, tap.calls.length]).toEqual([1, 0]);
  });

  test("a client that gives the proxy a whole URL is served", async () => {
    await using server = await serve(() => OK);
    await using providers = await serveProviders({ "api.openai.com": server, "shop.test": server });
    using tap = await openTap(providers.env);
    for (const path of [OPENAI, "https://shop.test/v1/responses"]) {
      const outgoing = request(tap.env.HTTPS_PROXY, { method: "POST", path, headers: { host: new URL(path).host } });
      expect(String(await bytesOf((await once(outgoing.end("{}"), "response"))[0]))).toBe('{"ok":true}');
    }
    expect(tap.calls.map(({ request }) => request.url.href)).toEqual([OPENAI]);
  });

  test("an HTTPS base URL on loopback keeps its name and its scheme", async () => {
    const authority = new Authority();
    const { port } = await listening(createHttpsServer(authority.issue("localhost"), (_, reply) => reply.end("hi")));
    const NODE_EXTRA_CA_CERTS = join(makeProject({ "own.pem": authority.certificate }), "own.pem");
    using tap = await openTap({ NODE_EXTRA_CA_CERTS, OPENAI_BASE_URL: `https://localhost:${port}/v1` });
    expect(await tap.node(`${POST} await post(process.env.OPENAI_BASE_URL + "/responses");`)).toBe("200 hi");
    expect(tap.calls[0].request.url.href).toBe(`https://localhost:${port}/v1/responses`);
  });
});

describe("a live call", () => {
  test.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
  ])("keeps its status, its headers and its %s, and is heard as text", async (encoding, compress) => {
    const seen = [];
    const sent = ["Content-Encoding", encoding, "Set-Cookie", "a", "Set-Cookie", "b", "Content-Type", "text/x"];
    const server = await listening(
      createServer(async (incoming, reply) => {
        seen.push(incoming.url, incoming.rawHeaders, await bytesOf(incoming));
        reply.writeHead(429, "Slow Down", sent).end(compress("later"));
      }),
    );
    using tap = await openTap({ OPENAI_BASE_URL: `${server.url}/v1` });
    const call = { path: "/responses?a=%7e", body: compress("asked"), headers: { "Content-Encoding": encoding } };
    await bytesOf(await send({ env: { OPENAI_BASE_URL: `${server.url}/v1` } }, call));
    const answer = await send(tap, call);
    expect(await bytesOf(answer)).toEqual(compress("later"));
    expect([answer.statusCode, answer.statusMessage, answer.rawHeaders.slice(0, 8)]).toEqual([429, "Slow Down", sent]);
    expect(seen.slice(3)).toEqual(seen.slice(0, 3));
    expect(tap.calls).toMatchObject([
      {
        request: { body: "asked", headers: { host: `127.0.0.1:${server.port}` } },
        answer: { status: 429, contentType: "text/x", text: "later" },
      },
    ]);
  });

  /** A service whose answer the test writes, and a client that has its headers. */
  async function startStream() {
    const http = createServer((_, reply) => reply.flushHeaders());
    const tap = await openTap({ OPENAI_BASE_URL: (await listening(http)).url });
    onTestFinished(tap[Symbol.dispose]);
    const [[, reply], answer] = await Promise.all([once(http, "request"), send(tap)]);
    return { tap, reply, answer };
  }

  test("streams as it comes, and is heard before it ends", async () => {
    const { tap, reply, answer } = await startStream();
    reply.write("one");
    expect(String(await once(answer, "data"))).toBe("one");
    expect(tap.told).toBe(0);
    reply.end("two");
    await once(answer, "end");
    expect(tap.calls[0].answer.text).toBe("onetwo");
  });

  test("is heard whole when the client hangs up on the last event", async () => {
    const { tap, reply, answer } = await startStream();
    reply.write("data: [DONE]\n\n");
    await once(answer, "data");
    await once(answer.socket.destroy(), "close");
    setTimeout(() => reply.end(), 20);
    await vi.waitFor(() => expect(tap.calls[0].answer?.text).toBe("data: [DONE]\n\n"));
  });

  test("is given up when the client goes away", async () => {
    const { tap, reply, answer } = await startStream();
    answer.destroy();
    await once(reply, "close");
    expect([tap.told, tap.calls[0].answer]).toEqual([1, undefined]);
  });

  test("that the service cuts is cut for the client, and has no answer", async () => {
    const { tap, reply, answer } = await startStream();
    reply.write("half", () => reply.destroy());
    await expect(bytesOf(answer)).rejects.toThrow("aborted");
    expect([tap.told, tap.calls[0].answer]).toEqual([1, undefined]);
  });

  test("to a service that is down fails as a connection, in a tunnel too", async () => {
    await using server = await serve(() => ({ end: "cut" }));
    const nowhere = `127.0.0.1:${await freePort()}`;
    using tap = await openTap({
      HTTPS_PROXY: `http://${nowhere}`,
      NODE_USE_ENV_PROXY: "1",
      OPENAI_BASE_URL: `http://${nowhere}`,
      ANTHROPIC_BASE_URL: server.url,
    });
    const urls = [
      OPENAI,
      "https://shop.test",
      `${tap.env.OPENAI_BASE_URL}/responses`,
      `${tap.env.ANTHROPIC_BASE_URL}/messages`,
    ];
    const printed = await tap.node(`${POST} for (const url of ${JSON.stringify(urls)}) await post(url);`);
    expect(printed.split("\n")).toEqual(urls.map(() => "no connection"));
    expect(tap).toMatchObject({ told: 3, refused: [] });
    expect(server.requests).toHaveLength(1);
  });

  test("whose answer is not proper HTTP fails as a connection", async () => {
    const server = createTcpServer((socket) =>
      socket
        .on("error", () => {})
        .resume()
        .end("HTTP/1.1 099 \x01\r\ncontent-length: 0\r\n\r\n"),
    );
    using tap = await openTap({ OPENAI_BASE_URL: (await listening(server)).url });
    await expect(send(tap)).rejects.toThrow("socket hang up");
    expect([tap.told, tap.calls[0].answer]).toEqual([1, undefined]);
  });

  test("passes unread when its request or its answer is over the limit", async () => {
    const large = Buffer.alloc(17 * 2 ** 20, "a");
    await using server = await serve(({ bytes }) => ({ body: bytes.equals(large) ? "whole" : large }));
    using tap = await openTap({ OPENAI_BASE_URL: server.url });
    expect(String(await bytesOf(await send(tap, { body: large })))).toBe("whole");
    expect(tap).toMatchObject({ unseen: 1, calls: [] });
    expect((await bytesOf(await send(tap))).equals(large)).toBe(true);
    expect([tap.told, tap.calls[0].answer]).toEqual([1, undefined]);
  });

  test("keeps its connection to the service for as long as the client keeps its own", async () => {
    const http = createServer({ keepAliveTimeout: 60_000 }, (_, reply) => reply.end());
    const connections = [];
    const server = await listening(http.on("connection", (socket) => connections.push(socket)));
    await using providers = await serveProviders({ "api.openai.com": server });
    using tap = await openTap(providers.env);
    await tap.node(`import { request } from "node:https";
      for (const _ of [1, 2, 3])
        await new Promise((done) => request("${OPENAI}", { method: "POST" }, (reply) => reply.resume()).on("close", done).end("{}"));`);
    expect([tap.told, connections.length]).toEqual([3, 1]);
    await vi.waitFor(() => expect(connections[0].destroyed).toBe(true));
  });
});

describe("what cannot be read keeps working", () => {
  test("a WebSocket", async () => {
    const http = createServer().on("upgrade", (_, socket) => {
      socket.write("HTTP/1.1 101 OK\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n");
      socket.pipe(socket);
    });
    await using providers = await serveProviders({ "api.openai.com": await listening(http) });
    using tap = await openTap(providers.env);
    const echoed = await tap.node(`import { get } from "node:https";
      get("${OPENAI}", { headers: { connection: "upgrade", upgrade: "websocket" } })
        .on("upgrade", (_, socket) => socket.end("echo").pipe(process.stdout));`);
    expect([echoed, tap.unseen]).toEqual(["echo", 1]);
  });

  test("a request with a body that offers to change to HTTP/2, as Java's do", async () => {
    await using server = await serve(({ text }) => ({ body: text }));
    using tap = await openTap({ OPENAI_BASE_URL: server.url });
    const answer = await send(tap, { body: "asked", headers: { connection: "upgrade", upgrade: "h2c" } });
    expect([String(await bytesOf(answer)), tap.unseen]).toEqual(["asked", 1]);
  });

  test("a client that speaks only HTTP/2", async () => {
    const host = "aiplatform.googleapis.com";
    const hosts = {};
    await using providers = await serveProviders(hosts);
    const server = createSecureServer(providers.authority.issue(host), (_, reply) => reply.end("h2"));
    hosts[host] = { ...(await listening(server)), hasTls: true };
    using tap = await openTap(providers.env);
    const socket = await tunnelTo(tap, `${host}:443`);
    const secured = tls.connect({
      socket,
      servername: host,
      ALPNProtocols: ["h2"],
      ca: providers.authority.certificate,
    });
    await once(secured, "secureConnect");
    expect([secured.alpnProtocol, tap.unseen, tap.refused]).toEqual(["h2", 1, []]);
  });

  const pinned = {
    Node: (tap, roots) =>
      tap.node(`import { request } from "node:https"; import { readFileSync } from "node:fs";
        request("${OPENAI}", { method: "POST", ca: readFileSync(${JSON.stringify(roots)}) }, (reply) => console.log(reply.resume().statusCode))
          .on("error", () => console.log("refused")).end("{}");`),
    Python: (tap, roots) =>
      tap.run("python3", [
        "-c",
        `import ssl, sys, urllib.request as u
try: print(u.urlopen("${OPENAI}", b"{}", context=ssl.create_default_context(cafile=sys.argv[1])).status)
except OSError: print("refused")`,
        roots,
      ]),
  };
  test.each(Object.keys(pinned))("a %s client with roots of its own, from its second try", async (language) => {
    await using server = await serve(() => OK);
    await using providers = await serveProviders({ "api.openai.com": server });
    using tap = await openTap(providers.env);
    expect(await pinned[language](tap, providers.env.SSL_CERT_FILE)).toBe("refused");
    expect(tap.refused).toEqual(["api.openai.com"]);
    expect(await pinned[language](tap, providers.env.SSL_CERT_FILE)).toBe("200");
    expect(tap).toMatchObject({ calls: [], unseen: 1 });
  });

  test("a service that only the client trusts gets nothing from us, and is then left to the client", async () => {
    await using server = await serve(() => OK);
    await using providers = await serveProviders({ "api.openai.com": server });
    using tap = await openTap({ HTTPS_PROXY: providers.env.HTTPS_PROXY, NODE_USE_ENV_PROXY: "1" });
    const trusted = readFileSync(tap.env.NODE_EXTRA_CA_CERTS) + providers.authority.certificate;
    const NODE_EXTRA_CA_CERTS = join(makeProject({ "both.pem": trusted }), "both.pem");
    const printed = await tap.node(`${POST} await post("${OPENAI}"); await post("${OPENAI}");`, {
      NODE_EXTRA_CA_CERTS,
    });
    expect(printed).toBe('no connection\n200 {"ok":true}');
    expect([tap.refused, server.requests.length]).toEqual([["api.openai.com"], 1]);
  });

  test("a connection that is opened and dropped is no refusal, and nor is nonsense", async () => {
    await using server = await serve(() => OK);
    await using providers = await serveProviders({ "api.openai.com": server });
    using tap = await openTap(providers.env);
    (await tunnelTo(tap, "api.openai.com:443")).destroy();
    (await tunnelTo(tap, "api.openai.com:443")).end(Buffer.of(22, 3, 1, 2));
    const socket = await tunnelTo(tap, "api.openai.com:443");
    const secured = tls.connect({ socket, servername: "api.openai.com", ca: readFileSync(tap.env.SSL_CERT_FILE) });
    await once(secured, "session");
    secured.destroy();
    for (const text of ["nonsense\r\n\r\n", "GET / HTTP/1.1\r\n\r\n", "CONNECT [ HTTP/1.1\r\n\r\n"])
      connect(Number(new URL(tap.env.HTTPS_PROXY).port), "127.0.0.1")
        .on("error", () => {})
        .end(text);
    await tap.node(`${POST} await post("${OPENAI}");`);
    expect(tap).toMatchObject({ told: 1, refused: [] });
  });
});

describe("the job's own network", () => {
  test("its proxy gets its credentials, and its refusal reaches the client", async () => {
    await using server = await serve(() => OK);
    await using providers = await serveProviders({ "api.openai.com": server });
    const https_proxy = providers.env.https_proxy.replace("//", "//me:p%40ss@");
    using tap = await openTap({ ...providers.env, https_proxy });
    await tap.node(`${POST} await post("${OPENAI}");`);
    const asking = request(tap.env.HTTPS_PROXY, { method: "CONNECT", path: "shop.test:443" }).end();
    expect((await once(asking, "connect"))[0].statusCode).toBe(403);
    expect(providers.tunnels.map(({ authorization }) => atob(authorization.slice(6)))).toEqual(["me:p@ss", "me:p@ss"]);
    expect(server.requests[0].headers).not.toHaveProperty("proxy-authorization");
  });

  test.each([
    [{ HTTPS_PROXY: "socks5://127.0.0.1:9" }, ["HTTPS_PROXY", "NODE_USE_ENV_PROXY"]],
    [{ all_proxy: "http://127.0.0.1:9" }, ["HTTPS_PROXY"]],
    [{ HTTP_PROXY: "http://127.0.0.1:9", OPENAI_BASE_URL: "http://llm.test" }, ["HTTPS_PROXY", "OPENAI_BASE_URL"]],
    [{ HTTPS_PROXY: "127.0.0.1:9" }, ["NODE_USE_ENV_PROXY"]],
    [{ SSL_CERT_FILE: "missing.pem", NO_PROXY: "*" }, ["SSL_CERT_FILE", "NO_PROXY"]],
    [{ OPENAI_BASE_URL: "not a URL" }, ["OPENAI_BASE_URL", "HTTP_PROXY", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"]],
  ])("with %o, these are left alone: %o", async (env, names) => {
    using tap = await openTap(env);
    expect(names.filter((name) => name in tap.added)).toEqual([]);
  });

  test("its NO_PROXY, its base URL's other parts and its roots are kept, and no key is written", async () => {
    const { key, cert } = new Authority().issue("own.test");
    const inFolder = new Authority().certificate;
    const folder = makeProject({ "own.pem": key + cert, "0123abcd.0": inFolder });
    using tap = await openTap({
      no_proxy: ".corp.test",
      OPENAI_BASE_URL: "http://me:pw@localhost:9/v1/?a=b@c",
      REQUESTS_CA_BUNDLE: join(folder, "own.pem"),
      SSL_CERT_DIR: folder,
    });
    expect(tap.added.NO_PROXY).toBe(".corp.test,localhost,127.0.0.1");
    expect(tap.added.OPENAI_BASE_URL).toMatch(/^http:\/\/me:pw@127\.0\.0\.1:\d{4,}\/v1\/\?a=b@c$/);
    const ours = readFileSync(tap.added.NODE_EXTRA_CA_CERTS, "utf8");
    expect(readFileSync(tap.added.REQUESTS_CA_BUNDLE, "utf8")).toBe(cert + ours);
    const roots = readFileSync(tap.added.SSL_CERT_FILE, "utf8").replace(/\s/g, "");
    for (const pem of [ours, inFolder, tls.rootCertificates[0]]) expect(roots).toContain(pem.replace(/\s/g, ""));
    const written = dirname(tap.added.SSL_CERT_FILE);
    for (const name of readdirSync(written))
      expect(readFileSync(join(written, name), "utf8")).not.toContain("PRIVATE KEY");
  });

  test("nothing listens after the run", async () => {
    const tap = await openTap({});
    tap[Symbol.dispose]();
    await expect(tunnelTo(tap, "api.openai.com:443")).rejects.toThrow("ECONNREFUSED");
  });
});
