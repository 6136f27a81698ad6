import { existsSync } from "node:fs";
import path from "node:path";
import { withoutGitLocation } from "../runtime/git.ts";
import type { Options } from "../suite/options.ts";
import { isFile, isWithin } from "../suite/project.ts";
import type { Repository } from "./repository.ts";
import type { BaseCommit } from "./revision.ts";

/** The base commit's files, in a folder beside the change's. */
export class Checkout {
  readonly repository: Repository;
  readonly root: string;

  static async of({ commit, repository }: BaseCommit): Promise<Checkout> {
    return new Checkout(repository, await repository.checkOut(commit));
  }

  private constructor(repository: Repository, root: string) {
    this.repository = repository;
    this.root = root;
  }

  /** The base's counterpart of one of the change's paths. A path outside the repository is its own. */
  twinOf(place: string): string {
    return isWithin(place, this.repository.root) ? this.root + place.slice(this.repository.root.length) : place;
  }

  /** A command or a variable, with each path into the change's files led to the base's, where the base has it. */
  redirect(text: string): string {
    const [first = "", ...afterRoots] = text.split(this.repository.root);
    const pieces = afterRoots.map((rest) => {
      const [inner = ""] = /^[^\s"':;]*/.exec(rest) ?? [];
      const isOurs = (inner === "" || /^[\\/]/.test(inner)) && existsSync(this.root + inner);
      return (isOurs ? this.root : this.repository.root) + rest;
    });
    return first + pieces.join("");
  }

  redirectAll(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
    return Object.fromEntries(
      Object.entries(withoutGitLocation(env)).map(([name, value = ""]) => [name, this.redirect(value)]),
    );
  }

  /** The options, as they would be given in the base's files. */
  optionsLike(options: Options): Options {
    const config = options.config && this.twinOf(options.config);
    return {
      ...options,
      workingDirectory: this.twinOf(path.resolve(options.workingDirectory)),
      config: config && isFile(config) ? config : undefined,
      datasets: options.datasets.map((pattern) => this.twinOf(pattern)),
    };
  }
}
