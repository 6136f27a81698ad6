// What tools gave, as spans record it in the GenAI conventions, in OpenInference's or in ADK's older attributes.
import { isObject, type JsonObject, objectsIn } from "../../model/content.ts";
import { asText, isTooDeep, MAX_DEPTH, toJson, tryJson } from "../../model/json.ts";
import type { Span } from "./otlp.ts";
import { isToolRun, saidIn } from "./span-messages.ts";
import { returnedIn, stubGiving, type ToolResult } from "./tool-results.ts";

/** What instrumentations write in place of a value. */
const LEFT_OUT = /^(?:__REDACTED__|(?:\{"result": ?")?<not (?:specified|serializable)>(?:"\})?)$/;
const FLAT_CALL = /^(llm\.(input|output)_messages\.(\d+)\.message\.tool_calls\.\d+\.tool_call\.)function\.name$/;
const FLAT_RESULT = /^(llm\.input_messages\.(\d+)\.message\.)tool_call_id$/;

/** Text that only looks like a value, as "1.10" does, stays text. */
function valueIn(attribute: unknown): unknown {
  if (typeof attribute !== "string") return attribute;
  if (LEFT_OUT.test(attribute)) return undefined;
  const value = tryJson(attribute);
  if (value === undefined || isTooDeep(value, MAX_DEPTH / 2)) return attribute;
  return /^\s*["[{]/.test(attribute) || toJson(value) === attribute ? value : attribute;
}

function resultOf(name: unknown, args: unknown, result: unknown): ToolResult {
  const [given, value] = [valueIn(args), valueIn(result)];
  return {
    name: String(name),
    ...(isObject(given) && { args: given }),
    ...(value !== undefined && { gave: stubGiving(value) }),
  };
}

function inGenAiMessages({ attributes }: Span): ToolResult[] {
  const parts = ["gen_ai.input.messages", "gen_ai.output.messages"]
    .flatMap((key) => objectsIn(valueIn(attributes[key])))
    .flatMap((message) => objectsIn(message.parts));
  return parts.flatMap(({ type, id, name, arguments: args }, at) => {
    if (type !== "tool_call") return [];
    const answer = parts.find(
      (part, later) => later > at && part.type === "tool_call_response" && id && part.id === id,
    );
    return resultOf(name, args, answer?.response ?? answer?.result);
  });
}

function inFlatMessages({ attributes }: Span): ToolResult[] {
  const keysLike = (pattern: RegExp): string[][] =>
    Object.keys(attributes)
      .map((key) => pattern.exec(key))
      .filter((found) => found !== null);
  const answers = keysLike(FLAT_RESULT).sort(([, , a], [, , b]) => Number(a) - Number(b));
  return keysLike(FLAT_CALL).map(([key = "", call, side, index]) => {
    const isItsAnswer = ([idKey = "", , later]: string[]): boolean =>
      side === "input" && Number(later) > Number(index) && attributes[idKey] === attributes[`${call}id`];
    const [, answer] = answers.find(isItsAnswer) ?? [];
    const result = attributes[`${answer}content`] ?? attributes[`${answer}contents.0.message_content.text`];
    return resultOf(attributes[key], attributes[`${call}function.arguments`], result);
  });
}

/** LangChain records the message that it made of a tool's result. */
function withoutMessage(value: unknown): { value: unknown; isError?: boolean } {
  const message = isObject(value) && value.type === "tool" && (value.data ?? value);
  if (!isObject(message) || !("tool_call_id" in message)) return { value };
  return { value: valueIn(message.content), isError: message.status === "error" };
}

const isGraphCommand = (value: unknown): boolean =>
  typeof value === "string" ? value.startsWith("Command(") : isObject(value) && "goto" in value && "update" in value;

/** With its capture of content off, ADK writes an empty object. */
const adkContent = (attributes: JsonObject, name: string): unknown =>
  attributes["gcp.vertex.agent.tool_response"] === "{}" ? undefined : attributes[`gcp.vertex.agent.${name}`];

/** `asked` are the calls that the models' messages show. */
function inToolSpan({ attributes, failure }: Span, asked: ToolResult[]): ToolResult[] {
  const name = attributes["gen_ai.tool.name"] ?? attributes["tool.name"];
  // A handoff of OpenAI's has no name, and ADK sums parallel calls up in one more span.
  if (typeof name !== "string" || name === "(merged tools)") return [];
  const input =
    attributes["gen_ai.tool.call.arguments"] ?? attributes["input.value"] ?? adkContent(attributes, "tool_call_args");
  const output =
    attributes["gen_ai.tool.call.result"] ?? attributes["output.value"] ?? adkContent(attributes, "tool_response");
  const given = valueIn(input);
  // Of a lone text argument, LangChain records the value and not the name.
  const isThisCall = (call: ToolResult): boolean =>
    call.name === name && toJson(Object.values(call.args ?? {})) === toJson([input]);
  const args = isObject(given) ? given : asked.find(isThisCall)?.args;
  const result = valueIn(output);
  // ADK puts a result that is no object into one, and does the same with a stub's.
  const isWrapped = "gcp.vertex.agent.event_id" in attributes && isObject(result);
  const { value, isError = failure !== undefined } = withoutMessage(isWrapped ? returnedIn(result) : result);
  if (isGraphCommand(value)) return [{ name, args, steers: true }];
  if (!isError || isObject(value)) return [{ name, args, ...(value !== undefined && { gave: stubGiving(value) }) }];
  const error = value || valueIn(attributes["exception.message"]) || failure || "The tool failed.";
  return [{ name, args, gave: { error: asText(error) } }];
}

/** Each lineage is a span after its ancestors. The models' messages stand in where a tool's own spans tell nothing. */
export function resultsInSpans(lineages: Span[][]): ToolResult[] {
  const spans = lineages.flatMap((lineage) => lineage.slice(-1));
  const asked = spans.flatMap((span) => [...inGenAiMessages(span), ...inFlatMessages(span)]);
  const aboveModels = new Set(
    lineages.flatMap((lineage) => (saidIn(lineage.at(-1) as Span).length > 0 ? lineage.slice(0, -1) : [])),
  );
  const ran = spans
    .filter(isToolRun)
    .flatMap((span) => inToolSpan(span, asked).map((result) => ({ ...result, ranAgent: aboveModels.has(span) })));
  if (ran.length === 0) return asked;
  // Where tools have spans, a call that has none never reached a tool.
  const told = new Set(ran.flatMap(({ name, gave, steers }) => (gave || steers ? name : [])));
  const untold = new Set(ran.flatMap(({ name }) => (told.has(name) ? [] : name)));
  const standIns = asked.filter(({ name }) => untold.has(name));
  const replaced = new Set(standIns.map(({ name }) => name));
  return [...ran.filter(({ name }) => !replaced.has(name)), ...standIns];
}
