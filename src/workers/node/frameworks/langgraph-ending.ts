// How a graph's run ended. A graph returns its state alike whether it has answered or has given up.
import { type JsonObject, objectsIn } from "../../../model/content.ts";
import { AT_STEP_LIMIT, type Ending, UNANSWERED } from "../../../model/ending.ts";
import type { Message } from "./langchain-observer.ts";

/** The messages that LangChain and its middleware write in the model's name when they give up. */
const GAVE_UP =
  /^(?:Sorry, need more steps to process|Model call limits exceeded|(?:'.*' t|T)ool call limit reached: )/;
const MODEL_FAILED = /^Model call failed after \d+ attempts? with /;
const REPLY_KEY = /^final|(?:answer|reply|^response|^output|^result|^report)(?:_?text)?$/i;
const NOTE_KEY = /summary|status|title|topic|memory|reason|thought|feedback|critique|query|question/i;

export interface Nodes {
  builder?: {
    nodes: Record<string, { runnable?: Nodes & { tools?: { name: string; returnDirect?: boolean }[] } }>;
    edges: Iterable<[string, string]>;
  };
}

/** The tools that the graph can run, and whether each ends its run on purpose. */
export function toolsOf({ builder }: Nodes): Map<string | undefined, boolean> {
  const pairs = Object.entries(builder?.nodes ?? {}).flatMap(([node, { runnable = {} }]) => {
    const isLast = [...(builder?.edges ?? [])].some(([from, to]) => from === node && to === "__end__");
    const own = Array.isArray(runnable.tools) ? runnable.tools : [];
    return [...own.map(({ name, returnDirect }) => [name, returnDirect || isLast] as const), ...toolsOf(runnable)];
  });
  return new Map(pairs);
}

export const callsIn = ({ tool_calls = [], invalid_tool_calls = [] }: Message): NonNullable<Message["tool_calls"]> => [
  ...tool_calls,
  ...invalid_tool_calls,
];

/** The result that the run ended on by design. Any other was left there by a limit. */
export function directResult(graph: Nodes, added: Message[]): unknown {
  const closing = added.slice(added.findLastIndex(({ type }) => type !== "tool") + 1);
  return closing.findLast(({ name, status }) => toolsOf(graph).get(name) && status !== "error")?.content;
}

/** For a run that has neither paused nor given a result apart from its messages. */
export function endingAt(graph: Nodes, last: Message | undefined): Ending {
  if (last?.type !== "ai") return UNANSWERED;
  const { text, content } = last;
  const [call] = callsIn(last);
  if (MODEL_FAILED.test(text)) return { type: "failed", error: text };
  if (GAVE_UP.test(text) || (call && (text || toolsOf(graph).has(call.name)))) return AT_STEP_LIMIT;
  const hasMedia = objectsIn(content).some(({ type }) => !/^(?:text|reasoning|thinking)$/.test(String(type)));
  return call || text.trim() || hasMedia ? { type: "finished", withCallsAlone: Boolean(call) } : UNANSWERED;
}

/** A critic's words go to the writer in the user's name. */
export const doubtAt = (last: Message | undefined): string | undefined =>
  last?.type === "human"
    ? "its graph ended on a message to its model, which may have turned the last draft down"
    : undefined;

/** A key that is named like an answer, or that a later node filled with prose. `late` is the observer's. */
export function likelyReplyKey(late: Map<string, boolean>, state: JsonObject, said: string): string | undefined {
  return [...late.keys()].find((key) => {
    const value = state[key];
    const isText = typeof value === "string";
    if (isText ? ["", said.trim()].includes(value.trim()) : Object.keys(Object(value)).length === 0) return false;
    return REPLY_KEY.test(key) || (late.get(key) && isText && value.includes(" ") && !NOTE_KEY.test(key));
  });
}
