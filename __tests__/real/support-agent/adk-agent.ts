import { FunctionTool, LlmAgent } from "@google/adk";
import { z } from "zod";

const INSTRUCTION = "Help the customer. Look orders up with your tools.";

const getOrder = new FunctionTool({
  name: "get_order",
  description: "Looks an order up.",
  parameters: z.object({ number: z.number() }),
  execute: () => ({ status: "shipped", carrier: "Norpost" }),
});

export const settings = { name: "support", model: "gemini-3.8-flash", instruction: INSTRUCTION, tools: [getOrder] };
export const rootAgent = new LlmAgent(settings);
