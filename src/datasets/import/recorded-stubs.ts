// Stubs that give again what the tools of one conversation gave.
import type { JsonObject } from "../../model/content.ts";
import { covers } from "../../model/covers.ts";
import { canonicalJson } from "../../model/json.ts";
import { appendTo } from "../../model/lists.ts";
import type { StubRule, WrittenStubs } from "../../model/stubs.ts";
import { isFrameworksOwn, type ToolResult } from "./tool-results.ts";

/** The ways in which a tool's stub may fall short of what really happened. */
export type Shortfall = "unrecorded" | "steers" | "varies" | "ranAgent";

export interface RecordedStubs {
  stubs: WrittenStubs;
  shortfalls: [Shortfall, tool: string][];
}

const gaveOf = ({ gave }: ToolResult): string => canonicalJson(gave ?? null);
const sizeOf = (value: unknown): number => canonicalJson(value ?? null).length;

function grouped(calls: ToolResult[], keyOf: (call: ToolResult) => string): Map<string, ToolResult[]> {
  const groups = new Map<string, ToolResult[]>();
  for (const call of calls) appendTo(groups, keyOf(call), call);
  return groups;
}

/** A stub has one answer for the same arguments. After an error and a retry, the conversation went on from the result. */
const bestOf = (alike: ToolResult[]): ToolResult =>
  alike.find(({ gave }) => gave && !gave.error) ?? alike.find(({ gave }) => gave) ?? (alike[0] as ToolResult);

/** How many keys and items a value holds, at any depth. */
const detailIn = (value: unknown): number =>
  typeof value === "object" && value
    ? Object.values(value).reduce((sum: number, one) => sum + 1 + detailIn(one), 0)
    : 0;

/** The narrowest come first, since the first rule that fits answers. */
function rulesBy(names: string[], calls: ToolResult[]): StubRule[] {
  const picked = (args: JsonObject = {}): JsonObject =>
    Object.fromEntries(Object.entries(args).filter(([name]) => names.includes(name)));
  const rules = calls.flatMap(({ args, gave }) => (gave ? { args: picked(args), ...gave } : []));
  const distinct = [...new Map(rules.map((rule) => [canonicalJson(rule), rule])).values()];
  return distinct.sort((a, b) => detailIn(b.args) - detailIn(a.args));
}

function answersAll(rules: StubRule[], calls: ToolResult[]): boolean {
  return calls.every((call) => {
    const { args: _args, ...gave } = rules.find((rule) => covers(rule.args, call.args ?? {})) ?? {};
    return canonicalJson(gave) === canonicalJson(call.gave ?? {});
  });
}

/** A model words its arguments differently each time, so it matches by as few as tell the calls apart, and the shortest. */
function stubFor(calls: ToolResult[]): StubRule | StubRule[] {
  const weightOf = (name: string): number => calls.reduce((sum, { args }) => sum + sizeOf(args?.[name]), 0);
  const all = [...new Set(calls.flatMap(({ args }) => Object.keys(args ?? {})))];
  let needed = all;
  for (const name of all.toSorted((a, b) => weightOf(b) - weightOf(a))) {
    const fewer = needed.filter((other) => other !== name);
    if (answersAll(rulesBy(fewer, calls), calls)) needed = fewer;
  }
  const rules = rulesBy(needed, calls).map(({ args, ...gave }) => (covers(args, {}) ? gave : { args, ...gave }));
  return needed.length === 0 ? (rules[0] as StubRule) : rules;
}

export function stubsFrom(results: ToolResult[]): RecordedStubs {
  const stubs: [string, StubRule | StubRule[]][] = [];
  const shortfalls: RecordedStubs["shortfalls"] = [];
  for (const [name, all] of grouped(results, (call) => call.name)) {
    if (all.some(isFrameworksOwn)) continue;
    if (all.some(({ steers }) => steers)) {
      shortfalls.push(["steers", name]);
      continue;
    }
    const byArgs = [...grouped(all, ({ args }) => canonicalJson(args ?? {})).values()];
    const calls = byArgs.map(bestOf);
    if (calls.some(({ gave }) => !gave)) shortfalls.push(["unrecorded", name]);
    if (!calls.some(({ gave }) => gave)) continue;
    if (byArgs.some((alike) => new Set(alike.filter(({ gave }) => gave).map(gaveOf)).size > 1))
      shortfalls.push(["varies", name]);
    if (all.some(({ ranAgent }) => ranAgent)) shortfalls.push(["ranAgent", name]);
    stubs.push([name, stubFor(calls)]);
  }
  return { stubs: Object.fromEntries(stubs), shortfalls };
}
