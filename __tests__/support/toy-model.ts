import type { Json } from "./server.ts";
import { wordsOf } from "./toy-judge.ts";

const CAPITALS: Record<string, string> = { france: "Paris", japan: "Tokyo", kenya: "Nairobi", peru: "Lima" };

/**
 * What an agent's model says next, as Gemini parts. It obeys "one word" and "never call tools" in the instruction,
 * calls a tool whose name the user's message mentions, reports what a tool returned, and remembers the user's name.
 */
export function toyParts(instruction: string, contents: Json[], tools: Json[]): Json[] {
  const latest: Json[] = contents.at(-1)?.parts ?? [];
  const results = latest.filter((part) => part.functionResponse).map((part) => part.functionResponse.response);
  if (results.length > 0) return [{ text: `Here is what I found: ${leavesOf(results).join(", ")}` }];

  const message = textOf(latest);
  const tool = /never call tools/i.test(instruction) ? undefined : tools.find(({ name }) => mentions(message, name));
  if (tool) return [{ functionCall: { name: tool.name, args: argumentsFor(tool, message) } }];

  const [word, sentence] = answer(message, contents.map((content) => textOf(content.parts)).join("\n"));
  return [{ text: /one word/i.test(instruction) ? word : sentence }];
}

export function textOf(parts: Json[] = []): string {
  return parts.map((part) => part.text ?? "").join("");
}

function answer(message: string, conversation: string): [word: string, sentence: string] {
  const country = /capital of (\w+)/i.exec(message)?.[1] ?? "";
  const capital = CAPITALS[country.toLowerCase()];
  if (capital) return [capital, `The capital of ${country} is ${capital}.`];
  const name = /my name is (\w+)/i.exec(conversation)?.[1];
  if (name && /my name/i.test(message)) return [name, `Your name is ${name}.`];
  if (/weather/i.test(message)) return ["Sunny", "It is probably sunny there."];
  if (/\b(hello|hi)\b/i.test(message)) return ["Hello", "Hello! I can look up the weather and answer questions."];
  return ["Unknown", "I do not know the answer to that."];
}

/** `get_weather` is mentioned by "weather", and `add_item` by "add" together with "item". */
function mentions(message: string, toolName: string): boolean {
  const said = wordsOf(message);
  return wordsOf(toolName.replace(/^get_/, "")).every((word) => said.includes(word));
}

/** A number parameter takes the message's first number; any other takes its last run of capitalised words. */
function argumentsFor(tool: Json, message: string): Json {
  const properties = (tool.parameters ?? tool.parametersJsonSchema ?? tool.parameters_json_schema)?.properties ?? {};
  const number = Number(/\d+/.exec(message)?.[0] ?? 0);
  const name = message.match(/[A-Z]\w*(?: [A-Z]\w*)*/g)?.at(-1) ?? message;
  return Object.fromEntries(
    Object.entries<Json>(properties).map(([key, { type }]) => [key, /number|integer/i.test(type) ? number : name]),
  );
}

function leavesOf(value: unknown): unknown[] {
  return value && typeof value === "object" ? Object.values(value).flatMap(leavesOf) : [value];
}
