import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Options } from "../config/options.ts";
import type { Setup } from "../config/setup.ts";
import { withoutGitLocation } from "../runtime/git.ts";
import { isFile, isWithin } from "../runtime/paths.ts";
import { isMadeFromCode } from "./built.ts";
import type { Repository } from "./repository.ts";
import type { BaseCommit } from "./revision.ts";

/** One of the change's paths, and where it was in the base's files. */
type Move = [now: string, before: string];

const real = (place: string): string => (existsSync(place) ? realpathSync(place) : place);

/** The base commit's files, in a folder beside the change's. */
export class Checkout {
  readonly repository: Repository;
  readonly root: string;
  /** The first that holds a path applies, so a file comes before its folder. */
  private readonly moves: Move[];

  static async of({ commit, repository }: BaseCommit, change: Setup): Promise<Checkout> {
    const checkout = new Checkout(repository, await repository.checkOut(commit));
    const { file } = change.config;
    if (file && !isFile(checkout.twinOf(file))) checkout.followMove(change, await repository.filesOf(commit));
    return checkout;
  }

  private constructor(repository: Repository, root: string) {
    this.repository = repository;
    this.root = root;
    this.moves = [[repository.root, root]];
  }

  /** The base's counterpart of one of the change's paths. A path outside the repository is its own. */
  twinOf(given: string): string {
    const place = isWithin(given, this.repository.root) || !path.isAbsolute(given) ? given : real(given);
    const [now, before] = this.moves.find(([folder]) => isWithin(place, folder)) ?? [];
    return now && before ? before + place.slice(now.length) : given;
  }

  /**
   * Rewrites the paths in a command or a variable so that they point into the base's files. A path to data that the
   * base lacks is left as it is, so that the two sides share it.
   */
  redirect(text: string): string {
    const { root } = this.repository;
    const [first = "", ...afterRoots] = text.split(root);
    const pieces = afterRoots.map((rest) => {
      const [inner = ""] = /^[^\s"':;]*/.exec(rest) ?? [];
      const twin = this.twinOf(root + inner);
      const belongsToBase = existsSync(twin) || inner.split(/[\\/]/).some(isMadeFromCode);
      return (belongsToBase ? twin : root + inner) + rest.slice(inner.length);
    });
    return first + pieces.join("");
  }

  redirectAll(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
    const variables = Object.entries(withoutGitLocation(env));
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

  /** A config of the base that the change no longer has was renamed, or was moved with its project. */
  private followMove({ config: { file = "" }, project }: Setup, baseFiles: string[]): void {
    const isAlike = (name: string): boolean =>
      [path.basename(file), "eval_config.yaml", "eval_config.yml", "eval_config.json"].includes(path.basename(name));
    const gone = baseFiles.filter((name) => isAlike(name) && !existsSync(path.join(this.repository.root, name)));
    if (gone.length > 1) throw new Error(`it is not clear which of ${gone.join(" and ")} became this config`);
    if (!gone[0]) return;
    const before = path.join(this.root, gone[0]);
    const inProject = path.sep + path.relative(project.root, file);
    if (before.endsWith(inProject)) this.moves.unshift([real(project.root), before.slice(0, -inProject.length)]);
    this.moves.unshift([real(file), before]);
  }
}
