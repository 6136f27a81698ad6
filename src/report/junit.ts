import type { Case } from "../model/case.ts";
import { clip } from "../model/text.ts";
import { replyText } from "../model/transcript.ts";
import { numberIn } from "../model/trials.ts";
import type { LineFile } from "../runtime/line-file.ts";
import type { Evaluation } from "./evaluation.ts";
import { escapeMarkup } from "./markup.ts";
import { scoreUnder } from "./numbers.ts";
import { type Explained, explain, firstWithError, promptText } from "./view/case-text.ts";
import { describeFinding } from "./view/findings.ts";
import { describeQuarantined } from "./view/notes.ts";
import { viewOf } from "./view/view.ts";

const MAX_CHARS = 2000;
const DOES_NOT_APPLY = "The metric does not apply to this case.";
const VERDICT_TAGS = { pass: "system-out", fail: "failure", error: "error", "not-gated": "skipped" } as const;

type Tag = (typeof VERDICT_TAGS)[keyof typeof VERDICT_TAGS];

const attributes = (values: Record<string, string | number | undefined>): string =>
  Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapeMarkup(String(value))}"`))
    .join("");

const outcome = (tag: Tag, message: string, detail = message): string =>
  `<${tag}${tag === "system-out" ? "" : attributes({ message })}>${escapeMarkup(detail)}</${tag}>`;

const testElement = (attributes: string, inner: string | undefined): string =>
  `<testcase${attributes}${inner ? `>${inner}</testcase>` : "/>"}\n`;

function totals(tests: number, tags: Tag[]): Record<string, number> {
  const count = (tag: Tag): number => tags.filter((other) => other === tag).length;
  return { tests, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}

function detailOf(testCase: Case, finding: Explained, message: string): string {
  const { reason, attempt, bars, scores, at } = finding;
  const own = new Set(scores).size > 1 ? ` (scored ${scoreUnder(bars, numberIn(attempt.scores[at]))})` : "";
  return [
    reason ? `${message}: ${reason}` : message,
    `Prompt: ${promptText(testCase, attempt.transcript)}`,
    `Reply${own}: ${replyText(attempt.transcript)}`,
  ]
    .map((text) => clip(text, MAX_CHARS))
    .join("\n");
}

/**
 * One suite for the verdict and one for each metric. A low case fails only when the gate did, so readers agree with it.
 * The file goes metric by metric and the journal case by case, so the outcomes of findings wait in `scratch`.
 */
export function* junitReport(evaluation: Evaluation, scratch: LineFile): Generator<string> {
  const { run, verdict } = evaluation;
  const { cases, reasons } = viewOf(evaluation);
  const suites = verdict.metrics.map(({ name, skipped = [] }) => {
    const skips = new Map([
      ...(verdict.quarantined ?? []).map((item) => [item.case, describeQuarantined(item)] as const),
      ...skipped.map((index) => [index, DOES_NOT_APPLY] as const),
    ]);
    return { name, skips, tags: Array<Tag>(skips.size).fill("skipped"), lines: new Map<number, number>() };
  });
  for (const item of cases.filter(({ findings }) => findings.length > 0)) {
    const { testCase, attempts } = run.read(item.index);
    const findings = explain(item, attempts);
    for (const finding of findings) {
      const [first, message] = [firstWithError(findings, finding), describeFinding(finding)];
      const tag = finding.fault === "error" ? "error" : finding.blocks ? "failure" : "system-out";
      const detail =
        first === finding ? detailOf(testCase, finding, message) : `The same error as under ${first.metric}.`;
      suites[finding.at]?.tags.push(tag);
      suites[finding.at]?.lines.set(item.index, scratch.append(JSON.stringify(outcome(tag, message, detail))));
    }
  }

  const tag = VERDICT_TAGS[verdict.result];
  const all = totals(1 + suites.length * cases.length, [tag, ...suites.flatMap(({ tags }) => tags)]);
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites${attributes({ name: "agent-eval-gate", ...all, time: run.duration_ms / 1000 })}>\n`;
  yield `<testsuite${attributes({ name: "gate", ...totals(1, [tag]) })}>\n`;
  yield testElement(attributes({ classname: "gate", name: "verdict" }), outcome(tag, reasons, run.stopped));
  yield "</testsuite>\n";
  const places = cases.map(({ label, tally: { file, line } }) => attributes({ name: label, file, line }));
  for (const { name, skips, tags, lines } of suites) {
    yield `<testsuite${attributes({ name, ...totals(cases.length, tags) })}>\n`;
    const classname = attributes({ classname: name });
    for (const [index, place] of places.entries()) {
      const [line, skip] = [lines.get(index), skips.get(index)];
      yield testElement(
        classname + place,
        line === undefined ? skip && outcome("skipped", skip) : scratch.value<string>(line),
      );
    }
    yield "</testsuite>\n";
  }
  yield "</testsuites>\n";
}
