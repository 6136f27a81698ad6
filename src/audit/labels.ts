// How far each metric agrees with the replies that a person marked in the report.
import { z } from "zod";
import { MAX_MIB, readText } from "../documents/read-text.ts";
import { meets } from "../gate/statistics.ts";
import { caseLimit, type Limit, lowerIsBetter, type MetricInfo } from "../model/bars.ts";
import { tryJson } from "../model/json.ts";
import { describeIssue, refuse } from "../model/problems.ts";

const Z_95 = 1.959964;

const labelSchema = z.object({
  case: z.string(),
  reply: z.string(),
  label: z.enum(["good", "bad"]),
  scores: z.record(z.string(), z.number()),
});
const fileSchema = z.object({ labels: z.array(labelSchema) });

export type Label = z.infer<typeof labelSchema>;
type Marked = Omit<Label, "scores"> & { score: number };

export interface Agreement {
  metric: string;
  labelled: number;
  /** These four are absent when the metric has no bar. */
  bar?: number;
  agreed?: number;
  interval?: [number, number];
  disagreements?: Marked[];
  /** Absent unless there are both good and bad labels. */
  best?: { bar: number; agreed: number };
}

export function readLabels(file: string): Label[] {
  const { data, error } = fileSchema.safeParse(tryJson(readText(file, MAX_MIB.dataset)));
  if (data) return data.labels;
  const [issue] = error.issues;
  const fault = issue?.path.length ? describeIssue(issue) : "it is not a file of labels.";
  return refuse(`${fault} Mark replies in the HTML report, and press "Save labels".`, { file });
}

/** Wilson's 95% interval, which stays sensible for few labels and for shares near 0 or 1. */
export function shareInterval(hits: number, tries: number): [number, number] {
  const [share, weight] = [hits / tries, Z_95 ** 2 / tries];
  const half = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4);
  const end = (sign: number): number => Math.min(1, Math.max(0, (share + weight / 2 + sign * half) / (1 + weight)));
  return [end(-1), end(1)];
}

const disagreeing = (marks: Marked[], limit: Limit): Marked[] =>
  marks.filter(({ score, label }) => meets(score, limit) !== (label === "good"));

/** Of bars that fit equally well, the present one is kept, or else the nearest to it. */
function bestBar(marks: Marked[], isCeiling: boolean, present: number | undefined): Agreement["best"] {
  if (new Set(marks.map(({ label }) => label)).size < 2) return undefined;
  const bars = new Set([...(present === undefined ? [] : [present]), ...marks.map(({ score }) => score)]);
  const distance = (bar: number): number => Math.abs(bar - (present ?? bar));
  return [...bars]
    .map((bar) => ({ bar, agreed: marks.length - disagreeing(marks, { bar, isCeiling }).length }))
    .sort((a, b) => b.agreed - a.agreed || distance(a.bar) - distance(b.bar))[0];
}

export function agreementOf(metric: MetricInfo, labels: Label[]): Agreement {
  const { name, bars } = metric;
  const marks = labels.flatMap(({ scores, ...label }) =>
    Object.hasOwn(scores, name) ? { ...label, score: scores[name] as number } : [],
  );
  const limit = caseLimit(bars);
  const known = { metric: name, labelled: marks.length, best: bestBar(marks, lowerIsBetter(metric), limit?.bar) };
  if (!limit || marks.length === 0) return known;
  const disagreements = disagreeing(marks, limit);
  const agreed = marks.length - disagreements.length;
  return { ...known, bar: limit.bar, agreed, interval: shareInterval(agreed, marks.length), disagreements };
}
