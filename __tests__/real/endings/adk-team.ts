import { LlmAgent, SequentialAgent } from "@google/adk";

const agent = (name, instruction) => new LlmAgent({ name, instruction, model: "gemini-3.8-flash" });

export const rootAgent = new SequentialAgent({
  name: "team",
  subAgents: [agent("writer", "Write a draft."), agent("editor", "Edit the draft.")],
});
