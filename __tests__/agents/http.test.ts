import { expect, test } from "vitest";
import { startJsonAgent } from "../support/json-agent.ts";
import { startOpenAi } from "../support/openai.ts";
import { casesOf, repliesOf } from "../support/results.ts";
import { errorsOf, runSuite, said, seeded } from "./suite.ts";

test("a prompt arrives as it was written, with the headers", async () => {
  await using agent = await startJsonAgent();
  const prompt = 'He said "}, {state} $& \\ \n 東京';
  const body = { input: "{prompt}", options: { label: "Q: {prompt}", stream: false } };
  const run = await runSuite({ ...agent.config, body }, [prompt], { args: ["-H", "X-Team: blue: 2"] });

  expect(agent.requests[0].json).toEqual({ input: prompt, options: { label: `Q: ${prompt}`, stream: false } });
  expect(agent.requests[0].headers).toMatchObject({ "x-team": "blue: 2", "content-type": "application/json" });
  expect(repliesOf(run.results)).toEqual([`You said: ${prompt}`]);
});

test("an OpenAI-style server gets the history, and its tool calls and tokens are read", async () => {
  await using server = await startOpenAi();
  const tools = [{ type: "function", function: { name: "get_weather", parameters: { properties: { city: {} } } } }];
  const agent = {
    type: "http",
    url: `${server.baseUrl}/chat/completions`,
    body: { model: "m", tools, messages: [{ role: "system", content: "Help." }, "{messages}"] },
    response: "choices.0.message.content",
    tool_calls: "choices[0].message.tool_calls",
  };
  const history = seeded(said("user", "My name is Ada"), said("model", "Hello"), said("user", "What is my name?"));
  const run = await runSuite(agent, [history, "weather in Lima"]);

  expect(repliesOf(run.results)).toEqual(["Your name is Ada.", undefined]);
  const { agent_data, gate } = casesOf(run.results)[1];
  expect(agent_data.turns[0].events[0].content.parts).toEqual([
    { function_call: { name: "get_weather", args: { city: "Lima" } } },
  ]);
  expect(gate.usage).toEqual({ calls: 0, input_tokens: 20, output_tokens: 10 });
});

test("the reply may be the last message, text blocks without their thinking, or structured output", async () => {
  const contents = {
    blocks: [
      { type: "thinking", thinking: "Paris" },
      { type: "text", text: "Lyon" },
    ],
    parts: [{ thought: true, text: "Paris" }, { text: "Lyon" }],
    structured: { city: "Lyon" },
    list: [{ type: "flight", to: "Lyon" }],
  };
  await using agent = await startJsonAgent((prompt) => ({ json: { messages: [{}, { content: contents[prompt] }] } }));
  const run = await runSuite({ ...agent.config, response: "messages.-1.content" }, Object.keys(contents));
  expect(repliesOf(run.results)).toEqual(["Lyon", "Lyon", '{"city":"Lyon"}', '[{"type":"flight","to":"Lyon"}]']);
});

const BAD_REPLIES = {
  404: [{ status: 404, json: { output: "graded" } }, "HTTP 404"],
  500: [{ status: 500, json: { output: "graded" } }, "HTTP 500"],
  path: [{ json: { answer: "x" } }, 'nothing at "output" (gate.agent.response)'],
  html: [{ body: "<html>Sign in</html>" }, "not JSON: <html>"],
  error: [{ json: { output: "graded", error: { message: "tool failed" } } }, "tool failed"],
  cut: [{ json: { output: "graded" }, end: "cut" }, "was cut"],
  deep: [{ body: `{"output":${"[".repeat(50_000)}${"]".repeat(50_000)}}` }, "nested deeper than the limit"],
};

test("a reply that is not 2xx, or lacks the path, is an error and is never graded", async () => {
  await using agent = await startJsonAgent((prompt) => BAD_REPLIES[prompt][0]);
  const run = await runSuite(agent.config, Object.keys(BAD_REPLIES));
  expect(run.code).toBe(1);
  expect(errorsOf(run.results)).toEqual(Object.values(BAD_REPLIES).map(([, text]) => expect.stringContaining(text)));
  expect(repliesOf(run.results).filter(Boolean)).toEqual([]);
  expect(agent.requests).toHaveLength(Object.keys(BAD_REPLIES).length);
});

test("a session id lasts for one case", async () => {
  await using agent = await startJsonAgent();
  const cases = ["a", "b"].map((prompt) => ({ prompt, follow_ups: [prompt] }));
  await runSuite({ ...agent.config, body: { input: "{prompt}", thread: "t-{session_id}" } }, cases);
  expect(agent.requests).toHaveLength(4);
  expect(new Set(agent.requests.map(({ json }) => json.thread)).size).toBe(2);
  expect(new Set(agent.requests.map(({ json }) => json.thread + json.input)).size).toBe(2);
});

test("what the body cannot carry is refused before anything is sent", async () => {
  await using agent = await startJsonAgent();
  const run = await runSuite(agent.config, [
    seeded(said("user", "a"), said("model", "b"), said("user", "c")),
    { prompt: "a", session_state: { plan: "paid" } },
    { prompt: "a", follow_ups: ["b"] },
  ]);
  expect(run.code).toBe(1);
  expect(run.output).toMatch(/no \{messages\}\..*no \{state\}.*no \{messages\} or \{session_id\}/s);
  expect(agent.requests).toEqual([]);
});

test("the url option beats the config's and keeps the type", async () => {
  await using configured = await startJsonAgent(() => "configured");
  await using named = await startJsonAgent(() => "named");
  const run = await runSuite(configured.config, ["Hi"], { args: ["--url", named.url] });
  expect(repliesOf(run.results)).toEqual(["named"]);
});

test("requests say who sends them and what they accept, unless a header of the user's does", async () => {
  await using agent = await startJsonAgent();
  await runSuite(agent.config, ["a"]);
  await runSuite(agent.config, ["a"], { args: ["-H", "User-Agent: mine"] });
  expect(agent.requests.map(({ headers }) => [headers["user-agent"], headers.accept])).toEqual([
    [expect.stringMatching(/^agent-eval-gate\/\d/), "*/*"],
    ["mine", "*/*"],
  ]);
});
