import path from "node:path";
import { inspect } from "node:util";
import { MAX_MIB, readText } from "../documents/read-text.ts";
import { isObject } from "../model/content.ts";
import { refuse } from "../model/problems.ts";
import type { Scored, Skipped } from "../model/score.ts";
import { clip } from "../model/text.ts";
import type { Observable } from "../model/transcript.ts";
import { instanceOf, remoteInstanceOf } from "../results/trace.ts";
import { isFile } from "../runtime/paths.ts";
import type { Metric, MetricContext } from "./metric.ts";

const MAX_EXPLANATION_CHARS = 100_000;
const DECIMAL = /^\s*[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s*$/i;

/** What agents-cli accepts from a function: a number, a boolean, or `{score, explanation}`. */
export function toScore(returned: unknown): Scored {
  const { score, explanation } = isObject(returned) ? returned : { score: returned, explanation: undefined };
  const isNumeric =
    typeof score === "number" ||
    typeof score === "boolean" ||
    (isObject(returned) && typeof score === "string" && DECIMAL.test(score));
  if (!isNumeric || !Number.isFinite(Number(score)) || typeof (explanation ?? "") !== "string") {
    const shown = clip(inspect(returned, { breakLength: Number.POSITIVE_INFINITY }), 200);
    throw new Error(
      `the function must return a finite number or {score, explanation} with a numeric score and a text explanation, not ${shown}`,
    );
  }
  return {
    score: Number(score),
    explanation: typeof explanation === "string" ? clip(explanation, MAX_EXPLANATION_CHARS) : undefined,
  };
}

function toSkip(returned: unknown): Skipped | undefined {
  const { skip, score } = isObject(returned) ? returned : { skip: undefined, score: undefined };
  if (score != null || !skip || (typeof skip !== "string" && skip !== true)) return undefined;
  return { skip: skip === true ? "the function gave no reason" : clip(skip, MAX_EXPLANATION_CHARS) };
}

const withoutComments = (source: string): string => source.replace(/^[ \t]*(?:#|\/\/|\/?\*).*/gm, "");

/** Whether the code has the field as a key or a placeholder. The same word in a prompt or a comment does not count. */
function namesField(source: string, field: string, isJavaScript: boolean): boolean {
  const name = field.replace(/[^\w]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const asProperty = `\\.${name}\\b(?!\\()|[{,]\\s*${name}\\s*[,}:=]`;
  return new RegExp(`(["'\`])${name}\\1|\\{${name}\\}${isJavaScript ? `|${asProperty}` : ""}`).test(
    withoutComments(source),
  );
}

/** Code that takes Gemini's credentials from the environment, and does nothing to put them there. */
const needsGoogleCredentials = (source: string): boolean =>
  /^[^#\n]*\bgenai\.Client\(\)/m.test(source) && !/environ|getenv|dotenv|^\s*(?:from|import) app\b/m.test(source);

/** Code shows what it reads by the fields that it names. */
function observedBy(source: string): Observable[] {
  const code = withoutComments(source);
  return [
    ...(/\bfunction_(?:call|response)\b/.test(code) ? ["tool_calls" as const] : []),
    ...(/\b(?:final_state|state_delta)\b/.test(code) ? ["state" as const] : []),
  ];
}

export function codeMetric({ request, setup }: MetricContext): Metric {
  const { custom_function: inline, custom_function_file: relative, execution } = request.entry ?? {};
  const file = relative && path.resolve(setup.configFolder, relative);
  if (file && !isFile(file))
    refuse(
      `${request.name}: there is no custom_function_file ${file}. The path starts at the config file.`,
      request.place,
    );
  const source = file ? readText(file, MAX_MIB.dataset) : (inline ?? "");
  const evaluate = { key: request.name, entry: "evaluate", source, file, place: file ? { file } : request.place };
  const argumentFor = execution === "remote" ? remoteInstanceOf : instanceOf;
  return {
    // Git changes line ends on Windows.
    definition: source.replace(/\r\n/g, "\n"),
    code: evaluate,
    reads: (field) => namesField(source, field, /\.[cm]?[jt]s$/i.test(file ?? "")),
    readsTrace: /agent_(?:eval_)?data|["'.]paused\b/.test(source),
    observes: observedBy(source),
    needsGoogleCredentials: needsGoogleCredentials(source),
    async score(testCase, transcript, { code }) {
      const returned = await code.call(evaluate, argumentFor(testCase, transcript));
      return toSkip(returned) ?? toScore(returned);
    },
  };
}
