import { openai } from "@ai-sdk/openai";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";

const whoami = (tier) =>
  createTool({
    id: "whoami",
    description: "Names the customer.",
    inputSchema: z.object({ number: z.number() }),
    execute: (_, { requestContext }) => `${requestContext.get("user").name()}, ${tier}`,
  });

// Neither of these two functions works without a context.
export const agent = new Agent({
  id: "shop",
  name: "shop",
  model: openai.chat("gpt-5-mini"),
  instructions: ({ requestContext }) => `Serve a ${requestContext.get("tier").toUpperCase()} customer.`,
  tools: ({ requestContext }) => ({ whoami: whoami(requestContext.get("tier").toLowerCase()) }),
});
