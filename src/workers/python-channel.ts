import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";
import { toJson } from "../model/json.ts";
import type { Launch } from "../runtime/child.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { createPrinter, type OpenChannel, onLines } from "./connection.ts";
import { EXCEPTION_PATHS } from "./protocol.ts";

/** Starts each of the worker's answers. Anything else on its stdout was printed before it could claim the stream. */
const MARK = "agent-eval-gate:";
const WINDOWS = process.platform === "win32";

export interface Interpreter {
  command: string[];
  /** How to add a package to it. */
  installHint: string;
}

type PythonRole = "metrics" | "agent";

export function findInterpreter(role: PythonRole, configured: string | undefined, { cwd, env }: Launch): Interpreter {
  const withPip = (python: string): Interpreter => ({ command: [python], installHint: `${python} -m pip install` });
  if (configured) return withPip(configured);
  const isProject = existsSync(path.join(cwd, "pyproject.toml"));
  const venv = path.join(cwd, ".venv", WINDOWS ? "Scripts/python.exe" : "bin/python");
  if (existsSync(venv)) return isProject ? { command: [venv], installHint: "uv add --dev" } : withPip(venv);
  // With no project for uv to install, an agent's packages can only be in the Python that is on the path.
  if (!which.sync("uv", { nothrow: true, path: env.PATH }) || (role === "agent" && !isProject))
    return withPip(WINDOWS ? "python" : "python3");
  if (isProject) return { command: ["uv", "run", "--quiet", "python"], installHint: "uv add --dev" };
  return {
    command: ["uv", "run", "--quiet", "--no-project", "--with", "google-genai", "python"],
    installHint: "uv venv && uv pip install",
  };
}

export function pythonChannel(
  role: PythonRole,
  { command, installHint }: Interpreter,
  launch: Launch,
  runtime: Runtime,
  printLine = createPrinter(role === "agent" ? role : "python", runtime.log),
): OpenChannel {
  const script = fileURLToPath(new URL("python/worker.py", import.meta.url));
  return (answer) => {
    const child = runtime.start([...command, script, role, EXCEPTION_PATHS.join()], {
      ...launch,
      env: { ...launch.env, PYTHONUNBUFFERED: "1", PYTHONUTF8: "1" },
      logged: ["stderr"],
    });
    onLines(child.process.stderr, printLine);
    onLines(child.process.stdout, (line) => {
      if (line.startsWith(MARK) && line.endsWith("}")) answer(JSON.parse(line.slice(MARK.length)));
      else printLine(line);
    });
    const name = `the Python worker (${command.join(" ")})`;
    return { name, child, installHint, post: (request) => child.process.stdin?.write(`${toJson(request)}\n`) };
  };
}
