// Fills in from a turn's model calls what the agent did not report. The agent's own account always wins.
import { asObject } from "../../agents/turn.ts";
import type { RecordedCall } from "../../model/calls.ts";
import { textOf } from "../../model/content.ts";
import { type AgentEvent, type AgentSetup, finalResponse, SEEN_AT_MODEL } from "../../model/events.ts";
import { canonicalJson } from "../../model/json.ts";
import type { Answer } from "../../model/steps.ts";
import type { Observable, Reply } from "../../model/transcript.ts";
import { addUsage, noUsage, ofModel, type Usage } from "../../model/usage.ts";
import type { ModelCall } from "../model-call.ts";
import { answeredIn, usageIn } from "./answer.ts";
import { askedIn } from "./request.ts";
import { CallPool, callsSeenIn, type Exchange, type SeenCall, type SeenCalls } from "./tool-calls.ts";

/** What Pydantic AI, ADK and Vercel's SDK call the tool through which they take structured output. */
const OUTPUT_TOOL = /^(?:final_result(?:_\w+)?|set_model_response|json)$/;

const lacks = ({ unseen = [] }: Reply, ...what: Observable[]): boolean => what.some((one) => unseen.includes(one));
const nowSeen = ({ unseen }: Reply, ...what: Observable[]): Reply["unseen"] =>
  unseen?.filter((one) => !what.includes(one));
const authorOf = ({ events }: Reply): string =>
  events.find(({ author }) => author && author !== "user")?.author ?? "agent";

/** Undefined unless all that the models asked for can be read. */
function exchangesIn(calls: ModelCall[]): Exchange[] | undefined {
  const exchanges: Exchange[] = [];
  for (const call of calls) {
    const asked = askedIn(call.request);
    if (asked?.format.isEmbedding) continue;
    const answered = answeredIn(call);
    if (!asked || !answered || asked.format.mayHideCalls?.(asked.body)) return undefined;
    if (answered.steps.some((step) => step.type === "call" && !step.name)) return undefined;
    exchanges.push({ asked, answered });
  }
  return exchanges.length > 0 ? exchanges : undefined;
}

/** Says whether a call is only the form in which the model gave an answer. */
function outputTest(replyText: string): (call: SeenCall) => boolean {
  const given = canonicalJson(asObject(replyText, ""));
  return ({ name, args, response, isForced }) =>
    !response && (isForced || OUTPUT_TOOL.test(name) || canonicalJson(args) === given);
}

function withToolCalls(reply: Reply, { calls, lateResults, hasInnerWork }: SeenCalls, replyText: string): Reply {
  const lacksOwn = lacks(reply, "tool_calls", "some_calls");
  // An agent that is used as a tool may run elsewhere, and then none of its calls came by.
  if (!lacksOwn && !(lacks(reply, "inner_calls") && hasInnerWork)) return reply;
  const parts = reply.events.flatMap(({ content }) => content?.parts ?? []);
  const inEvents = new CallPool(
    parts.flatMap(({ function_call: call }) => (call ? { name: "", args: {}, ...call } : [])),
  );
  const atTools = new CallPool(reply.innerCalls);
  const isOutput = outputTest(replyText);
  const author = authorOf(reply);
  const resultEvent = (function_response: Answer): AgentEvent => ({
    author,
    content: { parts: [{ function_response }], role: "user" },
  });

  const events = lacksOwn && inEvents.left.size === 0 ? lateResults.map(resultEvent) : [];
  const inner = new Set<RecordedCall>(reply.innerCalls);
  const tappedCallIds = [...(reply.tappedCallIds ?? [])];
  for (const [at, call] of calls.entries()) {
    if (inEvents.take(call)) continue;
    // What an adapter saw at the tool itself is the better account, and needs only its place among the events.
    const own = atTools.take(call);
    if (own && (own.within || !own.response || !lacksOwn)) continue;
    if (own) inner.delete(own);
    const { id = `tapped_${at + 1}`, name, args, response, within } = own ?? call;
    if (!own && isOutput(call)) {
      // It is no step of a trajectory. An assertion that forbids it still finds it here.
      inner.add({ id, name, args, within: "the framework" });
      continue;
    }
    if (!own) tappedCallIds.push(id);
    if (!lacksOwn) inner.add({ id, name, args, response, within });
    else {
      events.push({ author, content: { parts: [{ function_call: { id, args, name } }], role: "model" } });
      if (response) events.push(resultEvent({ id, name, response }));
    }
  }
  const unseen = nowSeen(reply, "tool_calls", "some_calls", ...(hasInnerWork ? (["inner_calls"] as const) : []));
  return { ...reply, events: [...events, ...reply.events], innerCalls: [...inner], tappedCallIds, unseen };
}

/** Undefined if a call that generates did not tell its tokens. Some that embed never do. */
function totalOf(calls: ModelCall[]): Usage | undefined {
  const total = noUsage();
  for (const call of calls) {
    const usage = usageIn(call);
    if (!usage && !askedIn(call.request)?.format.isEmbedding) return undefined;
    addUsage(total, usage);
  }
  return total;
}

function withTokens(reply: Reply, total: Usage | undefined): Reply {
  const { usage: own } = reply;
  if (!total) return reply;
  if (!own || lacks(reply, "tokens"))
    return { ...reply, usage: total, unseen: lacks(reply, "inner_calls") ? reply.unseen : nowSeen(reply, "tokens") };
  if (own.models) return reply;
  if (own.input_tokens === total.input_tokens && own.output_tokens === total.output_tokens)
    return { ...reply, usage: { ...total, calls: own.calls || total.calls } };
  const [model, ...others] = Object.keys(total.models ?? {});
  return others.length > 0 ? reply : { ...reply, usage: ofModel(own, model) };
}

/** An agent is known by its instruction and its tools. Digits are left out of that, since an instruction may tell the time. */
function setupsIn(exchanges: Exchange[], rootName: string): Reply["agents"] {
  const setups = new Map<string, AgentSetup>();
  for (const { instruction, tools } of exchanges.map(({ asked }) => asked)) {
    const key = JSON.stringify([instruction.replace(/\d+/g, ""), tools.map(({ name }) => name)]);
    if (setups.has(key) || (!instruction && tools.length === 0)) continue;
    setups.set(key, {
      agent_id: setups.size === 0 ? rootName : `${rootName}_${setups.size + 1}`,
      agent_type: SEEN_AT_MODEL,
      ...(instruction && { instruction }),
      ...(tools.length > 0 && { tools: [{ function_declarations: tools }] }),
    });
  }
  return setups.size > 0 ? Object.fromEntries([...setups.values()].map((setup) => [setup.agent_id, setup])) : undefined;
}

/** `calls` are all the model calls of the turn, in order. */
export function withModelCalls(reply: Reply, calls: ModelCall[]): Reply {
  // A call that the service turned away gave the agent nothing, and cost nothing.
  const taken = calls.filter(({ answer }) => !answer || answer.status < 400);
  const exchanges = exchangesIn(taken);
  if (!exchanges) return reply;
  const replyText = textOf(finalResponse(reply.events)).trim();
  const seen = callsSeenIn(exchanges);
  // Where no model is offered a tool, the agent's code may call its tools unasked, so no call does not mean none.
  const usesTools = seen.calls.length > 0 || exchanges.some(({ asked }) => asked.tools.length > 0);
  const shown = withTokens(usesTools ? withToolCalls(reply, seen, replyText) : reply, totalOf(taken));
  const agents = Object.keys(reply.agents ?? {}).length > 0 ? reply.agents : setupsIn(exchanges, authorOf(reply));
  return { ...shown, ...(agents && { agents }) };
}
