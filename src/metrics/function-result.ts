// What a user's function returned, as a score or a skip.
import { inspect } from "node:util";
import type { Limit } from "../model/bars.ts";
import { snakeCase } from "../model/casing.ts";
import { isObject } from "../model/content.ts";
import type { Scored, Skipped } from "../model/score.ts";
import { clip } from "../model/text.ts";

const MAX_EXPLANATION_CHARS = 100_000;
const DECIMAL = /^\s*[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s*$/i;

const ERROR_KEY = /^(?:err|error|error_message|error_msg|exception)$/;
const GOOD_KEY = /^(?:is_)?(?:pass|pass_|passed|passing|ok|success|successful|valid|verdict|status)$/;
const BAD_KEY = /^(?:is_)?(?:fail|failed|failure)$/;
const FAILED_PARTS_KEY = /^(?:failures|errors)$/;

const shown = (returned: unknown): string => clip(inspect(returned, { breakLength: Number.POSITIVE_INFINITY }), 200);

type ScoreTest = (score: number) => boolean;

/** Throws when the other keys tell of an error, or of a verdict that the score would hide. */
function throwIfDisowned(returned: unknown, meets: ScoreTest, isFull: ScoreTest = () => true): void {
  if (!isObject(returned)) return;
  const score = Number(returned.score ?? Number.NaN);
  for (const [written, value] of Object.entries(returned)) {
    const key = snakeCase(written).toLowerCase();
    if ((ERROR_KEY.test(key) && value && typeof value !== "number") || (key === "status" && /^error/i.test(`${value}`)))
      throw new Error(`the function reported an error: ${shown(returned)}`);
    // A part that failed agrees with partial credit, and contradicts only full marks.
    const hasFailedPart = (isObject(value) && value.pass === false) || (FAILED_PARTS_KEY.test(key) && value === true);
    const saysFailed =
      (hasFailedPart && isFull(score)) ||
      (GOOD_KEY.test(key) ? /^(?:false|0|no|fail\w*)$/i.test(`${value}`) : BAD_KEY.test(key) && value === true);
    const saysPassed = key.startsWith("pass") && value === true;
    const isSkippedToo = key === "skip" && value && !Number.isNaN(score);
    if ((saysFailed && (returned.skip || meets(score))) || (saysPassed && score === 0 && !meets(0)) || isSkippedToo)
      throw new Error(
        `the function's "${written}" contradicts its score, which alone counts: ${shown(returned)}. Make them agree, or leave it out`,
      );
  }
}

/** What agents-cli accepts from a function: a number, a boolean, or `{score, explanation}`. */
export function toScore(returned: unknown, limit?: Limit, top = 1): Scored {
  const meets = (score: number): boolean => {
    if (!limit) return score === top;
    return limit.isCeiling ? score <= limit.bar : score >= limit.bar;
  };
  // Under a ceiling, full marks are 0 or less.
  throwIfDisowned(returned, meets, limit?.isCeiling ? (score) => score <= 0 : (score) => score >= top);
  const { score, explanation } = isObject(returned) ? returned : { score: returned, explanation: undefined };
  const isNumeric =
    typeof score === "number" ||
    typeof score === "boolean" ||
    (isObject(returned) && typeof score === "string" && DECIMAL.test(score));
  if (!isNumeric || !Number.isFinite(Number(score)) || typeof (explanation ?? "") !== "string")
    throw new Error(
      `the function must return a finite number or {score, explanation} with a numeric score and a text explanation, not ${shown(returned)}`,
    );
  return {
    score: Number(score),
    explanation: typeof explanation === "string" ? clip(explanation, MAX_EXPLANATION_CHARS) : undefined,
  };
}

export function toSkip(returned: unknown): Skipped | undefined {
  const { skip, score } = isObject(returned) ? returned : { skip: undefined, score: undefined };
  if (score != null || !skip || (typeof skip !== "string" && skip !== true)) return undefined;
  throwIfDisowned(returned, () => false);
  return { skip: skip === true ? "the function gave no reason" : clip(skip, MAX_EXPLANATION_CHARS) };
}
