import type { Suite } from "../config/suite.ts";
import { checkCrashes, crashesTooOften } from "../gate/crashes.ts";
import type { LimitStore } from "../model/limits.ts";
import type { Crashes } from "../model/tally.ts";
import type { Journal } from "../results/journal/journal.ts";
import type { Log } from "../runtime/log.ts";
import { addPrices } from "../services/prices.ts";
import { crashesIn } from "./crash-check.ts";
import type { Participants } from "./participants.ts";
import { orWarn } from "./save.ts";

const UNPRICED_AGENT =
  "gate.budget.usd leaves out the agent, because the price of its model is not known. Have it report usage.model, or cap tokens.";

/** The record of crashes for the results. A shard keeps it even with no crash, since its attempts count in the merge. */
export async function reportCrashes(
  suite: Suite,
  journal: Journal,
  participants: Participants,
): Promise<Crashes | undefined> {
  const crashes = crashesIn(journal, suite);
  const hasCrashed = crashes.by_load.some((level) => level.crashes > 0);
  await participants.runner?.explainFailures(hasCrashed && crashesTooOften(checkCrashes(crashes)));
  return hasCrashed || suite.shard ? crashes : undefined;
}

export async function reportCost({ config }: Suite, { spending }: Journal, log: Log): Promise<void> {
  await orWarn("estimate the cost", log, () => addPrices(spending));
  if (config.gate.budget?.usd && spending.agent.unpriced_tokens) log.warn(UNPRICED_AGENT);
}

export async function keepLimits({ limits }: Participants, store: LimitStore | undefined, log: Log): Promise<void> {
  if (limits.hasNews) await orWarn("save the learned limits", log, () => store?.keep(limits.learned));
}
