"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let require_rolldown_runtime;
let node_fs;
let node_path = require("node:path");
let require_actions_core;
let require_yaml;
let require_config;
let require_in_workers;
let require_action;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/action/former-id.ts
let import_dist;
const isExpression = (text) => text.includes("${{");
const variableOf = (line) => line.replace(/\s*=.*/, "").trim();
function stepsIn(text, job) {
	const steps = new Map();
	for (const step of (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn((0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).parse)(text, {
		logLevel: "error",
		schema: "failsafe"
	}).jobs[job].steps)) {
		const action = String(step.uses).replace(/@.*/, "");
		const written = (name) => String((require_in_workers ??= require("./chunk-in-workers.js")).isObject(step.with) && step.with[name] || "").trim();
		steps.set(action, [...steps.get(action) ?? [], written]);
	}
	return steps;
}
function formerInput(name, before, now) {
	const given = (require_actions_core ??= require("./chunk-actions-core.js")).getInput(name);
	if (before === now) return given;
	if (name !== "env") return before;
	const lines = before.split("\n").map((line) => line.trim());
	const asGiven = (line) => given.split("\n").filter((other) => variableOf(other) === variableOf(line));
	const isKept = (line) => now.split("\n").some((other) => other.trim() === line);
	return lines.flatMap((line) => isExpression(line) ? isKept(line) ? asGiven(line) : [] : line).join("\n");
}
function isThisStep(written) {
	const plain = (name, text) => name === "working-directory" && text === "." ? "" : text;
	return (require_action ??= require("./chunk-action.js")).NAMING.every((name) => isExpression(written(name)) || plain(name, written(name)) === plain(name, (require_actions_core ??= require("./chunk-actions-core.js")).getInput(name)));
}
async function suiteIdAt(commit, { workflow, runtime }, repository) {
	const { file, job, workspace } = workflow;
	if (!file || !repository) return void 0;
	try {
		const now = stepsIn((0, (node_fs ??= require("node:fs")).readFileSync)(node_path.default.join(repository.root, file), "utf8"), job);
		const before = stepsIn(await repository.textAt(commit, file), job);
		const ids = new Set();
		for (const [action, steps] of now) {
			const former = before.get(action) ?? [];
			for (const [at, step] of steps.entries()) {
				const was = former.length === steps.length && isThisStep(step) && former[at];
				if (!was || (require_action ??= require("./chunk-action.js")).NAMING.every((name) => was(name) === step(name))) continue;
				const read = new (require_config ??= (require("./chunk-config.js"))).OptionReader((name) => (require_action ??= require("./chunk-action.js")).NAMING.includes(name) ? formerInput(name, was(name), step(name)) : "");
				ids.add((require_action ??= require("./chunk-action.js")).identify(read, (require_config ??= require("./chunk-config.js")).parseOptions(read, workspace), workflow, runtime.secrets).suiteId);
			}
		}
		return ids.size === 1 ? [...ids][0] : void 0;
	} catch {
		return;
	}
}
exports.suiteIdAt = suiteIdAt;
