import { Command, END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { createAgent, humanInTheLoopMiddleware, ToolMessage, tool, toolRetryMiddleware } from "langchain";
import { z } from "zod";
import { INSTRUCTIONS, MCP_SERVER, TOOLS } from "./shop.ts";

const schema = z.object({ number: z.number() });
const tools = (...names) => names.map((name) => tool(TOOLS[name], { name, schema }));
const model = new ChatOpenAI({ model: "gpt-5-mini" });
const named = (name, tools, middleware = []) =>
  createAgent({ name, model, systemPrompt: INSTRUCTIONS[name], tools, middleware });

const client = new Client({ name: "shop", version: "1" });
await client.connect(new StdioClientTransport(MCP_SERVER));
/** In the form that LangChain's MCP adapters give them. */
const warehouse = (await client.listTools()).tools.map(({ name, inputSchema }) =>
  tool(
    async (args) => {
      const { content, isError } = await client.callTool({ name, arguments: args });
      if (isError) throw new Error(content[0].text);
      return [content[0].text, []];
    },
    { name, schema: inputSchema, responseFormat: "content_and_artifact" },
  ),
);

const billing = named("billing", tools("refund", "send_email"));
const handoff = tool(
  (_, { state, toolCallId }) => {
    const messages = [...state.messages, new ToolMessage({ content: "Transferred.", tool_call_id: toolCallId })];
    return new Command({ graph: Command.PARENT, goto: "returns", update: { messages } });
  },
  { name: "transfer_to_returns", schema: z.object({}), metadata: { __handoff_destination: "returns" } },
);

const front = named(
  "shop",
  [
    ...tools("refund", "charge", "send_email", "track", "cancel"),
    ...warehouse,
    handoff,
    tool((_, { context }) => context.name(), { name: "whoami", schema }),
    tool(async ({ request }) => (await billing.invoke({ messages: [request] })).messages.at(-1).text, {
      name: "billing",
      schema: z.object({ request: z.string() }),
    }),
  ],
  [humanInTheLoopMiddleware({ interruptOn: { cancel: true } }), toolRetryMiddleware({ maxRetries: 0 })],
);

export const agent = new StateGraph(MessagesAnnotation)
  .addNode("shop", front.graph, { ends: ["returns", END] })
  .addNode("returns", named("returns", tools("send_email")).graph)
  .addEdge(START, "shop")
  .compile();
