// Runs a project's TypeScript or JavaScript agent, its hooks, or both. An agent is a function, or an object that has an adapter.

import type { AttemptId } from "../../model/attempt.ts";
import { isObject, type JsonObject } from "../../model/content.ts";
import { toJson } from "../../model/json.ts";
import type { ChatRequest, ModuleInfo, ModuleSeed } from "../protocol.ts";
import { adk, isAdkApp } from "./frameworks/adk.ts";
import type { Framework, FrameworkSession, LoadedAgent } from "./frameworks/framework.ts";
import { isGraphFactory, langgraph } from "./frameworks/langgraph.ts";
import { mastra } from "./frameworks/mastra.ts";
import { openAiAgents } from "./frameworks/openai-agents.ts";
import { vercel } from "./frameworks/vercel.ts";
import { callHook, contextOf, loadHooks } from "./hooks.ts";
import { isReached, openSeams } from "./seams.ts";
import { importAsUser, type Method, serve } from "./serve.ts";
import { CannotStub, World, worlds } from "./tools.ts";

const WHAT_WORKS = "a function, or an agent of ADK, Vercel's AI SDK, Mastra, LangGraph or OpenAI Agents";
const FRAMEWORKS = [adk, vercel, mastra, langgraph, openAiAgents];
const OUT_OF_REACH =
  "this agent's tools cannot be stubbed. That needs a recent version of its framework, loaded from node_modules and not from a bundle";

let chat: (request: ChatRequest) => unknown;
let loaded: LoadedAgent;
let hasSeams = false;
const sessions = new Map<string, FrameworkSession>();

const frameworkOf = (value: unknown): Framework | undefined =>
  FRAMEWORKS.find((framework) => isObject(value) && framework.recognises(value));

function findAgent(exported: JsonObject, name: string | undefined): unknown {
  const found = Object.keys(exported).filter((key) => frameworkOf(exported[key]));
  const choices = found.length > 0 ? `, such as :${found.join(" or :")}` : `. It can be ${WHAT_WORKS}`;
  if (name) {
    const named = name.split(".").reduce<unknown>((holder, key) => (holder as JsonObject | undefined)?.[key], exported);
    if (named === undefined)
      throw new Error(`it exports no ${name}. End gate.agent.path in the agent's name${choices}`);
    // ADK's own server prefers the App around an agent, which has its plugins.
    return isObject(exported.app) && isAdkApp(exported.app) && exported.app.rootAgent === named ? exported.app : named;
  }
  const isAgent = (value: unknown): boolean => typeof value === "function" || frameworkOf(value) !== undefined;
  const ofAdk = [exported.app, exported.rootAgent].find((value) => frameworkOf(value) === adk);
  // A graph's file often exports its builder too.
  const only = found.length === 1 ? found[0] : found.find((key) => key === "graph");
  const agent = ofAdk ?? [exported.default, exported.agent, exported[only ?? ""]].find(isAgent);
  if (agent) return agent;
  throw new Error(
    `it must export its agent as default or rootAgent, or gate.agent.path must end in its name${choices}`,
  );
}

async function load({ file, name }: { file: string; name?: string }): Promise<ModuleInfo> {
  // A tool of one framework may run an agent of another.
  const closeSeams = openSeams(FRAMEWORKS.flatMap(({ seams }) => seams));
  const agent = await findAgent(await importAsUser(file, file), name);
  const framework = typeof agent === "function" && isGraphFactory(file, name) ? langgraph : frameworkOf(agent);
  if (framework) {
    hasSeams = framework.seams.every((seam) => seam.isOptional || isReached(seam));
    loaded = await framework.load(agent as never, file);
    return loaded.info;
  }
  if (typeof agent !== "function") throw new Error(`${name} must be ${WHAT_WORKS}`);
  closeSeams();
  chat = agent as typeof chat;
  return { form: "function", takesContext: true };
}

const methods = {
  load,
  load_hooks: loadHooks,
  hook: callHook,
  async chat(request: ChatRequest, attempt: AttemptId) {
    const context = attempt && contextOf(attempt);
    return { result: await chat(context === undefined ? request : { ...request, context }), state: request.state };
  },
  async open(seed: ModuleSeed, attempt: AttemptId) {
    if (seed.stubs && !hasSeams) throw new CannotStub(OUT_OF_REACH);
    worlds.set(attempt.id, new World(seed.stubs));
    sessions.set(attempt.id, await loaded.open(attempt.id, { ...seed, context: contextOf(attempt) ?? seed.context }));
  },
  async send(message: never, { id }: AttemptId) {
    const world = worlds.get(id);
    const sent = sessions.get(id)?.send(message);
    const turn = await sent?.finally(() => world?.refusal && Promise.reject(world.refusal));
    return { turn, ...world?.take(), lacksSeams: !hasSeams };
  },
  tools_so_far: (_: unknown, { id }: AttemptId) => worlds.get(id)?.take(),
  artifact: ({ name, version }: { name: string; version: number }, { id }: AttemptId) =>
    sessions.get(id)?.artifact?.(name, version),
  close: (_: unknown, { id }: AttemptId) => [sessions, worlds].every((open) => open.delete(id)),
};

/** Answers go as JSON, so that a transcript holds only what a file can. */
const inJson =
  (method: Method): Method =>
  async (params, attempt) =>
    toJson((await method(params, attempt)) ?? null);

serve(Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, inJson(method)])));
