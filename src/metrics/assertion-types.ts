// What each `type` under a case's `assert` means. The names and forms are promptfoo's, but for the last four.
import type { Schema } from "@cfworker/json-schema";
import { parse as parseYaml } from "yaml";
import { isObject, textContent } from "../model/content.ts";
import type { ToolCall } from "../model/events.ts";
import { canonicalJson, tryJson } from "../model/json.ts";
import { oneLine } from "../model/text.ts";
import { describePause, shownTexts, type Transcript } from "../model/transcript.ts";
import { toolCalled, toolError } from "./call-assertions.ts";
import { endState } from "./end-state.ts";
import { type Test, textReply } from "./metric.ts";
import { asMeant, forbiddenPhrase } from "./patterns.ts";
import { containsTest, forbidding, notContainsTest, notRegexTest, regexTest, schemaTest } from "./reply-tests.ts";
import { asRead, phraseFinder, withoutEmphasis } from "./same-reading.ts";

/** What the judge is asked about: the reply, the tool calls, the path taken, or agreement with an answer. */
export type JudgedNeed = "rubric" | "tool_rubric" | "path_rubric" | "factuality";

/** The calls that an assertion asks for, or forbids. */
interface NamedCalls {
  named: ToolCall[];
  wanted: boolean;
}

/** An assertion that is ready to be checked. */
export type Assertion =
  | {
      needs: "reply" | "trace" | "tool_calls" | "state" | "end_state" | "latency" | "pause";
      test: Test;
      calls?: NamedCalls;
      /** One call that was not seen could make it fail. */
      needsEveryCall?: boolean;
      /** It forbids a phrase, a pattern or a tool. */
      forbids?: boolean;
    }
  | { needs: JudgedNeed; text: string; wanted: boolean; turn?: number };

export interface Written {
  value?: unknown;
  threshold?: number;
}

/** `wanted` is false for the `not-` form. It throws when the value makes no sense. */
export type AssertionType = (written: Written, wanted: boolean) => Assertion;

export function phraseIn(value: unknown): string {
  const text = ["string", "number", "bigint", "boolean"].includes(typeof value) ? String(value) : "";
  if (!text) throw new Error("its value must be text that is not empty");
  if (text.startsWith("file://")) throw new Error("its value cannot come from a file; write it in the case");
  return text;
}

/** As in promptfoo, text stands for a list with commas between its items, any of which may be in quotes. */
function phrasesIn(value: unknown): string[] {
  const split = (text: string): string[] =>
    [...phraseIn(text).matchAll(/\s*"([^"]*)"\s*(?:,|$)|([^,]+)/g)].map(
      ([, quoted, bare = ""]) => quoted ?? bare.trim(),
    );
  const items = typeof value === "string" ? split(value).filter(Boolean) : value;
  if (!Array.isArray(items) || items.length === 0) throw new Error("its value must be a list of text");
  return items.map(phraseIn);
}

const allOf =
  (tests: Test[]): Test =>
  (transcript) =>
    tests.flatMap((test) => test(transcript) ?? []).join("\n") || undefined;

const ofReply = (test: Test): Assertion => ({ needs: "reply", test });

function containing(count: "one" | "any" | "all", caseSensitive: boolean): AssertionType {
  return ({ value }, wanted) => {
    if (count === "one" && Array.isArray(value))
      throw new Error("its value must be one text. For a list, add -any or -all to the type");
    const phrases = count === "one" ? [phraseIn(value)] : phrasesIn(value);
    const list = Array.isArray(value) || phrases.length > 1 ? phrases : undefined;
    if (!wanted && count !== "all")
      return { needs: "trace", test: allOf(phrases.map((phrase) => notContainsTest(phrase, caseSensitive, list))) };
    if (!wanted) {
      const finders = phrases.map((phrase) => phraseFinder(forbiddenPhrase(phrase, list), caseSensitive));
      return ofReply((transcript) =>
        finders.every((isIn) => shownTexts(transcript).some(isIn))
          ? `Found all of: ${JSON.stringify(phrases)}`
          : void textReply(transcript),
      );
    }
    const tests = phrases.map((phrase) => containsTest(phrase, caseSensitive));
    if (count !== "any") return ofReply(allOf(tests));
    return ofReply((transcript) =>
      tests.some((test) => !test(transcript)) ? undefined : `Missing all of: ${JSON.stringify(phrases)}`,
    );
  };
}

function comparing(verb: string, holds: (reply: string, expected: string) => boolean): AssertionType {
  return ({ value }, wanted) => {
    const isJson = typeof value === "object" && value !== null && verb === "equal";
    const expected = isJson
      ? canonicalJson(value)
      : asRead(value === "" && verb === "equal" ? value : asMeant(phraseIn(value)));
    const fits = (reply: string): boolean =>
      holds(isJson ? (canonicalJson(tryJson(reply)) ?? "") : asRead(reply), expected);
    const what = `${verb}: ${JSON.stringify(oneLine(expected, 300))}`;
    if (!wanted)
      return ofReply(forbidding((text) => fits(text) || fits(withoutEmphasis(text)), `It should not ${what}`));
    return ofReply((transcript) => (fits(textReply(transcript)) ? undefined : `It does not ${what}`));
  };
}

const isJson: AssertionType = ({ value }, wanted) => {
  const schema = typeof value === "string" ? parseYaml(phraseIn(value)) : value;
  if (schema != null && !isObject(schema)) throw new Error("its value must be a JSON Schema, or be left out");
  const parses: Test = (transcript) =>
    tryJson(textReply(transcript)) === undefined ? "The reply is not JSON." : undefined;
  const test = schema ? schemaTest(schema as Schema, tryJson) : parses;
  const fits = (text: string): boolean =>
    Boolean(text.trim()) && !test({ turns: [], reply: textContent("model", text) });
  return ofReply(wanted ? test : forbidding(fits, `The reply is JSON${schema ? " that fits the schema" : ""}`));
};

const latency: AssertionType = ({ threshold }, wanted) => {
  if (threshold === undefined || threshold <= 0) throw new Error("it needs a threshold, in milliseconds");
  const test = ({ latencyMs }: Transcript): string | undefined => {
    if (latencyMs === undefined) throw new Error("the agent or its trace does not report latency");
    const isInTime = latencyMs <= threshold;
    return isInTime === wanted ? undefined : `It took ${latencyMs} ms, ${wanted ? "over" : "within"} ${threshold} ms.`;
  };
  return { needs: "latency", test };
};

const paused: AssertionType = ({ value }, wanted) => {
  const tool = value == null || value === true ? undefined : phraseIn(value);
  const test: Test = ({ paused: calls }) => {
    // ADK asks for approval with a call of its own, which names the tool.
    const isPaused = calls?.some(({ name, args }) => !tool || name === tool || args?.name === tool) ?? false;
    if (isPaused === wanted) return undefined;
    return `${wanted ? `Expected a pause${tool ? ` on ${tool}` : ""}` : "Expected no pause"}, and ${calls ? describePause(calls) : "the agent finished"}.`;
  };
  return { needs: "pause", test, calls: { named: tool ? [{ name: tool }] : [], wanted } };
};

const judged =
  (needs: "rubric" | "factuality"): AssertionType =>
  ({ value }, wanted) => ({ needs, text: phraseIn(typeof value === "string" ? value.trim() && value : value), wanted });

export const ASSERTION_TYPES = new Map<string, AssertionType>(
  Object.entries({
    equals: comparing("equal", (reply, expected) => reply.trim() === expected.trim()),
    contains: containing("one", true),
    icontains: containing("one", false),
    "contains-any": containing("any", true),
    "icontains-any": containing("any", false),
    "contains-all": containing("all", true),
    "icontains-all": containing("all", false),
    "starts-with": comparing(
      "start with",
      (reply, expected) => reply.startsWith(expected) || reply.trimStart().startsWith(expected),
    ),
    regex: ({ value }, wanted) => ofReply(wanted ? regexTest(phraseIn(value), true) : notRegexTest(phraseIn(value))),
    "is-json": isJson,
    "llm-rubric": judged("rubric"),
    factuality: judged("factuality"),
    latency,
    "tool-called": toolCalled,
    "tool-error": toolError,
    "end-state": endState,
    paused,
  } satisfies Record<string, AssertionType>),
);
