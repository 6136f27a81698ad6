"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_runtime;
let require_base;
let require_model;
let require_config;
let require_proxy_from_env;
let require_datasets;
let require_documents;
let require_services;
let require_agents;
let require_judges;
let require_pacing;
let require_gate;
let require_results_journal;
let require_results;
let require_report;
let require_attempts;
let require_tap;
let require_metrics;
let node_v8;
let node_fs;
let node_path = require("node:path");
let node_crypto;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/engine/can-replay.ts
const canReplay = (suite) => suite.mode === "run" && suite.options.cache && suite.options.replay !== false && (require_config ??= require("./chunk-config.js")).hasTap(suite) && (require_agents ??= require("./chunk-agents.js")).isStartedByUs(suite);
// src/engine/command-line.ts
const COMMIT_CHARS = 12;
function commandLineFor(options, traces, revision, secrets) {
	const fromHere = (file) => file && (require_model ??= require("./chunk-model.js")).relativePath(file, options.workingDirectory);
	const folder = (require_model ??= require("./chunk-model.js")).relativePath(options.workingDirectory);
	const against = revision && "commit" in revision && traces.length === 0 && options.against !== "none" && !options.url && !options.baselineUrl ? revision.commit.slice(0, COMMIT_CHARS) : void 0;
	const values = {
		against: [against],
		baseline: [against ? void 0 : fromHere(options.baseline)],
		"baseline-url": [options.baselineUrl],
		"working-directory": [folder === "." ? void 0 : folder],
		config: [fromHere(options.config)],
		dataset: options.datasets,
		traces: traces.map(fromHere),
		metrics: [options.metrics?.join(",")],
		"fail-under": options.failUnder.map((pair) => pair.join("=")),
		"max-drop": options.maxDrop.map((pair) => pair.join("=")),
		"max-broken": [options.maxBroken],
		url: [options.url],
		"app-name": [options.appName]
	};
	const flags = Object.entries(values).flatMap(([name, given]) => given.filter((value) => value !== void 0).map((value) => [`--${name}`, secrets.mask(String(value))]));
	return {
		subcommand: traces.length > 0 ? "grade" : "run",
		flags
	};
}
// src/engine/save.ts
function prepareFolder(folder) {
	try {
		(0, (node_fs ??= require("node:fs")).mkdirSync)(folder, { recursive: true });
		(0, (node_fs ??= require("node:fs")).accessSync)(folder, (node_fs ??= require("node:fs")).constants.W_OK);
	} catch (error) {
		(require_model ??= require("./chunk-model.js")).refuse(`the output folder ${folder} cannot be written (${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}). Choose another with the output option.`);
	}
	return folder;
}
const outputFolder = (setup) => prepareFolder((require_config ??= require("./chunk-config.js")).resultsFolder(setup));
async function orWarn(what, log, step) {
	try {
		return await step();
	} catch (error) {
		log.warn(`Could not ${what}: ${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}`);
		return;
	}
}
function saveTraces(run, { file, folder }) {
	if (!file) return (require_runtime ??= require("./chunk-runtime.js")).writeTimestamped(folder, "traces", (require_results ??= require("./chunk-results.js")).tracesPieces(run));
	(require_runtime ??= require("./chunk-runtime.js")).writeAtomically(file, (require_results ??= require("./chunk-results.js")).tracesPieces(run));
	return file;
}
async function saveResults(evaluation, folder, runtime) {
	const { run, verdict } = evaluation;
	const scratch = runtime.scratch();
	const results = await orWarn("save the results", runtime.log, () => (require_runtime ??= require("./chunk-runtime.js")).writeTimestamped(folder, "results", (require_results ??= require("./chunk-results.js")).resultsPieces(run, verdict, scratch)));
	scratch.close();
	const files = { results };
	if (!results) return files;
	for (const [name, { extension, render }] of Object.entries((require_report ??= require("./chunk-report.js")).FILE_REPORTS)) {
		const file = results.replace(/json$/, extension);
		files[name] = await orWarn(`save ${file}`, runtime.log, () => {
			(require_runtime ??= require("./chunk-runtime.js")).writeAtomically(file, render(evaluation, runtime.scratch()));
			return file;
		});
	}
	return files;
}
// src/engine/conclude.ts
async function conclude(tally, context, host) {
	const { setup, baseline, revision, notices, traces = [] } = context;
	const { signal, secrets } = host.runtime;
	const change = {
		...(require_model ??= require("./chunk-model.js")).withBlindScoresVoid(tally.change),
		isScheduled: host.history?.isScheduled
	};
	const run = signal.aborted ? {
		...change,
		stopped: change.stopped ?? (require_in_workers ??= require("./chunk-in-workers.js")).messageOf(signal.reason)
	} : change;
	const verdict = (require_gate ??= require("./chunk-gate.js")).decide({
		...tally,
		change: run
	});
	if (host.history?.keptBy === "this run" && !run.shard && !run.chosen_from) (require_gate ??= require("./chunk-gate.js")).extendHistory({
		...tally,
		change
	}, verdict);
	const evaluation = {
		title: host.title,
		commit: host.headCommit,
		root: setup.project.root,
		run,
		baseline,
		verdict,
		keepsHistory: host.history?.keptBy,
		hasBase: traces.length === 0 && (require_agents ??= require("./chunk-agents.js")).isStartedByUs(setup) && Boolean((require_runtime ??= require("./chunk-runtime.js")).repositoryRoot(setup.project.root)),
		priceOf: run.cases.some(({ effort }) => effort?.usage?.models) ? await (require_services ??= require("./chunk-services.js")).loadPrices() : void 0,
		command: commandLineFor(setup.options, traces, revision, secrets),
		notices: notices.map((notice) => secrets.mask(notice))
	};
	evaluation.files = await saveResults(evaluation, outputFolder(setup), host.runtime);
	return evaluation;
}
function isAccepted({ run, verdict }, { reportOnly }, { strict }) {
	if (verdict.result === "pass") return true;
	if (verdict.result === "not-gated") return !strict || reportOnly || run.shard !== void 0;
	return verdict.result === "fail" && reportOnly;
}
// src/engine/interference.ts
const PLAYS_ALONE = 3;
async function trackedFilesWritten({ plan: { suite }, host: { runtime } }) {
	const root = (require_runtime ??= require("./chunk-runtime.js")).repositoryRoot(suite.project.root);
	if (!root || suite.mode === "grade") return [];
	const repository = new (require_base ??= (require("./chunk-base.js"))).Repository(root, runtime);
	const written = (await repository.editedFilesNow({ withUntracked: false }).catch(() => [])).map((name) => node_path.default.join(repository.root, name)).filter((file) => !(require_runtime ??= require("./chunk-runtime.js")).isWithin(file, (require_config ??= require("./chunk-config.js")).resultsFolder(suite)) && !(require_runtime ??= require("./chunk-runtime.js")).isWithin(file, node_path.default.join(suite.project.root, "artifacts"))).filter((file) => ((0, (node_fs ??= require("node:fs")).statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > runtime.startedAt);
	if (written.length === 0) return [];
	return [`The run changed files that git tracks: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(written.map((file) => (require_model ??= require("./chunk-model.js")).relativePath(file, repository.root)), 10)}. Later attempts, and later runs, start from what earlier ones left there. Give each attempt its own data with gate.hooks, or stub the tools that write with gate.tools.`];
}
async function passesAlone(participants, scorer, hasFailed) {
	const { plan, journal, sides, runner } = participants;
	const { gate } = plan.suite.config;
	if (gate.hooks || participants.isKeyless || gate.budget || plan.suite.trials.max === 1 || journal.isOnFreeTier) return [];
	const change = journal.tallyOf("change");
	const watched = (require_gate ??= require("./chunk-gate.js")).watchedMetrics(change);
	const fails = (tally, values = []) => watched.some((metric) => (require_gate ??= require("./chunk-gate.js")).misses(metric, tally, values[metric.at]));
	const mayShareData = (slot) => {
		const transcript = journal.playAt(slot)?.transcript;
		return (transcript ? (require_model ??= require("./chunk-model.js")).toolCallsOf(transcript).length - (transcript.stubbedCalls?.length ?? 0) : 0) > 0 || Boolean(transcript?.unseen?.includes("tool_calls"));
	};
	const failing = [];
	for (const [index, tally] of change.cases.entries()) {
		const slot = {
			side: "change",
			case: index,
			trial: 0
		};
		if (!tally.quarantine && !(require_model ??= require("./chunk-model.js")).isReplayed(tally) && runner?.hadCompany.has(index) && fails(tally, tally.trials[0]) && failing.length < PLAYS_ALONE && mayShareData(slot)) failing.push(slot);
	}
	if (failing.length === 0 || !hasFailed()) return [];
	for (let played = 0; played < PLAYS_ALONE; played++) {
		const slot = failing[played % failing.length];
		const play = await sides.play(slot, { isOneTry: true });
		const scores = play && !play.failure ? await scorer.tryOut(slot, play) : void 0;
		if (!scores || fails(change.cases[slot.case], scores.map((require_model ??= require("./chunk-model.js")).numberIn))) return [];
	}
	return [`These failed among other cases, and passed when played alone: ${failing.map((slot) => (require_model ??= require("./chunk-model.js")).caseName(change.cases[slot.case]?.id, slot.case)).join(", ")}. Attempts may share data. Give each its own with gate.hooks, which also plays them one at a time.`];
}
// src/engine/cost-limit.ts
const marginAfter = (finished) => 3 + 100 / finished ** 2;
const callsOf = ({ model_calls = 0, untold }) => model_calls + (untold?.calls ?? 0);
var CostLimit = class {
	caps;
	spending;
	stop;
	waiting = [];
	afterCall = [];
	meters = [];
	priceOf = () => void 0;
	underWay = 0;
	finished = 0;
	callsInFlight = 0;
	beforeLoneAttempt;
	constructor(caps = {}, shards, spending, stop) {
		this.caps = Object.fromEntries(Object.entries(caps).map(([unit, cap]) => [unit, cap / shards]));
		this.spending = spending;
		this.stop = stop;
	}
	async start(judgeModels) {
		if (this.caps.usd !== void 0) {
			this.priceOf = await (require_services ??= require("./chunk-services.js")).loadPrices();
			const unknown = judgeModels.find((model) => this.priceOf(model, (require_model ??= require("./chunk-model.js")).noUsage()) === void 0);
			if (unknown) (require_model ??= require("./chunk-model.js")).refuse(`gate.budget.usd needs the price of ${unknown}, which is not known. Cap tokens instead.`);
		}
		this.meters = Object.entries(this.caps).map(([unit, cap]) => {
			const spent = this.spent(unit);
			return {
				unit,
				cap,
				spentBefore: spent,
				costliest: 0,
				costliestCall: 0,
				spentAtLastCall: spent
			};
		});
	}
	async spendOn(attempt, isWanted = () => true) {
		if (this.meters.length === 0) return attempt();
		if (!await new Promise((answer) => {
			this.waiting.push({
				answer,
				isWanted
			});
			this.admit();
		})) return void 0;
		try {
			return await attempt();
		} finally {
			this.noteEnd();
			this.admit();
		}
	}
	async call(send, isInCase) {
		const isSpent = ({ unit, cap }) => this.spent(unit) + (unit === "calls" ? this.callsInFlight : 0) >= cap;
		while (!isInCase && this.callsInFlight > 0 && this.meters.some(isSpent)) await new Promise((wake) => this.afterCall.push(wake));
		const full = this.meters.find(isSpent);
		if (full) throw this.end(full);
		this.callsInFlight++;
		try {
			return await send();
		} finally {
			this.callsInFlight--;
			this.noteCall();
		}
	}
	noteCall() {
		for (const meter of this.meters) {
			const spent = this.spent(meter.unit);
			meter.costliestCall = Math.max(meter.costliestCall, spent - meter.spentAtLastCall);
			meter.spentAtLastCall = spent;
		}
		for (const wake of this.afterCall.splice(0)) wake();
	}
	admit() {
		for (let first = this.waiting[0]; first; first = this.waiting[0]) {
			const isPointless = this.stop.signal.aborted || !first.isWanted();
			const full = isPointless ? void 0 : this.meters.find((meter) => !this.hasRoom(meter));
			if (full && this.underWay > 0) return;
			if (full) this.end(full);
			const mayStart = !isPointless && !full;
			if (mayStart) this.noteStart();
			this.waiting.shift()?.answer(mayStart);
		}
	}
	hasRoom({ unit, cap, spentBefore, costliest, costliestCall }) {
		const { underWay, finished } = this;
		const spent = this.spent(unit);
		const average = (spent - spentBefore) / finished;
		if (finished === 0 || average === 0) return spent < cap && underWay < Math.max(1, finished);
		if (underWay === 0) return spent + Math.max(average, costliest, costliestCall) <= cap;
		return spent + (underWay + 1) * Math.max(average * marginAfter(finished), costliestCall + average) <= cap;
	}
	noteStart() {
		const isAlone = this.underWay === 0;
		this.beforeLoneAttempt = isAlone ? this.meters.map(({ unit }) => this.spent(unit)) : void 0;
		this.underWay++;
	}
	noteEnd() {
		this.underWay--;
		this.finished++;
		for (const [at, before] of this.beforeLoneAttempt?.entries() ?? []) {
			const meter = this.meters[at];
			meter.costliest = Math.max(meter.costliest, this.spent(meter.unit) - before);
		}
		this.beforeLoneAttempt = void 0;
	}
	spent(unit) {
		const { agent, base = (require_model ??= require("./chunk-model.js")).noUsage(), judge } = this.spending;
		if (unit === "calls") return callsOf(agent) + callsOf(base) + judge.calls;
		return unit === "tokens" ? (require_model ??= require("./chunk-model.js")).tokensOf(agent) + (require_model ??= require("./chunk-model.js")).tokensOf(base) + (require_model ??= require("./chunk-model.js")).tokensOf(judge) : (require_services ??= require("./chunk-services.js")).dollarsIn(this.spending, this.priceOf);
	}
	end({ unit, cap }) {
		const message = `The budget has no room for more (${Number(this.spent(unit).toFixed(4))} of ${Number(cap.toFixed(4))} ${unit}). Raise gate.budget.${unit}.`;
		const error = new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("gate", "quota", message);
		this.stop.abort(error);
		return error;
	}
};
// src/engine/sides.ts
const unlessMasked = (play, testCase) => play && {
	transcript: play.transcript,
	failure: play.failure ?? ((require_metrics ??= require("./chunk-metrics.js")).hidesWhatWasSaid(play.transcript, testCase) ? (require_metrics ??= require("./chunk-metrics.js")).MASKED_TRACE : void 0)
};
function takingTurns(onSwitch) {
	const waiting = [];
	let playing = "change";
	let underWay = 0;
	let switched = Promise.resolve();
	return async (side, work) => {
		while (side !== playing && underWay > 0) await new Promise((wake) => waiting.push(wake));
		underWay++;
		if (side !== playing) {
			playing = side;
			switched = onSwitch(side);
		}
		try {
			await switched;
			return await work();
		} finally {
			if (--underWay === 0) for (const wake of waiting.splice(0)) wake();
		}
	};
}
var Sides = class {
	base;
	plan;
	change;
	sharePort;
	inTurn = (_side, work) => work();
	baseRunner;
	baseStarted;
	constructor(plan, change) {
		const { options, config } = plan.suite;
		const { command, url } = (require_config ??= require("./chunk-config.js")).agentSettings(plan.suite);
		this.plan = plan;
		this.change = change;
		this.sharePort = Boolean(command && url && !options.baselineUrl);
		if (this.sharePort || options.concurrency || config.gate.hooks) this.inTurn = takingTurns((side) => this.handPortTo(side));
	}
	async play(slot, options) {
		const { base, change, plan } = this;
		const testCase = plan.suite.cases[slot.case];
		if (slot.side === "change") return change ? this.inTurn("change", () => change.play(testCase, slot, options)) : unlessMasked(plan.traces?.[slot.case]?.readPlay(), testCase);
		if (base?.tally.state === "replay") return unlessMasked(base.storedPlay(slot), testCase);
		const runner = await base?.runner();
		if (!base || !runner || base.tally.state !== "ready") return void 0;
		this.baseRunner = runner;
		return await this.inTurn("base", async () => {
			this.baseStarted ??= runner.start().catch((error) => runner.stop.abort(error));
			await this.baseStarted;
			return runner.play(testCase, slot, options);
		}) ?? (runner.stop.signal.aborted ? base.fail(runner.stop.signal.reason) : void 0);
	}
	close() {
		return Promise.all([this.change?.close(), this.baseRunner?.close()]);
	}
	async handPortTo(side) {
		const { change, baseRunner } = this;
		if (!this.sharePort) return;
		await (side === "base" ? change : baseRunner)?.close();
		this.baseStarted = void 0;
		if (side === "change") await change?.start().catch((error) => change.stop.abort(error));
	}
};
// src/engine/participants.ts
const DEFAULT_RETRY_S = 60;
const WAIT_FOR_LIMITS_MS = 5e3;
const UNPRICED_AGENT = "gate.budget.usd leaves out the agent, because the price of its model is not known. Have it report usage.model, or cap tokens.";
function problemsOf(error) {
	if (error instanceof (require_model ??= require("./chunk-model.js")).InputError) return error.problems;
	return [{
		message: (require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error),
		missingCredentials: (require_in_workers ??= require("./chunk-in-workers.js")).kindOf(error) === "no-credentials"
	}];
}
const measuresLatency = ({ suite: { mode, config, cases }, metrics }) => mode === "generate" ? config.toRun.some(({ name }) => (require_model ??= require("./chunk-model.js")).unversioned(name) === "latency_ms") || cases.some((require_metrics ??= require("./chunk-metrics.js")).assertsLatency) : metrics.some(({ readsLatency }) => readsLatency);
var Participants = class {
	plan;
	host;
	journal;
	stop;
	judge;
	code;
	runner;
	sides;
	limits = new (require_pacing ??= (require("./chunk-pacing.js"))).Limits();
	costLimit;
	metricCaller;
	isKeyless;
	forRunners;
	constructor(plan, host, journal) {
		const { runtime, verdictCache: cache } = host;
		const { suite, metrics } = plan;
		const { gate } = suite.config;
		const { spending } = journal;
		this.plan = plan;
		this.host = host;
		this.journal = journal;
		this.stop = (require_runtime ??= require("./chunk-runtime.js")).branchOf(runtime.signal);
		this.costLimit = new CostLimit(gate.budget, suite.shard?.count ?? 1, spending, this.stop);
		const pacing = {
			limits: this.limits,
			patienceMs: (gate.retry_s ?? DEFAULT_RETRY_S) * 1e3,
			signal: this.stop.signal,
			tell: runtime.log.info,
			onRetry: (failure) => journal.addRetry(failure)
		};
		const throttled = {
			...pacing,
			throttle: suite.options.qps ? (require_pacing ??= require("./chunk-pacing.js")).createThrottle(suite.options.qps) : void 0
		};
		const spend = gate.budget && this.costLimit.call.bind(this.costLimit);
		const tap = (require_config ??= require("./chunk-config.js")).hasTap(suite) ? new (require_tap ??= (require("./chunk-tap.js"))).Tap(runtime, host.recordings?.placeholders) : void 0;
		const isKeyless = tap?.placeholders !== void 0;
		this.isKeyless = isKeyless;
		this.metricCaller = tap && new (require_tap ??= (require("./chunk-tap.js"))).Caller(tap);
		this.judge = new (require_judges ??= (require("./chunk-judges.js"))).Judge({
			setup: suite,
			runtime,
			pacing: {
				...throttled,
				spend
			},
			spending,
			cache,
			isKeyless
		});
		const functions = metrics.flatMap(({ code }) => code ?? []);
		this.code = new (require_metrics ??= (require("./chunk-metrics.js"))).CodeRunner(functions, suite, throttled, runtime);
		const user = (require_attempts ??= require("./chunk-attempts.js")).simulatedUser(this.judge, gate.simulated_user);
		this.forRunners = {
			runtime,
			pacing: {
				...pacing,
				spend
			},
			user,
			journal,
			measuresLatency: measuresLatency(plan),
			hasStubs: (require_attempts ??= require("./chunk-attempts.js")).hasStubs(suite, suite.cases),
			needsToolCalls: metrics.some(({ observes }) => observes?.includes("tool_calls")),
			tap
		};
		const customMetrics = metrics.filter(({ code }) => code?.entry === "evaluate").map(({ name }) => name);
		if (customMetrics.length > 0) spending.uncounted_metrics = customMetrics;
		this.runner = plan.traces ? void 0 : new (require_attempts ??= (require("./chunk-attempts.js"))).AgentRunner({
			...this.forRunners,
			side: "change",
			setup: suite
		});
		this.sides = new Sides(plan, this.runner);
	}
	runnerFor(setup) {
		return new (require_attempts ??= (require("./chunk-attempts.js"))).AgentRunner({
			...this.forRunners,
			side: "base",
			setup
		});
	}
	get signal() {
		return (this.runner?.stop ?? this.stop).signal;
	}
	async start() {
		const problems = [];
		const note = (error) => void problems.push(...problemsOf(error));
		const limits = this.recallLimits();
		const agent = this.runner?.start().catch(note);
		const others = Promise.all(this.startScorers().map((starting) => starting.catch(note)));
		await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(others.then(() => problems.length === 0 ? agent : void 0), this.stop.signal);
		if (problems.length > 0) throw new (require_model ??= (require("./chunk-model.js"))).InputError([...new Map(problems.map((problem) => [problem.message, problem])).values()]);
		await limits;
		if (this.plan.metrics.some(({ judgeModel }) => judgeModel)) (require_services ??= require("./chunk-services.js")).preloadPrices();
	}
	async settleAccounts() {
		const { runtime, limits: store, verdictCache } = this.host;
		const { spending } = this.journal;
		await orWarn("estimate the cost", runtime.log, () => (require_services ??= require("./chunk-services.js")).addPrices(spending));
		if (this.plan.suite.config.gate.budget?.usd && spending.agent.unpriced_tokens) runtime.log.warn(UNPRICED_AGENT);
		if (this.limits.hasNews) await orWarn("save the learned limits", runtime.log, () => store?.keep(this.limits.learned));
		await orWarn("save the verdict cache", runtime.log, () => verdictCache?.close());
	}
	close() {
		this.stop.abort(new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("gate", "stopped", "the run has ended"));
		this.limits.close();
		return Promise.all([this.code.stop(), this.sides.close()]);
	}
	async recallLimits() {
		const { limits: store } = this.host;
		const recalled = store && await Promise.race([store.recalled, (require_runtime ??= require("./chunk-runtime.js")).sleep(WAIT_FOR_LIMITS_MS)]);
		if (recalled) this.limits.recall(recalled);
	}
	startScorers() {
		const { suite, metrics } = this.plan;
		const load = async (code) => {
			Object.assign(this.code.env, await this.metricCaller?.variablesFor(suite.env));
			await this.code.load(code);
		};
		const starting = metrics.flatMap(({ code }) => code ? load(code) : []);
		const models = [...metrics.map(({ judgeModel }) => judgeModel), suite.config.gate.simulated_user?.model];
		starting.push(this.costLimit.start(models.filter((model) => model !== void 0)));
		if (this.isKeyless) return starting;
		if (metrics.some(({ judgeModel }) => judgeModel)) starting.push(this.judge.connect());
		if (metrics.some(({ needsGoogleCredentials }) => needsGoogleCredentials)) starting.push((require_judges ??= require("./chunk-judges.js")).googleBackend(suite));
		if (this.runner && suite.cases.some(({ scenario }) => scenario)) starting.push(this.startSimulatedUser());
		return starting;
	}
	async startSimulatedUser() {
		const { gate } = this.plan.suite.config;
		if (!gate.simulated_user?.model && !(require_judges ??= require("./chunk-judges.js")).defaultJudgeModel(gate.judge ?? {})) (require_model ??= require("./chunk-model.js")).refuse("gate.judge.model is missing. Name the model that plays the user.");
		await this.judge.connect();
	}
};
// src/engine/pool.ts
const ASK_EVERY_MS = 100;
const SHARE_FOR_ASKING = .1;
async function runPool({ next, fill, width, signal }) {
	const underWay = new Set();
	let queue = [];
	let named = new Set();
	let wake = () => {};
	const pauseIfDue = (require_runtime ??= require("./chunk-runtime.js")).timeSlices();
	let crash;
	const beginMore = () => {
		while (underWay.size < width && !signal.aborted) {
			const slot = queue.pop();
			if (!slot) return;
			underWay.add((require_model ??= require("./chunk-model.js")).slotName(slot));
			fill(slot, () => (require_model ??= require("./chunk-model.js")).isFirst(slot) || named.has((require_model ??= require("./chunk-model.js")).slotName(slot))).then(pauseIfDue).then(() => afterFilling(slot), (error) => {
				crash ??= { error };
				wake();
			});
		}
	};
	const afterFilling = (slot) => {
		underWay.delete((require_model ??= require("./chunk-model.js")).slotName(slot));
		const hadWork = queue.length > 0;
		beginMore();
		if (underWay.size === 0 || hadWork && queue.length === 0) wake();
	};
	while (!crash) {
		const askedAt = performance.now();
		const wanted = signal.aborted ? [] : next();
		named = new Set(wanted.filter((slot) => !(require_model ??= require("./chunk-model.js")).isFirst(slot)).map((require_model ??= require("./chunk-model.js")).slotName));
		queue = wanted.filter((slot) => !underWay.has((require_model ??= require("./chunk-model.js")).slotName(slot))).reverse();
		const pauseMs = Math.max(ASK_EVERY_MS, (performance.now() - askedAt) / SHARE_FOR_ASKING);
		beginMore();
		if (underWay.size === 0) return;
		let timer;
		await new Promise((resolve) => {
			wake = resolve;
			timer = setInterval(() => queue.some((require_model ??= require("./chunk-model.js")).isFirst) || resolve(), pauseMs);
		});
		clearInterval(timer);
	}
	throw crash.error;
}
// src/engine/replays.ts
function pairWith(recorded, cases) {
	const pairs = cases.map(() => void 0);
	const free = new Set(recorded.toReversed());
	for (const likenessOf of [
		(one) => one.key + one.content,
		(one) => one.content,
		(one) => one.key
	]) {
		const byLikeness = new Map();
		for (const one of free) (require_model ??= require("./chunk-model.js")).appendTo(byLikeness, likenessOf(one), one);
		for (const [index, own] of free.size > 0 ? cases.entries() : []) {
			pairs[index] ??= byLikeness.get(likenessOf(own))?.pop();
			free.delete(pairs[index]);
		}
	}
	return pairs;
}
const meanOf = (scores = []) => scores.length > 0 ? (require_gate ??= require("./chunk-gate.js")).mean(scores) : null;
var Replays = class {
	participants;
	store;
	tally;
	fresh = new Map();
	lines;
	earlier;
	pairs = [];
	constructor(participants, store, tally) {
		this.participants = participants;
		this.store = store;
		this.tally = tally;
		this.lines = participants.host.runtime.scratch();
	}
	get areFinal() {
		return this.store.role === "laptop" || this.store.placeholders !== void 0;
	}
	async begin(known) {
		const { store, tally, participants } = this;
		const { role } = store;
		if (role === "renewal" || role === "laptop" && !participants.plan.suite.options.replay) return;
		await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(this.findEarlier(), participants.signal);
		if (!this.earlier) return;
		await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(known, participants.signal);
		const { cases } = tally.change;
		const awaited = [...cases.keys()].filter((index) => this.takesOf(index).length > 0 && !cases[index]?.trials[0]);
		const inDoubt = this.areFinal ? [] : awaited.filter((index) => (require_gate ??= require("./chunk-gate.js")).mayPassOnTheBase(tally, index));
		const live = new Set(role === "push" ? this.liveOnAPush(awaited) : inDoubt);
		for (const index of awaited) cases[index].replay ??= { state: live.has(index) ? "checked" : "awaited" };
	}
	*tapingsFor(slot) {
		const { role } = this.store;
		const keeps = role !== "change" && slot.side === "change";
		const isLaptop = role === "laptop";
		const taping = {
			keeps,
			keepsMixed: isLaptop,
			isFinal: this.areFinal,
			mustKeep: keeps && !isLaptop && (require_model ??= require("./chunk-model.js")).isFirst(slot)
		};
		const isAwaited = (require_model ??= require("./chunk-model.js")).isFirst(slot) && this.tally.change.cases[slot.case]?.replay?.state === "awaited";
		for (const take of isAwaited ? this.takesOf(slot.case) : []) {
			const json = (require_results ??= require("./chunk-results.js")).readTake(take);
			yield json ? {
				...taping,
				recording: (require_in_workers ??= require("./chunk-in-workers.js")).fromJson(json)
			} : taping;
		}
		if (!isAwaited) yield taping;
	}
	async recordingsOf(index) {
		await this.findEarlier();
		return this.takesOf(index).flatMap((take) => {
			const json = (require_results ??= require("./chunk-results.js")).readTake(take);
			return json ? (require_in_workers ??= require("./chunk-in-workers.js")).fromJson(json) : [];
		});
	}
	outcomeOf(index, tape, values) {
		const { change, history } = this.tally;
		const own = change.cases[index];
		const recorded = this.pairs[index];
		const isAsRecorded = recorded?.content === own.content && tape.hasSameOutcome;
		const kept = isAsRecorded ? recorded.means : void 0;
		const ofLaptop = kept && values.map((value, at) => kept[this.scoreKey(at, value)] ?? (value === (require_model ??= require("./chunk-model.js")).SKIPPED ? null : value));
		const means = this.store.role === "laptop" ? ofLaptop : values.map((_, at) => meanOf(history?.scores[at]?.[index]));
		if (isAsRecorded && tape.isUntouched(this.hashOf(values)) && means && values.every((value, at) => Number.isFinite(value) === (means[at] !== null))) return {
			state: "untouched",
			means
		};
		const outcome = {
			state: (require_gate ??= require("./chunk-gate.js")).watchedMetrics(change).some((metric) => (require_gate ??= require("./chunk-gate.js")).misses(metric, own, values[metric.at])) ? "failed" : "passed",
			difference: tape.difference
		};
		return this.store.role === "laptop" && !values.some(Number.isNaN) ? {
			...outcome,
			means: ofLaptop
		} : outcome;
	}
	noteFilled(slot, transcript, tape, replay) {
		const { journal, host } = this.participants;
		const own = this.tally.change.cases[slot.case];
		const values = slot.side === "change" ? own.trials[slot.trial] : void 0;
		if (!values) return;
		if ((require_model ??= require("./chunk-model.js")).isFirst(slot) && own.replay?.state === "awaited") journal.append({
			type: "replay",
			case: slot.case,
			replay: replay ?? {
				state: "live",
				difference: tape?.difference
			}
		});
		const saved = tape?.saved;
		if (saved?.calls) {
			journal.spending.saved ??= (require_model ??= require("./chunk-model.js")).noUsage();
			(require_model ??= require("./chunk-model.js")).addUsage(journal.spending.saved, saved);
		}
		const recording = values.some(Number.isNaN) ? void 0 : tape?.toRecording(this.hashOf(values));
		const json = recording && (require_in_workers ??= require("./chunk-in-workers.js")).toJson(recording);
		if (!tape || !json || json.length > (require_results ??= require("./chunk-results.js")).MAX_RECORDING_CHARS) return;
		if ([json, tape.answerText].some((text) => host.runtime.secrets.mask(text) !== text)) return;
		const tools = [...new Set((require_model ??= require("./chunk-model.js")).callsMade(transcript).map(({ name }) => name))].sort();
		const replayed = tape.agent.replayed.calls > 0 ? this.takesOf(slot.case) : [];
		const liveAt = Math.min(Date.now(), ...replayed.map((take) => take.liveAt));
		(require_model ??= require("./chunk-model.js")).appendTo(this.fresh, slot.case, [slot.trial, (require_results ??= require("./chunk-results.js")).addTake(this.lines, json, {
			liveAt,
			commit: host.commit,
			tools
		})]);
	}
	async keep() {
		const { store, tally, participants } = this;
		if (store.role === "change") return;
		await this.findEarlier();
		if (!this.earlier && this.fresh.size === 0) return;
		const cases = tally.change.cases.map((own, index) => {
			const fresh = (this.fresh.get(index) ?? []).sort(([a], [b]) => a - b).map(([, take]) => take);
			const stillHolds = (require_model ??= require("./chunk-model.js")).isUntouched(own) || store.role === "renewal" || store.role === "laptop" && (require_model ??= require("./chunk-model.js")).isReplayed(own);
			const takes = (require_tap ??= require("./chunk-tap.js")).chooseTakes([...fresh, ...stillHolds ? this.takesOf(index) : []]);
			const means = store.role === "laptop" ? this.meansByScore(own) : void 0;
			if (store.role === "laptop" && (require_model ??= require("./chunk-model.js")).isReplayed(own) && fresh.length === 0) return this.pairs[index];
			return {
				key: own.key,
				content: own.content,
				means,
				takes
			};
		});
		const paired = new Set(this.pairs);
		const { suite } = participants.plan;
		const unplayed = suite.chosenFrom ? (this.earlier?.cases ?? []).filter((one) => !paired.has(one)) : [];
		store.keep({
			placeholders: (require_tap ??= require("./chunk-tap.js")).placeholdersOf(suite),
			cases: [...cases, ...unplayed]
		});
	}
	onDrift() {
		const { commit: head = "" } = this.participants.host;
		const standings = this.store.role === "renewal" && this.earlier ? (require_gate ??= require("./chunk-gate.js")).decide(this.tally).cases ?? [] : [];
		const byCommit = new Map();
		for (const [index, { status }] of standings.entries()) {
			const commit = this.pairs[index]?.takes.toSorted((a, b) => b.liveAt - a.liveAt)[0]?.commit;
			if (commit && commit !== head && (status === "drift" || status === "broken")) (require_model ??= require("./chunk-model.js")).appendTo(byCommit, commit, (require_model ??= require("./chunk-model.js")).caseName(this.tally.change.cases[index]?.id, index));
		}
		return [...byCommit].map(([commit, names]) => `Last played live at ${(require_base ??= require("./chunk-base.js")).short(commit)}, and failing now: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(names, 10)}. The model may have changed. So may a commit that was merged since, which \`git log ${(require_base ??= require("./chunk-base.js")).short(commit)}..${(require_base ??= require("./chunk-base.js")).short(head)}\` lists.`);
	}
	async findEarlier() {
		this.earlier = await this.store.earlier;
		if (this.earlier && this.pairs.length === 0) this.pairs = pairWith(this.earlier.cases, this.tally.change.cases);
	}
	takesOf(index) {
		return this.pairs[index]?.takes.filter((require_tap ??= require("./chunk-tap.js")).isCurrent) ?? [];
	}
	liveOnAPush(candidates) {
		const { change, history } = this.tally;
		const watched = (require_gate ??= require("./chunk-gate.js")).watchedMetrics(change);
		const fails = (index) => watched.some((metric) => {
			const usual = meanOf(history?.scores[metric.at]?.[index]);
			return usual !== null && (require_gate ??= require("./chunk-gate.js")).misses(metric, change.cases[index], usual);
		});
		const lastLive = (index) => Math.max(...this.takesOf(index).map(({ liveAt }) => liveAt));
		const oldest = candidates.filter((index) => !fails(index)).sort((a, b) => lastLive(a) - lastLive(b));
		return [...candidates.filter(fails), ...oldest.slice(0, 1)];
	}
	meansByScore(own) {
		const entries = this.tally.change.metrics.flatMap((_, at) => {
			const scores = (require_model ??= require("./chunk-model.js")).allScoresOf(own, at);
			return scores.map((score) => [this.scoreKey(at, score), (require_gate ??= require("./chunk-gate.js")).mean(scores)]);
		});
		return Object.fromEntries(entries);
	}
	scoreKey(at, value) {
		const { name, definition, judge_model } = this.tally.change.metrics[at];
		return (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint([
			name,
			definition,
			judge_model,
			String(value)
		]);
	}
	hashOf(values) {
		return (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint(values.map((value, at) => this.scoreKey(at, value)));
	}
};
// src/engine/fingerprints.ts
const PARTS_IN_WORDS = {
	version: "the version of agent-eval-gate",
	mode: "the command",
	shard: "the shard",
	dataset: "the dataset",
	choice: "the choice of cases",
	metrics: "the metrics",
	bars: "the bars",
	base: "the base",
	trials: "the number of trials",
	judge: "the judge's settings",
	agent: "the agent's settings",
	environment: "the environment"
};
function fingerprintsOf(suite, { secrets }) {
	const { config, options, env, ownVariables } = suite;
	const { timeout_s: _turn, start_timeout_s: _start, url = "", ...agent } = (require_config ??= require("./chunk-config.js")).agentSettings(suite);
	const { timeout_s: _call, headers: _keys, ...judge } = config.gate.judge ?? {};
	const isCredential = ([name, value]) => (require_runtime ??= require("./chunk-runtime.js")).isSecretName(name) && secrets.mask(value) !== value;
	const withoutPassword = (value) => value.includes("://") ? secrets.mask(value) : value;
	const variables = ownVariables.map((name) => [name, withoutPassword(env[name] ?? "")]).filter((variable) => !isCredential(variable));
	const headers = Object.entries(options.headers).filter((header) => !isCredential(header));
	const parts = {
		version: (require_proxy_from_env ??= require("./chunk-proxy-from-env.js")).version,
		mode: suite.mode,
		shard: options.shard ?? null,
		dataset: suite.caseFiles.map((require_runtime ??= require("./chunk-runtime.js")).stampOf),
		choice: suite.chosenFrom ? suite.cases.map(({ key }) => key) : null,
		metrics: suite.metrics.map(({ bars: _, ...metric }) => metric),
		bars: [
			suite.metrics.map(({ bars }) => bars),
			suite.max_broken,
			suite.accepted,
			config.gate.max_error_rate
		],
		base: [
			options.against,
			withoutPassword(options.baselineUrl ?? ""),
			config.gate.base_setup
		],
		trials: suite.trials,
		judge: [
			judge,
			config.gate.simulated_user,
			config.gate.python
		],
		agent: [
			agent,
			secrets.mask(url),
			headers.sort(),
			config.gate.tools,
			(require_config ??= require("./chunk-config.js")).hookSettings(suite)?.path
		],
		environment: [
			variables.sort(),
			options.project,
			options.location
		]
	};
	return Object.fromEntries(Object.entries(parts).map(([name, value]) => [name, (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint(value)]));
}
const changedParts = (before, now) => Object.entries(PARTS_IN_WORDS).flatMap(([part, words]) => before[part] === now[part] ? [] : words);
// src/engine/resume.ts
const START_AFRESH = "Run without --resume to start afresh.";
const CODE_UNKNOWN = "it ended before the project's files were noted, or they are too many, so a change to the agent's code would not be seen";
async function snapshotOf(suite, output, runtime) {
	const { root } = suite.project;
	const except = [
		suite.files,
		suite.dotenvFiles,
		output.file ?? []
	].flat();
	const also = [(require_config ??= require("./chunk-config.js")).agentModule(suite)?.file ?? []].flat();
	const files = await (require_runtime ??= require("./chunk-runtime.js")).snapshotCode({
		root,
		also,
		except
	}, runtime).catch(() => void 0);
	return files && {
		...files,
		"the base commit": await output.baseCommit ?? ""
	};
}
async function findUnfinished(suite, output, runtime) {
	const { folder } = output;
	const now = fingerprintsOf(suite, runtime);
	let firstObjection;
	for (const file of (require_results_journal ??= require("./chunk-results-journal.js")).listJournals(folder)) {
		const { heading, reopen } = (require_results_journal ??= require("./chunk-results-journal.js")).inspectJournal(file, runtime.log);
		const cannot = (why) => `the run in ${(require_model ??= require("./chunk-model.js")).relativePath(file)} cannot be resumed, because ${why}. ${START_AFRESH}`;
		if (!heading.suite) continue;
		const changed = changedParts(heading.suite, now);
		if (changed.length > 0) {
			firstObjection ??= cannot(`the suite has changed: ${changed.join(", ")}`);
			continue;
		}
		if (heading.writer && (require_results_journal ??= require("./chunk-results-journal.js")).isStillRunning(heading.writer)) (require_model ??= require("./chunk-model.js")).refuse(cannot(`it is still going, as process ${heading.writer.pid}`));
		const code = heading.code && await snapshotOf(suite, output, runtime);
		if (!heading.code || !code) (require_model ??= require("./chunk-model.js")).refuse(cannot(CODE_UNKNOWN));
		const edited = (require_runtime ??= require("./chunk-runtime.js")).changedFiles(heading.code, code, suite.project.root);
		if (edited.length > 0) (require_model ??= require("./chunk-model.js")).refuse(cannot(`the agent's code has changed: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(edited, 5)}`));
		return reopen();
	}
	return (require_model ??= require("./chunk-model.js")).refuse(firstObjection ?? `there is no unfinished run to resume in ${folder}. ${START_AFRESH}`);
}
function removeSuperseded(suite, { folder }, runtime) {
	for (const file of (require_results_journal ??= require("./chunk-results-journal.js")).listJournals(folder)) {
		const { heading } = (require_results_journal ??= require("./chunk-results-journal.js")).inspectJournal(file, runtime.log);
		if (heading.suite && changedParts(heading.suite, fingerprintsOf(suite, runtime)).length === 0 && !(heading.writer && (require_results_journal ??= require("./chunk-results-journal.js")).isStillRunning(heading.writer))) (0, (node_fs ??= require("node:fs")).rmSync)(file, { force: true });
	}
}
async function openJournal(suite, output, { runtime, canResume }) {
	const isResumed = suite.options.resume;
	const file = isResumed ? await findUnfinished(suite, output, runtime) : (require_results_journal ??= require("./chunk-results-journal.js")).createJournal(output.folder, runtime.log);
	const journal = new (require_results_journal ??= (require("./chunk-results-journal.js"))).Journal(file.lines, suite, runtime.secrets);
	const writer = (require_results_journal ??= require("./chunk-results-journal.js")).thisWriter();
	if (isResumed) {
		journal.append({
			type: "resume",
			writer
		});
		const done = journal.tallyOf("change").cases.filter(({ trials }) => trials.some(Boolean)).length;
		runtime.log.info(`Resuming ${(require_model ??= require("./chunk-model.js")).relativePath(file.path)}, which has ${done} of ${suite.cases.length} cases.`);
	} else {
		const createdAt = new Date().toISOString();
		journal.append({
			type: "start",
			createdAt,
			suite: fingerprintsOf(suite, runtime),
			writer
		});
		if (canResume) snapshotOf(suite, output, runtime).then((files) => files && journal.append({
			type: "code",
			files
		}));
	}
	let isDone = false;
	runtime.onDispose(() => {
		if (isDone || !canResume || !journal.holdsWork) (require_results_journal ??= require("./chunk-results-journal.js")).removeJournal(file);
		else runtime.log.info("The finished work is kept. To go on from there, run the same command with --resume.");
		if (isDone && canResume) removeSuperseded(suite, output, runtime);
	});
	const markDone = () => {
		isDone = !journal.hasWorkToRetry;
	};
	return {
		journal,
		markDone
	};
}
// src/engine/review-fields.ts
const MOST_NAMED = 20;
const mapping = (name, target) => `gate.fields: { ${/^[\w.-]+$/.test(name) ? name : JSON.stringify(name)}: ${target} }`;
function fixFor(name, value) {
	const inner = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? Object.entries(value).map(([key, one]) => [`${name}.${key}`, one]) : [];
	const [path, target] = [[name, value], ...inner].map((one) => [one[0], (require_model ??= require("./chunk-model.js")).likelyField(...one)]).find((one) => one[1]) ?? [];
	return `${path && target && target !== path ? `If it means ${target}, write ${mapping(path, target)}.` : `To check it, map it to a field such as contains, not_contains, reference or rubrics, as in ${mapping(inner[0]?.[0] ?? name, "rubrics")}.`} If it is only a note, write ${mapping(name, (require_model ??= require("./chunk-model.js")).IGNORE)}.`;
}
const metadataOf = ({ fields }) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(fields.metadata) ? fields.metadata : {};
function unreadFields(cases, metrics) {
	const unread = [...(require_metrics ??= require("./chunk-metrics.js")).undeclaredFields(cases, metrics)].map(([name, having]) => ({
		name,
		having: having.filter((one) => !(require_config ??= require("./chunk-config.js")).wasReadAsOurs(name, one)),
		valueIn: ({ fields }) => fields[name]
	}));
	const byKey = new Map();
	for (const one of (require_metrics ??= require("./chunk-metrics.js")).readByAny(metrics)("metadata") ? [] : cases) for (const [key, value] of Object.entries(metadataOf(one))) if ((require_model ??= require("./chunk-model.js")).makesDemand(key, value)) (require_model ??= require("./chunk-model.js")).appendTo(byKey, key, one);
	for (const [key, having] of byKey) unread.push({
		name: `metadata.${key}`,
		having,
		valueIn: (one) => metadataOf(one)[key]
	});
	return unread;
}
function findingsOf(unread, setup) {
	const [map, isNeeded] = [new (require_datasets ??= (require("./chunk-datasets.js"))).FieldMap(setup.config.gate.fields), (require_config ??= require("./chunk-config.js")).mustBeUsed(setup)];
	const found = {
		faults: [],
		notes: []
	};
	for (const { name, having, valueIn } of unread) {
		if (having.length === 0 || map.targetOf(name) === "ignore") continue;
		const message = `nothing uses the field "${name}", which ${having.length === 1 ? "1 case has" : `${having.length} cases have`}.`;
		const needy = having.find((one) => isNeeded(name, one, valueIn(one)));
		if (needy) found.faults.push({
			name,
			message,
			fix: fixFor(name, valueIn(needy)),
			testCase: needy
		});
		else found.notes.push((require_model ??= require("./chunk-model.js")).formatProblem({
			...having[0],
			message
		}));
	}
	const more = found.notes.splice(MOST_NAMED).length;
	if (more > 0) found.notes.push(`Nothing uses ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(more, "more field")}.`);
	return found;
}
function neverLookedUp(lookedUp, metrics, suite) {
	const functions = metrics.filter(({ isFunction }) => isFunction).map(({ name }) => name);
	const isMissed = ({ name, having: [first] }) => {
		const field = name.startsWith("metadata.") ? "metadata" : name;
		return first !== void 0 && (require_metrics ??= require("./chunk-metrics.js")).ownFields(first).includes(field) && !lookedUp.some((keys) => keys.has(field));
	};
	const { faults, notes } = findingsOf(functions.length > 0 ? unreadFields(suite.cases, metrics).filter(isMissed) : [], suite);
	const asNeverSeen = ({ name, fix }) => ({
		what: `field ${name}`,
		metrics: functions,
		message: `the field "${name}" reads as an expectation, and no function looked it up. If ${functions[0]} checks it, add reads: [${name}] to its entry. ${fix.slice(0, -1)}`
	});
	return {
		faults: faults.map(asNeverSeen),
		notes
	};
}
function reviewFields({ cases, strayKeys = [] }, metrics, setup, problems) {
	const isWhole = setup.config.isSound("metrics_to_run", "custom_metrics", "criteria", "gate.judge", "gate.fields") && (require_config ??= require("./chunk-config.js")).selectMetrics(setup).every((asked) => metrics.some(({ name }) => (require_model ??= require("./chunk-model.js")).isNameOf(asked.name, name)));
	const hasFunction = metrics.some(({ isFunction }) => isFunction);
	const { faults, notes } = findingsOf(isWhole && !hasFunction ? unreadFields(cases, metrics) : [], setup);
	for (const { message, fix, testCase } of faults) problems.error(`${message} ${fix}`, testCase);
	for (const { path, ...place } of strayKeys) {
		if (path.startsWith("vars.") && (hasFunction || ["vars", path.slice(5)].some((require_metrics ??= require("./chunk-metrics.js")).readByAny(metrics)))) continue;
		const message = `nothing reads "${path}" where it stands. ${path.includes(".") ? "Write it as one of the case's own checks" : "Write it in each case"}. If it is only a note, write ${mapping(path, (require_model ??= require("./chunk-model.js")).IGNORE)}.`;
		if ((require_config ??= require("./chunk-config.js")).isAgentsClis(place, setup)) problems.warn(message, place);
		else problems.error(message, place);
	}
	for (const [index, one] of cases.entries()) {
		const why = one.quarantine && !one.isFromRelease && (require_datasets ??= require("./chunk-datasets.js")).whyNoReason(one.fields.quarantine);
		if (why) problems.error(`${(require_model ??= require("./chunk-model.js")).caseName(one.id, index)}: ${why}`, one);
	}
	const old = cases.find(({ ownAssert }) => ownAssert !== void 0);
	if (old) problems.warn("assert is not checked in traces from 1.0.0. To check it, generate them again.", old);
	return notes;
}
function reviewFieldMap(map, { config, options }, problems) {
	for (const name of map.unmatched()) {
		const message = `gate.fields names "${name}", which no case has. Correct it, or remove it.`;
		const place = config.placeOf([
			"gate",
			"fields",
			name
		]);
		if (options.datasets.length > 0 || config.gate.fields?.[name] === "ignore") problems.warn(message, place);
		else problems.error(message, place);
	}
}
// src/engine/scorable.ts
const UNSEEN_ONLY_IF_NEVER_SHOWN = ["tool_calls", "context"];
function mayGiveEndState(setup) {
	const file = (require_config ??= require("./chunk-config.js")).hookSettings(setup)?.path;
	return file !== void 0 && (!(require_runtime ??= require("./chunk-runtime.js")).isFile(file) || /after_?attempt|(?:import|export) \*/i.test((require_documents ??= require("./chunk-documents.js")).readText(file, (require_documents ??= require("./chunk-documents.js")).MAX_MIB.dataset)));
}
function reviewSight(metrics, setup, problems) {
	const isTapped = (require_config ??= require("./chunk-config.js")).hasTap(setup) && (require_agents ??= require("./chunk-agents.js")).isStartedByUs(setup);
	const ofAgent = ((require_agents ??= require("./chunk-agents.js")).agentKindOf(setup).neverSees?.((require_config ??= require("./chunk-config.js")).agentSettings(setup)) ?? []).filter((what) => !isTapped || what !== "tool_calls" && what !== "tokens");
	for (const what of mayGiveEndState(setup) ? ofAgent : [...ofAgent, "end_state"]) {
		const blind = metrics.find(({ observes }) => observes?.includes(what));
		if (blind) problems.error(`${blind.name} would see no ${(require_agents ??= require("./chunk-agents.js")).nounFor(what)}. ${(require_agents ??= require("./chunk-agents.js")).howToExpose(what, setup)}.`, setup.config.placeOf(["gate", "agent"]));
	}
}
function throwIfUnscorable(testCase, transcript, metric, setup) {
	const { paused, reply, unseen = [] } = transcript;
	const isHidden = (what) => what === "end_state" ? transcript.endState === void 0 : what !== "tool_calls" && unseen.includes(what);
	const ofAnyCase = metric.observes?.map((what) => what === "tool_calls" ? "some_calls" : what);
	const hidden = (metric.observesIn?.(testCase) ?? ofAnyCase)?.find(isHidden);
	if (hidden) throw new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("metric", "bad-answer", (require_agents ??= require("./chunk-agents.js")).describeUnseen(hidden, setup));
	(require_metrics ??= require("./chunk-metrics.js")).throwIfShownMasked(transcript, metric);
	if (metric.needsNoReply) return;
	if (!paused && !(require_in_workers ??= require("./chunk-in-workers.js")).isShown(reply)) throw (require_metrics ??= require("./chunk-metrics.js")).noTextReply();
	if (paused && !testCase.expectsPause && !metric.readsTrace) throw (require_metrics ??= require("./chunk-metrics.js")).endedPaused(paused);
}
function throwIfSoughtUnseen(lookedUp, testCase, { unseen = [] }, setup) {
	const sought = (what) => (require_metrics ??= require("./chunk-metrics.js")).KEYS_OF[what].some((key) => lookedUp.includes(key));
	const ofCalls = unseen.includes("some_calls") && sought("tool_calls") ? "some_calls" : void 0;
	const hidden = sought("state") ? "state" : sought("end_state") && !("end_state" in testCase.fields) ? "end_state" : ofCalls;
	if (hidden) throw new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("metric", "bad-answer", (require_agents ??= require("./chunk-agents.js")).describeUnseen(hidden, setup));
}
function neverShown(missed, lookedUp, metrics, setup) {
	const isPartial = setup.chosenFrom !== void 0;
	return UNSEEN_ONLY_IF_NEVER_SHOWN.filter((what) => missed.includes(what)).flatMap((what) => {
		const path = isPartial ? void 0 : (require_config ??= require("./chunk-config.js")).agentSettings(setup)[what];
		const looksFor = (at) => what === "tool_calls" && (require_metrics ??= require("./chunk-metrics.js")).KEYS_OF[what].some((key) => lookedUp[at]?.has(key));
		const names = metrics.filter(({ observes }, at) => path || observes?.includes(what) || looksFor(at)).map(({ name }) => name);
		const ifDumped = lookedUp.some((keys) => keys.has("(the trace as a whole)")) ? `. ${(require_metrics ??= require("./chunk-metrics.js")).IF_ONLY_DUMPED}` : "";
		const message = path ? `gate.agent.${what} is "${path}", which matched nothing in any reply of the run, so the ${(require_agents ??= require("./chunk-agents.js")).nounFor(what)} cannot be seen. Correct it, or add a case that has some` : `no reply of the run showed ${(require_agents ??= require("./chunk-agents.js")).nounFor(what)}, so they cannot be seen. ${(require_agents ??= require("./chunk-agents.js")).howToExpose(what, setup)}${ifDumped}`;
		return names.length > 0 ? {
			what,
			metrics: names,
			message
		} : [];
	});
}
function neverSeenIn({ alwaysUnseen = [], lookedUp }, { metrics, suite }) {
	return neverShown(alwaysUnseen, lookedUp, metrics, suite);
}
// src/engine/memory-limit.ts
const SHARE_OF_HEAP = 1 / 64;
const BYTES_FOR_AN_OBJECT = 64;
const weightOf = (json) => json.length + (require_in_workers ??= require("./chunk-in-workers.js")).countBrackets(json) * BYTES_FOR_AN_OBJECT;
var MemoryLimit = class {
	size = (0, (node_v8 ??= require("node:v8")).getHeapStatistics)().heap_size_limit * SHARE_OF_HEAP;
	waiting = [];
	taken = 0;
	hasSpaceFor(weight) {
		return this.taken === 0 || this.taken + weight <= this.size;
	}
	async use(weight, score) {
		if (this.hasSpaceFor(weight)) this.taken += weight;
		else await new Promise((enter) => this.waiting.push({
			weight,
			enter
		}));
		try {
			await score();
		} finally {
			this.taken -= weight;
			for (let first = this.waiting[0]; first && this.hasSpaceFor(first.weight); first = this.waiting[0]) {
				this.taken += first.weight;
				this.waiting.shift()?.enter();
			}
		}
	}
};
// src/engine/metric-calls.ts
async function withCallsTapped(participants, metric, tape, score) {
	const { metricCaller: caller, isKeyless, journal } = participants;
	if (!caller || !metric.isFunction) return score();
	const { spending } = journal;
	const tag = (0, (node_crypto ??= require("node:crypto")).randomUUID)();
	const track = tape?.trackOf(metric.name) ?? new (require_tap ??= (require("./chunk-tap.js"))).Track({
		clock: { startedAt: Date.now() },
		isKeyless
	});
	caller.begin(tag, track);
	const scoring = score(tag);
	const [{ status }] = await Promise.allSettled([scoring]);
	await caller.end(tag);
	(require_model ??= require("./chunk-model.js")).addUsage(spending.judge, track.live);
	if (track.calls.length > 0) spending.uncounted_metrics = spending.uncounted_metrics?.filter((name) => name !== metric.name);
	if (track.wasCutOff && isKeyless) throw (require_in_workers ??= require("./chunk-in-workers.js")).needsModel();
	if (!(track.wasCutOff || track.wasDisturbed && (status === "rejected" || !track.hasLiveCall))) return scoring;
	track.hasGaps = true;
	return withCallsTapped(participants, metric, void 0, score);
}
// src/engine/scorer.ts
const MAX_ERROR_CHARS = 4e3;
const clipped = (failure) => ({
	...failure,
	message: (require_in_workers ??= require("./chunk-in-workers.js")).clip(failure.message, MAX_ERROR_CHARS)
});
const withClippedFailure = (play) => play.failure ? {
	...play,
	failure: clipped(play.failure)
} : play;
const holding = (transcript) => () => transcript;
function storing(transcript, file) {
	const line = file.append((require_in_workers ??= require("./chunk-in-workers.js")).toJson(transcript));
	return () => file.value(line);
}
var Scorer = class {
	participants;
	known;
	replays;
	memory = new MemoryLimit();
	overflow;
	constructor(participants, known, replays) {
		this.replays = replays;
		this.participants = participants;
		this.known = known;
		this.overflow = participants.host.runtime.scratch();
	}
	async fill(slot, isWanted) {
		this.participants.journal.reserve(slot);
		await this.participants.costLimit.spendOn(() => this.playAndScore(slot, isWanted), isWanted);
	}
	async playAndScore(slot, isWanted) {
		const waiting = this.leftUnscored(slot) ?? await this.attempt(slot, isWanted);
		if (!waiting) return;
		const { metrics } = this.participants.plan;
		await this.memory.use(waiting.weight, async () => {
			const [transcript, { tape }] = [waiting.read(), waiting];
			await Promise.all(metrics.map((_, at) => this.addScore(slot, {
				transcript,
				tape
			}, at)));
			this.replays?.noteFilled(slot, transcript, tape);
		});
	}
	async tryOut(slot, play) {
		const scores = await Promise.all(this.participants.plan.metrics.map((_, at) => this.scoreOrFailure(slot, play, at)));
		return scores.every((score) => score !== void 0) ? scores : void 0;
	}
	addUnreachedTraces() {
		const { plan, journal } = this.participants;
		for (const [index, { readPlay }] of (plan.traces ?? []).entries()) {
			const slot = {
				side: "change",
				case: index,
				trial: 0
			};
			if (!journal.playAt(slot)) journal.addAttempt(slot, readPlay());
		}
	}
	leftUnscored(slot) {
		const play = this.participants.journal.playAt(slot);
		return play && !play.transcript.masked ? this.setAside(play.transcript, (require_in_workers ??= require("./chunk-in-workers.js")).toJson(play)) : void 0;
	}
	async play(slot, isWanted) {
		const { journal, sides } = this.participants;
		const onRetry = (failed) => void journal.addAttempt(slot, withClippedFailure(failed), true);
		const { check } = slot;
		let isFirstTry = true;
		const onTry = (tried) => {
			if (isFirstTry && (check || tried.stumble)) journal.addFirstTry(slot, {
				...tried,
				check
			});
			isFirstTry = false;
		};
		let replayed;
		for (const taping of this.replays?.tapingsFor(slot) ?? [void 0]) {
			const play = await sides.play(slot, {
				onRetry,
				onTry,
				isOneTry: check !== void 0,
				isWanted,
				taping
			});
			if (check && (require_model ??= require("./chunk-model.js")).stumbleIn(play?.failure)) return void 0;
			if (check && play && slot.side === "change") onTry({});
			if (!play?.tape?.isWhollyReplayed || play.failure || !this.replays) return play;
			const scores = await this.tryOut(slot, play);
			if (!scores) return void 0;
			replayed = {
				...play,
				scores,
				replay: this.replays.outcomeOf(slot.case, play.tape, scores.map((require_model ??= require("./chunk-model.js")).numberIn))
			};
			if (replayed.replay.state === "failed" && play.tape.agent.hasMovedInTime && !this.replays.areFinal) return sides.play(slot, {
				onRetry,
				isWanted,
				taping: {
					...taping,
					recording: void 0
				}
			});
			if (replayed.replay.state !== "untouched") break;
		}
		return replayed;
	}
	async attempt(slot, isWanted) {
		const { journal, plan } = this.participants;
		const play = await this.play(slot, isWanted);
		if (!play) return void 0;
		const { transcript, failure, tape } = play;
		const isStandIn = !failure && plan.metrics.some((_, at) => journal.hasScore(slot, at));
		const json = journal.addAttempt(slot, withClippedFailure({
			transcript,
			failure
		}), isStandIn || void 0);
		if (!failure && !("scores" in play)) return {
			...this.setAside(transcript, json),
			tape
		};
		const { scores = [], replay } = play;
		for (const [at, score] of scores.entries()) if (!journal.hasScore(slot, at)) journal.addScore(slot, at, score);
		this.replays?.noteFilled(slot, transcript, tape, replay);
	}
	setAside(transcript, json) {
		const weight = weightOf(json);
		return {
			weight,
			read: this.memory.hasSpaceFor(weight) ? holding(transcript) : storing(transcript, this.overflow)
		};
	}
	async addScore(slot, play, at) {
		const { journal } = this.participants;
		const score = journal.hasScore(slot, at) ? void 0 : await this.scoreOrFailure(slot, play, at);
		if (score) journal.addScore(slot, at, score);
	}
	async scoreOrFailure(slot, play, at) {
		const { stop, plan } = this.participants;
		const metric = plan.metrics[at];
		try {
			stop.signal.throwIfAborted();
			return await withCallsTapped(this.participants, metric, play.tape, (tag) => this.score(slot, play, at, tag));
		} catch (error) {
			const failure = (require_in_workers ??= require("./chunk-in-workers.js")).failureOf(error, "metric");
			if ((require_in_workers ??= require("./chunk-in-workers.js")).endsRun(failure)) stop.abort(error);
			return stop.signal.aborted ? void 0 : { failure: clipped(failure) };
		}
	}
	async score(slot, { transcript, tape }, at, tag) {
		const { plan, judge, code } = this.participants;
		const { cases, metrics, twinNumbers } = plan.suite;
		const metric = plan.metrics[at];
		const written = cases[slot.case];
		const testCase = transcript.vars ? (require_datasets ??= require("./chunk-datasets.js")).withHookVars(written, transcript.vars) : written;
		if ((require_metrics ??= require("./chunk-metrics.js")).isSkippedBy(testCase, metric.name)) return { skip: "the case lists it in skip_metrics" };
		throwIfUnscorable(testCase, transcript, metric, plan.suite);
		const scale = metrics[at]?.bars.scale ?? metric.scale;
		const asker = `${twinNumbers[slot.case]} ${(require_in_workers ??= require("./chunk-in-workers.js")).textOf(testCase.opening)}`;
		const trial = metric.judgeModel ? await this.trialForJudge(slot) : slot.trial;
		const earlierRubrics = () => this.earlierRubrics(slot.case, at);
		const idleText = metric.judgeModel && (require_metrics ??= require("./chunk-metrics.js")).idleDate(testCase, transcript);
		const occasion = {
			judge,
			code,
			asker,
			trial,
			scale,
			limit: (require_model ??= require("./chunk-model.js")).limitWithTags(metrics[at]?.bars ?? {}, testCase.tags),
			earlierRubrics,
			idleText,
			tape,
			tag
		};
		const scored = await metric.score(testCase, transcript, occasion);
		throwIfSoughtUnseen(scored.looked_up ?? [], testCase, transcript, plan.suite);
		const why = "score" in scored && (require_model ??= require("./chunk-model.js")).whyOffScale(scored.score, scale);
		if (why) throw new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("metric", "bad-answer", why);
		return scored;
	}
	async trialForJudge({ side, case: index, trial }) {
		const { tally } = await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(this.known, this.participants.stop.signal);
		return (require_model ??= require("./chunk-model.js")).earlierCount(tally[side]?.cases[index]) + trial;
	}
	async earlierRubrics(index, at) {
		const rubricsIn = (score) => (require_model ??= require("./chunk-model.js")).scoredIn(score)?.rubric_verdicts?.map(({ evaluated_rubric }) => evaluated_rubric);
		const { tally, base } = await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(this.known, this.participants.stop.signal);
		const { history, change } = tally;
		const metric = change.metrics[at];
		const pair = history?.pairs[index];
		const isOnRecord = history && typeof pair === "number" && !(require_gate ??= require("./chunk-gate.js")).isRewritten(history, change, index) && !(require_gate ??= require("./chunk-gate.js")).whyNotComparable(history.past, metric);
		const atInHistory = history?.past.metrics.findIndex(({ name }) => name === metric.name) ?? -1;
		const onRecord = isOnRecord ? base?.baseline?.run.read(pair).attempts.map(({ scores }) => rubricsIn(scores[atInHistory])) : [];
		const first = {
			side: "change",
			case: index,
			trial: 0
		};
		return onRecord?.find(Boolean) ?? rubricsIn(this.participants.journal.scoreAt(first, at));
	}
};
// src/engine/witnesses.ts
const REPLIES_TO_RESCORE = 3;
const slotOfBase = (index, trial = 0) => ({
	side: "base",
	case: index,
	trial
});
var WitnessSearch = class {
	context;
	searched = new Set();
	pairsInFiles;
	constructor(context) {
		this.context = context;
	}
	async search(verdict) {
		const open = (require_gate ??= require("./chunk-gate.js")).uncheckedCases(verdict).filter((index) => !this.searched.has(index));
		return (await Promise.all(open.map(async (index) => {
			this.searched.add(index);
			const own = this.context.tally.change.cases[index];
			own.witness = await this.witnessOf(index);
			return own.witness !== void 0;
		}))).includes(true);
	}
	async witnessOf(index) {
		if (await this.isNew(index)) return "new";
		const { base } = this.context.tally;
		if (base?.state !== "ready" || !base.cases[index]?.trials[0]) return void 0;
		if (await this.replaysAPass(index)) return "replay";
		return await this.failsWhenRescored(index) ? "rescored" : void 0;
	}
	async isNew(index) {
		const { participants, tally, facts } = this.context;
		if (typeof tally.history?.pairs[index] === "number") return false;
		this.pairsInFiles ??= facts.readBaseSuite().then((suite) => suite && (require_gate ??= require("./chunk-gate.js")).historyFor(suite, tally.change).pairs);
		const pairs = await this.pairsInFiles;
		return pairs ? pairs[index] === null : participants.sides.base?.isBeforeTheEval === true;
	}
	async replaysAPass(index) {
		const { participants, scorer, replays, tally } = this.context;
		const own = tally.change.cases[index];
		let hasPassed = false;
		for (const recording of await replays?.recordingsOf(index) ?? []) {
			const play = await participants.sides.play(slotOfBase(index), { taping: {
				recording,
				isKeyless: true
			} });
			if (!play?.tape?.hasSameOutcome || play.failure) {
				own.base_difference = play?.tape?.difference?.label;
				return false;
			}
			const values = (await scorer.tryOut(slotOfBase(index), play))?.map((require_model ??= require("./chunk-model.js")).numberIn) ?? [];
			hasPassed ||= !(require_gate ??= require("./chunk-gate.js")).watchedMetrics(tally.change).some((metric) => (require_gate ??= require("./chunk-gate.js")).misses(metric, own, values[metric.at]));
		}
		return hasPassed;
	}
	async failsWhenRescored(index) {
		const { scorer, tally, facts } = this.context;
		const { change, history } = tally;
		const [own, pair] = [change.cases[index], history?.pairs[index]];
		if (!history || typeof pair !== "number" || (require_gate ??= require("./chunk-gate.js")).isRewritten(history, change, index)) return false;
		const failed = (require_gate ??= require("./chunk-gate.js")).watchedMetrics(change).filter((metric) => (require_gate ??= require("./chunk-gate.js")).whyNotComparable(history.past, change.metrics[metric.at]) && (require_model ??= require("./chunk-model.js")).allScoresOf(own, metric.at).some((score) => (require_gate ??= require("./chunk-gate.js")).misses(metric, own, score)));
		const replies = (facts.baseline?.run.read(pair).attempts ?? []).filter(({ failure, transcript }) => !failure && !transcript.masked).slice(0, failed.length > 0 ? REPLIES_TO_RESCORE : 0);
		const trials = (await Promise.all(replies.map((play, trial) => scorer.tryOut(slotOfBase(index, trial), play)))).map((scores) => scores?.map((require_model ??= require("./chunk-model.js")).numberIn) ?? []);
		return failed.length > 0 && failed.every(({ at, limitOf }) => (require_gate ??= require("./chunk-gate.js")).isAsBad((require_model ??= require("./chunk-model.js")).allScoresOf({ trials }, at), (require_model ??= require("./chunk-model.js")).allScoresOf(own, at), limitOf(own)));
	}
};
// src/engine/measurement.ts
const SLOTS_UNDER_WAY = 512;
const SLOTS_NAMED = 3;
function howEnded(cause, change) {
	if (cause === void 0) return {};
	const isScored = !(require_gate ??= require("./chunk-gate.js")).hasError(change) && change.cases.every(({ trials }) => trials.some(Boolean));
	const [message, kind] = [(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(cause), (require_in_workers ??= require("./chunk-in-workers.js")).kindOf(cause)];
	return kind === "quota" && isScored ? { cut_short: message } : {
		stopped: message,
		stoppedBy: kind
	};
}
var Measurement = class Measurement {
	tally;
	base;
	notes = [];
	warnings = [];
	markDone;
	participants;
	replays;
	width;
	ending;
	static async open(plan, host, output) {
		return new Measurement(plan, host, await openJournal(plan.suite, output, host));
	}
	constructor(plan, host, { journal, markDone }) {
		this.markDone = markDone;
		this.participants = new Participants(plan, host, journal);
		this.width = Math.max(SLOTS_UNDER_WAY, plan.suite.options.concurrency ?? 0);
		this.tally = { change: {
			...journal.tallyOf("change"),
			max_error_rate: (require_model ??= require("./chunk-model.js")).maxErrorRateOf(plan.suite.config.gate)
		} };
		this.replays = host.recordings && new Replays(this.participants, host.recordings, this.tally);
	}
	async play(baseFacts) {
		const { participants, tally, replays } = this;
		const { plan, host, journal } = participants;
		const arrival = Promise.resolve(baseFacts?.then((facts) => this.compareWith(facts))).then(() => this);
		const scorer = new Scorer(participants, arrival, replays);
		try {
			await participants.start();
			await replays?.begin(arrival).catch(() => {});
			await this.fillSlots(scorer, arrival);
			await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(arrival, host.runtime.signal).catch(() => {});
		} catch (error) {
			await participants.close();
			throw error;
		}
		await participants.runner?.explainFailures((require_model ??= require("./chunk-model.js")).stumblesTooOften((require_gate ??= require("./chunk-gate.js")).checkStumbles(tally)));
		const cause = participants.stop.signal.reason ?? participants.signal.reason;
		if (cause !== void 0) scorer.addUnreachedTraces();
		const ending = howEnded(cause, tally.change);
		(require_gate ??= require("./chunk-gate.js")).settle(tally, this.trialPlan);
		const written = trackedFilesWritten(participants);
		const hasFailed = () => cause === void 0 && !plan.suite.shard && (require_gate ??= require("./chunk-gate.js")).decide(tally).result === "fail";
		const alone = await passesAlone(participants, scorer, hasFailed);
		await participants.settleAccounts();
		if (replays && cause === void 0) await orWarn("save the recordings", host.runtime.log, () => replays.keep());
		this.warnings = [
			...await written,
			...alone,
			...replays?.onDrift() ?? []
		];
		const { max_broken, accepted } = tally.change;
		const bars = {
			max_broken,
			max_error_rate: (require_model ??= require("./chunk-model.js")).maxErrorRateOf(plan.suite.config.gate),
			accepted
		};
		const unread = ending.stopped ? void 0 : neverLookedUp(journal.lookedUp, plan.metrics, plan.suite);
		const never_seen = unread ? [...neverSeenIn(journal, plan), ...unread.faults] : [];
		this.notes = unread?.notes ?? [];
		const run = journal.close({
			...ending,
			...bars,
			base: tally.base,
			commit: host.commit,
			never_seen
		});
		this.ending = participants.close();
		return run;
	}
	async close({ isDone }) {
		await this.ending;
		if (isDone) this.markDone();
	}
	get trialPlan() {
		const { base, tally, participants } = this;
		const { suite } = participants.plan;
		const fewest = Math.min(suite.trials.min ?? 1, suite.trials.max ?? Number.POSITIVE_INFINITY);
		return {
			...(require_gate ??= require("./chunk-gate.js")).trialPlanFor(base ? suite.trials : {
				min: fewest,
				max: fewest
			}, {
				cases: suite.shard?.total_cases ?? suite.cases.length,
				isPartial: suite.chosenFrom !== void 0,
				isShard: suite.shard !== void 0,
				extendsHistory: base?.isDefaultBranch && !suite.chosenFrom,
				takesTurns: participants.sides.sharePort && tally.base?.state === "ready",
				lacksNoise: !tally.history && suite.metrics.some((require_model ??= require("./chunk-model.js")).comparesWithBase),
				isFrugal: participants.journal.isOnFreeTier || participants.limits.isOnFreeTier
			}),
			slots: this.width * SLOTS_NAMED
		};
	}
	compareWith(facts) {
		const { tally, participants } = this;
		const { suite } = participants.plan;
		const { baseline, earlier = [], accepted } = facts;
		this.base = facts;
		tally.change = {
			...tally.change,
			max_broken: suite.max_broken,
			accepted,
			areReplaysFinal: this.replays?.areFinal
		};
		tally.history = baseline && (require_gate ??= require("./chunk-gate.js")).historyFor(baseline.run, tally.change, baseline.isStale);
		if (suite.mayNeedBase) {
			participants.sides.base = new (require_base ??= (require("./chunk-base.js"))).BaseSide({
				suite,
				facts,
				history: tally.history,
				cases: participants.journal.tallyOf("base").cases,
				runtime: participants.host.runtime,
				signal: participants.stop.signal,
				makeRunner: (setup) => participants.runnerFor(setup)
			});
			tally.base = participants.sides.base.tally;
		}
		for (const run of earlier) for (const [index, own] of tally.change.cases.entries()) (require_model ??= require("./chunk-model.js")).addEarlier(own, run.change[index]);
	}
	async fillSlots(scorer, arrival) {
		const { signal, host, journal } = this.participants;
		const { cases } = this.tally.change;
		const progress = {
			done: cases.filter(({ trials }) => trials[0]).length,
			total: cases.length,
			repeats: 0
		};
		const fill = async (slot, isWanted) => {
			await scorer.fill(slot, isWanted);
			progress[(require_model ??= require("./chunk-model.js")).isFirst(slot) ? "done" : "repeats"]++;
			host.onProgress(progress);
		};
		const pool = {
			next: () => (require_gate ??= require("./chunk-gate.js")).next(this.tally, this.trialPlan),
			fill,
			width: this.width,
			signal
		};
		await runPool(pool);
		await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(arrival, signal).catch(() => {});
		const { participants, replays, tally, base: facts } = this;
		const witnesses = facts && tally.base && new WitnessSearch({
			participants,
			scorer,
			replays,
			tally,
			facts
		});
		for (let goesOn = true; goesOn;) {
			await runPool(pool);
			if (signal.aborted) break;
			const recalled = (require_gate ??= require("./chunk-gate.js")).toPlayLive(tally, this.trialPlan);
			for (const index of recalled) journal.append({
				type: "replay",
				case: index,
				replay: { state: "recalled" }
			});
			progress.done -= recalled.length;
			goesOn = recalled.length > 0 || Boolean(await witnesses?.search((require_gate ??= require("./chunk-gate.js")).verdictSoFar(tally, this.trialPlan)));
		}
		host.onProgress();
	}
};
// src/engine/plan.ts
async function casesToGrade(setup, runtime, problems) {
	const { options, project } = setup;
	const { traces: named, workingDirectory } = options;
	const find = () => named.length > 0 ? (require_config ??= require("./chunk-config.js")).expandPaths(named, workingDirectory, "traces", "*.json") : [(require_config ??= require("./chunk-config.js")).newestTraces(project.root)];
	const files = problems.attempt(find) ?? [];
	const scratch = runtime.scratch();
	const byFile = [];
	for (const file of files) byFile.push(await problems.attemptLater((require_results ??= require("./chunk-results.js")).readTraces(file, scratch, (require_config ??= require("./chunk-config.js")).namingOf(setup).map)) ?? []);
	const traces = byFile.flat();
	return {
		files,
		cases: traces.map(({ testCase }) => testCase),
		traces
	};
}
async function casesToPlay(setup, strict, problems) {
	const files = (setup.config.isSound("gate.datasets") || setup.options.datasets.length > 0) && problems.attempt(() => (require_config ??= require("./chunk-config.js")).datasetFiles(setup, strict, problems)) || [];
	const naming = (require_config ??= require("./chunk-config.js")).namingOf(setup);
	const found = await problems.attemptLater((require_datasets ??= require("./chunk-datasets.js")).readDatasets(files, problems, naming));
	if (found?.cases.length) reviewFieldMap(naming.map, setup, problems);
	return {
		files,
		cases: [],
		...found
	};
}
function checkAgent(setup, cases, isOptional, problems) {
	const found = new (require_model ??= (require("./chunk-model.js"))).Problems();
	(require_agents ??= require("./chunk-agents.js")).reviewAgent(setup, cases, found);
	(require_attempts ??= require("./chunk-attempts.js")).reviewHooksAndStubs(setup, cases, problems);
	const list = isOptional && !setup.config.gate.agent ? problems.warnings : problems.errors;
	for (const problem of found.errors) list.push(problem);
}
function usableMaxBroken(setup, metrics, problems) {
	const { options } = setup;
	const bar = (require_config ??= require("./chunk-config.js")).maxBroken(setup);
	if (bar === void 0 || options.shard || !metrics.some((require_model ??= require("./chunk-model.js")).isGated) || (require_gate ??= require("./chunk-gate.js")).watchedMetrics({ metrics }).length > 0) return bar;
	if (options.metrics && options.maxBroken === void 0) problems.warn("max_broken is not checked, because the metrics option leaves out every metric of quality with a threshold.");
	else problems.error("max_broken counts the cases that come to miss a threshold, and no metric of quality has one. Add one under thresholds, or leave max_broken out.");
}
async function makePlan(requested, options, runtime, planning) {
	(require_config ??= require("./chunk-config.js")).addOptionSecrets(runtime.secrets, options);
	const mode = options.traces.length > 0 ? "grade" : requested;
	const problems = new (require_model ??= (require("./chunk-model.js"))).Problems();
	const loaded = (require_config ??= require("./chunk-config.js")).loadSetup(options, problems);
	(require_config ??= require("./chunk-config.js")).addSetupSecrets(runtime.secrets, loaded);
	const { files: caseFiles, cases, evalsets = [], traces, strayKeys } = await (mode === "grade" ? casesToGrade(loaded, runtime, problems) : casesToPlay(loaded, planning.strict, problems));
	const criteria = (require_config ??= require("./chunk-config.js")).withAdkCriteria(loaded, evalsets, cases, problems);
	const setup = {
		...loaded,
		config: criteria.config
	};
	const { metrics, infos } = (require_metrics ??= require("./chunk-metrics.js")).chooseMetrics(setup, mode, cases, problems);
	const notes = mode !== "generate" && !planning.skipsAgent ? reviewFields({
		cases,
		strayKeys
	}, metrics, setup, problems) : [];
	const chosen = await (require_config ??= require("./chunk-config.js")).chosenNumbers(cases, setup, runtime, problems);
	if (mode !== "grade" && !planning.skipsAgent && setup.config.isSound("gate.agent")) checkAgent(setup, cases, planning.agentIsOptional, problems);
	if (mode === "run" && setup.config.isSound("gate.agent")) reviewSight(metrics, setup, problems);
	const max_broken = usableMaxBroken(setup, infos, problems);
	const trials = (require_config ??= require("./chunk-config.js")).trialSettings(setup, problems);
	const notices = problems.warnings.map((require_model ??= require("./chunk-model.js")).formatProblem);
	for (const notice of notices) runtime.log.warn(notice);
	problems.throwIfAny();
	notices.push(...notes);
	const codeFiles = [...metrics.map(({ code }) => code?.file), (require_config ??= require("./chunk-config.js")).hookSettings(setup)?.path].filter((file) => file !== void 0);
	const files = [
		...caseFiles,
		...criteria.files,
		...codeFiles,
		...setup.config.file ? [setup.config.file] : []
	];
	const bars = mode === "generate" ? { accepted: [] } : {
		max_broken,
		accepted: (require_config ??= require("./chunk-config.js")).acceptedIn(setup.config, infos)
	};
	const ofChoice = (items) => chosen ? items.filter((_, index) => chosen.has(index)) : items;
	const choice = {
		cases: ofChoice(cases),
		chosenFrom: chosen && cases.length
	};
	return {
		suite: (require_config ??= require("./chunk-config.js")).makeSuite({
			...setup,
			...bars,
			...choice,
			mode,
			metrics: infos,
			trials,
			caseFiles,
			files,
			notices
		}),
		metrics,
		notes,
		traces: traces && (require_config ??= require("./chunk-config.js")).shardOf(ofChoice(traces), setup)
	};
}
async function readWholeSuite(options, { signal }) {
	const silent = new (require_runtime ??= (require("./chunk-runtime.js"))).Runtime(signal, {
		info() {},
		warn() {}
	});
	return (await makePlan("run", {
		...options,
		shard: void 0,
		cases: [],
		tags: [],
		failed: void 0
	}, silent, {
		strict: false,
		skipsAgent: true
	}).finally(() => silent.dispose())).suite;
}
// src/engine/evaluate.ts
async function evaluate(plan, host) {
	const { suite } = plan;
	const { runtime } = host;
	const { sources } = await (require_base ??= require("./chunk-base.js")).withNamedBaseline(suite.options, runtime, host.baseSources);
	const baseCommit = sources.then(({ revision }) => "commit" in revision && suite.mayNeedBase ? revision.commit : void 0);
	const measurement = await Measurement.open(plan, host, {
		folder: outputFolder(suite),
		baseCommit
	});
	const run = await measurement.play(sources.then((found) => (require_base ??= require("./chunk-base.js")).learnBaseFacts(suite, found, readWholeSuite, runtime)));
	const { tally, base } = measurement;
	const warnings = [...base?.notices ?? [], ...measurement.warnings];
	for (const warning of warnings) runtime.log.warn(warning);
	for (const note of [...plan.notes, ...measurement.notes]) runtime.log.info(note);
	const notices = [
		...suite.notices,
		...measurement.notes,
		...warnings
	];
	const { baseSuite, weakened } = await base?.fromFiles ?? {};
	const shard = run.shard && {
		...run.shard,
		history: host.history?.name
	};
	const forMerge = shard && notices.length > 0 ? notices.map((notice) => runtime.secrets.mask(notice)) : void 0;
	const change = {
		...run,
		shard,
		weakened,
		fields: suite.config.gate.fields,
		trust_base: suite.config.gate.trust_base,
		...(require_config ??= require("./chunk-config.js")).worldHashes(suite),
		notices: forMerge
	};
	const evaluation = await conclude({
		...tally,
		change,
		base: run.base,
		baseSuite
	}, {
		...base,
		setup: suite,
		notices,
		traces: suite.mode === "grade" ? suite.caseFiles : []
	}, host);
	if (suite.mode === "run" && !run.shard && !run.chosen_from) await orWarn("save the traces", runtime.log, () => saveTraces(run, { folder: (require_config ??= require("./chunk-config.js")).tracesFolder(suite.project.root) }));
	const isSaved = evaluation.files?.results !== void 0;
	await measurement.close({ isDone: isSaved && evaluation.run.stopped === void 0 });
	if (run.shard && !isSaved) throw new Error("The shard's results could not be saved, so merge would lack them.");
	return evaluation;
}
// src/engine/evaluate-shards.ts
const SHARDS_LACKED_BARS = "The shards ran without max_broken or these thresholds, so they may not have repeated their suspects, and one unlucky reply can count as a broken case. Give them the same bars as the merge.";
async function evaluateShards(options, host) {
	const { runtime } = host;
	const problems = new (require_model ??= (require("./chunk-model.js"))).Problems();
	const setup = (require_config ??= require("./chunk-config.js")).loadSetup(options, problems);
	(require_config ??= require("./chunk-config.js")).addSetupSecrets(runtime.secrets, setup);
	const files = (require_config ??= require("./chunk-config.js")).expandPaths(options.merge, options.workingDirectory, "merge", "**/results_*.json");
	const merged = await (require_results ??= require("./chunk-results.js")).mergeShards(files, runtime);
	const metrics = (require_config ??= require("./chunk-config.js")).withRequestedBars(merged.metrics, setup, problems);
	problems.throwIfAny();
	const ofConfig = setup.config.gate.max_broken;
	const configured = options.config ? ofConfig ?? merged.max_broken : merged.max_broken ?? ofConfig;
	const max_broken = options.maxBroken ?? configured;
	const run = {
		...merged,
		metrics,
		max_broken
	};
	const { sources } = await (require_base ??= require("./chunk-base.js")).withNamedBaseline(options, runtime, host.baseSources);
	const { baseline, revision } = await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(sources, runtime.signal).catch(() => ({}));
	const history = baseline && (require_gate ??= require("./chunk-gate.js")).historyFor(baseline.run, run, baseline.isStale);
	const needsBase = max_broken !== void 0 || metrics.some((require_model ??= require("./chunk-model.js")).comparesWithBase);
	const base = run.base ?? (needsBase ? {
		...(require_base ??= require("./chunk-base.js")).NOT_LOOKED_FOR,
		cases: []
	} : void 0);
	const shardsHadBars = merged.max_broken !== void 0 && (require_gate ??= require("./chunk-gate.js")).watchedMetrics(merged).length === (require_gate ??= require("./chunk-gate.js")).watchedMetrics(run).length;
	const notices = [...run.notices ?? [], ...max_broken === void 0 || shardsHadBars ? [] : [SHARDS_LACKED_BARS]];
	return conclude({
		change: run,
		history,
		base
	}, {
		setup,
		baseline,
		revision,
		notices
	}, host);
}
Object.defineProperty(exports, "Measurement", {
	enumerable: true,
	get: function() {
		return Measurement;
	}
});
Object.defineProperty(exports, "canReplay", {
	enumerable: true,
	get: function() {
		return canReplay;
	}
});
Object.defineProperty(exports, "evaluate", {
	enumerable: true,
	get: function() {
		return evaluate;
	}
});
Object.defineProperty(exports, "evaluateShards", {
	enumerable: true,
	get: function() {
		return evaluateShards;
	}
});
Object.defineProperty(exports, "fingerprintsOf", {
	enumerable: true,
	get: function() {
		return fingerprintsOf;
	}
});
Object.defineProperty(exports, "isAccepted", {
	enumerable: true,
	get: function() {
		return isAccepted;
	}
});
Object.defineProperty(exports, "makePlan", {
	enumerable: true,
	get: function() {
		return makePlan;
	}
});
Object.defineProperty(exports, "orWarn", {
	enumerable: true,
	get: function() {
		return orWarn;
	}
});
Object.defineProperty(exports, "outputFolder", {
	enumerable: true,
	get: function() {
		return outputFolder;
	}
});
Object.defineProperty(exports, "prepareFolder", {
	enumerable: true,
	get: function() {
		return prepareFolder;
	}
});
Object.defineProperty(exports, "saveTraces", {
	enumerable: true,
	get: function() {
		return saveTraces;
	}
});
