import { mkdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { text as readAll } from "node:stream/consumers";
import { isPython } from "../agents/module/code-file.ts";
import { agentModule, agentSettings, hookSettings, type Setup } from "../config/setup.ts";
import { relativePath } from "../model/problems.ts";
import { listSome } from "../model/text.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { type Child, type Command, commandText, type Launch } from "../runtime/child.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Checkout } from "./checkout.ts";
import { Copier } from "./copier.ts";
import { copyHooks } from "./hooks.ts";
import type { Needs } from "./needs.ts";
import { provideNodePackages } from "./node-packages.ts";
import { type Provision, providePythonPackages } from "./python-packages.ts";
import { madeByARun } from "./run-times.ts";
import { copyRedirected, copyUntracked, listSides, listUntracked } from "./untracked.ts";

const STEP_MS = 15 * 60_000;
/** By default these installers make hard links to a store, whose files are the same ones as in the change's packages. */
const NO_HARD_LINKS = {
  UV_LINK_MODE: "copy",
  npm_config_package_import_method: "clone-or-copy",
  pnpm_config_package_import_method: "clone-or-copy",
};
/** Before it runs a script, pnpm installs again if the project's path has changed. The base has its packages by then. */
const NO_SECOND_INSTALL = { pnpm_config_verify_deps_before_run: "false", npm_config_verify_deps_before_run: "false" };
/** An image is built before we run, from the change. */
const RUNS_AN_IMAGE = /\b(?:docker|podman)\b(?!.*build)/;

/** What the change's agent has left in the machine's temporary folder must not reach the base. */
function ownTemporaryFolder({ root }: Checkout): NodeJS.ProcessEnv {
  const folder = path.join(path.dirname(root), ".tmp");
  mkdirSync(folder, { recursive: true });
  return { TMPDIR: folder, TMP: folder, TEMP: folder };
}

function endOf(child: Child, command: Command, signal: AbortSignal): Promise<string> {
  const deadline = { ms: STEP_MS, who: "gate", source: commandText(command), setting: "the gate", signal } as const;
  // An installer that asks a question gets no answer, and must not wait for one.
  child.process.stdin?.end();
  return withDeadline(deadline, () => child.ended).finally(() => child.kill());
}

async function runStep(command: Command, launch: Launch, runtime: Runtime, signal: AbortSignal): Promise<void> {
  runtime.log.info(`Preparing the base: ${commandText(command)}`);
  const step = runtime.start(command, launch);
  const how = await endOf(step, command, signal);
  if (step.process.exitCode !== 0)
    throw new Error(`${commandText(command)} ${how}. The end of its log:\n${step.logTail()}`);
}

async function outputOf(
  command: Command,
  launch: Launch,
  runtime: Runtime,
  signal: AbortSignal,
): Promise<string | undefined> {
  const child = runtime.start(command, { ...launch, logged: ["stderr"] });
  const output = child.process.stdout ? readAll(child.process.stdout).catch(() => "") : "";
  await endOf(child, command, signal);
  return child.process.exitCode === 0 ? output : undefined;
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
  const isMadeByARun = madeByARun(projectRoot, runtime);
  const files = await listSides(checkout, isMadeByARun);
  const ask: Needs["ask"] = (question, cwd) => outputOf(question, { cwd, env: base.env }, runtime, signal);
  const needs = { checkout, copier, projectRoot, untracked, files, env: base.env, isMadeByARun, ask };
  await copier.replaceCommittedLinks();
  const isNodeModule =
    type === "module" && ![agentModule(base)?.file, hookSettings(base)?.path].some((file = "") => isPython(file));
  const python: Provision = isNodeModule ? { installs: [], env: {} } : await providePythonPackages(change, needs);
  const installs = [...(await provideNodePackages(needs)), ...python.installs];
  const data = await copyUntracked(needs);
  await copyHooks(change, checkout);
  const env = {
    ...checkout.redirectAll(base.env),
    ...NO_HARD_LINKS,
    ...NO_SECOND_INSTALL,
    ...ownTemporaryFolder(checkout),
    ...python.env,
  };
  const setUp = ownStep && checkout.redirect(ownStep);
  const copied = [...data, ...(await copyRedirected(needs))].map((place) => relativePath(place, projectRoot));
  if (copied.length > 0)
    runtime.log.info(`The base gets copies of these files, which are not in git: ${listSome(copied, 10)}`);

  for (const step of installs) await runStep(step.command, { cwd: step.cwd, env }, runtime, signal);
  if (setUp) await runStep(setUp, { cwd: base.project.root, env }, runtime, signal);
  return env;
}
