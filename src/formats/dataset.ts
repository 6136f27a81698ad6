import { type Case, caseName } from "../model/case.ts";
import { isObject, mediaOf, textOf } from "../model/content.ts";
import { CASE_FIELDS, parseCase } from "./case-schema.ts";
import { snakeCase } from "./casing.ts";
import { parseCsv } from "./csv.ts";
import { isYamlFile, parseDocument, parseJson } from "./document.ts";
import { caseFromDataset, type EvalCase, eventsOf, promptOf } from "./eval-case.ts";
import { fromAdkCase, isQueryList } from "./evalset.ts";
import { isTypoOf, type Place, type Problems, refuse } from "./problems.ts";
import { countValues, MAX_CASES, MAX_MIB, MAX_VALUES, readText } from "./read-text.ts";

export const DATASET_EXTENSIONS = ["json", "jsonl", "ndjson", "yaml", "yml", "csv", "tsv"];
export const LIST_KEYS = ["eval_cases", "evalCases", "cases"];
const MOST_PROBLEMS = 1000;
const TOO_MANY_CASES = `there are more cases than the limit of ${MAX_CASES}. Split them into several suites.`;

export interface Datasets {
  cases: Case[];
  /** The files that hold cases in one of ADK's formats. */
  evalsets: Set<string>;
}

export const isCsvFile = (file: string): boolean => /\.[ct]sv$/i.test(file);
export const isJsonLinesFile = (file: string): boolean => /\.(?:jsonl|ndjson)$/i.test(file);

/** The path to the list of cases in a JSON or YAML dataset. */
export function findCaseList(value: unknown, file: string): { path: string[]; items: unknown[] } {
  if (Array.isArray(value)) return { path: [], items: value };
  const keys = LIST_KEYS.filter((key) => isObject(value) && key in value);
  if (keys.length > 1) refuse(`both ${keys.join(" and ")} hold cases. Keep one list.`, { file, line: 1 });
  const items = isObject(value) && keys[0] ? (value[keys[0]] ?? []) : undefined;
  if (!Array.isArray(items))
    refuse('no list of cases was found. Write {"eval_cases": [{"prompt": "..."}]}.', { file, line: 1 });
  return { path: keys, items };
}

/** `read` may refuse its one case, and the others are still read. */
type OnCase = (read: () => unknown, line: number | undefined) => void;

function forEachRawCase(source: string, file: string, onCase: OnCase): void {
  if (isCsvFile(file)) {
    parseCsv(source, file, onCase);
  } else if (isJsonLinesFile(file)) {
    if (/^\s*\[/.test(source))
      refuse("this is a JSON list, not one case a line. End the file's name in .json.", { file, line: 1 });
    for (const [index, text] of source.split(/\r\n?|\n/).entries()) {
      if (!/^\s*(?:\/\/|$)/.test(text)) onCase(() => parseJson(text, file, index + 1).value, index + 1);
    }
  } else {
    const document = parseDocument(source, file, true);
    const { path, items } = findCaseList(document.value, file);
    if (items.length > MAX_CASES) refuse(TOO_MANY_CASES, { file });
    // The whole list is one conversation, which is the old form of one case.
    if (path.length === 0 && isQueryList(items, file)) onCase(() => ({ data: items }), 1);
    else for (const [index, item] of items.entries()) onCase(() => item, document.placeOf([...path, index]).line);
  }
}

/** Why the case cannot be sent to an agent. */
function whyUnplayable(data: EvalCase): string | undefined {
  const events = eventsOf(data);
  const last = events.at(-1);
  const starts = [data.prompt, last, data.user_scenario].filter(Boolean);
  if (starts.length > 1) return "give only one of prompt, agent_data.turns and user_scenario";
  if (starts.length === 0)
    return `it has no prompt (its fields: ${Object.keys(data).join(", ") || "none"}). Add "prompt"`;
  if (last && last.author !== "user") return 'agent_data.turns must end with an event whose author is "user"';
  if (data.user_scenario && data.follow_ups) return "give only one of user_scenario and follow_ups";
  if (data.user_scenario && !data.user_scenario.conversation_plan) return "user_scenario needs a conversation_plan";
  const message = promptOf(data) ?? last?.content;
  const isEmpty =
    !textOf(message).trim() && mediaOf(message).length === 0 && !message?.parts?.some((p) => p.function_response);
  return isEmpty ? "the user's message is empty. Give it text" : undefined;
}

/** Warns once a file about each field that will not do what its author hoped. */
function reviewFields(data: EvalCase, seen: Set<string>, place: Place, problems: Problems): void {
  for (const key of Object.keys(data)) {
    if (seen.has(key)) continue;
    seen.add(key);
    const meant = CASE_FIELDS.includes(key) ? undefined : CASE_FIELDS.find((field) => isTypoOf(key, field));
    if (meant) problems.warn(`"${key}" is kept as an extra field. Did you mean "${meant}"?`, place);
    if (key === "conversation_history") {
      problems.warn("conversation_history is not sent to the agent. To seed history, use agent_data.turns.", place);
    }
    if (["final_state", "intermediate_events"].includes(snakeCase(key))) {
      problems.warn(
        `${key} tells what an agent did, so the dataset's is left out. To expect it, use another name.`,
        place,
      );
    }
  }
}

function parseDataset(source: string, file: string, { cases, evalsets }: Datasets, problems: Problems): void {
  const idLines = new Map<string, number | undefined>();
  const seenFields = new Set<string>();
  let count = 0;
  forEachRawCase(source, file, (read, line) => {
    const index = count++;
    const place = { file, line };
    if (count > MAX_CASES) refuse(TOO_MANY_CASES, { file });
    if (problems.errors.length > MOST_PROBLEMS) refuse("there are too many problems to read on.", place);
    const [raw] = problems.attempt(() => [read() ?? null]) ?? [];
    if (raw === undefined) return;
    const converted = fromAdkCase(raw);
    const data = Array.isArray(converted) ? converted : parseCase(converted ?? raw);
    if (Array.isArray(data)) {
      for (const issue of data) problems.error(`case ${index}: ${issue}`, place);
      return;
    }
    const why = whyUnplayable(data);
    if (why) problems.error(`${caseName(data.eval_case_id, index)}: ${why}.`, place);
    const id = data.eval_case_id;
    if (id && idLines.has(id))
      problems.error(`the id "${id}" is a duplicate of line ${idLines.get(id)}. Give each case its own.`, place);
    else if (id) idLines.set(id, line);
    reviewFields(data, seenFields, place, problems);
    if (converted) evalsets.add(file);
    if (!why) cases.push(caseFromDataset(data, place));
  });
  if (count === 0)
    refuse("eval_cases is empty: there are no cases, so nothing would be checked. Add one.", { file, line: 1 });
}

export const readDatasetText = (file: string): string =>
  readText(file, isYamlFile(file) ? MAX_MIB.yaml : MAX_MIB.dataset);

/** All files are in memory together, so the limits are on their sum. */
export function loadCases(files: string[], problems: Problems, read = readDatasetText): Datasets {
  const datasets: Datasets = { cases: [], evalsets: new Set() };
  let [bytes, values] = [0, 0];
  for (const file of files) {
    const text = problems.attempt(() => read(file));
    if (text === undefined) continue;
    bytes += Buffer.byteLength(text);
    values += countValues(text);
    if (bytes > MAX_MIB.dataset * 2 ** 20 || values > MAX_VALUES) {
      const limit = values > MAX_VALUES ? `${MAX_VALUES} values` : `${MAX_MIB.dataset} MiB`;
      refuse(`the datasets are over the limit of ${limit} in all. Split them into several suites.`, { file });
    }
    problems.attempt(() => parseDataset(text, file, datasets, problems));
    if (datasets.cases.length > MAX_CASES) refuse(TOO_MANY_CASES, { file });
  }
  return datasets;
}
