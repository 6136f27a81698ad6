import { describe, expect, test } from "vitest";
import { errorsOf, suiteFiles } from "../agents/suite.ts";
import { spawnCommand } from "../support/command.ts";
import { fastClock } from "../support/fast-clock.ts";
import { geminiError, startGemini } from "../support/gemini.ts";
import { CONFIG, copyProject, linkNodeModules, makeProject, writeFiles } from "../support/project.ts";
import { repliesOf } from "../support/results.ts";
import { inTurn } from "../support/server.ts";
import { slidingQuota } from "../support/untidy.ts";
import { ADK_DEVTOOLS, keptEnvironment } from "./components.ts";

const shop = (cases, setup) => copyProject("__tests__/real/shop-python", suiteFiles(undefined, cases, setup));
const run = (dir, { env } = {}, ...args) => spawnCommand(dir, ["run", ...args], { ...env, ...keptEnvironment("shop") });

describe("a Workflow's result is its reply, also after a node has been tried again", () => {
  const expectResults = ({ results, output }) => {
    expect(repliesOf(results), output).toEqual(['{"status":"done"}', undefined]);
    expect(errorsOf(results)).toEqual([undefined, expect.stringContaining("not yet")]);
  };

  test("in Python", async () => {
    const source = `from google.adk import Event, Workflow
from google.adk.workflow import RetryConfig, node

tries = []

def draft(node_input: str):
    yield Event(message="A draft.")
    yield Event(output=node_input)

@node(retry_config=RetryConfig(max_attempts=2, initial_delay=0.01))
def finish(node_input: str):
    tries.append(node_input)
    if node_input == "never" or tries.count(node_input) == 1:
        raise ValueError("not yet")
    return {"status": "done"}

root_agent = Workflow(name="wf", edges=[("START", draft, finish)])
`;
    expectResults(await run(shop(["once", "never"], { files: { "shop/agent.py": source } })));
  });

  test("in TypeScript, in-process", async () => {
    const source = `import { FunctionNode, START, Workflow } from "@google/adk";
let tries = 0;
const finish = new FunctionNode("finish", (_, input) => {
  if (JSON.stringify(input).includes("never") || tries++ === 0) throw new Error("not yet");
  return { status: "done" };
}, { retryConfig: { maxAttempts: 2, initialDelay: 0.01 } });
export const rootAgent = new Workflow({ name: "wf", edges: [[START, finish]] });
`;
    const files = { "agent.ts": source, "package.json": { type: "module" } };
    const dir = makeProject(suiteFiles({ type: "module", path: "../../agent.ts" }, ["once", "never"], { files }));
    expectResults(await run(linkNodeModules(dir, ADK_DEVTOOLS)));
  });
});

test("adk api_server takes 200 cases at once with no locked database, and its model calls are all counted", async () => {
  await using gemini = await startGemini();
  const cases = Array.from({ length: 200 }, (_, at) => `Please add the item Tea${at}.`);
  const { results, output } = await run(shop(cases), gemini, "--concurrency", "200");
  expect([results.gate.result, results.gate.usage.retries], output).toEqual(["pass", undefined]);
  expect(results.gate.usage.agent.model_calls).toBe(gemini.calls.length);
});

test("a model's passing faults are ridden out, and a refusal of the key stops the run", async () => {
  await using gemini = await startGemini(inTurn(geminiError(500, "Internal."), geminiError(504, "Too slow.")));
  const dir = shop(["Hello"]);
  expect((await run(dir, gemini)).results.gate.usage.retries).toEqual({ "agent unreachable": 2 });
  gemini.script = () => geminiError(403, "No.");
  expect((await run(dir, gemini)).results.gate.stopped).toContain("check the credentials");
});

test("the quota that the agent's model states reaches us through the server", async () => {
  const refusalNow = slidingQuota({ perMinute: 4 }, () => performance.now() * 10);
  await using gemini = await startGemini(refusalNow);
  const dir = shop(Array(4).fill("Please add the item Tea."), {
    gate: { retry_s: 60, agent: { start_timeout_s: 3000 } },
  });
  const { code, output } = await run(dir, { env: { ...gemini.env, ...fastClock(10) } });
  expect([code, output]).toEqual([0, expect.stringContaining("Keeping to a quota of 4 model calls a minute")]);
});

test.each([
  ["needs Google Cloud credentials", "import google.auth\ngoogle.auth.default()\n"],
  ["is no ADK server", "from fastapi import FastAPI\napp = FastAPI()\n"],
])("a fast_api_app.py that %s is named, with a line that works", async (fault, source) => {
  await using gemini = await startGemini();
  const dir = shop(["Hello"], { files: { "shop/fast_api_app.py": source } });
  const { code, output } = await run(dir, gemini);
  expect([code, output]).toEqual([1, expect.stringContaining(`shop/fast_api_app.py ${fault}`)]);

  writeFiles(dir, { [CONFIG]: `metrics_to_run: [latency_ms]\n${/^ *(gate: .*)/m.exec(output)[1]}\n` });
  expect(repliesOf((await run(dir, gemini)).results)).toEqual([expect.any(String)]);
});
