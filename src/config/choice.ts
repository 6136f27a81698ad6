// The cases that `case`, `tag` and `--failed` choose. Each option that is given narrows the choice.

import { statSync } from "node:fs";
import picomatch from "picomatch";
import { globSync } from "tinyglobby";
import { misses, watchedMetrics } from "../gate/scores.ts";
import { mean } from "../gate/statistics.ts";
import { acceptanceName, type Case } from "../model/case.ts";
import { didYouMean, type Problems, refuse, relativePath } from "../model/problems.ts";
import type { CaseTally } from "../model/tally.ts";
import { allScoresOf, hasErrorOn } from "../model/trials.ts";
import { readResults } from "../results/read-results.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { positionNamed } from "./case-names.ts";
import { resultsFolder, type Setup } from "./setup.ts";

type Filter = (testCase: Case, index: number) => boolean;

/** A case is named by its id, by its prompt if it has no id, or by its number. A pattern that names no case is split at commas. */
function byName(patterns: string[], cases: Case[], problems: Problems): Filter {
  const names = cases.map(acceptanceName);
  const ids = cases.map(({ id }) => id);
  const numbersOf = (pattern: string): number[] => {
    const where = (isIt: (name: string) => boolean): number[] =>
      [...names.keys()].filter((index) => isIt(names[index] as string));
    const exact = where((name) => name === pattern);
    if (exact.length > 0) return exact;
    const position = positionNamed(pattern, ids);
    if (position !== undefined) return [position];
    const matches = /[*?[{]/.test(pattern) && picomatch(pattern, { bash: true, dot: true, nonegate: true });
    if (matches && !(pattern.includes(",") && !pattern.includes("{"))) {
      const found = where((name) => matches(name));
      if (found.length > 0) return found;
    } else if (pattern.includes(","))
      return pattern.split(",").flatMap((part) => (part.trim() ? numbersOf(part.trim()) : []));
    problems.error(`case "${pattern}" matches no case.${didYouMean(pattern, names)}`);
    return [];
  };
  const chosen = new Set(patterns.flatMap(numbersOf));
  return (_, index) => chosen.has(index);
}

function byTag(tags: string[], cases: Case[], problems: Problems): Filter {
  const known = new Set(cases.flatMap((testCase) => testCase.tags ?? []));
  for (const tag of tags)
    if (!known.has(tag)) problems.error(`no case has the tag "${tag}".${didYouMean(tag, [...known])}`);
  return (testCase) => tags.some((tag) => testCase.tags?.includes(tag));
}

/** `flag` is the one that could name a file instead. */
export function newestResults(setup: Setup, flag: string): string {
  const folder = resultsFolder(setup);
  const files = globSync("results_*.json", { cwd: folder, absolute: true }).sort();
  const newest = files.sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs).at(-1);
  return newest ?? refuse(`there are no results in ${folder}. Run the suite first, or name a file after ${flag}.`);
}

async function byFailure(named: string | true, setup: Setup, runtime: Runtime, problems: Problems): Promise<Filter> {
  const file = named === true ? newestResults(setup, "--failed") : named;
  const run = await readResults(file, runtime.scratch(), runtime.secrets);
  const [metrics, blamed] = [watchedMetrics(run), new Set(run.blamed)];
  const isUnder = (own: CaseTally): boolean =>
    metrics.some((metric) => {
      const scores = allScoresOf(own, metric.at);
      return scores.length > 0 && misses(metric, own, mean(scores));
    });
  const failed = run.cases.filter(
    (own, index) => blamed.has(index) || isUnder(own) || run.metrics.some((_, at) => hasErrorOn(own, at)),
  );
  if (failed.length === 0)
    problems.error(`no case failed or errored in ${relativePath(file)}, so --failed has nothing to run.`);
  const keys = new Set(failed.map(({ key }) => key));
  return ({ key }) => keys.has(key);
}

/** Returns nothing when no option chooses. */
export async function chosenNumbers(
  cases: Case[],
  setup: Setup,
  runtime: Runtime,
  problems: Problems,
): Promise<Set<number> | undefined> {
  const { cases: names, tags, failed } = setup.options;
  if ((names.length === 0 && tags.length === 0 && !failed) || cases.length === 0) return undefined;
  const known = problems.errors.length;
  const filters = [
    names.length > 0 && byName(names, cases, problems),
    tags.length > 0 && byTag(tags, cases, problems),
    failed && (await problems.attemptLater(byFailure(failed, setup, runtime, problems))),
  ].filter((filter) => typeof filter === "function");
  const chosen = [...cases.keys()].filter((index) => filters.every((filter) => filter(cases[index] as Case, index)));
  if (chosen.length === 0 && problems.errors.length === known)
    problems.error(
      "no case of this suite fits all of the options case, tag and --failed that are given. Leave one out.",
    );
  return new Set(chosen);
}
