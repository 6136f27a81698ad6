import path from "node:path";
import type { Command } from "commander";
import { audit } from "../audit/audit.ts";
import { checkersOf } from "../audit/catching.ts";
import { agreementOf, readLabels } from "../audit/labels.ts";
import { sampleOf } from "../audit/subjects.ts";
import { auditLine, describeAgreement, describeAudit } from "../audit/wording.ts";
import type { Host } from "../engine/host.ts";
import { makePlan, type Plan } from "../engine/plan.ts";
import { toJson } from "../model/json.ts";
import { refuse } from "../model/problems.ts";
import { print } from "../runtime/log.ts";
import { maskData } from "../runtime/mask-data.ts";
import { cachesOf } from "./caches.ts";
import { badUsage, FLAGS, only, optionsOf, type Subcommand } from "./flags.ts";

const DEFAULT_SAMPLE = 50;

interface AuditFlags {
  sample: number;
  minCaught?: number;
  results?: string;
  labels?: string;
  json?: boolean;
}

function flagsOf(command: Command): AuditFlags {
  const { sample = `${DEFAULT_SAMPLE}`, minCaught, ...rest } = command.opts();
  if (!/^[1-9]\d*$/.test(sample))
    throw badUsage(`--sample must be a number of cases, such as 100, and not "${sample}".`);
  const [, digits, isPercent] = /^(\d*\.?\d+)(%)?$/.exec(minCaught ?? "") ?? [];
  const share = Number(digits) / (isPercent ? 100 : 1);
  if (minCaught !== undefined && !(share <= 1))
    throw badUsage(`--min-caught must be a share, such as 0.8 or 80%, and not "${minCaught}".`);
  if (rest.labels && minCaught !== undefined)
    throw badUsage("--labels damages nothing, so --min-caught needs a command of its own.");
  if (rest.results && rest.traces) throw badUsage("Give --results or --traces, and not both.");
  return { ...rest, sample: Number(sample), minCaught: minCaught === undefined ? undefined : share };
}

function compareWithLabels({ suite }: Plan, files: string[], isJson: boolean | undefined): number {
  const tagsOf = new Map(suite.cases.map(({ id, tags }, index) => [id ?? `case ${index}`, tags]));
  // A file that an earlier release saved has no tags.
  const labels = readLabels(files).map((label) => ({ ...label, tags: label.tags ?? tagsOf.get(label.case) }));
  const metrics = checkersOf(suite.metrics).map((metric) => agreementOf(metric, labels));
  if (metrics.every(({ labelled }) => labelled === 0))
    refuse("no label has a score on any metric of this suite. Mark replies in a report of this suite.", {
      file: files[0],
    });
  print(isJson ? toJson({ labels: labels.length, metrics }) : metrics.map(describeAgreement).join("\n\n"));
  return 0;
}

async function auditGate(plan: Plan, { sample, minCaught, results, json }: AuditFlags, host: Host): Promise<number> {
  const { suite } = plan;
  const { runtime } = host;
  const subjects = await sampleOf(plan, sample, results, runtime);
  // A cache of its own keeps the verdicts on damaged replies from crowding out those of real ones.
  const { verdictCache } = cachesOf(suite, `audit ${suite.options.name ?? ""}`);
  const found = await audit(plan, subjects, { ...host, verdictCache, limits: cachesOf(suite).limits });
  const shown = maskData(found, runtime.secrets);
  // Damage that got no score might have got through.
  const atWorst = { caught: found.caught, tried: found.tried + (minCaught === undefined ? 0 : found.errors.count) };
  print(json ? toJson(shown) : `${describeAudit(shown)}\n${auditLine(atWorst, found, minCaught)}`);
  const isWhole = found.stopped === undefined && found.tried > 0;
  const isEnough = atWorst.caught / atWorst.tried >= (minCaught ?? 0);
  return isWhole && isEnough ? 0 : 1;
}

export const auditCommand: Subcommand = {
  usage: "audit",
  description: "damage the transcripts that passed, and show how much of it the gate catches; never calls the agent",
  flags: [
    ...FLAGS.project,
    ...only("--dataset"),
    ["--results <file>", "the results whose transcripts to damage (default: the newest)"],
    ...FLAGS.traces,
    ["--sample <cases>", `the most cases to audit (default: ${DEFAULT_SAMPLE})`],
    ["--min-caught <share>", "exit 1 if the gate catches less of the damage, such as 0.8"],
    ["--labels <file>", "compare the scores with labels saved from the HTML report; repeatable", "repeats"],
    ["--json", "print JSON"],
    ...only("--case", "--tag"),
    ...FLAGS.bars,
    ...only("--qps", "--cache", "--no-cache", "--name"),
    ...FLAGS.environment,
  ],

  async run(command, host) {
    const flags = flagsOf(command);
    const options = optionsOf(command);
    const resolve = (file: string): string => path.resolve(options.workingDirectory, file);
    const plan = await makePlan("run", options, host.runtime, { strict: false, skipsAgent: true });
    return flags.labels
      ? compareWithLabels(plan, flags.labels.split("\n").map(resolve), flags.json)
      : auditGate(plan, { ...flags, results: flags.results && resolve(flags.results) }, host);
  },
};
