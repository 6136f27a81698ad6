// Replay in a workflow: which runs use the default branch's recordings, which make them, and runs with no key.

import type { BaseSources } from "../base/sources.ts";
import { isOnDefaultBranch } from "../base/workflow-commit.ts";
import type { Suite } from "../config/suite.ts";
import type { RecordingStore } from "../engine/host.ts";
import { caseName } from "../model/case.ts";
import { hasFailedReplay } from "../model/replay.ts";
import { failureIn } from "../model/score.ts";
import type { Evaluation } from "../report/evaluation.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Workflow } from "../runtime/workflow.ts";
import { neededPlaceholders } from "../tap/placeholders.ts";
import type { ActionsCache } from "./cache.ts";

interface Surroundings {
  cache: ActionsCache;
  workflow: Workflow;
  sources: Promise<BaseSources>;
  runtime: Runtime;
}

/** `lacksSecret` tells that an input which should hold a secret is empty. */
export async function recordingStore(
  suite: Suite,
  { cache, workflow, sources, runtime }: Surroundings,
  lacksSecret: boolean,
): Promise<RecordingStore> {
  const speaksForMain = isOnDefaultBranch(workflow) && !suite.chosenFrom;
  const isRenewal = isOnDefaultBranch(workflow) && workflow.event !== "push";
  // An untouched case counts as its history's mean, so the recordings must be those of the history's own commit.
  const earlier = sources.then(({ baseline }) =>
    baseline?.run.commit ? cache.recordings(baseline.run.commit) : undefined,
  );
  const recorded = workflow.outsider && (await earlier)?.placeholders;
  return {
    role: isRenewal ? "renewal" : speaksForMain ? "push" : "change",
    earlier,
    keep: (recordings) => speaksForMain && cache.keepRecordings(recordings),
    placeholders: recorded ? await neededPlaceholders(recorded, suite, lacksSecret, runtime) : undefined,
  };
}

/** The cases that only a call to the model could have scored, or nothing if the run has seen a failure all the same. */
export function casesThatNeedTheModel({ run, verdict }: Evaluation): string[] | undefined {
  const errored = [...new Set(verdict.metrics.flatMap((metric) => metric.errored))].sort((a, b) => a - b);
  const kindsIn = (index: number) =>
    run.read(index).attempts.flatMap(({ scores }) => scores.flatMap((score) => failureIn(score)?.kind ?? []));
  const needy = errored.filter((index) => kindsIn(index).every((kind) => kind === "needs-model" || kind === "stopped"));
  const hasFailed = run.cases.some(hasFailedReplay);
  const hasOtherErrors = needy.length < errored.length && run.stoppedBy !== "no-credentials";
  return hasFailed || hasOtherErrors ? undefined : needy.map((index) => caseName(run.cases[index]?.id, index));
}
