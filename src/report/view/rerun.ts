// The command that runs just the cases that need a look.
import { acceptanceName } from "../../model/case.ts";
import type { Run } from "../../model/run.ts";
import { freeNumber } from "../case-names.ts";
import type { Evaluation } from "../evaluation.ts";
import type { CaseView } from "./cases.ts";

const MOST_CASES = 20;
const LONGEST_NAME = 100;

export interface Rerun {
  intro: string;
  /** For a POSIX shell, with spaces between them. A line may be broken between two, and not inside one. */
  parts: string[];
}

const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

const flag = (name: string, value: string): string => `${name}${value.startsWith("-") ? "=" : " "}${quoted(value)}`;

const nameAt = (run: Run, index: number): string => run.cases[index]?.id ?? acceptanceName(run.read(index).testCase);

/** The flag's value is trimmed and can be a comment, and a hidden secret is no longer the name. */
const isTypable = (name: string): boolean =>
  /^[^#\p{Cc}]\P{Cc}*$/u.test(name) && name === name.trim() && name.length <= LONGEST_NAME && !name.includes("***");

/** What `--case` knows each by. A number will do only in a run of the whole suite. */
function namesOf(run: Run, cases: CaseView[]): string[] {
  let taken: Set<string> | undefined;
  return cases.flatMap(({ index, tally }) => {
    const name = nameAt(run, index);
    if (isTypable(name) && (tally.id || run.chosen_from)) return name;
    if (run.chosen_from) return [];
    // `--case` compares names without the spaces at their ends.
    taken ??= new Set(run.cases.map((_, other) => nameAt(run, other).trim()).filter((other) => /^\d+$/.test(other)));
    return freeNumber(index, taken);
  });
}

export function rerunOf({ run, command }: Evaluation, cases: CaseView[]): Rerun | undefined {
  if (!command || run.shard || run.stopped !== undefined) return undefined;
  const names = namesOf(run, cases.slice(0, MOST_CASES));
  if (names.length === 0) return undefined;
  const { subcommand, flags } = command;
  const which =
    names.length < cases.length
      ? `${names.length} of these ${cases.length} cases`
      : `just ${names.length === 1 ? "this case" : "these cases"}`;
  const hasBase = flags.some(([name]) => name === "--against" || name === "--baseline-url");
  return {
    intro: `To run ${which}${hasBase ? " against the base" : ""}:`,
    parts: [
      `agent-eval-gate ${subcommand}`,
      ...[...new Set(names)].map((name) => flag("--case", name)),
      ...flags.map(([name, value]) => flag(name, value)),
    ],
  };
}
