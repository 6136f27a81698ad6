// One case, as the summary and the comment show it.
import { meets } from "../../gate/statistics.ts";
import { clip, listSome } from "../../model/text.ts";
import { replyText } from "../../model/transcript.ts";
import { contrastSides } from "../difference/contrast.ts";
import type { Difference } from "../difference/first-difference.ts";
import { describeDifference, differenceBetween } from "../difference/groups.ts";
import { isPass, typicalAttempt } from "../difference/typical.ts";
import type { Evaluation } from "../evaluation.ts";
import { inert, prose } from "../markup.ts";
import { scoreUnder } from "../numbers.ts";
import { distinct, explain, promptText, readSides } from "../view/case-text.ts";
import type { CaseView } from "../view/cases.ts";
import { describeFinding, type Finding } from "../view/findings.ts";
import { markedUp } from "./blocks.ts";

export interface CaseStyle {
  /** How much of each prompt, reply and reason to show. */
  maxChars: number;
  /** What to call the base, such as the name of its branch. */
  baseName?: string;
}

const caseTitle = ({ label, tally: { file, line } }: CaseView): string =>
  `**${inert(label)}**${file && line ? ` <sub>${inert(`${clip(file, 200)}:${line}`)}</sub>` : ""}`;

/** What the attempt that a failing one is compared with is called: one from before, or the case's own passing one. */
const BEFORE = { step: "Before", now: "Now", same: "before", reply: "Baseline's reply" };
const PASSING = { step: "When it passes", now: "When it fails", same: "when it passes", reply: "Reply when it passes" };

/** `alike` are the cases with the very same error. `grouped` is the difference that a heading above the case has named. */
export function caseBlock(
  evaluation: Evaluation,
  problem: CaseView,
  { maxChars, baseName }: CaseStyle,
  { alike = [], grouped }: { alike?: CaseView[]; grouped?: Difference } = {},
): string {
  const { testCase, attempts, metric, limit, shown, before } = readSides(evaluation, problem);
  const hasScore = problem.state !== "error";
  const own = limit && typicalAttempt(attempts.change, metric, (score) => meets(score, limit));
  const showsOwn = hasScore && !isPass(before, limit) && isPass(own, limit) && !isPass(shown, limit);
  const [other, labels] = showsOwn ? [own, PASSING] : [before, BEFORE];
  // Where the other attempt fails too, the difference explains nothing.
  const found =
    grouped ?? (hasScore && isPass(other, limit) ? differenceBetween(other?.attempt, shown.attempt) : undefined);
  const step = found?.kind === "reply" ? undefined : found;
  const turn = step?.turn ? `, in turn ${step.turn + 1}` : "";
  const [was, now] = contrastSides(step?.base, step?.change, maxChars);
  const replies = [other && replyText(other.attempt.transcript), replyText(shown.attempt.transcript)] as const;
  const [otherReply, reply] = contrastSides(...replies, maxChars);
  const scored = other?.score === undefined ? "" : ` (scored ${scoreUnder(problem.findings[0]?.bars, other.score)})`;
  const item = (label: string, text: string | undefined, format = prose): string[] =>
    text?.trim() ? [`- **${label}:** ${format(text)}`] : [];
  const sameError = alike.map(({ label }) => label);
  return [
    `${caseTitle(problem)}\n`,
    ...item("Prompt", clip(promptText(testCase, shown.attempt.transcript).trim(), maxChars)),
    ...(step && !grouped ? [`- A typical failing attempt ${markedUp(describeDifference(step))}.`] : []),
    ...item(`${labels.step}${turn}`, step && (was ?? "nothing at this step"), inert),
    ...item(`${labels.now}${turn}`, step && (now ?? "nothing at this step"), inert),
    ...item(otherReply === reply ? `Reply, the same as ${labels.same}` : "Reply", reply),
    ...item(`${labels.reply}${scored}`, otherReply === reply ? undefined : otherReply),
    ...distinct(explain(problem, attempts.change, shown.attempt)).map(
      (finding) =>
        `- **${inert(describeFinding(finding, baseName))}**${finding.reason && ` — ${prose(clip(finding.reason, maxChars * 2))}`}`,
    ),
    ...item("Same error", clip(listSome(sameError, 5), maxChars), inert),
  ].join("\n");
}

/** For a case that differs as the one above it does. */
export function caseLine({ run }: Evaluation, problem: CaseView, { baseName }: CaseStyle): string {
  const [{ testCase, attempts }, first] = [run.read(problem.index), problem.findings[0] as Finding];
  const prompt = promptText(testCase, attempts[first.trial]?.transcript ?? { turns: [] });
  return `${caseTitle(problem)}<br>${prose(clip(prompt, 120))} — ${inert(describeFinding(first, baseName))}`;
}
