import { openai } from "@ai-sdk/openai";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { MCPClient } from "@mastra/mcp";
import { z } from "zod";
import { INSTRUCTIONS, MCP_SERVER, TOOLS } from "./shop.ts";

const tool = (id, more = {}) =>
  createTool({ id, description: id, inputSchema: z.object({ number: z.number() }), execute: TOOLS[id], ...more });
const tools = (...names) => Object.fromEntries(names.map((name) => [name, tool(name)]));
const settings = (id) => ({ id, name: id, instructions: INSTRUCTIONS[id], model: openai.chat("gpt-5-mini") });
const warehouse = new MCPClient({ servers: { warehouse: MCP_SERVER } });

export const agent = new Agent({
  ...settings("shop"),
  tools: {
    ...tools("refund", "charge", "send_email", "track"),
    ...(await warehouse.listTools()),
    cancel: tool("cancel", { requireApproval: true }),
    whoami: tool("whoami", { execute: (_, { requestContext }) => requestContext.get("name")() }),
  },
  agents: { billing: new Agent({ ...settings("billing"), tools: tools("refund", "send_email") }) },
});
