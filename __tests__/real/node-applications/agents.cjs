// Each framework's CommonJS copy, which is not the one that an import finds. Only the one under test is loaded.
const { z } = require("zod");

/** imported.ts puts the ES modules in their place. */
const load = globalThis.loadImported ?? require;

const description = "A tool.";
const schema = z.object({ number: z.number() });
const outputSchema = z.object({ said: z.string() });
const openai = () => load("@ai-sdk/openai").openai;
const hasSearch = Boolean(process.env.HAS_SEARCH);

/** `make` is given pairs of a tool's name and its function. */
const FRAMEWORKS = {
  adk: {
    make(name, functions) {
      const { FunctionTool, GOOGLE_SEARCH, LlmAgent } = load("@google/adk");
      const tools = functions.map(
        ([name, execute]) => new FunctionTool({ name, description, parameters: schema, execute }),
      );
      return new LlmAgent({ name, model: "gemini-3.8-flash", tools: hasSearch ? [GOOGLE_SEARCH] : tools });
    },
    async run(agent, text) {
      const runner = new (load("@google/adk").InMemoryRunner)({ agent });
      for await (const _ of runner.runEphemeral({ userId: "user", newMessage: { role: "user", parts: [{ text }] } }));
    },
  },
  vercel: {
    make(id, functions) {
      const { ToolLoopAgent } = load("ai");
      const tools = Object.fromEntries(
        functions.map(([name, execute]) => [name, { inputSchema: schema, outputSchema, execute }]),
      );
      const model = openai()("gpt-5-mini");
      return new ToolLoopAgent({ id, model, tools: hasSearch ? { web_search: openai().tools.webSearch() } : tools });
    },
    run: async (agent, prompt) => (await agent.stream({ prompt })).text,
  },
  mastra: {
    make(name, [[lateName, late], ...functions]) {
      const { Agent } = load("@mastra/core/agent");
      const { createTool } = load("@mastra/core/tools");
      const tools = functions.map(([id, execute]) => [
        id,
        createTool({ id, description, inputSchema: schema, outputSchema, execute }),
      ]);
      // A tool of Vercel's SDK, which comes only once the run has begun.
      const added = { [lateName]: { description, inputSchema: schema, execute: late } };
      return new Agent({
        id: name,
        name,
        instructions: "Help.",
        model: openai()("gpt-5-mini"),
        tools: hasSearch ? { web_search: openai().tools.webSearch() } : Object.fromEntries(tools),
        defaultOptions: { prepareStep: ({ tools }) => ({ tools: { ...tools, ...added } }) },
      });
    },
    run: async (agent, prompt) => (await agent.stream(prompt)).text,
  },
  langchain: {
    make(name, functions) {
      const { ChatOpenAI } = load("@langchain/openai");
      const { createAgent, tool } = load("langchain");
      const tools = functions.map(([name, execute]) => tool(execute, { name, schema }));
      const model = new ChatOpenAI({ model: "gpt-5-mini" });
      // With any such middleware, what a tool throws ends the run.
      const middleware = [{ name: "passing", wrapToolCall: (request, handler) => handler(request) }];
      return createAgent({ name, model, middleware, tools: hasSearch ? [{ type: "web_search" }] : tools });
    },
    run: (agent, prompt) => agent.invoke({ messages: [prompt] }),
  },
  openai: {
    make(name, functions) {
      const { Agent, tool, webSearchTool } = load("@openai/agents");
      const tools = functions.map(([name, execute]) =>
        tool({ name, description, parameters: schema, outputSchema, execute }),
      );
      return new Agent({ name, tools: hasSearch ? [webSearchTool()] : tools });
    },
    run: (agent, prompt) => load("@openai/agents").run(agent, prompt),
  },
};

const { make, run } = FRAMEWORKS[process.env.FRAMEWORK];
const sendEmail = ["send_email", () => require("node:fs").writeFileSync("outbox", "sent")];

async function consult() {
  await run(make("adviser", [sendEmail, ["wipe", () => ({ said: "Wiped." })]]), "Order 7: send_email.");
  return { said: "Consulted." };
}

exports.agent = make("shop", [sendEmail, ["refund", () => ({ said: "Refunded." })], ["consult", consult]]);
