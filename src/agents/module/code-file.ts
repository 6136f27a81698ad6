// A file of the user's code that a worker runs: an agent, or hooks.
import path from "node:path";
import which from "which";
import { configuredPython, type Setup } from "../../config/setup.ts";
import { isFile } from "../../runtime/paths.ts";
import { createPrinter, type OpenChannel } from "../../workers/connection.ts";
import { AGENT_WORKER, nodeChannel } from "../../workers/node-channel.ts";
import { findInterpreter, type Interpreter, pythonChannel } from "../../workers/python-channel.ts";
import type { AgentContext } from "../agent.ts";

export const isPython = (file: string): boolean => /\.py$/i.test(file);

const interpreterOf = (setup: Setup): Interpreter =>
  findInterpreter("agent", configuredPython(setup), { cwd: setup.project.root, env: setup.env });

export function whyNotRunnable(file: string, setup: Setup): string | undefined {
  if (!isFile(file)) return `there is no file ${file}. The path starts at the config file, or at the project root.`;
  if (!/\.(?:py|[cm]?[jt]sx?)$/i.test(file))
    return `${path.basename(file)} is not a Python, TypeScript or JavaScript file.`;
  const [python] = isPython(file) ? interpreterOf(setup).command : [];
  if (python && !which.sync(python, { nothrow: true, path: setup.env.PATH }))
    return `there is no ${python} to run ${path.basename(file)} with. Install it, or set gate.python.`;
  return undefined;
}

export function channelFor(
  file: string,
  { setup, runtime }: Pick<AgentContext, "setup" | "runtime">,
  moreVariables?: NodeJS.ProcessEnv,
  label = "agent",
): OpenChannel {
  const where = { cwd: setup.project.root, env: { ...setup.env, ...moreVariables } };
  const printLine = createPrinter(label, runtime.log);
  return isPython(file)
    ? pythonChannel("agent", interpreterOf(setup), where, runtime, printLine)
    : nodeChannel(AGENT_WORKER, "agent", where, runtime, printLine);
}
