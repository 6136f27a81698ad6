"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let require_model;
let require_datasets_formats;
// src/datasets/formats/sheets.ts
const HOLDS_NO_CASES = /^(?:#|(?:notes?|read ?me|about|instructions|legend|summary|change ?log)$)/i;
function sourceOf({ rows, faults }, file, map, warn) {
	const top = rows.slice(0, 50).map((cells, index) => (require_datasets_formats ??= require("./chunk-datasets-formats.js")).headerOf(cells, index + 1, map));
	const header = (require_datasets_formats ??= require("./chunk-datasets-formats.js")).chooseHeader(top, file);
	if (!header) return void 0;
	(require_datasets_formats ??= require("./chunk-datasets-formats.js")).reviewTitles(rows.slice(0, header.headerLine - 1), header, file, map, warn);
	const readRow = (require_datasets_formats ??= require("./chunk-datasets-formats.js")).rowReader(header, "Name the column.", warn);
	return {
		isMapped: true,
		names: () => header.columns,
		promptfoo: (require_datasets_formats ??= require("./chunk-datasets-formats.js")).promptfooSheet(header),
		forEach(onCase) {
			const holdsCase = (require_datasets_formats ??= require("./chunk-datasets-formats.js")).caseFilter(header, map);
			for (const [index, cells] of rows.entries()) {
				const place = {
					file,
					line: index + 1
				};
				if (index < header.headerLine || !holdsCase(cells, place)) continue;
				const fault = faults.get(index);
				onCase({
					read: () => fault ? (require_model ??= require("./chunk-model.js")).refuse(fault, place) : readRow(cells, place),
					line: place.line
				});
			}
		}
	};
}
function sheetSources(sheets, file, map, warn) {
	const filled = sheets.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
	const sources = filled.flatMap((sheet) => {
		const source = sheet.isHidden ? void 0 : sourceOf(sheet, file, map, warn);
		if (source) return {
			...source,
			sheet: filled.length > 1 ? sheet.name : void 0
		};
		if (filled.length > 1 && !sheet.isHidden && !HOLDS_NO_CASES.test(sheet.name.trim())) (require_model ??= require("./chunk-model.js")).refuse(`sheet "${sheet.name}": ${(require_datasets_formats ??= require("./chunk-datasets-formats.js")).NO_HEADER} If it holds no cases, hide it or start its name with #.`, {
			file,
			line: 1
		});
		const why = sheet.isHidden ? "it is hidden" : "it has no \"prompt\" column";
		if (filled.length > 1 || sheet.isHidden) warn(`the sheet "${sheet.name}" is left out, since ${why}.`, { file });
		return [];
	});
	return sources.length > 0 ? sources : (require_model ??= require("./chunk-model.js")).refuse((require_datasets_formats ??= require("./chunk-datasets-formats.js")).NO_HEADER, {
		file,
		line: 1
	});
}
exports.sheetSources = sheetSources;
