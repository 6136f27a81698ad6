import type { Evaluation } from "../results/evaluation.ts";
import { replyText } from "../trace/conversation.ts";
import { clip } from "../trace/text.ts";
import { describeFinding, findProblemCases, promptText } from "./findings.ts";
import { escapeMarkup } from "./markup.ts";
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

function totals(tests: TestCase[]): Record<string, number> {
  const count = (tag: string): number => tests.filter((test) => test.outcome?.tag === tag).length;
  return { tests: tests.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}

function testElement(classname: string, { outcome, ...test }: TestCase): string {
  const open = `<testcase${attributes({ classname, ...test })}`;
  if (!outcome) return `${open}/>\n`;
  const { tag, message, detail = message } = outcome;
  return `${open}><${tag}${tag === "system-out" ? "" : attributes({ message })}>${escapeMarkup(detail)}</${tag}></testcase>\n`;
}

/** One suite for the verdict and one for each metric. A low case fails only when the gate did, so readers agree with it. */
export function* junitReport(evaluation: Evaluation): Generator<string> {
  const { run, verdict } = evaluation;
  const problems = new Map(findProblemCases(evaluation).map((problem) => [problem.index, problem]));
  const tag = ({ pass: "system-out", fail: "failure", error: "error", "not-gated": "skipped" } as const)[
    verdict.result
  ];
  const suites: [string, TestCase[]][] = [
    ["gate", [{ name: "verdict", outcome: { tag, message: reasons(evaluation), detail: run.stopped } }]],
  ];
  for (const { name } of run.metrics) {
    const tests = run.cases.map(({ file, line }, index): TestCase => {
      const test = { name: caseLabel(run, index), file, line };
      const problem = problems.get(index);
      const finding = problem?.findings.find(({ metric }) => metric === name);
      if (!problem || !finding) return test;
      const { trace } = problem.trial;
      const message = describeFinding(finding);
      const detail = [
        `${message}: ${finding.reason}`,
        `Prompt: ${promptText(trace)}`,
        `Reply: ${replyText(trace)}`,
      ].map((text) => clip(text, MAX_CHARS));
      return {
        ...test,
        outcome: {
          tag: finding.kind === "error" ? "error" : finding.blocks ? "failure" : "system-out",
          message,
          detail: detail.join("\n"),
        },
      };
    });
    suites.push([name, tests]);
  }

  const all = totals(suites.flatMap(([, tests]) => tests));
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites${attributes({ name: "agent-eval-gate", ...all, time: run.duration_ms / 1000 })}>\n`;
  for (const [name, tests] of suites) {
    yield `<testsuite${attributes({ name, ...totals(tests) })}>\n`;
    for (const test of tests) yield testElement(name, test);
    yield "</testsuite>\n";
  }
  yield "</testsuites>\n";
}
