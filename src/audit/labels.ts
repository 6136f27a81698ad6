// How far each metric agrees with the replies that a person marked in the report.
import { z } from "zod";
import { MAX_MIB, readText } from "../documents/read-text.ts";
import { meets } from "../gate/statistics.ts";
import { caseLimit, type Limit, lowerIsBetter, type MetricInfo, tagLimits } from "../model/bars.ts";
import { fingerprint, tryJson } from "../model/json.ts";
import { appendTo } from "../model/lists.ts";
import { describeIssue, refuse } from "../model/problems.ts";

const Z_95 = 1.959964;

const labelSchema = z.object({
  case: z.string(),
  tags: z.array(z.string()).optional(),
  reply: z.string(),
  label: z.enum(["good", "bad"]),
  scores: z.record(z.string(), z.number()),
});
const fileSchema = z.object({ labels: z.array(labelSchema) });

export type Label = z.infer<typeof labelSchema>;
type Marked = Omit<Label, "scores" | "tags"> & { score: number };
type Judged = Marked & { ofTags: Limit[] };

export interface Agreement {
  metric: string;
  labelled: number;
  /** The metric's own. */
  bar?: number;
  /** Set when the bar of a tag holds for any of the replies. */
  by_tag?: boolean;
  /** These three are absent when no bar holds. */
  agreed?: number;
  interval?: [number, number];
  disagreements?: Marked[];
  /** Absent unless there are both good and bad labels. */
  best?: { bar: number; agreed: number };
}

function readFile(file: string): Label[] {
  const { data, error } = fileSchema.safeParse(tryJson(readText(file, MAX_MIB.dataset)));
  if (data) return data.labels;
  const [issue] = error.issues;
  const fault = issue?.path.length ? describeIssue(issue) : "it is not a file of labels.";
  return refuse(`${fault} Mark replies in the HTML report, and press "Save labels".`, { file });
}

/** A reply that several files have, as two saves of one report do, counts as the last of them has it. */
export function readLabels(files: string[]): Label[] {
  const byReply = new Map<string, Label[]>();
  for (const file of files) {
    const ofFile = new Map<string, Label[]>();
    for (const label of readFile(file)) appendTo(ofFile, fingerprint([label.case, label.reply, label.scores]), label);
    for (const [reply, labels] of ofFile) byReply.set(reply, labels);
  }
  return [...byReply.values()].flat();
}

/** Wilson's 95% interval, which stays sensible for few labels and for shares near 0 or 1. */
export function shareInterval(hits: number, tries: number): [number, number] {
  const [share, weight] = [hits / tries, Z_95 ** 2 / tries];
  const half = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4);
  const end = (sign: number): number => Math.min(1, Math.max(0, (share + weight / 2 + sign * half) / (1 + weight)));
  return [end(-1), end(1)];
}

/** `own` is the metric's bar. Those of the case's tags hold as well. */
const disagrees = ({ score, label, ofTags }: Judged, own: Limit | undefined): boolean =>
  [...ofTags, own].every((limit) => !limit || meets(score, limit)) !== (label === "good");

/** Of bars that fit equally well, the present one is kept, or else the nearest to it. */
function bestBar(marks: Judged[], isCeiling: boolean, present: number | undefined): Agreement["best"] {
  if (new Set(marks.map(({ label }) => label)).size < 2) return undefined;
  const bars = new Set([...(present === undefined ? [] : [present]), ...marks.map(({ score }) => score)]);
  const distance = (bar: number): number => Math.abs(bar - (present ?? bar));
  return [...bars]
    .map((bar) => ({ bar, agreed: marks.filter((mark) => !disagrees(mark, { bar, isCeiling })).length }))
    .sort((a, b) => b.agreed - a.agreed || distance(a.bar) - distance(b.bar))[0];
}

/** A reply that no bar holds for can disagree with none, so it is left out where others have a bar. */
export function agreementOf(metric: MetricInfo, labels: Label[]): Agreement {
  const { name, bars } = metric;
  const all = labels.flatMap(({ scores, tags, ...label }) =>
    Object.hasOwn(scores, name) ? { ...label, score: scores[name] as number, ofTags: tagLimits(bars, tags) } : [],
  );
  const own = caseLimit(bars);
  const barred = all.filter(({ ofTags }) => own || ofTags.length > 0);
  const marks = barred.length > 0 ? barred : all;
  // A bar for the whole metric, fitted to the cases of a tag alone, would mislead.
  const best = own || barred.length === 0 ? bestBar(marks, lowerIsBetter(metric), own?.bar) : undefined;
  const known = { metric: name, labelled: marks.length, best };
  if (barred.length === 0) return known;
  const disagreements = marks.filter((mark) => disagrees(mark, own)).map(({ ofTags: _, ...mark }) => mark);
  const agreed = marks.length - disagreements.length;
  const by_tag = marks.some(({ ofTags }) => ofTags.length > 0) || undefined;
  return { ...known, bar: own?.bar, by_tag, agreed, interval: shareInterval(agreed, marks.length), disagreements };
}
