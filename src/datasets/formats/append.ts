import { stringify as stringifyCsv } from "csv-stringify/sync";
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { isNode, isSeq, parseDocument, stringify as stringifyYaml } from "yaml";
import { isYamlFile, parseJson } from "../../documents/document.ts";
import { parseYaml } from "../../documents/yaml.ts";
import { fieldsWhere } from "../../model/case-fields.ts";
import { type Content, textOf } from "../../model/content.ts";
import { toJson } from "../../model/json.ts";
import { type Place, refuse } from "../../model/problems.ts";
import type { EvalCase } from "../eval-case.ts";
import { FieldMap } from "../field-map.ts";
import { roleOf } from "../usual-names.ts";
import { findCaseList } from "./case-lists.ts";
import { findCsvLayout } from "./csv.ts";
import { isCsvFile, isJsonLinesFile } from "./endings.ts";

/** Text to put in at an offset. Nothing is ever taken out, so the rest of the file stays as it was. */
type Insertion = [offset: number, text: string];

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset - 1) + 1))?.[0] ?? "";
const onNewLine = (text: string, offset: number, lines: string): Insertion => [
  offset,
  `${offset === 0 || /[\r\n]/.test(text[offset - 1] ?? "") ? "" : "\n"}${lines}`,
];

/** Formats that agents-cli does not read take plain strings, which are easier on the eye. */
function withPlainText(evalCase: EvalCase): Record<string, unknown> {
  const plain = (content: Content | undefined): unknown =>
    content?.parts?.length === 1 && Object.keys(content.parts[0] ?? {}).length === 1 && textOf(content)
      ? textOf(content)
      : content;
  return { ...evalCase, prompt: plain(evalCase.prompt), reference: plain(evalCase.reference?.response) };
}

function intoJson(text: string, added: EvalCase[], file: string): Insertion {
  const { path } = findCaseList(parseJson(text, file).value, file);
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const list = tree && findNodeAtLocation(tree, path);
  if (list?.type !== "array") refuse("eval_cases must be a list. Write [] for an empty one.", { file });
  const last = list.children?.at(-1);
  const outer = indentAt(text, list.offset);
  const unit = /^[ \t]+(?=\S)/m.exec(text)?.[0] ?? "  ";
  const indent = last ? indentAt(text, last.offset) : outer + unit;
  const item = added
    .map((evalCase) => `\n${toJson(evalCase, undefined, unit)}`)
    .join(",")
    .replaceAll("\n", `\n${indent}`);
  return last ? [last.offset + last.length, `,${item}`] : [list.offset + 1, `${item}\n${outer}`];
}

function intoYaml(text: string, added: EvalCase[], file: string): Insertion {
  const { path } = findCaseList(parseYaml(text, file).value, file);
  const list = parseDocument(text, { uniqueKeys: false }).getIn(path, true);
  const items = added.map(withPlainText);
  const block = (indent: string): string =>
    stringifyYaml(items, {
      aliasDuplicateObjects: false,
      lineWidth: 0,
      doubleQuotedAsJSON: true,
      defaultStringType: "QUOTE_DOUBLE",
      defaultKeyType: "PLAIN",
    }).replace(/(?<=^|\n)(?!$)/g, indent);
  if (!isSeq(list) || !list.range) {
    const [at = text.length, end] = (isNode(list) && list.range) || [];
    if (at !== end) refuse("eval_cases must be a list. Write [] for an empty one.", { file });
    return onNewLine(text, text.indexOf("\n", at) + 1 || text.length, block(`${indentAt(text, at)}  `));
  }
  const [start, end] = list.range;
  if (list.flow) {
    const last = (list.items.at(-1) as typeof list | undefined)?.range?.[1];
    return [last ?? start + 1, `${last ? ", " : ""}${toJson(items).slice(1, -1)}`];
  }
  const lineStart = text.lastIndexOf("\n", end - 1) + 1;
  return onNewLine(text, text.slice(lineStart, end).trim() ? end : lineStart, block(indentAt(text, start)));
}

/** A sheet may have the prompt and the reference under their usual names. */
function withOurNames(columns: string[]): string[] {
  const named = (field: string, roles: string[]): number =>
    columns.includes(field)
      ? -1
      : (roles.map((role) => columns.findIndex((column) => roleOf(column) === role)).find((at) => at >= 0) ?? -1);
  const ours = {
    [named("prompt", ["prompt-alias"])]: "prompt",
    [named("reference", ["reference-alias", "answer"])]: "reference",
  };
  return columns.map((column, at) => ours[at] ?? column);
}

function rowOf(evalCase: EvalCase, columns: string[], place: Place): unknown[] {
  const fields = Object.entries(withPlainText(evalCase)).filter(
    ([name, value]) => value !== undefined && name !== "id",
  );
  const homeless = fields.filter(
    ([name, value]) => !columns.includes(name) || (typeof value === "object" && /^(?:prompt|reference)$/.test(name)),
  );
  if (homeless.length > 0) {
    const names = homeless.map(([name]) => (name === "eval_case_id" ? "id" : name)).join(", ");
    refuse(
      `there is no column for the case's ${names}. Add it to the header, or add the case to a JSON or YAML dataset.`,
      place,
    );
  }
  return columns.map((column) => fields.find(([name]) => name === column)?.[1]);
}

function intoCsv(text: string, added: EvalCase[], file: string, map: FieldMap): Insertion {
  const { columns, delimiter, headerLine } = findCsvLayout(text, file, map);
  const fields = withOurNames(columns);
  const rows = added.map((evalCase) => rowOf(evalCase, fields, { file, line: headerLine }));
  return onNewLine(
    text,
    text.length,
    stringifyCsv(rows, { delimiter, cast: { object: (cell) => toJson(cell) }, quoted_match: /[,;\r\n]/ }),
  );
}

const intoJsonLines = (text: string, added: EvalCase[]): Insertion =>
  onNewLine(text, text.length, added.map((evalCase) => `${toJson(withPlainText(evalCase))}\n`).join(""));

function inserterFor(file: string): typeof intoCsv {
  if (isJsonLinesFile(file)) return intoJsonLines;
  if (isCsvFile(file)) return intoCsv;
  return isYamlFile(file) ? intoYaml : intoJson;
}

/** What a new dataset holds before its first case. */
export function emptyDataset(file: string, coming: EvalCase[] = []): string {
  if (isJsonLinesFile(file)) return "";
  const needed = fieldsWhere(({ role, cell }) => role !== "id" && cell !== undefined).filter((field) =>
    coming.some((evalCase) => evalCase[field] !== undefined),
  );
  const columns = new Set(["id", "prompt", "reference", ...needed]);
  if (isCsvFile(file)) return `${[...columns].join(/\.tsv$/i.test(file) ? "\t" : ",")}\n`;
  return isYamlFile(file) ? "eval_cases:\n" : '{\n  "eval_cases": []\n}\n';
}

/** The dataset's text with more cases at the end, and what was put in. */
export function appendCases(
  text: string,
  added: EvalCase[],
  file: string,
  map = new FieldMap(),
): { longer: string; addition: string } {
  const [offset, lines] = inserterFor(file)(text, added, file, map);
  const addition = text.includes("\r\n") ? lines.replaceAll("\n", "\r\n") : lines;
  return { longer: text.slice(0, offset) + addition + text.slice(offset), addition };
}
