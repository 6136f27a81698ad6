// A dataset with more cases, once it is known that we read them back as they were given.
import { readFileSync } from "node:fs";
import type { Case } from "../model/case.ts";
import { CASE_FIELDS } from "../model/case-fields.ts";
import type { Content } from "../model/content.ts";
import { covers } from "../model/covers.ts";
import { asText, canonicalJson } from "../model/json.ts";
import { Problems, refuse } from "../model/problems.ts";
import { oneLine } from "../model/text.ts";
import { isFile } from "../runtime/paths.ts";
import { namesIn } from "./case-labels.ts";
import { type Datasets, type Naming, readDatasets, readDatasetText } from "./dataset.ts";
import type { EvalCase } from "./eval-case.ts";
import { appendCases, emptyDataset } from "./formats/append.ts";
import { isCsvFile, isWorkbookFile } from "./formats/endings.ts";
import { awaitedVars } from "./hook-vars.ts";
import { isEvalsetFile } from "./import/evalset.ts";
import { withBracesBack } from "./literal-text.ts";

const BOM = "\ufeff";
const OTHER_FILE = "Name another file with --dataset.";

export interface Extended {
  /** All that the file is to hold. */
  contents: string;
  addition: string;
  cases: Case[];
}

/** The same for all the ways to write one value, such as a list of one phrase and that phrase. */
function meaningOf(name: string, value: unknown): string {
  const form = value === undefined ? undefined : CASE_FIELDS.get(name)?.form;
  if (form === "prompt") return canonicalJson((value as Content).parts);
  if (form === "reply") return canonicalJson((value as EvalCase["reference"])?.response?.parts);
  if (form === "names") return canonicalJson(namesIn(value));
  return canonicalJson(form === "texts" ? [value].flat().map(asText) : value);
}

/** The file may give a case more than it had, such as promptfoo's defaults, but nothing that it had may change. */
function whyNotReadBack(added: EvalCase[], read: Case[]): string | undefined {
  for (const [at, given] of added.entries()) {
    // A case that waits for a hook's vars is filled only in its attempt.
    const isFilled = given.vars && read[at] && awaitedVars(read[at]).length === 0;
    const meant = (name: string): unknown => (isFilled ? withBracesBack(given[name]) : given[name]);
    const found = (name: string): unknown => read[at]?.fields[name];
    const differs = (name: string): boolean =>
      name === "vars"
        ? !covers(meant(name), found(name))
        : meaningOf(name, meant(name)) !== meaningOf(name, found(name));
    // `eval_case_id` has taken over from `id`.
    const name = Object.keys(given).find((key) => key !== "id" && given[key] !== undefined && differs(key));
    if (name) return `the ${name} ${oneLine(meaningOf(name, given[name]) ?? "", 100)} would not be read back as it is`;
  }
  return undefined;
}

/** It writes nothing, and refuses unless a run would then read the file's cases and these. */
export async function withCasesAdded(file: string, added: EvalCase[], naming: Naming): Promise<Extended> {
  if (isWorkbookFile(file)) refuse(`cases cannot be added to a workbook. ${OTHER_FILE}`, { file });
  const [text, stored] = isFile(file) ? [readDatasetText(file), readFileSync(file, "utf8")] : ["", ""];
  if (stored !== text && stored !== BOM + text)
    refuse("cases can be added only to a UTF-8 file. Save it with that encoding.", { file });
  const { longer, addition } = appendCases(text.trim() ? text : emptyDataset(file, added), added, file, naming.map);
  const contents = (stored.startsWith(BOM) ? BOM : "") + longer;

  const read = (draft: string, problems: Problems): Promise<Datasets> =>
    readDatasets([file], problems, naming, Buffer.from(draft));
  const problems = new Problems();
  const [before, { cases, evalsets }] = [await read(stored, new Problems()), await read(contents, problems)];
  if (isEvalsetFile(file) || evalsets.size > 0)
    refuse(`this is an ADK evalset, which ADK could not read with our case in it. ${OTHER_FILE}`, { file });
  const fix = isCsvFile(file) ? "A sheet cannot hold every text, so use a JSON or YAML dataset." : OTHER_FILE;
  if (problems.errors.length > 0)
    problems.error("nothing was added, since a run would then refuse the file as above.", { file });
  problems.throwIfAny();
  const why =
    cases.length === before.cases.length + added.length
      ? whyNotReadBack(added, cases.slice(-added.length))
      : "a case would be taken for a header or a blank row";
  return why ? refuse(`nothing was added, since ${why}. ${fix}`, { file }) : { contents, addition, cases };
}
