"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_runtime;
let require_model;
let require_tap_reading;
let node_fs;
let node_path = require("node:path");
let node_events;
let node_http;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/tap/key-source.ts
function keySourceOf({ headers, url }, env) {
	return [...(require_tap_reading ??= require("./chunk-tap-reading.js")).CREDENTIAL_HEADERS.map((name) => [name, headers[name]]), ["key", url.searchParams.get("key")]].flatMap(([place, sent]) => {
		const [, scheme = "", key] = /^(\S+ )?(.+)/.exec(String(sent ?? "")) ?? [];
		const variables = key && Object.keys(env).filter((name) => env[name]?.trim() === key);
		return variables ? `${place}: ${/^bearer $/i.test(scheme) ? "Bearer " : ""}${variables.sort().join()}` : [];
	}).join("; ") || void 0;
}
// src/tap/answer-order.ts
const GAP_MS = 20;
const PATIENCE_MS = 1e3;
var AnswerOrder = class {
	heldMs = 0;
	isAbandoned = false;
	recorded;
	asked = new Set();
	held = new Map();
	lastGivenAt = 0;
	timer;
	constructor(recorded) {
		this.recorded = recorded;
	}
	turnOf(call) {
		const at = this.recorded.indexOf(call);
		this.asked.add(at);
		if (this.isAbandoned || this.held.size === 0 && this.overlapping(at).length === 0) return void 0;
		return new Promise((give) => {
			this.held.set(at, {
				askedAt: performance.now(),
				give
			});
			this.giveWhatIsDue();
		});
	}
	abandon() {
		this.isAbandoned = true;
		this.giveWhatIsDue();
	}
	overlapping(at) {
		const askedAfter = (one) => this.recorded[one].askedAfter;
		return [...this.recorded.keys()].filter((other) => other !== at && askedAfter(other) <= at && askedAfter(at) <= other);
	}
	giveWhatIsDue() {
		clearTimeout(this.timer);
		for (const [at, { askedAt, give }] of [...this.held].sort(([a], [b]) => a - b)) {
			const { waitMs } = this.recorded[at];
			const now = performance.now();
			const waitedMs = now - Math.max(askedAt, this.lastGivenAt);
			const isNext = this.overlapping(at).every((other) => this.asked.has(other));
			const leftMs = isNext ? this.lastGivenAt + GAP_MS - now : waitMs + PATIENCE_MS - waitedMs;
			if (leftMs > 0 && !this.isAbandoned) {
				this.timer = setTimeout(() => this.giveWhatIsDue(), leftMs).unref();
				return;
			}
			this.isAbandoned ||= !isNext;
			this.heldMs += Math.min(waitedMs, waitMs + GAP_MS);
			this.lastGivenAt = now;
			this.held.delete(at);
			give();
		}
	}
};
// src/tap/times.ts
const WEEKDAYS = [
	"Sun",
	"Mon",
	"Tue",
	"Wed",
	"Thu",
	"Fri",
	"Sat"
];
const FURTHEST_MS = 3456e7;
const localDay = (at) => Date.UTC(at.getFullYear(), at.getMonth(), at.getDate());
function stampOf([written, weekday, date = "", time, zone = ""], clock) {
	const hash = (require_in_workers ??= require("./chunk-in-workers.js")).hashOf(written).slice(0, 12);
	const day = new Date(`${date} 00:00`);
	if (weekday && !weekday.startsWith(WEEKDAYS[day.getDay()] ?? "?")) return [hash];
	const at = time ? Date.parse(`${date} ${time.replace(/\s?([AP]M)/, " $1")} ${zone}`) : localDay(day);
	const distance = at - (time ? clock.startedAt : localDay(new Date(clock.startedAt)));
	if (!(Math.abs(distance) < FURTHEST_MS)) return [hash];
	if (!time) return [
		hash,
		distance,
		0
	];
	const grain = /:\d\d:/.test(time) ? 1e3 : 6e4;
	const isDuring = ([from, to]) => at > from - grain && at <= to;
	return isDuring([clock.startedAt, Date.now()]) || clock.loading && isDuring(clock.loading) ? [
		hash,
		0,
		0
	] : [
		hash,
		distance,
		Date.now() - clock.startedAt + grain
	];
}
function formOf(written, ...[, , , zone = ""]) {
	return `\0${written.slice(0, written.length - zone.length).replace(/[A-Z][a-z]+|[AP]M/g, "W").replace(/\.\d+|\d+/g, (digits) => digits.startsWith(".") ? ".".repeat(digits.length) : "0")}${zone}\0`;
}
function withoutTimes(text, clock) {
	const found = /\d{4}/.test(text) ? [...text.matchAll((require_model ??= require("./chunk-model.js")).TIME)] : [];
	return {
		rest: found.length > 0 ? text.replace((require_model ??= require("./chunk-model.js")).TIME, formOf) : text,
		stamps: found.map((match) => stampOf(match, clock)),
		times: found.map(([written]) => written)
	};
}
function isAsFar([, before, slackBefore = 0], [, now, slackNow = 0]) {
	return before !== void 0 && now !== void 0 && Math.abs(before - now) <= Math.max(slackBefore, slackNow);
}
// src/tap/digest.ts
const LIKE_AN_ID = /(?<![\w-])[\w-]{0,40}\d[\w-]{7,200}|\d\d:\d\d:\d\d[.\d]*/g;
const digestOf = (parts, clock) => parts.map(({ label, text }) => {
	const { rest, stamps } = withoutTimes(text, clock);
	const loose = rest.replace(LIKE_AN_ID, (word) => /\d.*\d.*\d/.test(word) ? "" : word);
	return [
		label,
		(require_in_workers ??= require("./chunk-in-workers.js")).hashOf(rest).slice(0, 22),
		(require_in_workers ??= require("./chunk-in-workers.js")).hashOf(loose).slice(0, 6),
		...stamps
	];
});
function likenessOfParts([, hashBefore, , ...before], [, hash, , ...now]) {
	if (hashBefore !== hash) return "different";
	const moved = before.flatMap((stamp, at) => stamp[0] === now[at]?.[0] ? [] : isAsFar(stamp, now[at] ?? [""]));
	return moved.length === 0 ? "same" : moved.every(Boolean) ? "in-time" : "different";
}
function likenessOf(before, now) {
	if (before.length !== now.length) return "different";
	const each = before.map((part, at) => likenessOfParts(part, now[at]));
	return each.includes("different") ? "different" : each.includes("in-time") ? "in-time" : "same";
}
function sharedParts(before, now) {
	const known = new Set(before.map(([, hash]) => hash));
	return now.filter(([, hash]) => known.has(hash)).length;
}
function firstDifference(before, now) {
	const at = now.findIndex((part, place) => !before[place] || likenessOfParts(before[place], part) === "different");
	const [old, own] = [before[at < 0 ? now.length : at], now[at]];
	const [label = ""] = (old && !now.some(([label]) => label === old[0]) ? old : own ?? old) ?? [];
	return old?.[0] === own?.[0] && old?.[2] === own?.[2] ? {
		label,
		varies: true
	} : { label };
}
// src/tap/track.ts
const LAST_BYTES_MS = 1e3;
const NOT_SENT = {
	status: 400,
	contentType: "application/json",
	text: "{\"error\":{\"code\":400,\"message\":\"agent-eval-gate did not send this call, since it differs from the recording\"}}"
};
const CALL_COUNT = { label: "the number of model calls" };
const KEY_SOURCE = { label: "where the key comes from" };
var Track = class {
	said = [];
	calls = [];
	possibleCalls = [];
	kept = [];
	live = (require_model ??= require("./chunk-model.js")).noUsage();
	replayed = (require_model ??= require("./chunk-model.js")).noUsage();
	waitMs = {
		replayed: 0,
		live: 0
	};
	difference;
	hasLiveCall = false;
	hasMovedInTime = false;
	wasCutOff = false;
	hasGaps = false;
	wasDisturbed = false;
	order;
	options;
	unused;
	pending = new Set();
	lastAnsweredAt = 0;
	constructor(options) {
		this.options = options;
		this.unused = [...options.recorded ?? []];
		this.order = new AnswerOrder(options.recorded ?? []);
	}
	get isReplaying() {
		return this.options.recorded !== void 0 && !this.difference;
	}
	get unusedCalls() {
		return this.unused.length;
	}
	onCall(request) {
		const { clock, keeps, isKeyless } = this.options;
		const call = { request };
		const digest = this.isReplaying || keeps ? digestOf((require_tap_reading ??= require("./chunk-tap-reading.js")).partsOf(request), clock) : [];
		this.calls.push(call);
		this.possibleCalls.push(call);
		const recorded = this.isReplaying ? this.take(digest, request) : void 0;
		if (recorded) {
			call.answer = recorded.answer;
			this.kept.push({
				...recorded,
				askedAfter: this.kept.length
			});
			this.waitMs.replayed += recorded.waitMs;
			this.count(call, this.replayed);
			return this.order.turnOf(recorded)?.then(() => recorded.answer) ?? recorded.answer;
		}
		this.order.abandon();
		if (isKeyless || this.hasMovedInTime) {
			this.wasCutOff = true;
			return NOT_SENT;
		}
		return this.goLive(call, digest);
	}
	async settle() {
		if (this.pending.size > 0) await Promise.race([Promise.all(this.pending), (require_runtime ??= require("./chunk-runtime.js")).sleep(LAST_BYTES_MS)]);
		this.hasGaps ||= this.pending.size > 0;
	}
	async end() {
		await this.settle();
		this.wasCutOff ||= this.isReplaying && this.order.isAbandoned && this.unused.length > 0;
	}
	take(digest, { keySource }) {
		const { unused } = this;
		const likenesses = unused.map(({ request }) => likenessOf(request, digest));
		const at = likenesses.includes("same") ? likenesses.indexOf("same") : likenesses.indexOf("in-time");
		if (at >= 0 && !this.options.isKeyless && unused[at]?.keySource !== keySource) {
			this.difference = KEY_SOURCE;
			return;
		}
		if (at >= 0) {
			this.hasMovedInTime ||= likenesses[at] === "in-time";
			return unused.splice(at, 1)[0];
		}
		const closeness = ({ request }) => 2 * sharedParts(request, digest) - request.length;
		const [nearest] = unused.toSorted((a, b) => closeness(b) - closeness(a));
		this.difference = nearest ? firstDifference(nearest.request, digest) : CALL_COUNT;
	}
	goLive(call, digest) {
		const [sentAt, askedAfter] = [performance.now(), this.kept.length];
		let end = () => {};
		const ending = new Promise((resolve) => {
			end = resolve;
		});
		this.hasLiveCall = true;
		this.pending.add(ending);
		return (answer, brokeOff) => {
			const waitMs = Math.round(performance.now() - Math.max(sentAt, this.lastAnsweredAt));
			this.lastAnsweredAt = performance.now();
			this.waitMs.live += waitMs;
			this.pending.delete(ending);
			end();
			call.answer = answer;
			if (brokeOff) call.brokeOff = true;
			this.hasGaps ||= !answer;
			if (answer?.status !== 200) return;
			if (this.options.keeps) this.kept.push({
				request: digest,
				keySource: call.request.keySource,
				answer,
				askedAfter,
				waitMs
			});
			this.count(call, this.live);
		};
	}
	count(call, total) {
		(require_model ??= require("./chunk-model.js")).addUsage(total, (require_tap_reading ??= require("./chunk-tap-reading.js")).usageIn(call) ?? {
			...(require_model ??= require("./chunk-model.js")).noUsage(),
			calls: 1
		});
	}
};
// src/tap/tap.ts
var Tap = class {
	placeholders;
	runtime;
	told = new Set();
	proxy;
	constructor(runtime, placeholders) {
		this.runtime = runtime;
		this.placeholders = placeholders;
	}
	async variablesFor(env, listener) {
		this.proxy ??= Promise.resolve().then(() => require("./chunk-proxy.js")).then((module) => new module.Proxy(this.runtime));
		const variables = await (await this.proxy).open(env, listener).catch((error) => {
			this.tellOnce(`Model calls are not seen, since the tap could not be started: ${error.message}`);
		});
		return {
			...this.placeholders,
			...variables
		};
	}
	tellOnce(message) {
		if (!this.told.has(message)) this.runtime.log.info(message);
		this.told.add(message);
	}
};
var Caller = class {
	refusals = 0;
	doTagsMislead = false;
	heldBack = new Set();
	env = {};
	tap;
	open = new Map();
	saidByEnded = new Map();
	lastEnded = [];
	variables;
	constructor(tap) {
		this.tap = tap;
	}
	variablesFor(env) {
		this.env = env;
		this.variables ??= this.tap.variablesFor(env, this);
		return this.variables;
	}
	begin(id, track) {
		this.open.set(id, track);
	}
	async end(id) {
		const track = this.open.get(id);
		this.open.delete(id);
		if (track?.said.length) {
			this.saidByEnded.set(id, track.said);
			this.lastEnded = [...this.lastEnded.slice(-128), track.said];
		}
		await track?.end();
	}
	onCall(request) {
		request.keySource = keySourceOf(request, this.env);
		const isKeyless = this.tap.placeholders !== void 0;
		const owner = this.ownerOf(request);
		if (owner === "unknown") {
			this.onUnseen();
			if (isKeyless) for (const other of this.open.values()) other.wasCutOff = true;
		}
		const track = typeof owner === "string" ? void 0 : owner;
		if (!track && isKeyless) this.heldBack.add(request.tag ?? "");
		const taker = track ?? new Track({
			clock: { startedAt: 0 },
			isKeyless
		});
		const answer = taker.onCall(request);
		if (owner === "unknown") for (const other of this.open.values()) other.possibleCalls.push(...taker.calls);
		return answer;
	}
	ownerOf(request) {
		const { tag } = request;
		const open = [...this.open.values()];
		if (!tag) return (require_tap_reading ??= require("./chunk-tap-reading.js")).isLate(request, this.lastEnded, open) ? "nobody" : (require_tap_reading ??= require("./chunk-tap-reading.js")).tieCall(request, open) ?? "unknown";
		const tagged = this.open.get(tag);
		const said = tagged?.said ?? this.saidByEnded.get(tag);
		if (!said?.length) return tagged ?? "nobody";
		const own = this.doTagsMislead && !tagged ? [] : said;
		if (!(require_tap_reading ??= require("./chunk-tap-reading.js")).isMistagged(request, own, open)) return tagged ?? "nobody";
		if (!this.doTagsMislead) this.spoilTwins(open);
		this.doTagsMislead = true;
		return (require_tap_reading ??= require("./chunk-tap-reading.js")).tieCall(request, open) ?? tagged ?? "unknown";
	}
	spoilTwins(open) {
		for (const track of open) track.wasCutOff ||= open.some((other) => other !== track && other.said[0] === track.said[0]);
	}
	onUnseen() {
		for (const track of this.open.values()) track.hasGaps = true;
	}
	onCertificateRefused(host) {
		this.refusals++;
		for (const track of this.open.values()) track.hasGaps = track.wasDisturbed = true;
		this.tap.tellOnce(`A client refused the tap's certificate, so calls to ${host} are neither seen nor replayed.`);
	}
};
// src/tap/outcome.ts
const LABELS = {
	turns: "the conversation",
	reply: "the reply",
	endState: "the end state",
	agents: "the agent's set-up"
};
const MARK = "\0mark ";
const isFrameworkId = (key, value) => typeof value === "string" && (key === "id" ? /^lc_[\da-f-]{36}$/.test(value) : /^subAgent\w+Id$/.test(key));
function marked({ date: _date, latencyMs: _latency, ...fields }) {
	const { turns, paused = [], innerCalls = [], stubbedCalls = [] } = fields;
	const calls = turns.flat().flatMap(({ content }) => content?.parts ?? []).flatMap((part) => part.function_call ?? part.function_response ?? []);
	const ids = new Set([
		...calls,
		...paused,
		...innerCalls,
		...stubbedCalls
	].flatMap(({ id }) => id ?? []));
	const values = [];
	const numbers = new Map();
	function mark(key, value) {
		const isTime = key === "event_time" && "author" in this;
		const isId = /id$/i.test(key) && ids.has(value) || isFrameworkId(key, value);
		if (!isTime && !isId) return value;
		if (isTime || !numbers.has(value)) numbers.set(value, values.push(value) - 1);
		return MARK + numbers.get(value);
	}
	return {
		texts: Object.entries(fields).filter(([, value]) => value !== void 0).sort(([a], [b]) => a < b ? -1 : 1).map(([name, value]) => [name, (require_in_workers ??= require("./chunk-in-workers.js")).toJson(value, mark)]),
		values
	};
}
function outcomeOf(transcript, clock) {
	const { texts, values } = marked(transcript);
	const parts = [{
		label: "the user's message",
		text: Buffer.from((require_in_workers ??= require("./chunk-in-workers.js")).toJson(transcript.turns.map(([first]) => first?.content?.parts?.map(({ text }) => text)))).toString("hex")
	}, ...texts.map(([name, text]) => ({
		label: LABELS[name] ?? "the transcript",
		text
	}))];
	const times = texts.flatMap(([, text]) => withoutTimes(text, clock).times);
	return {
		digest: digestOf(parts, clock),
		marks: {
			values,
			times,
			date: transcript.date
		}
	};
}
function putMarks(transcript, { values, times, date }) {
	const recordedTimes = times.values();
	const unmark = (leaf) => typeof leaf === "string" && leaf.startsWith(MARK) ? values[Number(leaf.slice(6))] : leaf;
	for (const [name, text] of marked(transcript).texts) Object.assign(transcript, { [name]: (require_in_workers ??= require("./chunk-in-workers.js")).mapLeaves((require_in_workers ??= require("./chunk-in-workers.js")).fromJson((require_model ??= require("./chunk-model.js")).withTimes(text, recordedTimes)), unmark) });
	transcript.date = date;
}
// src/tap/tape.ts
const SAME_OWN_TIME = {
	ms: 100,
	share: .1
};
var Tape = class {
	agent;
	hasSameOutcome = false;
	difference;
	options;
	clock;
	metrics = new Map();
	recordedAnswers;
	answers = new Map();
	recalled = (require_model ??= require("./chunk-model.js")).noUsage();
	hasLiveAnswer = false;
	ended;
	constructor(options, clock) {
		this.options = options;
		this.clock = clock;
		this.agent = new Track({
			...options,
			clock,
			recorded: options.recording?.calls
		});
		this.recordedAnswers = new Map(options.recording?.answers);
	}
	ofUser = {
		recall: (key) => this.agent.isReplaying ? this.recall(key) : void 0,
		keep: (key, answer) => {
			this.answers.set(key, answer);
			if (this.agent.isReplaying) this.agent.difference = { label: "what the simulated user is told" };
		}
	};
	recall(key) {
		const answer = this.recordedAnswers.get(key);
		if (answer) this.answers.set(key, answer);
		(require_model ??= require("./chunk-model.js")).addUsage(this.recalled, answer?.usage);
		return answer;
	}
	keep(key, answer) {
		this.answers.set(key, answer);
		this.hasLiveAnswer = true;
	}
	trackOf(metric) {
		const recorded = this.options.recording?.metricCalls.find(([name]) => name === metric)?.[1];
		const track = new Track({
			...this.options,
			clock: { startedAt: Date.now() },
			recorded
		});
		this.metrics.set(metric, track);
		return track;
	}
	get isWhollyReplayed() {
		const { agent } = this;
		return agent.isReplaying && agent.replayed.calls > 0 && !agent.hasGaps;
	}
	get saved() {
		const total = (require_model ??= require("./chunk-model.js")).noUsage();
		for (const usage of [this.recalled, ...this.tracks.map(({ replayed }) => replayed)]) (require_model ??= require("./chunk-model.js")).addUsage(total, usage);
		return total;
	}
	get answerText() {
		return this.tracks.flatMap(({ calls }) => calls.flatMap((call) => (require_tap_reading ??= require("./chunk-tap-reading.js")).answeredIn(call)?.steps ?? [])).map((step) => "text" in step ? step.text : (require_in_workers ??= require("./chunk-in-workers.js")).toJson(step)).join("");
	}
	endAttempt(transcript) {
		const { recording, keeps } = this.options;
		const { agent } = this;
		const measuredMs = (transcript.latencyMs ?? 0) - Math.round(agent.order.heldMs);
		this.difference = agent.difference;
		if (agent.replayed.calls > 0) transcript.latencyMs = measuredMs + agent.waitMs.replayed;
		if (!keeps && !this.isWhollyReplayed) return;
		const { digest, marks } = outcomeOf(transcript, this.clock);
		const latencyMs = measuredMs + agent.waitMs.replayed;
		this.ended = {
			outcome: digest,
			marks,
			latencyMs,
			ownMs: measuredMs - agent.waitMs.live
		};
		if (!recording || !this.isWhollyReplayed) return;
		if (agent.unusedCalls > 0) this.difference = CALL_COUNT;
		else if (likenessOf(recording.outcome, digest) === "different") this.difference = firstDifference(recording.outcome, digest);
		if (this.difference) return;
		this.hasSameOutcome = true;
		putMarks(transcript, recording.marks);
		const grownMs = measuredMs - recording.ownMs;
		const isAsFast = grownMs <= Math.max(SAME_OWN_TIME.ms, recording.latencyMs * SAME_OWN_TIME.share);
		transcript.latencyMs = recording.latencyMs + (isAsFast ? 0 : grownMs);
	}
	isVoid(hasFailed) {
		const { agent } = this;
		if (this.options.isKeyless) return false;
		const mayHaveFailedOnReplay = agent.replayed.calls > 0 && (agent.hasLiveCall || !this.options.isFinal);
		return agent.wasCutOff || agent.hasMovedInTime && !this.hasSameOutcome || hasFailed && (agent.wasDisturbed || mayHaveFailedOnReplay);
	}
	isUntouched(scores) {
		const isWhole = ({ hasLiveCall, hasGaps }) => !hasLiveCall && !hasGaps;
		return this.hasSameOutcome && !this.hasLiveAnswer && this.tracks.every(isWhole) && scores === this.options.recording?.scores;
	}
	toRecording(scores) {
		const { agent, ended } = this;
		const isLive = agent.replayed.calls === 0 || this.options.keepsMixed && agent.hasLiveCall;
		if (!this.options.keeps || !ended || !isLive || agent.hasGaps || agent.kept.length === 0) return void 0;
		const metricCalls = [...this.metrics].map(([name, { kept }]) => [name, kept]);
		return {
			calls: agent.kept,
			metricCalls,
			answers: [...this.answers],
			...ended,
			scores
		};
	}
	get tracks() {
		return [this.agent, ...this.metrics.values()];
	}
};
// src/tap/choice.ts
const MOST_TAKES = 3;
const LAPSES_AFTER_MS = 6048e5;
const isCurrent = ({ liveAt }) => Math.abs(Date.now() - liveAt) < LAPSES_AFTER_MS;
function chooseTakes(candidates) {
	const seen = new Set();
	const kinds = candidates.filter(({ tools }) => (require_model ??= require("./chunk-model.js")).addIfNew(seen, tools.join()));
	const toolsOf = (takes) => new Set(takes.flatMap(({ tools }) => tools)).size;
	let groups = [[]];
	let best = [];
	for (let size = 1; size <= MOST_TAKES && (best.length === 0 || toolsOf(best) < toolsOf(kinds)); size++) {
		groups = groups.flatMap((group) => kinds.slice(kinds.indexOf(group.at(-1)) + 1).map((take) => [...group, take]));
		for (const group of groups) if (best.length === 0 || toolsOf(group) > toolsOf(best)) best = group;
	}
	return best;
}
// src/tap/google-sign-in.ts
async function signInAs(token, runtime) {
	const server = (0, (node_http ??= require("node:http")).createServer)((_, response) => {
		response.writeHead(200, {
			"content-type": "application/json",
			connection: "close"
		});
		response.end(JSON.stringify({
			access_token: token,
			token_type: "Bearer",
			expires_in: 86400
		}));
	}).unref();
	runtime.onDispose(() => server.close());
	await (0, (node_events ??= require("node:events")).once)(server.listen(0, "127.0.0.1"), "listening");
	const url = `http://127.0.0.1:${server.address().port}/`;
	const credentials = {
		type: "external_account",
		audience: token,
		subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
		token_url: url,
		credential_source: { url }
	};
	const file = node_path.default.join(runtime.temporaryFolder(), "credentials.json");
	(0, (node_fs ??= require("node:fs")).writeFileSync)(file, JSON.stringify(credentials));
	return file;
}
// src/tap/placeholders.ts
const PLACEHOLDER = "placeholder-for-replay";
const GOOGLE_SIGN_IN = "GOOGLE_APPLICATION_CREDENTIALS";
const GOOGLE_PROJECT = "GOOGLE_CLOUD_PROJECT";
const SWITCHES = ["GOOGLE_GENAI_USE_ENTERPRISE", "GOOGLE_GENAI_USE_VERTEXAI"];
const VERTEX_SETTINGS = [...SWITCHES, "GOOGLE_CLOUD_LOCATION"];
const isModelKey = (name) => name.endsWith("_API_KEY") || name === GOOGLE_SIGN_IN;
function placeholdersOf({ env, ownVariables, options }) {
	const isSecret = (name) => isModelKey(name) || ownVariables.includes(name) && (require_runtime ??= require("./chunk-runtime.js")).isSecretName(name);
	const hidden = [...Object.keys(env).filter(isSecret), ...env[GOOGLE_SIGN_IN] ? [GOOGLE_PROJECT] : []];
	const settings = env[GOOGLE_SIGN_IN] ? VERTEX_SETTINGS : options.geminiApiKey ? SWITCHES : [];
	const entries = [...hidden.map((name) => [name, PLACEHOLDER]), ...settings.map((name) => [name, env[name]])];
	return Object.fromEntries(entries.filter(([name = ""]) => env[name]));
}
async function neededPlaceholders(recorded, { env }, lacksSecret, runtime) {
	const keys = Object.keys(recorded).filter(isModelKey);
	if (!(lacksSecret || keys.length > 0 && keys.every((name) => !env[name]))) return void 0;
	const isLacking = (name) => !env[name] && (isModelKey(name) || (require_runtime ??= require("./chunk-runtime.js")).isSecretName(name) || [GOOGLE_PROJECT, ...VERTEX_SETTINGS].includes(name));
	const isNeeded = ([name, value]) => isLacking(name) || SWITCHES.includes(name) && value === "false";
	const needed = Object.fromEntries(Object.entries(recorded).filter(isNeeded));
	return needed[GOOGLE_SIGN_IN] ? {
		...needed,
		[GOOGLE_SIGN_IN]: await signInAs(PLACEHOLDER, runtime)
	} : needed;
}
Object.defineProperty(exports, "Caller", {
	enumerable: true,
	get: function() {
		return Caller;
	}
});
Object.defineProperty(exports, "Tap", {
	enumerable: true,
	get: function() {
		return Tap;
	}
});
Object.defineProperty(exports, "Tape", {
	enumerable: true,
	get: function() {
		return Tape;
	}
});
Object.defineProperty(exports, "Track", {
	enumerable: true,
	get: function() {
		return Track;
	}
});
Object.defineProperty(exports, "chooseTakes", {
	enumerable: true,
	get: function() {
		return chooseTakes;
	}
});
Object.defineProperty(exports, "isCurrent", {
	enumerable: true,
	get: function() {
		return isCurrent;
	}
});
Object.defineProperty(exports, "neededPlaceholders", {
	enumerable: true,
	get: function() {
		return neededPlaceholders;
	}
});
Object.defineProperty(exports, "placeholdersOf", {
	enumerable: true,
	get: function() {
		return placeholdersOf;
	}
});
