import type { Revision } from "../base/revision.ts";
import type { Options } from "../config/options.ts";
import { relativePath } from "../model/problems.ts";
import type { CommandLine } from "../report/evaluation.ts";
import type { Secrets } from "../runtime/secrets.ts";

/** Long enough to stay unique in a large repository. */
const COMMIT_CHARS = 12;

/** The arguments that repeat this run on a laptop. Headers, variables and keys are left out, since they may be secret. */
export function commandLineFor(
  options: Options,
  traces: readonly string[],
  revision: Revision | undefined,
  secrets: Secrets,
): CommandLine {
  const fromHere = (file: string | undefined): string | undefined =>
    file && relativePath(file, options.workingDirectory);
  const folder = relativePath(options.workingDirectory);
  const canRunBase =
    revision && "commit" in revision && traces.length === 0 && options.against !== "none" && !options.url;
  const against = canRunBase && !options.baselineUrl ? revision.commit.slice(0, COMMIT_CHARS) : undefined;
  const values: Record<string, (string | number | undefined)[]> = {
    against: [against],
    baseline: [against ? undefined : fromHere(options.baseline)],
    "baseline-url": [options.baselineUrl],
    "working-directory": [folder === "." ? undefined : folder],
    config: [fromHere(options.config)],
    dataset: options.datasets,
    traces: traces.map(fromHere),
    metrics: [options.metrics?.join(",")],
    "fail-under": options.failUnder.map((pair) => pair.join("=")),
    "max-drop": options.maxDrop.map((pair) => pair.join("=")),
    "max-broken": [options.maxBroken],
    url: [options.url],
    "app-name": [options.appName],
  };
  const flags = Object.entries(values).flatMap(([name, given]) =>
    given
      .filter((value) => value !== undefined)
      .map((value): [string, string] => [`--${name}`, secrets.mask(String(value))]),
  );
  return { subcommand: traces.length > 0 ? "grade" : "run", flags };
}
