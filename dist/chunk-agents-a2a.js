"use strict";
let require_config;
let require_model;
let require_pacing;
let require_agents;
// src/agents/a2a/a2a.ts
const CARD_WAIT_MS = 3e4;
const a2aAgent = {
	keys: [
		"url",
		"command",
		"auth"
	],
	review: (setup) => (require_config ??= require("./chunk-config.js")).agentSettings(setup).url ? [] : ["gate.agent.url is missing. Give the agent's address, or that of its card."],
	cannotPlay(testCase) {
		if ((require_model ??= require("./chunk-model.js")).hasHistory(testCase)) return "it has seeded history, which A2A cannot carry. Play the earlier turns with follow_ups";
		return testCase.startState ? "it seeds state, which A2A cannot carry. Set the state up in an earlier turn" : void 0;
	},
	neverSees: () => ["state", "tokens"],
	async connect(context) {
		const [endpoint, { connectA2a }] = await Promise.all([(require_agents ??= require("./chunk-agents.js")).openEndpoint(context), Promise.resolve().then(() => require("./chunk-client.js"))]);
		const deadline = (require_agents ??= require("./chunk-agents.js")).startDeadline(context);
		const cardWaitMs = endpoint.isJustStarted ? Math.min(CARD_WAIT_MS, deadline.ms / 2) : 0;
		return (require_pacing ??= require("./chunk-pacing.js")).withDeadline(deadline, (signal) => connectA2a(endpoint, cardWaitMs, signal));
	}
};
Object.defineProperty(exports, "a2aAgent", {
	enumerable: true,
	get: function() {
		return a2aAgent;
	}
});
