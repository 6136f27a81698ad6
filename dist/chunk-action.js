"use strict";
let require_rolldown_runtime;
let node_fs;
let require_base;
let require_config;
let require_engine;
let require_model;
let require_in_workers;
let require_report;
let require_runtime;
let node_crypto;
let node_path = require("node:path");
let require_judges;
let require_pacing;
let require_results;
let require_workers;
let require_agents;
let require_gate;
let require_actions_core;
let require_tap;
let require_report_markdown;
let require_report_view;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/action/reruns.ts
async function poolName(suite, step, repository) {
	const { workflow, runtime } = step;
	const tree = suite.mode === "run" && (require_agents ??= require("./chunk-agents.js")).isStartedByUs(suite) && await repository?.ask("rev-parse", "HEAD^{tree}");
	const edited = tree && await repository?.editedFiles({ withUntracked: false }).catch(() => void 0);
	if (!repository || !edited) return void 0;
	const { bars: _bars, base: _base, trials: _trials, ...ofSuite } = (require_engine ??= require("./chunk-engine.js")).fingerprintsOf(suite, runtime);
	const run = (require_base ??= require("./chunk-base.js")).isOnDefaultBranch(workflow) && workflow.event !== "push" ? workflow.order[0] : null;
	return (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint([
		run,
		tree,
		edited.map((file) => [file, (require_runtime ??= require("./chunk-runtime.js")).stampOf(node_path.default.join(repository.root, file))]),
		ofSuite
	]);
}
function asEarlierRun({ run, verdict }) {
	return {
		created_at: run.created_at,
		change: (require_gate ??= require("./chunk-gate.js")).carriedFrom(run, verdict)
	};
}
// src/action/cache.ts
const WORKER = new URL("cache-worker.js", require("url").pathToFileURL(__filename).href);
const HOME = ".agent-eval-gate-cache";
const DEADLINES_MS = {
	restore: 2e4,
	save: 6e4,
	afterFailure: 5e3
};
function idsOf(suiteId, shard) {
	const part = `${suiteId}-${shard ? `${shard.index}of${shard.count}` : "all"}`;
	return {
		verdicts: part,
		attempts: part,
		limits: part,
		recordings: part,
		baseline: suiteId
	};
}
var ActionsCache = class {
	ids;
	inherited;
	shard;
	idAt;
	folders = new Set();
	workflow;
	runtime;
	signal;
	connection;
	verdictCache;
	pool;
	extended;
	hasNewLimits = false;
	hasNewRecordings = false;
	hasFailed = false;
	static isAvailable() {
		const { ACTIONS_CACHE_URL, ACTIONS_RESULTS_URL, ACTIONS_CACHE_MODE } = process.env;
		return Boolean(ACTIONS_CACHE_URL || ACTIONS_RESULTS_URL) && ACTIONS_CACHE_MODE !== "none";
	}
	constructor({ inputs, workflow, runtime }, idAt, signal) {
		this.shard = inputs.options.shard;
		this.ids = idsOf(inputs.suiteId, this.shard);
		this.inherited = this.ids;
		this.idAt = idAt;
		this.workflow = workflow;
		this.runtime = runtime;
		this.signal = signal;
	}
	verdicts() {
		if (!this.prepare("verdicts")) return void 0;
		this.verdictCache = new (require_judges ??= (require("./chunk-judges.js"))).VerdictCache(this.fileOf("verdicts"), this.restore("verdicts", [""]));
		return this.verdictCache;
	}
	limits() {
		if (!this.prepare("limits")) return void 0;
		const { recalled, keep } = (require_results ??= require("./chunk-results.js")).limitsIn(this.fileOf("limits"), this.restore("limits", [""]));
		return {
			recalled,
			keep: (limits) => {
				keep(limits);
				this.hasNewLimits = true;
			}
		};
	}
	async restoreHistory(commits) {
		const id = this.inherited.baseline;
		const restore = async (prefixes) => this.prepare("baseline", id) && (await this.restore("baseline", prefixes, id))?.split("~") || [];
		const [entry, run, previous] = await restore(commits.map((commit) => commit && `${commit}-`));
		const [runId, attempt] = this.workflow.order;
		if (attempt === 1 || run !== String(runId)) this.extended = entry;
		else this.extended = previous ? (await restore([previous]))[0] : void 0;
		return this.extended?.split("-")[0];
	}
	async useNameAt(commit) {
		const id = this.hasFailed ? void 0 : await this.idAt(commit);
		if (id) this.inherited = idsOf(id, this.shard);
		return this.inherited.baseline !== this.ids.baseline;
	}
	readHistory(label) {
		const file = this.fileOf("baseline", this.inherited.baseline);
		return (require_base ??= require("./chunk-base.js")).loadBaseline(file, label, this.runtime).catch((error) => this.fail(error));
	}
	async recordings(commit) {
		const id = this.inherited.recordings;
		return this.prepare("recordings", id) && await this.restore("recordings", [`${commit}-`], id) ? (require_results ??= require("./chunk-results.js")).readRecordings(this.fileOf("recordings", id), this.runtime) : void 0;
	}
	keepRecordings(recordings) {
		this.folders.add(node_path.default.dirname(this.fileOf("recordings")));
		(require_results ??= require("./chunk-results.js")).writeRecordings(this.fileOf("recordings"), recordings);
		this.hasNewRecordings = true;
	}
	async earlierRuns(pool) {
		if (!this.prepare("attempts")) return [];
		const found = await this.restore("attempts", [`${pool}-`]);
		this.pool = {
			name: pool,
			runs: []
		};
		try {
			if (found !== void 0) this.pool.runs = (require_results ??= require("./chunk-results.js")).readEarlierRuns(this.fileOf("attempts"));
		} catch (error) {
			this.fail(error);
		}
		return this.pool.runs;
	}
	async save(evaluation, history) {
		const { pool, ids, workflow } = this;
		const saves = this.verdictCache?.hasNew ? [this.upload("verdicts", (0, (node_crypto ??= require("node:crypto")).randomUUID)())] : [];
		if (this.hasNewLimits) saves.push(this.upload("limits", (0, (node_crypto ??= require("node:crypto")).randomUUID)()));
		if (this.hasNewRecordings) saves.push(this.upload("recordings", `${workflow.commit}-${(0, (node_crypto ??= require("node:crypto")).randomUUID)()}`));
		try {
			const carried = pool && asEarlierRun(evaluation);
			if (carried?.change.some(({ counted, extra }) => counted.length + extra.length > 0) && pool && this.prepare("attempts")) {
				(require_results ??= require("./chunk-results.js")).writeEarlierRuns(this.fileOf("attempts"), [...pool.runs, carried]);
				saves.push(this.upload("attempts", `${pool.name}-${(0, (node_crypto ??= require("node:crypto")).randomUUID)()}`));
			}
			const suffix = `${workflow.commit}-${(0, (node_crypto ??= require("node:crypto")).randomUUID)()}~${workflow.order[0]}~${this.extended ?? ""}`;
			for (const id of new Set([ids.baseline, evaluation.run.shardsHistory ?? ids.baseline])) {
				if (!history || !this.prepare("baseline", id)) continue;
				(0, (node_fs ??= require("node:fs")).copyFileSync)(history, this.fileOf("baseline", id));
				saves.push(this.upload("baseline", suffix, id));
			}
		} catch (error) {
			this.fail(error);
		}
		await Promise.all(saves);
	}
	close() {
		this.connection?.kill();
		try {
			for (const folder of this.folders) (0, (node_fs ??= require("node:fs")).rmSync)(folder, {
				recursive: true,
				force: true
			});
			(0, (node_fs ??= require("node:fs")).rmdirSync)(node_path.default.join(this.workflow.workspace, HOME));
		} catch {}
	}
	fileOf(kind, id = this.ids[kind]) {
		return node_path.default.join(this.workflow.workspace, HOME, `${kind}-${id}`, kind);
	}
	prepare(kind, id = this.ids[kind]) {
		const folder = node_path.default.dirname(this.fileOf(kind, id));
		this.folders.add(folder);
		try {
			(0, (node_fs ??= require("node:fs")).rmSync)(folder, {
				recursive: true,
				force: true
			});
			(0, (node_fs ??= require("node:fs")).mkdirSync)(folder, { recursive: true });
			return true;
		} catch (error) {
			this.fail(error);
			return false;
		}
	}
	async restore(kind, suffixes, id = this.ids[kind]) {
		const name = `${kind}-${id}`;
		const prefix = `agent-eval-gate-${name}-`;
		return (await this.call("restore", {
			folder: `${HOME}/${name}`,
			keys: suffixes.map((end) => prefix + end)
		}))?.key?.slice(prefix.length);
	}
	async upload(kind, suffix, id = this.ids[kind]) {
		await this.call("save", {
			folder: `${HOME}/${kind}-${id}`,
			key: `agent-eval-gate-${kind}-${id}-${suffix}`
		});
	}
	async call(method, params) {
		const { workspace } = this.workflow;
		const launch = {
			cwd: workspace,
			env: {
				...process.env,
				GITHUB_WORKSPACE: workspace
			}
		};
		this.connection ??= new (require_workers ??= (require("./chunk-workers.js"))).Connection((require_workers ??= require("./chunk-workers.js")).nodeChannel(WORKER, "cache", launch, this.runtime, () => {}));
		const { connection } = this;
		const deadline = {
			ms: DEADLINES_MS[this.hasFailed ? "afterFailure" : method],
			source: `the ${method}`,
			who: "gate",
			setting: "the Action",
			signal: this.signal
		};
		try {
			const answer = await (require_pacing ??= require("./chunk-pacing.js")).withDeadline(deadline, (signal) => connection.call(method, params, signal));
			if (answer.problem) this.fail(answer.problem);
			return answer;
		} catch (error) {
			return this.fail(error);
		}
	}
	fail(error) {
		if (!this.hasFailed) this.runtime.log.warn(`The Actions cache failed, which does not affect the scores: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error), 300)}`);
		this.hasFailed = true;
	}
};
// src/action/github.ts
const DEADLINE = {
	ms: 2e4,
	who: "gate",
	source: "GitHub's API",
	setting: "the Action"
};
function withGitHub(token, { signal: parent }, work) {
	return (require_pacing ??= require("./chunk-pacing.js")).withDeadline({
		...DEADLINE,
		signal: parent
	}, async (signal) => {
		if (!token) throw new Error("github-token is empty");
		const octokit = (await Promise.resolve().then(() => require("./chunk-github.js"))).getOctokit(token, { baseUrl: process.env.GITHUB_API_URL });
		octokit.hook.before("request", (request) => {
			request.request = {
				...request.request,
				signal
			};
		});
		return work(octokit);
	});
}
// src/action/comment.ts
const DEFAULT_AUTHOR = "github-actions[bot]";
async function whoAmI(octokit) {
	const user = await octokit.rest.users.getAuthenticated().catch(() => void 0);
	if (user?.data.login) return user.data.login;
	return (await octokit.graphql("{ viewer { login } }").catch(() => void 0))?.viewer?.login?.replace(/(?:\[bot\])?$/, "[bot]") ?? DEFAULT_AUTHOR;
}
function isNewer(body, [run, attempt]) {
	const [, itsRun = 0, itsAttempt = 0] = /run=(\d+)\.(\d+)/.exec(body)?.map(Number) ?? [];
	return itsRun > run || itsRun === run && itsAttempt > attempt;
}
async function postComment(markdown, onlyUpdate, step) {
	const { inputs, workflow, runtime } = step;
	const { pullRequest, repo, order } = workflow;
	if (!pullRequest) return;
	const marker = `<!-- agent-eval-gate suite=${inputs.suiteId} `;
	const body = `${marker}run=${order.join(".")} -->\n${markdown}`;
	try {
		await withGitHub(inputs.token, runtime, async (octokit) => {
			const issue = {
				...repo,
				issue_number: pullRequest.number
			};
			const marked = (await octokit.paginate(octokit.rest.issues.listComments, {
				...issue,
				per_page: 100
			})).filter((comment) => comment.body?.startsWith(marker));
			const me = marked.length > 0 ? await whoAmI(octokit) : void 0;
			const ours = marked.filter((comment) => comment.user?.login === me);
			const [first, ...twins] = ours;
			if (!first) return onlyUpdate || octokit.rest.issues.createComment({
				...issue,
				body
			});
			if (ours.some((comment) => isNewer(comment.body ?? "", order))) return runtime.log.info("The comment is from a newer run, and is left as it is.");
			await octokit.rest.issues.updateComment({
				...repo,
				comment_id: first.id,
				body
			});
			for (const { id } of twins) await octokit.rest.issues.deleteComment({
				...repo,
				comment_id: id
			});
		});
	} catch (error) {
		const isRefusal = [403, 404].includes(error.status ?? 0) && !/rate limit/i.test((require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error));
		const fix = workflow.outsider ? ` Runs from ${workflow.outsider} are not given \`pull-requests: write\`.` : " Give the job the permission `pull-requests: write`, or set `comment: false`.";
		const warning = `Could not post the pull request comment: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error), 300)}.`;
		runtime.log.warn(isRefusal ? warning + fix : warning);
	}
}
// src/action/inputs.ts
const NAMING = [
	"name",
	"working-directory",
	"config",
	"dataset",
	"metrics",
	"app-name",
	"env"
];
function readOptions(read, workspace) {
	try {
		return { options: (require_config ??= require("./chunk-config.js")).parseOptions(read, workspace) };
	} catch (refusal) {
		try {
			const naming = new (require_config ??= (require("./chunk-config.js"))).OptionReader((name) => NAMING.includes(name) ? read.text(name) : void 0);
			return {
				options: (require_config ??= require("./chunk-config.js")).parseOptions(naming, workspace),
				refusal
			};
		} catch {
			throw refusal;
		}
	}
}
function identify(read, options, { job, workspace }, secrets) {
	const folder = (require_model ??= require("./chunk-model.js")).relativePath(options.workingDirectory, workspace);
	const env = Object.entries(options.env).filter(([, value]) => value && secrets.mask(value) === value);
	const named = [
		folder === "." ? "" : folder,
		read.text("config"),
		...options.datasets,
		options.metrics?.join(", "),
		options.appName
	];
	const suiteId = (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint(options.name ?? [
		job,
		named,
		env.sort()
	]).slice(0, 16);
	const title = options.name ?? (named.filter(Boolean).join(" · ") || void 0);
	return {
		suiteId,
		title: title && secrets.maskName(title)
	};
}
function readInputs(workflow, secrets) {
	const read = new (require_config ??= (require("./chunk-config.js"))).OptionReader((name) => (require_actions_core ??= require("./chunk-actions-core.js")).getInput(name));
	const token = read.text("github-token");
	secrets.add(token);
	const comment = read.flag("comment", true) && !read.text("shard");
	const onMissingSecrets = read.choice("on-missing-secrets", ["fail", "skip"]) ?? "fail";
	const { options, refusal } = readOptions(read, workflow.workspace);
	(require_config ??= require("./chunk-config.js")).addOptionSecrets(secrets, options);
	if (options.geminiApiKey) (require_actions_core ??= require("./chunk-actions-core.js")).setSecret(options.geminiApiKey);
	return {
		options,
		refusal,
		token,
		comment,
		paths: read.list("paths"),
		onMissingSecrets,
		...identify(read, options, workflow, secrets)
	};
}
// src/action/publish.ts
const MAX_ANNOTATION_CHARS = 4e3;
const annotationText = (message) => (require_in_workers ??= require("./chunk-in-workers.js")).clip((require_in_workers ??= require("./chunk-in-workers.js")).printable(message), MAX_ANNOTATION_CHARS);
const actionLog = {
	info: (message) => (require_in_workers ??= require("./chunk-in-workers.js")).print(message),
	warn: (message) => (require_actions_core ??= require("./chunk-actions-core.js")).warning(annotationText(message))
};
async function publish(report, workspace, log) {
	const { result, failure, files } = report;
	if (report.text) (require_in_workers ??= require("./chunk-in-workers.js")).print(report.text);
	for (const { file = "", line, message } of report.annotations) (failure ? (require_actions_core ??= require("./chunk-actions-core.js")).error : (require_actions_core ??= require("./chunk-actions-core.js")).warning)(annotationText(message), {
		file: (require_model ??= require("./chunk-model.js")).relativePath(file, (require_runtime ??= require("./chunk-runtime.js")).checkoutOf(file, workspace)),
		startLine: line
	});
	const outputs = {
		result,
		metrics: JSON.stringify(report.metrics),
		broken: JSON.stringify(report.broken),
		weakened: String(report.weakened),
		"results-file": files.results,
		"report-file": files.html,
		"junit-file": files.junit
	};
	await (require_engine ??= require("./chunk-engine.js")).orWarn("set the outputs", log, () => {
		for (const [name, value] of Object.entries(outputs)) (require_actions_core ??= require("./chunk-actions-core.js")).setOutput(name, value ?? "");
	});
	await (require_engine ??= require("./chunk-engine.js")).orWarn("write the job summary", log, () => (require_actions_core ??= require("./chunk-actions-core.js")).summary.addRaw(report.markdown("summary")).write());
	if (failure !== void 0) (require_actions_core ??= require("./chunk-actions-core.js")).error(annotationText(failure));
}
// src/action/replay.ts
async function recordingStore(suite, { cache, workflow, sources, runtime }, lacksSecret) {
	const speaksForMain = (require_base ??= require("./chunk-base.js")).isOnDefaultBranch(workflow) && !suite.chosenFrom;
	const isRenewal = (require_base ??= require("./chunk-base.js")).isOnDefaultBranch(workflow) && workflow.event !== "push";
	const earlier = sources.then(({ baseline }) => baseline?.run.commit ? cache.recordings(baseline.run.commit) : void 0);
	const recorded = workflow.outsider && (await earlier)?.placeholders;
	return {
		role: isRenewal ? "renewal" : speaksForMain ? "push" : "change",
		earlier,
		keep: (recordings) => speaksForMain && cache.keepRecordings(recordings),
		placeholders: recorded ? await (require_tap ??= require("./chunk-tap.js")).neededPlaceholders(recorded, suite, lacksSecret, runtime) : void 0
	};
}
function casesThatNeedTheModel({ run, verdict }) {
	const errored = [...new Set(verdict.metrics.flatMap((metric) => metric.errored))].sort((a, b) => a - b);
	const kindsIn = (index) => run.read(index).attempts.flatMap(({ scores }) => scores.flatMap((score) => (require_model ??= require("./chunk-model.js")).failureIn(score)?.kind ?? []));
	const needy = errored.filter((index) => kindsIn(index).every((kind) => kind === "needs-model" || kind === "stopped"));
	const hasFailed = run.cases.some((require_model ??= require("./chunk-model.js")).hasFailedReplay);
	const hasOtherErrors = needy.length < errored.length && run.stoppedBy !== "no-credentials";
	return hasFailed || hasOtherErrors ? void 0 : needy.map((index) => (require_model ??= require("./chunk-model.js")).caseName(run.cases[index]?.id, index));
}
// src/action/step-report.ts
const SIZES = {
	summary: {
		maxBytes: 1e6,
		maxCases: 200,
		maxChars: 1e3
	},
	comment: {
		maxBytes: 6e4,
		maxCases: 10,
		maxChars: 300
	}
};
const MOST_ANNOTATIONS = 9;
const PROMPT_CHARS = 500;
function evaluated(evaluation, { options, title }, workflow) {
	const { run, verdict, files = {} } = evaluation;
	const { suggestion, resultLine } = (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation);
	const why = verdict.result === "not-gated" ? `${(require_report_view ??= require("./chunk-report-view.js")).NEEDS_A_BAR}${suggestion ? ` These lines for the eval config fit the scores:\n${suggestion.lines}` : ""}` : run.stopped;
	const metrics = verdict.metrics.map(({ name, mean_score, stdev_score, pass_rate, passed, interval }, at) => {
		return [name, {
			mean_score,
			stdev_score,
			pass_rate,
			threshold: run.metrics[at]?.bars.threshold ?? null,
			passed,
			interval,
			trials: verdict.trials
		}];
	});
	const reportUrl = workflow.url && `${workflow.url}#artifacts`;
	const baseName = options.baseline ? "the baseline" : (require_base ??= require("./chunk-base.js")).namedRevision(options) ?? workflow.baseBranch;
	const context = {
		title,
		reportUrl,
		commit: workflow.headCommit,
		reportOnly: options.reportOnly,
		baseName
	};
	return {
		result: verdict.result,
		failure: (require_engine ??= require("./chunk-engine.js")).isAccepted(evaluation, options, { strict: true }) ? void 0 : [resultLine, why].filter(Boolean).join("\n"),
		text: (require_report ??= require("./chunk-report.js")).consoleReport(evaluation),
		markdown: (surface) => (require_report_markdown ??= require("./chunk-report-markdown.js")).markdownReport(evaluation, {
			...SIZES[surface],
			...context
		}),
		annotations: (require_report ??= require("./chunk-report.js")).annotationsOf(evaluation, MOST_ANNOTATIONS),
		metrics: Object.fromEntries(metrics),
		broken: (require_gate ??= require("./chunk-gate.js")).brokenCases(verdict).map((index) => run.cases[index]?.id ?? (require_in_workers ??= require("./chunk-in-workers.js")).clip((require_model ??= require("./chunk-model.js")).acceptanceName(run.read(index).testCase), PROMPT_CHARS)),
		weakened: verdict.weakened.length > 0,
		files,
		comment: "post"
	};
}
function unevaluated(result, message, title) {
	return {
		result,
		failure: result === "error" ? message : void 0,
		text: result === "error" ? "" : `RESULT: SKIPPED (${message})`,
		markdown: () => (require_report_markdown ??= require("./chunk-report-markdown.js")).markdownNotice(result, message, title),
		annotations: [],
		metrics: {},
		broken: [],
		weakened: false,
		files: {},
		comment: result === "error" ? "post" : "update"
	};
}
const skipped = (reason, { title }) => unevaluated("skipped", reason, title);
function errored(error, inputs, secrets) {
	const annotations = (error instanceof (require_model ??= require("./chunk-model.js")).InputError ? error.problems.filter(({ file }) => file).slice(0, MOST_ANNOTATIONS) : []).map((problem) => ({
		...problem,
		message: secrets.mask(problem.message)
	}));
	return {
		...unevaluated("error", secrets.mask((require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)), inputs?.title),
		annotations
	};
}
function withoutSecrets(cause, { onMissingSecrets, title }, { outsider }) {
	const skip = onMissingSecrets === "skip";
	const message = `Nothing was evaluated: GitHub gives no secrets to runs from ${outsider}. ${outsider === "Dependabot" ? "Add the credentials as Dependabot secrets" : "A maintainer can push the change to a branch of this repository"}${skip ? "" : ", or set on-missing-secrets: skip"}. (${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(cause, 300)})`;
	return {
		...unevaluated(skip ? "skipped" : "error", message, title),
		comment: "none"
	};
}
// src/action/action.ts
const LAST_WORDS_MS = 5e3;
function emptySecret({ options: { env, headers } }) {
	const variable = Object.keys(env).find((name) => env[name] === "" && /(?:KEY|TOKEN|SECRET|PASSWORD)$/i.test(name));
	const header = Object.keys(headers).find((name) => /^(?:Bearer|Basic|Token)?$/i.test(headers[name] ?? ""));
	const name = variable ?? header;
	return name && `${name} is empty.`;
}
function absentShards({ options: { merge, workingDirectory } }) {
	const exists = (glob) => new (require_model ??= (require("./chunk-model.js"))).Problems().attempt(() => (require_config ??= require("./chunk-config.js")).expandPaths([glob], workingDirectory, "", "**/*.json"));
	return merge.length === 0 || merge.some(exists) ? void 0 : "No shard left any results.";
}
var Step = class {
	evaluation;
	cache;
	inputs;
	workflow;
	runtime;
	onProgress = (require_report ??= require("./chunk-report.js")).progressReporter(process.stdout);
	lastCall;
	constructor(runtime, lastCall) {
		this.workflow = (require_runtime ??= require("./chunk-runtime.js")).readWorkflow(process.env);
		this.inputs = readInputs(this.workflow, runtime.secrets);
		this.runtime = runtime;
		this.lastCall = lastCall;
	}
	async run() {
		const { inputs, workflow, runtime } = this;
		const { options, paths } = inputs;
		if (inputs.refusal) throw inputs.refusal;
		const isMerge = options.merge.length > 0;
		const plan = isMerge && paths.length === 0 ? void 0 : await (require_engine ??= require("./chunk-engine.js")).makePlan("run", options, runtime, {
			strict: !isMerge,
			agentIsOptional: isMerge
		});
		if (plan && paths.length > 0) {
			const reason = await (await Promise.resolve().then(() => require("./chunk-changes.js"))).reasonToSkip(plan.suite, this);
			if (reason) return skipped(reason, inputs);
		}
		const lack = workflow.outsider && (emptySecret(inputs) ?? absentShards(inputs));
		const own = isMerge ? void 0 : plan;
		if (lack && !(own && (require_engine ??= require("./chunk-engine.js")).canReplay(own.suite))) return withoutSecrets(lack, inputs, workflow);
		const host = await this.hostFor(own, Boolean(lack));
		const isKeyless = host.recordings?.placeholders !== void 0;
		if (lack && !isKeyless) return withoutSecrets(lack, inputs, workflow);
		try {
			this.evaluation = await (own ? (require_engine ??= require("./chunk-engine.js")).evaluate(own, host) : (require_engine ??= require("./chunk-engine.js")).evaluateShards(options, host));
		} catch (error) {
			const lacksOnlySecrets = error instanceof (require_model ??= require("./chunk-model.js")).InputError && error.problems.every((problem) => problem.missingCredentials);
			if (workflow.outsider && lacksOnlySecrets) return withoutSecrets(runtime.secrets.mask(error.message), inputs, workflow);
			throw error;
		}
		const { run, files = {} } = this.evaluation;
		const lacksKey = workflow.outsider && run.stoppedBy === "no-credentials";
		const needy = lacksKey || isKeyless && !run.stopped ? casesThatNeedTheModel(this.evaluation) : void 0;
		if (!needy || !lacksKey && needy.length === 0) return evaluated(this.evaluation, inputs, workflow);
		for (const file of Object.values(files)) if (file) (0, (node_fs ??= require("node:fs")).rmSync)(file, { force: true });
		const needs = `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(needy.length, "case")} of ${run.cases.length} cannot be replayed, and so ${needy.length === 1 ? "needs" : "need"} the model: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(needy, 10)}`;
		return withoutSecrets(run.stopped ?? needs, inputs, workflow);
	}
	get extendsHistory() {
		return this.cache !== void 0 && (require_base ??= require("./chunk-base.js")).isOnABranch(this.workflow);
	}
	async hostFor(plan, lacksSecret) {
		const { inputs, runtime } = this;
		const { options } = inputs;
		const repository = (require_base ??= require("./chunk-base.js")).repositoryOf(options.workingDirectory, inputs.token, this.workflow, runtime);
		if (plan || this.workflow.event !== "pull_request_target") this.workflow = await (require_base ??= require("./chunk-base.js")).asCheckedOut(this.workflow, repository);
		if (plan) await repository?.noteEdits();
		const revision = (require_base ??= require("./chunk-base.js")).namedRevision(options);
		const named = revision && (await (require_base ??= require("./chunk-base.js")).findNamed(revision, repository)).commit;
		const idAt = async (base) => (await Promise.resolve().then(() => require("./chunk-former-id.js"))).suiteIdAt(base, this, repository);
		if (options.cache && ActionsCache.isAvailable()) this.cache = new ActionsCache(this, idAt, this.lastCall);
		const { cache, workflow } = this;
		const sources = this.findBaseSources(plan, repository, named);
		const replays = plan && cache && (require_engine ??= require("./chunk-engine.js")).canReplay(plan.suite);
		return {
			runtime,
			onProgress: this.onProgress,
			commit: workflow.commit,
			title: inputs.title,
			headCommit: this.workflow.headCommit,
			limits: plan && this.cache?.limits(),
			verdictCache: plan?.metrics.some((metric) => metric.judgeModel) ? this.cache?.verdicts() : void 0,
			baseSources: sources,
			recordings: replays ? await recordingStore(plan.suite, {
				cache,
				workflow,
				sources,
				runtime
			}, lacksSecret) : void 0,
			history: {
				name: inputs.suiteId,
				keptBy: cache && (this.extendsHistory ? "this run" : "other runs"),
				isScheduled: workflow.event === "schedule" && this.extendsHistory
			}
		};
	}
	async findBaseSources(plan, repository, named) {
		const { inputs, workflow, cache } = this;
		const findEarlier = async () => {
			const pool = plan && cache && await poolName(plan.suite, this, repository);
			return pool ? cache?.earlierRuns(pool) : void 0;
		};
		const findOwnBase = async () => {
			const commit = named ?? await (require_base ??= require("./chunk-base.js")).findBaseCommit(workflow, repository);
			return (require_base ??= require("./chunk-base.js")).findBase(commit, workflow, repository, inputs.options.baseline ? void 0 : cache);
		};
		const [base, earlier] = await Promise.all([findOwnBase(), findEarlier()]);
		const objection = named ? void 0 : (checkout) => (require_base ??= require("./chunk-base.js")).whyBaseIsUnfair(workflow, checkout);
		return {
			...base,
			earlier,
			objection,
			isDefaultBranch: cache !== void 0 && (require_base ??= require("./chunk-base.js")).isOnDefaultBranch(workflow)
		};
	}
	async share(report) {
		const { inputs, runtime, evaluation, cache } = this;
		const wantsComment = inputs.comment && report.comment !== "none" && !runtime.signal.aborted;
		const isHistory = evaluation && this.extendsHistory && !(require_model ??= require("./chunk-model.js")).whyNoBaseline(evaluation.run);
		await Promise.all([wantsComment && postComment(report.markdown("comment"), report.comment === "update", this), evaluation && cache?.save(evaluation, isHistory ? evaluation.files?.results : void 0)]);
	}
};
function lastCallAfter(interrupt) {
	const lastCall = new AbortController();
	(require_runtime ??= require("./chunk-runtime.js")).onAbort(interrupt, (reason) => setTimeout(() => lastCall.abort(reason), LAST_WORDS_MS));
	return lastCall.signal;
}
async function runAction(interrupted, crashed) {
	const runtime = new (require_runtime ??= (require("./chunk-runtime.js"))).Runtime(interrupted, actionLog);
	const lastCall = lastCallAfter(runtime.signal);
	let step;
	const run = async () => {
		step = new Step(runtime, lastCall);
		return step.run();
	};
	const report = await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(Promise.race([run(), crashed]), lastCall).catch((error) => errored(error, step?.inputs, runtime.secrets));
	await publish(report, step?.workflow.workspace ?? process.cwd(), runtime.log);
	if (step) await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(step.share(report), lastCall).catch(() => {});
	step?.cache?.close();
	runtime.dispose();
	return report.failure === void 0 ? 0 : 1;
}
Object.defineProperty(exports, "NAMING", {
	enumerable: true,
	get: function() {
		return NAMING;
	}
});
Object.defineProperty(exports, "identify", {
	enumerable: true,
	get: function() {
		return identify;
	}
});
Object.defineProperty(exports, "runAction", {
	enumerable: true,
	get: function() {
		return runAction;
	}
});
Object.defineProperty(exports, "withGitHub", {
	enumerable: true,
	get: function() {
		return withGitHub;
	}
});
