import { randomUUID } from "node:crypto";
import { readAgentSetups, replyFromEvents } from "../formats/adk-events.ts";
import { toCamel } from "../formats/casing.ts";
import { relativePath } from "../formats/problems.ts";
import { classify, signsInThrown } from "../formats/service-errors.ts";
import { FailureError, messageOf } from "../model/failure.ts";
import { fromJson } from "../model/json.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { MAX_REPLY_BYTES } from "../runtime/http.ts";
import { nodeChannel } from "../runtime/node-channel.ts";
import { type Connection, RestartingWorker, UserCodeError, WorkerDiedError } from "../runtime/worker.ts";
import { isFile } from "../suite/project.ts";
import { agentModule } from "../suite/setup.ts";
import {
  type AgentKind,
  agentIsDown,
  checkObjectCount,
  DEFAULT_ROOT_NAME,
  type Session,
  startDeadline,
} from "./agent.ts";
import { type ChatReply, chatSession } from "./chat.ts";
import type { ModuleInfo } from "./module-worker.ts";

/** The connections whose death has been counted. */
const deaths = new WeakSet<Connection>();

function asFailure(error: unknown, connection: Connection): unknown {
  if (error instanceof WorkerDiedError) {
    const doubt = error.shared ? "\nSeveral cases were running, and any of them may be to blame." : "";
    const crash = new FailureError("agent", "crash", error.message + doubt);
    if (deaths.has(connection)) crash.failure.isEcho = true;
    deaths.add(connection);
    return crash;
  }
  if (!(error instanceof UserCodeError)) return error;
  const signs = signsInThrown(error.thrown, { anyClass: false });
  const subject = signs.status ? `the agent answered HTTP ${signs.status}` : "the agent";
  return classify("agent", { ...signs, source: "the agent", text: error.message }, `${subject}: ${error.message}`);
}

/** The worker answers in JSON, so that a transcript holds only what a file can. */
async function callAgent(
  connection: Connection,
  method: string,
  params: unknown,
  signal: AbortSignal,
): Promise<unknown> {
  const json = (await connection
    .call(method, params, signal)
    .catch((error: unknown) => Promise.reject(asFailure(error, connection)))) as string;
  if (json.length > MAX_REPLY_BYTES)
    throw new Error(`the agent's reply is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB`);
  checkObjectCount(json);
  return fromJson(json);
}

export const moduleAgent: AgentKind = {
  keys: ["path"],

  review(setup) {
    if (setup.options.url)
      return ["the url option does not apply to gate.agent.type module, which has no server. Remove one of them."];
    const file = agentModule(setup);
    if (!file) return ["gate.agent.path is missing. Give the file that exports the agent."];
    return isFile(file) ? [] : [`gate.agent.path: there is no file ${file}. The path starts at the config file.`];
  },

  async connect(context) {
    const { setup, runtime, onStop } = context;
    const file = agentModule(setup) ?? "";
    let info: ModuleInfo = { isAdk: false };
    const worker = new RestartingWorker(
      nodeChannel("module-worker.js", "agent", { cwd: setup.project.root, env: setup.env }, runtime),
      async (connection) => {
        try {
          info = (await withDeadline(startDeadline(context), (signal) =>
            connection.call("load", { file }, signal),
          )) as ModuleInfo;
        } catch (error) {
          throw agentIsDown(`${relativePath(file)}: the agent could not be loaded: ${messageOf(error)}`);
        }
      },
    );
    onStop(() => worker.stop());
    await worker.connect();

    return {
      rootName: info.name ?? DEFAULT_ROOT_NAME,
      agents: readAgentSetups(info.agents),
      async open(seed, inTime): Promise<Session> {
        // A worker that replaces a dead one has its own deadline for loading.
        const connection = await worker.connect();
        const release = connection.hold();
        if (!info.isAdk) {
          const ask = (request: unknown, signal: AbortSignal) =>
            callAgent(connection, "chat", request, signal) as Promise<ChatReply>;
          return { ...chatSession(seed, ask), close: release };
        }
        const id = randomUUID();
        const opening = { id, state: seed.state, history: toCamel(seed.history) };
        await inTime((signal) => callAgent(connection, "open", opening, signal)).catch((error: unknown) => {
          release();
          throw error;
        });
        return {
          send: async (message, signal) =>
            replyFromEvents(
              (await callAgent(connection, "send", { id, message: toCamel(message) }, signal)) as unknown[],
            ),
          close() {
            connection.call("close", { id }).catch(() => {});
            release();
          },
        };
      },
    };
  },
};
