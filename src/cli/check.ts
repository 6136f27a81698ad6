import { print } from "../host/log.ts";
import { makePlan } from "../run/plan.ts";
import { relativePath } from "../suite/problems.ts";
import { plural } from "../trace/text.ts";
import { AGENT_FLAGS, BAR_FLAGS, optionsOf, PROJECT_FLAGS, type Subcommand, TRACES } from "./flags.ts";

export const checkCommand: Subcommand = {
  usage: "check",
  description: "report problems in the config and datasets; runs no user code and needs no credentials",
  flags: [...PROJECT_FLAGS, ...BAR_FLAGS, ...AGENT_FLAGS.slice(0, 3), TRACES],

  run(command, { log }) {
    const { suite, cases, records } = makePlan("run", optionsOf(command), {
      log,
      strict: false,
      agentIsOptional: true,
    });
    const counts = new Map<string, number>();
    for (const { file = "" } of cases) counts.set(file, (counts.get(file) ?? 0) + 1);
    const lines = [
      `Config: ${suite.config.file ? relativePath(suite.config.file) : "none"}`,
      ...[...counts].map(([file, count]) => `Dataset: ${relativePath(file)} (${plural(count, "case")})`),
      ...records.map(
        ({ name, bars }) =>
          `Metric: ${name} (${
            Object.entries(bars)
              .map((bar) => bar.join(" "))
              .join(", ") || "no bar"
          })`,
      ),
      `OK: ${plural(cases.length, "case")} and ${plural(records.length, "metric")}, with no problems.`,
    ];
    print(lines.join("\n"));
    return 0;
  },
};
