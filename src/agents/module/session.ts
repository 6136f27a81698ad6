// One case's conversation with a module agent, through its worker.

import type { RecordedCall } from "../../model/calls.ts";
import { toCamel } from "../../model/casing.ts";
import { type Content, textOf } from "../../model/content.ts";
import { FailureError } from "../../model/failure.ts";
import { fromJson } from "../../model/json.ts";
import { approvalIn, writtenAnswer } from "../../model/steps.ts";
import { MAX_REPLY_BYTES } from "../../runtime/http.ts";
import { thrownFailure } from "../../services/service-errors.ts";
import { type Connection, WorkerDiedError } from "../../workers/connection.ts";
import { UserCodeError } from "../../workers/exceptions.ts";
import type { ModuleInfo, ModuleMessage, ModuleSeed, SendAnswer, ToolReport } from "../../workers/protocol.ts";
import { adkReply } from "../adk/events.ts";
import {
  agentIsDown,
  checkObjectCount,
  DEFAULT_ROOT_NAME,
  type Seed,
  type Session,
  type WithinDeadline,
} from "../agent.ts";
import { answerIn, chatMessages, chatRequest } from "../chat.ts";
import { inputItems } from "../http/protocols/openai-responses.ts";
import { turnSession } from "../turn.ts";
import { stubbedCallsIn, withToolRuns } from "./tool-runs.ts";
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
  if (!(error instanceof UserCodeError)) return error;
  const refusal = error.links.find(({ classes }) => classes.includes("CannotStub"));
  return refusal ? agentIsDown(refusal.message) : thrownFailure("agent", error, "the agent");
}

/** An agent's worker answers in JSON, which is read only if it is within the limits. */
export function readAnswer<T>(answer: unknown): T {
  const json = answer as string;
  if (json.length > MAX_REPLY_BYTES)
    throw new Error(`the agent's reply is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB`);
  checkObjectCount(json);
  return fromJson(json);
}

function moduleMessage(message: Content): ModuleMessage {
  const answer = answerIn(message);
  return {
    text: textOf(message),
    answer: answer && { ...answer, response: writtenAnswer(answer), approved: approvalIn(answer) },
  };
}

export async function openModuleSession(
  connection: Connection,
  { form, name, takesState }: ModuleInfo,
  seed: Seed,
  inTime: WithinDeadline,
): Promise<Session> {
  const rootName = name ?? DEFAULT_ROOT_NAME;
  const { attempt, state, history, userId, stubs, context } = seed;
  const call = <T>(method: string, params: object, signal: AbortSignal): Promise<T> =>
    connection
      .call(method, params, signal, attempt)
      .then(readAnswer<T>, (error: unknown) => Promise.reject(asFailure(error, connection)));
  if (form === "function")
    return turnSession(seed, rootName, async (request, signal) =>
      readFunctionReply(await call("chat", chatRequest(request, seed), signal)),
    );
  if (form === "turn" && !takesState && Object.keys(state).length > 0)
    throw new Error("the case seeds state, and this framework's agents have none. Name a function that passes it on");

  const opening: ModuleSeed = {
    state,
    userId,
    stubs,
    context,
    history: toCamel(history) as unknown[],
    messages: chatMessages(history),
    items: inputItems(history),
  };
  await inTime((signal) => call("open", opening, signal));
  let report: ToolReport;
  const send = async <T>(message: object, signal: AbortSignal): Promise<T> => {
    try {
      const { turn, ...tools } = await call<SendAnswer<T>>("send", message, signal);
      report = tools;
      return turn;
    } catch (error) {
      // A call that was refused may be why the agent failed.
      if (stubs && error instanceof FailureError && connection.usable)
        error.stubbedCalls = await call<ToolReport>("tools_so_far", {}, signal).then(stubbedCallsIn, () => undefined);
      throw error;
    }
  };
  const session: Session =
    form === "adk"
      ? {
          send: async (message, signal) =>
            adkReply(await send({ message: toCamel(message) }, signal), (name, version) =>
              call("artifact", { name, version }, signal),
            ),
        }
      : turnSession(seed, rootName, async ({ message }, signal) =>
          readModuleTurn(await send(moduleMessage(message), signal)),
        );
  const waiting: RecordedCall[] = [];
  return { send: async (message, signal) => withToolRuns(await session.send(message, signal), report, waiting) };
}
