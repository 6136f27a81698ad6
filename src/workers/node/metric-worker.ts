import { isObject } from "../../model/content.ts";
import { mapLargeIntegers } from "../../model/large-integers.ts";
import type { MetricCode } from "../protocol.ts";
import { importAsUser, serve } from "./serve.ts";

const functions = new Map<string, (argument: unknown) => unknown>();

serve({
  async load({ key, entry, file = "" }: MetricCode) {
    const exported = await importAsUser(file, file);
    const evaluate = exported[entry];
    if (typeof evaluate !== "function") throw new Error(`the file must export a function named ${entry}`);
    functions.set(key, evaluate as (argument: unknown) => unknown);
  },
  async call({ key, argument }: { key: string; argument: unknown }) {
    // Through JSON, so that the instance has no undefined fields and is what Python gets. A large integer is given
    // as its digits: a number would round it, and a bigint would make the metric's own `JSON.stringify` throw.
    const instance = JSON.parse(JSON.stringify(mapLargeIntegers(argument, String)));
    const result = await functions.get(key)?.(instance);
    // Its other keys are ignored, and may hold what cannot leave this process.
    return isObject(result) && "score" in result
      ? { score: result.score, explanation: result.explanation, skip: typeof result.skip === "string" && result.skip }
      : result;
  },
});
