// What the page's script is given. Scores stay numbers, and the script formats only those that it shows.
import type { Bars } from "../../model/bars.ts";
import type { Phrase } from "../difference/phrase.ts";

/** The text of a `call`, a `result` or a `state` is JSON, and that of an `image` is a data URL. */
export type Step = [
  kind: "user" | "agent" | "thought" | "call" | "result" | "state" | "source" | "note" | "image",
  label: string,
  text: string,
];

export type Value = number | "error" | "skipped";

export interface AttemptData {
  turns: Step[][];
  /** By metric, each with its reason. Null where another run lacks the metric. */
  scores: ([Value, string] | null)[];
  /** Why the agent gave no answer. The scores do not repeat it. */
  error?: string;
  /** How each earlier try of it crashed or hung. */
  retried?: string[];
  /** Set on an attempt of the base that is from the history, and was not made in this run. */
  isHistory?: boolean;
}

/** One case on one metric. */
export interface MetricData {
  /** As in the results: of the attempts that count. */
  mean: Value;
  /** The mean on the base, or else in the history. */
  before?: number;
  /** The scores in the history, and then those of the base in this run. */
  past?: number[];
  /** `low` is a finding, and `moved` a change from the base that is beyond the case's usual range. */
  flag?: "low" | "moved";
}

/** The parts of the list, in their order. */
export const PARTS = {
  broken: "Broken by this change",
  errors: "Errors",
  unchecked: "Unchecked",
  missed: "Missing a bar",
  fixed: "Fixed",
  drift: "Failing on the base too",
  known: "Already failing, unsteady, quarantined or accepted",
  rest: "Other cases",
};
export type Part = keyof typeof PARTS;

export interface CaseData {
  index: number;
  id?: string;
  where?: string;
  preview: string;
  section: Part;
  /** The first is its state, which its badge shows. The status filter finds it by any. */
  statuses: string[];
  tags?: string[];
  /** The evidence for its status, and the reason for a quarantine or an accepted loss. */
  notes?: string[];
  /** How the typical attempt parts from the base's. */
  difference?: Phrase;
  metrics: MetricData[];
  /** The position of the metric that it is listed for. */
  listedFor: number;
  reference?: string;
  seeded?: Step[];
  change: AttemptData[];
  base: AttemptData[];
  /** The attempts that it opens with. */
  typical: { change: number; base: number };
}

export interface PageMetric {
  name: string;
  bars: Bars;
  lowerIsBetter: boolean;
  isMeasurement?: boolean;
}

export interface PageData {
  metrics: PageMetric[];
  cases: CaseData[];
}
