import { openai } from "@ai-sdk/openai";
import { ToolLoopAgent, tool } from "ai";
import { z } from "zod";

export const agent = new ToolLoopAgent({
  model: openai.chat("gpt-5-mini"),
  callOptionsSchema: z.object({ tier: z.string() }),
  prepareCall: ({ options, ...call }) => ({ ...call, instructions: `Serve a ${options.tier.toUpperCase()} customer.` }),
  tools: {
    whoami: tool({
      inputSchema: z.object({ number: z.number() }),
      execute: (_, { context }) => `${context.user.name()}, ${context.tier}`,
    }),
  },
});
