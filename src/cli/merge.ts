import { FILE_REPORTS } from "../report/files.ts";
import { evaluateShards } from "../run/evaluate.ts";
import { BAR_FLAGS, optionsOf, PROJECT_FLAGS, type Subcommand, VERDICT_FLAGS } from "./flags.ts";
import { finish } from "./run.ts";

export const mergeCommand: Subcommand = {
  usage: "merge <results...>",
  description: "gate on the results of all shards together; takes files, folders or globs",
  flags: [...PROJECT_FLAGS, ...BAR_FLAGS.slice(1), ...VERDICT_FLAGS],

  async run(command, host) {
    const options = optionsOf(command, { merge: command.args.join("\n") });
    return finish(await evaluateShards(options, host, { reports: FILE_REPORTS }), options);
  },
};
