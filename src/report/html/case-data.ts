import { mean } from "../../gate/statistics.ts";
import type { Attempt } from "../../model/attempt.ts";
import { type Case, referenceText } from "../../model/case.ts";
import type { Part } from "../../model/content.ts";
import { type AgentEvent, describeCalls } from "../../model/events.ts";
import { toJson } from "../../model/json.ts";
import type { Run } from "../../model/run.ts";
import { reasonOf, scoredIn } from "../../model/score.ts";
import { type CaseTally, scoresOf, worstTrial } from "../../model/tally.ts";
import { clip, oneLine } from "../../model/text.ts";
import { type Evidence, historyOf, replyText, type Transcript, turnsToShow } from "../../model/transcript.ts";
import type { Evaluation } from "../evaluation.ts";
import { describeFinding, findProblemCases, onBase, promptText } from "../findings.ts";
import { score } from "../numbers.ts";
import { caseLabel } from "../wording.ts";

/** The results file has every text whole. */
const MAX_CHARS = 10_000;
const MAX_IMAGE_CHARS = 500_000;

export type Step = [
  kind: "user" | "agent" | "thought" | "call" | "result" | "state" | "image",
  label: string,
  text: string,
];

export interface TrialData {
  seeded: Step[];
  played: Step[];
  /** Only where there is a baseline's reply to put beside it. */
  reply?: string;
  /** Metric, score, and the reason or error. */
  scores: [string, string, string][];
}

/** What the page needs of one case, as text that is ready to show. */
export interface CaseData {
  label: string;
  where: string;
  preview: string;
  status: string;
  /** What the filter can select it by. */
  tags: string[];
  /** Metric, mean, and whether it is a finding. */
  means: [string, string, boolean][];
  /** How the case compares with the base. */
  evidence?: string;
  reference: string;
  baseline?: { reply: string; means: string };
  trials: TrialData[];
  shownTrial: number;
}

const short = (text: string): string =>
  text.length > MAX_CHARS ? `${clip(text, MAX_CHARS)} (the rest is in the results file)` : text;

function partStep(part: Part, author: string): Step {
  const { function_call: call, function_response: result, inline_data: inline, file_data: file } = part;
  if (call) return ["call", `calls ${call.name}`, short(toJson(call.args ?? {}))];
  if (result) return ["result", `${result.name} answers`, short(toJson(result.response ?? {}))];
  if (
    inline?.data &&
    /^image\/(?:png|jpeg|gif|webp)$/.test(inline.mime_type ?? "") &&
    inline.data.length < MAX_IMAGE_CHARS
  ) {
    return [
      "image",
      author,
      `data:${inline.mime_type};base64,${Buffer.from(inline.data, "base64").toString("base64")}`,
    ];
  }
  if (part.thought) return ["thought", "thought, not graded", short(part.text ?? "")];
  const media = inline ?? file;
  const text = media ? `[${media.mime_type ?? "file"}] ${file?.file_uri ?? ""}` : (part.text ?? toJson(part));
  return [author === "user" ? "user" : "agent", author, short(text)];
}

function stepsOf(events: AgentEvent[]): Step[] {
  return events.flatMap(({ author = "agent", content, state_delta }) => [
    ...(content?.parts ?? []).map((part) => partStep(part, author)),
    ...(state_delta ? [["state", "state changes", short(toJson(state_delta))] satisfies Step] : []),
  ]);
}

function observationSteps({ context = [], evidence = [], paused }: Transcript): Step[] {
  const evidenceStep = ({ kind, name = "", part }: Evidence): Step => {
    const [shownAs, label, text] = partStep(part, `${kind} ${name}`);
    return [shownAs === "image" ? shownAs : "result", label, text];
  };
  return [
    ...context.map((passage): Step => ["result", "retrieved", short(passage)]),
    ...evidence.map(evidenceStep),
    ...(paused ? [["call", "paused, waiting for", describeCalls(paused, MAX_CHARS)] satisfies Step] : []),
  ];
}

function trialData(testCase: Case, { transcript, scores }: Attempt, run: Run, hasBaseline: boolean): TrialData {
  return {
    seeded: stepsOf(historyOf(testCase, transcript)),
    played: [...stepsOf(turnsToShow(testCase, transcript).flat()), ...observationSteps(transcript)],
    reply: hasBaseline ? short(replyText(transcript)) : undefined,
    scores: run.metrics.map(({ name }, at) => {
      const scored = scoredIn(scores[at]);
      return [name, scored ? score(scored.score) : "error", short(reasonOf(scores[at]))];
    }),
  };
}

function meanText(tally: CaseTally, metric: number): string {
  const scores = scoresOf(tally.counted === 0 ? { ...tally, counted: undefined } : tally, metric);
  return scores ? score(mean(scores)) : "error";
}

/** Failures first, then the rest in the dataset's order. */
export function* casesData(evaluation: Evaluation): Generator<CaseData> {
  const { run, verdict } = evaluation;
  const { comparison } = verdict;
  const problems = new Map(findProblemCases(evaluation).map((problem) => [problem.index, problem]));
  const changed = (side: "worse" | "better"): number[] =>
    comparison?.metrics.flatMap((metric) => metric[side].map((c) => c.case)) ?? [];
  const groups = Object.entries({
    worse: new Set(changed("worse")),
    better: new Set(changed("better")),
    added: new Set(comparison?.added),
  });
  const fine = verdict.metrics.some(({ checks }) => checks.length > 0) ? "passing" : "scored";

  for (const index of new Set([...problems.keys(), ...run.cases.keys()])) {
    const tally = run.cases[index] as CaseTally;
    const { testCase, attempts } = run.read(index);
    const findings = problems.get(index)?.findings ?? [];
    const shownTrial = findings[0]?.trial ?? worstTrial(tally, run.metrics);
    const status = findings[0]?.kind ?? fine;
    const old = onBase(evaluation, index);
    const standing = verdict.cases?.[index]?.status;
    yield {
      label: caseLabel(run, index),
      where: tally.file ? `${tally.file}${tally.line ? `:${tally.line}` : ""}` : "",
      preview: oneLine(promptText(testCase, (attempts[shownTrial] as Attempt).transcript), 160),
      status,
      tags: [
        ...new Set([
          status,
          ...(standing === "fixed" || standing === "new" ? [standing] : []),
          ...findings.map(({ kind }) => kind),
          ...groups.flatMap(([tag, cases]) => (cases.has(index) ? tag : [])),
        ]),
      ],
      means: run.metrics.map(({ name }, at) => [
        name,
        meanText(tally, at),
        findings.some(({ metric }) => metric === name),
      ]),
      evidence: findings[0]?.standing && describeFinding(findings[0]),
      reference: short(referenceText(testCase)),
      baseline: old && {
        reply: short(replyText(old.transcript)),
        means: old.metrics.map(({ name }, at) => `${name} ${meanText(old.tally, at)}`).join(", "),
      },
      trials: attempts.map((attempt) => trialData(testCase, attempt, run, old !== undefined)),
      shownTrial,
    };
  }
}
