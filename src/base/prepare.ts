import { realpathSync } from "node:fs";
import { agentModule, agentSettings, type Setup } from "../config/setup.ts";
import { relativePath } from "../model/problems.ts";
import { listSome } from "../model/text.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { type Command, commandText } from "../runtime/child.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Checkout } from "./checkout.ts";
import { provideNodePackages } from "./node-packages.ts";
import { type Provision, providePythonPackages } from "./python-packages.ts";
import { lendUntracked, listUntracked } from "./untracked.ts";

const STEP_MS = 15 * 60_000;
const INSTALLS = /\b(?:uv sync|(?:pip3?|poetry|pdm|pipenv|npm|pnpm|yarn|bun) (?:install|ci|i|sync))\b/;
/** An image is built before we run, from the change. */
const RUNS_AN_IMAGE = /\b(?:docker|podman)\b(?!.*build)/;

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
 * to the change's code. It throws if that cannot be done.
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
  const needs = {
    checkout,
    projectRoot,
    untracked,
    env: base.env,
    mayWrite: ownStep !== undefined || INSTALLS.test(command),
  };
  const isNodeModule = type === "module" && !/\.py$/i.test(agentModule(base)?.file ?? "");
  const python: Provision = isNodeModule ? { installs: [], env: {} } : providePythonPackages(needs);
  const installs = [...provideNodePackages(needs), ...python.installs];
  const lent = lendUntracked(untracked, projectRoot, checkout).map((place) => relativePath(place, projectRoot));
  if (lent.length > 0) runtime.log.info(`The base gets these files, which are not in git: ${listSome(lent, 10)}`);

  const envNow = (): NodeJS.ProcessEnv => ({ ...checkout.redirectAll(base.env), ...python.env });
  for (const step of installs) await runStep(step.command, step.cwd, envNow(), runtime, signal);
  if (ownStep) await runStep(checkout.redirect(ownStep), base.project.root, envNow(), runtime, signal);
  return envNow();
}
