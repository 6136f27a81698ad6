// Gives the base its packages: the change's where the lockfiles are the same, and otherwise its own.
import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";
import type { Command } from "../runtime/child.ts";
import { stampOf } from "../suite/code.ts";
import { ancestorsOf, isDirectory, isWithin } from "../suite/project.ts";
import type { Checkout } from "./checkout.ts";
import { link } from "./untracked.ts";

const NODE_INSTALLS: Record<string, Command> = {
  "package-lock.json": ["npm", "ci"],
  "pnpm-lock.yaml": ["pnpm", "install", "--frozen-lockfile"],
  "yarn.lock": ["yarn", "install", "--frozen-lockfile"],
  "bun.lock": ["bun", "install", "--frozen-lockfile"],
};
const PYTHON_LOCKS = ["uv.lock", "requirements.txt", "poetry.lock", "pdm.lock", "Pipfile.lock"];
const SCRIPTS = process.platform === "win32" ? "Scripts" : "bin";

/** What must be run in the base's files, and then added to its environment. */
export interface Provision {
  installs: { command: Command; cwd: string }[];
  env: NodeJS.ProcessEnv;
}

export interface Needs {
  checkout: Checkout;
  /** The change's. */
  projectRoot: string;
  env: NodeJS.ProcessEnv;
  untracked: string[];
  /** The user's own command installs packages, which must not reach the change's. */
  installsItself: boolean;
}

const foldersAbove = ({ checkout, projectRoot }: Needs): string[] =>
  ancestorsOf(projectRoot).filter((folder) => isWithin(folder, checkout.repository.root));

/** The base's lockfiles in these folders, or its manifests where it has none, and whether the change has the same. */
function compareLocks(checkout: Checkout, folders: string[], locks: string[], manifest: string) {
  const inBase = (names: string[]): string[] =>
    folders
      .flatMap((folder) => names.map((name) => path.join(folder, name)))
      .filter((file) => existsSync(checkout.twinOf(file)));
  const files = inBase(locks).length > 0 ? inBase(locks) : inBase([manifest]);
  const changed = files.find((file) => stampOf(file) !== stampOf(checkout.twinOf(file)));
  return { nearest: files[0] && checkout.twinOf(changed ?? files[0]), isSame: !changed };
}

/** Links each package by itself, so that the repository's own, which are links too, can lead to the base's code. */
function mirrorModules(folder: string, checkout: Checkout): void {
  for (const name of readdirSync(folder)) {
    const entry = path.join(folder, name);
    if (name.startsWith("@") || name === ".bin") mirrorModules(entry, checkout);
    else if (!name.startsWith(".") && existsSync(entry)) {
      const real = realpathSync(entry);
      const isOwnCode = !path.relative(checkout.repository.root, real).split(path.sep).includes("node_modules");
      link(isOwnCode ? checkout.twinOf(real) : real, checkout.twinOf(entry));
    }
  }
}

export function provideNodePackages(needs: Needs): Provision["installs"] {
  const { checkout, untracked, installsItself } = needs;
  const beside = foldersAbove(needs).map((folder) => path.join(folder, "node_modules"));
  const installed = [...new Set([...beside, ...untracked])].filter(
    (place) => path.basename(place) === "node_modules" && isDirectory(place) && !isDirectory(checkout.twinOf(place)),
  );
  if (installed.length === 0 || installsItself) return [];
  const { nearest, isSame } = compareLocks(checkout, foldersAbove(needs), Object.keys(NODE_INSTALLS), "package.json");
  if (nearest && !isSame)
    return [{ command: NODE_INSTALLS[path.basename(nearest)] ?? ["npm", "install"], cwd: path.dirname(nearest) }];
  for (const folder of installed) if (!existsSync(checkout.twinOf(folder))) mirrorModules(folder, checkout);
  return [];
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

function pythonInstalls(lock: string, { env, installsItself }: Needs): Command[] {
  const name = path.basename(lock);
  const hasUv = which.sync("uv", { nothrow: true, path: env.PATH }) !== null;
  const empty = hasUv ? ["uv", "venv", "--seed"] : [SCRIPTS === "bin" ? "python3" : "python", "-m", "venv", ".venv"];
  const pip = hasUv ? ["uv", "pip"] : [path.join(path.dirname(lock), ".venv", SCRIPTS, "pip")];
  if (name === "uv.lock" || (name === "pyproject.toml" && hasUv)) return [["uv", "sync"]];
  if (installsItself) return [empty];
  if (name === "requirements.txt") return [empty, [...pip, "install", "-r", name]];
  if (name === "pyproject.toml") return [empty, [...pip, "install", "-e", "."]];
  throw new Error(`its ${name} differs from the change's, and its packages must be installed`);
}

export function providePythonPackages(needs: Needs): Provision {
  const { checkout, env, installsItself } = needs;
  const { nearest, isSame } = compareLocks(checkout, foldersAbove(needs), PYTHON_LOCKS, "pyproject.toml");
  if (nearest && (!isSame || installsItself)) {
    const cwd = path.dirname(nearest);
    const own = path.join(cwd, ".venv");
    const PATH = [path.join(own, SCRIPTS), checkout.redirect(env.PATH ?? "")].join(path.delimiter);
    return {
      installs: pythonInstalls(nearest, needs).map((command) => ({ command, cwd })),
      env: { ...importsFromBase(needs), PATH, VIRTUAL_ENV: own, UV_PROJECT_ENVIRONMENT: own, UV_NO_SYNC: "0" },
    };
  }
  const places = [
    ...foldersAbove(needs).flatMap((folder) => [".venv", "venv"].map((name) => path.join(folder, name))),
    ...needs.untracked,
  ];
  const environments = [...new Set(places)].filter((place) => existsSync(path.join(place, "pyvenv.cfg")));
  for (const place of environments) link(place, checkout.twinOf(place));
  // A sync would point the shared environment at the base, and the change would run the base's code.
  const isShared = environments.length > 0 || env.UV_PROJECT_ENVIRONMENT;
  return { installs: [], env: { ...importsFromBase(needs), ...(isShared && { UV_NO_SYNC: "1" }) } };
}
