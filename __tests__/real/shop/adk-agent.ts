import { AgentTool, FunctionTool, LlmAgent, MCPToolset } from "@google/adk";
import { z } from "zod";
import { INSTRUCTIONS, MCP_SERVER, TOOLS } from "./shop.ts";

const tool = (name, more = {}) =>
  new FunctionTool({
    name,
    description: name,
    parameters: z.object({ number: z.number() }),
    execute: TOOLS[name],
    ...more,
  });
const agent = (name, tools, more = {}) =>
  new LlmAgent({
    name,
    description: name,
    model: "gemini-3.8-flash",
    instruction: INSTRUCTIONS[name],
    tools,
    ...more,
  });

export const rootAgent = agent(
  "shop",
  [
    ...["refund", "charge", "send_email", "track"].map((name) => tool(name)),
    tool("cancel", { requireConfirmation: true }),
    new AgentTool({ agent: agent("billing", [tool("refund"), tool("send_email")]) }),
    // Given the toolset itself, ADK would start the server again before each model call.
    ...(await new MCPToolset({ type: "StdioConnectionParams", serverParams: MCP_SERVER }).getTools()),
  ],
  {
    // ADK tells the model nothing of a call to a tool that does not exist, so it would make the call for ever.
    beforeModelCallback: ({ request }) =>
      request.contents.at(-1).parts.some((part) => part.functionCall)
        ? { content: { role: "model", parts: [{ text: "Done." }] } }
        : undefined,
    subAgents: [agent("returns", [tool("send_email")])],
  },
);
