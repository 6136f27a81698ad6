import { reviewAgent } from "../agents/registry.ts";
import type { Checkout } from "../base/checkout.ts";
import { Problems } from "../formats/problems.ts";
import { findDotenv } from "../suite/environment.ts";
import { isDirectory, isWithin } from "../suite/project.ts";
import { loadSetup, type Setup } from "../suite/setup.ts";

/** The agent at `baseline-url` is spoken to as the change's is. */
export function setupAtUrl(change: Setup, url: string): Setup {
  const { command: _command, ...agent } = change.config.gate.agent ?? {};
  return {
    ...change,
    options: { ...change.options, url },
    config: { ...change.config, gate: { ...change.config.gate, agent } },
  };
}

/**
 * How to start the base commit's agent: as its own config says, and else as the change's does. It returns nothing when
 * neither finds an agent there.
 */
export function setupInCheckout(change: Setup, checkout: Checkout): { setup: Setup; hasConfig: boolean } | undefined {
  const options = checkout.optionsLike(change.options);
  if (!isDirectory(options.workingDirectory)) return undefined;
  const own = loadSetup(options, new Problems());
  // A `.env` that is committed is part of the code, and a change to it can break a case like any other.
  const env = isWithin(findDotenv(own.project.root) ?? "", checkout.root) ? own.env : change.env;
  const withAgentOf = ({ config }: Setup, configFolder: string): Setup => {
    const { agent } = config.gate;
    const redirected = agent?.command ? { ...agent, command: checkout.redirect(agent.command) } : agent;
    return {
      ...own,
      env,
      configFolder,
      config: { ...change.config, gate: { ...change.config.gate, agent: redirected } },
    };
  };
  const asTheChange = withAgentOf(change, checkout.twinOf(change.configFolder));
  const hasConfig = own.config.file !== undefined;
  const asItsOwn = hasConfig && own.config.isSound("gate.agent") ? [withAgentOf(own, own.configFolder)] : [];
  const setup = (own.config.gate.agent ? [...asItsOwn, asTheChange] : [asTheChange, ...asItsOwn]).find((candidate) => {
    const problems = new Problems();
    reviewAgent(candidate, [], problems);
    return problems.errors.length === 0;
  });
  return setup && { setup, hasConfig };
}
