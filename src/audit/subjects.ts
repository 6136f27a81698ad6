// The transcripts that an audit works on: a sample of the suite's cases, each with one that the agent made.
import type { Plan } from "../engine/plan.ts";
import { refuse, relativePath } from "../formats/problems.ts";
import { readResults } from "../formats/read-results.ts";
import { whyNotComparable } from "../gate/history.ts";
import { misses, watchedMetrics } from "../gate/scores.ts";
import type { Play } from "../model/attempt.ts";
import type { Case } from "../model/case.ts";
import { textOf } from "../model/content.ts";
import { appendTo } from "../model/lists.ts";
import type { Run } from "../model/run.ts";
import type { CaseTally, Values } from "../model/tally.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { newestResults } from "../suite/choice.ts";
import type { Played } from "./damage.ts";
import { seeded, shuffled } from "./random.ts";

export interface Subject extends Played {
  /** Its number in the suite. */
  index: number;
  /** The scores of the agent's attempts in the results, where the metrics are still the same. */
  seen: Values[];
}

export interface Sample {
  subjects: Subject[];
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

/** The cases are today's, so that a check added to one is audited without running the agent again. */
function inResults(run: Run, { suite }: Plan): Finder {
  const byKey = new Map<string, number[]>();
  for (const [at, { key }] of run.cases.entries()) appendTo(byKey, key, at);
  const places = suite.cases.map(({ key }) => byKey.get(key)?.shift());
  const columns = suite.metrics.map(({ name }) => run.metrics.findIndex((metric) => metric.name === name));
  const isComparable = suite.metrics.every((metric) => !whyNotComparable(run, metric));
  const watched = watchedMetrics(run);
  return (testCase, index) => {
    const place = places[index];
    if (place === undefined) return undefined;
    const [tally, record] = [run.cases[place] as CaseTally, run.read(place)];
    if (textOf(record.testCase.opening) !== textOf(testCase.opening)) return undefined;
    const passed = (trial: number): boolean =>
      !watched.some((metric) => misses(metric, tally, tally.trials[trial]?.[metric.at]));
    const attempt =
      record.attempts.find((one, trial) => isScorable(one) && passed(trial)) ?? record.attempts.find(isScorable);
    const rows = isComparable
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
  const find = file ? inResults(await readResults(file, runtime.scratch(), runtime.secrets), plan) : inTraces(plan);
  const subjects: Subject[] = [];
  for (const [index, testCase] of shuffled([...suite.cases.entries()], seeded(1))) {
    if (subjects.length >= size) break;
    const found = testCase.quarantine ? undefined : find(testCase, index);
    if (found) subjects.push({ index, testCase, ...found });
  }
  const source = (file ? [file] : suite.caseFiles).map((one) => relativePath(one)).join(", ");
  if (subjects.length === 0)
    refuse(
      `${source} has no transcript of these cases that can be scored. Run the suite first, or name traces with --traces.`,
    );
  return { subjects: subjects.sort((a, b) => a.index - b.index), source };
}
