// What must be the same for the attempts of two processes to count as one run's.
import manifest from "../../package.json" with { type: "json" };
import { agentSettings, hookSettings } from "../config/setup.ts";
import type { Suite } from "../config/suite.ts";
import { fingerprint } from "../model/json.ts";
import type { Fingerprints } from "../results/journal/entries.ts";
import { stampOf } from "../runtime/code-stamps.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isSecretName } from "../runtime/secret-sources.ts";

const PARTS_IN_WORDS = {
  version: "the version of agent-eval-gate",
  mode: "the command",
  shard: "the shard",
  dataset: "the dataset",
  choice: "the choice of cases",
  metrics: "the metrics",
  bars: "the bars",
  base: "the base",
  trials: "the number of trials",
  judge: "the judge's settings",
  agent: "the agent's settings",
  environment: "the environment",
};
type Part = keyof typeof PARTS_IN_WORDS;

/** Deadlines, pacing, the budget and credentials are left out: they are what one changes in order to get a run finished. */
export function fingerprintsOf(suite: Suite, { secrets }: Runtime): Fingerprints {
  const { config, options, env, ownVariables } = suite;
  const { timeout_s: _turn, start_timeout_s: _start, url = "", ...agent } = agentSettings(suite);
  const { timeout_s: _call, headers: _keys, ...judge } = config.gate.judge ?? {};
  const isCredential = ([name, value]: [string, string]): boolean =>
    isSecretName(name) && secrets.mask(value) !== value;
  const withoutPassword = (value: string): string => (value.includes("://") ? secrets.mask(value) : value);
  const variables = ownVariables
    .map((name): [string, string] => [name, withoutPassword(env[name] ?? "")])
    .filter((variable) => !isCredential(variable));
  const headers = Object.entries(options.headers).filter((header) => !isCredential(header));
  const parts: Record<Part, unknown> = {
    version: manifest.version,
    mode: suite.mode,
    shard: options.shard ?? null,
    dataset: suite.caseFiles.map(stampOf),
    choice: suite.chosenFrom ? suite.cases.map(({ key }) => key) : null,
    metrics: suite.metrics.map(({ bars: _, ...metric }) => metric),
    bars: [suite.metrics.map(({ bars }) => bars), suite.max_broken, suite.accepted, config.gate.max_error_rate],
    base: [options.against, withoutPassword(options.baselineUrl ?? ""), config.gate.base_setup],
    trials: suite.trials,
    judge: [judge, config.gate.simulated_user, config.gate.python],
    agent: [agent, secrets.mask(url), headers.sort(), config.gate.tools, hookSettings(suite)?.path],
    environment: [variables.sort(), options.project, options.location],
  };
  return Object.fromEntries(Object.entries(parts).map(([name, value]) => [name, fingerprint(value)]));
}

/** The parts that differ, in words. */
export const changedParts = (before: Fingerprints, now: Fingerprints): string[] =>
  Object.entries(PARTS_IN_WORDS).flatMap(([part, words]) => (before[part] === now[part] ? [] : words));
