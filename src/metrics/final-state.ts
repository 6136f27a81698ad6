import type { Case } from "../model/case.ts";
import { isObject, type JsonObject } from "../model/content.ts";
import { stateAfter } from "../model/events.ts";
import { canonicalJson, toJson } from "../model/json.ts";
import { type BuiltIn, oneOf, type Test, UNIT_SCALE } from "./metric.ts";

/** Each expected key must end with that value. The state may hold other keys too. */
export const stateTest =
  (expected: JsonObject, { startState }: Case): Test =>
  (transcript) => {
    const state = transcript.state ?? stateAfter(startState, transcript.turns.flat());
    const wrong = Object.entries(expected)
      .filter(([key, value]) => canonicalJson(state[key] ?? null) !== canonicalJson(value))
      .map(([key, value]) => `${key} is ${toJson(state[key]) ?? "not set"}, and should be ${toJson(value)}.`);
    return wrong.join("\n") || undefined;
  };

const finalSessionState: BuiltIn = {
  create: () => ({
    definition: "final_session_state",
    scale: UNIT_SCALE,
    needsNoReply: true,
    reads: oneOf("final_session_state"),
    checks: oneOf("final_session_state"),
    readsTrace: true,
    observes: ["state"],
    lacks: ({ fields: { final_session_state: expected } }) =>
      expected === undefined || isObject(expected) ? undefined : "a final_session_state that is an object",
    score(testCase, transcript) {
      const expected = testCase.fields.final_session_state;
      if (!isObject(expected)) return { skip: "the case has no final_session_state" };
      const why = stateTest(expected, testCase)(transcript);
      return { score: why ? 0 : 1, explanation: why ?? "No key of the state is wrong." };
    },
  }),
};

export const stateMetrics: Record<string, BuiltIn> = { final_session_state: finalSessionState };
