"use strict";
let require_in_workers;
let require_yaml;
let require_model;
let require_jsonc_parser;
let require_exodus;
let require_zod;
let node_fs;
// src/documents/read-text.ts
const MAX_MIB = {
	config: 1,
	yaml: 4,
	workbook: 8,
	dataset: 32,
	recording: 128,
	storedCase: 500
};
const MAX_CASES = 1e5;
const TOO_MANY_CASES = `there are more cases than the limit of ${MAX_CASES}. Split them into several suites.`;
const MAX_VALUES = 2e6;
function countValues(text) {
	const marks = /[[{,](?:\r?\n)?|\n/g;
	let count = 0;
	while (count <= 2e6 && marks.test(text)) count++;
	return count;
}
function sizeOfFile(file) {
	const stats = (0, (node_fs ??= require("node:fs")).statSync)(file, { throwIfNoEntry: false });
	if (!stats) (require_model ??= require("./chunk-model.js")).refuse("there is no such file. Check the path.", { file });
	return stats.isFile() ? stats.size : (require_model ??= require("./chunk-model.js")).refuse("this is not a file. Name a file in it.", { file });
}
function readText(file, maxMib, draft) {
	if ((draft?.length ?? sizeOfFile(file)) > maxMib * 2 ** 20) (require_model ??= require("./chunk-model.js")).refuse(`the file is over the limit of ${maxMib} MiB. Split it.`, { file });
	const bytes = draft ?? (0, (node_fs ??= require("node:fs")).readFileSync)(file);
	const encoding = (require_exodus ??= require("./chunk-exodus.js")).getBOMEncoding(bytes) ?? "utf-8";
	try {
		const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
		if (!text.includes("\0")) return text;
	} catch {}
	const line = new TextDecoder(encoding).decode(bytes).split(/[\ufffd\0]/, 1)[0]?.split("\n").length;
	return (require_model ??= require("./chunk-model.js")).refuse(`the file is not UTF-8 text${bytes.includes(0) ? ", or holds a NUL character" : ""}. Save it with the UTF-8 encoding (in Excel: "CSV UTF-8").`, {
		file,
		line
	});
}
// src/documents/yaml.ts
let import_dist;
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
const CUT_TEXT = /[ \t]*#(?:[^\s#]| \d{3,}\b).*/y;
function refuseCutText(node, isProse, text, placeOf) {
	CUT_TEXT.lastIndex = node.range?.[1] ?? text.length;
	const lost = node.type === "PLAIN" && CUT_TEXT.exec(text)?.[0];
	if (!lost || !isProse()) return;
	const fix = `Put quotes around the text: ${JSON.stringify(`${node.source}${lost}`.trim())}. If it is a comment, put quotes around what comes before it.`;
	(require_model ??= require("./chunk-model.js")).refuse(`YAML takes "${lost.trim()}" for a comment, and would drop it. ${fix}`, placeOf(node));
}
const nameOf = (key) => String((0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isScalar)(key) ? key.value : "?");
function review(root, text, { staysAsTyped, isProse, takesList }, placeOf) {
	const anchored = new Map();
	let links = 0;
	const checkKeys = ({ items, flow }) => {
		const seen = new Set();
		for (const { key, value } of items) {
			if (isProse && flow && value === null && seen.size > 0) (require_model ??= require("./chunk-model.js")).refuse(`a comma ends a text inside { }, which cuts off "${nameOf(key)}". Put quotes around the text.`, placeOf(key));
			if (seen.has(nameOf(key))) (require_model ??= require("./chunk-model.js")).refuse(`the key "${nameOf(key)}" appears twice. Keep one.`, placeOf(key));
			if ((0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isScalar)(key) && key.source !== "<<") seen.add(nameOf(key));
		}
	};
	const ownSize = (node, path, depth) => {
		if ((0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isAlias)(node)) return anchored.get(node.source) ?? (require_model ??= require("./chunk-model.js")).refuse(`the alias *${node.source} has no anchor. Define it earlier, or put quotes around text that starts with *.`, placeOf(node));
		if ((0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isScalar)(node)) {
			const isTyped = node.value !== null && typeof node.value !== "string";
			const readsOtherwise = typeof node.value === "number" && String((require_in_workers ??= require("./chunk-in-workers.js")).exactNumber(node.value, node.source ?? "")) !== node.source;
			if (isProse) refuseCutText(node, () => isProse(path), text, placeOf);
			const written = /^(?:PLAIN|BLOCK_FOLDED)$/.test(node.type ?? "") ? text.slice(node.range?.[0], node.range?.[1]).replace(/^>.*/, "").trim() : "";
			if (written.includes("\n") && takesList?.(path) && (require_model ??= require("./chunk-model.js")).readAsItems(written.split(/\s*\n\s*/))) (require_model ??= require("./chunk-model.js")).refuse(`YAML joins these lines into "${String(node.value).trim()}". Start each with "- ", or write one line.`, placeOf(node));
			const [start = 0] = node.range ?? [];
			if (/^-\p{L}/u.test(text.slice(start, start + 2)) && !text.slice(text.lastIndexOf("\n", start) + 1, start).trim() && takesList?.(path)) (require_model ??= require("./chunk-model.js")).refuse(`YAML reads the dash as part of "${node.value}". Put a space after it.`, placeOf(node));
			if (isTyped && staysAsTyped(path, readsOtherwise)) node.value = node.source;
			if (typeof node.value === "number") node.value = (require_in_workers ??= require("./chunk-in-workers.js")).exactNumber(node.value, node.source ?? "");
			return node.source?.length ?? 0;
		}
		if (!(0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isCollection)(node)) return 0;
		if (depth >= 100) (require_model ??= require("./chunk-model.js")).refuse((require_model ??= require("./chunk-model.js")).TOO_DEEP, placeOf(node));
		if ((0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isMap)(node)) checkKeys(node);
		const below = (inner, step) => sizeOf(inner, path ? `${path}.${step}` : step, depth + 1);
		let size = 0;
		for (const item of node.items) size += (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isPair)(item) ? below(item.key, "?") + below(item.value, nameOf(item.key).slice(0, 100)) : below(item, "#");
		return size;
	};
	const sizeOf = (node, path, depth) => {
		const anchor = (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isNode)(node) ? node.anchor : void 0;
		if (anchor) anchored.delete(anchor);
		const size = VALUE_CHARS + ownSize(node, path, depth);
		if (anchor) anchored.set(anchor, size);
		if (anchor || (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isAlias)(node)) links++;
		if (links > MAX_ALIASES || size > MAX_EXPANDED_MIB * 2 ** 20) (require_model ??= require("./chunk-model.js")).refuse(`anchors and aliases are over the limit of ${`${MAX_ALIASES}, or of ${MAX_EXPANDED_MIB} MiB once expanded`}. Use fewer.`, placeOf(node));
		return size;
	};
	sizeOf(root, "", 0);
}
function checkLength(text, file) {
	if (text.length <= MAX_OPENERS) return;
	let [tokens, openers] = [0, 0];
	for (const token of new (import_dist ??= ((require_yaml ??= require("./chunk-yaml.js")).require_dist())).Lexer().lex(text)) {
		if (OPENERS.includes(token)) openers++;
		if (++tokens <= MAX_TOKENS && openers <= MAX_OPENERS) continue;
		(require_model ??= require("./chunk-model.js")).refuse(`the file is over the limit of ${tokens > MAX_TOKENS ? `${MAX_TOKENS} YAML tokens` : `${MAX_OPENERS} YAML list items and brackets`}. Use JSON.`, { file });
	}
}
function parseYaml(source, file, rules = { staysAsTyped: () => false }) {
	const text = source.replace(/\r(?!\n)/g, "\n");
	checkLength(text, file);
	const lineCounter = new (import_dist ??= ((require_yaml ??= require("./chunk-yaml.js")).require_dist())).LineCounter();
	const placeAt = (offset = 0) => ({
		file,
		line: lineCounter.linePos(offset).line
	});
	const placeOfNode = (node) => placeAt((0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isNode)(node) ? node.range?.[0] : 0);
	const document = (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).parseDocument)(text, {
		lineCounter,
		merge: true,
		prettyErrors: false,
		uniqueKeys: false,
		logLevel: "error"
	});
	const [error] = document.errors;
	if (error?.code === "RESOURCE_EXHAUSTION") (require_model ??= require("./chunk-model.js")).refuse((require_model ??= require("./chunk-model.js")).TOO_DEEP, { file });
	if (error?.code === "MULTIPLE_DOCS") (require_model ??= require("./chunk-model.js")).refuse("a second YAML document starts here. Keep one.", placeAt(error.pos[0]));
	if (error) (require_model ??= require("./chunk-model.js")).refuse(`this is not valid YAML: ${error.message}`, placeAt(error.pos[0]));
	review(document.contents, text, rules, placeOfNode);
	let value;
	try {
		value = document.toJS({ maxAliasCount: -1 });
	} catch (cause) {
		(require_model ??= require("./chunk-model.js")).refuse(cause instanceof RangeError ? (require_model ??= require("./chunk-model.js")).TOO_DEEP : `this is not valid YAML: ${cause.message}`, { file });
	}
	if ((require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(value)) (require_model ??= require("./chunk-model.js")).refuse((require_model ??= require("./chunk-model.js")).TOO_DEEP, { file });
	return {
		value,
		asTyped(path) {
			const node = document.getIn(path, true);
			return (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isScalar)(node) ? node.source : void 0;
		},
		isAnchored(key) {
			let isFound = false;
			const node = document.get(key, true);
			const note = (_, { anchor }) => {
				if (anchor && text.includes(`*${anchor}`)) isFound = true;
			};
			if ((0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isNode)(node)) (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).visit)(node, { Value: note });
			return isFound;
		},
		placeOf(path) {
			for (let length = path.length; length > 0; length--) {
				const parent = document.getIn(path.slice(0, length - 1), true);
				const step = path[length - 1];
				const key = (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isMap)(parent) && parent.items.find((pair) => nameOf(pair.key) === step)?.key;
				const node = (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isSeq)(parent) ? parent.items[step] : key;
				if (node) return placeOfNode(node);
			}
			return {
				file,
				line: 1
			};
		}
	};
}
// src/documents/document.ts
const LOCATED_DEPTH = {
	settings: 5,
	cases: 3
};
function parseJson(text, file, firstLine = 1, holdsCases = true, rules) {
	const depth = LOCATED_DEPTH[holdsCases ? "cases" : "settings"];
	const lines = new Map();
	const root = [];
	const open = [root];
	let key = "";
	const typed = new Map();
	const numberAt = (value, source, pathOf) => {
		const exact = (require_in_workers ??= require("./chunk-in-workers.js")).exactNumber(value, source);
		if (!rules || String(exact) === source) return exact;
		const path = pathOf();
		if (path.length <= depth) typed.set(path.join("."), source);
		return rules.staysAsTyped(path.map((step) => typeof step === "number" ? "#" : step).join("."), true) ? source : exact;
	};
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
		if (open.push(value) > 101) (require_model ??= require("./chunk-model.js")).refuse((require_model ??= require("./chunk-model.js")).TOO_DEEP, {
			file,
			line: line + firstLine
		});
	};
	(require_jsonc_parser ??= require("./chunk-jsonc-parser.js")).visit(text, {
		onObjectBegin: (_offset, _length, line) => begin({}, line),
		onArrayBegin: (_offset, _length, line) => begin([], line),
		onObjectEnd: () => void open.pop(),
		onArrayEnd: () => void open.pop(),
		onLiteralValue: (value, offset, length, line, _column, pathOf) => add(typeof value === "number" ? numberAt(value, text.slice(offset, offset + length), pathOf) : value, line),
		onObjectProperty: (name, _offset, _length, line) => {
			if (Object.hasOwn(open.at(-1), name)) (require_model ??= require("./chunk-model.js")).refuse(`the key "${name}" appears twice. Keep one.`, {
				file,
				line: line + firstLine
			});
			key = name;
			note(name, line);
		},
		onError: (code, offset, _length, line, column) => {
			const what = (require_jsonc_parser ??= require("./chunk-jsonc-parser.js")).printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
			const near = text.slice(offset, offset + 20).split(/[\r\n]/)[0];
			const message = `this is not valid JSON: ${what} at column ${column + 1}${near ? `, near ${near}` : ""}`;
			(require_model ??= require("./chunk-model.js")).refuse(message, {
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
		asTyped: (path) => typed.get(path.join(".")),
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
function readSettings(file, rules) {
	const text = readText(file, MAX_MIB.config);
	return isYamlFile(file) ? parseYaml(text, file, rules) : parseJson(text, file, 1, false);
}
// src/documents/closed-object.ts
function closedObject(shape) {
	const known = Object.keys(shape);
	return (require_zod ??= require("./chunk-zod.js")).strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? issue.keys.map((key) => `unknown key "${key}".${(require_model ??= require("./chunk-model.js")).didYouMean(key, known)}`).join(" ") : void 0 });
}
// src/documents/stored-json.ts
const STORED_DEPTH = 120;
async function* textOf(file, marker) {
	let decoder;
	for await (const bytes of (0, (node_fs ??= require("node:fs")).createReadStream)(file)) {
		decoder ??= new TextDecoder((require_exodus ??= require("./chunk-exodus.js")).getBOMEncoding(bytes) ?? "utf-8", { fatal: true });
		yield marker.mark(decoder.decode(bytes, { stream: true }), false);
	}
	yield marker.mark(decoder?.decode() ?? "");
}
function itemReplacer(lists, file, exact = (item) => item) {
	const done = lists.map(() => 0);
	return (root, hasEnded) => {
		let foundAny = false;
		for (const [at, { path, keep }] of lists.entries()) {
			const items = path.reduce((value, step) => value?.[step], root);
			if (!Array.isArray(items)) continue;
			for (let index = done[at] ?? 0; index < items.length - (hasEnded ? 0 : 1); index++) {
				if ((require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(items[index], STORED_DEPTH)) (require_model ??= require("./chunk-model.js")).refuse((require_model ??= require("./chunk-model.js")).TOO_DEEP, { file });
				items[index] = keep(exact(items[index]), index);
				done[at] = index + 1;
				foundAny = true;
			}
		}
		return foundAny;
	};
}
async function readAsStream(file, lists) {
	const { parseChunked } = await Promise.resolve().then(() => require("./chunk-src.js"));
	const marker = new (require_in_workers ??= (require("./chunk-in-workers.js"))).IntegerMarker();
	const exact = (value) => marker.hasMarked ? (require_in_workers ??= require("./chunk-in-workers.js")).withoutMarks(value) : value;
	const replaceItems = itemReplacer(lists, file, exact);
	let heldChars = 0;
	const root = await parseChunked(textOf(file, marker), { onChunk(_parsed, chunk, _pending, { currentRootValue }) {
		heldChars = replaceItems(currentRootValue, false) ? 0 : heldChars + (chunk?.length ?? 0);
		if (heldChars > MAX_MIB.storedCase * 2 ** 20) (require_model ??= require("./chunk-model.js")).refuse(`one case, or what stands between cases, is over the limit of ${MAX_MIB.storedCase} MiB.`, { file });
	} });
	replaceItems(root, true);
	return lists.length === 0 && !(require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(root, STORED_DEPTH) ? exact(root) : root;
}
function readAsTyped(file, lists) {
	const root = parseJson(readText(file, MAX_MIB.dataset), file).value;
	itemReplacer(lists, file)(root, true);
	return root;
}
async function readStoredJson(file, lists = []) {
	const size = sizeOfFile(file);
	const root = await readAsStream(file, lists).catch((error) => {
		if (error instanceof (require_model ??= require("./chunk-model.js")).InputError) throw error;
		if (size <= MAX_MIB.dataset * 2 ** 20) return readAsTyped(file, lists);
		return (require_model ??= require("./chunk-model.js")).refuse(`this is not valid JSON (${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}). If it was cut short, copy it again.`, { file });
	});
	return (require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(root, STORED_DEPTH) ? (require_model ??= require("./chunk-model.js")).refuse((require_model ??= require("./chunk-model.js")).TOO_DEEP, { file }) : root;
}
// src/documents/json-pieces.ts
var Streamed = class {
	length;
	itemAt;
	constructor(length, itemAt) {
		this.length = length;
		this.itemAt = itemAt;
	}
};
const holdsStream = (value) => value instanceof Streamed || typeof value === "object" && value !== null && Object.values(value).some(holdsStream);
function* jsonPieces(value) {
	if (!holdsStream(value)) yield (require_in_workers ??= require("./chunk-in-workers.js")).toJson(value);
	else if (value instanceof Streamed) {
		yield "[";
		for (let index = 0; index < value.length; index++) yield `${index > 0 ? "," : ""}\n${value.itemAt(index)}`;
		yield "\n]";
	} else {
		const entries = Object.entries(value).filter(([, inner]) => inner !== void 0);
		yield (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? "{" : "[";
		for (const [index, [key, inner]] of entries.entries()) {
			yield `${index > 0 ? ",\n" : ""}${(require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? `${(require_in_workers ??= require("./chunk-in-workers.js")).toJson(key)}:` : ""}`;
			yield* jsonPieces(inner);
		}
		yield (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? "}" : "]";
	}
}
Object.defineProperty(exports, "MAX_CASES", {
	enumerable: true,
	get: function() {
		return MAX_CASES;
	}
});
Object.defineProperty(exports, "MAX_MIB", {
	enumerable: true,
	get: function() {
		return MAX_MIB;
	}
});
Object.defineProperty(exports, "MAX_VALUES", {
	enumerable: true,
	get: function() {
		return MAX_VALUES;
	}
});
Object.defineProperty(exports, "Streamed", {
	enumerable: true,
	get: function() {
		return Streamed;
	}
});
Object.defineProperty(exports, "TOO_MANY_CASES", {
	enumerable: true,
	get: function() {
		return TOO_MANY_CASES;
	}
});
Object.defineProperty(exports, "closedObject", {
	enumerable: true,
	get: function() {
		return closedObject;
	}
});
Object.defineProperty(exports, "countValues", {
	enumerable: true,
	get: function() {
		return countValues;
	}
});
Object.defineProperty(exports, "isYamlFile", {
	enumerable: true,
	get: function() {
		return isYamlFile;
	}
});
Object.defineProperty(exports, "jsonPieces", {
	enumerable: true,
	get: function() {
		return jsonPieces;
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
Object.defineProperty(exports, "readSettings", {
	enumerable: true,
	get: function() {
		return readSettings;
	}
});
Object.defineProperty(exports, "readStoredJson", {
	enumerable: true,
	get: function() {
		return readStoredJson;
	}
});
Object.defineProperty(exports, "readText", {
	enumerable: true,
	get: function() {
		return readText;
	}
});
Object.defineProperty(exports, "sizeOfFile", {
	enumerable: true,
	get: function() {
		return sizeOfFile;
	}
});
