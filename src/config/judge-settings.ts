import { mapLeaves } from "../model/content.ts";
import { isTokenLike } from "../runtime/secret-parts.ts";
import type { GateConfig } from "./config-schema.ts";
import type { Setup } from "./setup.ts";

const VARIABLE = /\$\{(\w+)(?::-([^}]*))?\}/g;

export type JudgeSettings = NonNullable<GateConfig["judge"]>;

/** The judge runs in our own process, so it may use a variable that children are not given, such as GITHUB_TOKEN. */
export const variableOf = (env: NodeJS.ProcessEnv, name: string): string | undefined => env[name] ?? process.env[name];

export interface Expanded {
  settings: JudgeSettings;
  /** The variables that are unset or empty, and have no default. Their places are left as they are written. */
  missing: string[];
}

/** `gate.judge`, with each `${NAME}` or `${NAME:-default}` filled in. */
export function judgeSettings({ config, env }: Pick<Setup, "config" | "env">): Expanded {
  const missing = new Set<string>();
  const fill = (written: string, name: string, fallback: string | undefined): string => {
    const value = variableOf(env, name)?.trim() || fallback;
    if (value === undefined) missing.add(name);
    return value ?? written;
  };
  const expand = (leaf: unknown): unknown => (typeof leaf === "string" ? leaf.replace(VARIABLE, fill) : leaf);
  return { settings: mapLeaves(config.gate.judge ?? {}, expand) as JudgeSettings, missing: [...missing] };
}

/** The values of the variables that may be keys, whatever their names: those in headers, and a token in the URL. */
export function privateVariables({ config, env }: Pick<Setup, "config" | "env">): string[] {
  const { headers = {}, base_url = "" } = config.gate.judge ?? {};
  const valuesIn = (text: string): string[] =>
    [...text.matchAll(VARIABLE)].flatMap(([, name = ""]) => variableOf(env, name)?.trim() ?? []);
  return [...Object.values(headers).flatMap(valuesIn), ...valuesIn(base_url).filter(isTokenLike)];
}
