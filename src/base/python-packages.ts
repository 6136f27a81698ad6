import { copyFileSync, mkdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";
import type { Command } from "../runtime/child.ts";
import { isEnvironment } from "./copier.ts";
import { compareLocks, foldersFrom, type Install, type Needs } from "./locks.ts";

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
    // What is left to share is the machine's own Python, which neither an import nor pip may write to.
    PYTHONDONTWRITEBYTECODE: "1",
    PIP_REQUIRE_VIRTUALENV: "1",
    AGENT_EVAL_GATE_ROOTS: JSON.stringify([checkout.repository.root, checkout.root]),
  };
}

/** The commands that make the environment `own` from a lockfile or manifest of this name. */
function installsFor(name: string, own: string, { env }: Needs, hasSetup: boolean): Command[] {
  const hasUv = which.sync("uv", { nothrow: true, path: env.PATH }) !== null;
  const empty = hasUv ? ["uv", "venv", own] : [WINDOWS ? "python" : "python3", "-m", "venv", own];
  const pip = hasUv ? ["uv", "pip"] : [path.join(own, SCRIPTS, "pip")];
  // `base_setup` may call pip, which uv leaves out unless it is asked.
  const withPip = hasUv && hasSetup ? [...empty, "--seed"] : empty;
  if (name === "uv.lock" || (name === "pyproject.toml" && hasUv)) return [["uv", "sync"]];
  if (name === "requirements.txt") return [withPip, [...pip, "install", "-r", name]];
  if (name === "pyproject.toml") return [withPip, [...pip, "install", "-e", "."]];
  if (hasSetup) return [withPip];
  throw new Error(`its ${name} differs from the change's, and its packages must be installed`);
}

/** `hasSetup` tells that there is a `base_setup`, which is promised an environment that it can install into. */
export async function providePythonPackages(needs: Needs, hasSetup: boolean): Promise<Provision> {
  const { checkout, copier, projectRoot, env, untracked } = needs;
  const above = foldersFrom(projectRoot, checkout);
  const usual = above.flatMap((folder) => [".venv", "venv"].map((name) => path.join(folder, name)));
  const environments = [...new Set([...usual, ...untracked])].filter(isEnvironment);
  const folders = [...new Set([...above, ...environments.map((place) => path.dirname(place))])];
  const { file, isSame } = compareLocks(checkout, folders, LOCKS, "pyproject.toml");
  const twins = environments.map((place) => checkout.twinOf(place));

  const needsOwnEnvironment = !isSame || (hasSetup && (file !== undefined || twins.length > 0));
  if (!needsOwnEnvironment) {
    for (const place of environments) await copier.copyPackages(place, checkout.twinOf(place));
    // An environment that is in use may be anywhere on the machine.
    const python = which.sync("python", { nothrow: true, path: env.PATH });
    const inUse = [env.VIRTUAL_ENV, env.UV_PROJECT_ENVIRONMENT, python && path.join(python, "../..")];
    for (const [at, place] of inUse.entries()) {
      if (!place || !path.isAbsolute(place) || !isEnvironment(place)) continue;
      const twin = checkout.twinOf(place);
      if (twin === place) await copier.copyPackages(place, `${checkout.root}-python-${at}`);
      else if (!isEnvironment(twin)) await copier.copyPackages(place, twin);
    }
    // The packages are the right ones already, and a sync would build the project again.
    const isInstalled = environments.length > 0 || env.UV_PROJECT_ENVIRONMENT;
    return { installs: [], env: { ...importsFromBase(needs), ...(isInstalled && { UV_NO_SYNC: "1" }) } };
  }
  const cwd = path.dirname(file ?? twins[0] ?? "");
  const own = twins.find((place) => path.dirname(place) === cwd) ?? path.join(cwd, ".venv");
  const PATH = [path.join(own, SCRIPTS), checkout.redirect(env.PATH ?? "")].join(path.delimiter);
  return {
    installs: installsFor(path.basename(file ?? ""), own, needs, hasSetup).map((command) => ({ command, cwd })),
    env: { ...importsFromBase(needs), PATH, VIRTUAL_ENV: own, UV_PROJECT_ENVIRONMENT: own, UV_NO_SYNC: "0" },
  };
}
