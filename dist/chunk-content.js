"use strict";
// src/model/content.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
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
function mediaOf(content) {
	return (content?.parts ?? []).filter((part) => !part.thought && (part.inline_data || part.file_data));
}
Object.defineProperty(exports, "isObject", {
	enumerable: true,
	get: function() {
		return isObject;
	}
});
Object.defineProperty(exports, "mediaOf", {
	enumerable: true,
	get: function() {
		return mediaOf;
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
