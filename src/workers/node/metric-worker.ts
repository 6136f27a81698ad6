import { isObject } from "../../model/content.ts";
import { mapLargeIntegers } from "../../model/large-integers.ts";
import type { MetricAnswer, MetricCall, MetricCode } from "../protocol.ts";
import { importAsUser, serve } from "./serve.ts";
import { watch } from "./watched.ts";

const functions = new Map<string, (argument: unknown) => unknown>();

/** A result's other keys may hold what cannot leave this process, so only whether they hold anything, or a failure, is told. */
function sendable([key, value]: [string, unknown]): [string, unknown] {
  if (isObject(value) && (value.pass ?? value.passed) === false) return [key, { pass: false }];
  const isPlain = key === "score" || key === "explanation" || (Object(value) !== value && typeof value !== "symbol");
  return [key, isPlain ? value : value instanceof Error ? String(value) : Object.keys(Object(value)).length > 0];
}

serve({
  async load({ key, entry, file = "" }: MetricCode) {
    const exported = await importAsUser(file, file);
    const evaluate = exported[entry];
    if (typeof evaluate !== "function") throw new Error(`the file must export a function named ${entry}`);
    functions.set(key, evaluate as (argument: unknown) => unknown);
  },
  async call({ key, argument, watched }: MetricCall): Promise<MetricAnswer> {
    // Through JSON, so that the instance has no undefined fields and is what Python gets. A large integer is given
    // as its digits: a number would round it, and a bigint would make the metric's own `JSON.stringify` throw.
    const instance = JSON.parse(JSON.stringify(mapLargeIntegers(argument, String)));
    const seen = new Set<string>();
    const result = await functions.get(key)?.(watch(instance, seen));
    return {
      // Before the result is read, since that may hold parts of the instance.
      looked_up: watched.filter((name) => seen.has(name)),
      result:
        isObject(result) && "score" in result
          ? { ...Object.fromEntries(Object.entries(result).map(sendable)), score: result.score }
          : result,
    };
  },
});
