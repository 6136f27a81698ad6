"use strict";
let require_in_workers;
let require_model;
let require_datasets_formats;
let require_documents;
let require_zod;
let require_datasets_import;
// src/datasets/usual-names.ts
const ROLES$1 = [
	["start", /^(?:prompt|agentdata|userscenario|conversationscenario)$/],
	["reference", /^reference$/],
	["prompt-alias", /^(?:user|inputs?)?(?:inputs?|question|query|message|prompt|instruction)$|^inputs?text$/],
	["reference-alias", /^(?:expected|ideal|gold|golden|groundtruths?)$|^(?:expected|ideal|gold|golden|groundtruth|reference|correct)(?:outputs?|answer|response|reply)$/],
	["answer", /^answer$/],
	["output", /^(?:target|outputs?|outputs?(?:answer|output|response|text))$/]
];
const MOST_REMEMBERED = 1e4;
const knownRoles = new Map();
function roleOf(name) {
	if (knownRoles.has(name)) return knownRoles.get(name);
	const bare = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
	const role = name.startsWith("_") ? void 0 : ROLES$1.find(([, pattern]) => pattern.test(bare))?.[0];
	if (knownRoles.size < MOST_REMEMBERED) knownRoles.set(name, role);
	return role;
}
function isUsualName(name) {
	const role = roleOf(name);
	return role !== void 0 && role !== "start" && role !== "reference";
}
const isGiven = (value) => value !== null && value !== void 0 && value !== "";
const namesWithRole = (fields, role) => Object.keys(fields).filter((name) => roleOf(name) === role && isGiven(fields[name]));
const hasOwnStart = (fields) => namesWithRole(fields, "start").some((name) => name !== "agent_data" || !Array.isArray(fields[name]));
function loneText(value, isPrompt) {
	if ([
		"string",
		"number",
		"bigint"
	].includes(typeof value)) return String(value);
	if (Array.isArray(value)) return value.length === 1 ? loneText(value[0], isPrompt) : void 0;
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(value)) return void 0;
	if (value.role === (isPrompt ? "user" : "assistant")) return loneText(value.content, isPrompt);
	const [name = "", ...others] = Object.keys(value);
	const isWrapper = isPrompt || roleOf(name) !== void 0 || /^(?:text|response|messages)$/.test(name);
	return others.length === 0 && isWrapper ? loneText(value[name], isPrompt) : void 0;
}
function isReadByUsualName(name, testCase) {
	if (!isUsualName(name)) return false;
	const isPrompt = roleOf(name) === "prompt-alias";
	const [value, read] = [testCase.fields[name], isPrompt ? (require_in_workers ??= require("./chunk-in-workers.js")).textOf(testCase.opening) : (require_model ??= require("./chunk-model.js")).referenceText(testCase)];
	return loneText(value, isPrompt) === read || read !== "" && value === Number(read);
}
const textIn = (fields, name, isPrompt, reading) => typeof fields[name] === "number" && reading.asTyped?.(name) || loneText(fields[name], isPrompt);
const quoted = (names) => names.map((name) => `"${name}"`).join(" and ");
function findPrompt(fields, reading) {
	const [name, ...others] = namesWithRole(fields, "prompt-alias");
	if (!name) return void 0;
	if (others.length > 0) reading.refuse(`${quoted([name, ...others])} could each be the prompt. Name the one to send "prompt"`);
	if (isGiven(fields.choices)) reading.refuse("its choices would not be sent. Write them into a \"prompt\"");
	const text = textIn(fields, name, true, reading);
	if (text === void 0) reading.refuse(`"${name}" is not one message from the user. Add "prompt", or agent_data.turns for a conversation`);
	reading.onRead(name, "prompt");
	return text;
}
function referenceNames(fields, isForeign, reading) {
	const plain = namesWithRole(fields, "reference-alias");
	if (plain.length > 0) return plain;
	const doubtful = [...namesWithRole(fields, "answer"), ...isForeign ? namesWithRole(fields, "output") : []];
	const showsOldReplies = (name) => ["reference", "reference-alias"].includes(roleOf(name) ?? "") || /^(?:retrieved.?)?contexts$/i.test(name);
	return doubtful.length === 0 || reading.namesInFile().some(showsOldReplies) ? [] : doubtful;
}
function findReference(fields, isForeign, reading) {
	const names = referenceNames(fields, isForeign, reading);
	const [name] = names;
	if (!name) return void 0;
	const [text, ...others] = new Set(names.map((each) => textIn(fields, each, false, reading)));
	const fix = "If a metric is to compare with one, name it \"reference\".";
	if (others.length > 0) reading.onDoubt(`${quoted(names)} differ, so neither is read as the reference. ${fix}`);
	else if (text === void 0) reading.onDoubt(`"${name}" is not one text, so it is not read as the reference. ${fix}`);
	else reading.onRead(name, "reference");
	return others.length > 0 ? void 0 : text;
}
function withUsualNames(fields, reading) {
	const hasStart = hasOwnStart(fields);
	const prompt = hasStart ? void 0 : findPrompt(fields, reading);
	if (!hasStart && prompt === void 0 && !fields.agent_data) return fields;
	const reference = namesWithRole(fields, "reference").length > 0 ? void 0 : findReference(fields, prompt !== void 0, reading);
	if (prompt === void 0 && reference === void 0) return fields;
	return {
		...fields,
		...prompt !== void 0 && { prompt },
		...reference !== void 0 && { reference }
	};
}
// src/datasets/field-map.ts
const IGNORED = "_ignored:";
const isIgnoredName = (name) => name.startsWith(IGNORED);
var FieldMap = class {
	targets;
	written;
	matched = new Set();
	constructor(fields = {}) {
		this.written = Object.keys(fields);
		this.targets = new Map(Object.entries(fields).map(([name, target]) => [(require_model ??= require("./chunk-model.js")).looseName(name), target]));
	}
	targetOf(name) {
		if (this.targets.size === 0) return void 0;
		const target = this.targets.get((require_model ??= require("./chunk-model.js")).looseName(name));
		if (target) this.matched.add((require_model ??= require("./chunk-model.js")).looseName(name));
		return target;
	}
	nameOf(name) {
		const target = this.targetOf(name);
		return target === "ignore" ? IGNORED + name : target;
	}
	unmatched() {
		return this.written.filter((name) => !this.matched.has((require_model ??= require("./chunk-model.js")).looseName(name)));
	}
	apply(raw, refuse) {
		if (this.targets.size === 0 || !(require_in_workers ??= require("./chunk-in-workers.js")).isObject(raw)) return raw;
		const moved = [];
		const without = (holder, prefix) => {
			const kept = Object.entries(holder).flatMap(([key, value]) => {
				const path = prefix + key;
				const name = this.nameOf(path);
				if (name && value !== null && !(prefix && isIgnoredName(name))) moved.push([
					path,
					name,
					value
				]);
				if (name) return [];
				const rest = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && this.written.some((one) => (require_model ??= require("./chunk-model.js")).looseName(one).startsWith(`${(require_model ??= require("./chunk-model.js")).looseName(path)}.`)) && without(value, `${path}.`);
				return rest && Object.keys(rest).length === 0 ? [] : [[key, rest || value]];
			});
			return Object.fromEntries(kept);
		};
		const fields = without(raw, "");
		for (const [from, to, value] of moved) {
			const other = Object.keys(fields).find((key) => (require_model ??= require("./chunk-model.js")).respelt(key) === to && fields[key] !== null);
			if (other) refuse(collision(from, to, moved.find((one) => one[1] === to && one[0] !== from)?.[0] ?? other));
			fields[to] = value;
		}
		return moved.some(([, to]) => to === "follow_ups") ? withOpening(fields) : fields;
	}
};
function withOpening(fields) {
	const opens = (key) => [
		"prompt",
		"agent_data",
		"user_scenario"
	].includes((require_model ??= require("./chunk-model.js")).respelt(key)) || roleOf(key) === "prompt-alias";
	if (!Array.isArray(fields.follow_ups) || Object.keys(fields).some(opens)) return fields;
	const [prompt, ...rest] = fields.follow_ups;
	return {
		...fields,
		prompt,
		follow_ups: rest.length > 0 ? rest : null
	};
}
const collision = (name, field, other) => `under gate.fields, "${name}" and "${other}" would both be ${field}. Put the two together, or map one to ${(require_model ??= require("./chunk-model.js")).IGNORE}`;
function withIgnoredBack(fields) {
	if (!Object.keys(fields).some(isIgnoredName)) return fields;
	const entries = Object.entries(fields).flatMap(([key, value]) => {
		const name = key.replace(IGNORED, "");
		return name !== key && ((require_model ??= require("./chunk-model.js")).fieldLike((require_model ??= require("./chunk-model.js")).respelt(name)) || roleOf(name)) ? [] : [[name, value]];
	});
	return Object.fromEntries(entries);
}
// src/datasets/case-labels.ts
const isScalar = (value) => [
	"string",
	"number",
	"bigint",
	"boolean"
].includes(typeof value);
function namesIn(value) {
	const items = typeof value === "string" ? value.split(/[,;\n]/) : [value].flat();
	const names = items.every(isScalar) ? items.map((item) => String(item).trim()).filter(Boolean) : [];
	return names.length > 0 ? [...new Set(names)] : void 0;
}
const SAYS_NO = /^(?:no?|n\/?a|none|null|nan|off|f|false|falsch|faux|falso|nein|non|0(?:\.0)?|\p{Pd}*)$/iu;
function reasonIn(value) {
	const text = isScalar(value) ? String(value).trim() : "";
	if (SAYS_NO.test(text)) return void 0;
	return /^(?:true|y|yes|x|1|1\.0)$/i.test(text) ? "no reason is given" : text;
}
const SAYS_YES = /^(?:true|y|yes|1|1\.0)$|^(?:yes|true)\s*[:,]/i;
const NAMES_A_TICKET = /https?:\/\/|#\d|\b[A-Z]{2,}-\d/;
const NAMES_A_TROUBLE = /^(?!.*\b(?:no|not|never)\b).*\b(?:flaky|unstable|down|broken|failing|bug|outage)\b/is;
const WORDS_OF_A_REASON = 4;
function whyNoReason(value) {
	const text = String(value).trim();
	if ([
		SAYS_YES,
		NAMES_A_TICKET,
		NAMES_A_TROUBLE
	].some((pattern) => pattern.test(text))) return void 0;
	const words = [...new Intl.Segmenter("en", { granularity: "word" }).segment(text)].filter((one) => one.isWordLike);
	const opensWithNo = /^(?:no longer|not (?:in )?quarantine)/i.test(text) || SAYS_NO.test(text.split(/\s*[,;:(–-]/)[0] ?? "");
	if (words.length >= WORDS_OF_A_REASON && !opensWithNo) return void 0;
	return `the quarantine "${text}" could mean no. Leave it empty, or give a reason of ${WORDS_OF_A_REASON} words or more, or write "yes: ${text}".`;
}
function labelsOf(fields) {
	const { tags, skip_metrics, quarantine } = fields;
	if (tags === void 0 && skip_metrics === void 0 && quarantine === void 0) return void 0;
	return {
		tags: namesIn(tags),
		skipMetrics: namesIn(skip_metrics),
		quarantine: reasonIn(quarantine)
	};
}
// src/datasets/eval-case.ts
const OUTCOME = (require_model ??= require("./chunk-model.js")).fieldsWithRole("outcome");
const eventsOf = (evalCase) => (evalCase.agent_data?.turns ?? []).flatMap((turn) => turn.events ?? []);
function promptOf(evalCase) {
	const starting = evalCase.user_scenario?.starting_prompt;
	return evalCase.prompt ?? (starting ? (require_in_workers ??= require("./chunk-in-workers.js")).textContent("user", starting) : void 0);
}
const responseOf = (trace) => trace.responses?.[0]?.response;
function intermediateEvents({ intermediate_events: given, gate }) {
	return (Array.isArray(given) && !gate ? given : []).filter((event) => Array.isArray(event?.content?.parts) && event.content.parts.every((require_in_workers ??= require("./chunk-in-workers.js")).isObject)).map(({ author, content }) => ({
		author: author && author !== "user" ? author : "agent",
		content
	}));
}
function conversationOf(trace) {
	const events = eventsOf(trace);
	const prompt = promptOf(trace);
	const seededCount = trace.gate?.seeded_events ?? (prompt ? 0 : Math.max(0, events.findLastIndex((require_model ??= require("./chunk-model.js")).isUserMessage)));
	const live = events.slice(seededCount);
	if (prompt && !(live[0] && (require_model ??= require("./chunk-model.js")).isUserMessage(live[0]))) live.unshift({
		author: "user",
		content: prompt
	});
	if (events.length === 0) live.push(...intermediateEvents(trace));
	if (events.length === 0 && responseOf(trace)) live.push({
		author: "agent",
		content: responseOf(trace)
	});
	const played = [];
	for (const event of live) {
		if ((require_model ??= require("./chunk-model.js")).isUserMessage(event) || played.length === 0) played.push([]);
		played.at(-1)?.push(event);
	}
	return {
		seeded: events.slice(0, seededCount),
		played
	};
}
function identityOf(evalCase, { seeded, played }) {
	if (evalCase.eval_case_id) return (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint(evalCase.eval_case_id);
	const said = [...seeded, ...played[0] ?? []].filter((require_model ??= require("./chunk-model.js")).isUserMessage).map((event) => event.content?.parts);
	return (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint([said, ...(require_model ??= require("./chunk-model.js")).KEY_FIELDS.map((name) => evalCase[name])]);
}
function expectsPause({ expected_tool_calls: whole, expected_turns: turns, follow_ups = [], assert }) {
	if ([assert].flat().some((entry) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(entry) && entry.type === "paused")) return true;
	const expected = whole ?? turns?.flatMap((turn) => turn.expected_tool_calls ?? []) ?? [];
	const answers = follow_ups.filter((followUp) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(followUp) && "function_response" in followUp);
	return expected.filter((require_model ??= require("./chunk-model.js")).isAdkPause).length > answers.length;
}
function caseOf(fields, conversation, history, { file, line }) {
	const first = conversation.played[0]?.[0];
	const { session_state: sessionState, user_scenario: scenario, follow_ups: followUps } = fields;
	const state = (require_model ??= require("./chunk-model.js")).stateAfter(sessionState, first ? [...history, first] : history);
	const startState = Object.keys(state).length > 0 ? state : void 0;
	return {
		id: fields.eval_case_id,
		key: identityOf(fields, conversation),
		file,
		line,
		history,
		opening: first?.author === "user" ? first.content : void 0,
		followUps,
		scenario: scenario && {
			plan: scenario.conversation_plan,
			persona: fields.user_persona,
			maxTurns: fields.max_turns
		},
		sessionState,
		startState,
		tracksState: Boolean(sessionState || startState || followUps?.length || scenario),
		...(require_in_workers ??= require("./chunk-in-workers.js")).isObject(fields.tools) && { stubs: fields.tools },
		instruction: fields.system_instruction,
		agents: fields.agent_data?.agents,
		reference: fields.reference?.response,
		expectedToolCalls: fields.expected_tool_calls,
		...expectsPause(fields) && { expectsPause: true },
		expectedTurns: fields.expected_turns,
		rubricGroups: fields.rubric_groups,
		...labelsOf(fields),
		fields
	};
}
function takeOut(evalCase, names) {
	if (!names.some((name) => name in evalCase)) return [evalCase, {}];
	const entries = Object.entries(evalCase);
	const those = (isNamed) => Object.fromEntries(entries.filter(([name]) => names.includes(name) === isNamed));
	return [those(false), those(true)];
}
const OLD_OUTCOME = [...OUTCOME, "finalState"];
const withoutOutcome = (evalCase) => takeOut(evalCase, OLD_OUTCOME)[0];
function caseFromDataset(evalCase, place) {
	const fields = withoutOutcome(evalCase);
	const conversation = conversationOf(fields);
	const testCase = caseOf(fields, conversation, conversation.seeded, place);
	return "final_state" in evalCase ? {
		...testCase,
		tracksState: true
	} : testCase;
}
const dayOf = (events) => /^\d{4}-\d\d-\d\d/.exec(String(events.find((event) => event.event_time)?.event_time))?.[0];
const isFromFirstRelease = (gate) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(gate) && gate.format_version === 1 && (gate.error ? !gate.error_kind : "seeded_events" in gate && "latency_ms" in gate && !gate.date);
const LATER_FIELDS = [
	"assert",
	"quarantine",
	"skip_metrics"
];
function splitTrace(trace, place = {}) {
	const isFirst = isFromFirstRelease(trace.gate);
	const [fields, stored] = takeOut(trace, [
		...OUTCOME,
		"agent_data",
		...isFirst ? ["assert"] : []
	]);
	const conversation = conversationOf(trace);
	const history = eventsOf(trace).length > 0 ? conversation.seeded : trace.conversation_history ?? [];
	const notes = trace.gate ?? {};
	const { error, error_kind: kind, latency_ms, usage, masked, date, context, evidence, paused, unseen, vars } = notes;
	return {
		testCase: {
			...caseOf(fields, conversation, history, place),
			...isFirst && {
				quarantine: void 0,
				skipMetrics: void 0,
				ownAssert: stored.assert
			},
			...(error || latency_ms !== void 0) && !trace.gate?.strict_fields && { isFromRelease: true },
			...trace.gate?.from_evalset && { fromEvalset: true }
		},
		transcript: {
			turns: conversation.played,
			reply: responseOf(trace),
			state: trace.final_state,
			agents: trace.agent_data?.agents,
			latencyMs: latency_ms,
			usage,
			masked,
			context,
			evidence,
			paused,
			unseen,
			vars,
			pausedTurns: notes.paused_turns,
			innerCalls: notes.inner_calls,
			stubbedCalls: notes.stubbed_calls,
			tappedCallIds: notes.tapped_call_ids,
			endState: notes.end_state,
			date: date ?? dayOf(conversation.played.flat()),
			stored
		},
		failure: error ? {
			who: "agent",
			kind: (require_in_workers ??= require("./chunk-in-workers.js")).isFailureKind(kind) ? kind : "unknown",
			message: String(error)
		} : void 0
	};
}
// src/datasets/field-forms.ts
const NOT_A_MESSAGE = "must be text, or {\"role\": \"user\", \"parts\": [{\"text\": \"...\"}]}";
const freeForm = () => (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).unknown(), { error: "must be an object" });
const part = () => (require_zod ??= require("./chunk-zod.js")).looseObject({
	text: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	function_call: (require_zod ??= require("./chunk-zod.js")).looseObject({
		name: (require_zod ??= require("./chunk-zod.js")).string(),
		args: freeForm().optional()
	}).optional(),
	function_response: (require_zod ??= require("./chunk-zod.js")).looseObject({ name: (require_zod ??= require("./chunk-zod.js")).string().optional() }).optional()
});
const content = () => (require_zod ??= require("./chunk-zod.js")).looseObject({
	parts: (require_zod ??= require("./chunk-zod.js")).array(part()).optional(),
	role: (require_zod ??= require("./chunk-zod.js")).string().optional()
}, { error: NOT_A_MESSAGE }).refine((message) => message.parts || Object.keys(message).every((key) => key === "role"), NOT_A_MESSAGE);
const event = () => (require_documents ??= require("./chunk-documents.js")).closedObject({
	author: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	content: content().optional(),
	event_time: (require_zod ??= require("./chunk-zod.js")).union([(require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).number()]).optional(),
	state_delta: freeForm().optional(),
	active_tools: (require_zod ??= require("./chunk-zod.js")).unknown().optional()
});
const turn = () => (require_documents ??= require("./chunk-documents.js")).closedObject({
	turn_index: (require_zod ??= require("./chunk-zod.js")).int().optional(),
	turn_id: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	events: (require_zod ??= require("./chunk-zod.js")).array(event()).optional()
});
const toolCalls = () => (require_zod ??= require("./chunk-zod.js")).array((require_documents ??= require("./chunk-documents.js")).closedObject({
	name: (require_zod ??= require("./chunk-zod.js")).string().min(1),
	args: freeForm().optional()
}));
const rubric = () => (require_zod ??= require("./chunk-zod.js")).looseObject({
	rubric_id: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	content: (require_zod ??= require("./chunk-zod.js")).looseObject({ property: (require_zod ??= require("./chunk-zod.js")).looseObject({ description: (require_zod ??= require("./chunk-zod.js")).string().min(1) }) })
});
const followUp = () => (require_zod ??= require("./chunk-zod.js")).union([
	(require_zod ??= require("./chunk-zod.js")).string().trim().min(1),
	(require_zod ??= require("./chunk-zod.js")).object({ function_response: (require_zod ??= require("./chunk-zod.js")).object({
		name: (require_zod ??= require("./chunk-zod.js")).string().min(1),
		response: (require_zod ??= require("./chunk-zod.js")).unknown().optional()
	}) }),
	(require_zod ??= require("./chunk-zod.js")).object({ parts: (require_zod ??= require("./chunk-zod.js")).array(part()).min(1) })
], { error: "must be text, or {function_response: {name, response}}" });
const scalarAsText = (value) => [
	"number",
	"bigint",
	"boolean"
].includes(typeof value) ? String(value) : value;
const mapList = (value, read) => Array.isArray(value) ? value.map(read) : value;
function readContent(value, role) {
	const text = scalarAsText(value);
	return typeof text === "string" ? (require_in_workers ??= require("./chunk-in-workers.js")).textContent(role, text) : (require_in_workers ??= require("./chunk-in-workers.js")).toSnake(value);
}
function readCandidate(value) {
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) || "parts" in value) return { response: readContent(value, "model") };
	return {
		...value,
		response: value.response === null ? void 0 : readContent(value.response, "model")
	};
}
function readToolCall(value) {
	if (typeof value === "string") return { name: value };
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(value)) return value;
	const { id: _id, name, tool_name, args, tool_input, arguments: openAiArgs, ...rest } = value;
	const given = args ?? tool_input ?? openAiArgs;
	return {
		name: name ?? tool_name,
		...given != null && { args: given },
		...(require_in_workers ??= require("./chunk-in-workers.js")).toSnake(rest)
	};
}
function readExpectedTurn(turn) {
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(turn) || turn.expected_tool_calls === void 0) return turn;
	return {
		...turn,
		expected_tool_calls: mapList(turn.expected_tool_calls, readToolCall)
	};
}
const FORMS = {
	id: {
		read: scalarAsText,
		schema: () => (require_zod ??= require("./chunk-zod.js")).string()
	},
	text: { schema: () => (require_zod ??= require("./chunk-zod.js")).string() },
	texts: {},
	names: { schema: () => (require_zod ??= require("./chunk-zod.js")).union([(require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).string())], { error: "must be a list of metrics' names" }) },
	remark: { schema: () => (require_zod ??= require("./chunk-zod.js")).union([
		(require_zod ??= require("./chunk-zod.js")).string(),
		(require_zod ??= require("./chunk-zod.js")).boolean(),
		(require_zod ??= require("./chunk-zod.js")).number()
	], { error: "must be text that says why" }) },
	prompt: {
		read: (value) => readContent(value, "user"),
		schema: content
	},
	instruction: {
		read: (value) => readContent(value, "system"),
		schema: content
	},
	reply: {
		read: readCandidate,
		schema: () => (require_documents ??= require("./chunk-documents.js")).closedObject({ response: content().optional() })
	},
	replies: {
		read: (value) => mapList(value, readCandidate),
		schema: () => (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).object({ response: content().optional() }))
	},
	"follow-ups": {
		read: (value) => mapList(value, (item) => (require_in_workers ??= require("./chunk-in-workers.js")).toSnake(scalarAsText(item))),
		schema: () => (require_zod ??= require("./chunk-zod.js")).array(followUp())
	},
	"agent-data": {
		read: (require_in_workers ??= require("./chunk-in-workers.js")).toSnake,
		schema: () => (require_documents ??= require("./chunk-documents.js")).closedObject({
			agents: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), freeForm()).optional(),
			turns: (require_zod ??= require("./chunk-zod.js")).array(turn()).optional()
		})
	},
	history: {
		read: (require_in_workers ??= require("./chunk-in-workers.js")).toSnake,
		schema: () => (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).looseObject({ content: content().optional() }))
	},
	scenario: {
		read: (require_in_workers ??= require("./chunk-in-workers.js")).toSnake,
		schema: () => (require_zod ??= require("./chunk-zod.js")).looseObject({
			starting_prompt: (require_zod ??= require("./chunk-zod.js")).string().min(1),
			conversation_plan: (require_zod ??= require("./chunk-zod.js")).string().optional()
		})
	},
	"turn-count": { schema: () => (require_zod ??= require("./chunk-zod.js")).int().min(1).max(100) },
	"tool-calls": {
		read: (value) => mapList(value, readToolCall),
		schema: toolCalls
	},
	"expected-turns": {
		read: (value) => mapList((require_in_workers ??= require("./chunk-in-workers.js")).toSnake(value), readExpectedTurn),
		schema: () => (require_zod ??= require("./chunk-zod.js")).array((require_documents ??= require("./chunk-documents.js")).closedObject({
			reference: (require_zod ??= require("./chunk-zod.js")).string().optional(),
			expected_tool_calls: toolCalls().optional()
		}))
	},
	"rubric-groups": {
		read: (value) => (require_in_workers ??= require("./chunk-in-workers.js")).toSnake({ rubric_groups: value }).rubric_groups,
		schema: () => (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).looseObject({ rubrics: (require_zod ??= require("./chunk-zod.js")).array(rubric()).min(1) }))
	},
	data: { schema: freeForm },
	assertions: {},
	stubs: { schema: (require_in_workers ??= require("./chunk-in-workers.js")).stubsSchema },
	google: { read: (require_in_workers ??= require("./chunk-in-workers.js")).toSnake },
	any: {}
};
// src/datasets/case-schema.ts
const schemas = new Map();
function faultsInForm(form, name, value) {
	if (!schemas.has(form)) schemas.set(form, FORMS[form].schema?.());
	return (schemas.get(form)?.safeParse(value).error?.issues ?? []).map((issue) => (require_model ??= require("./chunk-model.js")).describeIssue(issue, [name]));
}
function faultsOf(name, value) {
	const field = (require_model ??= require("./chunk-model.js")).CASE_FIELDS.get(name);
	return !field || field.asWritten ? [] : faultsInForm(field.form, name, value);
}
function hoistScenario(fields) {
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(fields.user_scenario)) return;
	const { user_persona: persona, max_turns, ...scenario } = fields.user_scenario;
	fields.user_scenario = scenario;
	if (persona) fields.user_persona = typeof persona === "string" ? persona : (require_in_workers ??= require("./chunk-in-workers.js")).toJson(persona);
	if (max_turns) fields.max_turns = max_turns;
}
function parseCase(raw) {
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(raw)) return ["a case must be an object, such as {\"prompt\": \"Hello\"}"];
	const entries = new Map();
	for (const [key, value] of Object.entries(raw)) {
		if (value === null || value === void 0) continue;
		const field = (require_model ??= require("./chunk-model.js")).fieldNamed(key);
		const name = field ? (require_model ??= require("./chunk-model.js")).respelt(key) : key;
		if (entries.has(name)) return [`${name} is given twice, once as "${key}". Keep one`];
		const read = field && !field.asWritten && FORMS[field.form].read;
		entries.set(name, read ? read(value) : value);
	}
	const fields = Object.fromEntries(entries);
	const id = scalarAsText(fields.eval_case_id ?? fields.id);
	if (typeof id === "string" && id) fields.eval_case_id = id;
	hoistScenario(fields);
	const faults = Object.keys(fields).flatMap((name) => faultsOf(name, fields[name]));
	return faults.length > 0 ? faults : fields;
}
// src/datasets/vars.ts
const isDataKey = (key) => key === "args" || key === "returns" || (require_model ??= require("./chunk-model.js")).CASE_FIELDS.get(key)?.form === "data";
const TAKES_A_LIST = /contains-(?:any|all)$|tool-called$|^not-i?contains$/;
const TAG = /\{\{\s*(?:"([^"{}]*|\{+|\}+)"\s*|([^\s"{}][^{}]*))\}\}|\{%[-\s]*\w[^{}]*%\}/g;
const NAME = /^[\p{L}_][\p{L}\p{N}_. -]*$/u;
const LONE_PLACEHOLDER = /^\{\{\s*([^\s"{}][^{}]*)\}\}$/;
const takesVars = (key, value) => ["input", "expectation"].includes((require_model ??= require("./chunk-model.js")).CASE_FIELDS.get((require_model ??= require("./chunk-model.js")).respelt(key))?.role ?? "") && !(require_model ??= require("./chunk-model.js")).isOwnTools(key, value);
function leftForHook(fields) {
	const vars = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(fields.vars) ? fields.vars : {};
	const given = new Set(Object.keys(vars).flatMap((name) => vars[name] === null ? [] : name.toLowerCase()));
	const lacking = [...(require_in_workers ??= require("./chunk-in-workers.js")).toJson([vars, Object.entries(fields).filter(([key, value]) => takesVars(key, value))]).matchAll(TAG)].flatMap(([, , written = ""]) => {
		const [name, head = ""] = [written.trim(), written.trim().split(".")[0]];
		return NAME.test(name) && !given.has(name.toLowerCase()) && !given.has(head.toLowerCase()) ? [[head, null]] : [];
	});
	return lacking.length > 0 ? {
		...fields,
		vars: {
			...vars,
			...Object.fromEntries(lacking)
		}
	} : void 0;
}
function fillVars(fields, vars, filling) {
	const used = new Set();
	const resolved = new Map();
	const open = [];
	const resolve = (name) => {
		if (open.includes(name) || open.length > 100) filling.refuse(`vars.${name} is filled from itself. Change it`);
		if (!resolved.has(name)) {
			open.push(name);
			resolved.set(name, fill(vars[name], true));
			open.pop();
		}
		return resolved.get(name);
	};
	const spelling = (name) => {
		if (Object.hasOwn(vars, name)) return name;
		const [only, ...others] = Object.keys(vars).filter((key) => key.toLowerCase() === name.toLowerCase());
		return only !== void 0 && others.length === 0 ? only : name;
	};
	const lookUp = (written, tag) => {
		const name = spelling(written.trim());
		const [head = "", ...path] = Object.hasOwn(vars, name) ? [name] : name.split(".");
		if (!Object.hasOwn(vars, name) && !NAME.test(name)) filling.refuse(`${tag} is more than a var's name, and only {{name}} is filled. Put the finished text in a var`);
		const step = (holder, key) => typeof holder === "object" && holder && Object.hasOwn(holder, key) ? holder[key] : void 0;
		const value = path.reduce(step, Object.hasOwn(vars, head) ? resolve(head) : void 0);
		if (value === void 0 || value === null) filling.refuse(`${tag} has no value in vars (${Object.keys(vars).join(", ") || "none"}). Add it, or write {{ "{{" }} for the braces themselves`);
		used.add(head);
		filling.spend((require_in_workers ??= require("./chunk-in-workers.js")).asText(value).length);
		return value;
	};
	const fillText = (text, isData) => {
		if (!text.includes("{")) return text;
		const lone = isData && LONE_PLACEHOLDER.exec(text)?.[1];
		if (lone) return lookUp(lone, text);
		return text.replace(TAG, (tag, literal, name) => literal ?? (require_in_workers ??= require("./chunk-in-workers.js")).asText(lookUp(name ?? tag, tag)));
	};
	const fill = (value, isData) => {
		if (typeof value === "string") return fillText(value, isData);
		if (Array.isArray(value)) return value.map((item) => fill(item, isData));
		if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(value)) return value;
		return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner, isData || isDataKey(key))]));
	};
	const fillList = (value) => {
		if (Array.isArray(value)) return value.flatMap(fillList);
		const lone = typeof value === "string" && LONE_PLACEHOLDER.exec(value)?.[1];
		if (!lone) return fill(value, false);
		const found = lookUp(lone, value);
		return Array.isArray(found) ? found : (require_in_workers ??= require("./chunk-in-workers.js")).asText(found);
	};
	const fillAssertion = (entry) => {
		if (Array.isArray(entry)) return entry.map(fillAssertion);
		if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(entry) || !TAKES_A_LIST.test(String(entry.type))) return fill(entry, (require_in_workers ??= require("./chunk-in-workers.js")).isObject(entry) && /end-state$/.test(String(entry.type)));
		const { value, ...rest } = entry;
		return {
			...fill(rest, false),
			value: fillList(value)
		};
	};
	const filled = Object.entries(fields).map(([key, value]) => {
		if (!takesVars(key, value)) return [key, value];
		const { form } = (require_model ??= require("./chunk-model.js")).CASE_FIELDS.get((require_model ??= require("./chunk-model.js")).respelt(key)) ?? {};
		if (form === "assertions") return [key, fillAssertion(value)];
		return [key, form === "texts" || form === "follow-ups" ? fillList(value) : fill(value, form === "data")];
	});
	const finalVars = Object.fromEntries(Object.keys(vars).map((name) => [name, resolve(name)]));
	return [{
		...Object.fromEntries(filled),
		vars: finalVars
	}, used];
}
// src/datasets/hook-vars.ts
const awaitedVars = ({ fields }) => Object.entries((require_model ??= require("./chunk-model.js")).varsOf(fields)).flatMap(([name, value]) => value === null ? name : []);
function withHookVars(template, given) {
	const refuse = (message) => {
		throw new Error(message);
	};
	const [fields] = fillVars(template.fields, {
		...(require_model ??= require("./chunk-model.js")).varsOf(template.fields),
		...given
	}, {
		spend() {},
		refuse
	});
	const { key: _key, history, ...filled } = caseFromDataset(fields, template);
	return {
		...template,
		...filled,
		history: history.length > 0 ? history : template.history,
		template
	};
}
// src/datasets/chat-history.ts
const ROLES = new Map([...["user", "human"].map((role) => [role, "user"]), ...[
	"assistant",
	"ai",
	"model",
	"agent",
	"bot"
].map((role) => [role, "model"])]);
function withChatHistory(fields, refuse) {
	if (!Array.isArray(fields.agent_data)) return fields;
	const { agent_data: messages, prompt, ...rest } = fields;
	if (messages.length === 0) return {
		...rest,
		prompt
	};
	const events = [...messages, ...prompt ? [{
		role: "user",
		content: prompt
	}] : []].map((message, at) => {
		const { role: given, author, content, ...others } = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(message) ? message : {};
		const role = ROLES.get(String(given ?? author).toLowerCase());
		const isPlain = (typeof content === "string" || (require_in_workers ??= require("./chunk-in-workers.js")).isObject(content)) && Object.keys(others).length === 0;
		if (!role || !isPlain) refuse(`message ${at + 1} of the conversation must be {role: user or assistant, content: text}, and no more`);
		return {
			author: role,
			content: typeof content === "string" ? (require_in_workers ??= require("./chunk-in-workers.js")).textContent(role, content) : content
		};
	});
	return {
		...rest,
		agent_data: { turns: [{ events }] }
	};
}
// src/datasets/field-warnings.ts
const RESPELT_FIELDS = (require_model ??= require("./chunk-model.js")).fieldsWhere(({ asWritten }) => !asWritten);
function unfilledPlaceholder(data) {
	const prompt = (require_in_workers ??= require("./chunk-in-workers.js")).textOf(data.prompt);
	if (data.vars || !prompt.includes("{{")) return void 0;
	const name = [...prompt.matchAll(/\{\{ ?([\w-]+) ?\}\}/g)].map(([, name = ""]) => name).find((each) => Object.hasOwn(data, each));
	return name && `{{${name}}} would be sent as it is. To fill it, move "${name}" under vars, as in {"${name}": "..."}.`;
}
function swallowedCheck(data, { file = "" }) {
	const [, key] = /\.ya?ml$/i.test(file) && /\n *((?:not_)?contains|expected_tool_calls|assert):.*\n(?:[ -].*\n)*$/.exec((require_in_workers ??= require("./chunk-in-workers.js")).textOf(data.prompt).slice(-2e3)) || [];
	return key && `"${key}:" is read as the end of the prompt. Indent it as far as "prompt:". If it is part of the prompt, write |- for |.`;
}
function warnOfFields(data, seen, place, problems) {
	for (const message of [unfilledPlaceholder(data), swallowedCheck(data, place)]) if (message && (require_model ??= require("./chunk-model.js")).addIfNew(seen, message)) problems.error(message, place);
	for (const key of Object.keys(data)) {
		if (!(require_model ??= require("./chunk-model.js")).addIfNew(seen, key)) continue;
		const meant = (require_model ??= require("./chunk-model.js")).CASE_FIELDS.has(key) ? void 0 : RESPELT_FIELDS.find((field) => (require_model ??= require("./chunk-model.js")).isTypoOf(key, field));
		if (meant) problems.warn(`"${key}" is kept as an extra field. Did you mean "${meant}"?`, place);
		if (key === "conversation_history") problems.warn("conversation_history is not sent to the agent. To seed history, use agent_data.turns.", place);
		if (["final_state", "intermediate_events"].includes((require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(key))) problems.warn(`${key} tells what an agent did, so the dataset's is left out. To expect it, use another name.`, place);
	}
}
// src/datasets/raw-cases.ts
var RawCaseReader = class {
	source;
	around;
	readAs = {
		prompt: new Set(),
		reference: new Set()
	};
	unsentVars = new Set();
	usedVars = new Set();
	doubts = new Set();
	timesNamed = new Map();
	names;
	constructor(source, around) {
		this.source = source;
		this.around = around;
	}
	read(raw, { asTyped }, index, place) {
		const { promptfoo: shared } = this.source;
		const isPlain = !shared && !raw.vars && !raw.assert && !Object.keys(raw).some(isUsualName);
		const { varsInRequest, map, hasHooks, spend, problems } = this.around;
		if (isPlain) return [hasHooks && leftForHook(raw) || raw];
		const reading = {
			shared,
			spend,
			asTyped,
			bodyTakesVars: varsInRequest.length > 0,
			namesInFile: () => this.names ??= this.source.names().map((name) => !this.source.isMapped && map.nameOf(name) || name),
			onRead: (name, as) => void this.readAs[as].add(name),
			onDoubt: (message) => {
				if (!this.doubts.has(message)) problems.warn(message, place);
				this.doubts.add(message);
			},
			refuse: (message) => (require_model ??= require("./chunk-model.js")).refuse(`case ${index}: ${message}.`, place)
		};
		const isTest = shared !== void 0 || (require_datasets_import ??= require("./chunk-datasets-import.js")).isPromptfooTest(raw);
		if (!isTest && raw.assert) (require_datasets_import ??= require("./chunk-datasets-import.js")).refuseScoringKeys(raw, reading.refuse);
		const tests = isTest ? (require_datasets_import ??= require("./chunk-datasets-import.js")).fromPromptfooTest(raw, reading) : [raw];
		return tests.map((test) => {
			if (isTest) spend(Math.max(0, (require_in_workers ??= require("./chunk-in-workers.js")).toJson(test).length - (tests.length > 1 ? 0 : (require_in_workers ??= require("./chunk-in-workers.js")).toJson(raw).length)));
			if (test.vars || test.assert) (require_datasets_import ??= require("./chunk-datasets-import.js")).refuseFileValues(test, reading.refuse);
			const fields = withUsualNames(test, reading);
			const unfilled = hasHooks && leftForHook(fields);
			if (unfilled) return isTest ? this.withId(unfilled, tests.length > 1) : unfilled;
			if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(fields.vars)) return fields;
			const [filled, used] = fillVars(fields, fields.vars, reading);
			if (Array.isArray(fields.vars.assert) && !used.has("assert")) reading.refuse("\"assert\" is under vars, where nothing checks it. Move it beside vars");
			if (!isTest) return filled;
			for (const name of used) this.usedVars.add(name);
			const isUnsent = (name) => !used.has(name) && !varsInRequest.includes(name) && !hasHooks;
			const isField = (name) => [
				"prompt",
				"context",
				"reference"
			].includes(name) && name in raw;
			for (const name of Object.keys(fields.vars)) if (isUnsent(name) && !isField(name) && !this.readAs.reference.has(name)) this.unsentVars.add(name);
			return this.withId(filled, tests.length > 1);
		});
	}
	withId(test, isOneOfSeveral) {
		const id = test.eval_case_id ?? test.evalCaseId ?? test.id;
		const name = id ?? test.description;
		if (name === void 0 || name === null || id !== void 0 && !isOneOfSeveral) return test;
		const times = (this.timesNamed.get(String(name)) ?? 0) + 1;
		this.timesNamed.set(String(name), times);
		return {
			...test,
			evalCaseId: void 0,
			eval_case_id: times > 1 ? `${name} (${times})` : String(name)
		};
	}
	finish(place) {
		const { problems } = this.around;
		const list = (names) => [...names].map((name) => `"${name}"`).join(" or ");
		const readings = Object.entries(this.readAs).flatMap(([as, names]) => names.size > 0 ? `${list(names)} is read as the ${as}` : []);
		if (readings.length > 0) problems.warn(`${readings.join(", and ")}.`, place);
		for (const name of this.usedVars) this.unsentVars.delete(name);
		if (this.unsentVars.size > 0) {
			const fix = "To send one, write {{name}} in the prompt, or {vars.name} in gate.agent.body.";
			problems.warn(`these vars do not reach the agent: ${[...this.unsentVars].join(", ")}. ${fix}`, place);
		}
		return [...this.unsentVars].filter((name) => (require_model ??= require("./chunk-model.js")).makesDemand(name, true));
	}
};
// src/datasets/stray-keys.ts
const MESSAGE = ["role", "parts"];
const READ_WITHIN = new Map([
	["prompt", MESSAGE],
	["reference", [...MESSAGE, "response"]],
	["follow_ups", [...MESSAGE, "function_response"]],
	["user_scenario", [
		"starting_prompt",
		"conversation_plan",
		"user_persona",
		"max_turns"
	]],
	["conversation", [
		"user_content",
		"final_response",
		"intermediate_data",
		"rubrics",
		"app_details"
	]],
	["data", [
		"query",
		"reference",
		"expected_tool_use",
		"expected_intermediate_agent_responses"
	]]
]);
function strayKeysIn(raw, isAdks) {
	return Object.entries(raw).flatMap(([field, value]) => {
		if (typeof value !== "object" || !isAdks && (field === "conversation" || field === "data")) return [];
		const read = READ_WITHIN.get((require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(field));
		return (read ? (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? [value] : (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(value) : []).flatMap(Object.entries).filter(([key, inner]) => !read?.includes((require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(key)) && (require_model ??= require("./chunk-model.js")).readsAsExpectation(key, inner)).map(([key]) => `${field}.${key}`);
	});
}
// src/datasets/dataset.ts
const MOST_PROBLEMS = 1e3;
async function sourcesOf(contents, file, { map, problems }) {
	const warn = (message, place) => {
		if (problems.warnings.length < MOST_PROBLEMS) problems.warn(message, place);
	};
	if (typeof contents !== "string") return (await Promise.resolve().then(() => require("./chunk-sheets.js"))).sheetSources(contents, file, map, warn);
	if ((require_datasets_formats ??= require("./chunk-datasets-formats.js")).isCsvFile(file)) return [(await Promise.resolve().then(() => require("./chunk-csv.js")).then((n) => n.csv_exports)).csvSource(contents, file, map, warn)];
	return [(require_datasets_formats ??= require("./chunk-datasets-formats.js")).isJsonLinesFile(file) ? (require_datasets_formats ??= require("./chunk-datasets-formats.js")).jsonLinesSource(contents, file, map) : (require_datasets_formats ??= require("./chunk-datasets-formats.js")).documentSource(contents, file, map, problems)];
}
function whyUnplayable(data) {
	const last = eventsOf(data).at(-1);
	const starts = [
		data.prompt,
		last,
		data.user_scenario
	].filter(Boolean);
	if (starts.length > 1) return "give only one of prompt, agent_data.turns and user_scenario";
	if (starts.length === 0) return `it has no prompt (its fields: ${Object.keys(data).join(", ") || "none"}). Add "prompt"`;
	if (last && last.author !== "user") return "agent_data.turns must end with an event whose author is \"user\"";
	if (data.user_scenario && data.follow_ups) return "give only one of user_scenario and follow_ups";
	if (data.user_scenario && !data.user_scenario.conversation_plan) return "user_scenario needs a conversation_plan";
	const message = promptOf(data) ?? last?.content;
	return !(require_in_workers ??= require("./chunk-in-workers.js")).textOf(message).trim() && (require_in_workers ??= require("./chunk-in-workers.js")).mediaOf(message).length === 0 && !message?.parts?.some((p) => p.function_response) ? "the user's message is empty. Give it text" : void 0;
}
function readSource(source, file, { cases, evalsets, strayKeys }, around) {
	const { problems, map } = around;
	const reader = new RawCaseReader(source, around);
	const idLines = new Map();
	const seenFields = new Set();
	const strayPaths = new Set();
	const addStray = (stray) => {
		if (map.targetOf(stray.path) !== "ignore" && (require_model ??= require("./chunk-model.js")).addIfNew(strayPaths, stray.path)) strayKeys.push(stray);
	};
	source.strayKeys?.forEach(addStray);
	const addCase = (fields, index, place, isAdks) => {
		const parsed = isAdks && Array.isArray(fields) ? fields : parseCase(fields);
		if (Array.isArray(parsed)) {
			for (const issue of parsed) problems.error(`case ${index}: ${issue}`, place);
			return;
		}
		const data = withIgnoredBack(parsed);
		const why = whyUnplayable(data);
		if (why) problems.error(`${(require_model ??= require("./chunk-model.js")).caseName(data.eval_case_id, index)}: ${why}.`, place);
		for (const fault of (require_in_workers ??= require("./chunk-in-workers.js")).isObject(parsed.tools) ? faultsInForm("stubs", "tools", parsed.tools) : []) problems.error(`${(require_model ??= require("./chunk-model.js")).caseName(data.eval_case_id, index)}: ${fault}`, place);
		const id = data.eval_case_id;
		if (id && idLines.has(id)) problems.error(`the id "${id}" is a duplicate of line ${idLines.get(id)}. Give each case its own.`, place);
		else if (id) idLines.set(id, place.line);
		warnOfFields(data, seenFields, place, problems);
		if (isAdks) evalsets.add(file);
		if (why) return;
		const testCase = caseFromDataset(data, place);
		const own = testCase.stubs && !parsed.tools ? {
			...testCase,
			stubs: void 0
		} : testCase;
		cases.push(isAdks ? (require_datasets_import ??= require("./chunk-datasets-import.js")).withAdkSession(own) : own);
	};
	let count = 0;
	source.forEach((rawCase) => {
		const index = count++;
		const place = {
			file,
			line: rawCase.line
		};
		if (Math.max(count, cases.length) > 1e5) (require_model ??= require("./chunk-model.js")).refuse((require_documents ??= require("./chunk-documents.js")).TOO_MANY_CASES, { file });
		if (problems.errors.length > MOST_PROBLEMS) (require_model ??= require("./chunk-model.js")).refuse("there are too many problems to read on.", place);
		problems.attempt(() => {
			const refuseCase = (message) => (require_model ??= require("./chunk-model.js")).refuse(`case ${index}: ${message}.`, place);
			const raw = source.isMapped ? rawCase.read() : map.apply(rawCase.read(), refuseCase);
			const adks = (require_datasets_import ??= require("./chunk-datasets-import.js")).fromAdkCase(raw);
			if ((require_in_workers ??= require("./chunk-in-workers.js")).isObject(raw)) for (const path of strayKeysIn(raw, adks !== void 0)) addStray({
				path,
				...place
			});
			const given = adks ?? raw;
			const written = !(require_in_workers ??= require("./chunk-in-workers.js")).isObject(given) || adks && !given.vars ? [given] : reader.read(given, rawCase, index, place);
			for (const fields of written) addCase((require_in_workers ??= require("./chunk-in-workers.js")).isObject(fields) ? withChatHistory(fields, refuseCase) : fields, index, place, adks !== void 0);
		});
	});
	for (const name of reader.finish({ file })) addStray({
		path: `vars.${name}`,
		file
	});
	return count;
}
async function parseDataset(contents, file, datasets, around) {
	const { errors, warnings } = around.problems;
	let count = 0;
	for (const source of await sourcesOf(contents, file, around)) {
		const [errorsBefore, warningsBefore] = [errors.length, warnings.length];
		count += readSource(source, file, datasets, around);
		for (const problem of source.sheet ? [...errors.slice(errorsBefore), ...warnings.slice(warningsBefore)] : []) problem.message = `sheet "${source.sheet}": ${problem.message}`;
	}
	if (count === 0) (require_model ??= require("./chunk-model.js")).refuse("eval_cases is empty: there are no cases, so nothing would be checked. Add one.", {
		file,
		line: 1
	});
}
function readDatasetText(file, draft) {
	const ending = (require_datasets_formats ??= require("./chunk-datasets-formats.js")).UNREAD_EXTENSIONS.find((unread) => file.toLowerCase().endsWith(`.${unread}`));
	if (ending) (require_model ??= require("./chunk-model.js")).refuse(`.${ending} files are not read. Save it as .xlsx, CSV, JSON or YAML.`, { file });
	return (require_documents ??= require("./chunk-documents.js")).readText(file, (require_documents ??= require("./chunk-documents.js")).isYamlFile(file) ? (require_documents ??= require("./chunk-documents.js")).MAX_MIB.yaml : (require_documents ??= require("./chunk-documents.js")).MAX_MIB.dataset, draft);
}
async function readDatasets(files, problems, { varsInRequest = [], map = new FieldMap(), hasHooks = false }, draft) {
	const datasets = {
		cases: [],
		evalsets: new Set(),
		strayKeys: []
	};
	let [bytes, values] = [0, 0];
	for (const file of files) {
		const spend = (moreBytes, moreValues = 0) => {
			bytes += moreBytes;
			values += moreValues;
			if (bytes <= (require_documents ??= require("./chunk-documents.js")).MAX_MIB.dataset * 2 ** 20 && values <= 2e6) return;
			const limit = values > 2e6 ? `${(require_documents ??= require("./chunk-documents.js")).MAX_VALUES} values` : `${(require_documents ??= require("./chunk-documents.js")).MAX_MIB.dataset} MiB`;
			(require_model ??= require("./chunk-model.js")).refuse(`the datasets are over the limit of ${limit} in all. Split them into several suites.`, { file });
		};
		const contents = (require_datasets_formats ??= require("./chunk-datasets-formats.js")).isWorkbookFile(file) ? await problems.attemptLater((await Promise.resolve().then(() => require("./chunk-workbook.js"))).readWorkbook(file)) : problems.attempt(() => readDatasetText(file, draft));
		if (contents === void 0) continue;
		if (typeof contents === "string") spend(Buffer.byteLength(contents), (require_documents ??= require("./chunk-documents.js")).countValues(contents));
		else for (const cell of contents.flatMap(({ rows }) => rows.flat())) spend(cell.length, cell ? 1 : 0);
		await problems.attemptLater(parseDataset(contents, file, datasets, {
			problems,
			varsInRequest,
			map,
			hasHooks,
			spend
		}));
		if (datasets.cases.length > 1e5) (require_model ??= require("./chunk-model.js")).refuse((require_documents ??= require("./chunk-documents.js")).TOO_MANY_CASES, { file });
	}
	return datasets;
}
// src/datasets/literal-text.ts
function mapTexts(value, change) {
	if (typeof value === "string") return change(value);
	if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapTexts(inner, change)]));
}
const withBracesEscaped = (value) => mapTexts(value, (text) => text.replace(/\{{2,}|\{(?=%)/g, "{{ \"$&\" }}"));
const withBracesBack = (value) => mapTexts(value, (text) => text.replace(/\{\{ "(\{+)" \}\}/g, "$1"));
Object.defineProperty(exports, "FieldMap", {
	enumerable: true,
	get: function() {
		return FieldMap;
	}
});
Object.defineProperty(exports, "LATER_FIELDS", {
	enumerable: true,
	get: function() {
		return LATER_FIELDS;
	}
});
Object.defineProperty(exports, "awaitedVars", {
	enumerable: true,
	get: function() {
		return awaitedVars;
	}
});
Object.defineProperty(exports, "caseFromDataset", {
	enumerable: true,
	get: function() {
		return caseFromDataset;
	}
});
Object.defineProperty(exports, "collision", {
	enumerable: true,
	get: function() {
		return collision;
	}
});
Object.defineProperty(exports, "conversationOf", {
	enumerable: true,
	get: function() {
		return conversationOf;
	}
});
Object.defineProperty(exports, "eventsOf", {
	enumerable: true,
	get: function() {
		return eventsOf;
	}
});
Object.defineProperty(exports, "hasOwnStart", {
	enumerable: true,
	get: function() {
		return hasOwnStart;
	}
});
Object.defineProperty(exports, "isFromFirstRelease", {
	enumerable: true,
	get: function() {
		return isFromFirstRelease;
	}
});
Object.defineProperty(exports, "isIgnoredName", {
	enumerable: true,
	get: function() {
		return isIgnoredName;
	}
});
Object.defineProperty(exports, "isReadByUsualName", {
	enumerable: true,
	get: function() {
		return isReadByUsualName;
	}
});
Object.defineProperty(exports, "isUsualName", {
	enumerable: true,
	get: function() {
		return isUsualName;
	}
});
Object.defineProperty(exports, "namesIn", {
	enumerable: true,
	get: function() {
		return namesIn;
	}
});
Object.defineProperty(exports, "parseCase", {
	enumerable: true,
	get: function() {
		return parseCase;
	}
});
Object.defineProperty(exports, "promptOf", {
	enumerable: true,
	get: function() {
		return promptOf;
	}
});
Object.defineProperty(exports, "readDatasetText", {
	enumerable: true,
	get: function() {
		return readDatasetText;
	}
});
Object.defineProperty(exports, "readDatasets", {
	enumerable: true,
	get: function() {
		return readDatasets;
	}
});
Object.defineProperty(exports, "responseOf", {
	enumerable: true,
	get: function() {
		return responseOf;
	}
});
Object.defineProperty(exports, "roleOf", {
	enumerable: true,
	get: function() {
		return roleOf;
	}
});
Object.defineProperty(exports, "splitTrace", {
	enumerable: true,
	get: function() {
		return splitTrace;
	}
});
Object.defineProperty(exports, "takeOut", {
	enumerable: true,
	get: function() {
		return takeOut;
	}
});
Object.defineProperty(exports, "whyNoReason", {
	enumerable: true,
	get: function() {
		return whyNoReason;
	}
});
Object.defineProperty(exports, "withBracesBack", {
	enumerable: true,
	get: function() {
		return withBracesBack;
	}
});
Object.defineProperty(exports, "withBracesEscaped", {
	enumerable: true,
	get: function() {
		return withBracesEscaped;
	}
});
Object.defineProperty(exports, "withHookVars", {
	enumerable: true,
	get: function() {
		return withHookVars;
	}
});
Object.defineProperty(exports, "withIgnoredBack", {
	enumerable: true,
	get: function() {
		return withIgnoredBack;
	}
});
Object.defineProperty(exports, "withoutOutcome", {
	enumerable: true,
	get: function() {
		return withoutOutcome;
	}
});
