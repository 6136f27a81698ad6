import { randomUUID } from "node:crypto";
import { type Part as A2aPart, Message, Role, type Task, TaskState } from "@a2a-js/sdk";
import {
  type Client,
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from "@a2a-js/sdk/client";
import { A2AError } from "@a2a-js/sdk/errors";
import { toSnake } from "../../model/casing.ts";
import { type Part, textOf } from "../../model/content.ts";
import { type Ending, endingFor, endingOfOutput, pausedOn, UNANSWERED } from "../../model/ending.ts";
import { isFatal, messageOf } from "../../model/failure.ts";
import { toJson } from "../../model/json.ts";
import { IntegerMarker, mapLargeIntegers, mayHoldLargeInteger, withoutMarks } from "../../model/large-integers.ts";
import { addIfNew } from "../../model/lists.ts";
import type { Observable } from "../../model/transcript.ts";
import { fetchThrough } from "../../runtime/http.ts";
import { sleep } from "../../runtime/signals.ts";
import { reportedFailure } from "../../services/service-errors.ts";
import { replyFromEvents } from "../adk/events.ts";
import { type Agent, agentIsDown, type Session } from "../agent.ts";
import type { Endpoint } from "../endpoint.ts";
import { finishReasonIn } from "../http/protocols/protocol.ts";

const POLL_MS = 200;
const UNDER_WAY = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];
const ANSWERED = [TaskState.TASK_STATE_COMPLETED, TaskState.TASK_STATE_INPUT_REQUIRED];
/** ADK's TypeScript server keeps the model's message in a failed task and loses its status. Google's 429s start so. */
const RATE_LIMITED =
  /^(?:Agent run failed: )?(?:Resource (?:has been )?exhausted[ .]|You exceeded your current quota|Quota exceeded for )/;

function toA2aPart({ text, inline_data: inline, file_data: file, function_response }: Part): A2aPart {
  const rest = { metadata: undefined, filename: "", mediaType: inline?.mime_type ?? file?.mime_type ?? "" };
  if (function_response)
    return {
      ...rest,
      content: { $case: "data", value: mapLargeIntegers(function_response, String) },
      metadata: { adk_type: "function_response" },
    };
  if (inline) return { ...rest, content: { $case: "raw", value: Buffer.from(inline.data ?? "", "base64") } };
  return {
    ...rest,
    content: file ? { $case: "url", value: file.file_uri ?? "" } : { $case: "text", value: text ?? "" },
  };
}

/** ADK marks thoughts and tool calls in a part's metadata. Other data is the answer, as JSON. */
function fromA2aPart({ content, metadata, mediaType: mime_type }: A2aPart): Part[] {
  if (!content) return [];
  if (content.$case === "text") return [{ text: content.value, ...(metadata?.adk_thought && { thought: true }) }];
  if (content.$case === "raw") return [{ inline_data: { mime_type, data: content.value.toString("base64") } }];
  if (content.$case === "url") return [{ file_data: { mime_type, file_uri: content.value } }];
  const data = withoutMarks(content.value);
  return [metadata?.adk_type ? (toSnake({ [metadata.adk_type]: data }) as Part) : { text: toJson(data) }];
}

const partsOf = (holder: { parts: A2aPart[] } | undefined): Part[] => (holder?.parts ?? []).flatMap(fromA2aPart);

/** The artifacts after the last tool call are all one answer. ADK's are not, since it makes one of each message. */
function asOne(artifacts: Part[][]): Part[][] {
  const start =
    artifacts.findLastIndex((parts) => parts.some((part) => part.function_call ?? part.function_response)) + 1;
  const apart = (parts: Part[], at: number): Part[] =>
    at > 0 && textOf({ parts }) ? [{ text: "\n\n" }, ...parts] : parts;
  return [...artifacts.slice(0, start), artifacts.slice(start).flatMap(apart)];
}

/** What a task has said, in order. A task that is continued repeats all that it held before, which `seen` skips. */
function newContents(task: Task, seen: Set<string>): Part[][] {
  const status = task.status?.message;
  const history = (task.history ?? []).filter(
    (message) => message.role === Role.ROLE_AGENT && message.messageId !== status?.messageId,
  );
  const isNew = (id: string, parts: Part[]): boolean => addIfNew(seen, `${task.id} ${id} ${toJson(parts)}`);
  const fresh = (items: (Message | Task["artifacts"][number])[]): Part[][] =>
    items
      .map((item) => ({ id: "messageId" in item ? item.messageId : item.artifactId, parts: partsOf(item) }))
      .filter(({ id, parts }) => isNew(id, parts))
      .map(({ parts }) => parts);
  const [steps, artifacts, closing] = [fresh(history), fresh(task.artifacts ?? []), fresh(status ? [status] : [])];
  // A finished task's answer is its artifacts, and its last status may be a mere "done". A paused task's is its question.
  const isFinished = task.status?.state === TaskState.TASK_STATE_COMPLETED;
  // ADK makes an artifact of the last message, which is then there twice.
  const isArtifactToo = (parts: Part[]): boolean => toJson(parts) === toJson(artifacts.at(-1));
  const earlier = isArtifactToo(steps.at(-1) ?? []) ? steps.slice(0, -1) : steps;
  const contents = isFinished
    ? [...earlier, ...closing, ...(isFromAdk(task) ? artifacts : asOne(artifacts))]
    : [...steps, ...artifacts, ...closing];
  // One tool call can be in the history, an artifact and the status at once.
  const isFirst = (part: Part): boolean => {
    const id = part.function_call?.id ?? part.function_response?.id;
    return !id || addIfNew(seen, `${part.function_call ? "call" : "response"} ${id}`);
  };
  return contents.map((parts) => parts.filter(isFirst)).filter((parts) => parts.length > 0);
}

const isFromAdk = ({ metadata }: Message | Task): boolean =>
  Object.keys(metadata ?? {}).some((key) => key.startsWith("adk_"));

/** A task whose artifacts say nothing has not answered, even if its status says "done". */
function endingOfArtifacts({ artifacts = [] }: Task): Ending | undefined {
  const contents = artifacts.flatMap(({ parts }) => parts.map(({ content }) => content));
  const [only, ...others] = contents.filter((content) => content?.$case !== "text" || content.value.trim());
  if (!only) return contents.length > 0 ? UNANSWERED : undefined;
  return only.$case === "data" && others.length === 0 ? endingOfOutput(only.value) : undefined;
}

/** Notes on progress go to a task's history too, and nothing tells them from an answer. */
const ONLY_HISTORY = "its task completed with no artifact and no status message, so there is only its history";
const hasOnlyHistory = ({ artifacts = [], status }: Task): boolean =>
  artifacts.length === 0 && partsOf(status?.message).length === 0;

function openSession(client: Client, author: string): Session {
  const seen = new Set<string>();
  let contextId = "";
  let taskId = "";
  return {
    async send(content, signal) {
      const parts = (content.parts ?? []).map(toA2aPart);
      const message = {
        ...Message.fromJSON({ messageId: randomUUID(), contextId, taskId }),
        role: Role.ROLE_USER,
        parts,
      };
      let result = await client
        .sendMessage({ tenant: "", message, configuration: undefined, metadata: undefined }, { signal })
        .catch((error: Error) => {
          // A JSON-RPC error can carry the model's 429. Errors of our transport have their class already.
          throw error instanceof A2AError ? reportedFailure(error.message) : error;
        });
      while ("status" in result && UNDER_WAY.includes(result.status?.state ?? TaskState.TASK_STATE_UNSPECIFIED)) {
        await sleep(POLL_MS, signal);
        result = await client.getTask({ tenant: "", id: result.id }, { signal });
      }
      contextId = result.contextId || contextId;
      taskId = "";
      if ("status" in result) {
        const state = result.status?.state ?? TaskState.TASK_STATE_UNSPECIFIED;
        const why = `${textOf({ parts: partsOf(result.status?.message) })} (${TaskState[state]})`.trim();
        const code = result.metadata?.adk_error_code ?? (RATE_LIMITED.test(why) ? 429 : undefined);
        if (!ANSWERED.includes(state)) throw reportedFailure(why, code);
        if (state === TaskState.TASK_STATE_INPUT_REQUIRED) taskId = result.id;
      }
      const contents = "status" in result ? newContents(result, seen) : [partsOf(result)];
      // A2A has no tool calls of its own. ADK adds them, and marks all that it sends.
      const showsCalls = isFromAdk(result) || contents.flat().some((part) => part.function_call);
      const unseen: Observable[] = showsCalls ? ["state"] : ["state", "tool_calls"];
      if (contents.length === 0) return { events: [], ending: UNANSWERED, unseen };
      const waitingFor = taskId && "status" in result ? partsOf(result.status?.message) : [];
      const events = contents.map((said) => ({
        author,
        content: { parts: said, role: said.some((part) => part.function_response) ? "user" : "model" },
        longRunningToolIds: waitingFor.map((part) => part.function_call?.id),
      }));
      const reply = replyFromEvents(events);
      const ending = (!taskId && "status" in result && endingOfArtifacts(result)) || reply.ending;
      // A task that needs input has answered if it asks its question. With none, it only waits.
      const seemed = taskId && waitingFor.length === 0 ? pausedOn([{ name: "input_required" }]) : ending;
      const { adk_finish_reason, ...metadata } = result.metadata ?? {};
      const doubt = !taskId && "status" in result && hasOnlyHistory(result) ? ONLY_HISTORY : undefined;
      return { ...reply, ending: endingFor(adk_finish_reason ?? finishReasonIn(metadata), seemed), doubt, unseen };
    },
  };
}

/** Asks again until there is an answer, a fatal failure, or no patience left. */
async function waitFor<T>(ask: () => Promise<T>, patienceMs: number, signal: AbortSignal): Promise<T> {
  const giveUpAt = Date.now() + patienceMs;
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (isFatal(error) || Date.now() >= giveUpAt) throw error;
      await sleep(POLL_MS, signal);
    }
  }
}

function clientParts(endpoint: Endpoint): { cardResolver: DefaultAgentCardResolver; factory: ClientFactory } {
  // A card often names the address that the server knows itself by. Requests, with their credentials, go to ours.
  const fetchImpl = fetchThrough(async (url, request) => {
    const { pathname, search } = new URL(url);
    const reply = await endpoint.request(`${new URL(endpoint.url).origin}${pathname}${search}`, request);
    // The SDK parses the reply, and would round its large integers.
    return mayHoldLargeInteger(reply.text) ? { ...reply, text: new IntegerMarker().mark(reply.text) } : reply;
  });
  const options = { fetchImpl, legacyCompat: { enabled: true } };
  const cardResolver = new DefaultAgentCardResolver(options);
  const transports = [new JsonRpcTransportFactory(options), new RestTransportFactory(options)];
  return { cardResolver, factory: new ClientFactory({ cardResolver, transports }) };
}

export async function connectA2a(endpoint: Endpoint, cardWaitMs: number, signal: AbortSignal): Promise<Agent> {
  const home = new URL(endpoint.url);
  const { cardResolver, factory } = clientParts(endpoint);
  const cardUrl = home.pathname.endsWith(".json")
    ? home.href
    : `${home.origin}${home.pathname.replace(/\/$/, "")}/.well-known/agent-card.json`;
  try {
    const card = await waitFor(() => cardResolver.resolve(cardUrl, ""), cardWaitMs, signal);
    const client = await factory.createFromAgentCard(card);
    const rootName = card.name || "agent";
    return {
      rootName,
      agents: { [rootName]: { agent_id: rootName, description: card.description } },
      url: endpoint.url,
      takes: ["headers"],
      async open({ headers }) {
        const own = headers && clientParts(endpoint.withHeaders(headers)).factory.createFromAgentCard(card);
        return openSession((await own) ?? client, rootName);
      },
    };
  } catch (error) {
    throw isFatal(error) ? error : agentIsDown(`No usable A2A agent card is at ${cardUrl}: ${messageOf(error)}`);
  }
}
