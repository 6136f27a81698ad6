// Opens a run's journal: a new one, or with `--resume` that of an unfinished run of the same suite and code.
import { rmSync } from "node:fs";
import { agentModule } from "../config/setup.ts";
import type { Suite } from "../config/suite.ts";
import { refuse, relativePath } from "../model/problems.ts";
import { listSome } from "../model/text.ts";
import {
  createJournal,
  inspectJournal,
  isStillRunning,
  type JournalFile,
  listJournals,
  removeJournal,
  thisWriter,
} from "../results/journal/files.ts";
import { Journal } from "../results/journal/journal.ts";
import { changedFiles, type Snapshot, snapshotCode } from "../runtime/code-stamps.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { changedParts, fingerprintsOf } from "./fingerprints.ts";
import type { Host } from "./host.ts";

const START_AFRESH = "Run without --resume to start afresh.";
const CODE_UNKNOWN =
  "it ended before the project's files were noted, or they are too many, so a change to the agent's code would not be seen";

/** Where a run writes, with its journal in the folder, and what it is compared with. */
export interface Output {
  folder: string;
  /** Set when the user names the file. */
  file?: string;
  /** Attempts of the base hold only while it stays this commit. */
  baseCommit?: Promise<string | undefined>;
}

async function snapshotOf(suite: Suite, output: Output, runtime: Runtime): Promise<Snapshot | undefined> {
  const { root } = suite.project;
  // `.env` is compared by its values, so that a new key is no change.
  const except = [suite.files, suite.dotenvFiles, output.file ?? []].flat();
  const also = [agentModule(suite)?.file ?? []].flat();
  const files = await snapshotCode({ root, also, except }, runtime).catch(() => undefined);
  return files && { ...files, "the base commit": (await output.baseCommit) ?? "" };
}

async function findUnfinished(suite: Suite, output: Output, runtime: Runtime): Promise<JournalFile> {
  const { folder } = output;
  const now = fingerprintsOf(suite, runtime);
  let firstObjection: string | undefined;
  // Suites and shards may share the folder, so the newest journal need not be this one's.
  for (const file of listJournals(folder)) {
    const { heading, reopen } = inspectJournal(file, runtime.log);
    const cannot = (why: string): string =>
      `the run in ${relativePath(file)} cannot be resumed, because ${why}. ${START_AFRESH}`;
    if (!heading.suite) continue;
    const changed = changedParts(heading.suite, now);
    if (changed.length > 0) {
      firstObjection ??= cannot(`the suite has changed: ${changed.join(", ")}`);
      continue;
    }
    if (heading.writer && isStillRunning(heading.writer))
      refuse(cannot(`it is still going, as process ${heading.writer.pid}`));
    const code = heading.code && (await snapshotOf(suite, output, runtime));
    if (!heading.code || !code) refuse(cannot(CODE_UNKNOWN));
    const edited = changedFiles(heading.code, code, suite.project.root);
    if (edited.length > 0) refuse(cannot(`the agent's code has changed: ${listSome(edited, 5)}`));
    return reopen();
  }
  return refuse(firstObjection ?? `there is no unfinished run to resume in ${folder}. ${START_AFRESH}`);
}

/** Removes the suite's older journals once a run has finished, since resuming one would be a second chance to pass. */
function removeSuperseded(suite: Suite, { folder }: Output, runtime: Runtime): void {
  for (const file of listJournals(folder)) {
    const { heading } = inspectJournal(file, runtime.log);
    const isSameSuite = heading.suite && changedParts(heading.suite, fingerprintsOf(suite, runtime)).length === 0;
    if (isSameSuite && !(heading.writer && isStillRunning(heading.writer))) rmSync(file, { force: true });
  }
}

export interface OpenJournal {
  journal: Journal;
  /** Tells that the run finished and its file was saved. */
  markDone(): void;
}

/**
 * Reports read from a journal to the end, so it is removed only with the runtime, and not at all if it holds work that
 * `--resume` could go on with.
 */
export async function openJournal(suite: Suite, output: Output, { runtime, canResume }: Host): Promise<OpenJournal> {
  const isResumed = suite.options.resume;
  const file = isResumed ? await findUnfinished(suite, output, runtime) : createJournal(output.folder, runtime.log);
  const journal = new Journal(file.lines, suite, runtime.secrets);
  const writer = thisWriter();
  if (isResumed) {
    journal.append({ type: "resume", writer });
    const done = journal.tallyOf("change").cases.filter(({ trials }) => trials.some(Boolean)).length;
    runtime.log.info(`Resuming ${relativePath(file.path)}, which has ${done} of ${suite.cases.length} cases.`);
  } else {
    const createdAt = new Date().toISOString();
    journal.append({ type: "start", createdAt, suite: fingerprintsOf(suite, runtime), writer });
    // The files are read while the agent starts.
    if (canResume)
      void snapshotOf(suite, output, runtime).then((files) => files && journal.append({ type: "code", files }));
  }
  let isDone = false;
  runtime.onDispose(() => {
    if (isDone || !canResume || !journal.holdsWork) removeJournal(file);
    else runtime.log.info("The finished work is kept. To go on from there, run the same command with --resume.");
    if (isDone && canResume) removeSuperseded(suite, output, runtime);
  });
  const markDone = (): void => {
    isDone = !journal.hasWorkToRetry;
  };
  return { journal, markDone };
}
