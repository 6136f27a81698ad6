// Signs that attempts get in each other's way. They change no verdict, and only point to hooks.
import { statSync } from "node:fs";
import path from "node:path";
import { Repository } from "../base/repository.ts";
import { resultsFolder } from "../config/setup.ts";
import { misses, watchedMetrics } from "../gate/scores.ts";
import type { Slot } from "../model/attempt.ts";
import { caseName } from "../model/case.ts";
import { relativePath } from "../model/problems.ts";
import { isReplayed } from "../model/replay.ts";
import type { CaseTally } from "../model/tally.ts";
import { listSome } from "../model/text.ts";
import { toolCallsOf } from "../model/transcript.ts";
import { numberIn } from "../model/trials.ts";
import { isWithin, repositoryRoot } from "../runtime/paths.ts";
import type { Participants } from "./participants.ts";
import type { Scorer } from "./scorer.ts";

/** A case that fails for a reason of its own ends the check at its first play. Chance seldom gives so many passes. */
const PLAYS_ALONE = 3;

/** Names the files in git that were written while the run lasted. */
export async function trackedFilesWritten({ plan: { suite }, host: { runtime } }: Participants): Promise<string[]> {
  const root = repositoryRoot(suite.project.root);
  if (!root || suite.mode === "grade") return [];
  const repository = new Repository(root, runtime);
  const edited = await repository.editedFilesNow({ withUntracked: false }).catch(() => []);
  const written = edited
    .map((name) => path.join(repository.root, name))
    .filter(
      (file) => !isWithin(file, resultsFolder(suite)) && !isWithin(file, path.join(suite.project.root, "artifacts")),
    )
    .filter((file) => (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > runtime.startedAt);
  if (written.length === 0) return [];
  const names = listSome(
    written.map((file) => relativePath(file, repository.root)),
    10,
  );
  return [
    `The run changed files that git tracks: ${names}. Later attempts, and later runs, start from what earlier ones left there. Give each attempt its own data with gate.hooks, or stub the tools that write with gate.tools.`,
  ];
}

/** After a run has failed, plays failing cases with nothing else running. None of this counts towards a score. */
export async function passesAlone(
  participants: Participants,
  scorer: Scorer,
  hasFailed: () => boolean,
): Promise<string[]> {
  const { plan, journal, sides, runner } = participants;
  const { gate } = plan.suite.config;
  if (gate.hooks || participants.isKeyless || gate.budget || plan.suite.trials.max === 1 || journal.isOnFreeTier)
    return [];
  const change = journal.tallyOf("change");
  const watched = watchedMetrics(change);
  const fails = (tally: CaseTally, values: number[] = []): boolean =>
    watched.some((metric) => misses(metric, tally, values[metric.at]));
  const mayShareData = (slot: Slot): boolean => {
    const transcript = journal.playAt(slot)?.transcript;
    // Only a tool that really runs can write. Those of an agent that reports no calls may.
    const live = transcript ? toolCallsOf(transcript).length - (transcript.stubbedCalls?.length ?? 0) : 0;
    return live > 0 || Boolean(transcript?.unseen?.includes("tool_calls"));
  };
  const failing: Slot[] = [];
  for (const [index, tally] of change.cases.entries()) {
    const slot: Slot = { side: "change", case: index, trial: 0 };
    const isCandidate =
      !tally.quarantine && !isReplayed(tally) && runner?.hadCompany.has(index) && fails(tally, tally.trials[0]);
    if (isCandidate && failing.length < PLAYS_ALONE && mayShareData(slot)) failing.push(slot);
  }
  if (failing.length === 0 || !hasFailed()) return [];
  for (let played = 0; played < PLAYS_ALONE; played++) {
    const slot = failing[played % failing.length] as Slot;
    const play = await sides.play(slot, { isOneTry: true });
    const scores = play && !play.failure ? await scorer.tryOut(slot, play) : undefined;
    if (!scores || fails(change.cases[slot.case] as CaseTally, scores.map(numberIn))) return [];
  }
  const names = failing.map((slot) => caseName(change.cases[slot.case]?.id, slot.case)).join(", ");
  return [
    `These failed among other cases, and passed when played alone: ${names}. Attempts may share data. Give each its own with gate.hooks, which also plays them one at a time.`,
  ];
}
