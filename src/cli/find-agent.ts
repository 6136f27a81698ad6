// Finds a project's agent by reading its source, which is never run.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import type { Project } from "../config/project.ts";
import type { AgentSettings } from "../config/setup.ts";
import { tryJson } from "../model/json.ts";
import { relativePath } from "../model/problems.ts";
import { SKIPPED_FOLDERS } from "../runtime/code-stamps.ts";
import { isDirectory, isFile } from "../runtime/paths.ts";

const MOST_FILES = 2000;
const MOST_BYTES = 500_000;
const NOT_THE_AGENT = [...SKIPPED_FOLDERS, "dist", "build", "test", "tests", "__tests__", "site-packages"];

export interface Source {
  file: string;
  text: string;
}

export interface FoundAgent {
  /** What was recognised, in words. */
  name: string;
  /** Absent when the project's own ADK server is to be started. */
  settings?: AgentSettings;
}

const assigned = (maker: string): RegExp => new RegExp(`^(\\w+)(?:: *[^=\\n]+)? *= *(?:${maker})\\(`, "gm");
const exported = (maker: string): RegExp =>
  new RegExp(`^export (?:(default) |const (\\w+)(?:: *[^=\\n]+)? *= *)(?:${maker})[<(]`, "gm");
const PYTHON_AGENT = "(?:\\w+\\.)?Agent(?:\\[[^\\]\\n]*\\])?";

/** How each framework is imported, and how its agents are made. */
const FRAMEWORKS: [name: string, imported: RegExp, made: RegExp][] = [
  ["ADK", /^(?:from|import) google\.adk/m, assigned("\\w*Agent|Workflow")],
  ["LangChain", /^(?:from|import) (?:langchain|deepagents)/m, assigned("create_(?:deep_)?agent")],
  [
    "LangGraph",
    /^(?:from|import) langgraph/m,
    assigned("create_react_agent|\\w+\\.compile|StateGraph(?=\\([^=]*?\\.compile\\()|(?=\\(\\s*StateGraph)"),
  ],
  ["OpenAI Agents", /^(?:from|import) agents\b/m, assigned(PYTHON_AGENT)],
  ["Pydantic AI", /^(?:from|import) pydantic_ai/m, assigned(PYTHON_AGENT)],
  ["ADK", /from ["']@google\/adk["']/, exported("new (?:\\w*Agent|Workflow)")],
  ["Mastra", /from ["']@mastra\/core/, exported("new Agent")],
  ["LangChain", /from ["'](?:langchain|deepagents)["']/, exported("(?:await )?create(?:Deep)?Agent")],
  [
    "LangGraph",
    /from ["']@langchain\/langgraph/,
    exported("createReactAgent|\\w+\\.compile|new StateGraph(?=\\([^;]*?\\.compile\\()"),
  ],
  ["OpenAI Agents", /from ["']@openai\/agents["']/, exported("new Agent|Agent\\.create")],
  ["Vercel AI SDK", /from ["']ai["']/, exported("new \\w*Agent")],
];
const UI_STREAM = /UIMessageStreamResponse|createAgentUIStreamResponse/;

export const hasManifest = (root: string): boolean => isFile(path.join(root, "agents-cli-manifest.yaml"));

/** The likeliest first: those named for an agent, and of those the nearest to the root. */
export function sourcesIn(root: string): Source[] {
  const ignore = NOT_THE_AGENT.map((name) => `**/${name}/**`);
  const files = globSync("**/*.{py,ts,mts,js,mjs}", { cwd: root, ignore, deep: 6 });
  const rank = (file: string): number => (/agent|graph/i.test(file) ? 0 : 100) + file.split("/").length;
  return files
    .sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1))
    .slice(0, MOST_FILES)
    .map((name) => path.join(root, name))
    .filter((file) => statSync(file).size <= MOST_BYTES)
    .map((file) => ({ file, text: readFileSync(file, "utf8") }));
}

interface Defined {
  framework: string;
  name: string;
}

const isRoot = ({ name }: Defined): boolean => /^root_?agent$/i.test(name);

/** A file defines the agents that others hand over to first, so the one that the user talks to is the last. */
function agentIn(text: string): Defined | undefined {
  const defined = FRAMEWORKS.flatMap(([framework, imported, made]) =>
    (imported.test(text) ? [...text.matchAll(made)] : [])
      .filter(([all]) => !/= *re\./.test(all))
      .map(({ 1: first, 2: second, index }) => ({ framework, name: first ?? second ?? "", index })),
  ).sort((a, b) => a.index - b.index);
  return defined.find(isRoot) ?? defined.findLast(({ name }) => !/guard/i.test(name)) ?? defined.at(-1);
}

const IMPORT = /^(?:from \S+ )?import (\([^)]{0,2000}|\{[^}]{0,2000}|.*)/gm;
const importedNames = (text: string): string[] =>
  [...text.matchAll(IMPORT)].flatMap(([, names = ""]) => names.split(/\W+/));

/** The first that is no part of another: an agent that another agent's file imports serves that agent. */
function outermostAgent(sources: Source[]): (Defined & { file: string }) | undefined {
  const agents = sources.flatMap(({ file, text }) => {
    const found = agentIn(text);
    return found ? { ...found, file, imports: importedNames(text) } : [];
  });
  const parts = new Set(agents.flatMap(({ name, imports }) => imports.filter((word) => word !== name)));
  return agents.find((agent) => isRoot(agent) || !parts.has(agent.name)) ?? agents[0];
}

function graphInManifest(root: string): string | undefined {
  const file = path.join(root, "langgraph.json");
  const { graphs } = ((isFile(file) && tryJson(readFileSync(file, "utf8"))) || {}) as { graphs?: object };
  const [first] = Object.values(graphs ?? {}).map((graph) => graph?.path ?? graph);
  return /\.py:\w+$|\.[cm]?[jt]s(?::\w+)?$/.test(first) ? path.join(root, first) : undefined;
}

export function findAgent(
  { root, agentDirectory, language }: Project,
  evalFolder: string,
  sources: Source[],
): FoundAgent | undefined {
  if (hasManifest(root)) return { name: "an agents-cli project" };
  const asModule = (name: string, target: string): FoundAgent => ({
    name,
    settings: { type: "module", path: relativePath(target, evalFolder) },
  });
  const graph = graphInManifest(root);
  if (graph) return asModule("the LangGraph graph in langgraph.json", graph);

  const agentFolder = path.join(root, agentDirectory);
  const found = outermostAgent(sources);
  if (found) {
    const { file } = found;
    const name = `the ${found.framework} agent ${found.name} in ${relativePath(file, root)}`;
    const isServed = found.framework === "ADK" && file === path.join(agentFolder, "agent.py");
    return isServed ? { name } : asModule(name, found.name === "default" ? file : `${file}:${found.name}`);
  }
  const route = sources.find(({ file, text }) => /app[\\/].*route\.[jt]s$/.test(file) && UI_STREAM.test(text))?.file;
  if (route) {
    const url = `http://127.0.0.1:3000/${/(?:^|\/)app\/(.*)\/route/.exec(relativePath(route, root))?.[1]?.replace(/\(.*?\)\//g, "") ?? ""}`;
    return {
      name: `the chat route ${relativePath(route, root)}`,
      settings: { protocol: "vercel-ui", url, command: "npm run dev" },
    };
  }
  if (language === "python" && isDirectory(agentFolder)) return { name: `an ADK agent in ${agentDirectory}` };
  const module = [".", "src", agentDirectory]
    .flatMap((folder) => ["ts", "mts", "js", "mjs"].map((extension) => path.join(root, folder, `agent.${extension}`)))
    .find(isFile);
  return module ? asModule(relativePath(module, root), module) : undefined;
}
