"use strict";
const require_content = require("./chunk-content.js");
let node_crypto = require("node:crypto");
// src/pacing/errors.ts
var OverloadError = class extends Error {
	retryAfterMs;
	constructor(message, retryAfterMs) {
		super(message);
		this.retryAfterMs = retryAfterMs;
	}
};
var TransientError = class extends Error {};
var TimeoutError = class extends Error {};
var FatalError = class extends Error {};
var MissingCredentialsError = class extends FatalError {};
function messageOf(thrown) {
	if (!(thrown instanceof Error)) return String(thrown);
	return thrown.message || thrown.code || thrown.name;
}
// src/pacing/deadline.ts
function withDeadline(deadline, work) {
	const controller = new AbortController();
	return new Promise((resolve, reject) => {
		let timer = setTimeout(function expire() {
			const { ms, source, setting } = deadline;
			const left = (deadline.place?.queuedUntil() ?? Number.NEGATIVE_INFINITY) + ms - Date.now();
			if (left > 0) {
				timer = setTimeout(expire, left);
				return;
			}
			const error = new TimeoutError(`${source} timed out after ${ms / 1e3} s (set by ${setting})`);
			reject(error);
			controller.abort(error);
		}, deadline.ms);
		work(controller.signal).finally(() => clearTimeout(timer)).then((result) => {
			deadline.place?.answered();
			resolve(result);
		}, reject);
	});
}
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
function canonicalJson(value) {
	return JSON.stringify(value, (_, inner) => require_content.isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a < b ? -1 : 1)) : inner);
}
const hashOf = (text) => (0, node_crypto.hash)("sha256", text).slice(0, 32);
const fingerprint = (value) => hashOf(canonicalJson(value));
function isTooDeep(value, room = 100) {
	if (typeof value !== "object" || value === null) return false;
	return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}
function countBrackets(json) {
	let count = 0;
	for (const bracket of "{[") for (let at = json.indexOf(bracket); at >= 0; at = json.indexOf(bracket, at + 1)) count++;
	return count;
}
function tryJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
const tryFencedJson = (text) => tryJson(text.trim().replace(/^```(?:json)?([\s\S]*)```$/i, "$1"));
// src/trace/casing.ts
const FREE_FORM = new Set([
	"args",
	"response",
	"state_delta",
	"part_metadata",
	"parameters_json_schema",
	"response_json_schema",
	"default",
	"example"
]);
const NAMED = new Set([
	"agents",
	"properties",
	"defs",
	"rubric_groups"
]);
const snakeCase = (key) => key.replace(/(?<=[a-z0-9])[A-Z]/g, (c) => `_${c.toLowerCase()}`);
const camelCase = (key) => key.replace(/_([a-z])/g, (_, c) => c.toUpperCase());
function recase(value, rename) {
	if (Array.isArray(value)) return value.map((item) => recase(item, rename));
	if (!require_content.isObject(value)) return value;
	const entries = [];
	for (const [key, inner] of Object.entries(value)) {
		if (inner === null || inner === void 0) continue;
		const field = snakeCase(key);
		if (FREE_FORM.has(field)) entries.push([rename(key), inner]);
		else if (NAMED.has(field) && require_content.isObject(inner)) {
			const named = Object.entries(inner).map(([name, item]) => [name, recase(item, rename)]);
			entries.push([rename(key), Object.fromEntries(named)]);
		} else entries.push([rename(key), recase(inner, rename)]);
	}
	return Object.fromEntries(entries);
}
const toSnake = (value) => recase(value, snakeCase);
const toCamel = (value) => recase(value, camelCase);
Object.defineProperty(exports, "FatalError", {
	enumerable: true,
	get: function() {
		return FatalError;
	}
});
Object.defineProperty(exports, "MissingCredentialsError", {
	enumerable: true,
	get: function() {
		return MissingCredentialsError;
	}
});
Object.defineProperty(exports, "OverloadError", {
	enumerable: true,
	get: function() {
		return OverloadError;
	}
});
Object.defineProperty(exports, "TimeoutError", {
	enumerable: true,
	get: function() {
		return TimeoutError;
	}
});
Object.defineProperty(exports, "TransientError", {
	enumerable: true,
	get: function() {
		return TransientError;
	}
});
Object.defineProperty(exports, "canonicalJson", {
	enumerable: true,
	get: function() {
		return canonicalJson;
	}
});
Object.defineProperty(exports, "countBrackets", {
	enumerable: true,
	get: function() {
		return countBrackets;
	}
});
Object.defineProperty(exports, "fingerprint", {
	enumerable: true,
	get: function() {
		return fingerprint;
	}
});
Object.defineProperty(exports, "hashOf", {
	enumerable: true,
	get: function() {
		return hashOf;
	}
});
Object.defineProperty(exports, "isTooDeep", {
	enumerable: true,
	get: function() {
		return isTooDeep;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "sleep", {
	enumerable: true,
	get: function() {
		return sleep;
	}
});
Object.defineProperty(exports, "snakeCase", {
	enumerable: true,
	get: function() {
		return snakeCase;
	}
});
Object.defineProperty(exports, "toCamel", {
	enumerable: true,
	get: function() {
		return toCamel;
	}
});
Object.defineProperty(exports, "toSnake", {
	enumerable: true,
	get: function() {
		return toSnake;
	}
});
Object.defineProperty(exports, "tryFencedJson", {
	enumerable: true,
	get: function() {
		return tryFencedJson;
	}
});
Object.defineProperty(exports, "tryJson", {
	enumerable: true,
	get: function() {
		return tryJson;
	}
});
Object.defineProperty(exports, "withDeadline", {
	enumerable: true,
	get: function() {
		return withDeadline;
	}
});
