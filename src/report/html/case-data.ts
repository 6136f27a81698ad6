import { type CaseRecord, scoresOf, type Trial, worstTrial } from "../../gate/records.ts";
import { mean } from "../../gate/statistics.ts";
import type { Evaluation } from "../../results/evaluation.ts";
import type { AgentEvent } from "../../trace/case.ts";
import type { Part } from "../../trace/content.ts";
import { conversationOf, referenceText, replyText } from "../../trace/conversation.ts";
import { clip, oneLine } from "../../trace/text.ts";
import { baselineTrace, type CaseFindings, findProblemCases, promptText } from "../findings.ts";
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
  reference: string;
  baseline?: { reply: string; means: string };
  trials: TrialData[];
  shownTrial: number;
}

const short = (text: string): string =>
  text.length > MAX_CHARS ? `${clip(text, MAX_CHARS)} (the rest is in the results file)` : text;

function partStep(part: Part, author: string): Step {
  const { function_call: call, function_response: result, inline_data: inline, file_data: file } = part;
  if (call) return ["call", `calls ${call.name}`, short(JSON.stringify(call.args ?? {}))];
  if (result) return ["result", `${result.name} answers`, short(JSON.stringify(result.response ?? {}))];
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
  const text = media ? `[${media.mime_type ?? "file"}] ${file?.file_uri ?? ""}` : (part.text ?? JSON.stringify(part));
  return [author === "user" ? "user" : "agent", author, short(text)];
}

function stepsOf(events: AgentEvent[]): Step[] {
  return events.flatMap(({ author = "agent", content, state_delta }) => [
    ...(content?.parts ?? []).map((part) => partStep(part, author)),
    ...(state_delta ? [["state", "state changes", short(JSON.stringify(state_delta))] satisfies Step] : []),
  ]);
}

function trialData({ trace, scores }: Trial, hasBaseline: boolean): TrialData {
  const { seeded, played } = conversationOf(trace);
  return {
    seeded: stepsOf(seeded),
    played: stepsOf(played.flat()),
    reply: hasBaseline ? short(replyText(trace)) : undefined,
    scores: Object.entries(scores).map(([metric, result]) => [
      metric,
      result.error ? "error" : score(result.score),
      short(result.error ?? result.explanation ?? ""),
    ]),
  };
}

function meanText(record: CaseRecord, metric: string): string {
  const scores = scoresOf(record, metric);
  return scores ? score(mean(scores)) : "error";
}

/** Failures first, then the rest in the dataset's order. */
export function* casesData(evaluation: Evaluation): Generator<CaseData> {
  const { run, verdict, baseline } = evaluation;
  const { comparison } = verdict;
  const problems = new Map<number, CaseFindings>(
    findProblemCases(evaluation).map((problem) => [problem.index, problem]),
  );
  const changed = (side: "worse" | "better"): number[] =>
    comparison?.metrics.flatMap((metric) => metric[side].map((c) => c.case)) ?? [];
  const groups = Object.entries({
    worse: new Set(changed("worse")),
    better: new Set(changed("better")),
    added: new Set(comparison?.added),
  });
  const fine = verdict.metrics.some(({ checks }) => checks.length > 0) ? "passing" : "scored";

  for (const index of new Set([...problems.keys(), ...run.cases.keys()])) {
    const record = run.cases[index] as CaseRecord;
    const { findings = [], trial = worstTrial(record, run.metrics) } = problems.get(index) ?? {};
    const status = findings[0]?.kind ?? fine;
    const old = baseline?.run.cases[comparison?.pairs[index] ?? -1];
    const oldTrace = baselineTrace(evaluation, index);
    yield {
      label: caseLabel(run, index),
      where: record.file ? `${record.file}${record.line ? `:${record.line}` : ""}` : "",
      preview: oneLine(promptText(trial.trace), 160),
      status,
      tags: [
        ...new Set([
          status,
          ...findings.map(({ kind }) => kind),
          ...groups.flatMap(([tag, cases]) => (cases.has(index) ? tag : [])),
        ]),
      ],
      means: run.metrics.map(({ name }) => [
        name,
        meanText(record, name),
        findings.some(({ metric }) => metric === name),
      ]),
      reference: short(referenceText(trial.trace)),
      baseline: old &&
        oldTrace && {
          reply: short(replyText(oldTrace)),
          means: (baseline?.run.metrics ?? []).map(({ name }) => `${name} ${meanText(old, name)}`).join(", "),
        },
      trials: record.trials.map((each) => trialData(each, old !== undefined)),
      shownTrial: record.trials.indexOf(trial),
    };
  }
}
