// A re-run adds its attempts to those that earlier runs failed on, so that pressing the button cannot shop for a lucky draw.

import path from "node:path";
import { isStartedByUs } from "../agents/endpoint.ts";
import type { Repository } from "../base/repository.ts";
import { isOnDefaultBranch } from "../base/workflow-commit.ts";
import type { Suite } from "../config/suite.ts";
import { fingerprintsOf } from "../engine/fingerprints.ts";
import { carriedFrom } from "../gate/carried.ts";
import { fingerprint } from "../model/json.ts";
import type { Evaluation } from "../report/evaluation.ts";
import type { EarlierRun } from "../results/earlier-runs.ts";
import { stampOf } from "../runtime/code-stamps.ts";
import type { StepContext } from "./inputs.ts";

/** The same for runs whose attempts can be pooled. A deployed agent has none, since it can change with no commit. */
export async function poolName(suite: Suite, step: StepContext, repository?: Repository): Promise<string | undefined> {
  const { workflow, runtime } = step;
  const tree = suite.mode === "run" && isStartedByUs(suite) && (await repository?.ask("rev-parse", "HEAD^{tree}"));
  const edited = tree && (await repository?.editedFiles({ withUntracked: false }).catch(() => undefined));
  if (!repository || !edited) return undefined;
  // These decide how many attempts are made, and not what an attempt scores.
  const { bars: _bars, base: _base, trials: _trials, ...ofSuite } = fingerprintsOf(suite, runtime);
  // Other runs of the default branch are this one's history, and must not count on both sides.
  const run = isOnDefaultBranch(workflow) && workflow.event !== "push" ? workflow.order[0] : null;
  return fingerprint([run, tree, edited.map((file) => [file, stampOf(path.join(repository.root, file))]), ofSuite]);
}

export function asEarlierRun({ run, verdict }: Evaluation): EarlierRun {
  return { created_at: run.created_at, change: carriedFrom(run, verdict) };
}
