"use strict";
let require_in_workers;
let require_model;
let require_services;
let require_agents;
let require_rfc6902$1;
let node_crypto;
// src/agents/http/protocols/protocol.ts
let import_rfc6902;
const objectAt = (value) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? value : {};
const textAt = (value) => typeof value === "string" ? value : "";
const idAt = (value) => textAt(value) || void 0;
function eventsIn({ frames }) {
	const events = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(frames.flatMap(({ value }) => value));
	const failed = events.find((event) => event.error && (event.type ?? "error") === "error");
	if (failed) throw (require_services ??= require("./chunk-services.js")).reportedFailure(failed.error);
	return events;
}
const notThatProtocol = (name, { frames }) => new Error(`the agent's reply is not ${name}. Check gate.agent.protocol and the URL: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_in_workers ??= require("./chunk-in-workers.js")).toJson(frames[0]?.value) ?? "it is empty", 300)}`);
const REASON_KEYS = [
	"finish",
	"stop",
	"done",
	"completion"
].flatMap((word) => [`${word}_reason`, `${word}Reason`]);
const finishReasonIn = (holder) => [...REASON_KEYS.map((key) => holder[key]), objectAt(holder.incomplete_details).reason].map(idAt).find(Boolean);
// src/agents/http/protocols/blocks.ts
const BLOCK_TYPE = /^(?:(?:output_)?text|(?:redacted_)?thinking|reasoning|refusal|tool_use|image(?:_url)?)$/;
const isBlockList = (value) => Array.isArray(value) && value.every((require_in_workers ??= require("./chunk-in-workers.js")).isObject) && (value.length === 0 || value.some((block) => BLOCK_TYPE.test(textAt(block.type)) || "thought" in block));
function mediaIn(block) {
	const source = {
		...block,
		...objectAt(block.source),
		...objectAt(block.image_url)
	};
	const mime_type = idAt(source.media_type ?? source.mime_type ?? source.mimeType) ?? (/^image/.test(textAt(block.type)) ? "image/png" : void 0);
	const bytes = textAt(source.data ?? source.base64);
	const url = bytes ? `data:${mime_type};base64,${bytes}` : textAt(source.url ?? block.image_url);
	return url ? [{
		type: "media",
		url,
		mime_type
	}] : [];
}
function stepsOfBlock(block) {
	const { type = "text", thought } = block;
	if (thought || /thinking|reasoning/.test(textAt(type))) return [{
		type: "thought",
		text: textAt(block.text ?? block.thinking ?? block.reasoning)
	}];
	if (type === "refusal") return [{
		type: "text",
		text: textAt(block.refusal)
	}];
	if (/^(?:image|image_url|audio|video|file)$/.test(textAt(type))) return mediaIn(block);
	if (/^(?:tool_use|tool_call|function_call)$/.test(textAt(type))) return [];
	if (type !== "text" && type !== "output_text") return [{
		type: "source",
		name: textAt(type),
		value: block
	}];
	const cited = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(block.annotations ?? block.citations);
	const sources = cited.length > 0 ? [{
		type: "source",
		name: "citations",
		value: cited
	}] : [];
	return [{
		type: "text",
		text: textAt(block.text),
		isAside: block.phase === "commentary"
	}, ...sources];
}
function blockSteps(content) {
	return [content ?? []].flat().flatMap((block) => stepsOfBlock((require_in_workers ??= require("./chunk-in-workers.js")).isObject(block) ? block : { text: block }));
}
// src/agents/http/protocols/ag-ui.ts
function messagesFrom(events, sent) {
	const messages = new Map();
	const calls = new Map();
	const messageFor = (id, role, { subagentRunId }) => {
		if (!messages.has(id)) messages.set(id, {
			id,
			role,
			subagentRunId: idAt(subagentRunId)
		});
		return messages.get(id);
	};
	let [textId, callId] = ["", ""];
	for (const event of events) {
		const type = textAt(event.type);
		if (/^(?:TEXT|REASONING)_MESSAGE_(?:START|CONTENT|CHUNK)$/.test(type)) {
			const isThought = type.startsWith("REASONING");
			textId = idAt(event.messageId) ?? textId;
			const role = isThought ? "reasoning" : idAt(event.role) ?? "assistant";
			const afterCalls = messages.get(textId)?.toolCalls?.length;
			const suffix = isThought ? "-reasoning" : afterCalls && `-after-${afterCalls}`;
			const message = messageFor(`${textId}${suffix || ""}`, role, event);
			message.content = textAt(message.content) + textAt(event.delta);
		} else if (/^TOOL_CALL_(?:START|ARGS|CHUNK)$/.test(type)) {
			callId = idAt(event.toolCallId) ?? callId;
			if (type === "TOOL_CALL_START" || !calls.has(callId)) {
				const name = textAt(event.toolCallName);
				const call = {
					id: callId,
					type: "function",
					function: {
						name,
						arguments: ""
					}
				};
				const parent = messageFor(idAt(event.parentMessageId) ?? (0, (node_crypto ??= require("node:crypto")).randomUUID)(), "assistant", event);
				parent.toolCalls ??= [];
				parent.toolCalls.push(call);
				calls.set(callId, call);
			}
			calls.get(callId).function.arguments += textAt(event.delta);
		} else if (type === "TOOL_CALL_RESULT") {
			const id = messages.has(textAt(event.messageId)) ? void 0 : idAt(event.messageId);
			Object.assign(messageFor(id ?? (0, (node_crypto ??= require("node:crypto")).randomUUID)(), "tool", event), {
				toolCallId: event.toolCallId,
				content: event.content
			});
		} else if (type === "MESSAGES_SNAPSHOT") {
			const all = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(event.messages);
			const last = sent.at(-1);
			const start = all.findLastIndex(({ role, toolCallId }) => role === last?.role && toolCallId === last.toolCallId) + 1;
			const old = new Set(sent.map(({ id }) => id));
			const fresh = all.slice(start).filter(({ id }) => !old.has(id));
			if (fresh.length > 0) messages.clear();
			for (const message of fresh) messages.set(message.id, message);
		}
	}
	return [...messages.values()];
}
function stateAfter(before, events) {
	const holder = { state: structuredClone(before) };
	for (const { type, snapshot, delta } of events) {
		if (type === "STATE_SNAPSHOT") holder.state = objectAt(snapshot);
		if (type !== "STATE_DELTA") continue;
		const patch = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(delta).map((step) => ({
			...step,
			path: `/state${step.path}`,
			from: `/state${step.from}`
		}));
		const failed = (0, (import_rfc6902 ??= (require_rfc6902$1 ??= require("./chunk-rfc6902.js")).require_rfc6902()).applyPatch)(holder, patch).find(Boolean);
		if (failed) throw new Error(`the agent sent a STATE_DELTA that does not fit its state: ${failed.message}`);
	}
	return objectAt(holder.state);
}
const callsOf = ({ toolCalls }) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(toolCalls).map(({ id, function: call }) => ({
	id: idAt(id),
	name: textAt(objectAt(call).name),
	args: objectAt(call).arguments
}));
function stepsOf(message) {
	const { role, content, toolCallId, error } = message;
	if (role === "tool") return [{
		type: "result",
		id: toolCallId,
		value: error ? { error } : content
	}];
	if (role === "reasoning") return [{
		type: "thought",
		text: textAt(content)
	}];
	if (role !== "assistant") return role === "activity" ? [{
		type: "source",
		name: role,
		value: content
	}] : [];
	const calls = callsOf(message).map((call) => ({
		type: "call",
		...call
	}));
	return [
		{ type: "message" },
		...blockSteps(content),
		...calls
	];
}
function finishOf(events, stream) {
	const failed = events.find(({ type }) => type === "RUN_ERROR");
	if (failed) throw (require_services ??= require("./chunk-services.js")).reportedFailure(failed.message, failed.code);
	if (!events.some(({ type }) => /^(?:RUN|TEXT_MESSAGE|TOOL_CALL)_/.test(textAt(type)))) throw notThatProtocol("an AG-UI stream", stream);
	const finish = events.findLast(({ type }) => textAt(type).startsWith("RUN_"));
	if (finish?.type !== "RUN_FINISHED") throw (require_services ??= require("./chunk-services.js")).streamWasCut("RUN_FINISHED");
	if (events.findLast(({ type }) => /^TEXT_MESSAGE_(?:START|END)$/.test(textAt(type)))?.type === "TEXT_MESSAGE_START") throw (require_services ??= require("./chunk-services.js")).streamWasCut("TEXT_MESSAGE_END");
	return finish;
}
function endingOf(finish, waiting, output) {
	const outcome = objectAt(finish.outcome).type ?? finish.outcome;
	const isExplained = outcome === "interrupt" && waiting.length > 0;
	const reason = finishReasonIn({
		...objectAt(finish.metadata),
		...finish
	});
	const ofResult = (require_in_workers ??= require("./chunk-in-workers.js")).endingOfOutput(finish.result);
	const seemed = (require_in_workers ??= require("./chunk-in-workers.js")).pausedOn(waiting, output !== void 0 || ofResult?.type === "failed" ? ofResult : void 0);
	return (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(reason, (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(isExplained ? void 0 : outcome, seemed));
}
function rawReasonFor(message, events) {
	const source = events.flatMap(({ type, event }) => type === "RAW" ? (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn([objectAt(objectAt(event).data).output]) : []).findLast(({ content }) => content && content === message?.content);
	return finishReasonIn(objectAt(source?.response_metadata));
}
function endsEmpty$1(added) {
	const last = added.findLast(({ role, subagentRunId }) => role === "assistant" && !subagentRunId);
	return last !== void 0 && stepsOf(last).every((step) => step.type === "message" || "text" in step && !step.text.trim());
}
function lateError(before, after, events) {
	const spoke = events.findLastIndex(({ type }) => textAt(type).startsWith("TEXT_MESSAGE_"));
	const told = events.slice(spoke + 1).find(({ type, name }) => type === "CUSTOM" && /^(?:on_)?error$/i.test(textAt(name)));
	if (told) return (require_in_workers ??= require("./chunk-in-workers.js")).endsInError(told.value);
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).errorLeftIn(after, Object.keys(after))) return void 0;
	const earlier = stateAfter(before, events.slice(0, Math.max(0, spoke)));
	return (require_in_workers ??= require("./chunk-in-workers.js")).errorLeftIn(after, Object.keys(after).filter((key) => (require_in_workers ??= require("./chunk-in-workers.js")).toJson(after[key]) !== (require_in_workers ??= require("./chunk-in-workers.js")).toJson(earlier[key])));
}
const ON_INTERRUPT = "on_interrupt";
const REPLY_KEY = /^(?:final_?)?(?:answer|response|reply)$/i;
function customPauses(events) {
	return events.filter(({ type, name }) => type === "CUSTOM" && name === ON_INTERRUPT).map(({ value }) => ({
		id: ON_INTERRUPT,
		name: "interrupt",
		args: { value: (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(textAt(value)) ?? value }
	}));
}
const agUi = {
	accept: "text/event-stream",
	ownKeys: ["messages", "state"],
	carriesState: true,
	begin(threadId) {
		let messages;
		let state = {};
		let interrupts = [];
		return {
			request(request, extra) {
				const answer = (require_agents ??= require("./chunk-agents.js")).answerIn(request.message);
				const interrupt = answer && interrupts.find(({ id, toolCallId }) => (toolCallId ?? id) === answer.id);
				const command = answer?.id === ON_INTERRUPT ? { resume: (require_in_workers ??= require("./chunk-in-workers.js")).writtenAnswer(answer) } : void 0;
				state = request.state;
				messages ??= (require_agents ??= require("./chunk-agents.js")).chatMessages(request.past).map(({ tool_calls: toolCalls, tool_call_id: toolCallId, ...rest }) => ({
					id: (0, (node_crypto ??= require("node:crypto")).randomUUID)(),
					...rest,
					toolCalls,
					toolCallId
				}));
				if (!answer) messages.push({
					id: (0, (node_crypto ??= require("node:crypto")).randomUUID)(),
					role: "user",
					content: (require_in_workers ??= require("./chunk-in-workers.js")).textOf(request.message)
				});
				else if (!interrupt && !command) messages.push({
					id: (0, (node_crypto ??= require("node:crypto")).randomUUID)(),
					role: "tool",
					toolCallId: answer.id,
					content: (require_agents ??= require("./chunk-agents.js")).resultText(answer)
				});
				const resume = interrupt && [{
					interruptId: interrupt.id,
					status: "resolved",
					payload: (require_in_workers ??= require("./chunk-in-workers.js")).writtenAnswer(answer)
				}];
				return {
					threadId,
					runId: (0, (node_crypto ??= require("node:crypto")).randomUUID)(),
					tools: [],
					context: [],
					resume,
					...extra,
					forwardedProps: {
						command,
						...objectAt(extra.forwardedProps)
					},
					state,
					messages
				};
			},
			read(stream) {
				const events = eventsIn(stream);
				const finish = finishOf(events, stream);
				const { result, outcome, usage } = finish;
				const added = messagesFrom(events, messages ?? []);
				messages = [...messages ?? [], ...added.filter(({ role }) => role !== "reasoning")];
				interrupts = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(objectAt(outcome).interrupts);
				const calls = messages.flatMap(callsOf);
				const asked = interrupts.map(({ id, toolCallId, reason, message }) => calls.findLast((call) => call.id === toolCallId) ?? {
					id: idAt(toolCallId ?? id),
					name: "interrupt",
					args: {
						reason,
						message
					}
				});
				if (asked.length === 0) asked.push(...customPauses(events));
				const answered = new Set(added.map(({ toolCallId }) => toolCallId));
				const lastSpoken = added.findLastIndex(({ role, content }) => role === "assistant" && content);
				const closing = added.slice(Math.max(0, lastSpoken));
				const extras = events.filter(({ type }) => type === "CUSTOM" || type === "ACTIVITY_SNAPSHOT");
				const steps = added.flatMap((one) => one.subagentRunId ? (require_in_workers ??= require("./chunk-in-workers.js")).asAsides(stepsOf(one)) : stepsOf(one));
				const waiting = asked.length > 0 ? asked : closing.flatMap(callsOf).filter(({ id }) => !answered.has(id));
				const after = stateAfter(state, events);
				const output = steps.some((step) => step.type === "text" && step.text) ? void 0 : result;
				return {
					steps: [...steps, ...extras.map(({ name, activityType, value, content }) => ({
						type: "source",
						name: idAt(name ?? activityType),
						value: value ?? content
					}))],
					output,
					ending: (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(rawReasonFor(added[lastSpoken], events), endingOf(finish, waiting, output)),
					doubt: endsEmpty$1(added) ? (require_in_workers ??= require("./chunk-in-workers.js")).ENDS_EMPTY : lateError(state, after, events),
					state: after,
					likelyReplyKey: Object.keys(after).find((key) => REPLY_KEY.test(key) && textAt(after[key]) && ![state[key], added[lastSpoken]?.content].includes(after[key])),
					usage: (require_agents ??= require("./chunk-agents.js")).sumUsage((require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(usage))
				};
			}
		};
	}
};
// src/agents/http/protocols/openai-chat.ts
const PLACEHOLDER_MODEL = "agent";
const SOURCES = [
	"annotations",
	"context",
	"citations",
	"search_results"
];
function callJoiner() {
	const open = new Map();
	return ({ index, id, function: given }) => {
		const { name, arguments: args } = objectAt(given);
		const known = open.get(index);
		const isNew = !known || (id ? id !== known.id : index === void 0 && Boolean(name));
		const call = isNew ? {
			type: "call",
			id: idAt(id),
			name: "",
			args: ""
		} : known;
		call.name ||= textAt(name);
		if (typeof args === "object" && args) call.args = args;
		else if (typeof call.args === "string") call.args += String(args ?? "");
		open.set(index, call);
		return isNew ? call : void 0;
	};
}
function chatSteps(messages) {
	const steps = [];
	let join = callJoiner();
	for (const message of messages) {
		if (message.role === "tool") {
			steps.push({
				type: "result",
				id: idAt(message.tool_call_id),
				value: message.content
			});
			join = callJoiner();
			continue;
		}
		steps.push({
			type: "thought",
			text: textAt(message.reasoning_content ?? message.reasoning)
		}, ...blockSteps(message.content), ...blockSteps(message.images), {
			type: "text",
			text: textAt(message.refusal) + textAt(objectAt(message.audio).transcript)
		}, ...(require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(message.tool_calls).flatMap((piece) => join(piece) ?? []));
	}
	return steps;
}
function sourcesIn(holders) {
	return SOURCES.flatMap((name) => {
		const value = holders.findLast((holder) => Object.keys(holder[name] ?? {}).length > 0)?.[name];
		return value ? [{
			type: "source",
			name,
			value
		}] : [];
	});
}
const openAiChat = {
	route: "/chat/completions",
	ownKeys: ["messages"],
	begin: (_, response) => ({
		request(request, extra) {
			(require_agents ??= require("./chunk-agents.js")).answerIn(request.message);
			const streaming = extra.stream === true && { stream_options: { include_usage: true } };
			return {
				model: PLACEHOLDER_MODEL,
				...streaming,
				...extra,
				messages: (require_agents ??= require("./chunk-agents.js")).messagesUpTo(request)
			};
		},
		read(stream) {
			const events = eventsIn(stream);
			if (!events.some((event) => Array.isArray(event.choices))) throw notThatProtocol("a chat completion", stream);
			const choices = events.flatMap((event) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(event.choices)).filter(({ index }) => !index);
			const failed = choices.find(({ error }) => error);
			if (failed) throw (require_services ??= require("./chunk-services.js")).reportedFailure(failed.error);
			const last = choices.findLastIndex((choice) => choice.finish_reason);
			const saysMore = ({ delta }) => objectAt(delta).content || objectAt(delta).tool_calls;
			if (stream.isStreamed && !stream.saidDone && (last < 0 || choices.slice(last + 1).some(saysMore))) throw (require_services ??= require("./chunk-services.js")).streamWasCut("a finish_reason or [DONE]");
			const finish = choices[last]?.finish_reason;
			const messages = choices.map(({ delta, message }) => objectAt(delta ?? message));
			const steps = chatSteps(messages);
			const hasAnswered = (response === "messages" ? steps : steps.slice(steps.findLastIndex(({ type }) => type === "call"))).some((step) => step.type === "text" && step.text.trim());
			const waiting = finish === "tool_calls" || !hasAnswered ? (require_in_workers ??= require("./chunk-in-workers.js")).unansweredCalls(steps) : [];
			const { usage, model } = events.findLast((event) => event.usage) ?? {};
			return {
				steps: [...steps, ...sourcesIn([...events, ...messages])],
				ending: (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(finish, (require_in_workers ??= require("./chunk-in-workers.js")).pausedOn(waiting)),
				doubt: /tool|function/.test(textAt(finish)) && !steps.some(({ type }) => type === "call") ? "its model stopped to call a tool, and no call came with it" : void 0,
				hidesToolCalls: !steps.some((step) => step.type === "call"),
				usage: (require_agents ??= require("./chunk-agents.js")).sumUsage([{
					model,
					...objectAt(usage)
				}])
			};
		}
	})
};
// src/agents/http/protocols/openai-responses.ts
const FOR_THE_CLIENT = /^(?:function_call|custom_tool_call|mcp_approval_request)$/;
const AWAITS_MODEL = /(?<!image_generation)_(?:call|request)$/;
const isItemList = (value) => Array.isArray(value) && value.some((item) => /^message$|_call(?:_output)?$/.test(textAt(objectAt(item).type)));
function stepsOfItem(item) {
	const { type: given, id: itemId, call_id, status, name, output, outputs, results, error, ...rest } = item;
	const [type, id] = [textAt(given), idAt(call_id ?? itemId)];
	if (type === "message") {
		const said = item.phase === "commentary" ? (require_in_workers ??= require("./chunk-in-workers.js")).asAsides(blockSteps(item.content)) : blockSteps(item.content);
		return (item.role ?? "assistant") === "assistant" ? [{ type: "message" }, ...said] : [];
	}
	if (type === "reasoning") return (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn([item.summary, item.content].flat()).map(({ text }) => ({
		type: "thought",
		text: textAt(text)
	}));
	if (type === "image_generation_call" && item.result) return [{
		type: "media",
		url: `data:image/${item.output_format ?? "png"};base64,${item.result}`
	}];
	if (type.endsWith("_call_output")) return [{
		type: "result",
		id,
		value: output
	}];
	if (!type.endsWith("_call") && type !== "mcp_approval_request") return type === "mcp_list_tools" ? [] : [{
		type: "source",
		name: type,
		value: {
			name,
			output,
			...rest
		}
	}];
	const call = {
		type: "call",
		id,
		name: textAt(name) || type.replace(/_call$/, ""),
		args: item.arguments ?? item.input ?? rest
	};
	const failure = error ?? (status === "failed" && "The call failed.");
	const value = failure ? { error: failure } : output ?? outputs ?? results;
	if (item.approval_request_id) return [{
		type: "result",
		id: idAt(item.approval_request_id),
		value
	}];
	return value === void 0 ? [call] : [call, {
		type: "result",
		id,
		value
	}];
}
const itemSteps = (items) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(items).flatMap(stepsOfItem);
function inputItems(events) {
	return (require_agents ??= require("./chunk-agents.js")).chatMessages(events).flatMap(({ role, content, tool_calls = [], tool_call_id }) => {
		if (role === "tool") return [{
			type: "function_call_output",
			call_id: tool_call_id,
			output: content
		}];
		const calls = tool_calls.map(({ id, function: call }) => ({
			type: "function_call",
			call_id: id,
			...call
		}));
		return [...content ? [{
			role,
			content
		}] : [], ...calls];
	});
}
function responseIn(stream) {
	const events = eventsIn(stream);
	const failed = events.find(({ type }) => type === "error");
	if (failed) throw (require_services ??= require("./chunk-services.js")).reportedFailure(failed.message, failed.code);
	if (!stream.isStreamed && Array.isArray(events[0]?.output)) return events[0];
	if (!events.some(({ type }) => textAt(type).startsWith("response."))) throw notThatProtocol("a Responses API reply", stream);
	const { type, response } = events.findLast((event) => /^response\.(?:completed|failed|incomplete)$/.test(textAt(event.type))) ?? {};
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(response)) throw (require_services ??= require("./chunk-services.js")).streamWasCut("response.completed");
	const items = events.filter((event) => event.type === "response.output_item.done").map(({ item }) => item);
	const text = events.map((event) => event.type === "response.output_text.delta" ? textAt(event.delta) : "").join("");
	const output = [(require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(response.output), items].find((list) => list.length > 0) ?? [{
		type: "message",
		role: "assistant",
		content: text
	}];
	return {
		status: textAt(type).replace("response.", ""),
		...response,
		output
	};
}
function endingOfResponse(response, ofItems) {
	const { status, error, output } = response;
	if (error) throw (require_services ??= require("./chunk-services.js")).reportedFailure(error, objectAt(error).code === "rate_limit_exceeded" ? 429 : void 0);
	const message = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(output).findLast(({ type }) => type === "message");
	const seemed = (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(status, message?.status === "incomplete" ? (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(message.status) : ofItems);
	return (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(finishReasonIn(response), seemed);
}
const openAiResponses = {
	route: "/responses",
	ownKeys: ["input"],
	begin() {
		let input;
		return {
			request({ message, past }, extra) {
				const answer = (require_agents ??= require("./chunk-agents.js")).answerIn(message);
				input ??= inputItems(past);
				const asksApproval = input.some(({ type, id }) => type === "mcp_approval_request" && id === answer?.id);
				if (!answer) input.push({
					role: "user",
					content: (require_in_workers ??= require("./chunk-in-workers.js")).textOf(message)
				});
				else if (asksApproval) input.push({
					type: "mcp_approval_response",
					approval_request_id: answer.id,
					approve: (require_in_workers ??= require("./chunk-in-workers.js")).isApproval(answer)
				});
				else input.push({
					type: "function_call_output",
					call_id: answer.id,
					output: (require_agents ??= require("./chunk-agents.js")).resultText(answer)
				});
				return {
					model: PLACEHOLDER_MODEL,
					...extra,
					input
				};
			},
			read(stream) {
				const response = responseIn(stream);
				const items = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(response.output);
				input = [...input ?? [], ...items];
				const steps = itemSteps(items);
				const closing = items.slice(items.findLastIndex(({ type, phase }) => type === "message" && phase !== "commentary") + 1);
				const waiting = itemSteps(closing.filter(({ type }) => FOR_THE_CLIENT.test(textAt(type))));
				const isOpen = closing.some(({ type }) => AWAITS_MODEL.test(textAt(type)));
				const last = itemSteps([items.findLast(({ type }) => type === "message" || type === "image_generation_call")]);
				return {
					steps,
					doubt: last.length > 0 && last.every((step) => step.type === "message" || "text" in step && !step.text.trim()) ? (require_in_workers ??= require("./chunk-in-workers.js")).ENDS_EMPTY : void 0,
					ending: endingOfResponse(response, (require_in_workers ??= require("./chunk-in-workers.js")).pausedOn((require_in_workers ??= require("./chunk-in-workers.js")).unansweredCalls(steps, waiting), isOpen ? (require_in_workers ??= require("./chunk-in-workers.js")).UNANSWERED : (require_in_workers ??= require("./chunk-in-workers.js")).FINISHED)),
					hidesToolCalls: !steps.some((step) => step.type === "call"),
					usage: (require_agents ??= require("./chunk-agents.js")).sumUsage([{
						model: response.model,
						...objectAt(response.usage)
					}])
				};
			}
		};
	}
};
// src/agents/http/protocols/plain-ending.ts
const ENVELOPES = [
	"choices.0",
	"candidates.0",
	"delta",
	"messageStop",
	"metadata",
	"meta",
	"meta.0",
	"response_metadata",
	"details"
];
const FAILED = /\b(?:err(?:or|ored)?|fail(?:ed|ure)?|exception|crashed)\b/;
const CUT = /\b(?:abort(?:ed)?|cancell?ed|time ?out|timed out|expired|incomplete|truncated|max \w+|limit (?:reached|exceeded))\b/;
const PAUSED = /\b(?:interrupt(?:ed)?|paused|suspended|(?:requires|needs|awaiting) (?:action|approval)|(?:input|approval|action) required)\b/;
const ABOUT_THE_RUN = /^(?:(?:is|was|run|agent|task|job|model|llm|request|response|stream|generation|workflow) )?\w+$|^(?:error|max|timed|requires|needs|awaiting) |(?<!no) (?:error|required|reached|exceeded)$/;
const UNDER_WAY = /^(?:in progress|running|working|processing|streaming|queued|pending|partial)$/;
const FIRST_AND_LAST = [
	["message_start", "message_stop"],
	["response.created", "response.completed"],
	["RUN_STARTED", "RUN_FINISHED"]
];
const inWords = (label) => (require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(textAt(label)).toLowerCase().replace(/[^a-z]+/g, " ").trim();
function labelsOf({ name, value }) {
	const { type, event, role } = objectAt(value);
	return [
		name,
		type,
		event,
		role
	].map(inWords).join(" ");
}
const isMessage = (value) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && /^(?:assistant|ai)$/.test(textAt(value.role ?? value.type)) && "content" in value;
function holdersOf(value, path) {
	const keys = path.split(/[.[\]]/).filter(Boolean);
	const around = keys.map((_, at) => (require_agents ??= require("./chunk-agents.js")).valueAt(value, keys.slice(0, at).join(".")));
	const reply = [(require_agents ??= require("./chunk-agents.js")).valueAt(value, path)].flat().at(-1);
	const holders = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn([...around, isMessage(reply) && reply]);
	return (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(holders.flatMap((holder) => [holder, ...ENVELOPES.map((key) => (require_agents ??= require("./chunk-agents.js")).valueAt(holder, key))]));
}
function endingNamed(words, error) {
	if (FAILED.test(words)) return {
		type: "failed",
		error
	};
	if (PAUSED.test(words)) return (require_in_workers ??= require("./chunk-in-workers.js")).pausedOn([{
		name: "interrupt",
		args: { status: words.trim() }
	}]);
	return CUT.test(words) ? {
		type: "cut-short",
		reason: words.trim()
	} : void 0;
}
function endingIn(holder, isLast) {
	const fields = Object.fromEntries(Object.entries(holder).map(([key, value]) => [(require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(key), value]));
	const { error, errors, error_message, exception, status, status_code, state, subtype, message, detail } = fields;
	const reported = [
		error,
		errors,
		error_message,
		exception
	].find((one) => one && typeof one === "object" ? Object.keys(one).length : one);
	if (reported) return {
		type: "failed",
		error: reported === true ? holder : reported
	};
	if (fields.success === false || fields.ok === false || fields.is_error || Number(status_code ?? fields.error_code ?? status) >= 400) return {
		type: "failed",
		error: holder
	};
	const ending = (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(finishReasonIn(holder));
	if (ending !== (require_in_workers ??= require("./chunk-in-workers.js")).FINISHED) return ending;
	if (fields.stop_type === "limit" || fields.stopped_limit === true) return (require_in_workers ??= require("./chunk-in-workers.js")).endingFor("length");
	const flags = Object.keys(fields).filter((key) => fields[key] === true || key === "__interrupt__");
	const said = [
		status,
		state,
		subtype
	].map(inWords);
	const underWay = isLast && said.find((words) => UNDER_WAY.test(words));
	if (underWay) return {
		type: "cut-short",
		reason: underWay
	};
	return [...said, ...flags.map(inWords).filter((words) => /^(?:is |was )?\w+$|^timed out$/.test(words))].filter((words) => ABOUT_THE_RUN.test(words)).map((words) => endingNamed(words, message ?? detail ?? holder)).find(Boolean);
}
function checkIsWhole$1({ frames, saidDone }) {
	const events = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(frames.map(({ value }) => value));
	const choices = events.flatMap((event) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(event.choices));
	const has = (type) => events.some((event) => event.type === type);
	if (events.findLast((event) => "done" in event)?.done === false && !saidDone) throw (require_services ??= require("./chunk-services.js")).streamWasCut("done: true");
	if (choices.some((choice) => choice.delta) && !choices.some(finishReasonIn) && !saidDone) throw (require_services ??= require("./chunk-services.js")).streamWasCut("a finish_reason or [DONE]");
	for (const [first, last] of FIRST_AND_LAST) if (has(first) && !has(last)) throw (require_services ??= require("./chunk-services.js")).streamWasCut(last);
}
function endingOfEvent(frame, path, isLast) {
	const event = objectAt(typeof frame.value === "string" ? (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(frame.value) : frame.value);
	const labels = labelsOf({
		...frame,
		value: event
	});
	if (textAt(frame.value).startsWith("[ERROR]")) return {
		type: "failed",
		error: frame.value
	};
	const closing = /\b(?:done|end|finish(?:ed)?|stop)\b/.test(labels) ? [event.data, { finish_reason: event.reason }] : [];
	return [
		event,
		...holdersOf(event, path),
		...(require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(closing)
	].map((holder) => endingIn(holder, isLast)).find(Boolean) ?? endingNamed(labels, event.message ?? frame.value);
}
function endingOfWhole(value, path) {
	const holders = holdersOf(value, path);
	const { error } = objectAt(value);
	if (holders.length === 0) return error ? {
		type: "failed",
		error
	} : void 0;
	const ofOutput = (require_in_workers ??= require("./chunk-in-workers.js")).endingOfOutput((require_agents ??= require("./chunk-agents.js")).valueAt(value, path));
	if (ofOutput?.type === "failed") return ofOutput;
	if ([...holders, [(require_agents ??= require("./chunk-agents.js")).valueAt(value, path)].flat().at(-1)].map(objectAt).filter((one) => "content" in one).some(({ role, type }) => /^(?:tool|human|user)$/.test(textAt(role ?? type)))) return (require_in_workers ??= require("./chunk-in-workers.js")).UNANSWERED;
	return holders.map((holder) => endingIn(holder, true)).find(Boolean) ?? endingNamed(labelsOf({ value }), value);
}
function endingToldBy(stream, frames, path) {
	if (path.startsWith("error")) return void 0;
	if (!stream.isStreamed) return endingOfWhole(frames[0]?.value, path);
	const last = stream.saidDone ? void 0 : stream.frames.at(-1);
	const told = frames.map((frame) => endingOfEvent(frame, path, frame === last)).find(Boolean);
	if (!told) checkIsWhole$1(stream);
	return told;
}
const lastFinishReason = (frames, path) => frames.flatMap(({ value }) => holdersOf(value, path).map(finishReasonIn)).findLast(Boolean);
// src/agents/http/protocols/plain.ts
const THOUGHT = /reason|think|thought/;
const NOT_SAID = /(?:^| )(?:status|progress|debug|log|sources?|citations?|user|human|system)(?: |$)/;
const TOOL = /(?<!(?:after|post|before|pre) )tool|function call/;
const OPENS_MESSAGE = /\b(?:message start|new message)\b/;
const isToolStep = (frame) => TOOL.test(labelsOf(frame)) && !/tools|calls/.test(labelsOf(frame));
const bare = (text = "") => text.replace(/\s/g, "");
function endsInRepeat(frames, path) {
	const [before, last] = frames.slice(-2);
	if (!before || !last || frames.length === 2 && labelsOf(before) === labelsOf(last)) return false;
	const texts = frames.map(({ value }) => textAt((require_agents ??= require("./chunk-agents.js")).valueAt(value, path)));
	const whole = bare(texts.pop());
	return whole !== "" && whole === bare(texts.join(""));
}
function isCumulative(texts) {
	const [first = "", last = ""] = [texts[0], texts.at(-1)];
	return (last.length > first.length || texts.length > 1 && /\S\s+\S/.test(first)) && (texts.length > 2 || first.length > 2) && texts.every((text, at) => text.startsWith(texts[at - 1] ?? ""));
}
function messagesIn(frames, speaking, path) {
	const groups = [[]];
	const speaks = new Set(speaking);
	for (const frame of frames) if (speaks.has(frame)) groups.at(-1)?.push(frame);
	else if (isToolStep(frame) && groups.at(-1)?.length) groups.push([]);
	if (groups.length > 1 && endsInRepeat(speaking, path)) groups.findLast((group) => group.length)?.pop();
	let soFar = "";
	return groups.map((group) => {
		const pieces = group.map(({ value }) => (require_agents ??= require("./chunk-agents.js")).valueAt(value, path));
		const texts = pieces.map(textAt).filter(Boolean);
		const goesOn = soFar !== "" && texts.length > 0 && texts.every((text) => text.startsWith(soFar));
		if (!goesOn && !endsInRepeat(group, path) && !isCumulative(texts)) return pieces;
		const told = goesOn ? soFar.length : 0;
		soFar = texts.at(-1) ?? "";
		return [soFar.slice(told)];
	});
}
function replySteps(value) {
	if (Array.isArray(value) && !isItemList(value) && isMessage(value.at(-1))) return replySteps(value.at(-1));
	if (isMessage(value)) return replySteps(value.content);
	if (isItemList(value)) return itemSteps(value);
	if (isBlockList(value)) return blockSteps(value);
	return value === null || (require_in_workers ??= require("./chunk-in-workers.js")).endingOfOutput(value) === (require_in_workers ??= require("./chunk-in-workers.js")).UNANSWERED ? [] : [{
		type: "text",
		text: (require_in_workers ??= require("./chunk-in-workers.js")).asText(value)
	}];
}
function callSteps(values, isStreamed) {
	const join = callJoiner();
	return values.flatMap((value) => {
		if (isItemList(value) && !(require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(value).every(({ type }) => type === "tool_call")) return itemSteps(value).filter(({ type }) => type === "call" || type === "result");
		const listed = [value ?? []].flat();
		return (isBlockList(value) ? listed.filter((block) => objectAt(block).type === "tool_use") : listed).flatMap((call) => isStreamed && (require_in_workers ??= require("./chunk-in-workers.js")).isObject(call) && "index" in call && "function" in call ? join(call) ?? [] : (require_agents ??= require("./chunk-agents.js")).toolSteps(call));
	});
}
function readPlainReply(stream, { response = "", tool_calls }) {
	const { frames, isStreamed } = stream;
	const spoken = isStreamed ? frames.filter((frame) => !THOUGHT.test(labelsOf(frame)) && !TOOL.test(labelsOf(frame))) : frames;
	const told = endingToldBy(stream, spoken, response);
	const reason = lastFinishReason(spoken, response);
	const speaking = spoken.filter((frame) => (require_agents ??= require("./chunk-agents.js")).valueAt(frame.value, response) !== void 0 && !(isStreamed && NOT_SAID.test(labelsOf(frame))));
	if (speaking.length === 0 && !told) {
		const firstFrames = frames.slice(0, 5).map(({ value }) => (require_in_workers ??= require("./chunk-in-workers.js")).toJson(value));
		const seen = (require_in_workers ??= require("./chunk-in-workers.js")).oneLine(firstFrames.join(" "), 300);
		throw new Error(`the agent's reply has nothing at "${response}" (gate.agent.response): ${seen}`);
	}
	const messages = messagesIn(frames, speaking, response).map((pieces) => pieces.flatMap(replySteps));
	const said = messages.flatMap((steps) => [{ type: "message" }, ...steps]);
	const hasOwnCalls = said.some(({ type }) => type === "call");
	const calls = tool_calls ? frames.map(({ value }) => (require_agents ??= require("./chunk-agents.js")).valueAt(value, tool_calls)).filter((value) => value !== void 0) : [];
	const listed = hasOwnCalls ? [] : callSteps(calls, isStreamed);
	const hasSpoken = (steps = []) => steps.some((step) => "text" in step && step.text.trim());
	const lastOpened = frames.findLastIndex((frame) => OPENS_MESSAGE.test(labelsOf(frame)));
	const sinceOpened = new Set(frames.slice(lastOpened));
	const isLeftHanging = lastOpened > 0 && hasSpoken(said) && !speaking.some((frame) => sinceOpened.has(frame) && hasSpoken(replySteps((require_agents ??= require("./chunk-agents.js")).valueAt(frame.value, response)))) || messages.length > 1 && !hasSpoken(messages.at(-1));
	const { usage, model } = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(frames.map(({ value }) => value)).findLast((event) => (require_services ??= require("./chunk-services.js")).chatCounts(event.usage)) ?? {};
	const counts = (require_services ??= require("./chunk-services.js")).chatCounts(usage);
	return {
		steps: [...listed, ...said],
		ending: told ?? (isLeftHanging ? (require_in_workers ??= require("./chunk-in-workers.js")).UNANSWERED : (require_in_workers ??= require("./chunk-in-workers.js")).endingOfReply(reason, listed, hasSpoken(said))),
		hidesToolCalls: calls.length === 0 && !hasOwnCalls,
		usage: counts && (require_model ??= require("./chunk-model.js")).ofModel(counts, objectAt(usage).model ?? model)
	};
}
// src/agents/http/protocols/vercel-ui.ts
const TOOL_STATES = {
	"tool-input-start": "input-streaming",
	"tool-input-available": "input-available",
	"tool-input-error": "output-error",
	"tool-approval-request": "approval-requested",
	"tool-output-available": "output-available",
	"tool-output-error": "output-error",
	"tool-output-denied": "output-denied"
};
const newMessage = (role, parts) => ({
	id: (0, (node_crypto ??= require("node:crypto")).randomUUID)(),
	role,
	parts
});
const userMessage = (message) => newMessage("user", [{
	type: "text",
	text: (require_in_workers ??= require("./chunk-in-workers.js")).textOf(message)
}]);
function seededMessages(events) {
	const chat = (require_agents ??= require("./chunk-agents.js")).chatMessages(events);
	return chat.flatMap(({ role, content, tool_calls = [] }, at) => {
		const calls = tool_calls.map(({ id, function: { name, arguments: args } }, nth) => ({
			type: `tool-${name}`,
			toolCallId: id,
			state: "output-available",
			input: (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(args),
			output: chat[at + 1 + nth]?.content
		}));
		return role === "tool" ? [] : newMessage(role, [...content ? [{
			type: "text",
			text: content
		}] : [], ...calls]);
	});
}
function applyToolChunk(part, { type, toolName, dynamic, approvalId, signature, isAutomatic, providerMetadata, ...fields }) {
	if (toolName) Object.assign(part, dynamic ? {
		type: "dynamic-tool",
		toolName
	} : { type: `tool-${toolName}` });
	if (providerMetadata && toolName) part.callProviderMetadata = providerMetadata;
	if (type === "tool-approval-request") part.approval = {
		id: approvalId,
		signature,
		isAutomatic
	};
	else Object.assign(part, fields);
	part.state = TOOL_STATES[textAt(type)];
}
function assemble(message, chunks) {
	const known = new Map(message.parts.map((part) => [`tool ${part.toolCallId}`, part]));
	const partFor = (key, isNew, start) => {
		const earlier = isNew ? void 0 : known.get(key);
		if (earlier) return earlier;
		known.set(key, start);
		message.parts.push(start);
		return start;
	};
	for (const chunk of chunks) {
		const type = textAt(chunk.type);
		const [, kind, stage] = /^(text|reasoning)-(start|delta|end)$/.exec(type) ?? [];
		if (kind) {
			const part = partFor(`${kind} ${chunk.id}`, stage === "start", {
				type: kind,
				text: ""
			});
			part.text += textAt(chunk.delta);
			part.providerMetadata = chunk.providerMetadata ?? part.providerMetadata;
		} else if (Object.hasOwn(TOOL_STATES, type)) {
			const key = `tool ${chunk.toolCallId}`;
			applyToolChunk(partFor(key, Boolean(chunk.toolName) && /^output/.test(textAt(known.get(key)?.state)) && type !== "tool-input-error", { toolCallId: chunk.toolCallId }), chunk);
		} else if (type === "tool-approval-response") {
			const { approvalId, approved, reason } = chunk;
			const part = message.parts.findLast(({ approval }) => objectAt(approval).id === approvalId) ?? {};
			Object.assign(part, {
				state: "approval-responded",
				approval: {
					...objectAt(part.approval),
					approved,
					reason
				}
			});
		} else if (type === "start-step") message.parts.push({ type: "step-start" });
		else if (type === "reset-step") message.parts.length = message.parts.findLastIndex((part) => part.type === "step-start") + 1;
		else if (/^(?:source-|file$|data-)/.test(type) && !chunk.transient) Object.assign(partFor(`${type} ${chunk.id}`, !chunk.id, {}), chunk);
		message.id = idAt(chunk.messageId) ?? message.id;
		if (chunk.messageMetadata) message.metadata = {
			...message.metadata,
			...objectAt(chunk.messageMetadata)
		};
	}
}
const callOf = ({ type, toolName, toolCallId, input }) => ({
	id: idAt(toolCallId),
	name: idAt(toolName) ?? textAt(type).replace("tool-", ""),
	args: input
});
function resultOf({ state, toolCallId, output, errorText }) {
	if (!textAt(state).startsWith("output-")) return [];
	const value = state === "output-available" ? output : { error: errorText ?? "The call was denied." };
	return [{
		type: "result",
		id: idAt(toolCallId),
		value
	}];
}
function stepsOfPart(part) {
	const { type, id: _id, sourceId: _source, ...data } = part;
	if (type === "step-start") return [{ type: "message" }];
	if (type === "text" || type === "reasoning") return [{
		type: type === "text" ? type : "thought",
		text: textAt(part.text),
		isAside: (require_in_workers ??= require("./chunk-in-workers.js")).isCommentary(part.providerMetadata)
	}];
	if (type === "file") return [{
		type: "media",
		url: textAt(part.url),
		mime_type: idAt(part.mediaType)
	}];
	if (part.toolCallId) return [{
		type: "call",
		...callOf(part)
	}, ...resultOf(part)];
	return [{
		type: "source",
		name: textAt(type),
		value: data
	}];
}
function checkIsWhole(chunks, stream) {
	const types = chunks.map(({ type }) => textAt(type));
	const failed = chunks.find(({ type }) => type === "error" || type === "abort");
	if (failed) throw (require_services ??= require("./chunk-services.js")).reportedFailure(failed.errorText ?? failed.reason ?? "its stream was aborted");
	if (!types.some((type) => /^(?:start|finish|text-|tool-|data-|file$)/.test(type))) throw notThatProtocol("a UI message stream", stream);
	const isOpen = (opener, closer) => types.lastIndexOf(opener) > types.lastIndexOf(closer);
	if (!types.includes("finish") && (!stream.saidDone || isOpen("text-start", "text-end") || isOpen("start-step", "finish-step"))) throw (require_services ??= require("./chunk-services.js")).streamWasCut("a finish chunk");
}
function isLeftHanging(parts) {
	const last = parts.findLast(({ type, text, toolCallId }) => type === "step-start" || type === "file" || toolCallId || type === "text" && textAt(text).trim());
	return last?.type === "step-start" || last?.state === "input-streaming";
}
function endsEmpty(parts) {
	const last = parts.findLast(({ type }) => type === "text" || type === "file");
	return last?.type === "text" && !textAt(last.text).trim() && !parts.some(({ type }) => type === "step-start");
}
const vercelUi = {
	accept: "text/event-stream, */*",
	ownKeys: ["messages"],
	hasLoneMessage: true,
	begin(id) {
		let messages;
		let answered;
		let lone;
		return {
			loneMessage({ message }) {
				lone = (require_agents ??= require("./chunk-agents.js")).answerIn(message) ? void 0 : userMessage(message);
				return lone;
			},
			request({ message, past }, extra) {
				const answer = (require_agents ??= require("./chunk-agents.js")).answerIn(message);
				messages ??= seededMessages(past);
				answered = answer && messages.at(-1)?.parts.findLast((part) => part.toolCallId === answer.id);
				if (!answer) messages.push(lone ?? userMessage(message));
				else if (answered?.approval) Object.assign(answered, {
					state: "approval-responded",
					approval: {
						...answered.approval,
						approved: (require_in_workers ??= require("./chunk-in-workers.js")).isApproval(answer)
					}
				});
				else Object.assign(answered ?? {}, {
					state: "output-available",
					output: (require_in_workers ??= require("./chunk-in-workers.js")).writtenAnswer(answer)
				});
				return {
					id,
					trigger: "submit-message",
					...extra,
					...!lone && { messages }
				};
			},
			read(stream) {
				const chunks = eventsIn(stream);
				const message = answered && messages?.pop() || newMessage("assistant", []);
				const [earlier, metadata] = [message.parts.length, message.metadata];
				if (!stream.isStreamed && Array.isArray(chunks[0]?.parts)) Object.assign(message, {
					parts: [...message.parts, ...(require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(chunks[0].parts)],
					metadata: chunks[0].metadata
				});
				else {
					checkIsWhole(chunks, stream);
					assemble(message, chunks);
				}
				messages?.push(message);
				const parts = message.parts.slice(earlier);
				const { usage, totalUsage, model } = objectAt(message.metadata !== metadata && message.metadata);
				const closing = new Set(parts.slice(parts.findLastIndex(({ type }) => type === "text") + 1));
				const waits = (part) => part.state === "approval-requested" || part.state === "input-available" && closing.has(part);
				const reason = chunks.findLast(({ type }) => type === "finish")?.finishReason ?? message.metadata?.finishReason;
				const ending = (require_in_workers ??= require("./chunk-in-workers.js")).endingOfToolLoop(reason, message.parts.filter(waits).map(callOf));
				return {
					steps: [...answered?.approval ? resultOf(answered) : [], ...parts.flatMap(stepsOfPart)],
					ending: ending === (require_in_workers ??= require("./chunk-in-workers.js")).FINISHED && isLeftHanging(parts) ? (require_in_workers ??= require("./chunk-in-workers.js")).UNANSWERED : ending,
					doubt: endsEmpty(parts) ? (require_in_workers ??= require("./chunk-in-workers.js")).ENDS_EMPTY : parts.at(-1)?.type === "data-error" ? (require_in_workers ??= require("./chunk-in-workers.js")).endsInError(parts.at(-1)?.data) : void 0,
					usage: (require_agents ??= require("./chunk-agents.js")).sumUsage([{
						model,
						...objectAt(totalUsage ?? usage)
					}])
				};
			}
		};
	}
};
Object.defineProperty(exports, "agUi", {
	enumerable: true,
	get: function() {
		return agUi;
	}
});
Object.defineProperty(exports, "blockSteps", {
	enumerable: true,
	get: function() {
		return blockSteps;
	}
});
Object.defineProperty(exports, "chatSteps", {
	enumerable: true,
	get: function() {
		return chatSteps;
	}
});
Object.defineProperty(exports, "endingOfResponse", {
	enumerable: true,
	get: function() {
		return endingOfResponse;
	}
});
Object.defineProperty(exports, "eventsIn", {
	enumerable: true,
	get: function() {
		return eventsIn;
	}
});
Object.defineProperty(exports, "finishReasonIn", {
	enumerable: true,
	get: function() {
		return finishReasonIn;
	}
});
Object.defineProperty(exports, "idAt", {
	enumerable: true,
	get: function() {
		return idAt;
	}
});
Object.defineProperty(exports, "inputItems", {
	enumerable: true,
	get: function() {
		return inputItems;
	}
});
Object.defineProperty(exports, "itemSteps", {
	enumerable: true,
	get: function() {
		return itemSteps;
	}
});
Object.defineProperty(exports, "objectAt", {
	enumerable: true,
	get: function() {
		return objectAt;
	}
});
Object.defineProperty(exports, "openAiChat", {
	enumerable: true,
	get: function() {
		return openAiChat;
	}
});
Object.defineProperty(exports, "openAiResponses", {
	enumerable: true,
	get: function() {
		return openAiResponses;
	}
});
Object.defineProperty(exports, "readPlainReply", {
	enumerable: true,
	get: function() {
		return readPlainReply;
	}
});
Object.defineProperty(exports, "responseIn", {
	enumerable: true,
	get: function() {
		return responseIn;
	}
});
Object.defineProperty(exports, "textAt", {
	enumerable: true,
	get: function() {
		return textAt;
	}
});
Object.defineProperty(exports, "vercelUi", {
	enumerable: true,
	get: function() {
		return vercelUi;
	}
});
