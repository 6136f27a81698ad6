import { reviewAgent } from "../agents/registry.ts";
import { hasStubs } from "../attempts/review.ts";
import { agentModule, agentType, hookSettings, loadSetup, type Setup } from "../config/setup.ts";
import type { Suite } from "../config/suite.ts";
import { Problems } from "../model/problems.ts";
import { isDirectory, isFile, isWithin } from "../runtime/paths.ts";
import type { Checkout } from "./checkout.ts";

/** The agent at `baseline-url` is spoken to as the change's is. */
export function setupAtUrl(change: Setup, url: string): Setup {
  const { command: _command, ...agent } = change.config.gate.agent ?? {};
  return {
    ...change,
    options: { ...change.options, url },
    config: { ...change.config, gate: { ...change.config.gate, agent } },
  };
}

/** Whether the agent passes the checks that are made before a run. */
function isSound(setup: Setup): boolean {
  const problems = new Problems();
  reviewAgent(setup, [], problems);
  return problems.errors.length === 0;
}

/** Names the module agent by its place in the base's files, where it may have had another name. */
function withFormerModule(change: Setup, checkout: Checkout): Setup {
  const { config } = change;
  const module = agentModule(change);
  const file = module && checkout.twinOf(module.file);
  if (!file || !isFile(file)) return change;
  const agent = { ...config.gate.agent, path: module.name ? `${file}:${module.name}` : file };
  return { ...change, config: { ...config, gate: { ...config.gate, agent } } };
}

/** A `.env` that is committed, on either side, is part of the code. A change to it can break a case like any other. */
async function environmentFor(own: Setup, change: Setup, { root, repository }: Checkout): Promise<NodeJS.ProcessEnv> {
  const committed = await Promise.all(
    change.dotenvFiles.map((file) => repository.isInChange(file, { evenIfUntracked: false })),
  );
  const isCode = own.dotenvFiles.some((file) => isWithin(file, root)) || committed.includes(true);
  return isCode ? own.env : change.env;
}

/**
 * How to start the base commit's agent: as its own config says, and else as the change's does. It returns nothing when
 * there is no sign of an agent. `isBeforeTheEval` tells that this change is the one that adds the config.
 */
export async function setupInCheckout(
  change: Suite,
  checkout: Checkout,
): Promise<{ setup: Setup; isBeforeTheEval: boolean } | undefined> {
  const options = checkout.optionsLike(change);
  if (!isDirectory(options.workingDirectory)) return undefined;
  const own = loadSetup(options, new Problems());
  const env = await environmentFor(own, change, checkout);
  const hooks = hookSettings(change);
  const withAgentOf = ({ config }: Setup, configFolder: string): Setup => {
    const { agent } = config.gate;
    const redirect = (text?: string): string | undefined => text && checkout.redirect(text);
    const gate = {
      ...change.config.gate,
      agent: agent && { ...agent, command: redirect(agent.command), path: redirect(agent.path) },
      python: redirect(change.config.gate.python),
      hooks: hooks && { ...hooks, path: checkout.twinOf(hooks.path) },
    };
    return { ...own, env, configFolder, config: { ...change.config, gate } };
  };
  const asTheChange = withAgentOf(withFormerModule(change, checkout), checkout.twinOf(change.configFolder));
  // Stubs need the agent as a module, which this change may be the first to name.
  if (own.config.file && agentType(own.config) !== "module" && hasStubs(change, change.cases))
    return { setup: asTheChange, isBeforeTheEval: false };
  if (own.config.file) {
    // Its files may still have to be built, so a base that names its agent is taken at its word.
    const asItsOwn = withAgentOf(own, own.configFolder);
    return { setup: own.config.gate.agent || isSound(asItsOwn) ? asItsOwn : asTheChange, isBeforeTheEval: false };
  }
  const { file, gate } = change.config;
  if (!gate.agent && !isSound(asTheChange)) return undefined;
  const isBeforeTheEval = file !== undefined && (await checkout.repository.isInChange(file));
  // The change adds the agent along with its config, unless `base_setup` would build what the base lacks.
  if (isBeforeTheEval && !gate.base_setup && !isSound(asTheChange)) return undefined;
  return { setup: asTheChange, isBeforeTheEval };
}
