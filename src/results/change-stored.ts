// Custom metrics read a trace as its file had it, so a change to a transcript must reach those fields and keep their shape.

import type { EvalCase } from "../datasets/eval-case.ts";
import type { Content, JsonObject } from "../model/content.ts";
import type { AgentEvent } from "../model/events.ts";

export type EventChange = (event: AgentEvent) => AgentEvent | [];

export function withEventsChanged(stored: EvalCase, change: EventChange): JsonObject {
  const { agent_data: data, intermediate_events: flat } = stored;
  const turns = data?.turns?.map((turn) => ({ ...turn, events: turn.events?.flatMap(change) }));
  const changedData = turns && { ...data, turns };
  return {
    ...stored,
    ...(changedData && { agent_data: changedData }),
    ...(changedData && "agent_eval_data" in stored && { agent_eval_data: changedData }),
    ...(Array.isArray(flat) && { intermediate_events: flat.flatMap((event) => (event ? change(event) : [])) }),
  };
}

export const withEnding = (stored: EvalCase, reply: Content, state: JsonObject | undefined): JsonObject => ({
  ...stored,
  responses: [{ response: reply }],
  ...(state && { final_state: state }),
});
