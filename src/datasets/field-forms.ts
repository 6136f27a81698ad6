// For each form in the table of a case's fields: how a value is brought to it, and the schema that it must then fit.
import { z } from "zod";
import { closedObject } from "../documents/closed-object.ts";
import type { Form } from "../model/case-fields.ts";
import { toSnake } from "../model/casing.ts";
import { isObject, type JsonObject, textContent } from "../model/content.ts";
import { stubsSchema } from "../model/stubs.ts";

const NOT_A_MESSAGE = 'must be text, or {"role": "user", "parts": [{"text": "..."}]}';

const freeForm = (): z.ZodType => z.record(z.string(), z.unknown(), { error: "must be an object" });
const part = (): z.ZodType =>
  z.looseObject({
    text: z.string().optional(),
    function_call: z.looseObject({ name: z.string(), args: freeForm().optional() }).optional(),
    function_response: z.looseObject({ name: z.string().optional() }).optional(),
  });
const content = (): z.ZodType =>
  z
    .looseObject({ parts: z.array(part()).optional(), role: z.string().optional() }, { error: NOT_A_MESSAGE })
    // Text under any other key would read as an empty message.
    .refine((message) => message.parts || Object.keys(message).every((key) => key === "role"), NOT_A_MESSAGE);
const event = (): z.ZodType =>
  closedObject({
    author: z.string().optional(),
    content: content().optional(),
    event_time: z.union([z.string(), z.number()]).optional(),
    state_delta: freeForm().optional(),
    active_tools: z.unknown().optional(),
  });
const turn = (): z.ZodType =>
  closedObject({ turn_index: z.int().optional(), turn_id: z.string().optional(), events: z.array(event()).optional() });
const toolCalls = (): z.ZodType => z.array(closedObject({ name: z.string().min(1), args: freeForm().optional() }));
const rubric = (): z.ZodType =>
  z.looseObject({
    rubric_id: z.string().optional(),
    content: z.looseObject({ property: z.looseObject({ description: z.string().min(1) }) }),
  });
const followUp = (): z.ZodType =>
  z.union(
    [
      z.string().trim().min(1),
      z.object({ function_response: z.object({ name: z.string().min(1), response: z.unknown().optional() }) }),
      z.object({ parts: z.array(part()).min(1) }),
    ],
    { error: "must be text, or {function_response: {name, response}}" },
  );

export const scalarAsText = (value: unknown): unknown =>
  ["number", "bigint", "boolean"].includes(typeof value) ? String(value) : value;
const mapList = (value: unknown, read: (item: unknown) => unknown): unknown =>
  Array.isArray(value) ? value.map(read) : value;

function readContent(value: unknown, role: string): unknown {
  const text = scalarAsText(value);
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

interface Reading {
  /** Without it, the value stays as it was written. */
  read?(value: unknown): unknown;
  /** It is built when a case first has such a field, since most suites use few of them. */
  schema?(): z.ZodType;
}

export const FORMS: Record<Form, Reading> = {
  id: { read: scalarAsText, schema: () => z.string() },
  text: { schema: () => z.string() },
  texts: {},
  names: { schema: () => z.union([z.string(), z.array(z.string())], { error: "must be a list of metrics' names" }) },
  remark: { schema: () => z.union([z.string(), z.boolean(), z.number()], { error: "must be text that says why" }) },
  prompt: { read: (value) => readContent(value, "user"), schema: content },
  instruction: { read: (value) => readContent(value, "system"), schema: content },
  reply: { read: readCandidate, schema: () => closedObject({ response: content().optional() }) },
  replies: {
    read: (value) => mapList(value, readCandidate),
    schema: () => z.array(z.object({ response: content().optional() })),
  },
  "follow-ups": {
    read: (value) => mapList(value, (item) => toSnake(scalarAsText(item))),
    schema: () => z.array(followUp()),
  },
  "agent-data": {
    read: toSnake,
    schema: () =>
      closedObject({ agents: z.record(z.string(), freeForm()).optional(), turns: z.array(turn()).optional() }),
  },
  history: { read: toSnake, schema: () => z.array(z.looseObject({ content: content().optional() })) },
  scenario: {
    read: toSnake,
    schema: () => z.looseObject({ starting_prompt: z.string().min(1), conversation_plan: z.string().optional() }),
  },
  "turn-count": { schema: () => z.int().min(1).max(100) },
  "tool-calls": { read: (value) => mapList(value, readToolCall), schema: toolCalls },
  "expected-turns": {
    read: (value) => mapList(toSnake(value), readExpectedTurn),
    schema: () =>
      z.array(closedObject({ reference: z.string().optional(), expected_tool_calls: toolCalls().optional() })),
  },
  "rubric-groups": {
    read: (value) => (toSnake({ rubric_groups: value }) as JsonObject).rubric_groups,
    schema: () => z.record(z.string(), z.looseObject({ rubrics: z.array(rubric()).min(1) })),
  },
  data: { schema: freeForm },
  assertions: {},
  stubs: { schema: stubsSchema },
  google: { read: toSnake },
  any: {},
};
