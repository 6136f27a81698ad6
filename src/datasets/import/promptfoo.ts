// promptfoo's tests and configs. What would change a verdict there is honoured here, or refused.
import { isObject, type JsonObject } from "../../model/content.ts";
import { type Document, type Problems, refuse } from "../../model/problems.ts";
import { hasOwnStart, roleOf } from "../usual-names.ts";

const MOST_COMBINATIONS = 1000;
const ONE_AGENT = "Every case goes to gate.agent, so remove it";
const UNSUPPORTED_KEYS: Record<string, string> = {
  threshold: "Every assertion of a case must hold, so remove it and the assertions that may fail",
  provider: ONE_AGENT,
  providers: ONE_AGENT,
  prompts: "A file has one template, so remove it",
  providerOutput: "The agent is always asked, so remove it",
  assertScoringFunction: "Write a custom metric instead",
};
const HONOURED_OPTIONS = ["prefix", "suffix", "disableVarExpansion", "disableDefaultAsserts", "disableConversationVar"];
const OPTION_FIXES: Record<string, string> = {
  transform: "Pick the reply with gate.agent.response, or write a custom metric",
  provider: "Choose the judge with gate.judge",
  repeat: "Set gate.trials",
  runSerially: "Set concurrency to 1",
};
const UNSUPPORTED_SECTIONS = ["scenarios", "extensions", "redteam", "nunjucksFilters"];
const NAMES_A_FILE = /^(?:[a-z]+:\/\/|exec:)|^\S+\.(?:txt|md|j2|jsonl?|ya?ml|csv|[cm]?[jt]s|py|rb|sh)(?::[\w.]+)?$/;
const CHAT_TEMPLATE = /^\s*(?:\[\s*\{[\s\S]*"role"|- role:)/;

/** What a promptfoo config gives to each of its tests. */
export interface SharedByTests {
  template?: string;
  defaults: JsonObject;
}

type Refuse = (message: string) => never;

const isSet = (value: unknown): boolean => value !== undefined && value !== null;
const objectOr = (value: unknown): JsonObject => (isObject(value) ? value : {});

function reviewKeys(test: JsonObject, fail: Refuse): void {
  for (const [key, fix] of Object.entries(UNSUPPORTED_KEYS))
    if (isSet(test[key])) fail(`promptfoo's "${key}" is not supported. ${fix}`);
  for (const key of ["vars", "options"])
    if (isSet(test[key]) && !isObject(test[key])) fail(`${key} must be written here, as names with values`);
  if (isSet(test.assert) && !Array.isArray(test.assert)) fail("assert must be a list of {type, value}");
  for (const key of Object.keys(objectOr(test.options)).filter((given) => !HONOURED_OPTIONS.includes(given)))
    fail(`promptfoo's "options.${key}" is not supported. ${OPTION_FIXES[key] ?? "Remove it"}`);
}

/** Taken as text, such a value would be sent or searched for in place of the file's contents. */
export function refuseFileValues({ vars, assert }: JsonObject, fail: Refuse): void {
  const expected = Array.isArray(assert) ? assert.map((assertion) => objectOr(assertion).value) : [];
  for (const value of [...Object.values(objectOr(vars)), ...expected].flat()) {
    if (typeof value === "string" && /^(?:file:\/\/|package:\S+:)/.test(value))
      fail(`${value} is not loaded. Write its contents in the case`);
  }
}

/** Beside a prompt of our own, other keys are the user's extra fields. These two can only be meant for the assertions. */
export function refuseScoringKeys({ threshold, options }: JsonObject, fail: Refuse): void {
  const { transform } = objectOr(options);
  reviewKeys({ ...(typeof threshold === "number" && { threshold }), options: transform ? { transform } : {} }, fail);
}

function readTemplate(prompts: unknown, fail: Refuse): string | undefined {
  if (!isSet(prompts)) return undefined;
  const [prompt, ...others] = [prompts].flat();
  if (others.length > 0) fail("there are several prompts, and a case is sent one. Keep one");
  const template = isObject(prompt) ? prompt.raw : prompt;
  if (typeof template !== "string" || NAMES_A_FILE.test(template))
    fail('prompts must hold the text itself, such as ["{{question}}"], and not a file');
  if (CHAT_TEMPLATE.test(template))
    fail('the prompt is a list of chat messages. Keep the user\'s alone, such as ["{{question}}"]');
  return template;
}

/** Reads all of a config but its tests. */
export function readPromptfooConfig({ value, placeOf }: Document, problems: Problems): SharedByTests {
  const config = objectOr(value);
  const failAt =
    (key: string, prefix = ""): Refuse =>
    (message) =>
      refuse(`${prefix}${message}.`, placeOf([key]));
  for (const key of UNSUPPORTED_SECTIONS.filter((section) => isSet(config[section])))
    failAt(key)(`promptfoo's "${key}" is not supported. Write each case out under tests`);
  const failDefaults = failAt("defaultTest", "defaultTest: ");
  if (isSet(config.defaultTest) && !isObject(config.defaultTest)) failDefaults("write it here, and not in a file");
  const defaults = objectOr(config.defaultTest);
  reviewKeys(defaults, failDefaults);
  const known = ["vars", "assert", "options", "metadata", "description"];
  for (const key of Object.keys(defaults).filter((given) => !known.includes(given) && isSet(defaults[given])))
    failDefaults(`"${key}" is not given to the tests. Write it in each`);
  for (const key of ["providers", "targets"].filter((section) => isSet(config[section])))
    problems.warn(`promptfoo's ${key} are not used. Every case goes to gate.agent.`, placeOf([key]));
  return { template: readTemplate(config.prompts, failAt("prompts")), defaults };
}

/** A case that leaves its prompt to be made from its vars. */
export const isPromptfooTest = (raw: JsonObject): boolean =>
  isSet(raw.vars) && !hasOwnStart(raw) && !Object.keys(raw).some((name) => roleOf(name) === "prompt-alias");

function withDefaults(test: JsonObject, defaults: JsonObject): JsonObject {
  const merged = (key: string): JsonObject =>
    isObject(defaults[key]) ? { [key]: { ...defaults[key], ...objectOr(test[key]) } } : {};
  const inherited = objectOr(test.options).disableDefaultAsserts ? [] : ((defaults.assert ?? []) as unknown[]);
  const assert = [...inherited, ...((test.assert ?? []) as unknown[])];
  const whole = { ...test, ...merged("vars"), ...merged("options"), ...merged("metadata") };
  return { ...whole, assert: assert.length > 0 ? assert : undefined };
}

/** promptfoo runs a test once for each item of a var that is a list of text. */
function combinationsOf(vars: JsonObject, fail: Refuse): JsonObject[] {
  let combinations = [vars];
  for (const [name, values] of Object.entries(vars)) {
    if (!Array.isArray(values) || typeof values[0] !== "string") continue;
    if (combinations.length * values.length > MOST_COMBINATIONS)
      fail(`its lists of vars are over the limit of ${MOST_COMBINATIONS} combinations. Split the test`);
    combinations = combinations.flatMap((others) => values.map((value) => ({ ...others, [name]: value })));
  }
  return combinations;
}

/** The var that holds the prompt: the one with a usual name, or the only one. */
function promptVar(vars: JsonObject): string | undefined {
  const names = Object.keys(vars);
  const usual = names.filter((name) => roleOf(name) === "prompt-alias");
  const own = names.find((name) => name.toLowerCase() === "prompt");
  return own ?? [usual, names].find((found) => found.length === 1)?.[0];
}

export interface TestReading {
  shared?: SharedByTests;
  /** The agent's request takes vars by name, so no one of them need be the prompt. */
  bodyTakesVars: boolean;
  onRead(name: string, as: "prompt"): void;
  refuse: Refuse;
}

function templateFor(vars: JsonObject, reading: TestReading): string {
  if (reading.shared?.template !== undefined) return reading.shared.template;
  const names = Object.keys(vars);
  const name = promptVar(vars);
  if (name) {
    reading.onRead(`vars.${name}`, "prompt");
    return `{{${name}}}`;
  }
  if (reading.bodyTakesVars && names.length > 0) return names.map((each) => `${each}: {{${each}}}`).join("\n");
  return reading.refuse(
    `no one of its vars (${names.join(", ") || "none"}) is plainly the prompt. Name it "prompt", or put the tests under "tests:" with a template such as prompts: ["{{${names[0] ?? "question"}}}"]`,
  );
}

/** The cases that a test stands for, each with a prompt that its vars have yet to fill. */
export function fromPromptfooTest(raw: JsonObject, reading: TestReading): JsonObject[] {
  reviewKeys(raw, reading.refuse);
  const { options, ...test } = withDefaults(raw, reading.shared?.defaults ?? {});
  const { prefix = "", suffix = "", disableVarExpansion } = objectOr(options);
  const given = objectOr(test.vars);
  return (disableVarExpansion ? [given] : combinationsOf(given, reading.refuse)).map((vars) => {
    const own = hasOwnStart(test) ? test.prompt : templateFor(vars, reading);
    if (typeof own !== "string" && (prefix || suffix))
      reading.refuse("a prefix or suffix needs a prompt of plain text");
    return { ...test, vars, ...(typeof own === "string" && { prompt: `${prefix ?? ""}${own}${suffix ?? ""}` }) };
  });
}
