import { snakeCase, toSnake } from "../trace/casing.ts";
import { type Content, isObject, type JsonObject } from "../trace/content.ts";

/** One exchange of an ADK case, in either of ADK's formats. */
interface Exchange {
  user: unknown;
  reference?: string;
  calls?: unknown;
}

const objectsIn = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : []);

/** Renames one level only, since state and tool arguments keep their keys. */
function fieldsOf(value: unknown): JsonObject {
  const entries = Object.entries(isObject(value) ? value : {}).filter(([, inner]) => inner !== null);
  return Object.fromEntries(entries.map(([key, inner]) => [snakeCase(key), inner]));
}

function expectedCalls(intermediateData: unknown): unknown[] {
  const { tool_uses, invocation_events } = toSnake(fieldsOf(intermediateData)) as JsonObject;
  const inEvents = objectsIn(invocation_events)
    .flatMap((event) => objectsIn(fieldsOf(event.content).parts))
    .map((part) => part.function_call);
  return objectsIn(tool_uses ?? inEvents).map(({ name, args }) => ({ name, args: args ?? {} }));
}

function readInvocation(raw: JsonObject): Exchange {
  const { user_content, final_response, intermediate_data } = fieldsOf(raw);
  const texts = objectsIn((final_response as Content | undefined)?.parts).flatMap((part) =>
    part.thought ? [] : (part.text ?? []),
  );
  return { user: user_content, reference: texts.join("\n") || undefined, calls: expectedCalls(intermediate_data) };
}

function readQuery(raw: JsonObject): Exchange {
  const { query, reference, expected_tool_use } = fieldsOf(raw);
  const calls = objectsIn(expected_tool_use).map(fieldsOf);
  return {
    user: query,
    reference: reference?.toString() || undefined,
    calls: calls.map(({ tool_name, tool_input }) => ({ name: tool_name, args: tool_input ?? {} })),
  };
}

function toCase(id: unknown, exchanges: Exchange[], session: unknown): JsonObject {
  const { state } = fieldsOf(session);
  const isLong = exchanges.length > 1;
  return {
    eval_case_id: id,
    prompt: exchanges[0]?.user,
    reference: exchanges.at(-1)?.reference,
    session_state: isObject(state) && Object.keys(state).length > 0 ? state : undefined,
    follow_ups: isLong ? exchanges.slice(1).map(({ user }) => user) : undefined,
    expected_tool_calls: exchanges.length > 0 ? exchanges.flatMap(({ calls }) => calls) : undefined,
    expected_turns: isLong
      ? exchanges.map(({ reference, calls }) => ({ reference, expected_tool_calls: calls }))
      : undefined,
  };
}

/** The oldest test files are one conversation, written as an array of queries. */
export function fromQueryList(items: unknown[]): JsonObject | undefined {
  const isQuery = (item: unknown): boolean => isObject(item) && "query" in item && !("prompt" in item);
  return items.length > 0 && items.every(isQuery)
    ? toCase(undefined, objectsIn(items).map(readQuery), undefined)
    : undefined;
}

/** An ADK case as one of ours, or undefined when it is not ADK's. */
export function fromAdkCase(raw: unknown): JsonObject | undefined {
  if (!isObject(raw) || "prompt" in raw || "agent_data" in raw) return undefined;
  const { eval_id, conversation, conversation_scenario, session_input, rubrics, name, data, initial_session } =
    fieldsOf(raw);
  if (Array.isArray(data)) return toCase(name, objectsIn(data).map(readQuery), initial_session);
  if (eval_id === undefined && conversation === undefined) return undefined;

  const invocations = objectsIn(conversation);
  const given = [rubrics, ...invocations.map((invocation) => invocation.rubrics)].flatMap(objectsIn);
  return {
    ...toCase(eval_id, invocations.map(readInvocation), session_input),
    user_scenario: conversation_scenario,
    rubric_groups: given.length > 0 ? { adk: { rubrics: given.map(fromAdkRubric) } } : undefined,
  };
}

export function fromAdkRubric(raw: unknown): JsonObject {
  const { rubric_id, rubric_content } = fieldsOf(raw);
  return { rubric_id, content: { property: { description: fieldsOf(rubric_content).text_property } } };
}
