// A new user's way from a fresh project to a blocked change, by what `init` prints.
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { startGemini } from "../support/gemini.ts";
import { startOpenAi } from "../support/openai.ts";
import { runProcess } from "../support/process.ts";
import { makeProject, writeFiles } from "../support/project.ts";
import { git, statusesOf } from "../support/repository.ts";
import { breakInstruction } from "../support/story.ts";
import { commitAll } from "./act.ts";
import { FRAMEWORKS, runAgentsCli, scaffold, UV_ENV } from "./components.ts";

const WORKFLOW = ".github/workflows/agent-eval-gate.yaml";
const firstCommandIn = ({ stdout }) => /try it: agent-eval-gate (.*)/i.exec(stdout)[1].split(" ");

async function expectValidWorkflow(project) {
  expect(await runProcess("actionlint", [WORKFLOW], { cwd: project })).toMatchObject({ code: 0, output: "" });
}

test("a fresh agents-cli scaffold, with only a key in the shell", async () => {
  await using gemini = await startGemini();
  const project = await scaffold();
  const gate = (args) => spawnCommand(project, args, { ...gemini.env, ...UV_ENV });
  commitAll(project);

  const command = firstCommandIn(await gate(["init"]));
  const first = await gate(command);
  expect(first.verdict, first.output).toMatch(/^RESULT: PASS/);
  expect(git(project, "status", "--porcelain")).not.toContain("artifacts");
  await expectValidWorkflow(project);
  commitAll(project);

  breakInstruction(project, "app/agent.py");
  const blocked = await gate(command);
  expect([blocked.code, statusesOf(blocked).broken?.length], blocked.output).toEqual([1, 2]);
});

test("in a scaffold with CI, the workflow uses only names that the scaffold's own checks use", async () => {
  const project = await scaffold();
  await runAgentsCli(project, ["scaffold", "enhance", "--cicd-runner", "github_actions", "--yes", "--skip-checks"]);
  const textOf = (file) => readFileSync(join(project, file), "utf8");
  const namesIn = (text) => new Set(text.match(/\b(?:secrets|vars)\.\w+/g));
  const checks = textOf(".github/workflows/pr_checks.yaml");
  commitAll(project);
  await spawnCommand(project, ["init"]);

  expect(textOf(".github/workflows/pr_checks.yaml")).toBe(checks);
  expect(namesIn(textOf(WORKFLOW))).toEqual(namesIn(checks));
  await expectValidWorkflow(project);
});

/** Laid out as LangGraph's templates are: a package under src, with its model and prompt in a run-time context. */
const LANGGRAPH_PROJECT = {
  "langgraph.json": { dependencies: ["."], graphs: { agent: "./src/agent/graph.py:graph" }, env: ".env" },
  "pyproject.toml": '[project]\nname = "agent"\nversion = "0.0.1"\ndependencies = ["langgraph", "langchain[openai]"]\n',
  ".gitignore": ".env\n.venv\n__pycache__/\n",
  ".env": "OPENAI_API_KEY=dummy-openai-key-for-tests\n",
  "src/agent/__init__.py": "from agent.graph import graph\n",
  "src/agent/context.py": `from dataclasses import dataclass

@dataclass(kw_only=True)
class Context:
    model: str = "openai:gpt-5-mini"
    instruction: str = "Help the user. Look things up with your tools."
`,
  "src/agent/graph.py": `from langchain.chat_models import init_chat_model
from langgraph.graph import MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.runtime import Runtime

from agent.context import Context

def get_weather(city: str) -> str:
    """Looks the weather up."""
    return "21 degrees and clear"

async def call_model(state: MessagesState, runtime: Runtime[Context]):
    model = init_chat_model(runtime.context.model).bind_tools([get_weather])
    return {"messages": [await model.ainvoke([("system", runtime.context.instruction), *state["messages"]])]}

builder = StateGraph(MessagesState, context_schema=Context)
builder.add_node(call_model)
builder.add_node("tools", ToolNode([get_weather]))
builder.add_edge("__start__", "call_model")
builder.add_conditional_edges("call_model", tools_condition)
builder.add_edge("tools", "call_model")
graph = builder.compile(name="Agent")
`,
};

test("a fresh LangGraph project, with only an OpenAI key in its .env", async () => {
  await using openAi = await startOpenAi();
  const project = makeProject(LANGGRAPH_PROJECT);
  symlinkSync(join(FRAMEWORKS, ".venv"), join(project, ".venv"));
  const gate = (args) => spawnCommand(project, args, { GEMINI_API_KEY: undefined, OPENAI_BASE_URL: openAi.baseUrl });
  commitAll(project);

  const command = firstCommandIn(await gate(["init"]));
  const first = await gate(command);
  expect(first.verdict, first.output).toMatch(/^RESULT: PASS/);
  await expectValidWorkflow(project);
  await gate(["add", "--id", "oslo", "--prompt", "How is the weather in Oslo?", "--reference", "21 degrees"]);
  commitAll(project);

  const context = LANGGRAPH_PROJECT["src/agent/context.py"];
  writeFiles(project, { "src/agent/context.py": context.replace("Look things up with your", "Never call") });
  const blocked = await gate(command);
  expect([blocked.code, statusesOf(blocked)], blocked.output).toEqual([1, { broken: ["oslo"] }]);
});
