import { Agent, tool } from "@openai/agents";
import { z } from "zod";

export const agent = new Agent({
  name: "shop",
  instructions: ({ context }) => `Serve a ${context.tier.toUpperCase()} customer.`,
  tools: [
    tool({
      name: "whoami",
      description: "Names the customer.",
      parameters: z.object({ number: z.number() }),
      execute: (_, { context }) => `${context.user.name()}, ${context.tier}`,
    }),
  ],
});
