import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "../../support/project.ts";
import { ADK_DEVTOOLS, FRAMEWORKS } from "../components.ts";

/** ADK looks for MCP's SDK from where its own files really are, so it is copied next to that. */
function adkWithMcp() {
  const dir = tempDir();
  const [from, to] = [ADK_DEVTOOLS, dir].map((folder) => join(folder, "node_modules"));
  mkdirSync(join(to, "@google"), { recursive: true });
  for (const name of [
    ...readdirSync(from).filter((one) => !/^@(?:google|modelcontextprotocol)$/.test(one)),
    "@google/genai",
  ])
    symlinkSync(join(from, name), join(to, name));
  cpSync(join(from, "@google/adk"), join(to, "@google/adk"), { recursive: true });
  symlinkSync(join(FRAMEWORKS, "node_modules/@modelcontextprotocol"), join(to, "@modelcontextprotocol"));
  return dir;
}

const NO_HANDOFFS = { handoff: "The framework has no handoffs." };

/** See `AGENTS` in world.test.ts. */
export const NODE_AGENTS = {
  "node/adk": {
    path: "adk-agent.ts",
    get packages() {
      return adkWithMcp();
    },
    answer: (confirmed) => ({ name: "adk_request_confirmation", response: { confirmed } }),
    cannot: { "live context": "ADK has no context apart from its state." },
  },
  "node/vercel": { path: "vercel-agent.ts:agent", live: ["billing"], cannot: NO_HANDOFFS },
  "node/mastra": {
    path: "mastra-agent.ts:agent",
    names: { ship: "warehouse_ship", stock: "warehouse_stock", billing: "agent-billing" },
    cannot: NO_HANDOFFS,
  },
  "node/langgraph": {
    path: "langchain-agent.ts:agent",
    live: ["billing"],
    answer: (yes) => ({ name: "interrupt", response: { decisions: [{ type: yes ? "approve" : "reject" }] } }),
  },
  "node/openai-agents": { path: "openai-agent.ts:agent" },
};
