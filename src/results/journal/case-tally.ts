import type { Case } from "../../model/case.ts";
import { contentOf, wordingOf } from "../../model/case-hashes.ts";
import type { CaseTally } from "../../model/tally.ts";
import type { Transcript } from "../../model/transcript.ts";

/** The tally that a case starts a run with. Its content is hashed only when needed, to pair it with a history. */
export class NewTally implements CaseTally {
  readonly key: string;
  readonly id: string | undefined;
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly wording: string;
  readonly maskedContent: string | undefined;
  readonly tags: string[] | undefined;
  readonly skips: string[] | undefined;
  readonly quarantine: string | undefined;
  readonly readCase: () => Case;
  trials: CaseTally["trials"] = [];
  effort: CaseTally["effort"];
  /** What is hidden differs from run to run, so it is the case as written that is hashed. */
  private readonly written: Case;
  private hash: string | undefined;

  constructor(written: Case, shown: Case, file: string | undefined) {
    this.written = written;
    this.key = written.key;
    this.id = shown.id;
    this.file = file;
    this.line = written.line;
    this.wording = wordingOf(written);
    this.maskedContent = shown === written ? undefined : contentOf(shown);
    this.readCase = () => shown;
    this.tags = shown.tags;
    this.skips = shown.skipMetrics;
    this.quarantine = shown.quarantine;
  }

  get content(): string {
    this.hash ??= contentOf(this.written);
    return this.hash;
  }
}

/** Adds the tools that a stub answered in one more attempt, and those that it was refused. */
export function noteStubbedTools(tally: CaseTally, { stubbedCalls = [] }: Transcript): void {
  for (const { name, isRefused } of stubbedCalls) {
    const list = isRefused ? "refused" : "stubbed";
    if (!tally[list]?.includes(name)) tally[list] = [...(tally[list] ?? []), name];
  }
}
