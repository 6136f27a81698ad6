// Would this gate catch a regression? The field names are those of `audit --json`.

import { trialSettings } from "../config/setup.ts";
import type { Host } from "../engine/host.ts";
import type { Plan } from "../engine/plan.ts";
import { isGated } from "../model/bars.ts";
import { acceptanceName } from "../model/case.ts";
import { Problems } from "../model/problems.ts";
import { replyText, toolCallsOf } from "../model/transcript.ts";
import type { Spending } from "../model/usage.ts";
import {
  type Catches,
  checkersOf,
  countCatches,
  countWavering,
  gateCatches,
  passes,
  type Wavering,
} from "./catching.ts";
import { DAMAGE_KINDS, type DamageKind, evidenceOf } from "./damage.ts";
import { factIn } from "./facts.ts";
import { type Examined, scoreVersions } from "./scoring.ts";
import { type Sensitivity, sensitivityOf } from "./simulation.ts";
import type { Sample } from "./subjects.ts";

export interface BlindCase {
  case: number;
  name: string;
  file?: string;
  line?: number;
  /** Fields that would let it fail, taken from what the agent did. */
  add: Record<string, unknown>;
}

export interface Audit extends Catches {
  source: string;
  cases: { total: number; unusable: number; sampled: number; scored: number; passed: number };
  kinds: Record<DamageKind, Catches>;
  /** The metrics that stop nothing, whatever they notice. */
  without_bar: string[];
  /** The cases in which the gate caught no damage. */
  cannot_fail: BlindCase[];
  /** For each metric that may ask a model. */
  wavering: Record<string, Wavering>;
  sensitivity?: Sensitivity;
  usage: Spending;
  errors: { count: number; example?: string };
  stopped?: string;
}

function blindCase(subject: Examined): BlindCase {
  const { index, testCase, tally, transcript } = subject;
  const calls = toolCallsOf(transcript);
  const fact = factIn(replyText(transcript), evidenceOf(subject));
  const check = fact ? { type: "contains", value: fact } : { type: "llm-rubric", value: "(what a good reply says)" };
  const add = {
    assert: [check],
    ...(calls.length > 0 && !testCase.expectedToolCalls && { expected_tool_calls: calls }),
  };
  return { case: index, name: acceptanceName(testCase), file: tally.file, line: tally.line, add };
}

export async function audit(plan: Plan, sample: Sample, host: Host): Promise<Audit> {
  const { subjects, unusable, source } = sample;
  const { suite } = plan;
  const { examined, run, errors } = await scoreVersions(plan, subjects, host);
  const checkers = checkersOf(suite.metrics);
  const passing = examined.filter((subject) => passes(subject, checkers));
  const isBlind = (subject: Examined): boolean =>
    subject.damaged.length > 0 && !subject.damaged.some(({ values }) => gateCatches(checkers, subject, values));
  const judged = checkers.filter(({ at }) => plan.metrics[at]?.judgeModel || plan.metrics[at]?.code);
  const catches = countCatches(passing, checkers);
  // Traces are graded once, but the gate that they stand for repeats a case as the config says.
  const asRun = { ...suite, trials: trialSettings(suite, new Problems()) };
  return {
    ...catches,
    source,
    cases: {
      total: suite.cases.length,
      unusable,
      sampled: subjects.length,
      scored: examined.length,
      passed: passing.length,
    },
    kinds: Object.fromEntries(
      DAMAGE_KINDS.map((kind) => [kind, countCatches(passing, checkers, kind)]),
    ) as Audit["kinds"],
    without_bar: checkers.filter((checker) => !isGated(checker)).map(({ name }) => name),
    cannot_fail: passing.filter(isBlind).map(blindCase),
    wavering: Object.fromEntries(judged.map((checker) => [checker.name, countWavering(examined, checker)])),
    sensitivity: catches.tried > 0 ? sensitivityOf(asRun, examined, checkers) : undefined,
    usage: run.usage,
    errors: { count: errors.length, example: errors[0] },
    stopped: run.stopped,
  };
}
