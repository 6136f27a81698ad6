import { join } from "node:path";
import { expect, test } from "vitest";
import { configOf, grade, said, traced } from "./grading.ts";

const saying = (text: string) => expect.stringContaining(text);

/** A metric for each file, named after it. */
function gradeFiles(sources: Record<string, string>, traces: object[], { helpers = {}, gate = {}, ...more } = {}) {
  const metrics = Object.keys(sources).map((file) => ({ name: file.split(".")[0], custom_function_file: file }));
  const files = Object.entries({ ...sources, ...helpers }).map(([file, source]) => [`tests/eval/${file}`, source]);
  return grade(configOf(metrics, { gate }), traces, { files: Object.fromEntries(files), ...more });
}

/** One case for each body, all in one function. */
async function runBodies(bodies: string[], options = {}) {
  const functions = bodies.map((body) => `async (instance) => { ${body} }`).join(",\n");
  const source = `let tries = 0;\nconst bodies = [${functions}];\nexport const evaluate = (instance) => bodies[instance.at](instance);`;
  const run = await gradeFiles(
    { "check.mjs": source },
    bodies.map((_, at) => traced("Paris.", { at })),
    options,
  );
  return { ...run, outcomes: run.errors("check").map((error, at) => error ?? run.scores("check")[at]) };
}

test("TypeScript, ES modules and CommonJS load as people write them", async () => {
  const length = "instance.response.parts[0].text.length";
  const sources = {
    "typed.ts": `
      import type { Instance } from "agent-eval-gate";
      import { Limit } from "./limits";
      import { Ruler } from "./ruler.js";
      export const evaluate = (instance: Instance): boolean => new Ruler(Limit.Short).fits(${length});`,
    "modern.js": `import limits from "./limits.json";\nexport async function evaluate(instance) { return ${length} < limits.short; }`,
    "native.mjs": `const short = await Promise.resolve(10);\nexport const evaluate = (instance) => ${length} < short;`,
    "common.js": `const { short } = require("./limits.json");\nmodule.exports = { evaluate: (instance) => ${length} < short };`,
    "old.cjs": `exports.evaluate = (instance) => ({ score: ${length} < 10, explanation: __filename });`,
  };
  const helpers = {
    "limits.ts": "export enum Limit { Short = 10 }",
    "ruler.ts": "export class Ruler { constructor(private most: number) {} fits(n: number) { return n < this.most; } }",
    "limits.json": '{"short": 10}',
  };
  const run = await gradeFiles(sources, [traced("Paris."), traced("It might well be Paris.")], {
    helpers,
    spawned: true,
  });
  expect(run.table()).toEqual({ typed: [1, 0], modern: [1, 0], native: [1, 0], common: [1, 0], old: [1, 0] });
});

test("the instance and the return forms are Python's", async () => {
  const refused = (shown: string) => expect.stringMatching(new RegExp(`^the function must return .* not .*${shown}`));
  const forms = [
    ["return { score: '4', explanation: JSON.stringify(instance), other() {} };", 4],
    ["return new (class { get score() { return 0.5; } })();", 0.5],
    ["return;", refused("undefined")],
    ["return NaN;", refused("NaN")],
    ["return { score: Infinity };", refused("Infinity")],
    ["return { pass: true };", refused("pass")],
    ["return [1];", refused("1")],
    ["return 1n;", refused("1n")],
    [
      "throw new RangeError('Too far.');",
      `CustomFunctionError(evaluate): RangeError: Too far. (${join("tests", "eval", "check.mjs")} line 10)`,
    ],
    ["if (++tries < 3) throw Object.assign(new Error('Busy.'), { status: 429 }); return tries;", 3],
  ];
  const run = await runBodies(forms.map(([body]) => body));
  expect(run.outcomes).toEqual(forms.map(([, outcome]) => outcome));
  const { responses: _, ...rest } = traced("Paris.", { at: 0 });
  expect(JSON.parse(run.reasons("check")[0])).toEqual({ ...rest, response: said("Paris.") });
});

test("a function sees the environment, but no inputs or runner tokens, and its prints are shown", async () => {
  const env = { INPUT_GITHUB_TOKEN: "input-value", ACTIONS_RUNTIME_TOKEN: "runner-value", SHOP: "open" };
  const names = "Object.keys(process.env).filter((name) => /^(INPUT_|ACTIONS_|SHOP)/.test(name)).join()";
  const run = await runBodies(
    [`for (const n of [1, 2, 3]) console.log('step', n); return { score: 1, explanation: ${names} };`],
    { env },
  );
  expect(run.reasons("check")).toEqual(["SHOP"]);
  expect(run.output).toContain("[metric] step 3");
});

test("process.exit and a stray exception fail their own case, and never the exit code", async () => {
  const waits = "await new Promise((resolve) => setTimeout(resolve, 50));";
  const stray = "setTimeout(() => { throw new Error('Stray.'); }); await new Promise(() => {});";
  const run = await runBodies([`${waits} return 1;`, "process.exit(0);", stray, `${waits} return 2;`]);
  expect(run.outcomes).toEqual([1, saying("exited with code 0"), saying("Stray."), 2]);
  expect(run.code).toBe(1);
});

test.each([
  ["an endless loop", "for (;;);"],
  ["a promise that never settles", "await new Promise(() => {});"],
])("%s times out, and the other cases are scored", async (_, hang) => {
  const run = await runBodies(["return 1;", hang, "return 2;"], { gate: { metric_timeout_s: 1 } });
  expect(run.outcomes).toEqual([1, saying("timed out after 1 s"), 2]);
});

test("files that do not load are all listed", async () => {
  const sources = {
    "broken.ts": "export const = 1;",
    "unnamed.js": "export const score = () => 1;",
    "lonely.ts": 'import "./absent";',
  };
  const run = await gradeFiles(sources, [traced("Paris.")]);
  expect(run.output.match(/the metric \w+ could not be loaded/g)).toHaveLength(3);
  expect([run.code, run.output]).toEqual([1, saying("must export a function named evaluate")]);
  const quits = await gradeFiles({ "quits.js": "process.exit(0);" }, [traced("Paris.")]);
  expect([quits.code, quits.output]).toEqual([1, saying("quits could not be loaded")]);
});
