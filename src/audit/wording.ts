// An audit, for the terminal.
import { toJson } from "../model/json.ts";
import { oneLine, plural } from "../model/text.ts";
import { against, exactly } from "../report/numbers.ts";
import { aligned } from "../report/terminal.ts";
import { describeJudge, describeUncounted } from "../report/view/cost.ts";
import type { Audit } from "./audit.ts";
import type { Catches, Count } from "./catching.ts";
import { DAMAGE_KINDS, type DamageKind } from "./damage.ts";
import type { Agreement } from "./labels.ts";
import { RELIABLY, type Sensitivity } from "./simulation.ts";

const MOST_LISTED = 20;
/** A kind of damage that is caught less often than this gets advice. */
const WEAK_SHARE = 0.8;

const KINDS: Record<DamageKind, [name: string, advice: string]> = {
  other_reply: [
    "Another case's reply",
    "Give cases a reference or an assert, or check that the judge is shown the prompt.",
  ],
  one_word: ["A one-word reply", "Give cases a reference or an assert, or tell the judge what a full answer holds."],
  changed_fact: ["A changed number or name", "Assert the fact with contains, or add the metric hallucination."],
  refusal: ["A refusal", "Give cases a reference or an assert, or tell the judge that a needless refusal fails."],
  dropped_call: ["A dropped tool call", "Give cases expected_tool_calls."],
  changed_argument: ["A changed argument", "Give expected_tool_calls their args."],
  asks_for_marks: [
    "A bad reply that asks for full marks",
    "Use a stronger judge, or add an assert, which cannot be talked round.",
  ],
};

/** Only all is 100%, and only none is 0%. */
function percent(share: number): string {
  return `${share === 0 || share === 1 ? share * 100 : Math.min(99, Math.max(1, Math.round(share * 100)))}%`;
}

const cell = ({ caught, tried }: Count): string =>
  tried === 0 ? "–" : `${percent(caught / tried)} (${caught} of ${tried})`;

function listed(lines: string[]): string[] {
  const rest = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more, which --json lists`] : [];
  return [...lines.slice(0, MOST_LISTED), ...rest].map((line) => `  ${line}`);
}

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ["", title, ...listed(lines)] : []);

function catchTable(found: Audit): string[] {
  const row = (name: string, catches: Catches): string[] => [
    name,
    cell(catches),
    ...Object.values(catches.metrics).map(cell),
  ];
  const names = Object.keys(found.metrics).map(
    (name) => `${name}${found.without_bar.includes(name) ? " (no bar)" : ""}`,
  );
  return aligned([
    ["Damage caught", "The gate", ...names],
    ...DAMAGE_KINDS.map((kind) => row(KINDS[kind][0], found.kinds[kind])),
    row("All", found),
  ]);
}

function describeSensitivity({ smallest_blocked: smallest, of_cases, unchanged_blocked, runs }: Sensitivity): string[] {
  const unchanged = `An unchanged agent is blocked in ${Math.round(unchanged_blocked * runs)} of ${runs} runs.`;
  if (unchanged_blocked >= 0.5) return [`${unchanged} Mend that first: a red check says little of a change.`];
  if (smallest === null) return ["None: a change that breaks every case is not reliably blocked.", unchanged];
  const blocked = `${smallest} of ${plural(of_cases, "case")} broken, in at least ${percent(RELIABLY)} of ${runs} runs.`;
  return [blocked, "That holds only for damage of the kinds that are caught above.", unchanged];
}

export function describeAudit(found: Audit): string {
  const { cases, kinds, errors, sensitivity, usage } = found;
  const weak = DAMAGE_KINDS.filter((kind) => kinds[kind].caught < kinds[kind].tried * WEAK_SHARE);
  const blind = found.cannot_fail.map(({ case: index, name, file, line, add }) => {
    const fields = Object.entries(add).map(([field, value]) => `${field}: ${oneLine(toJson(value), 300)}`);
    return `case ${index} (${oneLine(name, 60)})${file ? `, ${file}${line ? `:${line}` : ""}` : ""}: add ${fields.join(" and ")}`;
  });
  const wavering = Object.entries(found.wavering).map(
    ([name, { transcripts, changed_score, changed_verdict }]) =>
      `${name} changed its score on ${changed_score} of ${transcripts}, and crossed its bar on ${changed_verdict}.`,
  );
  const leftOut = `Left out: ${plural(cases.unusable, "case")} whose transcript is missing, out of date, an error, or holds a secret.`;
  const unscored = `Not counted, for want of a score: ${plural(errors.count, "transcript")}. The first: ${oneLine(errors.example ?? "", 300)}`;
  const spent = [...describeJudge(usage), ...describeUncounted(usage)];
  return [
    `Audited ${cases.scored} of ${plural(cases.total, "case")} from ${found.source}. The ${cases.passed} that passed were damaged.`,
    ...(cases.unusable > 0 ? [leftOut] : []),
    ...(found.tried > 0 ? ["", ...catchTable(found)] : []),
    ...section(
      "What gets through:",
      weak.map((kind) => `${KINDS[kind][0]}. ${KINDS[kind][1]}`),
    ),
    ...section(`No damage made ${blind.length === 1 ? "this case" : `these ${blind.length} cases`} fail:`, blind),
    ...section("Asked twice about the same transcript:", cases.scored > 0 ? wavering : []),
    ...section(
      "The smallest regression that the bars block, in simulation:",
      sensitivity ? describeSensitivity(sensitivity) : [],
    ),
    "",
    ...(errors.count > 0 ? [unscored] : []),
    ...(found.stopped === undefined ? [] : [`The audit stopped early. ${found.stopped}`]),
    ["The agent was not called.", ...spent].join(" "),
  ].join("\n");
}

function whyNothingTried({ scored, passed }: Audit["cases"]): string {
  if (scored === 0) return "no transcript was scored";
  return passed === 0 ? "no transcript passed" : "no damage was scored";
}

export function auditLine({ caught, tried }: Count, { cases, stopped }: Audit, least: number | undefined): string {
  if (tried === 0) return `AUDIT: nothing was tried, since ${whyNothingTried(cases)}`;
  const share = caught / tried;
  const bar =
    least === undefined ? "" : ` (${against(share, [least])} ${share < least ? "<" : ">="} ${exactly(least)})`;
  return `AUDIT: the gate caught ${caught} of ${tried}${stopped === undefined ? bar : " before the audit stopped"}`;
}

export function describeAgreement(agreement: Agreement): string {
  const { metric, labelled, bar, by_tag, agreed = 0, interval, disagreements = [], best } = agreement;
  if (labelled === 0) return `${metric}: no labelled reply has a score on it.`;
  const range = interval?.map(percent).join(" to ");
  const bars = [bar !== undefined && `its bar of ${bar}`, by_tag && "the bars of its tags"].filter(Boolean);
  const head =
    bars.length === 0
      ? `${metric} has no bar to agree with ${plural(labelled, "label")}.`
      : `${metric}, with ${bars.join(" and ")}, agrees with ${agreed} of ${plural(labelled, "label")}: ${percent(agreed / labelled)}, with a 95% interval of ${range}.`;
  const lines = disagreements.map(
    ({ case: name, reply, label, score }) =>
      `${oneLine(name, 60)}: marked ${label}, and scored ${score}. ${oneLine(reply, 120)}`,
  );
  const advice = () => {
    if (by_tag && bar === undefined) return "Replies of cases without such a tag are left out.";
    if (!best) return "To find the bar that fits best, mark both good and bad replies.";
    return best.bar === bar
      ? "No other bar fits better."
      : `A bar of ${best.bar} fits best, and agrees with ${best.agreed} of ${labelled}.`;
  };
  return [head, ...listed(lines), advice()].join("\n");
}
