// All that is known of the base before the run's first attempt on it.
import { realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Checkout } from "../base/checkout.ts";
import { type BaseCommit, type NoBase, namedRevision, type Revision } from "../base/revision.ts";
import { readConfig } from "../formats/config.ts";
import type { EarlierRun } from "../formats/earlier-runs.ts";
import { formatProblem, Problems, relativePath } from "../formats/problems.ts";
import { weakenedIn } from "../gate/weakening.ts";
import { NewTally } from "../journal/case-tally.ts";
import type { Accepted } from "../model/bars.ts";
import { acceptanceName } from "../model/case.ts";
import type { SideTally, Tally } from "../model/tally.ts";
import type { Baseline } from "../report/evaluation.ts";
import { maskData } from "../runtime/mask-data.ts";
import { Runtime } from "../runtime/runtime.ts";
import { acceptedIn, reviewNewEntries, withNewMarked } from "../suite/accepted.ts";
import type { Options } from "../suite/options.ts";
import { isFile } from "../suite/project.ts";
import type { Suite } from "../suite/suite.ts";
import { makePlan } from "./plan.ts";

/** What the Action or the command has found. */
export interface Found {
  revision: Revision;
  baseline?: Baseline;
  /** Earlier runs of the same suite on the same code. */
  earlier?: EarlierRun[];
  /** This run is of the default branch itself, so its scores extend the history. */
  isDefaultBranch?: boolean;
  /** A reason not to play the base that shows only in its files. */
  objection?(checkout: Checkout): NoBase | undefined;
}

/** What the base commit's own config and datasets show. */
type FromFiles = Pick<Tally, "baseSuite"> & Pick<SideTally, "weakened">;

export interface Background extends Found {
  /** The suite's entries, with those marked that this change adds. */
  accepted: Accepted[];
  /** Only the verdict needs it, so no attempt waits for it. */
  fromFiles?: Promise<FromFiles>;
  notices: string[];
  /** Checks the base out on the first call. Call it only when the revision is a commit. */
  checkOut(): Promise<Checkout>;
}

/** Reading the config from git spares a checkout, which is needed only where it has moved or the clone lacks it. */
async function acceptedOnBase(
  suite: Suite,
  { commit, repository }: BaseCommit,
  checkOut: () => Promise<Checkout>,
): Promise<Accepted[]> {
  const file = realpathSync(suite.config.file ?? "");
  const text = await repository.ask("cat-file", "blob", `${commit}:${relativePath(file, repository.root)}`);
  const copy =
    text === undefined ? (await checkOut()).twinOf(file) : path.join(repository.temporaryFolder(), path.basename(file));
  if (text !== undefined) writeFileSync(copy, text);
  if (copy === file) throw new Error("the config is not in the repository");
  return isFile(copy) ? acceptedIn(readConfig(copy, new Problems()), suite.metrics) : [];
}

async function markAccepted(
  suite: Suite,
  { revision, baseline }: Found,
  checkOut: () => Promise<Checkout>,
  runtime: Runtime,
): Promise<Accepted[]> {
  if (suite.accepted.length === 0) return [];
  const onBase =
    "commit" in revision ? await acceptedOnBase(suite, revision, checkOut).catch(() => undefined) : undefined;
  const isSame = "state" in revision && revision.state === "same";
  const old = onBase ?? (isSame ? suite.accepted : (baseline?.run.accepted ?? []));
  // A history's entries have their secrets hidden, so both lists are compared that way.
  return withNewMarked(maskData(suite.accepted, runtime.secrets), maskData(old, runtime.secrets));
}

/** All the cases and bars that these options name. Reading them runs no code of the project's. */
async function readWholeSuite(options: Options, { signal, secrets }: Runtime): Promise<SideTally> {
  // What is wrong with the base's files is not for this change to mend.
  const silent = new Runtime(signal, { info() {}, warn() {} });
  const planning = makePlan("run", { ...options, shard: undefined, cases: [], tags: [], failed: undefined }, silent, {
    strict: false,
    skipsAgent: true,
  });
  const { suite } = await planning.finally(() => silent.dispose());
  const cases = suite.cases.map((testCase) => new NewTally(testCase, maskData(testCase, secrets), undefined));
  return { metrics: suite.metrics, max_broken: suite.max_broken, cases };
}

/** A shard has only some of the cases, so the first one reads them all, and tells the merge what was weakened. */
async function compareFiles(suite: Suite, checkout: Checkout, runtime: Runtime): Promise<FromFiles> {
  const baseSuite = await readWholeSuite(checkout.optionsLike(suite), runtime);
  if (!suite.shard) return { baseSuite };
  return { weakened: weakenedIn({ change: await readWholeSuite(suite.options, runtime), baseSuite }) };
}

/** Never rejects: what cannot be learned is left out. */
export async function learnBackground(suite: Suite, found: Found, runtime: Runtime): Promise<Background> {
  const { revision, baseline } = found;
  let checkout: Promise<Checkout> | undefined;
  const checkOut = (): Promise<Checkout> => {
    checkout ??= Checkout.of(revision as BaseCommit, suite);
    return checkout;
  };
  // A history of the base commit tells how strict the gate was. Without one, the commit's files must.
  const isOnRecord = baseline !== undefined && !baseline.isStale;
  const isAsked = "commit" in revision && (revision.repository.isInJob || namedRevision(suite.options));
  const needsFiles = isAsked && !isOnRecord && suite.mode === "run" && (suite.shard?.index ?? 1) === 1;
  const fromFiles = needsFiles
    ? checkOut()
        .then((files) => compareFiles(suite, files, runtime))
        .catch(() => ({}))
    : undefined;
  const accepted = await markAccepted(suite, found, checkOut, runtime);
  const problems = new Problems();
  // A shard or a partial run sees only some of the cases that entries may name.
  if (!suite.shard && !suite.chosenFrom)
    reviewNewEntries(accepted, () => suite.cases.map(acceptanceName), suite.metrics, suite.config, problems);
  return { ...found, accepted, fromFiles, checkOut, notices: problems.warnings.map(formatProblem) };
}
