// All that is known of the base before the run's first attempt on it.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { Checkout } from "../base/checkout.ts";
import { type BaseCommit, namedRevision, type Revision } from "../base/revision.ts";
import { readConfig } from "../formats/config.ts";
import type { EarlierRun } from "../formats/earlier-runs.ts";
import { formatProblem, Problems, relativePath } from "../formats/problems.ts";
import { NewTally } from "../journal/case-tally.ts";
import type { Accepted } from "../model/bars.ts";
import { acceptanceName } from "../model/case.ts";
import type { SideTally } from "../model/tally.ts";
import type { Baseline } from "../report/evaluation.ts";
import { maskData } from "../runtime/mask-data.ts";
import { Runtime } from "../runtime/runtime.ts";
import { acceptedIn, reviewNewEntries, withNewMarked } from "../suite/accepted.ts";
import { isWithin } from "../suite/project.ts";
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
}

export interface Background extends Found {
  /** The suite's entries, with those marked that this change adds. */
  accepted: Accepted[];
  /** Only the verdict needs it, so no attempt waits for it. */
  baseSuite?: Promise<SideTally | undefined>;
  notices: string[];
  /** Made once, and only where the revision is a commit. */
  checkOut(): Promise<Checkout>;
}

/** It returns nothing when the base's config cannot be read. */
async function acceptedOnBase(suite: Suite, { commit, repository }: BaseCommit): Promise<Accepted[] | undefined> {
  const { file = "" } = suite.config;
  if (!isWithin(file, repository.root)) return undefined;
  try {
    const text = await repository.read(commit, relativePath(file, repository.root));
    const copy = path.join(repository.temporaryFolder(), path.basename(file));
    writeFileSync(copy, text ?? "{}");
    return acceptedIn(readConfig(copy, new Problems()), suite.metrics);
  } catch {
    return undefined;
  }
}

async function markAccepted(suite: Suite, { revision, baseline }: Found, runtime: Runtime): Promise<Accepted[]> {
  if (suite.accepted.length === 0) return [];
  const onBase = "commit" in revision ? await acceptedOnBase(suite, revision) : undefined;
  const isSame = "state" in revision && revision.state === "same";
  const old = onBase ?? (isSame ? suite.accepted : (baseline?.run.accepted ?? []));
  // A history has its entries with secrets hidden.
  return withNewMarked(maskData(suite.accepted, runtime.secrets), maskData(old, runtime.secrets));
}

/** The cases and bars of the base commit. Reading them runs none of its code. */
async function readBaseSuite({ options }: Suite, checkout: Checkout, { signal, secrets }: Runtime): Promise<SideTally> {
  // What is wrong with the base's files is not for this change to mend.
  const silent = new Runtime(signal, { info() {}, warn() {} });
  const ofWhole = { ...checkout.optionsLike(options), shard: undefined };
  const { suite } = await makePlan("run", ofWhole, silent, { strict: false, agentIsOptional: true }).finally(() =>
    silent.dispose(),
  );
  const cases = suite.cases.map((testCase) => new NewTally(testCase, maskData(testCase, secrets), undefined));
  return { metrics: suite.metrics, max_broken: suite.max_broken, cases };
}

/** Never rejects: what cannot be learned is left out. */
export async function learnBackground(suite: Suite, found: Found, runtime: Runtime): Promise<Background> {
  const { revision, baseline } = found;
  let checkout: Promise<Checkout> | undefined;
  const checkOut = (): Promise<Checkout> => {
    checkout ??= Checkout.of(revision as BaseCommit);
    return checkout;
  };
  // A history of the base commit tells how strict the gate was. Without one, the commit's files must.
  const isOnRecord = baseline !== undefined && !baseline.isStale;
  const isAsked = "commit" in revision && (revision.repository.isInJob || namedRevision(suite.options));
  const needsFiles = isAsked && !isOnRecord && suite.mode === "run" && !suite.shard;
  const baseSuite = needsFiles
    ? checkOut()
        .then((files) => readBaseSuite(suite, files, runtime))
        .catch(() => undefined)
    : undefined;
  const accepted = await markAccepted(suite, found, runtime);
  const problems = new Problems();
  // A shard sees only some of the cases that entries may name.
  if (!suite.shard)
    reviewNewEntries(accepted, () => suite.cases.map(acceptanceName), suite.metrics, suite.config, problems);
  return { ...found, accepted, baseSuite, checkOut, notices: problems.warnings.map(formatProblem) };
}
