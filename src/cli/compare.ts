import path from "node:path";
import { print } from "../host/log.ts";
import { comparisonJson, comparisonText } from "../report/compare.ts";
import { readResults, whyNoBaseline } from "../results/read-results.ts";
import { type Subcommand, WORKING_DIRECTORY } from "./flags.ts";

export const compareCommand: Subcommand = {
  usage: "compare <before> <after>",
  description: "show what changed between two results files, ours or agents-cli's",
  flags: [WORKING_DIRECTORY, ["--json", "print JSON instead of a table"]],

  run(command, { log }) {
    const { json, workingDirectory = "." } = command.opts();
    const read = (file = "") => {
      const run = readResults(path.resolve(workingDirectory, file));
      const why = whyNoBaseline(run);
      if (why) log.warn(`${file} does not cover the whole suite, because ${why}.`);
      return run;
    };
    const [before, after] = [read(command.args[0]), read(command.args[1])];
    if (!json) print(comparisonText(before, after));
    // The escape keeps the value as it is, and keeps a GitHub runner from reading it as a command.
    else
      process.stdout.write(
        `${JSON.stringify(comparisonJson(before, after), null, 2).replaceAll("##[", "#\\u0023[")}\n`,
      );
    return 0;
  },
};
