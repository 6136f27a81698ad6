import type { AgentEvent, EvalCase, ToolCall } from "./case.ts";
import { type Content, isObject, type JsonObject, mediaOf, textContent, textOf } from "./content.ts";
import { fingerprint } from "./json.ts";

export function eventsOf(evalCase: EvalCase): AgentEvent[] {
  return (evalCase.agent_data?.turns ?? []).flatMap((turn) => turn.events ?? []);
}

export function promptOf(evalCase: EvalCase): Content | undefined {
  const starting = evalCase.user_scenario?.starting_prompt;
  return evalCase.prompt ?? (starting ? textContent("user", starting) : undefined);
}

export const responseOf = (trace: EvalCase): Content | undefined => trace.responses?.[0]?.response;
export const replyText = (trace: EvalCase): string => textOf(responseOf(trace));
export const referenceText = (evalCase: EvalCase): string => textOf(evalCase.reference?.response);

const isUserMessage = (event: AgentEvent): boolean => event.author === "user" && event.content !== undefined;

/** Google's flat form of a trace. In a case that we ran, it came from the dataset and is not the agent's doing. */
function intermediateEvents({ intermediate_events: given, gate }: EvalCase): AgentEvent[] {
  return (Array.isArray(given) && !gate ? given : [])
    .filter((event) => Array.isArray(event?.content?.parts) && event.content.parts.every(isObject))
    .map(({ author, content }) => ({ author: author && author !== "user" ? author : "agent", content }));
}

export interface Conversation {
  /** History that the agent was given. */
  seeded: AgentEvent[];
  /** What really ran. Each turn starts with the user's message. */
  played: AgentEvent[][];
}

/** The whole exchange in order, with the prompt and the reply that agents-cli keeps outside the events. */
export function conversationOf(trace: EvalCase): Conversation {
  const events = eventsOf(trace);
  const prompt = promptOf(trace);
  const start = trace.gate?.seeded_events ?? (prompt ? 0 : Math.max(0, events.findLastIndex(isUserMessage)));
  const live = events.slice(start);
  if (prompt && !(live[0] && isUserMessage(live[0]))) live.unshift({ author: "user", content: prompt });
  if (events.length === 0) live.push(...intermediateEvents(trace));
  if (events.length === 0 && responseOf(trace)) live.push({ author: "agent", content: responseOf(trace) });

  const played: AgentEvent[][] = [];
  for (const event of live) {
    if (isUserMessage(event) || played.length === 0) played.push([]);
    played.at(-1)?.push(event);
  }
  // Agents are never sent `conversation_history`, so it is history only in a trace that was written by hand.
  return { seeded: events.length > 0 ? events.slice(0, start) : (trace.conversation_history ?? []), played };
}

/** The first message that the agent had to answer. */
export function openingText(trace: EvalCase): string {
  const first = conversationOf(trace).played[0]?.[0];
  return first?.author === "user" ? textOf(first.content) : "";
}

/** The last thing that the agent said in these events, without its thoughts. */
export function finalResponse(events: AgentEvent[]): Content | undefined {
  const last = events.findLast((event) => event.author !== "user" && textOf(event.content).trim());
  if (!last) return undefined;
  return { parts: [{ text: textOf(last.content) }, ...mediaOf(last.content)], role: last.content?.role ?? "model" };
}

export function toolCallsIn(events: AgentEvent[]): ToolCall[] {
  return events
    .flatMap((event) => event.content?.parts ?? [])
    .flatMap(({ function_call: call }) => (call ? [{ name: call.name ?? "", args: call.args ?? {} }] : []));
}

/** Seeded history is not the agent's doing, so its calls do not count. */
export const toolCallsOf = (trace: EvalCase): ToolCall[] => toolCallsIn(conversationOf(trace).played.flat());

export function stateAfter(initial: JsonObject | undefined, events: AgentEvent[]): JsonObject {
  return Object.fromEntries(
    [initial, ...events.map((event) => event.state_delta)].flatMap((s) => Object.entries(s ?? {})),
  );
}

/** What pairs a case with itself in another run: its id, else what the user says and the state they start in. */
export function identityOf(evalCase: EvalCase): string {
  if (evalCase.eval_case_id) return fingerprint(evalCase.eval_case_id);
  const { seeded, played } = conversationOf({ ...evalCase, conversation_history: undefined });
  const said = [...seeded, ...(played[0] ?? [])].filter(isUserMessage).map((event) => event.content?.parts);
  return fingerprint([said, evalCase.follow_ups, evalCase.session_state, evalCase.user_scenario]);
}

/** The argument of a custom metric's `evaluate`, as agents-cli builds it. */
export function instanceOf(trace: EvalCase): JsonObject {
  const { responses: _responses, gate: _gate, ...instance } = trace;
  const turns = trace.agent_data?.turns?.map((turn) => ({
    ...turn,
    events: (turn.events ?? []).filter((event) => event.content),
  }));
  if (turns) instance.agent_data = { ...trace.agent_data, turns };
  const prompt = promptOf(trace);
  return { ...instance, ...(prompt && { prompt }), response: responseOf(trace) };
}
