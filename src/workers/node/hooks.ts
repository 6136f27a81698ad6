// Runs the user's hooks. The gate decides when.
import { isDeepStrictEqual } from "node:util";
import type { AttemptId } from "../../model/attempt.ts";
import { isObject, type JsonObject } from "../../model/content.ts";
import type { HookAttempt, HooksInfo } from "../protocol.ts";
import { hookData } from "./hook-data.ts";
import { asHook, labelWhatHooksPrint } from "./in-hook.ts";
import { importBesideAgent } from "./serve.ts";

type Attempt = HookAttempt & { context?: unknown };

const KEYS = ["state", "vars", "headers", "body", "context"];

let hooks: Record<string, ((argument: unknown) => unknown) | undefined> = {};
const attempts = new Map<string, Attempt>();

export const contextOf = ({ id }: AttemptId): unknown => attempts.get(id)?.context;

export async function loadHooks({ file }: { file: string }): Promise<HooksInfo> {
  labelWhatHooksPrint();
  const exported = await asHook(() => importBesideAgent(file));
  hooks = { ...(isObject(exported.default) && exported.default), ...exported } as typeof hooks;
  return { names: Object.keys(hooks).filter((name) => typeof hooks[name] === "function") };
}

function asData(context: unknown): unknown {
  if (isDeepStrictEqual(JSON.parse(JSON.stringify(context)), context)) return context;
  throw new Error("a live context can reach only a TypeScript or JavaScript agent that gate.agent.path names");
}

interface HookCall {
  name: "before_side" | "before_attempt" | "after_attempt";
  side: string;
  attempt: HookAttempt;
  keepsContext: boolean;
}

/** What the hook sets on the attempt, under the name of a key that it could return, counts as returned. */
async function beforeAttempt(own: Attempt, keepsContext: boolean): Promise<unknown> {
  const before: JsonObject = structuredClone({ ...own });
  const given = (await hooks.beforeAttempt?.(own)) ?? {};
  if (!isObject(given)) return given;
  const set = Object.entries(own).filter(
    ([key, value]) => KEYS.includes(key) && !isDeepStrictEqual(value, before[key]),
  );
  const { context, ...rest } = { ...Object.fromEntries(set), ...given };
  const data = hookData(rest, "result") as JsonObject;
  if (context == null) return data;
  own.context = context;
  return { ...data, context: keepsContext || asData(context) };
}

export const callHook = ({ name, side, attempt, keepsContext }: HookCall): Promise<unknown> =>
  asHook(async () => {
    if (name === "before_side") return void (await hooks.beforeSide?.(side));
    const own: Attempt = Object.assign(attempts.get(attempt.id) ?? {}, attempt);
    if (name === "after_attempt") {
      attempts.delete(attempt.id);
      return hookData(await hooks.afterAttempt?.(own), "end_state");
    }
    attempts.set(attempt.id, own);
    return beforeAttempt(own, keepsContext);
  });
