// One case, as the summary and the comment show it.
import { clip, listSome } from "../model/text.ts";
import { replyText } from "../model/transcript.ts";
import type { Evaluation } from "./evaluation.ts";
import { describeFinding, distinct, explain, type ProblemCase, promptText } from "./findings.ts";
import type { Difference } from "./first-difference.ts";
import { inert } from "./markup.ts";
import { scoreUnder } from "./numbers.ts";
import { typicalPair } from "./typical.ts";
import { caseLabel } from "./wording.ts";

export interface CaseStyle {
  /** How much of each prompt, reply and reason to show. */
  maxChars: number;
  /** What to call the base, such as the name of its branch. */
  baseName?: string;
}

function caseTitle({ run }: Evaluation, index: number): string {
  const { file, line } = run.cases[index] ?? {};
  return `**${inert(caseLabel(run, index))}**${file && line ? ` <sub>${inert(`${clip(file, 200)}:${line}`)}</sub>` : ""}`;
}

/** `alike` are the cases with the very same error. */
export function caseBlock(
  evaluation: Evaluation,
  problem: ProblemCase,
  { maxChars, baseName }: CaseStyle,
  { alike = [], difference }: { alike?: ProblemCase[]; difference?: Difference } = {},
): string {
  const { run } = evaluation;
  const explained = explain(run, problem);
  const [first] = problem.findings;
  const { base, change } = typicalPair(evaluation, problem.index, first.at);
  // The difference was found between typical attempts, so those are the ones to show with it.
  const { transcript } = (first.kind === "broken" && change?.attempt) || explained.shown;
  const [reply, before] = [replyText(transcript), base && replyText(base.attempt.transcript)];
  const item = (label: string, text: string | undefined): string[] =>
    text?.trim() ? [`- **${label}:** ${inert(clip(text.trim(), maxChars))}`] : [];
  const scoredBefore = base?.score === undefined ? "" : ` (scored ${scoreUnder(first.bars, base.score)})`;
  const step = difference?.kind === "reply" ? undefined : difference;
  const turn = step?.turn ? `, in turn ${step.turn + 1}` : "";
  return [
    `${caseTitle(evaluation, problem.index)}\n`,
    ...item("Prompt", promptText(explained.testCase, transcript)),
    ...item(`Before${turn}`, step && (step.base ?? "nothing at this step")),
    ...item(`Now${turn}`, step && (step.change ?? "nothing at this step")),
    ...item(before === reply ? "Reply, the same as before" : "Reply", reply),
    ...item(`Baseline's reply${scoredBefore}`, before === reply ? undefined : before),
    ...distinct(explained.findings).map(
      (finding) =>
        `- **${inert(describeFinding(finding, baseName))}**${finding.reason && ` — ${inert(clip(finding.reason, maxChars * 2))}`}`,
    ),
    ...item(
      "Same error",
      listSome(
        alike.map((other) => caseLabel(run, other.index)),
        5,
      ),
    ),
  ].join("\n");
}

/** For a case that differs as the one above it does. */
export function caseLine(evaluation: Evaluation, problem: ProblemCase, { baseName }: CaseStyle): string {
  const { testCase, shown } = explain(evaluation.run, problem);
  const prompt = inert(clip(promptText(testCase, shown.transcript), 120));
  return `${caseTitle(evaluation, problem.index)}<br>${prompt} — ${inert(describeFinding(problem.findings[0], baseName))}`;
}
