import { learnBaseFacts } from "../base/facts.ts";
import { withNamedBaseline } from "../base/sources.ts";
import { tracesFolder } from "../config/find-files.ts";
import { worldHashes } from "../config/world.ts";
import type { Evaluation } from "../report/evaluation.ts";
import { conclude } from "./conclude.ts";
import type { Host } from "./host.ts";
import { Measurement } from "./measurement.ts";
import { type Plan, readWholeSuite } from "./plan.ts";
import { orWarn, outputFolder, saveTraces } from "./save.ts";

/** The main job, for the Action and the command alike: measure, decide, and save the files. */
export async function evaluate(plan: Plan, host: Host): Promise<Evaluation> {
  const { suite } = plan;
  const { runtime } = host;
  const { sources } = await withNamedBaseline(suite.options, runtime, host.baseSources);
  const baseCommit = sources.then(({ revision }) =>
    "commit" in revision && suite.mayNeedBase ? revision.commit : undefined,
  );
  const measurement = await Measurement.open(plan, host, { folder: outputFolder(suite), baseCommit });
  const run = await measurement.play(sources.then((found) => learnBaseFacts(suite, found, readWholeSuite, runtime)));

  const { tally, base } = measurement;
  const warnings = [...(base?.notices ?? []), ...measurement.warnings];
  for (const warning of warnings) runtime.log.warn(warning);
  for (const note of [...plan.notes, ...measurement.notes]) runtime.log.info(note);
  const notices = [...suite.notices, ...measurement.notes, ...warnings];
  const { baseSuite, weakened } = (await base?.fromFiles) ?? {};
  const shard = run.shard && { ...run.shard, history: host.history?.name };
  const forMerge = shard && notices.length > 0 ? notices.map((notice) => runtime.secrets.mask(notice)) : undefined;
  const change = {
    ...run,
    shard,
    weakened,
    fields: suite.config.gate.fields,
    trust_base: suite.config.gate.trust_base,
    ...worldHashes(suite),
    notices: forMerge,
  };
  const evaluation = await conclude(
    { ...tally, change, base: run.base, baseSuite },
    { ...base, setup: suite, notices, traces: suite.mode === "grade" ? suite.caseFiles : [] },
    host,
  );
  // A later `grade` would take the traces of some cases for the whole suite.
  if (suite.mode === "run" && !run.shard && !run.chosen_from)
    await orWarn("save the traces", runtime.log, () => saveTraces(run, { folder: tracesFolder(suite.project.root) }));
  const isSaved = evaluation.files?.results !== undefined;
  await measurement.close({ isDone: isSaved && evaluation.run.stopped === undefined });
  // A shard has no verdict, so its file is all that it is for.
  if (run.shard && !isSaved) throw new Error("The shard's results could not be saved, so merge would lack them.");
  return evaluation;
}
