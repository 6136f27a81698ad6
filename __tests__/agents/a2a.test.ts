import { randomUUID } from "node:crypto";
import { AgentCard, Message, Task } from "@a2a-js/sdk";
import { LegacyJsonRpcTransportHandler } from "@a2a-js/sdk/compat/v0_3/server";
import {
  AgentEvent,
  DefaultRequestHandler,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  ServerCallContext,
} from "@a2a-js/sdk/server";
import { describe, expect, test, vi } from "vitest";
import { NOWHERE } from "../support/process.ts";
import { casesOf, repliesOf } from "../support/results.ts";
import { serve } from "../support/server.ts";
import { errorsOf, runSuite, said, seeded } from "./suite.ts";

/**
 * The SDK's own server. `answer` gives a message's text, or a task's state, status text and artifact parts. The card
 * names an address where nothing listens, as that of a server behind a port mapping does.
 */
async function startA2a(protocolVersion: string, answer) {
  const url = `${NOWHERE}/bot/rpc`;
  const about = { name: "bot", description: "Helps.", version: "1", capabilities: {}, skills: [] };
  const modes = { defaultInputModes: ["text"], defaultOutputModes: ["text"] };
  const current = { ...about, ...modes, supportedInterfaces: [{ url, protocolBinding: "JSONRPC", protocolVersion }] };
  const legacy = { ...about, ...modes, url, protocolVersion: "0.3.0", preferredTransport: "JSONRPC" };
  const turns = [];
  const executor = {
    async execute({ userMessage, taskId, contextId, task }, bus) {
      const turn = { prompt: userMessage.parts[0].content.value, contextId, resumed: task !== undefined };
      turns.push(turn);
      const reply = answer(turn);
      const message = (text) => ({ messageId: randomUUID(), contextId, role: "ROLE_AGENT", parts: [{ text }] });
      if (typeof reply === "string") bus.publish(AgentEvent.message(Message.fromJSON(message(reply))));
      else {
        const status = { state: `TASK_STATE_${reply.state}`, message: reply.status && message(reply.status) };
        const history = reply.history?.map(message);
        const artifacts = (reply.parts ?? []).map((part) => ({ artifactId: randomUUID(), parts: [part] }));
        bus.publish(AgentEvent.task(Task.fromJSON({ id: taskId, contextId, status, artifacts, history })));
      }
      bus.finished();
    },
    cancelTask: async () => {},
  };
  const handler = new DefaultRequestHandler(AgentCard.fromJSON(current), new InMemoryTaskStore(), executor);
  const isLegacy = protocolVersion === "0.3";
  const rpc = new (isLegacy ? LegacyJsonRpcTransportHandler : JsonRpcTransportHandler)(handler);
  const server = await serve(async ({ path, json }) => {
    if (path === "/bot/.well-known/agent-card.json") return { json: isLegacy ? legacy : current };
    if (path !== "/bot/rpc") return undefined;
    return { json: await rpc.handle(json, new ServerCallContext({ requestedVersion: protocolVersion })) };
  });
  return Object.assign(server, { turns, config: { type: "a2a", url: `${server.url}/bot` } });
}

describe.each([
  ["1.0", "SendMessage"],
  ["0.3", "message/send"],
])("protocol %s", (version, method) => {
  test("a message, or a task's artifacts, is the reply", async () => {
    const parts = [
      { data: { id: "1", name: "look", args: { cityName: "Lima" } }, metadata: { adk_type: "function_call" } },
      { text: "Sunny" },
      { text: "Or is it?", metadata: { adk_thought: true } },
    ];
    await using agent = await startA2a(version, ({ prompt }) =>
      prompt === "message" ? "Hello" : { state: "COMPLETED", status: "Done", parts },
    );
    const run = await runSuite(agent.config, ["message", "task"], { args: ["-H", "X-Team: blue"], spawned: true });

    expect(run.output).toContain("RESULT: PASS");
    expect(repliesOf(run.results)).toEqual(["Hello", "Sunny"]);
    expect(casesOf(run.results)[1].agent_data.turns[0].events[1].content.parts).toEqual([
      { function_call: { id: "1", name: "look", args: { cityName: "Lima" } } },
    ]);
    expect(agent.requests.at(-1)).toMatchObject({ json: { method }, headers: { "x-team": "blue" } });
  });

  test("all of a task's artifacts are the reply, and one that waits without a question is paused", async () => {
    await using agent = await startA2a(version, ({ prompt }) =>
      prompt === "two"
        ? { state: "COMPLETED", status: "Done", parts: [{ text: "Sunny" }, { text: "Source: the sky" }] }
        : { state: "INPUT_REQUIRED", history: ["One moment."] },
    );
    const { results } = await runSuite(agent.config, ["two", "waits"]);
    expect(repliesOf(results)[0]).toBe("Sunny\n\nSource: the sky");
    expect(casesOf(results)[1].gate.paused).toEqual([{ name: "input_required", args: {} }]);
  });

  test("artifacts that say nothing, or only give an error, are no reply", async () => {
    const parts = [{ text: "" }, { data: {} }, { data: { error: "Boom" } }, { data: { hits: 0 } }];
    await using agent = await startA2a(version, ({ prompt }) => ({
      state: "COMPLETED",
      status: "Done",
      parts: [JSON.parse(prompt)],
    }));
    const { results } = await runSuite(
      agent.config,
      parts.map((part) => JSON.stringify(part)),
    );
    const errors = ["never answered", "never answered", "Boom"].map((words) => expect.stringContaining(words));
    expect(errorsOf(results)).toEqual([...errors, undefined]);
  });

  test("a task with only a history has not answered, unless the config says that its answer is there", async () => {
    await using agent = await startA2a(version, () => ({ state: "COMPLETED", history: ["Looking"] }));
    expect(errorsOf((await runSuite(agent.config, ["Hi"])).results)[0]).toMatch(/never answered.*only its history/);
    const declared = await runSuite({ ...agent.config, response: "messages" }, ["Hi"]);
    expect([declared.code, ...repliesOf(declared.results)]).toEqual([0, "Looking"]);
  });

  test("an answer that is in the history and an artifact too was said once", async () => {
    const task = { state: "COMPLETED", status: "Done", history: ["Looking", "Sunny"], parts: [{ text: "Sunny" }] };
    await using agent = await startA2a(version, () => task);
    const { events } = casesOf((await runSuite(agent.config, ["Hi"])).results)[0].agent_data.turns[0];
    expect(events.map(({ content }) => content.parts[0].text)).toEqual(["Looking", "Done", "Sunny"]);
  });

  test("a follow-up continues a paused task, in a context that only its case has", async () => {
    await using agent = await startA2a(version, ({ prompt, resumed }) =>
      resumed
        ? { state: "COMPLETED", status: "Done", parts: [{ text: `Booked ${prompt}` }] }
        : { state: "INPUT_REQUIRED", status: "Where to?" },
    );
    const cases = [["Lima"], ["Oslo"], []].map((follow_ups) => ({ prompt: "Book", follow_ups }));
    const run = await runSuite(agent.config, cases);
    expect(repliesOf(run.results)).toEqual(["Booked Lima", "Booked Oslo", "Where to?"]);
    expect(new Set(agent.turns.map(({ contextId }) => contextId)).size).toBe(3);
  });

  test("a task that does not finish is an error, and only overload is retried", async () => {
    // The SDK logs what its agent throws.
    using _quiet = vi.spyOn(console, "error").mockImplementation(() => {});
    let isBusy = true;
    await using agent = await startA2a(version, ({ prompt }) => {
      if (prompt === "throws") throw new Error("tool exploded");
      if (prompt !== "busy") return { state: prompt, status: "Sorry", parts: [{ text: "Half" }] };
      if (!isBusy) return "Hello";
      isBusy = false;
      return { state: "FAILED", status: "429 RESOURCE_EXHAUSTED" };
    });
    const run = await runSuite(agent.config, ["FAILED", "REJECTED", "throws", "busy"]);
    expect(errorsOf(run.results)).toEqual([
      ...["Sorry (TASK_STATE_FAILED)", "TASK_STATE_REJECTED", "tool exploded"].map((text) =>
        expect.stringContaining(text),
      ),
      undefined,
    ]);
    expect(repliesOf(run.results)).toEqual([undefined, undefined, undefined, "Hello"]);
    expect(agent.turns).toHaveLength(5);
  });
});

test("a task that stays at work is polled until the deadline", async () => {
  await using agent = await startA2a("1.0", () => ({ state: "WORKING", status: "Thinking" }));
  const run = await runSuite({ ...agent.config, timeout_s: 2 }, ["Hi"]);
  expect(errorsOf(run.results)).toEqual([expect.stringContaining("timed out")]);
  expect(agent.requests.at(-1).json.method).toBe("GetTask");
});

test("a URL with no card is refused, naming where it was looked for", async () => {
  await using server = await serve(() => undefined);
  const run = await runSuite({ type: "a2a", url: server.url }, ["Hi"]);
  expect(run.code).toBe(1);
  expect(run.output).toContain(`No usable A2A agent card is at ${server.url}/.well-known/agent-card.json`);
});

test("seeded history and state are refused, not dropped", async () => {
  const run = await runSuite({ type: "a2a", url: NOWHERE }, [
    seeded(said("user", "a"), said("model", "b"), said("user", "c")),
    { prompt: "a", session_state: { plan: "paid" } },
  ]);
  expect(run.code).toBe(1);
  expect(run.output).toMatch(/seeded history, which A2A cannot carry.*seeds state, which A2A cannot carry/s);
});
