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
])("init sees through %s", async (_, files, expected) => {
  expect((await runCommand(makeProject(files), ["init"])).output).toContain(expected);
});
