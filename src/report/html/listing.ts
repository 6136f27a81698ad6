// Where a case goes in the page's list, and what its badge says.
import type { CaseStanding } from "../../gate/suspects.ts";
import type { CaseTally } from "../../model/tally.ts";
import type { Evaluation } from "../evaluation.ts";
import { type Finding, findProblemCases } from "../findings.ts";
import { SECTIONS, type Section } from "./page-data.ts";

export interface Listed {
  index: number;
  section: Section;
  /** Absent when there is nothing to say of the case. */
  status?: string;
  findings: Finding[];
}

type Place = [section: Section, status?: string];

function placeOf({ quarantine }: CaseTally, standing: CaseStanding | undefined, first: Finding | undefined): Place {
  if (quarantine !== undefined) return ["known", "quarantined"];
  if (first?.kind === "error") return ["errors", "error"];
  if (first && standing?.accepted) return ["known", "accepted"];
  if (first?.kind === "broken" || first?.kind === "drift") return [first.kind, first.kind];
  if (!first) return standing?.status === "fixed" ? ["fixed", "fixed"] : ["rest"];
  const { status, history, base } = first.standing ?? {};
  const wasLow = status === "failing" && Boolean(history?.of || base?.of);
  if (wasLow && !first.hasDropped) return ["known", "already failing"];
  return [first.kind === "unsteady" && !first.blocks ? "known" : "missed", first.kind];
}

/** By whose problem they are, and within a section the worst first, or else in the dataset's order. */
export function listCases(evaluation: Evaluation): Listed[] {
  const { run, verdict } = evaluation;
  const problems = new Map(findProblemCases(evaluation).map(({ index, findings }) => [index, findings]));
  const order = Object.keys(SECTIONS);
  return [...new Set([...problems.keys(), ...run.cases.keys()])]
    .map((index): Listed => {
      const findings: Finding[] = problems.get(index) ?? [];
      const [section, status] = placeOf(run.cases[index] as CaseTally, verdict.cases?.[index], findings[0]);
      return { index, section, status, findings };
    })
    .sort((a, b) => order.indexOf(a.section) - order.indexOf(b.section));
}
