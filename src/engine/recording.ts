import type { Suite } from "../config/suite.ts";
import type { Run } from "../model/run.ts";
import type { Journal } from "../results/journal/journal.ts";
import type { Host } from "./measure.ts";
import { type Output, openJournal, removeSuperseded } from "./resume.ts";

/** How the work on a journal ended. */
export interface Recorded {
  run: Run;
  /** Whether the file that the run is for was written. */
  isSaved: boolean;
}

/**
 * Gives `work` a journal. Reports read from it to the end, so it is removed only with the runtime, and not
 * at all if it holds work that `--resume` could go on with.
 */
export async function withJournal<T extends Recorded>(
  suite: Suite,
  output: Output,
  { runtime, canResume = false }: Host,
  work: (journal: Journal) => Promise<T>,
): Promise<T> {
  const { journal, remove } = await openJournal(suite, output, runtime, canResume);
  let isFinished = false;
  runtime.onDispose(() => {
    if (isFinished || !canResume || !journal.holdsWork) remove();
    else runtime.log.info("The finished work is kept. To go on from there, run the same command with --resume.");
    if (isFinished && canResume) removeSuperseded(suite, output, runtime);
  });
  const recorded = await work(journal);
  isFinished = recorded.run.stopped === undefined && recorded.isSaved && !journal.hasWorkToRetry;
  return recorded;
}
