import type { Command } from "commander";
import { OptionReader, type Options, parseOptions, UsageError } from "../config/options.ts";
import type { Host } from "../engine/host.ts";

/** Commander's syntax, the help text, and whether the flag may be repeated. */
export type Flag = [syntax: string, help: string, repeats?: "repeats"];

export interface Subcommand {
  usage: string;
  description: string;
  flags: Flag[];
  /** Returns the exit code. */
  run(command: Command, host: Host): number | Promise<number>;
}

/** The flags that several subcommands have, in groups. */
export const FLAGS = {
  project: [
    ["--working-directory <folder>", "where the project is; relative paths start here"],
    ["--config <file>", "the eval config (default: tests/eval/eval_config.yaml)"],
  ],
  environment: [
    ["--project <id>", "use Vertex in this Google Cloud project"],
    ["--location <region>", "the Vertex region (default: global)"],
    ["--region <region>", "the same as --location"],
    ["--gemini-api-key <key>", "use the Gemini API; GEMINI_API_KEY keeps the key out of the process list"],
    ["--env <KEY=VALUE>", "a variable for the agent and the metrics; repeatable", "repeats"],
  ],
  agent: [
    ["--dataset <files>", "a file, folder or glob of cases; repeatable", "repeats"],
    ["--url <url>", "an agent that is already running"],
    ["--app-name <name>", "the ADK app to run"],
    ["-H, --header <Name: value>", "a header for the agent; repeatable", "repeats"],
    ["--mode <mode>", "adk, the only mode there is"],
    ["--concurrency <cases>", "the most cases at the agent at once (default: adaptive)"],
  ],
  choice: [
    ["--case <id>", "only this case, by its id, a glob or its number; repeatable", "repeats"],
    ["--tag <tag>", "only the cases with this tag; repeatable", "repeats"],
    ["--failed [results]", "only the cases that failed or errored there (default: the newest results)"],
  ],
  bars: [
    ["--metrics <names>", "replaces metrics_to_run; comma-separated or repeated", "repeats"],
    ["--fail-under <METRIC=SCORE>", "a threshold, which beats the config's; repeatable", "repeats"],
    [
      "--max-drop <METRIC=POINTS>",
      "how far the mean may fall from the base's, which beats the config; repeatable",
      "repeats",
    ],
    ["--max-broken <cases>", "how many cases the change may break, which beats gate.max_broken"],
  ],
  verdict: [
    ["--baseline <file>", "a results file to compare with"],
    ["--report-only [true|false]", "exit 0 when a bar is missed; errors still exit 1"],
    ["-o, --output <folder>", "where results go (default: artifacts/grade_results)"],
  ],
  judge: [
    ["--qps <calls>", "the most judge calls a second (default: adaptive)"],
    ["--cache [true|false]", "reuse verdicts from artifacts/cache (default: true)"],
    ["--no-cache", "the same as --cache false"],
    ["--name <name>", "gives the suite a cache of its own"],
    ["--shard <part/parts>", "run one part, such as 2/4, for merge to gate on"],
  ],
  traces: [["--traces <files>", "a file, folder or glob of traces to grade; repeatable", "repeats"]],
  resume: [["--resume", "go on with the newest unfinished run, if the suite and the code are the same"]],
} satisfies Record<string, Flag[]>;

/** The flags of `FLAGS` that have these long names, in the order of the table. */
export const only = (...names: string[]): Flag[] =>
  Object.values<Flag[]>(FLAGS).flatMap((group) =>
    group.filter(([syntax]) => names.some((name) => syntax.split(" ").includes(name))),
  );

export function addFlags(command: Command, flags: Flag[]): Command {
  const appendLine = (value: string, earlier?: string): string => (earlier ? `${earlier}\n${value}` : value);
  for (const [syntax, help, repeats] of flags) {
    if (repeats) command.option(syntax, help, appendLine);
    else command.option(syntax, help);
  }
  return command;
}

export const badUsage = (message: string): UsageError => new UsageError([{ message }]);

/** Flags are read as the Action's inputs are, by the same names. */
export function optionsOf(command: Command, extra: Record<string, string> = {}): Options {
  const flags = command.opts();
  if (flags.mode && flags.mode !== "adk")
    throw badUsage(`--mode ${flags.mode} is not supported. Use --mode adk, and follow_ups for live turns.`);
  const values: Record<string, unknown> = {
    ...flags,
    location: flags.location ?? flags.region,
    headers: flags.header,
    ...extra,
  };
  return parseOptions(
    new OptionReader((name) => values[name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())]?.toString()),
  );
}
