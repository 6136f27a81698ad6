// agents-cli's one shape for a case as authored and as traced, and how it is read into our own model.

import type { Play } from "../model/attempt.ts";
import type { Case, FollowUp, Rubric } from "../model/case.ts";
import { fieldsWithRole, KEY_FIELDS } from "../model/case-fields.ts";
import { type Content, isObject, type JsonObject, textContent } from "../model/content.ts";
import {
  type AgentEvent,
  type AgentSetup,
  isAdkPause,
  isUserMessage,
  stateAfter,
  type ToolCall,
} from "../model/events.ts";
import { isFailureKind } from "../model/failure.ts";
import { fingerprint } from "../model/json.ts";
import type { Place } from "../model/problems.ts";
import type { WrittenStubs } from "../model/stubs.ts";
import type { Transcript } from "../model/transcript.ts";
import type { Usage } from "../model/usage.ts";
import { labelsOf } from "./case-labels.ts";

export const FORMAT_VERSION = 1;

export interface Turn {
  turn_index?: number;
  turn_id?: string;
  events?: AgentEvent[];
}

/** What a trace holds beyond agents-cli's fields. */
export interface TraceNotes extends Pick<Transcript, "date" | "context" | "evidence" | "paused" | "unseen" | "vars"> {
  format_version: number;
  paused_turns?: Transcript["pausedTurns"];
  inner_calls?: Transcript["innerCalls"];
  stubbed_calls?: Transcript["stubbedCalls"];
  tapped_call_ids?: Transcript["tappedCallIds"];
  end_state?: unknown;
  /** Why the agent gave no usable answer. */
  error?: string;
  error_kind?: string;
  /** How many of the leading events were given as history and not played. */
  seeded_events?: number;
  /** Lets `grade` hold an evalset's case to the same expectations as `run`. */
  from_evalset?: boolean;
  latency_ms?: number;
  usage?: Usage;
  masked?: boolean;
  /** A field that may be an expectation, and that nothing uses, is refused when the trace is graded. */
  strict_fields?: boolean;
}

export interface EvalCase {
  eval_case_id?: string;
  prompt?: Content;
  reference?: { response?: Content };
  responses?: { response?: Content }[];
  agent_data?: { agents?: Record<string, AgentSetup>; turns?: Turn[] };
  conversation_history?: AgentEvent[];
  system_instruction?: Content;
  rubric_groups?: Record<string, { rubrics?: Rubric[] }>;
  user_scenario?: { starting_prompt?: string; conversation_plan?: string };
  user_persona?: string;
  max_turns?: number;
  session_state?: JsonObject;
  final_state?: JsonObject;
  follow_ups?: FollowUp[];
  expected_tool_calls?: ToolCall[];
  expected_turns?: Case["expectedTurns"];
  gate?: TraceNotes;
  [extra: string]: unknown;
}

const OUTCOME = fieldsWithRole("outcome");

export const eventsOf = (evalCase: EvalCase): AgentEvent[] =>
  (evalCase.agent_data?.turns ?? []).flatMap((turn) => turn.events ?? []);

export function promptOf(evalCase: EvalCase): Content | undefined {
  const starting = evalCase.user_scenario?.starting_prompt;
  return evalCase.prompt ?? (starting ? textContent("user", starting) : undefined);
}

export const responseOf = (trace: EvalCase): Content | undefined => trace.responses?.[0]?.response;

/** Google's flat form of a trace. In a case that we ran, it came from the dataset and is not the agent's doing. */
function intermediateEvents({ intermediate_events: given, gate }: EvalCase): AgentEvent[] {
  return (Array.isArray(given) && !gate ? given : [])
    .filter((event) => Array.isArray(event?.content?.parts) && event.content.parts.every(isObject))
    .map(({ author, content }) => ({ author: author && author !== "user" ? author : "agent", content }));
}

interface Conversation {
  /** History that the agent was given. */
  seeded: AgentEvent[];
  /** What really ran. Each turn starts with the user's message. */
  played: AgentEvent[][];
}

/** The whole exchange in order, with the prompt and the reply that agents-cli keeps outside the events. */
export function conversationOf(trace: EvalCase): Conversation {
  const events = eventsOf(trace);
  const prompt = promptOf(trace);
  // Where we did not note it, a case with no prompt was seeded with all that comes before the user's last message.
  const seededCount = trace.gate?.seeded_events ?? (prompt ? 0 : Math.max(0, events.findLastIndex(isUserMessage)));
  const live = events.slice(seededCount);
  if (prompt && !(live[0] && isUserMessage(live[0]))) live.unshift({ author: "user", content: prompt });
  if (events.length === 0) live.push(...intermediateEvents(trace));
  if (events.length === 0 && responseOf(trace)) live.push({ author: "agent", content: responseOf(trace) });

  const played: AgentEvent[][] = [];
  for (const event of live) {
    if (isUserMessage(event) || played.length === 0) played.push([]);
    played.at(-1)?.push(event);
  }
  return { seeded: events.slice(0, seededCount), played };
}

/** The id, else what the user says and the state they start in. Stored baselines pair by it, so it must not change. */
function identityOf(evalCase: EvalCase, { seeded, played }: Conversation): string {
  if (evalCase.eval_case_id) return fingerprint(evalCase.eval_case_id);
  const said = [...seeded, ...(played[0] ?? [])].filter(isUserMessage).map((event) => event.content?.parts);
  return fingerprint([said, ...KEY_FIELDS.map((name) => evalCase[name])]);
}

/** It asserts a pause, or expects more of ADK's pauses than it answers. */
function expectsPause({
  expected_tool_calls: whole,
  expected_turns: turns,
  follow_ups = [],
  assert,
}: EvalCase): boolean {
  if ([assert].flat().some((entry) => isObject(entry) && entry.type === "paused")) return true;
  const expected = whole ?? turns?.flatMap((turn) => turn.expected_tool_calls ?? []) ?? [];
  const answers = follow_ups.filter((followUp) => isObject(followUp) && "function_response" in followUp);
  return expected.filter(isAdkPause).length > answers.length;
}

function caseOf(fields: EvalCase, conversation: Conversation, history: AgentEvent[], { file, line }: Place): Case {
  const first = conversation.played[0]?.[0];
  const { session_state: sessionState, user_scenario: scenario, follow_ups: followUps } = fields;
  // ADK refuses state changes on seeded events, so they are folded into the state that the session starts with.
  const state = stateAfter(sessionState, first ? [...history, first] : history);
  const startState = Object.keys(state).length > 0 ? state : undefined;
  return {
    id: fields.eval_case_id,
    key: identityOf(fields, conversation),
    file,
    line,
    history,
    opening: first?.author === "user" ? first.content : undefined,
    followUps,
    scenario: scenario && {
      plan: scenario.conversation_plan,
      persona: fields.user_persona,
      maxTurns: fields.max_turns,
    },
    sessionState,
    startState,
    // agents-cli's `instance` has no final state, so only cases that go beyond agents-cli get one.
    tracksState: Boolean(sessionState || startState || followUps?.length || scenario),
    ...(isObject(fields.tools) && { stubs: fields.tools as WrittenStubs }),
    instruction: fields.system_instruction,
    agents: fields.agent_data?.agents,
    reference: fields.reference?.response,
    expectedToolCalls: fields.expected_tool_calls,
    ...(expectsPause(fields) && { expectsPause: true }),
    expectedTurns: fields.expected_turns,
    rubricGroups: fields.rubric_groups,
    ...labelsOf(fields),
    fields,
  };
}

/** Returns the case's other fields, and then those that are named. */
export function takeOut(evalCase: EvalCase, names: string[]): [EvalCase, EvalCase] {
  if (!names.some((name) => name in evalCase)) return [evalCase, {}];
  const entries = Object.entries(evalCase);
  const those = (isNamed: boolean): EvalCase =>
    Object.fromEntries(entries.filter(([name]) => names.includes(name) === isNamed));
  return [those(false), those(true)];
}

const OLD_OUTCOME = [...OUTCOME, "finalState"];

export const withoutOutcome = (evalCase: EvalCase): EvalCase => takeOut(evalCase, OLD_OUTCOME)[0];

export function caseFromDataset(evalCase: EvalCase, place: Place): Case {
  const fields = withoutOutcome(evalCase);
  const conversation = conversationOf(fields);
  const testCase = caseOf(fields, conversation, conversation.seeded, place);
  // A metric that reads the field expects one, and gets the true one.
  return "final_state" in evalCase ? { ...testCase, tracksState: true } : testCase;
}

/** Other tools' traces have no date but that of their events. */
const dayOf = (events: AgentEvent[]): string | undefined =>
  /^\d{4}-\d\d-\d\d/.exec(String(events.find((event) => event.event_time)?.event_time))?.[0];

/** Release 1.0.0 noted neither the date of a play nor the kind of an error. */
export const isFromFirstRelease = (gate: unknown): boolean =>
  isObject(gate) &&
  gate.format_version === 1 &&
  (gate.error ? !gate.error_kind : "seeded_events" in gate && "latency_ms" in gate && !gate.date);

/** In 1.0.0 these were the user's own fields. */
export const LATER_FIELDS = ["assert", "quarantine", "skip_metrics"];

/** A trace as the case that was played and what came of it. `traceOf` puts the two together again, unchanged. */
export function splitTrace(trace: EvalCase, place: Place = {}): Play & { testCase: Case } {
  const isFirst = isFromFirstRelease(trace.gate);
  const [fields, stored] = takeOut(trace, [...OUTCOME, "agent_data", ...(isFirst ? ["assert"] : [])]);
  const conversation = conversationOf(trace);
  // Agents are never sent `conversation_history`, so it is history only in a trace that was written by hand.
  const history = eventsOf(trace).length > 0 ? conversation.seeded : (trace.conversation_history ?? []);
  const notes: Partial<TraceNotes> = trace.gate ?? {};
  const { error, error_kind: kind, latency_ms, usage, masked, date, context, evidence, paused, unseen, vars } = notes;
  return {
    testCase: {
      ...caseOf(fields, conversation, history, place),
      ...(isFirst && { quarantine: undefined, skipMetrics: undefined, ownAssert: stored.assert }),
      ...((error || latency_ms !== undefined) && !trace.gate?.strict_fields && { isFromRelease: true }),
      ...(trace.gate?.from_evalset && { fromEvalset: true }),
    },
    transcript: {
      turns: conversation.played,
      reply: responseOf(trace),
      state: trace.final_state,
      agents: trace.agent_data?.agents,
      latencyMs: latency_ms,
      usage,
      masked,
      ...{ context, evidence, paused, unseen, vars },
      pausedTurns: notes.paused_turns,
      innerCalls: notes.inner_calls,
      stubbedCalls: notes.stubbed_calls,
      tappedCallIds: notes.tapped_call_ids,
      endState: notes.end_state,
      date: date ?? dayOf(conversation.played.flat()),
      stored,
    },
    failure: error ? { who: "agent", kind: isFailureKind(kind) ? kind : "unknown", message: String(error) } : undefined,
  };
}
