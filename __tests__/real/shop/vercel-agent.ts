import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport } from "@ai-sdk/mcp/mcp-stdio";
import { openai } from "@ai-sdk/openai";
import { generateText, isStepCount, ToolLoopAgent, tool } from "ai";
import { z } from "zod";
import { INSTRUCTIONS, MCP_SERVER, TOOLS } from "./shop.ts";

const model = openai.chat("gpt-5-mini");
const inputSchema = z.object({ number: z.number() });
const tools = (...names) =>
  Object.fromEntries(names.map((name) => [name, tool({ inputSchema, execute: TOOLS[name] })]));
const warehouse = await createMCPClient({ transport: new Experimental_StdioMCPTransport(MCP_SERVER) });

export const agent = new ToolLoopAgent({
  model,
  instructions: INSTRUCTIONS.shop,
  tools: {
    ...tools("refund", "charge", "send_email", "track", "cancel"),
    ...(await warehouse.tools()),
    whoami: tool({ inputSchema, execute: (_, { context }) => context.name() }),
    billing: tool({
      inputSchema: z.object({ prompt: z.string() }),
      async *execute({ prompt }) {
        yield "Asking billing.";
        const { text } = await generateText({
          model,
          instructions: INSTRUCTIONS.billing,
          prompt,
          tools: tools("refund", "send_email"),
          stopWhen: isStepCount(5),
          telemetry: { isEnabled: false },
        });
        yield text;
      },
    }),
  },
  toolApproval: { cancel: "user-approval" },
});
