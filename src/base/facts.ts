// All that is known of the base before the run's first attempt on it.

import { realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { acceptedIn, reviewNewEntries, withNewMarked } from "../config/accepted.ts";
import { readConfig } from "../config/config.ts";
import type { Options } from "../config/options.ts";
import type { Suite } from "../config/suite.ts";
import { worldHashes } from "../config/world.ts";
import { weakenedIn } from "../gate/weakening.ts";
import { Problems, relativePath } from "../model/problems.ts";
import { maxErrorRateOf } from "../model/stumbles.ts";
import type { Accepted, SideTally, Tally } from "../model/tally.ts";
import { NewTally } from "../results/journal/case-tally.ts";
import { maskData } from "../runtime/mask-data.ts";
import { isFile } from "../runtime/paths.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { Checkout } from "./checkout.ts";
import { type BaseCommit, namedRevision } from "./revision.ts";
import type { BaseSources } from "./sources.ts";

/** What the base commit's own config and datasets show. */
type FromFiles = Pick<Tally, "baseSuite"> & Pick<SideTally, "weakened">;

export interface BaseFacts extends BaseSources {
  /** The suite's entries, with those marked that this change adds. */
  accepted: Accepted[];
  /** Only the verdict needs it, so no attempt waits for it. */
  fromFiles?: Promise<FromFiles>;
  notices: string[];
  /** The cases and bars of the base commit's own files, if they can be read. */
  readBaseSuite(): Promise<SideTally | undefined>;
  /** Checks the base out on the first call. Call it only when the revision is a commit. */
  checkOut(): Promise<Checkout>;
}

/** Where the base's entries are looked for. */
interface Lookup extends BaseSources, Pick<BaseFacts, "checkOut"> {
  runtime: Runtime;
}

/** Reading the config from git spares a checkout, which is needed only where it has moved or the clone lacks it. */
async function acceptedOnBase(suite: Suite, { revision, checkOut, runtime }: Lookup): Promise<Accepted[] | undefined> {
  if (!("commit" in revision)) return undefined;
  const { commit, repository } = revision;
  const file = realpathSync(suite.config.file ?? "");
  const text = await repository.ask("cat-file", "blob", `${commit}:${relativePath(file, repository.root)}`);
  const copy =
    text === undefined ? (await checkOut()).twinOf(file) : path.join(runtime.temporaryFolder(), path.basename(file));
  if (text !== undefined) writeFileSync(copy, text);
  if (copy === file) throw new Error("the config is not in the repository");
  return isFile(copy) ? acceptedIn(readConfig(copy, new Problems()), suite.metrics) : [];
}

async function markAccepted(suite: Suite, lookup: Lookup): Promise<Accepted[]> {
  const { revision, baseline, runtime } = lookup;
  if (suite.accepted.length === 0) return [];
  const onBase = await acceptedOnBase(suite, lookup).catch(() => undefined);
  const isSame = "state" in revision && revision.state === "same";
  const old = onBase ?? (isSame ? suite.accepted : (baseline?.run.accepted ?? []));
  // A history's entries have their secrets hidden, so both lists are compared that way.
  return withNewMarked(maskData(suite.accepted, runtime.secrets), maskData(old, runtime.secrets));
}

/** Reads all the cases and bars that the options name, and runs no code of the project's. */
export type ReadSuite = (options: Options, runtime: Runtime) => Promise<Suite>;

function emptyTallyOf(suite: Suite, { secrets }: Runtime): SideTally {
  const cases = suite.cases.map((testCase) => new NewTally(testCase, maskData(testCase, secrets), undefined));
  const { metrics, max_broken, config } = suite;
  return {
    metrics,
    max_broken,
    max_error_rate: maxErrorRateOf(config.gate),
    fields: config.gate.fields,
    trust_base: config.gate.trust_base,
    ...worldHashes(suite),
    cases,
  };
}

/** A shard has only some of the cases, so the first one reads them all, and tells the merge what was weakened. */
async function compareFiles(suite: Suite, baseSuite: SideTally, read: ReadSuite, runtime: Runtime): Promise<FromFiles> {
  if (!suite.shard) return { baseSuite };
  return { weakened: weakenedIn({ change: emptyTallyOf(await read(suite.options, runtime), runtime), baseSuite }) };
}

/** Never rejects: what cannot be learned is left out. */
export async function learnBaseFacts(
  suite: Suite,
  sources: BaseSources,
  read: ReadSuite,
  runtime: Runtime,
): Promise<BaseFacts> {
  const { revision, baseline } = sources;
  let checkout: Promise<Checkout> | undefined;
  const checkOut = (): Promise<Checkout> => {
    checkout ??= Checkout.of(revision as BaseCommit, suite);
    return checkout;
  };
  // A history of the base commit tells how strict the gate was. Without one, the commit's files must.
  const isOnRecord = baseline !== undefined && !baseline.isStale;
  const isAsked = "commit" in revision && (revision.repository.isInJob || namedRevision(suite.options));
  const needsFiles = isAsked && !isOnRecord && suite.mode === "run" && (suite.shard?.index ?? 1) === 1;
  let reading: Promise<SideTally | undefined> | undefined;
  const readFiles = async (): Promise<SideTally | undefined> =>
    "commit" in revision
      ? emptyTallyOf(await read((await checkOut()).optionsLike(suite), runtime), runtime)
      : undefined;
  const readBaseSuite = (): Promise<SideTally | undefined> => {
    reading ??= readFiles().catch(() => undefined);
    return reading;
  };
  const fromFiles = needsFiles
    ? readBaseSuite().then((baseSuite) =>
        baseSuite ? compareFiles(suite, baseSuite, read, runtime).catch(() => ({})) : {},
      )
    : undefined;
  const accepted = await markAccepted(suite, { ...sources, checkOut, runtime });
  // A shard or a partial run sees only some of the cases that entries may name.
  const notices = suite.shard || suite.chosenFrom ? [] : reviewNewEntries(accepted, suite);
  return { ...sources, accepted, fromFiles, readBaseSuite, checkOut, notices };
}
