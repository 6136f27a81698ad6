// A tool that is forbidden under a name that it does not have would never be found.
import { distance } from "fastest-levenshtein";
import { toSnake } from "../model/casing.ts";
import { describeCalls, isAdkPause, type ToolCall } from "../model/events.ts";
import { didYouMean } from "../model/problems.ts";
import { type Transcript, toolCallsOf } from "../model/transcript.ts";

interface Declared {
  function_declarations?: { name: string }[];
}

const bare = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const sorted = (name: string): string => [...name].sort().join("");

/** Another case or prefix, or a letter dropped or swapped. One letter for another is how `get_` differs from `set_`. */
function isRespelling(written: string, real: string): boolean {
  const [one = "", other = ""] = [written, real].map((name) => bare(name.split(/__|[.:/]/).at(-1) ?? ""));
  if (one.length !== other.length) return distance(one, other) === 1;
  return distance(one, other) <= 2 && sorted(one) === sorted(other);
}

/** The names of the agent's tools, if it lists them. A toolset or a sub-agent that it does not describe may have any. */
function listedTools({ agents = {} }: Transcript): { names: string[]; isWhole: boolean } {
  const setups = Object.values(agents);
  const tools = setups.flatMap((setup) =>
    (toSnake(setup.tools ?? []) as Declared[]).map((one) => one?.function_declarations),
  );
  const names = tools.flatMap((declarations = []) => declarations.map(({ name }) => name));
  const hasStrangers = setups.some(({ sub_agents = [] }) => sub_agents.some((name) => !(name in agents)));
  return { names, isWhole: names.length > 0 && tools.every(Boolean) && !hasStrangers };
}

/** Throws unless the agent could make this call. `expected` are the tools that the suite's cases ask for, which exist. */
export function throwIfImpossible(forbidden: ToolCall, transcript: Transcript, expected: Set<string>): void {
  const { name, args = {} } = forbidden;
  const made = [...toolCallsOf(transcript), ...(transcript.paused ?? [])];
  const refuse = (why: string): never => {
    throw new Error(`forbidding ${describeCalls([forbidden], 200)} can never fail, since ${why}`);
  };
  for (const { args: given = {} } of made.filter((call) => call.name === name))
    for (const key of Object.keys(args).filter((written) => !Object.hasOwn(given, written))) {
      const meant = Object.keys(given).find((real) => isRespelling(key, real));
      if (meant) refuse(`the tool has no argument "${key}". Did you mean "${meant}"?`);
    }

  const listed = listedTools(transcript);
  const seen = made.filter((call) => !isAdkPause(call)).map((call) => call.name);
  if (listed.names.includes(name) || seen.includes(name) || isAdkPause(forbidden)) return;
  const known = [...listed.names, ...seen];
  const meant = [...known, ...(expected.has(name) ? [] : expected)].find((real) => isRespelling(name, real));
  if (meant) refuse(`the agent has no such tool. Did you mean "${meant}"?`);
  if (listed.isWhole && !expected.has(name) && seen.every((one) => listed.names.includes(one)))
    refuse(
      `the agent lists no such tool.${didYouMean(name, known)} If a handoff or a server brings it, add a case that expects it`,
    );
}
