import { runCommand } from "../support/command.ts";
import { geminiScores, startGemini } from "../support/gemini.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { pieceOf } from "../support/toy-judge.ts";

const GOODS = "kettle lamp sofa piano bicycle mirror blanket telescope ladder umbrella".split(" ");
const replyFor = (good, at) => `${good.toUpperCase()}-${good} ${good}s cost ${120 + at} ${good}-coins.`;

/** It notes each call in a file, so that a test can tell that the audit makes none. */
const AGENT = `import { appendFileSync } from "node:fs";
const GOODS = ${JSON.stringify(GOODS)};
const replyFor = ${replyFor};
export default ({ prompt }) => {
  appendFileSync("artifacts/calls.txt", "x");
  const at = GOODS.findIndex((good) => prompt.includes(good));
  const call = { name: "price_of", args: { good: GOODS[at] }, response: { price: 120 + at } };
  return { text: replyFor(GOODS[at], at), toolCalls: [call] };
};`;

export const casesWith = (fields = (_good) => ({})) =>
  GOODS.map((good, at) => ({
    id: good,
    prompt: `How much is a ${good}?`,
    reference: replyFor(good, at),
    ...fields(good),
  }));
export const checkingTools = (good) => ({ expected_tool_calls: [{ name: "price_of", args: { good } }] });

export const strict = ({ prompt }) =>
  geminiScores(pieceOf(prompt, "response") === pieceOf(prompt, "reference") ? 5 : 1);

/** A shop that has been run once, and passed. */
export async function startShop({
  judge = strict,
  cases = casesWith(checkingTools),
  gate = {},
  config = {},
  files = {},
} = {}) {
  const gemini = await startGemini(judge);
  const dir = makeProject({
    [CONFIG]: {
      metrics_to_run: ["response_quality"],
      thresholds: { response_quality: 4 },
      gate: { agent: { path: "agent.mjs" }, max_broken: 0, ...gate },
      ...config,
    },
    [DATASET]: cases,
    "agent.mjs": AGENT,
    "artifacts/calls.txt": "",
    ...files,
  });
  const command = (...args) => runCommand(dir, args, gemini.env);
  const first = await command("run");
  const audit = (...args) => command("audit", ...args);
  const found = async (...args) => JSON.parse((await audit("--json", ...args)).stdout);
  return { dir, gemini, first, command, audit, found, [Symbol.asyncDispose]: () => gemini.close() };
}
