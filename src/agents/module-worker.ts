import type * as Adk from "@google/adk";
import { isObject, type JsonObject } from "../model/content.ts";
import { toJson } from "../model/json.ts";
import { clip } from "../model/text.ts";
import { importAsUser, serve } from "../runtime/node-worker.ts";
import type { ChatReply, ChatRequest } from "./chat.ts";

export interface ModuleInfo {
  isAdk: boolean;
  name?: string;
  /** As ADK's app-info has them. */
  agents?: JsonObject;
}

type Message = Parameters<Adk.Runner["runAsync"]>[0]["newMessage"];

let chat: (request: ChatRequest) => unknown;
let adk: typeof Adk;
let root: { agent: Adk.BaseAgent } | { app: Adk.App };
const runners = new Map<string, Adk.Runner>();

/** A Workflow is a node, and lacks an agent's `runAsync`. */
const isWorkflow = (value: JsonObject): boolean => typeof value.run === "function" && "graph" in value;

function describeAgents(agent: Adk.BaseAgent): [string, JsonObject][] {
  const { instruction, tools = [] } = agent as { instruction?: unknown; tools?: unknown[] };
  const declarations = tools.flatMap((tool) => (tool as Partial<Adk.BaseTool>)._getDeclaration?.() ?? []);
  const own = {
    description: agent.description,
    instruction: typeof instruction === "string" ? instruction : undefined,
    tools: declarations.map((declaration) => ({ functionDeclarations: [declaration] })),
    sub_agents: (agent.subAgents ?? []).map(({ name }) => name),
  };
  return [[agent.name, own], ...(agent.subAgents ?? []).flatMap(describeAgents)];
}

async function load({ file }: { file: string }): Promise<ModuleInfo> {
  const exported = await importAsUser(file, file);
  const app = [exported.app, exported.default].find(
    (value) => isObject(value) && "rootAgent" in value && "plugins" in value,
  ) as Adk.App | undefined;
  const agent = [app?.rootAgent, exported.rootAgent, exported.default].find(
    (value) => isObject(value) && ("runAsync" in value || isWorkflow(value)),
  ) as Adk.BaseAgent | undefined;
  if (!agent) {
    if (typeof exported.default !== "function")
      throw new Error("it must export an ADK agent as rootAgent, or a function as default");
    chat = exported.default as typeof chat;
    return { isAdk: false };
  }
  // The project's own copy of ADK, which made the agent, must be the one that runs it.
  adk = (await importAsUser("@google/adk", file)) as unknown as typeof Adk;
  adk.setLogLevel(adk.LogLevel.WARN);
  root = app ? { app } : { agent };
  return {
    isAdk: true,
    name: agent.name,
    agents: JSON.parse(toJson(Object.fromEntries(describeAgents(agent)))),
  };
}

/** Each session has a runner and services of its own, so not even `app:` state is shared. */
async function open({
  id,
  state,
  history,
}: {
  id: string;
  state: JsonObject;
  history: Partial<Adk.Event>[];
}): Promise<string> {
  const runner = new adk.InMemoryRunner(root);
  const session = await runner.sessionService.createSession({
    appName: runner.appName,
    userId: id,
    sessionId: id,
    state,
  });
  for (const event of history) await runner.sessionService.appendEvent({ session, event: adk.createEvent(event) });
  runners.set(id, runner);
  return "null";
}

async function send({ id, message }: { id: string; message: Message }): Promise<string> {
  const events: Adk.Event[] = [];
  for await (const event of runners.get(id)?.runAsync({ userId: id, sessionId: id, newMessage: message }) ?? [])
    events.push(event);
  return toJson(events);
}

async function answer(request: ChatRequest): Promise<string> {
  const result = await chat(request);
  const reply = typeof result === "string" ? { text: result } : result;
  if (!isObject(reply) || typeof (reply.text ?? (reply.toolCalls && "")) !== "string") {
    throw new TypeError(
      `the function must return a string or {text, toolCalls}, not ${clip(toJson(result) ?? "undefined", 200)}`,
    );
  }
  const { text = "", toolCalls, usage, state = request.state } = reply as Partial<ChatReply>;
  return toJson({ text: text ?? "", toolCalls, usage, state });
}

serve({ load, open, send, chat: answer, close: ({ id }: { id: string }) => runners.delete(id) });
