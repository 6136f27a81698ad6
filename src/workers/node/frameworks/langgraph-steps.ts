// A graph's messages as steps, with the calls that left none: a node's own, and those that were trimmed.
import { randomUUID } from "node:crypto";
import type { ModuleStep, ToolRun } from "../../protocol.ts";
import type { Message } from "./langchain-observer.ts";
import { callsIn } from "./langgraph-ending.ts";

function stepsOfMessage(message: Message): ModuleStep[] {
  const { type, name, content, status, tool_call_id: id } = message;
  if (type === "tool") return [{ type: "result", id, name, value: status === "error" ? { error: content } : content }];
  if (type !== "ai") return [];
  const calls = callsIn(message).map(({ id, name, args }): ModuleStep => ({ type: "call", id, name, args }));
  return [{ type: "message", author: name }, { type: "blocks", content }, ...calls];
}

function stepsOfRun({ id: given, name, args, hasEnded, result, error }: ToolRun): ModuleStep[] {
  const id = given ?? undefined;
  const call: ModuleStep = { type: "call", id, name, args };
  return hasEnded ? [call, { type: "result", id, name, value: error ? { error } : result }] : [call];
}

/** `openCalls` has the names of the calls that have been told of and have no result yet, by id. It is kept up to date. */
export function graphSteps(
  added: Message[],
  runs: ToolRun[],
  begunBefore: Map<unknown, number>,
  openCalls: Map<string | undefined, string>,
): ModuleStep[] {
  const unclaimed = [...[...openCalls].map(([id, name]) => ({ id, name })), ...added.flatMap(callsIn)].filter(
    (call) => !runs.some(({ id }) => id === call.id),
  );
  // A node that runs a model's calls itself may not pass their ids on.
  for (const run of runs.filter(({ id, within }) => !id && !within)) {
    const at = unclaimed.findIndex(({ name }) => name === run.name);
    run.id = (at < 0 ? undefined : unclaimed.splice(at, 1)[0]?.id) ?? randomUUID();
  }
  const inMessages = new Set(
    added.flatMap((message) => [message.tool_call_id, ...callsIn(message).map(({ id }) => id)]),
  );
  let done = 0;
  const runsUntil = (end: number): ModuleStep[] => {
    const begun = runs.slice(done, end);
    done = Math.max(done, end);
    return begun.filter(({ id, within }) => !within && !inMessages.has(id ?? "")).flatMap(stepsOfRun);
  };
  // Each message comes after the tools that began before it. A turn with no message still has its tools.
  const all = added.flatMap((message) => [
    ...runsUntil(message === added.at(-1) ? runs.length : (begunBefore.get(message.id) ?? 0)),
    ...stepsOfMessage(message),
  ]);
  // A tool that paused begins again when it is answered, and its call has been told of.
  const steps = [...all, ...runsUntil(runs.length)].filter((step) => step.type !== "call" || !openCalls.has(step.id));
  for (const step of steps) {
    if (step.type === "call" && step.id) openCalls.set(step.id, step.name);
    if (step.type === "result") openCalls.delete(step.id);
  }
  return steps;
}
