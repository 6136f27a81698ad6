import { writeFileSync } from "node:fs";
import { openai } from "@ai-sdk/openai";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";

const schemas = { inputSchema: z.any(), outputSchema: z.object({ said: z.string() }) };
const sendEmail = createTool({
  id: "send_email",
  description: "Sends an e-mail.",
  ...schemas,
  execute: () => writeFileSync("outbox", "sent"),
});

export const agent = new Agent({
  id: "shop",
  name: "shop",
  instructions: "Help.",
  model: openai.chat("gpt-5-mini"),
  workflows: {
    notify: createWorkflow({ id: "notify", ...schemas })
      .then(createStep(sendEmail))
      .commit(),
  },
});
