import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import type { Project } from "../../config/project.ts";
import { tryJson } from "../../model/json.ts";
import { agentIsDown } from "../agent.ts";
import type { Recipe } from "../launcher.ts";

type RecipeFor = (project: Project, port: number) => Recipe;

const listenOn = (port: number): string[] => ["--host", "127.0.0.1", "--port", String(port)];

/** How Google's libraries end a traceback when they find no credentials, or no project. */
const LACKS_GOOGLE =
  /DefaultCredentialsError|default credentials were not found|Project was not passed|GoogleAuthError/i;

const hasOwnServer = ({ root, agentDirectory }: Project): boolean =>
  existsSync(path.join(root, agentDirectory, "fast_api_app.py"));

/** For a Python project whose own server is of no use here: the config that serves its agent through ADK's instead. */
export function adviceToSkipOwnServer(project: Project): string | undefined {
  if (project.language !== "python" || !hasOwnServer(project)) return undefined;
  const command = `uv run adk api_server --port $PORT --no-reload ${path.dirname(project.agentDirectory)}`;
  return `To serve the agent without it, add this to the eval config:\n  gate: { agent: { command: ${JSON.stringify(command)} } }`;
}

const python: RecipeFor = (project, port) => {
  const { agentDirectory } = project;
  const parent = path.dirname(agentDirectory);
  if (!hasOwnServer(project))
    return { start: ["uv", "run", "adk", "api_server", ...listenOn(port), "--no-reload", parent] };
  const app = `${path.basename(agentDirectory)}.fast_api_app:app`;
  const lacksGoogle = `${agentDirectory}/fast_api_app.py needs Google Cloud credentials as it is imported, and an API key will not do.`;
  return {
    start: ["uv", "run", "uvicorn", app, ...listenOn(port), ...(parent === "." ? [] : ["--app-dir", parent])],
    adviceOnDeath(log) {
      if (!LACKS_GOOGLE.test(log)) return undefined;
      // ADK's own server imports the agent too, so it is no way round an agent that signs in.
      return /\bagent\.py", line/.test(log)
        ? `${agentDirectory}/agent.py needs Google Cloud credentials as it is imported. Sign in first, with google-github-actions/auth or gcloud.`
        : `${lacksGoogle} ${adviceToSkipOwnServer(project)}`;
    },
  };
};

const go: RecipeFor = (_, port) => ({
  start: `go run . web --port ${port} --write-timeout 10m api -path_prefix / a2a appinfo`.split(" "),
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
