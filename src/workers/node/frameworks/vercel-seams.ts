// Every agent of Vercel's AI SDK runs through `generateText` or `streamText`. The SDK's telemetry would not do: it cannot
// give a tool's result, and any call can turn it off.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Seam } from "../seams.ts";
import { enclosingTool, noteAgent, noteInnerUsage, requireLive, runTool } from "../tools.ts";
import { isProviderRun, type ModelStep, setupOf, type Tool, usageOf, withExecute } from "./model-messages.ts";

/** The name of the agent whose turn this is, when that is an agent of this SDK. */
export const ownRun = new AsyncLocalStorage<string>();

interface Options {
  tools?: Record<string, Tool>;
  instructions?: unknown;
  system?: unknown;
  onStepEnd?(step: ModelStep): unknown;
  /** Its name before version 7. */
  onStepFinish?(step: ModelStep): unknown;
}

/** A tool that streams has its last value as its result. */
async function finalValue(result: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  let last: unknown;
  for await (const value of result as AsyncIterable<unknown>) last = value;
  return last;
}

function guarded(name: string, tool: Tool): Tool {
  if (isProviderRun(tool)) requireLive(name);
  if (!tool.execute) return tool;
  return withExecute(tool, (args, options: { toolCallId?: string }) =>
    runTool(
      { id: options?.toolCallId, name, args },
      { live: () => finalValue(tool.execute?.(args, options as never)) },
    ),
  );
}

function around(generate: (options: Options) => unknown, options: Options): unknown {
  const { onStepEnd = options.onStepFinish } = options;
  const within = enclosingTool.getStore()?.name;
  const listed = Object.entries(options.tools ?? {}).filter(([, tool]) => tool);
  const name = within ?? ownRun.getStore();
  if (name && listed.length > 0)
    noteAgent(name, setupOf(options.instructions ?? options.system, Object.fromEntries(listed)));
  const counting = (step: ModelStep): unknown => {
    noteInnerUsage(...usageOf([step]));
    return onStepEnd?.(step);
  };
  return generate({
    ...options,
    tools: options.tools && Object.fromEntries(listed.map(([key, tool]) => [key, guarded(key, tool)])),
    ...(within && { onStepEnd: counting, onStepFinish: counting }),
  });
}

export const VERCEL_SEAMS: Seam[] = ["generateText", "streamText"].map((name) => ({ from: "ai", name, around }));
