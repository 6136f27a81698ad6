import { isYamlFile } from "../documents/document.ts";
import { countValues, MAX_CASES, MAX_MIB, MAX_VALUES, readText, TOO_MANY_CASES } from "../documents/read-text.ts";
import { type Case, caseName } from "../model/case.ts";
import { IGNORE } from "../model/case-fields.ts";
import { isObject, mediaOf, textOf } from "../model/content.ts";
import { addIfNew } from "../model/lists.ts";
import { type Place, type Problems, refuse } from "../model/problems.ts";
import { faultsInForm, parseCase } from "./case-schema.ts";
import { withChatHistory } from "./chat-history.ts";
import { caseFromDataset, type EvalCase, eventsOf, promptOf } from "./eval-case.ts";
import { FieldMap, withIgnoredBack } from "./field-map.ts";
import { warnOfFields } from "./field-warnings.ts";
import { documentSource, jsonLinesSource } from "./formats/case-lists.ts";
import type { CaseSource } from "./formats/case-source.ts";
import { isCsvFile, isJsonLinesFile, isWorkbookFile, UNREAD_EXTENSIONS } from "./formats/endings.ts";
import type { Sheet } from "./formats/sheets.ts";
import { fromAdkCase, withAdkSession } from "./import/evalset.ts";
import { RawCaseReader, type Surroundings } from "./raw-cases.ts";
import { type StrayKey, strayKeysIn } from "./stray-keys.ts";

const MOST_PROBLEMS = 1000;

export interface Datasets {
  cases: Case[];
  /** The files that hold cases in one of ADK's formats. */
  evalsets: Set<string>;
  strayKeys: StrayKey[];
}

/** A text file's text, or a workbook's sheets. */
type Contents = string | Sheet[];

async function sourcesOf(contents: Contents, file: string, { map, problems }: Surroundings): Promise<CaseSource[]> {
  const warn = (message: string, place: Place): void => {
    if (problems.warnings.length < MOST_PROBLEMS) problems.warn(message, place);
  };
  if (typeof contents !== "string")
    return (await import("./formats/sheets.ts")).sheetSources(contents, file, map, warn);
  if (isCsvFile(file)) return [(await import("./formats/csv.ts")).csvSource(contents, file, map, warn)];
  return [isJsonLinesFile(file) ? jsonLinesSource(contents, file, map) : documentSource(contents, file, map, problems)];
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
function readSource(
  source: CaseSource,
  file: string,
  { cases, evalsets, strayKeys }: Datasets,
  around: Surroundings,
): number {
  const { problems, map } = around;
  const reader = new RawCaseReader(source, around);
  const idLines = new Map<string, number | undefined>();
  const seenFields = new Set<string>();
  const strayPaths = new Set<string>();
  const addStray = (stray: StrayKey): void => {
    if (map.targetOf(stray.path) !== IGNORE && addIfNew(strayPaths, stray.path)) strayKeys.push(stray);
  };
  source.strayKeys?.forEach(addStray);
  const addCase = (fields: unknown, index: number, place: Place, isAdks: boolean): void => {
    const parsed = isAdks && Array.isArray(fields) ? fields : parseCase(fields);
    if (Array.isArray(parsed)) {
      for (const issue of parsed) problems.error(`case ${index}: ${issue}`, place);
      return;
    }
    const data = withIgnoredBack(parsed);
    const why = whyUnplayable(data);
    if (why) problems.error(`${caseName(data.eval_case_id, index)}: ${why}.`, place);
    for (const fault of isObject(parsed.tools) ? faultsInForm("stubs", "tools", parsed.tools) : [])
      problems.error(`${caseName(data.eval_case_id, index)}: ${fault}`, place);
    const id = data.eval_case_id;
    if (id && idLines.has(id))
      problems.error(`the id "${id}" is a duplicate of line ${idLines.get(id)}. Give each case its own.`, place);
    else if (id) idLines.set(id, place.line);
    warnOfFields(data, seenFields, place, problems);
    if (isAdks) evalsets.add(file);
    if (why) return;
    const testCase = caseFromDataset(data, place);
    // A field that `gate.fields` ignores has been put back by now, and is no stub.
    const own = testCase.stubs && !parsed.tools ? { ...testCase, stubs: undefined } : testCase;
    cases.push(isAdks ? withAdkSession(own) : own);
  };
  let count = 0;
  source.forEach((rawCase) => {
    const index = count++;
    const place = { file, line: rawCase.line };
    if (Math.max(count, cases.length) > MAX_CASES) refuse(TOO_MANY_CASES, { file });
    if (problems.errors.length > MOST_PROBLEMS) refuse("there are too many problems to read on.", place);
    problems.attempt(() => {
      const refuseCase = (message: string): never => refuse(`case ${index}: ${message}.`, place);
      const raw = source.isMapped ? rawCase.read() : map.apply(rawCase.read(), refuseCase);
      const adks = fromAdkCase(raw);
      if (isObject(raw)) for (const path of strayKeysIn(raw, adks !== undefined)) addStray({ path, ...place });
      const given = adks ?? raw;
      // Nothing in one of ADK's cases goes by another name, so only vars are left to read.
      const isReady = !isObject(given) || (adks && !given.vars);
      const written = isReady ? [given] : reader.read(given, rawCase, index, place);
      for (const fields of written)
        addCase(isObject(fields) ? withChatHistory(fields, refuseCase) : fields, index, place, adks !== undefined);
    });
  });
  for (const name of reader.finish({ file })) addStray({ path: `vars.${name}`, file });
  return count;
}

async function parseDataset(contents: Contents, file: string, datasets: Datasets, around: Surroundings): Promise<void> {
  const { errors, warnings } = around.problems;
  let count = 0;
  for (const source of await sourcesOf(contents, file, around)) {
    const [errorsBefore, warningsBefore] = [errors.length, warnings.length];
    count += readSource(source, file, datasets, around);
    for (const problem of source.sheet ? [...errors.slice(errorsBefore), ...warnings.slice(warningsBefore)] : [])
      problem.message = `sheet "${source.sheet}": ${problem.message}`;
  }
  if (count === 0)
    refuse("eval_cases is empty: there are no cases, so nothing would be checked. Add one.", { file, line: 1 });
}

export function readDatasetText(file: string, draft?: Buffer): string {
  const ending = UNREAD_EXTENSIONS.find((unread) => file.toLowerCase().endsWith(`.${unread}`));
  if (ending) refuse(`.${ending} files are not read. Save it as .xlsx, CSV, JSON or YAML.`, { file });
  return readText(file, isYamlFile(file) ? MAX_MIB.yaml : MAX_MIB.dataset, draft);
}

/** What the config says of how cases are read. */
export type Naming = Partial<Pick<Surroundings, "varsInRequest" | "map" | "hasHooks">>;

/** The cases of files in any format. A `draft` is read in place of what a text file holds now. */
export async function readDatasets(
  files: string[],
  problems: Problems,
  { varsInRequest = [], map = new FieldMap(), hasHooks = false }: Naming,
  draft?: Buffer,
): Promise<Datasets> {
  const datasets: Datasets = { cases: [], evalsets: new Set(), strayKeys: [] };
  // The files are in memory together, so the limits are on their sum.
  let [bytes, values] = [0, 0];
  for (const file of files) {
    const spend = (moreBytes: number, moreValues = 0): void => {
      bytes += moreBytes;
      values += moreValues;
      if (bytes <= MAX_MIB.dataset * 2 ** 20 && values <= MAX_VALUES) return;
      const limit = values > MAX_VALUES ? `${MAX_VALUES} values` : `${MAX_MIB.dataset} MiB`;
      refuse(`the datasets are over the limit of ${limit} in all. Split them into several suites.`, { file });
    };
    const contents = isWorkbookFile(file)
      ? await problems.attemptLater((await import("./formats/workbook.ts")).readWorkbook(file))
      : problems.attempt(() => readDatasetText(file, draft));
    if (contents === undefined) continue;
    if (typeof contents === "string") spend(Buffer.byteLength(contents), countValues(contents));
    else for (const cell of contents.flatMap(({ rows }) => rows.flat())) spend(cell.length, cell ? 1 : 0);
    await problems.attemptLater(
      parseDataset(contents, file, datasets, { problems, varsInRequest, map, hasHooks, spend }),
    );
    if (datasets.cases.length > MAX_CASES) refuse(TOO_MANY_CASES, { file });
  }
  return datasets;
}
