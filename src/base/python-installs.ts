// How to install the base's own Python packages. The job does not say which extras, groups and files it chose, so the
// base gets those whose packages are all in the change's environment.
import path from "node:path";
import { globSync } from "tinyglobby";
import which from "which";
import { isFile, isWithin } from "../runtime/paths.ts";
import type { Install, Needs } from "./needs.ts";
import { Installed, LIST_PACKAGES, plainName } from "./python-environment.ts";
import {
  extrasOf,
  groupsOf,
  LOCKS,
  nameOf,
  PIP_FILES,
  type Pyproject,
  pyprojectIn,
  requirementsIn,
} from "./python-manifests.ts";

export const SCRIPTS = process.platform === "win32" ? "Scripts" : "bin";
const TOOLS: Record<string, string> = { "uv.lock": "uv", "poetry.lock": "poetry", "Pipfile.lock": "pipenv" };

interface Situation extends Needs {
  installed: Installed;
}

/** The extras and groups of the base's project that are in use. The change's lists decide, since they were installed. */
function choicesIn(folder: string, { checkout, installed }: Situation): Record<"extras" | "groups", string[]> {
  const [now, before] = [pyprojectIn(folder), pyprojectIn(checkout.twinOf(folder))];
  const isItself = (name: string): boolean => plainName(name) === plainName(nameOf(now) ?? "");
  const inUse = (setsOf: typeof extrasOf, kind: "extra" | "group"): string[] => {
    const names = Object.keys(setsOf(before)).filter((name) =>
      installed.meets(setsOf(now)[name] ?? setsOf(before)[name], isItself),
    );
    // Builds of one package for different hardware cannot be told apart, and uv refuses more than one.
    const rivals = (before?.tool?.uv?.conflicts ?? []).map((set) => set.map((member) => member[kind]));
    return names.filter((name) =>
      rivals.every((set) => !set.includes(name) || name === names.find((other) => set.includes(other))),
    );
  };
  return { extras: inUse(extrasOf, "extra"), groups: inUse(groupsOf, "group") };
}

const each = (flag: string, values: string[]): string[] => values.flatMap((value) => [flag, value]);

/** `project` is the nearest folder with a pyproject.toml, which in a workspace is below the lock's. */
function lockedInstall(tool: string, home: string, project: string, situation: Situation): Install {
  const { checkout, installed, files } = situation;
  const folder = tool === "uv" ? project : home;
  const { extras, groups } = choicesIn(folder, situation);
  const isInstalled = installed.has(nameOf(pyprojectIn(folder)));
  const members = files.change
    .filter((file) => isWithin(file, home) && path.basename(file) === "pyproject.toml")
    .flatMap((file) => nameOf(pyprojectIn(path.dirname(file))) ?? []);
  const hasOtherMembers = members.some((name) => name !== nameOf(pyprojectIn(folder)) && installed.has(name));
  const flags: Record<string, string[]> = {
    uv: [
      "sync",
      ...each("--extra", extras),
      ...each("--group", groups),
      ...(hasOtherMembers ? ["--all-packages"] : []),
    ],
    poetry: ["install", ...each("--extras", extras), ...each("--with", groups), ...(isInstalled ? [] : ["--no-root"])],
    pipenv: ["sync", "--dev"],
  };
  return { command: [tool, ...(flags[tool] ?? [])], cwd: checkout.twinOf(folder) };
}

/** The arguments of `pip install` for the base's files of requirements and constraints in a folder. */
function pipFilesIn(
  home: string,
  { checkout, installed }: Situation,
): Record<"requirements" | "constraints", string[]> {
  const twin = checkout.twinOf(home);
  const linesOf = (name: string) => requirementsIn(path.join(isFile(path.join(home, name)) ? home : twin, name));
  const names = globSync(PIP_FILES, { cwd: twin }).sort();
  const isConstraints = (name: string): boolean => name.includes("constraints");
  const inUse = (name: string): boolean =>
    installed.meets(linesOf(name), (other) => isConstraints(name) && !installed.has(other));
  const whole = (some: string[]): string[] => some.filter(inUse).map((name) => path.join(twin, name));
  return {
    requirements: each("-r", whole(names.filter((name) => !isConstraints(name)))),
    constraints: each("-c", whole(names.filter(isConstraints))),
  };
}

/** The arguments of `pip install` for a project with no lock: itself if the change's is installed, else what it needs. */
function projectIn(home: string, situation: Situation): string[] {
  const { checkout, installed } = situation;
  const twin = checkout.twinOf(home);
  const [now, before]: (Pyproject | undefined)[] = [pyprojectIn(home), pyprojectIn(twin)];
  const { extras, groups } = choicesIn(home, situation);
  const listed = (lists: (unknown[] | undefined)[]): string[] =>
    lists.flat().filter((line) => typeof line === "string");
  const ofGroups = listed(groups.map((name) => groupsOf(before)[name]));
  if (before && installed.has(nameOf(now)))
    return ["-e", extras.length > 0 ? `${twin}[${extras.join()}]` : twin, ...ofGroups];
  const needed = installed.meets(now?.project?.dependencies) ? before?.project?.dependencies : [];
  return [...listed([needed, ...extras.map((name) => extrasOf(before)[name])]), ...ofGroups];
}

/** The commands that make the environment `own`. `homes` are the change's folders with manifests, the nearest first, and `python` is its interpreter. */
export async function pythonInstalls(
  { homes, own, python, hasSetup }: { homes: string[]; own: string; python: string; hasSetup: boolean },
  needs: Needs,
): Promise<Install[]> {
  const { checkout, env, ask, projectRoot } = needs;
  const installed = new Installed(await ask([python, "-B", "-c", LIST_PACKAGES], path.dirname(checkout.root)));
  const situation = { ...needs, installed };
  const has = (program: string): boolean => which.sync(program, { nothrow: true, path: env.PATH }) !== null;
  const nearestWith = (name: string) => homes.find((home) => isFile(checkout.twinOf(path.join(home, name))));
  const project = nearestWith("pyproject.toml");
  const locks = homes.flatMap((home) =>
    LOCKS.filter((name) => isFile(checkout.twinOf(path.join(home, name)))).map((name) => ({ home, name })),
  );
  const lock = locks.find(({ name }) => TOOLS[name] && has(TOOLS[name]));
  // A file of requirements beside a lock is an export of it.
  const unlocked = homes.filter((home) => home !== lock?.home);
  const files = unlocked.map((home) => pipFilesIn(home, situation));
  const requirements = files.flatMap((found) => found.requirements);
  const constraints = files.flatMap((found) => found.constraints);
  const main = nearestWith("requirements.txt");
  if (!lock && main && requirements.length === 0 && !installed.has(nameOf(pyprojectIn(project ?? projectRoot))))
    requirements.push("-r", checkout.twinOf(path.join(main, "requirements.txt")));

  const isUvProject =
    has("uv") &&
    project &&
    pyprojectIn(checkout.twinOf(project))?.project &&
    requirements.length + constraints.length + locks.length === 0;
  const tool = lock ? TOOLS[lock.name] : isUvProject ? "uv" : undefined;
  const cwd = checkout.twinOf(lock?.home ?? main ?? homes[0] ?? projectRoot);
  // `base_setup` may call pip, which uv leaves out unless it is asked.
  const empty = has("uv")
    ? ["uv", "venv", "--python", python, own, ...(hasSetup ? ["--seed"] : [])]
    : [python, "-B", "-m", "venv", own];
  const installs: Install[] = tool === "uv" ? [] : [{ command: empty, cwd }];
  if (tool) installs.push(lockedInstall(tool, lock?.home ?? project ?? cwd, project ?? cwd, situation));
  else {
    if (locks[0] && requirements.length === 0) {
      if (hasSetup) return installs;
      throw new Error(`its packages differ from the change's, and no installer was found for ${locks[0].name}`);
    }
    requirements.push(...homes.flatMap((home) => projectIn(home, situation)));
    const buildable = project ?? nearestWith("setup.py");
    if (requirements.length === 0 && buildable) requirements.push("-e", checkout.twinOf(buildable));
  }
  const pip = has("uv") ? ["uv", "pip", "install", "--python", own] : [path.join(own, SCRIPTS, "pip"), "install"];
  if (requirements.length > 0) installs.push({ command: [...pip, ...requirements, ...constraints], cwd });
  return installs;
}
