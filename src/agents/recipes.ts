import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { tryJson } from "../model/json.ts";
import type { Project } from "../suite/project.ts";
import { agentIsDown } from "./agent.ts";
import type { Recipe } from "./launcher.ts";

type RecipeFor = (project: Project, port: number) => Recipe;

const listenOn = (port: number): string[] => ["--host", "127.0.0.1", "--port", String(port)];

const python: RecipeFor = ({ root, agentDirectory }, port) => {
  const parent = path.dirname(agentDirectory);
  if (!existsSync(path.join(root, agentDirectory, "fast_api_app.py"))) {
    return { start: ["uv", "run", "adk", "api_server", ...listenOn(port), "--no-reload", parent] };
  }
  const app = `${path.basename(agentDirectory)}.fast_api_app:app`;
  return { start: ["uv", "run", "uvicorn", app, ...listenOn(port), ...(parent === "." ? [] : ["--app-dir", parent])] };
};

const go: RecipeFor = (_, port) => ({
  start: [
    "go",
    "run",
    ".",
    "web",
    "--port",
    String(port),
    "--write-timeout",
    "10m",
    "api",
    "-path_prefix",
    "/",
    "a2a",
    "appinfo",
  ],
});

const typescript: RecipeFor = ({ root }, port) => {
  const manifest = tryJson(readFileSync(path.join(root, "package.json"), "utf8")) as
    | { scripts?: Record<string, string> }
    | undefined;
  const install = existsSync(path.join(root, "node_modules")) ? [] : [["npm", "install"]];
  return {
    build: [...install, ...(manifest?.scripts?.build ? [["npm", "run", "build"]] : [])],
    start: manifest?.scripts?.start
      ? ["npm", "start"]
      : ["npx", "@google/adk-devtools", "api_server", "dist", ...listenOn(port), "--a2a"],
  };
};

function gradle(root: string, args: string[]): Recipe {
  const windows = process.platform === "win32";
  const wrapper = path.join(root, windows ? "gradlew.bat" : "gradlew");
  return {
    build: [[existsSync(wrapper) ? wrapper : "gradle", "--quiet", "installDist"]],
    start() {
      const scripts = globSync("build/install/*/bin/*", { cwd: root, absolute: true }).filter(
        (file) => file.endsWith(".bat") === windows,
      );
      if (scripts.length === 1) return [...scripts, ...args];
      throw agentIsDown(
        `Expected one start script in build/install/*/bin, and found ${scripts.length}. Set gate.agent.command.`,
      );
    },
  };
}

/** How agents-cli starts a project's ADK server, by the manifest's language. */
export const RECIPES: Record<string, RecipeFor> = {
  python,
  go,
  typescript,
  java: ({ root }, port) => gradle(root, [`--server.port=${port}`, "--server.address=127.0.0.1"]),
  kotlin: ({ root }) => gradle(root, []),
};
