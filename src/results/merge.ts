import type { CaseRecord, Run } from "../gate/records.ts";
import { Problems, relativePath } from "../suite/problems.ts";
import { addUsage, noUsage } from "../trace/case.ts";
import { canonicalJson } from "../trace/json.ts";
import { listSome } from "../trace/text.ts";
import { readResults } from "./read-results.ts";

type Shard = Run & { shard: NonNullable<Run["shard"]>; file: string };

/** Cases are dealt out in turn, so that neighbours, which tend to be alike, spread over the shards. */
export const isInShard = (position: number, { index, count }: { index: number; count: number }): boolean =>
  position % count === index - 1;

function whatDiffers(a: Shard, b: Shard): string | undefined {
  if (a.shard.count !== b.shard.count) return "number of shards";
  if (a.shard.suite !== b.shard.suite) return "dataset, metrics or number of trials";
  if (canonicalJson(a.metrics) !== canonicalJson(b.metrics)) return "thresholds or rules";
  return a.commit === b.commit ? undefined : "commit";
}

function readShards(files: string[]): Shard[] {
  const problems = new Problems();
  const shards: Shard[] = [];
  let first: Shard | undefined;
  for (const file of files) {
    const run = problems.attempt(() => readResults(file));
    if (run && !run.shard)
      problems.error("this is not a shard's results file. Merge only runs made with shard.", { file });
    if (!run?.shard) continue;
    const shard: Shard = { ...run, shard: run.shard, file };
    const { index, count, total_cases } = run.shard;
    first ??= shard;
    const difference = whatDiffers(first, shard);
    const twin = shards[index - 1];
    const name = `shard ${index}/${count}`;
    if (difference)
      problems.error(
        `${name} is mismatched: it differs from ${relativePath(first.file)} in its ${difference}. Run all shards alike.`,
        { file },
      );
    else if (twin)
      problems.error(`${name} is repeated: ${relativePath(twin.file)} is that shard too. Give each once.`, { file });
    else if (index < 1 || index > count || run.cases.length !== Math.ceil((total_cases - index + 1) / count)) {
      problems.error(`${name} does not hold its share of the ${total_cases} cases. Run it again.`, { file });
    }
    shards[index - 1] ??= shard;
  }
  const count = first?.shard.count ?? 0;
  const missing = Array.from({ length: count }, (_, at) => (shards[at] ? [] : `${at + 1}/${count}`)).flat();
  if (missing.length > 0)
    problems.error(`shard ${listSome(missing, 20)} is missing. Check that its job ran and uploaded its results.`);
  problems.throwIfAny();
  return shards;
}

/** The run that the shards would have been on one machine. */
export function mergeShards(files: string[]): Run {
  const shards = readShards(files);
  const { metrics, commit, shard } = shards[0] as Shard;
  const usage = { agent: noUsage(), judge: noUsage(), cached_verdicts: 0 };
  for (const part of shards) {
    addUsage(usage.agent, part.usage.agent);
    addUsage(usage.judge, part.usage.judge);
    usage.cached_verdicts += part.usage.cached_verdicts;
  }
  const unfinished = shards.find((part) => part.stopped !== undefined);
  return {
    metrics,
    cases: Array.from(
      { length: shard.total_cases },
      (_, at) => shards[at % shard.count]?.cases[Math.floor(at / shard.count)] as CaseRecord,
    ),
    stopped: unfinished && `Shard ${unfinished.shard.index}/${shard.count} did not finish. ${unfinished.stopped}`,
    commit,
    usage,
    created_at: new Date().toISOString(),
    duration_ms: Math.max(...shards.map((part) => part.duration_ms)),
  };
}
