/** See `AGENTS` in world.test.ts. */
export const NODE_AGENTS = {
  "node/adk": { path: "adk-agent.ts" },
  "node/vercel": { path: "vercel-agent.ts:agent" },
  "node/mastra": { path: "mastra-agent.ts:agent" },
  "node/langgraph": { path: "langchain-agent.ts:agent" },
  "node/openai-agents": { path: "openai-agent.ts:agent" },
};
