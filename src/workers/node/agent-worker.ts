// Runs a project's TypeScript or JavaScript agent, its hooks, or both. An agent is a function, or an object that has an adapter.

import type { AttemptId } from "../../model/attempt.ts";
import { isObject, type JsonObject } from "../../model/content.ts";
import { toJson } from "../../model/json.ts";
import type { ChatRequest, ModuleInfo, ModuleSeed } from "../protocol.ts";
import { adk, isAdkApp } from "./frameworks/adk.ts";
import type { Framework, FrameworkSession, LoadedAgent } from "./frameworks/framework.ts";
import { mastra } from "./frameworks/mastra.ts";
import { vercel } from "./frameworks/vercel.ts";
import { callHook, contextOf, loadHooks } from "./hooks.ts";
import { importAsUser, type Method, serve } from "./serve.ts";
import { World, worlds } from "./tools.ts";

const WHAT_WORKS = "a function, or an agent of ADK, Vercel's AI SDK or Mastra";

let chat: (request: ChatRequest) => unknown;
let loaded: LoadedAgent;
const sessions = new Map<string, FrameworkSession>();

const frameworkOf = (value: unknown): Framework | undefined =>
  [adk, vercel, mastra].find((framework) => isObject(value) && framework.recognises(value));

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
  const agent =
    ofAdk ?? [exported.default, exported.agent, found.length === 1 && exported[found[0] ?? ""]].find(isAgent);
  if (agent) return agent;
  throw new Error(
    `it must export its agent as default or rootAgent, or gate.agent.path must end in its name${choices}`,
  );
}

async function load({ file, name }: { file: string; name?: string }): Promise<ModuleInfo> {
  const agent = findAgent(await importAsUser(file, file), name);
  const framework = frameworkOf(agent);
  if (framework) {
    loaded = await framework.load(agent as never, file);
    return loaded.info;
  }
  if (typeof agent !== "function") throw new Error(`${name} must be ${WHAT_WORKS}`);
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
    worlds.set(attempt.id, new World(seed.stubs));
    sessions.set(attempt.id, await loaded.open(attempt.id, { ...seed, context: contextOf(attempt) ?? seed.context }));
  },
  send: async (message: never, { id }: AttemptId) => ({
    turn: await sessions.get(id)?.send(message),
    ...worlds.get(id)?.take(),
  }),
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
