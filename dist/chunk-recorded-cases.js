"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let require_documents;
let require_in_workers;
let require_model;
let require_datasets;
let require_datasets_import;
// src/datasets/import/recorded-cases.ts
const UNRECORDED = "messages from the user are missing, redacted or not text. To record them, turn on your instrumentation's capture of message content";
function recordsIn(file) {
	const text = (require_documents ??= require("./chunk-documents.js")).readText(file, (require_documents ??= require("./chunk-documents.js")).MAX_MIB.recording);
	const whole = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(text);
	const lines = whole === void 0 ? text.split(/\r\n?|\n/) : [];
	const values = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(lines.find((line) => line.trim()) ?? "") !== void 0 ? lines.flatMap((line, index) => line.trim() ? [(require_in_workers ??= require("./chunk-in-workers.js")).tryJson(line) ?? (require_documents ??= require("./chunk-documents.js")).parseJson(line, file, index + 1).value] : []) : [whole ?? (require_documents ??= require("./chunk-documents.js")).parseJson(text, file).value];
	if ((require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(values)) (require_model ??= require("./chunk-model.js")).refuse((require_model ??= require("./chunk-model.js")).TOO_DEEP, { file });
	return values.flatMap((value) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && Array.isArray(value.sessions) ? value.sessions : value);
}
function spanRecording({ said: [first, ...later], lineages }) {
	if (!first || later.includes(null)) return void 0;
	return {
		evalCase: {
			prompt: (require_in_workers ??= require("./chunk-in-workers.js")).textContent("user", first),
			...later.length > 0 && { follow_ups: later }
		},
		results: () => (require_datasets_import ??= require("./chunk-datasets-import.js")).resultsInSpans(lineages)
	};
}
function recordingsIn(file) {
	const records = recordsIn(file);
	const spans = records.map((require_datasets_import ??= require("./chunk-datasets-import.js")).spansIn);
	const sessions = records.filter((_, at) => !spans[at]);
	if (!sessions.every((session) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(session) && Array.isArray(session.events))) (require_model ??= require("./chunk-model.js")).refuse("this is neither OTLP JSON, which has \"resourceSpans\", nor a list of ADK sessions, which have \"events\".", { file });
	const found = [...(require_datasets_import ??= require("./chunk-datasets-import.js")).conversationsIn(spans.flatMap((some) => some ?? [])).map(spanRecording), ...sessions.filter((require_in_workers ??= require("./chunk-in-workers.js")).isObject).map((require_datasets_import ??= require("./chunk-datasets-import.js")).sessionRecording)];
	if (found.length === 0) (require_model ??= require("./chunk-model.js")).refuse("there is no conversation in it. Spans must follow the GenAI conventions or OpenInference.", { file });
	return found.some(Boolean) ? found : (require_model ??= require("./chunk-model.js")).refuse(`no conversation can be played again: ${UNRECORDED}.`, { file });
}
function wordsOf(message) {
	if (typeof message === "string") return message.normalize().trim();
	const { parts } = message;
	return parts?.every((part) => part.text !== void 0) ? wordsOf((require_in_workers ??= require("./chunk-in-workers.js")).textOf({ parts })) : parts ?? message;
}
function conversationKey({ history, opening = {}, followUps = [], startState }) {
	const earlier = history.filter((require_model ??= require("./chunk-model.js")).isUserMessage).map(({ content }) => content ?? {});
	return (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint([[
		...earlier,
		opening,
		...followUps
	].map(wordsOf), startState]);
}
function notAmong(suite, candidates) {
	const seen = new Set(suite.map(conversationKey));
	return candidates.filter(({ evalCase }) => (require_model ??= require("./chunk-model.js")).addIfNew(seen, conversationKey((require_datasets ??= require("./chunk-datasets.js")).caseFromDataset(evalCase, {}))));
}
exports.UNRECORDED = UNRECORDED;
exports.notAmong = notAmong;
exports.recordingsIn = recordingsIn;
