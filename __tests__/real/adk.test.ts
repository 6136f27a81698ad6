import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { DUMMY_KEY, geminiError, startGemini } from "../support/gemini.ts";
import { CONFIG, copyProject, DATASET, linkNodeModules, writeFiles } from "../support/project.ts";
import { repliesOf, verdictsOf } from "../support/results.ts";
import { ADK_DEVTOOLS, keptEnvironment, startServer } from "./components.ts";

const gemini = await startGemini();
afterAll(() => gemini.close());

const typescript = () =>
  linkNodeModules(copyProject("__tests__/real/shop-typescript", { "package.json": { type: "module" } }), ADK_DEVTOOLS);
const python = () => copyProject("__tests__/real/shop-python");

const withManifest = () =>
  writeFiles(typescript(), {
    "agents-cli-manifest.yaml": { language: "typescript" },
    "package.json": { type: "module", scripts: { build: "esbuild agent.ts --outdir=dist" } },
  });

let server: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  const env = { ...gemini.env, GEMINI_API_KEY: DUMMY_KEY };
  const adk = join(ADK_DEVTOOLS, "node_modules/.bin/adk");
  server = await startServer(adk, ["api_server", "agent.ts", "--a2a", "true"], { cwd: typescript(), env });
  return server.stop;
});

const apiServer = (type, path = "") => ({ type, url: `${server.url}${path}` });

const WAYS = {
  "@google/adk in-process": { make: typescript, agent: () => ({ type: "module", path: "../../agent.ts" }) },
  "@google/adk through api_server": { make: typescript, agent: () => apiServer("adk") },
  "@google/adk over A2A": { make: typescript, agent: () => apiServer("a2a", "/a2a/agent") },
  "@google/adk built and started from its manifest": { make: withManifest, agent: () => undefined },
  "Python's ADK server": { make: python, agent: () => undefined },
};

async function play(way, eval_cases) {
  const config = {
    metrics_to_run: ["exact_match", "tool_trajectory_avg_score", "instance_seen"],
    custom_metrics: [{ name: "instance_seen", custom_function_file: "instance-seen.mjs" }],
    thresholds: { exact_match: 1, tool_trajectory_avg_score: 1 },
    gate: { agent: WAYS[way].agent(), trials: { min: 2, max: 2 } },
  };
  const project = writeFiles(WAYS[way].make(), {
    [CONFIG]: config,
    [DATASET]: { eval_cases },
    "tests/eval/instance-seen.mjs":
      "export const evaluate = (instance) => ({ score: 1, explanation: JSON.stringify(instance) });",
  });
  return spawnCommand(project, ["run"], { ...gemini.env, ...keptEnvironment("shop") });
}

const finalStates = (run) =>
  verdictsOf(run.results, "instance_seen").map((verdict) => JSON.parse(verdict.explanation).final_state);
const found = (text) => `Here is what I found: ${text}`;
const answer = (confirmed) => [{ function_response: { name: "adk_request_confirmation", response: { confirmed } } }];
const refund = {
  prompt: "Please refund 40 euros.",
  expected_tool_calls: [{ name: "refund", args: { amount: 40 } }, { name: "adk_request_confirmation" }],
};

const SUITE = [
  { prompt: "What is the capital of Peru?", reference: "The capital of Peru is Lima.", expected_tool_calls: [] },
  {
    prompt: "Please add the item Green Tea.",
    follow_ups: ["What is in my basket?"],
    reference: found("Green Tea"),
    expected_tool_calls: [{ name: "add_item", args: { item: "Green Tea" } }, { name: "get_basket" }],
  },
  { prompt: "What is in my basket?", reference: found("nothing"), expected_tool_calls: [{ name: "get_basket" }] },
];
const APPROVALS = [
  { ...refund, follow_ups: answer(true), reference: found("refunded 40") },
  { ...refund, follow_ups: answer(false), reference: found("This tool call is rejected.") },
];
const PASSED = "RESULT: PASS (exact_match 1.00 >= 1.00; tool_trajectory_avg_score 1.00 >= 1.00)";
const A2A = "@google/adk over A2A";

test.each(Object.keys(WAYS))("%s passes one suite, with two turns that share state, despite a 429", async (way) => {
  const overload = [geminiError(429, "Resource exhausted. Please try again later.")];
  gemini.script = () => overload.pop();
  const run = await play(way, SUITE);

  expect(run.verdict, run.output).toBe(PASSED);
  expect(repliesOf(run.results)).toEqual(SUITE.map((testCase) => testCase.reference));
  expect(overload).toEqual([]);
  // A2A carries messages only, and shows nothing of an agent's state.
  if (way !== A2A) expect(finalStates(run)[1]).toEqual({ basket: ["Green Tea"] });
});

describe("an approval pause", () => {
  test.each(["@google/adk in-process", "@google/adk through api_server", "Python's ADK server"])(
    "is answered yes and no with %s",
    async (way) => {
      const run = await play(way, APPROVALS);

      expect(run.verdict, run.output).toBe(PASSED);
      expect(finalStates(run)).toEqual([{ refunded: 40 }, {}]);
    },
  );

  test("is seen over A2A, where api_server takes no approval from a peer, so the case fails", async () => {
    const run = await play(A2A, APPROVALS.slice(0, 1));

    expect(run.verdict, run.output).toBe("RESULT: FAIL (exact_match 0.00 < 1.00)");
    expect(verdictsOf(run.results, "tool_trajectory_avg_score")[0].score).toBe(1);
  });
});

describe("seeding", () => {
  const said = (author, role, text) => ({ author, content: { role, parts: [{ text }] } });
  const events = [
    said("user", "user", "My name is Ada."),
    said("shop", "model", "Noted."),
    said("user", "user", "What is my name?"),
  ];
  const SEEDED = [
    {
      prompt: "What is in my basket?",
      session_state: { basket: ["Jam"] },
      reference: found("Jam"),
      expected_tool_calls: [{ name: "get_basket" }],
    },
    { agent_data: { turns: [{ turn_index: 0, events }] }, reference: "Your name is Ada.", expected_tool_calls: [] },
  ];

  test.each(["@google/adk in-process", "Python's ADK server"])("state and history reach %s", async (way) => {
    const run = await play(way, SEEDED);

    expect(run.code, run.output).toBe(0);
    expect(repliesOf(run.results)).toEqual([found("Jam"), "Your name is Ada."]);
  });

  test("api_server takes state but drops history, which makes that case an error", async () => {
    const run = await play("@google/adk through api_server", SEEDED);

    const [withState, withHistory] = verdictsOf(run.results, "exact_match");
    expect(withState.score, run.output).toBe(1);
    expect(withHistory).toMatchObject({ score: null, error_message: expect.stringContaining("history") });
    expect(run.code).toBe(1);
  });
});
