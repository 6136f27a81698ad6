import { randomUUID } from "node:crypto";
import { type Json, type Reply, type Request, type Script, serve } from "./server.ts";
import { textOf } from "./toy-model.ts";

const AGENT = "root_agent";

export interface AdkSession {
  id: string;
  appName: string;
  userId: string;
  state: Json;
  events: Json[];
}

export interface AdkTurn extends Request {
  /** The text of the user's new message. */
  prompt: string;
  message: Json;
  /** As it was before this turn: seeded and earlier events, and state. */
  session: AdkSession;
}

/** A string is the agent's reply, an array its frames, and a `Reply` anything else that a server can do. */
type AdkAnswer = string | unknown[] | Reply;

export interface AdkOptions {
  apps?: string[];
  /** The reply to `app-info`, or false for a server that has no such route. */
  appInfo?: object | false;
  /** Ignore the events that a session is created with, as ADK's TypeScript server does. */
  dropsHistory?: boolean;
  /** Sees every request first. */
  script?: Script;
  port?: number;
}

/** Stands in for an ADK API server, whose agent is `answer`. */
export async function startAdkServer(
  answer: (turn: AdkTurn) => AdkAnswer | Promise<AdkAnswer> = ({ prompt }) => `You said: ${prompt}`,
  { apps = ["app"], appInfo, dropsHistory, script, port }: AdkOptions = {},
) {
  const sessions = new Map<string, AdkSession>();
  const turns: AdkTurn[] = [];

  function describeApp(name: string): Reply | undefined {
    if (appInfo === false || !apps.includes(name)) return undefined;
    const agent = { name: AGENT, description: "", instruction: "Help the user.", tools: [], sub_agents: [] };
    return { json: appInfo ?? { name, rootAgentName: AGENT, language: "python", agents: { [AGENT]: agent } } };
  }

  function onSession({ method, json }: Request, appName: string, userId: string, named?: string): Reply | undefined {
    if (method === "DELETE") return { json: null };
    if (method === "GET") return sessions.has(named ?? "") ? { json: sessions.get(named ?? "") } : undefined;
    const id = named ?? json?.sessionId ?? json?.session_id ?? randomUUID();
    if (sessions.has(id)) return { status: 409, json: { detail: `Session already exists: ${id}` } };
    const session = { id, appName, userId, state: json?.state ?? {}, events: dropsHistory ? [] : (json?.events ?? []) };
    sessions.set(id, session);
    return { json: session };
  }

  async function run(request: Request): Promise<Reply> {
    const session = sessions.get(request.json.sessionId ?? request.json.session_id);
    if (!session || !apps.includes(session.appName)) return { status: 404, json: { detail: "Session not found" } };
    const message = request.json.newMessage ?? request.json.new_message;
    const turn = { ...request, prompt: textOf(message.parts), message, session: structuredClone(session) };
    turns.push(turn);

    const said = await answer(turn);
    const frames = typeof said === "string" ? [adkText(said)] : said;
    const reply = Array.isArray(frames) ? { frames } : frames;
    const events: Json[] = (reply.frames ?? []).filter((frame) => typeof frame === "object");
    session.events.push({ author: "user", content: message }, ...events);
    for (const event of events) Object.assign(session.state, event?.actions?.stateDelta);
    return reply;
  }

  function route(request: Request) {
    if (request.path === "/list-apps") return { json: apps };
    if (request.path === "/run_sse") return run(request);
    const [, root, app = "", leaf, user = "", kind, id] = request.path.split("/").map(decodeURIComponent);
    if (root !== "apps") return undefined;
    if (leaf === "app-info") return describeApp(app);
    return kind === "sessions" ? onSession(request, app, user, id) : undefined;
  }

  const server = await serve(async (request) => (await script?.(request)) ?? route(request), port);
  /** `sessions` keeps deleted sessions too, so that a test can look at them after the run. */
  return Object.assign(server, { sessions, turns });
}

/** An event from the agent. `fields` are such as `content`, `actions`, `partial` or `errorCode`. */
export function adkEvent(fields: object) {
  return { id: randomUUID(), invocationId: "e-1", author: AGENT, timestamp: Date.now() / 1000, ...fields };
}

export function adkText(text: string, fields: object = {}) {
  return adkEvent({ content: { role: "model", parts: [{ text }] }, ...fields });
}

/** The two events of a tool call and its result. */
export function adkToolUse(name: string, args: object, response: object = { ok: true }) {
  const id = `adk-${randomUUID()}`;
  return [
    adkEvent({ content: { role: "model", parts: [{ functionCall: { id, name, args } }] } }),
    adkEvent({ content: { role: "user", parts: [{ functionResponse: { id, name, response } }] } }),
  ];
}
