// What every adapter does around a tool: ask whether it may run, and note what came of it.
import { AsyncLocalStorage } from "node:async_hooks";
import { isObject, type JsonObject } from "../../model/content.ts";
import { covers } from "../../model/covers.ts";
import { messageOf } from "../../model/failure.ts";
import { fromJson, toJson } from "../../model/json.ts";
import { LIVE, type Stubs } from "../../model/stubs.ts";
import type { ToolReport, ToolRun } from "../protocol.ts";
import { isInHook } from "./in-hook.ts";
import { currentAttempt } from "./serve.ts";

/** The call whose tool's body is running. */
export const enclosingTool = new AsyncLocalStorage<ToolRun>();

/** The agent's own messages hold all that the model was told, so a longer copy would only risk the limit on a reply. */
const MOST_REPORTED_CHARACTERS = 200_000;

/** One attempt's stubs, and what its tools have done since the gate last asked. */
export class World implements ToolReport {
  static wereStubsGiven = false;
  readonly stubs: Stubs | undefined;
  readonly runs: ToolRun[] = [];
  readonly innerUsage: unknown[] = [];
  readonly agents: Record<string, JsonObject> = {};
  /** A framework may catch it, and it must end the attempt all the same. */
  refusal: CannotStub | undefined;

  constructor(stubs?: Stubs) {
    World.wereStubsGiven ||= stubs !== undefined;
    this.stubs = stubs;
  }

  take(): ToolReport {
    return { runs: this.runs.splice(0), innerUsage: this.innerUsage.splice(0), agents: this.agents };
  }
}

export const worlds = new Map<string, World>();

/** A hook may seed data with the agent's own tools, which then run, and are not the agent's calls. */
const worldIfAny = (): World | undefined =>
  isInHook() ? new World() : worlds.get(currentAttempt.getStore()?.id ?? "");

/** Lists an agent that has run, or adds to what is known of it. */
export function noteAgent(name: string, setup: JsonObject): void {
  const agents = worldIfAny()?.agents;
  if (agents) agents[name] = { ...agents[name], ...setup };
}

/** For model calls that the turn's own usage lacks. */
export const noteInnerUsage = (...entries: unknown[]): void => void worldIfAny()?.innerUsage.push(...entries);

/** Code that has lost its attempt, as in a callback that was set up earlier, might be any attempt's. */
export function currentWorld(): World {
  const world = worldIfAny();
  if (!world && World.wereStubsGiven)
    throw new Error("a tool was called outside any attempt, so its stubs are not known and it was not run");
  return world ?? new World();
}

interface ToolCall extends Pick<ToolRun, "id" | "name" | "args"> {
  /** For handoffs, output tools and agents, which run unless a stub names them. */
  staysLive?: boolean;
  /** Whether the tool threw this in order to wait, or to hand over. */
  isPause?(thrown: unknown): boolean;
}

interface Ways<T> {
  /** Runs the tool itself. */
  live(): T | Promise<T>;
  /** A stub's value as the framework takes it from a tool. The default is the value itself. */
  result?(value: unknown): T;
  /** Gives the model a tool's error, in a way that does not end the run. The default is to throw it. */
  error?(message: string): T;
}

/** A copy that can be sent, of a value that may be circular or huge, or be changed later. */
export function reportable(value: unknown, most = MOST_REPORTED_CHARACTERS): unknown {
  try {
    const json = toJson(value ?? null);
    return json.length <= most ? fromJson(json) : "(too long to report)";
  } catch {
    return "(not JSON)";
  }
}

/** An MCP server tells of a failure in its result, and frameworks drop the mark. */
export function noteMcpFailure(result: unknown, run = enclosingTool.getStore()): void {
  if (run && Object(result).isError === true)
    run.error = toJson(reportable(isObject(result) ? result.content : result));
}

/** Goes around a tool's body, after approval. */
export async function runTool<T>({ id, name, args, staysLive, isPause }: ToolCall, ways: Ways<T>): Promise<T> {
  const { stubs, runs } = currentWorld();
  const outer = enclosingTool.getStore();
  // A tool that the user has built around another is wrapped twice, and has been let run already.
  if (id && outer?.id === id && outer.name === name) return ways.live();
  const run: ToolRun = { id, name, args: reportable(args), within: outer?.name };
  runs.push(run);
  const named = stubs && Object.hasOwn(stubs, name) ? stubs[name] : undefined;
  const rules = named ?? (!stubs || staysLive ? LIVE : []);
  if (rules !== LIVE) {
    const rule = rules.find((one) => covers(one.args ?? {}, isObject(args) ? args : { input: args }));
    const { returns, error } = rule ?? { error: `${name} is not available for this call.` };
    Object.assign(run, { stub: rule ? "fit" : "refused", hasEnded: true, result: returns, error });
    if (error && ways.error) return ways.error(error);
    if (error) throw new Error(error);
    const value = structuredClone(returns);
    return ways.result ? ways.result(value) : (value as T);
  }
  try {
    const result = await enclosingTool.run(run, ways.live);
    Object.assign(run, { hasEnded: true, result: reportable(result) });
    noteMcpFailure(result, run);
    return result;
  } catch (thrown) {
    if (!isPause?.(thrown)) Object.assign(run, { hasEnded: true, error: messageOf(thrown) });
    throw thrown;
  }
}

/** The gate knows this name, and does not take it for a crash. */
export class CannotStub extends Error {}

/** For a tool that no stub can stand in for, such as one that the model's provider runs. */
export function requireLive(name: string, { staysLive = false } = {}): void {
  const world = currentWorld();
  if (!world.stubs || (world.stubs[name] ?? (staysLive && LIVE)) === LIVE) return;
  world.refusal = new CannotStub(`${name} cannot be stubbed. Let it run, with \`${name}: live\` under gate.tools`);
  throw world.refusal;
}
