import { z } from "zod";
import type { Case } from "../../model/case.ts";
import { snakeCase, toSnake } from "../../model/casing.ts";
import { type Content, isObject, type JsonObject, objectsIn } from "../../model/content.ts";
import { describeIssue } from "../../model/problems.ts";

const objects = z.array(z.object({}));
const message = z.object({ parts: objects.optional() }, { error: 'must be {"parts": [{"text": "..."}]}' });
const session = z.object({ state: z.object({}).optional(), user_id: z.string().optional() });
const invocation = z.object({
  user_content: message,
  final_response: message.optional(),
  intermediate_data: z.object({ tool_uses: objects.optional(), invocation_events: objects.optional() }).optional(),
  rubrics: objects.optional(),
});
const query = z.object({
  query: z.string(),
  reference: z.union([z.string(), z.number()], { error: "must be text" }).optional(),
  expected_tool_use: objects.optional(),
});

/** The shapes that are read below, so that no turn, reference or call is passed over for having another. */
const adkCaseSchema = z
  .object({
    conversation: z.array(invocation),
    session_input: session,
    rubrics: objects,
    final_session_state: z.object({}),
    data: z.array(query),
    initial_session: session,
  })
  .partial();

export const isEvalsetFile = (file: string): boolean => /\.(?:evalset|test)\.json$/i.test(file);

/** One exchange of an ADK case, in either of ADK's formats. */
interface Exchange {
  user: unknown;
  reference?: string;
  calls?: unknown;
}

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

/** The recorded id of a call that the user answered is of no use: the live call has another. */
function asFollowUp(user: unknown): unknown {
  const parts = objectsIn(fieldsOf(toSnake(user)).parts);
  const { name, response = {} } = fieldsOf(parts[0]?.function_response);
  return parts.length === 1 && name ? { function_response: { name, response } } : user;
}

function toCase(id: unknown, exchanges: Exchange[], start: unknown): JsonObject {
  const { state, user_id } = fieldsOf(start);
  const isLong = exchanges.length > 1;
  return {
    eval_case_id: id,
    prompt: exchanges[0]?.user,
    reference: exchanges.at(-1)?.reference,
    session_state: isObject(state) && Object.keys(state).length > 0 ? state : undefined,
    user_id,
    follow_ups: isLong ? exchanges.slice(1).map(({ user }) => asFollowUp(user)) : undefined,
    expected_tool_calls: exchanges.length > 0 ? exchanges.flatMap(({ calls }) => calls) : undefined,
    expected_turns: isLong
      ? exchanges.map(({ reference, calls }) => ({ reference, expected_tool_calls: calls }))
      : undefined,
  };
}

/**
 * The oldest test files are one conversation, written as an array of queries. A project's own list of separate
 * questions can look the same, so the file's name or ADK's own key has to show which it is.
 */
export function isQueryList(items: unknown[], file: string): boolean {
  const isQuery = (item: unknown): boolean => isObject(item) && "query" in item && !("prompt" in item);
  const isAdks = isEvalsetFile(file) || objectsIn(items).some((item) => "expected_tool_use" in fieldsOf(item));
  return isAdks && objectsIn(items).some(isQuery);
}

const ADK_FIELDS = [
  ...Object.keys(adkCaseSchema.shape),
  "eval_id",
  "name",
  "conversation_scenario",
  "creation_timestamp",
];

/** Keeps what was written beside ADK's own fields, such as `assert`, `tags` and `quarantine`. */
function withOtherFields(converted: JsonObject, raw: JsonObject): JsonObject {
  const isOther = (key: string): boolean =>
    !ADK_FIELDS.includes(snakeCase(key)) && converted[snakeCase(key)] === undefined;
  return { ...converted, ...Object.fromEntries(Object.entries(raw).filter(([key]) => isOther(key))) };
}

/** An ADK case as one of ours, or what is wrong with it, or undefined when it is not ADK's. */
export function fromAdkCase(raw: unknown): JsonObject | string[] | undefined {
  if (!isObject(raw) || "prompt" in raw || "agent_data" in raw) return undefined;
  const { eval_id, conversation, conversation_scenario, session_input, rubrics, name, data, initial_session } =
    fieldsOf(raw);
  if (!Array.isArray(data) && eval_id === undefined && conversation === undefined) return undefined;
  const { error } = adkCaseSchema.safeParse(toSnake(raw));
  if (error) return error.issues.map((issue) => describeIssue(issue));
  if (Array.isArray(data)) return withOtherFields(toCase(name, data.map(readQuery), initial_session), raw);

  const invocations = objectsIn(conversation);
  const ofTurns = invocations.flatMap((invocation, turn) =>
    objectsIn(invocation.rubrics).map((rubric) =>
      invocations.length > 1 ? onTurn(fromAdkRubric(rubric), turn) : fromAdkRubric(rubric),
    ),
  );
  const given = [...objectsIn(rubrics).map(fromAdkRubric), ...ofTurns];
  const finalState = fieldsOf(raw).final_session_state;
  const converted = {
    ...toCase(eval_id, invocations.map(readInvocation), session_input),
    user_scenario: conversation_scenario,
    rubric_groups: given.length > 0 ? { adk: { rubrics: given } } : undefined,
    final_session_state: isObject(finalState) && Object.keys(finalState).length > 0 ? finalState : undefined,
  };
  return withOtherFields(converted, raw);
}

export function fromAdkRubric(raw: unknown): JsonObject {
  const { rubric_id, rubric_content, type } = fieldsOf(raw);
  const content = { property: { description: fieldsOf(rubric_content).text_property } };
  return { rubric_id, content, ...(type !== undefined && { type }) };
}

/** ADK's ids need only differ within a turn. */
const onTurn = (rubric: JsonObject, turn: number): JsonObject => ({
  ...rubric,
  rubric_id: rubric.rubric_id && `turn${turn + 1}_${rubric.rubric_id}`,
  turn_index: turn,
});

/** Only in an evalset do these two fields speak of the session. Elsewhere they are the user's own extra fields. */
export function withAdkSession(testCase: Case): Case {
  const { user_id: userId, final_session_state: finalState } = testCase.fields;
  return {
    ...testCase,
    fromEvalset: true,
    ...(typeof userId === "string" && userId && { userId }),
    tracksState: testCase.tracksState || finalState !== undefined,
  };
}
