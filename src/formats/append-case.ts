import { stringify as stringifyCsv } from "csv-stringify/sync";
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { isNode, isSeq, parseDocument, stringify as stringifyYaml } from "yaml";
import { type Content, textOf } from "../model/content.ts";
import { toJson } from "../model/json.ts";
import { findCsvLayout } from "./csv.ts";
import { findCaseList, isCsvFile, isJsonLinesFile } from "./dataset.ts";
import { isYamlFile, parseJson } from "./document.ts";
import type { EvalCase } from "./eval-case.ts";
import { refuse } from "./problems.ts";
import { parseYaml } from "./yaml.ts";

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
    content?.parts?.length === 1 && textOf(content) ? textOf(content) : content;
  return { ...evalCase, prompt: plain(evalCase.prompt), reference: plain(evalCase.reference?.response) };
}

function intoJson(text: string, evalCase: EvalCase, file: string): Insertion {
  const { path } = findCaseList(parseJson(text, file).value, file);
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const list = tree && findNodeAtLocation(tree, path);
  if (list?.type !== "array") refuse("eval_cases must be a list. Write [] for an empty one.", { file });
  const last = list.children?.at(-1);
  const outer = indentAt(text, list.offset);
  const unit = /^[ \t]+(?=\S)/m.exec(text)?.[0] ?? "  ";
  const indent = last ? indentAt(text, last.offset) : outer + unit;
  const item = `\n${toJson(evalCase, undefined, unit)}`.replaceAll("\n", `\n${indent}`);
  return last ? [last.offset + last.length, `,${item}`] : [list.offset + 1, `${item}\n${outer}`];
}

function intoYaml(text: string, evalCase: EvalCase, file: string): Insertion {
  const { path } = findCaseList(parseYaml(text, file).value, file);
  const list = parseDocument(text, { uniqueKeys: false }).getIn(path, true);
  const item = withPlainText(evalCase);
  const block = (indent: string): string =>
    stringifyYaml([item], {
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
    return [last ?? start + 1, `${last ? ", " : ""}${toJson(item)}`];
  }
  const lineStart = text.lastIndexOf("\n", end - 1) + 1;
  return onNewLine(text, text.slice(lineStart, end).trim() ? end : lineStart, block(indentAt(text, start)));
}

function intoCsv(text: string, evalCase: EvalCase, file: string): Insertion {
  const { columns, delimiter, headerLine } = findCsvLayout(text, file);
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
      { file, line: headerLine },
    );
  }
  const row = columns.map((column) => fields.find(([name]) => name === column)?.[1]);
  return onNewLine(
    text,
    text.length,
    stringifyCsv([row], { delimiter, cast: { object: (cell) => toJson(cell) }, quoted_match: /[,;\r\n]/ }),
  );
}

const intoJsonLines = (text: string, evalCase: EvalCase): Insertion =>
  onNewLine(text, text.length, `${toJson(withPlainText(evalCase))}\n`);

function inserterFor(file: string): typeof intoJson {
  if (isJsonLinesFile(file)) return intoJsonLines;
  if (isCsvFile(file)) return intoCsv;
  return isYamlFile(file) ? intoYaml : intoJson;
}

/** What a new dataset holds before its first case. */
export function emptyDataset(file: string): string {
  if (isJsonLinesFile(file)) return "";
  if (isCsvFile(file)) return `${["id", "prompt", "reference"].join(/\.tsv$/i.test(file) ? "\t" : ",")}\n`;
  return isYamlFile(file) ? "eval_cases:\n" : '{\n  "eval_cases": []\n}\n';
}

/** The dataset's text with one more case at the end. */
export function appendCase(text: string, evalCase: EvalCase, file: string): string {
  const [offset, addition] = inserterFor(file)(text, evalCase, file);
  return (
    text.slice(0, offset) + (text.includes("\r\n") ? addition.replaceAll("\n", "\r\n") : addition) + text.slice(offset)
  );
}
