import path from "node:path";
import { type Run, whyPartial } from "../model/run.ts";
import { comparisonJson, comparisonText } from "../report/compare.ts";
import { readResults } from "../results/read-results.ts";
import { flushed, print } from "../runtime/log.ts";
import { only, type Subcommand } from "./flags.ts";

async function printJson(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    // The escape keeps the value as it is, and keeps a GitHub runner from reading it as a command.
    if (!process.stdout.write(piece.replaceAll("##[", "#\\u0023["))) await flushed(process.stdout);
  }
  process.stdout.write("\n");
}

export const compareCommand: Subcommand = {
  usage: "compare <before> <after>",
  description: "show what changed between two results files, ours or agents-cli's",
  flags: [...only("--working-directory"), ["--json", "print JSON instead of a table"]],

  async run(command, { runtime }) {
    const { json, workingDirectory = "." } = command.opts();
    const read = async (file = ""): Promise<Run> => {
      const run = await readResults(path.resolve(workingDirectory, file), runtime.scratch(), runtime.secrets);
      const why = whyPartial(run);
      if (why) runtime.log.warn(`${file} does not cover the whole suite, because ${why}.`);
      return run;
    };
    const [before, after] = [await read(command.args[0]), await read(command.args[1])];
    if (json) await printJson(comparisonJson(before, after));
    else print(comparisonText(before, after));
    return 0;
  },
};
