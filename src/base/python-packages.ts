import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";
import type { Command } from "../runtime/child.ts";
import { compareLocks, foldersFrom, type Install, type Needs } from "./locks.ts";
import { link } from "./untracked.ts";

const LOCKS = ["uv.lock", "requirements.txt", "poetry.lock", "pdm.lock", "Pipfile.lock"];
const WINDOWS = process.platform === "win32";
const SCRIPTS = WINDOWS ? "Scripts" : "bin";

/** What must be run in the base's files, and added to its environment. */
export interface Provision {
  installs: Install[];
  env: NodeJS.ProcessEnv;
}

/** An editable install names the change's folder. This makes every Python that the base starts import the base's instead. */
function importsFromBase({ checkout, env }: Needs): NodeJS.ProcessEnv {
  const folder = path.join(path.dirname(checkout.root), "python-start");
  mkdirSync(folder, { recursive: true });
  copyFileSync(fileURLToPath(new URL("import_from_base.py", import.meta.url)), path.join(folder, "sitecustomize.py"));
  return {
    PYTHONPATH: [folder, checkout.redirect(env.PYTHONPATH ?? "")].filter(Boolean).join(path.delimiter),
    AGENT_EVAL_GATE_ROOTS: JSON.stringify([checkout.repository.root, checkout.root]),
  };
}

/** The commands that make the environment `own` from a lockfile or manifest of this name. */
function installsFor(name: string, own: string, { env, mayWrite }: Needs): Command[] {
  const hasUv = which.sync("uv", { nothrow: true, path: env.PATH }) !== null;
  const empty = hasUv ? ["uv", "venv", own] : [WINDOWS ? "python" : "python3", "-m", "venv", own];
  const pip = hasUv ? ["uv", "pip"] : [path.join(own, SCRIPTS, "pip")];
  // The user's own command may call pip, which uv leaves out unless it is asked.
  const withPip = hasUv && mayWrite ? [...empty, "--seed"] : empty;
  if (name === "uv.lock" || (name === "pyproject.toml" && hasUv)) return [["uv", "sync"]];
  if (name === "requirements.txt") return [withPip, [...pip, "install", "-r", name]];
  if (name === "pyproject.toml") return [withPip, [...pip, "install", "-e", "."]];
  if (mayWrite) return [withPip];
  throw new Error(`its ${name} differs from the change's, and its packages must be installed`);
}

export function providePythonPackages(needs: Needs): Provision {
  const { checkout, projectRoot, env, untracked, mayWrite } = needs;
  const above = foldersFrom(projectRoot, checkout);
  const usual = above.flatMap((folder) => [".venv", "venv"].map((name) => path.join(folder, name)));
  const environments = [...new Set([...usual, ...untracked])].filter((place) =>
    existsSync(path.join(place, "pyvenv.cfg")),
  );
  const folders = [...new Set([...above, ...environments.map((place) => path.dirname(place))])];
  const { file, isSame } = compareLocks(checkout, folders, LOCKS, "pyproject.toml");
  const twins = environments.map((place) => checkout.twinOf(place));

  const needsOwnEnvironment = !isSame || (mayWrite && (file !== undefined || twins.length > 0));
  if (!needsOwnEnvironment) {
    for (const place of environments) link(place, checkout.twinOf(place));
    // A sync would point the shared environment at the base, and the change would run the base's code.
    const isShared = environments.length > 0 || env.UV_PROJECT_ENVIRONMENT;
    return { installs: [], env: { ...importsFromBase(needs), ...(isShared && { UV_NO_SYNC: "1" }) } };
  }
  const cwd = path.dirname(file ?? twins[0] ?? "");
  const own = twins.find((place) => path.dirname(place) === cwd) ?? path.join(cwd, ".venv");
  const PATH = [path.join(own, SCRIPTS), checkout.redirect(env.PATH ?? "")].join(path.delimiter);
  return {
    installs: installsFor(path.basename(file ?? ""), own, needs).map((command) => ({ command, cwd })),
    env: { ...importsFromBase(needs), PATH, VIRTUAL_ENV: own, UV_PROJECT_ENVIRONMENT: own, UV_NO_SYNC: "0" },
  };
}
