// What is said of first tries that failed.
import { hasError } from "../../gate/scores.ts";
import type { Verdict } from "../../gate/verdict.ts";
import type { Run } from "../../model/run.ts";
import { maxErrorRateOf, type Share, STUMBLES, type Stumble, type StumbleCheck } from "../../model/stumbles.ts";
import { plural } from "../../model/text.ts";
import { listCases } from "./cases.ts";

const VERBS: Record<Stumble, string> = {
  crash: "crashed",
  gateway: "could not be reached",
  timeout: "timed out",
  model: "was failed by its model",
};

const share = ({ crashes, attempts }: Share): string => `${crashes} of ${attempts}`;

const stumblesIn = ({ cases }: Run, chosen: number[] = [...cases.keys()]) =>
  chosen
    .flatMap((index) => (!cases[index]?.quarantine && cases[index]?.first_tries) || [])
    .filter(({ stumble }) => stumble);

function describeFirstTries(run: Run, { crashes, attempts }: StumbleCheck): string {
  const kinds = new Set(stumblesIn(run).map(({ stumble }) => stumble));
  const verbs = STUMBLES.filter((kind) => kinds.has(kind)).map((kind) => VERBS[kind]);
  return `the agent ${verbs.join(" or ") || VERBS.crash} at the first try in ${crashes} of ${plural(attempts, "attempt")}`;
}

function describeSides(run: Run, check: StumbleCheck): string {
  const { alone, base, history, attempts } = check;
  const ofAlone = alone && alone.attempts !== attempts ? `, and in ${share(alone)} played alone` : "";
  const before = base?.attempts
    ? `${share(base)} on the base`
    : history && `${share(history)} in the history's last run`;
  return `${describeFirstTries(run, check)}${ofAlone}${before ? `, against ${before}` : ""}`;
}

/** For stumbles that fail the run. */
export function describeStumbles(run: Run, check: StumbleCheck | undefined): string | undefined {
  if (!check) return undefined;
  const doubt =
    check.status === "open" && !hasError(run) ? ", and no repeats could show whether our load was the cause" : "";
  return `${describeSides(run, check)}${doubt}; gate.max_error_rate is ${maxErrorRateOf(run)}`;
}

function explain(run: Run, check: StumbleCheck): string | undefined {
  if (check.status === "load")
    return `Under load, or for a while, ${describeFirstTries(run, check)}. It seldom did when they were played again with fewer at once. If cases share data, give each its own with gate.hooks.`;
  if (check.status === "shared") return `As on the base, ${describeSides(run, check)}.`;
  if (check.status !== "unchecked") return undefined;
  return "The base fails first tries too, and the default branch did not. A service may be down, or the base may have got the change's code. Run this again later, or run the workflow on the default branch, or set gate.trust_base.";
}

export function notesOnStumbles(run: Run, { crashes: check, metrics }: Verdict): (string | false | undefined)[] {
  if (!check || check.status === "within") return [];
  // A case that ended in an error shows its own.
  const example = metrics.every(({ errored }) => errored.length === 0) && stumblesIn(run, check.cases)[0]?.message;
  return [
    explain(run, check),
    check.cases && `First tries kept failing in ${listCases(run, check.cases, 10)}.`,
    example && `One of the failed tries: ${example}`,
  ];
}
