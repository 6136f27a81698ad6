// The command that runs just the cases that need a look.
import { acceptanceName } from "../model/case.ts";
import type { Evaluation } from "./evaluation.ts";
import { findProblemCases } from "./findings.ts";

const MOST_CASES = 20;
const LONGEST_NAME = 100;

/** For a POSIX shell. */
const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** What `--case` knows it by. Its number will do only in a run of the whole suite. */
function nameOf({ run }: Evaluation, index: number): string | undefined {
  const name = acceptanceName(run.read(index).testCase);
  const isTypable = /^[^-#\p{Cc}]\P{Cc}*$/u.test(name) && name.length <= LONGEST_NAME && !name.includes("***");
  if (isTypable && (run.cases[index]?.id || run.chosen_from)) return name;
  return run.chosen_from ? undefined : String(index);
}

/** For the broken cases, or with none for all that keep the run from passing. */
export function rerunCommand(evaluation: Evaluation): { intro: string; command: string } | undefined {
  const { run, verdict, command } = evaluation;
  if (!command || run.shard || run.stopped !== undefined) return undefined;
  const problems = findProblemCases(evaluation).filter(({ index }) => !verdict.cases?.[index]?.accepted);
  const broken = problems.filter(({ findings }) => findings[0].kind === "broken");
  const cases = broken.length > 0 ? broken : problems.filter(({ findings }) => findings.some(({ blocks }) => blocks));
  const names = cases.slice(0, MOST_CASES).flatMap(({ index }) => nameOf(evaluation, index) ?? []);
  if (names.length === 0) return undefined;
  const [subcommand = "", ...flags] = command;
  const which =
    names.length < cases.length
      ? `the first ${names.length} of these cases`
      : `just ${names.length === 1 ? "this case" : "these cases"}`;
  return {
    intro: `To run ${which}${flags.includes("--against") || flags.includes("--baseline-url") ? " against the base" : ""}:`,
    command: ["agent-eval-gate", subcommand, ...names.flatMap((name) => ["--case", name]), ...flags]
      .map(quoted)
      .join(" "),
  };
}
