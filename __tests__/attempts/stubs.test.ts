// What can be told of stubs without a framework. `real/world.test.ts` plays them in each.
import { expect, test } from "vitest";
import { runFunction, runSuite } from "../agents/suite.ts";
import { casesRead, ECHO_CONFIG, echoProject, refusal } from "../support/echo-project.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";

const STUB = { send_email: { returns: { sent: true } } };
const HI = { prompt: "Hi", reference: "Hi" };

test.each([
  [{ send_email: { return: 1 } }, 'tools.send_email: must be "live", {returns: ...}'],
  [{ send_email: { returns: 1, error: "Both" } }, "tools.send_email: must be"],
  [{ send_email: "stub" }, "tools.send_email: must be"],
  [{ send_email: [] }, "tools.send_email: must be"],
  [{ send_email: [{ returns: 1 }, { args: { to: "a" }, returns: 2 }] }, "has a stub that can never answer"],
  [
    {
      send_email: [
        { args: { to: "a" }, returns: 1 },
        { args: { to: "a", cc: "b" }, returns: 2 },
      ],
    },
    "Put the narrower first",
  ],
])("the stubs %j are refused, in a case and in the config", async (tools, message) => {
  expect(await refusal(echoProject({ [DATASET]: [{ ...HI, tools }] }))).toContain(message);
  const config = { ...ECHO_CONFIG, gate: { ...ECHO_CONFIG.gate, tools } };
  expect(await refusal(echoProject({ [DATASET]: [HI], [CONFIG]: config }))).toContain(message);
});

test.each(["tools", "hooks"])("%s outside gate is refused, since the real tools would run", async (key) => {
  const project = echoProject({ [DATASET]: [HI], [CONFIG]: { ...ECHO_CONFIG, [key]: STUB } });
  expect(await refusal(project)).toContain(`"${key}" does nothing here. Put it under gate.`);
});

test("a sheet holds stubs as JSON, and vars fill them", async () => {
  const sheet = 'prompt,tools,vars\nHi,"{""look"": {""returns"": ""{{n}}""}}","{""n"": 7}"\n';
  const [{ tools }] = await casesRead(echoProject({ "cases.csv": sheet }), "--dataset", "cases.csv");
  expect(tools).toEqual({ look: { returns: 7 } });
});

test("a list of tools is still the user's own field", async () => {
  expect(await refusal(echoProject({ [DATASET]: [{ ...HI, tools: ["search"] }] }))).toContain(
    'nothing uses the field "tools"',
  );
});

test("an agents-cli project is refused before spending, with the path that can be stubbed", async () => {
  const project = makeProject({
    "app/agent.py": "",
    [CONFIG]: { ...ECHO_CONFIG, gate: { tools: STUB } },
    [DATASET]: [HI],
  });
  expect(await refusal(project)).toContain("gate: { agent: { path: app/agent.py } }");
});

test("a server and a plain function are refused before any case is sent", async () => {
  await using server = await startJsonAgent();
  const cases = ["a", { prompt: "b", tools: STUB }];
  const [served, plain] = [
    await runSuite(server.config, cases),
    await runFunction('export default () => { console.log("Sent"); };', cases),
  ];
  expect([served.stderr, server.requests]).toEqual([
    expect.stringContaining("an agent behind a server cannot be stubbed"),
    [],
  ]);
  expect([plain.code, plain.results]).toEqual([1, undefined]);
  expect(plain.output).toContain("a plain function cannot be stubbed");
  expect(plain.output).not.toContain("Sent");
});

test("marking tools live, or ignoring a dataset's own tools, stubs nothing", async () => {
  const gate = { tools: { look: "live" }, fields: { tools: "ignore" } };
  const { code, output } = await runFunction(
    'export default () => "ok";',
    [{ prompt: "a", tools: { look: "Finds things" } }],
    { gate },
  );
  expect(code, output).toBe(0);
});
