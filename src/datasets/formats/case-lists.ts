// The cases of a JSON, JSON Lines or YAML file.

import { isYamlFile, parseJson } from "../../documents/document.ts";
import { MAX_CASES, TOO_MANY_CASES } from "../../documents/read-text.ts";
import { parseYaml } from "../../documents/yaml.ts";
import { isObject } from "../../model/content.ts";
import { makesDemand, readsAsExpectation } from "../../model/field-meaning.ts";
import { tryJson } from "../../model/json.ts";
import { type Document, type Problems, refuse } from "../../model/problems.ts";
import type { FieldMap } from "../field-map.ts";
import { isQueryList } from "../import/evalset.ts";
import { readPromptfooConfig } from "../import/promptfoo.ts";
import type { CaseSource } from "./case-source.ts";
import { jsonText, yamlText } from "./typed-text.ts";

export const LIST_KEYS = ["eval_cases", "evalCases", "cases"];
const NOT_STRAY = /^(?:\$schema|targets|tests)$/;
const isInFile = (item: unknown): boolean =>
  typeof item === "string" || (isObject(item) && "path" in item && !item.vars);

/** The path to the list of cases in a JSON or YAML dataset. */
export function findCaseList(value: unknown, file: string): { path: string[]; items: unknown[] } {
  if (Array.isArray(value)) return { path: [], items: value };
  const top = isObject(value) ? value : {};
  const place = { file, line: 1 };
  const keys = LIST_KEYS.filter((key) => key in top);
  if ("tests" in top && (keys.length === 0 || (Array.isArray(top.tests) && top.tests.some(isObject))))
    keys.push("tests");
  if (keys.length > 1) refuse(`both ${keys.join(" and ")} hold cases. Keep one list.`, place);
  if (keys[0] === "tests" && [top.tests].flat().some(isInFile))
    refuse("tests names another file, which is not read from here. Write its tests in this list.", place);
  if (keys[0] && keys[0] !== "tests" && top.defaultTest)
    refuse(`defaultTest is given only to promptfoo's tests. Rename ${keys[0]} to tests.`, place);
  const items = keys[0] ? (top[keys[0]] ?? []) : undefined;
  if (!Array.isArray(items)) refuse('no list of cases was found. Write {"eval_cases": [{"prompt": "..."}]}.', place);
  return { path: keys, items };
}

const namesIn = (items: unknown[]): string[] => [...new Set(items.filter(isObject).flatMap(Object.keys))];

export function jsonLinesSource(text: string, file: string, map: FieldMap): CaseSource {
  if (/^\s*\[/.test(text))
    refuse("this is a JSON list, not one case a line. End the file's name in .json.", { file, line: 1 });
  const lines = text.split(/\r\n?|\n/);
  const rules = jsonText(map, "#.");
  return {
    names: () => [...new Set(lines.flatMap((line) => namesIn([tryJson(line)])))],
    forEach(onCase) {
      for (const [index, line] of lines.entries()) {
        if (/^\s*(?:\/\/|$)/.test(line)) continue;
        const parse = (): Document => parseJson(line, file, index + 1, true, rules);
        onCase({ read: () => parse().value, line: index + 1, asTyped: (name) => parse().asTyped?.([name]) });
      }
    },
  };
}

export function documentSource(text: string, file: string, map: FieldMap, problems: Problems): CaseSource {
  const document = isYamlFile(file)
    ? parseYaml(text, file, yamlText(map))
    : parseJson(text, file, 1, true, jsonText(map));
  const { path, items } = findCaseList(document.value, file);
  if (items.length > MAX_CASES) refuse(TOO_MANY_CASES, { file });
  const isStray = ([key, value]: [string, unknown]): boolean =>
    !NOT_STRAY.test(key) &&
    // promptfoo's config has many settings of its own.
    (path[0] === "tests" ? makesDemand(key, typeof value === "object" || value) : readsAsExpectation(key, value)) &&
    !document.isAnchored?.(key);
  const beside = isObject(document.value) ? Object.entries(document.value).filter(([key]) => key !== path[0]) : [];
  return {
    strayKeys: beside.filter(isStray).map(([key]) => ({ path: key, ...document.placeOf([key]) })),
    names: () => namesIn(items),
    promptfoo: path[0] === "tests" ? readPromptfooConfig(document, problems) : undefined,
    forEach(onCase) {
      // The whole list is one conversation, which is the old form of one case.
      if (path.length === 0 && isQueryList(items, file)) return onCase({ read: () => ({ data: items }), line: 1 });
      for (const [index, item] of items.entries()) {
        const asTyped = (name: string): string | undefined => document.asTyped?.([...path, index, name]);
        onCase({ read: () => item, line: document.placeOf([...path, index]).line, asTyped });
      }
    },
  };
}
