"use strict";
const require_content = require("./chunk-content.js");
const require_node_worker = require("./chunk-node-worker.js");
// src/metrics/metric-worker.ts
const functions = new Map();
require_node_worker.serve({
	async load({ key, entry, file = "" }) {
		const evaluate = (await require_node_worker.importAsUser(file, file))[entry];
		if (typeof evaluate !== "function") throw new Error(`the file must export a function named ${entry}`);
		functions.set(key, evaluate);
	},
	async call({ key, argument }) {
		const result = await functions.get(key)?.(JSON.parse(JSON.stringify(argument)));
		return require_content.isObject(result) && "score" in result ? {
			score: result.score,
			explanation: result.explanation
		} : result;
	}
});
