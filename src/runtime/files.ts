import { randomUUID } from "node:crypto";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";

const CHUNK_CHARS = 1 << 18;

export const behindLinks = (file: string): string => (existsSync(file) ? realpathSync(file) : file);

/** Makes an empty file, unless it is there already. Of several processes that try at once, one succeeds. */
export function claim(file: string): boolean {
  try {
    writeFileSync(file, "", { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

/** Readers see the whole file or none. It takes pieces, so that a large file is never one string in memory. */
export function writeAtomically(target: string, pieces: string | Iterable<string>): void {
  // A rename would replace a link, not the file that it leads to.
  const file = behindLinks(target);
  mkdirSync(path.dirname(file), { recursive: true });
  const draft = path.join(path.dirname(file), `.${randomUUID()}.tmp`);
  try {
    const descriptor = openSync(draft, "wx", statSync(file, { throwIfNoEntry: false })?.mode);
    try {
      let chunk = "";
      for (const piece of typeof pieces === "string" ? [pieces] : pieces) {
        chunk += piece;
        if (chunk.length < CHUNK_CHARS) continue;
        writeFileSync(descriptor, chunk);
        chunk = "";
      }
      writeFileSync(descriptor, chunk);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function timestamp(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "_");
}

/** Writes `<prefix>_<YYYYMMDD_HHMMSS>.json`. When another run has that second, the next free one is taken. */
export function writeTimestamped(folder: string, prefix: string, pieces: Iterable<string>): string {
  mkdirSync(folder, { recursive: true });
  for (let time = Date.now(); ; time += 1000) {
    const name = `${prefix}_${timestamp(new Date(time))}`;
    const file = path.join(folder, `${name}.json`);
    const marker = path.join(folder, `.${name}.claim`);
    if (!claim(marker)) continue;
    try {
      if (existsSync(file)) continue;
      writeAtomically(file, pieces);
      return file;
    } finally {
      rmSync(marker);
    }
  }
}
