import { mkdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { isPython } from "../agents/module/code-file.ts";
import { agentModule, agentSettings, hookSettings, type Setup } from "../config/setup.ts";
import { relativePath } from "../model/problems.ts";
import { listSome } from "../model/text.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { type Command, commandText } from "../runtime/child.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Checkout } from "./checkout.ts";
import { Copier } from "./copier.ts";
import { copyHooks } from "./hooks.ts";
import { provideNodePackages } from "./node-packages.ts";
import { type Provision, providePythonPackages } from "./python-packages.ts";
import { madeByARun } from "./run-times.ts";
import { copyRedirected, copyUntracked, listUntracked } from "./untracked.ts";

const STEP_MS = 15 * 60_000;
/** By default these installers make hard links to a store, whose files are the same ones as in the change's packages. */
const NO_HARD_LINKS = {
  UV_LINK_MODE: "copy",
  npm_config_package_import_method: "clone-or-copy",
  pnpm_config_package_import_method: "clone-or-copy",
};
/** An image is built before we run, from the change. */
const RUNS_AN_IMAGE = /\b(?:docker|podman)\b(?!.*build)/;

/** What the change's agent has left in the machine's temporary folder must not reach the base. */
function ownTemporaryFolder({ root }: Checkout): NodeJS.ProcessEnv {
  const folder = path.join(path.dirname(root), ".tmp");
  mkdirSync(folder, { recursive: true });
  return { TMPDIR: folder, TMP: folder, TEMP: folder };
}

async function runStep(
  command: Command,
  cwd: string,
  env: NodeJS.ProcessEnv,
  runtime: Runtime,
  signal: AbortSignal,
): Promise<void> {
  runtime.log.info(`Preparing the base: ${commandText(command)}`);
  const step = runtime.start(command, { cwd, env });
  const deadline = { ms: STEP_MS, who: "gate", source: commandText(command), setting: "the gate", signal } as const;
  const how = await withDeadline(deadline, () => step.ended).finally(() => step.kill());
  if (step.process.exitCode !== 0)
    throw new Error(`${commandText(command)} ${how}. The end of its log:\n${step.logTail()}`);
}

/**
 * Makes the base's files ready to run, and returns the environment for them, with nothing in it that leads
 * to the change's files. It throws if that cannot be done.
 */
export async function prepareBase(
  change: Setup,
  base: Setup,
  checkout: Checkout,
  runtime: Runtime,
  signal: AbortSignal,
): Promise<NodeJS.ProcessEnv> {
  const { base_setup: ownStep } = change.config.gate;
  const { type, command = "" } = agentSettings(base);
  if (RUNS_AN_IMAGE.test(command) && !ownStep)
    throw new Error("its command runs an image, which would be the change's");
  const untracked = await listUntracked(checkout);
  const projectRoot = realpathSync(change.project.root);
  const copier = new Copier(checkout, signal);
  const needs = {
    checkout,
    copier,
    projectRoot,
    untracked,
    env: base.env,
    isMadeByARun: madeByARun(projectRoot, runtime),
  };
  await copier.replaceCommittedLinks();
  const isNodeModule =
    type === "module" && ![agentModule(base)?.file, hookSettings(base)?.path].some((file = "") => isPython(file));
  const python: Provision = isNodeModule
    ? { installs: [], env: {} }
    : await providePythonPackages(needs, ownStep !== undefined);
  const installs = [...(await provideNodePackages(needs)), ...python.installs];
  const data = await copyUntracked(needs);
  await copyHooks(change, checkout);
  const env = { ...checkout.redirectAll(base.env), ...NO_HARD_LINKS, ...ownTemporaryFolder(checkout), ...python.env };
  const setUp = ownStep && checkout.redirect(ownStep);
  const copied = [...data, ...(await copyRedirected(needs))].map((place) => relativePath(place, projectRoot));
  if (copied.length > 0)
    runtime.log.info(`The base gets copies of these files, which are not in git: ${listSome(copied, 10)}`);

  for (const step of installs) await runStep(step.command, step.cwd, env, runtime, signal);
  if (setUp) await runStep(setUp, base.project.root, env, runtime, signal);
  return env;
}
