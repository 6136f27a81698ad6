import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { Memory } from "@mastra/memory";
import { z } from "zod";

const INSTRUCTION = "Help the customer. Look orders up with your tools.";

const get_order = createTool({
  id: "get_order",
  description: "Looks an order up.",
  inputSchema: z.object({ number: z.number() }),
  execute: async () => ({ status: "shipped", carrier: "Norpost" }),
});

export const supportAgent = new Agent({
  id: "support",
  name: "Support",
  instructions: INSTRUCTION,
  model: "openai/gpt-5-mini",
  tools: { get_order },
  memory: new Memory(),
});
