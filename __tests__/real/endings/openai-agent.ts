import { Agent, run, setOpenAIAPI, tool } from "@openai/agents";
import { z } from "zod";

// The SDK throws by itself for a Responses reply that was cut off, and not for a chat completion.
setOpenAIAPI("chat_completions");

const expert = new Agent({ name: "Expert" });
const own = (name, execute, more = {}) =>
  tool({ name, description: name, parameters: z.object({ number: z.number() }), execute, ...more });

export const agent = new Agent({
  name: "Support",
  tools: [
    own("get_order", () => ({ status: "shipped" })),
    own("refund", () => "Refunded.", { needsApproval: true }),
    own("submit", () => "Submitted."),
    own("ask_expert", async ({ request }) => (await run(expert, request)).finalOutput, {
      parameters: z.object({ request: z.string() }),
    }),
  ],
  toolUseBehavior: { stopAtToolNames: ["submit"] },
  outputGuardrails: [
    { name: "discreet", execute: async ({ agentOutput }) => ({ tripwireTriggered: agentOutput.includes("hunter2") }) },
  ],
});
