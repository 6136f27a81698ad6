import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { z } from "zod";

const INSTRUCTION = "Help the customer. Look orders up with your tools.";

const getOrder = tool(async () => ({ status: "shipped", carrier: "Norpost" }), {
  name: "get_order",
  description: "Looks an order up.",
  schema: z.object({ number: z.number() }),
});

export const agent = createAgent({
  model: new ChatOpenAI({ model: "gpt-5-mini" }),
  systemPrompt: INSTRUCTION,
  tools: [getOrder],
});
