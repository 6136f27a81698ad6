import { ChatOpenAI } from "@langchain/openai";
import { createAgent, dynamicSystemPromptMiddleware, tool } from "langchain";
import { z } from "zod";

export const agent = createAgent({
  model: new ChatOpenAI({ model: "gpt-5-mini" }),
  tools: [
    tool((_, { context }) => `${context.user.name()}, ${context.tier}`, {
      name: "whoami",
      schema: z.object({ number: z.number() }),
    }),
  ],
  middleware: [dynamicSystemPromptMiddleware((_, { context }) => `Serve a ${context.tier.toUpperCase()} customer.`)],
});
