import { openai } from "@ai-sdk/openai";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { hasToolCall, isStepCount } from "ai";
import { z } from "zod";

const settings = { instructions: "Help.", model: openai.chat("gpt-5-mini") };
const expert = new Agent({ ...settings, id: "expert", name: "Expert" });
const tool = (id, execute, more = {}) =>
  createTool({ id, description: id, inputSchema: z.object({ number: z.number() }), execute, ...more });

export const agent = new Agent({
  ...settings,
  id: "support",
  name: "Support",
  tools: {
    get_order: tool("get_order", async () => ({ status: "shipped" })),
    refund: tool("refund", async () => "Refunded.", { requireApproval: true }),
    submit: tool("submit", async () => "Submitted."),
    ask_expert: tool("ask_expert", async ({ request }) => (await expert.generate(request)).text, {
      inputSchema: z.object({ request: z.string() }),
    }),
  },
  outputProcessors: [
    {
      id: "discreet",
      processOutputResult: ({ messages, abort }) =>
        JSON.stringify(messages).includes("hunter2") ? abort("Blocked.") : messages,
    },
  ],
  defaultOptions: { stopWhen: [isStepCount(3), hasToolCall("submit")] },
});
