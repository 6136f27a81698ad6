"use strict";
let require_in_workers;
let require_yaml;
let require_model;
let require_datasets;
let require_jsonc_parser;
let require_documents;
let require_datasets_import;
let require_add_cases;
let require_csv;
// src/datasets/formats/endings.ts
let import_dist;
const DATASET_EXTENSIONS = [
	"json",
	"jsonl",
	"ndjson",
	"yaml",
	"yml",
	"csv",
	"tsv",
	"xlsx",
	"xlsm"
];
const UNREAD_EXTENSIONS = [
	"xls",
	"xlsb",
	"ods",
	"numbers",
	"parquet",
	"arrow",
	"toml",
	"gz",
	"zip"
];
const isCsvFile = (file) => /\.[ct]sv$/i.test(file);
const isJsonLinesFile = (file) => /\.(?:jsonl|ndjson)$/i.test(file);
const isWorkbookFile = (file) => /\.xls[xm]$/i.test(file);
// src/datasets/formats/typed-text.ts
const IN_CASE = /^(?:\w+\.)?#\.([^.]+)(.*)$/s;
const TEXT_OR_NUMBER = /(?:^|\.)(?:vars\.[^.]+|assert\.#\.value)(?:\.#)?$/;
const INNER_PROSE = /^prompts|(?:^|\.)(?:description|starting_prompt|conversation_plan|user_persona|reference|args\.[^.]+)$/;
function isText(path) {
	const [, key = "", below = ""] = IN_CASE.exec(path) ?? [];
	const field = (require_model ??= require("./chunk-model.js")).fieldNamed(key);
	return field && (require_model ??= require("./chunk-model.js")).holdsText(field) && /^(?:\.response)?(?:\.#)?$/.test(below) || path.endsWith(".parts.#.text");
}
const OUR_TEXT = {
	staysAsTyped: (path, wouldChange) => isText(path) || wouldChange && TEXT_OR_NUMBER.test(path),
	isProse(path) {
		const [, key = "", below] = IN_CASE.exec(path) ?? [];
		return !below && (require_model ??= require("./chunk-model.js")).fieldNamed(key)?.form === "remark" || isText(path) || TEXT_OR_NUMBER.test(path) || INNER_PROSE.test(path) || (require_datasets ??= require("./chunk-datasets.js")).isUsualName(key);
	}
};
function mapped(path, map) {
	const [, start = "", name = "", items = ""] = /^((?:\w+\.)?#\.)(.+?)((?:\.#.*)?)$/s.exec(path) ?? [];
	const ours = map.nameOf(name);
	return ours ? start + ours + items : path;
}
const yamlText = (map) => ({
	staysAsTyped: (path, wouldChange) => OUR_TEXT.staysAsTyped(mapped(path, map), wouldChange),
	isProse: (path) => OUR_TEXT.isProse?.(mapped(path, map)) === true,
	takesList: (path) => /#\.not_?contains$/i.test(mapped(path, map))
});
const jsonText = (map, within = "") => ({ staysAsTyped(path) {
	const ours = mapped(within + path, map);
	return (require_model ??= require("./chunk-model.js")).fieldNamed(IN_CASE.exec(ours)?.[1] ?? "")?.role !== "id" && OUR_TEXT.staysAsTyped(ours, true);
} });
// src/datasets/formats/case-lists.ts
const LIST_KEYS = [
	"eval_cases",
	"evalCases",
	"cases"
];
const NOT_STRAY = /^(?:\$schema|targets|tests)$/;
const isInFile = (item) => typeof item === "string" || (require_in_workers ??= require("./chunk-in-workers.js")).isObject(item) && "path" in item && !item.vars;
function findCaseList(value, file) {
	if (Array.isArray(value)) return {
		path: [],
		items: value
	};
	const top = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) ? value : {};
	const place = {
		file,
		line: 1
	};
	const keys = LIST_KEYS.filter((key) => key in top);
	if ("tests" in top && (keys.length === 0 || Array.isArray(top.tests) && top.tests.some((require_in_workers ??= require("./chunk-in-workers.js")).isObject))) keys.push("tests");
	if (keys.length > 1) (require_model ??= require("./chunk-model.js")).refuse(`both ${keys.join(" and ")} hold cases. Keep one list.`, place);
	if (keys[0] === "tests" && [top.tests].flat().some(isInFile)) (require_model ??= require("./chunk-model.js")).refuse("tests names another file, which is not read from here. Write its tests in this list.", place);
	if (keys[0] && keys[0] !== "tests" && top.defaultTest) (require_model ??= require("./chunk-model.js")).refuse(`defaultTest is given only to promptfoo's tests. Rename ${keys[0]} to tests.`, place);
	const items = keys[0] ? top[keys[0]] ?? [] : void 0;
	if (!Array.isArray(items)) (require_model ??= require("./chunk-model.js")).refuse("no list of cases was found. Write {\"eval_cases\": [{\"prompt\": \"...\"}]}.", place);
	return {
		path: keys,
		items
	};
}
const namesIn = (items) => [...new Set(items.filter((require_in_workers ??= require("./chunk-in-workers.js")).isObject).flatMap(Object.keys))];
function jsonLinesSource(text, file, map) {
	if (/^\s*\[/.test(text)) (require_model ??= require("./chunk-model.js")).refuse("this is a JSON list, not one case a line. End the file's name in .json.", {
		file,
		line: 1
	});
	const lines = text.split(/\r\n?|\n/);
	const rules = jsonText(map, "#.");
	return {
		names: () => [...new Set(lines.flatMap((line) => namesIn([(require_in_workers ??= require("./chunk-in-workers.js")).tryJson(line)])))],
		forEach(onCase) {
			for (const [index, line] of lines.entries()) {
				if (/^\s*(?:\/\/|$)/.test(line)) continue;
				const parse = () => (require_documents ??= require("./chunk-documents.js")).parseJson(line, file, index + 1, true, rules);
				onCase({
					read: () => parse().value,
					line: index + 1,
					asTyped: (name) => parse().asTyped?.([name])
				});
			}
		}
	};
}
function documentSource(text, file, map, problems) {
	const document = (require_documents ??= require("./chunk-documents.js")).isYamlFile(file) ? (require_documents ??= require("./chunk-documents.js")).parseYaml(text, file, yamlText(map)) : (require_documents ??= require("./chunk-documents.js")).parseJson(text, file, 1, true, jsonText(map));
	const { path, items } = findCaseList(document.value, file);
	if (items.length > 1e5) (require_model ??= require("./chunk-model.js")).refuse((require_documents ??= require("./chunk-documents.js")).TOO_MANY_CASES, { file });
	const isStray = ([key, value]) => !NOT_STRAY.test(key) && (path[0] === "tests" ? (require_model ??= require("./chunk-model.js")).makesDemand(key, typeof value === "object" || value) : (require_model ??= require("./chunk-model.js")).readsAsExpectation(key, value)) && !document.isAnchored?.(key);
	return {
		strayKeys: ((require_in_workers ??= require("./chunk-in-workers.js")).isObject(document.value) ? Object.entries(document.value).filter(([key]) => key !== path[0]) : []).filter(isStray).map(([key]) => ({
			path: key,
			...document.placeOf([key])
		})),
		names: () => namesIn(items),
		promptfoo: path[0] === "tests" ? (require_datasets_import ??= require("./chunk-datasets-import.js")).readPromptfooConfig(document, problems) : void 0,
		forEach(onCase) {
			if (path.length === 0 && (require_datasets_import ??= require("./chunk-datasets-import.js")).isQueryList(items, file)) return onCase({
				read: () => ({ data: items }),
				line: 1
			});
			for (const [index, item] of items.entries()) {
				const asTyped = (name) => document.asTyped?.([
					...path,
					index,
					name
				]);
				onCase({
					read: () => item,
					line: document.placeOf([...path, index]).line,
					asTyped
				});
			}
		}
	};
}
// src/datasets/formats/table.ts
const cellOf = (column) => (require_model ??= require("./chunk-model.js")).CASE_FIELDS.get(column)?.cell;
const ALSO_VARS = [
	"prompt",
	"reference",
	"context",
	"tools"
];
const DECORATION = /^(?:[-*•–]|\d+[.)])\s+|^["“„«](?=.*["”“»]$)|(?<=^["“„«].*)["”“»]$/g;
const DAMAGE = [
	[/^\d[.,]\d+E\+\d+$/, "is a number that Excel has rounded"],
	[/^\d{3,}\.0$/, "may be a whole number that was exported as a decimal"],
	[/^#(?:REF!|NAME\?|VALUE!|N\/A|ERROR!)$/, "is the error of a formula"],
	[/^\?{2,}$|\p{L}\?\p{L}+$(?<!=.*)|\ufffd|[ÃÂ][\u0080-\u00bf]|â€/u, "has lost characters to a wrong encoding"]
];
function fieldOf(heading, map) {
	const written = heading.trim();
	const mapped = map.nameOf(written);
	if (mapped) return mapped === "id" ? "eval_case_id" : mapped;
	const field = written.toLowerCase().replace(/[\s-]+/g, "_");
	if ((require_datasets_import ??= require("./chunk-datasets-import.js")).isPromptfooColumn(field)) return written.replace(/^\w+/, (name) => name.toLowerCase());
	if (field === "id") return "eval_case_id";
	return [field, (require_in_workers ??= require("./chunk-in-workers.js")).snakeCase(written).toLowerCase()].find(cellOf) ?? written;
}
const split = (text, separator) => text.split(separator).map((item) => item.trim()).filter(Boolean);
function reviewForbidden(phrase, place, warn) {
	const [, damage] = DAMAGE.find(([sign]) => sign.test(phrase)) ?? [];
	if (damage) (require_model ??= require("./chunk-model.js")).refuse(`the not_contains cell "${phrase}" ${damage}. Type it again as text, or as ${JSON.stringify([phrase])} if it is meant so.`, place);
	const bare = phrase.replace(DECORATION, "");
	if (bare && bare !== phrase) (require_model ??= require("./chunk-model.js")).refuse(`not_contains has ${phrase}. Write ${bare}, or ${JSON.stringify([phrase])} to forbid the marks too.`, place);
	const doubt = (require_model ??= require("./chunk-model.js")).whyNotOnePhrase(phrase);
	if (doubt) (require_model ??= require("./chunk-model.js")).refuse(`the not_contains cell "${phrase}" ${doubt}.`, place);
	if (/^\[.*\]$/.test(phrase)) warn(`the not_contains cell "${phrase}" is read as one phrase, brackets included. Without them, write ${JSON.stringify([phrase.slice(1, -1)])}.`, place);
}
function reviewForbiddenByAssertion({ type, value }, place) {
	if (typeof value === "string" && /^".*"$/.test(value) && /^not-i?contains$/.test(String(type))) (require_model ??= require("./chunk-model.js")).refuse(`"${type}: ${value}" would forbid the phrase only with its quotes. Remove them, or write ${type}-any with a JSON list.`, place);
}
function readAssertLine(line, place) {
	const [, type, tool] = /^((?:not-)?(?:paused|tool-error))(?::\s*(.*))?$/.exec(line) ?? [];
	if (type) return {
		type,
		...tool && { value: tool }
	};
	const assertion = (line.startsWith("{") ? (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(line) : (require_datasets_import ??= require("./chunk-datasets-import.js")).readAssertion(line, place)) ?? (require_model ??= require("./chunk-model.js")).refuse(`"${line}" in the assert cell names no known type. Write one a line, such as "icontains: paris", or a JSON list.`, place);
	if (!line.startsWith("{")) reviewForbiddenByAssertion(assertion, place);
	return assertion;
}
function readList(cell, column, place, warn) {
	const inBrackets = /^\[([^[\]]*)\]$/.exec(cell)?.[1];
	if (cellOf(column) === "names") return split(inBrackets ?? cell, /[,;\n]/);
	if (cellOf(column) === "assertions") return split(cell, /\n/).map((line) => readAssertLine(line, place));
	if (inBrackets?.includes(",")) return split(inBrackets, /[,\n]/);
	const items = split(cell, /\n/);
	if (column === "not_contains") for (const item of items) reviewForbidden(item, place, warn);
	return items;
}
function readCell(cell, column, place, warn) {
	const kind = cellOf(column) ?? "text";
	if (kind === "text" || kind === "mapping" && !cell.startsWith("{")) return cell;
	if (kind !== "json" && kind !== "mapping" && !/^\[\s*["'{\]“‘]/.test(cell)) return readList(cell, column, place, warn);
	const value = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(cell);
	if (value === void 0) (require_model ??= require("./chunk-model.js")).refuse(`the ${column} cell must hold JSON, with straight double quotes.`, place);
	return (require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(value) ? (require_model ??= require("./chunk-model.js")).refuse((require_model ??= require("./chunk-model.js")).TOO_DEEP, place) : value;
}
const promptfooSheet = ({ columns }) => columns.some((require_datasets_import ??= require("./chunk-datasets-import.js")).isPromptfooColumn) ? { defaults: {} } : void 0;
function asPromptfooTest(fields, cells, columns, place) {
	const all = columns.map((column, at) => [column, cells[at] ?? ""]);
	const isVar = (column) => column !== "" && !(require_datasets ??= require("./chunk-datasets.js")).isIgnoredName(column) && !(require_datasets_import ??= require("./chunk-datasets-import.js")).isPromptfooColumn(column) && (ALSO_VARS.includes(column) || !cellOf(column));
	const vars = Object.fromEntries(all.flatMap(([column, cell]) => isVar(column) ? [[column, cell.trim()]] : []));
	const special = all.filter(([column, cell]) => (require_datasets_import ??= require("./chunk-datasets-import.js")).isPromptfooColumn(column) && cell.trim());
	const test = (require_datasets_import ??= require("./chunk-datasets-import.js")).readPromptfooCells(special, place);
	for (const assertion of test.assert ?? []) reviewForbiddenByAssertion(assertion, place);
	const assert = [fields.assert ?? [], test.assert ?? []].flat();
	const staysField = ([column]) => columns.includes("prompt") || cellOf(column) !== void 0 || (require_datasets ??= require("./chunk-datasets.js")).roleOf(column) === "reference-alias";
	return {
		...Object.fromEntries(Object.entries(fields).filter(staysField)),
		...test,
		...assert.length > 0 && { assert },
		vars: {
			...vars,
			...fields.vars
		}
	};
}
function rowReader({ columns }, fix, warn) {
	const isPromptfoos = columns.some((require_datasets_import ??= require("./chunk-datasets-import.js")).isPromptfooColumn);
	return (cells, place) => {
		const entries = cells.flatMap((raw, at) => {
			const cell = raw.trim();
			const column = columns[at];
			if (!cell || !column && at === 0 && !/\s/.test(cell)) return [];
			if (!column) (require_model ??= require("./chunk-model.js")).refuse(`cell ${at + 1} has no column name. ${fix}`, place);
			return [[column, readCell(cell, column, place, warn)]];
		});
		const fields = Object.fromEntries(entries);
		return isPromptfoos ? asPromptfooTest(fields, cells, columns, place) : fields;
	};
}
// src/datasets/formats/header.ts
const DELIMITER = /[,;\t|]/;
const NO_HEADER = "no header row has a \"prompt\" column. Add one, or name yours in the config, as in gate.fields: { Frage: prompt }.";
const headerOf = (headings, headerLine, map) => ({
	headerLine,
	headings,
	columns: headings.map((heading) => fieldOf(heading, map))
});
const marksHeader = (column) => /^(?:prompt$|vars$|agent_data$|__expected)/.test(column) || (require_datasets ??= require("./chunk-datasets.js")).roleOf(column) === "prompt-alias";
function knownHeadings(columns) {
	const kinds = columns.map((column) => {
		if (cellOf(column) || (require_datasets_import ??= require("./chunk-datasets-import.js")).isPromptfooColumn(column)) return column;
		return {
			"prompt-alias": "prompt",
			"reference-alias": "reference"
		}[(require_datasets ??= require("./chunk-datasets.js")).roleOf(column)];
	});
	return new Set(kinds.filter(Boolean)).size;
}
const filled = (cells) => cells.filter((cell) => cell.trim() && !/^```\w*$/.test(cell));
const twoTables = (line) => `this row and line ${line} each read as a header, and a file or sheet holds one table. Give each table its own.`;
function chooseHeader(rows, file) {
	const isWide = ({ columns }) => Number(filled(columns).length > 1);
	const [header] = rows.filter(({ columns }) => columns.some(marksHeader)).sort((a, b) => knownHeadings(b.columns) - knownHeadings(a.columns) || isWide(b) - isWide(a));
	const { columns = [], headings = [], headerLine: line } = header ?? {};
	const lastPositions = new Map(columns.map((column, at) => [column, at]));
	const at = columns.findIndex((column, place) => column && lastPositions.get(column) !== place);
	const column = columns[at];
	if (!column) return header;
	const both = [at, lastPositions.get(column) ?? at].map((place) => headings[place]?.trim() ?? "");
	const mapped = both.find((heading) => fieldOf(heading, new (require_datasets ??= (require("./chunk-datasets.js"))).FieldMap()) !== column);
	const other = both.find((heading) => heading !== mapped) ?? column;
	return (require_model ??= require("./chunk-model.js")).refuse(mapped ? `${(require_datasets ??= require("./chunk-datasets.js")).collision(mapped, column, other)}.` : `there are two columns named "${column}". Rename one.`, {
		file,
		line
	});
}
function reviewTitles(above, { columns, headerLine }, file, map, warn) {
	const promptAt = columns.findIndex(marksHeader);
	const lastBlank = above.findLastIndex((cells) => filled(cells).length === 0);
	for (const [index, cells] of above.entries()) {
		const [first, ...others] = filled(cells);
		if (!first || /^(?:#|sep=)|:$/.test(first.trim())) continue;
		const place = {
			file,
			line: index + 1
		};
		const hasRows = above.slice(index + 1).some((row) => filled(row).length > 0);
		const headings = cells.flatMap((cell) => cell.split(DELIMITER));
		if ((hasRows || others.length > 0) && headings.some((heading) => marksHeader(fieldOf(heading, map)))) (require_model ??= require("./chunk-model.js")).refuse(twoTables(headerLine), place);
		if (!cells[promptAt]?.trim()) continue;
		const touchesHeader = index > lastBlank;
		const isFull = cells.length >= columns.length && (others.length > 0 || promptAt > 0);
		const what = `"${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(first, 40)}" stands above the header on line ${headerLine}`;
		if (isFull || touchesHeader && filled(columns).length === 1) (require_model ??= require("./chunk-model.js")).refuse(`${what}, and could be a case. Move it below the header, or start it with # if it is a note.`, place);
		if (touchesHeader && promptAt === 0) warn(`${what}, and is left out as a title.`, place);
	}
}
function caseFilter({ columns, headerLine }, map) {
	let wasBlank = false;
	return (cells, place) => {
		const [given, followsBlank] = [filled(cells), wasBlank];
		wasBlank = given.length === 0;
		if (wasBlank || given.some((cell) => cell.length >= 100)) return !wasBlank;
		const asHeadings = cells.map((cell) => fieldOf(cell, map));
		if (columns.every((column, at) => (asHeadings[at] ?? "") === column)) return false;
		const headings = given.length > 1 ? asHeadings : (given[0] ?? "").split(DELIMITER).map((cell) => fieldOf(cell, map));
		if (headings.some(marksHeader) && (followsBlank || knownHeadings(headings) > 1)) (require_model ??= require("./chunk-model.js")).refuse(twoTables(headerLine), place);
		return true;
	};
}
// src/datasets/formats/append.ts
const indentAt = (text, offset) => /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset - 1) + 1))?.[0] ?? "";
const onNewLine = (text, offset, lines) => [offset, `${offset === 0 || /[\r\n]/.test(text[offset - 1] ?? "") ? "" : "\n"}${lines}`];
function withPlainText(evalCase) {
	const plain = (content) => content?.parts?.length === 1 && Object.keys(content.parts[0] ?? {}).length === 1 && (require_in_workers ??= require("./chunk-in-workers.js")).textOf(content) ? (require_in_workers ??= require("./chunk-in-workers.js")).textOf(content) : content;
	return {
		...evalCase,
		prompt: plain(evalCase.prompt),
		reference: plain(evalCase.reference?.response)
	};
}
function intoJson(text, added, file) {
	const { path } = findCaseList((require_documents ??= require("./chunk-documents.js")).parseJson(text, file).value, file);
	const tree = (require_jsonc_parser ??= require("./chunk-jsonc-parser.js")).parseTree(text, [], { allowTrailingComma: true });
	const list = tree && (require_jsonc_parser ??= require("./chunk-jsonc-parser.js")).findNodeAtLocation(tree, path);
	if (list?.type !== "array") (require_model ??= require("./chunk-model.js")).refuse("eval_cases must be a list. Write [] for an empty one.", { file });
	const last = list.children?.at(-1);
	const outer = indentAt(text, list.offset);
	const unit = /^[ \t]+(?=\S)/m.exec(text)?.[0] ?? "  ";
	const indent = last ? indentAt(text, last.offset) : outer + unit;
	const item = added.map((evalCase) => `\n${(require_in_workers ??= require("./chunk-in-workers.js")).toJson(evalCase, void 0, unit)}`).join(",").replaceAll("\n", `\n${indent}`);
	return last ? [last.offset + last.length, `,${item}`] : [list.offset + 1, `${item}\n${outer}`];
}
function intoYaml(text, added, file) {
	const { path } = findCaseList((require_documents ??= require("./chunk-documents.js")).parseYaml(text, file).value, file);
	const list = (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).parseDocument)(text, { uniqueKeys: false }).getIn(path, true);
	const items = added.map(withPlainText);
	const block = (indent) => (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).stringify)(items, {
		aliasDuplicateObjects: false,
		lineWidth: 0,
		doubleQuotedAsJSON: true,
		defaultStringType: "QUOTE_DOUBLE",
		defaultKeyType: "PLAIN"
	}).replace(/(?<=^|\n)(?!$)/g, indent);
	if (!(0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isSeq)(list) || !list.range) {
		const [at = text.length, end] = (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).isNode)(list) && list.range || [];
		if (at !== end) (require_model ??= require("./chunk-model.js")).refuse("eval_cases must be a list. Write [] for an empty one.", { file });
		return onNewLine(text, text.indexOf("\n", at) + 1 || text.length, block(`${indentAt(text, at)}  `));
	}
	const [start, end] = list.range;
	if (list.flow) {
		const last = list.items.at(-1)?.range?.[1];
		return [last ?? start + 1, `${last ? ", " : ""}${(require_in_workers ??= require("./chunk-in-workers.js")).toJson(items).slice(1, -1)}`];
	}
	const lineStart = text.lastIndexOf("\n", end - 1) + 1;
	return onNewLine(text, text.slice(lineStart, end).trim() ? end : lineStart, block(indentAt(text, start)));
}
function withOurNames(columns) {
	const named = (field, roles) => columns.includes(field) ? -1 : roles.map((role) => columns.findIndex((column) => (require_datasets ??= require("./chunk-datasets.js")).roleOf(column) === role)).find((at) => at >= 0) ?? -1;
	const ours = {
		[named("prompt", ["prompt-alias"])]: "prompt",
		[named("reference", ["reference-alias", "answer"])]: "reference"
	};
	return columns.map((column, at) => ours[at] ?? column);
}
function rowOf(evalCase, columns, place) {
	const fields = Object.entries(withPlainText(evalCase)).filter(([name, value]) => value !== void 0 && name !== "id");
	const homeless = fields.filter(([name, value]) => !columns.includes(name) || typeof value === "object" && /^(?:prompt|reference)$/.test(name));
	if (homeless.length > 0) {
		const names = homeless.map(([name]) => name === "eval_case_id" ? "id" : name).join(", ");
		(require_model ??= require("./chunk-model.js")).refuse(`there is no column for the case's ${names}. Add it to the header, or add the case to a JSON or YAML dataset.`, place);
	}
	return columns.map((column) => fields.find(([name]) => name === column)?.[1]);
}
function intoCsv(text, added, file, map) {
	const { columns, delimiter, headerLine } = (require_csv ??= require("./chunk-csv.js")).findCsvLayout(text, file, map);
	const fields = withOurNames(columns);
	const rows = added.map((evalCase) => rowOf(evalCase, fields, {
		file,
		line: headerLine
	}));
	return onNewLine(text, text.length, (require_add_cases ??= require("./chunk-add-cases.js")).stringify(rows, {
		delimiter,
		cast: { object: (cell) => (require_in_workers ??= require("./chunk-in-workers.js")).toJson(cell) },
		quoted_match: /[,;\r\n]/
	}));
}
const intoJsonLines = (text, added) => onNewLine(text, text.length, added.map((evalCase) => `${(require_in_workers ??= require("./chunk-in-workers.js")).toJson(withPlainText(evalCase))}\n`).join(""));
function inserterFor(file) {
	if (isJsonLinesFile(file)) return intoJsonLines;
	if (isCsvFile(file)) return intoCsv;
	return (require_documents ??= require("./chunk-documents.js")).isYamlFile(file) ? intoYaml : intoJson;
}
function emptyDataset(file, coming = []) {
	if (isJsonLinesFile(file)) return "";
	const needed = (require_model ??= require("./chunk-model.js")).fieldsWhere(({ role, cell }) => role !== "id" && cell !== void 0).filter((field) => coming.some((evalCase) => evalCase[field] !== void 0));
	const columns = new Set([
		"id",
		"prompt",
		"reference",
		...needed
	]);
	if (isCsvFile(file)) return `${[...columns].join(/\.tsv$/i.test(file) ? "	" : ",")}\n`;
	return (require_documents ??= require("./chunk-documents.js")).isYamlFile(file) ? "eval_cases:\n" : "{\n  \"eval_cases\": []\n}\n";
}
function appendCases(text, added, file, map = new (require_datasets ??= (require("./chunk-datasets.js"))).FieldMap()) {
	const [offset, lines] = inserterFor(file)(text, added, file, map);
	const addition = text.includes("\r\n") ? lines.replaceAll("\n", "\r\n") : lines;
	return {
		longer: text.slice(0, offset) + addition + text.slice(offset),
		addition
	};
}
Object.defineProperty(exports, "DATASET_EXTENSIONS", {
	enumerable: true,
	get: function() {
		return DATASET_EXTENSIONS;
	}
});
Object.defineProperty(exports, "DELIMITER", {
	enumerable: true,
	get: function() {
		return DELIMITER;
	}
});
Object.defineProperty(exports, "LIST_KEYS", {
	enumerable: true,
	get: function() {
		return LIST_KEYS;
	}
});
Object.defineProperty(exports, "NO_HEADER", {
	enumerable: true,
	get: function() {
		return NO_HEADER;
	}
});
Object.defineProperty(exports, "UNREAD_EXTENSIONS", {
	enumerable: true,
	get: function() {
		return UNREAD_EXTENSIONS;
	}
});
Object.defineProperty(exports, "appendCases", {
	enumerable: true,
	get: function() {
		return appendCases;
	}
});
Object.defineProperty(exports, "caseFilter", {
	enumerable: true,
	get: function() {
		return caseFilter;
	}
});
Object.defineProperty(exports, "chooseHeader", {
	enumerable: true,
	get: function() {
		return chooseHeader;
	}
});
Object.defineProperty(exports, "documentSource", {
	enumerable: true,
	get: function() {
		return documentSource;
	}
});
Object.defineProperty(exports, "emptyDataset", {
	enumerable: true,
	get: function() {
		return emptyDataset;
	}
});
Object.defineProperty(exports, "fieldOf", {
	enumerable: true,
	get: function() {
		return fieldOf;
	}
});
Object.defineProperty(exports, "findCaseList", {
	enumerable: true,
	get: function() {
		return findCaseList;
	}
});
Object.defineProperty(exports, "headerOf", {
	enumerable: true,
	get: function() {
		return headerOf;
	}
});
Object.defineProperty(exports, "isCsvFile", {
	enumerable: true,
	get: function() {
		return isCsvFile;
	}
});
Object.defineProperty(exports, "isJsonLinesFile", {
	enumerable: true,
	get: function() {
		return isJsonLinesFile;
	}
});
Object.defineProperty(exports, "isWorkbookFile", {
	enumerable: true,
	get: function() {
		return isWorkbookFile;
	}
});
Object.defineProperty(exports, "jsonLinesSource", {
	enumerable: true,
	get: function() {
		return jsonLinesSource;
	}
});
Object.defineProperty(exports, "marksHeader", {
	enumerable: true,
	get: function() {
		return marksHeader;
	}
});
Object.defineProperty(exports, "promptfooSheet", {
	enumerable: true,
	get: function() {
		return promptfooSheet;
	}
});
Object.defineProperty(exports, "reviewTitles", {
	enumerable: true,
	get: function() {
		return reviewTitles;
	}
});
Object.defineProperty(exports, "rowReader", {
	enumerable: true,
	get: function() {
		return rowReader;
	}
});
