// A case and its transcript in agents-cli's shape: as a trace, and as the argument of a custom metric.

import { type EvalCase, eventsOf, FORMAT_VERSION, promptOf, responseOf, type Turn } from "../datasets/eval-case.ts";
import type { Play } from "../model/attempt.ts";
import { type Case, hasLaterTurns } from "../model/case.ts";
import { type JsonObject, textContent } from "../model/content.ts";
import type { AgentEvent } from "../model/events.ts";
import { type Transcript, withAgentName } from "../model/transcript.ts";

/** As in agents-cli, the first reply extends the last seeded turn, and a lone prompt is not among the events. */
function tracedTurns(testCase: Case, { turns: [first = [], ...later], agentName, vars }: Transcript): Turn[] {
  const fields: EvalCase = testCase.fields;
  const given = eventsOf(fields).length > 0 ? (fields.agent_data?.turns ?? []) : [];
  const seeded = given.map((turn) => ({ ...turn, events: turn.events && withAgentName(turn.events, agentName) }));
  const newTurn = (events: AgentEvent[], index: number): Turn => ({
    turn_index: index,
    turn_id: `turn_${index}`,
    events,
  });
  const last = seeded.at(-1);
  const opening = last
    ? [...seeded.slice(0, -1), { ...last, events: [...(last.events ?? []), ...first.slice(1)] }]
    : [newTurn(hasLaterTurns(testCase) || (vars && !testCase.template) ? first : first.slice(1), 0)];
  return [...opening, ...later.map((events, index) => newTurn(events, opening.length + index))];
}

export function traceOf(testCase: Case, { transcript, failure }: Play): EvalCase {
  if (transcript.stored) return { ...testCase.fields, ...transcript.stored };
  const { reply, agents, state, latencyMs, usage, masked, turns, date, context, evidence, paused, unseen } = transcript;
  const problem = failure && { error: failure.message, error_kind: failure.kind };
  const notes = {
    format_version: FORMAT_VERSION,
    strict_fields: true,
    stubbed_calls: transcript.stubbedCalls,
    ...problem,
    ...(testCase.fromEvalset && { from_evalset: true }),
  };
  if (failure && turns.length <= 1) return { ...testCase.fields, gate: notes };
  return {
    ...testCase.fields,
    ...(reply && { responses: [{ response: reply }] }),
    agent_data: { ...(agents && { agents }), turns: tracedTurns(testCase, transcript) },
    ...(state && { final_state: state }),
    gate: {
      ...notes,
      seeded_events: testCase.history.length,
      latency_ms: latencyMs,
      usage,
      masked,
      ...{ date, context, evidence, paused, unseen },
      paused_turns: transcript.pausedTurns,
      inner_calls: transcript.innerCalls,
      tapped_call_ids: transcript.tappedCallIds,
      vars: transcript.vars,
      end_state: transcript.endState,
    },
  };
}

/** The argument of a custom metric's `evaluate`, as agents-cli builds it. */
export function instanceOf(testCase: Case, transcript: Transcript): JsonObject {
  const trace = traceOf(testCase, { transcript });
  const { responses: _responses, gate: _gate, ...instance } = trace;
  const turns = trace.agent_data?.turns?.map((turn) => ({
    ...turn,
    events: (turn.events ?? []).filter((event) => event.content),
  }));
  if (turns) instance.agent_data = { ...trace.agent_data, turns };
  const prompt = promptOf(trace);
  const { paused, context, endState, innerCalls } = transcript;
  return {
    ...instance,
    ...(prompt && { prompt }),
    response: responseOf(trace) ?? (paused && textContent("model", "")),
    ...(paused && { paused: paused.map(({ name, args }) => ({ name, args })) }),
    ...(context && { retrieved_context: context }),
    ...(innerCalls && { inner_calls: innerCalls }),
    ...(endState !== undefined && { end_state: endState }),
  };
}

/** Code written for Google's sandbox finds the trace and the texts under other keys, so it is given both forms. */
export function remoteInstanceOf(testCase: Case, transcript: Transcript): JsonObject {
  const instance = instanceOf(testCase, transcript);
  const wrap = (key: string, content: unknown): JsonObject =>
    content ? { [key]: { ...(instance[key] as JsonObject), contents: { gemini_contents: [content] } } } : {};
  return {
    ...instance,
    ...wrap("prompt", instance.prompt),
    ...wrap("response", instance.response),
    ...wrap("reference", testCase.reference),
    agent_eval_data: instance.agent_data,
  };
}

/** What a template's `{agent_data}` stands for. Media is attached apart from it, and thoughts are not graded. */
export function agentDataOf(testCase: Case, transcript: Transcript): JsonObject {
  const data = instanceOf(testCase, transcript).agent_data as EvalCase["agent_data"];
  // A trace written by hand may have only a prompt and a reply.
  const hasEvents = eventsOf({ agent_data: data }).length > 0;
  const turns: Turn[] = hasEvents ? (data?.turns ?? []) : [{ events: transcript.turns.flat() }];
  const visible = (event: AgentEvent): AgentEvent => ({
    ...event,
    content: { ...event.content, parts: event.content?.parts?.filter((part) => !part.thought && !part.inline_data) },
  });
  return { ...data, turns: turns.map((turn) => ({ ...turn, events: turn.events?.map(visible) })) };
}
