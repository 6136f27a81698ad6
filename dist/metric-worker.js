"use strict";
const require_large_integers = require("./chunk-large-integers.js");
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
		const instance = JSON.parse(JSON.stringify(require_large_integers.mapLargeIntegers(argument, String)));
		const result = await functions.get(key)?.(instance);
		return require_large_integers.isObject(result) && "score" in result ? {
			score: result.score,
			explanation: result.explanation,
			skip: typeof result.skip === "string" && result.skip
		} : result;
	}
});
