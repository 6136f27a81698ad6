import { z } from "zod";
import { closedObject } from "../documents/closed-object.ts";
import { snakeCase, toSnake } from "../model/casing.ts";
import { isObject, type JsonObject, textContent } from "../model/content.ts";
import { toJson } from "../model/json.ts";
import { describeIssue } from "../model/problems.ts";
import type { EvalCase } from "./eval-case.ts";

const freeForm = z.record(z.string(), z.unknown(), { error: "must be an object" });
const part = z.looseObject({
  text: z.string().optional(),
  function_call: z.looseObject({ name: z.string(), args: freeForm.optional() }).optional(),
  function_response: z.looseObject({ name: z.string().optional() }).optional(),
});
const NOT_A_MESSAGE = 'must be text, or {"role": "user", "parts": [{"text": "..."}]}';
const content = z
  .looseObject({ parts: z.array(part).optional(), role: z.string().optional() }, { error: NOT_A_MESSAGE })
  // Text under any other key would read as an empty message.
  .refine((message) => message.parts || Object.keys(message).every((key) => key === "role"), NOT_A_MESSAGE);
const event = closedObject({
  author: z.string().optional(),
  content: content.optional(),
  event_time: z.union([z.string(), z.number()]).optional(),
  state_delta: freeForm.optional(),
  active_tools: z.unknown().optional(),
});
const turn = closedObject({
  turn_index: z.int().optional(),
  turn_id: z.string().optional(),
  events: z.array(event).optional(),
});
const toolCalls = z.array(closedObject({ name: z.string().min(1), args: freeForm.optional() }));
const rubric = z.looseObject({
  rubric_id: z.string().optional(),
  content: z.looseObject({ property: z.looseObject({ description: z.string().min(1) }) }),
});
const followUp = z.union(
  [
    z.string().trim().min(1),
    z.object({ function_response: z.object({ name: z.string().min(1), response: freeForm }) }),
    z.object({ parts: z.array(part).min(1) }),
  ],
  { error: "must be text, or {function_response: {name, response: {...}}}" },
);

const caseSchema = z.looseObject({
  eval_case_id: z.string().optional(),
  prompt: content.optional(),
  reference: closedObject({ response: content.optional() }).optional(),
  responses: z.array(z.object({ response: content.optional() })).optional(),
  agent_data: closedObject({
    agents: z.record(z.string(), freeForm).optional(),
    turns: z.array(turn).optional(),
  }).optional(),
  conversation_history: z.array(z.looseObject({ content: content.optional() })).optional(),
  system_instruction: content.optional(),
  rubric_groups: z.record(z.string(), z.looseObject({ rubrics: z.array(rubric).min(1) })).optional(),
  intermediate_events: z.unknown().optional(),
  agent_info: z.unknown().optional(),
  user_scenario: z
    .looseObject({ starting_prompt: z.string().min(1), conversation_plan: z.string().optional() })
    .optional(),
  user_persona: z.string().optional(),
  max_turns: z.int().min(1).max(100).optional(),
  session_state: freeForm.optional(),
  follow_ups: z.array(followUp).optional(),
  skip_metrics: z.union([z.string(), z.array(z.string())], { error: "must be a list of metrics' names" }).optional(),
  quarantine: z.union([z.string(), z.boolean(), z.number()], { error: "must be text that says why" }).optional(),
  assert: z.unknown().optional(),
  expected_tool_calls: toolCalls.optional(),
  expected_turns: z
    .array(closedObject({ reference: z.string().optional(), expected_tool_calls: toolCalls.optional() }))
    .optional(),
});

export const CASE_FIELDS = Object.keys(caseSchema.shape);

const asText = (value: unknown): unknown =>
  ["number", "bigint", "boolean"].includes(typeof value) ? String(value) : value;
const mapList = (value: unknown, read: (item: unknown) => unknown): unknown =>
  Array.isArray(value) ? value.map(read) : value;

function readContent(value: unknown, role: string): unknown {
  const text = asText(value);
  return typeof text === "string" ? textContent(role, text) : toSnake(value);
}

/** `response` is free-form inside a tool's answer, but a message here. */
function readCandidate(value: unknown): unknown {
  if (!isObject(value) || "parts" in value) return { response: readContent(value, "model") };
  return { ...value, response: value.response === null ? undefined : readContent(value.response, "model") };
}

function readToolCall(value: unknown): unknown {
  if (typeof value === "string") return { name: value };
  if (!isObject(value)) return value;
  const { id: _id, name, tool_name, args, tool_input, arguments: openAiArgs, ...rest } = value;
  const given = args ?? tool_input ?? openAiArgs;
  return { name: name ?? tool_name, ...(given != null && { args: given }), ...(toSnake(rest) as JsonObject) };
}

function readExpectedTurn(turn: unknown): unknown {
  if (!isObject(turn) || turn.expected_tool_calls === undefined) return turn;
  return { ...turn, expected_tool_calls: mapList(turn.expected_tool_calls, readToolCall) };
}

const READERS: Record<string, (value: unknown) => unknown> = {
  eval_case_id: asText,
  prompt: (value) => readContent(value, "user"),
  system_instruction: (value) => readContent(value, "system"),
  reference: readCandidate,
  responses: (value) => mapList(value, readCandidate),
  rubric_groups: (value) => (toSnake({ rubric_groups: value }) as JsonObject).rubric_groups,
  session_state: (value) => value,
  assert: (value) => value,
  follow_ups: (value) => mapList(value, (item) => toSnake(asText(item))),
  expected_tool_calls: (value) => mapList(value, readToolCall),
  expected_turns: (value) => mapList(toSnake(value), readExpectedTurn),
};

/** Agents-cli's scenario admits no further keys, so ours move up to the case. */
function hoistScenario(fields: JsonObject): void {
  if (!isObject(fields.user_scenario)) return;
  const { user_persona: persona, max_turns, ...scenario } = fields.user_scenario;
  fields.user_scenario = scenario;
  if (persona) fields.user_persona = typeof persona === "string" ? persona : toJson(persona);
  if (max_turns) fields.max_turns = max_turns;
}

/** Brings a case in any accepted spelling to agents-cli's form, or says what is wrong with it. */
export function parseCase(raw: unknown): EvalCase | string[] {
  if (!isObject(raw)) return ['a case must be an object, such as {"prompt": "Hello"}'];
  const entries = new Map<string, unknown>();
  for (const [key, value] of Object.entries(raw)) {
    if (value === null || value === undefined) continue;
    const spelt = snakeCase(key.trim()).toLowerCase();
    const field = spelt === "conversation_scenario" ? "user_scenario" : spelt;
    if (!CASE_FIELDS.includes(field)) entries.set(key, value);
    else if (entries.has(field)) return [`${field} is given twice, once as "${key}". Keep one`];
    else entries.set(field, (READERS[field] ?? toSnake)(value));
  }
  const fields: JsonObject = Object.fromEntries(entries);
  const id = asText(fields.eval_case_id ?? fields.id);
  if (typeof id === "string" && id) fields.eval_case_id = id;
  hoistScenario(fields);
  const { error } = caseSchema.safeParse(fields);
  return error ? error.issues.map((issue) => describeIssue(issue)) : (fields as EvalCase);
}
