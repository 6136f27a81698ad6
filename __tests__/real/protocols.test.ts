import { randomBytes } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { CONFIG, editFile, makeProject } from "../support/project.ts";
import { repliesOf, scoresOf } from "../support/results.ts";
import { freePort } from "../support/server.ts";
import { SUPPORT_CASES, startSupportModel } from "../support/support-model.ts";
import { LITELLM, startServer } from "./components.ts";
import { breakAgent, PASSED, supportProject } from "./support-desk.ts";

const model = await startSupportModel();
afterAll(() => model.close());

const proxyKey = `sk-${randomBytes(32).toString("hex")}`;
const env = { ...model.env, LITELLM_LOCAL_MODEL_COST_MAP: "true", LITELLM_MASTER_KEY: proxyKey };
const run = (dir, ...flags) => spawnCommand(dir, ["run", ...flags, "-H", `Authorization: Bearer ${proxyKey}`], env);
const REPLIES = ["It has shipped.", "Hi. How can I help?", "The carrier is Norpost."];
const uvicorn = (port) => `.venv/bin/python -m uvicorn pydantic_server:app --port ${port}`;

const SERVERS = [
  {
    protocol: "vercel-ui",
    file: "vercel-agent.ts",
    command: (port) => `node vercel-server.ts ${port}`,
    approval: ["execute:", "needsApproval: true, execute:"],
    yes: { confirmed: true },
  },
  ...["vercel-ui", "ag-ui"].map((protocol) => ({
    protocol,
    file: "pydantic_agent.py",
    command: uvicorn,
    approval: [
      /INSTRUCTION\)\s+@agent.tool_plain/,
      'INSTRUCTION, output_type=[str, __import__("pydantic_ai").DeferredToolRequests])\n@agent.tool_plain(requires_approval=True)',
    ],
    yes: { approved: true },
  })),
];

describe.each(SERVERS)("$protocol, served for $file", ({ protocol, file, command, approval, yes }) => {
  const projectWith = async (setup) => {
    const port = await freePort();
    return supportProject({ protocol, url: `http://127.0.0.1:${port}/${protocol}`, command: command(port) }, setup);
  };

  test("passes and replays, and its broken twin is blocked", async () => {
    const dir = await projectWith();
    const healthy = await run(dir);
    expect(healthy.verdict, healthy.output).toBe(PASSED);
    expect(repliesOf(healthy.results)).toEqual(REPLIES);
    expect((await run(dir, "--replay")).output).toContain("3 of 3 cases are untouched.");

    breakAgent(dir, file);
    const broken = await run(dir);
    expect([broken.code, scoresOf(broken.results, "trajectory_exact_match")]).toEqual([1, [0, 1, 0]]);
  });

  test("a pause for approval is said, and can be answered", async () => {
    const answered = {
      ...SUPPORT_CASES[0],
      id: "yes",
      follow_ups: [{ function_response: { name: "get_order", response: yes } }],
    };
    const dir = await projectWith({ cases: [SUPPORT_CASES[0], answered] });
    editFile(dir, file, ...approval);
    const { results, output } = await run(dir);

    expect(output).toContain('ended paused, waiting for an answer to get_order({"number":1042})');
    expect(repliesOf(results), output).toEqual([undefined, "It has shipped."]);
    expect(scoresOf(results, "trajectory_exact_match")).toEqual([1, 1]);
  });

  test("a stream that ends in the model's error is not graded", async () => {
    model.script = () => ({ status: 400, json: { error: { message: "No such thing." } } });
    const { results, code } = await run(await projectWith());
    model.script = undefined;

    expect([code, scoresOf(results, "contains")]).toEqual([1, [null, null, null]]);
  });
});

describe("LiteLLM's proxy", () => {
  let proxy: Awaited<ReturnType<typeof startServer>>;

  beforeAll(async () => {
    const cwd = makeProject({
      "proxy.yaml": { model_list: [{ model_name: "agent", litellm_params: { model: "openai/gpt-5-mini" } }] },
    });
    proxy = await startServer(LITELLM, ["--config", "proxy.yaml"], { cwd, env });
    return proxy.stop;
  });

  // These two APIs leave tools to the client, so the cases supply the tool's result.
  const result = { function_response: { name: "get_order", response: { status: "shipped", carrier: "Norpost" } } };
  const cases = SUPPORT_CASES.map((one) =>
    one.id === "no_tool" ? one : { ...one, follow_ups: [result, ...(one.follow_ups ?? [])] },
  );

  describe.each(["openai-chat", "openai-responses"])("serving %s", (protocol) => {
    test.each([false, true])("passes with stream %s, and its broken twin is blocked", async (stream) => {
      const dir = supportProject(
        { protocol, url: `${proxy.url}/v1`, body: { stream } },
        { cases, metrics: ["total_tokens"] },
      );
      const healthy = await run(dir);
      expect(healthy.verdict, healthy.output).toBe(PASSED);
      expect(repliesOf(healthy.results)).toEqual(REPLIES);
      expect(scoresOf(healthy.results, "total_tokens")).toEqual([60, 30, 90]);

      if (!stream) return;
      editFile(dir, CONFIG, "stream: true", "{ stream: true, instructions: Never call tools. }");
      const broken = await run(dir);
      expect([broken.code, scoresOf(broken.results, "contains")], broken.output).toEqual([1, [null, 1, null]]);
    });
  });
});
