import { FunctionNode, LlmAgent, START, Workflow } from "@google/adk";
import { settings } from "./adk-agent.ts";

const support = new LlmAgent({ ...settings, includeContents: "default" });
const sign = new FunctionNode("sign", (_, answer) => ({ answer, team: "Support" }));

export const rootAgent = new Workflow({ name: "desk", edges: [[START, support, sign]] });
