import { fileURLToPath } from "node:url";
import type { Launch } from "../runtime/child.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { createPrinter, type OpenChannel, onLines } from "./connection.ts";
import type { Answer } from "./protocol.ts";

export const AGENT_WORKER = new URL("./node/agent-worker.ts", import.meta.url);
export const METRIC_WORKER = new URL("./node/metric-worker.ts", import.meta.url);

/**
 * Runs one of our scripts in a Node process of its own. All that the process and its children print goes
 * through `printLine`, however they write it, and the process can always be ended.
 */
export function nodeChannel(
  script: URL,
  label: string,
  launch: Launch,
  runtime: Runtime,
  printLine = createPrinter(label, runtime.log),
): OpenChannel {
  const command = [process.execPath, fileURLToPath(script)];
  return (answer) => {
    const child = runtime.start(command, { ...launch, ipc: true, logged: ["stderr"] });
    onLines(child.process.stdout, printLine);
    onLines(child.process.stderr, printLine);
    // Users' code shares the channel, so a message need not be one of ours.
    child.process.on("message", (message: { gateAnswer?: Answer } | null) => {
      if (message?.gateAnswer) answer(message.gateAnswer);
    });
    // A request that cannot be sent is failed by the end of the process.
    return { name: `the ${label}'s process`, child, post: (request) => child.process.send?.(request, () => {}) };
  };
}
