import { copyFileSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import which from "which";
import { agentModule, configuredPython, type Setup } from "../config/setup.ts";
import { isFile } from "../runtime/paths.ts";
import { isEnvironment } from "./copier.ts";
import { installsAlike } from "./manifests.ts";
import { foldersFrom, type Install, type Needs } from "./needs.ts";
import { pythonInstalls, SCRIPTS } from "./python-installs.ts";
import { LOCKS, PIP_FILES, PROJECTS, PYTHON } from "./python-manifests.ts";

const MACHINE_PYTHON = process.platform === "win32" ? "python" : "python3";
/** These tools keep an environment outside the project, under a name that comes from its path. */
const LOCATORS = { "poetry.lock": ["poetry", "env", "info", "--path"], "Pipfile.lock": ["pipenv", "--venv"] };

/** What must be run in the base's files, and added to its environment. */
export interface Provision {
  installs: Install[];
  env: NodeJS.ProcessEnv;
}

/**
 * An editable install names the change's folder. This makes every Python that the base starts import the base's instead.
 * It is written into the environments too, since a command may set `PYTHONPATH`, and an MCP client drops it.
 */
function importFromBase(environments: string[], { checkout, env, projectRoot }: Needs): NodeJS.ProcessEnv {
  const folder = path.join(path.dirname(checkout.root), "python-start");
  mkdirSync(folder, { recursive: true });
  copyFileSync(fileURLToPath(new URL("import_from_base.py", import.meta.url)), path.join(folder, "sitecustomize.py"));
  const twins = [projectRoot, checkout.repository.root].map((place) => [place, checkout.twinOf(place)]);
  writeFileSync(path.join(folder, "twins.json"), JSON.stringify(twins));
  // Python reads this file in the locale's encoding, so the path is spelled in ASCII.
  const line = `import sys; sys.path.insert(0, bytes.fromhex("${Buffer.from(folder).toString("hex")}").decode())\n`;
  for (const cwd of environments)
    for (const packages of globSync(["lib/*/site-packages", "Lib/site-packages"], {
      cwd,
      onlyDirectories: true,
      expandDirectories: false,
    }))
      writeFileSync(path.join(cwd, packages, "agent-eval-gate.pth"), line);
  return {
    PYTHONPATH: [folder, checkout.redirect(env.PYTHONPATH ?? "")].filter(Boolean).join(path.delimiter),
    // What is left to share is the machine's own Python, which neither an import nor an installer may write to.
    PYTHONDONTWRITEBYTECODE: "1",
    PIP_REQUIRE_VIRTUALENV: "1",
    UV_SYSTEM_PYTHON: "0",
  };
}

const firstOnPath = (environment: string, { checkout, env }: Needs): string =>
  [path.join(environment, SCRIPTS), checkout.redirect(env.PATH ?? "")].join(path.delimiter);

async function managedEnvironment(homes: string[], { ask }: Needs): Promise<string | undefined> {
  for (const home of homes)
    for (const [lock, command] of Object.entries(LOCATORS)) {
      const place = isFile(path.join(home, lock)) && (await ask(command, home))?.trim();
      if (place && isEnvironment(place)) return place;
    }
  return undefined;
}

/** The change's virtual environments. */
interface Environments {
  inRepository: string[];
  /** Those that a variable or the `PATH` names, anywhere on the machine. */
  active: string[];
  managed?: string;
}

async function copyEnvironments({ inRepository, active, managed }: Environments, needs: Needs): Promise<Provision> {
  const { checkout, copier, env } = needs;
  const copies: string[] = [];
  for (const place of [...inRepository, ...active, ...(managed ? [managed] : [])]) {
    const twin = checkout.twinOf(place);
    const copy = twin === place ? `${checkout.root}-python-${copies.length}` : twin;
    if (!isEnvironment(copy)) await copier.copyPackages(place, copy);
    copies.push(copy);
  }
  const variables = importFromBase(copies, needs);
  // The packages are the right ones already, and a sync would build the project again.
  if (inRepository.length > 0 || env.UV_PROJECT_ENVIRONMENT) variables.UV_NO_SYNC = "1";
  if (managed) variables.VIRTUAL_ENV = copies.at(-1);
  return { installs: [], env: variables };
}

/** The machine's own Python is not copied. The base gets an empty environment that sees its packages. */
async function layOverMachinePython(needs: Needs): Promise<Provision> {
  const { root } = needs.checkout;
  const thin = `${root}-python`;
  await needs.ask([MACHINE_PYTHON, "-B", "-m", "venv", "--system-site-packages", "--without-pip", thin], root);
  return { installs: [], env: { ...importFromBase([thin], needs), PATH: firstOnPath(thin, needs) } };
}

export async function providePythonPackages(change: Setup, needs: Needs): Promise<Provision> {
  const { checkout, projectRoot, env, untracked } = needs;
  const agentFile = agentModule(change)?.file;
  const nearest = agentFile && isFile(agentFile) ? path.dirname(realpathSync(agentFile)) : projectRoot;
  const above = [nearest, projectRoot].flatMap((folder) => foldersFrom(folder, checkout));
  const usual = above.flatMap((folder) => [".venv", "venv"].map((name) => path.join(folder, name)));
  const inRepository = [...new Set([...usual, ...untracked])].filter(isEnvironment);
  const hasManifest = (cwd: string): boolean => globSync([...LOCKS, ...PROJECTS, ...PIP_FILES], { cwd }).length > 0;
  const homes = [...new Set([...above, ...inRepository.map((place) => path.dirname(place))])].filter((folder) =>
    hasManifest(checkout.twinOf(folder)),
  );
  const onPath = which.sync("python", { nothrow: true, path: env.PATH });
  const active = [env.VIRTUAL_ENV, env.UV_PROJECT_ENVIRONMENT, onPath && path.join(onPath, "../..")].filter(
    (place): place is string => Boolean(place && path.isAbsolute(place) && isEnvironment(place)),
  );
  const managed = await managedEnvironment(homes, needs);
  const inUse = managed ?? usual.find(isEnvironment) ?? active[0] ?? inRepository[0];

  // `base_setup` is promised an environment that it can install into.
  const hasSetup = change.config.gate.base_setup !== undefined;
  const isAlike = homes.every((home) => installsAlike(home, PYTHON, needs));
  if (isAlike && !(hasSetup && homes.length + inRepository.length > 0))
    return inUse || homes.length === 0
      ? copyEnvironments({ inRepository, active, managed }, needs)
      : layOverMachinePython(needs);

  // It takes the place of the change's, which a command may name.
  const own = checkout.twinOf(inRepository[0] ?? path.join(projectRoot, ".venv"));
  const named = configuredPython(change) ?? (inUse ? path.join(inUse, SCRIPTS, "python") : MACHINE_PYTHON);
  const python = which.sync(named, { nothrow: true, path: env.PATH }) ?? named;
  const variables = { PATH: firstOnPath(own, needs), VIRTUAL_ENV: own, UV_PROJECT_ENVIRONMENT: own, UV_NO_SYNC: "0" };
  return {
    installs: await pythonInstalls({ homes, own, python, hasSetup }, needs),
    env: { ...importFromBase([], needs), ...variables },
  };
}
