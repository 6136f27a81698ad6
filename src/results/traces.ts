import { writeAtomically, writeTimestamped } from "../host/files.ts";
import { parseCase } from "../suite/case-schema.ts";
import { type Case, findCaseList } from "../suite/dataset.ts";
import { parseJson } from "../suite/document.ts";
import { refuse } from "../suite/problems.ts";
import { MAX_MIB, readText } from "../suite/read-text.ts";
import { type EvalCase, FORMAT_VERSION } from "../trace/case.ts";
import { isObject } from "../trace/content.ts";
import { conversationOf, finalResponse } from "../trace/conversation.ts";
import { isTooDeep, MAX_DEPTH, tryJson } from "../trace/json.ts";
import { jsonPieces, Streamed } from "./json-pieces.ts";

/** Room for the levels that a stored file puts around a case or an event. */
const STORED_DEPTH = MAX_DEPTH + 20;

/** Stored files can be large, so they take the fast parser; the other one is there to name the line of a fault. */
export function readStoredJson(file: string): unknown {
  const text = readText(file, MAX_MIB.results);
  const value = tryJson(text) ?? parseJson(text, file).value;
  if (isTooDeep(value, STORED_DEPTH))
    refuse(`values are nested deeper than the limit of ${MAX_DEPTH} levels.`, { file });
  return value;
}

export function checkFormatVersion(gate: unknown, file: string): void {
  if (isObject(gate) && typeof gate.format_version === "number" && gate.format_version > FORMAT_VERSION) {
    refuse(`it was written in format ${gate.format_version} by a newer agent-eval-gate. Upgrade to read it.`, { file });
  }
}

/** agents-cli joins thoughts into the reply, and appends the reply after any that the dataset held. */
function withTrueReply(trace: EvalCase): EvalCase {
  const events = conversationOf(trace).played.at(-1) ?? [];
  const allText = (content: EvalCase["prompt"]): string =>
    (content?.parts ?? []).map((part) => part.text ?? "").join("");
  const lastSaid = events.findLast((event) => event.author !== "user" && allText(event.content));
  if (!trace.agent_data || !lastSaid || allText(lastSaid.content) !== allText(trace.responses?.at(-1)?.response))
    return trace;
  const response = finalResponse(events);
  return { ...trace, responses: response && [{ response }] };
}

export function parseTrace(raw: unknown, index: number, file: string): EvalCase {
  const trace = parseCase(raw);
  if (Array.isArray(trace)) refuse(`case ${index}: ${trace.join("; ")}`, { file });
  checkFormatVersion(trace.gate, file);
  return trace.gate ? trace : withTrueReply(trace);
}

export function readTraces(file: string): Case[] {
  const { items } = findCaseList(readStoredJson(file), file);
  if (items.length === 0)
    refuse("eval_cases is empty, so nothing would be checked. Generate the traces again.", { file });
  return items.map((raw, index) => ({ file, data: parseTrace(raw, index, file) }));
}

/** agents-cli refuses unknown keys at the top of a traces file, so each case carries its own `gate` key. */
export function writeTraces(traces: EvalCase[], target: { file: string } | { folder: string }): string {
  const pieces = jsonPieces({ eval_cases: new Streamed(traces.length, (index) => traces[index]) });
  if ("folder" in target) return writeTimestamped(target.folder, "traces", pieces);
  writeAtomically(target.file, pieces);
  return target.file;
}
