"use strict";
let require_in_workers;
// src/workers/node/metric-worker.ts
const functions = new Map();
function sendable([key, value]) {
	if ((require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && (value.pass ?? value.passed) === false) return [key, { pass: false }];
	return [key, key === "score" || key === "explanation" || Object(value) !== value && typeof value !== "symbol" ? value : value instanceof Error ? String(value) : Object.keys(Object(value)).length > 0];
}
(require_in_workers ??= require("./chunk-in-workers.js")).serve({
	async load({ key, entry, file = "" }) {
		const evaluate = (await (require_in_workers ??= require("./chunk-in-workers.js")).importAsUser(file, file))[entry];
		if (typeof evaluate !== "function") throw new Error(`the file must export a function named ${entry}`);
		functions.set(key, evaluate);
	},
	async call({ key, argument, watched }) {
		const instance = JSON.parse(JSON.stringify((require_in_workers ??= require("./chunk-in-workers.js")).mapLargeIntegers(argument, String)));
		const seen = new Set();
		const result = await functions.get(key)?.((require_in_workers ??= require("./chunk-in-workers.js")).watch(instance, seen));
		return {
			looked_up: watched.filter((name) => seen.has(name)),
			result: (require_in_workers ??= require("./chunk-in-workers.js")).isObject(result) && "score" in result ? {
				...Object.fromEntries(Object.entries(result).map(sendable)),
				score: result.score
			} : result
		};
	}
});
