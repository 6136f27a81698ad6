import { FunctionTool, LlmAgent } from "@google/adk";
import { z } from "zod";

const addItem = new FunctionTool({
  name: "add_item",
  description: "Puts an item in the basket.",
  parameters: z.object({ item: z.string() }),
  execute: ({ item }, context) => {
    context?.state.set("basket", [...(context.state.get<string[]>("basket") ?? []), item]);
    return { added: item };
  },
});

const getBasket = new FunctionTool({
  name: "get_basket",
  description: "Lists the basket.",
  execute: (_, context) => ({ basket: context?.state.get("basket") ?? ["nothing"] }),
});

const refund = new FunctionTool({
  name: "refund",
  description: "Pays an amount back, once a person has approved it.",
  parameters: z.object({ amount: z.number() }),
  requireConfirmation: true,
  execute: ({ amount }, context) => {
    context?.state.set("refunded", amount);
    return { outcome: `refunded ${amount}` };
  },
});

export const rootAgent = new LlmAgent({
  name: "shop",
  model: "gemini-3.8-flash",
  instruction: "Help the customer, using your tools.",
  tools: [addItem, getBasket, refund],
});
