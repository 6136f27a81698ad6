// One case, as the summary and the comment show it.
import { meets } from "../gate/statistics.ts";
import type { Attempt } from "../model/attempt.ts";
import { reasonOf } from "../model/score.ts";
import { clip, listSome } from "../model/text.ts";
import { replyText } from "../model/transcript.ts";
import { describeDifference, differenceBetween } from "./difference.ts";
import type { Evaluation } from "./evaluation.ts";
import { describeFinding, distinct, explain, type ProblemCase, promptText } from "./findings.ts";
import type { Difference } from "./first-difference.ts";
import { markedUp } from "./markdown-blocks.ts";
import { inert, legible, prose } from "./markup.ts";
import { scoreUnder } from "./numbers.ts";
import { historyAttempts, isPass, limitOf, type Typical, tellingBase, typicalAttempt, typicalMiss } from "./typical.ts";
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

/** What the attempt that a failing one is compared with is called, by where it is from. */
const LABELS = {
  before: { step: "Before", now: "Now", same: "Reply, the same as before", reply: "Baseline's reply" },
  passing: {
    step: "When it passes",
    now: "When it fails",
    same: "Reply, the same as when it passes",
    reply: "Reply when it passes",
  },
};

interface Contrast {
  shown: Attempt;
  other?: Typical;
  labels: (typeof LABELS)["before"];
  /** Absent where the other attempt fails too, since the difference then explains nothing. */
  difference?: Difference;
}

/** A typical failing attempt, and one that passed: on the base, in the history, or else in this run. */
function contrastOf(evaluation: Evaluation, { index, findings: [first] }: ProblemCase, worst: Attempt): Contrast {
  const { run } = evaluation;
  const { attempts, baseAttempts = [] } = run.read(index);
  const limit = limitOf(run, index, first.at);
  const before = tellingBase({ base: baseAttempts, history: historyAttempts(evaluation, index) }, first.at, limit);
  if (first.kind === "error") return { shown: worst, other: before, labels: LABELS.before };
  const miss = typicalMiss(run, index, attempts, first.at);
  const shown = miss?.attempt ?? worst;
  const own = limit && typicalAttempt(attempts, first.at, (score) => meets(score, limit));
  const showsOwn = !isPass(before, limit) && isPass(own, limit) && !isPass(miss, limit);
  const other = showsOwn ? own : before;
  const difference = isPass(other, limit) ? differenceBetween(other?.attempt, shown) : undefined;
  return { shown, other, labels: LABELS[showsOwn ? "passing" : "before"], difference };
}

/** `alike` are the cases with the very same error. `grouped` is the difference that a heading above the case has named. */
export function caseBlock(
  evaluation: Evaluation,
  problem: ProblemCase,
  { maxChars, baseName }: CaseStyle,
  { alike = [], grouped }: { alike?: ProblemCase[]; grouped?: Difference } = {},
): string {
  const { run } = evaluation;
  const explained = explain(run, problem);
  const [first] = problem.findings;
  const { shown, other, labels, difference } = contrastOf(evaluation, problem, explained.shown);
  const [reply, before] = [replyText(shown.transcript), other && replyText(other.attempt.transcript)];
  const item = (label: string, text: string | undefined, format = prose): string[] =>
    text?.trim() ? [`- **${label}:** ${format(clip(text.trim(), maxChars))}`] : [];
  const scoredBefore = other?.score === undefined ? "" : ` (scored ${scoreUnder(first.bars, other.score)})`;
  const found = grouped ?? difference;
  const step = found?.kind === "reply" ? undefined : found;
  const turn = step?.turn ? `, in turn ${step.turn + 1}` : "";
  // The first reason must be about the reply that is shown.
  const reasons = explained.findings.map((finding, at) =>
    at === 0 ? { ...finding, reason: legible(reasonOf(shown.scores[finding.at])) } : finding,
  );
  return [
    `${caseTitle(evaluation, problem.index)}\n`,
    ...item("Prompt", promptText(explained.testCase, shown.transcript)),
    ...(step && !grouped ? [`- A typical failing attempt ${markedUp(describeDifference(step))}.`] : []),
    ...item(`${labels.step}${turn}`, step && (step.base ?? "nothing at this step"), inert),
    ...item(`${labels.now}${turn}`, step && (step.change ?? "nothing at this step"), inert),
    ...item(before === reply ? labels.same : "Reply", reply),
    ...item(`${labels.reply}${scoredBefore}`, before === reply ? undefined : before),
    ...distinct(first.kind === "error" ? explained.findings : reasons).map(
      (finding) =>
        `- **${inert(describeFinding(finding, baseName))}**${finding.reason && ` — ${prose(clip(finding.reason, maxChars * 2))}`}`,
    ),
    ...item(
      "Same error",
      listSome(
        alike.map(({ index }) => caseLabel(run, index)),
        5,
      ),
      inert,
    ),
  ].join("\n");
}

/** For a case that differs as the one above it does. */
export function caseLine(evaluation: Evaluation, problem: ProblemCase, { baseName }: CaseStyle): string {
  const { testCase, shown } = explain(evaluation.run, problem);
  const prompt = prose(clip(promptText(testCase, shown.transcript), 120));
  return `${caseTitle(evaluation, problem.index)}<br>${prompt} — ${inert(describeFinding(problem.findings[0], baseName))}`;
}
