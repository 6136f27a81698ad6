import type { Attempt } from "../model/attempt.ts";
import type { Run } from "../model/run.ts";
import { numberIn } from "../model/tally.ts";
import { clip } from "../model/text.ts";
import { replyText } from "../model/transcript.ts";
import type { LineFile } from "../runtime/line-file.ts";
import { describeQuarantined } from "./coverage.ts";
import type { Evaluation } from "./evaluation.ts";
import { describeFinding, explain, type Finding, findProblemCases, type ProblemCase, promptText } from "./findings.ts";
import { escapeMarkup } from "./markup.ts";
import { scoreUnder } from "./numbers.ts";
import { caseLabel, reasons } from "./wording.ts";

const MAX_CHARS = 2000;

interface TestCase {
  name: string;
  file?: string;
  line?: number;
  outcome?: { tag: "failure" | "error" | "skipped" | "system-out"; message: string; detail?: string };
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapeMarkup(String(value))}"`))
    .join("");
}

type Tag = NonNullable<TestCase["outcome"]>["tag"];

const DOES_NOT_APPLY = "The metric does not apply to this case.";
const VERDICT_TAGS = { pass: "system-out", fail: "failure", error: "error", "not-gated": "skipped" } as const;

function tagOf({ kind, blocks }: Finding): Tag {
  if (kind === "error") return "error";
  return blocks ? "failure" : "system-out";
}

function totals(tests: number, tags: Tag[]): Record<string, number> {
  const count = (tag: Tag): number => tags.filter((other) => other === tag).length;
  return { tests, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}

function testElement(classname: string, { outcome, ...test }: TestCase): string {
  const open = `<testcase${attributes({ classname, ...test })}`;
  if (!outcome) return `${open}/>\n`;
  const { tag, message, detail = message } = outcome;
  return `${open}><${tag}${tag === "system-out" ? "" : attributes({ message })}>${escapeMarkup(detail)}</${tag}></testcase>\n`;
}

/** The outcome of each of a case's findings, by the position of its metric. */
function outcomesOf(run: Run, problem: ProblemCase): Map<number, TestCase["outcome"]> {
  const { testCase, attempts, findings } = explain(run, problem);
  const outcomes = findings.map((finding) => {
    const message = describeFinding(finding);
    const first = findings.find(({ kind, reason }) => kind === "error" && reason === finding.reason);
    if (first && first !== finding)
      return [
        finding.at,
        { tag: tagOf(finding), message, detail: `The same error as under ${first.metric}.` },
      ] as const;
    const { transcript, scores } = attempts[finding.trial] as Attempt;
    const own =
      new Set(finding.scores).size > 1 ? ` (scored ${scoreUnder(finding.bars, numberIn(scores[finding.at]))})` : "";
    const detail = [
      finding.reason ? `${message}: ${finding.reason}` : message,
      `Prompt: ${promptText(testCase, transcript)}`,
      `Reply${own}: ${replyText(transcript)}`,
    ]
      .map((text) => clip(text, MAX_CHARS))
      .join("\n");
    return [finding.at, { tag: tagOf(finding), message, detail }] as const;
  });
  return new Map(outcomes);
}

/**
 * One suite for the verdict and one for each metric. A low case fails only when the gate did, so readers agree with it.
 * The file goes metric by metric and the journal case by case, so the elements of problem cases wait in `scratch`.
 */
export function* junitReport(evaluation: Evaluation, scratch: LineFile): Generator<string> {
  const { run, verdict } = evaluation;
  const testOf = (index: number): TestCase => {
    const { file, line } = run.cases[index] ?? {};
    return { name: caseLabel(run, index), file, line };
  };
  const suites = run.metrics.map(({ name }) => ({ name, tags: [] as Tag[], lines: new Map<number, number>() }));
  for (const problem of findProblemCases(evaluation)) {
    for (const [at, outcome] of outcomesOf(run, problem)) {
      const suite = suites[at];
      if (!suite || !outcome) continue;
      suite.tags.push(outcome.tag);
      suite.lines.set(
        problem.index,
        scratch.append(JSON.stringify(testElement(suite.name, { ...testOf(problem.index), outcome }))),
      );
    }
  }
  const quarantined = new Map(verdict.quarantined?.map((item) => [item.case, describeQuarantined(item)]));
  const skipReasons = suites.map(({ tags, lines }, at) => {
    const skipped = verdict.metrics[at]?.skipped?.map((index) => [index, DOES_NOT_APPLY] as const);
    const reasonOf = new Map([...quarantined, ...(skipped ?? [])].filter(([index]) => !lines.has(index)));
    for (const _ of reasonOf) tags.push("skipped");
    return reasonOf;
  });

  const tag = VERDICT_TAGS[verdict.result];
  const all = totals(1 + suites.length * run.cases.length, [tag, ...suites.flatMap(({ tags }) => tags)]);
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites${attributes({ name: "agent-eval-gate", ...all, time: run.duration_ms / 1000 })}>\n`;
  yield `<testsuite${attributes({ name: "gate", ...totals(1, [tag]) })}>\n`;
  yield testElement("gate", { name: "verdict", outcome: { tag, message: reasons(evaluation), detail: run.stopped } });
  yield "</testsuite>\n";
  for (const [at, { name, tags, lines }] of suites.entries()) {
    yield `<testsuite${attributes({ name, ...totals(run.cases.length, tags) })}>\n`;
    for (const index of run.cases.keys()) {
      const line = lines.get(index);
      const message = skipReasons[at]?.get(index);
      const outcome = message ? ({ tag: "skipped", message } as const) : undefined;
      yield line === undefined ? testElement(name, { ...testOf(index), outcome }) : scratch.value<string>(line);
    }
    yield "</testsuite>\n";
  }
  yield "</testsuites>\n";
}
