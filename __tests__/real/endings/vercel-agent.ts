import { openai } from "@ai-sdk/openai";
import { generateText, hasToolCall, isStepCount, ToolLoopAgent, tool } from "ai";
import { z } from "zod";

const model = openai.chat("gpt-5-mini");
const inputSchema = z.object({ number: z.number() });

export const agent = new ToolLoopAgent({
  model,
  tools: {
    get_order: tool({ inputSchema, execute: async () => ({ status: "shipped" }) }),
    refund: tool({ inputSchema, execute: async () => "Refunded." }),
    submit: tool({ inputSchema, execute: async () => "Submitted." }),
    ask_expert: tool({
      inputSchema: z.object({ request: z.string() }),
      execute: async ({ request }) => (await generateText({ model, prompt: request })).text,
    }),
  },
  // The SDK itself approves the look-up, which a client must remember in the next turn.
  toolApproval: { get_order: "approved", refund: "user-approval" },
  stopWhen: [isStepCount(3), hasToolCall("submit")],
});

/** The same agent as a plain function. */
export async function answer({ prompt }) {
  const { text, finishReason, steps } = await agent.generate({ prompt });
  return { text, finishReason, toolCalls: steps.flatMap((step) => step.toolResults) };
}
