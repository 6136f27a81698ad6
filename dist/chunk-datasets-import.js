"use strict";
let require_in_workers;
let require_model;
let require_datasets;
let require_zod;
// src/datasets/import/evalset.ts
const objects = (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).object({}));
const message = (require_zod ??= require("./chunk-zod.js")).object({ parts: objects.optional() }, { error: "must be {\"parts\": [{\"text\": \"...\"}]}" });
const session = (require_zod ??= require("./chunk-zod.js")).object({
	state: (require_zod ??= require("./chunk-zod.js")).object({}).optional(),
	user_id: (require_zod ??= require("./chunk-zod.js")).string().optional()
});
const invocation = (require_zod ??= require("./chunk-zod.js")).object({
	user_content: message,
	final_response: message.optional(),
	intermediate_data: (require_zod ??= require("./chunk-zod.js")).object({
		tool_uses: objects.optional(),
		invocation_events: objects.optional()
	}).optional(),
	rubrics: objects.optional()
});
const query = (require_zod ??= require("./chunk-zod.js")).object({
	query: (require_zod ??= require("./chunk-zod.js")).string(),
	reference: (require_zod ??= require("./chunk-zod.js")).union([(require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).number()], { error: "must be text" }).optional(),
	expected_tool_use: objects.optional()
});
const adkCaseSchema = (require_zod ??= require("./chunk-zod.js")).object({
	conversation: (require_zod ??= require("./chunk-zod.js")).array(invocation),
	session_input: session,
	rubrics: objects,
	final_session_state: (require_zod ??= require("./chunk-zod.js")).object({}),
	data: (require_zod ??= require("./chunk-zod.js")).array(query),
	initial_session: session
}).partial();
const isEvalsetFile = (file) => /\.(?:evalset|test)\.json$/i.test(file);
function fieldsOf(value) {
	const entries = Object.entries((require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? value : {}).filter(([, inner]) => inner !== null);
	return Object.fromEntries(entries.map(([key, inner]) => [(require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(key), inner]));
}
function expectedCalls(intermediateData) {
	const { tool_uses, invocation_events } = (require_in_workers ??= require("./chunk-in-workers.js")).toSnake(fieldsOf(intermediateData));
	const inEvents = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(invocation_events).flatMap((event) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(fieldsOf(event.content).parts)).map((part) => part.function_call);
	return (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(tool_uses ?? inEvents).map(({ name, args }) => ({
		name,
		args: args ?? {}
	}));
}
function readInvocation(raw) {
	const { user_content, final_response, intermediate_data } = fieldsOf(raw);
	return {
		user: user_content,
		reference: (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(final_response?.parts).flatMap((part) => part.thought ? [] : part.text ?? []).join("\n") || void 0,
		calls: expectedCalls(intermediate_data)
	};
}
function readQuery(raw) {
	const { query, reference, expected_tool_use } = fieldsOf(raw);
	const calls = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(expected_tool_use).map(fieldsOf);
	return {
		user: query,
		reference: reference?.toString() || void 0,
		calls: calls.map(({ tool_name, tool_input }) => ({
			name: tool_name,
			args: tool_input ?? {}
		}))
	};
}
function asFollowUp(user) {
	const parts = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(fieldsOf((require_in_workers ??= require("./chunk-in-workers.js")).toSnake(user)).parts);
	const { name, response = {} } = fieldsOf(parts[0]?.function_response);
	return parts.length === 1 && name ? { function_response: {
		name,
		response
	} } : user;
}
function toCase(id, exchanges, start) {
	const { state, user_id } = fieldsOf(start);
	const isLong = exchanges.length > 1;
	return {
		eval_case_id: id,
		prompt: exchanges[0]?.user,
		reference: exchanges.at(-1)?.reference,
		session_state: (require_in_workers ??= require("./chunk-in-workers.js")).isObject(state) && Object.keys(state).length > 0 ? state : void 0,
		user_id,
		follow_ups: isLong ? exchanges.slice(1).map(({ user }) => asFollowUp(user)) : void 0,
		expected_tool_calls: exchanges.length > 0 ? exchanges.flatMap(({ calls }) => calls) : void 0,
		expected_turns: isLong ? exchanges.map(({ reference, calls }) => ({
			reference,
			expected_tool_calls: calls
		})) : void 0
	};
}
function isQueryList(items, file) {
	const isQuery = (item) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(item) && "query" in item && !("prompt" in item);
	return (isEvalsetFile(file) || (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(items).some((item) => "expected_tool_use" in fieldsOf(item))) && (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(items).some(isQuery);
}
const ADK_FIELDS = [
	...Object.keys(adkCaseSchema.shape),
	"eval_id",
	"name",
	"conversation_scenario",
	"creation_timestamp"
];
function withOtherFields(converted, raw) {
	const isOther = (key) => !ADK_FIELDS.includes((require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(key)) && converted[(require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(key)] === void 0;
	return {
		...converted,
		...Object.fromEntries(Object.entries(raw).filter(([key]) => isOther(key)))
	};
}
function fromAdkCase(raw) {
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(raw) || "prompt" in raw || "agent_data" in raw) return void 0;
	const { eval_id, conversation, conversation_scenario, session_input, rubrics, name, data, initial_session } = fieldsOf(raw);
	if (!Array.isArray(data) && eval_id === void 0 && conversation === void 0) return void 0;
	const { error } = adkCaseSchema.safeParse((require_in_workers ??= require("./chunk-in-workers.js")).toSnake(raw));
	if (error) return error.issues.map((issue) => (require_model ??= require("./chunk-model.js")).describeIssue(issue));
	if (Array.isArray(data)) return withOtherFields(toCase(name, data.map(readQuery), initial_session), raw);
	const invocations = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(conversation);
	const ofTurns = invocations.flatMap((invocation, turn) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(invocation.rubrics).map((rubric) => invocations.length > 1 ? onTurn(fromAdkRubric(rubric), turn) : fromAdkRubric(rubric)));
	const given = [...(require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(rubrics).map(fromAdkRubric), ...ofTurns];
	const finalState = fieldsOf(raw).final_session_state;
	return withOtherFields({
		...toCase(eval_id, invocations.map(readInvocation), session_input),
		user_scenario: conversation_scenario,
		rubric_groups: given.length > 0 ? { adk: { rubrics: given } } : void 0,
		final_session_state: (require_in_workers ??= require("./chunk-in-workers.js")).isObject(finalState) && Object.keys(finalState).length > 0 ? finalState : void 0
	}, raw);
}
function fromAdkRubric(raw) {
	const { rubric_id, rubric_content, type } = fieldsOf(raw);
	return {
		rubric_id,
		content: { property: { description: fieldsOf(rubric_content).text_property } },
		...type !== void 0 && { type }
	};
}
const onTurn = (rubric, turn) => ({
	...rubric,
	rubric_id: rubric.rubric_id && `turn${turn + 1}_${rubric.rubric_id}`,
	turn_index: turn
});
function withAdkSession(testCase) {
	const { user_id: userId, final_session_state: finalState } = testCase.fields;
	return {
		...testCase,
		fromEvalset: true,
		...typeof userId === "string" && userId && { userId },
		tracksState: testCase.tracksState || finalState !== void 0
	};
}
// src/datasets/import/promptfoo.ts
const MOST_COMBINATIONS = 1e3;
const ONE_AGENT = "Every case goes to gate.agent, so remove it";
const UNSUPPORTED_KEYS = {
	threshold: "Every assertion of a case must hold, so remove it and the assertions that may fail",
	provider: ONE_AGENT,
	providers: ONE_AGENT,
	prompts: "A file has one template, so remove it",
	providerOutput: "The agent is always asked, so remove it",
	assertScoringFunction: "Write a custom metric instead"
};
const HONOURED_OPTIONS = [
	"prefix",
	"suffix",
	"disableVarExpansion",
	"disableDefaultAsserts",
	"disableConversationVar"
];
const OPTION_FIXES = {
	transform: "Pick the reply with gate.agent.response, or write a custom metric",
	provider: "Choose the judge with gate.judge",
	repeat: "Set gate.trials",
	runSerially: "Set concurrency to 1"
};
const UNSUPPORTED_SECTIONS = [
	"scenarios",
	"extensions",
	"redteam",
	"nunjucksFilters"
];
const NAMES_A_FILE = /^(?:[a-z]+:\/\/|exec:)|^\S+\.(?:txt|md|j2|jsonl?|ya?ml|csv|[cm]?[jt]s|py|rb|sh)(?::[\w.]+)?$/;
const CHAT_TEMPLATE = /^\s*(?:\[\s*\{[\s\S]*"role"|- role:)/;
const isSet = (value) => value !== void 0 && value !== null;
const objectOr = (value) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? value : {};
function reviewKeys(test, fail) {
	for (const [key, fix] of Object.entries(UNSUPPORTED_KEYS)) if (isSet(test[key])) fail(`promptfoo's "${key}" is not supported. ${fix}`);
	for (const key of ["vars", "options"]) if (isSet(test[key]) && !(require_in_workers ??= require("./chunk-in-workers.js")).isObject(test[key])) fail(`${key} must be written here, as names with values`);
	if (isSet(test.assert) && !Array.isArray(test.assert)) fail("assert must be a list of {type, value}");
	for (const key of Object.keys(objectOr(test.options)).filter((given) => !HONOURED_OPTIONS.includes(given))) fail(`promptfoo's "options.${key}" is not supported. ${OPTION_FIXES[key] ?? "Remove it"}`);
}
function refuseFileValues({ vars, assert }, fail) {
	const expected = Array.isArray(assert) ? assert.map((assertion) => objectOr(assertion).value) : [];
	for (const value of [...Object.values(objectOr(vars)), ...expected].flat()) if (typeof value === "string" && /^(?:file:\/\/|package:\S+:)/.test(value)) fail(`${value} is not loaded. Write its contents in the case`);
}
function refuseScoringKeys({ threshold, options }, fail) {
	const { transform } = objectOr(options);
	reviewKeys({
		...typeof threshold === "number" && { threshold },
		options: transform ? { transform } : {}
	}, fail);
}
function readTemplate(prompts, fail) {
	if (!isSet(prompts)) return void 0;
	const [prompt, ...others] = [prompts].flat();
	if (others.length > 0) fail("there are several prompts, and a case is sent one. Keep one");
	const template = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(prompt) ? prompt.raw : prompt;
	if (typeof template !== "string" || NAMES_A_FILE.test(template)) fail("prompts must hold the text itself, such as [\"{{question}}\"], and not a file");
	if (CHAT_TEMPLATE.test(template)) fail("the prompt is a list of chat messages. Keep the user's alone, such as [\"{{question}}\"]");
	return template;
}
function readPromptfooConfig({ value, placeOf }, problems) {
	const config = objectOr(value);
	const failAt = (key, prefix = "") => (message) => (require_model ??= require("./chunk-model.js")).refuse(`${prefix}${message}.`, placeOf([key]));
	for (const key of UNSUPPORTED_SECTIONS.filter((section) => isSet(config[section]))) failAt(key)(`promptfoo's "${key}" is not supported. Write each case out under tests`);
	const failDefaults = failAt("defaultTest", "defaultTest: ");
	if (isSet(config.defaultTest) && !(require_in_workers ??= require("./chunk-in-workers.js")).isObject(config.defaultTest)) failDefaults("write it here, and not in a file");
	const defaults = objectOr(config.defaultTest);
	reviewKeys(defaults, failDefaults);
	const known = [
		"vars",
		"assert",
		"options",
		"metadata",
		"description"
	];
	for (const key of Object.keys(defaults).filter((given) => !known.includes(given) && isSet(defaults[given]))) failDefaults(`"${key}" is not given to the tests. Write it in each`);
	for (const key of ["providers", "targets"].filter((section) => isSet(config[section]))) problems.warn(`promptfoo's ${key} are not used. Every case goes to gate.agent.`, placeOf([key]));
	return {
		template: readTemplate(config.prompts, failAt("prompts")),
		defaults
	};
}
const isPromptfooTest = (raw) => isSet(raw.vars) && !(require_datasets ??= require("./chunk-datasets.js")).hasOwnStart(raw) && !Object.keys(raw).some((name) => (require_datasets ??= require("./chunk-datasets.js")).roleOf(name) === "prompt-alias");
function withDefaults(test, defaults) {
	const merged = (key) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(defaults[key]) ? { [key]: {
		...defaults[key],
		...objectOr(test[key])
	} } : {};
	const assert = [...objectOr(test.options).disableDefaultAsserts ? [] : defaults.assert ?? [], ...test.assert ?? []];
	return {
		...test,
		...merged("vars"),
		...merged("options"),
		...merged("metadata"),
		assert: assert.length > 0 ? assert : void 0
	};
}
function combinationsOf(vars, fail) {
	let combinations = [vars];
	for (const [name, values] of Object.entries(vars)) {
		if (!Array.isArray(values) || typeof values[0] !== "string") continue;
		if (combinations.length * values.length > MOST_COMBINATIONS) fail(`its lists of vars are over the limit of ${MOST_COMBINATIONS} combinations. Split the test`);
		combinations = combinations.flatMap((others) => values.map((value) => ({
			...others,
			[name]: value
		})));
	}
	return combinations;
}
function promptVar(vars) {
	const names = Object.keys(vars);
	const usual = names.filter((name) => (require_datasets ??= require("./chunk-datasets.js")).roleOf(name) === "prompt-alias");
	return names.find((name) => name.toLowerCase() === "prompt") ?? [usual, names].find((found) => found.length === 1)?.[0];
}
function templateFor(vars, reading) {
	if (reading.shared?.template !== void 0) return reading.shared.template;
	const names = Object.keys(vars);
	const name = promptVar(vars);
	if (name) {
		reading.onRead(`vars.${name}`, "prompt");
		return `{{${name}}}`;
	}
	if (reading.bodyTakesVars && names.length > 0) return names.map((each) => `${each}: {{${each}}}`).join("\n");
	return reading.refuse(`no one of its vars (${names.join(", ") || "none"}) is plainly the prompt. Name it "prompt", or put the tests under "tests:" with a template such as prompts: ["{{${names[0] ?? "question"}}}"]`);
}
function fromPromptfooTest(raw, reading) {
	reviewKeys(raw, reading.refuse);
	const { options, ...test } = withDefaults(raw, reading.shared?.defaults ?? {});
	const { prefix = "", suffix = "", disableVarExpansion } = objectOr(options);
	const given = objectOr(test.vars);
	return (disableVarExpansion ? [given] : combinationsOf(given, reading.refuse)).map((vars) => {
		const own = (require_datasets ??= require("./chunk-datasets.js")).hasOwnStart(test) ? test.prompt : templateFor(vars, reading);
		if (typeof own !== "string" && (prefix || suffix)) reading.refuse("a prefix or suffix needs a prompt of plain text");
		return {
			...test,
			vars,
			...typeof own === "string" && { prompt: `${prefix ?? ""}${own}${suffix ?? ""}` }
		};
	});
}
// src/datasets/import/promptfoo-cells.ts
const TYPES = [
	"equals|starts-with|regex|i?contains(?:-all|-any)?|(?:contains|is)-(?:html|json|sql|xml)|is-refusal|word-count",
	"is-valid-(?:function|openai-function|openai-tools)-call|tool-call-f1|skill-used|finish-reason|guardrails",
	"(?:llm|agent|search)-rubric|factuality|model-graded-(?:closedqa|factuality)|g-eval|pi|classifier|moderation",
	"(?:answer|context|conversation)-relevance|context-(?:faithfulness|recall)|similar:(?:cosine|dot|euclidean)|similar",
	"bleu|gleu|meteor|rouge-[lns]|levenshtein|perplexity(?:-score)?|latency|cost|javascript|python|ruby|webhook",
	"trajectory:(?:goal-success|tool-args-match|step-count|tool-sequence|tool-used)",
	"trace-(?:error-spans|span-count|span-duration)|tool-called"
].join("|");
const ASSERTION = new RegExp(`^((?:not-)?(?:${TYPES}))(?:\\((\\d+(?:\\.\\d+)?)\\))?(?::(.*))?$`, "s");
const OLD_PREFIXES = {
	grade: "llm-rubric",
	fn: "javascript",
	eval: "javascript"
};
const SPECIAL_COLUMN = /^__(?:expected|description$|prefix$|suffix$|threshold$|provideroutput$|metric$|metadata|config:)/;
const isPromptfooColumn = (heading) => SPECIAL_COLUMN.test(heading);
const PHRASE = /[\s,]*(?:"((?:[^"\\]|\\.|"")*)"\s*|([^\s,"][^,]*)|$)(?:,|$)/gsy;
function readPhrases(written, place) {
	const list = /^\[\s*"/.test(written) ? (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(written) : void 0;
	if (Array.isArray(list)) return list;
	const text = /^\[([^[\]]*,[^[\]]*)\]$/.exec(written)?.[1] ?? written;
	if (/^\[\s*['“‘]/.test(written)) (require_model ??= require("./chunk-model.js")).refuse(`the list ${written} needs straight double quotes, or none.`, place);
	const found = [...text.matchAll(PHRASE)];
	if (found.map(([whole]) => whole).join("") !== text) (require_model ??= require("./chunk-model.js")).refuse(`the quotes in the list ${text} do not pair up. Write it as "one, two", three.`, place);
	return found.flatMap(([, quoted, bare]) => quoted?.replace(/\\(["\\])|"(")/g, "$1$2") ?? bare?.trim() ?? []);
}
function readCalls(text, place) {
	if (!/^(?:\{(?!\{)|\[\s*\{(?!\{))/.test(text)) return readPhrases(text.replace(/^\[([\w.-]+)\]$/, "$1"), place);
	return (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(text) ?? (require_model ??= require("./chunk-model.js")).refuse(`the call ${text} must be JSON, with straight double quotes.`, place);
}
function readAssertion(cell, place) {
	const spelt = cell.replace(/^(?:grade|fn|eval)(?=:)/, (old) => OLD_PREFIXES[old] ?? old);
	const [, type, threshold, written] = ASSERTION.exec(spelt) ?? [];
	if (!type) return void 0;
	const text = written?.trim();
	let value = text;
	if (text && /contains-(?:all|any)$/.test(type)) value = readPhrases(text, place);
	if (text && type.endsWith("tool-called")) value = readCalls(text, place);
	if (text && type.endsWith("-json")) value = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(text) ?? text;
	return {
		type,
		...text && { value },
		...threshold && { threshold: Number(threshold) }
	};
}
function readPromptfooCells(cells, place) {
	const assert = [];
	const [test, options, metadata] = [
		{},
		{},
		{}
	];
	for (const [heading, raw] of cells) {
		const [name, cell] = [heading.slice(2), raw.trim()];
		const [, key, isList] = /^metadata:(.+?)(\[\])?$/.exec(name) ?? [];
		if (name.startsWith("expected")) assert.push(readAssertion(cell, place) ?? {
			type: "equals",
			value: cell
		});
		else if (name === "prefix" || name === "suffix") options[name] = raw;
		else if (key) metadata[key] = isList ? cell.split(/(?<!\\),/).map((item) => item.trim().replaceAll("\\,", ",")) : cell;
		else if (name === "description") test.description = cell;
		else if (name === "metric" || name === "metadata") metadata[name] = cell;
		else if (name.startsWith("config:")) (require_model ??= require("./chunk-model.js")).refuse(`the column ${heading} is not supported. Put a threshold in its assertion, as in latency(500).`, place);
		else (require_model ??= require("./chunk-model.js")).refuse(`the column ${heading} is not supported: the agent is always asked, and every assertion must hold. Remove it.`, place);
	}
	const filled = Object.entries({
		assert,
		options,
		metadata
	}).filter(([, value]) => Object.keys(value).length > 0);
	return {
		...test,
		...Object.fromEntries(filled)
	};
}
// src/datasets/import/tool-results.ts
const FRAMEWORKS_NAMES = /^(?:transfer_to_agent|exit_loop|set_model_response|final_result(?:_\w+)?)$/;
const FRAMEWORKS_ANSWERS = /^(?:\{"assistant":"[^"]*"\}$|Successfully transferred (?:back )?to \w+$|Final result processed\.$|Returning structured response:)/;
const isFrameworksOwn = ({ name, gave }) => (require_model ??= require("./chunk-model.js")).isAdkPause({ name }) || FRAMEWORKS_NAMES.test(name) || FRAMEWORKS_ANSWERS.test((require_in_workers ??= require("./chunk-in-workers.js")).asText(gave?.returns ?? ""));
const stubGiving = (value) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && Object.keys(value).join() === "error" && value.error && typeof value.error === "string" ? { error: value.error } : { returns: value };
const returnedIn = (response) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(response.result) ? response : (require_in_workers ??= require("./chunk-in-workers.js")).unwrapped(response);
function resultsInTranscript(transcript) {
	const fromUser = transcript.turns.flat().flatMap(({ author, content }) => author === "user" && content?.parts || []);
	const answers = new Set(fromUser.flatMap((part) => part.function_response?.response ?? []));
	const refused = transcript.stubbedCalls?.filter(({ isRefused }) => isRefused) ?? [];
	const calls = (require_model ??= require("./chunk-model.js")).callsMade(transcript);
	return calls.flatMap((call) => {
		const { name, args, response, outcome } = call;
		if (outcome === "rejected" || outcome === "waiting" || response && answers.has(response)) return [];
		const hasResult = response && !refused.some((one) => (require_model ??= require("./chunk-model.js")).isSameCall(one, call));
		return {
			name,
			args,
			ranAgent: calls.some(({ within }) => within === name),
			...hasResult && { gave: stubGiving(returnedIn(response)) }
		};
	});
}
// src/datasets/import/adk-session.ts
function toFollowUp(content) {
	const answer = content.parts?.find((part) => part.function_response)?.function_response;
	if (answer) return { function_response: {
		name: answer.name ?? "",
		response: answer.response ?? {}
	} };
	return content.parts?.every((part) => part.text) ? (require_in_workers ??= require("./chunk-in-workers.js")).textOf(content) : content;
}
function resultsIn(events) {
	const steering = events.flatMap(({ actions, content }) => (actions?.transfer_to_agent || actions?.escalate) && content?.parts?.length === 1 ? content.parts[0]?.function_response?.name : []);
	return resultsInTranscript({ turns: [events] }).map((one) => ({
		...one,
		steers: steering.includes(one.name)
	}));
}
function sessionRecording(session) {
	const events = (require_in_workers ??= require("./chunk-in-workers.js")).toSnake((require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(session.events));
	const [prompt, ...later] = events.flatMap(({ author, content }) => author === "user" && content?.parts?.length ? content : []);
	if (!prompt) return void 0;
	const changed = new Set(events.flatMap((event) => Object.keys(event.actions?.state_delta ?? {})));
	const initial = Object.entries((require_in_workers ??= require("./chunk-in-workers.js")).isObject(session.state) ? session.state : {}).filter(([key]) => !changed.has(key) && !key.startsWith("__"));
	return {
		evalCase: {
			prompt,
			...initial.length > 0 && { session_state: Object.fromEntries(initial) },
			...later.length > 0 && { follow_ups: later.map(toFollowUp) }
		},
		results: () => resultsIn(events)
	};
}
// src/datasets/import/recorded-stubs.ts
const gaveOf = ({ gave }) => (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(gave ?? null);
const sizeOf = (value) => (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(value ?? null).length;
function grouped(calls, keyOf) {
	const groups = new Map();
	for (const call of calls) (require_model ??= require("./chunk-model.js")).appendTo(groups, keyOf(call), call);
	return groups;
}
const bestOf = (alike) => alike.find(({ gave }) => gave && !gave.error) ?? alike.find(({ gave }) => gave) ?? alike[0];
const detailIn = (value) => typeof value === "object" && value ? Object.values(value).reduce((sum, one) => sum + 1 + detailIn(one), 0) : 0;
function rulesBy(names, calls) {
	const picked = (args = {}) => Object.fromEntries(Object.entries(args).filter(([name]) => names.includes(name)));
	const rules = calls.flatMap(({ args, gave }) => gave ? {
		args: picked(args),
		...gave
	} : []);
	return [...new Map(rules.map((rule) => [(require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(rule), rule])).values()].sort((a, b) => detailIn(b.args) - detailIn(a.args));
}
function answersAll(rules, calls) {
	return calls.every((call) => {
		const { args: _args, ...gave } = rules.find((rule) => (require_in_workers ??= require("./chunk-in-workers.js")).covers(rule.args, call.args ?? {})) ?? {};
		return (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(gave) === (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(call.gave ?? {});
	});
}
function stubFor(calls) {
	const weightOf = (name) => calls.reduce((sum, { args }) => sum + sizeOf(args?.[name]), 0);
	const all = [...new Set(calls.flatMap(({ args }) => Object.keys(args ?? {})))];
	let needed = all;
	for (const name of all.toSorted((a, b) => weightOf(b) - weightOf(a))) {
		const fewer = needed.filter((other) => other !== name);
		if (answersAll(rulesBy(fewer, calls), calls)) needed = fewer;
	}
	const rules = rulesBy(needed, calls).map(({ args, ...gave }) => (require_in_workers ??= require("./chunk-in-workers.js")).covers(args, {}) ? gave : {
		args,
		...gave
	});
	return needed.length === 0 ? rules[0] : rules;
}
function stubsFrom(results) {
	const stubs = [];
	const shortfalls = [];
	for (const [name, all] of grouped(results, (call) => call.name)) {
		if (all.some(isFrameworksOwn)) continue;
		if (all.some(({ steers }) => steers)) {
			shortfalls.push(["steers", name]);
			continue;
		}
		const byArgs = [...grouped(all, ({ args }) => (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(args ?? {})).values()];
		const calls = byArgs.map(bestOf);
		if (calls.some(({ gave }) => !gave)) shortfalls.push(["unrecorded", name]);
		if (!calls.some(({ gave }) => gave)) continue;
		if (byArgs.some((alike) => new Set(alike.filter(({ gave }) => gave).map(gaveOf)).size > 1)) shortfalls.push(["varies", name]);
		if (all.some(({ ranAgent }) => ranAgent)) shortfalls.push(["ranAgent", name]);
		stubs.push([name, stubFor(calls)]);
	}
	return {
		stubs: Object.fromEntries(stubs),
		shortfalls
	};
}
// src/datasets/import/otlp.ts
function plainValue(wrapped) {
	const [[kind = "", value] = []] = Object.entries((require_in_workers ??= require("./chunk-in-workers.js")).isObject(wrapped) ? wrapped : {});
	const inner = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? value.values : void 0;
	if (kind.startsWith("array")) return (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(inner).map(plainValue);
	if (kind.startsWith("int")) return (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(String(value)) ?? value;
	return kind.startsWith("kvlist") ? attributesOf(inner) : value;
}
const attributesOf = (list) => Object.fromEntries((require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(list).map(({ key, value }) => [key, plainValue(value)]));
function readSpan(span) {
	const start = String(span.startTimeUnixNano ?? span.start_time_unix_nano);
	const ofEvents = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(span.events).flatMap((event) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(event.attributes));
	const { code, message = "" } = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(span.status) ? span.status : {};
	return {
		traceId: String(span.traceId ?? span.trace_id),
		id: String(span.spanId ?? span.span_id),
		parentId: (span.parentSpanId ?? span.parent_span_id)?.toString(),
		start: /^\d+$/.test(start) ? BigInt(start) : 0n,
		attributes: attributesOf([...ofEvents, ...(require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(span.attributes)]),
		...(code === 2 || code === "STATUS_CODE_ERROR") && { failure: String(message) }
	};
}
function spansIn(request) {
	const resources = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(request) && (request.resourceSpans ?? request.resource_spans ?? request.batches);
	if (!Array.isArray(resources)) return void 0;
	return (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(resources).flatMap((resource) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(resource.scopeSpans ?? resource.scope_spans)).flatMap((scope) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(scope.spans)).map(readSpan);
}
// src/datasets/import/span-messages.ts
const KIND = "openinference.span.kind";
const FLAT_MESSAGE = /^llm\.input_messages\.(\d+)\.message\.(.+)$/;
const FLAT_PART = /^contents\.(\d+)\.message_content\.(\w+)/;
const FROM_THE_FRAMEWORK = /^(?:For context:|Validation feedback:)|Fix the errors and try again\.$/;
const parsed = (value) => typeof value === "string" ? (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(value) : value;
const isToolResult = (part) => /^tool_/.test(String(part.type)) || Boolean(part.function_response ?? part.functionResponse);
function userMessages(messages) {
	return (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(messages).flatMap(({ role, parts, content }) => {
		if (role !== "user" && role !== "human") return [];
		const given = typeof content === "string" ? [{ text: content }] : (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(parts ?? content);
		const texts = given.filter((part) => !isToolResult(part)).map((part) => part.text ?? (part.type === "text" ? part.content : void 0));
		if (given.length === 0 || texts.some((text) => typeof text !== "string" || text === "__REDACTED__")) return [null];
		const text = texts.join("\n");
		return text.trim() && !FROM_THE_FRAMEWORK.test(text) ? [text] : [];
	});
}
function unflattened(attributes) {
	const messages = {};
	for (const [key, value] of Object.entries(attributes)) {
		const [, index, field = ""] = FLAT_MESSAGE.exec(key) ?? [];
		if (index === void 0) continue;
		const message = messages[index] ?? { pieces: {} };
		messages[index] = message;
		const [, part, name = ""] = FLAT_PART.exec(field) ?? [];
		if (part !== void 0) message.pieces[part] = {
			...message.pieces[part],
			[name]: value
		};
		else if (field === "role" || field === "content") message[field] = value;
		else if (field === "tool_call_id") message.isToolResult = true;
	}
	return Object.values(messages).flatMap(({ pieces, isToolResult, ...message }) => isToolResult ? [] : {
		...message,
		parts: Object.values(pieces)
	});
}
function saidIn({ attributes }) {
	if (attributes[KIND] === "LLM") return userMessages(unflattened(attributes));
	const adkRequest = parsed(attributes["gcp.vertex.agent.llm_request"]);
	return userMessages(parsed(attributes["gen_ai.input.messages"]) ?? ((require_in_workers ??= require("./chunk-in-workers.js")).isObject(adkRequest) && adkRequest.contents));
}
function plainInputOf({ attributes }) {
	const input = attributes["input.value"];
	if (typeof input !== "string" || !input.trim() || !["CHAIN", "AGENT"].includes(String(attributes[KIND]))) return void 0;
	if (input === "__REDACTED__") return null;
	const value = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(input);
	if (typeof value !== "object" || value === null) return typeof value === "string" ? value : input;
	const isPrompt = ([name, text]) => typeof text === "string" && (name === "prompt" || (require_datasets ??= require("./chunk-datasets.js")).roleOf(name) === "prompt-alias");
	const [only, ...others] = Object.entries(value).filter(isPrompt);
	return others.length === 0 ? only?.[1] : void 0;
}
function isAgentsWork({ attributes }) {
	const kind = attributes[KIND] ?? attributes["gen_ai.operation.name"];
	if (kind === void 0) return "gen_ai.input.messages" in attributes || "gcp.vertex.agent.llm_request" in attributes;
	return !/^(?:embedding|create_agent|evaluator)/i.test(String(kind));
}
const isToolRun = ({ attributes }) => attributes[KIND] === "TOOL" || attributes["gen_ai.operation.name"] === "execute_tool";
const conversationIdOf = ({ attributes }) => (attributes["gen_ai.conversation.id"] ?? attributes["session.id"] ?? attributes["gcp.vertex.agent.session_id"])?.toString() || void 0;
// src/datasets/import/span-conversations.ts
const startsWith = (whole, start) => start.length <= whole.length && start.every((text, at) => text === whole[at]);
function lineagesByRun(spans) {
	const byId = new Map(spans.map((span) => [`${span.traceId}/${span.id}`, span]));
	const parentOf = (span) => byId.get(`${span.traceId}/${span.parentId}`);
	const runs = new Map();
	for (const span of [...byId.values()].filter(isAgentsWork).sort((a, b) => Number(a.start - b.start))) {
		const lineage = [span];
		for (let above = parentOf(span); above && lineage.length < 100; above = parentOf(above)) lineage.unshift(above);
		const top = lineage.find(isAgentsWork);
		(require_model ??= require("./chunk-model.js")).appendTo(runs, top, lineage);
	}
	return runs;
}
function runOf(top, lineages) {
	const calls = lineages.map((lineage) => ({
		lineage,
		said: saidIn(lineage.at(-1))
	})).filter(({ said }) => said.length > 0);
	const depth = calls.reduce((least, { lineage }) => Math.min(least, lineage.length), 1e400);
	const outermost = calls.filter(({ lineage }) => lineage.length === depth);
	const heard = outermost.reduce((known, { said }) => startsWith(said, known) ? said : known, []);
	const input = plainInputOf(top);
	const named = (outermost[0]?.lineage ?? lineages[0] ?? []).map(conversationIdOf);
	return {
		traceId: top.traceId,
		conversationId: named.find(Boolean),
		said: input === void 0 || heard.at(-1) === input ? heard : [input],
		lineages
	};
}
function newMessages(known, said) {
	for (let overlap = Math.min(known.length, said.length - 1); overlap > 0; overlap--) if (startsWith(said, known.slice(-overlap))) return said.slice(overlap);
	return said;
}
function joinRuns(runs) {
	const known = [];
	for (const [at, { said, traceId }] of runs.entries()) {
		if (startsWith(said, known.slice(-said.length)) && said.length <= known.length && (said.length > 1 || runs[at - 1]?.traceId === traceId)) continue;
		if (said.length > 1 && said.length <= known.length && startsWith(known, said.slice(0, -1))) known.length = 0;
		known.push(...newMessages(known, said));
	}
	return runs.some(({ said }) => said.length === 0) && known.length < runs.length ? [null] : known;
}
function conversationsIn(spans) {
	const conversations = [];
	const byId = new Map();
	const byHistory = new Map();
	const latestInTrace = new Map();
	for (const [top, lineages] of lineagesByRun(spans)) {
		const run = runOf(top, lineages);
		const { conversationId: id, said, traceId } = run;
		const history = JSON.stringify(said);
		const alike = id ? void 0 : byHistory.get(history)?.at(-1)?.at(-1);
		const sameTurn = isToolRun(top) ? latestInTrace.get(traceId) : alike;
		if (sameTurn?.traceId === traceId) {
			for (const lineage of lineages) sameTurn.lineages.push(lineage);
			latestInTrace.set(traceId, sameTurn);
			continue;
		}
		latestInTrace.set(traceId, run);
		const earlier = id ? byId.get(id) : said.length > 1 && byHistory.get(JSON.stringify(said.slice(0, -1)))?.pop();
		const runs = earlier || [];
		if (!earlier) conversations.push(runs);
		runs.push(run);
		if (id) byId.set(id, runs);
		else (require_model ??= require("./chunk-model.js")).appendTo(byHistory, history, runs);
	}
	return conversations.map((runs) => ({
		said: joinRuns(runs),
		lineages: runs.flatMap((run) => run.lineages)
	}));
}
// src/datasets/import/span-tools.ts
const LEFT_OUT = /^(?:__REDACTED__|(?:\{"result": ?")?<not (?:specified|serializable)>(?:"\})?)$/;
const FLAT_CALL = /^(llm\.(input|output)_messages\.(\d+)\.message\.tool_calls\.\d+\.tool_call\.)function\.name$/;
const FLAT_RESULT = /^(llm\.input_messages\.(\d+)\.message\.)tool_call_id$/;
function valueIn(attribute) {
	if (typeof attribute !== "string") return attribute;
	if (LEFT_OUT.test(attribute)) return void 0;
	const value = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(attribute);
	if (value === void 0 || (require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(value, 50)) return attribute;
	return /^\s*["[{]/.test(attribute) || (require_in_workers ??= require("./chunk-in-workers.js")).toJson(value) === attribute ? value : attribute;
}
function resultOf(name, args, result) {
	const [given, value] = [valueIn(args), valueIn(result)];
	return {
		name: String(name),
		...(require_in_workers ??= require("./chunk-in-workers.js")).isObject(given) && { args: given },
		...value !== void 0 && { gave: stubGiving(value) }
	};
}
function inGenAiMessages({ attributes }) {
	const parts = ["gen_ai.input.messages", "gen_ai.output.messages"].flatMap((key) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(valueIn(attributes[key]))).flatMap((message) => (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(message.parts));
	return parts.flatMap(({ type, id, name, arguments: args }, at) => {
		if (type !== "tool_call") return [];
		const answer = parts.find((part, later) => later > at && part.type === "tool_call_response" && id && part.id === id);
		return resultOf(name, args, answer?.response ?? answer?.result);
	});
}
function inFlatMessages({ attributes }) {
	const keysLike = (pattern) => Object.keys(attributes).map((key) => pattern.exec(key)).filter((found) => found !== null);
	const answers = keysLike(FLAT_RESULT).sort(([, , a], [, , b]) => Number(a) - Number(b));
	return keysLike(FLAT_CALL).map(([key = "", call, side, index]) => {
		const isItsAnswer = ([idKey = "", , later]) => side === "input" && Number(later) > Number(index) && attributes[idKey] === attributes[`${call}id`];
		const [, answer] = answers.find(isItsAnswer) ?? [];
		const result = attributes[`${answer}content`] ?? attributes[`${answer}contents.0.message_content.text`];
		return resultOf(attributes[key], attributes[`${call}function.arguments`], result);
	});
}
function withoutMessage(value) {
	const message = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && value.type === "tool" && (value.data ?? value);
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(message) || !("tool_call_id" in message)) return { value };
	return {
		value: valueIn(message.content),
		isError: message.status === "error"
	};
}
const isGraphCommand = (value) => typeof value === "string" ? value.startsWith("Command(") : (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && "goto" in value && "update" in value;
const adkContent = (attributes, name) => attributes["gcp.vertex.agent.tool_response"] === "{}" ? void 0 : attributes[`gcp.vertex.agent.${name}`];
function inToolSpan({ attributes, failure }, asked) {
	const name = attributes["gen_ai.tool.name"] ?? attributes["tool.name"];
	if (typeof name !== "string" || name === "(merged tools)") return [];
	const input = attributes["gen_ai.tool.call.arguments"] ?? attributes["input.value"] ?? adkContent(attributes, "tool_call_args");
	const output = attributes["gen_ai.tool.call.result"] ?? attributes["output.value"] ?? adkContent(attributes, "tool_response");
	const given = valueIn(input);
	const isThisCall = (call) => call.name === name && (require_in_workers ??= require("./chunk-in-workers.js")).toJson(Object.values(call.args ?? {})) === (require_in_workers ??= require("./chunk-in-workers.js")).toJson([input]);
	const args = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(given) ? given : asked.find(isThisCall)?.args;
	const result = valueIn(output);
	const { value, isError = failure !== void 0 } = withoutMessage("gcp.vertex.agent.event_id" in attributes && (require_in_workers ??= require("./chunk-in-workers.js")).isObject(result) ? returnedIn(result) : result);
	if (isGraphCommand(value)) return [{
		name,
		args,
		steers: true
	}];
	if (!isError || (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value)) return [{
		name,
		args,
		...value !== void 0 && { gave: stubGiving(value) }
	}];
	const error = value || valueIn(attributes["exception.message"]) || failure || "The tool failed.";
	return [{
		name,
		args,
		gave: { error: (require_in_workers ??= require("./chunk-in-workers.js")).asText(error) }
	}];
}
function resultsInSpans(lineages) {
	const spans = lineages.flatMap((lineage) => lineage.slice(-1));
	const asked = spans.flatMap((span) => [...inGenAiMessages(span), ...inFlatMessages(span)]);
	const aboveModels = new Set(lineages.flatMap((lineage) => saidIn(lineage.at(-1)).length > 0 ? lineage.slice(0, -1) : []));
	const ran = spans.filter(isToolRun).flatMap((span) => inToolSpan(span, asked).map((result) => ({
		...result,
		ranAgent: aboveModels.has(span)
	})));
	if (ran.length === 0) return asked;
	const told = new Set(ran.flatMap(({ name, gave, steers }) => gave || steers ? name : []));
	const untold = new Set(ran.flatMap(({ name }) => told.has(name) ? [] : name));
	const standIns = asked.filter(({ name }) => untold.has(name));
	const replaced = new Set(standIns.map(({ name }) => name));
	return [...ran.filter(({ name }) => !replaced.has(name)), ...standIns];
}
Object.defineProperty(exports, "conversationsIn", {
	enumerable: true,
	get: function() {
		return conversationsIn;
	}
});
Object.defineProperty(exports, "fromAdkCase", {
	enumerable: true,
	get: function() {
		return fromAdkCase;
	}
});
Object.defineProperty(exports, "fromAdkRubric", {
	enumerable: true,
	get: function() {
		return fromAdkRubric;
	}
});
Object.defineProperty(exports, "fromPromptfooTest", {
	enumerable: true,
	get: function() {
		return fromPromptfooTest;
	}
});
Object.defineProperty(exports, "isEvalsetFile", {
	enumerable: true,
	get: function() {
		return isEvalsetFile;
	}
});
Object.defineProperty(exports, "isPromptfooColumn", {
	enumerable: true,
	get: function() {
		return isPromptfooColumn;
	}
});
Object.defineProperty(exports, "isPromptfooTest", {
	enumerable: true,
	get: function() {
		return isPromptfooTest;
	}
});
Object.defineProperty(exports, "isQueryList", {
	enumerable: true,
	get: function() {
		return isQueryList;
	}
});
Object.defineProperty(exports, "readAssertion", {
	enumerable: true,
	get: function() {
		return readAssertion;
	}
});
Object.defineProperty(exports, "readPromptfooCells", {
	enumerable: true,
	get: function() {
		return readPromptfooCells;
	}
});
Object.defineProperty(exports, "readPromptfooConfig", {
	enumerable: true,
	get: function() {
		return readPromptfooConfig;
	}
});
Object.defineProperty(exports, "refuseFileValues", {
	enumerable: true,
	get: function() {
		return refuseFileValues;
	}
});
Object.defineProperty(exports, "refuseScoringKeys", {
	enumerable: true,
	get: function() {
		return refuseScoringKeys;
	}
});
Object.defineProperty(exports, "resultsInSpans", {
	enumerable: true,
	get: function() {
		return resultsInSpans;
	}
});
Object.defineProperty(exports, "resultsInTranscript", {
	enumerable: true,
	get: function() {
		return resultsInTranscript;
	}
});
Object.defineProperty(exports, "sessionRecording", {
	enumerable: true,
	get: function() {
		return sessionRecording;
	}
});
Object.defineProperty(exports, "spansIn", {
	enumerable: true,
	get: function() {
		return spansIn;
	}
});
Object.defineProperty(exports, "stubsFrom", {
	enumerable: true,
	get: function() {
		return stubsFrom;
	}
});
Object.defineProperty(exports, "withAdkSession", {
	enumerable: true,
	get: function() {
		return withAdkSession;
	}
});
