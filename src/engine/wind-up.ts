import { checkCrashes, crashesTooOften } from "../gate/crashes.ts";
import type { Journal } from "../journal/journal.ts";
import type { LimitStore } from "../model/limits.ts";
import type { Crashes } from "../model/tally.ts";
import type { Log } from "../runtime/log.ts";
import type { Suite } from "../suite/suite.ts";
import type { Cast } from "./cast.ts";
import { crashesIn } from "./crash-check.ts";
import { addPrices } from "./prices.ts";
import { orWarn } from "./save.ts";

const UNPRICED_AGENT =
  "gate.budget.usd leaves out the agent, because the price of its model is not known. Have it report usage.model, or cap tokens.";

/** The record of crashes for the results. A shard keeps it even with no crash, since its attempts count in the merge. */
export async function reportCrashes(suite: Suite, journal: Journal, cast: Cast): Promise<Crashes | undefined> {
  const crashes = crashesIn(journal, suite);
  const hasCrashed = crashes.by_load.some((level) => level.crashes > 0);
  await cast.player?.explainFailures(hasCrashed && crashesTooOften(checkCrashes(crashes)));
  return hasCrashed || suite.shard ? crashes : undefined;
}

export async function reportCost({ config }: Suite, { spending }: Journal, log: Log): Promise<void> {
  await orWarn("estimate the cost", log, () => addPrices(spending));
  if (config.gate.budget?.usd && spending.agent.unpriced_tokens) log.warn(UNPRICED_AGENT);
}

export async function keepLimits({ limits }: Cast, store: LimitStore | undefined, log: Log): Promise<void> {
  if (limits.hasNews) await orWarn("save the learned limits", log, () => store?.keep(limits.learned));
}
