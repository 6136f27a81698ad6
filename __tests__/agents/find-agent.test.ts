// `init` must name the agent that the user talks to. With one of its parts, the gate would pass on the wrong thing.
import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { makeProject } from "../support/project.ts";

const INNER = "from langchain.agents import create_agent\nresearcher = create_agent('model')\n";
const GRAPH = "from langgraph.graph import StateGraph\ngraph = builder.compile()\n";

test.each([
  ["a graph around an agent", { "main.py": INNER + GRAPH }, "LangGraph agent graph in main.py"],
  [
    "a graph that imports an agent",
    { "agents/research.py": INNER, "main.py": `from agents.research import researcher\n${GRAPH}` },
    "LangGraph agent graph in main.py",
  ],
  [
    "an agent before its guardrail",
    { "main.py": "from agents import Agent\ntriage = Agent()\nguardrail_agent = Agent()\n" },
    "agent triage in main.py",
  ],
  ["a manifest with no graphs", { "langgraph.json": { graphs: null }, "main.py": GRAPH }, "agent graph in main.py"],
  [
    "a LangGraph.js graph around an agent",
    {
      "main.ts": `import { StateGraph } from "@langchain/langgraph";\nimport { createAgent } from "langchain";
export const researcher = createAgent({});\nexport const graph = new StateGraph(State)\n  .compile();`,
    },
    "LangGraph agent graph in main.ts",
  ],
  [
    "a LangChain agent in TypeScript",
    { "main.ts": 'import { createAgent } from "langchain";\nexport default createAgent({});' },
    "LangChain agent default in main.ts",
  ],
  [
    "an OpenAI agent in TypeScript, after one that it hands over to",
    {
      "main.ts": `import { Agent } from "@openai/agents";
export const returns = new Agent({});\nexport const triage = Agent.create({});`,
    },
    "OpenAI Agents agent triage in main.ts",
  ],
  [
    "a manifest that names a TypeScript factory",
    { "langgraph.json": { graphs: { shop: "./src/make.ts:make" } }, "src/make.ts": "export function make() {}" },
    "the LangGraph graph in langgraph.json",
  ],
])("init sees through %s", async (_, files, expected) => {
  expect((await runCommand(makeProject(files), ["init"])).output).toContain(expected);
});
