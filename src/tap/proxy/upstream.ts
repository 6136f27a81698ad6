// The way out: where a group's connections would have gone without the tap.
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import net, { type Socket } from "node:net";
import tls, { type SecureContext } from "node:tls";
import { basicAuthorization, isLoopback } from "../../runtime/http.ts";
import { bareHost, portOf } from "./endpoints.ts";
import { trustedBy } from "./trust.ts";

/** A proxy variable, in either spelling. */
export const proxyVariable = (env: NodeJS.ProcessEnv, name: string): string =>
  env[name.toLowerCase()] || env[name] || "";

/** The job's `HTTPS_PROXY`, if it is of a kind that we can speak to. */
export function jobProxy(env: NodeJS.ProcessEnv): URL | undefined {
  const value = proxyVariable(env, "HTTPS_PROXY");
  const address = value.includes("://") ? value : `http://${value}`;
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}

/** Clients apply `NO_PROXY` before they come to us, each in its own way. This is for those that do not read it. */
function isExempt(url: URL, noProxy: string): boolean {
  const names = [url.hostname, `${url.hostname}:${portOf(url)}`];
  const entries = noProxy.toLowerCase().match(/[^\s,]+/g) ?? [];
  return entries.some(
    (entry) => entry === "*" || names.some((name) => `.${name}`.endsWith(`.${entry.replace(/^\*?\./, "")}`)),
  );
}

/** The job's proxy would not open a tunnel. */
export class TunnelRefused extends Error {
  readonly statusLine: string;

  constructor({ statusCode, statusMessage }: IncomingMessage) {
    super(`the proxy answered ${statusCode}`);
    this.statusLine = `HTTP/1.1 ${statusCode} ${statusMessage}`;
  }
}

/** Whether TLS itself failed, as when a service has a private certificate or asks for the client's. */
export const isTlsFailure = ({ code = "" }: NodeJS.ErrnoException): boolean =>
  /^ERR_(?:SSL|TLS)_|^EPROTO$|CERT|^UNABLE_TO_|^INVALID_(?:CA|PURPOSE)$/.test(code);

export class Upstream {
  private readonly env: NodeJS.ProcessEnv;
  private readonly track: (socket: Socket) => void;
  private secureContext?: SecureContext;

  constructor(env: NodeJS.ProcessEnv, track: (socket: Socket) => void) {
    this.env = env;
    this.track = track;
  }

  /** A connection to the URL's host and port, for bytes of any kind. */
  async tunnel(url: URL): Promise<Socket> {
    const isDirect = url.protocol === "http:" || isLoopback(url) || isExempt(url, proxyVariable(this.env, "NO_PROXY"));
    const proxy = isDirect ? undefined : jobProxy(this.env);
    if (!proxy) return this.dial(url);
    const socket = await this.secure(proxy, await this.dial(proxy));
    const host = `${url.hostname}:${portOf(url)}`;
    const credentials = basicAuthorization(proxy);
    const headers = { host, connection: "keep-alive", ...(credentials && { "proxy-authorization": credentials }) };
    const asking = request({ method: "CONNECT", path: host, headers, createConnection: () => socket }).end();
    const [answer, , head] = (await once(asking, "connect")) as [IncomingMessage, Socket, Buffer];
    if (Math.floor(Number(answer.statusCode) / 100) !== 2) {
      socket.destroy();
      throw new TunnelRefused(answer);
    }
    socket.unshift(head);
    return socket;
  }

  /** A connection that is ready for HTTP. */
  async connect(url: URL): Promise<Socket> {
    const socket = await this.tunnel(url);
    socket.allowHalfOpen = false;
    return this.secure(url, socket);
  }

  private async dial(url: URL): Promise<Socket> {
    const socket = net.connect({ host: bareHost(url), port: portOf(url), noDelay: true, allowHalfOpen: true });
    this.track(socket);
    await once(socket, "connect");
    return socket;
  }

  private async secure(url: URL, socket: Socket): Promise<Socket> {
    if (url.protocol !== "https:") return socket;
    this.secureContext ??= tls.createSecureContext({ ca: trustedBy(this.env) });
    const host = bareHost(url);
    const secured = tls.connect({
      socket,
      host,
      servername: net.isIP(host) ? undefined : host,
      secureContext: this.secureContext,
      ALPNProtocols: ["http/1.1"],
      rejectUnauthorized: true,
    });
    this.track(secured);
    await once(secured, "secureConnect");
    return secured;
  }
}
