// Tool stubs, as a config or a case writes them.

import { z } from "zod";
import type { JsonObject } from "./content.ts";
import { covers } from "./covers.ts";
import { fingerprint } from "./json.ts";

export const LIVE = "live";

export interface StubRule {
  /** It fits the calls that have at least these arguments. */
  args?: JsonObject;
  returns?: unknown;
  error?: string;
}

export type WrittenStubs = Record<string, typeof LIVE | StubRule | StubRule[]>;

/** Under a tool's name, the first rule that fits a call answers it. */
export type Stubs = Record<string, typeof LIVE | StubRule[]>;

export function stubsSchema(): z.ZodType<WrittenStubs> {
  const error =
    'must be "live", {returns: ...}, {error: text}, or a list of those two, each with the args that it is for';
  const args = z.record(z.string(), z.unknown()).optional();
  const rule = z.union([
    z.strictObject({ args, returns: z.unknown().refine((value) => value !== undefined, { error, abort: true }) }),
    z.strictObject({ args, error: z.string().min(1, error) }),
  ]);
  const isReached = (rules: StubRule[]): boolean =>
    rules.every((later, at) => !rules.slice(0, at).some(({ args = {} }) => covers(args, later.args ?? {})));
  const rules = z
    .array(rule)
    .min(1, error)
    .refine(
      isReached,
      "has a stub that can never answer, since an earlier one fits all its calls. Put the narrower first",
    );
  return z.record(z.string(), z.union([z.literal(LIVE), rule, rules], { error }), {
    error: "must map tools' names to their stubs",
  });
}

/** A case's own stubs beat the suite's. It is undefined when there is no stub, and so every tool runs. */
export function stubsInForce(ofSuite: WrittenStubs = {}, own: WrittenStubs = {}): Stubs | undefined {
  if ([...Object.values(ofSuite), ...Object.values(own)].every((stub) => stub === LIVE)) return undefined;
  const named = Object.entries({ ...ofSuite, ...own });
  return Object.fromEntries(named.map(([name, stub]) => [name, stub === LIVE ? stub : [stub].flat()]));
}

/** A hash for each tool that is stubbed. */
export const stubHashes = (stubs: WrittenStubs = {}): Record<string, string> =>
  Object.fromEntries(
    Object.entries(stubs).flatMap(([name, stub]) => (stub === LIVE ? [] : [[name, fingerprint([stub].flat())]])),
  );
