import type { EvalCase } from "../trace/case.ts";
import { eventsOf, stateAfter } from "../trace/conversation.ts";
import type { Seed } from "./agent.ts";

/** ADK refuses state changes on seeded events, so they are folded into the state that the session starts with. */
export function seedOf(evalCase: EvalCase): Seed {
  const events = eventsOf(evalCase);
  const history = events.slice(0, -1).flatMap(({ author, content }) => (content ? [{ author, content }] : []));
  return { state: stateAfter(evalCase.session_state, events), history };
}

export const hasState = (evalCase: EvalCase): boolean => Object.keys(seedOf(evalCase).state).length > 0;
export const hasHistory = (evalCase: EvalCase): boolean => seedOf(evalCase).history.length > 0;
export const hasLaterTurns = (evalCase: EvalCase): boolean =>
  Boolean(evalCase.follow_ups?.length || evalCase.user_scenario);
