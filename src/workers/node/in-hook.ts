// Tells the work of a hook from the agent's, with which it may share a process.
import { AsyncLocalStorage } from "node:async_hooks";
import { HOOKS_LABEL } from "../protocol.ts";

const hook = new AsyncLocalStorage<{ isRunning: boolean }>();

export const isInHook = (): boolean => hook.getStore()?.isRunning === true;

export async function asHook<T>(work: () => Promise<T>): Promise<T> {
  const own = { isRunning: true };
  try {
    return await hook.run(own, work);
  } finally {
    // What the hook has started keeps its context, and may go on to work for the agent.
    own.isRunning = false;
  }
}

export function labelWhatHooksPrint(): void {
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream) as (...args: unknown[]) => boolean;
    let startsLine = true;
    stream.write = (chunk: unknown, ...rest: unknown[]): boolean => {
      if (typeof chunk !== "string" || chunk === "") return write(chunk, ...rest);
      const start = startsLine ? HOOKS_LABEL : "";
      startsLine = chunk.endsWith("\n");
      return write(isInHook() ? start + chunk.replace(/\n(?!$)/g, `\n${HOOKS_LABEL}`) : chunk, ...rest);
    };
  }
}
