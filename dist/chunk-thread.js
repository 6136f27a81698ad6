"use strict";
let node_url = require("node:url");
let node_worker_threads = require("node:worker_threads");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_readline = require("node:readline");
// src/host/process-tree.ts
function processTable() {
	if (process.platform === "win32") return [];
	if (process.platform !== "linux") return (0, node_child_process.spawnSync)("ps", [
		"-A",
		"-o",
		"pid=,ppid="
	], { encoding: "utf8" }).stdout?.split("\n") ?? [];
	const read = (pid) => {
		try {
			return [(0, node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8").replace(/\(.*\) \S/s, "")];
		} catch {
			return [];
		}
	};
	return (0, node_fs.readdirSync)("/proc").filter((name) => /^\d+$/.test(name)).flatMap(read);
}
function descendantsOf(pid, spared = []) {
	const rows = processTable().map((line) => line.trim().split(/\s+/, 2).map(Number));
	const found = new Set([pid]);
	for (const ancestor of found) for (const [child, parent] of rows) if (child && parent === ancestor && !spared.includes(child)) found.add(child);
	return [...found].slice(1);
}
function signalAll(pids, signal) {
	for (const pid of pids) try {
		process.kill(pid, signal);
	} catch {}
}
let isWatching = false;
function endLaterProcessesOnExit() {
	if (isWatching) return;
	isWatching = true;
	const inherited = descendantsOf(process.pid);
	process.on("exit", () => signalAll(descendantsOf(process.pid, inherited), "SIGKILL"));
}
// src/host/worker.ts
const MAX_PRINTED_LINES = 200;
const MAX_PRINTED_CHARS = 2e3;
const PING_MS = 500;
var UserCodeError = class extends Error {
	thrown;
	constructor(thrown) {
		super(thrown.message);
		this.thrown = thrown;
	}
};
var WorkerDiedError = class extends Error {
	shared;
	constructor(message, shared) {
		super(message);
		this.shared = shared;
	}
};
var Connection = class {
	usable = true;
	channel;
	pending = new Map();
	nextId = 0;
	sessions = 0;
	abandoned = 0;
	endedHow;
	constructor(open) {
		this.channel = open({
			answer: ({ id, value, error }) => {
				const call = this.pending.get(id);
				if (error) call?.reject(new UserCodeError(error));
				else call?.resolve(value);
				this.pending.delete(id);
			},
			ended: (how) => {
				this.usable = false;
				this.endedHow ??= how;
				const shared = this.pending.size + this.abandoned > 1;
				for (const call of this.pending.values()) call.reject(new WorkerDiedError(how, shared));
				this.pending.clear();
			}
		});
	}
	call(method, params, signal) {
		return new Promise((resolve, reject) => {
			if (this.endedHow) return reject(new WorkerDiedError(this.endedHow, true));
			const id = this.nextId++;
			this.pending.set(id, {
				resolve,
				reject
			});
			signal?.addEventListener("abort", () => {
				if (!this.pending.delete(id)) return;
				this.usable = false;
				this.abandoned++;
				reject(signal.reason);
			});
			this.channel.post({
				id,
				method,
				params
			});
		});
	}
	async endIfBlocked(why) {
		const shared = this.sessions > 1 || this.abandoned > 1;
		await this.call("ping", {}, AbortSignal.timeout(PING_MS)).catch(() => {
			this.kill();
			throw new WorkerDiedError(why, shared);
		});
	}
	hold() {
		this.sessions++;
		return () => {
			if (--this.sessions === 0 && !this.usable) this.kill();
		};
	}
	kill() {
		this.usable = false;
		this.channel.kill();
	}
};
var RestartingWorker = class {
	open;
	setUp;
	lives = [];
	ready;
	stopped = false;
	constructor(open, setUp) {
		this.open = open;
		this.setUp = setUp;
	}
	async connect() {
		if (this.stopped) throw new Error("the worker has been stopped");
		let connection = this.lives.at(-1);
		if (!connection?.usable) {
			connection = new Connection(this.open);
			this.lives.push(connection);
			this.ready = this.setUp(connection);
		}
		await this.ready;
		return connection;
	}
	stop() {
		this.stopped = true;
		for (const connection of this.lives) connection.kill();
	}
};
function createPrinter(label, log) {
	let count = 0;
	return (line) => {
		if (!line.trim() || ++count > 201) return;
		if (count > MAX_PRINTED_LINES) log.info(`[${label}] further output is left out`);
		else log.info(`[${label}] ${line.length > MAX_PRINTED_CHARS ? `(a line of ${line.length} characters)` : line}`);
	};
}
function onLines(input, listener) {
	if (input) (0, node_readline.createInterface)({
		input,
		crlfDelay: Number.POSITIVE_INFINITY
	}).on("line", listener);
}
// src/host/thread.ts
function threadChannel(script, label, env, log) {
	const printLine = createPrinter(label, log);
	return ({ answer, ended }) => {
		endLaterProcessesOnExit();
		const worker = new node_worker_threads.Worker(new URL(script, require("url").pathToFileURL(__filename).href), {
			env,
			stdout: true,
			stderr: true
		});
		onLines(worker.stdout, printLine);
		onLines(worker.stderr, printLine);
		worker.on("message", (message) => message && answer(message));
		worker.on("error", (error) => ended(`the ${label}'s thread crashed: ${String(error)}`));
		worker.on("exit", (code) => ended(`the ${label}'s thread exited with code ${code}`));
		return {
			post: (request) => worker.postMessage(request),
			kill: () => void worker.terminate()
		};
	};
}
function describeThrown(thrown) {
	const described = { message: String(thrown) };
	let cause = thrown;
	for (let depth = 0; cause && depth < 5; depth++, cause = cause.cause) {
		if (typeof cause.status === "number") described.status ??= cause.status;
		described.retryAfter ??= cause.headers?.get?.("retry-after") ?? void 0;
		if (cause.name === "TimeoutError" || /^(?:ECONNRE|ETIMEDOUT|EAI_AGAIN|UND_ERR_)/.test(String(cause.code))) described.transient = true;
	}
	return described;
}
async function flushOutput() {
	for (const stream of [process.stdout, process.stderr]) if (stream.writableLength > 0) await new Promise((flushed) => stream.write("", flushed));
}
function serve(methods) {
	node_worker_threads.parentPort?.on("message", async ({ id, method, params }) => {
		try {
			const value = await methods[method]?.(params);
			await flushOutput();
			node_worker_threads.parentPort?.postMessage({
				id,
				value
			});
		} catch (thrown) {
			await flushOutput();
			node_worker_threads.parentPort?.postMessage({
				id,
				error: describeThrown(thrown)
			});
		}
	});
}
async function importAsUser(specifier, from) {
	if (specifier === from && from.endsWith(".mjs")) return import((0, node_url.pathToFileURL)(from).href);
	const { createJiti } = await Promise.resolve().then(() => require("./chunk-jiti-static.js"));
	return createJiti(from, {
		fsCache: false,
		tsconfigPaths: true,
		interopDefault: true
	}).import(specifier);
}
Object.defineProperty(exports, "Connection", {
	enumerable: true,
	get: function() {
		return Connection;
	}
});
Object.defineProperty(exports, "RestartingWorker", {
	enumerable: true,
	get: function() {
		return RestartingWorker;
	}
});
Object.defineProperty(exports, "UserCodeError", {
	enumerable: true,
	get: function() {
		return UserCodeError;
	}
});
Object.defineProperty(exports, "WorkerDiedError", {
	enumerable: true,
	get: function() {
		return WorkerDiedError;
	}
});
Object.defineProperty(exports, "createPrinter", {
	enumerable: true,
	get: function() {
		return createPrinter;
	}
});
Object.defineProperty(exports, "descendantsOf", {
	enumerable: true,
	get: function() {
		return descendantsOf;
	}
});
Object.defineProperty(exports, "importAsUser", {
	enumerable: true,
	get: function() {
		return importAsUser;
	}
});
Object.defineProperty(exports, "onLines", {
	enumerable: true,
	get: function() {
		return onLines;
	}
});
Object.defineProperty(exports, "serve", {
	enumerable: true,
	get: function() {
		return serve;
	}
});
Object.defineProperty(exports, "signalAll", {
	enumerable: true,
	get: function() {
		return signalAll;
	}
});
Object.defineProperty(exports, "threadChannel", {
	enumerable: true,
	get: function() {
		return threadChannel;
	}
});
