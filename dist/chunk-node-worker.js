"use strict";
let node_url = require("node:url");
let node_util = require("node:util");
const require_log = require("./chunk-log.js");
// src/runtime/node-worker.ts
const MOST_CAUSES = 10;
const CAUSED_BY = "\nCaused by: ";
function causesOf(thrown) {
	const chain = [thrown];
	for (;;) {
		const cause = chain.at(-1)?.cause ?? chain.at(-1)?.lastError;
		if (cause === void 0 || chain.includes(cause) || chain.length === MOST_CAUSES) return chain;
		chain.push(cause);
	}
}
function inWords(thrown) {
	if (typeof thrown === "string") return thrown;
	if (!(thrown instanceof Error)) return (0, node_util.inspect)(thrown, {
		depth: 4,
		breakLength: Number.POSITIVE_INFINITY
	});
	const { code } = thrown;
	const words = code && !thrown.message.includes(String(code)) ? `${thrown} (${code})` : String(thrown);
	if (!(thrown instanceof AggregateError)) return words;
	return `${words} [${thrown.errors.map((member) => causesOf(member).filter((cause) => cause !== thrown)).map((causes) => causes.map(inWords).join(CAUSED_BY)).join("; ")}]`;
}
function describe(thrown) {
	const causes = causesOf(thrown);
	const chain = causes.map(inWords);
	const described = {
		message: chain.join(CAUSED_BY),
		chain
	};
	for (const cause of causes) {
		const status = [
			cause?.status,
			cause?.statusCode,
			cause?.response?.status
		].find(Number.isInteger);
		described.status ??= status;
		described.retryAfter ??= cause?.headers?.get?.("retry-after") ?? void 0;
		if (cause?.name === "TimeoutError" || /^(?:ECONNRE|ETIMEDOUT|EAI_AGAIN|UND_ERR_)/.test(String(cause?.code))) described.transient = true;
	}
	return described;
}
function serve(methods) {
	const send = process.send?.bind(process);
	process.send = void 0;
	const reply = async (gateAnswer) => {
		for (const stream of [process.stdout, process.stderr]) if (stream.writableLength > 0) await require_log.flushed(stream);
		send?.({ gateAnswer });
	};
	process.on("disconnect", () => process.exit());
	process.on("message", async ({ id, method, params }) => {
		try {
			await reply({
				id,
				value: await methods[method]?.(params)
			});
		} catch (thrown) {
			await reply({
				id,
				error: describe(thrown)
			});
		}
	});
}
async function importAsUser(specifier, from) {
	if (specifier === from && from.endsWith(".mjs")) return import((0, node_url.pathToFileURL)(from).href);
	const { createJiti } = await Promise.resolve().then(() => require("./chunk-jiti-static.js"));
	return createJiti(from, {
		fsCache: false,
		tsconfigPaths: true,
		interopDefault: true
	}).import(specifier);
}
Object.defineProperty(exports, "importAsUser", {
	enumerable: true,
	get: function() {
		return importAsUser;
	}
});
Object.defineProperty(exports, "serve", {
	enumerable: true,
	get: function() {
		return serve;
	}
});
