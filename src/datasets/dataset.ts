import { isYamlFile } from "../documents/document.ts";
import { countValues, MAX_CASES, MAX_MIB, MAX_VALUES, readText, TOO_MANY_CASES } from "../documents/read-text.ts";
import { type Case, caseName } from "../model/case.ts";
import { isObject, mediaOf, textOf } from "../model/content.ts";
import { type Place, type Problems, refuse } from "../model/problems.ts";
import { documentSource, jsonLinesSource } from "./case-lists.ts";
import { parseCase } from "./case-schema.ts";
import type { CaseSource } from "./case-source.ts";
import { csvSource } from "./csv.ts";
import { caseFromDataset, type EvalCase, eventsOf, promptOf } from "./eval-case.ts";
import { fromAdkCase, withAdkSession } from "./import/evalset.ts";
import { RawCaseReader, type Surroundings } from "./raw-cases.ts";
import { reviewFields } from "./review-fields.ts";
import { type Sheet, sheetSources } from "./sheets.ts";

export const DATASET_EXTENSIONS = ["json", "jsonl", "ndjson", "yaml", "yml", "csv", "tsv", "xlsx", "xlsm"];
/** Files that may well hold cases, in formats that are not read. */
export const UNREAD_EXTENSIONS = ["xls", "xlsb", "ods", "numbers", "parquet", "arrow", "toml", "gz", "zip"];
const MOST_PROBLEMS = 1000;

export interface Datasets {
  cases: Case[];
  /** The files that hold cases in one of ADK's formats. */
  evalsets: Set<string>;
}

export const isCsvFile = (file: string): boolean => /\.[ct]sv$/i.test(file);
export const isJsonLinesFile = (file: string): boolean => /\.(?:jsonl|ndjson)$/i.test(file);

export const isWorkbookFile = (file: string): boolean => /\.xls[xm]$/i.test(file);

/** A text file's text, or a workbook's sheets. */
type Contents = string | Sheet[];

function sourcesOf(contents: Contents, file: string, problems: Problems): CaseSource[] {
  const warn = (message: string, place: Place): void => {
    if (problems.warnings.length < MOST_PROBLEMS) problems.warn(message, place);
  };
  if (typeof contents !== "string") return sheetSources(contents, file, warn);
  if (isCsvFile(file)) return [csvSource(contents, file, warn)];
  return [isJsonLinesFile(file) ? jsonLinesSource(contents, file) : documentSource(contents, file, problems)];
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

/** Returns how many cases the source holds, sound or not. */
function readSource(source: CaseSource, file: string, { cases, evalsets }: Datasets, around: Surroundings): number {
  const { problems } = around;
  const reader = new RawCaseReader(source, around);
  const idLines = new Map<string, number | undefined>();
  const seenFields = new Set<string>();
  const addCase = (fields: unknown, index: number, place: Place, isAdks: boolean): void => {
    const data = isAdks && Array.isArray(fields) ? fields : parseCase(fields);
    if (Array.isArray(data)) {
      for (const issue of data) problems.error(`case ${index}: ${issue}`, place);
      return;
    }
    const why = whyUnplayable(data);
    if (why) problems.error(`${caseName(data.eval_case_id, index)}: ${why}.`, place);
    const id = data.eval_case_id;
    if (id && idLines.has(id))
      problems.error(`the id "${id}" is a duplicate of line ${idLines.get(id)}. Give each case its own.`, place);
    else if (id) idLines.set(id, place.line);
    reviewFields(data, seenFields, place, problems);
    if (isAdks) evalsets.add(file);
    if (!why) cases.push(isAdks ? withAdkSession(caseFromDataset(data, place)) : caseFromDataset(data, place));
  };
  let count = 0;
  source.forEach((rawCase) => {
    const index = count++;
    const place = { file, line: rawCase.line };
    if (Math.max(count, cases.length) > MAX_CASES) refuse(TOO_MANY_CASES, { file });
    if (problems.errors.length > MOST_PROBLEMS) refuse("there are too many problems to read on.", place);
    problems.attempt(() => {
      const raw = rawCase.read();
      const adks = fromAdkCase(raw);
      const written = isObject(raw) && !adks ? reader.read(raw, rawCase, index, place) : [adks ?? raw];
      for (const fields of written) addCase(fields, index, place, adks !== undefined);
    });
  });
  reader.finish({ file });
  return count;
}

function parseDataset(contents: Contents, file: string, datasets: Datasets, around: Surroundings): void {
  const { errors, warnings } = around.problems;
  let count = 0;
  for (const source of sourcesOf(contents, file, around.problems)) {
    const [errorsBefore, warningsBefore] = [errors.length, warnings.length];
    count += readSource(source, file, datasets, around);
    for (const problem of source.sheet ? [...errors.slice(errorsBefore), ...warnings.slice(warningsBefore)] : [])
      problem.message = `sheet "${source.sheet}": ${problem.message}`;
  }
  if (count === 0)
    refuse("eval_cases is empty: there are no cases, so nothing would be checked. Add one.", { file, line: 1 });
}

export function readDatasetText(file: string, problems?: Problems): string {
  const ending = UNREAD_EXTENSIONS.find((unread) => file.toLowerCase().endsWith(`.${unread}`));
  if (ending) refuse(`.${ending} files are not read. Save it as .xlsx, CSV, JSON or YAML.`, { file });
  const onGuess = problems && isCsvFile(file) ? (message: string) => problems.warn(message, { file }) : undefined;
  return readText(file, isYamlFile(file) ? MAX_MIB.yaml : MAX_MIB.dataset, onGuess);
}

/** Gathers the cases of a suite's files. They are in memory together, so the limits are on their sum. */
class Loader {
  readonly datasets: Datasets = { cases: [], evalsets: new Set() };
  private readonly problems: Problems;
  private readonly varsInRequest: string[];
  private bytes = 0;
  private values = 0;

  constructor(problems: Problems, varsInRequest: string[]) {
    this.problems = problems;
    this.varsInRequest = varsInRequest;
  }

  private grow(bytes: number, values: number, file: string): void {
    this.bytes += bytes;
    this.values += values;
    if (this.bytes <= MAX_MIB.dataset * 2 ** 20 && this.values <= MAX_VALUES) return;
    const limit = this.values > MAX_VALUES ? `${MAX_VALUES} values` : `${MAX_MIB.dataset} MiB`;
    refuse(`the datasets are over the limit of ${limit} in all. Split them into several suites.`, { file });
  }

  add(contents: Contents | undefined, file: string): void {
    if (contents === undefined) return;
    const { problems, varsInRequest, datasets } = this;
    if (typeof contents === "string") this.grow(Buffer.byteLength(contents), countValues(contents), file);
    else for (const cell of contents.flatMap(({ rows }) => rows.flat())) this.grow(cell.length, cell ? 1 : 0, file);
    const spend = (chars: number): void => this.grow(chars, 0, file);
    problems.attempt(() => parseDataset(contents, file, datasets, { problems, varsInRequest, spend }));
    if (datasets.cases.length > MAX_CASES) refuse(TOO_MANY_CASES, { file });
  }
}

/** The cases of text that is already at hand. */
export function loadCases(
  files: string[],
  problems: Problems,
  read: (file: string) => string,
  varsInRequest: string[] = [],
): Datasets {
  const loader = new Loader(problems, varsInRequest);
  for (const file of files) loader.add(read(file), file);
  return loader.datasets;
}

/** The cases of files in any format. `varsInRequest` are the vars that the agent's request takes by name. */
export async function readDatasets(files: string[], problems: Problems, varsInRequest: string[]): Promise<Datasets> {
  const loader = new Loader(problems, varsInRequest);
  for (const file of files) {
    const contents = isWorkbookFile(file)
      ? await problems.attemptLater((await import("./workbook.ts")).readWorkbook(file))
      : problems.attempt(() => readDatasetText(file, problems));
    loader.add(contents, file);
  }
  return loader.datasets;
}
