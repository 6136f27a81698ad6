import { agentSettings } from "../../config/setup.ts";
import { hasHistory } from "../../model/case.ts";
import { withDeadline } from "../../pacing/deadline.ts";
import { type AgentKind, startDeadline } from "../agent.ts";
import { openEndpoint } from "../endpoint.ts";

/** ADK's server answers for some seconds before it has loaded its agents and serves their cards. */
const CARD_WAIT_MS = 30_000;

export const a2aAgent: AgentKind = {
  keys: ["url", "command", "auth"],

  review: (setup) =>
    agentSettings(setup).url ? [] : ["gate.agent.url is missing. Give the agent's address, or that of its card."],

  cannotPlay(testCase) {
    if (hasHistory(testCase))
      return "it has seeded history, which A2A cannot carry. Play the earlier turns with follow_ups";
    return testCase.startState
      ? "it seeds state, which A2A cannot carry. Set the state up in an earlier turn"
      : undefined;
  },

  neverSees: () => ["state", "tokens"],

  async connect(context) {
    const [endpoint, { connectA2a }] = await Promise.all([openEndpoint(context), import("./client.ts")]);
    const deadline = startDeadline(context);
    // The wait ends before the deadline does, so that a wrong address is reported as one.
    const cardWaitMs = endpoint.isJustStarted ? Math.min(CARD_WAIT_MS, deadline.ms / 2) : 0;
    return withDeadline(deadline, (signal) => connectA2a(endpoint, cardWaitMs, signal));
  },
};
