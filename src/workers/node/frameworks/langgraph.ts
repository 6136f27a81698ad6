// LangGraph's graphs, and LangChain's `createAgent`, which makes one. They run as under LangGraph's own server.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { JsonObject } from "../../../model/content.ts";
import { pausedOn } from "../../../model/ending.ts";
import { toJson, tryJson } from "../../../model/json.ts";
import type { Call } from "../../../model/steps.ts";
import type { ModuleMessage, ModuleSeed, ModuleTurn } from "../../protocol.ts";
import { importAsUser } from "../serve.ts";
import { currentWorld, reportable } from "../tools.ts";
import { contextIn, type Framework, type FrameworkSession } from "./framework.ts";
import { finishReasonIn, type Message, Observer } from "./langchain-observer.ts";
import { callsIn, directResult, doubtAt, endingAt, likelyReplyKey, type Nodes } from "./langgraph-ending.ts";
import { LANGCHAIN_SEAMS } from "./langgraph-seams.ts";
import { graphSteps } from "./langgraph-steps.ts";

interface Graph extends Nodes {
  /** The graph inside what `createAgent` returns. */
  graph?: Graph;
  channels?: JsonObject;
  checkpointer?: unknown;
  store?: unknown;
  compile?(): Graph;
  withConfig(config: object): Graph;
  invoke(input: unknown, config: object): Promise<Values | undefined>;
  getState(config: object, options: object): Promise<Snapshot>;
}

interface Values extends JsonObject {
  messages?: unknown[];
  __interrupt__?: { id: string; value: unknown }[];
}

interface Snapshot {
  next: string[];
  values?: Values;
  tasks?: { state?: Snapshot }[];
}

interface Kit {
  Command: new (fields: object) => unknown;
  MemorySaver: new () => unknown;
  InMemoryStore: new () => unknown;
  coerceMessageLikeToMessage(message: unknown): Message;
}

const BREAKPOINT = "breakpoint";

/** Whether the nearest langgraph.json names this function, which then makes a graph and is not the agent itself. */
export function isGraphFactory(file: string, name = "default", folder = path.dirname(file)): boolean {
  const manifest = path.join(folder, "langgraph.json");
  if (!existsSync(manifest)) return path.dirname(folder) !== folder && isGraphFactory(file, name, path.dirname(folder));
  return Object.values(Object(tryJson(readFileSync(manifest, "utf8"))).graphs ?? {}).some((graph) => {
    const [where = "", exported = "default"] = String(Object(graph).path ?? graph).split(":");
    return path.resolve(folder, where) === path.resolve(file) && exported === name;
  });
}

function compiled(given: Graph): Graph {
  const graph = given.compile?.() ?? given;
  if ((graph.graph ?? graph).channels?.messages) return graph;
  throw new Error(`the graph's state has no "messages". Name a function that fills its input and reads its output`);
}

/** A structured response may arrive through a tool of LangChain's own, which is not the agent's call. */
function withoutOutputTool(added: Message[], structured: unknown): Message[] {
  const result = added.findLast(({ type }) => type === "tool");
  const hasRun = currentWorld().runs.some(({ id }) => id === result?.tool_call_id);
  if (!result || hasRun || result.content !== toJson(structured)) return added;
  const at = added.findLastIndex((message) => callsIn(message).some(({ id }) => id === result.tool_call_id));
  return added.slice(0, at < 0 ? added.indexOf(result) : at);
}

function pending({ next }: Snapshot, interrupts: Values["__interrupt__"] = []): Call[] {
  const pauses = interrupts.length === 0 && next.length > 0 ? [{ id: BREAKPOINT, value: { next } }] : interrupts;
  return pauses.map(({ id, value }) => ({ id, name: "interrupt", args: { value } }));
}

/** A subgraph that has paused has not yet given its messages to its parent, and they have the call that waits. */
const messagesInSubgraphs = ({ tasks = [] }: Snapshot): unknown[] =>
  tasks.flatMap(({ state }) => (state ? [...(state.values?.messages ?? []), ...messagesInSubgraphs(state)] : []));

function openSession(kit: Kit, given: Graph, config: object, seed: ModuleSeed): FrameworkSession {
  const graph = given.withConfig({});
  graph.checkpointer = given.checkpointer instanceof Object ? given.checkpointer : new kit.MemorySaver();
  graph.store = given.store ?? new kit.InMemoryStore();
  const inner = graph.graph ?? graph;
  const seen = new Set<unknown>();
  const openCalls = new Map<string | undefined, string>();
  // After the first turn, the checkpointer has all this.
  let seeded: Values = { ...seed.state, messages: seed.messages };

  function inputFor({ text, answer }: ModuleMessage): unknown {
    if (answer?.id === BREAKPOINT && answer.approved === false)
      throw new Error("a breakpoint cannot be refused. Answer it with {} to go on");
    if (answer)
      return answer.id === BREAKPOINT ? null : new kit.Command({ resume: { [answer.id ?? ""]: answer.response } });
    const messages = [...(seeded.messages ?? []), { role: "user", content: text }].map((message) =>
      kit.coerceMessageLikeToMessage({ ...(message as object), id: randomUUID() }),
    );
    for (const { id } of messages) seen.add(id);
    openCalls.clear();
    const input = { ...seeded, messages };
    seeded = {};
    return input;
  }

  return {
    async send(message: ModuleMessage): Promise<ModuleTurn> {
      const observer = new Observer();
      const values = await graph.invoke(inputFor(message), { ...config, callbacks: [observer.handler] });
      const { messages = [], structuredResponse, __interrupt__: interrupts, ...rest } = values ?? {};
      const state = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, reportable(value, Infinity)]));
      const snapshot = await inner.getState(config, { subgraphs: true });
      const held = messagesInSubgraphs(snapshot).filter((one) => Object(one).id);
      const all = [...messages, ...held].map((one) => kit.coerceMessageLikeToMessage(one));
      const added = all.filter(({ id }, at) => !seen.has(id ?? at) && seen.add(id ?? at));
      const waiting = pending(snapshot, interrupts);
      // The checkpointer keeps an earlier turn's structured response until a node writes another.
      const structured = observer.written.structuredResponse == null ? undefined : structuredResponse;
      const output = structured ?? directResult(inner, added);
      const last = added.findLast(({ type }) => type === "ai" || type === "tool");
      const said = last?.type === "ai" ? last.text : "";
      const written = Object.keys(state).filter((key) => observer.late.has(key));
      const texts = [said, ...written.map((key) => state[key]).filter((value) => typeof value === "string")];
      const told = structured == null ? added : withoutOutputTool(added, structured);
      return {
        steps: graphSteps(told, currentWorld().runs, observer.begunBefore, openCalls),
        output,
        ending: waiting.length > 0 || output != null ? pausedOn(waiting) : endingAt(inner, last),
        finishReason: observer.reasonFor(texts) ?? finishReasonIn(last?.response_metadata) ?? null,
        written,
        likelyReplyKey: output == null ? likelyReplyKey(observer.late, state, said) : undefined,
        doubt: output == null ? doubtAt(added.at(-1)) : undefined,
        state: { ...seed.state, ...state },
        usage: observer.usage,
        context: observer.context,
      };
    },
  };
}

/** With pnpm, a project can import only the packages that it names, and not what those depend on. */
function importDependency(specifier: string, file: string): Promise<JsonObject> {
  const through = async (named: string): Promise<JsonObject> =>
    importAsUser(specifier, createRequire(file).resolve(named));
  return importAsUser(specifier, file).catch((error: unknown) =>
    through("@langchain/langgraph")
      .catch(() => through("langchain"))
      .catch(() => Promise.reject(error)),
  );
}

export const langgraph: Framework = {
  recognises: (value) =>
    (typeof value.invoke === "function" && Object(value.graph ?? value).lg_is_pregel === true) ||
    (typeof value.addNode === "function" && typeof value.compile === "function"),
  seams: LANGCHAIN_SEAMS,

  async load(given: Graph | ((config: object) => Promise<Graph>), file) {
    const kit = {
      ...(await importDependency("@langchain/langgraph", file)),
      ...(await importDependency("@langchain/core/messages", file)),
    } as unknown as Kit;
    const made = typeof given === "function" ? given : compiled(given);
    return {
      info: { form: "turn", takesState: true, takesContext: true },
      async open(id, seed) {
        const config = { configurable: { thread_id: id }, context: contextIn(seed) ?? {} };
        return openSession(kit, typeof made === "function" ? compiled(await made(config)) : made, config, seed);
      },
    };
  },
};
