"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_runtime;
let require_model;
let node_fs;
let node_path = require("node:path");
let node_crypto;
let node_os;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/results/journal/case-tally.ts
var NewTally = class {
	key;
	id;
	file;
	line;
	wording;
	maskedContent;
	tags;
	skips;
	quarantine;
	readCase;
	trials = [];
	effort;
	written;
	hash;
	constructor(written, shown, file) {
		this.written = written;
		this.key = written.key;
		this.id = shown.id;
		this.file = file;
		this.line = written.line;
		this.wording = (require_model ??= require("./chunk-model.js")).wordingOf(written);
		this.maskedContent = shown === written ? void 0 : (require_model ??= require("./chunk-model.js")).contentOf(shown);
		this.readCase = () => shown;
		this.tags = shown.tags;
		this.skips = shown.skipMetrics;
		this.quarantine = shown.quarantine;
	}
	get content() {
		this.hash ??= (require_model ??= require("./chunk-model.js")).contentOf(this.written);
		return this.hash;
	}
};
function noteStubbedTools(tally, { stubbedCalls = [] }) {
	for (const { name, isRefused } of stubbedCalls) {
		const list = isRefused ? "refused" : "stubbed";
		if (!tally[list]?.includes(name)) tally[list] = [...tally[list] ?? [], name];
	}
}
// src/results/journal/files.ts
const NAME = /^journal_\d{8}_\d{6}_\w+\.jsonl$/;
const MOST_KEPT = 10;
const KEPT_AT_LEAST_MS = 864e5;
const thisWriter = () => ({
	pid: process.pid,
	host: (0, (node_os ??= require("node:os")).hostname)(),
	started: (require_runtime ??= require("./chunk-runtime.js")).liveProcesses(process.pid)[0]?.started
});
function isStillRunning({ pid, host, started }) {
	if (host !== (0, (node_os ??= require("node:os")).hostname)() || pid === process.pid) return false;
	if (process.platform === "win32") return (require_runtime ??= require("./chunk-runtime.js")).sendSignal(pid, 0);
	return (require_runtime ??= require("./chunk-runtime.js")).liveProcesses(pid).some((live) => started === void 0 || live.started === started);
}
const changedAt = (file) => (0, (node_fs ??= require("node:fs")).statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
function listJournals(folder) {
	return (0, (node_fs ??= require("node:fs")).readdirSync)(folder).flatMap((name) => NAME.test(name) ? node_path.default.join(folder, name) : []).sort((a, b) => changedAt(b) - changedAt(a));
}
function linesOf(open, log, ends) {
	const onFailure = (error) => log.warn(`Could not write the journal, so this run's work stays in memory until it ends: ${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}`);
	return new (require_runtime ??= (require("./chunk-runtime.js"))).LineFile({
		open,
		isDurable: true,
		onFailure,
		ends
	});
}
function createJournal(folder, log) {
	const isOld = (file) => Date.now() - changedAt(file) > KEPT_AT_LEAST_MS;
	for (const file of listJournals(folder).slice(MOST_KEPT).filter(isOld)) (0, (node_fs ??= require("node:fs")).rmSync)(file, { force: true });
	const file = node_path.default.join(folder, `journal_${(require_runtime ??= require("./chunk-runtime.js")).timestamp(new Date())}_${(0, (node_crypto ??= require("node:crypto")).randomUUID)().slice(0, 8)}.jsonl`);
	return {
		path: file,
		lines: linesOf(() => (0, (node_fs ??= require("node:fs")).openSync)(file, "ax+"), log)
	};
}
function inspectJournal(file, log) {
	const descriptor = (0, (node_fs ??= require("node:fs")).openSync)(file, "r");
	const ends = (require_runtime ??= require("./chunk-runtime.js")).lineEndsIn(descriptor);
	const lines = linesOf(() => descriptor, log, ends);
	const heading = {};
	let whole = 0;
	for (; whole < lines.length; whole++) {
		const line = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(lines.text(whole));
		if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(line)) break;
		if (line.type === "start") heading.suite = line.suite;
		if (line.type === "code") heading.code = line.files;
		if (line.type === "start" || line.type === "resume") heading.writer = line.writer;
	}
	lines.close();
	const reopen = () => {
		const appending = (0, (node_fs ??= require("node:fs")).openSync)(file, "a+");
		(0, (node_fs ??= require("node:fs")).ftruncateSync)(appending, ends[whole - 1] ?? 0);
		return {
			path: file,
			lines: linesOf(() => appending, log, ends.slice(0, whole))
		};
	};
	return {
		heading,
		reopen
	};
}
function removeJournal({ path: file, lines }) {
	lines.close();
	(0, (node_fs ??= require("node:fs")).rmSync)(file, { force: true });
}
// src/results/journal/ledger.ts
const NO_LINE = -1;
var Ledger = class {
	cases;
	metricCount;
	lines = new Map();
	partlyScored = new Map();
	constructor(cases, metricCount) {
		this.cases = cases;
		this.metricCount = metricCount;
	}
	reserve(slot) {
		this.setValues(slot, void 0);
	}
	noteAttempt(slot, line, { failure, transcript }) {
		const { paused, stubbedCalls } = transcript;
		const tally = this.cases[slot.case];
		if (paused && !failure) tally.hasPaused = true;
		if (!failure) tally.effort ??= (require_model ??= require("./chunk-model.js")).effortOf(transcript);
		if (stubbedCalls) noteStubbedTools(tally, transcript);
		const values = Array(this.metricCount).fill(NaN);
		const isFinished = failure !== void 0 || this.metricCount === 0;
		const lines = Array(1 + this.metricCount).fill(NO_LINE);
		lines[0] = line;
		this.lines.set(this.keyOf(slot), lines);
		this.setValues(slot, isFinished ? values : void 0);
		if (isFinished) this.partlyScored.delete(this.keyOf(slot));
		else this.partlyScored.set(this.keyOf(slot), values);
	}
	noteScore(slot, metric, line, value) {
		const [lines, values] = [this.lines.get(this.keyOf(slot)), this.partlyScored.get(this.keyOf(slot))];
		if (!lines || !values) return;
		lines[1 + metric] = line;
		values[metric] = value;
		if (lines.includes(NO_LINE)) return;
		this.partlyScored.delete(this.keyOf(slot));
		this.setValues(slot, values);
	}
	noteFirstTry(slot, tried) {
		const tally = this.cases[slot.case];
		tally.first_tries = [...tally.first_tries ?? [], tried];
	}
	noteReplay(index, replay) {
		const tally = (require_model ??= require("./chunk-model.js")).withReplay(this.cases[index], replay);
		if (replay.state !== "recalled") return;
		tally.trials = [];
		tally.hasViolation = void 0;
		this.lines.delete(this.keyOf({
			side: "change",
			case: index,
			trial: 0
		}));
	}
	attemptLine(slot) {
		return this.lines.get(this.keyOf(slot))?.[0];
	}
	scoreLine(slot, metric) {
		const line = this.lines.get(this.keyOf(slot))?.[1 + metric];
		return line === NO_LINE ? void 0 : line;
	}
	close(side) {
		for (const [index, tally] of this.cases.entries()) {
			const finished = [...tally.trials.keys()].filter((trial) => tally.trials[trial]);
			const keyAt = (trial) => this.keyOf({
				side,
				case: index,
				trial
			});
			for (const [position, trial] of finished.entries()) this.lines.set(keyAt(position), this.lines.get(keyAt(trial)));
			if (finished.length === 0 && side === "change") tally.trials = [this.partlyScored.get(keyAt(0)) ?? Array(this.metricCount).fill(NaN)];
			else if (finished.length < tally.trials.length) tally.trials = tally.trials.filter(Boolean);
		}
	}
	setValues({ case: index, trial }, values) {
		const tally = this.cases[index];
		if (trial === 0 && tally.trials.length === 0) tally.trials = [values];
		else tally.trials[trial] = values;
	}
	keyOf({ case: index, trial }) {
		return trial * this.cases.length + index;
	}
};
// src/results/journal/journal.ts
const MAX_STUMBLE_CHARS = 400;
const withMaskNoted = (play) => ({
	...play,
	transcript: {
		...play.transcript,
		masked: true
	}
});
function wasGivenUp(entry) {
	let failure;
	if (entry.type === "attempt" && !entry.retried) failure = entry.play.failure;
	if (entry.type === "score") failure = (require_model ??= require("./chunk-model.js")).failureIn(entry.score);
	return failure !== void 0 && (require_in_workers ??= require("./chunk-in-workers.js")).isCircumstance(failure);
}
var Journal = class {
	spending = (require_model ??= require("./chunk-model.js")).noSpending();
	hasWorkToRetry = false;
	isOnFreeTier = false;
	alwaysUnseen;
	lookedUp = [];
	lines;
	subject;
	secrets;
	ledgers = new Map();
	maskedCases;
	retriedLines = new Map();
	createdAt = "";
	startedAt = Date.now();
	totalsTimer;
	isClosed = false;
	hasAttempt = false;
	constructor(lines, subject, secrets) {
		this.lines = lines;
		this.subject = subject;
		this.secrets = secrets;
		this.maskedCases = subject.cases.map((testCase) => (require_runtime ??= require("./chunk-runtime.js")).maskData(testCase, secrets));
		for (let number = 0; number < lines.length; number++) this.replay(lines.value(number), number);
	}
	get holdsWork() {
		return this.hasAttempt && this.lines.linesOnDisk > 1;
	}
	tallyOf(side) {
		const { metrics, shard, chosenFrom: chosen_from } = this.subject;
		return {
			metrics,
			shard,
			chosen_from,
			cases: this.ledgerOf(side).cases
		};
	}
	reserve(slot) {
		this.ledgerOf(slot.side).reserve(slot);
	}
	append(entry) {
		const json = (require_in_workers ??= require("./chunk-in-workers.js")).toJson(entry);
		if (this.isClosed) return json;
		this.totalsTimer ??= setImmediate(() => this.appendTotals());
		this.hasWorkToRetry ||= wasGivenUp(entry);
		this.note(entry, this.lines.append(json));
		return json;
	}
	addAttempt(slot, play, retried) {
		const masked = (require_runtime ??= require("./chunk-runtime.js")).maskData(play, this.secrets);
		if (retried && play.failure) this.countRetry(play.failure, slot.side);
		return this.append({
			type: "attempt",
			slot,
			play: masked === play ? play : withMaskNoted(masked),
			retried
		});
	}
	addScore(slot, metric, score) {
		this.append({
			type: "score",
			slot,
			metric,
			score: (require_runtime ??= require("./chunk-runtime.js")).maskData(score, this.secrets)
		});
	}
	addFirstTry(slot, tried) {
		const message = tried.message && (require_in_workers ??= require("./chunk-in-workers.js")).oneLine(this.secrets.mask(tried.message), MAX_STUMBLE_CHARS);
		this.append({
			type: "first-try",
			slot,
			tried: {
				...tried,
				message
			}
		});
	}
	addRetry(failure) {
		this.countRetry(failure);
		this.append({
			type: "retry",
			failure: (require_runtime ??= require("./chunk-runtime.js")).maskData(failure, this.secrets)
		});
	}
	playAt(slot) {
		const line = this.ledgerOf(slot.side).attemptLine(slot);
		return line === void 0 ? void 0 : this.lines.value(line).play;
	}
	scoreAt(slot, metric) {
		const line = this.ledgers.get(slot.side)?.scoreLine(slot, metric);
		return line === void 0 ? void 0 : this.lines.value(line).score;
	}
	hasScore(slot, metric) {
		return this.ledgerOf(slot.side).scoreLine(slot, metric) !== void 0;
	}
	close(facts) {
		this.appendTotals();
		this.isClosed = true;
		this.lines.flush();
		const change = this.tallyOf("change");
		for (const [side, ledger] of this.ledgers) ledger.close(side);
		const { base, never_seen, commit, stoppedBy, ...words } = facts;
		return {
			...change,
			...(require_runtime ??= require("./chunk-runtime.js")).maskData(words, this.secrets),
			base: base && {
				...base,
				why: base.why && this.secrets.mask(base.why)
			},
			commit,
			stoppedBy,
			never_seen: never_seen?.length ? never_seen : void 0,
			usage: structuredClone(this.spending),
			created_at: this.createdAt,
			duration_ms: Date.now() - this.startedAt,
			read: (index) => ({
				testCase: this.maskedCases[index],
				attempts: this.attemptsAt("change", index),
				baseAttempts: base && this.attemptsAt("base", index)
			})
		};
	}
	countRetry({ who, kind }, side) {
		(require_model ??= require("./chunk-model.js")).addRetries(this.spending, `${side === "base" ? side : who} ${kind}`);
	}
	appendTotals() {
		this.append({
			type: "totals",
			elapsedMs: Date.now() - this.startedAt,
			spent: this.spending
		});
		this.totalsTimer = void 0;
	}
	attemptsAt(side, index) {
		const isCaseMasked = this.maskedCases[index] !== this.subject.cases[index];
		return this.ledgerOf(side).cases[index].trials.map((_, trial) => {
			const slot = {
				side,
				case: index,
				trial
			};
			const play = this.playAt(slot) ?? {
				transcript: { turns: [] },
				failure: (require_in_workers ??= require("./chunk-in-workers.js")).NOT_REACHED
			};
			const scores = this.subject.metrics.map((_, metric) => this.scoreAt(slot, metric) ?? { failure: play.failure ?? (require_in_workers ??= require("./chunk-in-workers.js")).NOT_REACHED });
			const { transcript, failure } = isCaseMasked ? withMaskNoted(play) : play;
			return {
				transcript,
				failure,
				scores,
				retried: (this.retriedLines.size > 0 ? this.retriedLines.get((require_model ??= require("./chunk-model.js")).slotName(slot)) : void 0)?.map((line) => this.lines.value(line).play.failure.message)
			};
		});
	}
	note(entry, line) {
		if (entry.type === "start") this.createdAt = entry.createdAt;
		if (entry.type === "first-try") this.ledgerOf(entry.slot.side).noteFirstTry(entry.slot, entry.tried);
		if (entry.type === "retry" && entry.failure.isFreeTier) this.isOnFreeTier = true;
		if (entry.type === "replay") this.ledgerOf("change").noteReplay(entry.case, entry.replay);
		if (entry.type === "attempt") this.noteAttempt(entry, line);
		if (entry.type !== "score") return;
		const { slot, metric, score } = entry;
		this.ledgerOf(slot.side).noteScore(slot, metric, line, (require_model ??= require("./chunk-model.js")).numberIn(score));
		if ((require_model ??= require("./chunk-model.js")).scoredIn(score)?.is_violation) this.ledgerOf(slot.side).cases[slot.case].hasViolation = true;
		if ("looked_up" in score) this.lookedUp[metric] = new Set([...this.lookedUp[metric] ?? [], ...score.looked_up ?? []]);
	}
	noteAttempt({ slot, play, retried }, line) {
		const { failure, transcript } = play;
		if (failure?.isFreeTier) this.isOnFreeTier = true;
		if (retried) {
			if ((require_model ??= require("./chunk-model.js")).stumbleIn(failure)) (require_model ??= require("./chunk-model.js")).appendTo(this.retriedLines, (require_model ??= require("./chunk-model.js")).slotName(slot), line);
			return;
		}
		this.hasAttempt = true;
		const { unseen = [] } = transcript;
		if (slot.side === "change" && !failure) this.alwaysUnseen = (this.alwaysUnseen ?? unseen).filter((what) => unseen.includes(what));
		this.ledgerOf(slot.side).noteAttempt(slot, line, play);
	}
	replay(entry, line) {
		if (entry.type === "totals") {
			this.startedAt = Date.now() - entry.elapsedMs;
			Object.assign(this.spending, entry.spent);
		}
		if (!wasGivenUp(entry)) this.note(entry, line);
	}
	ledgerOf(side) {
		const ledger = this.ledgers.get(side) ?? new Ledger(this.emptyTallies(), this.subject.metrics.length);
		this.ledgers.set(side, ledger);
		return ledger;
	}
	emptyTallies() {
		const { cases, project } = this.subject;
		const files = [...new Set(cases.map(({ file }) => file))];
		const paths = new Map(files.map((file) => [file, file && (require_model ??= require("./chunk-model.js")).relativePath(file, project.root)]));
		return cases.map((testCase, index) => new NewTally(testCase, this.maskedCases[index], paths.get(testCase.file)));
	}
};
Object.defineProperty(exports, "Journal", {
	enumerable: true,
	get: function() {
		return Journal;
	}
});
Object.defineProperty(exports, "NewTally", {
	enumerable: true,
	get: function() {
		return NewTally;
	}
});
Object.defineProperty(exports, "createJournal", {
	enumerable: true,
	get: function() {
		return createJournal;
	}
});
Object.defineProperty(exports, "inspectJournal", {
	enumerable: true,
	get: function() {
		return inspectJournal;
	}
});
Object.defineProperty(exports, "isStillRunning", {
	enumerable: true,
	get: function() {
		return isStillRunning;
	}
});
Object.defineProperty(exports, "listJournals", {
	enumerable: true,
	get: function() {
		return listJournals;
	}
});
Object.defineProperty(exports, "noteStubbedTools", {
	enumerable: true,
	get: function() {
		return noteStubbedTools;
	}
});
Object.defineProperty(exports, "removeJournal", {
	enumerable: true,
	get: function() {
		return removeJournal;
	}
});
Object.defineProperty(exports, "thisWriter", {
	enumerable: true,
	get: function() {
		return thisWriter;
	}
});
