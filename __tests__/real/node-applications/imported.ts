// The agents of agents.cjs, made with each framework's ES modules.
const PACKAGES = {
  adk: ["@google/adk"],
  vercel: ["ai", "@ai-sdk/openai"],
  mastra: ["@mastra/core/agent", "@mastra/core/tools", "@ai-sdk/openai"],
  langchain: ["langchain", "@langchain/openai"],
  openai: ["@openai/agents"],
};

const imported = {};
for (const name of PACKAGES[process.env.FRAMEWORK]) imported[name] = await import(name);
globalThis.loadImported = (name) => imported[name];

export const { agent } = await import("./agents.cjs");
