"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_runtime;
let require_which;
let node_fs;
let node_path = require("node:path");
let node_readline;
let node_url;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/workers/exceptions.ts
const TRANSIENT_CLASS = /Timeout|Connect(?:ion)?Error|NetworkError|RemoteProtocolError|RefreshError|^TransportError/;
const TRANSIENT_CODE = /^(?:ECONNRE|ETIMEDOUT|EAI_AGAIN|UND_ERR_)/;
const PACKAGES = new Map([
	["google", "google-genai"],
	["google.auth", "google-auth"],
	["google.adk", "google-adk"],
	["vertexai", "google-cloud-aiplatform"],
	["dotenv", "python-dotenv"],
	["yaml", "pyyaml"],
	["agents", "openai-agents"],
	["pydantic_ai", "pydantic-ai"],
	["sklearn", "scikit-learn"]
]);
var UserCodeError = class extends Error {
	links;
	status;
	headers;
	body;
	isTransient;
	constructor(raw, installHint) {
		super(inWords(raw, installAdvice(raw, installHint)));
		this.links = linksOf(raw);
		const valuesAt = (paths) => this.links.flatMap(({ fields }) => paths.map((path) => fields[path]));
		this.status = valuesAt((require_in_workers ??= require("./chunk-in-workers.js")).EXCEPTION_FIELDS.status).find(isFailingStatus);
		const headers = valuesAt((require_in_workers ??= require("./chunk-in-workers.js")).EXCEPTION_FIELDS.headers).filter((require_in_workers ??= require("./chunk-in-workers.js")).isObject).flatMap(Object.entries);
		this.headers = Object.fromEntries(headers.reverse().map(([name, value]) => [name.toLowerCase(), value]));
		this.body = valuesAt(["responseBody"]).join("");
		this.isTransient = this.links.some(({ classes, fields }) => classes.some((name) => TRANSIENT_CLASS.test(name)) || TRANSIENT_CODE.test(String(fields.code)));
	}
};
const isFailingStatus = (value) => typeof value === "number" && value >= 400 && value < 600;
const linksOf = (raw) => [raw, ...[raw.cause ?? [], raw.members ?? []].flat().flatMap(linksOf)];
function inWords(raw, advice = "") {
	const { classes, message, fields, file, line, cause, members } = raw;
	let words = [classes[0], message].filter(Boolean).join(": ");
	if (fields.code && !message.includes(String(fields.code))) words += ` (${fields.code})`;
	if (line) words += file ? ` (${file} line ${line})` : ` (line ${line})`;
	if (members?.length) words += ` [${members.map((member) => inWords(member)).join("; ")}]`;
	return words + advice + (cause ? `\nCaused by: ${inWords(cause)}` : "");
}
function installAdvice({ classes, message, fields }, installHint) {
	const [, ofGoogle] = /^cannot import name '(\w+)' from 'google'/.exec(message) ?? [];
	const module = ofGoogle ? `google.${ofGoogle}` : classes.includes("ModuleNotFoundError") && fields.name;
	if (!installHint || typeof module !== "string") return "";
	const [top = ""] = module.split(".");
	return `. Install it with \`${installHint} ${PACKAGES.get(module) ?? PACKAGES.get(top) ?? top}\`, or set gate.python to an interpreter that has it`;
}
// src/workers/connection.ts
const MAX_PRINTED_LINES = 200;
const MAX_PRINTED_CHARS = 2e3;
const PING_MS = 500;
const CLOSE_MS = 1e3;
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
	users = 0;
	abandoned = 0;
	endedHow;
	constructor(open) {
		this.channel = open(({ id, value, error }) => {
			const call = this.pending.get(id);
			if (error) call?.reject(new UserCodeError(error, this.channel.installHint));
			else call?.resolve(value);
			this.pending.delete(id);
		});
		const { name, child } = this.channel;
		child.ended.then((how) => {
			this.endedHow = `${name} ${how}\n${child.logTail()}`.trim();
			const shared = this.pending.size + this.abandoned > 1;
			for (const call of this.pending.values()) call.reject(new WorkerDiedError(this.endedHow, shared));
			this.pending.clear();
			this.kill();
		});
	}
	call(method, params, signal, attempt) {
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
				params,
				attempt
			});
		});
	}
	async endIfBlocked(why) {
		const shared = this.users > 1 || this.abandoned > 1;
		await this.call("ping", {}, AbortSignal.timeout(PING_MS)).catch(() => {
			this.kill();
			throw new WorkerDiedError(why, shared);
		});
	}
	hold() {
		this.users++;
		return this;
	}
	async release(session) {
		if (--this.users === 0 && !this.usable) return this.close();
		if (!session) return;
		await (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(this.call("close", {}, void 0, session), AbortSignal.timeout(CLOSE_MS)).catch(() => {});
	}
	kill() {
		this.usable = false;
		this.channel.child.kill();
	}
	async close() {
		this.kill();
		await this.channel.child.ended;
	}
};
var RestartingWorker = class {
	open;
	setUp;
	connections = [];
	ready;
	stopped = false;
	constructor(open, setUp) {
		this.open = open;
		this.setUp = setUp;
	}
	async connect() {
		if (this.stopped) throw new Error("the worker has been stopped");
		let connection = this.connections.at(-1);
		if (!connection?.usable) {
			connection = new Connection(this.open);
			this.connections.push(connection);
			this.ready = this.setUp(connection);
		}
		await this.ready;
		return connection;
	}
	async stop() {
		this.stopped = true;
		await Promise.all(this.connections.map((connection) => connection.close()));
	}
};
function createPrinter(label, log) {
	let count = 0;
	return (printed) => {
		const [start, line] = printed.startsWith("[hooks] ") ? [(require_in_workers ??= require("./chunk-in-workers.js")).HOOKS_LABEL, printed.slice((require_in_workers ??= require("./chunk-in-workers.js")).HOOKS_LABEL.length)] : [`[${label}] `, printed];
		if (!line.trim() || ++count > 201) return;
		if (count > MAX_PRINTED_LINES) log.info(`${start}further output is left out`);
		else log.info(start + (line.length > MAX_PRINTED_CHARS ? `(a line of ${line.length} characters)` : line));
	};
}
function onLines(input, listener) {
	if (input) (0, (node_readline ??= require("node:readline")).createInterface)({
		input,
		crlfDelay: Number.POSITIVE_INFINITY
	}).on("line", listener);
}
// src/workers/node-channel.ts
const AGENT_WORKER = new URL("agent-worker.js", require("url").pathToFileURL(__filename).href);
const METRIC_WORKER = new URL("metric-worker.js", require("url").pathToFileURL(__filename).href);
function nodeChannel(script, label, launch, runtime, printLine = createPrinter(label, runtime.log)) {
	const command = [process.execPath, (0, (node_url ??= require("node:url")).fileURLToPath)(script)];
	return (answer) => {
		const child = runtime.start(command, {
			...launch,
			ipc: true,
			logged: ["stderr"]
		});
		onLines(child.process.stdout, printLine);
		onLines(child.process.stderr, printLine);
		child.process.on("message", (message) => {
			if (message?.gateAnswer) answer(message.gateAnswer);
		});
		return {
			name: `the ${label}'s process`,
			child,
			post: (request) => child.process.send?.(request, () => {})
		};
	};
}
// src/workers/python-channel.ts
let import_lib;
const MARK = "agent-eval-gate:";
const WINDOWS = process.platform === "win32";
function findInterpreter(role, configured, { cwd, env }) {
	const withPip = (python) => ({
		command: [python],
		installHint: `${python} -m pip install`
	});
	if (configured) return withPip(configured);
	const isProject = (0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(cwd, "pyproject.toml"));
	const venv = node_path.default.join(cwd, ".venv", WINDOWS ? "Scripts/python.exe" : "bin/python");
	if ((0, (node_fs ??= require("node:fs")).existsSync)(venv)) return isProject ? {
		command: [venv],
		installHint: "uv add --dev"
	} : withPip(venv);
	if (!(import_lib ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_which ??= require("./chunk-which.js")).require_lib(), 1)).default.sync("uv", {
		nothrow: true,
		path: env.PATH
	}) || role === "agent" && !isProject) return withPip(WINDOWS ? "python" : "python3");
	if (isProject) return {
		command: [
			"uv",
			"run",
			"--quiet",
			"python"
		],
		installHint: "uv add --dev"
	};
	return {
		command: [
			"uv",
			"run",
			"--quiet",
			"--no-project",
			"--with",
			"google-genai",
			"python"
		],
		installHint: "uv venv && uv pip install"
	};
}
function pythonChannel(role, { command, installHint }, launch, runtime, printLine = createPrinter(role === "agent" ? role : "python", runtime.log)) {
	const script = (0, (node_url ??= require("node:url")).fileURLToPath)(new URL("python/worker.py", require("url").pathToFileURL(__filename).href));
	return (answer) => {
		const child = runtime.start([
			...command,
			script,
			role,
			(require_in_workers ??= require("./chunk-in-workers.js")).EXCEPTION_PATHS.join()
		], {
			...launch,
			env: {
				...launch.env,
				PYTHONUNBUFFERED: "1",
				PYTHONUTF8: "1"
			},
			logged: ["stderr"]
		});
		onLines(child.process.stderr, printLine);
		onLines(child.process.stdout, (line) => {
			if (line.startsWith(MARK) && line.endsWith("}")) answer(JSON.parse(line.slice(16)));
			else printLine(line);
		});
		return {
			name: `the Python worker (${command.join(" ")})`,
			child,
			installHint,
			post: (request) => child.process.stdin?.write(`${(require_in_workers ??= require("./chunk-in-workers.js")).toJson(request)}\n`)
		};
	};
}
Object.defineProperty(exports, "AGENT_WORKER", {
	enumerable: true,
	get: function() {
		return AGENT_WORKER;
	}
});
Object.defineProperty(exports, "Connection", {
	enumerable: true,
	get: function() {
		return Connection;
	}
});
Object.defineProperty(exports, "METRIC_WORKER", {
	enumerable: true,
	get: function() {
		return METRIC_WORKER;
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
Object.defineProperty(exports, "findInterpreter", {
	enumerable: true,
	get: function() {
		return findInterpreter;
	}
});
Object.defineProperty(exports, "nodeChannel", {
	enumerable: true,
	get: function() {
		return nodeChannel;
	}
});
Object.defineProperty(exports, "pythonChannel", {
	enumerable: true,
	get: function() {
		return pythonChannel;
	}
});
