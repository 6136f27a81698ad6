// The base gets copies of the user's files, or nothing. No link in its folder leads out of it, so it cannot write to them.
import { isUtf8 } from "node:buffer";
import { constants, createReadStream, createWriteStream, existsSync, type Stats, statfsSync } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { isDirectory, isFile, isWithin } from "../runtime/paths.ts";
import type { Checkout } from "./checkout.ts";

/** The change's attempts share Node's threads for files, and must not wait behind a long queue. */
const AT_ONCE = 32;
/** The system's copy cannot be interrupted, so a larger file is streamed unless it can be cloned. */
const MOST_BYTES_IN_ONE_CALL = 64 * 2 ** 20;
const MOST_BYTES_OF_A_SCRIPT = 2 ** 17;
/** The change has removed the file or could not read it either, or the base has one of its own in that place. */
const NOTHING_TO_COPY = ["ENOENT", "EACCES", "ELOOP", "EEXIST", "ENOTDIR"];

/** Whether to copy a file, or to look into a folder. */
export type Filter = (place: string, stats: Stats) => boolean;

interface Entry {
  from: string;
  to: string;
}

function skipIfNothingToCopy(error: NodeJS.ErrnoException): undefined {
  if (!NOTHING_TO_COPY.includes(error.code ?? "")) throw error;
}

async function* linksIn(folder: string): AsyncGenerator<string> {
  for (const entry of await fs.readdir(folder, { withFileTypes: true })) {
    if (entry.isSymbolicLink()) yield path.join(folder, entry.name);
    else if (entry.isDirectory() && entry.name !== ".git") yield* linksIn(path.join(folder, entry.name));
  }
}

const targetOf = async (link: string): Promise<string> =>
  fs.realpath(link).catch(async () => path.resolve(path.dirname(link), await fs.readlink(link)));

export const isEnvironment = (place: string): boolean => existsSync(path.join(place, "pyvenv.cfg"));

const isInEnvironmentBin = (file: string): boolean =>
  ["bin", "Scripts"].includes(path.basename(path.dirname(file))) && isEnvironment(path.join(file, "../.."));

/** A virtual environment links to the machine's Python, which finds its library only from where it is installed. */
const isInterpreter = (link: string, target: string): boolean =>
  /^(?:python|pypy)/.test(path.basename(link)) &&
  isInEnvironmentBin(link) &&
  path.dirname(link) !== path.dirname(target);

/** Installers write absolute paths into their scripts, and people into their `.env` files. */
const holdsPaths = ({ from, to }: Entry): boolean =>
  /[\\/](?:\.bin[\\/]|\.env\b)[^\\/]*$/.test(to) || isInEnvironmentBin(from);

export class Copier {
  /** The change's paths whose counterparts the base's links lead to. */
  readonly linked = new Set<string>();
  private readonly checkout: Checkout;
  private readonly signal: AbortSignal;
  private readonly folders = new Map<string, Promise<unknown>>();
  private bytesLeft: number;
  private count = 0;

  constructor(checkout: Checkout, signal: AbortSignal) {
    const { bavail, bsize } = statfsSync(checkout.root);
    this.checkout = checkout;
    this.signal = signal;
    this.bytesLeft = (bavail * bsize) / 2;
  }

  /** Copies a file or a folder, replaces nothing that the base has, and returns whether there was anything to copy. */
  async copy(from: string, to: string, filter: Filter = () => true): Promise<boolean> {
    const before = this.count;
    const entries: Entry[] = [{ from, to }];
    while (entries.length > 0) {
      this.signal.throwIfAborted();
      const batch = entries.splice(-AT_ONCE).map((entry) => this.copyEntry(entry, filter).catch(skipIfNothingToCopy));
      for (const found of (await Promise.all(batch)).flat()) if (found) entries.push(found);
    }
    return this.count > before;
  }

  /** Copies `node_modules` or a virtual environment, which may itself be a link. */
  async copyPackages(folder: string, to: string): Promise<void> {
    const from = await fs.realpath(folder);
    if (this.checkout.twinOf(from) !== to) this.checkout.addTwin(from, to);
    // Tools keep what they have compiled from the change's code there.
    const cache = path.join(from, ".cache");
    await this.copy(from, to, (place) => place !== cache);
  }

  /** A link in the base commit that leads out of its folder is treated as an untracked one is. */
  async replaceCommittedLinks(): Promise<void> {
    const { root, repository } = this.checkout;
    const outward: Entry[] = [];
    for await (const link of linksIn(root)) {
      const written = await fs.readlink(link);
      if (isWithin(path.resolve(path.dirname(link), written), root)) continue;
      outward.push({ from: path.resolve(repository.root, path.relative(root, link), "..", written), to: link });
      await fs.rm(link);
    }
    for (const { from, to } of outward)
      for (const entry of await this.copyLink(await fs.realpath(from).catch(() => from), to))
        await this.copy(entry.from, entry.to);
  }

  /** Returns what is still to be copied for it. */
  private async copyEntry({ from, to }: Entry, filter: Filter): Promise<Entry[]> {
    const stats = await fs.lstat(from);
    // A `.git` file names a repository by its path, and git would write there.
    if (path.basename(from) === ".git" || !filter(from, stats)) return [];
    // The temporary folder may itself be in the workspace.
    if (from === path.dirname(this.checkout.root)) return [];
    if (stats.isDirectory())
      return (await fs.readdir(from)).map((name) => ({ from: path.join(from, name), to: path.join(to, name) }));
    if (!stats.isFile() && !stats.isSymbolicLink()) return [];
    await this.makeFolder(path.dirname(to));
    if (stats.isFile()) await this.copyFile({ from, to }, stats);
    else {
      const target = await targetOf(from);
      if (!isInterpreter(from, target)) return this.copyLink(target, to);
      await fs.symlink(target, to);
    }
    return [];
  }

  /** A link leads to the base's counterpart of its target. Where there is none, a copy of the target takes its place. */
  private async copyLink(target: string, to: string): Promise<Entry[]> {
    const { checkout } = this;
    const twin = checkout.twinOf(target);
    if (twin !== target) {
      await fs.symlink(twin, to, isDirectory(target) ? "junction" : "file");
      this.linked.add(target);
      this.count++;
      return [];
    }
    const holdsASide = [checkout.root, checkout.repository.root].some((root) =>
      root.startsWith(path.join(target, "/")),
    );
    if (holdsASide || !(isFile(target) || isDirectory(target))) return [];
    checkout.addTwin(target, to);
    return [{ from: target, to }];
  }

  private async copyFile({ from, to }: Entry, { size, mode, atimeMs, mtimeMs }: Stats): Promise<void> {
    this.bytesLeft -= size;
    // A base that ran without the file could fail a case for that reason alone, and so excuse the change.
    if (this.bytesLeft < 0)
      throw new Error(
        `there is no room to copy ${path.relative(this.checkout.repository.root, from)}. Move large files out of the repository, or free space in ${path.resolve(this.checkout.root, "../..")}`,
      );
    const { COPYFILE_EXCL, COPYFILE_FICLONE, COPYFILE_FICLONE_FORCE } = constants;
    const bytes = size <= MOST_BYTES_OF_A_SCRIPT && holdsPaths({ from, to }) ? await fs.readFile(from) : undefined;
    const text = bytes && isUtf8(bytes) ? bytes.toString() : undefined;
    if (text) await fs.writeFile(to, this.checkout.redirect(text), { flag: "wx", mode });
    else if (size <= MOST_BYTES_IN_ONE_CALL) await fs.copyFile(from, to, COPYFILE_EXCL | COPYFILE_FICLONE);
    else
      await fs.copyFile(from, to, COPYFILE_EXCL | COPYFILE_FICLONE_FORCE).catch(() =>
        pipeline(createReadStream(from, { highWaterMark: 2 ** 20 }), createWriteStream(to, { flags: "wx", mode }), {
          signal: this.signal,
        }),
      );
    // Python compiles a module again if its date has changed.
    await fs.utimes(to, atimeMs / 1000, mtimeMs / 1000);
    this.count++;
  }

  private makeFolder(folder: string): Promise<unknown> {
    // The run may have ended and removed the base's folder, which must not be made again.
    this.signal.throwIfAborted();
    if (!this.folders.has(folder)) this.folders.set(folder, fs.mkdir(folder, { recursive: true }));
    return this.folders.get(folder) as Promise<unknown>;
  }
}
