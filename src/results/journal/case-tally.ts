import type { Case } from "../../model/case.ts";
import { type CaseTally, contentOf, wordingOf } from "../../model/tally.ts";

/** The tally that a case starts a run with. Its content is hashed only when needed, to pair it with a history. */
export class NewTally implements CaseTally {
  readonly key: string;
  readonly id: string | undefined;
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly wording: string;
  /** The case with secrets hidden. */
  readonly shown: Case;
  readonly tags: string[] | undefined;
  readonly skips: string[] | undefined;
  readonly quarantine: string | undefined;
  trials: CaseTally["trials"] = [];
  tokens: number | undefined;
  private hash: string | undefined;

  constructor({ key, line }: Case, shown: Case, file: string | undefined) {
    this.key = key;
    this.id = shown.id;
    this.file = file;
    this.line = line;
    this.wording = wordingOf(shown);
    this.shown = shown;
    this.tags = shown.tags;
    this.skips = shown.skipMetrics;
    this.quarantine = shown.quarantine;
  }

  get content(): string {
    this.hash ??= contentOf(this.shown);
    return this.hash;
  }
}
