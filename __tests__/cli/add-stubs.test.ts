import { existsSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stubsFrom } from "../../src/datasets/import/recorded-stubs.ts";
import { covers } from "../../src/model/covers.ts";
import { stubsInForce, stubsSchema } from "../../src/model/stubs.ts";
import { runCommand } from "../support/command.ts";
import { casesRead, ECHO_AGENT, ECHO_CONFIG, echoProject, said } from "../support/echo-project.ts";
import { CONFIG } from "../support/project.ts";
import { exported, span } from "../support/spans.ts";

const event = (author, part, actions = undefined) => ({ author, content: { parts: [part] }, actions });
/** Each call is [name, args, response, actions]. */
const eventsOf = (prompt, calls) => [
  { author: "user", content: said(prompt) },
  ...calls.flatMap(([name, args, response, actions], at) => [
    event("shop", { function_call: { id: `c${at}`, name, args } }),
    ...(response ? [event("shop", { function_response: { id: `c${at}`, name, response } }, actions)] : []),
  ]),
];
const session = (...calls) => ({ events: eventsOf("Hi", calls) });

async function add(recorded, { files = {}, dataset = "a.yaml", source = "--from", env = {} } = {}) {
  const project = echoProject({ "in.json": recorded, ...files });
  const run = await runCommand(project, ["add", source, "in.json", "--stubs", "--dataset", dataset], env);
  expect(run.code, run.output).toBe(0);
  return { ...run, added: (await casesRead(project, "--dataset", dataset)).at(-1) };
}

test("the stubs give every recorded call its own result again", () => {
  const value = fc.constantFrom(1, 2, "a", null, {}, { x: 1 }, { x: 1, y: 2 }, [1]);
  const args = fc.dictionary(fc.constantFrom("a", "b", "c"), value, { noNullPrototype: true });
  const selector = (call) => JSON.stringify(Object.entries(call.args).sort());
  const calls = fc.uniqueArray(fc.record({ args, returns: fc.nat(2) }), { minLength: 1, selector });
  const property = fc.property(calls, (made) => {
    const { stubs } = stubsFrom(made.map(({ args, returns }) => ({ name: "look", args, gave: { returns } })));
    const rules = stubsInForce({}, stubsSchema().parse(stubs)).look as { args?: object; returns?: unknown }[];
    for (const call of made)
      expect(rules.find((rule) => covers(rule.args ?? {}, call.args)).returns).toBe(call.returns);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe.concurrent("add --stubs", () => {
  test.for(["--from", "--session"])("%s matches by as few arguments as tell the results apart", async (source) => {
    const { added, stderr } = await add(
      session(
        ["order", { id: 1, why: "They asked" }, { status: "sent" }],
        ["order", { id: 2, why: "They asked again" }, { error: "No such order" }],
        ["search", { q: "returns" }, { result: "30 days" }],
        ["search", { q: "refunds" }, { result: "30 days" }],
        ["transfer_to_savings", { amount: 5 }, { result: { ok: true } }],
        ["transfer_to_agent", { agent_name: "desk" }, { result: null }],
        ["set_model_response", { status: "sent" }, { status: "sent" }],
      ),
      { source },
    );
    expect(added.tools).toEqual({
      order: [
        { args: { id: 1 }, returns: { status: "sent" } },
        { args: { id: 2 }, error: "No such order" },
      ],
      search: { returns: "30 days" },
      transfer_to_savings: { returns: { result: { ok: true } } },
    });
    expect(stderr).not.toMatch(/stub/);
  });

  test("names the calls that its stubs cannot give again", async () => {
    const { added, stderr } = await add(
      session(
        ["order", { id: 1 }, { status: "sent" }],
        ["order", { id: 2 }],
        ["email", {}],
        ["stock", {}, { error: "Busy" }],
        ["stock", {}, { left: 3 }],
        ["escalate", {}, { ok: true }, { transferToAgent: "desk" }],
      ),
    );
    expect(added.tools).toEqual({
      order: [{ args: { id: 1 }, returns: { status: "sent" } }],
      stock: { returns: { left: 3 } },
    });
    expect(stderr).toContain("No result was recorded for calls of order, email,");
    expect(stderr).toContain("The same call of stock gave different results");
    expect(stderr).toContain("there is none for escalate");
    expect((await add(session())).stderr).toContain("will really run");
  });

  test.for([true, false])("takes ADK's request for approval for no result: %s", async (confirmed) => {
    const name = "adk_request_confirmation";
    const { events } = session(["refund", {}, { error: "Confirm it" }], [name, { originalFunctionCall: { id: "c0" } }]);
    events.push(
      event("user", { function_response: { id: "c1", name, response: { confirmed } } }),
      event("shop", {
        function_response: { id: "c0", name: "refund", response: confirmed ? { ok: 1 } : { error: "No" } },
      }),
    );
    expect((await add({ events })).added.tools).toEqual(confirmed ? { refund: { returns: { ok: 1 } } } : undefined);
  });

  const HOOKS = {
    [CONFIG]: { ...ECHO_CONFIG, gate: { agent: ECHO_AGENT, hooks: "../../hooks.mjs" } },
    "hooks.mjs": "export function beforeAttempt() {}\n",
  };
  const formats = ["a.json", "a.jsonl", "a.yaml", "a.csv", "a.tsv"];
  test.for(formats.flatMap((dataset) => [false, true].map((hasHooks) => ({ dataset, hasHooks }))))(
    "$dataset gives back what was recorded, but for secrets (hooks: $hasHooks)",
    async ({ dataset, hasHooks }) => {
      const texts = ["{{name}}", '{{{a}}} {% if b %} {{ "{{" }}', ' "a",\n\tb; ', "1.10", "no", "", null, 1.5];
      const key = "k3y-0f-the-sh0p-12345";
      const calls = [
        ["look", { q: "{{q}}" }, { texts, key }],
        ["look", { q: "007" }, { error: "No {{q}}" }],
      ];
      const { added, stderr } = await add(
        { events: eventsOf("Dear {{name}}", calls) },
        { dataset, files: hasHooks ? HOOKS : {}, env: { SHOP_API_KEY: key } },
      );
      const look = [
        { args: { q: "{{q}}" }, returns: { texts, key: "***" } },
        { args: { q: "007" }, error: "No {{q}}" },
      ];
      expect(added).toEqual({ prompt: said("Dear {{name}}"), tools: { look }, ...(hasHooks && { vars: {} }) });
      expect(stderr).toContain("Hid a secret");
    },
  );

  test("keeps braces in a file of promptfoo's, whose tests all get its vars", async () => {
    const tests = { prompts: ["{{q}}"], defaultTest: { vars: { name: "Ada" } }, tests: [{ vars: { q: "Hello" } }] };
    const { added } = await add(session(["look", {}, { result: "{{name}}" }]), { files: { "a.yaml": tests } });
    expect(added.tools).toEqual({ look: { returns: "{{name}}" } });
  });

  test("a trace's case keeps its vars and its own stubs", async () => {
    const events = eventsOf("Hi", [
      ["look", {}, { result: "{{name}}" }],
      ["charge", {}, { error: "Declined" }],
    ]);
    const [vars, charge] = [{ name: "Ada" }, { args: { amount: 5 }, error: "Declined" }];
    const trace = { prompt: said("Hi"), vars, tools: { charge }, agent_data: { turns: [{ events }] } };
    const { added } = await add({ eval_cases: [trace] }, { source: "--traces" });
    expect(added).toEqual({ prompt: said("Hi"), vars, tools: { look: { returns: "{{name}}" }, charge } });
  });

  const genAi = {
    "gen_ai.operation.name": "chat",
    "gen_ai.input.messages": JSON.stringify([
      { role: "user", parts: [{ type: "text", content: "Hi" }] },
      { role: "assistant", parts: [{ type: "tool_call", id: "1", name: "price", arguments: { id: 7 } }] },
      { role: "tool", parts: [{ type: "tool_call_response", id: "1", response: "1.10" }] },
    ]),
  };
  const openInference = {
    "openinference.span.kind": "LLM",
    "llm.input_messages.0.message.role": "user",
    "llm.input_messages.0.message.content": "Hi",
    "llm.input_messages.1.message.tool_calls.0.tool_call.id": "1",
    "llm.input_messages.1.message.tool_calls.0.tool_call.function.name": "price",
    "llm.input_messages.2.message.tool_call_id": "1",
    "llm.input_messages.2.message.content": "1.10",
  };
  const tool = (name, more = {}) => ({ "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name, ...more });
  const sideBySide = (...spans) => exported(spans.map((attributes, at) => span("t", `s${at}`, "", at, attributes)));

  test.for([genAi, openInference])("reads the model's messages where tools have no spans: %#", async (attributes) => {
    expect((await add(sideBySide(attributes))).added.tools).toEqual({ price: { returns: "1.10" } });
  });

  test("tools' spans that stand beside the model's belong to its conversation", async () => {
    const result = (text) => ({ "gen_ai.tool.call.result": text });
    const spans = [genAi, tool("price"), tool("stock", result("3")), tool("email", result("__REDACTED__"))];
    const { added, stdout, stderr } = await add(sideBySide(...spans));
    expect(stdout).toContain("Found 1 conversation:");
    expect(added.tools).toEqual({ price: { returns: "1.10" }, stock: { returns: 3 } });
    expect(stderr).toContain("No result was recorded for calls of email,");
  });

  test.for([
    [["--from", "in.json"], "an agent behind a server cannot be stubbed"],
    [["--prompt", "Hi"], "--stubs needs --from"],
  ])("refuses %j, and writes nothing", async ([flags, message]) => {
    const config = { ...ECHO_CONFIG, gate: { agent: { protocol: "vercel-ui", url: "http://127.0.0.1:9" } } };
    const project = echoProject({ [CONFIG]: config, "in.json": session(["look", {}, { ok: true }]) });
    const run = await runCommand(project, ["add", ...flags, "--stubs", "--dataset", "a.yaml"]);
    expect(run.stderr).toContain(message);
    expect([run.code > 0, existsSync(join(project, "a.yaml"))]).toEqual([true, false]);
  });
});
