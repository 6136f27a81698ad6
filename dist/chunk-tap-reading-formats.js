"use strict";
let require_in_workers;
let require_services;
let require_agents_http_protocols;
// src/tap/reading/formats/format.ts
function resultValue(content) {
	const blocks = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(content);
	return blocks.length > 0 && blocks.every(({ type, text }) => /text$/.test(String(type)) && typeof text === "string") ? blocks.map(({ text }) => text).join("\n") : content;
}
// src/tap/reading/formats/anthropic.ts
function stepsOfBlock(block) {
	const { type, id, name, input, tool_use_id, content, is_error } = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(block);
	if ((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(type).endsWith("tool_use")) return [{
		type: "call",
		id: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).idAt(id),
		name: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(name),
		args: input
	}];
	if (!(require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(type).endsWith("tool_result")) return (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).blockSteps(block);
	const told = resultValue(content);
	const hasFailed = is_error || (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(content).type).endsWith("_error");
	return [{
		type: "result",
		id: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).idAt(tool_use_id),
		value: hasFailed ? { error: told || "The call failed." } : told
	}];
}
const stepsOf$1 = ({ content }) => [content].flat().flatMap(stepsOfBlock);
function joined(events) {
	if (!events.some(({ type }) => type === "message_stop")) throw (require_services ??= require("./chunk-services.js")).streamWasCut("message_stop");
	const message = { ...(require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(events.find(({ type }) => type === "message_start")?.message) };
	const usage = new Map(Object.entries((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(message.usage)));
	const blocks = new Map();
	for (const event of events) {
		if (event.content_block) blocks.set(event.index, { ...(require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(event.content_block) });
		const { text, partial_json, stop_reason } = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(event.delta);
		const block = blocks.get(event.index);
		if (block && text) block.text = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(block.text) + (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(text);
		if (block && partial_json) block.input = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(block.input) + (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(partial_json);
		if (stop_reason) message.stop_reason = stop_reason;
		for (const [name, count] of Object.entries((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(event.usage))) if (count !== null) usage.set(name, count);
	}
	return {
		...message,
		content: [...blocks.values()],
		usage: Object.fromEntries(usage)
	};
}
const anthropic = {
	route: /\/messages$|\/anthropic\/models\/[^/]+:(?:streamR|r)awPredict$/,
	inputKeys: ["messages"],
	instructionKeys: ["system"],
	blocksKey: "content",
	stepsOf: stepsOf$1,
	declarationsIn: ({ name, type, description, input_schema }) => [{
		name: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(name) || (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(type),
		description,
		parameters_json_schema: input_schema
	}],
	forcesCall: ({ tool_choice }) => /^(?:tool|any)$/.test((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(tool_choice).type)),
	read(stream) {
		const events = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).eventsIn(stream);
		const message = stream.isStreamed ? joined(events) : (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(events[0]);
		if (!Array.isArray(message.content)) throw new Error("the answer is not a message");
		const { stop_reason, usage, model } = message;
		return {
			steps: stepsOf$1(message),
			ending: (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(stop_reason),
			counts: (require_services ??= require("./chunk-services.js")).chatCounts(usage),
			model
		};
	}
};
// src/tap/reading/formats/gemini.ts
const field = (holder, key) => (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(holder)[key] ?? (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(holder)[(require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(key)];
function stepsOfPart(part) {
	const [call, result] = [field(part, "functionCall"), field(part, "functionResponse")];
	const { id, name, args, response } = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(call ?? result);
	if (call) return [{
		type: "call",
		id: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).idAt(id),
		name: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(name),
		args
	}];
	if (result) return [{
		type: "result",
		id: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).idAt(id),
		name: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(name),
		value: response
	}];
	const { mimeType } = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(field(part, "inlineData") ?? field(part, "fileData"));
	if (mimeType) return [{
		type: "source",
		name: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(mimeType),
		value: null
	}];
	return [{
		type: part.thought ? "thought" : "text",
		text: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(part.text)
	}];
}
const stepsOf = ({ parts }) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn([parts].flat()).flatMap(stepsOfPart);
function declarationsIn$1(tool) {
	const declared = field(tool, "functionDeclarations");
	if (!declared) return Object.keys(tool).map((name) => ({ name: (require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(name) }));
	return (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(declared).map((one) => ({
		name: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(one.name),
		description: one.description,
		parameters: one.parameters,
		parameters_json_schema: field(one, "parametersJsonSchema")
	}));
}
const callingConfig = (body) => field(field(body, "toolConfig"), "functionCallingConfig");
const gemini = {
	route: /:(?:streamG|g)enerateContent$/,
	inputKeys: ["contents"],
	instructionKeys: ["systemInstruction", "system_instruction"],
	blocksKey: "parts",
	stepsOf,
	declarationsIn: declarationsIn$1,
	forcesCall: (body) => field(callingConfig(body), "mode") === "ANY",
	mayHideCalls: (body) => (field(field(body, "generationConfig"), "candidateCount") ?? 1) !== 1 || Boolean(field(callingConfig(body), "streamFunctionCallArguments")),
	read(stream) {
		const events = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).eventsIn(stream);
		const candidates = events.flatMap((event) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(event.candidates)).filter(({ index }) => !index);
		const reason = candidates.findLast(({ finishReason }) => finishReason)?.finishReason ?? (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(events[0]?.promptFeedback).blockReason;
		if (!reason && (stream.isStreamed || events.length > 1 || candidates.length === 0)) throw (require_services ??= require("./chunk-services.js")).streamWasCut("a finishReason");
		return {
			steps: candidates.flatMap(({ content }) => stepsOf((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(content))),
			ending: (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(reason),
			counts: (require_services ??= require("./chunk-services.js")).geminiCounts(events.findLast(({ usageMetadata }) => usageMetadata)?.usageMetadata),
			model: events.findLast(({ modelVersion }) => modelVersion)?.modelVersion
		};
	}
};
// src/tap/reading/formats/embeddings.ts
const embeddings = {
	route: /\/embeddings$|:(?:embedContent|batchEmbedContents|predict)$/,
	inputKeys: [
		"input",
		"content",
		"requests",
		"instances"
	],
	instructionKeys: [],
	blocksKey: "parts",
	isEmbedding: true,
	stepsOf: (item) => typeof item.content === "string" ? [{
		type: "text",
		text: item.content
	}] : gemini.stepsOf((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(item.content ?? item)),
	declarationsIn: () => [],
	forcesCall: () => false,
	read(stream) {
		const { usage, usageMetadata, predictions, model } = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).eventsIn(stream)[0]);
		const ofVertex = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(predictions).map((prediction) => Number((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(prediction.embeddings).statistics).token_count)).reduce((sum, count) => sum + count, 0);
		const counts = (require_services ??= require("./chunk-services.js")).geminiCounts(usageMetadata ?? { promptTokenCount: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(usage).prompt_tokens ?? ofVertex });
		return {
			steps: [],
			ending: (require_in_workers ??= require("./chunk-in-workers.js")).FINISHED,
			counts,
			model
		};
	}
};
// src/tap/reading/formats/openai.ts
function declarationsIn(tool) {
	const { name, description, parameters } = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(tool.function ?? tool.custom ?? tool);
	return [{
		name: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(name) || (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(tool.type),
		description,
		parameters_json_schema: parameters
	}];
}
const forcesCall = ({ tool_choice: choice }) => choice === "required" || (require_in_workers ??= require("./chunk-in-workers.js")).isObject(choice) && choice.type === "function";
const chat = {
	route: /\/chat\/completions$/,
	inputKeys: ["messages"],
	instructionKeys: [],
	blocksKey: "content",
	stepsOf: (message) => (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).chatSteps([message.role === "tool" ? {
		...message,
		content: resultValue(message.content)
	} : message]),
	declarationsIn,
	forcesCall,
	mayHideCalls: ({ n, functions }) => (n ?? 1) !== 1 || Boolean(functions),
	read(stream) {
		const { steps, ending, usage } = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).openAiChat.begin("").read(stream);
		const { models: _, ...counts } = usage ?? {
			calls: 0,
			input_tokens: 0,
			output_tokens: 0
		};
		return {
			steps,
			ending,
			counts,
			model: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).eventsIn(stream).findLast(({ model }) => model)?.model
		};
	}
};
const HOSTED_CALL = /^(?:web_search|file_search|code_interpreter)_call$/;
function stepsOfItem(item) {
	const { type, role, status, content, output, results } = item;
	if (role) return [content].flat().flatMap((block) => (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).blockSteps((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(block).type === "input_text" ? (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(block).text : block));
	const isDone = HOSTED_CALL.test((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(type)) && status === "completed";
	return (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).itemSteps([isDone ? {
		...item,
		results: results ?? { status }
	} : {
		...item,
		output: resultValue(output)
	}]);
}
const responses = {
	route: /\/responses$/,
	inputKeys: ["input"],
	instructionKeys: ["instructions"],
	blocksKey: "content",
	stepsOf: stepsOfItem,
	declarationsIn,
	forcesCall,
	mayHideCalls: ({ background, stream }) => Boolean(background) && !stream,
	read(stream) {
		const response = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).responseIn(stream);
		return {
			steps: (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(response.output).flatMap(stepsOfItem),
			ending: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).endingOfResponse(response, (require_in_workers ??= require("./chunk-in-workers.js")).FINISHED),
			counts: (require_services ??= require("./chunk-services.js")).chatCounts(response.usage),
			model: response.model,
			id: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).idAt(response.id)
		};
	}
};
Object.defineProperty(exports, "anthropic", {
	enumerable: true,
	get: function() {
		return anthropic;
	}
});
Object.defineProperty(exports, "chat", {
	enumerable: true,
	get: function() {
		return chat;
	}
});
Object.defineProperty(exports, "embeddings", {
	enumerable: true,
	get: function() {
		return embeddings;
	}
});
Object.defineProperty(exports, "gemini", {
	enumerable: true,
	get: function() {
		return gemini;
	}
});
Object.defineProperty(exports, "responses", {
	enumerable: true,
	get: function() {
		return responses;
	}
});
