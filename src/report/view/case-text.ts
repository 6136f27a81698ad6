// A case's text. It stays on disk until a report shows the case, and no view keeps it.
import { stripVTControlCharacters } from "node:util";
import type { Attempt } from "../../model/attempt.ts";
import { type Limit, limitWithTags } from "../../model/bars.ts";
import type { Case } from "../../model/case.ts";
import { textOf } from "../../model/content.ts";
import type { Run } from "../../model/run.ts";
import { reasonOf } from "../../model/score.ts";
import { oneLine } from "../../model/text.ts";
import { type Transcript, turnsToShow } from "../../model/transcript.ts";
import { isPass, type Typical, typicalAttempt, typicalMiss } from "../difference/typical.ts";
import type { Evaluation } from "../evaluation.ts";
import type { CaseView } from "./cases.ts";
import { describeFinding, type Finding } from "./findings.ts";

/** With the error or the judge's reason, and the attempt that it is about. */
export type Explained = Finding & { reason: string; attempt: Attempt };

/** Each finding by its worst trial, or the first one by `shown`. */
export function explain({ findings }: CaseView, attempts: Attempt[], shown?: Attempt): Explained[] {
  return findings.map((finding, position) => {
    const attempt = (position === 0 && shown) || (attempts[finding.trial] as Attempt);
    // The colours go before any report cuts the text, which could leave half a code behind.
    return { ...finding, attempt, reason: stripVTControlCharacters(reasonOf(attempt?.scores[finding.at])) };
  });
}

/** An agent's error is the same for every metric, and is worth saying once. */
export const firstWithError = (findings: Explained[], finding: Explained): Explained =>
  (finding.fault === "error" && findings.find(({ reason }) => reason === finding.reason)) || finding;

export const distinct = (findings: Explained[]): Explained[] =>
  findings.filter((finding) => firstWithError(findings, finding) === finding);

/** For a log or an annotation: a line for each finding, the gravest first. */
export const findingLines = (run: Run, item: CaseView): string[] =>
  distinct(explain(item, run.read(item.index).attempts)).map(
    (finding) => `${item.label}: ${describeFinding(finding)}${finding.reason && `: ${oneLine(finding.reason, 700)}`}`,
  );

/** All that the user said live, and whether history came before it. */
export function promptText(testCase: Case, transcript: Transcript): string {
  const said = turnsToShow(testCase, transcript).flatMap(([first]) =>
    first?.author === "user" ? textOf(first.content) || "(no text)" : [],
  );
  const turns = said.length > 1 ? said.map((text, at) => `(turn ${at + 1}) ${text}`) : said;
  return `${testCase.history.some((event) => event.content) ? "(after seeded history) " : ""}${turns.join("\n")}`;
}

/** A case's attempts on both sides, and those that stand for them when the sides are put next to each other. */
export interface Sides {
  testCase: Case;
  attempts: Record<"change" | "base" | "history", Attempt[]>;
  /** The position of the metric that the case is shown for, and what one attempt must meet on it. */
  metric: number;
  limit?: Limit;
  /** The change's: one with the error, or a typical failing one where any fails. */
  shown: Typical;
  /** The base's, if it finished any in this run, and the history's. */
  live?: Typical;
  past?: Typical;
  /** The one of those two to put beside `shown`. */
  before?: Typical;
}

/** What the baseline's results hold of a case, with the scores in the order of this run's metrics. */
function historyOf({ run, baseline, verdict }: Evaluation, index: number): Attempt[] {
  const partner = verdict.comparison?.pairs[index];
  if (!baseline || typeof partner !== "number") return [];
  const positions = run.metrics.map(({ name }) => baseline.run.metrics.findIndex((metric) => metric.name === name));
  const { attempts } = baseline.run.read(partner);
  return attempts.map((attempt) => ({ ...attempt, scores: positions.map((at) => attempt.scores[at]) }));
}

export function readSides(evaluation: Evaluation, { index, tally, findings: [first], standing }: CaseView): Sides {
  const { run } = evaluation;
  const { testCase, attempts: change, baseAttempts: base = [] } = run.read(index);
  const history = historyOf(evaluation, index);
  const limits = run.metrics.map(({ bars }) => limitWithTags(bars, tally.tags));
  const named = run.metrics.findIndex(({ name }) => name === standing?.metric);
  const metric = first?.at ?? (named >= 0 ? named : Math.max(0, limits.findIndex(Boolean)));
  const limit = limits[metric];
  const shown =
    first?.fault === "error"
      ? { attempt: change[first.trial] as Attempt, trial: first.trial }
      : (typicalMiss(run, index, change, metric) as Typical);
  const live = base.some(({ failure }) => !failure) ? typicalAttempt(base, metric) : undefined;
  const past = history.length > 0 ? typicalAttempt(history, metric) : undefined;
  // Where the base now fails as the change does, only the history shows a difference.
  const showsPast = past && !isPass(live, limit) && (isPass(past, limit) || live?.score === undefined);
  const before = showsPast ? past : live;
  return { testCase, attempts: { change, base, history }, metric, limit, shown, live, past, before };
}
