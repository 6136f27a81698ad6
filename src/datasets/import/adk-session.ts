import type { FollowUp } from "../../model/case.ts";
import { toSnake } from "../../model/casing.ts";
import { type Content, isObject, type JsonObject, objectsIn, textOf } from "../../model/content.ts";
import type { AgentEvent } from "../../model/events.ts";
import { type Recording, resultsInTranscript, type ToolResult } from "./tool-results.ts";

type SessionEvent = AgentEvent & {
  actions?: { state_delta?: JsonObject; transfer_to_agent?: string; escalate?: boolean };
};

function toFollowUp(content: Content): FollowUp {
  const answer = content.parts?.find((part) => part.function_response)?.function_response;
  if (answer) return { function_response: { name: answer.name ?? "", response: answer.response ?? {} } };
  return content.parts?.every((part) => part.text) ? textOf(content) : content;
}

function resultsIn(events: SessionEvent[]): ToolResult[] {
  // The results of parallel calls share an event, so its actions are known to be a tool's only when it has one.
  const steering = events.flatMap(({ actions, content }) =>
    (actions?.transfer_to_agent || actions?.escalate) && content?.parts?.length === 1
      ? content.parts[0]?.function_response?.name
      : [],
  );
  return resultsInTranscript({ turns: [events] }).map((one) => ({ ...one, steers: steering.includes(one.name) }));
}

/** A case that says again all that the user said in an exported ADK session. The agent's replies are left behind. */
export function sessionRecording(session: JsonObject): Recording | undefined {
  const events = toSnake(objectsIn(session.events)) as SessionEvent[];
  const [prompt, ...later] = events.flatMap(({ author, content }) =>
    author === "user" && content?.parts?.length ? content : [],
  );
  if (!prompt) return undefined;
  // An export holds the final state, so only what no event changed is known to have been there at the start.
  const changed = new Set(events.flatMap((event) => Object.keys(event.actions?.state_delta ?? {})));
  const initial = Object.entries(isObject(session.state) ? session.state : {}).filter(
    ([key]) => !changed.has(key) && !key.startsWith("__"),
  );
  const evalCase = {
    prompt,
    ...(initial.length > 0 && { session_state: Object.fromEntries(initial) }),
    ...(later.length > 0 && { follow_ups: later.map(toFollowUp) }),
  };
  return { evalCase, results: () => resultsIn(events) };
}
