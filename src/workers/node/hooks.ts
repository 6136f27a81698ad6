// Runs the user's hooks. The gate decides when.
import { isDeepStrictEqual } from "node:util";
import type { AttemptId } from "../../model/attempt.ts";
import { isObject, type JsonObject } from "../../model/content.ts";
import type { HookAttempt, HooksInfo } from "../protocol.ts";
import { importAsUser } from "./serve.ts";

type Attempt = HookAttempt & { context?: unknown };

let hooks: Record<string, ((argument: unknown) => unknown) | undefined> = {};
const attempts = new Map<string, Attempt>();

export const contextOf = ({ id }: AttemptId): unknown => attempts.get(id)?.context;

export async function loadHooks({ file }: { file: string }): Promise<HooksInfo> {
  const exported = await importAsUser(file, file);
  hooks = { ...(isObject(exported.default) && exported.default), ...exported } as typeof hooks;
  return { names: Object.keys(hooks).filter((name) => typeof hooks[name] === "function") };
}

function asData(context: unknown): unknown {
  if (isDeepStrictEqual(JSON.parse(JSON.stringify(context)), context)) return context;
  throw new Error("a live context can reach only a TypeScript or JavaScript agent that gate.agent.path names");
}

/** JSON would make a Map or a Set an empty object, and a check on it would pass. */
function withCollectionsListed(value: unknown): unknown {
  if (value instanceof Set || Array.isArray(value)) return [...value].map(withCollectionsListed);
  if (!(value instanceof Map) && (!isObject(value) || "toJSON" in value)) return value;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, inner]) => [key, withCollectionsListed(inner)]));
}

interface HookCall {
  name: "before_side" | "before_attempt" | "after_attempt";
  side: string;
  attempt: HookAttempt;
  keepsContext: boolean;
}

export async function callHook({ name, side, attempt, keepsContext }: HookCall): Promise<unknown> {
  if (name === "before_side") return void (await hooks.beforeSide?.(side));
  const own: Attempt = Object.assign(attempts.get(attempt.id) ?? {}, attempt);
  if (name === "after_attempt") {
    attempts.delete(attempt.id);
    return withCollectionsListed(await hooks.afterAttempt?.(own));
  }
  attempts.set(attempt.id, own);
  const given = await hooks.beforeAttempt?.(own);
  if (!isObject(given) || given.context == null) return given;
  own.context = given.context;
  return { ...given, context: keepsContext || asData(given.context) } satisfies JsonObject;
}
