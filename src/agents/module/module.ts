import { agentModule, agentSettings, concurrencyOf, type Setup } from "../../config/setup.ts";
import { MAX_MIB, readText } from "../../documents/read-text.ts";
import { kindOf, messageOf } from "../../model/failure.ts";
import { mapLargeIntegers } from "../../model/large-integers.ts";
import { relativePath } from "../../model/problems.ts";
import { withDeadline } from "../../pacing/deadline.ts";
import { NEVER, unlessAborted } from "../../runtime/signals.ts";
import { thrownFailure } from "../../services/service-errors.ts";
import { RestartingWorker } from "../../workers/connection.ts";
import { UserCodeError } from "../../workers/exceptions.ts";
import type { ModuleInfo } from "../../workers/protocol.ts";
import { readAgentSetups } from "../adk/events.ts";
import { type AgentKind, agentIsDown, DEFAULT_ROOT_NAME, startDeadline } from "../agent.ts";
import { addressOf, launch } from "../launcher.ts";
import { channelFor, isPython, whyNotRunnable } from "./code-file.ts";
import { openModuleSession, readAnswer } from "./session.ts";

/** What can be told of the file without running it. */
function reviewFile(setup: Setup, file: string, name = ""): string | undefined {
  const why = whyNotRunnable(file, setup);
  const [first = ""] = name.split(".");
  if (why || !first || first === "default") return why;
  const source = readText(file, MAX_MIB.dataset);
  if (source.split(/[^\w$]+/).includes(first) || /(?:import|export) \*/.test(source)) return undefined;
  return `${relativePath(file)} does not define ${first}. Correct the name after the colon.`;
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
    const { command, url } = agentSettings(context.setup);
    const server = command && (await launch(() => ({ start: command }), url, context));
    const variables = { ...(server && addressOf(server)), ...(await context.tapVariables?.()) };
    const isAlone = concurrencyOf(context.setup) === 1;
    const worker = new RestartingWorker(channelFor(file, context, variables), async (connection) => {
      try {
        const loading = (signal: AbortSignal) => connection.call("load", { file, name, isAlone }, signal);
        // After an interrupt, `after_attempt` may still need a new worker.
        info = readAnswer(await withDeadline({ ...startDeadline(context), signal: NEVER }, loading));
      } catch (error) {
        const subject = `${relativePath(file)}: the agent could not be loaded`;
        const failure = error instanceof UserCodeError && thrownFailure("agent", error, subject);
        throw kindOf(failure) === "no-credentials" ? failure : agentIsDown(`${subject}: ${messageOf(error)}`);
      }
    });
    context.onStop(() => worker.stop());
    const connect = () => unlessAborted(worker.connect(), context.signal);
    await connect();

    return {
      rootName: info.name ?? DEFAULT_ROOT_NAME,
      agents: readAgentSetups(info.agents),
      url: server,
      takes: info.takesContext ? ["context"] : [],
      worker,
      oneAtATime: info.oneAtATime,
      canStub: info.form !== "function",
      async open({ connection: ofHooks, ...seed }, inTime) {
        // A worker that replaces a dead one has its own deadline for loading.
        const connection = (ofHooks ?? (await connect())).hold();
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
