"use strict";
let node_crypto = require("node:crypto");
const require_large_integers = require("./chunk-large-integers.js");
function toJson(value, replacer, indent) {
	try {
		return JSON.stringify(value, replacer, indent);
	} catch {
		const withMarks = function(key, inner) {
			return require_large_integers.marked(replacer ? replacer.call(this, key, inner) : inner);
		};
		return require_large_integers.withBareIntegers(JSON.stringify(value, withMarks, indent));
	}
}
function fromJson(json) {
	const value = JSON.parse(json);
	if (!require_large_integers.mayHoldLargeInteger(json) || isTooDeep(value, 200)) return value;
	return require_large_integers.withoutMarks(JSON.parse(new require_large_integers.IntegerMarker().mark(json)));
}
const asText = (value) => typeof value === "string" ? value : toJson(value);
function canonicalJson(value) {
	return toJson(value, (_, inner) => require_large_integers.isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a < b ? -1 : 1)) : inner);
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
		return fromJson(text);
	} catch {
		return;
	}
}
const tryFencedJson = (text) => tryJson(text.trim().replace(/^```(?:json)?([\s\S]*)```$/i, "$1"));
Object.defineProperty(exports, "asText", {
	enumerable: true,
	get: function() {
		return asText;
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
Object.defineProperty(exports, "fromJson", {
	enumerable: true,
	get: function() {
		return fromJson;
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
Object.defineProperty(exports, "toJson", {
	enumerable: true,
	get: function() {
		return toJson;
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
