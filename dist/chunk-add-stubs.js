"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let require_attempts;
let require_config;
let require_datasets_import;
let require_model;
let require_in_workers;
// src/cli/add-stubs.ts
const WITHOUT_STUB = "Such a call is refused in a case that has other stubs, and really runs in one that has none.";
const WARNINGS = {
	unrecorded: (tools) => `No result was recorded for calls of ${tools}, so they got no stub. ${WITHOUT_STUB}`,
	steers: (tools) => `A stub cannot hand over or steer the run, so there is none for ${tools}. To let one run, write NAME: live under gate.tools.`,
	varies: (tools) => `The same call of ${tools} gave different results, and a stub has only one: the first, unless that was an error.`,
	ranAgent: (tools) => `A model worked inside ${tools}, and a stub now answers for it. To test that too, replace the stub with live.`
};
function refuseUnlessStubbable(setup) {
	if ((require_config ??= require("./chunk-config.js")).agentType(setup.config) !== "module") (require_model ??= require("./chunk-model.js")).refuse(`--stubs: ${(require_attempts ??= require("./chunk-attempts.js")).whyNotStubbable(setup)}`);
}
function stubFields(recordings, { log }) {
	const made = recordings.map(({ results }) => (require_datasets_import ??= require("./chunk-datasets-import.js")).stubsFrom(results()));
	const shortfalls = made.flatMap((one) => one.shortfalls);
	for (const [kind, warning] of Object.entries(WARNINGS)) {
		const tools = new Set(shortfalls.flatMap(([found, tool]) => found === kind ? tool : []));
		if (tools.size > 0) log.warn(warning((require_in_workers ??= require("./chunk-in-workers.js")).oneLine([...tools].join(", "), 300)));
	}
	const fields = made.map(({ stubs }) => Object.keys(stubs).length > 0 ? { tools: stubs } : {});
	if (shortfalls.length === 0 && fields.length > 0 && !fields.some((one) => one.tools)) log.warn("Found no call of a tool, so there are no stubs, and any tool that the agent calls will really run.");
	return fields;
}
exports.refuseUnlessStubbable = refuseUnlessStubbable;
exports.stubFields = stubFields;
