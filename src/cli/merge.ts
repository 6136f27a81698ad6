import { evaluateShards } from "../engine/evaluate-shards.ts";
import { BAR_FLAGS, badUsage, only, optionsOf, PROJECT_FLAGS, type Subcommand, VERDICT_FLAGS } from "./flags.ts";
import { finish } from "./run.ts";

export const mergeCommand: Subcommand = {
  usage: "merge [results...]",
  description: "gate on the results of all shards together; takes files, folders or globs",
  flags: [...PROJECT_FLAGS, ...only(BAR_FLAGS, "--fail-under", "--max-broken"), ...VERDICT_FLAGS],

  async run(command, host) {
    // --report-only may be followed by true or false. Anything else that it was given is one of the files.
    const { reportOnly } = command.opts();
    const tookFile = typeof reportOnly === "string" && !/^(?:true|false)?$/i.test(reportOnly);
    const files = tookFile ? [reportOnly, ...command.args] : command.args;
    if (files.length === 0) throw badUsage("merge needs the shards' results files, or their folder.");
    const options = optionsOf(command, { merge: files.join("\n"), ...(tookFile && { reportOnly: "true" }) });
    return finish(await evaluateShards(options, host), options);
  },
};
