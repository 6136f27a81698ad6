import { isObject } from "../model/content.ts";
import { stateAfter } from "../model/events.ts";
import { canonicalJson, toJson } from "../model/json.ts";
import { type BuiltIn, oneOf, UNIT_SCALE } from "./metric.ts";

/** Each key of the case's `final_session_state` must end with that value. The state may hold other keys too. */
const finalSessionState: BuiltIn = {
  create: () => ({
    definition: "final_session_state",
    scale: UNIT_SCALE,
    needsNoReply: true,
    reads: oneOf("final_session_state"),
    readsTrace: true,
    observes: ["state"],
    lacks: ({ fields: { final_session_state: expected } }) =>
      expected === undefined || isObject(expected) ? undefined : "a final_session_state that is an object",
    score({ fields, startState }, transcript) {
      if (!fields.final_session_state) return { skip: "the case has no final_session_state" };
      const state = transcript.state ?? stateAfter(startState, transcript.turns.flat());
      const wrong = Object.entries(fields.final_session_state)
        .filter(([key, value]) => canonicalJson(state[key] ?? null) !== canonicalJson(value))
        .map(([key, value]) => `${key} is ${toJson(state[key]) ?? "not set"}, and should be ${toJson(value)}.`);
      return { score: wrong.length > 0 ? 0 : 1, explanation: wrong.join("\n") || "No key of the state is wrong." };
    },
  }),
};

export const stateMetrics: Record<string, BuiltIn> = { final_session_state: finalSessionState };
