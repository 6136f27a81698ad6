// The one classifier of cases. Every report names a case by the state that it is given here.
import { type CaseStanding, hasRecovered } from "../../gate/suspects.ts";
import type { Run } from "../../model/run.ts";
import type { CaseTally } from "../../model/tally.ts";
import { listSome, oneLine } from "../../model/text.ts";
import { isSkippedOn } from "../../model/trials.ts";
import type { Evaluation } from "../evaluation.ts";
import { type Fault, type Finding, findingsByCase, gravestFirst, wasLow } from "./findings.ts";

/** A case with a finding is named for the gravest, unless its loss is accepted. `scored` is for a run with no bar. */
export type State = Fault | "accepted" | "quarantined" | "fixed" | "skipped" | "passing" | "scored";

/**
 * Whose problem a case is. `blocking` cases miss a bar that fails the run, and are not known to have missed it as badly
 * before. `low` ones block nothing.
 */
export type Section = Exclude<State, "lost" | "failing" | "dropped" | Plain> | "blocking" | "low" | "rest";

/** The states that say nothing of what the change did. */
type Plain = "skipped" | "passing" | "scored";

/** All that reports know of a case without reading its text. */
export interface CaseView {
  readonly index: number;
  readonly tally: CaseTally;
  /** Such as `case 3 (refund)`. */
  readonly label: string;
  readonly state: State;
  readonly section: Section;
  /** Whether it is among the reasons that the run did not pass. */
  readonly blocks: boolean;
  /** The gravest first. */
  readonly findings: readonly Finding[];
  /** The gate's evidence, where the run was compared with anything. */
  readonly standing?: CaseStanding;
}

export function caseLabel(run: Run, index: number): string {
  const id = run.cases[index]?.id;
  return `case ${index}${id ? ` (${oneLine(id, 100)})` : ""}`;
}

export function listCases(run: Run, cases: number[], most: number): string {
  const labels = cases.map((index) => caseLabel(run, index));
  return listSome(labels, most);
}

function stateOf({ run, verdict }: Evaluation, index: number, first: Finding | undefined): State {
  const [tally, standing] = [run.cases[index] as CaseTally, verdict.cases?.[index]];
  if (tally.quarantine !== undefined) return "quarantined";
  if (first) return standing?.accepted && first.fault !== "error" ? "accepted" : first.fault;
  if (standing?.status === "unsteady") return standing.status;
  if (standing?.status === "fixed" && !hasRecovered(standing)) return standing.status;
  if (run.metrics.every((_, at) => isSkippedOn(tally, at))) return "skipped";
  return verdict.metrics.some(({ checks }) => checks.length > 0) ? "passing" : "scored";
}

function sectionOf({ state, blocks, findings, standing }: Omit<CaseView, "section">): Section {
  if (state === "skipped" || state === "passing" || state === "scored") return "rest";
  if (state === "lost") return "drift";
  if (state === "failing" || state === "dropped") return blocks ? "blocking" : "low";
  if (state !== "unsteady") return state;
  if (findings.length === 0) return "rest";
  return findings.some(({ hasDropped }) => hasDropped) || (blocks && !wasLow(standing)) ? "blocking" : state;
}

/** In the dataset's order. */
export function classifyCases(evaluation: Evaluation): CaseView[] {
  const { run, verdict } = evaluation;
  const byCase = findingsByCase(evaluation);
  return run.cases.map((tally, index) => {
    const findings = byCase.get(index) ?? [];
    const state = stateOf(evaluation, index, findings[0]);
    const blocks = findings.some((finding) => finding.blocks);
    const standing = verdict.cases?.[index];
    const known = { index, tally, label: caseLabel(run, index), state, blocks, findings, standing };
    return Object.assign(known, { section: sectionOf(known) });
  });
}

/** The cases that have a finding, the worst first. */
export const worstFirst = (cases: CaseView[]): CaseView[] =>
  cases
    .filter(({ findings }) => findings.length > 0)
    .sort((a, b) => gravestFirst(a.findings[0] as Finding, b.findings[0] as Finding));

/** The words for a number of cases, in the order that they are said. */
const COUNTED_AS = {
  broken: "broken",
  error: "with an error",
  tagged: "missing a tag's bar",
  suspect: "failing now and not repeated",
  unchecked: "unchecked",
  failing: "failing",
  dropped: "worse than the baseline",
  drift: "failing on the base too (drift)",
  lost: "lost",
  fixed: "fixed",
  "already failing": "already failing",
  unsteady: "unsteady",
  new: "new",
  unchanged: "unchanged",
  passing: "passing",
  skipped: "skipped",
  scored: "scored",
  quarantined: "quarantined",
};

/** A case that merely passes, or is low and blocks nothing, is counted as new or unchanged where the gate knows which. */
function countedAs({ state, blocks, findings: [first], standing }: CaseView): keyof typeof COUNTED_AS {
  const own = state === "accepted" ? (first as Finding).fault : state;
  const status = standing?.status;
  if (own === "failing" && status === "suspect") return status;
  if (own === "failing" && blocks) return first?.tagBar ? "tagged" : own;
  return (own === "failing" || own === "passing") && (status === "new" || status === "unchanged") ? status : own;
}

/** Such as `On the evidence: 3 broken, 1 fixed, 36 unchanged.` Absent where the run was compared with nothing. */
export function countStates(cases: CaseView[]): string | undefined {
  const compared = cases.filter(({ standing }) => standing);
  const names = compared.map(countedAs);
  const counts = Object.entries(COUNTED_AS).flatMap(([name, words]) => {
    const named = compared.filter((_, at) => names[at] === name);
    const [count, accepted] = [named.length, named.filter(({ state }) => state === "accepted").length];
    return count ? `${count} ${words}${accepted ? ` (${accepted === count ? "" : `${accepted} `}accepted)` : ""}` : [];
  });
  return counts.length > 0 ? `On the evidence: ${counts.join(", ")}.` : undefined;
}
