import { constants, existsSync, mkdirSync, realpathSync } from "node:fs";
import { cp } from "node:fs/promises";
import path from "node:path";
import { git } from "../runtime/git.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** How far back a history or a merge base is looked for. */
const MOST_ANCESTORS = 1000;

/** A fetch that stalls is given up after a minute, and the user's hooks have no business in our copies. */
const SETTINGS = { "http.lowSpeedLimit": "1000", "http.lowSpeedTime": "60", "core.hooksPath": "no-hooks" };

/** Lets a repository fetch what its clone lacks. The token goes only to this server. */
export interface Access {
  server: string;
  token?: string;
}

const lines = (text: string | undefined): string[] => text?.split("\n").filter(Boolean) ?? [];

/** The user's checkout, which is only ever read. What it lacks is fetched into temporary repositories. */
export class Repository {
  readonly root: string;
  /** Whether this is a CI job's checkout, in which files that git does not track were made by earlier steps. */
  readonly isInJob: boolean;
  private readonly runtime: Runtime;
  private readonly access: Access | undefined;
  private readonly settings: Record<string, string> = { ...SETTINGS };
  private readonly env: NodeJS.ProcessEnv;
  /** The temporary repository that each commit has been fetched into. */
  private readonly homes = new Map<string, Promise<string>>();
  private readonly edits = new Map<boolean, Promise<string[]>>();

  constructor(root: string, runtime: Runtime, access?: Access) {
    this.root = realpathSync(root);
    this.runtime = runtime;
    this.access = access;
    this.isInJob = access !== undefined;
    // A partial clone would fetch what it lacks into its own .git. On a laptop that is the only way to get it.
    this.env = { GIT_NO_LAZY_FETCH: this.isInJob ? "1" : "0" };
    if (!access?.token) return;
    const credentials = Buffer.from(`x-access-token:${access.token}`).toString("base64");
    this.settings[`http.${access.server}/.extraheader`] = `Authorization: basic ${credentials}`;
  }

  /** What git answers in the checkout, or undefined if it fails. */
  ask(...args: string[]): Promise<string | undefined> {
    return git(args, this.root, this.runtime, { env: this.env }).then(
      (output) => output.trimEnd(),
      () => undefined,
    );
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.ask("rev-parse", "--verify", "--quiet", `${revision}^{commit}`);
  }

  async remoteDefaultBranch(): Promise<string | undefined> {
    return (await this.ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD"))?.replace(/^origin\//, "");
  }

  /** A branch may be known only as the remote's, or in a shallow clone not at all. */
  async find(revision: string): Promise<string | undefined> {
    const known = (await this.commitOf(revision)) ?? (await this.commitOf(`origin/${revision}`));
    return known ?? this.inGraph([revision.replace(/^origin\//, "")], ["rev-parse", "refs/asked/0^{commit}"]);
  }

  /** Read from the commit's own text, which names its parents even in a shallow clone. */
  async parentsOf(commit: string): Promise<string[]> {
    const [header = ""] = (await this.ask("cat-file", "commit", commit))?.split("\n\n") ?? [];
    return lines(header).flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
  }

  /** The commit and its ancestors, the nearest first. It is empty when they cannot be known. */
  async ancestorsOf(commit: string): Promise<string[]> {
    const command = ["rev-list", `--max-count=${MOST_ANCESTORS}`, commit];
    const known = (await this.isShallow()) ? undefined : await this.ask(...command);
    return lines(known ?? (await this.inGraph([commit], command)) ?? (await this.ask(...command)));
  }

  /** `other` is a commit, or the name of a branch of the remote. */
  async mergeBase(commit: string, other: string): Promise<string | undefined> {
    const tip = (await this.commitOf(`origin/${other}`)) ?? (await this.commitOf(other));
    const known = tip && (await this.ask("merge-base", commit, tip));
    return known ?? this.inGraph([commit, other], ["merge-base", "refs/asked/0", "refs/asked/1"]);
  }

  /** The files that differ from `HEAD`, from the root. Git lists a folder that it does not track as one. */
  async editedFilesNow({ withUntracked }: { withUntracked: boolean }): Promise<string[]> {
    const untracked = withUntracked ? "-unormal" : "-uno";
    const listing = await git(["status", "--porcelain", "-z", "--no-renames", untracked], this.root, this.runtime);
    return listing.split("\0").flatMap((entry) => entry.slice(3) || []);
  }

  /** The same, as it was when first asked for. What the agent writes as it runs is no part of the change. */
  editedFiles({ withUntracked }: { withUntracked: boolean }): Promise<string[]> {
    const edits = this.edits.get(withUntracked) ?? this.editedFilesNow({ withUntracked });
    this.edits.set(withUntracked, edits);
    return edits;
  }

  /** Await it before the agent starts. */
  async noteEdits(): Promise<void> {
    await this.editedFiles({ withUntracked: !this.isInJob }).catch(() => {});
  }

  /** What these files of the change were called in a commit that has been checked out, for those that git sees as renamed. */
  async formerNames(commit: string, files: string[]): Promise<Map<string, string>> {
    const home = await this.homeOf(commit);
    const env = { ...this.env, GIT_INDEX_FILE: path.join(home, ".git/renames"), GIT_WORK_TREE: this.root };
    const inChange = (...args: string[]): Promise<string> =>
      git(["--literal-pathspecs", ...args], home, this.runtime, { settings: this.settings, env });
    await inChange("read-tree", commit);
    await inChange("add", "--intent-to-add", "--force", "--", ...files);
    const listing = await inChange("diff", "--find-renames", "--diff-filter=R", "--name-status", "-z", commit);
    const renames = [...listing.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)];
    return new Map(renames.map(([, before = "", now = ""]) => [path.join(this.root, now), before]));
  }

  /** The files that are not the same in `HEAD` as in a commit, from the root. */
  async changedSince(commit: string): Promise<string[]> {
    const entriesOf = async (revision: string, cwd: string): Promise<Set<string>> =>
      new Set((await this.run(["ls-tree", "-r", "-z", revision], cwd)).split("\0"));
    const [now, before] = [await entriesOf("HEAD", this.root), await entriesOf(commit, await this.homeOf(commit))];
    const differing = [...now, ...before].filter((entry) => now.has(entry) !== before.has(entry));
    return differing.map((entry) => entry.slice(entry.indexOf("\t") + 1));
  }

  /** A file of a commit, by its path from the root. It throws if there is none. */
  async textAt(commit: string, file: string): Promise<string> {
    const question = ["cat-file", "blob", `${commit}:${file}`];
    return (await this.ask(...question)) ?? this.run(question, await this.homeOf(commit));
  }

  /** The paths in a commit that has been checked out. */
  async filesOf(commit: string): Promise<string[]> {
    return (await this.run(["ls-files", "-z"], await this.homeOf(commit))).split("\0");
  }

  /** Whether the file is part of the change: git tracks it, or on a laptop would once it was added. */
  async isInChange(file: string, { evenIfUntracked = true } = {}): Promise<boolean> {
    const untracked = evenIfUntracked && !this.isInJob ? ["--others", "--exclude-standard"] : [];
    return Boolean(
      await this.ask("--literal-pathspecs", "ls-files", "--cached", ...untracked, "--", realpathSync(file)),
    );
  }

  /** Returns a temporary folder with the commit's files. */
  async checkOut(commit: string, folder?: string): Promise<string> {
    const home = await this.homeOf(commit, folder);
    await this.copyLfsObjects(commit, home);
    await this.run(["checkout", "--quiet", "--detach", commit], home);
    if (!existsSync(path.join(home, ".gitmodules"))) return home;
    const listing = await this.run(["ls-files", "--stage", "-z"], home);
    // Git lists a submodule with the mode 160000.
    for (const [, inner = "", name = ""] of listing.matchAll(/(?:^|\0)160000 (\w+) \d\t([^\0]+)/g)) {
      // A submodule that the change does not have checked out is not needed.
      if (!existsSync(path.join(this.root, name, ".git"))) continue;
      const submodule = new Repository(path.join(this.root, name), this.runtime, this.access);
      await submodule.checkOut(inner, path.join(home, name));
    }
    return home;
  }

  /** Git LFS writes to the store that it reads, so it gets copies of the objects that the commit points to. */
  private async copyLfsObjects(commit: string, home: string): Promise<void> {
    const store = path.resolve(this.root, (await this.ask("rev-parse", "--git-common-dir")) ?? ".git", "lfs/objects");
    if (!existsSync(store)) return;
    const pointers = await this.run(["grep", "-hI", "^oid sha256:", commit], home).catch(() => "");
    for (const id of new Set(pointers.match(/\b[0-9a-f]{64}\b/g))) {
      const name = path.join(id.slice(0, 2), id.slice(2, 4), id);
      const [object, copy] = [path.join(store, name), path.join(home, ".git/lfs/objects", name)];
      if (existsSync(object)) await cp(object, copy, { mode: constants.COPYFILE_FICLONE });
    }
  }

  private async isShallow(): Promise<boolean> {
    return (await this.ask("rev-parse", "--is-shallow-repository")) === "true";
  }

  private run(args: string[], cwd: string): Promise<string> {
    return git(args, cwd, this.runtime, { settings: this.settings, env: this.env });
  }

  /** An empty repository. It has the checkout's name, which some tools take for the project's. */
  private async create(folder = path.join(this.runtime.temporaryFolder(), path.basename(this.root))): Promise<string> {
    mkdirSync(folder, { recursive: true });
    await this.run(["init", "--quiet"], folder);
    const origin = this.access && (await this.ask("config", "--get", "remote.origin.url"));
    if (origin) await this.run(["remote", "add", "origin", origin], folder);
    return folder;
  }

  /**
   * An origin that is reached by SSH is tried first at the server's web address, with the token, since the key is often
   * gone by now. A key that actions/checkout has kept is named in the checkout's own config.
   */
  private async fetchFromOrigin(home: string, flags: string[], wanted: string[]): Promise<void> {
    const server = this.access?.server ?? "";
    const origin = (await this.ask("config", "--get", "remote.origin.url")) ?? "";
    const [, host, name] = /^(?:ssh:\/\/)?[\w.-]+@([\w.-]+)(?::\d+\/|[:/])(.+)$/.exec(origin) ?? [];
    const from = async (url: string): Promise<void> => {
      await this.run(["config", "remote.origin.url", url], home);
      await this.run(["fetch", "--quiet", "--no-tags", ...flags, "origin", ...wanted], home);
    };
    const asWritten = async (): Promise<void> => {
      const ssh = await this.ask("config", "--get", "core.sshCommand");
      if (ssh) await this.run(["config", "core.sshCommand", ssh], home);
      await from(origin);
    };
    await (host === new URL(server).hostname ? from(`${server}/${name}`).catch(asWritten) : asWritten());
  }

  private homeOf(commit: string, folder?: string): Promise<string> {
    const home = this.homes.get(commit) ?? this.fetch(commit, folder);
    this.homes.set(commit, home);
    return home;
  }

  /** A repository that has the commit, from the checkout if it is there. */
  private async fetch(commit: string, folder?: string): Promise<string> {
    const home = await this.create(folder);
    await this.run(["fetch", "--quiet", "--no-tags", "--depth=1", this.root, commit], home).catch((error: unknown) =>
      this.access ? this.fetchFromOrigin(home, ["--depth=1"], [commit]) : Promise.reject(error),
    );
    return home;
  }

  /** Answers a question about commits from the remote, which is asked for no files. The revisions become `refs/asked/N`. */
  private async inGraph(revisions: string[], question: string[]): Promise<string | undefined> {
    if (!this.access) return undefined;
    try {
      const home = await this.create();
      const wanted = revisions.map((revision, at) => `${revision}:refs/asked/${at}`);
      await this.fetchFromOrigin(home, ["--filter=tree:0", `--depth=${MOST_ANCESTORS}`], wanted);
      return (await this.run(question, home)).trimEnd();
    } catch {
      return undefined;
    }
  }
}
