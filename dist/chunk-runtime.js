"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_model;
let require_proxy_from_env;
let require_secretlint;
let require_cross_spawn$1;
let node_v8;
let node_fs;
let node_path = require("node:path");
let node_crypto;
let node_stream_consumers;
let node_querystring;
let node_os;
let node_child_process;
let node_events;
let node_timers_promises;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/runtime/main.ts
const EXIT_BY_MS = 7e3;
function watchInterrupts() {
	const controller = new AbortController();
	for (const name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.on(name, () => {
		controller.abort(new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("gate", "stopped", `The run was interrupted by ${name}.`));
		setTimeout(() => process.exit(130), EXIT_BY_MS);
	});
	return controller.signal;
}
const CHECK_EVERY_MS = 250;
const YOUNG_BYTES = 32 * 2 ** 20;
function keepHeapSmall() {
	const timer = setInterval(() => {
		const young = (0, (node_v8 ??= require("node:v8")).getHeapSpaceStatistics)().find(({ space_name }) => space_name === "new_space");
		if (!young || young.space_size < YOUNG_BYTES) return;
		clearInterval(timer);
		(0, (node_v8 ??= require("node:v8")).setFlagsFromString)("--semi-space-growth-factor=1");
		(0, (node_v8 ??= require("node:v8")).setFlagsFromString)("--heap-growing-percent=100");
	}, CHECK_EVERY_MS).unref();
}
async function runAsProcess(main) {
	process.exitCode = 1;
	keepHeapSmall();
	const crashed = new Promise((_, reject) => process.on("uncaughtException", reject));
	const code = await main(watchInterrupts(), crashed);
	await Promise.all([(require_in_workers ??= require("./chunk-in-workers.js")).flushed(process.stdout), (require_in_workers ??= require("./chunk-in-workers.js")).flushed(process.stderr)]);
	process.exit(code);
}
// src/runtime/paths.ts
const isDirectory = (place) => (0, (node_fs ??= require("node:fs")).statSync)(place, { throwIfNoEntry: false })?.isDirectory() ?? false;
const isFile = (place) => (0, (node_fs ??= require("node:fs")).statSync)(place, { throwIfNoEntry: false })?.isFile() ?? false;
function resolvePath(folder, written) {
	const literal = node_path.default.resolve(folder, written);
	return written.includes("\\") && !(0, (node_fs ??= require("node:fs")).existsSync)(literal) ? node_path.default.resolve(folder, written.replaceAll("\\", "/")) : literal;
}
const isWithin = (file, place) => file === place || file.startsWith(place + node_path.default.sep);
function ancestorsOf(folder) {
	const parent = node_path.default.dirname(folder);
	return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}
const repositoryRoot = (folder) => ancestorsOf(folder).find((ancestor) => (0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(ancestor, ".git")));
// src/runtime/signals.ts
const listenersOf = new WeakMap();
function listenTo(signal) {
	const listeners = new Set();
	listenersOf.set(signal, listeners);
	signal.addEventListener("abort", () => {
		for (const listener of listeners) listener(signal.reason);
	});
	return listeners;
}
function onAbort(signal, listener) {
	const listeners = listenersOf.get(signal) ?? listenTo(signal);
	if (signal.aborted) listener(signal.reason);
	else listeners.add(listener);
	return () => listeners.delete(listener);
}
function branchOf(parent) {
	const branch = new AbortController();
	onAbort(parent, (reason) => branch.abort(reason));
	return branch;
}
function unlessAborted(work, signal) {
	return new Promise((resolve, reject) => {
		const stopListening = onAbort(signal, reject);
		work.then(resolve, reject).finally(stopListening);
	});
}
function sleep$1(ms, signal) {
	const slept = new Promise((resolve) => setTimeout(resolve, ms));
	return signal ? unlessAborted(slept, signal) : slept;
}
const NEVER = new AbortController().signal;
// src/runtime/git.ts
const NAMES_A_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX)$/;
const withoutGitLocation = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !NAMES_A_REPOSITORY.test(name)));
function withSettings(env, settings) {
	const earlier = Number(env.GIT_CONFIG_COUNT ?? 0);
	const variables = Object.entries(settings).flatMap(([key, value], at) => [[`GIT_CONFIG_KEY_${earlier + at}`, key], [`GIT_CONFIG_VALUE_${earlier + at}`, value]]);
	return {
		...env,
		...Object.fromEntries(variables),
		GIT_CONFIG_COUNT: String(earlier + variables.length / 2)
	};
}
async function git(args, cwd, runtime, { settings = {}, env: more } = {}) {
	const env = withSettings({
		...withoutGitLocation(process.env),
		...more,
		GIT_TERMINAL_PROMPT: "0",
		GIT_OPTIONAL_LOCKS: "0"
	}, {
		"safe.directory": cwd,
		...settings
	});
	const child = runtime.start(["git", ...args], {
		cwd,
		env,
		logged: ["stderr"],
		isBrief: true
	});
	const output = child.process.stdout ? (0, (node_stream_consumers ??= require("node:stream/consumers")).text)(child.process.stdout).catch(() => "") : "";
	const how = await unlessAborted(child.ended, runtime.signal);
	if (child.process.exitCode === 0) return output;
	throw new Error(`git ${args[0]} ${how}${child.logTail() && `: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(child.logTail(), 300)}`}`);
}
// src/runtime/workflow.ts
function outsiderOf({ pull_request: pull, sender }, env) {
	if (env.GITHUB_EVENT_NAME === "pull_request_target") return void 0;
	if ([env.GITHUB_ACTOR, sender?.login].includes("dependabot[bot]")) return "Dependabot";
	const head = pull?.head?.repo;
	if (head === void 0) return void 0;
	return (head?.full_name ? head.full_name !== (pull?.base?.repo?.full_name ?? env.GITHUB_REPOSITORY) : head?.fork ?? true) ? "a fork" : void 0;
}
function checkoutOf(file, workspace) {
	const isCheckout = (folder) => isWithin(folder, workspace) && (0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(folder, ".git"));
	return ancestorsOf(file).findLast(isCheckout) ?? workspace;
}
function readWorkflow(env) {
	const payload = env.GITHUB_EVENT_PATH && (require_in_workers ??= require("./chunk-in-workers.js")).tryJson((0, (node_fs ??= require("node:fs")).readFileSync)(env.GITHUB_EVENT_PATH, "utf8")) || {};
	const { pull_request: pull, merge_group: group } = payload;
	const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
	const defaultBranches = payload.repository?.default_branch ? [payload.repository.default_branch] : ["main", "master"];
	const server = env.GITHUB_SERVER_URL ?? "https://github.com";
	return {
		server,
		defaultBranches,
		event: env.GITHUB_EVENT_NAME ?? "",
		workspace: (0, (node_fs ??= require("node:fs")).realpathSync)(env.GITHUB_WORKSPACE || "."),
		repo: {
			owner,
			repo
		},
		file: /\.github\/workflows\/.+?\.ya?ml(?=@)/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[0],
		job: env.GITHUB_JOB ?? "",
		order: [Number(env.GITHUB_RUN_ID) || 0, Number(env.GITHUB_RUN_ATTEMPT) || 1],
		url: env.GITHUB_RUN_ID && `${server}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID}`,
		commit: env.GITHUB_SHA,
		baseCommit: pull?.base?.sha ?? group?.base_sha ?? (/^0*$/.test(payload.before ?? "") ? void 0 : payload.before),
		baseBranch: pull?.base?.ref ?? (env.GITHUB_BASE_REF || void 0),
		headCommit: pull?.head?.sha ?? group?.head_sha ?? payload.after ?? env.GITHUB_SHA,
		pullRequest: pull && {
			number: pull.number,
			changedFiles: pull.changed_files
		},
		isDefaultBranch: defaultBranches.some((branch) => env.GITHUB_REF === `refs/heads/${branch}`),
		outsider: outsiderOf(payload, env)
	};
}
// src/runtime/http.ts
const MAX_REPLY_BYTES = 16 * 2 ** 20;
const MAX_REDIRECTS = 5;
const UTF8 = new TextDecoder();
const POOL = {
	headersTimeout: 0,
	bodyTimeout: 0,
	keepAliveTimeout: 1e3,
	keepAliveMaxTimeout: 1e3
};
const isConnectionHeader = (name) => /^(?:keep-alive|expect|transfer-encoding|upgrade)$/i.test(name);
const isRefusal = ({ code, message }) => code === "UND_ERR_INVALID_ARG" || code === "UND_ERR_ABORTED" && !/\(5\d\d\)/.test(message);
var ConnectionError = class extends Error {
	reachedServer;
	constructor(target, { code, message }, stage) {
		super(`the connection to ${target} ${stage === "replying" ? "was cut before the reply ended" : "failed"} (${String(code).startsWith("E") ? code : message})`);
		this.reachedServer = stage !== "connecting";
	}
};
function isLoopback(url) {
	return /^(?:localhost|.+\.localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(url.hostname);
}
const withResetsAsErrors = (connect) => (options, done) => connect(options, (...result) => {
	result[1]?.prependListener("error", (error) => {
		if (error.code === "ECONNRESET") error.code = void 0;
	});
	done(...result);
});
function basicAuthorization({ username, password }) {
	const pair = `${(0, (node_querystring ??= require("node:querystring")).unescape)(username)}:${(0, (node_querystring ??= require("node:querystring")).unescape)(password)}`;
	return username || password ? `Basic ${Buffer.from(pair).toString("base64")}` : void 0;
}
async function findRoute(url) {
	const { default: Pool } = await Promise.resolve().then(() => (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(require("./chunk-pool.js").default, 1));
	const { default: connector } = await Promise.resolve().then(() => (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(require("./chunk-connect.js").default, 1));
	const factory = (origin, options) => {
		const { connect = connector({ timeout: 0 }) } = options;
		return new Pool(origin, {
			...options,
			...POOL,
			connect: withResetsAsErrors(connect)
		});
	};
	const proxy = isLoopback(url) ? "" : (require_proxy_from_env ??= require("./chunk-proxy-from-env.js")).getProxyForUrl(url.href);
	if (!proxy) return {
		dispatcher: factory(url.origin, {}),
		target: url.host
	};
	const { ProxyAgent } = await Promise.resolve().then(() => (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(require("./chunk-undici.js").default, 1));
	return {
		dispatcher: new ProxyAgent({
			uri: proxy,
			token: basicAuthorization(new URL(proxy)),
			proxyTunnel: false,
			factory
		}),
		target: `${url.host} through the proxy ${new URL(proxy).host}`
	};
}
function sendOnce(url, { dispatcher, target }, request) {
	const { method = "GET", body, signal } = request;
	const authorization = basicAuthorization(url);
	const headers = authorization ? {
		authorization,
		...request.headers
	} : request.headers;
	return new Promise((resolve, reject) => {
		const reply = {
			status: 0,
			headers: {},
			text: ""
		};
		const chunks = [];
		let bytes = 0;
		let stage = "connecting";
		dispatcher.dispatch({
			origin: url.origin,
			path: url.pathname + url.search,
			method,
			headers,
			body
		}, {
			onRequestStart(controller) {
				stage = "sent";
				if (signal?.aborted) controller.abort(signal.reason);
				signal?.addEventListener("abort", () => controller.abort(signal.reason));
			},
			onResponseStart(_, status, replyHeaders) {
				stage = "replying";
				reply.status = status;
				reply.headers = replyHeaders;
			},
			onResponseData(controller, chunk) {
				chunks.push(chunk);
				bytes += chunk.length;
				if (bytes <= MAX_REPLY_BYTES) return;
				const error = new Error(`the reply from ${url.host} is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB`);
				reject(error);
				controller.abort(error);
			},
			onResponseEnd() {
				reply.text = UTF8.decode(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks));
				resolve(reply);
			},
			onResponseError(_, cause) {
				const error = new ConnectionError(target, cause, stage);
				reject(isRefusal(cause) ? new Error(error.message) : error);
			}
		});
	});
}
var Http = class {
	routes = new Map();
	async send(address, request) {
		let url = new URL(address);
		const route = this.routes.get(url.origin) ?? findRoute(url);
		this.routes.set(url.origin, route);
		for (let redirects = 0;; redirects++) {
			const reply = await sendOnce(url, await route, request);
			const location = reply.status >= 300 && reply.status < 400 ? reply.headers.location : void 0;
			if (!location || request.staysPut) return redirects > 0 ? {
				...reply,
				redirectedTo: url.pathname
			} : reply;
			const next = new URL(location, url);
			const keepsMethod = [307, 308].includes(reply.status) || (request.method ?? "GET") === "GET";
			if (next.origin !== url.origin || !keepsMethod || redirects === MAX_REDIRECTS) throw new Error(`${url.origin} redirects to ${next.origin}${next.pathname}, which is not followed; use the final URL, or log in first`);
			url = next;
		}
	}
};
const isSuccess = (reply) => reply.status >= 200 && reply.status < 300;
const HEADERS_FOR_SDKS = [
	"content-type",
	"retry-after",
	"retry-after-ms"
];
const streamOf = (text) => new ReadableStream({ start(stream) {
	stream.enqueue(Buffer.from(text));
	stream.close();
} });
function asResponse({ status, headers, text }) {
	const kept = HEADERS_FOR_SDKS.flatMap((name) => headers[name] ? [[name, String(headers[name])]] : []);
	return new Response(text ? streamOf(text) : null, {
		status,
		headers: kept
	});
}
const asJsonResponse = ({ text }) => Object.assign(new Response(), { json: async () => JSON.parse(text) });
function fetchThrough(transport, respond = asResponse) {
	return async (input, { method, headers, body, signal } = {}) => {
		const plainHeaders = Object.fromEntries(headers instanceof Headers ? headers : new Headers(headers));
		return respond(await transport(String(input), {
			method,
			headers: plainHeaders,
			body: body?.toString(),
			signal
		}));
	};
}
// src/runtime/encodings.ts
const ESCAPE = new RegExp([
	"%[0-7][\\da-f]|%[cd][\\da-f]%[\\da-f]{2}|%e[\\da-f](?:%[\\da-f]{2}){2}|%f[0-4](?:%[\\da-f]{2}){3}",
	"\\\\(?:u[\\da-f]{4}|x[\\da-f]{2}|.)",
	"&(?:#\\d{1,6}|#x[\\da-f]{1,5}|amp|lt|gt|quot|apos);",
	"\\x1b\\[[0-?]*[ -/]*[@-~]|\\x1b\\][^\\x07\\x1b]*(?:\\x07|\\x1b\\\\)|\\x1b\\([0-B]",
	`[\\0-\\x08\\x0b\\x0c\\x0e-\\x1f\\x7f-\\x9f\\xad\\u200b-\\u200f\\u2060\\ufeff]`
].join("|"), "gi");
const NAMED = {
	amp: "&",
	lt: "<",
	gt: ">",
	quot: "\"",
	apos: "'",
	n: "\n",
	r: "\r",
	t: "	"
};
function decode(escaped) {
	if (escaped.startsWith("%")) return (0, (node_querystring ??= require("node:querystring")).unescape)(escaped);
	if (escaped.startsWith("&#")) return String.fromCodePoint(Number(`0${escaped.slice(2, -1)}`));
	if (escaped.startsWith("&")) return NAMED[escaped.slice(1, -1).toLowerCase()] ?? "";
	if (!escaped.startsWith("\\")) return "";
	if (escaped.length > 2) return String.fromCharCode(Number.parseInt(escaped.slice(2), 16));
	return NAMED[escaped.slice(1)] ?? escaped.slice(1);
}
const unescaped = (text) => text.replace(ESCAPE, decode);
function originsIn(text) {
	const origins = [];
	let next = 0;
	for (const { 0: escaped, index } of text.matchAll(ESCAPE)) {
		while (next < index) origins.push(next++);
		for (let left = decode(escaped).length; left > 0; left--) origins.push(index);
		next = index + escaped.length;
	}
	while (next <= text.length) origins.push(next++);
	return origins;
}
function base64Spellings(bytes) {
	const within = [
		0,
		1,
		2
	].map((before) => {
		return Buffer.concat([Buffer.alloc(before), bytes]).toString("base64").slice(Math.ceil(before * 8 / 6), Math.floor((before + bytes.length) * 8 / 6));
	});
	return [bytes.toString("base64").replace(/=+$/, ""), ...within].flatMap((letters) => [letters, letters.replaceAll("+", "-").replaceAll("/", "_")]);
}
function spellingsOf(secret) {
	const bytes = Buffer.from(secret);
	const hex = bytes.toString("hex");
	const inForm = secret.replaceAll(" ", "+");
	return [
		secret,
		unescaped(secret),
		inForm,
		bytes.toString("latin1"),
		hex,
		hex.toUpperCase(),
		...base64Spellings(bytes)
	];
}
// src/runtime/key-shapes.ts
const MAY_HOLD_KEY = /[A-Z][\w-]{15}|(?<![A-Za-z\d])[A-Za-z\d]{20}|:\/\/[^\s/@]{1,300}@/;
const OTHER_SHAPES = /(?<![\w-])(?:(?:AIza|ya29\.(?:c\.)?|sk-)[\w-]{20,2000}|[\w-]{16,200}(?=…))/g;
const URL_PASSWORD = /^[\w:+]+\/\/[^:/]+:([^@]+)@/d;
const PLACEHOLDER = /^[<[]?(?:[a-z_-]{1,19}|[A-Z_-]{1,19})\d{0,3}[>\]]?$|^[\w-]{2,13}?[xX]{16,}$/;
const looksRandom = (word) => word.length >= 16 && ((word.match(/[a-z][A-Z](?![a-z]{2})|\d[A-Za-z]/g)?.length ?? 0) >= 3 || (word.match(/[A-Za-z\d]{16,}/g) ?? []).some((run) => /\d[a-z]/i.test(run)));
function libraryScanner() {
	const findings = [];
	const context = {
		createTranslator: () => (kind, values = {}) => ({
			kind,
			quoted: Object.values(values).map(String)
		}),
		report: (finding) => findings.push(finding)
	};
	const handlers = (require_secretlint ??= require("./chunk-secretlint.js")).rules.filter(({ meta }) => !meta.id.endsWith("filter-comments")).map((rule) => rule.create(context, { enableIDScanRule: true }));
	return (content) => {
		for (const handler of handlers) handler.file?.({ content });
		return findings.splice(0).filter(({ message }) => message.kind !== "AWSAccountID");
	};
}
let scan;
const mayHoldKey = (text) => text.length >= 20 && MAY_HOLD_KEY.test(text);
function keySpansIn(text) {
	scan ??= libraryScanner();
	const known = scan(text.replace(/[^\0-\x7f]/g, " ")).flatMap(({ message: { quoted }, range }) => {
		const near = text.slice(range[0], range[1] + 200);
		const [key] = quoted.filter((value) => near.includes(value)).sort((a, b) => b.length - a.length);
		if (!key) return [range];
		const [start, end] = URL_PASSWORD.exec(key)?.indices?.[1] ?? [0, key.length];
		const at = range[0] + near.indexOf(key);
		return PLACEHOLDER.test(key.slice(start, end)) ? [] : [[at + start, at + end]];
	});
	const others = [...text.matchAll(OTHER_SHAPES)].filter(([word]) => looksRandom(word));
	return known.concat(others.map(({ 0: word, index }) => [index, index + word.length]));
}
// src/runtime/secret-parts.ts
const SECRET_ENDING = "(?:API|ACCESS|PRIVATE|LICENSE|MASTER)_?KEYS?|TOKEN|SECRETS?|PASSW(?:OR)?DS?|WEBHOOK_URL";
const SECRET_WORD = "KEYS?|PASSPHRASE|PASSCODE|PASS|PW|PIN|PAT|AUTH|AUTHORIZATION|BEARER|JWT|CREDENTIALS?|CREDS|COOKIES?|SALT|DSN|WEBHOOK|CONNECTION_STRING";
const SECRET_FIELD = new RegExp(`(?:${SECRET_ENDING}|(?:^|_)(?:${SECRET_WORD}|PWD|SIG|SIGNATURE))\\d*$`);
const SECRET_IN_QUERY = /key|token|secret|sig$|pass|^(?:auth\w?)?code$/i;
const TOKEN_LIKE = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=.*\d)(?=.*[a-z])(?=.*[a-z\d]{16})[\w+=-]{24,})$/i;
const FIELD = /(?<![\w.*-])(?:([\w.-]+)(["']?\s*[=:])|(--[\w-]+) )\s*/g;
const QUOTED = /^(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|\{((?:\}\}|[^}])*)\})/;
const NEXT_FIELD = /\s*[;&,]\s*[\w .-]+[=:]|\s+[\w.-]+\s*=(?![=;,]|$)|[;"']?\s*$|\n/;
const LOGIN_IN_URL = /:\/\/([^\s:/?#"]*):(?!\d+(?:[?,\s]|\/@|\/[^@]*[/=\s]))((?:(?!:\/\/).)+)@/g;
const BARE_LOGIN = /(?:^(?!jdbc:)|thin:)([\w.-]+)[:/](?!\/\/)(\S+)@(?=\w+\(|\/\/|[\w.-]+:\d+\b)/g;
const inCapitals = (name) => name.replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, "_").toUpperCase();
const isTokenLike = (value) => TOKEN_LIKE.test(value);
const isRandom = (word) => /^[\w+/=~-]+$/.test(word) && (isTokenLike(word) || looksRandom(word));
function passwordsIn(text) {
	return [...text.matchAll(LOGIN_IN_URL), ...text.matchAll(BARE_LOGIN)].flatMap(([, user = "", rest = ""]) => [...`${rest}@`.matchAll(/@/g)].flatMap(({ index }) => {
		const password = (0, (node_querystring ??= require("node:querystring")).unescape)(rest.slice(0, index));
		return [password, `${(0, (node_querystring ??= require("node:querystring")).unescape)(user)}:${password}`];
	}));
}
function tokensInUrls(text) {
	return [...text.matchAll(/:\/\/(?:([^\s/:@]*)[^\s/]*@)?[^\s/?#;]*([^\s"';]*)/g)].flatMap(([, user = "", rest = ""]) => (`${user} ${(0, (node_querystring ??= require("node:querystring")).unescape)(rest)}`.match(/[\w+~-]{16,}/g) ?? []).filter(isRandom));
}
function withCredential(value) {
	const [, credential = value] = /^(?:Bearer|Basic|Token|Api-?Key) +(.+)/i.exec(value) ?? [];
	const login = Buffer.from(credential, "base64").toString();
	return [
		value,
		credential,
		/^[^:\ufffd]*:([^\ufffd\p{Cc}]+)$/u.exec(login)?.[1] ?? ""
	];
}
function valuesAtStartOf(text) {
	const quoted = QUOTED.exec(text)?.slice(1).join("").replaceAll("}}", "}");
	return (quoted === void 0 ? [...text.split(/[\s;&,"']/, 1), ...text.split(NEXT_FIELD, 1)] : [quoted]).flatMap((value) => [value, ...withCredential((0, (node_querystring ??= require("node:querystring")).unescape)(value))]);
}
function secretFieldsIn(text, isPrivate) {
	return [...text.matchAll(FIELD)].flatMap(({ 0: head, 1: field, 2: sign, 3: flag = "", index }) => {
		const name = field ?? flag;
		const values = () => valuesAtStartOf(text.slice(index + head.length));
		if (/[?&]/.test(text.charAt(index - 1)) && SECRET_IN_QUERY.test(name)) return values();
		if (!SECRET_FIELD.test(inCapitals(name))) return isPrivate ? values().filter(isRandom) : [];
		if (sign === ":" && !isPrivate) return values().filter((value) => /^\S*\d\S*$/.test(value) || isRandom(value));
		const plain = /key$/i.test(name) && !/api/i.test(name) ? /^[a-z_]{0,20}$/ : /^(?:[a-z]{0,7}|Bearer)$/;
		return values().filter((value) => !plain.test(value));
	});
}
const secretParts = (text = "", isPrivate = false) => [
	...passwordsIn(text),
	...tokensInUrls(text),
	...[...new Set([text, unescaped(text)])].flatMap((layer) => secretFieldsIn(layer, isPrivate))
];
// src/runtime/process-tree.ts
let import_cross_spawn;
function rowsFromProc(only) {
	return (only ? [String(only)] : (0, (node_fs ??= require("node:fs")).readdirSync)("/proc").filter((name) => /^\d+$/.test(name))).flatMap((pid) => {
		try {
			const fields = (0, (node_fs ??= require("node:fs")).readFileSync)(`/proc/${pid}/stat`, "utf8").replace(/ \(.*\)/s, "").split(" ");
			return [[...fields.slice(0, 4), fields[20] ?? ""]];
		} catch {
			return [];
		}
	});
}
function rowsFromPs(only) {
	const args = [
		...only ? ["-p", String(only)] : ["-A"],
		"-o",
		"pid=,state=,ppid=,pgid=,lstart="
	];
	const { stdout } = (0, (node_child_process ??= require("node:child_process")).spawnSync)("ps", args, {
		encoding: "utf8",
		env: {
			...process.env,
			TZ: "UTC",
			LC_ALL: "C"
		}
	});
	return stdout?.split("\n").map((line) => line.trim().split(/\s+/)) ?? [];
}
function liveProcesses(only) {
	if (process.platform === "win32") return [];
	return (process.platform === "linux" ? rowsFromProc : rowsFromPs)(only).filter(([, state]) => state && !/^[ZX]/.test(state)).map(([pid, , parent, group, ...started]) => ({
		pid: Number(pid),
		parent: Number(parent),
		group: Number(group),
		started: started.join(" ")
	}));
}
function withDescendants(roots, table) {
	const found = new Set(roots);
	for (const { pid } of found) for (const other of table) if (other.parent === pid) found.add(other);
	return [...found];
}
function sendSignal(pid, signal) {
	try {
		return process.kill(pid, signal);
	} catch {
		return false;
	}
}
// src/runtime/child.ts
const GRACE_MS = 2e3;
const LAST_WORDS_MS = 200;
const TAIL_CHARS = 2e4;
const WINDOWS = process.platform === "win32";
const commandText = (command) => `\`${[command].flat().join(" ")}\``;
function startGuard(script, argument) {
	if (WINDOWS) return void 0;
	const args = [
		"-c",
		`read _; ${script}`,
		argument
	];
	return (0, (import_cross_spawn ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_cross_spawn$1 ??= require("./chunk-cross-spawn.js")).require_cross_spawn(), 1)).default)("/bin/sh", args, {
		detached: true,
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		]
	}).on("error", () => {});
}
var Child = class {
	process;
	ended;
	closed;
	guard;
	tree = [];
	hasGroup = true;
	output = "";
	isStopping = false;
	isKilled = false;
	constructor(command, { cwd, env, logged = ["stdout", "stderr"], ipc, isBrief }) {
		const shell = typeof command === "string";
		const [program = "", ...args] = shell ? [command] : command;
		this.process = (0, (import_cross_spawn ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_cross_spawn$1 ??= require("./chunk-cross-spawn.js")).require_cross_spawn(), 1)).default)(program, args, {
			cwd,
			env,
			shell,
			detached: !WINDOWS,
			windowsHide: true,
			stdio: ipc ? [
				"ignore",
				"pipe",
				"pipe",
				"ipc"
			] : "pipe",
			serialization: "advanced"
		});
		const { pid } = this.process;
		if (pid !== void 0 && !isBrief) this.guard = startGuard("kill -s KILL -- \"-$0\"", String(pid));
		this.process.stdin?.on("error", () => {});
		for (const name of logged) this.process[name]?.setEncoding("utf8").on("data", (text) => {
			this.output = (this.output + text).slice(-2e4);
		});
		this.closed = (0, (node_events ??= require("node:events")).once)(this.process, "close").catch(() => {});
		this.ended = (0, (node_events ??= require("node:events")).once)(this.process, "exit").then(async ([code, killedBy]) => {
			this.hasGroup = !WINDOWS && sendSignal(-pid, 0);
			await Promise.race([this.closed, sleep$1(LAST_WORDS_MS)]);
			if (!this.isStopping) this.kill();
			return killedBy ? `was killed by ${killedBy}` : `exited with code ${code}`;
		}, (error) => `could not be started (${error.code === "ENOENT" ? `${program} was not found; install it first` : error.message})`);
	}
	logTail() {
		const lines = this.output.trimEnd().split("\n");
		if (this.output.length === TAIL_CHARS) lines.shift();
		return lines.slice(-30).join("\n");
	}
	async stop() {
		if (!WINDOWS && !this.isKilled) {
			this.isStopping = true;
			this.signalTree("SIGTERM");
			await Promise.race([this.closed, sleep$1(GRACE_MS)]);
		}
		this.kill();
	}
	kill() {
		if (this.isKilled) return;
		this.isKilled = true;
		this.signalTree("SIGKILL");
		this.guard?.kill("SIGKILL");
	}
	signalTree(signal) {
		const { pid, exitCode, signalCode } = this.process;
		if (pid === void 0 || !this.hasGroup && this.tree.length === 0) return;
		const holdsItsId = exitCode === null && signalCode === null;
		if (WINDOWS) {
			if (holdsItsId) (0, (node_child_process ??= require("node:child_process")).spawnSync)("taskkill", [
				"/pid",
				String(pid),
				"/T",
				"/F"
			]);
			return;
		}
		const table = liveProcesses();
		const isReused = !holdsItsId && table.some((other) => other.pid === pid);
		const members = this.hasGroup && !isReused ? table.filter(({ group }) => group === pid) : [];
		const known = table.filter((now) => this.tree.some((old) => old.pid === now.pid && old.started === now.started));
		this.tree = withDescendants([...members, ...known], table);
		if (holdsItsId || members.length > 0) sendSignal(-pid, signal);
		for (const other of this.tree) if (other.group !== pid) sendSignal(other.pid, signal);
	}
};
// src/runtime/mask-data.ts
const NAMES = new Set([...(require_model ??= require("./chunk-model.js")).fieldsWithRole("id"), ...`key file turn_id event_time author role name agentName agent_id agent_type sub_agents mime_type data rubric_id who
   kind unseen date`.split(/\s+/)]);
const FREE_FORM = new Set([...(require_model ??= require("./chunk-model.js")).fieldsWhere(({ form }) => form === "data"), ..."args returns state_delta state sessionState startState endState end_state part_metadata".split(" ")]);
function readingOf(key, parentKey, outer) {
	const isToolResult = key === "response" && [
		"function_response",
		"innerCalls",
		"inner_calls"
	].includes(parentKey);
	if (outer === "free-form" || FREE_FORM.has(key) || isToolResult) return "free-form";
	return NAMES.has(key) ? "name" : "text";
}
function masked(value, key, reading, secrets) {
	if (typeof value === "string") return reading === "name" ? secrets.maskName(value) : secrets.mask(value);
	if ((typeof value === "number" || typeof value === "bigint") && reading === "free-form") {
		const digits = secrets.mask(String(value));
		return digits === String(value) ? value : digits;
	}
	if (Array.isArray(value)) {
		const items = value.map((item) => masked(item, key, reading, secrets));
		return items.some((item, at) => !Object.is(item, value[at])) ? items : value;
	}
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(value)) return value;
	let changed;
	for (const field in value) {
		const name = secrets.maskName(field, reading === "free-form");
		const inner = masked(value[field], field, readingOf(field, key, reading), secrets);
		if (name !== field || !Object.is(inner, value[field])) changed = (changed ?? new Map()).set(field, [name, inner]);
	}
	return changed ? Object.fromEntries(Object.entries(value).map((entry) => changed.get(entry[0]) ?? entry)) : value;
}
const maskData = (value, secrets) => masked(value, "", "text", secrets);
// src/runtime/files.ts
const CHUNK_CHARS = 1 << 18;
const behindLinks = (file) => (0, (node_fs ??= require("node:fs")).existsSync)(file) ? (0, (node_fs ??= require("node:fs")).realpathSync)(file) : file;
function claim(file) {
	try {
		(0, (node_fs ??= require("node:fs")).writeFileSync)(file, "", { flag: "wx" });
		return true;
	} catch (error) {
		if (error.code === "EEXIST") return false;
		throw error;
	}
}
function writeAtomically(target, pieces) {
	const file = behindLinks(target);
	(0, (node_fs ??= require("node:fs")).mkdirSync)(node_path.default.dirname(file), { recursive: true });
	const draft = node_path.default.join(node_path.default.dirname(file), `.${(0, (node_crypto ??= require("node:crypto")).randomUUID)()}.tmp`);
	try {
		const descriptor = (0, (node_fs ??= require("node:fs")).openSync)(draft, "wx", (0, (node_fs ??= require("node:fs")).statSync)(file, { throwIfNoEntry: false })?.mode);
		try {
			let chunk = "";
			for (const piece of typeof pieces === "string" ? [pieces] : pieces) {
				chunk += piece;
				if (chunk.length < CHUNK_CHARS) continue;
				(0, (node_fs ??= require("node:fs")).writeFileSync)(descriptor, chunk);
				chunk = "";
			}
			(0, (node_fs ??= require("node:fs")).writeFileSync)(descriptor, chunk);
		} finally {
			(0, (node_fs ??= require("node:fs")).closeSync)(descriptor);
		}
		(0, (node_fs ??= require("node:fs")).renameSync)(draft, file);
	} finally {
		(0, (node_fs ??= require("node:fs")).rmSync)(draft, { force: true });
	}
}
function timestamp(time) {
	return new Date(time.getTime() - time.getTimezoneOffset() * 6e4).toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "_");
}
function writeTimestamped(folder, prefix, pieces) {
	(0, (node_fs ??= require("node:fs")).mkdirSync)(folder, { recursive: true });
	for (let time = Date.now();; time += 1e3) {
		const name = `${prefix}_${timestamp(new Date(time))}`;
		const file = node_path.default.join(folder, `${name}.json`);
		const marker = node_path.default.join(folder, `.${name}.claim`);
		if (!claim(marker)) continue;
		try {
			if ((0, (node_fs ??= require("node:fs")).existsSync)(file)) continue;
			writeAtomically(file, pieces);
			return file;
		} finally {
			(0, (node_fs ??= require("node:fs")).rmSync)(marker);
		}
	}
}
// src/runtime/secret-sources.ts
const SECRET_NAME = new RegExp(`(?:${SECRET_ENDING}|(?:^|_)(?:${SECRET_WORD})|_PWD)\\d*(?:$|_(?!FILE|PATH|URL|URI|DIR|NAME|ID$|LIMIT|SOCK$|RATE|TYPE|METHOD|MODE|PROVIDER|ALGORITHM|EXPIR|TTL|(?:\\w+_)?(?:DOMAIN|HOST|ENDPOINT|ISSUER|AUDIENCE|REGION|USER|USERNAME)$))`);
const PLAIN_VALUE = /^(?:[a-z]{1,7}|\/(?:[\w.-]+\/)+[\w-]*\.\w+)$/i;
const KEY_START = /^(?:sk-|AIza|ya29\.)[\w.-]{16,}$/;
const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|content-type|user-agent)$/i;
const isSecretName = (name) => SECRET_NAME.test(inCapitals(name));
function secretsInEnvironment(env) {
	return Object.entries(env).flatMap(([name, value = ""]) => {
		if (!(KEY_START.test(value) || isSecretName(name) && !PLAIN_VALUE.test(value))) return secretParts(value, /HEADERS?$/i.test(name));
		const items = /S$/i.test(name) && /^[\w.,"[\] -]+$/.test(value) ? value.split(/[,"[\]]/) : [];
		const password = /^[\w.@-]+(?::|\/(?!.*[./]))(?!\/)(\S+)$/.exec(value)?.[1];
		const decoded = /^e[wy][\w+/]+=*$/.test(value) ? Buffer.from(value, "base64").toString() : value;
		return [
			...withCredential(value),
			...items,
			password,
			...secretParts(decoded, true)
		];
	});
}
function secretsInHeaders(headers) {
	return headers.flatMap(([name, value]) => {
		if (PUBLIC_HEADER.test(name)) return [];
		const cookies = /cookie/i.test(name) ? [...value.matchAll(/=([^;]+)/g)].map(([, cookie]) => cookie) : [];
		return [
			...withCredential(value),
			...cookies,
			...secretParts(value, true)
		];
	});
}
// src/runtime/time-slices.ts
const SLICE_MS = 20;
function timeSlices() {
	let endsAt = performance.now() + SLICE_MS;
	let pause;
	return () => {
		if (performance.now() < endsAt) return void 0;
		pause ??= (0, (node_timers_promises ??= require("node:timers/promises")).setImmediate)().then(() => {
			pause = void 0;
			endsAt = performance.now() + SLICE_MS;
		});
		return pause;
	};
}
// src/runtime/code-stamps.ts
const SKIPPED_FOLDERS = [
	"node_modules",
	"__pycache__",
	".venv",
	"venv",
	".git",
	".adk",
	".cache",
	".gradle"
];
const NOT_CODE = /\.(?:log|out|pid|tmp|swp|pyc|db|sqlite3?|DS_Store)(?:-wal|-shm|-journal)?$/;
const OURS = /(?:journal|results|traces)_\d{8}_[^\\/]*$|artifacts[\\/]cache[\\/][^\\/]*\.(?:txt|jsonl)$/;
const SOURCE = /\.(?:py|[cm]?[jt]sx?|go|java|kts?|rs|rb|cs|php|sh)$/;
const MOST_BYTES_HASHED = 32 * 2 ** 20;
const MOST_FILES = 2e4;
const SUBMODULE_MODE = "160000";
function stampOf(file) {
	try {
		const stats = (0, (node_fs ??= require("node:fs")).statSync)(file);
		if (!stats.isFile() || stats.size > MOST_BYTES_HASHED) return `${stats.size} ${stats.mtimeMs}`;
		return (0, (node_crypto ??= require("node:crypto")).hash)("sha1", Buffer.concat([Buffer.from(`blob ${stats.size}\0`), (0, (node_fs ??= require("node:fs")).readFileSync)(file)]));
	} catch {
		return;
	}
}
async function listWithGit(repository, runtime) {
	const listing = await git([
		"ls-files",
		...[
			"-z",
			"-t",
			"--stage",
			"--cached",
			"--modified",
			"--others",
			"--exclude-standard"
		],
		...SKIPPED_FOLDERS.map((name) => `--exclude=${name}`)
	], repository, runtime).catch(() => "");
	const files = new Map();
	for (const [, tag, mode, id, name = ""] of listing.matchAll(/(.) (?:(\d+) (\w+) \d\t)?([^\0]+)\0/g)) {
		const file = node_path.default.join(repository, name);
		if ((mode === SUBMODULE_MODE || name.endsWith("/")) && (0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(file, ".git"))) for (const entry of await listWithGit(file, runtime)) files.set(...entry);
		else files.set(file, tag === "H" ? id : void 0);
	}
	return files;
}
function isOurOutput(file) {
	const stats = (0, (node_fs ??= require("node:fs")).statSync)(file, { throwIfNoEntry: false });
	return [1, 2].map((stream) => (0, (node_fs ??= require("node:fs")).fstatSync)(stream)).some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino);
}
function* walk(folder) {
	for (const entry of (0, (node_fs ??= require("node:fs")).readdirSync)(folder, { withFileTypes: true })) {
		if (SKIPPED_FOLDERS.includes(entry.name)) continue;
		if (entry.isDirectory()) yield* walk(node_path.default.join(folder, entry.name));
		else yield [node_path.default.join(folder, entry.name), void 0];
	}
}
async function snapshotCode({ root, also, except }, runtime) {
	const repository = repositoryRoot(root);
	const listed = repository ? await listWithGit(repository, runtime) : void 0;
	const isListed = listed && [...listed.keys()].some((file) => isWithin(file, root));
	const artifacts = node_path.default.join(root, "artifacts") + node_path.default.sep;
	const isLeftOut = (file) => NOT_CODE.test(file) || OURS.test(file) || file.startsWith(artifacts) || except.includes(file);
	const stamps = new Map();
	const pauseIfDue = timeSlices();
	for (const [file, known] of isListed ? listed : walk(root)) {
		if (!isListed && stamps.size === MOST_FILES) return void 0;
		if (!isLeftOut(file)) stamps.set(file, known ?? stampOf(file));
		await pauseIfDue();
	}
	for (const file of also) stamps.set(file, stampOf(file));
	return Object.fromEntries([...stamps].flatMap(([file, stamp]) => stamp ? [[(require_model ??= require("./chunk-model.js")).relativePath(file, root), stamp]] : []));
}
function changedFiles(before, after, root) {
	const added = Object.keys(after).filter((file) => !Object.hasOwn(before, file) && SOURCE.test(file));
	return [...Object.keys(before).filter((file) => before[file] !== after[file]), ...added].filter((file) => !isOurOutput(node_path.default.resolve(root, file)));
}
// src/runtime/line-file.ts
const HOLD_CHARS = 1 << 18;
const BLOCK_BYTES = 65536;
const BLOCKS_KEPT = 32;
var LineFile = class {
	options;
	ends;
	held = [];
	heldChars = 0;
	descriptor;
	blocks = new Map();
	hasFailed = false;
	isClosed = false;
	constructor(options) {
		this.options = options;
		this.ends = options.ends ?? [];
	}
	get length() {
		return this.ends.length + this.held.length;
	}
	get linesOnDisk() {
		return this.ends.length;
	}
	append(json) {
		this.held.push(json);
		this.heldChars += json.length;
		if (this.heldChars > HOLD_CHARS) this.flush();
		else if (this.options.isDurable && this.held.length === 1) setImmediate(() => this.flush());
		return this.length - 1;
	}
	text(line) {
		const end = this.ends[line];
		if (end === void 0) return this.held[line - this.ends.length];
		const start = this.ends[line - 1] ?? 0;
		const blockStart = start - start % BLOCK_BYTES;
		if (end > blockStart + BLOCK_BYTES) return this.readInto(Buffer.allocUnsafe(end - start), start).toString("utf8", 0, end - start - 1);
		return this.blockAt(blockStart, end).toString("utf8", start - blockStart, end - blockStart - 1);
	}
	value(line) {
		return (require_in_workers ??= require("./chunk-in-workers.js")).fromJson(this.text(line));
	}
	close() {
		if (this.descriptor !== void 0) (0, (node_fs ??= require("node:fs")).closeSync)(this.descriptor);
		this.descriptor = void 0;
		this.isClosed = true;
		this.blocks.clear();
	}
	flush() {
		if (this.held.length === 0 || this.hasFailed || this.isClosed) return;
		try {
			this.descriptor ??= this.options.open();
			(0, (node_fs ??= require("node:fs")).writeFileSync)(this.descriptor, `${this.held.join("\n")}\n`);
		} catch (error) {
			this.hasFailed = true;
			this.options.onFailure(error);
			return;
		}
		for (const json of this.held) this.ends.push((this.ends.at(-1) ?? 0) + Buffer.byteLength(json) + 1);
		this.held = [];
		this.heldChars = 0;
	}
	blockAt(start, end) {
		const kept = this.blocks.get(start);
		if (kept && start + kept.length >= end) return kept;
		const [oldest] = this.blocks.size === BLOCKS_KEPT ? this.blocks : [];
		if (oldest) this.blocks.delete(oldest[0]);
		const memory = (oldest?.[1] ?? Buffer.allocUnsafeSlow(BLOCK_BYTES)).buffer;
		const length = Math.min(BLOCK_BYTES, (this.ends.at(-1) ?? 0) - start);
		const block = this.readInto(Buffer.from(memory, 0, length), start);
		this.blocks.set(start, block);
		return block;
	}
	readInto(bytes, start) {
		this.descriptor ??= this.options.open();
		if ((0, (node_fs ??= require("node:fs")).readSync)(this.descriptor, bytes, 0, bytes.length, start) < bytes.length) throw new Error("a file of this run was cut short by something else");
		return bytes;
	}
};
function lineEndsIn(descriptor) {
	const ends = [];
	const buffer = Buffer.allocUnsafe(1 << 20);
	for (let start = 0;;) {
		const chunk = buffer.subarray(0, (0, (node_fs ??= require("node:fs")).readSync)(descriptor, buffer, 0, buffer.length, start));
		if (chunk.length === 0) return ends;
		for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) ends.push(start + at + 1);
		start += chunk.length;
	}
}
// src/runtime/secrets.ts
const SHORTEST = 6;
const SHORTEST_LINE = 16;
const LAYERS_OF_ESCAPES = 3;
const ONE_WORD = /^[a-z]+$/;
const NAME_LIKE = /^[A-Za-z][a-z]{0,14}\d{0,2}(?:[ _.-](?:[A-Za-z][a-z]{0,14}\d{0,2}|\d{1,4})){0,3}$/;
function spansUnderEscapes(text, find, layers = LAYERS_OF_ESCAPES) {
	const spans = find(text);
	const inner = layers > 0 ? unescaped(text) : text;
	const innerSpans = inner === text ? [] : spansUnderEscapes(inner, find, layers - 1);
	if (innerSpans.length === 0) return spans;
	const origins = originsIn(text);
	return spans.concat(innerSpans.map(([start, end]) => [origins[start] ?? 0, origins[end] ?? text.length]));
}
const startCode = (text, at) => text.charCodeAt(at) * 29791 + text.charCodeAt(at + 1) * 961 + text.charCodeAt(at + 2) * 31 + text.charCodeAt(at + 3) & 0xfffff;
var Finder = class {
	byStart = new Map();
	starts;
	add(secret) {
		this.starts ??= new Uint8Array(1048576);
		for (const spelling of new Set(spellingsOf(secret))) {
			if (spelling.length < SHORTEST) continue;
			this.starts[startCode(spelling, 0)] = 1;
			(require_model ??= require("./chunk-model.js")).appendTo(this.byStart, startCode(spelling, 0), spelling);
		}
	}
	spansIn(text) {
		return this.starts && text.length >= SHORTEST ? spansUnderEscapes(text, (layer) => this.literalSpansIn(layer)) : [];
	}
	literalSpansIn(text) {
		const spans = [];
		for (let at = 0; at <= text.length - SHORTEST; at++) {
			if (!this.starts?.[startCode(text, at)]) continue;
			for (const spelling of this.byStart.get(startCode(text, at)) ?? []) {
				let length = 0;
				while (length < spelling.length && text[at + length] === spelling[length]) length++;
				if (length < SHORTEST) continue;
				const isCutShort = /^(?:[%\\&][\w#%]{0,8})?…/.test(text.slice(at + length, at + length + 10));
				if (length === spelling.length || isCutShort) spans.push([at, at + length]);
			}
		}
		return spans;
	}
};
const andKeys = (text, known) => mayHoldKey(text) ? known.concat(spansUnderEscapes(text, keySpansIn)) : known;
function withStars(text, spans) {
	if (spans.length === 0) return text;
	let masked = "";
	let shownFrom = 0;
	for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
		if (start >= shownFrom) masked += `${text.slice(shownFrom, start)}***`;
		shownFrom = Math.max(shownFrom, end);
	}
	return masked + text.slice(shownFrom);
}
var Secrets = class {
	known = new Map();
	all = new Finder();
	unlikeNames = new Finder();
	add(value, { isCertain = true } = {}) {
		const secret = value?.trim();
		if (!secret || secret.length < SHORTEST) return;
		if (this.known.get(secret) || this.known.has(secret) && !isCertain) return;
		this.known.set(secret, isCertain);
		this.all.add(secret);
		if (!(isCertain ? ONE_WORD : NAME_LIKE).test(secret)) this.unlikeNames.add(secret);
		for (const line of secret.split(/\r?\n|\\n/)) if (line.trim().length >= SHORTEST_LINE) this.add(line);
	}
	mask(text) {
		return withStars(text, andKeys(text, this.all.spansIn(text)));
	}
	maskName(name, isFreeForm = false) {
		const known = this.unlikeNames.spansIn(name);
		return withStars(name, isFreeForm ? andKeys(name, known) : known);
	}
};
// src/runtime/runtime.ts
function openNameless() {
	const file = node_path.default.join((0, (node_os ??= require("node:os")).tmpdir)(), `agent-eval-gate-${(0, (node_crypto ??= require("node:crypto")).randomUUID)()}`);
	const descriptor = (0, (node_fs ??= require("node:fs")).openSync)(file, "ax+", 384);
	(0, (node_fs ??= require("node:fs")).unlinkSync)(file);
	return descriptor;
}
var Runtime = class {
	signal;
	startedAt = Date.now();
	secrets = new Secrets();
	http = new Http();
	log;
	children = new Set();
	cleanUps = [];
	onExit = () => this.dispose();
	constructor(signal, output) {
		this.signal = signal;
		this.log = {
			info: (message) => output.info(this.secrets.mask(message)),
			warn: (message) => output.warn(this.secrets.mask(message))
		};
		process.on("exit", this.onExit);
	}
	start(command, launch) {
		for (const earlier of this.children) if (earlier.isKilled) this.children.delete(earlier);
		const child = new Child(command, launch);
		this.children.add(child);
		return child;
	}
	scratch() {
		const onFailure = (error) => this.log.warn(`Could not write a temporary file, so its data stays in memory: ${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}`);
		const file = new LineFile({
			open: openNameless,
			isDurable: false,
			onFailure
		});
		this.onDispose(() => file.close());
		return file;
	}
	temporaryFolder() {
		const folder = (0, (node_fs ??= require("node:fs")).realpathSync)((0, (node_fs ??= require("node:fs")).mkdtempSync)(node_path.default.join(process.env.RUNNER_TEMP || (0, (node_os ??= require("node:os")).tmpdir)(), "agent-eval-gate-")));
		const guard = startGuard("rm -rf -- \"$0\" || { sleep 1; chmod -R u+rwX \"$0\"; rm -rf -- \"$0\"; }", folder);
		this.onDispose(() => (0, (node_fs ??= require("node:fs")).rmSync)(folder, {
			recursive: true,
			force: true,
			maxRetries: 3
		}));
		this.onDispose(() => guard?.stdin?.destroy());
		return folder;
	}
	onDispose(cleanUp) {
		this.cleanUps.push(cleanUp);
	}
	dispose() {
		for (const child of this.children) child.kill();
		process.off("exit", this.onExit);
		for (const cleanUp of this.cleanUps.splice(0)) try {
			cleanUp();
		} catch (error) {
			this.log.warn(`Could not clean up: ${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}`);
		}
	}
};
// src/runtime/file-lock.ts
const RETRY_MS = 20;
const LONGEST_HOLD_MS = 6e4;
async function whileLocked(target, signal, work) {
	const file = behindLinks(target);
	const lock = node_path.default.join(node_path.default.dirname(file), `.${node_path.default.basename(file)}.lock`);
	(0, (node_fs ??= require("node:fs")).mkdirSync)(node_path.default.dirname(lock), { recursive: true });
	while (!claim(lock)) {
		const since = (0, (node_fs ??= require("node:fs")).lstatSync)(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
		if (Math.abs(Date.now() - since) > LONGEST_HOLD_MS) (require_model ??= require("./chunk-model.js")).refuse("this lock is over a minute old. If no other command is writing to its file, delete it.", { file: lock });
		await (0, (node_timers_promises ??= require("node:timers/promises")).setTimeout)(RETRY_MS, void 0, { signal });
	}
	try {
		return await work();
	} finally {
		(0, (node_fs ??= require("node:fs")).rmSync)(lock, { force: true });
	}
}
Object.defineProperty(exports, "ConnectionError", {
	enumerable: true,
	get: function() {
		return ConnectionError;
	}
});
Object.defineProperty(exports, "LineFile", {
	enumerable: true,
	get: function() {
		return LineFile;
	}
});
Object.defineProperty(exports, "MAX_REPLY_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_REPLY_BYTES;
	}
});
Object.defineProperty(exports, "NEVER", {
	enumerable: true,
	get: function() {
		return NEVER;
	}
});
Object.defineProperty(exports, "Runtime", {
	enumerable: true,
	get: function() {
		return Runtime;
	}
});
Object.defineProperty(exports, "SKIPPED_FOLDERS", {
	enumerable: true,
	get: function() {
		return SKIPPED_FOLDERS;
	}
});
Object.defineProperty(exports, "SOURCE", {
	enumerable: true,
	get: function() {
		return SOURCE;
	}
});
Object.defineProperty(exports, "ancestorsOf", {
	enumerable: true,
	get: function() {
		return ancestorsOf;
	}
});
Object.defineProperty(exports, "asJsonResponse", {
	enumerable: true,
	get: function() {
		return asJsonResponse;
	}
});
Object.defineProperty(exports, "basicAuthorization", {
	enumerable: true,
	get: function() {
		return basicAuthorization;
	}
});
Object.defineProperty(exports, "branchOf", {
	enumerable: true,
	get: function() {
		return branchOf;
	}
});
Object.defineProperty(exports, "changedFiles", {
	enumerable: true,
	get: function() {
		return changedFiles;
	}
});
Object.defineProperty(exports, "checkoutOf", {
	enumerable: true,
	get: function() {
		return checkoutOf;
	}
});
Object.defineProperty(exports, "commandText", {
	enumerable: true,
	get: function() {
		return commandText;
	}
});
Object.defineProperty(exports, "fetchThrough", {
	enumerable: true,
	get: function() {
		return fetchThrough;
	}
});
Object.defineProperty(exports, "git", {
	enumerable: true,
	get: function() {
		return git;
	}
});
Object.defineProperty(exports, "isConnectionHeader", {
	enumerable: true,
	get: function() {
		return isConnectionHeader;
	}
});
Object.defineProperty(exports, "isDirectory", {
	enumerable: true,
	get: function() {
		return isDirectory;
	}
});
Object.defineProperty(exports, "isFile", {
	enumerable: true,
	get: function() {
		return isFile;
	}
});
Object.defineProperty(exports, "isLoopback", {
	enumerable: true,
	get: function() {
		return isLoopback;
	}
});
Object.defineProperty(exports, "isSecretName", {
	enumerable: true,
	get: function() {
		return isSecretName;
	}
});
Object.defineProperty(exports, "isSuccess", {
	enumerable: true,
	get: function() {
		return isSuccess;
	}
});
Object.defineProperty(exports, "isTokenLike", {
	enumerable: true,
	get: function() {
		return isTokenLike;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "lineEndsIn", {
	enumerable: true,
	get: function() {
		return lineEndsIn;
	}
});
Object.defineProperty(exports, "liveProcesses", {
	enumerable: true,
	get: function() {
		return liveProcesses;
	}
});
Object.defineProperty(exports, "maskData", {
	enumerable: true,
	get: function() {
		return maskData;
	}
});
Object.defineProperty(exports, "onAbort", {
	enumerable: true,
	get: function() {
		return onAbort;
	}
});
Object.defineProperty(exports, "readWorkflow", {
	enumerable: true,
	get: function() {
		return readWorkflow;
	}
});
Object.defineProperty(exports, "repositoryRoot", {
	enumerable: true,
	get: function() {
		return repositoryRoot;
	}
});
Object.defineProperty(exports, "resolvePath", {
	enumerable: true,
	get: function() {
		return resolvePath;
	}
});
Object.defineProperty(exports, "runAsProcess", {
	enumerable: true,
	get: function() {
		return runAsProcess;
	}
});
Object.defineProperty(exports, "secretParts", {
	enumerable: true,
	get: function() {
		return secretParts;
	}
});
Object.defineProperty(exports, "secretsInEnvironment", {
	enumerable: true,
	get: function() {
		return secretsInEnvironment;
	}
});
Object.defineProperty(exports, "secretsInHeaders", {
	enumerable: true,
	get: function() {
		return secretsInHeaders;
	}
});
Object.defineProperty(exports, "sendSignal", {
	enumerable: true,
	get: function() {
		return sendSignal;
	}
});
Object.defineProperty(exports, "sleep", {
	enumerable: true,
	get: function() {
		return sleep$1;
	}
});
Object.defineProperty(exports, "snapshotCode", {
	enumerable: true,
	get: function() {
		return snapshotCode;
	}
});
Object.defineProperty(exports, "stampOf", {
	enumerable: true,
	get: function() {
		return stampOf;
	}
});
Object.defineProperty(exports, "timeSlices", {
	enumerable: true,
	get: function() {
		return timeSlices;
	}
});
Object.defineProperty(exports, "timestamp", {
	enumerable: true,
	get: function() {
		return timestamp;
	}
});
Object.defineProperty(exports, "unescaped", {
	enumerable: true,
	get: function() {
		return unescaped;
	}
});
Object.defineProperty(exports, "unlessAborted", {
	enumerable: true,
	get: function() {
		return unlessAborted;
	}
});
Object.defineProperty(exports, "whileLocked", {
	enumerable: true,
	get: function() {
		return whileLocked;
	}
});
Object.defineProperty(exports, "withoutGitLocation", {
	enumerable: true,
	get: function() {
		return withoutGitLocation;
	}
});
Object.defineProperty(exports, "writeAtomically", {
	enumerable: true,
	get: function() {
		return writeAtomically;
	}
});
Object.defineProperty(exports, "writeTimestamped", {
	enumerable: true,
	get: function() {
		return writeTimestamped;
	}
});
