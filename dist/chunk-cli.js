"use strict";
let require_rolldown_runtime;
let require_commander;
let require_proxy_from_env;
let require_config;
let require_in_workers;
let require_report;
let require_runtime;
let require_datasets;
let require_model;
let require_datasets_import;
let require_documents;
let require_results;
let node_path = require("node:path");
let require_audit;
let require_engine;
let require_judges;
let require_base;
let require_gate;
let require_report_view;
let node_fs;
let require_metrics;
let require_tinyglobby;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/cli/add-source.ts
async function fromSession(file) {
	const session = await (require_documents ??= require("./chunk-documents.js")).readStoredJson(file);
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(session) || !Array.isArray(session.events)) (require_model ??= require("./chunk-model.js")).refuse("this is not an exported ADK session: it has no \"events\" list. For several, use --from.", { file });
	return (require_datasets_import ??= require("./chunk-datasets-import.js")).sessionRecording(session) ?? (require_model ??= require("./chunk-model.js")).refuse("the session has no message from the user.", { file });
}
async function fromTraces(file, which) {
	const ids = [];
	const traces = await (require_results ??= require("./chunk-results.js")).mapTraces(file, (trace, index) => {
		ids[index] = trace.eval_case_id;
		return index === Number(which ?? 0) || which !== void 0 && trace.eval_case_id === which ? trace : void 0;
	});
	const named = (name) => ids.includes(name) ? ids.indexOf(name) : (require_config ??= require("./chunk-config.js")).positionNamed(name, ids);
	const trace = traces[(which === void 0 && ids.length === 1 ? 0 : named(which ?? "")) ?? -1];
	if (!trace) {
		const numbers = ids.some((_, at) => named(String(at)) === at) ? `, or a number from 0 to ${ids.length - 1}` : "";
		(require_model ??= require("./chunk-model.js")).refuse(`choose one of its cases with --case: an id${numbers}.`, { file });
	}
	return {
		evalCase: caseBehind(trace),
		results: () => (require_datasets_import ??= require("./chunk-datasets-import.js")).resultsInTranscript((require_datasets ??= require("./chunk-datasets.js")).splitTrace(trace).transcript)
	};
}
function caseBehind(trace) {
	const { gate } = trace;
	const { agent_data, ...evalCase } = (require_datasets ??= require("./chunk-datasets.js")).withoutOutcome(trace);
	if (evalCase.prompt || evalCase.user_scenario) return evalCase;
	let room = (gate?.seeded_events ?? (require_datasets ??= require("./chunk-datasets.js")).eventsOf(trace).findLastIndex(({ author }) => author === "user")) + 1;
	const turns = (agent_data?.turns ?? []).flatMap((turn) => {
		const events = (turn.events ?? []).slice(0, room);
		room -= events.length;
		return events.length > 0 ? {
			...turn,
			events
		} : [];
	});
	return {
		...evalCase,
		agent_data: { turns }
	};
}
async function newCase({ prompt = "", session, traces, which, id, reference }) {
	let source = {
		evalCase: { prompt: (require_in_workers ??= require("./chunk-in-workers.js")).textContent("user", prompt) },
		results: () => []
	};
	if (session) source = await fromSession(session);
	if (traces) source = await fromTraces(traces, which);
	const { eval_case_id, ...rest } = source.evalCase;
	const evalCase = {
		eval_case_id: id ?? eval_case_id,
		...rest,
		...reference && { reference: { response: (require_in_workers ??= require("./chunk-in-workers.js")).textContent("model", reference) } }
	};
	return {
		...source,
		evalCase
	};
}
// src/cli/add-target.ts
const usualSetup = (options) => (require_config ??= require("./chunk-config.js")).loadSetup({
	...options,
	datasets: []
}, new (require_model ??= (require("./chunk-model.js"))).Problems());
function usualFiles(setup) {
	const problems = new (require_model ??= (require("./chunk-model.js"))).Problems();
	return problems.attempt(() => (require_config ??= require("./chunk-config.js")).datasetFiles(setup, true, problems)) ?? [];
}
function targetFile(options) {
	const problems = new (require_model ??= (require("./chunk-model.js"))).Problems();
	const [named] = options.datasets;
	const [file = "", ...others] = named ? [(require_runtime ??= require("./chunk-runtime.js")).resolvePath(options.workingDirectory, named)] : (require_config ??= require("./chunk-config.js")).datasetFiles((require_config ??= require("./chunk-config.js")).loadSetup(options, problems), true, problems);
	problems.throwIfAny();
	if (others.length > 0) (require_model ??= require("./chunk-model.js")).refuse("the suite has several datasets. Name one with --dataset.");
	return file;
}
async function knownCases(setup, target) {
	const { config, project } = setup;
	const suite = config.gate.datasets ? usualFiles(setup) : (require_config ??= require("./chunk-config.js")).listDatasets(project.root, config.file);
	const files = [...new Set([...suite, target])].filter((require_runtime ??= require("./chunk-runtime.js")).isFile);
	return (await (require_datasets ??= require("./chunk-datasets.js")).readDatasets(files, new (require_model ??= (require("./chunk-model.js"))).Problems(), (require_config ??= require("./chunk-config.js")).namingOf(setup))).cases;
}
// src/cli/flags.ts
const FLAGS = {
	project: [["--working-directory <folder>", "where the project is; relative paths start here"], ["--config <file>", "the eval config (default: tests/eval/eval_config.yaml)"]],
	environment: [
		["--project <id>", "use Vertex in this Google Cloud project"],
		["--location <region>", "the Vertex region (default: global)"],
		["--region <region>", "the same as --location"],
		["--gemini-api-key <key>", "use the Gemini API; GEMINI_API_KEY keeps the key out of the process list"],
		[
			"--env <KEY=VALUE>",
			"a variable for the agent and the metrics; repeatable",
			"repeats"
		]
	],
	agent: [
		[
			"--dataset <files>",
			"a file, folder or glob of cases; repeatable",
			"repeats"
		],
		["--url <url>", "an agent that is already running"],
		["--app-name <name>", "the ADK app to run"],
		[
			"-H, --header <Name: value>",
			"a header for the agent; repeatable",
			"repeats"
		],
		["--mode <mode>", "adk, the only mode there is"],
		["--concurrency <cases>", "the most cases at the agent at once (default: adaptive)"]
	],
	choice: [
		[
			"--case <id>",
			"only this case, by its id, a glob or its number; repeatable",
			"repeats"
		],
		[
			"--tag <tag>",
			"only the cases with this tag; repeatable",
			"repeats"
		],
		["--failed [results]", "only the cases that failed or errored there (default: the newest results)"]
	],
	bars: [
		[
			"--metrics <names>",
			"replaces metrics_to_run; comma-separated or repeated",
			"repeats"
		],
		[
			"--fail-under <METRIC=SCORE>",
			"a threshold, which beats the config's; repeatable",
			"repeats"
		],
		[
			"--max-drop <METRIC=POINTS>",
			"how far the mean may fall from the base's, which beats the config; repeatable",
			"repeats"
		],
		["--max-broken <cases>", "how many cases the change may break, which beats gate.max_broken"]
	],
	verdict: [
		["--baseline <file>", "a results file to compare with"],
		["--report-only [true|false]", "exit 0 when a bar is missed; errors still exit 1"],
		["-o, --output <folder>", "where results go (default: artifacts/grade_results)"]
	],
	judge: [
		["--qps <calls>", "the most judge calls a second (default: adaptive)"],
		["--cache [true|false]", "reuse verdicts from artifacts/cache (default: true)"],
		["--no-cache", "the same as --cache false"],
		["--name <name>", "gives the suite a cache of its own"],
		["--shard <part/parts>", "run one part, such as 2/4, for merge to gate on"]
	],
	traces: [[
		"--traces <files>",
		"a file, folder or glob of traces to grade; repeatable",
		"repeats"
	]],
	resume: [["--resume", "go on with the newest unfinished run, if the suite and the code are the same"]]
};
const only = (...names) => Object.values(FLAGS).flatMap((group) => group.filter(([syntax]) => names.some((name) => syntax.split(" ").includes(name))));
function addFlags(command, flags) {
	const appendLine = (value, earlier) => earlier ? `${earlier}\n${value}` : value;
	for (const [syntax, help, repeats] of flags) if (repeats) command.option(syntax, help, appendLine);
	else command.option(syntax, help);
	return command;
}
const badUsage = (message) => new (require_config ??= (require("./chunk-config.js"))).UsageError([{ message }]);
function optionsOf(command, extra = {}) {
	const flags = command.opts();
	if (flags.mode && flags.mode !== "adk") throw badUsage(`--mode ${flags.mode} is not supported. Use --mode adk, and follow_ups for live turns.`);
	const values = {
		...flags,
		location: flags.location ?? flags.region,
		headers: flags.header,
		...extra
	};
	return (require_config ??= require("./chunk-config.js")).parseOptions(new (require_config ??= (require("./chunk-config.js"))).OptionReader((name) => values[name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase())]?.toString()));
}
// src/cli/add.ts
function sourceOf(flags, folder) {
	const { prompt, session, traces, from, case: which, id, reference } = flags;
	if ([
		prompt,
		session,
		traces,
		from
	].filter((source) => source !== void 0).length !== 1) throw badUsage("Give one of --prompt, --session and --traces for one case, or --from for many.");
	if (which !== void 0 && traces === void 0) throw badUsage("--case needs --traces.");
	if (flags.stubs && prompt !== void 0) throw badUsage("--stubs needs --from, --session or --traces.");
	if (from !== void 0 && (id ?? reference) !== void 0) throw badUsage("--id and --reference are for one case, so they cannot be given with --from.");
	const inFolder = (file) => file && (require_runtime ??= require("./chunk-runtime.js")).resolvePath(folder, file);
	return {
		prompt,
		session: inFolder(session),
		traces: inFolder(traces),
		from: inFolder(from),
		which,
		id,
		reference
	};
}
function withoutSecrets(evalCase, { secrets, log }) {
	const masked = (require_runtime ??= require("./chunk-runtime.js")).maskData(evalCase, secrets);
	if (masked === evalCase) return evalCase;
	const places = (require_in_workers ??= require("./chunk-in-workers.js")).toJson(masked).match(/[^"]{0,40}\*{3}[^"]{0,20}/g) ?? [];
	log.warn(`Hid a secret as *** in a case: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(places.map((place) => `"${place}"`).join(", "), 300)}.`);
	return masked;
}
async function newConversations(file, known, runtime) {
	const { notAmong, recordingsIn, UNRECORDED } = await Promise.resolve().then(() => require("./chunk-recorded-cases.js"));
	const found = recordingsIn(file);
	const playable = found.flatMap((one) => one ? {
		...one,
		evalCase: withoutSecrets(one.evalCase, runtime)
	} : []);
	const fresh = notAmong(known, playable);
	const [lost, repeated] = [found.length - playable.length, playable.length - fresh.length];
	if (lost > 0) runtime.log.warn(`Left out ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(lost, "conversation")} in which ${UNRECORDED}.`);
	(require_in_workers ??= require("./chunk-in-workers.js")).print(`Found ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(found.length, "conversation")}: ${fresh.length} new, ${repeated} already in the suite or repeated.`);
	return fresh;
}
function assembled(evalCase, stubs, isRecorded, areAllFilled) {
	const [written, recorded] = isRecorded ? [{}, {
		...evalCase,
		...stubs
	}] : [evalCase, stubs];
	const literal = areAllFilled || written.vars ? (require_datasets ??= require("./chunk-datasets.js")).withBracesEscaped(recorded) : recorded;
	if (literal.tools && !(require_in_workers ??= require("./chunk-in-workers.js")).isObject(written.tools ?? {})) (require_model ??= require("./chunk-model.js")).refuse("the case has a field of its own named tools, so it cannot hold stubs. Leave out --stubs.");
	return {
		...written,
		...literal,
		...(require_in_workers ??= require("./chunk-in-workers.js")).isObject(literal.tools) && { tools: {
			...literal.tools,
			...written.tools
		} },
		...(require_in_workers ??= require("./chunk-in-workers.js")).toJson(literal) !== (require_in_workers ??= require("./chunk-in-workers.js")).toJson(recorded) && { vars: written.vars ?? {} }
	};
}
function withTags(evalCase, given) {
	const tags = (given ?? "").split(/[,\n]/).flatMap((tag) => tag.trim() || []);
	return tags.length > 0 ? {
		...evalCase,
		tags: [...new Set([evalCase.tags ?? [], tags].flat())]
	} : evalCase;
}
const addCommand = {
	usage: "add",
	description: "append cases to a dataset, from a prompt, a trace, ADK sessions or OpenTelemetry spans",
	flags: [
		...FLAGS.project,
		["--dataset <file>", "the file to add to, made if need be (default: the project's only dataset)"],
		["--prompt <text>", "what the user says"],
		["--session <file>", "an exported ADK session, whose user turns are played again"],
		["--traces <file>", "a traces file to take the case from"],
		["--case <id or number>", "which case of the traces"],
		["--from <file>", "OTLP JSON spans or a list of ADK sessions: one case for each new conversation"],
		["--stubs", "stub each case's tools with the results that were recorded"],
		["--reference <text>", "a correct answer"],
		["--id <id>", "the new case's id"],
		[
			"--tag <tag>",
			"a tag for the new cases; repeatable",
			"repeats"
		],
		["--dry-run", "show what would be added, and write nothing"]
	],
	async run(command, { runtime }) {
		const options = optionsOf(command, {
			traces: "",
			case: "",
			tag: ""
		});
		const { tag, dryRun, stubs } = command.opts();
		const source = sourceOf(command.opts(), options.workingDirectory);
		const given = source.from ? [] : [await newCase(source)];
		const file = targetFile(options);
		const setup = usualSetup(options);
		(require_config ??= require("./chunk-config.js")).addOptionSecrets(runtime.secrets, options);
		(require_config ??= require("./chunk-config.js")).addSetupSecrets(runtime.secrets, setup);
		const stubbing = stubs ? await Promise.resolve().then(() => require("./chunk-add-stubs.js")) : void 0;
		stubbing?.refuseUnlessStubbable(setup);
		const naming = (require_config ??= require("./chunk-config.js")).namingOf(setup);
		const single = given.map((one) => ({
			...one,
			evalCase: withoutSecrets(one.evalCase, runtime)
		}));
		const { withCasesAdded } = await Promise.resolve().then(() => require("./chunk-add-cases.js"));
		const add = async () => {
			const isRecorded = Boolean(source.from ?? source.session);
			const known = isRecorded || stubs ? await knownCases(setup, file) : [];
			const found = source.from ? await newConversations(source.from, known, runtime) : single;
			if (found.length === 0) return false;
			const fields = stubbing?.stubFields(found, runtime).map((one) => withoutSecrets(one, runtime));
			const areAllFilled = naming.hasHooks || known.some((one) => one.file === file && one.fields.vars);
			const added = found.map(({ evalCase }, at) => withTags(assembled(evalCase, fields?.[at] ?? {}, isRecorded, areAllFilled), tag));
			const { contents, addition, cases } = await withCasesAdded(file, added, naming);
			const what = added.length === 1 ? "a case" : `${added.length} cases`;
			const where = `${(require_model ??= require("./chunk-model.js")).relativePath(file)}:${cases.at(-added.length)?.line}`;
			if (dryRun) {
				(require_in_workers ??= require("./chunk-in-workers.js")).print(`Would add ${what} to ${where}:\n${addition.replace(/^,?[\r\n]*/, "").trimEnd()}`);
				return false;
			}
			(require_runtime ??= require("./chunk-runtime.js")).writeAtomically(file, contents);
			(require_in_workers ??= require("./chunk-in-workers.js")).print(`Added ${what} to ${where}, which now has ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(cases.length, "case")}.`);
			return true;
		};
		if (await (dryRun ? add() : (require_runtime ??= require("./chunk-runtime.js")).whileLocked(file, runtime.signal, add)) && !usualFiles(setup).includes(file)) runtime.log.warn("A run that names no dataset will not run this file. List it, or its folder, under gate.datasets.");
		return 0;
	}
};
// src/cli/caches.ts
function cacheFile({ options, project }, kind, ending, name = options.name) {
	return node_path.default.join(project.root, "artifacts", "cache", `${kind}${name ? `-${(require_in_workers ??= require("./chunk-in-workers.js")).fingerprint(name)}` : ""}.${ending}`);
}
function recordingsOf(suite, runtime) {
	const { replay, shard } = suite.options;
	const file = cacheFile(suite, shard ? `recordings-${shard.index}of${shard.count}` : "recordings", "jsonl");
	const earlier = (require_engine ??= require("./chunk-engine.js")).canReplay(suite) && (replay || suite.chosenFrom) ? (require_results ??= require("./chunk-results.js")).readRecordings(file, runtime) : void 0;
	if (replay && !earlier) runtime.log.warn("There is nothing to replay, so this run is live. A run leaves recordings if it starts the agent, sees its model calls, and has the cache on.");
	if (!(require_engine ??= require("./chunk-engine.js")).canReplay(suite)) return void 0;
	return {
		role: "laptop",
		earlier: Promise.resolve(earlier),
		keep: (recordings) => (require_results ??= require("./chunk-results.js")).writeRecordings(file, recordings)
	};
}
function cachesOf(setup, name) {
	if (!setup.options.cache) return {};
	return {
		verdictCache: new (require_judges ??= (require("./chunk-judges.js"))).VerdictCache(cacheFile(setup, "verdicts", "txt", name), Promise.resolve()),
		limits: (require_results ??= require("./chunk-results.js")).limitsIn(cacheFile(setup, "limits", "json", name))
	};
}
// src/cli/audit.ts
const DEFAULT_SAMPLE = 50;
function flagsOf(command) {
	const { sample = `${DEFAULT_SAMPLE}`, minCaught, ...rest } = command.opts();
	if (!/^[1-9]\d*$/.test(sample)) throw badUsage(`--sample must be a number of cases, such as 100, and not "${sample}".`);
	const [, digits, isPercent] = /^(\d*\.?\d+)(%)?$/.exec(minCaught ?? "") ?? [];
	const share = Number(digits) / (isPercent ? 100 : 1);
	if (minCaught !== void 0 && !(share <= 1)) throw badUsage(`--min-caught must be a share, such as 0.8 or 80%, and not "${minCaught}".`);
	if (rest.labels && minCaught !== void 0) throw badUsage("--labels damages nothing, so --min-caught needs a command of its own.");
	if (rest.results && rest.traces) throw badUsage("Give --results or --traces, and not both.");
	return {
		...rest,
		sample: Number(sample),
		minCaught: minCaught === void 0 ? void 0 : share
	};
}
function compareWithLabels({ suite }, files, isJson) {
	const tagsOf = new Map(suite.cases.map(({ id, tags }, index) => [id ?? `case ${index}`, tags]));
	const labels = (require_audit ??= require("./chunk-audit.js")).readLabels(files).map((label) => ({
		...label,
		tags: label.tags ?? tagsOf.get(label.case)
	}));
	const metrics = (require_audit ??= require("./chunk-audit.js")).checkersOf(suite.metrics).map((metric) => (require_audit ??= require("./chunk-audit.js")).agreementOf(metric, labels));
	if (metrics.every(({ labelled }) => labelled === 0)) (require_model ??= require("./chunk-model.js")).refuse("no label has a score on any metric of this suite. Mark replies in a report of this suite.", { file: files[0] });
	(require_in_workers ??= require("./chunk-in-workers.js")).print(isJson ? (require_in_workers ??= require("./chunk-in-workers.js")).toJson({
		labels: labels.length,
		metrics
	}) : metrics.map((require_audit ??= require("./chunk-audit.js")).describeAgreement).join("\n\n"));
	return 0;
}
async function auditGate(plan, { sample, minCaught, results, json }, host) {
	const { suite } = plan;
	const { runtime } = host;
	const subjects = await (require_audit ??= require("./chunk-audit.js")).sampleOf(plan, sample, results, runtime);
	const { verdictCache } = cachesOf(suite, `audit ${suite.options.name ?? ""}`);
	const found = await (require_audit ??= require("./chunk-audit.js")).audit(plan, subjects, {
		...host,
		verdictCache,
		limits: cachesOf(suite).limits
	});
	const shown = (require_runtime ??= require("./chunk-runtime.js")).maskData(found, runtime.secrets);
	const atWorst = {
		caught: found.caught,
		tried: found.tried + (minCaught === void 0 ? 0 : found.errors.count)
	};
	(require_in_workers ??= require("./chunk-in-workers.js")).print(json ? (require_in_workers ??= require("./chunk-in-workers.js")).toJson(shown) : `${(require_audit ??= require("./chunk-audit.js")).describeAudit(shown)}\n${(require_audit ??= require("./chunk-audit.js")).auditLine(atWorst, found, minCaught)}`);
	const isWhole = found.stopped === void 0 && found.tried > 0;
	const isEnough = atWorst.caught / atWorst.tried >= (minCaught ?? 0);
	return isWhole && isEnough ? 0 : 1;
}
const auditCommand = {
	usage: "audit",
	description: "damage the transcripts that passed, and show how much of it the gate catches; never calls the agent",
	flags: [
		...FLAGS.project,
		...only("--dataset"),
		["--results <file>", "the results whose transcripts to damage (default: the newest)"],
		...FLAGS.traces,
		["--sample <cases>", `the most cases to audit (default: ${DEFAULT_SAMPLE})`],
		["--min-caught <share>", "exit 1 if the gate catches less of the damage, such as 0.8"],
		[
			"--labels <file>",
			"compare the scores with labels saved from the HTML report; repeatable",
			"repeats"
		],
		["--json", "print JSON"],
		...only("--case", "--tag"),
		...FLAGS.bars,
		...only("--qps", "--cache", "--no-cache", "--name"),
		...FLAGS.environment
	],
	async run(command, host) {
		const flags = flagsOf(command);
		const options = optionsOf(command);
		const resolve = (file) => node_path.default.resolve(options.workingDirectory, file);
		const plan = await (require_engine ??= require("./chunk-engine.js")).makePlan("run", options, host.runtime, {
			strict: false,
			skipsAgent: true
		});
		return flags.labels ? compareWithLabels(plan, flags.labels.split("\n").map(resolve), flags.json) : auditGate(plan, {
			...flags,
			results: flags.results && resolve(flags.results)
		}, host);
	}
};
// src/cli/check.ts
const checkCommand = {
	usage: "check",
	description: "report problems in the config and datasets; runs no user code and needs no credentials",
	flags: [
		...FLAGS.project,
		...FLAGS.bars,
		...only("--dataset", "--url", "--app-name"),
		...FLAGS.traces,
		...FLAGS.choice
	],
	async run(command, { runtime }) {
		const { suite, notes } = await (require_engine ??= require("./chunk-engine.js")).makePlan("run", optionsOf(command), runtime, {
			strict: false,
			agentIsOptional: true
		});
		const { cases, metrics } = suite;
		const counts = new Map();
		for (const { file = "" } of cases) counts.set(file, (counts.get(file) ?? 0) + 1);
		const lines = [
			`Config: ${suite.config.file ? (require_model ??= require("./chunk-model.js")).relativePath(suite.config.file) : "none"}`,
			...[...counts].map(([file, count]) => `Dataset: ${(require_model ??= require("./chunk-model.js")).relativePath(file)} (${(require_in_workers ??= require("./chunk-in-workers.js")).plural(count, "case")})`),
			...metrics.map(({ name, bars }) => {
				return `Metric: ${name} (${(require_model ??= require("./chunk-model.js")).listBars(bars).map((bar) => bar.join(" ")).join(", ") || "no bar"})`;
			}),
			...notes,
			...suite.max_broken === void 0 ? [] : [`Broken cases: at most ${suite.max_broken}`],
			`OK: ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(cases.length, "case")} and ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(metrics.length, "metric")}, with no problems.`
		];
		(require_in_workers ??= require("./chunk-in-workers.js")).print(lines.join("\n"));
		return 0;
	}
};
// src/cli/compare.ts
async function printJson(pieces) {
	for (const piece of pieces) if (!process.stdout.write(piece.replaceAll("##[", "#\\u0023["))) await (require_in_workers ??= require("./chunk-in-workers.js")).flushed(process.stdout);
	process.stdout.write("\n");
}
const compareCommand = {
	usage: "compare <before> <after>",
	description: "show what changed between two results files, ours or agents-cli's",
	flags: [...only("--working-directory"), ["--json", "print JSON instead of a table"]],
	async run(command, { runtime }) {
		const { json, workingDirectory = "." } = command.opts();
		const read = async (file = "") => {
			const run = await (require_results ??= require("./chunk-results.js")).readResults(node_path.default.resolve(workingDirectory, file), runtime.scratch(), runtime.secrets);
			const why = (require_model ??= require("./chunk-model.js")).whyPartial(run);
			if (why) runtime.log.warn(`${file} does not cover the whole suite, because ${why}.`);
			return run;
		};
		const [before, after] = [await read(command.args[0]), await read(command.args[1])];
		if (json) await printJson((require_report ??= require("./chunk-report.js")).comparisonJson(before, after));
		else (require_in_workers ??= require("./chunk-in-workers.js")).print((require_report ??= require("./chunk-report.js")).comparisonText(before, after));
		return 0;
	}
};
// src/cli/generate.ts
const FAILURES_LISTED = 50;
async function targetOf({ project: { root }, files }, output) {
	const place = output ? node_path.default.resolve(root, output) : (require_config ??= require("./chunk-config.js")).tracesFolder(root);
	if (!output || (require_runtime ??= require("./chunk-runtime.js")).isDirectory(place) || /[\\/]$/.test(output)) return { folder: (require_engine ??= require("./chunk-engine.js")).prepareFolder(place) };
	if (!await (require_results ??= require("./chunk-results.js")).canHoldTraces(place, files.filter((require_runtime ??= require("./chunk-runtime.js")).isFile))) (require_model ??= require("./chunk-model.js")).refuse("--output would overwrite this file, which is not the traces of an earlier run. Name another.", { file: place });
	return {
		folder: (require_engine ??= require("./chunk-engine.js")).prepareFolder(node_path.default.dirname(place)),
		file: place
	};
}
const generateCommand = {
	usage: "generate",
	description: "run the agent over the dataset and save its traces",
	flags: [
		...FLAGS.project,
		["-o, --output <file>", "the traces file (default: a new one in artifacts/traces)"],
		...FLAGS.agent,
		...FLAGS.environment,
		...FLAGS.resume
	],
	async run(command, host) {
		const plan = await (require_engine ??= require("./chunk-engine.js")).makePlan("generate", optionsOf(command), host.runtime, { strict: false });
		const target = await targetOf(plan.suite, command.opts().output);
		(require_base ??= require("./chunk-base.js")).noteRunTime(plan.suite.project.root, host.runtime);
		const { limits } = cachesOf(plan.suite);
		const measurement = await (require_engine ??= require("./chunk-engine.js")).Measurement.open(plan, {
			...host,
			limits
		}, target);
		const run = await measurement.play();
		const file = (require_engine ??= require("./chunk-engine.js")).saveTraces(run, target);
		await measurement.close({ isDone: run.stopped === void 0 });
		if (run.stopped !== void 0) (require_in_workers ??= require("./chunk-in-workers.js")).print(run.stopped, process.stderr);
		let failed = 0;
		for (const index of run.cases.keys()) {
			const failure = run.read(index).attempts[0]?.failure;
			if (failure && ++failed <= FAILURES_LISTED) (require_in_workers ??= require("./chunk-in-workers.js")).print(`[generate] case[${index}] FAILED: ${failure.message}`, process.stderr);
		}
		const stumbles = (require_gate ??= require("./chunk-gate.js")).checkStumbles({ change: run });
		if ((require_model ??= require("./chunk-model.js")).stumblesTooOften(stumbles)) (require_in_workers ??= require("./chunk-in-workers.js")).print(`[generate] FAILED: ${(require_report_view ??= require("./chunk-report-view.js")).describeStumbles(run, stumbles)}`, process.stderr);
		const total = run.cases.length;
		(require_in_workers ??= require("./chunk-in-workers.js")).print(`Inference summary: ${total - failed}/${total} succeeded, ${failed} failed.\nSaved traces to ${file}`);
		return failed === 0 && run.stopped === void 0 && !(require_model ??= require("./chunk-model.js")).stumblesTooOften(stumbles) ? 0 : 1;
	}
};
// src/cli/find-agent.ts
const MOST_FILES = 2e3;
const MOST_BYTES = 5e5;
const NOT_THE_AGENT = [
	...(require_runtime ??= require("./chunk-runtime.js")).SKIPPED_FOLDERS,
	"dist",
	"build",
	"test",
	"tests",
	"__tests__",
	"site-packages"
];
const assigned = (maker) => new RegExp(`^(\\w+)(?:: *[^=\\n]+)? *= *(?:${maker})\\(`, "gm");
const exported = (maker) => new RegExp(`^export (?:(default) |const (\\w+)(?:: *[^=\\n]+)? *= *)(?:${maker})[<(]`, "gm");
const PYTHON_AGENT = "(?:\\w+\\.)?Agent(?:\\[[^\\]\\n]*\\])?";
const FRAMEWORKS = [
	[
		"ADK",
		/^(?:from|import) google\.adk/m,
		assigned("\\w*Agent|Workflow")
	],
	[
		"LangChain",
		/^(?:from|import) (?:langchain|deepagents)/m,
		assigned("create_(?:deep_)?agent")
	],
	[
		"LangGraph",
		/^(?:from|import) langgraph/m,
		assigned("create_react_agent|\\w+\\.compile|StateGraph(?=\\([^=]*?\\.compile\\()|(?=\\(\\s*StateGraph)")
	],
	[
		"OpenAI Agents",
		/^(?:from|import) agents\b/m,
		assigned(PYTHON_AGENT)
	],
	[
		"Pydantic AI",
		/^(?:from|import) pydantic_ai/m,
		assigned(PYTHON_AGENT)
	],
	[
		"ADK",
		/from ["']@google\/adk["']/,
		exported("new (?:\\w*Agent|Workflow)")
	],
	[
		"Mastra",
		/from ["']@mastra\/core/,
		exported("new Agent")
	],
	[
		"LangChain",
		/from ["'](?:langchain|deepagents)["']/,
		exported("(?:await )?create(?:Deep)?Agent")
	],
	[
		"LangGraph",
		/from ["']@langchain\/langgraph/,
		exported("createReactAgent|\\w+\\.compile|new StateGraph(?=\\([^;]*?\\.compile\\()")
	],
	[
		"OpenAI Agents",
		/from ["']@openai\/agents["']/,
		exported("new Agent|Agent\\.create")
	],
	[
		"Vercel AI SDK",
		/from ["']ai["']/,
		exported("new \\w*Agent")
	]
];
const UI_STREAM = /UIMessageStreamResponse|createAgentUIStreamResponse/;
const hasManifest = (root) => (require_runtime ??= require("./chunk-runtime.js")).isFile(node_path.default.join(root, "agents-cli-manifest.yaml"));
function sourcesIn(root) {
	const ignore = NOT_THE_AGENT.map((name) => `**/${name}/**`);
	const files = (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync("**/*.{py,ts,mts,js,mjs}", {
		cwd: root,
		ignore,
		deep: 6
	});
	const rank = (file) => (/agent|graph/i.test(file) ? 0 : 100) + file.split("/").length;
	return files.sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1)).slice(0, MOST_FILES).map((name) => node_path.default.join(root, name)).filter((file) => (0, (node_fs ??= require("node:fs")).statSync)(file).size <= MOST_BYTES).map((file) => ({
		file,
		text: (0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8")
	}));
}
const isRoot = ({ name }) => /^root_?agent$/i.test(name);
function agentIn(text) {
	const defined = FRAMEWORKS.flatMap(([framework, imported, made]) => (imported.test(text) ? [...text.matchAll(made)] : []).filter(([all]) => !/= *re\./.test(all)).map(({ 1: first, 2: second, index }) => ({
		framework,
		name: first ?? second ?? "",
		index
	}))).sort((a, b) => a.index - b.index);
	return defined.find(isRoot) ?? defined.findLast(({ name }) => !/guard/i.test(name)) ?? defined.at(-1);
}
const IMPORT = /^(?:from \S+ )?import (\([^)]{0,2000}|\{[^}]{0,2000}|.*)/gm;
const importedNames = (text) => [...text.matchAll(IMPORT)].flatMap(([, names = ""]) => names.split(/\W+/));
function outermostAgent(sources) {
	const agents = sources.flatMap(({ file, text }) => {
		const found = agentIn(text);
		return found ? {
			...found,
			file,
			imports: importedNames(text)
		} : [];
	});
	const parts = new Set(agents.flatMap(({ name, imports }) => imports.filter((word) => word !== name)));
	return agents.find((agent) => isRoot(agent) || !parts.has(agent.name)) ?? agents[0];
}
function graphInManifest(root) {
	const file = node_path.default.join(root, "langgraph.json");
	const { graphs } = (require_runtime ??= require("./chunk-runtime.js")).isFile(file) && (require_in_workers ??= require("./chunk-in-workers.js")).tryJson((0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8")) || {};
	const [first] = Object.values(graphs ?? {}).map((graph) => graph?.path ?? graph);
	return /\.py:\w+$|\.[cm]?[jt]s(?::\w+)?$/.test(first) ? node_path.default.join(root, first) : void 0;
}
function findAgent({ root, agentDirectory, language }, evalFolder, sources) {
	if (hasManifest(root)) return { name: "an agents-cli project" };
	const asModule = (name, target) => ({
		name,
		settings: {
			type: "module",
			path: (require_model ??= require("./chunk-model.js")).relativePath(target, evalFolder)
		}
	});
	const graph = graphInManifest(root);
	if (graph) return asModule("the LangGraph graph in langgraph.json", graph);
	const agentFolder = node_path.default.join(root, agentDirectory);
	const found = outermostAgent(sources);
	if (found) {
		const { file } = found;
		const name = `the ${found.framework} agent ${found.name} in ${(require_model ??= require("./chunk-model.js")).relativePath(file, root)}`;
		return found.framework === "ADK" && file === node_path.default.join(agentFolder, "agent.py") ? { name } : asModule(name, found.name === "default" ? file : `${file}:${found.name}`);
	}
	const route = sources.find(({ file, text }) => /app[\\/].*route\.[jt]s$/.test(file) && UI_STREAM.test(text))?.file;
	if (route) {
		const url = `http://127.0.0.1:3000/${/(?:^|\/)app\/(.*)\/route/.exec((require_model ??= require("./chunk-model.js")).relativePath(route, root))?.[1]?.replace(/\(.*?\)\//g, "") ?? ""}`;
		return {
			name: `the chat route ${(require_model ??= require("./chunk-model.js")).relativePath(route, root)}`,
			settings: {
				protocol: "vercel-ui",
				url,
				command: "npm run dev"
			}
		};
	}
	if (language === "python" && (require_runtime ??= require("./chunk-runtime.js")).isDirectory(agentFolder)) return { name: `an ADK agent in ${agentDirectory}` };
	const module = [
		".",
		"src",
		agentDirectory
	].flatMap((folder) => [
		"ts",
		"mts",
		"js",
		"mjs"
	].map((extension) => node_path.default.join(root, folder, `agent.${extension}`))).find((require_runtime ??= require("./chunk-runtime.js")).isFile);
	return module ? asModule((require_model ??= require("./chunk-model.js")).relativePath(module, root), module) : void 0;
}
// src/cli/init-credentials.ts
const GEMINI = {
	name: "gemini",
	label: "Gemini",
	variables: [
		"GEMINI_API_KEY",
		"GOOGLE_API_KEY",
		"GOOGLE_GENERATIVE_AI_API_KEY",
		"GOOGLE_GENAI_API_KEY"
	],
	named: /["':/]gemini-|langchain_google_(?:genai|vertexai)|@ai-sdk\/google/,
	implied: /google[./](?:adk|genai)|from google import genai/
};
const PROVIDERS = [
	GEMINI,
	{
		name: "openai",
		label: "OpenAI",
		variables: ["OPENAI_API_KEY"],
		model: "gpt-5.4-mini",
		named: /["':/]gpt-\d|["']openai(?:-\w+)?[:/]\w|langchain[_/]openai|@ai-sdk\/openai["']|(?:from|import) ["']?openai\b/,
		implied: /^(?:from|import) agents\b|@openai\/agents/m
	},
	{
		name: "anthropic",
		label: "Anthropic",
		variables: ["ANTHROPIC_API_KEY"],
		model: "claude-sonnet-5-5",
		named: /["':/]claude-|langchain[_/]anthropic|@ai-sdk\/anthropic|@anthropic-ai\/|(?:from|import) anthropic\b/
	}
];
const isGeminiKey = (name) => name === "GEMINI_API_KEY" || name === "GOOGLE_API_KEY";
const PLACEHOLDER = /^your[-_ ]|^<.*>$|\.\.\.$/i;
const REQUIRED_VARIABLE = /(?<=\$\{)\w+(?=\})/g;
const isFilledIn = (value) => Boolean(value?.trim()) && !PLACEHOLDER.test(value ?? "");
function providersIn(sources) {
	const matching = (pattern) => PROVIDERS.filter((provider) => sources.some(({ text }) => provider[pattern]?.test(text)));
	const named = matching("named");
	return named.length > 0 ? named : matching("implied");
}
function chooseCredentials(sources, env, configured) {
	const keyOf = ({ variables }) => variables.find((name) => isFilledIn(env[name]));
	const variableOf = (provider) => keyOf(provider) ?? provider.variables[0];
	const inSource = providersIn(sources);
	const withKeys = inSource.filter(keyOf);
	const ofAgent = withKeys.length > 0 ? withKeys : inSource.slice(0, 1);
	const provider = ofAgent[0] ?? PROVIDERS.find(keyOf) ?? GEMINI;
	const judge = configured ?? settingsFor(provider, variableOf(provider));
	const judgeProvider = PROVIDERS.find(({ name }) => name === judge.provider) ?? GEMINI;
	const hasOwnServer = judge.base_url !== void 0 && judgeProvider !== GEMINI;
	const judgeKey = judge.api_key_env ?? (hasOwnServer ? [] : variableOf(judgeProvider));
	const inSettings = JSON.stringify(judge).match(REQUIRED_VARIABLE) ?? [];
	const variables = [...new Set([
		judgeKey,
		inSettings,
		ofAgent.map(variableOf)
	].flat())];
	let reason = "by default";
	if (ofAgent.length > 0) reason = "which the project uses already";
	else if (keyOf(provider)) reason = `since ${keyOf(provider)} is set`;
	return {
		judge,
		choice: `The judge is ${provider.label}, ${reason}.`,
		variables,
		unset: variables.filter((name) => !isFilledIn(env[name]))
	};
}
function settingsFor(provider, variable) {
	if (provider !== GEMINI) return {
		provider: provider.name,
		model: provider.model
	};
	return isGeminiKey(variable) ? {} : { api_key_env: variable };
}
// src/cli/init-repository.ts
const OUTPUT_FOLDERS = [
	"cache",
	"grade_results",
	"traces"
];
const IGNORES_ALL_OUTPUT = /^(?:\/|\*\*\/)?artifacts(?:\/\*{0,2})?$/;
async function defaultBranchOf(root, runtime) {
	const repository = new (require_base ??= (require("./chunk-base.js"))).Repository(root, runtime);
	const remote = await repository.remoteDefaultBranch();
	const usual = await repository.ask("for-each-ref", "--count=1", "--format=%(refname:short)", ...["refs/heads/main", "refs/heads/master"]);
	return remote || usual || await repository.ask("branch", "--show-current") || "main";
}
function gatesFolder(workflow, folder) {
	if (!/^[ -]*uses: *\S+\/agent-eval-gate@/m.test(workflow)) return false;
	const folders = [...workflow.matchAll(/working-directory: *["']?([^"'#\r\n]+)/g)].map(([, written = ""]) => node_path.default.posix.join(written.trim(), "."));
	return folders.length === 0 ? folder === "." : folders.includes(folder);
}
async function inspectRepository(projectRoot, runtime) {
	const root = (require_runtime ??= require("./chunk-runtime.js")).repositoryRoot(projectRoot) ?? projectRoot;
	const folder = (require_model ??= require("./chunk-model.js")).relativePath(projectRoot, root);
	const workflowFolder = node_path.default.join(root, ".github/workflows");
	const workflows = (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync("*.{yml,yaml}", { cwd: workflowFolder }).sort().map((name) => ({
		name,
		text: (0, (node_fs ??= require("node:fs")).readFileSync)(node_path.default.join(workflowFolder, name), "utf8")
	}));
	const existing = workflows.find(({ text }) => gatesFolder(text, folder));
	const suffix = folder === "." ? "" : `-${folder.replace(/\W+/g, "-")}`;
	return {
		folder,
		defaultBranch: await defaultBranchOf(root, runtime),
		isInGit: Boolean(await new (require_base ??= (require("./chunk-base.js"))).Repository(root, runtime).ask("rev-parse", "--git-dir")),
		workflow: node_path.default.join(workflowFolder, existing?.name ?? `agent-eval-gate${suffix}.yaml`),
		hasScaffoldSignIn: workflows.some(({ text }) => text.includes("secrets.WIF_POOL_ID"))
	};
}
function ignoreOutput(projectRoot) {
	const file = node_path.default.join(projectRoot, ".gitignore");
	const text = (require_runtime ??= require("./chunk-runtime.js")).isFile(file) ? (0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8") : "";
	const lines = text.split("\n").map((line) => line.trim());
	if (lines.some((line) => IGNORES_ALL_OUTPUT.test(line))) return [];
	const artifacts = node_path.default.join(projectRoot, "artifacts");
	const missing = ((require_runtime ??= require("./chunk-runtime.js")).isDirectory(artifacts) && (0, (node_fs ??= require("node:fs")).readdirSync)(artifacts).some((name) => !OUTPUT_FOLDERS.includes(name)) ? OUTPUT_FOLDERS.map((name) => `/artifacts/${name}/`) : ["/artifacts/"]).filter((pattern) => !lines.includes(pattern));
	if (missing.length === 0) return [];
	const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
	const gap = text === "" ? "" : lineEnd.repeat(text.endsWith("\n") ? 1 : 2);
	(0, (node_fs ??= require("node:fs")).appendFileSync)(file, gap + [
		"# Results and caches of agent-eval-gate",
		...missing,
		""
	].join(lineEnd));
	return missing;
}
// src/cli/init-steps.ts
const listed = (names) => new Intl.ListFormat("en-GB").format(names);
const quoted = (value) => /^[\w=./-]+$/.test(value) ? value : JSON.stringify(value);
function firstRun({ workflow, credentials, env }) {
	const folder = (require_model ??= require("./chunk-model.js")).relativePath(workflow.project.root);
	const inputs = {
		...folder !== "." && { "working-directory": folder },
		...workflow.inputs
	};
	const command = `agent-eval-gate run${Object.entries(inputs).map(([name, value]) => ` --${name} ${quoted(value)}`).join("")}`;
	const usesVertex = credentials.variables.some(isGeminiKey) && /^(?:true|1)$/i.test(env.GOOGLE_GENAI_USE_ENTERPRISE ?? env.GOOGLE_GENAI_USE_VERTEXAI ?? "") && Boolean(env.GOOGLE_CLOUD_PROJECT) && env.GOOGLE_CLOUD_PROJECT !== "your-gcp-project-id";
	const unset = credentials.unset.filter((name) => !(usesVertex && isGeminiKey(name)));
	const before = [...usesVertex ? ["sign in to Vertex with `gcloud auth application-default login`"] : [], ...unset.length > 0 ? [`set ${listed(unset)}`] : []];
	const sentence = `${listed([...before, "try it"])}: ${command}`;
	return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
function repositorySteps({ workflow, credentials, env, ownVariables }) {
	const { secrets, signsInToGoogle } = workflow;
	const steps = [`In the workflow, replace OWNER. In the repository, ${secrets.length > 0 ? `add the secret${secrets.length > 1 ? "s" : ""} ${listed(secrets)} and ` : ""}make the check required.`];
	if (signsInToGoogle) steps.push("The workflow signs in to Google Cloud as your others do, once `agents-cli infra cicd` has been run.");
	const otherKeys = ownVariables.filter((name) => name.endsWith("_API_KEY") && isFilledIn(env[name]) && !credentials.variables.includes(name));
	if (otherKeys.length > 0) steps.push(`Your .env also sets ${listed(otherKeys)}. Give the workflow's env input any that the agent needs.`);
	return steps;
}
function nextSteps(situation) {
	const { lacksAgent, isDatasetNew, isWorkflowNew } = situation;
	return [
		...lacksAgent ? ["No agent was found, so describe yours under gate.agent in the config."] : [],
		firstRun(situation),
		...isDatasetNew ? [`One greeting catches little. Add what your users ask: agent-eval-gate add --prompt "..." --reference "..."`] : [],
		...isWorkflowNew ? repositorySteps(situation) : []
	];
}
// src/cli/init-templates.ts
const HTTP_AGENT = `  agent:
    type: http
    url: http://127.0.0.1:8080/chat
    # command: npm start
    body: { input: "{prompt}" }
    response: output
`;
function section(name, settings) {
	const lines = Object.entries(settings).map(([key, value]) => `    ${key}: ${/^[a-z][a-z\d-]*$/.test(String(value)) ? value : JSON.stringify(value)}\n`);
	return lines.length > 0 ? `  ${name}:\n${lines.join("")}` : "";
}
const MAX_DROP = `  rules:
    response_quality: { max_drop: 0 } # nor make the whole worse
`;
const MAX_DROP_LATER = `  # Once the default branch has had a run, this keeps a change from making the whole worse:
  # rules: { response_quality: { max_drop: 0 } }
`;
function configTemplate(agent, datasets, judge, canPlayBase) {
	return `metrics_to_run:
  - response_quality # a model scores each reply from 1 to 5

thresholds:
  response_quality: 4

gate:
  max_broken: 0 # no change may break a case that passed
${canPlayBase ? MAX_DROP : MAX_DROP_LATER}  datasets: [${JSON.stringify(datasets)}] # every file in the folder
${section("judge", judge)}${agent ? section("agent", agent.settings ?? {}) : HTTP_AGENT}`;
}
// src/cli/init-workflow.ts
const expression = (source) => `\${{ ${source} }}`;
const indent = (text, spaces) => text.replace(/^/gm, " ".repeat(spaces));
const SIGN_IN_STEP = `# Forks and Dependabot cannot authenticate. They pass over this step, and the gate replays main's recordings.
- uses: google-github-actions/auth@v3
  if: >-
    github.actor != 'dependabot[bot]' &&
    (github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository)
  with:
    workload_identity_provider: projects/\${{ vars.GCP_PROJECT_NUMBER }}/locations/global/workloadIdentityPools/\${{ secrets.WIF_POOL_ID }}/providers/\${{ secrets.WIF_PROVIDER_ID }}
    service_account: \${{ secrets.GCP_SERVICE_ACCOUNT }}`;
const NODE_INSTALLS = {
	"package-lock.json": "npm ci",
	"pnpm-lock.yaml": "corepack pnpm install --frozen-lockfile",
	"yarn.lock": "corepack yarn install"
};
function setUpSteps({ root, language }, folder) {
	const has = (file) => (require_runtime ??= require("./chunk-runtime.js")).isFile(node_path.default.join(root, file));
	const run = (command) => `- run: ${command}${folder === "." ? "" : `\n  working-directory: ${JSON.stringify(folder)}`}`;
	const steps = ["- uses: astral-sh/setup-uv@v7 # for Python agents and metrics"];
	if (has("requirements.txt") && !has("uv.lock")) steps.push(run("uv venv && uv pip install -r requirements.txt"));
	if (has("package.json")) {
		const install = Object.entries(NODE_INSTALLS).find(([lockfile]) => has(lockfile))?.[1] ?? "npm install";
		steps.push("- uses: actions/setup-node@v6\n  with:\n    node-version: 24", run(install));
	}
	if (language === "go") steps.push("- uses: actions/setup-go@v6\n  with:\n    go-version: stable");
	if (language === "java" || language === "kotlin") steps.push("- uses: actions/setup-java@v5\n  with:\n    distribution: temurin\n    java-version: 21");
	return steps;
}
function gateStep({ repository: { folder }, inputs, secrets, signsInToGoogle }) {
	const given = {
		...folder === "." ? {} : { "working-directory": folder },
		...inputs
	};
	const lines = Object.entries(given).map(([name, value]) => `${name}: ${/^(?:\d+|\w+=\d+)$/.test(value) ? value : JSON.stringify(value)}`);
	if (signsInToGoogle) lines.push(`project: ${expression("vars.CICD_PROJECT_ID")}`);
	const geminiKey = secrets.find(isGeminiKey);
	if (geminiKey) lines.push(`gemini-api-key: ${expression(`secrets.${geminiKey}`)}`);
	const others = secrets.filter((name) => name !== geminiKey);
	if (others.length > 0) lines.push("env: |", ...others.map((name) => `  ${name}=${expression(`secrets.${name}`)}`));
	const step = "- uses: OWNER/agent-eval-gate@v1";
	return lines.length > 0 ? `${step}\n  with:\n${indent(lines.join("\n"), 4)}` : step;
}
function workflowTemplate(plan) {
	const { folder, defaultBranch } = plan.repository;
	const steps = [
		...setUpSteps(plan.project, folder),
		...plan.signsInToGoogle ? [SIGN_IN_STEP] : [],
		gateStep(plan)
	];
	return `name: Agent evaluation

# No paths filter here: it would leave a required check pending. The step has a paths input instead.
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(defaultBranch)}] # extends the history that pull requests are compared with
  schedule:
    - cron: "17 4 * * 1,4" # renews the recordings, which lapse after 7 days
  workflow_dispatch:

permissions:
  contents: read
${plan.signsInToGoogle ? "  id-token: write # Google authentication\n" : ""}  pull-requests: write

jobs:
  eval:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${indent(steps.join("\n"), 6)}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: eval-results
          path: ${JSON.stringify(node_path.default.posix.join(folder, "artifacts/grade_results"))}
          if-no-files-found: ignore
`;
}
// src/cli/init.ts
const SCAFFOLD_METRIC = "custom_response_quality";
function inputsBeside(config, datasetFolder, canPlayBase) {
	const bars = config?.bars ?? [];
	const needsThreshold = bars.length === 0 && config?.toRun.some(({ name }) => name === SCAFFOLD_METRIC);
	const isQuality = (name) => !Object.hasOwn((require_metrics ??= require("./chunk-metrics.js")).measurements, (require_model ??= require("./chunk-model.js")).unversioned(name));
	const withThreshold = bars.flatMap(({ name, bars }) => bars.threshold !== void 0 && isQuality(name) ? name : []);
	const watched = needsThreshold ? [SCAFFOLD_METRIC] : [...new Set(withThreshold)];
	const needsDrop = canPlayBase && watched.length > 0 && bars.every(({ bars }) => bars.max_drop === void 0);
	return {
		...datasetFolder && { dataset: datasetFolder },
		...needsThreshold && { "fail-under": `${SCAFFOLD_METRIC}=4` },
		...needsDrop && { "max-drop": watched.map((name) => `${name}=0`).join(",") },
		...config?.gate.max_broken === void 0 && { "max-broken": "0" }
	};
}
function writeUnlessThere(file, text) {
	const isNew = !(0, (node_fs ??= require("node:fs")).existsSync)(file);
	if (isNew) (require_runtime ??= require("./chunk-runtime.js")).writeAtomically(file, text);
	(require_in_workers ??= require("./chunk-in-workers.js")).print(`${isNew ? "Wrote" : "Kept "} ${(require_model ??= require("./chunk-model.js")).relativePath(file)}`);
	return isNew;
}
const initCommand = {
	usage: "init",
	description: "write a config, a first dataset and a workflow for this project; overwrites nothing",
	flags: only("--working-directory"),
	async run(command, { runtime }) {
		const options = optionsOf(command);
		const project = (require_config ??= require("./chunk-config.js")).findProject(options.workingDirectory);
		const { root, language } = project;
		const repository = await inspectRepository(root, runtime);
		const problems = new (require_model ??= (require("./chunk-model.js"))).Problems();
		const configFile = (require_config ??= require("./chunk-config.js")).findConfig(root);
		const config = configFile ? problems.attempt(() => (require_config ??= require("./chunk-config.js")).readConfig(configFile, problems)) : void 0;
		const usualFolder = node_path.default.join(root, language !== "python" && hasManifest(root) ? "eval" : "tests/eval");
		const evalFolder = configFile ? node_path.default.dirname(configFile) : usualFolder;
		const namesDatasets = config?.gate.datasets !== void 0;
		const datasets = namesDatasets ? [] : (require_config ??= require("./chunk-config.js")).listDatasets(root, configFile);
		const dataset = datasets[0] ?? node_path.default.join(evalFolder, "datasets/basic-dataset.json");
		const datasetFolder = node_path.default.dirname(dataset);
		const sources = sourcesIn(root);
		const agent = configFile ? void 0 : findAgent(project, evalFolder, sources);
		const agentPath = (agent?.settings ?? config?.gate.agent)?.path;
		const dotenvFiles = (require_config ??= require("./chunk-config.js")).findDotenvFiles(root, agentPath && node_path.default.resolve(evalFolder, agentPath));
		const { env, ownVariables } = problems.attempt(() => (require_config ??= require("./chunk-config.js")).buildEnvironment(dotenvFiles, options)) ?? (require_config ??= require("./chunk-config.js")).buildEnvironment([], options);
		const credentials = chooseCredentials(sources, env, configFile ? config?.gate.judge ?? {} : void 0);
		const { url, command: start } = config?.gate.agent ?? {};
		const canPlayBase = repository.isInGit && (configFile ? !url || start !== void 0 : agent !== void 0);
		const signsInToGoogle = repository.hasScaffoldSignIn && credentials.variables.some(isGeminiKey);
		const datasetInput = datasets.length > 1 ? (require_model ??= require("./chunk-model.js")).relativePath(datasetFolder, root) : void 0;
		const workflow = {
			project,
			repository,
			inputs: configFile ? inputsBeside(config, datasetInput, canPlayBase) : {},
			secrets: credentials.variables.filter((name) => !(signsInToGoogle && isGeminiKey(name))),
			signsInToGoogle
		};
		if (agent) (require_in_workers ??= require("./chunk-in-workers.js")).print(`Found ${agent.name}.`);
		if (!configFile) (require_in_workers ??= require("./chunk-in-workers.js")).print(credentials.choice);
		writeUnlessThere(configFile ?? node_path.default.join(evalFolder, "eval_config.yaml"), configTemplate(agent, (require_model ??= require("./chunk-model.js")).relativePath(datasetFolder, evalFolder), credentials.judge, canPlayBase));
		const isDatasetNew = !namesDatasets && writeUnlessThere(dataset, "{\n  \"eval_cases\": [\n    {\n      \"eval_case_id\": \"greeting\",\n      \"prompt\": { \"role\": \"user\", \"parts\": [{ \"text\": \"Hi! What can you do for me?\" }] }\n    }\n  ]\n}\n");
		const isWorkflowNew = writeUnlessThere(repository.workflow, workflowTemplate(workflow));
		const ignored = ignoreOutput(root);
		if (ignored.length > 0) (require_in_workers ??= require("./chunk-in-workers.js")).print(`Added ${ignored.join(", ")} to ${(require_model ??= require("./chunk-model.js")).relativePath(node_path.default.join(root, ".gitignore"))}`);
		const steps = nextSteps({
			workflow,
			credentials,
			env,
			ownVariables,
			lacksAgent: !configFile && !agent,
			isDatasetNew,
			isWorkflowNew
		});
		(require_in_workers ??= require("./chunk-in-workers.js")).print(`\nNext:\n${steps.map((step, at) => `  ${at + 1}. ${step}`).join("\n")}`);
		return 0;
	}
};
// src/cli/metrics.ts
const BARE_CASE = {
	key: "",
	history: [],
	tracksState: false,
	fields: {}
};
const OBSERVABLES = {
	tool_calls: "tool calls",
	state: "state",
	tokens: "token counts",
	context: "retrieved context"
};
const FOOTER = `List them under metrics_to_run in the config, or try some with: agent-eval-gate run --metrics NAME,NAME
A case's own checks, under assert, are scored as the metric assertions.
What each one scores, and its parameters: docs/metrics.md`;
function bareSetup(options) {
	const root = options.workingDirectory;
	return {
		options,
		project: {
			root,
			agentDirectory: "",
			language: "",
			appName: ""
		},
		config: (require_config ??= require("./chunk-config.js")).emptyConfig(),
		configFolder: root,
		dotenvFiles: [],
		env: {},
		ownVariables: []
	};
}
function describeBuiltIns(setup) {
	return [...(require_metrics ??= require("./chunk-metrics.js")).BUILT_INS].map(([name, builtIn]) => {
		const metric = builtIn.create({
			request: {
				name,
				place: {}
			},
			setup,
			mode: "run"
		});
		return {
			name,
			scale: metric.scale ?? null,
			lower_is_better: metric.lowerIsBetter ?? false,
			needs_judge: metric.judgeModel !== void 0,
			case_needs: metric.lacks?.(BARE_CASE) ?? null,
			agent_shows: metric.observes ?? [],
			parameters: Object.keys(builtIn.parameters?.shape ?? {})
		};
	});
}
function rowOf({ name, scale, lower_is_better, needs_judge, case_needs, agent_shows }) {
	const needs = [
		needs_judge && "a judge",
		case_needs,
		...agent_shows.map((observable) => `the agent's ${OBSERVABLES[observable]}`)
	].filter(Boolean);
	const range = scale?.join(" to ") ?? "any";
	return [
		name,
		lower_is_better ? `${range}, lower is better` : range,
		needs.join("; ") || "nothing"
	];
}
const metricsCommand = {
	usage: "metrics",
	description: "list the built-in metrics, with the scale of each and what it needs",
	flags: [["--json", "print the list as JSON, with each metric's parameters"]],
	run(command) {
		const metrics = describeBuiltIns(bareSetup(optionsOf(command)));
		if (command.opts().json) (require_in_workers ??= require("./chunk-in-workers.js")).print(JSON.stringify(metrics, null, 2));
		else (require_in_workers ??= require("./chunk-in-workers.js")).print(`${(require_report ??= require("./chunk-report.js")).aligned([[
			"Metric",
			"Scale",
			"Needs"
		], ...metrics.map(rowOf)]).join("\n")}\n\n${FOOTER}`);
		return 0;
	}
};
// src/cli/run.ts
function finish(evaluation, options) {
	(require_in_workers ??= require("./chunk-in-workers.js")).print((require_report ??= require("./chunk-report.js")).consoleReport(evaluation));
	return (require_engine ??= require("./chunk-engine.js")).isAccepted(evaluation, options, { strict: options.maxBroken !== void 0 }) ? 0 : 1;
}
async function runGate(mode, command, host) {
	const options = optionsOf(command);
	const plan = await (require_engine ??= require("./chunk-engine.js")).makePlan(mode, options, host.runtime, { strict: false });
	const { mayNeedBase, accepted } = plan.suite;
	const revision = mayNeedBase || accepted.length > 0 ? await (require_base ??= require("./chunk-base.js")).findRevision(options, host.runtime) : void 0;
	const baseSources = revision && Promise.resolve({ revision });
	if (mode === "run") (require_base ??= require("./chunk-base.js")).noteRunTime(plan.suite.project.root, host.runtime);
	const caches = {
		...cachesOf(plan.suite),
		recordings: recordingsOf(plan.suite, host.runtime)
	};
	return finish(await (require_engine ??= require("./chunk-engine.js")).evaluate(plan, {
		...host,
		...caches,
		baseSources
	}), options);
}
const GRADING_FLAGS = [
	...FLAGS.project,
	...FLAGS.choice,
	...FLAGS.bars,
	...FLAGS.verdict,
	["--against <revision>", "the base in git, or none to never run it (default: the merge base with the default branch)"],
	...FLAGS.traces,
	...FLAGS.judge,
	...FLAGS.environment,
	...FLAGS.resume
];
const runCommand = {
	usage: "run",
	description: "run the agent over the dataset, score the replies and gate on the scores",
	flags: [
		...GRADING_FLAGS,
		...FLAGS.agent,
		["--baseline-url <url>", "the base agent, already running"],
		["--replay [true|false]", "answer the model calls that the newest run made too from its recordings"],
		["--max-trials <trials>", "the most attempts at a case; 1 turns repeats off (default: as many as it takes)"]
	],
	run: (command, host) => runGate("run", command, host)
};
const gradeCommand = {
	usage: "grade",
	description: "score traces, by default the newest in artifacts/traces, and gate on the scores",
	flags: GRADING_FLAGS,
	run: (command, host) => runGate("grade", command, host)
};
const mergeCommand = {
	usage: "merge [results...]",
	description: "gate on the results of all shards together; takes files, folders or globs",
	flags: [
		...FLAGS.project,
		...only("--fail-under", "--max-drop", "--max-broken"),
		...FLAGS.verdict
	],
	async run(command, host) {
		const { reportOnly } = command.opts();
		const tookFile = typeof reportOnly === "string" && !/^(?:true|false)?$/i.test(reportOnly);
		const files = tookFile ? [reportOnly, ...command.args] : command.args;
		if (files.length === 0) throw badUsage("merge needs the shards' results files, or their folder.");
		const options = optionsOf(command, {
			merge: files.join("\n"),
			...tookFile && { reportOnly: "true" }
		});
		return finish(await (require_engine ??= require("./chunk-engine.js")).evaluateShards(options, host), options);
	}
};
// src/cli/program.ts
const USAGE_EXIT_CODE = 2;
const SUBCOMMANDS = [
	runCommand,
	generateCommand,
	gradeCommand,
	compareCommand,
	mergeCommand,
	auditCommand,
	checkCommand,
	initCommand,
	addCommand,
	metricsCommand
];
async function runProgram(args, interrupted, crashed) {
	const runtime = new (require_runtime ??= (require("./chunk-runtime.js"))).Runtime(interrupted, {
		info: (message) => (require_in_workers ??= require("./chunk-in-workers.js")).print(message, process.stderr),
		warn: (message) => (require_in_workers ??= require("./chunk-in-workers.js")).print(`Warning: ${message}`, process.stderr)
	});
	const host = {
		runtime,
		onProgress: (require_report ??= require("./chunk-report.js")).progressReporter(process.stderr),
		canResume: true
	};
	let exitCode = 1;
	const program = new (require_commander ??= (require("./chunk-commander.js"))).Command("agent-eval-gate").description((require_proxy_from_env ??= require("./chunk-proxy-from-env.js")).description).version((require_proxy_from_env ??= require("./chunk-proxy-from-env.js")).version).exitOverride();
	for (const { usage, description, flags, run } of SUBCOMMANDS) {
		const command = addFlags(program.command(usage).description(description), flags);
		command.action(async () => {
			exitCode = await run(command, host);
		});
	}
	try {
		await Promise.race([program.parseAsync(args, { from: "user" }), crashed]);
	} catch (error) {
		if (error instanceof (require_commander ??= require("./chunk-commander.js")).CommanderError) return error.exitCode === 0 ? 0 : USAGE_EXIT_CODE;
		runtime.log.info(`Error: ${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}`);
		exitCode = error instanceof (require_config ??= require("./chunk-config.js")).UsageError ? USAGE_EXIT_CODE : 1;
	} finally {
		runtime.dispose();
	}
	return runtime.signal.aborted ? 130 : exitCode;
}
Object.defineProperty(exports, "runProgram", {
	enumerable: true,
	get: function() {
		return runProgram;
	}
});
