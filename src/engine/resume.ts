// Opens a run's journal: a new one, or with `--resume` that of an unfinished run of the same suite and code.
import { rmSync } from "node:fs";
import manifest from "../../package.json" with { type: "json" };
import { agentModule, agentSettings } from "../config/setup.ts";
import type { Suite } from "../config/suite.ts";
import { fingerprint } from "../model/json.ts";
import { refuse, relativePath } from "../model/problems.ts";
import { listSome } from "../model/text.ts";
import type { Fingerprints } from "../results/journal/entries.ts";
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
import { changedFiles, type Snapshot, snapshotCode, stampOf } from "../runtime/code-stamps.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isSecretName } from "../runtime/secret-sources.ts";

const START_AFRESH = "Run without --resume to start afresh.";

/** Where a run writes, with its journal in the folder, and what it is compared with. */
export interface Output {
  folder: string;
  /** Set when the user names the file. */
  file?: string;
  /** Attempts of the base hold only while it stays this commit. */
  baseCommit?: Promise<string | undefined>;
}

/** Deadlines, pacing, the budget and credentials are left out: they are what one changes in order to get a run finished. */
export function fingerprintsOf(suite: Suite, { secrets }: Runtime): Fingerprints {
  const { config, options, env, ownVariables } = suite;
  const { timeout_s: _turn, start_timeout_s: _start, url = "", ...agent } = agentSettings(suite);
  const { timeout_s: _call, headers: _keys, ...judge } = config.gate.judge ?? {};
  const isCredential = ([name, value]: [string, string]): boolean =>
    isSecretName(name) && secrets.mask(value) !== value;
  const withoutPassword = (value: string): string => (value.includes("://") ? secrets.mask(value) : value);
  const variables = ownVariables
    .map((name): [string, string] => [name, withoutPassword(env[name] ?? "")])
    .filter((variable) => !isCredential(variable));
  const headers = Object.entries(options.headers).filter((header) => !isCredential(header));
  const parts = {
    "the version of agent-eval-gate": manifest.version,
    "the command": suite.mode,
    "the shard": options.shard ?? null,
    "the dataset": suite.caseFiles.map(stampOf),
    "the choice of cases": suite.chosenFrom ? suite.cases.map(({ key }) => key) : null,
    "the metrics": suite.metrics.map(({ bars: _, ...metric }) => metric),
    "the bars": [suite.metrics.map(({ bars }) => bars), suite.max_broken, suite.accepted, config.gate.max_error_rate],
    "the base": [options.against, withoutPassword(options.baselineUrl ?? ""), config.gate.base_setup],
    "the number of trials": suite.trials,
    "the judge's settings": [judge, config.gate.simulated_user, config.gate.python],
    "the agent's settings": [agent, secrets.mask(url), headers.sort()],
    "the environment": [variables.sort(), options.project, options.location],
  };
  return Object.fromEntries(Object.entries(parts).map(([name, value]) => [name, fingerprint(value)]));
}

async function snapshotOf(
  suite: Suite,
  { file: outputFile, baseCommit }: Output,
  runtime: Runtime,
): Promise<Snapshot | undefined> {
  const { root } = suite.project;
  // `.env` is compared by its values, so that a new key is no change.
  const except = [suite.files, suite.dotenvFiles, outputFile ?? []].flat();
  const files = await snapshotCode({ root, also: [agentModule(suite)?.file ?? []].flat(), except }, runtime).catch(
    () => undefined,
  );
  return files && { ...files, "the base commit": (await baseCommit) ?? "" };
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
    const changed = Object.keys(now).filter((part) => now[part] !== heading.suite?.[part]);
    if (changed.length > 0) {
      firstObjection ??= cannot(`the suite has changed: ${changed.join(", ")}`);
      continue;
    }
    if (heading.writer && isStillRunning(heading.writer))
      refuse(cannot(`it is still going, as process ${heading.writer.pid}`));
    const code = heading.code && (await snapshotOf(suite, output, runtime));
    if (!heading.code || !code)
      refuse(
        cannot(
          "it ended before the project's files were noted, or they are too many, so a change to the agent's code would not be seen",
        ),
      );
    const edited = changedFiles(heading.code, code, suite.project.root);
    if (edited.length > 0) refuse(cannot(`the agent's code has changed: ${listSome(edited, 5)}`));
    return reopen();
  }
  return refuse(firstObjection ?? `there is no unfinished run to resume in ${folder}. ${START_AFRESH}`);
}

/** Removes the suite's older journals once a run has finished, since resuming one would be a second chance to pass. */
export function removeSuperseded(suite: Suite, { folder }: Output, runtime: Runtime): void {
  for (const file of listJournals(folder)) {
    const { heading } = inspectJournal(file, runtime.log);
    const isSameSuite = fingerprint(heading.suite ?? null) === fingerprint(fingerprintsOf(suite, runtime));
    if (isSameSuite && !(heading.writer && isStillRunning(heading.writer))) rmSync(file, { force: true });
  }
}

export interface OpenJournal {
  journal: Journal;
  remove(): void;
}

/** Without `isResumable` the project's files are not noted, and the run can never be resumed. */
export async function openJournal(
  suite: Suite,
  output: Output,
  runtime: Runtime,
  isResumable: boolean,
): Promise<OpenJournal> {
  const isResumed = suite.options.resume;
  const file = isResumed ? await findUnfinished(suite, output, runtime) : createJournal(output.folder, runtime.log);
  const journal = new Journal(file.lines, suite, runtime.secrets);
  const writer = thisWriter();
  if (isResumed) {
    journal.append({ type: "resume", writer });
    const done = journal.tallyOf("change").cases.filter(({ trials }) => trials.some(Boolean)).length;
    runtime.log.info(`Resuming ${relativePath(file.path)}, which has ${done} of ${suite.cases.length} cases.`);
  } else {
    journal.append({
      type: "start",
      createdAt: new Date().toISOString(),
      suite: fingerprintsOf(suite, runtime),
      writer,
    });
    // The files are read while the agent starts.
    if (isResumable)
      void snapshotOf(suite, output, runtime).then((files) => files && journal.append({ type: "code", files }));
  }
  return { journal, remove: () => removeJournal(file) };
}
