"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_runtime;
let require_model;
let require_tinyglobby;
let require_picomatch$1;
let require_datasets_formats;
let require_datasets;
let require_documents;
let require_zod;
let require_dotenv;
let require_smol_toml;
let require_gate;
let require_results;
let require_datasets_import;
let node_fs;
let node_path = require("node:path");
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/config/find-files.ts
const EVAL_FOLDERS = ["tests/eval", "eval"];
const DEFAULT_DATASET = "basic-dataset.json";
const DATASETS = `**/*.{${(require_datasets_formats ??= require("./chunk-datasets-formats.js")).DATASET_EXTENSIONS.join(",")}}`;
const LIKE_DATASETS = `**/*.{${[
	...(require_datasets_formats ??= require("./chunk-datasets-formats.js")).DATASET_EXTENSIONS,
	...(require_datasets_formats ??= require("./chunk-datasets-formats.js")).UNREAD_EXTENSIONS,
	"json5",
	"jsonc",
	"txt"
].join(",")}}`;
const NEVER_CASES = [
	"node_modules/**",
	"test_config.json",
	"eval_config.{yaml,yml,json}",
	"~$*",
	"._*",
	".{git,adk,venv,ipynb_checkpoints}/**"
];
const MOST_NAMED = 10;
function glob(pattern, cwd, dot = false) {
	const ignore = NEVER_CASES.map((name) => `**/${name}`).filter((name) => dot || !name.startsWith("**/."));
	return (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync(pattern, {
		cwd,
		ignore,
		dot,
		absolute: true,
		expandDirectories: false,
		caseSensitiveMatch: false
	}).map((file) => node_path.default.resolve(file)).sort();
}
function expandPaths(patterns, cwd, what, inFolder, place = {}) {
	const files = patterns.flatMap((pattern) => {
		const literal = (require_runtime ??= require("./chunk-runtime.js")).resolvePath(cwd, pattern);
		if ((require_runtime ??= require("./chunk-runtime.js")).isFile(literal)) return [literal];
		const found = (require_runtime ??= require("./chunk-runtime.js")).isDirectory(literal) ? glob(inFolder, literal) : glob(pattern.replaceAll("\\", "/"), cwd);
		return found.length > 0 ? found : (require_model ??= require("./chunk-model.js")).refuse(`${what}: "${pattern}" matches no file in ${cwd}. Check the path.`, place);
	});
	return [...new Set(files)];
}
function reviewLeftOut(folder, running, problems) {
	const runs = new Set(running);
	const leftOut = glob(LIKE_DATASETS, folder, true).filter((file) => !runs.has(file));
	const fix = "To run it, give it a name that is not hidden, and save it as .xlsx, CSV, JSON or YAML.";
	for (const file of leftOut.slice(0, MOST_NAMED)) problems.warn(`this file is not read as a dataset. ${fix}`, { file });
	if (leftOut.length > MOST_NAMED) problems.warn(`${leftOut.length - MOST_NAMED} more files are not read.`, { file: folder });
}
function expandDatasets(patterns, cwd, what, problems, place) {
	const files = expandPaths(patterns, cwd, what, DATASETS, place);
	for (const folder of patterns.map((pattern) => (require_runtime ??= require("./chunk-runtime.js")).resolvePath(cwd, pattern)).filter((require_runtime ??= require("./chunk-runtime.js")).isDirectory)) reviewLeftOut(folder, files, problems);
	return files;
}
function findConfig(root) {
	return [
		"yaml",
		"yml",
		"json"
	].flatMap((extension) => EVAL_FOLDERS.map((folder) => node_path.default.join(root, folder, `eval_config.${extension}`))).find((require_runtime ??= require("./chunk-runtime.js")).isFile);
}
function datasetFolder(root, configFile) {
	const homes = [
		...EVAL_FOLDERS.map((folder) => node_path.default.join(root, folder)),
		node_path.default.dirname(configFile ?? root),
		root
	];
	return ["datasets", "evalsets"].flatMap((name) => homes.map((home) => node_path.default.join(home, name))).filter((folder) => configFile || folder.startsWith(root + node_path.default.sep)).filter((require_runtime ??= require("./chunk-runtime.js")).isDirectory).find((folder) => glob(DATASETS, folder).length > 0);
}
function listDatasets(root, configFile) {
	const folder = datasetFolder(root, configFile);
	return folder ? glob(DATASETS, folder) : [];
}
function defaultDataset({ project: { root }, config }, strict, problems) {
	const folder = datasetFolder(root, config.file) ?? node_path.default.join(root, "tests/eval/datasets");
	const files = glob(DATASETS, folder);
	reviewLeftOut(folder, files, problems);
	const list = (some) => some.map((file) => (require_model ??= require("./chunk-model.js")).relativePath(file, root)).join(", ");
	const fix = "Name the ones to run with the dataset option or gate.datasets.";
	if (files.length === 0) (require_model ??= require("./chunk-model.js")).refuse(`no dataset was found in ${folder}. Add one, or run \`agent-eval-gate init\`.`);
	const chosen = files.length === 1 ? files[0] : files.find((file) => !strict && file === node_path.default.join(folder, DEFAULT_DATASET));
	if (!chosen) (require_model ??= require("./chunk-model.js")).refuse(`there are several datasets: ${list(files)}. ${fix}`);
	if (files.length > 1) problems.warn(`only ${DEFAULT_DATASET} is run. Left out: ${list(files.filter((file) => file !== chosen))}. ${fix}`);
	return chosen;
}
const tracesFolder = (root) => node_path.default.join(root, "artifacts", "traces");
function newestTraces(root) {
	const folder = tracesFolder(root);
	const files = glob("*.json", folder);
	const isStamped = (file) => /^traces_\d{8}_\d{6}/.test(node_path.default.basename(file));
	return [...files.filter((file) => !isStamped(file)), ...files.filter(isStamped).slice(-1)].sort((a, b) => (0, (node_fs ??= require("node:fs")).statSync)(a).mtimeMs - (0, (node_fs ??= require("node:fs")).statSync)(b).mtimeMs).at(-1) ?? (require_model ??= require("./chunk-model.js")).refuse(`there are no traces in ${folder}. Run \`generate\` first, or name them with --traces.`);
}
// src/config/case-names.ts
const isNumber = (name) => /^\d+$/.test(name);
const CASE_NAMES_ARE_TEXT = { staysAsTyped: (path) => path === "gate.accepted.#.case" };
function positionNamed(name, ids) {
	const position = Number(name);
	return isNumber(name) && position < ids.length && !isNumber(ids[position] ?? "") ? position : void 0;
}
// src/config/config-schema.ts
const FIELD_TARGETS = [(require_model ??= require("./chunk-model.js")).IGNORE, ...(require_model ??= require("./chunk-model.js")).fieldsWithRole("id", "input", "expectation", "label", "note")];
const isHttpUrl = (text) => /^https?:\/\//i.test(text) && URL.canParse(text);
function optionalKeys(shape) {
	const entries = Object.entries(shape).map(([key, schema]) => [key, schema.nullish()]);
	return Object.fromEntries(entries);
}
const name = (require_zod ??= require("./chunk-zod.js")).string().trim().min(1);
const url = (require_zod ??= require("./chunk-zod.js")).string().refine(isHttpUrl, "must start with http:// or https://").meta({ pattern: "^[Hh][Tt][Tt][Pp][Ss]?://." });
const freeForm = (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).unknown());
const seconds = (require_zod ??= require("./chunk-zod.js")).number().positive().max(86400);
const trials = (require_zod ??= require("./chunk-zod.js")).int().min(1).max(100);
const bar = (require_zod ??= require("./chunk-zod.js")).number({ error: "must be a number, such as 4 or 0.8" });
const names = (require_zod ??= require("./chunk-zod.js")).union([(require_zod ??= require("./chunk-zod.js")).array(name), name], { error: "must be a list of text" });
const agentSchema = (require_documents ??= require("./chunk-documents.js")).closedObject({
	type: (require_zod ??= require("./chunk-zod.js"))._enum([
		"adk",
		"module",
		"http",
		"a2a"
	]).optional().describe("How to talk to the agent. Default: module with a path, http with a protocol, else adk."),
	protocol: (require_zod ??= require("./chunk-zod.js"))._enum([
		"openai-chat",
		"openai-responses",
		"vercel-ui",
		"ag-ui"
	]).optional().describe("http: builds the request and reads the reply."),
	url: url.optional().describe("Where the agent answers. The url input beats it."),
	command: name.optional().describe("A shell command that starts the agent, run in the project root."),
	path: name.optional().describe("module: the Python, TypeScript or JavaScript file, and after a colon the name in it."),
	app_name: name.optional().describe("adk: the app to run."),
	body: (require_zod ??= require("./chunk-zod.js")).unknown().optional().describe("http: the request, with {prompt}, {messages}, {session_id} and {state}."),
	response: name.optional().describe("Where the reply is: its path for a plain http agent, and else state.KEY, tool.NAME or messages."),
	tool_calls: name.optional().describe("http: the path of the list of tool calls."),
	context: name.optional().describe("Where the retrieved passages are: a path in an http reply, a tool's name, or state.KEY."),
	auth: (require_zod ??= require("./chunk-zod.js"))._enum(["google", "none"]).optional().describe("Send a Google token to any HTTPS host, or to none."),
	timeout_s: seconds.optional().describe("The deadline for one turn. Default: 120."),
	start_timeout_s: seconds.optional().describe("The deadline for the agent to start. Default: 300.")
});
const hooksSchema = (require_documents ??= require("./chunk-documents.js")).closedObject({
	path: name,
	parallel: (require_zod ??= require("./chunk-zod.js")).boolean().optional().describe("Whether attempts may overlap. Default: false."),
	timeout_s: seconds.optional().describe("The deadline for one call of a hook. Default: 120.")
});
const judgeSchema = (require_documents ??= require("./chunk-documents.js")).closedObject({
	provider: (require_zod ??= require("./chunk-zod.js"))._enum([
		"gemini",
		"openai",
		"anthropic"
	]).optional(),
	model: name.optional(),
	base_url: (require_zod ??= require("./chunk-zod.js")).string().refine((text) => isHttpUrl(text) || text.includes("${"), "must start with http:// or https://").meta({ pattern: "^[Hh][Tt][Tt][Pp][Ss]?://.|\\$\\{" }).optional(),
	headers: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string().regex(/^[\w-]+$/), (require_zod ??= require("./chunk-zod.js")).string().regex(/^[ -~]*$/, "must be one line of plain ASCII")).optional().describe("Sent with each request. Take a key from a variable, and do not write it here."),
	location: name.optional().describe("gemini on Vertex: the judge's own location, such as global."),
	api_key_env: name.optional().describe("The name of the variable that holds the key."),
	generation_config: freeForm.optional().describe("Settings for each request, such as temperature."),
	timeout_s: seconds.optional().describe("The deadline for one judge call. Default: 120.")
});
const rulesSchema = (require_documents ??= require("./chunk-documents.js")).closedObject({
	scale: (require_zod ??= require("./chunk-zod.js")).tuple([bar, bar], { error: "must be the lowest and the highest score, such as [1, 5]" }).refine(([low, high]) => low < high, "must go from low to high, such as [1, 5]").optional().describe("A score outside this range is an error."),
	min_case: bar.optional().describe("No case may average under this."),
	min_pass_rate: bar.min(0).max(1, "must be a share from 0 to 1, such as 0.9").optional(),
	max_mean: bar.optional().describe("The highest mean allowed, where lower is better."),
	max_drop: bar.min(0).optional().describe("How far the mean may worsen from the baseline."),
	max_increase: (require_zod ??= require("./chunk-zod.js")).string({ error: "must be a percentage, such as 25%" }).regex(/^\d+(?:\.\d+)? ?%$/, "must be a percentage, such as 25%").transform((text) => Number.parseFloat(text) / 100).optional().describe("How far a measurement's mean may rise from the base's, such as 25%.")
});
const { scale: _scale, max_drop: _drop, max_increase: _increase, ...rulesOfTags } = rulesSchema.shape;
const tagBarsSchema = (require_documents ??= require("./chunk-documents.js")).closedObject({
	threshold: bar.optional(),
	...rulesOfTags
});
const acceptedSchema = (require_documents ??= require("./chunk-documents.js")).closedObject({
	case: (require_zod ??= require("./chunk-zod.js")).union([name, (require_zod ??= require("./chunk-zod.js")).number()]).optional().describe("The id of a case that may break, or its prompt if it has no id."),
	metric: name.optional().describe("A metric whose mean may worsen."),
	drop: bar.positive().optional().describe("How far it may."),
	reason: (require_zod ??= require("./chunk-zod.js")).string({ error: "is missing. Say why the loss is intended" }).trim().min(1, "is empty. Say why the loss is intended")
}).refine((entry) => entry.case === void 0 ? entry.metric && entry.drop : !entry.metric && !entry.drop, "must have either a case, or a metric and its drop");
const gateSchema = (require_documents ??= require("./chunk-documents.js")).closedObject(optionalKeys({
	datasets: names.describe("Files or globs, relative to this file."),
	fields: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js"))._enum(FIELD_TARGETS, { error: `must be one of ${FIELD_TARGETS.join(", ")}` })).describe("What the datasets' own fields mean: one of ours, or ignore."),
	agent: agentSchema,
	hooks: (require_zod ??= require("./chunk-zod.js")).union([name, hooksSchema], { error: "must be a file, or {path, parallel, timeout_s}" }).describe("A Python or TypeScript file with before_side, before_attempt and after_attempt."),
	tools: (require_in_workers ??= require("./chunk-in-workers.js")).stubsSchema().describe("Stubs for every case. With any, a tool that is neither stubbed nor live does not run."),
	tap: (require_zod ??= require("./chunk-zod.js")).boolean().describe("False leaves the network of the agent and the metrics alone, and so turns replay off."),
	judge: judgeSchema,
	python: name.describe("The interpreter for Python metrics and module agents."),
	metric_timeout_s: seconds.describe("The deadline for one call to a custom function. Default: 120."),
	retry_s: seconds.describe("How long to retry a target that stays overloaded. Default: 60."),
	retries: (require_zod ??= require("./chunk-zod.js")).int().min(0).max(10).describe("Further tries of a case whose agent crashed. Default: 2."),
	max_error_rate: bar.min(0).max(1, "must be a share from 0 to 1, such as 0.05").describe("The share of first tries that may crash, time out or meet a bad gateway, unless the base has as many. Default: 0.05."),
	budget: (require_documents ??= require("./chunk-documents.js")).closedObject({
		calls: (require_zod ??= require("./chunk-zod.js")).int().positive().optional(),
		tokens: (require_zod ??= require("./chunk-zod.js")).int().positive().optional(),
		usd: bar.positive().optional()
	}).describe("The most that a run may spend on the agent, the base and the judge together."),
	trials: (require_documents ??= require("./chunk-documents.js")).closedObject({
		min: trials.optional(),
		max: trials.optional()
	}),
	simulated_user: (require_documents ??= require("./chunk-documents.js")).closedObject({
		model: name.optional(),
		max_turns: (require_zod ??= require("./chunk-zod.js")).int().min(1).max(100).optional(),
		instructions: name.optional()
	}),
	rules: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), rulesSchema),
	tags: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), tagBarsSchema)).describe("Bars for the cases with a tag, by tag and metric."),
	max_broken: (require_zod ??= require("./chunk-zod.js")).int({ error: "must be a whole number, such as 0" }).min(0).describe("How many cases a change may break. Unset, they are named and do not block."),
	accepted: (require_zod ??= require("./chunk-zod.js")).array(acceptedSchema).describe("Intended losses. An entry counts only in the change that adds it."),
	trust_base: (require_zod ??= require("./chunk-zod.js")).boolean().describe("Whether a base that fails a case excuses the change with no witness. Default: false."),
	base_setup: name.describe("A shell command that prepares the base commit's checkout, such as a build.")
}));
const customMetricSchema = (require_zod ??= require("./chunk-zod.js")).looseObject({
	name,
	...optionalKeys({
		custom_function: (require_zod ??= require("./chunk-zod.js")).string(),
		custom_function_file: name,
		execution: (require_zod ??= require("./chunk-zod.js"))._enum(["local", "remote"]),
		prompt_template: (require_zod ??= require("./chunk-zod.js")).string(),
		judge_model: name,
		judge_model_sampling_count: (require_zod ??= require("./chunk-zod.js")).int().min(1).max(32),
		judge_model_system_instruction: (require_zod ??= require("./chunk-zod.js")).string(),
		judge_model_generation_config: freeForm,
		result_parsing_function: (require_zod ??= require("./chunk-zod.js")).string(),
		metric_spec_parameters: freeForm,
		reads: (require_zod ??= require("./chunk-zod.js")).array(name).describe("The fields of a case that it checks."),
		needs: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js"))._enum([
			"tool_calls",
			"state",
			"end_state"
		])).describe("What the agent must show for its score to count.")
	})
});
const configSchema = (require_zod ??= require("./chunk-zod.js")).looseObject(optionalKeys({
	metrics_to_run: names,
	custom_metrics: (require_zod ??= require("./chunk-zod.js")).array(customMetricSchema),
	thresholds: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), bar, { error: "must map metric names to numbers" }),
	criteria: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).union([bar, (require_zod ??= require("./chunk-zod.js")).looseObject({ threshold: bar })], { error: "must be a number, or have a threshold" })).describe("ADK's criteria: each case must reach them."),
	user_simulator_config: freeForm,
	gate: gateSchema
}));
// src/config/config-spellings.ts
const NUMBER = /^\s*-?(?:\d+\.?\d*|\.\d+)\s*$/;
const unquoted = (value) => (require_in_workers ??= require("./chunk-in-workers.js")).mapLeaves(value, (leaf) => typeof leaf === "string" && NUMBER.test(leaf) ? Number(leaf) : leaf);
function tidy(raw) {
	const { gate, criteria, custom_metrics: entries } = raw;
	if (raw.thresholds) raw.thresholds = unquoted(raw.thresholds);
	if ((require_in_workers ??= require("./chunk-in-workers.js")).isObject(gate)) {
		for (const key of [
			"rules",
			"tags",
			"max_broken"
		]) if (gate[key]) gate[key] = unquoted(gate[key]);
	}
	for (const [name, criterion] of Object.entries((require_in_workers ??= require("./chunk-in-workers.js")).isObject(criteria) ? criteria : {})) criteria[name] = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(criterion) ? {
		...criterion,
		threshold: unquoted(criterion.threshold)
	} : unquoted(criterion);
	const withSlashes = (holder, key) => {
		if ((require_in_workers ??= require("./chunk-in-workers.js")).isObject(holder) && typeof holder[key] === "string") holder[key] = holder[key].replaceAll("\\", "/");
	};
	withSlashes((require_in_workers ??= require("./chunk-in-workers.js")).isObject(gate) && gate.agent, "path");
	for (const entry of Array.isArray(entries) ? entries : []) withSlashes(entry, "custom_function_file");
}
const isAdkMetric = (entry) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(entry) && Boolean(entry.code_config ?? entry.codeConfig);
function takeOutAdkOnly(raw, { placeOf }, problems) {
	const refused = [];
	const criteria = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(raw.criteria) ? raw.criteria : {};
	for (const name of Object.keys(criteria)) {
		if (!(require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(name).startsWith("per_turn_user_simulator_quality")) continue;
		problems.error(`the criterion ${name} is not supported: it grades ADK's simulated user, and not the agent. Remove it.`, placeOf(["criteria", name]));
		refused.push("criteria");
	}
	for (const key of ["custom_metrics", "customMetrics"]) {
		const map = raw[key];
		if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(map) || !Object.values(map).some(isAdkMetric)) continue;
		const entry = `{name: ${Object.keys(map)[0]}, custom_function_file: metric.py}`;
		problems.error(`ADK's ${key} map is not supported, since its functions take ADK's own objects. Write each as evaluate(instance), and list it as custom_metrics: [${entry}].`, placeOf([key]));
		delete raw[key];
		refused.push("custom_metrics");
	}
	if (refused.length > 0) delete raw.criteria;
	return refused;
}
// src/config/config.ts
const THRESHOLD_LIKE = /thresh|tresh|fail.?under|^(?:min(?:imum)?|pass(?:ing)?|target|required).?(?:score|mean|mark|rate)s?$/i;
const KEY_HINTS = {
	dataset: "gate.datasets",
	datasets: "gate.datasets",
	judge_model: "gate.judge.model",
	agent: "gate.agent",
	judge: "gate.judge",
	trials: "gate.trials",
	metrics: "metrics_to_run"
};
const GATE_ONLY = [
	"max_broken",
	"accepted",
	"hooks",
	"tools"
];
const emptyConfig = () => ({
	toRun: [],
	entries: new Map(),
	bars: [],
	strays: [],
	gate: {},
	placeOf: () => ({}),
	isSound: () => true
});
function withoutNulls(value) {
	return (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, inner]) => inner !== null)) : value;
}
function validate(document, problems) {
	const raw = withoutNulls(document.value ?? {});
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(raw)) (require_model ??= require("./chunk-model.js")).refuse("a config must be a mapping, with keys such as metrics_to_run.", document.placeOf([]));
	if (Array.isArray(raw.custom_metrics)) raw.custom_metrics = raw.custom_metrics.map(withoutNulls);
	if (raw.gate) raw.gate = withoutNulls(raw.gate);
	tidy(raw);
	const refused = takeOutAdkOnly(raw, document, problems);
	for (const issue of configSchema.safeParse(raw).error?.issues ?? []) {
		const keys = issue.code === "unrecognized_keys" ? issue.keys : [];
		const hint = keys.some((key) => THRESHOLD_LIKE.test(key)) ? " Thresholds go under a top-level thresholds key." : "";
		problems.error((require_model ??= require("./chunk-model.js")).describeIssue(issue) + hint, document.placeOf([...issue.path, ...keys.slice(0, 1)]));
		const [top = "", ...inner] = issue.path.map(String);
		const holder = raw[top];
		const parts = inner.length > 0 ? inner.slice(0, 1) : keys;
		if ((top === "gate" || top === "thresholds") && (require_in_workers ??= require("./chunk-in-workers.js")).isObject(holder) && parts.length > 0) {
			for (const part of parts) delete holder[part];
			refused.push(...parts.map((part) => `${top}.${part}`));
		} else {
			delete raw[top];
			refused.push(top);
		}
	}
	return {
		raw: configSchema.parse(raw),
		refused
	};
}
function holdsRule(key, value) {
	if (key !== "scale" && Object.hasOwn(rulesSchema.shape, key)) return true;
	return (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && Object.entries(value).some(([k, v]) => holdsRule(k, v));
}
const misplacedRule = (key, metric = "<metric>") => `"${key}" gates nothing here. Rules go under:\ngate:\n  rules:\n    ${metric}: { min_case: <score> }`;
function holdsThreshold(key, value) {
	if (THRESHOLD_LIKE.test(key) || (require_model ??= require("./chunk-model.js")).isTypoOf(key, "thresholds")) return true;
	return typeof value === "object" && value !== null && Object.entries(value).some(([k, v]) => holdsThreshold(k, v));
}
function reviewUnknownKeys(raw, config, problems) {
	for (const [key, value] of Object.entries(raw)) {
		if (key in configSchema.shape || key === "$schema") continue;
		const place = config.placeOf([key]);
		if (GATE_ONLY.includes((require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(key).replace("-", "_"))) problems.error(`"${key}" does nothing here. Put it under gate.`, place);
		else if ((require_model ??= require("./chunk-model.js")).isTypoOf(key, "gate") && (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value)) problems.error(`"${key}" would be ignored. Write "gate".`, place);
		else if (holdsRule(key, value)) problems.error(misplacedRule(key), place);
		else if ([raw.metrics_to_run].flat().includes(key) && typeof value === "number") config.strays.push({
			key,
			metric: key,
			place
		});
		else if (holdsThreshold(key, value) || (require_model ??= require("./chunk-model.js")).isTypoOf(key, "criteria") && (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value)) {
			const named = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && Object.values(value).every((bar) => typeof bar === "number") && !holdsThreshold("", value);
			for (const metric of named ? Object.keys(value) : [void 0]) config.strays.push({
				key,
				metric,
				place
			});
		} else {
			const meant = KEY_HINTS[key] ?? Object.keys(configSchema.shape).find((known) => known !== "gate" && (require_model ??= require("./chunk-model.js")).isTypoOf(key, known));
			problems.warn(`the key "${key}" is ignored.${meant ? ` Use ${meant}.` : ""}`, place);
		}
	}
}
function addEntry(entry, index, config, problems) {
	const placeOf = (...keys) => config.placeOf([
		"custom_metrics",
		index,
		...keys
	]);
	const name = entry.name.toLowerCase();
	if (config.entries.has(name)) problems.error(`the metric "${entry.name}" is defined twice. Rename one.`, placeOf());
	config.entries.set(name, {
		name: entry.name,
		place: placeOf(),
		entry
	});
	for (const [key, value] of Object.entries(entry)) {
		if (key in customMetricSchema.shape || key === "description" || key === "rubric_group_name") continue;
		if (holdsRule(key, value)) problems.error(misplacedRule(key, entry.name), placeOf(key));
		else if (holdsThreshold(key, value)) config.strays.push({
			key,
			metric: entry.name,
			place: placeOf(key),
			onEntry: true
		});
		else problems.warn(`the key "${key}" of the metric "${entry.name}" is ignored.`, placeOf(key));
	}
}
function addCriterion(config, name, criterion, place) {
	const { threshold, judge_model_options: judge, ...parameters } = (require_in_workers ??= require("./chunk-in-workers.js")).toSnake((require_in_workers ??= require("./chunk-in-workers.js")).isObject(criterion) ? criterion : { threshold: criterion });
	const metric = (require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(name);
	const entry = {
		name: metric,
		judge_model: judge?.judge_model,
		metric_spec_parameters: parameters
	};
	const hasSettings = judge !== void 0 || Object.keys(parameters).length > 0;
	config.toRun.push({
		name: metric,
		place,
		entry: hasSettings ? entry : void 0
	});
	config.bars.unshift({
		name: metric,
		bars: { threshold },
		place,
		forEachCase: true
	});
}
function readConfig(file, problems) {
	const document = (require_documents ??= require("./chunk-documents.js")).readSettings(file, CASE_NAMES_ARE_TEXT);
	const { raw, refused } = validate(document, problems);
	const { placeOf } = document;
	const isSound = (...sections) => !sections.some((section) => refused.some((bad) => section.startsWith(bad) || (require_model ??= require("./chunk-model.js")).isTypoOf(bad, section)));
	const config = {
		...emptyConfig(),
		file,
		gate: raw.gate ?? {},
		placeOf,
		isSound
	};
	reviewUnknownKeys(raw, config, problems);
	for (const [index, entry] of (raw.custom_metrics ?? []).entries()) addEntry(entry, index, config, problems);
	for (const [index, name] of [raw.metrics_to_run ?? []].flat().entries()) config.toRun.push({
		name,
		place: placeOf(["metrics_to_run", index])
	});
	for (const [name, criterion] of Object.entries(raw.criteria ?? {})) addCriterion(config, name, criterion, placeOf(["criteria", name]));
	for (const [name, threshold] of Object.entries(raw.thresholds ?? {})) config.bars.push({
		name,
		bars: { threshold },
		place: placeOf(["thresholds", name])
	});
	for (const [name, bars] of Object.entries(config.gate.rules ?? {})) config.bars.push({
		name,
		bars,
		place: placeOf([
			"gate",
			"rules",
			name
		])
	});
	for (const [tag, byMetric] of Object.entries(config.gate.tags ?? {})) for (const [name, bars] of Object.entries(byMetric)) config.bars.push({
		name,
		bars: { tags: { [tag]: bars } },
		place: placeOf([
			"gate",
			"tags",
			tag,
			name
		])
	});
	if (raw.user_simulator_config) {
		const { model, max_allowed_invocations: most, custom_instructions } = (require_in_workers ??= require("./chunk-in-workers.js")).toSnake(raw.user_simulator_config);
		config.gate.simulated_user ??= {
			model: model?.toString(),
			max_turns: typeof most === "number" ? most < 1 ? 100 : most : void 0,
			instructions: custom_instructions?.toString()
		};
	}
	return config;
}
// src/config/environment.ts
let import_dist;
const RUNNER_ONLY = /^(?:INPUT_|STATE_|ACTIONS_)|^GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/i;
const KEY_VARIABLES = ["GOOGLE_API_KEY", "GOOGLE_GENAI_API_KEY"];
const SCAFFOLD_PLACEHOLDER_PROJECT = "your-gcp-project-id";
function findDotenvFiles(root, agentFile) {
	const findIn = (folders) => folders.map((folder) => node_path.default.join(folder, ".env")).find((require_runtime ??= require("./chunk-runtime.js")).isFile) ?? [];
	return [...new Set([agentFile ? [node_path.default.dirname(agentFile)] : [], (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(root)].flatMap(findIn))];
}
function readDotenv(file) {
	const values = (0, (import_dist ??= (require_dotenv ??= require("./chunk-dotenv.js")).require_dist()).parse)((require_documents ??= require("./chunk-documents.js")).readText(file, (require_documents ??= require("./chunk-documents.js")).MAX_MIB.config).replace(/(?<=[^\s"'])#/g, "\0"));
	for (const [name, value] of Object.entries(values)) values[name] = value.replaceAll("\0", "#").replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, other, fallback = "") => {
		return (RUNNER_ONLY.test(other) ? void 0 : process.env[other]) ?? (other === name ? void 0 : values[other]) ?? fallback;
	});
	return values;
}
function buildEnvironment(files, options) {
	const dotenv = Object.assign({}, ...files.map(readDotenv));
	const named = Object.entries(process.env).filter(([name]) => !RUNNER_ONLY.test(name)).map(([name, value]) => [name.toUpperCase() === "PATH" ? "PATH" : name, value]);
	const env = {
		...dotenv,
		...Object.fromEntries(named),
		...options.env
	};
	const useVertex = (value) => {
		env.GOOGLE_GENAI_USE_ENTERPRISE = value;
		env.GOOGLE_GENAI_USE_VERTEXAI = value;
	};
	if (options.project) {
		useVertex("true");
		env.GOOGLE_CLOUD_PROJECT = options.project;
		env.GOOGLE_CLOUD_LOCATION ||= "global";
	}
	if (env.GOOGLE_CLOUD_PROJECT === "your-gcp-project-id" && (env.GEMINI_API_KEY || env.GOOGLE_API_KEY)) useVertex("false");
	if (options.location) env.GOOGLE_CLOUD_LOCATION = options.location;
	if (options.geminiApiKey) {
		useVertex("false");
		env.GEMINI_API_KEY = options.geminiApiKey;
		for (const name of KEY_VARIABLES) if (name in env) env[name] = options.geminiApiKey;
	}
	if (Object.keys(env).some((name) => /^(?:https?|all)_proxy$/i.test(name))) {
		const exempt = [env.no_proxy || env.NO_PROXY, "localhost,127.0.0.1"].filter(Boolean).join(",");
		if (!exempt.startsWith("*,")) env.NO_PROXY = env.no_proxy = exempt;
	}
	return {
		env,
		ownVariables: Object.keys({
			...dotenv,
			...options.env
		})
	};
}
// src/config/project.ts
const MANIFEST = "agents-cli-manifest.yaml";
const LANGUAGE_MARKERS = {
	"pyproject.toml": "python",
	"go.mod": "go",
	"package.json": "typescript",
	"build.gradle": "java",
	"build.gradle.kts": "java"
};
const manifestSchema = (require_zod ??= require("./chunk-zod.js")).object({
	agent_directory: (require_zod ??= require("./chunk-zod.js")).string().nullish(),
	language: (require_zod ??= require("./chunk-zod.js")).string().nullish(),
	create_params: (require_zod ??= require("./chunk-zod.js")).object({ app_name: (require_zod ??= require("./chunk-zod.js")).string().nullish() }).nullish()
});
function readManifest(folder) {
	const validate = (value, file) => {
		const parsed = manifestSchema.safeParse(value ?? {});
		return parsed.data ?? (require_model ??= require("./chunk-model.js")).refuse(parsed.error.issues.map((issue) => (require_model ??= require("./chunk-model.js")).describeIssue(issue)).join("; "), { file });
	};
	const manifest = node_path.default.join(folder, MANIFEST);
	if ((require_runtime ??= require("./chunk-runtime.js")).isFile(manifest)) return validate((require_documents ??= require("./chunk-documents.js")).readSettings(manifest).value, manifest);
	const file = node_path.default.join(folder, "pyproject.toml");
	const text = (require_runtime ??= require("./chunk-runtime.js")).isFile(file) ? (require_documents ??= require("./chunk-documents.js")).readText(file, (require_documents ??= require("./chunk-documents.js")).MAX_MIB.config) : "";
	if (!/^\s*\[tool\."?agents-cli/m.test(text)) return void 0;
	let tools;
	try {
		tools = (require_smol_toml ??= require("./chunk-smol-toml.js")).parse(text).tool;
	} catch (error) {
		(require_model ??= require("./chunk-model.js")).refuse(`this is not valid TOML: ${error.message}`, { file });
	}
	return validate(tools["agents-cli"], file);
}
function guessManifest(root) {
	const agents = (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync("*/agent.py", { cwd: root });
	const language = Object.entries(LANGUAGE_MARKERS).find(([marker]) => (0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(root, marker)))?.[1];
	if (agents.length === 1) return { agent_directory: node_path.default.dirname(agents[0] ?? "") };
	return agents.length > 0 ? {} : { language };
}
function findProject(workingDirectory) {
	if (!(require_runtime ??= require("./chunk-runtime.js")).isDirectory(workingDirectory)) (require_model ??= require("./chunk-model.js")).refuse(`working-directory ${workingDirectory} is not a folder. Check the path.`);
	const describe = (root, manifest, hasManifest) => {
		const agentDirectory = manifest.agent_directory ?? "app";
		return {
			root,
			agentDirectory,
			appName: manifest.create_params?.app_name ?? node_path.default.basename(agentDirectory),
			language: manifest.language?.toLowerCase() ?? "python",
			hasManifest,
			hasAdkAgent: Boolean(manifest.agent_directory)
		};
	};
	for (const folder of (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(workingDirectory)) {
		const manifest = readManifest(folder);
		if (manifest) return describe(folder, manifest, true);
	}
	return describe(workingDirectory, guessManifest(workingDirectory), false);
}
// src/config/setup.ts
function loadSetup(options, problems) {
	const project = findProject(options.workingDirectory);
	const file = options.config ?? findConfig(project.root);
	const described = {
		options,
		project,
		config: (file ? problems.attempt(() => readConfig(file, problems)) : emptyConfig()) ?? {
			...emptyConfig(),
			file,
			isSound: () => false
		},
		configFolder: file ? node_path.default.dirname(file) : project.root
	};
	const dotenvFiles = findDotenvFiles(project.root, agentModule(described)?.file);
	const environment = problems.attempt(() => buildEnvironment(dotenvFiles, options));
	return {
		...described,
		dotenvFiles,
		...environment ?? {
			env: {},
			ownVariables: []
		}
	};
}
function agentType({ gate: { agent } }) {
	if (agent?.type) return agent.type;
	if (agent?.protocol) return "http";
	return agent?.path ? "module" : "adk";
}
const agentSettings = ({ config, options }) => ({
	...config.gate.agent,
	url: options.url ?? config.gate.agent?.url,
	app_name: options.appName ?? config.gate.agent?.app_name
});
function varsInRequest(setup) {
	const { body, url } = agentSettings(setup);
	return [...(require_in_workers ??= require("./chunk-in-workers.js")).toJson([body, url]).matchAll(/(?<!\\)\{vars\.([\w-]+)/g)].map(([, name = ""]) => name);
}
const namingOf = (setup) => ({
	varsInRequest: varsInRequest(setup),
	map: new (require_datasets ??= (require("./chunk-datasets.js"))).FieldMap(setup.config.gate.fields),
	hasHooks: setup.config.gate.hooks !== void 0
});
const mayReportContext = ({ config }) => config.gate.agent?.context !== void 0 || agentType(config) === "module";
function codeFile(written, { configFolder, project }) {
	const places = [configFolder, project.root].map((folder) => node_path.default.resolve(folder, written));
	return places.find((require_runtime ??= require("./chunk-runtime.js")).isFile) ?? places[0];
}
function agentModule(setup) {
	const [, written, name] = /^(.+?)(?::([\w$.]+))?$/.exec(setup.config.gate.agent?.path ?? "") ?? [];
	return written ? {
		file: codeFile(written, setup),
		name
	} : void 0;
}
function hookSettings(setup) {
	const { hooks } = setup.config.gate;
	const settings = typeof hooks === "string" ? { path: hooks } : hooks;
	return settings && {
		...settings,
		path: codeFile(settings.path, setup)
	};
}
function concurrencyOf(setup) {
	const hooks = hookSettings(setup);
	return hooks && !hooks.parallel ? 1 : setup.options.concurrency;
}
function datasetFiles(setup, strict, problems) {
	const { options, config, configFolder } = setup;
	if (options.datasets.length > 0) return expandDatasets(options.datasets, options.workingDirectory, "dataset", problems);
	const { datasets } = config.gate;
	if (!datasets) return [defaultDataset(setup, strict, problems)];
	const place = config.placeOf(["gate", "datasets"]);
	if (datasets.length === 0) (require_model ??= require("./chunk-model.js")).refuse("gate.datasets is empty, so nothing would be checked. Name a file.", place);
	return expandDatasets([datasets].flat(), configFolder, "gate.datasets", problems, place);
}
function selectMetrics({ options, config }) {
	const asConfigured = (name) => config.toRun.find((request) => request.name.toLowerCase() === name.toLowerCase()) ?? {
		name,
		place: {}
	};
	return (options.metrics?.map(asConfigured) ?? config.toRun).map((request) => config.entries.get(request.name.toLowerCase()) ?? request);
}
function requestedBars({ options, config }) {
	return [
		...config.bars,
		...options.failUnder.map(([name, threshold]) => ({
			name,
			bars: { threshold },
			place: {},
			fromFlag: "fail-under"
		})),
		...options.maxDrop.map(([name, max_drop]) => ({
			name,
			bars: { max_drop },
			place: {},
			fromFlag: "max-drop"
		}))
	];
}
function trialSettings({ options, config }, problems) {
	const { min, max } = config.gate.trials ?? {};
	if (min && max && min > max) problems.error(`gate.trials.min (${min}) is above max (${max}). Lower it.`, config.placeOf(["gate", "trials"]));
	const most = options.maxTrials ?? max;
	return {
		min: min && Math.min(min, most ?? min),
		max: most
	};
}
const maxBroken = ({ options, config }) => options.maxBroken ?? config.gate.max_broken;
function configuredPython({ config, configFolder, project }) {
	const { python } = config.gate;
	if (!python || !/[\\/]/.test(python)) return python;
	const besideConfig = node_path.default.resolve(configFolder, python);
	return (require_runtime ??= require("./chunk-runtime.js")).isFile(besideConfig) ? besideConfig : node_path.default.resolve(project.root, python);
}
const resultsFolder = ({ options, project }) => options.output ?? node_path.default.join(project.root, "artifacts", "grade_results");
const hasTap = ({ config }) => config.gate.tap !== false;
// src/config/judge-settings.ts
const VARIABLE = /\$\{(\w+)(?::-([^}]*))?\}/g;
const variableOf = (env, name) => env[name] ?? process.env[name];
function judgeSettings({ config, env }) {
	const missing = new Set();
	const fill = (written, name, fallback) => {
		const value = variableOf(env, name)?.trim() || fallback;
		if (value === void 0) missing.add(name);
		return value ?? written;
	};
	const expand = (leaf) => typeof leaf === "string" ? leaf.replace(VARIABLE, fill) : leaf;
	return {
		settings: (require_in_workers ??= require("./chunk-in-workers.js")).mapLeaves(config.gate.judge ?? {}, expand),
		missing: [...missing]
	};
}
function privateVariables({ config, env }) {
	const { headers = {}, base_url = "" } = config.gate.judge ?? {};
	const valuesIn = (text) => [...text.matchAll(VARIABLE)].flatMap(([, name = ""]) => variableOf(env, name)?.trim() ?? []);
	return [...Object.values(headers).flatMap(valuesIn), ...valuesIn(base_url).filter((require_runtime ??= require("./chunk-runtime.js")).isTokenLike)];
}
// src/config/bars.ts
let import_picomatch;
function findTarget(name, metrics) {
	const lower = name.trim().toLowerCase();
	return metrics.find((metric) => metric.name === lower) ?? metrics.find((metric) => (require_model ??= require("./chunk-model.js")).unversioned(metric.name) === lower);
}
function checkAgainstMetric(metric, bars, place, problems) {
	const { name } = metric;
	const [low, high] = bars.scale ?? metric.scale ?? [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
	for (const key of [
		"threshold",
		"min_case",
		"max_mean"
	]) {
		const bar = bars[key];
		if (bar === void 0) continue;
		if (bar < low || bar > high) problems.error(`${name} scores from ${low} to ${high}, so a ${key} of ${bar} decides nothing. Use a value in that range.`, place);
		if (metric.lower_is_better && key !== "max_mean") problems.error(`a ${key} is a minimum, and for ${name} lower is better. Use gate.rules.${name}.max_mean.`, place);
	}
	if (bars.max_mean !== void 0 && (bars.threshold ?? bars.min_case) === void 0 && metric.scale && ["hallucination", "safety"].includes((require_model ??= require("./chunk-model.js")).unversioned(name))) problems.error(`for ${name} 1 is the best score, so a max_mean passes the worst replies. Use a threshold.`, place);
	if (bars.max_drop !== void 0 && bars.max_drop >= high - low) problems.error(`${name} scores from ${low} to ${high}, so a max_drop of ${bars.max_drop} decides nothing. Use points on that scale, such as ${(high - low) / 10}.`, place);
	if (bars.max_increase !== void 0 && metric.scale && !metric.lower_is_better && !metric.is_function) problems.error(`max_increase is for a measurement, such as cost_usd, and for ${name} higher is better. Use max_drop.`, place);
	if (bars.min_pass_rate !== void 0 && (bars.threshold ?? bars.max_mean) === void 0) problems.error(`min_pass_rate counts the cases that meet the threshold, and ${name} has none. Add it under thresholds.`, place);
}
function matchBars(requests, metrics, wasLeftOut, problems) {
	const matched = new Map(metrics.map(({ name }) => [name, {}]));
	const places = new Map();
	const eachCase = new Set();
	for (const { name, bars, place, fromFlag, forEachCase } of requests) {
		const metric = findTarget(name, metrics);
		if (metric) {
			const earlier = matched.get(metric.name);
			matched.set(metric.name, {
				...earlier,
				...bars,
				...bars.tags && { tags: {
					...earlier?.tags,
					...bars.tags
				} }
			});
			places.set(metric, place);
			if (forEachCase) eachCase.add(metric);
		} else if (!fromFlag && wasLeftOut(name)) problems.warn(`the bar for "${name}" is not checked, because the metrics option leaves it out.`, place);
		else {
			const hint = (require_model ??= require("./chunk-model.js")).didYouMean(name, [...matched.keys()]);
			const source = fromFlag ? `${fromFlag} names` : "there is a bar for";
			problems.error(`${source} "${name}", which is not a metric of this run.${hint} Correct it, or add it to metrics_to_run.`, place);
		}
	}
	for (const [metric, place] of places) {
		const bars = matched.get(metric.name) ?? {};
		const shared = {
			scale: bars.scale,
			threshold: bars.threshold,
			max_mean: bars.max_mean
		};
		for (const [tag, own] of (require_model ??= require("./chunk-model.js")).barsByTag(bars)) {
			const inherited = own.min_pass_rate === void 0 ? { scale: bars.scale } : shared;
			checkAgainstMetric(metric, tag === void 0 ? own : {
				...inherited,
				...own
			}, place, problems);
		}
		if (eachCase.has(metric)) bars.min_case ??= bars.threshold;
	}
	return matched;
}
function reviewStrays(strays, matched, problems) {
	const metrics = [...matched.keys()].map((name) => ({ name }));
	const isGated = ({ name }) => (matched.get(name)?.threshold ?? matched.get(name)?.max_mean) !== void 0;
	for (const { key, metric, place, onEntry } of strays) {
		const target = metric === void 0 ? void 0 : findTarget(metric, metrics);
		const harmless = target ? isGated(target) : onEntry || metric === void 0 && metrics.every(isGated);
		const name = metric ?? metrics.find((candidate) => !isGated(candidate))?.name;
		if (harmless) problems.warn(`the key "${key}" is ignored.`, place);
		else problems.error(`"${key}" looks like a threshold but gates nothing. At the top level, write:\nthresholds:\n  ${name}: <score>`, place);
	}
}
function withRequestedBars(metrics, setup, problems) {
	const recorded = metrics.map(({ name, bars }) => ({
		name,
		bars,
		place: {}
	}));
	const requested = requestedBars(setup);
	const isNamedHere = ({ fromFlag }) => Boolean(fromFlag || setup.options.config);
	const bars = matchBars([
		...requested.filter((bar) => !isNamedHere(bar)),
		...recorded,
		...requested.filter(isNamedHere)
	], [...metrics], () => true, problems);
	return metrics.map((metric) => ({
		...metric,
		bars: bars.get(metric.name) ?? {}
	}));
}
// src/config/accepted.ts
function acceptedIn({ gate }, metrics) {
	return (gate.accepted ?? []).map((entry) => ({
		...entry,
		case: entry.case?.toString(),
		metric: entry.metric && (findTarget(entry.metric, metrics)?.name ?? entry.metric)
	}));
}
function withCasesNamed(entries, cases) {
	const byName = new Map();
	if (entries.length > 0) for (const [index, testCase] of cases.entries()) (require_model ??= require("./chunk-model.js")).appendTo(byName, (require_model ??= require("./chunk-model.js")).acceptanceName(testCase), index);
	return entries.map((entry) => entry.case === void 0 ? entry : {
		...entry,
		cases: byName.get(entry.case) ?? []
	});
}
const identityOf = ({ case: name, metric, drop, reason }) => JSON.stringify([
	name,
	metric,
	drop,
	reason
]);
function withNewMarked(entries, onBase) {
	const old = new Set(onBase.map(identityOf));
	return entries.map((entry) => ({
		...entry,
		is_new: !old.has(identityOf(entry))
	}));
}
function reviewNewEntries(entries, suite) {
	const metrics = suite.metrics.map(({ name }) => name);
	return entries.flatMap(({ is_new, case: name, cases, metric }, at) => {
		const warning = (unknown, kind, known) => {
			const message = `gate.accepted names "${unknown}", which is no ${kind} of this run.${(require_model ??= require("./chunk-model.js")).didYouMean(unknown, known)}`;
			return (require_model ??= require("./chunk-model.js")).formatProblem({
				...suite.config.placeOf([
					"gate",
					"accepted",
					at
				]),
				message
			});
		};
		if (!is_new) return [];
		if (name !== void 0) return cases?.length === 0 ? warning(name, "case", suite.cases.map((require_model ??= require("./chunk-model.js")).acceptanceName)) : [];
		return metric === void 0 || metrics.includes(metric) ? [] : warning(metric, "metric", metrics);
	});
}
// src/config/world.ts
function worldHashes(setup) {
	const { tools } = setup.config.gate;
	const file = hookSettings(setup)?.path;
	const hooks = file && (require_runtime ??= require("./chunk-runtime.js")).isFile(file) ? (require_in_workers ??= require("./chunk-in-workers.js")).hashOf((require_documents ??= require("./chunk-documents.js")).readText(file, (require_documents ??= require("./chunk-documents.js")).MAX_MIB.dataset).replace(/\r\n/g, "\n")) : void 0;
	return {
		stubs: tools && (require_in_workers ??= require("./chunk-in-workers.js")).stubHashes(tools),
		hooks
	};
}
// src/config/secrets.ts
function addOptionSecrets(secrets, { geminiApiKey, headers, url, baselineUrl, env }) {
	const found = [
		geminiApiKey,
		...(require_runtime ??= require("./chunk-runtime.js")).secretsInHeaders(Object.entries(headers).filter(([name]) => (require_runtime ??= require("./chunk-runtime.js")).isSecretName(name))),
		...(require_runtime ??= require("./chunk-runtime.js")).secretParts(url),
		...(require_runtime ??= require("./chunk-runtime.js")).secretParts(baselineUrl),
		...(require_runtime ??= require("./chunk-runtime.js")).secretsInEnvironment(env),
		...Object.values(env).filter((require_runtime ??= require("./chunk-runtime.js")).isTokenLike)
	];
	for (const secret of found) secrets.add(secret);
	for (const value of (require_runtime ??= require("./chunk-runtime.js")).secretsInHeaders(Object.entries(headers))) secrets.add(value, { isCertain: false });
}
function ifReadable(read) {
	try {
		return read();
	} catch {
		return;
	}
}
function secretsInVariables(env, root) {
	const inFiles = Object.entries(env).flatMap(([name, value = ""]) => {
		const isPgpass = name === "PGPASSFILE";
		if (!isPgpass && !(require_runtime ??= require("./chunk-runtime.js")).isSecretName(name.replace(/_?(?:FILE|PATH)$/i, ""))) return [];
		const file = node_path.default.resolve(root, value);
		const text = ifReadable(() => (require_runtime ??= require("./chunk-runtime.js")).isFile(file) && (require_documents ??= require("./chunk-documents.js")).readText(file, (require_documents ??= require("./chunk-documents.js")).MAX_MIB.config).trim()) || "";
		if (isPgpass) return [...text.matchAll(/^(?:(?:\\.|[^:\\\n])*:){4}(.+)/gm)].flatMap(([, password = ""]) => (require_runtime ??= require("./chunk-runtime.js")).secretsInEnvironment({ SECRET: password.replace(/\\(.)/g, "$1") }));
		return /^[{[]/.test(text) ? (require_runtime ??= require("./chunk-runtime.js")).secretParts(text, true) : (require_runtime ??= require("./chunk-runtime.js")).secretsInEnvironment({ SECRET: text });
	});
	return [...(require_runtime ??= require("./chunk-runtime.js")).secretsInEnvironment(env), ...inFiles].filter((secret) => secret !== void 0);
}
function secretsInDotenvFiles({ project: { root, agentDirectory }, dotenvFiles }) {
	return [...new Set([
		root,
		node_path.default.join(root, agentDirectory),
		...dotenvFiles.map((file) => node_path.default.dirname(file))
	])].flatMap((folder) => (ifReadable(() => (0, (node_fs ??= require("node:fs")).readdirSync)(folder)) ?? []).flatMap((name) => {
		const file = node_path.default.join(folder, name);
		if (!/^\.env(?:$|\.(?!.*(?:example|sample|template|dist)))/.test(name) || !(require_runtime ??= require("./chunk-runtime.js")).isFile(file)) return [];
		const found = secretsInVariables(ifReadable(() => readDotenv(file)) ?? {}, root);
		return name === ".env" ? found : found.filter((secret) => !/^[a-z]{0,15}$/i.test(secret));
	}));
}
function addSetupSecrets(secrets, setup) {
	const { env, config, project } = setup;
	const { api_key_env, base_url, headers = {} } = judgeSettings(setup).settings;
	const found = [
		...secretsInDotenvFiles(setup),
		...(require_runtime ??= require("./chunk-runtime.js")).secretsInEnvironment(process.env),
		...secretsInVariables(env, project.root),
		api_key_env && variableOf(env, api_key_env),
		...(require_runtime ??= require("./chunk-runtime.js")).secretsInHeaders(Object.entries(headers).filter(([name]) => (require_runtime ??= require("./chunk-runtime.js")).isSecretName(name))),
		...(require_runtime ??= require("./chunk-runtime.js")).secretParts(config.gate.agent?.url),
		...(require_runtime ??= require("./chunk-runtime.js")).secretParts(base_url)
	];
	for (const secret of found) secrets.add(secret);
	for (const value of privateVariables(setup)) secrets.add(value, { isCertain: false });
}
// src/config/own-fields.ts
const isAgentsClis = ({ file = "" }, { project, config }) => Boolean(project.hasManifest || project.hasAdkAgent && !config.gate.agent) && /\.json$/i.test(file);
const wasReadAsOurs = (name, testCase) => (require_datasets ??= require("./chunk-datasets.js")).isReadByUsualName(name, testCase) || (require_datasets_import ??= require("./chunk-datasets-import.js")).isPromptfooColumn(name) || Object.hasOwn((require_model ??= require("./chunk-model.js")).varsOf(testCase.fields), name);
function leavesMetricsOut({ config, options }) {
	const asked = options.metrics?.map((name) => name.toLowerCase());
	return asked !== void 0 && config.toRun.some(({ name }) => !asked.includes(name.toLowerCase()));
}
const isReferenceMeant = (testCase, setup) => !testCase.fromEvalset && !testCase.isFromRelease && !testCase.fields.skip_metrics && testCase.quarantine === void 0 && !isAgentsClis(testCase, setup) && !leavesMetricsOut(setup);
function mustBeUsed(setup) {
	const map = new (require_datasets ??= (require("./chunk-datasets.js"))).FieldMap(setup.config.gate.fields);
	if (leavesMetricsOut(setup)) return () => false;
	return (name, testCase, value = testCase.fields[name]) => (name === "conversation_history" ? testCase.history.length === 0 : !(require_model ??= require("./chunk-model.js")).CASE_FIELDS.has(name) || (require_model ??= require("./chunk-model.js")).isOwnTools(name, value)) && !testCase.isFromRelease && !isAgentsClis(testCase, setup) && map.targetOf(name) !== "ignore" && !wasReadAsOurs(name, testCase) && !(testCase.reference && /^(?:answer|response|output)$/i.test(name)) && (require_model ??= require("./chunk-model.js")).readsAsExpectation(name, value);
}
// src/config/adk-criteria.ts
const ADK_DEFAULT_CRITERIA = {
	tool_trajectory_avg_score: 1,
	response_match_score: .8
};
const FINAL_STATE = "final_session_state";
const criteriaOf = ({ toRun, bars }) => (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson([toRun.map(({ entry }) => entry), bars.map((request) => [request.name, request.bars])]);
function withCriteriaFiles({ options, config: own }, evalsets, problems) {
	const folders = [...new Set([...evalsets].map((file) => node_path.default.dirname(file)))];
	if (folders.length === 0 || options.config && own.toRun.length > 0) return {
		config: own,
		files: []
	};
	const files = folders.map((folder) => node_path.default.join(folder, "test_config.json")).filter((require_runtime ??= require("./chunk-runtime.js")).isFile);
	const found = files.flatMap((file) => problems.attempt(() => readConfig(file, problems)) ?? []);
	const [first] = found;
	if (first && (files.length < folders.length || found.some((other) => criteriaOf(other) !== criteriaOf(first)))) {
		const names = folders.map((folder) => (require_model ??= require("./chunk-model.js")).relativePath(folder)).join(", ");
		problems.error(`the evalsets in ${names} have different criteria. Run each folder as its own suite, or give one config.`);
	}
	const config = {
		...own,
		toRun: [...own.toRun, ...first?.toRun ?? []],
		bars: [...first?.toRun.length ? first.bars : [], ...own.bars],
		strays: [...own.strays, ...first?.strays ?? []],
		gate: {
			...own.gate,
			simulated_user: own.gate.simulated_user ?? first?.gate.simulated_user
		}
	};
	if (config.toRun.length === 0 && !options.metrics) for (const [name, threshold] of Object.entries(ADK_DEFAULT_CRITERIA)) addCriterion(config, name, threshold, {});
	return {
		config,
		files
	};
}
function withAdkCriteria(setup, evalsets, cases, problems) {
	const { config, files } = withCriteriaFiles(setup, evalsets, problems);
	const expectsState = cases.some(({ fromEvalset, fields }) => fromEvalset && fields[FINAL_STATE]);
	const selectsMetrics = config.toRun.length > 0 || setup.options.metrics !== void 0;
	if (!expectsState || !selectsMetrics || config.toRun.some(({ name }) => name === FINAL_STATE)) return {
		config,
		files
	};
	const withState = {
		...config,
		toRun: [...config.toRun],
		bars: [...config.bars]
	};
	addCriterion(withState, FINAL_STATE, 1, {});
	return {
		config: withState,
		files
	};
}
// src/config/choice.ts
function byName(patterns, cases, problems) {
	const names = cases.map((require_model ??= require("./chunk-model.js")).acceptanceName);
	const ids = cases.map(({ id }) => id);
	const numbersOf = (pattern) => {
		const where = (isIt) => [...names.keys()].filter((index) => isIt(names[index]));
		const exact = where((name) => name === pattern);
		if (exact.length > 0) return exact;
		const position = positionNamed(pattern, ids);
		if (position !== void 0) return [position];
		const matches = /[*?[{]/.test(pattern) && (0, (import_picomatch ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_picomatch$1 ??= require("./chunk-picomatch.js")).require_picomatch(), 1)).default)(pattern, {
			bash: true,
			dot: true,
			nonegate: true
		});
		if (matches && !(pattern.includes(",") && !pattern.includes("{"))) {
			const found = where((name) => matches(name));
			if (found.length > 0) return found;
		} else if (pattern.includes(",")) return pattern.split(",").flatMap((part) => part.trim() ? numbersOf(part.trim()) : []);
		problems.error(`case "${pattern}" matches no case.${(require_model ??= require("./chunk-model.js")).didYouMean(pattern, names)}`);
		return [];
	};
	const chosen = new Set(patterns.flatMap(numbersOf));
	return (_, index) => chosen.has(index);
}
function byTag(tags, cases, problems) {
	const known = new Set(cases.flatMap((testCase) => testCase.tags ?? []));
	for (const tag of tags) if (!known.has(tag)) problems.error(`no case has the tag "${tag}".${(require_model ??= require("./chunk-model.js")).didYouMean(tag, [...known])}`);
	return (testCase) => tags.some((tag) => testCase.tags?.includes(tag));
}
function newestResults(setup, flag) {
	const folder = resultsFolder(setup);
	return (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync("results_*.json", {
		cwd: folder,
		absolute: true
	}).sort().sort((a, b) => (0, (node_fs ??= require("node:fs")).statSync)(a).mtimeMs - (0, (node_fs ??= require("node:fs")).statSync)(b).mtimeMs).at(-1) ?? (require_model ??= require("./chunk-model.js")).refuse(`there are no results in ${folder}. Run the suite first, or name a file after ${flag}.`);
}
async function byFailure(named, setup, runtime, problems) {
	const file = named === true ? newestResults(setup, "--failed") : named;
	const run = await (require_results ??= require("./chunk-results.js")).readResults(file, runtime.scratch(), runtime.secrets);
	const [metrics, blamed] = [(require_gate ??= require("./chunk-gate.js")).watchedMetrics(run), new Set(run.blamed)];
	const isUnder = (own) => metrics.some((metric) => {
		const scores = (require_model ??= require("./chunk-model.js")).allScoresOf(own, metric.at);
		return scores.length > 0 && (require_gate ??= require("./chunk-gate.js")).misses(metric, own, (require_gate ??= require("./chunk-gate.js")).mean(scores));
	});
	const failed = run.cases.filter((own, index) => blamed.has(index) || isUnder(own) || run.metrics.some((_, at) => (require_model ??= require("./chunk-model.js")).hasErrorOn(own, at)));
	if (failed.length === 0) problems.error(`no case failed or errored in ${(require_model ??= require("./chunk-model.js")).relativePath(file)}, so --failed has nothing to run.`);
	const keys = new Set(failed.map(({ key }) => key));
	return ({ key }) => keys.has(key);
}
async function chosenNumbers(cases, setup, runtime, problems) {
	const { cases: names, tags, failed } = setup.options;
	if (names.length === 0 && tags.length === 0 && !failed || cases.length === 0) return void 0;
	const known = problems.errors.length;
	const filters = [
		names.length > 0 && byName(names, cases, problems),
		tags.length > 0 && byTag(tags, cases, problems),
		failed && await problems.attemptLater(byFailure(failed, setup, runtime, problems))
	].filter((filter) => typeof filter === "function");
	const chosen = [...cases.keys()].filter((index) => filters.every((filter) => filter(cases[index], index)));
	if (chosen.length === 0 && problems.errors.length === known) problems.error("no case of this suite fits all of the options case, tag and --failed that are given. Leave one out.");
	return new Set(chosen);
}
// src/config/suite.ts
function twinNumbersOf(cases) {
	const counts = new Map();
	return cases.map(({ opening }) => {
		const earlier = counts.get((require_in_workers ??= require("./chunk-in-workers.js")).textOf(opening)) ?? 0;
		counts.set((require_in_workers ??= require("./chunk-in-workers.js")).textOf(opening), earlier + 1);
		return earlier;
	});
}
const shardOf = (items, { options: { shard } }) => items.filter((_, position) => !shard || (require_model ??= require("./chunk-model.js")).isInShard(position, shard));
function makeSuite(whole) {
	const { mode, cases, metrics, options } = whole;
	const trials = mode === "run" ? whole.trials : {
		min: 1,
		max: 1
	};
	const hashOfWhole = () => (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint([
		cases.map(({ fields }) => fields),
		metrics.map(({ bars: _, ...metric }) => metric),
		trials.min ?? 1
	]);
	return Object.freeze({
		...whole,
		cases: Object.freeze(shardOf(cases, whole)),
		twinNumbers: shardOf(twinNumbersOf(cases), whole),
		trials,
		mayNeedBase: [
			whole.max_broken,
			options.against,
			options.baselineUrl
		].some((setting) => setting !== void 0) || metrics.some((require_model ??= require("./chunk-model.js")).comparesWithBase),
		accepted: withCasesNamed(whole.accepted, shardOf(cases, whole)),
		shard: options.shard && {
			...options.shard,
			suite: hashOfWhole(),
			total_cases: cases.length
		}
	});
}
// src/config/tags.ts
function apparentTags({ fields }) {
	return [fields, (require_in_workers ??= require("./chunk-in-workers.js")).isObject(fields.metadata) ? fields.metadata : {}].flatMap(Object.entries).flatMap(([name, value]) => /^tags?$/i.test(name) && (require_datasets ??= require("./chunk-datasets.js")).namesIn(value) || []);
}
function refuseNearMisses(cases, gated, problems) {
	if (gated.length === 0) return;
	const isSlipFor = (tag, meant) => [tag, ...tag.split(/[^\p{L}\p{N}_-]+/u)].some((part) => (require_model ??= require("./chunk-model.js")).looseName(part) === (require_model ??= require("./chunk-model.js")).looseName(meant)) || /^\p{L}{6,}$/u.test(meant) && tag[0] === meant[0] && (require_model ??= require("./chunk-model.js")).isTypoOf(tag, meant);
	for (const [index, testCase] of cases.entries()) {
		const own = testCase.tags?.filter((tag) => gated.includes(tag)) ?? [];
		const others = apparentTags(testCase).filter((tag) => !own.includes(tag));
		for (const meant of gated.filter((tag) => !own.some((one) => (require_model ??= require("./chunk-model.js")).looseName(one) === (require_model ??= require("./chunk-model.js")).looseName(tag)))) {
			const missed = others.find((tag) => isSlipFor(tag, meant));
			const fix = `Write tags: [${meant}], with commas between tags, or give the other tag a name less like it.`;
			if (missed) problems.error(`${(require_model ??= require("./chunk-model.js")).caseName(testCase.id, index)}: "${missed}" does not put it under the bars of gate.tags. ${fix}`, testCase);
		}
	}
}
function reviewTags(cases, { config }, problems) {
	const tags = new Set(cases.flatMap((testCase) => testCase.tags ?? []));
	for (const [tag, bars] of Object.entries(config.gate.tags ?? {})) {
		const place = config.placeOf([
			"gate",
			"tags",
			tag
		]);
		if (!tags.has(tag)) problems.error(`gate.tags names "${tag}", which no case has.${(require_model ??= require("./chunk-model.js")).didYouMean(tag, [...tags])}`, place);
		else if (Object.values(bars).every((some) => Object.keys(some).length === 0)) problems.error(`gate.tags.${tag} sets no bar. Write one such as { response_quality: { min_case: 4 } }.`, place);
	}
	refuseNearMisses(cases, Object.keys(config.gate.tags ?? {}), problems);
}
// src/config/options.ts
var UsageError = class extends (require_model ??= require("./chunk-model.js")).InputError {};
const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?$/i;
var OptionReader = class {
	problems = new (require_model ??= (require("./chunk-model.js"))).Problems();
	raw;
	constructor(raw) {
		this.raw = raw;
	}
	text(name) {
		return this.raw(name)?.trim() || void 0;
	}
	list(name, separator = /[\r\n]/) {
		return (this.text(name) ?? "").split(/[\r\n]/).filter((line) => !line.trim().startsWith("#")).flatMap((line) => line.split(separator)).map((item) => item.trim()).filter(Boolean);
	}
	choice(name, choices) {
		const value = this.text(name)?.toLowerCase();
		if (value && !choices.includes(value)) this.problems.error(`${name} must be ${choices.join(" or ")}, not "${value}".`);
		return value;
	}
	flag(name, fallback) {
		return (this.choice(name, ["true", "false"]) ?? String(fallback)) === "true";
	}
	number(name, expected, accepts) {
		const text = this.text(name);
		if (text === void 0) return void 0;
		if (!DECIMAL.test(text) || !accepts(Number(text))) this.problems.error(`${name} must be ${expected}, not "${text}".`);
		return Number(text);
	}
	pairs(name, form, expected) {
		const pairs = this.list(name).map((line, index) => {
			const [, key = "", value = ""] = form.exec(line) ?? [];
			if (!key) this.problems.error(`${name}: entry ${index + 1} is not of the form ${expected}.`);
			return [key, value];
		});
		return Object.fromEntries(pairs);
	}
};
function readBars(read, name, form, lowest = Number.NEGATIVE_INFINITY) {
	return read.list(name, /,/).map((entry) => {
		const [, metric = "", bar = ""] = /^(.+)=(.*)$/.exec(entry)?.map((part) => part.trim()) ?? [];
		if (!metric || !DECIMAL.test(bar) || Number(bar) < lowest) read.problems.error(`${name}: "${entry}" is not of the form ${form}.`);
		return [metric, Number(bar)];
	});
}
function readShard(read) {
	const text = read.text("shard");
	if (!text) return void 0;
	const [index = 0, count = 0] = /^(\d{1,4}) *\/ *(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
	if (index < 1 || index > count) read.problems.error(`shard must be a part counted from 1, such as 2/4, not "${text}".`);
	return {
		index,
		count
	};
}
function checkCombinations(options, problems) {
	if (options.project && options.geminiApiKey) problems.error("project selects Vertex and gemini-api-key selects the Gemini API. Give only one of them.");
	if (options.url && !isHttpUrl(options.url)) problems.error("url must start with http:// or https://.");
	if (options.baselineUrl && !isHttpUrl(options.baselineUrl)) problems.error("baseline-url must start with http:// or https://.");
	if (options.baselineUrl && options.baselineUrl === options.url) problems.error("baseline-url is the same as url, so the change would be compared with itself. Name the base's own.");
	if (options.against?.startsWith("-")) problems.error(`against must be a git revision or none, not "${options.against}".`);
	if (options.merge.length > 0 && (options.shard || options.traces.length > 0)) problems.error("merge gates on finished shards, so it cannot be given with shard or traces.");
	if (options.merge.length > 0 && options.cases.length + options.tags.length > 0) problems.error("merge gates on all that the shards ran. Give case and tag to the shards.");
	if (options.traces.length > 0 && options.datasets.length > 0) problems.error("traces are graded instead of running a dataset. Give only one of traces and dataset.");
}
function parseOptions(read, home = ".") {
	const workingDirectory = (require_runtime ??= require("./chunk-runtime.js")).resolvePath(home, read.text("working-directory") ?? ".");
	const file = (name) => {
		const text = read.text(name);
		return text && (require_runtime ??= require("./chunk-runtime.js")).resolvePath(workingDirectory, text);
	};
	const whole = (name, most) => read.number(name, `a whole number from 1 to ${most}`, (n) => Number.isInteger(n) && n >= 1 && n <= most);
	const env = read.pairs("env", /^(?:export +)?([A-Za-z_][\w.-]*) *= *(.*)$/, "KEY=VALUE");
	const options = {
		workingDirectory,
		config: file("config"),
		datasets: read.list("dataset"),
		cases: read.list("case"),
		tags: read.list("tag", /,/),
		failed: read.text("failed") === "true" || file("failed"),
		metrics: read.text("metrics") ? read.list("metrics", /,/) : void 0,
		failUnder: readBars(read, "fail-under", "METRIC=SCORE, such as response_quality=4.5"),
		maxDrop: readBars(read, "max-drop", "METRIC=POINTS, with points of 0 or more, such as response_quality=0", 0),
		reportOnly: read.flag("report-only", false),
		project: read.text("project"),
		location: read.text("location"),
		geminiApiKey: read.text("gemini-api-key"),
		env: Object.fromEntries(Object.entries(env).map(([key, value]) => [key, value.replace(/^(["'])(.*)\1$/, "$2")])),
		url: read.text("url"),
		appName: read.text("app-name"),
		headers: read.pairs("headers", /^([\w!#$%&'*+.^`|~-]+) *: *([\t\x20-\x7e]*)$/, "\"Name: value\", in ASCII"),
		traces: read.list("traces"),
		concurrency: whole("concurrency", 1e4),
		qps: read.number("qps", "a number above 0", (n) => n > 0),
		maxTrials: whole("max-trials", 100),
		output: file("output"),
		name: read.text("name"),
		cache: read.flag("cache", true),
		replay: read.text("replay") ? read.flag("replay", true) : void 0,
		baseline: file("baseline"),
		maxBroken: read.number("max-broken", "a whole number, such as 0", (n) => Number.isInteger(n) && n >= 0),
		against: read.text("against"),
		baselineUrl: read.text("baseline-url"),
		shard: readShard(read),
		merge: read.list("merge"),
		resume: read.flag("resume", false)
	};
	checkCombinations(options, read.problems);
	if (read.problems.errors.length > 0) throw new UsageError(read.problems.errors);
	return options;
}
Object.defineProperty(exports, "EVAL_FOLDERS", {
	enumerable: true,
	get: function() {
		return EVAL_FOLDERS;
	}
});
Object.defineProperty(exports, "OptionReader", {
	enumerable: true,
	get: function() {
		return OptionReader;
	}
});
Object.defineProperty(exports, "SCAFFOLD_PLACEHOLDER_PROJECT", {
	enumerable: true,
	get: function() {
		return SCAFFOLD_PLACEHOLDER_PROJECT;
	}
});
Object.defineProperty(exports, "UsageError", {
	enumerable: true,
	get: function() {
		return UsageError;
	}
});
Object.defineProperty(exports, "acceptedIn", {
	enumerable: true,
	get: function() {
		return acceptedIn;
	}
});
Object.defineProperty(exports, "addOptionSecrets", {
	enumerable: true,
	get: function() {
		return addOptionSecrets;
	}
});
Object.defineProperty(exports, "addSetupSecrets", {
	enumerable: true,
	get: function() {
		return addSetupSecrets;
	}
});
Object.defineProperty(exports, "agentModule", {
	enumerable: true,
	get: function() {
		return agentModule;
	}
});
Object.defineProperty(exports, "agentSettings", {
	enumerable: true,
	get: function() {
		return agentSettings;
	}
});
Object.defineProperty(exports, "agentType", {
	enumerable: true,
	get: function() {
		return agentType;
	}
});
Object.defineProperty(exports, "buildEnvironment", {
	enumerable: true,
	get: function() {
		return buildEnvironment;
	}
});
Object.defineProperty(exports, "chosenNumbers", {
	enumerable: true,
	get: function() {
		return chosenNumbers;
	}
});
Object.defineProperty(exports, "concurrencyOf", {
	enumerable: true,
	get: function() {
		return concurrencyOf;
	}
});
Object.defineProperty(exports, "configuredPython", {
	enumerable: true,
	get: function() {
		return configuredPython;
	}
});
Object.defineProperty(exports, "datasetFiles", {
	enumerable: true,
	get: function() {
		return datasetFiles;
	}
});
Object.defineProperty(exports, "emptyConfig", {
	enumerable: true,
	get: function() {
		return emptyConfig;
	}
});
Object.defineProperty(exports, "expandPaths", {
	enumerable: true,
	get: function() {
		return expandPaths;
	}
});
Object.defineProperty(exports, "findConfig", {
	enumerable: true,
	get: function() {
		return findConfig;
	}
});
Object.defineProperty(exports, "findDotenvFiles", {
	enumerable: true,
	get: function() {
		return findDotenvFiles;
	}
});
Object.defineProperty(exports, "findProject", {
	enumerable: true,
	get: function() {
		return findProject;
	}
});
Object.defineProperty(exports, "hasTap", {
	enumerable: true,
	get: function() {
		return hasTap;
	}
});
Object.defineProperty(exports, "hookSettings", {
	enumerable: true,
	get: function() {
		return hookSettings;
	}
});
Object.defineProperty(exports, "isAgentsClis", {
	enumerable: true,
	get: function() {
		return isAgentsClis;
	}
});
Object.defineProperty(exports, "isHttpUrl", {
	enumerable: true,
	get: function() {
		return isHttpUrl;
	}
});
Object.defineProperty(exports, "isReferenceMeant", {
	enumerable: true,
	get: function() {
		return isReferenceMeant;
	}
});
Object.defineProperty(exports, "judgeSettings", {
	enumerable: true,
	get: function() {
		return judgeSettings;
	}
});
Object.defineProperty(exports, "listDatasets", {
	enumerable: true,
	get: function() {
		return listDatasets;
	}
});
Object.defineProperty(exports, "loadSetup", {
	enumerable: true,
	get: function() {
		return loadSetup;
	}
});
Object.defineProperty(exports, "makeSuite", {
	enumerable: true,
	get: function() {
		return makeSuite;
	}
});
Object.defineProperty(exports, "matchBars", {
	enumerable: true,
	get: function() {
		return matchBars;
	}
});
Object.defineProperty(exports, "maxBroken", {
	enumerable: true,
	get: function() {
		return maxBroken;
	}
});
Object.defineProperty(exports, "mayReportContext", {
	enumerable: true,
	get: function() {
		return mayReportContext;
	}
});
Object.defineProperty(exports, "mustBeUsed", {
	enumerable: true,
	get: function() {
		return mustBeUsed;
	}
});
Object.defineProperty(exports, "namingOf", {
	enumerable: true,
	get: function() {
		return namingOf;
	}
});
Object.defineProperty(exports, "newestResults", {
	enumerable: true,
	get: function() {
		return newestResults;
	}
});
Object.defineProperty(exports, "newestTraces", {
	enumerable: true,
	get: function() {
		return newestTraces;
	}
});
Object.defineProperty(exports, "parseOptions", {
	enumerable: true,
	get: function() {
		return parseOptions;
	}
});
Object.defineProperty(exports, "positionNamed", {
	enumerable: true,
	get: function() {
		return positionNamed;
	}
});
Object.defineProperty(exports, "readConfig", {
	enumerable: true,
	get: function() {
		return readConfig;
	}
});
Object.defineProperty(exports, "requestedBars", {
	enumerable: true,
	get: function() {
		return requestedBars;
	}
});
Object.defineProperty(exports, "resultsFolder", {
	enumerable: true,
	get: function() {
		return resultsFolder;
	}
});
Object.defineProperty(exports, "reviewNewEntries", {
	enumerable: true,
	get: function() {
		return reviewNewEntries;
	}
});
Object.defineProperty(exports, "reviewStrays", {
	enumerable: true,
	get: function() {
		return reviewStrays;
	}
});
Object.defineProperty(exports, "reviewTags", {
	enumerable: true,
	get: function() {
		return reviewTags;
	}
});
Object.defineProperty(exports, "selectMetrics", {
	enumerable: true,
	get: function() {
		return selectMetrics;
	}
});
Object.defineProperty(exports, "shardOf", {
	enumerable: true,
	get: function() {
		return shardOf;
	}
});
Object.defineProperty(exports, "tracesFolder", {
	enumerable: true,
	get: function() {
		return tracesFolder;
	}
});
Object.defineProperty(exports, "trialSettings", {
	enumerable: true,
	get: function() {
		return trialSettings;
	}
});
Object.defineProperty(exports, "variableOf", {
	enumerable: true,
	get: function() {
		return variableOf;
	}
});
Object.defineProperty(exports, "varsInRequest", {
	enumerable: true,
	get: function() {
		return varsInRequest;
	}
});
Object.defineProperty(exports, "wasReadAsOurs", {
	enumerable: true,
	get: function() {
		return wasReadAsOurs;
	}
});
Object.defineProperty(exports, "withAdkCriteria", {
	enumerable: true,
	get: function() {
		return withAdkCriteria;
	}
});
Object.defineProperty(exports, "withNewMarked", {
	enumerable: true,
	get: function() {
		return withNewMarked;
	}
});
Object.defineProperty(exports, "withRequestedBars", {
	enumerable: true,
	get: function() {
		return withRequestedBars;
	}
});
Object.defineProperty(exports, "worldHashes", {
	enumerable: true,
	get: function() {
		return worldHashes;
	}
});
