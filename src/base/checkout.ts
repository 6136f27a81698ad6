import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Options } from "../config/options.ts";
import { agentModule, type Setup } from "../config/setup.ts";
import { withoutGitLocation } from "../runtime/git.ts";
import { ancestorsOf, isFile, isWithin } from "../runtime/paths.ts";
import type { Repository } from "./repository.ts";
import type { BaseCommit } from "./revision.ts";

/** One of the change's paths, and where it was in the base's files. */
type Move = [now: string, before: string];

const real = (place: string): string => (existsSync(place) ? realpathSync(place) : place);

/** Ways to write a path: as it is, and with more and more of its links resolved. */
function* spellingsOf(place: string): Generator<string> {
  yield place;
  if (!path.isAbsolute(place)) return;
  for (const folder of ancestorsOf(place).reverse()) yield path.join(real(folder), place.slice(folder.length));
}

/** The base commit's files, in a folder beside the change's. */
export class Checkout {
  readonly repository: Repository;
  readonly commit: string;
  readonly root: string;
  /** The change's paths that `redirect` has replaced. */
  readonly redirected = new Set<string>();
  /** The first that holds a path applies, so a file comes before its folder. */
  private readonly moves: Move[];

  static async of({ commit, repository }: BaseCommit, change: Setup): Promise<Checkout> {
    const checkout = new Checkout(repository, commit, await repository.checkOut(commit));
    const { file } = change.config;
    if (file && !isFile(checkout.twinOf(file))) await checkout.followMoves(change, file);
    return checkout;
  }

  private constructor(repository: Repository, commit: string, root: string) {
    this.commit = commit;
    this.repository = repository;
    this.root = root;
    this.moves = [[repository.root, root]];
  }

  /** The base's counterpart of one of the change's paths. A path outside the repository is its own, unless it is copied. */
  twinOf(given: string): string {
    if (isWithin(given, path.dirname(this.root))) return given;
    for (const place of spellingsOf(given)) {
      const move = this.moves.find(([folder]) => isWithin(place, folder));
      if (move) return move[1] + place.slice(move[0].length);
    }
    return given;
  }

  /** Makes `copy` the counterpart of a place that a link or a variable leads to. */
  addTwin(place: string, copy: string): void {
    this.moves.push([place, copy]);
    this.moves.sort(([a], [b]) => b.length - a.length);
  }

  /** Rewrites the paths in a command, a variable or a script so that none leads to the change's files. */
  redirect(text: string): string {
    // The known folders are spelled out, since they may have spaces in their names. The path of a URL is left alone.
    const known = this.moves.map(([folder]) => folder.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
    const paths = new RegExp(`(?<![\\w.~})]|:/)(?:${known}|/(?!/))[^\\s"'\`:;,=?&|<>()]*`, "g");
    return text.replace(paths, (place) => {
      const twin = this.twinOf(place);
      if (twin !== place) this.redirected.add(place);
      return twin;
    });
  }

  redirectAll(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
    const variables = Object.entries(withoutGitLocation(env));
    // A value that is one path may have spaces in it, at which `redirect` takes a path to end.
    for (const [, value = ""] of variables)
      if (existsSync(value) && this.twinOf(value) !== value) this.redirected.add(value);
    return Object.fromEntries(variables.map(([name, value = ""]) => [name, this.redirect(value)]));
  }

  /** The options, as they would be given in the base's files. */
  optionsLike({ options, config }: Setup): Options {
    const file = config.file && this.twinOf(config.file);
    return {
      ...options,
      workingDirectory: this.twinOf(options.workingDirectory),
      config: file && isFile(file) ? file : undefined,
      datasets: options.datasets.map((pattern) => this.twinOf(pattern)),
    };
  }

  /** The base has no config in this place. The change has renamed it, or moved it with its project, or added it. */
  private async followMoves(change: Setup, file: string): Promise<void> {
    const { commit } = this;
    const [config, projectRoot] = [real(file), real(change.project.root)];
    const files = [config, real(agentModule(change)?.file ?? "")].filter(
      (place) => isWithin(place, this.repository.root) && isFile(place),
    );
    // Git refuses a file that is in a submodule.
    const former = await this.repository.formerNames(commit, files).catch(() => new Map<string, string>());
    const name = former.get(config) ?? this.onlyConfigGone(config, await this.repository.filesOf(commit));
    if (name) former.set(config, name);
    const before = path.join(this.root, name ?? "");
    const inProject = path.sep + path.relative(change.project.root, file);
    if (name && before.endsWith(inProject)) this.moves.unshift([projectRoot, before.slice(0, -inProject.length)]);
    for (const [now, was] of former) this.moves.unshift([now, path.join(this.root, was)]);
  }

  /** Git does not see a rename if much of the file was rewritten, as a short config soon is. */
  private onlyConfigGone(config: string, baseFiles: string[]): string | undefined {
    const isConfig = (file: string): boolean =>
      /\.(?:ya?ml|json)$/.test(file) &&
      isFile(file) &&
      ([path.basename(config), `eval_config${path.extname(file)}`].includes(path.basename(file)) ||
        /\b(?:metrics_to_run|max_broken)"?:/.test(readFileSync(file, "utf8")));
    const gone = baseFiles.filter(
      (name) => !existsSync(path.join(this.repository.root, name)) && isConfig(path.join(this.root, name)),
    );
    if (gone.length > 1) throw new Error(`it is not clear which of ${gone.join(" and ")} became this config`);
    return gone[0];
  }
}
