"use strict";
let require_in_workers;
let require_runtime;
let require_gate;
let node_perf_hooks;
// src/pacing/deadline.ts
function withDeadline(deadline, work, place) {
	const { ms, who, source, setting, signal } = deadline;
	if (signal.aborted) return Promise.reject(signal.reason);
	const controller = new AbortController();
	return new Promise((resolve, reject) => {
		const settle = () => {
			clearTimeout(timer);
			stopListening();
		};
		const fail = (error) => {
			settle();
			reject(error);
		};
		const cancel = (reason) => {
			fail(reason);
			controller.abort(reason);
		};
		let timer = setTimeout(function expire() {
			const left = (place?.queuedUntil() ?? Number.NEGATIVE_INFINITY) + ms - Date.now();
			if (left > 0) timer = setTimeout(expire, left);
			else cancel(new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError(who, "timeout", `${source} timed out after ${ms / 1e3} s (set by ${setting})`));
		}, ms);
		const stopListening = (require_runtime ??= require("./chunk-runtime.js")).onAbort(signal, cancel);
		work(controller.signal).then((result) => {
			settle();
			place?.answered();
			resolve(result);
		}, fail);
	});
}
// src/pacing/own-time.ts
const MOST_ROOM = 16;
const SHARE_FOR_PROBES = .08;
const HEAD_START = .08;
const SAME_LATENCY = 1.15;
const STEADY_BY = {
	fewest: 3,
	most: 8
};
var OwnTime = class {
	room = 1;
	inFlight = new Set();
	total = {
		answers: 0,
		latencyMs: 0,
		waitedMs: 0
	};
	recentMs = [];
	get limit() {
		const { answers, latencyMs, waitedMs } = this.total;
		const mayProbe = answers > STEADY_BY.fewest && waitedMs <= latencyMs * SHARE_FOR_PROBES;
		return Math.min(MOST_ROOM, this.room + (mayProbe ? Math.ceil(this.room / 4) : 0));
	}
	async time(send) {
		const usualMs = this.total.latencyMs / Math.max(1, this.total.answers);
		if (this.inFlight.size >= this.room) await (require_runtime ??= require("./chunk-runtime.js")).sleep(usualMs * HEAD_START);
		const sent = {
			at: performance.now(),
			endedAt: Number.POSITIVE_INFINITY
		};
		const earlier = [...this.inFlight];
		this.inFlight.add(sent);
		try {
			const answer = await send();
			this.learn(sent.at, earlier, usualMs);
			return answer;
		} finally {
			sent.endedAt = performance.now();
			this.inFlight.delete(sent);
		}
	}
	learn(sentAt, earlier, usualMs) {
		const now = performance.now();
		const latencyMs = now - sentAt;
		const servedAt = now - this.leastServiceMs();
		const servedAlongside = earlier.filter(({ at, endedAt }) => at <= sentAt - usualMs * HEAD_START / 2 && endedAt > servedAt);
		if (latencyMs <= usualMs * SAME_LATENCY) this.room = Math.max(this.room, servedAlongside.length + 1);
		const hadRoomAt = earlier.map(({ endedAt }) => Math.min(endedAt, now)).sort((a, b) => b - a)[this.room - 1] ?? sentAt;
		this.total.answers++;
		this.total.latencyMs += latencyMs;
		this.total.waitedMs += hadRoomAt - sentAt;
		if (hadRoomAt === sentAt && this.total.answers > 1) this.recentMs.push(latencyMs);
		if (this.recentMs.length > STEADY_BY.most) this.recentMs.shift();
	}
	leastServiceMs() {
		const [least, most] = [Math.min(...this.recentMs), Math.max(...this.recentMs)];
		return this.recentMs.length >= STEADY_BY.fewest && most <= least * SAME_LATENCY ? least / SAME_LATENCY : 0;
	}
};
// src/pacing/busy.ts
const SAMPLE_MS = 50;
const MOST_CHECKS = 16;
function watchBusyShare() {
	let [mark, markedAt, share] = [
		(node_perf_hooks ??= require("node:perf_hooks")).performance.eventLoopUtilization(),
		Date.now(),
		0
	];
	return () => {
		if (Date.now() - markedAt < SAMPLE_MS) return share;
		const now = (node_perf_hooks ??= require("node:perf_hooks")).performance.eventLoopUtilization();
		share = (node_perf_hooks ??= require("node:perf_hooks")).performance.eventLoopUtilization(now, mark).utilization;
		mark = now;
		markedAt = Date.now();
		return share;
	};
}
function afterIdleFor(ms, then) {
	const start = (node_perf_hooks ??= require("node:perf_hooks")).performance.eventLoopUtilization();
	let checks = 0;
	const timer = setInterval(() => {
		if ((node_perf_hooks ??= require("node:perf_hooks")).performance.eventLoopUtilization(start).idle < ms && ++checks < MOST_CHECKS) return;
		clearInterval(timer);
		then();
	}, ms / 2);
}
// src/pacing/call-log.ts
const WINDOW_MS = 61e3;
const COSTS_KEPT = 20;
const SPENT_BY = .75;
var CallLog = class {
	isDirect;
	guessedCost = 1;
	calls = [];
	toldCosts = [];
	prunedAt = Date.now();
	constructor(isDirect) {
		this.isDirect = isDirect;
	}
	get tellsCost() {
		return this.isDirect || this.toldCosts.length > 0;
	}
	get cost() {
		const { toldCosts } = this;
		return toldCosts.length > 0 ? toldCosts.reduce((a, b) => a + b) / toldCosts.length : this.guessedCost;
	}
	get recent() {
		this.prune();
		return this.calls;
	}
	get used() {
		const { cost } = this;
		return this.recent.reduce((total, { modelCalls, outcome }) => total + (modelCalls ?? (outcome === "failed" ? (cost - 1) / 2 : cost)), 0);
	}
	get averageInFlight() {
		return this.recent.filter(({ outcome }) => outcome === "answered").reduce((total, { tookMs = 0 }) => total + tookMs, 0) / WINDOW_MS;
	}
	start() {
		const call = {
			startedAt: Date.now(),
			leavesAt: this.isDirect ? Date.now() + WINDOW_MS : Number.POSITIVE_INFINITY
		};
		if (Date.now() - this.prunedAt > 61e3) this.prune();
		this.calls.push(call);
		return call;
	}
	end(call, outcome, modelCalls, isStrict = false) {
		call.tookMs = Date.now() - call.startedAt;
		call.leavesAt = Math.min(call.leavesAt, call.startedAt + call.tookMs * (isStrict ? 1 : SPENT_BY) + WINDOW_MS);
		call.outcome = outcome;
		call.modelCalls = modelCalls;
		if (outcome === "answered" && modelCalls) this.toldCosts.push(modelCalls);
		if (this.toldCosts.length > COSTS_KEPT) this.toldCosts.shift();
	}
	prune() {
		this.prunedAt = Date.now();
		this.calls = this.calls.filter(({ leavesAt }) => leavesAt > this.prunedAt);
	}
};
// src/pacing/congestion.ts
const RECENT = 16;
const EARLIER = 112;
const PRIOR = {
	failures: 2,
	calls: 12
};
const QUIET_BACKGROUND = .1;
const FALSE_ALARM_CHANCE = .001;
const HIGHEST_BACKGROUND = .64;
const REMEMBERED = 4096;
const FINE = 0;
const FAILED = 1;
const EXPLAINED = 2;
var CongestionTest = class {
	outcomes = new Uint8Array(REMEMBERED);
	isAboveCeiling = [];
	started = 0;
	firstSinceAlarm = 0;
	start(isAboveCeiling) {
		this.outcomes[this.started % REMEMBERED] = FINE;
		this.isAboveCeiling[this.started % REMEMBERED] = isAboveCeiling;
		return this.started++;
	}
	fail(order) {
		this.outcomes[order % REMEMBERED] = FAILED;
		if (order < this.firstSinceAlarm) {
			this.explain(order, order);
			return "again";
		}
		const first = Math.max(order - RECENT + 1, this.firstSinceAlarm);
		const { failures, calls } = this.count(first, order);
		const background = this.backgroundBefore(first);
		if (!(this.isAboveCeiling[order % REMEMBERED] && background < QUIET_BACKGROUND) && (require_gate ??= require("./chunk-gate.js")).binomialTail(failures, calls, background) > FALSE_ALARM_CHANCE) return "random";
		this.explain(first, this.started - 1);
		this.firstSinceAlarm = this.started;
		return "alarm";
	}
	isLongRunAfter(order) {
		const { failures, calls } = this.count(Math.max(order + 1, this.started - EARLIER), this.started - 1);
		const explained = Math.min(EARLIER, this.started - order - 1) - calls;
		return this.backgroundBefore(order + 1) ** (failures + explained) <= FALSE_ALARM_CHANCE;
	}
	backgroundBefore(order) {
		const { failures, calls } = this.count(Math.max(0, order - EARLIER), order - 1);
		const seen = failures + PRIOR.failures;
		return Math.min(HIGHEST_BACKGROUND, (seen + Math.sqrt(seen)) / (calls + PRIOR.calls));
	}
	count(first, last) {
		const counts = {
			failures: 0,
			calls: 0
		};
		for (let order = first; order <= last; order++) {
			const outcome = this.outcomes[order % REMEMBERED];
			if (outcome === FAILED) counts.failures++;
			if (outcome !== EXPLAINED) counts.calls++;
		}
		return counts;
	}
	explain(first, last) {
		for (let order = first; order <= last; order++) {
			const at = order % REMEMBERED;
			if (this.outcomes[at] === FAILED && this.isAboveCeiling[at] !== false) this.outcomes[at] = EXPLAINED;
		}
	}
};
// src/pacing/window.ts
const FIRST_SIZE = 64;
const LARGEST_SIZE = 256;
const CUBIC_GROWTH = 1 / 16;
const BUSY_SHARE = {
	toGrow: .75,
	toShrink: .95
};
const SIZE_WHEN_BUSY = 24;
const SAME_CEILING = 1.25;
var CongestionWindow = class {
	size;
	ceiling;
	earlierCeiling;
	cap;
	slowStartBelow = Number.POSITIVE_INFINITY;
	roundsSinceFall = 0;
	constructor(cap) {
		this.cap = cap ?? LARGEST_SIZE;
		this.size = cap ?? FIRST_SIZE;
	}
	get provenCeiling() {
		const { ceiling = 0, earlierCeiling = 0 } = this;
		const isRepeated = Math.max(ceiling, earlierCeiling) <= Math.min(ceiling, earlierCeiling) * SAME_CEILING;
		return ceiling > 1 && isRepeated && this.size < ceiling * 2 ? ceiling : void 0;
	}
	doubleAfterSilence() {
		if (this.ceiling === void 0) this.size = Math.min(this.cap, this.size * 2);
	}
	grow(busyShare) {
		if (busyShare > BUSY_SHARE.toShrink && this.size > SIZE_WHEN_BUSY) this.size--;
		if (busyShare > BUSY_SHARE.toGrow && this.size >= SIZE_WHEN_BUSY) return;
		this.roundsSinceFall += 1 / this.size;
		const cubic = (this.ceiling ?? 0) + CUBIC_GROWTH * this.roundsSinceFall ** 3;
		const wanted = this.size < this.slowStartBelow ? Number.POSITIVE_INFINITY : Math.max(this.size, cubic);
		this.size = Math.min(this.cap, this.size + 1, wanted);
	}
	fallTo(held, isNew = true) {
		if (isNew) this.earlierCeiling = this.ceiling;
		this.size = this.ceiling = Math.max(1, Math.min(Math.floor(this.size), Math.floor(held)));
		this.slowStartBelow = 0;
		this.roundsSinceFall = 0;
	}
	restart() {
		this.slowStartBelow = FIRST_SIZE / 8;
	}
	undoFalls() {
		this.size = Math.max(this.size, Math.min(this.cap, FIRST_SIZE));
		this.ceiling = this.earlierCeiling = void 0;
		this.slowStartBelow = Number.POSITIVE_INFINITY;
	}
};
// src/pacing/limiter.ts
const SILENCE_MS = 25;
const QUOTA_HEADROOM = 2;
const CALLS_A_MINUTE_EACH = 30;
var Limiter = class {
	log;
	startsCases;
	window;
	congestion = new CongestionTest();
	quota;
	inFlight = 0;
	successes = 0;
	lastSuccessAt = Number.NEGATIVE_INFINITY;
	pausedUntil = 0;
	options;
	waiting = [];
	withMaxLoad = new Set();
	busyShare = watchBusyShare();
	quotaName = "";
	newest = {
		started: -1,
		answered: -1
	};
	isWatchingForSilence = false;
	wakeTimer;
	closedBy;
	constructor(options) {
		this.options = options;
		this.log = new CallLog(options.kind === "judge");
		this.startsCases = options.kind === "agent";
		this.window = new CongestionWindow(options.concurrency);
		options.limits.add(options.name, this);
	}
	get hasWaiters() {
		return this.waiting.length > 0;
	}
	get isRefusingAll() {
		return this.congestion.isLongRunAfter(this.newest.answered);
	}
	acquire({ ticket, maxLoad, isInCase }) {
		return new Promise((resolve, reject) => {
			if (this.closedBy) return reject(this.closedBy);
			const place = this.waiting.findLastIndex((waiter) => waiter.ticket <= ticket) + 1;
			this.waiting.splice(place, 0, {
				ticket,
				maxLoad,
				isInCase,
				resolve,
				reject
			});
			this.admit();
			if (!this.hasWaiters || this.isWatchingForSilence) return;
			this.isWatchingForSilence = true;
			afterIdleFor(SILENCE_MS, () => this.doubleIfSilent());
		});
	}
	ended(permit, isAnswered, modelCalls) {
		permit.load = Math.max(permit.load, this.inFlight);
		this.log.end(permit.logged, isAnswered ? "answered" : "failed", modelCalls, this.quota?.isFreeTier);
		if (!isAnswered) return;
		if (this.inFlight >= Math.floor(this.window.size)) this.window.grow(this.busyShare());
		this.newest.answered = Math.max(this.newest.answered, permit.order);
		this.successes++;
		this.lastSuccessAt = Date.now();
	}
	failed(permit) {
		const cause = this.congestion.fail(permit.order);
		if (cause === "random") return;
		this.window.fallTo(this.inFlight - 1, cause === "alarm");
		if (this.inFlight === 1) this.window.restart();
	}
	refusedByQuota({ quota: told, retryAfterMs, isFreeTier }, isRepeat) {
		const quota = this.join(told?.name ?? this.quotaName);
		quota.stated = told?.callsAMinute ?? quota.stated;
		quota.isFreeTier = isFreeTier ?? quota.isFreeTier;
		quota.refuse(this, retryAfterMs, isRepeat);
		const worthTrying = Math.max(Math.ceil(this.log.averageInFlight * QUOTA_HEADROOM), (quota.stated ?? 0) / CALLS_A_MINUTE_EACH);
		if (isRepeat) this.window.fallTo(1, false);
		else if (!this.log.isDirect || !quota.stated) this.window.fallTo(worthTrying, false);
		return quota;
	}
	timedOut(permit, isRepeat) {
		const held = (this.successes - permit.successesBefore) / 2;
		this.window.fallTo(isRepeat ? Math.min(held, this.window.size / 2) : held, false);
	}
	hadCompany(permit) {
		return permit.load > 1 || this.newest.started > permit.order;
	}
	wasOvertaken(permit) {
		return this.newest.answered > permit.order;
	}
	liftLoadLimits() {
		this.window.undoFalls();
		this.withMaxLoad.clear();
		for (const waiter of this.waiting) waiter.maxLoad = void 0;
	}
	pause(ms) {
		this.pausedUntil = Math.max(this.pausedUntil, Date.now() + ms);
	}
	release(permit) {
		this.inFlight--;
		this.withMaxLoad.delete(permit);
		if (this.quota) this.quota.ended(permit.admission, permit.logged.outcome === "answered");
		else this.admit();
	}
	close(reason) {
		this.closedBy ??= reason;
		clearTimeout(this.wakeTimer);
		for (const waiter of this.waiting.splice(0)) waiter.reject(reason);
	}
	admit() {
		const pauseMs = this.pausedUntil - Date.now();
		if (pauseMs > 0) {
			clearTimeout(this.wakeTimer);
			this.wakeTimer = setTimeout(() => this.admit(), pauseMs);
			return;
		}
		while (this.inFlight < this.mostInFlight()) {
			const next = this.waiting.findIndex(({ maxLoad }) => maxLoad === void 0 || this.inFlight < maxLoad);
			if (next < 0) return;
			const admission = this.quota?.admissionFor(this, this.waiting[next]?.isInCase);
			if (this.quota && !admission) return;
			this.start(this.waiting.splice(next, 1)[0], admission);
		}
	}
	lesson() {
		const { quota, quotaName: name, log, window } = this;
		const size = quota?.stated ?? quota?.size ?? Number.POSITIVE_INFINITY;
		if (quota && !quota.isRefuted && Number.isFinite(size)) return { quota: {
			name,
			size,
			stated: quota.stated,
			is_free_tier: quota.isFreeTier,
			cost: log.cost
		} };
		return window.provenCeiling && !quota ? { ceiling: window.provenCeiling } : void 0;
	}
	recall({ ceiling, quota }) {
		if (ceiling) this.window.fallTo(ceiling);
		if (!quota) return;
		this.join(quota.name);
		this.log.guessedCost = quota.cost;
	}
	join(name) {
		this.quotaName = name;
		this.quota = this.options.limits.quota(name);
		this.quota.join(this);
		return this.quota;
	}
	mostInFlight() {
		let most = Math.min(Math.floor(this.window.size), this.options.room?.() ?? Number.POSITIVE_INFINITY);
		for (const { maxLoad = most } of this.withMaxLoad) most = Math.min(most, maxLoad);
		return most;
	}
	start({ resolve, ticket, maxLoad }, admission) {
		const load = ++this.inFlight;
		this.newest.started = this.congestion.start(this.window.ceiling === void 0 ? void 0 : load > this.window.ceiling);
		const permit = {
			ticket,
			maxLoad,
			order: this.newest.started,
			load,
			successesBefore: this.successes,
			logged: this.log.start(),
			admission
		};
		if (maxLoad !== void 0) this.withMaxLoad.add(permit);
		resolve(permit);
	}
	doubleIfSilent() {
		if (this.newest.started >= this.inFlight) return;
		this.window.doubleAfterSilence();
		this.admit();
	}
};
// src/pacing/queue-watch.ts
var QueueWatch = class {
	sent = 0;
	newestAnswered = -1;
	lastAnswerAt = Number.NEGATIVE_INFINITY;
	join(weight = "heavy") {
		const order = this.sent++;
		return {
			answered: () => {
				if (weight === "light") return;
				this.newestAnswered = Math.max(this.newestAnswered, order);
				this.lastAnswerAt = Date.now();
			},
			queuedUntil: () => this.newestAnswered > order ? Number.NEGATIVE_INFINITY : this.lastAnswerAt
		};
	}
};
// src/pacing/retries.ts
const FIRST_BACKOFF_MS = 250;
const LONG_WAIT_MS = 5e3;
const MINUTE_QUOTA_AFTER_MS = 6e3;
const UNREACHABLE_TRIES = 5;
const OVERLOAD_TRIES = 3;
const TIMEOUT_TRIES = 8;
const OVERTAKEN_TRIES = 3;
const DEAD_AFTER_UNANSWERED = 3;
const DEAD_AFTER_UNREACHABLE = 10;
const BROKEN_AFTER_LOST = 3;
var Tries = class {
	ticket;
	maxLoad;
	overloads = 0;
	unreachables = 0;
	timeouts = 0;
	crashes = 0;
	overtaken = false;
	firstOverloadAt;
	isInCase;
	constructor(ticket, isInCase = false) {
		this.isInCase = isInCase;
		this.ticket = isInCase ? -1 : ticket;
	}
};
var Outage = class {
	startedAt = Date.now();
	unanswered = new Set();
	loneRefusals = 0;
	quotaWaits = 0;
	unreachables = 0;
};
const backoffMs = (round, longest) => Math.min(FIRST_BACKOFF_MS * 2 ** round, longest) * (.75 + Math.random() / 4);
const inSeconds = (ms) => `${Math.round(ms / 1e3)} s`;
var RetryPolicy = class {
	limiter;
	options;
	told = new Set();
	outage;
	lostCalls = 0;
	constructor(limiter, options) {
		this.limiter = limiter;
		this.options = options;
	}
	noteSuccess() {
		this.outage = void 0;
	}
	afterFailure(error, permit, tries) {
		const { failure } = error;
		this.outage ??= new Outage();
		if (failure.kind === "overload") return this.afterOverload(failure, permit, tries, this.outage);
		if (failure.kind === "timeout") return this.afterTimeout(failure, permit, tries, this.outage);
		if (failure.kind === "unreachable") return this.afterUnreachable(failure, permit, tries, this.outage);
		if (failure.kind === "crash" && this.options.crashRetries) return this.afterCrash(error, permit, tries);
		if ((require_in_workers ??= require("./chunk-in-workers.js")).endsRun(failure)) this.limiter.close(error);
		throw error;
	}
	loadAfterCrash({ load }, { crashes }) {
		if (this.lostCalls >= BROKEN_AFTER_LOST) return void 0;
		if (crashes > 1 && crashes === this.options.crashRetries) return 1;
		const { ceiling = load } = this.limiter.window;
		return ceiling < load && crashes === 1 ? ceiling : Math.ceil(Math.min(ceiling, load) / 2);
	}
	afterCrash(error, permit, tries) {
		if (this.lostCalls < BROKEN_AFTER_LOST) this.limiter.failed(permit);
		if (++tries.crashes <= (this.options.crashRetries ?? 0)) return backoffMs(0, this.longestPauseMs);
		if (++this.lostCalls === BROKEN_AFTER_LOST) this.limiter.liftLoadLimits();
		throw error;
	}
	afterUnreachable(failure, permit, tries, outage) {
		this.limiter.failed(permit);
		if (++tries.unreachables < UNREACHABLE_TRIES) return backoffMs(tries.unreachables - 1, this.longestPauseMs);
		const isDead = ++outage.unreachables >= DEAD_AFTER_UNREACHABLE;
		throw this.giveUp(failure, ` (tried ${UNREACHABLE_TRIES} times)`, isDead);
	}
	afterOverload(failure, permit, tries, outage) {
		const { limiter } = this;
		const { retryAfterMs = 0, message } = failure;
		if (failure.quota?.callsAMinute === void 0) limiter.failed(permit);
		outage.unanswered.add(tries);
		tries.overloads++;
		tries.firstOverloadAt ??= Date.now();
		const waited = Date.now() - Math.max(tries.firstOverloadAt, limiter.lastSuccessAt);
		const isQuota = this.isMinuteQuota(failure, outage);
		const isHopeless = limiter.quota && isQuota ? limiter.quota.isAlone(permit.logged) : limiter.isRefusingAll;
		if (tries.overloads >= OVERLOAD_TRIES && waited >= this.options.patienceMs && isHopeless) {
			const isDead = outage.unanswered.size >= DEAD_AFTER_UNANSWERED || outage.quotaWaits > 0;
			throw this.giveUp(failure, ` (still overloaded after ${inSeconds(waited)}; see gate.retry_s)`, isDead);
		}
		if (isQuota) return this.waitForQuota(failure, outage);
		if (retryAfterMs >= LONG_WAIT_MS && Date.now() >= limiter.pausedUntil) this.options.tell?.(`Waiting ${inSeconds(retryAfterMs)}, as asked: ${message}`);
		limiter.pause(retryAfterMs);
		if (limiter.inFlight === 1) limiter.pause(backoffMs(outage.loneRefusals++, this.longestPauseMs));
		return backoffMs(Math.max(0, tries.overloads - OVERLOAD_TRIES), this.longestPauseMs / 4);
	}
	isMinuteQuota({ quota, retryAfterMs = 0 }, outage) {
		if (!quota) return false;
		if (quota.callsAMinute !== void 0 || this.limiter.quota?.explainsBareRefusal) return true;
		return Date.now() - outage.startedAt >= MINUTE_QUOTA_AFTER_MS && this.limiter.isRefusingAll || outage.quotaWaits > 0 || retryAfterMs >= MINUTE_QUOTA_AFTER_MS * 2;
	}
	waitForQuota(failure, outage) {
		if (Date.now() >= (this.limiter.quota?.pausedUntil ?? 0)) outage.quotaWaits++;
		const { stated, pausedUntil } = this.limiter.refusedByQuota(failure, outage.quotaWaits > 1);
		const quota = stated ? `a quota of ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(stated, "model call")} a minute` : "a quota by the minute";
		this.tellOnce("quota", `Keeping to ${quota}, after a wait of ${inSeconds(pausedUntil - Date.now())}: ${failure.message}`);
		return 0;
	}
	afterTimeout(failure, permit, tries, outage) {
		outage.unanswered.add(tries);
		tries.overtaken ||= this.limiter.wasOvertaken(permit);
		const mayBeOurLoad = this.limiter.hadCompany(permit);
		if (mayBeOurLoad) this.limiter.timedOut(permit, tries.timeouts > 0);
		const isDead = !mayBeOurLoad && outage.unanswered.size >= DEAD_AFTER_UNANSWERED;
		const mostTries = mayBeOurLoad && !tries.overtaken ? TIMEOUT_TRIES : OVERTAKEN_TRIES;
		if (!(!isDead && (mayBeOurLoad || this.options.retriesLoneTimeouts)) || ++tries.timeouts >= mostTries) throw this.giveUp(failure, "", isDead);
		this.tellOnce("timeout", `Trying again${mayBeOurLoad ? " with fewer calls at once" : ""}: ${failure.message}`);
		return 0;
	}
	get longestPauseMs() {
		return this.options.patienceMs / 8;
	}
	tellOnce(subject, message) {
		if (!this.told.has(subject)) this.options.tell?.(message);
		this.told.add(subject);
	}
	giveUp({ who, kind, message }, remark, targetIsDead) {
		if (!targetIsDead) return new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError(who, kind, message + remark);
		const error = new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError(who, "down", `No call is getting through. ${message}${remark}`);
		this.limiter.close(error);
		return error;
	}
};
// src/pacing/pacer.ts
var Pacer = class {
	queue = new QueueWatch();
	limiter;
	policy;
	options;
	tickets = 0;
	constructor(options) {
		this.options = options;
		this.limiter = new Limiter(options);
		this.policy = new RetryPolicy(this.limiter, options);
		(require_runtime ??= require("./chunk-runtime.js")).onAbort(options.signal, (reason) => this.limiter.close(reason));
	}
	async run(call, options = {}) {
		const { limiter, policy } = this;
		const { kind, signal, throttle, spend } = this.options;
		const { onRetry = this.options.onRetry, modelCalls, beforeTry, afterTry } = options;
		const tries = new Tries(this.tickets++, options.isInCase);
		tries.maxLoad = options.maxLoad;
		for (;;) {
			const permit = await limiter.acquire(tries);
			let failure;
			let waitMs;
			let isSent = false;
			const send = () => {
				isSent = true;
				return call();
			};
			try {
				if (throttle) await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(this.takeTurn(throttle), signal);
				signal.throwIfAborted();
				beforeTry?.();
				const result = await (spend ? spend(send, tries.isInCase) : send());
				limiter.ended(permit, true, modelCalls?.());
				policy.noteSuccess();
				afterTry?.(permit);
				return result;
			} catch (error) {
				limiter.ended(permit, false, isSent ? modelCalls?.() : 0);
				if (isSent) afterTry?.(permit);
				if (!(error instanceof (require_in_workers ??= require("./chunk-in-workers.js")).FailureError) || error.failure.who !== kind) throw error;
				failure = error.failure;
				if (options.isFinal?.(failure)) throw error;
				waitMs = policy.afterFailure(error, permit, tries);
				onRetry?.(failure);
			} finally {
				limiter.release(permit);
			}
			if (waitMs > 0) await (require_runtime ??= require("./chunk-runtime.js")).sleep(waitMs, signal);
			if (failure.kind === "crash") tries.maxLoad = policy.loadAfterCrash(permit, tries);
			if (failure.kind === "unreachable") tries.maxLoad = limiter.window.ceiling;
			if (failure.kind === "timeout") tries.ticket = this.tickets++;
		}
	}
	async takeTurn(throttle) {
		const pauseMs = () => Math.max(this.limiter.pausedUntil, this.limiter.quota?.pausedUntil ?? 0) - Date.now();
		await throttle();
		while (pauseMs() > 0) {
			await (require_runtime ??= require("./chunk-runtime.js")).sleep(pauseMs());
			await throttle();
		}
	}
};
// src/pacing/quota.ts
const EARLY_MS = 5e3;
const NEW_WEIGHT = .5;
const ROUNDING = 1e-9;
const isAnswered = ({ outcome }) => outcome === "answered";
const hasNotFailed = ({ outcome }) => outcome !== "failed";
var Quota = class {
	stated;
	size = Number.POSITIVE_INFINITY;
	isFreeTier = false;
	refusedAt;
	pausedUntil = 0;
	members = [];
	probes = {
		allowed: 1,
		inFlight: 0
	};
	reopensEarly = false;
	timer;
	get used() {
		return this.members.reduce((total, { log }) => total + log.used, 0);
	}
	get explainsBareRefusal() {
		const isNearlyFull = !Number.isFinite(this.size) || this.used >= this.size / 2;
		return this.stated === void 0 && this.refusedAt !== void 0 && isNearlyFull;
	}
	get isRefuted() {
		return this.refusedAt === void 0 && this.probes.allowed > 2;
	}
	isAlone(call) {
		return this.members.every(({ log }) => log.recent.every((other) => other === call));
	}
	join(member) {
		if (this.members.includes(member)) return;
		if (member.startsCases) this.members.push(member);
		else this.members.unshift(member);
	}
	admissionFor(member, isInCase = false) {
		if (this.isRefuted) return "within";
		const admission = member.startsCases && this.members.some((other) => !other.startsCases && other.hasWaiters) || Date.now() < this.pausedUntil ? void 0 : this.roomFor(member, isInCase);
		if (admission === "probe") this.probes.inFlight++;
		if (!admission) this.wakeLater();
		return admission;
	}
	ended(admission, wasAnswered) {
		if (admission === "probe") this.probes.inFlight--;
		if (admission === "probe" && wasAnswered) this.probes.allowed++;
		this.admitAll();
	}
	refuse(member, retryAfterMs, isRepeat) {
		const now = Date.now();
		this.refusedAt = now;
		this.probes.allowed = 1;
		const hasAnyAnswer = this.members.some(({ log }) => log.recent.some(isAnswered));
		if (hasAnyAnswer) this.inferCost();
		const held = hasAnyAnswer ? Math.max(1, this.used) : this.size;
		this.size = this.stated ?? (Number.isFinite(this.size) ? this.size + (held - this.size) * NEW_WEIGHT : held);
		this.reopensEarly = retryAfterMs !== void 0 && now + retryAfterMs < this.oldestStart() + 61e3 - EARLY_MS;
		const hasRoomAt = retryAfterMs !== void 0 && (member.log.isDirect || this.reopensEarly && !isRepeat) ? 0 : this.whenOneCallFits(member, isRepeat);
		this.pausedUntil = Math.max(this.pausedUntil, now + (retryAfterMs ?? 0), hasRoomAt);
	}
	close() {
		clearTimeout(this.timer);
	}
	roomFor(member, isInCase) {
		const used = isInCase ? member.log.used : this.used;
		if (used === 0 || used + member.log.cost <= this.size + ROUNDING) return "within";
		return this.mayProbe(member) && this.probes.inFlight < this.probes.allowed ? "probe" : void 0;
	}
	nextLeavesAt() {
		return this.members.flatMap(({ log }) => log.recent.filter(({ modelCalls }) => modelCalls !== 0)).reduce((soonest, { leavesAt }) => Math.min(soonest, leavesAt), Date.now() + WINDOW_MS);
	}
	mayProbe({ log }) {
		if (this.refusedAt === void 0) {
			const isIdle = this.members.every((member) => member.log.recent.every(({ outcome }) => outcome));
			return !this.isFreeTier || log.cost <= 1 || isIdle;
		}
		return !(!this.reopensEarly && this.size === this.stated && this.members.every(({ log }) => log.tellsCost)) && !this.isFreeTier;
	}
	oldestStart() {
		return Math.min(Date.now(), ...this.members.flatMap(({ log }) => log.recent[0]?.startedAt ?? []));
	}
	inferCost() {
		const { log } = this.members.findLast((member) => !member.log.tellsCost && member.log.recent.some(isAnswered)) ?? {};
		if (!log || this.stated === void 0) return;
		const answered = log.recent.filter(isAnswered).length;
		const halves = (log.recent.length - answered) / 2;
		const left = this.stated - (this.used - log.used);
		const cost = Math.max(1, (left + halves) / (answered + halves));
		const blended = log.guessedCost === 1 ? cost : log.guessedCost + (cost - log.guessedCost) * NEW_WEIGHT;
		log.guessedCost = this.isFreeTier ? Math.ceil(blended - ROUNDING) : blended;
	}
	whenOneCallFits({ log }, isRepeat) {
		return (isRepeat ? void 0 : log.recent.find(log.isDirect ? hasNotFailed : isAnswered))?.leavesAt ?? Date.now() + 61e3;
	}
	admitAll() {
		for (const member of this.members) member.admit();
	}
	wakeLater() {
		const now = Date.now();
		const at = now < this.pausedUntil ? this.pausedUntil : this.nextLeavesAt();
		clearTimeout(this.timer);
		this.timer = setTimeout(() => this.admitAll(), at - now);
	}
};
// src/pacing/limits.ts
const REMEMBERED_MS = 12096e5;
var Limits = class {
	quotas = new Map();
	targets = new Map();
	remembered = {};
	get isOnFreeTier() {
		return [...this.quotas.values()].some((quota) => quota.isFreeTier && !quota.isRefuted);
	}
	quota(name) {
		const quota = this.quotas.get(name) ?? new Quota();
		this.quotas.set(name, quota);
		return quota;
	}
	recall(learned) {
		const fresh = Object.entries(learned).filter(([, limit]) => Date.now() - limit.learned_at < REMEMBERED_MS);
		this.remembered = Object.fromEntries(fresh);
		for (const [name, limit] of fresh) {
			if (limit.quota) {
				const { name: quotaName, stated, size, is_free_tier } = limit.quota;
				Object.assign(this.quota(quotaName), {
					stated,
					size,
					isFreeTier: is_free_tier
				});
			}
			this.targets.get(name)?.recall(limit);
		}
	}
	add(name, target) {
		if (!this.targets.has(name)) this.targets.set(name, target);
		const limit = this.remembered[name];
		if (limit) target.recall(limit);
	}
	get learned() {
		const learned = { ...this.remembered };
		for (const [name, target] of this.targets) {
			const lesson = target.lesson();
			const learned_at = !lesson?.quota || this.quota(lesson.quota.name).refusedAt !== void 0 ? Date.now() : this.remembered[name]?.learned_at ?? 0;
			if (lesson) learned[name] = {
				...lesson,
				learned_at
			};
			else delete learned[name];
		}
		return learned;
	}
	get hasNews() {
		return (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(this.learned) !== (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(this.remembered);
	}
	close() {
		for (const quota of this.quotas.values()) quota.close();
	}
};
// src/pacing/throttle.ts
function createThrottle(perSecond) {
	let nextAt = 0;
	return async () => {
		const now = Date.now();
		const startAt = Math.max(now, nextAt);
		nextAt = startAt + 1e3 / perSecond;
		if (startAt > now) await (require_runtime ??= require("./chunk-runtime.js")).sleep(startAt - now);
	};
}
Object.defineProperty(exports, "Limits", {
	enumerable: true,
	get: function() {
		return Limits;
	}
});
Object.defineProperty(exports, "OwnTime", {
	enumerable: true,
	get: function() {
		return OwnTime;
	}
});
Object.defineProperty(exports, "Pacer", {
	enumerable: true,
	get: function() {
		return Pacer;
	}
});
Object.defineProperty(exports, "createThrottle", {
	enumerable: true,
	get: function() {
		return createThrottle;
	}
});
Object.defineProperty(exports, "withDeadline", {
	enumerable: true,
	get: function() {
		return withDeadline;
	}
});
