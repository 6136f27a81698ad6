// What an open case shows.
import { caseLimit, tagLimits } from "../../../model/bars.ts";
import { scoreUnder } from "../../numbers.ts";
import type { AttemptData, CaseData, PageMetric, Value } from "../page-data.ts";
import { conversationView, stepView } from "./conversation.ts";
import { type Child, make, phraseNodes } from "./dom.ts";
import { labelButtons } from "./labels.ts";
import { plainText } from "./text.ts";

const MOST_METRICS_ON_A_BUTTON = 3;

export type Chosen = CaseData["typical"];

/** A metric as it holds for one case, whose tags may have bars of their own. */
export type CaseMetric = PageMetric & Pick<CaseData, "tags">;

export interface ViewOptions {
  metrics: CaseMetric[];
  isPlain: boolean;
  chosen: Chosen;
  onChoose(chosen: Chosen): void;
}

export const valueText = ({ bars }: CaseMetric, value: Value): string =>
  typeof value === "number" ? scoreUnder(bars, value) : value;

export function misses({ bars, tags }: CaseMetric, value: Value | undefined): boolean {
  if (typeof value !== "number") return value === "error";
  const limits = [caseLimit(bars) ?? [], tagLimits(bars, tags)].flat();
  // The figure as it is shown is free of rounding errors, which the gate does not count either.
  const shown = Number(scoreUnder(bars, value));
  return limits.some(({ bar, isCeiling }) => (isCeiling ? shown > bar : shown < bar));
}

const scoreView = (metric: CaseMetric, value: Value): HTMLElement =>
  make("b", misses(metric, value) ? "bad" : "", valueText(metric, value));

/** The metrics that either side misses, then those that tell a side's attempts apart, or else the one it is listed for. */
function metricsOnButtons(item: CaseData, side: keyof Chosen, metrics: CaseMetric[]): number[] {
  const valuesOn = (attempts: AttemptData[], at: number): (Value | undefined)[] =>
    attempts.filter(({ error }) => error === undefined).map(({ scores }) => scores[at]?.[0]);
  const missed = [...metrics.keys()].filter((at) =>
    valuesOn([...item.change, ...item.base], at).some((value) => misses(metrics[at] as CaseMetric, value)),
  );
  const varying = [...metrics.keys()].filter(
    (at) => (at === item.listedFor || !metrics[at]?.isMeasurement) && new Set(valuesOn(item[side], at)).size > 1,
  );
  const telling = [...new Set([...missed, ...varying])].slice(0, Math.max(missed.length, MOST_METRICS_ON_A_BUTTON));
  return telling.length > 0 ? telling : [item.listedFor];
}

function attemptButtons(item: CaseData, side: keyof Chosen, metrics: CaseMetric[]): HTMLButtonElement[] {
  const attempts = item[side];
  const shown = metricsOnButtons(item, side, metrics);
  return attempts.map(({ scores, error, retried, isHistory }, trial) => {
    const number = attempts.slice(0, trial + 1).filter((other) => other.isHistory === isHistory).length;
    const values = shown.flatMap((at): Child[] => {
      const [metric, value] = [metrics[at], scores[at]?.[0]];
      return metric && value !== undefined
        ? [metrics.length > 1 ? ` ${metric.name} ` : " ", scoreView(metric, value)]
        : [];
    });
    const label = `${isHistory ? "History" : "Attempt"} ${number}:`;
    const result = error === undefined ? values : [" ", make("b", "bad", "error")];
    return make("button", "", label, ...result, retried && make("span", "error", " after a crash"));
  });
}

/** An error that several metrics share is said once. */
function scoresView(
  { scores, error, retried = [] }: AttemptData,
  metrics: CaseMetric[],
  side: keyof Chosen,
): HTMLElement {
  const rows = metrics.flatMap((metric, at) => {
    const [value, reason = ""] = scores[at] ?? [];
    if (value === undefined || (value === "error" && error !== undefined && !reason)) return [];
    const isSame = (other: number): boolean =>
      other === at || (value === "error" && scores[other]?.[0] === value && scores[other][1] === reason);
    const sharing = [...metrics.keys()].filter(isSame);
    if (sharing[0] !== at) return [];
    const names = sharing.map((other) => metrics[other]?.name).join(", ");
    return make("div", "score", make("div", "who", `${names} `, scoreView(metric, value)), plainText(reason));
  });
  const failure = (tone: string, title: string, message: string): HTMLElement =>
    make("div", "score", make("div", "who", make("b", tone, title)), plainText(message));
  const crashes = [...new Set(retried)]
    .filter((message) => message !== error)
    .map((message) =>
      failure("error", "The agent crashed, hung or could not be reached, and was tried again", message),
    );
  const failed = error !== undefined && failure("bad", "The agent gave no answer", error);
  const view = make("div", "scores", ...crashes, failed, ...rows);
  view.dataset.side = side;
  return view;
}

function attemptsView(item: CaseData, chosen: Chosen, { metrics, isPlain }: ViewOptions): HTMLElement[] {
  const [base, change] = [item.base[chosen.base], item.change[chosen.change] as AttemptData];
  const scores = scoresView(change, metrics, "change");
  const seeded = item.seeded?.map((step) => stepView(step, isPlain));
  return [
    base ? make("div", "row", scoresView(base, metrics, "base"), scores) : scores,
    ...(seeded ? [make("h4", "", "Seeded history (given, not played)"), make("div", "seeded", ...seeded)] : []),
    conversationView(change.turns, base?.turns, isPlain),
    ...(item.reference ? [make("h4", "", "Reference"), stepView(["agent", "expected", item.reference], isPlain)] : []),
  ];
}

export function caseView(item: CaseData, options: ViewOptions): HTMLElement {
  const chosen = { ...options.chosen };
  const view = make("div", "");
  const hasBase = item.base.length > 0;
  const sides = (hasBase ? (["base", "change"] as const) : (["change"] as const)).map((side) => ({
    side,
    buttons: hasBase || item.change.length > 1 ? attemptButtons(item, side, options.metrics) : [],
  }));
  function show(): void {
    view.replaceChildren(
      ...attemptsView(item, chosen, options),
      labelButtons(item, chosen.change, options.metrics) ?? "",
    );
    for (const { side, buttons } of sides)
      for (const [trial, button] of buttons.entries()) button.ariaPressed = String(trial === chosen[side]);
  }
  const pickers = sides.map(({ side, buttons }) => {
    for (const [trial, button] of buttons.entries())
      button.onclick = () => {
        chosen[side] = trial;
        show();
        options.onChoose(chosen);
      };
    const title = side === "base" ? "Base" : "This change";
    const picker = make("div", "attempts", hasBase && make("h4", "", title), ...buttons);
    return Object.assign(picker, { role: "group", ariaLabel: title });
  });
  show();
  const typicalScore = item.change[item.typical.change]?.scores[item.listedFor]?.[0];
  const isFailing = misses(options.metrics[item.listedFor] as CaseMetric, typicalScore);
  const where = [`case ${item.index}`, item.where, item.tags && `tags: ${item.tags.join(", ")}`].filter(Boolean);
  return make(
    "div",
    "body",
    item.difference &&
      make("p", "difference", `A typical ${isFailing ? "failing " : ""}attempt `, ...phraseNodes(item.difference), "."),
    ...(item.notes ?? []).map((note) => make("p", "soft", note)),
    make("p", "soft where", where.join(" · ")),
    make("div", hasBase ? "row" : "", ...pickers),
    view,
  );
}
