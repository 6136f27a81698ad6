import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer as createTlsServer } from "node:tls";
import { Authority } from "../../src/tap/proxy/authority.ts";

export interface Providers extends AsyncDisposable {
  /** The environment of a job that is behind this proxy and trusts its authority, and has no other proxy. */
  env: Record<string, string>;
  authority: Authority;
  /** Each CONNECT, such as `api.openai.com:443`, with its `proxy-authorization`. */
  tunnels: { target: string; authorization?: string }[];
}

/**
 * A job's own proxy, behind which real host names lead to loopback servers, as in `{ "api.openai.com": server }`. It adds
 * the TLS, unless the server says that it has its own. Any other host gets a 403, so nothing leaves the machine.
 */
export async function serveProviders(hosts: Record<string, { port: number; hasTls?: boolean }>): Promise<Providers> {
  const authority = new Authority();
  const folder = mkdtempSync(join(tmpdir(), "providers-"));
  const roots = join(folder, "roots.pem");
  writeFileSync(roots, authority.certificate);
  const tunnels: Providers["tunnels"] = [];
  const sockets = new Set<Socket>();
  const relay = (client: Socket, port: number) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    server.on("error", () => client.destroy()).pipe(client);
    client.on("error", () => {}).on("close", () => server.destroy());
    client.pipe(server);
  };

  const proxy = createServer().on("connect", async ({ url: target = "", headers }, client: Socket) => {
    sockets.add(client.on("error", () => {}));
    tunnels.push({ target, authorization: headers["proxy-authorization"] });
    const host = target.replace(/:\d+$/, "");
    const server = hosts[host];
    if (!server) return void client.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    // Node 24 fails a request of https-proxy-agent whose handshake is answered sooner than a network would answer it.
    if ("proxy-connection" in headers) await sleep(50);
    if (server.hasTls) relay(client, server.port);
    else createTlsServer(authority.issue(host), (secured) => relay(secured, server.port)).emit("connection", client);
  });
  await once(proxy.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");

  const address = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const env = {
    HTTPS_PROXY: address,
    https_proxy: address,
    NODE_USE_ENV_PROXY: "1",
    NODE_EXTRA_CA_CERTS: roots,
    SSL_CERT_FILE: roots,
    REQUESTS_CA_BUNDLE: roots,
    CURL_CA_BUNDLE: roots,
  };
  const close = async () => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
    rmSync(folder, { recursive: true, force: true });
  };
  return { env, authority, tunnels, [Symbol.asyncDispose]: close };
}
