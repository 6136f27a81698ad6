import { canonicalJson } from "../model/json.ts";
import { Problems, relativePath } from "../model/problems.ts";
import { hasFailedReplay, isReplayed } from "../model/replay.ts";
import type { Run } from "../model/run.ts";
import type { Shard } from "../model/shard.ts";
import { gravityOf, type StumbleCheck } from "../model/stumbles.ts";
import type { CaseTally } from "../model/tally.ts";
import { listSome } from "../model/text.ts";
import { addSpending, noSpending } from "../model/usage.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { readResults } from "./read-results.ts";

type Part = Run & { shard: Shard; file: string };

function whatDiffers(a: Part, b: Part): string | undefined {
  if (a.shard.count !== b.shard.count) return "number of shards";
  if (a.shard.suite !== b.shard.suite) return "dataset, metrics or number of trials";
  if (canonicalJson([a.metrics, a.max_broken]) !== canonicalJson([b.metrics, b.max_broken]))
    return "thresholds or rules";
  return a.commit === b.commit ? undefined : "commit";
}

async function readShards(files: string[], runtime: Runtime): Promise<Part[]> {
  const scratch = runtime.scratch();
  const problems = new Problems();
  const shards: Part[] = [];
  let first: Part | undefined;
  for (const file of files) {
    const run = await problems.attemptLater(readResults(file, scratch, runtime.secrets));
    if (run && !run.shard)
      problems.error("this is not a shard's results file. Merge only runs made with shard.", { file });
    if (!run?.shard) continue;
    const shard: Part = { ...run, shard: run.shard, file };
    const { index, count, total_cases } = run.shard;
    first ??= shard;
    const difference = whatDiffers(first, shard);
    const twin = shards[index - 1];
    const share = Math.ceil((total_cases - index + 1) / count);
    const name = `shard ${index}/${count}`;
    if (difference)
      problems.error(
        `${name} is mismatched: it differs from ${relativePath(first.file)} in its ${difference}. Run all shards alike.`,
        { file },
      );
    else if (twin)
      problems.error(`${name} is repeated: ${relativePath(twin.file)} is that shard too. Give each once.`, { file });
    else if (index < 1 || index > count || run.cases.length !== share)
      problems.error(`${name} does not hold its share of the ${total_cases} cases. Run it again.`, { file });
    shards[index - 1] ??= shard;
  }
  const count = first?.shard.count ?? 0;
  const missing = Array.from({ length: count }, (_, at) => (shards[at] ? [] : `${at + 1}/${count}`)).flat();
  // In a run with no key, a shard that needs the model leaves no file. A failure in another must still be reported.
  const missingCredentials = shards.every(({ cases }) =>
    cases.every((own) => isReplayed(own) && !hasFailedReplay(own)),
  );
  const message = `shard ${listSome(missing, 20)} is missing. Check that its job ran and uploaded its results.`;
  if (missing.length > 0) problems.errors.push({ message, missingCredentials });
  problems.throwIfAny();
  return shards;
}

/** Each shard has looked into its own stumbles, and the tries of one must not water down those of another. */
function gravestStumbles(shards: Part[]): StumbleCheck | undefined {
  const checks = shards.flatMap(({ stumbles }, at) =>
    stumbles ? { ...stumbles, cases: stumbles.cases?.map((place) => place * shards.length + at) } : [],
  );
  return checks.sort((a, b) => gravityOf(b) - gravityOf(a))[0];
}

/** The run that the shards would have been on one machine. */
export async function mergeShards(files: string[], runtime: Runtime): Promise<Run> {
  const shards = await readShards(files, runtime);
  const { metrics, commit, shard, max_broken, max_error_rate, accepted, weakened, chosen_from, fields, stubs, hooks } =
    shards[0] as Part;
  const usage = noSpending();
  for (const part of shards) addSpending(usage, part.usage);
  const partWith = (index: number): Part => shards[index % shard.count] as Part;
  const placeInPart = (index: number): number => Math.floor(index / shard.count);
  const played = shards.filter(({ cases }) => cases.length > 0);
  const isInAll = (what: string): boolean => played.every((part) => part.never_seen?.some((one) => one.what === what));
  // A field may be in the cases of only one shard.
  const neverSeen = played
    .flatMap((part) => part.never_seen ?? [])
    .filter(({ what }) => what.startsWith("field ") || isInAll(what));
  const unfinished = shards.find((part) => part.stopped !== undefined);
  const inOrder = (casesOf: (part: Part) => CaseTally[] | undefined): CaseTally[] =>
    Array.from({ length: shard.total_cases }, (_, index) => {
      const own = partWith(index).cases[placeInPart(index)] as CaseTally;
      return casesOf(partWith(index))?.[placeInPart(index)] ?? { ...own, trials: [], earlier: undefined, counted: 0 };
    });
  // A shard that had no suspect never found out whether the base can be played.
  const bases = shards.flatMap((part) => part.base ?? []);
  const base = bases.find(({ state }) => state !== "ready") ?? bases[0];
  const casesNamedBy = (entry: number): number[] =>
    shards.flatMap((part, at) => (part.accepted?.[entry]?.cases ?? []).map((place) => place * shard.count + at));
  return {
    shardsHistory: shard.history,
    metrics,
    max_broken,
    max_error_rate,
    trust_base: shards[0]?.trust_base,
    weakened,
    fields,
    stubs,
    hooks,
    notices: shards.find((part) => part.notices)?.notices,
    chosen_from,
    accepted: accepted?.map((entry, at) => (entry.cases ? { ...entry, cases: casesNamedBy(at) } : entry)),
    cases: inOrder((part) => part.cases),
    base: base && { ...base, cases: inOrder((part) => part.base?.cases) },
    cut_short: shards.find((part) => part.cut_short)?.cut_short,
    read: (index) => partWith(index).read(placeInPart(index)),
    stopped: unfinished && `Shard ${unfinished.shard.index}/${shard.count} did not finish. ${unfinished.stopped}`,
    never_seen: neverSeen.length > 0 ? neverSeen : undefined,
    stumbles: gravestStumbles(shards),
    commit,
    usage,
    created_at: new Date().toISOString(),
    duration_ms: Math.max(...shards.map((part) => part.duration_ms)),
  };
}
