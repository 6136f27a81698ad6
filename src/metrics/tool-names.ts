// A tool that is forbidden under a name that it does not have would never be found.
import { distance } from "fastest-levenshtein";
import { toSnake } from "../model/casing.ts";
import { describeCalls, isAdkPause, SEEN_AT_MODEL, type ToolCall } from "../model/events.ts";
import { asText, toJson } from "../model/json.ts";
import { didYouMean } from "../model/problems.ts";
import { type Transcript, toolCallsOf } from "../model/transcript.ts";

interface Declaration {
  name: string;
  parameters?: { properties?: object };
  parameters_json_schema?: Declaration["parameters"] & { additionalProperties?: unknown };
}

const bare = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const sorted = (name: string): string => [...name].sort().join("");

/** Another case or prefix, or a letter dropped or swapped. One letter for another is how `get_` differs from `set_`. */
export function isRespelling(written: string, real: string): boolean {
  const [one = "", other = ""] = [written, real].map((name) => bare(name.split(/__|[.:/]/).at(-1) ?? ""));
  if (one.length !== other.length) return distance(one, other) === 1;
  return distance(one, other) <= 2 && sorted(one) === sorted(other);
}

/** The agent's tools, if it lists them. A toolset or a sub-agent that it does not describe may have any. */
export function listedTools({ agents = {} }: Transcript): { tools: Declaration[]; isWhole: boolean } {
  const setups = Object.values(agents);
  const groups = setups
    .flatMap(({ tools = [] }) => toSnake(tools) as { function_declarations?: Declaration[] }[])
    .map((group) => group?.function_declarations);
  const tools = groups.flatMap((declarations) => declarations ?? []);
  const hasStrangers = setups.some(
    ({ agent_type, sub_agents = [] }) => agent_type === SEEN_AT_MODEL || sub_agents.some((name) => !(name in agents)),
  );
  return { tools, isWhole: tools.length > 0 && groups.every(Boolean) && !hasStrangers };
}

/** Why no call of the tool could have this argument, going by its declaration and by the calls that were made. */
export function whyNoArgument(
  key: string,
  value: unknown,
  made: ToolCall[],
  tool: Declaration | undefined,
): string | undefined {
  const { parameters, parameters_json_schema: schema } = tool ?? {};
  const declared = schema?.additionalProperties ? [] : Object.keys((schema ?? parameters)?.properties ?? {});
  const known = [...declared, ...made.flatMap(({ args = {} }) => Object.keys(args))];
  if (!known.includes(key) && (declared.length > 0 || known.some((real) => isRespelling(key, real))))
    return `the tool has no argument "${key}".${didYouMean(key, known)}`;
  const retyped = made
    .map(({ args }) => args?.[key])
    .find((given) => typeof given !== typeof value && asText(given) === asText(value));
  return retyped === undefined ? undefined : `the tool is given ${toJson(retyped)}, which is another type. Write that`;
}

/** Throws unless the agent could make this call. `expected` are the tools that the suite's cases ask for, which exist. */
export function throwIfImpossible(forbidden: ToolCall, transcript: Transcript, expected: Set<string>): void {
  const { name, args = {} } = forbidden;
  const made = [...toolCallsOf(transcript), ...(transcript.innerCalls ?? []), ...(transcript.paused ?? [])];
  const refuse = (why: string): never => {
    throw new Error(`forbidding ${describeCalls([forbidden], 200)} can never fail, since ${why}`);
  };
  const { tools, isWhole } = listedTools(transcript);
  for (const [key, value] of Object.entries(args)) {
    const why = whyNoArgument(
      key,
      value,
      made.filter((call) => call.name === name),
      tools.find((tool) => tool.name === name),
    );
    if (why) refuse(why);
  }

  const listed = tools.map((tool) => tool.name);
  const known = [...listed, ...made.filter((call) => !isAdkPause(call)).map((call) => call.name)];
  if (known.includes(name) || isAdkPause(forbidden)) return;
  const meant = [...known, ...(expected.has(name) ? [] : expected)].find((real) => isRespelling(name, real));
  if (meant) refuse(`the agent has no such tool. Did you mean "${meant}"?`);
  if (isWhole && !expected.has(name) && known.every((one) => listed.includes(one)))
    refuse(
      `the agent lists no such tool.${didYouMean(name, known)} If a handoff or a server brings it, add a case that expects it`,
    );
}
