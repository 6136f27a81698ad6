import { AgentTool, FunctionTool, LlmAgent } from "@google/adk";
import { z } from "zod";

const model = "gemini-3.8-flash";
const tool = (name, execute, more = {}) =>
  new FunctionTool({ name, description: name, parameters: z.object({ number: z.number() }), execute, ...more });

export const rootAgent = new LlmAgent({
  name: "support",
  model,
  tools: [
    tool("get_order", () => ({ status: "shipped" })),
    tool("refund", () => "Refunded.", { requireConfirmation: true }),
    tool("submit", (_, context) => {
      context.actions.skipSummarization = true;
      return "Submitted.";
    }),
    new AgentTool({ agent: new LlmAgent({ name: "ask_expert", description: "Knows more.", model }) }),
  ],
  beforeModelCallback({ context }) {
    context.invocationContext.runConfig.maxLlmCalls = 3;
  },
  afterModelCallback({ response }) {
    for (const part of response.content?.parts ?? []) part.text &&= part.text.replace("hunter2", "[hidden]");
  },
});
