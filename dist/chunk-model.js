"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_esm;
let require_zod;
let node_path = require("node:path");
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/model/problems.ts
const MOST_LISTED = 50;
const TOO_DEEP = `values are nested deeper than the limit of 100 levels. Flatten them.`;
const relativePath = (file, from = process.cwd()) => node_path.default.relative(from, file).replaceAll(node_path.default.sep, "/") || ".";
function formatProblem({ file, line, message }) {
	if (!file) return message;
	const relative = relativePath(file);
	return `${relative.startsWith("../../") ? file : relative}${line ? `:${line}` : ""}: ${message}`;
}
var InputError = class extends Error {
	problems;
	constructor(problems) {
		const lines = problems.slice(0, MOST_LISTED).map(formatProblem);
		if (problems.length > MOST_LISTED) lines.push(`and ${problems.length - MOST_LISTED} more problems`);
		super(lines.join("\n"));
		this.problems = problems;
	}
};
function refuse(message, place = {}) {
	throw new InputError([{
		file: place.file,
		line: place.line,
		message
	}]);
}
var Problems = class {
	errors = [];
	warnings = [];
	error(message, place = {}) {
		this.errors.push({
			file: place.file,
			line: place.line,
			message
		});
	}
	warn(message, place = {}) {
		this.warnings.push({
			file: place.file,
			line: place.line,
			message
		});
	}
	attempt(step) {
		try {
			return step();
		} catch (error) {
			return this.note(error);
		}
	}
	attemptLater(step) {
		return step.catch((error) => this.note(error));
	}
	note(error) {
		if (!(error instanceof InputError)) throw error;
		for (const problem of error.problems) this.errors.push(problem);
	}
	throwIfAny() {
		if (this.errors.length > 0) throw new InputError(this.errors);
	}
};
function didYouMean(name, known) {
	return known.length > 0 ? ` Did you mean "${(require_esm ??= require("./chunk-esm.js")).closest(name.slice(0, 100).toLowerCase(), known)}"?` : "";
}
function isTypoOf(name, known) {
	return Math.abs(name.length - known.length) <= 2 && (require_esm ??= require("./chunk-esm.js")).distance(name.toLowerCase(), known) <= (known.length > 6 ? 2 : 1);
}
function describeIssue(issue, prefix = []) {
	const where = [...prefix, ...issue.path].map((step) => typeof step === "number" ? `[${step}]` : `.${String(step)}`).join("").replace(/^\./, "");
	return `${where && `${where}: `}${issue.message.replace(/^Invalid (?:input|option): /, "")}`;
}
// src/model/case-fields.ts
const TEXT_FORMS = [
	"id",
	"text",
	"texts",
	"names",
	"prompt",
	"instruction",
	"reply",
	"follow-ups"
];
const CASE_FIELDS = new Map(Object.entries({
	eval_case_id: {
		role: "id",
		form: "id",
		cell: "text"
	},
	id: {
		role: "id",
		form: "id",
		asWritten: true
	},
	prompt: {
		role: "input",
		form: "prompt",
		cell: "text"
	},
	agent_data: {
		role: "input",
		form: "agent-data",
		cell: "json"
	},
	follow_ups: {
		role: "input",
		form: "follow-ups",
		cell: "lines"
	},
	session_state: {
		role: "input",
		form: "data",
		cell: "json"
	},
	user_scenario: {
		role: "input",
		form: "scenario",
		cell: "json"
	},
	user_persona: {
		role: "input",
		form: "text"
	},
	max_turns: {
		role: "input",
		form: "turn-count",
		cell: "json"
	},
	tools: {
		role: "input",
		form: "stubs",
		cell: "mapping",
		asWritten: true
	},
	reference: {
		role: "expectation",
		form: "reply",
		cell: "text"
	},
	context: {
		role: "expectation",
		form: "text",
		cell: "text",
		asWritten: true
	},
	assert: {
		role: "expectation",
		form: "assertions",
		cell: "assertions"
	},
	contains: {
		role: "expectation",
		form: "texts",
		cell: "lines",
		asWritten: true
	},
	not_contains: {
		role: "expectation",
		form: "texts",
		cell: "lines",
		asWritten: true
	},
	regex: {
		role: "expectation",
		form: "texts",
		cell: "text",
		asWritten: true
	},
	json_schema: {
		role: "expectation",
		form: "data",
		cell: "json",
		asWritten: true
	},
	rubrics: {
		role: "expectation",
		form: "texts",
		cell: "lines",
		asWritten: true
	},
	rubric_groups: {
		role: "expectation",
		form: "rubric-groups",
		cell: "json"
	},
	expected_tool_calls: {
		role: "expectation",
		form: "tool-calls",
		cell: "json"
	},
	expected_turns: {
		role: "expectation",
		form: "expected-turns",
		cell: "json"
	},
	final_session_state: {
		role: "expectation",
		form: "data",
		cell: "json",
		asWritten: true
	},
	tags: {
		role: "label",
		form: "names",
		cell: "names",
		asWritten: true
	},
	skip_metrics: {
		role: "label",
		form: "names",
		cell: "names"
	},
	quarantine: {
		role: "label",
		form: "remark",
		cell: "text"
	},
	vars: {
		role: "note",
		form: "data",
		cell: "json",
		asWritten: true
	},
	system_instruction: {
		role: "note",
		form: "instruction"
	},
	description: {
		role: "note",
		form: "remark",
		asWritten: true
	},
	metadata: {
		role: "note",
		form: "any",
		asWritten: true
	},
	user_id: {
		role: "note",
		form: "any",
		asWritten: true
	},
	conversation_history: {
		role: "trace",
		form: "history"
	},
	agent_info: {
		role: "trace",
		form: "google"
	},
	responses: {
		role: "outcome",
		form: "replies"
	},
	intermediate_events: {
		role: "outcome",
		form: "google"
	},
	final_state: {
		role: "outcome",
		form: "data",
		asWritten: true
	},
	agent_eval_data: {
		role: "outcome",
		form: "any",
		asWritten: true
	},
	gate: {
		role: "outcome",
		form: "any",
		asWritten: true
	}
}));
const KEY_FIELDS = [
	"follow_ups",
	"session_state",
	"user_scenario"
];
const IGNORE = "ignore";
const looseName = (name) => name.toLowerCase().replace(/[\s_-]+/g, "");
const fieldsWhere = (isWanted) => [...CASE_FIELDS].filter(([, field]) => isWanted(field)).map(([name]) => name);
const fieldsWithRole = (...roles) => fieldsWhere(({ role }) => roles.includes(role));
const holdsText = ({ form }) => TEXT_FORMS.includes(form);
function respelt(key) {
	if (CASE_FIELDS.has(key)) return key;
	const name = (require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(key.trim()).toLowerCase();
	return name === "conversation_scenario" ? "user_scenario" : name;
}
function fieldNamed(key) {
	const name = respelt(key);
	const field = CASE_FIELDS.get(name);
	return field?.asWritten && name !== key ? void 0 : field;
}
const isOwnTools = (name, value) => name === "tools" && !(require_in_workers ??= require("./chunk-in-workers.js")).isObject(value);
// src/model/field-meaning.ts
const wordSet = (words) => new Set(words.split(/\s+/));
const NOTE_ENDINGS = wordSet(`id uid uuid by at timestamp version note comment remark description author owner reviewer
  ticket category subcategory difficulty priority severity`);
const NOTE_WORDS = wordSet(`ref index idx row number num nr name title tag desc summary reason rationale explanation why
  purpose todo info meta metadata extra about reviewed checked annotator tester assignee team source src origin provenance
  url link file path page doc document license dataset split suite set test case eval group section type kind topic subject
  theme domain area feature component module product project app agent intent scenario skill capability task complexity
  level tier risk weight status enabled date time year created updated modified added revision sprint issue jira bug language
  lang locale region country channel segment persona customer model env environment context`);
const QUALIFIERS = wordSet("last first total count sub of on is user question query input prompt creation retrieval retrieved");
const DEMANDS = /^(?:expect|assert|forbid|requir|disallow|prohibit|exclu[ds]|includ|contain|criteri|evaluator|grader|scorer|rubric|threshold)|^(?:must|should|shall|not|never|banned|allowed|check|max|min|correct|gold|golden|ideal|target|truth|regex)$/;
const TALK = /^(?:history|conversation|chat|dialog|dialogue|transcript|turn|message|followup|follow)$/;
const TIMESTAMP = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.Z+-]*$/;
const wordsIn = (name) => ((require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(name).toLowerCase().match(/\p{L}+/gu) ?? []).map((word) => word.replace(/ies$/, "y").replace(/(?<=..[^su])s$/, ""));
const isEmpty = (value) => value === null || value === void 0 || value === "" || (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && Object.keys(value).length === 0;
const isMessage = (item) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(item) && ("role" in item || "author" in item && "content" in item);
const readsAsConversation = (name, value) => Array.isArray(value) && value.some(isMessage) || TALK.test(wordsIn(name).at(-1) ?? "");
function makesDemand(name, value) {
	if (isEmpty(value)) return false;
	if (name === "answer" || wordsIn(name).some((word) => DEMANDS.test(word))) return true;
	if (Array.isArray(value) && value.length > 0 && readsAsConversation(name, value)) return true;
	return [value].flat().some((item) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(item) && Object.entries(item).some((entry) => makesDemand(...entry)));
}
function readsAsExpectation(name, value) {
	if (makesDemand(name, value)) return true;
	if (isEmpty(value) || Array.isArray(value) && value.length === 0 || typeof value === "string" && TIMESTAMP.test(value)) return false;
	const words = wordsIn(name);
	const isRowNumber = /^(?:unnamed|no|)$/.test(words.join(""));
	const isOldRun = /^(?:actual|old|generated)$/.test(words[0] ?? "");
	const describes = words.filter((word) => !QUALIFIERS.has(word));
	const isNote = NOTE_ENDINGS.has(words.at(-1) ?? "") || describes.length > 0 && describes.every((word) => NOTE_WORDS.has(word) || NOTE_ENDINGS.has(word));
	return readsAsConversation(name, value) || !(isRowNumber || isOldRun || isNote);
}
const bare = (name) => wordsIn(name).join("").replace(/^assertion$/, "assert");
const OURS_BY_BARE_NAME = new Map(fieldsWhere(({ form }) => form !== "stubs").map((name) => [bare(name), name]));
const fieldLike = (name) => OURS_BY_BARE_NAME.get(bare(name));
const GUESSES = [
	[/tool|function/, "expected_tool_calls"],
	[/forbid|banned|exclu|disallow|prohibit|avoid|incorrect|wrong|\b(?:not|never)\b/, "not_contains"],
	[/contain|includ|keyword|mention|phrase/, "contains"],
	[/schema/, "json_schema"],
	[/regex|pattern/, "regex"],
	[/criteri|rubric|behavio|should|outcome/, "rubrics"],
	[/answer|output|response|reply/, "reference"]
];
function likelyField(name, value) {
	const items = [value].flat();
	if (items.some(isMessage)) return "agent_data";
	if (Array.isArray(value) && readsAsConversation(name, value)) return "follow_ups";
	if (items.some((item) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(item) && "type" in item && "value" in item)) return "assert";
	const words = wordsIn(name).join(" ");
	const guess = fieldLike(name.split(".").at(-1) ?? "") ?? GUESSES.find(([pattern]) => pattern.test(words))?.[1];
	const form = CASE_FIELDS.get(guess ?? "")?.form;
	return items.every((item) => typeof item !== "boolean" && (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(item) || form !== "texts" && form !== "reply")) ? guess : void 0;
}
// src/model/case.ts
const ADK_RUBRIC_TYPES = [
	"FINAL_RESPONSE_QUALITY",
	"TOOL_USE_QUALITY",
	"TRAJECTORY_QUALITY"
];
const referenceText = (testCase) => (require_in_workers ??= require("./chunk-in-workers.js")).textOf(testCase.reference);
const varsOf = ({ vars }) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(vars) ? vars : {};
const hasHistory = (testCase) => testCase.history.some((event) => event.content);
const hasLaterTurns = (testCase) => Boolean(testCase.followUps?.length || testCase.scenario);
const caseName = (id, index) => id ? `case "${id}"` : `case ${index}`;
const acceptanceName = ({ id, opening }) => (id ?? (require_in_workers ??= require("./chunk-in-workers.js")).textOf(opening)).trim();
// src/model/listed-phrases.ts
const DIVIDER = /(?<!<)\|(?!>)|[｜、\n\t]| \/ /;
const JOINER = /,? (?:and\/or|n?or|OR|oder|ou|или) |或者?|<br ?\/?>|\\n|(?<!\d)[,;，；،]|[,;，；،](?!\d)|(?<=["'”]) +(?=["'“])/;
const TWO_CLAUSES = /^(?:[^,]+, (?:but|and|so) |(?!I\b|[Ww]e\b)[^,]+, (?:I|we)\b)[^,;]*$/;
const MOST_WORDS = 4;
const MOST_UNSPACED = 8;
const partsOf = (text, between) => text.split(between).map((part) => part.trim()).filter((part) => /[\p{L}\p{N}]/u.test(part));
const isShort = (part) => part.split(/\s+/).length <= MOST_WORDS && (part.match(/[\p{sc=Han}\p{sc=Hira}]/gu)?.length ?? 0) <= MOST_UNSPACED;
const readAsItems = (parts) => parts.length > 1 && 2 * parts.filter(isShort).length > parts.length;
function whyNotOnePhrase(text, listed = 0) {
	if (listed > 1) return void 0;
	const [divided, joined] = [partsOf(text, DIVIDER), partsOf(text, JOINER)];
	const each = (parts) => `reads as several phrases. Write ${JSON.stringify(parts)} to forbid each`;
	if (/^\p{Ll}+(?:[,;] ?\p{Ll}+)+$/u.test(text)) return each(joined);
	if (divided.length > 1) return each(divided);
	return listed === 0 && readAsItems(joined) && !TWO_CLAUSES.test(text) ? `${each(joined)}, or ${JSON.stringify([text])} to forbid the whole` : void 0;
}
// src/model/lists.ts
function appendTo(lists, key, item) {
	const list = lists.get(key);
	if (list) list.push(item);
	else lists.set(key, [item]);
}
function addIfNew(seen, item) {
	const isNew = !seen.has(item);
	seen.add(item);
	return isNew;
}
// src/model/bars.ts
const BASE_RULES = ["max_drop", "max_increase"];
const RULES = [
	"threshold",
	"max_mean",
	"min_case",
	"min_pass_rate",
	...BASE_RULES
];
const isBaseRule = (rule) => BASE_RULES.some((one) => one === rule);
const comparesWithBase = ({ bars }) => BASE_RULES.some((rule) => bars[rule] !== void 0);
const barsByTag = (bars) => [[void 0, bars], ...Object.entries(bars.tags ?? {})];
function passLimit({ threshold, max_mean }) {
	if (threshold !== void 0) return {
		bar: threshold,
		isCeiling: false
	};
	return max_mean === void 0 ? void 0 : {
		bar: max_mean,
		isCeiling: true
	};
}
const caseLimit = (bars) => passLimit(bars) ?? (bars.min_case === void 0 ? void 0 : {
	bar: bars.min_case,
	isCeiling: false
});
function limitWithTags(bars, tags = []) {
	const own = caseLimit(bars);
	if (own || !bars.tags) return own;
	return Object.entries(bars.tags).filter(([tag]) => tags.includes(tag)).map(([, ofTag]) => caseLimit(ofTag)).find(Boolean);
}
const tagLimits = (bars, tags = []) => barsByTag(bars).flatMap(([tag, ofTag]) => tag !== void 0 && tags.includes(tag) && caseLimit(ofTag) || []);
function rangeOf({ bars, scale, is_measurement }) {
	return bars.scale ?? scale ?? (is_measurement ? [0, Number.POSITIVE_INFINITY] : void 0);
}
const USUAL_SCALES = [
	[0, 1],
	[1, 5],
	[0, 5],
	[0, 10],
	[0, 100],
	[0, Number.POSITIVE_INFINITY]
];
function likelyRange(metric, scores) {
	const values = scores.concat(caseLimit(metric.bars)?.bar ?? []);
	return rangeOf(metric) ?? USUAL_SCALES.find(([low, high]) => values.every((value) => value >= low && value <= high));
}
const lowerIsBetter = ({ lower_is_better, bars }) => lower_is_better ?? ((bars.max_mean ?? bars.max_increase) !== void 0 && bars.threshold === void 0);
const isGated = ({ bars }) => barsByTag(bars).some(([, some]) => RULES.some((rule) => some[rule] !== void 0));
const unversioned = (name) => name.toLowerCase().replace(/_v\d+$/, "");
const isNameOf = (written, metric) => unversioned(written) === unversioned(metric);
const listBars = (bars) => barsByTag(bars).flatMap(([tag, own]) => RULES.flatMap((rule) => own[rule] === void 0 ? [] : [[tag ? `${tag}: ${rule}` : rule, own[rule]]]));
const ASSERTIONS = "assertions";
const LATENCY = "latency_ms";
// src/model/expectations.ts
const KIND_OF_EACH = new Map([
	["contains", "contains"],
	["contains-all", "contains"],
	["icontains-all", "icontains"],
	["not_contains", "not-contains"],
	["not-contains", "not-contains"],
	["not-contains-any", "not-contains"],
	["not-icontains", "not-icontains"],
	["not-icontains-any", "not-icontains"],
	["regex", "regex"],
	["rubrics", "llm-rubric"],
	["tool-called", "tool-called"],
	["not-tool-called", "not-tool-called"],
	["expected_tool_calls", "expected_tool_calls"]
]);
function checksOf(name, given) {
	if (given === void 0) return [];
	const kind = KIND_OF_EACH.get(name);
	return (kind && Array.isArray(given) && (given.length > 0 || name !== "expected_tool_calls") ? given : [given]).map((value) => ({
		kind: kind ?? name,
		value: (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(typeof value === "object" ? value : (require_in_workers ??= require("./chunk-in-workers.js")).asText(value))
	}));
}
function ofAssertion(entry) {
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(entry) || entry.weight === 0) return [];
	const { type, value, threshold } = entry;
	return checksOf(String(type), value != null && threshold != null ? {
		value,
		threshold
	} : value ?? threshold ?? "");
}
function ofField(name, value, testCase) {
	const { reference, expectedTurns = [], rubricGroups = {}, opening } = testCase;
	if (name === "assert") return [value].flat().flatMap(ofAssertion);
	if (name === "reference") return checksOf(name, referenceText(testCase) || reference);
	if (name === "final_session_state" && (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value)) return Object.entries(value).flatMap(([key, inner]) => checksOf(`${name}.${key}`, inner));
	if (name === "expected_turns") return expectedTurns.flatMap((turn, at) => Object.entries(turn).flatMap(([key, inner]) => checksOf(key, inner).map((check) => ({
		...check,
		kind: `${key} of turn ${at + 1}`
	}))));
	if (name === "rubric_groups") return Object.values(rubricGroups).flatMap(({ rubrics = [] }) => rubrics.flatMap(({ content }) => checksOf("rubrics", content?.property?.description)));
	const role = isOwnTools(name, value) ? void 0 : CASE_FIELDS.get(name)?.role;
	const isCopy = [referenceText(testCase), (require_in_workers ??= require("./chunk-in-workers.js")).textOf(opening)].some((text) => text && ((require_in_workers ??= require("./chunk-in-workers.js")).asText(value) === text || (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(value).includes((require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(text))));
	return (role ? role === "expectation" : !isCopy && readsAsExpectation(name, value) && !readsAsConversation(name, value)) ? checksOf(name, value) : [];
}
const expectationsOf = (testCase) => Object.entries(testCase.fields).flatMap(([name, value]) => ofField(name, value, testCase));
const BLIND_TO_CONTENT = /^not-|^tool-|^expected_tool_calls|^(?:is-json|json_schema|latency|paused|end-state)$|^final_session_state/;
const saysWhatToAnswer = (testCase) => Boolean(testCase.reference) || expectationsOf(testCase).some(({ kind }) => !BLIND_TO_CONTENT.test(kind));
function statedTexts(testCase, turn, isLast) {
	const ofTurn = testCase.expectedTurns?.[turn]?.reference ?? [];
	if (!isLast) return [ofTurn].flat();
	const checks = expectationsOf(testCase).filter(({ kind }) => /^(?:equals|starts-with|i?contains(?:-any)?)$/.test(kind));
	return [
		ofTurn,
		referenceText(testCase),
		...checks.map(({ value }) => JSON.parse(value))
	].flat().map((require_in_workers ??= require("./chunk-in-workers.js")).asText);
}
function implies(now, old) {
	if (old.kind === `i${now.kind}`) return now.value === old.value;
	if (now.kind !== old.kind) return false;
	const [is, was] = [JSON.parse(now.value), JSON.parse(old.value)];
	if (old.kind === "latency") return Number(is) <= Number(was);
	if (old.kind === "is-json") return was === "";
	if (old.kind === "tool-called") return (require_in_workers ??= require("./chunk-in-workers.js")).isObject(is) && (is.name === was || (require_in_workers ??= require("./chunk-in-workers.js")).covers(was, is));
	if (old.kind === "end-state") return (require_in_workers ??= require("./chunk-in-workers.js")).covers(was, is) && !old.value.includes("{}");
	return /^i?contains-any$/.test(old.kind) && Array.isArray(is) && Array.isArray(was) && is.every((item) => was.includes(item));
}
function lostExpectations(before, after) {
	let unmatched = expectationsOf(after);
	const take = (isIt, isOrdered = false) => {
		const at = unmatched.findIndex(isIt);
		const found = unmatched[at];
		const isPassed = (check, place) => place === at || isOrdered && place < at && check.kind === found?.kind;
		unmatched = unmatched.filter((check, place) => !isPassed(check, place));
		return found;
	};
	const values = new Set(Object.values(after.fields).map((value) => checksOf("", value)[0]?.value));
	const wasRenamed = ({ kind, value }) => kind in before.fields && !CASE_FIELDS.has(kind) && !(kind in after.fields) && values.has(value);
	return expectationsOf(before).filter((check) => !wasRenamed(check)).filter(({ kind, value }) => !take((now) => now.kind === kind && now.value === value, kind.startsWith("expected_tool_calls"))).filter((old) => !take((now) => implies(now, old))).map((lost) => [lost, take(({ kind }) => kind === lost.kind)]);
}
// src/model/score.ts
const failureIn = (score) => score && "failure" in score ? score.failure : void 0;
const skipIn = (score) => score && "skip" in score ? score.skip : void 0;
const scoredIn = (score) => score && "score" in score ? score : void 0;
const reasonOf = (score) => failureIn(score)?.message ?? skipIn(score) ?? scoredIn(score)?.explanation ?? "";
function whyOffScale(score, scale) {
	if (!Number.isFinite(score)) return `the score ${score} is not a finite number`;
	return scale && (score < scale[0] || score > scale[1]) ? `the score ${score} is outside the scale ${scale[0]} to ${scale[1]}` : void 0;
}
// src/model/tally.ts
const SKIPPED = Number.POSITIVE_INFINITY;
const WITNESSES = [
	"same",
	"new",
	"accepted",
	"replay",
	"rescored",
	"trust"
];
const effortOf = ({ usage, latencyMs, unseen = [] }) => ({
	usage,
	latencyMs,
	isPartial: unseen.includes("tokens")
});
const acceptedSchema = (require_zod ??= require("./chunk-zod.js")).object({
	case: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	metric: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	drop: (require_zod ??= require("./chunk-zod.js")).number().optional(),
	reason: (require_zod ??= require("./chunk-zod.js")).string(),
	is_new: (require_zod ??= require("./chunk-zod.js")).boolean().optional(),
	cases: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).int()).optional()
});
const BASE_STATES = [
	"ready",
	"replay",
	"unavailable",
	"same",
	"absent"
];
// src/model/trials.ts
const numberIn = (score) => scoredIn(score)?.score ?? (skipIn(score) === void 0 ? NaN : SKIPPED);
const valuesOn = (rows, metric) => rows.filter((values) => values !== void 0).map((values) => values[metric] ?? NaN);
function allScoresOf({ trials, earlier }, metric) {
	return valuesOn(earlier ? [
		...earlier.counted,
		...earlier.extra,
		...trials
	] : trials, metric).filter(Number.isFinite);
}
function countedRowsOf({ trials, earlier, counted }) {
	const own = counted === void 0 ? trials : trials.slice(0, counted);
	return (earlier ? [...earlier.counted, ...own] : own).filter((values) => values !== void 0);
}
const countedScoresOf = (tally, metric) => countedRowsOf(tally).map((values) => values[metric]).filter(Number.isFinite);
const hasErrorOn = ({ trials }, metric) => !trials.some(Boolean) || trials.some((values) => values && Number.isNaN(values[metric] ?? NaN));
function scoresOf(tally, metric) {
	if (hasErrorOn(tally, metric)) return void 0;
	const scores = countedScoresOf(tally, metric);
	return scores.length === 0 && tally.trials.some((values) => values?.[metric] === SKIPPED) ? void 0 : scores;
}
const isSkippedOn = (tally, metric) => !hasErrorOn(tally, metric) && !scoresOf(tally, metric);
function worstTrial({ trials }, metrics, onlyMetric) {
	if (trials.length === 1) return 0;
	const ranked = [...metrics.entries()].filter(([at]) => onlyMetric === void 0 || at === onlyMetric).toSorted(([, a], [, b]) => Number(isGated(b)) - Number(isGated(a)));
	const errored = trials.findIndex((values) => ranked.some(([at]) => Number.isNaN(values?.[at] ?? NaN)));
	if (errored >= 0) return errored;
	const isWorse = (trial, other) => {
		for (const [at, metric] of ranked) {
			const gap = (trials[trial]?.[at] ?? 0) - (trials[other]?.[at] ?? 0);
			if (gap !== 0 && Number.isFinite(gap)) return lowerIsBetter(metric) ? gap > 0 : gap < 0;
		}
		return false;
	};
	return [...trials.keys()].reduce((worst, trial) => isWorse(trial, worst) ? trial : worst);
}
const hasViolation = (tally) => Boolean(tally.hasViolation || tally.earlier?.has_violation);
function addEarlier(tally, more) {
	if (!more || more.counted.length + more.extra.length === 0) return;
	const { counted = [], extra = [], has_violation = more.has_violation } = tally.earlier ?? {};
	tally.earlier = {
		counted: [...counted, ...more.counted],
		extra: [...extra, ...more.extra],
		has_violation
	};
}
const earlierCount = ({ earlier }) => earlier ? earlier.counted.length + earlier.extra.length : 0;
// src/model/stumbles.ts
const DEFAULT_MAX_ERROR_RATE = .05;
const STUMBLES = [
	"crash",
	"gateway",
	"timeout",
	"model"
];
const BY_FAILURE = {
	crash: "crash",
	unreachable: "gateway",
	timeout: "timeout"
};
const stumbleIn = (failure) => failure?.who === "agent" ? BY_FAILURE[failure.kind] : void 0;
const firstTrySchema = (require_zod ??= require("./chunk-zod.js")).object({
	stumble: (require_zod ??= require("./chunk-zod.js"))._enum(STUMBLES).optional(),
	message: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	was_alone: (require_zod ??= require("./chunk-zod.js")).boolean().optional(),
	in_replay: (require_zod ??= require("./chunk-zod.js")).boolean().optional(),
	check: (require_zod ??= require("./chunk-zod.js"))._enum(["again", "alone"]).optional()
});
const shareSchema = (require_zod ??= require("./chunk-zod.js")).object({
	crashes: (require_zod ??= require("./chunk-zod.js")).int(),
	attempts: (require_zod ??= require("./chunk-zod.js")).int()
});
const stumbleCheckSchema = shareSchema.extend({
	status: (require_zod ??= require("./chunk-zod.js"))._enum([
		"too-many",
		"unchecked",
		"open",
		"shared",
		"load",
		"within"
	]),
	alone: shareSchema.optional(),
	cases: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).int()).optional(),
	base: shareSchema.optional(),
	history: shareSchema.optional()
});
const gravityOf = ({ status }) => -stumbleCheckSchema.shape.status.options.indexOf(status);
const stumblesTooOften = (check) => check?.status === "too-many" || check?.status === "unchecked" || check?.status === "open";
const maxErrorRateOf = (settings) => settings.max_error_rate ?? DEFAULT_MAX_ERROR_RATE;
// src/model/case-hashes.ts
const wordingOf = (testCase) => (require_in_workers ??= require("./chunk-in-workers.js")).hashOf(`${(require_in_workers ??= require("./chunk-in-workers.js")).textOf(testCase.opening)}\0${referenceText(testCase)}`);
const NOT_CONTENT = new Set([
	...fieldsWithRole("id", "label"),
	"prompt",
	"agent_data"
]);
function contentOf({ history, opening, fields, ownAssert }) {
	const rest = Object.fromEntries(Object.entries(fields).filter(([name]) => !NOT_CONTENT.has(name)));
	if (ownAssert !== void 0) rest.assert = ownAssert;
	return (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint([
		history.map(({ content, state_delta }) => [content?.parts, state_delta]),
		opening?.parts,
		rest
	]);
}
// src/model/run.ts
const neverSeenSchema = (require_zod ??= require("./chunk-zod.js")).object({
	what: (require_zod ??= require("./chunk-zod.js")).string(),
	metrics: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).string()),
	message: (require_zod ??= require("./chunk-zod.js")).string()
});
function whyNoBaseline({ shard, stopped, chosen_from }) {
	if (shard) return "it is one shard of a run";
	if (chosen_from) return "it is a partial run, of chosen cases";
	return stopped === void 0 ? void 0 : "it is from a run that did not finish";
}
function whyPartial(run) {
	const hasErrors = run.cases.some((tally) => !tally.quarantine && run.metrics.some((_, metric) => hasErrorOn(tally, metric)));
	return whyNoBaseline(run) ?? (hasErrors ? "some of its cases have no score" : void 0);
}
function withBlindScoresVoid(run) {
	const { never_seen = [], ...rest } = run;
	if (never_seen.length === 0 || run.shard) return run;
	const reasons = run.metrics.map(({ name }) => never_seen.find(({ metrics }) => metrics.includes(name))?.message);
	const voided = (score, at) => reasons[at] && scoredIn(score) ? { failure: {
		who: "metric",
		kind: "bad-answer",
		message: reasons[at]
	} } : score;
	const withoutValues = (values) => values?.map((value, at) => reasons[at] && value !== SKIPPED ? NaN : value);
	return {
		...rest,
		cases: run.cases.map((tally) => ({
			...tally,
			content: tally.content,
			trials: tally.trials.map(withoutValues)
		})),
		read(index) {
			const record = run.read(index);
			return {
				...record,
				attempts: record.attempts.map((one) => ({
					...one,
					scores: one.scores.map(voided)
				}))
			};
		}
	};
}
// src/model/events.ts
const SEEN_AT_MODEL = "SeenInModelCalls";
const isUserMessage = (event) => event.author === "user" && event.content !== void 0;
const hasPart = (event, kind) => event?.content?.parts?.some((part) => part[kind]) ?? false;
const isToolResult = (part) => part.function_response ? part.function_response.name !== "exit_loop" : "code_execution_result" in part;
function finalResponse(events) {
	const own = events.flatMap(({ author, content }) => author !== "user" && content || []);
	const start = own.findLastIndex(({ parts }) => parts?.some(isToolResult));
	const shown = own.slice(Math.max(0, start)).map(({ role, parts = [] }) => ({
		role,
		parts: parts.slice(parts.findLastIndex(isToolResult) + 1)
	})).filter((require_in_workers ??= require("./chunk-in-workers.js")).isShown);
	const spoken = shown.findLastIndex((content) => (require_in_workers ??= require("./chunk-in-workers.js")).textOf(content).trim());
	const ending = shown.slice(Math.max(0, spoken));
	if (ending.length === 0) return void 0;
	return {
		parts: [...spoken < 0 ? [] : [{ text: (require_in_workers ??= require("./chunk-in-workers.js")).textOf(ending[0]) }], ...ending.flatMap((require_in_workers ??= require("./chunk-in-workers.js")).mediaOf)],
		role: ending[0]?.role ?? "model"
	};
}
function responseAtPause(events) {
	let start = events.findLastIndex((event) => hasPart(event, "function_call"));
	while (hasPart(events[start - 1], "function_call")) start--;
	return finalResponse(events.slice(Math.max(0, start)).filter((event) => !hasPart(event, "function_response")));
}
const describeCalls = (calls, length) => (require_in_workers ??= require("./chunk-in-workers.js")).clip(calls.map(({ name, args }) => `${name}(${args ? (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(args) : "…"})`).join(", "), length) || "no calls";
const isAdkPause = ({ name }) => name?.startsWith("adk_request_") ?? false;
function toolCallsIn(events) {
	return events.flatMap((event) => event.content?.parts ?? []).flatMap(({ function_call: call }) => call ? [{
		name: call.name ?? "",
		args: call.args ?? {}
	}] : []);
}
function stateAfter(initial, events) {
	const layers = [initial, ...events.map((event) => event.state_delta)];
	return Object.fromEntries(layers.flatMap((layer) => Object.entries(layer ?? {})));
}
// src/model/replay.ts
const replaySchema = (require_zod ??= require("./chunk-zod.js")).object({
	state: (require_zod ??= require("./chunk-zod.js"))._enum([
		"awaited",
		"untouched",
		"passed",
		"failed",
		"live",
		"recalled",
		"checked"
	]),
	difference: (require_zod ??= require("./chunk-zod.js")).object({
		label: (require_zod ??= require("./chunk-zod.js")).string(),
		varies: (require_zod ??= require("./chunk-zod.js")).boolean().optional()
	}).optional(),
	means: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).number().nullable()).optional()
});
const isReplayed = ({ replay }) => [
	"untouched",
	"passed",
	"failed"
].includes(replay?.state ?? "");
const hasOnlyAReplay = (tally) => isReplayed(tally) && tally.trials.length === 1;
const isUntouched = (tally) => tally?.replay?.state === "untouched";
const hasFailedReplay = ({ replay, quarantine }) => replay?.state === "failed" && !quarantine;
function withReplay(tally, replay) {
	tally.replay = replay;
	if (replay?.means) tally.trials = [replay.means.map((value) => value ?? SKIPPED)];
	return tally;
}
// src/model/usage.ts
const countsSchema = (require_zod ??= require("./chunk-zod.js")).object({
	calls: (require_zod ??= require("./chunk-zod.js")).number(),
	input_tokens: (require_zod ??= require("./chunk-zod.js")).number(),
	output_tokens: (require_zod ??= require("./chunk-zod.js")).number(),
	cached_input_tokens: (require_zod ??= require("./chunk-zod.js")).number().optional(),
	cache_write_tokens: (require_zod ??= require("./chunk-zod.js")).number().optional()
});
const spentSchema = countsSchema.extend({
	models: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), countsSchema).optional(),
	model_calls: (require_zod ??= require("./chunk-zod.js")).number().optional(),
	untold: (require_zod ??= require("./chunk-zod.js")).object({
		calls: (require_zod ??= require("./chunk-zod.js")).number(),
		tokens: (require_zod ??= require("./chunk-zod.js")).number()
	}).optional(),
	usd: (require_zod ??= require("./chunk-zod.js")).number().optional(),
	unpriced_tokens: (require_zod ??= require("./chunk-zod.js")).number().optional()
});
const spendingSchema = (require_zod ??= require("./chunk-zod.js")).object({
	agent: spentSchema,
	base: spentSchema.optional(),
	judge: spentSchema,
	saved: spentSchema.optional(),
	cached_verdicts: (require_zod ??= require("./chunk-zod.js")).number(),
	retries: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).number()).optional(),
	uncounted_metrics: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).string()).optional()
});
const PARTIES = [
	"agent",
	"base",
	"judge"
];
const noUsage = () => ({
	calls: 0,
	input_tokens: 0,
	output_tokens: 0
});
const noSpending = () => ({
	agent: noUsage(),
	judge: noUsage(),
	cached_verdicts: 0
});
const tokensOf = ({ input_tokens, output_tokens }) => input_tokens + output_tokens;
const plus = (a, b) => b === void 0 ? a : (a ?? 0) + b;
const ofModel = (counts, model) => typeof model === "string" && model ? {
	...counts,
	models: { [model]: { ...counts } }
} : counts;
function addUsage(total, more) {
	if (!more) return;
	total.calls += more.calls;
	total.input_tokens += more.input_tokens;
	total.output_tokens += more.output_tokens;
	for (const key of ["cached_input_tokens", "cache_write_tokens"]) if (more[key]) total[key] = plus(total[key], more[key]);
	for (const [model, counts] of Object.entries(more.models ?? {})) {
		if (!Object.hasOwn(total.models ?? {}, model)) total.models = {
			...total.models,
			[model]: noUsage()
		};
		addUsage(total.models?.[model], counts);
	}
}
function addUntold(total, { calls, tokens }) {
	if (calls + tokens > 0) total.untold = {
		calls: (total.untold?.calls ?? 0) + calls,
		tokens: (total.untold?.tokens ?? 0) + tokens
	};
}
function addAttempt(total, usage, wasTurnedAway) {
	addUsage(total, {
		...usage ?? noUsage(),
		calls: 1
	});
	if (usage?.calls) total.model_calls = plus(total.model_calls, usage.calls);
	if (!wasTurnedAway) addUntold(total, {
		calls: usage?.calls ? 0 : 1,
		tokens: usage ? 0 : 1
	});
}
function addSpent(total, more) {
	addUsage(total, more);
	addUntold(total, more.untold ?? {
		calls: 0,
		tokens: 0
	});
	for (const key of [
		"model_calls",
		"usd",
		"unpriced_tokens"
	]) total[key] = plus(total[key], more[key]);
}
function addRetries(total, cause, count = 1) {
	total.retries = {
		...total.retries,
		[cause]: (total.retries?.[cause] ?? 0) + count
	};
}
function addSpending(total, more) {
	for (const party of [...PARTIES, "saved"]) {
		if (!more[party]) continue;
		total[party] ??= noUsage();
		addSpent(total[party], more[party]);
	}
	total.cached_verdicts += more.cached_verdicts;
	for (const [cause, count] of Object.entries(more.retries ?? {})) addRetries(total, cause, count);
	total.uncounted_metrics ??= more.uncounted_metrics;
}
// src/model/shard.ts
const suiteId = (require_zod ??= require("./chunk-zod.js")).string().regex(/^\w{16}$/);
const shardSchema = (require_zod ??= require("./chunk-zod.js")).object({
	index: (require_zod ??= require("./chunk-zod.js")).int(),
	count: (require_zod ??= require("./chunk-zod.js")).int().max(9999),
	suite: (require_zod ??= require("./chunk-zod.js")).string(),
	total_cases: (require_zod ??= require("./chunk-zod.js")).int(),
	history: suiteId.optional()
});
const isInShard = (position, { index, count }) => position % count === index - 1;
// src/model/reasoning.ts
const TOKEN = /```|`[^`\n]{1,200}`|<(\/?)(think|thinking|thought|reasoning)>/gi;
const HAS_TAG = /<\/?(?:think|thinking|thought|reasoning)>/i;
const ONLY_LEADING = ["thought", "reasoning"];
const BETWEEN_SENTENCES = /^[\n.?!。？！][^ ,.]$/;
function splitText(text) {
	const parts = [];
	let [from, isInCode, hasSpoken] = [
		0,
		false,
		false
	];
	let openTag;
	const cut = (end, next, isThought) => {
		const piece = text.slice(from, end);
		if (piece.trim()) parts.push(isThought ? {
			text: piece,
			thought: true
		} : { text: hasSpoken ? piece : piece.trimStart() });
		hasSpoken ||= !isThought && piece.trim() !== "";
		from = next;
	};
	const firstWordAt = () => from + Math.max(0, text.slice(from).search(/\S/));
	let leadingAt = firstWordAt();
	const tokens = new RegExp(TOKEN);
	for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
		const { 0: token, 1: slash, 2: written, index } = match;
		const tag = written?.toLowerCase();
		if (openTag && !tag && !token.endsWith(">`")) tokens.lastIndex = index + 1;
		if (token === "```" && !openTag) isInCode = !isInCode;
		if (!tag || isInCode) continue;
		const around = `${text[index - 1] ?? "\n"}${text[index + token.length] ?? "\n"}`;
		const closes = slash && (tag === openTag || tag === "think" && from === 0 && BETWEEN_SENTENCES.test(around));
		const isWord = index !== leadingAt && /^[ "'(][ "'),.…]$/.test(around);
		const opens = !slash && !openTag && !isWord && (!ONLY_LEADING.includes(tag) || !hasSpoken && index === leadingAt);
		if (!closes && !opens) continue;
		if (opens && (hasSpoken || index !== leadingAt) && !text.includes(`</${written}>`, index)) break;
		cut(index, index + token.length, Boolean(closes));
		openTag = closes ? void 0 : tag;
		leadingAt = firstWordAt();
	}
	if (from === 0) return [{ text }];
	cut(text.length, text.length, openTag !== void 0);
	return parts;
}
const isSpoken = (part) => part?.text !== void 0 && !part.thought;
function withReasoningApart(content) {
	const said = (content.parts ?? []).map((part) => isSpoken(part) ? part.text : "").join("");
	if (!HAS_TAG.test(said) || typeof (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(said) === "object") return content;
	const first = content.parts?.findIndex(isSpoken);
	const parts = content.parts?.flatMap((part, at) => at === first ? splitText(said) : isSpoken(part) ? [] : part);
	return {
		...content,
		parts
	};
}
const withThoughtsApart = (event) => event.content && event.author !== "user" ? {
	...event,
	content: withReasoningApart(event.content)
} : event;
// src/model/transcript.ts
const replyText = (transcript) => (require_in_workers ??= require("./chunk-in-workers.js")).textOf(transcript.reply);
function shownTexts(transcript) {
	const said = transcript.turns.flat().flatMap(({ author, content }) => author === "user" ? [] : (require_in_workers ??= require("./chunk-in-workers.js")).textOf(content));
	return [...new Set([...said, replyText(transcript)])].filter(Boolean);
}
const describePause = (calls) => `the agent ended paused, waiting for an answer to ${describeCalls(calls, 500)}`;
const toolCallsOf = (transcript) => toolCallsIn(transcript.turns.flat());
function withAgentName(events, agentName) {
	return agentName ? events.map((event) => event.author === "model" ? {
		...event,
		author: agentName
	} : event) : events;
}
const historyOf = (testCase, transcript) => withAgentName(testCase.history, transcript.agentName);
function turnsToShow({ opening }, { turns }) {
	return turns.length === 0 && opening ? [[{
		author: "user",
		content: opening
	}]] : turns;
}
// src/model/times.ts
const WEEKDAY = "(?:Sun|Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?)(?:day)?";
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
const TIME = new RegExp(`(?:(${WEEKDAY}),? )?(${`(?<![\\d-])\\d{4}-\\d\\d-\\d\\d|${MONTH} \\d\\d?,? \\d{4}|(?<!\\d)\\d\\d? ${MONTH},? \\d{4}`})(?!\\d)(?:(?:T|,? at |,? )(\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?(?:[ \\u202f]?[AP]M)?)(Z|[+-]\\d\\d:?\\d\\d| (?:UTC|GMT)(?:[+-]\\d{4})?)?)?`, "g");
function withTimes(text, times) {
	return text.replace(TIME, (own) => times.next().value ?? own);
}
// src/model/part-labels.ts
const SETUP_LABELS = {
	instruction: "the instruction",
	model: "the model",
	tools: "the schema of"
};
// src/model/calls.ts
function errorIn(response = {}) {
	const { error, status, isError, success, result } = response;
	if (error) return (require_in_workers ??= require("./chunk-in-workers.js")).asText(error);
	if (typeof result === "string" && result.startsWith("Error: ")) return result;
	return status === "error" || isError === true || success === false ? (require_in_workers ??= require("./chunk-in-workers.js")).asText(response) : void 0;
}
const isSameCall = (a, b) => a.name === b.name && (a.id && b.id ? a.id === b.id : (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(a.args) === (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(b.args));
function saysNo(answer) {
	const value = (require_in_workers ??= require("./chunk-in-workers.js")).unwrapped(answer.response);
	const words = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? [value.decisions ?? value].flat().map((one) => Object(one).type) : [value];
	return (require_in_workers ??= require("./chunk-in-workers.js")).approvalIn(answer) === false || words.some((word) => /^(?:no?|reject|deny|decline)$/i.test(String(word)));
}
function followCalls({ turns, paused, pausedTurns = [] }) {
	const calls = [];
	const byId = new Map();
	const open = new Set();
	for (const [at, events] of turns.entries()) {
		for (const { author, content } of events) for (const { function_call: made, function_response: result } of content?.parts ?? []) {
			if (made) {
				const { id, name = "", args = {} } = made;
				const awaited = isAdkPause(made) ? byId.get(Object(args.originalFunctionCall).id) : void 0;
				const call = {
					id,
					name,
					args
				};
				calls.push(call);
				open.add(call);
				if (id) byId.set(id, awaited ?? call);
				if (awaited) open.add(Object.assign(awaited, {
					response: void 0,
					hasWaited: true
				}));
			}
			if (!result) continue;
			const call = byId.get(result.id) ?? [...open].find(({ name }) => name === result.name);
			if (author === "user") {
				for (const one of call ? [call] : open) one.isDenied = saysNo(result);
				if (call && call.name === result.name) call.answer = result.response;
			} else if (call && !(call.hasWaited && call.isDenied === void 0 && errorIn(result.response))) {
				call.response = result.response ?? {};
				open.delete(call);
			}
		}
		if (pausedTurns.includes(at) || paused && at === turns.length - 1) for (const call of open) call.hasWaited = true;
	}
	return calls;
}
function callsMade(transcript) {
	const { innerCalls = [], stubbedCalls = [] } = transcript;
	const tapped = new Set(transcript.tappedCallIds);
	const outcomeOf = (call) => {
		const { response, answer, hasWaited, isDenied } = call;
		const isStubbed = () => stubbedCalls.some((stubbed) => !stubbed.isRefused && isSameCall(stubbed, call));
		if (response && (!errorIn(response) || isStubbed())) return "ran";
		if (isDenied) return "rejected";
		if (response) return "failed";
		if (tapped.has(call.id)) return "unanswered";
		return hasWaited && !answer ? "waiting" : "ran";
	};
	const inner = innerCalls.map((call) => ({
		...call,
		hasWaited: true
	}));
	return [...followCalls(transcript), ...inner].map((call) => {
		const { id, name, args, within, response = call.answer } = call;
		return {
			id,
			name,
			args,
			response,
			within,
			outcome: outcomeOf(call),
			...tapped.has(id) && { isTapped: true }
		};
	});
}
// src/model/attempt.ts
const slotName = ({ side, case: index, trial }) => `${side} ${index} ${trial}`;
const isFirst = ({ side, trial }) => side === "change" && trial === 0;
// src/model/limits.ts
const atLeastOne = (require_zod ??= require("./chunk-zod.js")).number().min(1);
const quotaSchema = (require_zod ??= require("./chunk-zod.js")).object({
	name: (require_zod ??= require("./chunk-zod.js")).string(),
	size: atLeastOne,
	stated: atLeastOne.optional(),
	is_free_tier: (require_zod ??= require("./chunk-zod.js")).boolean(),
	cost: atLeastOne
});
const limitSchema = (require_zod ??= require("./chunk-zod.js")).object({
	learned_at: (require_zod ??= require("./chunk-zod.js")).number(),
	ceiling: atLeastOne.optional(),
	quota: quotaSchema.optional()
});
Object.defineProperty(exports, "ADK_RUBRIC_TYPES", {
	enumerable: true,
	get: function() {
		return ADK_RUBRIC_TYPES;
	}
});
Object.defineProperty(exports, "ASSERTIONS", {
	enumerable: true,
	get: function() {
		return ASSERTIONS;
	}
});
Object.defineProperty(exports, "BASE_RULES", {
	enumerable: true,
	get: function() {
		return BASE_RULES;
	}
});
Object.defineProperty(exports, "BASE_STATES", {
	enumerable: true,
	get: function() {
		return BASE_STATES;
	}
});
Object.defineProperty(exports, "CASE_FIELDS", {
	enumerable: true,
	get: function() {
		return CASE_FIELDS;
	}
});
Object.defineProperty(exports, "IGNORE", {
	enumerable: true,
	get: function() {
		return IGNORE;
	}
});
Object.defineProperty(exports, "InputError", {
	enumerable: true,
	get: function() {
		return InputError;
	}
});
Object.defineProperty(exports, "KEY_FIELDS", {
	enumerable: true,
	get: function() {
		return KEY_FIELDS;
	}
});
Object.defineProperty(exports, "LATENCY", {
	enumerable: true,
	get: function() {
		return LATENCY;
	}
});
Object.defineProperty(exports, "PARTIES", {
	enumerable: true,
	get: function() {
		return PARTIES;
	}
});
Object.defineProperty(exports, "Problems", {
	enumerable: true,
	get: function() {
		return Problems;
	}
});
Object.defineProperty(exports, "RULES", {
	enumerable: true,
	get: function() {
		return RULES;
	}
});
Object.defineProperty(exports, "SEEN_AT_MODEL", {
	enumerable: true,
	get: function() {
		return SEEN_AT_MODEL;
	}
});
Object.defineProperty(exports, "SETUP_LABELS", {
	enumerable: true,
	get: function() {
		return SETUP_LABELS;
	}
});
Object.defineProperty(exports, "SKIPPED", {
	enumerable: true,
	get: function() {
		return SKIPPED;
	}
});
Object.defineProperty(exports, "STUMBLES", {
	enumerable: true,
	get: function() {
		return STUMBLES;
	}
});
Object.defineProperty(exports, "TIME", {
	enumerable: true,
	get: function() {
		return TIME;
	}
});
Object.defineProperty(exports, "TOO_DEEP", {
	enumerable: true,
	get: function() {
		return TOO_DEEP;
	}
});
Object.defineProperty(exports, "WITNESSES", {
	enumerable: true,
	get: function() {
		return WITNESSES;
	}
});
Object.defineProperty(exports, "acceptanceName", {
	enumerable: true,
	get: function() {
		return acceptanceName;
	}
});
Object.defineProperty(exports, "acceptedSchema", {
	enumerable: true,
	get: function() {
		return acceptedSchema;
	}
});
Object.defineProperty(exports, "addAttempt", {
	enumerable: true,
	get: function() {
		return addAttempt;
	}
});
Object.defineProperty(exports, "addEarlier", {
	enumerable: true,
	get: function() {
		return addEarlier;
	}
});
Object.defineProperty(exports, "addIfNew", {
	enumerable: true,
	get: function() {
		return addIfNew;
	}
});
Object.defineProperty(exports, "addRetries", {
	enumerable: true,
	get: function() {
		return addRetries;
	}
});
Object.defineProperty(exports, "addSpending", {
	enumerable: true,
	get: function() {
		return addSpending;
	}
});
Object.defineProperty(exports, "addUsage", {
	enumerable: true,
	get: function() {
		return addUsage;
	}
});
Object.defineProperty(exports, "allScoresOf", {
	enumerable: true,
	get: function() {
		return allScoresOf;
	}
});
Object.defineProperty(exports, "appendTo", {
	enumerable: true,
	get: function() {
		return appendTo;
	}
});
Object.defineProperty(exports, "barsByTag", {
	enumerable: true,
	get: function() {
		return barsByTag;
	}
});
Object.defineProperty(exports, "callsMade", {
	enumerable: true,
	get: function() {
		return callsMade;
	}
});
Object.defineProperty(exports, "caseLimit", {
	enumerable: true,
	get: function() {
		return caseLimit;
	}
});
Object.defineProperty(exports, "caseName", {
	enumerable: true,
	get: function() {
		return caseName;
	}
});
Object.defineProperty(exports, "comparesWithBase", {
	enumerable: true,
	get: function() {
		return comparesWithBase;
	}
});
Object.defineProperty(exports, "contentOf", {
	enumerable: true,
	get: function() {
		return contentOf;
	}
});
Object.defineProperty(exports, "countedRowsOf", {
	enumerable: true,
	get: function() {
		return countedRowsOf;
	}
});
Object.defineProperty(exports, "countedScoresOf", {
	enumerable: true,
	get: function() {
		return countedScoresOf;
	}
});
Object.defineProperty(exports, "describeCalls", {
	enumerable: true,
	get: function() {
		return describeCalls;
	}
});
Object.defineProperty(exports, "describeIssue", {
	enumerable: true,
	get: function() {
		return describeIssue;
	}
});
Object.defineProperty(exports, "describePause", {
	enumerable: true,
	get: function() {
		return describePause;
	}
});
Object.defineProperty(exports, "didYouMean", {
	enumerable: true,
	get: function() {
		return didYouMean;
	}
});
Object.defineProperty(exports, "earlierCount", {
	enumerable: true,
	get: function() {
		return earlierCount;
	}
});
Object.defineProperty(exports, "effortOf", {
	enumerable: true,
	get: function() {
		return effortOf;
	}
});
Object.defineProperty(exports, "errorIn", {
	enumerable: true,
	get: function() {
		return errorIn;
	}
});
Object.defineProperty(exports, "failureIn", {
	enumerable: true,
	get: function() {
		return failureIn;
	}
});
Object.defineProperty(exports, "fieldLike", {
	enumerable: true,
	get: function() {
		return fieldLike;
	}
});
Object.defineProperty(exports, "fieldNamed", {
	enumerable: true,
	get: function() {
		return fieldNamed;
	}
});
Object.defineProperty(exports, "fieldsWhere", {
	enumerable: true,
	get: function() {
		return fieldsWhere;
	}
});
Object.defineProperty(exports, "fieldsWithRole", {
	enumerable: true,
	get: function() {
		return fieldsWithRole;
	}
});
Object.defineProperty(exports, "finalResponse", {
	enumerable: true,
	get: function() {
		return finalResponse;
	}
});
Object.defineProperty(exports, "firstTrySchema", {
	enumerable: true,
	get: function() {
		return firstTrySchema;
	}
});
Object.defineProperty(exports, "formatProblem", {
	enumerable: true,
	get: function() {
		return formatProblem;
	}
});
Object.defineProperty(exports, "gravityOf", {
	enumerable: true,
	get: function() {
		return gravityOf;
	}
});
Object.defineProperty(exports, "hasErrorOn", {
	enumerable: true,
	get: function() {
		return hasErrorOn;
	}
});
Object.defineProperty(exports, "hasFailedReplay", {
	enumerable: true,
	get: function() {
		return hasFailedReplay;
	}
});
Object.defineProperty(exports, "hasHistory", {
	enumerable: true,
	get: function() {
		return hasHistory;
	}
});
Object.defineProperty(exports, "hasLaterTurns", {
	enumerable: true,
	get: function() {
		return hasLaterTurns;
	}
});
Object.defineProperty(exports, "hasOnlyAReplay", {
	enumerable: true,
	get: function() {
		return hasOnlyAReplay;
	}
});
Object.defineProperty(exports, "hasViolation", {
	enumerable: true,
	get: function() {
		return hasViolation;
	}
});
Object.defineProperty(exports, "historyOf", {
	enumerable: true,
	get: function() {
		return historyOf;
	}
});
Object.defineProperty(exports, "holdsText", {
	enumerable: true,
	get: function() {
		return holdsText;
	}
});
Object.defineProperty(exports, "isAdkPause", {
	enumerable: true,
	get: function() {
		return isAdkPause;
	}
});
Object.defineProperty(exports, "isBaseRule", {
	enumerable: true,
	get: function() {
		return isBaseRule;
	}
});
Object.defineProperty(exports, "isFirst", {
	enumerable: true,
	get: function() {
		return isFirst;
	}
});
Object.defineProperty(exports, "isGated", {
	enumerable: true,
	get: function() {
		return isGated;
	}
});
Object.defineProperty(exports, "isInShard", {
	enumerable: true,
	get: function() {
		return isInShard;
	}
});
Object.defineProperty(exports, "isNameOf", {
	enumerable: true,
	get: function() {
		return isNameOf;
	}
});
Object.defineProperty(exports, "isOwnTools", {
	enumerable: true,
	get: function() {
		return isOwnTools;
	}
});
Object.defineProperty(exports, "isReplayed", {
	enumerable: true,
	get: function() {
		return isReplayed;
	}
});
Object.defineProperty(exports, "isSameCall", {
	enumerable: true,
	get: function() {
		return isSameCall;
	}
});
Object.defineProperty(exports, "isSkippedOn", {
	enumerable: true,
	get: function() {
		return isSkippedOn;
	}
});
Object.defineProperty(exports, "isToolResult", {
	enumerable: true,
	get: function() {
		return isToolResult;
	}
});
Object.defineProperty(exports, "isTypoOf", {
	enumerable: true,
	get: function() {
		return isTypoOf;
	}
});
Object.defineProperty(exports, "isUntouched", {
	enumerable: true,
	get: function() {
		return isUntouched;
	}
});
Object.defineProperty(exports, "isUserMessage", {
	enumerable: true,
	get: function() {
		return isUserMessage;
	}
});
Object.defineProperty(exports, "likelyField", {
	enumerable: true,
	get: function() {
		return likelyField;
	}
});
Object.defineProperty(exports, "likelyRange", {
	enumerable: true,
	get: function() {
		return likelyRange;
	}
});
Object.defineProperty(exports, "limitSchema", {
	enumerable: true,
	get: function() {
		return limitSchema;
	}
});
Object.defineProperty(exports, "limitWithTags", {
	enumerable: true,
	get: function() {
		return limitWithTags;
	}
});
Object.defineProperty(exports, "listBars", {
	enumerable: true,
	get: function() {
		return listBars;
	}
});
Object.defineProperty(exports, "looseName", {
	enumerable: true,
	get: function() {
		return looseName;
	}
});
Object.defineProperty(exports, "lostExpectations", {
	enumerable: true,
	get: function() {
		return lostExpectations;
	}
});
Object.defineProperty(exports, "lowerIsBetter", {
	enumerable: true,
	get: function() {
		return lowerIsBetter;
	}
});
Object.defineProperty(exports, "makesDemand", {
	enumerable: true,
	get: function() {
		return makesDemand;
	}
});
Object.defineProperty(exports, "maxErrorRateOf", {
	enumerable: true,
	get: function() {
		return maxErrorRateOf;
	}
});
Object.defineProperty(exports, "neverSeenSchema", {
	enumerable: true,
	get: function() {
		return neverSeenSchema;
	}
});
Object.defineProperty(exports, "noSpending", {
	enumerable: true,
	get: function() {
		return noSpending;
	}
});
Object.defineProperty(exports, "noUsage", {
	enumerable: true,
	get: function() {
		return noUsage;
	}
});
Object.defineProperty(exports, "numberIn", {
	enumerable: true,
	get: function() {
		return numberIn;
	}
});
Object.defineProperty(exports, "ofModel", {
	enumerable: true,
	get: function() {
		return ofModel;
	}
});
Object.defineProperty(exports, "passLimit", {
	enumerable: true,
	get: function() {
		return passLimit;
	}
});
Object.defineProperty(exports, "rangeOf", {
	enumerable: true,
	get: function() {
		return rangeOf;
	}
});
Object.defineProperty(exports, "readAsItems", {
	enumerable: true,
	get: function() {
		return readAsItems;
	}
});
Object.defineProperty(exports, "readsAsExpectation", {
	enumerable: true,
	get: function() {
		return readsAsExpectation;
	}
});
Object.defineProperty(exports, "reasonOf", {
	enumerable: true,
	get: function() {
		return reasonOf;
	}
});
Object.defineProperty(exports, "referenceText", {
	enumerable: true,
	get: function() {
		return referenceText;
	}
});
Object.defineProperty(exports, "refuse", {
	enumerable: true,
	get: function() {
		return refuse;
	}
});
Object.defineProperty(exports, "relativePath", {
	enumerable: true,
	get: function() {
		return relativePath;
	}
});
Object.defineProperty(exports, "replaySchema", {
	enumerable: true,
	get: function() {
		return replaySchema;
	}
});
Object.defineProperty(exports, "replyText", {
	enumerable: true,
	get: function() {
		return replyText;
	}
});
Object.defineProperty(exports, "respelt", {
	enumerable: true,
	get: function() {
		return respelt;
	}
});
Object.defineProperty(exports, "responseAtPause", {
	enumerable: true,
	get: function() {
		return responseAtPause;
	}
});
Object.defineProperty(exports, "saysWhatToAnswer", {
	enumerable: true,
	get: function() {
		return saysWhatToAnswer;
	}
});
Object.defineProperty(exports, "scoredIn", {
	enumerable: true,
	get: function() {
		return scoredIn;
	}
});
Object.defineProperty(exports, "scoresOf", {
	enumerable: true,
	get: function() {
		return scoresOf;
	}
});
Object.defineProperty(exports, "shardSchema", {
	enumerable: true,
	get: function() {
		return shardSchema;
	}
});
Object.defineProperty(exports, "shownTexts", {
	enumerable: true,
	get: function() {
		return shownTexts;
	}
});
Object.defineProperty(exports, "skipIn", {
	enumerable: true,
	get: function() {
		return skipIn;
	}
});
Object.defineProperty(exports, "slotName", {
	enumerable: true,
	get: function() {
		return slotName;
	}
});
Object.defineProperty(exports, "spendingSchema", {
	enumerable: true,
	get: function() {
		return spendingSchema;
	}
});
Object.defineProperty(exports, "stateAfter", {
	enumerable: true,
	get: function() {
		return stateAfter;
	}
});
Object.defineProperty(exports, "statedTexts", {
	enumerable: true,
	get: function() {
		return statedTexts;
	}
});
Object.defineProperty(exports, "stumbleCheckSchema", {
	enumerable: true,
	get: function() {
		return stumbleCheckSchema;
	}
});
Object.defineProperty(exports, "stumbleIn", {
	enumerable: true,
	get: function() {
		return stumbleIn;
	}
});
Object.defineProperty(exports, "stumblesTooOften", {
	enumerable: true,
	get: function() {
		return stumblesTooOften;
	}
});
Object.defineProperty(exports, "tagLimits", {
	enumerable: true,
	get: function() {
		return tagLimits;
	}
});
Object.defineProperty(exports, "tokensOf", {
	enumerable: true,
	get: function() {
		return tokensOf;
	}
});
Object.defineProperty(exports, "toolCallsIn", {
	enumerable: true,
	get: function() {
		return toolCallsIn;
	}
});
Object.defineProperty(exports, "toolCallsOf", {
	enumerable: true,
	get: function() {
		return toolCallsOf;
	}
});
Object.defineProperty(exports, "turnsToShow", {
	enumerable: true,
	get: function() {
		return turnsToShow;
	}
});
Object.defineProperty(exports, "unversioned", {
	enumerable: true,
	get: function() {
		return unversioned;
	}
});
Object.defineProperty(exports, "varsOf", {
	enumerable: true,
	get: function() {
		return varsOf;
	}
});
Object.defineProperty(exports, "whyNoBaseline", {
	enumerable: true,
	get: function() {
		return whyNoBaseline;
	}
});
Object.defineProperty(exports, "whyNotOnePhrase", {
	enumerable: true,
	get: function() {
		return whyNotOnePhrase;
	}
});
Object.defineProperty(exports, "whyOffScale", {
	enumerable: true,
	get: function() {
		return whyOffScale;
	}
});
Object.defineProperty(exports, "whyPartial", {
	enumerable: true,
	get: function() {
		return whyPartial;
	}
});
Object.defineProperty(exports, "withAgentName", {
	enumerable: true,
	get: function() {
		return withAgentName;
	}
});
Object.defineProperty(exports, "withBlindScoresVoid", {
	enumerable: true,
	get: function() {
		return withBlindScoresVoid;
	}
});
Object.defineProperty(exports, "withReasoningApart", {
	enumerable: true,
	get: function() {
		return withReasoningApart;
	}
});
Object.defineProperty(exports, "withReplay", {
	enumerable: true,
	get: function() {
		return withReplay;
	}
});
Object.defineProperty(exports, "withThoughtsApart", {
	enumerable: true,
	get: function() {
		return withThoughtsApart;
	}
});
Object.defineProperty(exports, "withTimes", {
	enumerable: true,
	get: function() {
		return withTimes;
	}
});
Object.defineProperty(exports, "wordingOf", {
	enumerable: true,
	get: function() {
		return wordingOf;
	}
});
Object.defineProperty(exports, "worstTrial", {
	enumerable: true,
	get: function() {
		return worstTrial;
	}
});
