// Journals on disk. One is there while its run lasts, and stays only if the run did not finish.
import { randomUUID } from "node:crypto";
import { ftruncateSync, openSync, readdirSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { isObject } from "../../model/content.ts";
import { messageOf } from "../../model/failure.ts";
import { tryJson } from "../../model/json.ts";
import { timestamp } from "../../runtime/files.ts";
import { LineFile, lineEndsIn } from "../../runtime/line-file.ts";
import type { Log } from "../../runtime/log.ts";
import { liveProcesses, sendSignal } from "../../runtime/process-tree.ts";
import type { Entry, Fingerprints, Writer } from "./entries.ts";

const NAME = /^journal_\d{8}_\d{6}_\w+\.jsonl$/;
/** Several suites or shards may share the folder, and each may have a journal to resume. */
const MOST_KEPT = 10;
/** A journal that was written to more lately than this may belong to a run that is still going. */
const KEPT_AT_LEAST_MS = 24 * 3600_000;

export interface JournalFile {
  path: string;
  lines: LineFile;
}

/** What a journal says of its run, apart from the work. */
export interface Heading {
  suite?: Fingerprints;
  code?: Fingerprints;
  /** The last to write it. */
  writer?: Writer;
}

export const thisWriter = (): Writer => ({
  pid: process.pid,
  host: hostname(),
  started: liveProcesses(process.pid)[0]?.started,
});

export function isStillRunning({ pid, host, started }: Writer): boolean {
  if (host !== hostname() || pid === process.pid) return false;
  if (process.platform === "win32") return sendSignal(pid, 0);
  return liveProcesses(pid).some((live) => started === undefined || live.started === started);
}

const changedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The newest first. */
export function listJournals(folder: string): string[] {
  const files = readdirSync(folder).flatMap((name) => (NAME.test(name) ? path.join(folder, name) : []));
  return files.sort((a, b) => changedAt(b) - changedAt(a));
}

function linesOf(open: () => number, log: Log, ends?: number[]): LineFile {
  const onFailure = (error: unknown): void =>
    log.warn(`Could not write the journal, so this run's work stays in memory until it ends: ${messageOf(error)}`);
  return new LineFile({ open, isDurable: true, onFailure, ends });
}

export function createJournal(folder: string, log: Log): JournalFile {
  const isOld = (file: string): boolean => Date.now() - changedAt(file) > KEPT_AT_LEAST_MS;
  for (const file of listJournals(folder).slice(MOST_KEPT).filter(isOld)) rmSync(file, { force: true });
  const file = path.join(folder, `journal_${timestamp(new Date())}_${randomUUID().slice(0, 8)}.jsonl`);
  return { path: file, lines: linesOf(() => openSync(file, "ax+"), log) };
}

/** Reads a journal as far as it is whole, and changes nothing. `reopen` cuts off the rest, so that it can go on. */
export function inspectJournal(file: string, log: Log): { heading: Heading; reopen(): JournalFile } {
  const descriptor = openSync(file, "r");
  const ends = lineEndsIn(descriptor);
  const lines = linesOf(() => descriptor, log, ends);
  const heading: Heading = {};
  let whole = 0;
  for (; whole < lines.length; whole++) {
    const line = tryJson(lines.text(whole)) as Entry;
    if (!isObject(line)) break;
    if (line.type === "start") heading.suite = line.suite;
    if (line.type === "code") heading.code = line.files;
    if (line.type === "start" || line.type === "resume") heading.writer = line.writer;
  }
  lines.close();
  const reopen = (): JournalFile => {
    const appending = openSync(file, "a+");
    ftruncateSync(appending, ends[whole - 1] ?? 0);
    return { path: file, lines: linesOf(() => appending, log, ends.slice(0, whole)) };
  };
  return { heading, reopen };
}

export function removeJournal({ path: file, lines }: JournalFile): void {
  lines.close();
  rmSync(file, { force: true });
}
