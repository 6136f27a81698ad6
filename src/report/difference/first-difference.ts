// The first step at which two transcripts of one case part.
import { isObject, type JsonObject, mediaOf, textOf } from "../../model/content.ts";
import { type AgentEvent, describeCalls, finalResponse, isAdkPause, type ToolCall } from "../../model/events.ts";
import { canonicalJson, fingerprint } from "../../model/json.ts";
import type { Transcript } from "../../model/transcript.ts";
import { contrastSides } from "./contrast.ts";

const MAX_CHARS = 1000;

/** `call-skipped` and `call-extra` are for a tool that both sides call at some point. */
export type DifferenceKind =
  | "agent"
  | "agent-gone"
  | "call-gone"
  | "call-skipped"
  | "arguments"
  | "call-added"
  | "call-extra"
  | "order"
  | "tool-error"
  | "pause"
  | "pause-gone"
  | "reply"
  | "result"
  | "end-state";

export interface Difference {
  kind: DifferenceKind;
  /** Counted from 0. */
  turn: number;
  /** The tool or sub-agent, and after it the arguments that differ, or the tool that it now comes before. */
  names: string[];
  /** The same for all cases that differ in the same way. */
  key: string;
  /** What each side did at that step, as text. Absent for a side that did nothing there. */
  base?: string;
  change?: string;
}

/** Calls that were made with no result between them share a round, and their order means nothing. */
interface Step {
  name: string;
  round: number;
}
type Call = Step & Required<ToolCall> & { identity: string };
type Result = Step & { response: JsonObject };

interface Turn {
  calls: Call[];
  results: Result[];
  subAgents: Step[];
}

type Found = Omit<Difference, "turn" | "key">;
type Candidate = Found & { round: number };

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

function readTurn(events: AgentEvent[], rootName: string | undefined): Turn {
  const turn: Turn = { calls: [], results: [], subAgents: [] };
  let round = 0;
  for (const { author, content } of events) {
    const isSubAgent = author && !["user", "model", rootName].includes(author);
    if (isSubAgent && !turn.subAgents.some(({ name }) => name === author)) turn.subAgents.push({ name: author, round });
    for (const { function_call: call, function_response: result } of content?.parts ?? []) {
      if (call && !isAdkPause(call)) {
        const [name, args] = [call.name ?? "", call.args ?? {}];
        turn.calls.push({ name, args, round, identity: canonicalJson([name, args]) });
      }
      if (!result) continue;
      const lastRound = turn.calls.at(-1)?.round ?? 0;
      turn.results.push({ name: result.name ?? "", response: result.response ?? {}, round: lastRound });
      round = lastRound + 1;
    }
  }
  turn.calls.sort((a, b) => a.round - b.round || byText(a.identity, b.identity));
  turn.results.sort((a, b) => a.round - b.round || byText(a.name, b.name));
  return turn;
}

/** Pairs each item with the first of the others that has its key and is still free. */
function match<T>(base: T[], change: T[], keyOf: (item: T) => string): { pairs: [T, T][]; gone: T[]; added: T[] } {
  const free = change.map((item) => ({ item, key: keyOf(item) }));
  const [pairs, gone]: [[T, T][], T[]] = [[], []];
  for (const item of base) {
    const wanted = keyOf(item);
    const at = free.findIndex(({ key }) => key === wanted);
    if (at < 0) gone.push(item);
    else pairs.push([item, free.splice(at, 1)[0]?.item as T]);
  }
  return { pairs, gone, added: free.map(({ item }) => item) };
}

const nameOf = ({ name }: { name: string }): string => name;
const callText = (call: ToolCall | undefined): string | undefined => call && describeCalls([call], Infinity);

function ofAgents(base: Turn, change: Turn): Candidate[] {
  const { gone, added } = match(base.subAgents, change.subAgents, nameOf);
  const [old, now] = [gone[0], added[0]];
  const first = now ?? old;
  if (!first) return [];
  const round = Math.min(first.round, old?.round ?? first.round);
  return [{ kind: now ? "agent" : "agent-gone", round, names: [first.name], base: old?.name, change: now?.name }];
}

function otherArguments([old, now]: [Call, Call]): Candidate {
  const keys = [...new Set([...Object.keys(old.args), ...Object.keys(now.args)])].sort();
  const changed = keys.filter((key) => canonicalJson([old.args[key]]) !== canonicalJson([now.args[key]]));
  const round = Math.max(old.round, now.round);
  return { kind: "arguments", round, names: [old.name, ...changed], base: callText(old), change: callText(now) };
}

function otherOrder(pairs: [Call, Call][]): Candidate[] {
  for (const [old, now] of pairs) {
    const overtaking = pairs.find(([before, after]) => before.round > old.round && after.round < now.round)?.[1];
    if (!overtaking) continue;
    const names = [overtaking.name, old.name];
    return [{ kind: "order", round: old.round, names, base: callText(old), change: callText(overtaking) }];
  }
  return [];
}

/** The tools that each side calls in any turn. */
type Called = Record<"base" | "change", Set<string>>;

function ofCalls(base: Call[], change: Call[], called: Called): Candidate[] {
  const same = match(base, change, ({ identity }) => identity);
  const { pairs, gone, added } = match(same.gone, same.added, nameOf);
  const goneCall = (call: Call): Candidate => {
    const kind = called.change.has(call.name) ? "call-skipped" : "call-gone";
    const instead = added.find(({ round }) => round === call.round);
    return { kind, round: call.round, names: [call.name], base: callText(call), change: callText(instead) };
  };
  const addedCall = (call: Call): Candidate => {
    const kind = called.base.has(call.name) ? "call-extra" : "call-added";
    return { kind, round: call.round, names: [call.name], change: callText(call) };
  };
  return [...gone.map(goneCall), ...pairs.map(otherArguments), ...added.map(addedCall), ...otherOrder(same.pairs)];
}

function otherResults(base: Turn, change: Turn): [Result, Result][] {
  const { gone, added } = match(base.results, change.results, ({ name, response }) => canonicalJson([name, response]));
  return match(gone, added, nameOf).pairs;
}

function ofResults(kind: DifferenceKind, [old, now]: [Result, Result]): Candidate {
  const [base, change] = [canonicalJson(old.response), canonicalJson(now.response)];
  return { kind, round: now.round, names: [now.name], base, change };
}

const isError = ({ error, isError, status }: JsonObject): boolean => Boolean(error || isError) || status === "error";

/** A tool's new error is the cause of all that follows it. Any other change in a result may be only a time or an id. */
const newErrors = (base: Turn, change: Turn): Candidate[] =>
  otherResults(base, change)
    .filter(([old, now]) => isObject(now.response) && isError(now.response) && !isError(old.response))
    .map((pair) => ofResults("tool-error", pair));

function firstAction(base: Turn, change: Turn, called: Called | undefined): Found | undefined {
  const agents = ofAgents(base, change);
  // A hand-over is made with a call, and the sub-agent's name says more than that call does.
  const own = ({ calls }: Turn): Call[] =>
    agents.length > 0 ? calls.filter(({ name }) => !name.startsWith("transfer_to_")) : calls;
  const calls = called ? ofCalls(own(base), own(change), called) : [];
  // The sort is stable, so within one round this order decides.
  const [first] = [...agents, ...calls, ...newErrors(base, change)].sort((a, b) => a.round - b.round);
  return first;
}

function otherPause({ paused: before = [] }: Transcript, { paused: now = [] }: Transcript): Found | undefined {
  const { gone, added } = match(before, now, nameOf);
  const first = added[0] ?? gone[0];
  const kind = added[0] ? "pause" : "pause-gone";
  return first && { kind, names: [first.name], base: callText(gone[0]), change: callText(added[0]) };
}

function replyIn(transcript: Transcript, turn: number): string {
  const isLast = turn === Math.max(0, transcript.turns.length - 1);
  const content = (isLast && transcript.reply) || finalResponse(transcript.turns[turn] ?? []);
  const media = mediaOf(content).map((part) => ` [file ${fingerprint(part).slice(0, 8)}]`);
  return textOf(content) + media.join("");
}

function otherReply(base: Transcript, change: Transcript, turn: number): Found | undefined {
  const [old, now] = [replyIn(base, turn), replyIn(change, turn)];
  return old === now ? undefined : { kind: "reply", names: [], base: old, change: now };
}

function otherEndState(base: Transcript, change: Transcript): Found | undefined {
  const [old, now] = [base, change].map(({ endState }) => (endState === undefined ? "" : canonicalJson(endState)));
  return old === now ? undefined : { kind: "end-state", names: [], base: old, change: now };
}

/**
 * What the agent did comes before what it said, in any turn, because models seldom say a thing the same way twice. It
 * returns nothing when the two differ only in call ids, times, thoughts or the order of parallel calls.
 */
export function firstDifference(base: Transcript, change: Transcript): Difference | undefined {
  const length = Math.max(1, base.turns.length, change.turns.length);
  const [before, after] = [base, change].map(({ turns, agentName }) => {
    const rootName = agentName ?? turns.flat().find(({ author }) => author !== "user")?.author;
    return Array.from({ length }, (_, turn) => readTurn(turns[turn] ?? [], rootName));
  }) as [Turn[], Turn[]];
  const toolsIn = (turns: Turn[]): Set<string> => new Set(turns.flatMap(({ calls }) => calls.map(nameOf)));
  // An agent that does not report its calls may well have made them.
  const areCallsSeen = ![base, change].some(({ unseen }) => unseen?.includes("tool_calls"));
  const called = areCallsSeen ? { base: toolsIn(before), change: toolsIn(after) } : undefined;
  const pause = otherPause(base, change);
  const pausedAt = Math.max(0, (pause?.kind === "pause" ? change : base).turns.length - 1);

  const searches: ((turn: number, old: Turn, now: Turn) => Found | undefined)[] = [
    (turn, old, now) => firstAction(old, now, called) ?? (turn === pausedAt ? pause : undefined),
    (turn) => otherReply(base, change, turn),
    (_, old, now) => otherResults(old, now).map((pair) => ofResults("result", pair))[0],
    () => otherEndState(base, change),
  ];
  for (const search of searches) {
    for (const [turn, old] of before.entries()) {
      const found = search(turn, old, after[turn] as Turn);
      if (!found) continue;
      const { kind, names } = found;
      const [was, now] = contrastSides(found.base, found.change, MAX_CHARS);
      return { kind, turn, names, key: JSON.stringify([kind, ...names]), base: was, change: now };
    }
  }
  return undefined;
}
