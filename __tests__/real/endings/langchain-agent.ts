import { ChatOpenAI } from "@langchain/openai";
import { createAgent, humanInTheLoopMiddleware, modelCallLimitMiddleware, piiMiddleware, tool } from "langchain";
import { z } from "zod";

const model = new ChatOpenAI({ model: "gpt-5-mini" });
const expert = createAgent({ model });
const schema = z.object({ number: z.number() });

export const agent = createAgent({
  model,
  tools: [
    tool(() => ({ status: "shipped" }), { name: "get_order", schema }),
    tool(() => "Refunded.", { name: "refund", schema }),
    tool(() => "Submitted.", { name: "submit", schema, returnDirect: true }),
    tool(async ({ request }) => (await expert.invoke({ messages: [request] })).messages.at(-1).text, {
      name: "ask_expert",
      schema: z.object({ request: z.string() }),
    }),
  ],
  middleware: [
    modelCallLimitMiddleware({ runLimit: 3, exitBehavior: "end" }),
    humanInTheLoopMiddleware({ interruptOn: { refund: true } }),
    piiMiddleware("password", { detector: "hunter2", applyToOutput: true }),
  ],
});
