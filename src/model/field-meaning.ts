// What one of a dataset's own fields appears to be, going by its name and the shape of its value.
import { CASE_FIELDS, fieldsWhere } from "./case-fields.ts";
import { snakeCase } from "./casing.ts";
import { isObject } from "./content.ts";

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

/** A name that ends in one of these is a note, as in `order_id` or `reviewed_by`. */
const NOTE_ENDINGS = wordSet(`id uid uuid by at timestamp version note comment remark description author owner reviewer
  ticket category subcategory difficulty priority severity`);
/** A name that is made of these alone is a note. */
const NOTE_WORDS = wordSet(`ref index idx row number num nr name title tag desc summary reason rationale explanation why
  purpose todo info meta metadata extra about reviewed checked annotator tester assignee team source src origin provenance
  url link file path page doc document license dataset split suite set test case eval group section type kind topic subject
  theme domain area feature component module product project app agent intent scenario skill capability task complexity
  level tier risk weight status enabled date time year created updated modified added revision sprint issue jira bug language
  lang locale region country channel segment persona customer model env environment context`);
/** These may stand beside them. */
const QUALIFIERS = wordSet(
  "last first total count sub of on is user question query input prompt creation retrieval retrieved",
);
/** These outweigh a note's word, as in `expected_category`. */
const DEMANDS =
  /^(?:expect|assert|forbid|requir|disallow|prohibit|exclu[ds]|includ|contain|criteri|evaluator|grader|scorer|rubric|threshold)|^(?:must|should|shall|not|never|banned|allowed|check|max|min|correct|gold|golden|ideal|target|truth|regex)$/;
const TALK = /^(?:history|conversation|chat|dialog|dialogue|transcript|turn|message|followup|follow)$/;
const TIMESTAMP = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.Z+-]*$/;

const wordsIn = (name: string): string[] =>
  (
    snakeCase(name)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  ).map((word) => word.replace(/ies$/, "y").replace(/(?<=..[^su])s$/, ""));

const isEmpty = (value: unknown): boolean =>
  value === null || value === undefined || value === "" || (isObject(value) && Object.keys(value).length === 0);

const isMessage = (item: unknown): boolean =>
  isObject(item) && ("role" in item || ("author" in item && "content" in item));

export const readsAsConversation = (name: string, value: unknown): boolean =>
  (Array.isArray(value) && value.some(isMessage)) || TALK.test(wordsIn(name).at(-1) ?? "");

/** Whether the name, or a key at any depth below it, says outright that it expects something or holds a conversation. */
export function makesDemand(name: string, value: unknown): boolean {
  if (isEmpty(value)) return false;
  if (name === "answer" || wordsIn(name).some((word) => DEMANDS.test(word))) return true;
  if (Array.isArray(value) && value.length > 0 && readsAsConversation(name, value)) return true;
  return [value].flat().some((item) => isObject(item) && Object.entries(item).some((entry) => makesDemand(...entry)));
}

/**
 * Whether a field of the user's own may be an expectation or a conversation. Those have any name in any language, so
 * it is true of every field that is not known to be a note.
 */
export function readsAsExpectation(name: string, value: unknown): boolean {
  if (makesDemand(name, value)) return true;
  const isBlank = isEmpty(value) || (Array.isArray(value) && value.length === 0);
  if (isBlank || (typeof value === "string" && TIMESTAMP.test(value))) return false;
  const words = wordsIn(name);
  // A data frame's row numbers are exported as "Unnamed: 0", and a sheet's as "#" or "No.".
  const isRowNumber = /^(?:unnamed|no|)$/.test(words.join(""));
  const isOldRun = /^(?:actual|old|generated)$/.test(words[0] ?? "");
  const describes = words.filter((word) => !QUALIFIERS.has(word));
  const isNote =
    NOTE_ENDINGS.has(words.at(-1) ?? "") ||
    (describes.length > 0 && describes.every((word) => NOTE_WORDS.has(word) || NOTE_ENDINGS.has(word)));
  return readsAsConversation(name, value) || !(isRowNumber || isOldRun || isNote);
}

const bare = (name: string): string =>
  wordsIn(name)
    .join("")
    .replace(/^assertion$/, "assert");
/** A field that is named like `tools` is about calls, and holds no stubs. */
const OURS_BY_BARE_NAME = new Map(fieldsWhere(({ form }) => form !== "stubs").map((name) => [bare(name), name]));

/** Our field that has this name, but for letter case, separators, a plural or a number. */
export const fieldLike = (name: string): string | undefined => OURS_BY_BARE_NAME.get(bare(name));

const GUESSES: [RegExp, string][] = [
  [/tool|function/, "expected_tool_calls"],
  [/forbid|banned|exclu|disallow|prohibit|avoid|incorrect|wrong|\b(?:not|never)\b/, "not_contains"],
  [/contain|includ|keyword|mention|phrase/, "contains"],
  [/schema/, "json_schema"],
  [/regex|pattern/, "regex"],
  [/criteri|rubric|behavio|should|outcome/, "rubrics"],
  [/answer|output|response|reply/, "reference"],
];

/** The field of ours to suggest in a message. Nothing is ever read by this guess. */
export function likelyField(name: string, value: unknown): string | undefined {
  const items = [value].flat();
  if (items.some(isMessage)) return "agent_data";
  if (Array.isArray(value) && readsAsConversation(name, value)) return "follow_ups";
  if (items.some((item) => isObject(item) && "type" in item && "value" in item)) return "assert";
  const words = wordsIn(name).join(" ");
  const guess = fieldLike(name.split(".").at(-1) ?? "") ?? GUESSES.find(([pattern]) => pattern.test(words))?.[1];
  const form = CASE_FIELDS.get(guess ?? "")?.form;
  const fits = items.every(
    (item) => typeof item !== "boolean" && (!isObject(item) || (form !== "texts" && form !== "reply")),
  );
  return fits ? guess : undefined;
}
