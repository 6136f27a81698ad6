// The connections of one group of processes: which are opened, and which are only passed along.
import { constants } from "node:crypto";
import { once } from "node:events";
import { Agent, createServer, type IncomingMessage, type ServerResponse } from "node:http";
import net, { type AddressInfo, type Server, type Socket } from "node:net";
import tls from "node:tls";
import type { Listener } from "../model-call.ts";
import type { Authority } from "./authority.ts";
import { isPlainHttp2, offersHttp1, peek } from "./client-hello.ts";
import { baseUrls, isModelCall, isProvider } from "./endpoints.ts";
import { type Exchange, forward, headersToSend, intercept, MAX_HEADER_BYTES } from "./exchange.ts";
import { pauseFor, reset, splice } from "./sockets.ts";
import { isTlsFailure, TunnelRefused, Upstream } from "./upstream.ts";

/**
 * Node 24 takes bytes that are waiting on a request's socket for a stale answer, and fails the request. With
 * https-proxy-agent, the handshake has begun by then, so its answer must not come sooner than a network would bring it.
 */
const ROUND_TRIP_MS = 15;
const mayBeProxyAgent = ({ headers }: IncomingMessage): boolean => "proxy-connection" in headers;

/** Where a client's connection leads. */
interface Route {
  origin: URL;
  /** The `host` header to send, where the client was given our address in place of the service's. */
  host?: string;
}

export class Gateway {
  private readonly listener: Listener;
  private readonly authority: Authority;
  private readonly upstream: Upstream;
  private readonly baseOrigins: Set<string>;
  private readonly leftAlone = new Set<string>();
  private readonly tlsServers = new Map<string, tls.Server>();
  private readonly routes = new WeakMap<Socket, Route>();
  private readonly agents = new WeakMap<Socket, Map<string, Agent>>();
  private readonly servers: Server[] = [];
  private readonly sockets = new Set<Socket>();
  private isClosed = false;
  /** It never listens: connections are handed to it. Every deadline is the client's or the service's. */
  private readonly http = createServer({
    requestTimeout: 0,
    headersTimeout: 0,
    keepAliveTimeout: 0,
    requireHostHeader: false,
    maxHeaderSize: MAX_HEADER_BYTES,
  })
    .on("connect", (request, socket, head) => this.onConnect(request, socket as Socket, head))
    .on("upgrade", (request, socket, head) => this.onUpgrade(request, socket as Socket, head))
    .on("request", (request, response) => this.onRequest(request, response));

  constructor(env: NodeJS.ProcessEnv, listener: Listener, authority: Authority) {
    this.listener = listener;
    this.authority = authority;
    this.upstream = new Upstream(env, (socket) => this.track(socket));
    this.baseOrigins = new Set(baseUrls(env).map(([, url]) => url.origin));
  }

  /** Returns the port for `HTTPS_PROXY`. */
  listenAsProxy(): Promise<number> {
    return this.listen((socket) => this.http.emit("connection", socket));
  }

  /** Returns a port that stands for the service at `origin`. */
  listenAs(origin: URL): Promise<number> {
    return this.listen((socket) => peek(socket, (bytes) => this.open(socket, { origin, host: origin.host }, bytes)));
  }

  close(): void {
    this.isClosed = true;
    for (const server of this.servers) server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async listen(onConnection: (socket: Socket) => void): Promise<number> {
    const server = net.createServer({ noDelay: true, allowHalfOpen: true }, (socket) => {
      this.track(socket);
      onConnection(socket);
    });
    this.servers.push(server.unref());
    await once(server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }), "listening");
    return (server.address() as AddressInfo).port;
  }

  private track(socket: Socket): void {
    this.sockets.add(socket);
    // An error is followed by `close`, which is what the other end is told of.
    socket.on("error", () => {}).on("close", () => this.sockets.delete(socket));
    if (this.isClosed) socket.destroy();
  }

  private servesModels(url: URL): boolean {
    return isProvider(url) || this.baseOrigins.has(url.origin);
  }

  private onConnect(request: IncomingMessage, client: Socket, head: Buffer): void {
    const origin = URL.parse(`https://${request.url}`);
    if (!origin) return void reset(client);
    const established = "HTTP/1.1 200 Connection established\r\n\r\n";
    client.unshift(head);
    if (this.servesModels(origin)) {
      // The service is not asked yet, since a replayed call must work without it.
      client.write(established);
      const open = (hello: Buffer): void => this.open(client, { origin }, hello);
      peek(client, mayBeProxyAgent(request) ? (hello) => setTimeout(open, ROUND_TRIP_MS, hello) : open);
      return;
    }
    this.upstream.tunnel(origin).then(
      (service) => {
        client.write(established);
        splice(client, service);
        if (mayBeProxyAgent(request)) client.once("data", () => pauseFor(service, ROUND_TRIP_MS));
      },
      (error) =>
        error instanceof TunnelRefused ? client.end(`${error.statusLine}\r\ncontent-length: 0\r\n\r\n`) : reset(client),
    );
  }

  /** Takes a connection to a model's service, and reads it if it can. */
  private open(client: Socket, route: Route, firstBytes: Buffer): void {
    const { origin } = route;
    if (client.destroyed) return;
    if (origin.protocol === "http:" && !isPlainHttp2(firstBytes)) {
      this.serve(client, route);
      client.resume();
    } else if (offersHttp1(firstBytes) && !this.leftAlone.has(origin.host)) {
      // Or else a client that hangs up during the handshake would be waited for.
      client.allowHalfOpen = false;
      this.tlsServer(route).emit("connection", client);
    } else {
      this.listener.onUnseen();
      this.upstream.tunnel(origin).then(
        (service) => splice(client, service),
        () => reset(client),
      );
    }
  }

  private serve(client: Socket, route: Route): void {
    this.routes.set(client, route);
    this.http.emit("connection", client);
  }

  private tlsServer(route: Route): tls.Server {
    const { origin } = route;
    let server = this.tlsServers.get(origin.host);
    if (server) return server;
    // A resumed session shows no certificate, and that is how a worker knows that it speaks to us.
    const options = { ALPNProtocols: ["http/1.1"], secureOptions: constants.SSL_OP_NO_TICKET };
    server = tls.createServer({ ...this.authority.issue(origin.hostname), ...options }, (client) => {
      client.allowHalfOpen = true;
      this.track(client);
      this.serve(client, route);
    });
    // Node and asyncio refuse a certificate by hanging up, with no alert. So any handshake that began and failed counts.
    server.on("tlsClientError", (_, client) => {
      client.destroy();
      this.leaveAlone(origin);
    });
    this.tlsServers.set(origin.host, server);
    return server;
  }

  private leaveAlone(origin: URL): void {
    if (this.isClosed || !this.servesModels(origin)) return;
    this.leftAlone.add(origin.host);
    this.listener.onCertificateRefused(origin.host);
  }

  /** Some clients, such as older axios, give a proxy the whole URL and ask for no tunnel. */
  private targetOf(request: IncomingMessage): Pick<Exchange, "url" | "path" | "headers" | "onError"> | undefined {
    const route = this.routes.get(request.socket);
    const [, named, path = ""] = /^(https?:\/\/[^/]+)?(\/.*)/i.exec(request.url ?? "") ?? [];
    const url = URL.parse(`${route?.origin.origin ?? named}${path}`);
    if (!url) return undefined;
    // The client may have a certificate to show, or a root of its own. In a tunnel, it can use them.
    const onError = (error: Error): void => void (route && isTlsFailure(error) && this.leaveAlone(url));
    return { url, path, headers: headersToSend(request, route?.host), onError };
  }

  private onRequest(request: IncomingMessage, response: ServerResponse): void {
    const target = this.targetOf(request);
    if (!target) return void reset(request.socket);
    const exchange = { ...target, request, response, agent: this.agentFor(request.socket, target.url) };
    if (this.servesModels(target.url) && isModelCall(request.method, target.url)) intercept(exchange, this.listener);
    else forward(exchange);
  }

  private onUpgrade(request: IncomingMessage, client: Socket, head: Buffer): void {
    const target = this.targetOf(request);
    if (!target) return void reset(client);
    if (this.servesModels(target.url)) this.listener.onUnseen();
    const lines = target.headers.map((part, index) => (index % 2 === 0 ? `${part}: ` : `${part}\r\n`));
    client.unshift(head);
    this.upstream.connect(target.url).then(
      (service) => {
        service.write(`${request.method} ${target.path} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
        splice(client, service);
      },
      (error) => {
        target.onError(error);
        reset(client);
      },
    );
  }

  /** Each connection of a client has its own to the service, so none stays idle for longer than the client would let it. */
  private agentFor(client: Socket, url: URL): Agent {
    const agents = this.agents.get(client) ?? new Map<string, Agent>();
    const known = agents.get(url.origin);
    if (known) return known;
    const agent = new Agent({ keepAlive: true });
    agent.createConnection = (_, done) => {
      this.upstream.connect(url).then(
        (socket) => done?.(null, socket),
        (error) => done?.(error, undefined as never),
      );
      return undefined;
    };
    client.once("close", () => {
      // A stream that is still ending keeps its connection until it has.
      agent.maxFreeSockets = 0;
      for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
    });
    this.agents.set(client, agents.set(url.origin, agent));
    return agent;
  }
}
