import { Agent, MCPServerStdio, tool } from "@openai/agents";
import { z } from "zod";
import { INSTRUCTIONS, MCP_SERVER, TOOLS } from "./shop.ts";

const own = (name, more = {}) =>
  tool({ name, description: name, parameters: z.object({ number: z.number() }), execute: TOOLS[name], ...more });
const named = (name, tools, more = {}) => new Agent({ name, instructions: INSTRUCTIONS[name], tools, ...more });

export const agent = named(
  "shop",
  [
    ...["refund", "charge", "send_email", "track"].map((name) => own(name)),
    own("cancel", { needsApproval: true }),
    own("whoami", { execute: (_, { context }) => context.name() }),
    named("billing", [own("refund"), own("send_email")]).asTool({ toolDescription: "Bills." }),
  ],
  { handoffs: [named("returns", [own("send_email")])], mcpServers: [new MCPServerStdio(MCP_SERVER)] },
);
