import { openai } from "@ai-sdk/openai";
import { ToolLoopAgent, tool } from "ai";
import { z } from "zod";

const INSTRUCTION = "Help the customer. Look orders up with your tools.";

const get_order = tool({
  description: "Looks an order up.",
  inputSchema: z.object({ number: z.number() }),
  execute: async () => ({ status: "shipped", carrier: "Norpost" }),
});

export const supportAgent = new ToolLoopAgent({
  model: openai.chat("gpt-5-mini"),
  instructions: INSTRUCTION,
  tools: { get_order },
});
