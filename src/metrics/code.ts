import path from "node:path";
import { inspect } from "node:util";
import { googleBackend } from "../models/google-credentials.ts";
import { refuse } from "../suite/problems.ts";
import { isFile } from "../suite/project.ts";
import { MAX_MIB, readText } from "../suite/read-text.ts";
import type { EvalCase } from "../trace/case.ts";
import { isObject, type JsonObject } from "../trace/content.ts";
import { instanceOf } from "../trace/conversation.ts";
import { clip } from "../trace/text.ts";
import type { Scored } from "./judged.ts";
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

/** Code written for Google's sandbox finds the trace and the texts under other keys, so it is given both forms. */
function remoteInstance(trace: EvalCase): JsonObject {
  const instance = instanceOf(trace);
  const wrap = (key: string, content: unknown): JsonObject =>
    content ? { [key]: { ...(instance[key] as JsonObject), contents: { gemini_contents: [content] } } } : {};
  return {
    ...instance,
    ...wrap("prompt", instance.prompt),
    ...wrap("response", instance.response),
    ...wrap("reference", trace.reference?.response),
    agent_eval_data: instance.agent_data,
  };
}

/** Code that takes Gemini's credentials from the environment, and does nothing to put them there. */
const needsGoogleCredentials = (source: string): boolean =>
  /^[^#\n]*\bgenai\.Client\(\)/m.test(source) && !/environ|getenv|dotenv|^\s*(?:from|import) app\b/m.test(source);

export function codeMetric({ request, suite, code }: MetricContext): Metric {
  const { custom_function: inline, custom_function_file: relative, execution } = request.entry ?? {};
  const file = relative && path.resolve(suite.configFolder, relative);
  if (file && !isFile(file))
    refuse(
      `${request.name}: there is no custom_function_file ${file}. The path starts at the config file.`,
      request.place,
    );
  const source = file ? readText(file, MAX_MIB.dataset) : (inline ?? "");
  const evaluate = code.define({ key: request.name, entry: "evaluate", source, file }, file ? { file } : request.place);
  return {
    // Git changes line ends on Windows.
    definition: source.replace(/\r\n/g, "\n"),
    start: () => Promise.all([evaluate.load(), needsGoogleCredentials(source) && googleBackend(suite.env)]),
    score: async (trace) =>
      toScore(await evaluate.call(execution === "remote" ? remoteInstance(trace) : instanceOf(trace))),
  };
}
