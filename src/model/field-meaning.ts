// What one of a dataset's own fields appears to be, going by its name and the shape of its value.
import { CASE_FIELDS } from "./case-fields.ts";
import { snakeCase } from "./casing.ts";
import { isObject } from "./content.ts";

/** Words that describe a case, or a run of it that is over, and ask nothing of the agent. */
const NOTE_WORDS = new Set(
  `id uid uuid key ref index idx row line number num nr name title label tag description desc summary note comment remark
  reason rationale explanation why purpose todo info meta metadata extra about author owner by reviewer reviewed annotator
  tester assignee team source src origin provenance url link file path page doc document license dataset split suite set
  group section category subcategory class type kind topic subject theme domain area feature component module product
  intent scenario skill capability task difficulty complexity level tier priority severity risk weight status enabled
  date time timestamp year created updated modified added version revision ticket issue jira bug language lang locale
  region country channel segment persona customer model env environment context actual old previous input question
  query`.split(/\s+/),
);
/** These outweigh a note's word, as in `expected_category`. */
const DEMANDS =
  /^(?:expect|assert|forbid|requir|disallow|prohibit|exclu[ds]|includ|contain|criteri|evaluator|grader|scorer|rubric|threshold)|^(?:must|should|shall|not|never|banned|allowed|check|max|min|correct|gold|golden|ideal|target|regex)$/;
const TALK = /^(?:history|conversation|chat|dialog|dialogue|transcript|turn|message|followup|follow)$/;
const DATE_OR_ADDRESS = /^(?:\d{4}-\d\d-\d\d[\d:.TZ +-]*|https?:\/\/\S+)$/;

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
  if (wordsIn(name).some((word) => DEMANDS.test(word))) return true;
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
  if (isBlank || (typeof value === "string" && DATE_OR_ADDRESS.test(value))) return false;
  const words = wordsIn(name);
  // A data frame's row numbers are exported as "Unnamed: 0", and a sheet's as "#" or "No.".
  const isRowNumber = /^(?:unnamed|no|)$/.test(words.join(""));
  return readsAsConversation(name, value) || !(isRowNumber || words.some((word) => NOTE_WORDS.has(word)));
}

const bare = (name: string): string =>
  wordsIn(name)
    .join("")
    .replace(/^assertion$/, "assert");
const OURS_BY_BARE_NAME = new Map([...CASE_FIELDS.keys()].map((name) => [bare(name), name]));

/** Our field that has this name, but for letter case, separators, a plural or a number. */
export const fieldLike = (name: string): string | undefined => OURS_BY_BARE_NAME.get(bare(name));

const GUESSES: [RegExp, string][] = [
  [/tool|function/, "expected_tool_calls"],
  [/forbid|banned|exclu|disallow|prohibit|avoid|\b(?:not|never)\b/, "not_contains"],
  [/contain|includ|keyword|mention|phrase/, "contains"],
  [/regex|pattern/, "regex"],
  [/criteri|rubric|behavio|should|outcome/, "rubrics"],
  [/answer|output|response|reply/, "reference"],
];

/** The field of ours to suggest in a message. Nothing is ever read by this guess. */
export function likelyField(name: string, value: unknown): string | undefined {
  const items = [value].flat();
  if (readsAsConversation(name, value))
    return items.some(isMessage) || !Array.isArray(value) ? "agent_data" : "follow_ups";
  if (items.some((item) => isObject(item) && "type" in item && "value" in item)) return "assert";
  const words = wordsIn(name).join(" ");
  const guess = fieldLike(name.split(".").at(-1) ?? "") ?? GUESSES.find(([pattern]) => pattern.test(words))?.[1];
  const form = CASE_FIELDS.get(guess ?? "")?.form;
  const fits = items.every(
    (item) => typeof item !== "boolean" && (!isObject(item) || (form !== "texts" && form !== "reply")),
  );
  return fits ? guess : undefined;
}
