"use strict";
// src/model/content.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
const objectsIn = (value) => Array.isArray(value) ? value.filter(isObject) : [];
function textContent(role, text) {
	return {
		parts: [{ text }],
		role
	};
}
function textOf(content) {
	let text = "";
	for (const part of content?.parts ?? []) if (!part.thought && part.text) text += part.text;
	return text;
}
const isShown = (content) => textOf(content).trim() !== "" || mediaOf(content).length > 0;
function mediaOf(content) {
	return (content?.parts ?? []).filter((part) => !part.thought && (part.inline_data || part.file_data));
}
// src/model/large-integers.ts
const MARK = `integer${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, "g");
const TOKEN = /\\.|"|(?<![\d.eE+-])-?[1-9]\d{15,399}(?![\d.eE])/gs;
const TOKEN_CHARS = "\\0123456789.eE+-";
const mayHoldLargeInteger = (json) => /[:,[\s]-?\d{16}|^-?\d{16}/.test(json);
const exactNumber = (value, source) => !Number.isSafeInteger(value) && /^[-+]?\d{16,400}$/.test(source) ? BigInt(source) : value;
var IntegerMarker = class {
	hasMarked = false;
	isInString = false;
	heldBack = "";
	mark(piece, isLast = true) {
		let end = piece.length;
		while (!isLast && end > 0 && TOKEN_CHARS.includes(piece[end - 1])) end--;
		if (end === 0 && !isLast) {
			this.heldBack += piece;
			return "";
		}
		const text = this.heldBack + piece.slice(0, end);
		this.heldBack = piece.slice(end);
		return text.replace(TOKEN, (token) => {
			if (token === "\"") this.isInString = !this.isInString;
			if (token.length <= 2 || this.isInString || Number.isSafeInteger(Number(token))) return token;
			this.hasMarked = true;
			return `"${MARK}${token}"`;
		});
	}
};
function mapLeaves(value, map) {
	if (Array.isArray(value)) return value.map((item) => mapLeaves(item, map));
	if (!isObject(value)) return map(value);
	return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapLeaves(inner, map)]));
}
const withoutMarks = (value) => mapLeaves(value, (leaf) => typeof leaf === "string" && leaf.startsWith(MARK) ? BigInt(leaf.slice(MARK.length)) : leaf);
const mapLargeIntegers = (value, map) => mapLeaves(value, (leaf) => typeof leaf === "bigint" ? map(leaf) : leaf);
const marked = (value) => typeof value === "bigint" ? `${MARK}${value}` : value;
const withBareIntegers = (json) => json.replace(MARKED, "$1");
Object.defineProperty(exports, "IntegerMarker", {
	enumerable: true,
	get: function() {
		return IntegerMarker;
	}
});
Object.defineProperty(exports, "exactNumber", {
	enumerable: true,
	get: function() {
		return exactNumber;
	}
});
Object.defineProperty(exports, "isObject", {
	enumerable: true,
	get: function() {
		return isObject;
	}
});
Object.defineProperty(exports, "isShown", {
	enumerable: true,
	get: function() {
		return isShown;
	}
});
Object.defineProperty(exports, "mapLargeIntegers", {
	enumerable: true,
	get: function() {
		return mapLargeIntegers;
	}
});
Object.defineProperty(exports, "marked", {
	enumerable: true,
	get: function() {
		return marked;
	}
});
Object.defineProperty(exports, "mayHoldLargeInteger", {
	enumerable: true,
	get: function() {
		return mayHoldLargeInteger;
	}
});
Object.defineProperty(exports, "mediaOf", {
	enumerable: true,
	get: function() {
		return mediaOf;
	}
});
Object.defineProperty(exports, "objectsIn", {
	enumerable: true,
	get: function() {
		return objectsIn;
	}
});
Object.defineProperty(exports, "textContent", {
	enumerable: true,
	get: function() {
		return textContent;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
Object.defineProperty(exports, "withBareIntegers", {
	enumerable: true,
	get: function() {
		return withBareIntegers;
	}
});
Object.defineProperty(exports, "withoutMarks", {
	enumerable: true,
	get: function() {
		return withoutMarks;
	}
});
