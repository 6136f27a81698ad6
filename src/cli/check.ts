import { makePlan } from "../engine/plan.ts";
import { relativePath } from "../formats/problems.ts";
import { plural } from "../model/text.ts";
import { print } from "../runtime/log.ts";
import { AGENT_FLAGS, BAR_FLAGS, optionsOf, PROJECT_FLAGS, type Subcommand, TRACES } from "./flags.ts";

export const checkCommand: Subcommand = {
  usage: "check",
  description: "report problems in the config and datasets; runs no user code and needs no credentials",
  flags: [...PROJECT_FLAGS, ...BAR_FLAGS, ...AGENT_FLAGS.slice(0, 3), TRACES],

  async run(command, { runtime }) {
    const { suite } = await makePlan("run", optionsOf(command), runtime, { strict: false, agentIsOptional: true });
    const { cases, metrics } = suite;
    const counts = new Map<string, number>();
    for (const { file = "" } of cases) counts.set(file, (counts.get(file) ?? 0) + 1);
    const lines = [
      `Config: ${suite.config.file ? relativePath(suite.config.file) : "none"}`,
      ...[...counts].map(([file, count]) => `Dataset: ${relativePath(file)} (${plural(count, "case")})`),
      ...metrics.map(
        ({ name, bars }) =>
          `Metric: ${name} (${
            Object.entries(bars)
              .map((bar) => bar.join(" "))
              .join(", ") || "no bar"
          })`,
      ),
      ...(suite.max_broken === undefined ? [] : [`Broken cases: at most ${suite.max_broken}`]),
      `OK: ${plural(cases.length, "case")} and ${plural(metrics.length, "metric")}, with no problems.`,
    ];
    print(lines.join("\n"));
    return 0;
  },
};
