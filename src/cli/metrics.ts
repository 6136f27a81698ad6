import { emptyConfig } from "../config/config.ts";
import type { Options } from "../config/options.ts";
import type { Setup } from "../config/setup.ts";
import { BUILT_INS } from "../metrics/registry.ts";
import type { Case } from "../model/case.ts";
import type { Scale } from "../model/score.ts";
import type { Observable } from "../model/transcript.ts";
import { aligned } from "../report/terminal.ts";
import { print } from "../runtime/log.ts";
import { optionsOf, type Subcommand } from "./flags.ts";

/** What a metric says that this case lacks is what it needs of every case. */
const BARE_CASE: Case = { key: "", history: [], tracksState: false, fields: {} };

const OBSERVABLES: Partial<Record<Observable, string>> = {
  tool_calls: "tool calls",
  state: "state",
  tokens: "token counts",
  context: "retrieved context",
};

const FOOTER = `List them under metrics_to_run in the config, or try some with: agent-eval-gate run --metrics NAME,NAME
A case's own checks, under assert, are scored as the metric assertions.
What each one scores, and its parameters: docs/metrics.md`;

interface Description {
  name: string;
  scale: Scale | null;
  lower_is_better: boolean;
  needs_judge: boolean;
  case_needs: string | null;
  agent_shows: Observable[];
  parameters: string[];
}

/** No file is read, so the list is the same in every folder, and beside a broken config. */
function bareSetup(options: Options): Setup {
  const root = options.workingDirectory;
  const project = { root, agentDirectory: "", language: "", appName: "" };
  return { options, project, config: emptyConfig(), configFolder: root, dotenvFiles: [], env: {}, ownVariables: [] };
}

function describeBuiltIns(setup: Setup): Description[] {
  return [...BUILT_INS].map(([name, builtIn]) => {
    const metric = builtIn.create({ request: { name, place: {} }, setup, mode: "run" });
    return {
      name,
      scale: metric.scale ?? null,
      lower_is_better: metric.lowerIsBetter ?? false,
      needs_judge: metric.judgeModel !== undefined,
      case_needs: metric.lacks?.(BARE_CASE) ?? null,
      agent_shows: metric.observes ?? [],
      parameters: Object.keys(builtIn.parameters?.shape ?? {}),
    };
  });
}

function rowOf({ name, scale, lower_is_better, needs_judge, case_needs, agent_shows }: Description): string[] {
  const needs = [
    needs_judge && "a judge",
    case_needs,
    ...agent_shows.map((observable) => `the agent's ${OBSERVABLES[observable]}`),
  ].filter(Boolean);
  const range = scale?.join(" to ") ?? "any";
  return [name, lower_is_better ? `${range}, lower is better` : range, needs.join("; ") || "nothing"];
}

export const metricsCommand: Subcommand = {
  usage: "metrics",
  description: "list the built-in metrics, with the scale of each and what it needs",
  flags: [["--json", "print the list as JSON, with each metric's parameters"]],

  run(command) {
    const metrics = describeBuiltIns(bareSetup(optionsOf(command)));
    if (command.opts().json) print(JSON.stringify(metrics, null, 2));
    else print(`${aligned([["Metric", "Scale", "Needs"], ...metrics.map(rowOf)]).join("\n")}\n\n${FOOTER}`);
    return 0;
  },
};
