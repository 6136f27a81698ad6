import { refuse } from "../suite/problems.ts";
import type { AgentEvent, EvalCase, FollowUp } from "../trace/case.ts";
import { toSnake } from "../trace/casing.ts";
import { type Content, isObject, type JsonObject, textOf } from "../trace/content.ts";
import { eventsOf } from "../trace/conversation.ts";
import { readStoredJson, readTraces } from "./traces.ts";

function toFollowUp(content: Content): FollowUp {
  const answer = content.parts?.find((part) => part.function_response)?.function_response;
  if (answer) return { function_response: { name: answer.name ?? "", response: answer.response ?? {} } };
  return content.parts?.every((part) => part.text) ? textOf(content) : content;
}

/** A case that says again all that the user said in an exported ADK session. The agent's replies are left behind. */
export function caseFromSession(file: string): EvalCase {
  const session = readStoredJson(file);
  if (!isObject(session) || !Array.isArray(session.events))
    refuse('this is not an exported ADK session: it has no "events" list.', { file });
  const events = toSnake(session.events.filter(isObject)) as (AgentEvent & {
    actions?: { state_delta?: JsonObject };
  })[];
  const [prompt, ...later] = events.flatMap(({ author, content }) =>
    author === "user" && content?.parts?.length ? content : [],
  );
  if (!prompt) refuse("the session has no message from the user.", { file });
  // An export holds the final state, so only what no event changed is known to have been there at the start.
  const changed = new Set(events.flatMap((event) => Object.keys(event.actions?.state_delta ?? {})));
  const initial = Object.entries(isObject(session.state) ? session.state : {}).filter(
    ([key]) => !changed.has(key) && !key.startsWith("__"),
  );
  return {
    prompt,
    ...(initial.length > 0 && { session_state: Object.fromEntries(initial) }),
    ...(later.length > 0 && { follow_ups: later.map(toFollowUp) }),
  };
}

/** The case that a trace was made from. `which` is its id or its number. */
export function caseFromTraces(file: string, which: string | undefined): EvalCase {
  const traces = readTraces(file).map(({ data }) => data);
  const byNumber =
    which === undefined ? traces.length === 1 && traces[0] : /^\d+$/.test(which) && traces[Number(which)];
  const trace = (which !== undefined && traces.find(({ eval_case_id }) => eval_case_id === which)) || byNumber;
  if (!trace)
    refuse(`choose one of its cases with --case: an id, or a number from 0 to ${traces.length - 1}.`, { file });

  const { responses: _responses, gate, final_state: _state, agent_data, ...evalCase } = trace;
  if (evalCase.prompt || evalCase.user_scenario) return evalCase;
  let room = (gate?.seeded_events ?? eventsOf(trace).findLastIndex(({ author }) => author === "user")) + 1;
  const turns = (agent_data?.turns ?? []).flatMap((turn) => {
    const events = (turn.events ?? []).slice(0, room);
    room -= events.length;
    return events.length > 0 ? { ...turn, events } : [];
  });
  return { ...evalCase, agent_data: { turns } };
}
