"use strict";
const require_rolldown_runtime = require("./chunk-rolldown-runtime.js");
const require_content = require("./chunk-content.js");
const require_parsers = require("./chunk-parsers.js");
const require_globs = require("./chunk-globs.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_crypto = require("node:crypto");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// node_modules/fastest-levenshtein/esm/mod.js
const peq = new Uint32Array(65536);
const myers_32 = (a, b) => {
	const n = a.length;
	const m = b.length;
	const lst = 1 << n - 1;
	let pv = -1;
	let mv = 0;
	let sc = n;
	let i = n;
	while (i--) peq[a.charCodeAt(i)] |= 1 << i;
	for (i = 0; i < m; i++) {
		let eq = peq[b.charCodeAt(i)];
		const xv = eq | mv;
		eq |= (eq & pv) + pv ^ pv;
		mv |= ~(eq | pv);
		pv &= eq;
		if (mv & lst) sc++;
		if (pv & lst) sc--;
		mv = mv << 1 | 1;
		pv = pv << 1 | ~(xv | mv);
		mv &= xv;
	}
	i = n;
	while (i--) peq[a.charCodeAt(i)] = 0;
	return sc;
};
const myers_x = (b, a) => {
	const n = a.length;
	const m = b.length;
	const mhc = [];
	const phc = [];
	const hsize = Math.ceil(n / 32);
	const vsize = Math.ceil(m / 32);
	for (let i = 0; i < hsize; i++) {
		phc[i] = -1;
		mhc[i] = 0;
	}
	let j = 0;
	for (; j < vsize - 1; j++) {
		let mv = 0;
		let pv = -1;
		const start = j * 32;
		const vlen = Math.min(32, m) + start;
		for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		for (let i = 0; i < n; i++) {
			const eq = peq[a.charCodeAt(i)];
			const pb = phc[i / 32 | 0] >>> i & 1;
			const mb = mhc[i / 32 | 0] >>> i & 1;
			const xv = eq | mv;
			const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			let ph = mv | ~(xh | pv);
			let mh = pv & xh;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
	}
	let mv = 0;
	let pv = -1;
	const start = j * 32;
	const vlen = Math.min(32, m - start) + start;
	for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
	let score = m;
	for (let i = 0; i < n; i++) {
		const eq = peq[a.charCodeAt(i)];
		const pb = phc[i / 32 | 0] >>> i & 1;
		const mb = mhc[i / 32 | 0] >>> i & 1;
		const xv = eq | mv;
		const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
		let ph = mv | ~(xh | pv);
		let mh = pv & xh;
		score += ph >>> m - 1 & 1;
		score -= mh >>> m - 1 & 1;
		if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
		if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
		ph = ph << 1 | pb;
		mh = mh << 1 | mb;
		pv = mh | ~(xv | ph);
		mv = ph & xv;
	}
	for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
	return score;
};
const distance = (a, b) => {
	if (a.length < b.length) {
		const tmp = b;
		b = a;
		a = tmp;
	}
	if (b.length === 0) return a.length;
	if (a.length <= 32) return myers_32(a, b);
	return myers_x(a, b);
};
const closest = (str, arr) => {
	let min_distance = 1e400;
	let min_index = 0;
	for (let i = 0; i < arr.length; i++) {
		const dist = distance(str, arr[i]);
		if (dist < min_distance) {
			min_distance = dist;
			min_index = i;
		}
	}
	return arr[min_index];
};
function canonicalJson(value) {
	return JSON.stringify(value, (_, inner) => require_content.isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a < b ? -1 : 1)) : inner);
}
const hashOf = (text) => (0, node_crypto.hash)("sha256", text).slice(0, 32);
const fingerprint = (value) => hashOf(canonicalJson(value));
function isTooDeep(value, room = 100) {
	if (typeof value !== "object" || value === null) return false;
	return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}
function countBrackets(json) {
	let count = 0;
	for (const bracket of "{[") for (let at = json.indexOf(bracket); at >= 0; at = json.indexOf(bracket, at + 1)) count++;
	return count;
}
function tryJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
const tryFencedJson = (text) => tryJson(text.trim().replace(/^```(?:json)?([\s\S]*)```$/i, "$1"));
// src/formats/problems.ts
const MOST_LISTED = 50;
const TOO_DEEP = `values are nested deeper than the limit of 100 levels. Flatten them.`;
const relativePath = (file, from = process.cwd()) => node_path.default.relative(from, file).replaceAll(node_path.default.sep, "/") || ".";
function formatProblem({ file, line, message }) {
	if (!file) return message;
	const relative = relativePath(file);
	return `${relative.startsWith("../../") ? file : relative}${line ? `:${line}` : ""}: ${message}`;
}
var InputError = class extends Error {
	problems;
	constructor(problems) {
		const lines = problems.slice(0, MOST_LISTED).map(formatProblem);
		if (problems.length > MOST_LISTED) lines.push(`and ${problems.length - MOST_LISTED} more problems`);
		super(lines.join("\n"));
		this.problems = problems;
	}
};
function refuse(message, place = {}) {
	throw new InputError([{
		file: place.file,
		line: place.line,
		message
	}]);
}
var Problems = class {
	errors = [];
	warnings = [];
	error(message, place = {}) {
		this.errors.push({
			file: place.file,
			line: place.line,
			message
		});
	}
	warn(message, place = {}) {
		this.warnings.push({
			file: place.file,
			line: place.line,
			message
		});
	}
	attempt(step) {
		try {
			return step();
		} catch (error) {
			return this.note(error);
		}
	}
	attemptLater(step) {
		return step.catch((error) => this.note(error));
	}
	note(error) {
		if (!(error instanceof InputError)) throw error;
		for (const problem of error.problems) this.errors.push(problem);
	}
	throwIfAny() {
		if (this.errors.length > 0) throw new InputError(this.errors);
	}
};
function didYouMean(name, known) {
	return known.length > 0 ? ` Did you mean "${closest(name.slice(0, 100).toLowerCase(), known)}"?` : "";
}
function isTypoOf(name, known) {
	return Math.abs(name.length - known.length) <= 2 && distance(name.toLowerCase(), known) <= (known.length > 6 ? 2 : 1);
}
function describeIssue(issue, prefix = []) {
	const where = [...prefix, ...issue.path].map((step) => typeof step === "number" ? `[${step}]` : `.${String(step)}`).join("").replace(/^\./, "");
	return `${where && `${where}: `}${issue.message.replace(/^Invalid (?:input|option): /, "")}`;
}
// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
	if (x instanceof ArrayBuffer) return true;
	if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
	if (!x || typeof x.byteLength !== "number") return false;
	const s = Object.prototype.toString.call(x);
	return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
	if (x instanceof Uint8Array) return x;
	if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
	if (isAnyArrayBuffer(x)) {
		if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
		try {
			return new Uint8Array(x);
		} catch {
			return new Uint8Array();
		}
	}
	throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
	const u8 = fromSource(input);
	if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
	if (u8.length < 2) return null;
	if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
	if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
	return null;
}
// src/formats/read-text.ts
const MAX_MIB = {
	config: 1,
	yaml: 4,
	dataset: 32,
	storedCase: 500
};
const MAX_CASES = 1e5;
const MAX_VALUES = 2e6;
function countValues(text) {
	const marks = /[[{,](?:\r?\n)?|\n/g;
	let count = 0;
	while (count <= 2e6 && marks.test(text)) count++;
	return count;
}
function sizeOfFile(file) {
	const stats = (0, node_fs.statSync)(file, { throwIfNoEntry: false });
	if (!stats) refuse("there is no such file. Check the path.", { file });
	return stats.isFile() ? stats.size : refuse("this is not a file. Name a file in it.", { file });
}
function readText(file, maxMib) {
	if (sizeOfFile(file) > maxMib * 2 ** 20) refuse(`the file is over the limit of ${maxMib} MiB. Split it.`, { file });
	const bytes = (0, node_fs.readFileSync)(file);
	const encoding = getBOMEncoding(bytes) ?? "utf-8";
	try {
		const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
		if (!text.includes("\0")) return text;
	} catch {}
	return refuse("the file is not UTF-8 text. Save it with the UTF-8 encoding (in Excel: \"CSV UTF-8\").", {
		file,
		line: new TextDecoder(encoding).decode(bytes).split(/[\ufffd\0]/, 1)[0]?.split("\n").length
	});
}
// src/formats/yaml.ts
var import_dist$1 = require_parsers.require_dist();
const MAX_TOKENS = 1e6;
const MAX_OPENERS = 2e5;
const OPENERS = [
	"[",
	"{",
	"-",
	"?"
];
const MAX_ALIASES = 1e4;
const MAX_EXPANDED_MIB = 16;
const VALUE_CHARS = 16;
const TEXT_FIELD = /^(?:\w+\.)?#\.(?:prompt|reference(?:\.response)?|id|eval_case_id|evalCaseId|context|contains|not_contains|regex|follow_ups)(?:\.#)?$|\.parts\.#\.text$/;
const nameOf = (key) => String((0, import_dist$1.isScalar)(key) ? key.value : "?");
function review(root, holdsCases, placeOf) {
	const anchored = new Map();
	let links = 0;
	const checkKeys = ({ items }) => {
		const seen = new Set();
		for (const { key } of items) {
			if (seen.has(nameOf(key))) refuse(`the key "${nameOf(key)}" appears twice. Keep one.`, placeOf(key));
			if ((0, import_dist$1.isScalar)(key) && key.source !== "<<") seen.add(nameOf(key));
		}
	};
	const ownSize = (node, path, depth) => {
		if ((0, import_dist$1.isAlias)(node)) return anchored.get(node.source) ?? refuse(`the alias *${node.source} has no anchor. Define it earlier, or put quotes around text that starts with *.`, placeOf(node));
		if ((0, import_dist$1.isScalar)(node)) {
			const isTyped = node.value !== null && typeof node.value !== "string";
			if (holdsCases && isTyped && TEXT_FIELD.test(path)) node.value = node.source;
			return node.source?.length ?? 0;
		}
		if (!(0, import_dist$1.isCollection)(node)) return 0;
		if (depth >= 100) refuse(TOO_DEEP, placeOf(node));
		if ((0, import_dist$1.isMap)(node)) checkKeys(node);
		const below = (inner, step) => sizeOf(inner, path ? `${path}.${step}` : step, depth + 1);
		let size = 0;
		for (const item of node.items) size += (0, import_dist$1.isPair)(item) ? below(item.key, "?") + below(item.value, nameOf(item.key).slice(0, 20)) : below(item, "#");
		return size;
	};
	const sizeOf = (node, path, depth) => {
		const anchor = (0, import_dist$1.isNode)(node) ? node.anchor : void 0;
		if (anchor) anchored.delete(anchor);
		const size = VALUE_CHARS + ownSize(node, path, depth);
		if (anchor) anchored.set(anchor, size);
		if (anchor || (0, import_dist$1.isAlias)(node)) links++;
		if (links > MAX_ALIASES || size > MAX_EXPANDED_MIB * 2 ** 20) refuse(`anchors and aliases are over the limit of ${`${MAX_ALIASES}, or of ${MAX_EXPANDED_MIB} MiB once expanded`}. Use fewer.`, placeOf(node));
		return size;
	};
	sizeOf(root, "", 0);
}
function checkLength(text, file) {
	let [tokens, openers] = [0, 0];
	for (const token of new import_dist$1.Lexer().lex(text)) {
		if (OPENERS.includes(token)) openers++;
		if (++tokens <= MAX_TOKENS && openers <= MAX_OPENERS) continue;
		refuse(`the file is over the limit of ${tokens > MAX_TOKENS ? `${MAX_TOKENS} YAML tokens` : `${MAX_OPENERS} YAML list items and brackets`}. Use JSON.`, { file });
	}
}
function parseYaml(source, file, holdsCases = false) {
	const text = source.replace(/\r(?!\n)/g, "\n");
	checkLength(text, file);
	const lineCounter = new import_dist$1.LineCounter();
	const placeAt = (offset = 0) => ({
		file,
		line: lineCounter.linePos(offset).line
	});
	const placeOfNode = (node) => placeAt((0, import_dist$1.isNode)(node) ? node.range?.[0] : 0);
	const document = (0, import_dist$1.parseDocument)(text, {
		lineCounter,
		merge: true,
		prettyErrors: false,
		uniqueKeys: false,
		logLevel: "error"
	});
	const [error] = document.errors;
	if (error?.code === "RESOURCE_EXHAUSTION") refuse(TOO_DEEP, { file });
	if (error?.code === "MULTIPLE_DOCS") refuse("a second YAML document starts here. Keep one.", placeAt(error.pos[0]));
	if (error) refuse(`this is not valid YAML: ${error.message}`, placeAt(error.pos[0]));
	review(document.contents, holdsCases, placeOfNode);
	let value;
	try {
		value = document.toJS({ maxAliasCount: -1 });
	} catch (cause) {
		refuse(cause instanceof RangeError ? TOO_DEEP : `this is not valid YAML: ${cause.message}`, { file });
	}
	if (isTooDeep(value)) refuse(TOO_DEEP, { file });
	return {
		value,
		placeOf(path) {
			for (let length = path.length; length > 0; length--) {
				const parent = document.getIn(path.slice(0, length - 1), true);
				const step = path[length - 1];
				const key = (0, import_dist$1.isMap)(parent) && parent.items.find((pair) => nameOf(pair.key) === step)?.key;
				const node = (0, import_dist$1.isSeq)(parent) ? parent.items[step] : key;
				if (node) return placeOfNode(node);
			}
			return {
				file,
				line: 1
			};
		}
	};
}
// src/formats/document.ts
const LOCATED_DEPTH = {
	settings: 5,
	cases: 3
};
function parseJson(text, file, firstLine = 1, holdsCases = true) {
	const depth = LOCATED_DEPTH[holdsCases ? "cases" : "settings"];
	const lines = new Map();
	const root = [];
	const open = [root];
	let key = "";
	const note = (step, line) => {
		const parent = open.at(-1);
		if (open.length > depth || holdsCases && typeof step === "string") return;
		lines.set(parent, (lines.get(parent) ?? new Map()).set(step, line + firstLine));
	};
	const add = (value, line) => {
		const parent = open.at(-1);
		if (Array.isArray(parent)) note(parent.push(value) - 1, line);
		else if (key !== "__proto__") parent[key] = value;
	};
	const begin = (value, line) => {
		add(value, line);
		if (open.push(value) > 101) refuse(TOO_DEEP, {
			file,
			line: line + firstLine
		});
	};
	require_parsers.visit(text, {
		onObjectBegin: (_offset, _length, line) => begin({}, line),
		onArrayBegin: (_offset, _length, line) => begin([], line),
		onObjectEnd: () => void open.pop(),
		onArrayEnd: () => void open.pop(),
		onLiteralValue: (value, _offset, _length, line) => add(value, line),
		onObjectProperty: (name, _offset, _length, line) => {
			if (Object.hasOwn(open.at(-1), name)) refuse(`the key "${name}" appears twice. Keep one.`, {
				file,
				line: line + firstLine
			});
			key = name;
			note(name, line);
		},
		onError: (code, offset, _length, line, column) => {
			const what = require_parsers.printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
			const near = text.slice(offset, offset + 20).split(/[\r\n]/)[0];
			refuse(`this is not valid JSON: ${what} at column ${column + 1}${near ? `, near ${near}` : ""}`, {
				file,
				line: line + firstLine
			});
		}
	}, {
		allowTrailingComma: true,
		allowEmptyContent: true
	});
	return {
		value: root[0],
		placeOf(path) {
			let line = firstLine;
			let parent = root[0];
			for (const step of path) {
				line = lines.get(parent)?.get(step) ?? line;
				parent = parent?.[step];
			}
			return {
				file,
				line
			};
		}
	};
}
const isYamlFile = (file) => /\.ya?ml$/i.test(file);
const parseDocument = (text, file, holdsCases = false) => isYamlFile(file) ? parseYaml(text, file, holdsCases) : parseJson(text, file, 1, holdsCases);
const readSettings = (file) => parseDocument(readText(file, MAX_MIB.config), file);
// src/suite/project.ts
const MANIFEST = "agents-cli-manifest.yaml";
const LANGUAGE_MARKERS = {
	"pyproject.toml": "python",
	"go.mod": "go",
	"package.json": "typescript",
	"build.gradle": "java",
	"build.gradle.kts": "java"
};
const manifestSchema = require_parsers.object({
	agent_directory: require_parsers.string().nullish(),
	language: require_parsers.string().nullish(),
	create_params: require_parsers.object({ app_name: require_parsers.string().nullish() }).nullish()
});
const isDirectory = (place) => (0, node_fs.statSync)(place, { throwIfNoEntry: false })?.isDirectory() ?? false;
const isFile = (place) => (0, node_fs.statSync)(place, { throwIfNoEntry: false })?.isFile() ?? false;
const isWithin = (file, place) => file === place || file.startsWith(place + node_path.default.sep);
function ancestorsOf(folder) {
	const parent = node_path.default.dirname(folder);
	return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}
function readManifest(folder) {
	const validate = (value, file) => {
		const parsed = manifestSchema.safeParse(value ?? {});
		return parsed.data ?? refuse(parsed.error.issues.map((issue) => describeIssue(issue)).join("; "), { file });
	};
	const manifest = node_path.default.join(folder, MANIFEST);
	if (isFile(manifest)) return validate(readSettings(manifest).value, manifest);
	const file = node_path.default.join(folder, "pyproject.toml");
	const text = isFile(file) ? readText(file, MAX_MIB.config) : "";
	if (!/^\s*\[tool\."?agents-cli/m.test(text)) return void 0;
	let tools;
	try {
		tools = require_parsers.parse$1(text).tool;
	} catch (error) {
		refuse(`this is not valid TOML: ${error.message}`, { file });
	}
	return validate(tools["agents-cli"], file);
}
function guessManifest(root) {
	const agents = require_globs.globSync("*/agent.py", { cwd: root });
	const language = Object.entries(LANGUAGE_MARKERS).find(([marker]) => (0, node_fs.existsSync)(node_path.default.join(root, marker)))?.[1];
	if (agents.length === 1) return { agent_directory: node_path.default.dirname(agents[0] ?? "") };
	return agents.length > 0 ? {} : { language };
}
function findProject(workingDirectory) {
	if (!isDirectory(workingDirectory)) refuse(`working-directory ${workingDirectory} is not a folder. Check the path.`);
	const describe = (root, manifest) => {
		const agentDirectory = manifest.agent_directory ?? "app";
		return {
			root,
			agentDirectory,
			appName: manifest.create_params?.app_name ?? node_path.default.basename(agentDirectory),
			language: manifest.language?.toLowerCase() ?? "python"
		};
	};
	for (const folder of ancestorsOf(workingDirectory)) {
		const manifest = readManifest(folder);
		if (manifest) return describe(folder, manifest);
	}
	return describe(workingDirectory, guessManifest(workingDirectory));
}
const repositoryRoot = (folder) => ancestorsOf(folder).find((ancestor) => (0, node_fs.existsSync)(node_path.default.join(ancestor, ".git")));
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
function sleep(ms, signal) {
	const slept = new Promise((resolve) => setTimeout(resolve, ms));
	return signal ? unlessAborted(slept, signal) : slept;
}
// src/model/failure.ts
const CULPRITS = [
	"agent",
	"judge",
	"metric",
	"gate"
];
const KINDS = {
	overload: {
		endsRun: false,
		isCircumstance: true
	},
	unreachable: {
		endsRun: false,
		isCircumstance: true
	},
	timeout: {
		endsRun: false,
		isCircumstance: false
	},
	crash: {
		endsRun: false,
		isCircumstance: false
	},
	"bad-answer": {
		endsRun: false,
		isCircumstance: false
	},
	quota: {
		endsRun: true,
		isCircumstance: true
	},
	credentials: {
		endsRun: true,
		isCircumstance: true
	},
	"no-credentials": {
		endsRun: true,
		isCircumstance: true
	},
	down: {
		endsRun: true,
		isCircumstance: true
	},
	stopped: {
		endsRun: true,
		isCircumstance: true
	},
	unknown: {
		endsRun: false,
		isCircumstance: false
	}
};
const isFailureKind = (name) => Object.hasOwn(KINDS, String(name));
const endsRun = (failure) => KINDS[failure.kind].endsRun;
const isCircumstance = (failure) => KINDS[failure.kind].isCircumstance;
const NOT_REACHED = {
	who: "gate",
	kind: "stopped",
	message: "not evaluated, because the run was stopped"
};
var FailureError = class extends Error {
	failure;
	usage;
	constructor(who, kind, message, retryAfterMs) {
		super(message);
		this.failure = {
			who,
			kind,
			message,
			retryAfterMs
		};
	}
};
const kindOf = (thrown) => thrown instanceof FailureError ? thrown.failure.kind : void 0;
const isFatal = (thrown) => thrown instanceof FailureError && endsRun(thrown.failure);
function messageOf(thrown) {
	if (!(thrown instanceof Error)) return String(thrown);
	return thrown.message || thrown.code || thrown.name;
}
const failureOf = (thrown, who) => thrown instanceof FailureError ? thrown.failure : {
	who,
	kind: "bad-answer",
	message: messageOf(thrown)
};
// src/model/case.ts
const referenceText = (testCase) => require_content.textOf(testCase.reference);
const hasHistory = (testCase) => testCase.history.some((event) => event.content);
const hasLaterTurns = (testCase) => Boolean(testCase.followUps?.length || testCase.scenario);
const caseName = (id, index) => id ? `case "${id}"` : `case ${index}`;
const acceptanceName = ({ id, opening }) => id ?? require_content.textOf(opening).trim();
// src/model/events.ts
const isUserMessage = (event) => event.author === "user" && event.content !== void 0;
function finalResponse(events) {
	const last = events.findLast((event) => event.author !== "user" && require_content.textOf(event.content).trim());
	if (!last) return void 0;
	return {
		parts: [{ text: require_content.textOf(last.content) }, ...require_content.mediaOf(last.content)],
		role: last.content?.role ?? "model"
	};
}
function toolCallsIn(events) {
	return events.flatMap((event) => event.content?.parts ?? []).flatMap(({ function_call: call }) => call ? [{
		name: call.name ?? "",
		args: call.args ?? {}
	}] : []);
}
function stateAfter(initial, events) {
	const layers = [initial, ...events.map((event) => event.state_delta)];
	return Object.fromEntries(layers.flatMap((layer) => Object.entries(layer ?? {})));
}
// src/formats/eval-case.ts
const RUN_FIELDS = [
	"responses",
	"final_state",
	"intermediate_events",
	"agent_eval_data",
	"gate"
];
const eventsOf = (evalCase) => (evalCase.agent_data?.turns ?? []).flatMap((turn) => turn.events ?? []);
function promptOf(evalCase) {
	const starting = evalCase.user_scenario?.starting_prompt;
	return evalCase.prompt ?? (starting ? require_content.textContent("user", starting) : void 0);
}
const responseOf = (trace) => trace.responses?.[0]?.response;
function intermediateEvents({ intermediate_events: given, gate }) {
	return (Array.isArray(given) && !gate ? given : []).filter((event) => Array.isArray(event?.content?.parts) && event.content.parts.every(require_content.isObject)).map(({ author, content }) => ({
		author: author && author !== "user" ? author : "agent",
		content
	}));
}
function conversationOf(trace) {
	const events = eventsOf(trace);
	const prompt = promptOf(trace);
	const seededCount = trace.gate?.seeded_events ?? (prompt ? 0 : Math.max(0, events.findLastIndex(isUserMessage)));
	const live = events.slice(seededCount);
	if (prompt && !(live[0] && isUserMessage(live[0]))) live.unshift({
		author: "user",
		content: prompt
	});
	if (events.length === 0) live.push(...intermediateEvents(trace));
	if (events.length === 0 && responseOf(trace)) live.push({
		author: "agent",
		content: responseOf(trace)
	});
	const played = [];
	for (const event of live) {
		if (isUserMessage(event) || played.length === 0) played.push([]);
		played.at(-1)?.push(event);
	}
	return {
		seeded: events.slice(0, seededCount),
		played
	};
}
function identityOf(evalCase, { seeded, played }) {
	if (evalCase.eval_case_id) return fingerprint(evalCase.eval_case_id);
	const said = [...seeded, ...played[0] ?? []].filter(isUserMessage).map((event) => event.content?.parts);
	return fingerprint([
		said,
		evalCase.follow_ups,
		evalCase.session_state,
		evalCase.user_scenario
	]);
}
function caseOf(fields, conversation, history, { file, line }) {
	const first = conversation.played[0]?.[0];
	const { session_state: sessionState, user_scenario: scenario, follow_ups: followUps } = fields;
	const state = stateAfter(sessionState, first ? [...history, first] : history);
	const startState = Object.keys(state).length > 0 ? state : void 0;
	return {
		id: fields.eval_case_id,
		key: identityOf(fields, conversation),
		file,
		line,
		history,
		opening: first?.author === "user" ? first.content : void 0,
		followUps,
		scenario: scenario && {
			plan: scenario.conversation_plan,
			persona: fields.user_persona,
			maxTurns: fields.max_turns
		},
		sessionState,
		startState,
		tracksState: Boolean(sessionState || startState || followUps?.length || scenario),
		instruction: fields.system_instruction,
		agents: fields.agent_data?.agents,
		reference: fields.reference?.response,
		expectedToolCalls: fields.expected_tool_calls,
		expectedTurns: fields.expected_turns,
		rubricGroups: fields.rubric_groups,
		fields
	};
}
function takeOut(evalCase, names) {
	if (!names.some((name) => name in evalCase)) return [evalCase, {}];
	const entries = Object.entries(evalCase);
	const those = (isNamed) => Object.fromEntries(entries.filter(([name]) => names.includes(name) === isNamed));
	return [those(false), those(true)];
}
function caseFromDataset(evalCase, place) {
	const [fields, oldRun] = takeOut(evalCase, [
		...RUN_FIELDS,
		"finalState",
		"intermediateEvents"
	]);
	const conversation = conversationOf(fields);
	const testCase = caseOf(fields, conversation, conversation.seeded, place);
	return "final_state" in oldRun ? {
		...testCase,
		tracksState: true
	} : testCase;
}
function splitTrace(trace, place = {}) {
	const [fields, stored] = takeOut(trace, [...RUN_FIELDS, "agent_data"]);
	const conversation = conversationOf(trace);
	const history = eventsOf(trace).length > 0 ? conversation.seeded : trace.conversation_history ?? [];
	const { error, error_kind: kind, latency_ms, usage, masked } = trace.gate ?? {};
	return {
		testCase: caseOf(fields, conversation, history, place),
		transcript: {
			turns: conversation.played,
			reply: responseOf(trace),
			state: trace.final_state,
			agents: trace.agent_data?.agents,
			latencyMs: latency_ms,
			usage,
			masked,
			stored
		},
		failure: error ? {
			who: "agent",
			kind: isFailureKind(kind) ? kind : "unknown",
			message: String(error)
		} : void 0
	};
}
// src/formats/casing.ts
const FREE_FORM = new Set([
	"args",
	"response",
	"state_delta",
	"part_metadata",
	"parameters_json_schema",
	"response_json_schema",
	"default",
	"example"
]);
const NAMED = new Set([
	"agents",
	"properties",
	"defs",
	"rubric_groups"
]);
const snakeCase = (key) => key.replace(/(?<=[a-z0-9])[A-Z]/g, (c) => `_${c.toLowerCase()}`);
const camelCase = (key) => key.replace(/_([a-z])/g, (_, c) => c.toUpperCase());
function recase(value, rename) {
	if (Array.isArray(value)) return value.map((item) => recase(item, rename));
	if (!require_content.isObject(value)) return value;
	const entries = [];
	for (const [key, inner] of Object.entries(value)) {
		if (inner === null || inner === void 0) continue;
		const field = snakeCase(key);
		if (FREE_FORM.has(field)) entries.push([rename(key), inner]);
		else if (NAMED.has(field) && require_content.isObject(inner)) {
			const named = Object.entries(inner).map(([name, item]) => [name, recase(item, rename)]);
			entries.push([rename(key), Object.fromEntries(named)]);
		} else entries.push([rename(key), recase(inner, rename)]);
	}
	return Object.fromEntries(entries);
}
const toSnake = (value) => recase(value, snakeCase);
const toCamel = (value) => recase(value, camelCase);
const isHttpUrl = (text) => /^https?:\/\//i.test(text) && URL.canParse(text);
function closedObject(shape) {
	const known = Object.keys(shape);
	return require_parsers.strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? issue.keys.map((key) => `unknown key "${key}".${didYouMean(key, known)}`).join(" ") : void 0 });
}
function optionalKeys(shape) {
	const entries = Object.entries(shape).map(([key, schema]) => [key, schema.nullish()]);
	return Object.fromEntries(entries);
}
const name = require_parsers.string().trim().min(1);
const url = require_parsers.string().refine(isHttpUrl, "must start with http:// or https://").meta({ pattern: "^[Hh][Tt][Tt][Pp][Ss]?://." });
const freeForm$1 = require_parsers.record(require_parsers.string(), require_parsers.unknown());
const seconds = require_parsers.number().positive().max(86400);
const trials = require_parsers.int().min(1).max(100);
const bar = require_parsers.number({ error: "must be a number, such as 4 or 0.8, with no quotes" });
const names = require_parsers.union([require_parsers.array(name), name], { error: "must be a list of text" });
const agentSchema = closedObject({
	type: require_parsers._enum([
		"adk",
		"module",
		"http",
		"a2a"
	]).optional().describe("How to talk to the agent. Default: adk."),
	url: url.optional().describe("Where the agent answers. The url input beats it."),
	command: name.optional().describe("A shell command that starts the agent, run in the project root."),
	path: name.optional().describe("module: the TypeScript or JavaScript file."),
	app_name: name.optional().describe("adk: the app to run."),
	body: require_parsers.unknown().optional().describe("http: the request, with {prompt}, {messages}, {session_id} and {state}."),
	response: name.optional().describe("http: the path of the reply, such as choices.0.message.content."),
	tool_calls: name.optional().describe("http: the path of the list of tool calls."),
	auth: require_parsers._enum(["google", "none"]).optional().describe("Send a Google token to any HTTPS host, or to none."),
	timeout_s: seconds.optional().describe("The deadline for one turn. Default: 120."),
	start_timeout_s: seconds.optional().describe("The deadline for the agent to start. Default: 300.")
});
const judgeSchema = closedObject({
	provider: require_parsers._enum([
		"gemini",
		"openai",
		"anthropic"
	]).optional(),
	model: name.optional(),
	base_url: require_parsers.string().refine((text) => isHttpUrl(text) || text.includes("${"), "must start with http:// or https://").meta({ pattern: "^[Hh][Tt][Tt][Pp][Ss]?://.|\\$\\{" }).optional(),
	headers: require_parsers.record(require_parsers.string().regex(/^[\w-]+$/), require_parsers.string().regex(/^[ -~]*$/, "must be one line of plain ASCII")).optional().describe("Sent with each request. Take a key from a variable, and do not write it here."),
	location: name.optional().describe("gemini on Vertex: the judge's own location, such as global."),
	api_key_env: name.optional().describe("The name of the variable that holds the key."),
	generation_config: freeForm$1.optional().describe("Settings for each request, such as temperature."),
	timeout_s: seconds.optional().describe("The deadline for one judge call. Default: 120.")
});
const rulesSchema = closedObject({
	scale: require_parsers.tuple([bar, bar], { error: "must be the lowest and the highest score, such as [1, 5]" }).refine(([low, high]) => low < high, "must go from low to high, such as [1, 5]").optional().describe("A score outside this range is an error."),
	min_case: bar.optional().describe("No case may average under this."),
	min_pass_rate: bar.min(0).max(1, "must be a share from 0 to 1, such as 0.9").optional(),
	max_mean: bar.optional().describe("The highest mean allowed, where lower is better."),
	max_drop: bar.min(0).optional().describe("How far the mean may worsen from the baseline.")
});
const acceptedSchema = closedObject({
	case: require_parsers.union([name, require_parsers.number()]).optional().describe("The id of a case that may break, or its prompt if it has no id."),
	metric: name.optional().describe("A metric whose mean may worsen."),
	drop: bar.positive().optional().describe("How far it may."),
	reason: require_parsers.string({ error: "is missing. Say why the loss is intended" }).trim().min(1, "is empty. Say why the loss is intended")
}).refine((entry) => entry.case === void 0 ? entry.metric && entry.drop : !entry.metric && !entry.drop, "must have either a case, or a metric and its drop");
const gateSchema = closedObject(optionalKeys({
	datasets: names.describe("Files or globs, relative to this file."),
	agent: agentSchema,
	judge: judgeSchema,
	python: name.describe("The interpreter for Python metrics."),
	metric_timeout_s: seconds.describe("The deadline for one call to a custom function. Default: 120."),
	retry_s: seconds.describe("How long to retry a target that stays overloaded. Default: 60."),
	retries: require_parsers.int().min(0).max(10).describe("Further tries of a case whose agent crashed. Default: 2."),
	max_error_rate: bar.min(0).max(1, "must be a share from 0 to 1, such as 0.05").describe("Crashes clearly above this share of attempts are an error, retried or not. Default: 0.05."),
	budget: closedObject({
		calls: require_parsers.int().positive().optional(),
		tokens: require_parsers.int().positive().optional(),
		usd: bar.positive().optional()
	}).describe("The most that a run may spend on the agent, the base and the judge together."),
	trials: closedObject({
		min: trials.optional(),
		max: trials.optional()
	}),
	simulated_user: closedObject({
		model: name.optional(),
		max_turns: require_parsers.int().min(1).max(100).optional(),
		instructions: name.optional()
	}),
	rules: require_parsers.record(require_parsers.string(), rulesSchema),
	max_broken: require_parsers.int({ error: "must be a whole number, such as 0" }).min(0).describe("How many cases a change may break. Unset, they are named and do not block."),
	accepted: require_parsers.array(acceptedSchema).describe("Intended losses. An entry counts only in the change that adds it."),
	base_setup: name.describe("A shell command that prepares the base commit's checkout, such as a build.")
}));
const customMetricSchema = require_parsers.looseObject({
	name,
	...optionalKeys({
		custom_function: require_parsers.string(),
		custom_function_file: name,
		execution: require_parsers._enum(["local", "remote"]),
		prompt_template: require_parsers.string(),
		judge_model: name,
		judge_model_sampling_count: require_parsers.int().min(1).max(32),
		judge_model_system_instruction: require_parsers.string(),
		judge_model_generation_config: freeForm$1,
		result_parsing_function: require_parsers.string(),
		metric_spec_parameters: freeForm$1
	})
});
const configSchema = require_parsers.looseObject(optionalKeys({
	metrics_to_run: names,
	custom_metrics: require_parsers.array(customMetricSchema),
	thresholds: require_parsers.record(require_parsers.string(), bar, { error: "must map metric names to numbers" }),
	criteria: require_parsers.record(require_parsers.string(), require_parsers.union([bar, require_parsers.looseObject({ threshold: bar })], { error: "must be a number, or have a threshold" })).describe("ADK's criteria: each case must reach them."),
	user_simulator_config: freeForm$1,
	gate: gateSchema
}));
// src/formats/case-schema.ts
const freeForm = require_parsers.record(require_parsers.string(), require_parsers.unknown(), { error: "must be an object" });
const part = require_parsers.looseObject({
	text: require_parsers.string().optional(),
	function_call: require_parsers.looseObject({
		name: require_parsers.string(),
		args: freeForm.optional()
	}).optional(),
	function_response: require_parsers.looseObject({ name: require_parsers.string().optional() }).optional()
});
const NOT_A_MESSAGE = "must be text, or {\"role\": \"user\", \"parts\": [{\"text\": \"...\"}]}";
const content = require_parsers.looseObject({
	parts: require_parsers.array(part).optional(),
	role: require_parsers.string().optional()
}, { error: NOT_A_MESSAGE }).refine((message) => message.parts || Object.keys(message).every((key) => key === "role"), NOT_A_MESSAGE);
const event = closedObject({
	author: require_parsers.string().optional(),
	content: content.optional(),
	event_time: require_parsers.union([require_parsers.string(), require_parsers.number()]).optional(),
	state_delta: freeForm.optional(),
	active_tools: require_parsers.unknown().optional()
});
const turn = closedObject({
	turn_index: require_parsers.int().optional(),
	turn_id: require_parsers.string().optional(),
	events: require_parsers.array(event).optional()
});
const toolCalls = require_parsers.array(closedObject({
	name: require_parsers.string().min(1),
	args: freeForm.optional()
}));
const rubric = require_parsers.looseObject({
	rubric_id: require_parsers.string().optional(),
	content: require_parsers.looseObject({ property: require_parsers.looseObject({ description: require_parsers.string().min(1) }) })
});
const followUp = require_parsers.union([
	require_parsers.string().trim().min(1),
	require_parsers.object({ function_response: require_parsers.object({
		name: require_parsers.string().min(1),
		response: freeForm
	}) }),
	require_parsers.object({ parts: require_parsers.array(part).min(1) })
], { error: "must be text, or {function_response: {name, response: {...}}}" });
const caseSchema = require_parsers.looseObject({
	eval_case_id: require_parsers.string().optional(),
	prompt: content.optional(),
	reference: closedObject({ response: content.optional() }).optional(),
	responses: require_parsers.array(require_parsers.object({ response: content.optional() })).optional(),
	agent_data: closedObject({
		agents: require_parsers.record(require_parsers.string(), freeForm).optional(),
		turns: require_parsers.array(turn).optional()
	}).optional(),
	conversation_history: require_parsers.array(require_parsers.looseObject({ content: content.optional() })).optional(),
	system_instruction: content.optional(),
	rubric_groups: require_parsers.record(require_parsers.string(), require_parsers.looseObject({ rubrics: require_parsers.array(rubric).min(1) })).optional(),
	intermediate_events: require_parsers.unknown().optional(),
	agent_info: require_parsers.unknown().optional(),
	user_scenario: require_parsers.looseObject({
		starting_prompt: require_parsers.string().min(1),
		conversation_plan: require_parsers.string().optional()
	}).optional(),
	user_persona: require_parsers.string().optional(),
	max_turns: require_parsers.int().min(1).max(100).optional(),
	session_state: freeForm.optional(),
	follow_ups: require_parsers.array(followUp).optional(),
	expected_tool_calls: toolCalls.optional(),
	expected_turns: require_parsers.array(closedObject({
		reference: require_parsers.string().optional(),
		expected_tool_calls: toolCalls.optional()
	})).optional()
});
const CASE_FIELDS = Object.keys(caseSchema.shape);
const asText = (value) => typeof value === "number" || typeof value === "boolean" ? String(value) : value;
const mapList = (value, read) => Array.isArray(value) ? value.map(read) : value;
function readContent(value, role) {
	const text = asText(value);
	return typeof text === "string" ? require_content.textContent(role, text) : toSnake(value);
}
function readCandidate(value) {
	if (!require_content.isObject(value) || "parts" in value) return { response: readContent(value, "model") };
	return {
		...value,
		response: value.response === null ? void 0 : readContent(value.response, "model")
	};
}
function readToolCall(value) {
	if (typeof value === "string") return { name: value };
	if (!require_content.isObject(value)) return value;
	const { id: _id, name, tool_name, args, tool_input, arguments: openAiArgs, ...rest } = value;
	const given = args ?? tool_input ?? openAiArgs;
	return {
		name: name ?? tool_name,
		...given != null && { args: given },
		...toSnake(rest)
	};
}
const READERS = {
	eval_case_id: asText,
	prompt: (value) => readContent(value, "user"),
	system_instruction: (value) => readContent(value, "system"),
	reference: readCandidate,
	responses: (value) => mapList(value, readCandidate),
	rubric_groups: (value) => toSnake({ rubric_groups: value }).rubric_groups,
	session_state: (value) => value,
	follow_ups: (value) => mapList(value, (item) => toSnake(asText(item))),
	expected_tool_calls: (value) => mapList(value, readToolCall)
};
function hoistScenario(fields) {
	if (!require_content.isObject(fields.user_scenario)) return;
	const { user_persona: persona, max_turns, ...scenario } = fields.user_scenario;
	fields.user_scenario = scenario;
	if (persona) fields.user_persona = typeof persona === "string" ? persona : JSON.stringify(persona);
	if (max_turns) fields.max_turns = max_turns;
}
function parseCase(raw) {
	if (!require_content.isObject(raw)) return ["a case must be an object, such as {\"prompt\": \"Hello\"}"];
	const entries = new Map();
	for (const [key, value] of Object.entries(raw)) {
		if (value === null || value === void 0) continue;
		const spelt = snakeCase(key.trim()).toLowerCase();
		const field = spelt === "conversation_scenario" ? "user_scenario" : spelt;
		if (!CASE_FIELDS.includes(field)) entries.set(key, value);
		else if (entries.has(field)) return [`${field} is given twice, once as "${key}". Keep one`];
		else entries.set(field, (READERS[field] ?? toSnake)(value));
	}
	const fields = Object.fromEntries(entries);
	const id = asText(fields.eval_case_id ?? fields.id);
	if (typeof id === "string" && id) fields.eval_case_id = id;
	hoistScenario(fields);
	const { error } = caseSchema.safeParse(fields);
	return error ? error.issues.map((issue) => describeIssue(issue)) : fields;
}
// src/formats/csv.ts
const HEADER_SEARCH_LINES = 50;
const NO_DELIMITER = "\0";
const JSON_COLUMNS = [
	"session_state",
	"expected_tool_calls",
	"rubric_groups",
	"user_scenario",
	"json_schema",
	"max_turns"
];
const LIST_COLUMNS = [
	"follow_ups",
	"contains",
	"not_contains"
];
const KNOWN_COLUMNS = [
	"prompt",
	"reference",
	"eval_case_id",
	"context",
	"regex",
	...LIST_COLUMNS,
	...JSON_COLUMNS
];
const PROMPT_CELL = /(?:^|([,;\t|]))[ \u00a0]{0,40}"? ?prompt ?"?[ \u00a0]{0,40}(?:([,;\t|])|$)/i;
const OPEN_QUOTE = "a quote that opens in this row is not closed. Close it, and write a quote inside text as \"\".";
function fieldOf(heading) {
	const field = heading.trim().toLowerCase().replace(/[\s-]+/g, "_");
	if (field === "id") return "eval_case_id";
	return KNOWN_COLUMNS.includes(field) ? field : heading.trim();
}
const dialect = (delimiter) => ({
	delimiter,
	record_delimiter: "\n",
	ltrim: delimiter !== "	",
	relax_quotes: true,
	relax_column_count: true
});
function tryRow(text, options) {
	try {
		return require_parsers.parse(text, {
			...options,
			to: 1
		})[0];
	} catch {
		return;
	}
}
function findCsvLayout(text, file) {
	const lines = text.split(/\r\n?|\n/, HEADER_SEARCH_LINES);
	const candidates = lines.flatMap((line, index) => {
		const match = PROMPT_CELL.exec(line);
		const delimiter = match?.[1] ?? match?.[2] ?? NO_DELIMITER;
		const columns = match && tryRow(lines.slice(index).join("\n"), dialect(delimiter))?.map(fieldOf);
		return columns?.includes("prompt") ? {
			delimiter,
			headerLine: index + 1,
			columns
		} : [];
	});
	const known = ({ columns }) => KNOWN_COLUMNS.filter((name) => columns.includes(name)).length;
	const [layout] = candidates.sort((a, b) => known(b) - known(a));
	if (!layout) refuse("no header row has a \"prompt\" column. Add one; \"id\" and \"reference\" are optional.", {
		file,
		line: 1
	});
	const lastPositions = new Map(layout.columns.map((column, at) => [column, at]));
	const repeated = layout.columns.find((column, at) => column && lastPositions.get(column) !== at);
	if (repeated) refuse(`there are two columns named "${repeated}". Rename one.`, {
		file,
		line: layout.headerLine
	});
	return layout;
}
function readCell(cell, column, place) {
	const isList = LIST_COLUMNS.includes(column);
	if (isList && !/^\[\s*["'{\]“‘]/.test(cell)) return cell.split(/\n+/).map((item) => item.trim());
	if (!isList && !JSON_COLUMNS.includes(column)) return cell;
	const value = tryJson(cell);
	if (value === void 0) refuse(`the ${column} cell must hold JSON, with straight double quotes.`, place);
	return isTooDeep(value) ? refuse(TOO_DEEP, place) : value;
}
function readRow(cells, { columns, delimiter }, place) {
	const fields = cells.flatMap((raw, at) => {
		const cell = raw.trim();
		const column = columns[at];
		if (!cell || !column && at === 0) return [];
		const fix = `Name the column, or put quotes around text with a "${delimiter}".`;
		if (!column) refuse(`cell ${at + 1} has no column name. ${fix}`, place);
		return [[column, readCell(cell, column, place)]];
	});
	return Object.fromEntries(fields);
}
function parseCsv(source, file, onCase) {
	const text = source.replace(/\r\n?/g, "\n");
	const layout = findCsvLayout(text, file);
	const { delimiter, headerLine, columns } = layout;
	const titleChars = text.split("\n", headerLine - 1).reduce((chars, title) => chars + title.length + 1, 0);
	const table = Buffer.from(text.slice(titleChars));
	let [line, start] = [headerLine, 0];
	const onRow = (lenient, end) => {
		const place = {
			file,
			line
		};
		const row = table.toString("utf8", start, end);
		const breaks = row.split("\n").length - 1;
		const strays = lenient.filter((cell) => cell.startsWith("\""));
		const strict = strays[0] && tryRow(row, {
			...dialect(delimiter),
			relax_quotes: false,
			rtrim: delimiter !== "	"
		});
		if (!strict && strays.some((cell) => cell.includes("\n"))) refuse(OPEN_QUOTE, place);
		const cells = strict || lenient;
		if (!(line === headerLine || columns.every((column, at) => fieldOf(cells[at] ?? "") === column)) && cells.some((cell) => cell.trim())) onCase(() => readRow(cells, layout, place), line);
		[line, start] = [line + breaks, end];
	};
	try {
		require_parsers.parse(table, {
			...dialect(delimiter),
			on_record: (cells, { bytes }) => void onRow(cells, bytes)
		});
	} catch (error) {
		if (!(error instanceof require_parsers.CsvError)) throw error;
		refuse(OPEN_QUOTE, {
			file,
			line
		});
	}
}
// src/formats/evalset.ts
const objects = require_parsers.array(require_parsers.object({}));
const message = require_parsers.object({ parts: objects.optional() }, { error: "must be {\"parts\": [{\"text\": \"...\"}]}" });
const session = require_parsers.object({ state: require_parsers.object({}).optional() });
const invocation = require_parsers.object({
	user_content: message,
	final_response: message.optional(),
	intermediate_data: require_parsers.object({
		tool_uses: objects.optional(),
		invocation_events: objects.optional()
	}).optional(),
	rubrics: objects.optional()
});
const query = require_parsers.object({
	query: require_parsers.string(),
	reference: require_parsers.union([require_parsers.string(), require_parsers.number()], { error: "must be text" }).optional(),
	expected_tool_use: objects.optional()
});
const adkCaseSchema = require_parsers.object({
	conversation: require_parsers.array(invocation),
	session_input: session,
	rubrics: objects,
	data: require_parsers.array(query),
	initial_session: session
}).partial();
const isEvalsetFile = (file) => /\.(?:evalset|test)\.json$/i.test(file);
const objectsIn = (value) => Array.isArray(value) ? value.filter(require_content.isObject) : [];
function fieldsOf(value) {
	const entries = Object.entries(require_content.isObject(value) ? value : {}).filter(([, inner]) => inner !== null);
	return Object.fromEntries(entries.map(([key, inner]) => [snakeCase(key), inner]));
}
function expectedCalls(intermediateData) {
	const { tool_uses, invocation_events } = toSnake(fieldsOf(intermediateData));
	const inEvents = objectsIn(invocation_events).flatMap((event) => objectsIn(fieldsOf(event.content).parts)).map((part) => part.function_call);
	return objectsIn(tool_uses ?? inEvents).map(({ name, args }) => ({
		name,
		args: args ?? {}
	}));
}
function readInvocation(raw) {
	const { user_content, final_response, intermediate_data } = fieldsOf(raw);
	return {
		user: user_content,
		reference: objectsIn(final_response?.parts).flatMap((part) => part.thought ? [] : part.text ?? []).join("\n") || void 0,
		calls: expectedCalls(intermediate_data)
	};
}
function readQuery(raw) {
	const { query, reference, expected_tool_use } = fieldsOf(raw);
	const calls = objectsIn(expected_tool_use).map(fieldsOf);
	return {
		user: query,
		reference: reference?.toString() || void 0,
		calls: calls.map(({ tool_name, tool_input }) => ({
			name: tool_name,
			args: tool_input ?? {}
		}))
	};
}
function asFollowUp(user) {
	const parts = objectsIn(fieldsOf(toSnake(user)).parts);
	const { name, response = {} } = fieldsOf(parts[0]?.function_response);
	return parts.length === 1 && name ? { function_response: {
		name,
		response
	} } : user;
}
function toCase(id, exchanges, start) {
	const { state } = fieldsOf(start);
	const isLong = exchanges.length > 1;
	return {
		eval_case_id: id,
		prompt: exchanges[0]?.user,
		reference: exchanges.at(-1)?.reference,
		session_state: require_content.isObject(state) && Object.keys(state).length > 0 ? state : void 0,
		follow_ups: isLong ? exchanges.slice(1).map(({ user }) => asFollowUp(user)) : void 0,
		expected_tool_calls: exchanges.length > 0 ? exchanges.flatMap(({ calls }) => calls) : void 0,
		expected_turns: isLong ? exchanges.map(({ reference, calls }) => ({
			reference,
			expected_tool_calls: calls
		})) : void 0
	};
}
function isQueryList(items, file) {
	const isQuery = (item) => require_content.isObject(item) && "query" in item && !("prompt" in item);
	return (isEvalsetFile(file) || objectsIn(items).some((item) => "expected_tool_use" in fieldsOf(item))) && objectsIn(items).some(isQuery);
}
function fromAdkCase(raw) {
	if (!require_content.isObject(raw) || "prompt" in raw || "agent_data" in raw) return void 0;
	const { eval_id, conversation, conversation_scenario, session_input, rubrics, name, data, initial_session } = fieldsOf(raw);
	if (!Array.isArray(data) && eval_id === void 0 && conversation === void 0) return void 0;
	const { error } = adkCaseSchema.safeParse(toSnake(raw));
	if (error) return error.issues.map((issue) => describeIssue(issue));
	if (Array.isArray(data)) return toCase(name, data.map(readQuery), initial_session);
	const invocations = objectsIn(conversation);
	const given = [rubrics, ...invocations.map((invocation) => invocation.rubrics)].flatMap(objectsIn);
	return {
		...toCase(eval_id, invocations.map(readInvocation), session_input),
		user_scenario: conversation_scenario,
		rubric_groups: given.length > 0 ? { adk: { rubrics: given.map(fromAdkRubric) } } : void 0
	};
}
function fromAdkRubric(raw) {
	const { rubric_id, rubric_content } = fieldsOf(raw);
	return {
		rubric_id,
		content: { property: { description: fieldsOf(rubric_content).text_property } }
	};
}
// src/formats/dataset.ts
const DATASET_EXTENSIONS = [
	"json",
	"jsonl",
	"ndjson",
	"yaml",
	"yml",
	"csv",
	"tsv"
];
const LIST_KEYS = [
	"eval_cases",
	"evalCases",
	"cases"
];
const MOST_PROBLEMS = 1e3;
const TOO_MANY_CASES = `there are more cases than the limit of ${MAX_CASES}. Split them into several suites.`;
const isCsvFile = (file) => /\.[ct]sv$/i.test(file);
const isJsonLinesFile = (file) => /\.(?:jsonl|ndjson)$/i.test(file);
function findCaseList(value, file) {
	if (Array.isArray(value)) return {
		path: [],
		items: value
	};
	const keys = LIST_KEYS.filter((key) => require_content.isObject(value) && key in value);
	if (keys.length > 1) refuse(`both ${keys.join(" and ")} hold cases. Keep one list.`, {
		file,
		line: 1
	});
	const items = require_content.isObject(value) && keys[0] ? value[keys[0]] ?? [] : void 0;
	if (!Array.isArray(items)) refuse("no list of cases was found. Write {\"eval_cases\": [{\"prompt\": \"...\"}]}.", {
		file,
		line: 1
	});
	return {
		path: keys,
		items
	};
}
function forEachRawCase(source, file, onCase) {
	if (isCsvFile(file)) parseCsv(source, file, onCase);
	else if (isJsonLinesFile(file)) {
		if (/^\s*\[/.test(source)) refuse("this is a JSON list, not one case a line. End the file's name in .json.", {
			file,
			line: 1
		});
		for (const [index, text] of source.split(/\r\n?|\n/).entries()) if (!/^\s*(?:\/\/|$)/.test(text)) onCase(() => parseJson(text, file, index + 1).value, index + 1);
	} else {
		const document = parseDocument(source, file, true);
		const { path, items } = findCaseList(document.value, file);
		if (items.length > 1e5) refuse(TOO_MANY_CASES, { file });
		if (path.length === 0 && isQueryList(items, file)) onCase(() => ({ data: items }), 1);
		else for (const [index, item] of items.entries()) onCase(() => item, document.placeOf([...path, index]).line);
	}
}
function whyUnplayable(data) {
	const last = eventsOf(data).at(-1);
	const starts = [
		data.prompt,
		last,
		data.user_scenario
	].filter(Boolean);
	if (starts.length > 1) return "give only one of prompt, agent_data.turns and user_scenario";
	if (starts.length === 0) return `it has no prompt (its fields: ${Object.keys(data).join(", ") || "none"}). Add "prompt"`;
	if (last && last.author !== "user") return "agent_data.turns must end with an event whose author is \"user\"";
	if (data.user_scenario && data.follow_ups) return "give only one of user_scenario and follow_ups";
	if (data.user_scenario && !data.user_scenario.conversation_plan) return "user_scenario needs a conversation_plan";
	const message = promptOf(data) ?? last?.content;
	return !require_content.textOf(message).trim() && require_content.mediaOf(message).length === 0 && !message?.parts?.some((p) => p.function_response) ? "the user's message is empty. Give it text" : void 0;
}
function reviewFields(data, seen, place, problems) {
	for (const key of Object.keys(data)) {
		if (seen.has(key)) continue;
		seen.add(key);
		const meant = CASE_FIELDS.includes(key) ? void 0 : CASE_FIELDS.find((field) => isTypoOf(key, field));
		if (meant) problems.warn(`"${key}" is kept as an extra field. Did you mean "${meant}"?`, place);
		if (key === "conversation_history") problems.warn("conversation_history is not sent to the agent. To seed history, use agent_data.turns.", place);
		if (["final_state", "intermediate_events"].includes(snakeCase(key))) problems.warn(`${key} tells what an agent did, so the dataset's is left out. To expect it, use another name.`, place);
	}
}
function parseDataset(source, file, { cases, evalsets }, problems) {
	const idLines = new Map();
	const seenFields = new Set();
	let count = 0;
	forEachRawCase(source, file, (read, line) => {
		const index = count++;
		const place = {
			file,
			line
		};
		if (count > 1e5) refuse(TOO_MANY_CASES, { file });
		if (problems.errors.length > MOST_PROBLEMS) refuse("there are too many problems to read on.", place);
		const [raw] = problems.attempt(() => [read() ?? null]) ?? [];
		if (raw === void 0) return;
		const converted = fromAdkCase(raw);
		const data = Array.isArray(converted) ? converted : parseCase(converted ?? raw);
		if (Array.isArray(data)) {
			for (const issue of data) problems.error(`case ${index}: ${issue}`, place);
			return;
		}
		const why = whyUnplayable(data);
		if (why) problems.error(`${caseName(data.eval_case_id, index)}: ${why}.`, place);
		const id = data.eval_case_id;
		if (id && idLines.has(id)) problems.error(`the id "${id}" is a duplicate of line ${idLines.get(id)}. Give each case its own.`, place);
		else if (id) idLines.set(id, line);
		reviewFields(data, seenFields, place, problems);
		if (converted) evalsets.add(file);
		if (!why) cases.push(caseFromDataset(data, place));
	});
	if (count === 0) refuse("eval_cases is empty: there are no cases, so nothing would be checked. Add one.", {
		file,
		line: 1
	});
}
const readDatasetText = (file) => readText(file, isYamlFile(file) ? MAX_MIB.yaml : MAX_MIB.dataset);
function loadCases(files, problems, read = readDatasetText) {
	const datasets = {
		cases: [],
		evalsets: new Set()
	};
	let [bytes, values] = [0, 0];
	for (const file of files) {
		const text = problems.attempt(() => read(file));
		if (text === void 0) continue;
		bytes += Buffer.byteLength(text);
		values += countValues(text);
		if (bytes > MAX_MIB.dataset * 2 ** 20 || values > 2e6) refuse(`the datasets are over the limit of ${values > 2e6 ? `${MAX_VALUES} values` : `${MAX_MIB.dataset} MiB`} in all. Split them into several suites.`, { file });
		problems.attempt(() => parseDataset(text, file, datasets, problems));
		if (datasets.cases.length > 1e5) refuse(TOO_MANY_CASES, { file });
	}
	return datasets;
}
// src/suite/find-files.ts
const EVAL_FOLDERS = ["tests/eval", "eval"];
const DEFAULT_DATASET = "basic-dataset.json";
const DATASETS = `*.{${DATASET_EXTENSIONS.join(",")}}`;
function glob(pattern, cwd) {
	return require_globs.globSync(pattern, {
		cwd,
		ignore: [
			"**/node_modules/**",
			"**/test_config.json",
			"**/~$*"
		],
		absolute: true,
		expandDirectories: false,
		caseSensitiveMatch: false
	}).map((file) => node_path.default.resolve(file)).sort();
}
function expandPaths(patterns, cwd, what, inFolder = DATASETS, place = {}) {
	const files = patterns.flatMap((pattern) => {
		const literal = node_path.default.resolve(cwd, pattern);
		if (isFile(literal)) return [literal];
		const found = isDirectory(literal) ? glob(inFolder, literal) : glob(pattern.replaceAll("\\", "/"), cwd);
		return found.length > 0 ? found : refuse(`${what}: "${pattern}" matches no file in ${cwd}. Check the path.`, place);
	});
	return [...new Set(files)];
}
function findConfig(root) {
	return [
		"yaml",
		"yml",
		"json"
	].flatMap((extension) => EVAL_FOLDERS.map((folder) => node_path.default.join(root, folder, `eval_config.${extension}`))).find(isFile);
}
function listDatasets(root, configFile) {
	const homes = [
		...EVAL_FOLDERS.map((folder) => node_path.default.join(root, folder)),
		node_path.default.dirname(configFile ?? root),
		root
	];
	return ["datasets", "evalsets"].flatMap((name) => homes.map((home) => node_path.default.join(home, name))).filter((folder) => configFile || folder.startsWith(root + node_path.default.sep)).filter(isDirectory).map((folder) => glob(DATASETS, folder)).find((files) => files.length > 0) ?? [];
}
function defaultDataset(root, configFile, strict, problems) {
	const files = listDatasets(root, configFile);
	const list = (some) => some.map((file) => relativePath(file, root)).join(", ");
	const fix = "Name the ones to run with the dataset option or gate.datasets.";
	if (files.length === 0) refuse(`no dataset was found in ${node_path.default.join(root, "tests/eval/datasets")}. Add one, or run \`agent-eval-gate init\`.`);
	const chosen = files.length === 1 ? files[0] : files.find((file) => !strict && node_path.default.basename(file) === DEFAULT_DATASET);
	if (!chosen) refuse(`there are several datasets: ${list(files)}. ${fix}`);
	if (files.length > 1) problems.warn(`only ${DEFAULT_DATASET} is run. Left out: ${list(files.filter((file) => file !== chosen))}. ${fix}`);
	return chosen;
}
const tracesFolder = (root) => node_path.default.join(root, "artifacts", "traces");
function newestTraces(root) {
	const folder = tracesFolder(root);
	const files = glob("*.json", folder);
	const isStamped = (file) => /^traces_\d{8}_\d{6}/.test(node_path.default.basename(file));
	return [...files.filter((file) => !isStamped(file)), ...files.filter(isStamped).slice(-1)].sort((a, b) => (0, node_fs.statSync)(a).mtimeMs - (0, node_fs.statSync)(b).mtimeMs).at(-1) ?? refuse(`there are no traces in ${folder}. Run \`generate\` first, or name them with --traces.`);
}
// src/formats/config.ts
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
const GATE_ONLY = ["max_broken", "accepted"];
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
	return require_content.isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, inner]) => inner !== null)) : value;
}
function validate(document, problems) {
	const raw = withoutNulls(document.value ?? {});
	if (!require_content.isObject(raw)) refuse("a config must be a mapping, with keys such as metrics_to_run.", document.placeOf([]));
	if (Array.isArray(raw.custom_metrics)) raw.custom_metrics = raw.custom_metrics.map(withoutNulls);
	if (raw.gate) raw.gate = withoutNulls(raw.gate);
	const refused = [];
	for (const issue of configSchema.safeParse(raw).error?.issues ?? []) {
		const keys = issue.code === "unrecognized_keys" ? issue.keys : [];
		const hint = keys.some((key) => THRESHOLD_LIKE.test(key)) ? " Thresholds go under a top-level thresholds key." : "";
		problems.error(describeIssue(issue) + hint, document.placeOf([...issue.path, ...keys.slice(0, 1)]));
		const [top = "", ...inner] = issue.path.map(String);
		const holder = raw[top];
		const parts = inner.length > 0 ? inner.slice(0, 1) : keys;
		if ((top === "gate" || top === "thresholds") && require_content.isObject(holder) && parts.length > 0) {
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
	return require_content.isObject(value) && Object.entries(value).some(([k, v]) => holdsRule(k, v));
}
const misplacedRule = (key, metric = "<metric>") => `"${key}" gates nothing here. Rules go under:\ngate:\n  rules:\n    ${metric}: { min_case: <score> }`;
function holdsThreshold(key, value) {
	if (THRESHOLD_LIKE.test(key) || isTypoOf(key, "thresholds")) return true;
	return typeof value === "object" && value !== null && Object.entries(value).some(([k, v]) => holdsThreshold(k, v));
}
function reviewUnknownKeys(raw, config, problems) {
	for (const [key, value] of Object.entries(raw)) {
		if (key in configSchema.shape || key === "$schema") continue;
		const place = config.placeOf([key]);
		if (GATE_ONLY.includes(snakeCase(key).replace("-", "_"))) problems.error(`"${key}" does nothing here. Put it under gate.`, place);
		else if (isTypoOf(key, "gate") && require_content.isObject(value)) problems.error(`"${key}" would be ignored. Write "gate".`, place);
		else if (holdsRule(key, value)) problems.error(misplacedRule(key), place);
		else if (holdsThreshold(key, value) || isTypoOf(key, "criteria") && require_content.isObject(value)) {
			const named = require_content.isObject(value) && Object.values(value).every((bar) => typeof bar === "number") && !holdsThreshold("", value);
			for (const metric of named ? Object.keys(value) : [void 0]) config.strays.push({
				key,
				metric,
				place
			});
		} else {
			const meant = KEY_HINTS[key] ?? Object.keys(configSchema.shape).find((known) => known !== "gate" && isTypoOf(key, known));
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
	const { threshold, judge_model_options: judge, ...parameters } = toSnake(require_content.isObject(criterion) ? criterion : { threshold: criterion });
	const metric = snakeCase(name);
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
	const document = readSettings(file);
	const { raw, refused } = validate(document, problems);
	const { placeOf } = document;
	const isSound = (...sections) => !sections.some((section) => refused.some((bad) => section.startsWith(bad) || isTypoOf(bad, section)));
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
	if (raw.user_simulator_config) {
		const { model, max_allowed_invocations: most, custom_instructions } = toSnake(raw.user_simulator_config);
		config.gate.simulated_user ??= {
			model: model?.toString(),
			max_turns: typeof most === "number" ? most < 1 ? 100 : most : void 0,
			instructions: custom_instructions?.toString()
		};
	}
	return config;
}
// src/suite/environment.ts
var import_dist = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var j = (e, n) => () => {
		try {
			return n || e((n = { exports: {} }).exports, n), n.exports;
		} catch (t) {
			throw n = 0, t;
		}
	};
	var R = j((Z, N) => {
		function T(e) {
			return typeof e == "string" ? ![
				"false",
				"0",
				"no",
				"off",
				""
			].includes(e.toLowerCase()) : !!e;
		}
		function U(e = process.env) {
			let n = {};
			for (let t of [
				"ENCODING",
				"PATH",
				"QUIET",
				"DEBUG",
				"OVERRIDE",
				"FAST"
			]) {
				let r = e[`DOTENV_${t}`] != null ? e[`DOTENV_${t}`] : e[`DOTENV_CONFIG_${t}`];
				r != null && (n[t.toLowerCase()] = t === "ENCODING" || t === "PATH" ? r : T(r));
			}
			return n;
		}
		N.exports = {
			parseBoolean: T,
			optionsFromEnv: U
		};
	});
	var m = j((ee, b) => {
		var F = require("fs"), _ = require("path"), B = require("os"), { URL: L, fileURLToPath: Q } = require("url"), { parseBoolean: $, optionsFromEnv: I } = R(), G = /(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/gm, y = new Uint8Array(256);
		for (let e = 48; e <= 57; e++) y[e] = 1;
		for (let e = 65; e <= 90; e++) y[e] = 1;
		for (let e = 97; e <= 122; e++) y[e] = 1;
		y[45] = 1;
		y[46] = 1;
		y[95] = 1;
		function H(e) {
			let n = {}, t = e.toString();
			t = t.replace(/\r\n?/gm, `
`);
			let r;
			for (; (r = G.exec(t)) != null;) {
				let o = r[1], i = r[2] || "";
				i = i.trim();
				let c = i[0];
				i = i.replace(/^(['"`])([\s\S]*)\1$/gm, "$2"), c === "\"" && (i = i.replace(/\\n/g, `
`), i = i.replace(/\\r/g, "\r")), n[o] = i;
			}
			return n;
		}
		function g(e) {
			return e <= 32 ? e === 32 || e >= 9 && e <= 13 : e >= 160 && (e === 160 || e === 5760 || e >= 8192 && e <= 8202 || e === 8232 || e === 8233 || e === 8239 || e === 8287 || e === 12288 || e === 65279);
		}
		function O(e) {
			return e === 10 || e === 8232 || e === 8233;
		}
		function V(e) {
			let n = {}, t = typeof e == "string" ? e : e.toString();
			t.indexOf("\r") !== -1 && (t = t.replace(/\r\n?/g, `
`));
			let r = t.length, o = 0;
			for (; o < r;) {
				let i = t.charCodeAt(o);
				for (; o < r && g(i);) o++, i = t.charCodeAt(o);
				if (o >= r) break;
				if (i === 35) {
					for (; o < r && !O(t.charCodeAt(o));) o++;
					continue;
				}
				let c = -1;
				if (i === 101 && o + 6 < r && t.charCodeAt(o + 1) === 120 && t.charCodeAt(o + 2) === 112 && t.charCodeAt(o + 3) === 111 && t.charCodeAt(o + 4) === 114 && t.charCodeAt(o + 5) === 116) {
					if (g(t.charCodeAt(o + 6))) {
						let s = o + 7;
						for (; s < r && g(t.charCodeAt(s));) s++;
						y[t.charCodeAt(s)] && (c = o + 6, o = s);
					} else i = t.charCodeAt(o);
				}
				let E = o, p = 0;
				for (; o < r && (p = t.charCodeAt(o), y[p]);) o++;
				if (o === E) {
					for (; o < r && !O(t.charCodeAt(o));) o++;
					continue;
				}
				let k = t.slice(E, o), D = o;
				if (o >= r && (p = 0), g(p)) do
					o++, p = o < r ? t.charCodeAt(o) : 0;
				while (g(p));
				if (p === 61) o++;
				else if (p === 58 && o === D && o + 1 < r && g(t.charCodeAt(o + 1))) o += 2;
				else {
					for (o = c === -1 ? D : c; o < r && !O(t.charCodeAt(o));) o++;
					continue;
				}
				let d = o, l = o;
				for (; l < r && g(t.charCodeAt(l));) l++;
				let C = t.charCodeAt(l), a, q = !1;
				if (C === 39 || C === 34 || C === 96) {
					let u = t[l], s = t.indexOf(u, l + 1), f = -1, h = -1;
					for (; s !== -1;) {
						let x = t.charCodeAt(s - 1) === 92, w = s + 1;
						for (; w < r && !O(t.charCodeAt(w)) && g(t.charCodeAt(w));) w++;
						if ((w === r || O(t.charCodeAt(w)) || t.charCodeAt(w) === 35) && (f = s, h = w), !x) break;
						s = t.indexOf(u, s + 1);
					}
					if (f !== -1) {
						if (a = t.slice(l + 1, f), o = h, t.charCodeAt(o) === 35) for (; o < r && !O(t.charCodeAt(o));) o++;
						q = !0;
					}
				}
				if (!q) {
					let u = t.indexOf(`
`, d);
					u === -1 && (u = r);
					let s;
					if (r < 4096) s = t.indexOf("#", d), (s === -1 || s > u) && (s = u);
					else for (s = d; s < u && t.charCodeAt(s) !== 35;) s++;
					let f = d, h = s;
					for (; f < h && g(t.charCodeAt(f));) f++;
					for (; h > f && g(t.charCodeAt(h - 1));) h--;
					let x = t.charCodeAt(f);
					if (a = t.slice(f, h), a.includes("\u2028") || a.includes("\u2029") ? a = a.replace(/^(['"`])([\s\S]*)\1$/gm, "$2") : h - f >= 2 && (x === 39 || x === 34 || x === 96) && t.charCodeAt(h - 1) === x && (a = t.slice(f + 1, h - 1)), o = s, s < u) for (; o < r && !O(t.charCodeAt(o));) o++;
				}
				C === 34 && (q || l < o) && a.indexOf("\\") !== -1 && (a = a.replace(/\\n/g, `
`).replace(/\\r/g, "\r")), n[k] = a;
			}
			return n;
		}
		function J(e, n) {
			return n && $(n.fast) ? V(e) : H(e);
		}
		function v(e) {
			console.log(`\u2506 ${e}`);
		}
		function W(e) {
			console.error(`\u25C7 ${e}`);
		}
		function S(e) {
			return e[0] === "~" ? _.join(B.homedir(), e.slice(1)) : e;
		}
		function K(e = {}) {
			let n = { ...e };
			for (let t of Object.keys(n)) n[t] === void 0 && delete n[t];
			return {
				...I(),
				...n
			};
		}
		function M(e) {
			e = K(e);
			let n = _.resolve(process.cwd(), ".env"), t = "utf8", r = process.env;
			e && e.processEnv != null && (r = e.processEnv);
			let o = $(e && e.debug);
			e && e.encoding ? t = e.encoding : o && v("no encoding is specified (UTF-8 is used by default)");
			let i = [n];
			if (e && e.path) if (!Array.isArray(e.path)) i = [S(e.path)];
			else {
				i = [];
				for (let d of e.path) i.push(S(d));
			}
			let c, E = {}, p = { fast: e.fast };
			for (let d of i) try {
				let l = A.parse(F.readFileSync(d, { encoding: t }), p);
				A.populate(E, l, e);
			} catch (l) {
				o && v(`failed to load ${d} ${l.message}`), c = l;
			}
			let k = A.populate(r, E, e), D = $(Object.prototype.hasOwnProperty.call(e, "quiet") ? e.quiet : I(r).quiet);
			if (o || !D) {
				let d = Object.keys(k).length, l = [];
				for (let C of i) try {
					let a = _.relative(process.cwd(), C instanceof L ? Q(C) : C);
					l.push(a);
				} catch (a) {
					o && v(`failed to load ${C} ${a.message}`), c = a;
				}
				W(`injected env (${d}) from ${l.join(",")}`);
			}
			return c ? {
				parsed: E,
				error: c
			} : { parsed: E };
		}
		function Y(e) {
			return A.configDotenv(e);
		}
		function z(e, n, t = {}) {
			let r = $(t && t.debug), o = $(t && t.override), i = {};
			if (e === null || typeof e != "object" || n === null || typeof n != "object") {
				let c = new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");
				throw c.code = "OBJECT_REQUIRED", c;
			}
			for (let c of Object.keys(n)) Object.prototype.hasOwnProperty.call(e, c) ? (o === !0 && (e[c] = n[c], i[c] = n[c]), r && v(o === !0 ? `"${c}" is already defined and WAS overwritten` : `"${c}" is already defined and was NOT overwritten`)) : (e[c] = n[c], i[c] = n[c]);
			return i;
		}
		var A = {
			configDotenv: M,
			config: Y,
			parse: J,
			populate: z
		};
		b.exports.configDotenv = A.configDotenv;
		b.exports.config = A.config;
		b.exports.parse = A.parse;
		b.exports.populate = A.populate;
		b.exports = A;
	})();
	module.exports = m;
	module.exports.config = m.config;
	module.exports.configDotenv = m.configDotenv;
	module.exports.parse = m.parse;
	module.exports.populate = m.populate;
}))();
const RUNNER_ONLY = /^(?:INPUT_|STATE_|ACTIONS_)|^GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/i;
const KEY_VARIABLES = ["GOOGLE_API_KEY", "GOOGLE_GENAI_API_KEY"];
const findDotenv = (root) => ancestorsOf(root).map((folder) => node_path.default.join(folder, ".env")).find(isFile);
function readDotenv(root) {
	const file = findDotenv(root);
	const values = file ? (0, import_dist.parse)(readText(file, MAX_MIB.config).replace(/(?<=[^\s"'])#/g, "\0")) : {};
	for (const [name, value] of Object.entries(values)) values[name] = value.replaceAll("\0", "#").replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, other, fallback = "") => {
		return (RUNNER_ONLY.test(other) ? void 0 : process.env[other]) ?? (other === name ? void 0 : values[other]) ?? fallback;
	});
	return values;
}
function buildEnvironment(root, options) {
	const dotenv = readDotenv(root);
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
// src/suite/setup.ts
const DEFAULT_METRIC = "response_quality";
function loadSetup(options, problems) {
	const project = findProject(options.workingDirectory);
	const file = options.config ?? findConfig(project.root);
	return {
		options,
		project,
		config: (file ? problems.attempt(() => readConfig(file, problems)) : emptyConfig()) ?? {
			...emptyConfig(),
			file,
			isSound: () => false
		},
		configFolder: file ? node_path.default.dirname(file) : project.root,
		...problems.attempt(() => buildEnvironment(project.root, options)) ?? {
			env: {},
			ownVariables: []
		}
	};
}
const agentSettings = ({ config, options }) => ({
	...config.gate.agent,
	url: options.url ?? config.gate.agent?.url,
	app_name: options.appName ?? config.gate.agent?.app_name
});
function agentModule({ config, configFolder }) {
	const file = config.gate.agent?.path;
	return file && node_path.default.resolve(configFolder, file);
}
function datasetFiles({ options, project, config, configFolder }, strict, problems) {
	if (options.datasets.length > 0) return expandPaths(options.datasets, options.workingDirectory, "dataset");
	const { datasets } = config.gate;
	if (!datasets) return [defaultDataset(project.root, config.file, strict, problems)];
	const place = config.placeOf(["gate", "datasets"]);
	if (datasets.length === 0) refuse("gate.datasets is empty, so nothing would be checked. Name a file.", place);
	return expandPaths([datasets].flat(), configFolder, "gate.datasets", void 0, place);
}
function selectMetrics({ options, config }, problems) {
	const asConfigured = (name) => config.toRun.find((request) => request.name.toLowerCase() === name.toLowerCase()) ?? {
		name,
		place: {}
	};
	const requests = options.metrics?.map(asConfigured) ?? config.toRun;
	if (requests.length > 0) return requests.map((request) => config.entries.get(request.name.toLowerCase()) ?? request);
	if (!config.file && !options.metrics) return [{
		name: DEFAULT_METRIC,
		place: {}
	}];
	problems.error("no metric is selected. List at least one under metrics_to_run.", config.placeOf(["metrics_to_run"]));
	return [];
}
function requestedBars({ options, config }) {
	const flags = options.failUnder.map(([name, threshold]) => ({
		name,
		bars: { threshold },
		place: {},
		fromFlag: true
	}));
	return [...config.bars, ...flags];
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
	return isFile(besideConfig) ? besideConfig : node_path.default.resolve(project.root, python);
}
Object.defineProperty(exports, "CULPRITS", {
	enumerable: true,
	get: function() {
		return CULPRITS;
	}
});
Object.defineProperty(exports, "EVAL_FOLDERS", {
	enumerable: true,
	get: function() {
		return EVAL_FOLDERS;
	}
});
Object.defineProperty(exports, "FailureError", {
	enumerable: true,
	get: function() {
		return FailureError;
	}
});
Object.defineProperty(exports, "InputError", {
	enumerable: true,
	get: function() {
		return InputError;
	}
});
Object.defineProperty(exports, "LIST_KEYS", {
	enumerable: true,
	get: function() {
		return LIST_KEYS;
	}
});
Object.defineProperty(exports, "MAX_MIB", {
	enumerable: true,
	get: function() {
		return MAX_MIB;
	}
});
Object.defineProperty(exports, "NOT_REACHED", {
	enumerable: true,
	get: function() {
		return NOT_REACHED;
	}
});
Object.defineProperty(exports, "Problems", {
	enumerable: true,
	get: function() {
		return Problems;
	}
});
Object.defineProperty(exports, "TOO_DEEP", {
	enumerable: true,
	get: function() {
		return TOO_DEEP;
	}
});
Object.defineProperty(exports, "acceptanceName", {
	enumerable: true,
	get: function() {
		return acceptanceName;
	}
});
Object.defineProperty(exports, "addCriterion", {
	enumerable: true,
	get: function() {
		return addCriterion;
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
Object.defineProperty(exports, "ancestorsOf", {
	enumerable: true,
	get: function() {
		return ancestorsOf;
	}
});
Object.defineProperty(exports, "branchOf", {
	enumerable: true,
	get: function() {
		return branchOf;
	}
});
Object.defineProperty(exports, "canonicalJson", {
	enumerable: true,
	get: function() {
		return canonicalJson;
	}
});
Object.defineProperty(exports, "caseName", {
	enumerable: true,
	get: function() {
		return caseName;
	}
});
Object.defineProperty(exports, "closedObject", {
	enumerable: true,
	get: function() {
		return closedObject;
	}
});
Object.defineProperty(exports, "configuredPython", {
	enumerable: true,
	get: function() {
		return configuredPython;
	}
});
Object.defineProperty(exports, "conversationOf", {
	enumerable: true,
	get: function() {
		return conversationOf;
	}
});
Object.defineProperty(exports, "countBrackets", {
	enumerable: true,
	get: function() {
		return countBrackets;
	}
});
Object.defineProperty(exports, "datasetFiles", {
	enumerable: true,
	get: function() {
		return datasetFiles;
	}
});
Object.defineProperty(exports, "describeIssue", {
	enumerable: true,
	get: function() {
		return describeIssue;
	}
});
Object.defineProperty(exports, "didYouMean", {
	enumerable: true,
	get: function() {
		return didYouMean;
	}
});
Object.defineProperty(exports, "endsRun", {
	enumerable: true,
	get: function() {
		return endsRun;
	}
});
Object.defineProperty(exports, "eventsOf", {
	enumerable: true,
	get: function() {
		return eventsOf;
	}
});
Object.defineProperty(exports, "expandPaths", {
	enumerable: true,
	get: function() {
		return expandPaths;
	}
});
Object.defineProperty(exports, "failureOf", {
	enumerable: true,
	get: function() {
		return failureOf;
	}
});
Object.defineProperty(exports, "finalResponse", {
	enumerable: true,
	get: function() {
		return finalResponse;
	}
});
Object.defineProperty(exports, "findCaseList", {
	enumerable: true,
	get: function() {
		return findCaseList;
	}
});
Object.defineProperty(exports, "findConfig", {
	enumerable: true,
	get: function() {
		return findConfig;
	}
});
Object.defineProperty(exports, "findCsvLayout", {
	enumerable: true,
	get: function() {
		return findCsvLayout;
	}
});
Object.defineProperty(exports, "findDotenv", {
	enumerable: true,
	get: function() {
		return findDotenv;
	}
});
Object.defineProperty(exports, "findProject", {
	enumerable: true,
	get: function() {
		return findProject;
	}
});
Object.defineProperty(exports, "fingerprint", {
	enumerable: true,
	get: function() {
		return fingerprint;
	}
});
Object.defineProperty(exports, "formatProblem", {
	enumerable: true,
	get: function() {
		return formatProblem;
	}
});
Object.defineProperty(exports, "fromAdkRubric", {
	enumerable: true,
	get: function() {
		return fromAdkRubric;
	}
});
Object.defineProperty(exports, "getBOMEncoding", {
	enumerable: true,
	get: function() {
		return getBOMEncoding;
	}
});
Object.defineProperty(exports, "hasHistory", {
	enumerable: true,
	get: function() {
		return hasHistory;
	}
});
Object.defineProperty(exports, "hasLaterTurns", {
	enumerable: true,
	get: function() {
		return hasLaterTurns;
	}
});
Object.defineProperty(exports, "hashOf", {
	enumerable: true,
	get: function() {
		return hashOf;
	}
});
Object.defineProperty(exports, "isCircumstance", {
	enumerable: true,
	get: function() {
		return isCircumstance;
	}
});
Object.defineProperty(exports, "isCsvFile", {
	enumerable: true,
	get: function() {
		return isCsvFile;
	}
});
Object.defineProperty(exports, "isDirectory", {
	enumerable: true,
	get: function() {
		return isDirectory;
	}
});
Object.defineProperty(exports, "isEvalsetFile", {
	enumerable: true,
	get: function() {
		return isEvalsetFile;
	}
});
Object.defineProperty(exports, "isFailureKind", {
	enumerable: true,
	get: function() {
		return isFailureKind;
	}
});
Object.defineProperty(exports, "isFatal", {
	enumerable: true,
	get: function() {
		return isFatal;
	}
});
Object.defineProperty(exports, "isFile", {
	enumerable: true,
	get: function() {
		return isFile;
	}
});
Object.defineProperty(exports, "isHttpUrl", {
	enumerable: true,
	get: function() {
		return isHttpUrl;
	}
});
Object.defineProperty(exports, "isJsonLinesFile", {
	enumerable: true,
	get: function() {
		return isJsonLinesFile;
	}
});
Object.defineProperty(exports, "isTooDeep", {
	enumerable: true,
	get: function() {
		return isTooDeep;
	}
});
Object.defineProperty(exports, "isTypoOf", {
	enumerable: true,
	get: function() {
		return isTypoOf;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "isYamlFile", {
	enumerable: true,
	get: function() {
		return isYamlFile;
	}
});
Object.defineProperty(exports, "kindOf", {
	enumerable: true,
	get: function() {
		return kindOf;
	}
});
Object.defineProperty(exports, "listDatasets", {
	enumerable: true,
	get: function() {
		return listDatasets;
	}
});
Object.defineProperty(exports, "loadCases", {
	enumerable: true,
	get: function() {
		return loadCases;
	}
});
Object.defineProperty(exports, "loadSetup", {
	enumerable: true,
	get: function() {
		return loadSetup;
	}
});
Object.defineProperty(exports, "maxBroken", {
	enumerable: true,
	get: function() {
		return maxBroken;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "newestTraces", {
	enumerable: true,
	get: function() {
		return newestTraces;
	}
});
Object.defineProperty(exports, "onAbort", {
	enumerable: true,
	get: function() {
		return onAbort;
	}
});
Object.defineProperty(exports, "parseCase", {
	enumerable: true,
	get: function() {
		return parseCase;
	}
});
Object.defineProperty(exports, "parseJson", {
	enumerable: true,
	get: function() {
		return parseJson;
	}
});
Object.defineProperty(exports, "parseYaml", {
	enumerable: true,
	get: function() {
		return parseYaml;
	}
});
Object.defineProperty(exports, "promptOf", {
	enumerable: true,
	get: function() {
		return promptOf;
	}
});
Object.defineProperty(exports, "readConfig", {
	enumerable: true,
	get: function() {
		return readConfig;
	}
});
Object.defineProperty(exports, "readDatasetText", {
	enumerable: true,
	get: function() {
		return readDatasetText;
	}
});
Object.defineProperty(exports, "readText", {
	enumerable: true,
	get: function() {
		return readText;
	}
});
Object.defineProperty(exports, "referenceText", {
	enumerable: true,
	get: function() {
		return referenceText;
	}
});
Object.defineProperty(exports, "refuse", {
	enumerable: true,
	get: function() {
		return refuse;
	}
});
Object.defineProperty(exports, "relativePath", {
	enumerable: true,
	get: function() {
		return relativePath;
	}
});
Object.defineProperty(exports, "repositoryRoot", {
	enumerable: true,
	get: function() {
		return repositoryRoot;
	}
});
Object.defineProperty(exports, "requestedBars", {
	enumerable: true,
	get: function() {
		return requestedBars;
	}
});
Object.defineProperty(exports, "responseOf", {
	enumerable: true,
	get: function() {
		return responseOf;
	}
});
Object.defineProperty(exports, "selectMetrics", {
	enumerable: true,
	get: function() {
		return selectMetrics;
	}
});
Object.defineProperty(exports, "sizeOfFile", {
	enumerable: true,
	get: function() {
		return sizeOfFile;
	}
});
Object.defineProperty(exports, "sleep", {
	enumerable: true,
	get: function() {
		return sleep;
	}
});
Object.defineProperty(exports, "snakeCase", {
	enumerable: true,
	get: function() {
		return snakeCase;
	}
});
Object.defineProperty(exports, "splitTrace", {
	enumerable: true,
	get: function() {
		return splitTrace;
	}
});
Object.defineProperty(exports, "stateAfter", {
	enumerable: true,
	get: function() {
		return stateAfter;
	}
});
Object.defineProperty(exports, "toCamel", {
	enumerable: true,
	get: function() {
		return toCamel;
	}
});
Object.defineProperty(exports, "toSnake", {
	enumerable: true,
	get: function() {
		return toSnake;
	}
});
Object.defineProperty(exports, "toolCallsIn", {
	enumerable: true,
	get: function() {
		return toolCallsIn;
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
Object.defineProperty(exports, "tryFencedJson", {
	enumerable: true,
	get: function() {
		return tryFencedJson;
	}
});
Object.defineProperty(exports, "tryJson", {
	enumerable: true,
	get: function() {
		return tryJson;
	}
});
Object.defineProperty(exports, "unlessAborted", {
	enumerable: true,
	get: function() {
		return unlessAborted;
	}
});
