// The transcripts that an audit works on: a sample of the suite's cases, each with one that the agent made.

import { newestResults } from "../config/choice.ts";
import type { Plan } from "../engine/plan.ts";
import { whyNotComparable } from "../gate/history.ts";
import { misses, watchedMetrics } from "../gate/scores.ts";
import type { Play } from "../model/attempt.ts";
import type { Case } from "../model/case.ts";
import { contentOf } from "../model/case-hashes.ts";
import { textOf } from "../model/content.ts";
import { fingerprint } from "../model/json.ts";
import { appendTo } from "../model/lists.ts";
import { refuse, relativePath } from "../model/problems.ts";
import { type Run, whyNoBaseline } from "../model/run.ts";
import type { CaseTally, Values } from "../model/tally.ts";
import { readResults } from "../results/read-results.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Played } from "./damage.ts";
import { seeded, shuffled } from "./random.ts";

export interface Subject extends Played {
  /** Its number in the suite. */
  index: number;
  /** The scores of the agent's attempts in the results, where the case and the metrics are still the same. */
  seen: Values[];
}

export interface Sample {
  subjects: Subject[];
  /** How many cases were passed over for want of a transcript. */
  unusable: number;
  /** The files that the transcripts are from. */
  source: string;
}

type Finder = (testCase: Case, index: number) => Pick<Subject, "transcript" | "seen"> | undefined;

/** A hidden secret could change a score. */
const isScorable = ({ failure, transcript }: Play): boolean => !failure && !transcript.masked;

const inTraces =
  ({ traces }: Plan): Finder =>
  (_, index) => {
    const play = traces?.[index]?.readPlay();
    return play && isScorable(play) ? { transcript: play.transcript, seen: [] } : undefined;
  };

/** Whether the agent would be asked the same, so that a transcript of the one case is also one of the other. */
const asksTheSame = (one: Case, other: Case): boolean => requestOf(one) === requestOf(other);
const requestOf = ({ opening, history, followUps, scenario, startState }: Case): string =>
  fingerprint([textOf(opening), history.map(({ content }) => textOf(content)), followUps, scenario, startState]);

/** For each of today's cases, its number in the run. Cases with one prompt and no id share a key, so content comes first. */
function placesIn(run: Run, cases: readonly Case[]): (number | undefined)[] {
  const byKey = new Map<string, number[]>();
  for (const [at, { key }] of run.cases.entries()) appendTo(byKey, key, at);
  const take = (key: string, fits: (place: number) => boolean): number | undefined => {
    const free = byKey.get(key) ?? [];
    const at = free.findIndex(fits);
    return at < 0 ? undefined : free.splice(at, 1)[0];
  };
  const unchanged = cases.map((one) => take(one.key, (place) => run.cases[place]?.content === contentOf(one)));
  return cases.map(({ key }, index) => unchanged[index] ?? take(key, () => true));
}

/** The cases are today's, so that a check added to one is audited without running the agent again. */
function inResults(run: Run, file: string, { suite }: Plan): Finder {
  const places = placesIn(run, suite.cases);
  // Cases that were picked by hand, or for having failed, are no sample of the others.
  const why = run.chosen_from && whyNoBaseline(run);
  const lacking = places.filter((place) => place === undefined).length;
  if (why && lacking > 0)
    refuse(
      `${why}, and lacks ${lacking} of the ${places.length} to audit. Run the whole suite, name other results with --results, or choose the same cases with --case or --tag.`,
      { file },
    );
  const columns = suite.metrics.map(({ name }) => run.metrics.findIndex((metric) => metric.name === name));
  const isComparable = suite.metrics.every((metric) => !whyNotComparable(run, metric));
  const watched = watchedMetrics(run);
  return (testCase, index) => {
    const place = places[index];
    if (place === undefined) return undefined;
    const [tally, record] = [run.cases[place] as CaseTally, run.read(place)];
    if (!asksTheSame(record.testCase, testCase)) return undefined;
    const passed = (trial: number): boolean =>
      !watched.some((metric) => misses(metric, tally, tally.trials[trial]?.[metric.at]));
    const attempt =
      record.attempts.find((one, trial) => isScorable(one) && passed(trial)) ?? record.attempts.find(isScorable);
    const isScoredAlike =
      isComparable &&
      tally.content === contentOf(testCase) &&
      `${tally.skips ?? ""}` === `${testCase.skipMetrics ?? ""}`;
    const rows = isScoredAlike
      ? tally.trials.flatMap((values) => (values ? [columns.map((at) => values[at] as number)] : []))
      : [];
    // Without `stored`, a custom metric is shown the transcript with today's case, as in a run.
    const transcript = attempt && { ...attempt.transcript, stored: undefined };
    return transcript && { transcript, seen: rows.filter((row) => !row.some(Number.isNaN)) };
  };
}

/** The sample is the same every time, so a second audit is answered from the cache, and can be compared with the first. */
export async function sampleOf(
  plan: Plan,
  size: number,
  resultsFile: string | undefined,
  runtime: Runtime,
): Promise<Sample> {
  const { suite, traces } = plan;
  const file = traces ? undefined : (resultsFile ?? newestResults(suite, "--results"));
  const find = file
    ? inResults(await readResults(file, runtime.scratch(), runtime.secrets), file, plan)
    : inTraces(plan);
  const subjects: Subject[] = [];
  let unusable = 0;
  for (const [index, testCase] of shuffled([...suite.cases.entries()], seeded(1))) {
    if (subjects.length >= size) break;
    if (testCase.quarantine) continue;
    const found = find(testCase, index);
    if (found) subjects.push({ index, testCase, ...found });
    else unusable++;
  }
  const source = (file ? [file] : suite.caseFiles).map((one) => relativePath(one)).join(", ");
  if (subjects.length === 0)
    refuse(
      `${source} has no transcript of these cases that can be scored. Run the suite first, or name traces with --traces.`,
    );
  return { subjects: subjects.sort((a, b) => a.index - b.index), unusable, source };
}
