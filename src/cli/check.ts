import { makePlan } from "../engine/plan.ts";
import { listBars } from "../model/bars.ts";
import { relativePath } from "../model/problems.ts";
import { plural } from "../model/text.ts";
import { print } from "../runtime/log.ts";
import { FLAGS, only, optionsOf, type Subcommand } from "./flags.ts";

export const checkCommand: Subcommand = {
  usage: "check",
  description: "report problems in the config and datasets; runs no user code and needs no credentials",
  flags: [
    ...FLAGS.project,
    ...FLAGS.bars,
    ...only("--dataset", "--url", "--app-name"),
    ...FLAGS.traces,
    ...FLAGS.choice,
  ],

  async run(command, { runtime }) {
    const { suite, notes } = await makePlan("run", optionsOf(command), runtime, {
      strict: false,
      agentIsOptional: true,
    });
    const { cases, metrics } = suite;
    const counts = new Map<string, number>();
    for (const { file = "" } of cases) counts.set(file, (counts.get(file) ?? 0) + 1);
    const lines = [
      `Config: ${suite.config.file ? relativePath(suite.config.file) : "none"}`,
      ...[...counts].map(([file, count]) => `Dataset: ${relativePath(file)} (${plural(count, "case")})`),
      ...metrics.map(({ name, bars }) => {
        const described = listBars(bars).map((bar) => bar.join(" "));
        return `Metric: ${name} (${described.join(", ") || "no bar"})`;
      }),
      ...notes,
      ...(suite.max_broken === undefined ? [] : [`Broken cases: at most ${suite.max_broken}`]),
      `OK: ${plural(cases.length, "case")} and ${plural(metrics.length, "metric")}, with no problems.`,
    ];
    print(lines.join("\n"));
    return 0;
  },
};
