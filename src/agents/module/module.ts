import path from "node:path";
import which from "which";
import { agentModule, agentSettings, configuredPython, type Setup } from "../../config/setup.ts";
import { MAX_MIB, readText } from "../../documents/read-text.ts";
import { kindOf, messageOf } from "../../model/failure.ts";
import { mapLargeIntegers } from "../../model/large-integers.ts";
import { relativePath } from "../../model/problems.ts";
import { withDeadline } from "../../pacing/deadline.ts";
import { isFile } from "../../runtime/paths.ts";
import { thrownFailure } from "../../services/service-errors.ts";
import { type OpenChannel, RestartingWorker } from "../../workers/connection.ts";
import { UserCodeError } from "../../workers/exceptions.ts";
import { AGENT_WORKER, nodeChannel } from "../../workers/node-channel.ts";
import type { ModuleInfo } from "../../workers/protocol.ts";
import { findInterpreter, type Interpreter, pythonChannel } from "../../workers/python-channel.ts";
import { readAgentSetups } from "../adk/events.ts";
import { type AgentContext, type AgentKind, agentIsDown, DEFAULT_ROOT_NAME, startDeadline } from "../agent.ts";
import { addressOf, launch } from "../launcher.ts";
import { openModuleSession, readAnswer } from "./session.ts";

const isPython = (file: string): boolean => /\.py$/i.test(file);
const interpreterOf = (setup: Setup): Interpreter =>
  findInterpreter("agent", configuredPython(setup), { cwd: setup.project.root, env: setup.env });

/** What can be told of the file without running it. */
function reviewFile(setup: Setup, file: string, name = ""): string | undefined {
  if (!isFile(file)) return `there is no file ${file}. The path starts at the config file, or at the project root.`;
  if (!/\.(?:py|[cm]?[jt]sx?)$/i.test(file))
    return `${path.basename(file)} is not a Python, TypeScript or JavaScript file.`;
  const [first = ""] = name.split(".");
  const source = first && first !== "default" ? readText(file, MAX_MIB.dataset) : undefined;
  if (source !== undefined && !source.split(/[^\w$]+/).includes(first) && !/(?:import|export) \*/.test(source))
    return `${relativePath(file)} does not define ${first}. Correct the name after the colon.`;
  const [python] = isPython(file) ? interpreterOf(setup).command : [];
  if (python && !which.sync(python, { nothrow: true, path: setup.env.PATH }))
    return `there is no ${python} to run ${path.basename(file)} with. Install it, or set gate.python.`;
  return undefined;
}

/** Starts the server that `command` names, if any, and then tells the module where that is. */
async function channelFor(file: string, context: AgentContext): Promise<OpenChannel> {
  const { setup, runtime } = context;
  const { command, url } = agentSettings(setup);
  const server = command && (await launch(() => ({ start: command }), url, context));
  const where = { cwd: setup.project.root, env: { ...setup.env, ...(server && addressOf(server)) } };
  return isPython(file)
    ? pythonChannel("agent", interpreterOf(setup), where, runtime)
    : nodeChannel(AGENT_WORKER, "agent", where, runtime);
}

export const moduleAgent: AgentKind = {
  keys: ["path", "command", "url"],

  review(setup) {
    const { command, url } = agentSettings(setup);
    if (setup.options.url)
      return ["the url option does not apply to gate.agent.type module, which has no server. Remove one of them."];
    if (url && !command)
      return ["gate.agent.url does not apply to type module, unless a command starts a server there."];
    const found = agentModule(setup);
    if (!found) return ["gate.agent.path is missing. Give the file that exports the agent."];
    const why = reviewFile(setup, found.file, found.name);
    return why ? [`gate.agent.path: ${why}`] : [];
  },

  async connect(context) {
    const { file = "", name } = agentModule(context.setup) ?? {};
    let info: ModuleInfo = { form: "function" };
    const worker = new RestartingWorker(await channelFor(file, context), async (connection) => {
      try {
        const loading = (signal: AbortSignal) => connection.call("load", { file, name }, signal);
        info = readAnswer(await withDeadline(startDeadline(context), loading));
      } catch (error) {
        const subject = `${relativePath(file)}: the agent could not be loaded`;
        const failure = error instanceof UserCodeError && thrownFailure("agent", error, subject);
        throw kindOf(failure) === "no-credentials" ? failure : agentIsDown(`${subject}: ${messageOf(error)}`);
      }
    });
    context.onStop(() => worker.stop());
    await worker.connect();

    return {
      rootName: info.name ?? DEFAULT_ROOT_NAME,
      agents: readAgentSetups(info.agents),
      async open(seed, inTime) {
        // A worker that replaces a dead one has its own deadline for loading.
        const connection = (await worker.connect()).hold();
        const close = (): Promise<void> => connection.release(info.form === "function" ? undefined : seed.attempt);
        // JavaScript gets a large integer as its digits, since a bigint would make its `JSON.stringify` throw.
        const given = isPython(file) ? seed : mapLargeIntegers(seed, String);
        return openModuleSession(connection, info, given, inTime).then(
          ({ send }) => ({ send, close }),
          (error: unknown) => close().then(() => Promise.reject(error)),
        );
      },
    };
  },
};
