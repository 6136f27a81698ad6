import { randomUUID } from "node:crypto";
import path from "node:path";
import { MAX_REPLY_BYTES } from "../host/http.ts";
import { threadChannel } from "../host/thread.ts";
import { type Connection, RestartingWorker, UserCodeError, WorkerDiedError } from "../host/worker.ts";
import { classify } from "../pacing/classify.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { FatalError, messageOf } from "../pacing/errors.ts";
import { relativePath } from "../suite/problems.ts";
import { isFile } from "../suite/project.ts";
import type { Suite } from "../suite/suite.ts";
import { toCamel } from "../trace/casing.ts";
import { readAgentConfigs, replyFromEvents } from "./adk-events.ts";
import {
  type AgentKind,
  checkObjectCount,
  DEFAULT_ROOT_NAME,
  type Session,
  settingsOf,
  startDeadline,
} from "./agent.ts";
import { type ChatReply, chatSession } from "./chat.ts";
import type { ModuleInfo } from "./module-worker.ts";

const fileOf = (suite: Suite): string => path.resolve(suite.configFolder, settingsOf(suite).path ?? "");

/** The thread answers in JSON, so that a trace holds only what a file can. */
async function callAgent(
  connection: Connection,
  method: string,
  params: unknown,
  signal: AbortSignal,
): Promise<unknown> {
  const json = (await connection.call(method, params, signal).catch((error: unknown) => {
    if (error instanceof WorkerDiedError && error.shared)
      throw new Error(`${error.message} (several cases were running; concurrency 1 shows which is to blame)`);
    if (!(error instanceof UserCodeError)) throw error;
    throw classify({ source: "the agent", text: error.message, status: error.thrown.status });
  })) as string;
  if (json.length > MAX_REPLY_BYTES)
    throw new Error(`the agent's reply is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB`);
  checkObjectCount(json);
  return JSON.parse(json);
}

export const moduleAgent: AgentKind = {
  keys: ["path"],

  review(suite) {
    if (suite.options.url)
      return ["the url option does not apply to gate.agent.type module, which runs in-process. Remove one of them."];
    if (!settingsOf(suite).path) return ["gate.agent.path is missing. Give the file that exports the agent."];
    return isFile(fileOf(suite))
      ? []
      : [`gate.agent.path: there is no file ${fileOf(suite)}. The path starts at the config file.`];
  },

  async connect({ suite, log, onStop }) {
    const file = fileOf(suite);
    let info: ModuleInfo = { isAdk: false };
    const worker = new RestartingWorker(
      threadChannel("module-worker.js", "agent", suite.env, log),
      async (connection) => {
        try {
          info = (await withDeadline(startDeadline(suite), (signal) =>
            connection.call("load", { file }, signal),
          )) as ModuleInfo;
        } catch (error) {
          throw new FatalError(`${relativePath(file)}: the agent could not be loaded: ${messageOf(error)}`);
        }
      },
    );
    onStop(() => worker.stop());
    await worker.connect();

    return {
      rootName: info.name ?? DEFAULT_ROOT_NAME,
      agents: readAgentConfigs(info.agents),
      async open(seed, openSignal): Promise<Session> {
        const connection = await worker.connect();
        const release = connection.hold();
        if (!info.isAdk) {
          const ask = (request: unknown, signal: AbortSignal) =>
            callAgent(connection, "chat", request, signal) as Promise<ChatReply>;
          return { ...chatSession(seed, ask), close: release };
        }
        const id = randomUUID();
        await callAgent(
          connection,
          "open",
          { id, state: seed.state, history: toCamel(seed.history) },
          openSignal,
        ).catch((error: unknown) => {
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
