// A run's cases, sorted by whose problem they are.
import { appendTo } from "../model/lists.ts";
import type { Evaluation } from "./evaluation.ts";
import { findProblemCases, type ProblemCase } from "./findings.ts";

/** `blocking` cases miss a bar that fails the run, and are not known to have missed it before. `low` ones block nothing. */
export type Section = "broken" | "errors" | "blocking" | "drift" | "already failing" | "unsteady" | "low" | "accepted";

function sectionOf({ index, findings }: ProblemCase, { verdict }: Evaluation): Section {
  const [{ kind }] = findings;
  const standing = verdict.cases?.[index];
  if (kind === "error") return "errors";
  if (standing?.accepted) return "accepted";
  if (kind === "broken" || kind === "drift") return kind;
  const wasCompared = Boolean(standing?.history?.of || standing?.base?.of);
  const hasDropped = verdict.metrics.some(({ checks }) =>
    checks.some(({ rule, status }) => rule === "max_drop" && status === "missed"),
  );
  if (wasCompared && !hasDropped && standing?.status === "failing") return "already failing";
  if (wasCompared && !hasDropped && standing?.status === "unsteady") return "unsteady";
  if (findings.some(({ blocks }) => blocks)) return "blocking";
  return kind === "unsteady" ? "unsteady" : "low";
}

export function sectionsOf(evaluation: Evaluation): (section: Section) => ProblemCase[] {
  const sections = new Map<Section, ProblemCase[]>();
  for (const item of findProblemCases(evaluation)) appendTo(sections, sectionOf(item, evaluation), item);
  return (section) => sections.get(section) ?? [];
}

export const fixedCases = ({ verdict: { cases = [] } }: Evaluation): number[] =>
  [...cases.keys()].filter((index) => cases[index]?.status === "fixed");
