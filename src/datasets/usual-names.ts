// What DeepEval, Ragas, inspect_ai, LangSmith and people's own sheets call the prompt and the reference.
import { type Case, referenceText } from "../model/case.ts";
import { isObject, type JsonObject, textOf } from "../model/content.ts";

/**
 * `start` is one of our own ways to open a case, and `reference` our own field. An `answer` may be a reply that some
 * agent once gave, and an `output` may be anything, so those two need more evidence.
 */
type Role = "start" | "reference" | "prompt-alias" | "reference-alias" | "answer" | "output";

/** Matched against a name in lower case, with all but letters and digits taken out. */
const ROLES: [Role, RegExp][] = [
  ["start", /^(?:prompt|agentdata|userscenario|conversationscenario)$/],
  ["reference", /^reference$/],
  ["prompt-alias", /^(?:user|inputs?)?(?:inputs?|question|query|message|prompt|instruction)$|^inputs?text$/],
  [
    "reference-alias",
    /^(?:expected|ideal|gold|golden|groundtruths?)$|^(?:expected|ideal|gold|golden|groundtruth|reference|correct)(?:outputs?|answer|response|reply)$/,
  ],
  ["answer", /^answer$/],
  ["output", /^(?:target|outputs?|outputs?(?:answer|output|response|text))$/],
];
const MOST_REMEMBERED = 10_000;
const knownRoles = new Map<string, Role | undefined>();

/** The same few names come up in every case, so each is matched once. */
export function roleOf(name: string): Role | undefined {
  if (knownRoles.has(name)) return knownRoles.get(name);
  const bare = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const role = name.startsWith("_") ? undefined : ROLES.find(([, pattern]) => pattern.test(bare))?.[0];
  if (knownRoles.size < MOST_REMEMBERED) knownRoles.set(name, role);
  return role;
}

/** Whether a field of this name may stand in for the prompt or the reference. */
export function isUsualName(name: string): boolean {
  const role = roleOf(name);
  return role !== undefined && role !== "start" && role !== "reference";
}

const isGiven = (value: unknown): boolean => value !== null && value !== undefined && value !== "";

const namesWithRole = (fields: JsonObject, role: Role): string[] =>
  Object.keys(fields).filter((name) => roleOf(name) === role && isGiven(fields[name]));

/** A list of messages under `agent_data` may be only the history, which a prompt follows. */
export const hasOwnStart = (fields: JsonObject): boolean =>
  namesWithRole(fields, "start").some((name) => name !== "agent_data" || !Array.isArray(fields[name]));

/** The one text in a value, which may be wrapped: `["Paris"]`, `{question: "Hi"}` or `[{role: "user", content: "Hi"}]`. */
function loneText(value: unknown, isPrompt: boolean): string | undefined {
  if (["string", "number", "bigint"].includes(typeof value)) return String(value);
  if (Array.isArray(value)) return value.length === 1 ? loneText(value[0], isPrompt) : undefined;
  if (!isObject(value)) return undefined;
  if (value.role === (isPrompt ? "user" : "assistant")) return loneText(value.content, isPrompt);
  const [name = "", ...others] = Object.keys(value);
  const isWrapper = isPrompt || roleOf(name) !== undefined || /^(?:text|response|messages)$/.test(name);
  return others.length === 0 && isWrapper ? loneText(value[name], isPrompt) : undefined;
}

/** Whether the field gave the case its prompt or its reference. */
export function isReadByUsualName(name: string, testCase: Case): boolean {
  if (!isUsualName(name)) return false;
  const isPrompt = roleOf(name) === "prompt-alias";
  const [value, read] = [testCase.fields[name], isPrompt ? textOf(testCase.opening) : referenceText(testCase)];
  return loneText(value, isPrompt) === read || (read !== "" && value === Number(read));
}

export interface NameReading {
  /** Every field name in the file. It may be slow, and is asked for only when a name leaves doubt. */
  namesInFile(): string[];
  /** A number of this case as it was typed, such as `1.10`. */
  asTyped?(name: string): string | undefined;
  /** Hears of each field that served as the prompt or the reference. */
  onRead(name: string, as: "prompt" | "reference"): void;
  onDoubt(message: string): void;
  refuse(message: string): never;
}

const textIn = (fields: JsonObject, name: string, isPrompt: boolean, reading: NameReading): string | undefined =>
  (typeof fields[name] === "number" && reading.asTyped?.(name)) || loneText(fields[name], isPrompt);
const quoted = (names: string[]): string => names.map((name) => `"${name}"`).join(" and ");

function findPrompt(fields: JsonObject, reading: NameReading): string | undefined {
  const [name, ...others] = namesWithRole(fields, "prompt-alias");
  if (!name) return undefined;
  if (others.length > 0)
    reading.refuse(`${quoted([name, ...others])} could each be the prompt. Name the one to send "prompt"`);
  if (isGiven(fields.choices)) reading.refuse('its choices would not be sent. Write them into a "prompt"');
  const text = textIn(fields, name, true, reading);
  if (text === undefined)
    reading.refuse(`"${name}" is not one message from the user. Add "prompt", or agent_data.turns for a conversation`);
  reading.onRead(name, "prompt");
  return text;
}

function referenceNames(fields: JsonObject, isForeign: boolean, reading: NameReading): string[] {
  const plain = namesWithRole(fields, "reference-alias");
  if (plain.length > 0) return plain;
  const doubtful = [...namesWithRole(fields, "answer"), ...(isForeign ? namesWithRole(fields, "output") : [])];
  // Ragas keeps the agent's old reply under "answer", beside the passages that it retrieved.
  const showsOldReplies = (name: string): boolean =>
    ["reference", "reference-alias"].includes(roleOf(name) ?? "") || /^(?:retrieved.?)?contexts$/i.test(name);
  return doubtful.length === 0 || reading.namesInFile().some(showsOldReplies) ? [] : doubtful;
}

function findReference(fields: JsonObject, isForeign: boolean, reading: NameReading): string | undefined {
  const names = referenceNames(fields, isForeign, reading);
  const [name] = names;
  if (!name) return undefined;
  const [text, ...others] = new Set(names.map((each) => textIn(fields, each, false, reading)));
  const fix = 'If a metric is to compare with one, name it "reference".';
  if (others.length > 0) reading.onDoubt(`${quoted(names)} differ, so neither is read as the reference. ${fix}`);
  else if (text === undefined) reading.onDoubt(`"${name}" is not one text, so it is not read as the reference. ${fix}`);
  else reading.onRead(name, "reference");
  return others.length > 0 ? undefined : text;
}

/** Adds `prompt` and `reference` where the case has them under other names. Those fields stay as they were written. */
export function withUsualNames(fields: JsonObject, reading: NameReading): JsonObject {
  const hasStart = hasOwnStart(fields);
  const prompt = hasStart ? undefined : findPrompt(fields, reading);
  if (!hasStart && prompt === undefined && !fields.agent_data) return fields;
  const hasReference = namesWithRole(fields, "reference").length > 0;
  const reference = hasReference ? undefined : findReference(fields, prompt !== undefined, reading);
  if (prompt === undefined && reference === undefined) return fields;
  return { ...fields, ...(prompt !== undefined && { prompt }), ...(reference !== undefined && { reference }) };
}
