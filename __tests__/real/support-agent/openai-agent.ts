import { Agent, tool } from "@openai/agents";
import { z } from "zod";

const INSTRUCTION = "Help the customer. Look orders up with your tools.";

const getOrder = tool({
  name: "get_order",
  description: "Looks an order up.",
  parameters: z.object({ number: z.number() }),
  execute: async () => ({ status: "shipped", carrier: "Norpost" }),
});

export const agent = new Agent({ name: "Support", instructions: INSTRUCTION, tools: [getOrder] });
