// What every adapter does around a tool: ask whether it may run, and note what came of it.
import { AsyncLocalStorage } from "node:async_hooks";
import { covers } from "../../model/covers.ts";
import { messageOf } from "../../model/failure.ts";
import { LIVE, type Stubs } from "../../model/stubs.ts";
import type { ToolReport, ToolRun } from "../protocol.ts";
import { currentAttempt } from "./serve.ts";

/** The name of the tool whose body is running. */
export const enclosingTool = new AsyncLocalStorage<string>();

/** One attempt's stubs, and what its tools have done since the gate last asked. */
export class World implements ToolReport {
  static wereStubsGiven = false;
  readonly stubs: Stubs | undefined;
  readonly runs: ToolRun[] = [];
  readonly innerUsage: unknown[] = [];

  constructor(stubs?: Stubs) {
    World.wereStubsGiven ||= stubs !== undefined;
    this.stubs = stubs;
  }

  take(): ToolReport {
    return { runs: this.runs.splice(0), innerUsage: this.innerUsage.splice(0) };
  }
}

export const worlds = new Map<string, World>();

/** Code that has lost its attempt, as in a callback that was set up earlier, might be any attempt's. */
export function currentWorld(): World {
  const world = worlds.get(currentAttempt.getStore()?.id ?? "");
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
  /** Gives the model a tool's error, in a way that does not end the run. It may throw. */
  error(message: string): T;
}

/** Goes around a tool's body, after approval. */
export async function runTool<T>({ id, name, args, staysLive, isPause }: ToolCall, ways: Ways<T>): Promise<T> {
  const { stubs, runs } = currentWorld();
  const run: ToolRun = { id, name, args, within: enclosingTool.getStore() };
  runs.push(run);
  const named = stubs && Object.hasOwn(stubs, name) ? stubs[name] : undefined;
  const rules = named ?? (!stubs || staysLive ? LIVE : []);
  if (rules !== LIVE) {
    const rule = rules.find((one) => covers(one.args ?? {}, args));
    const { returns, error } = rule ?? { error: `${name} is not available for this call.` };
    Object.assign(run, { stub: rule ? "fit" : "refused", hasEnded: true, result: returns, error });
    const value = structuredClone(returns);
    return error ? ways.error(error) : ways.result ? ways.result(value) : (value as T);
  }
  try {
    const result = await enclosingTool.run(name, ways.live);
    Object.assign(run, { hasEnded: true, result });
    return result;
  } catch (thrown) {
    if (!isPause?.(thrown)) Object.assign(run, { hasEnded: true, error: messageOf(thrown) });
    throw thrown;
  }
}

/** The gate knows this name, and does not take it for a crash. */
class CannotStub extends Error {}

/** For a tool that no stub can stand in for, such as one that the model's provider runs. */
export function requireLive(name: string): void {
  const { stubs } = currentWorld();
  if (stubs && stubs[name] !== LIVE)
    throw new CannotStub(`${name} cannot be stubbed. Let it run, with \`${name}: live\` under gate.tools`);
}
