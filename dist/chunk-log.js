"use strict";
let node_util = require("node:util");
// src/runtime/log.ts
function printable(text) {
	return (0, node_util.stripVTControlCharacters)(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "").replace(/^((?:[^\S\n]|\p{Cf})*):(?=\p{Cf}*:)/gmu, "$1: ").replace(/(?<=#\p{Cf}*#\p{Cf}*)\[/gu, " [");
}
function print(text, stream = process.stdout) {
	stream.write(`${stream.isTTY ? "\x1B[2K" : ""}${printable(text)}\n`);
}
const flushed = (stream, text = "") => new Promise((done) => stream.write(text, done));
async function exit() {
	await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
	process.exit();
}
Object.defineProperty(exports, "exit", {
	enumerable: true,
	get: function() {
		return exit;
	}
});
Object.defineProperty(exports, "flushed", {
	enumerable: true,
	get: function() {
		return flushed;
	}
});
Object.defineProperty(exports, "print", {
	enumerable: true,
	get: function() {
		return print;
	}
});
Object.defineProperty(exports, "printable", {
	enumerable: true,
	get: function() {
		return printable;
	}
});
