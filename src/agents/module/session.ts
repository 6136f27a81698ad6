// One case's conversation with a module agent, through its worker.

import { toCamel } from "../../model/casing.ts";
import { textOf } from "../../model/content.ts";
import { FailureError } from "../../model/failure.ts";
import { fromJson } from "../../model/json.ts";
import { approvalIn } from "../../model/steps.ts";
import { MAX_REPLY_BYTES } from "../../runtime/http.ts";
import { thrownFailure } from "../../services/service-errors.ts";
import { type Connection, WorkerDiedError } from "../../workers/connection.ts";
import { UserCodeError } from "../../workers/exceptions.ts";
import type { ModuleInfo, ModuleMessage, ModuleSeed, ModuleTurn } from "../../workers/protocol.ts";
import { adkReply } from "../adk/events.ts";
import { checkObjectCount, DEFAULT_ROOT_NAME, type Seed, type Session, type WithinDeadline } from "../agent.ts";
import { answerIn, chatMessages, chatRequest } from "../chat.ts";
import { inputItems } from "../http/protocols/openai-responses.ts";
import { turnSession } from "../turn.ts";
import { readFunctionReply, readModuleTurn } from "./turn.ts";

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
  return error instanceof UserCodeError ? thrownFailure("agent", error, "the agent") : error;
}

/** An agent's worker answers in JSON, which is read only if it is within the limits. */
export function readAnswer<T>(answer: unknown): T {
  const json = answer as string;
  if (json.length > MAX_REPLY_BYTES)
    throw new Error(`the agent's reply is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB`);
  checkObjectCount(json);
  return fromJson(json);
}

export async function openModuleSession(
  connection: Connection,
  { form, name, takesState }: ModuleInfo,
  seed: Seed,
  inTime: WithinDeadline,
): Promise<Session> {
  const rootName = name ?? DEFAULT_ROOT_NAME;
  const { attempt, state, history, userId } = seed;
  const call = <T>(method: string, params: object, signal: AbortSignal): Promise<T> =>
    connection
      .call(method, params, signal, attempt)
      .then(readAnswer<T>, (error: unknown) => Promise.reject(asFailure(error, connection)));
  if (form === "function")
    return turnSession(seed, rootName, async (request, signal) =>
      readFunctionReply(await call("chat", chatRequest(request, attempt), signal)),
    );
  if (form === "turn" && !takesState && Object.keys(state).length > 0)
    throw new Error("the case seeds state, and this framework's agents have none. Name a function that passes it on");

  const opening: ModuleSeed = {
    state,
    userId,
    history: toCamel(history) as unknown[],
    messages: chatMessages(history),
    items: inputItems(history),
  };
  await inTime((signal) => call("open", opening, signal));
  if (form === "adk")
    return {
      send: async (message, signal) =>
        adkReply(await call("send", { message: toCamel(message) }, signal), (name, version) =>
          call("artifact", { name, version }, signal),
        ),
    };
  return turnSession(seed, rootName, async ({ message }, signal) => {
    const answer = answerIn(message);
    const sent: ModuleMessage = {
      text: textOf(message),
      answer: answer && { ...answer, approved: approvalIn(answer) },
    };
    return readModuleTurn(await call<ModuleTurn>("send", sent, signal));
  });
}
