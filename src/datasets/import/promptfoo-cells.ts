// The columns of promptfoo's sheets, which start with two underscores, and the assertions that their cells spell.
import type { JsonObject } from "../../model/content.ts";
import { tryJson } from "../../model/json.ts";
import { type Place, refuse } from "../../model/problems.ts";

/** All of promptfoo's types, so that one that we do not score is refused and never taken for text to equal. */
const TYPES = [
  "equals|starts-with|regex|i?contains(?:-all|-any)?|(?:contains|is)-(?:html|json|sql|xml)|is-refusal|word-count",
  "is-valid-(?:function|openai-function|openai-tools)-call|tool-call-f1|skill-used|finish-reason|guardrails",
  "(?:llm|agent|search)-rubric|factuality|model-graded-(?:closedqa|factuality)|g-eval|pi|classifier|moderation",
  "(?:answer|context|conversation)-relevance|context-(?:faithfulness|recall)|similar:(?:cosine|dot|euclidean)|similar",
  "bleu|gleu|meteor|rouge-[lns]|levenshtein|perplexity(?:-score)?|latency|cost|javascript|python|ruby|webhook",
  "trajectory:(?:goal-success|tool-args-match|step-count|tool-sequence|tool-used)",
  "trace-(?:error-spans|span-count|span-duration)|tool-called",
].join("|");
const ASSERTION = new RegExp(`^((?:not-)?(?:${TYPES}))(?:\\((\\d+(?:\\.\\d+)?)\\))?(?::(.*))?$`, "s");
const OLD_PREFIXES: Record<string, string> = { grade: "llm-rubric", fn: "javascript", eval: "javascript" };
const SPECIAL_COLUMN =
  /^__(?:expected|description$|prefix$|suffix$|threshold$|provideroutput$|metric$|metadata|config:)/;

export const isPromptfooColumn = (heading: string): boolean => SPECIAL_COLUMN.test(heading);

/** Unlike in CSV, a quote inside a quoted phrase may be doubled or have a backslash before it. */
const PHRASE = /[\s,]*(?:"((?:[^"\\]|\\.|"")*)"\s*|([^\s,"][^,]*)|$)(?:,|$)/gsy;

/** Phrases with commas between them, perhaps in brackets. Brackets around one bare item are part of it, as in "[REDACTED]". */
function readPhrases(written: string, place: Place): unknown[] {
  const list = /^\[\s*"/.test(written) ? tryJson(written) : undefined;
  if (Array.isArray(list)) return list;
  const text = /^\[([^[\]]*,[^[\]]*)\]$/.exec(written)?.[1] ?? written;
  if (/^\[\s*['“‘]/.test(written)) refuse(`the list ${written} needs straight double quotes, or none.`, place);
  const found = [...text.matchAll(PHRASE)];
  if (found.map(([whole]) => whole).join("") !== text)
    refuse(`the quotes in the list ${text} do not pair up. Write it as "one, two", three.`, place);
  return found.flatMap(([, quoted, bare]) => quoted?.replace(/\\(["\\])|"(")/g, "$1$2") ?? bare?.trim() ?? []);
}

/** Tools' names with commas between them, or JSON for calls with arguments. */
function readCalls(text: string, place: Place): unknown {
  if (!/^(?:\{(?!\{)|\[\s*\{(?!\{))/.test(text)) return readPhrases(text.replace(/^\[([\w.-]+)\]$/, "$1"), place);
  return tryJson(text) ?? refuse(`the call ${text} must be JSON, with straight double quotes.`, place);
}

/** A cell such as `icontains: paris` or `latency(500)`. It is undefined when the cell names no type. */
export function readAssertion(cell: string, place: Place): JsonObject | undefined {
  const spelt = cell.replace(/^(?:grade|fn|eval)(?=:)/, (old) => OLD_PREFIXES[old] ?? old);
  const [, type, threshold, written] = ASSERTION.exec(spelt) ?? [];
  if (!type) return undefined;
  const text = written?.trim();
  let value: unknown = text;
  if (text && /contains-(?:all|any)$/.test(type)) value = readPhrases(text, place);
  if (text && type.endsWith("tool-called")) value = readCalls(text, place);
  if (text && type.endsWith("-json")) value = tryJson(text) ?? text;
  return { type, ...(text && { value }), ...(threshold && { threshold: Number(threshold) }) };
}

/** The fields of a test that a row's filled promptfoo columns stand for. */
export function readPromptfooCells(cells: [heading: string, cell: string][], place: Place): JsonObject {
  const assert: JsonObject[] = [];
  const [test, options, metadata]: [JsonObject, JsonObject, JsonObject] = [{}, {}, {}];
  for (const [heading, raw] of cells) {
    const [name, cell] = [heading.slice(2), raw.trim()];
    const [, key, isList] = /^metadata:(.+?)(\[\])?$/.exec(name) ?? [];
    if (name.startsWith("expected")) assert.push(readAssertion(cell, place) ?? { type: "equals", value: cell });
    else if (name === "prefix" || name === "suffix") options[name] = raw;
    else if (key)
      metadata[key] = isList ? cell.split(/(?<!\\),/).map((item) => item.trim().replaceAll("\\,", ",")) : cell;
    else if (name === "description") test.description = cell;
    // These two only label a result.
    else if (name === "metric" || name === "metadata") metadata[name] = cell;
    else if (name.startsWith("config:"))
      refuse(`the column ${heading} is not supported. Put a threshold in its assertion, as in latency(500).`, place);
    else
      refuse(
        `the column ${heading} is not supported: the agent is always asked, and every assertion must hold. Remove it.`,
        place,
      );
  }
  const filled = Object.entries({ assert, options, metadata }).filter(([, value]) => Object.keys(value).length > 0);
  return { ...test, ...Object.fromEntries(filled) };
}
