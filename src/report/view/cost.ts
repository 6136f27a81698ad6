import { sum } from "../../gate/statistics.ts";
import { listSome, plural } from "../../model/text.ts";
import { earlierCount } from "../../model/trials.ts";
import { PARTIES, type Spending, type Spent, tokensOf } from "../../model/usage.ts";
import type { Evaluation } from "../evaluation.ts";
import { count } from "../numbers.ts";
import { bothSidesOf, meansOf, tokensIn } from "./both-sides.ts";

const FAULTS: Record<string, string> = {
  crash: "crashed",
  overload: "was overloaded",
  unreachable: "could not be reached",
  timeout: "timed out",
  "bad-answer": "gave no valid answer",
};

export const dollars = (usd: number): string => (usd < 0.005 ? "under $0.01" : `about $${usd.toFixed(2)}`);

function describeTokens(spent: Spent): string[] {
  const { cached_input_tokens: cached, untold, usd } = spent;
  if (tokensOf(spent) === 0) return [];
  const tokens = `${untold?.tokens ? "at least " : ""}${count(tokensOf(spent))} tokens`;
  const price = usd !== undefined && !spent.unpriced_tokens ? [dollars(usd)] : [];
  return [cached ? `${tokens} (${count(cached)} cached)` : tokens, ...price];
}

function describeAgent(name: string, spent: Spent | undefined): string[] {
  if (!spent?.calls) return [];
  const { calls, model_calls, untold } = spent;
  const modelCalls = model_calls ? [`${untold?.calls ? "at least " : ""}${plural(model_calls, "model call")}`] : [];
  return [`${name}: ${[plural(calls, "attempt"), ...modelCalls, ...describeTokens(spent)].join(", ")}.`];
}

export function describeJudge(usage: Spending): string[] {
  const { judge, cached_verdicts: cached } = usage;
  const fromCache = cached > 0 ? [`${plural(cached, "verdict")} from the cache`] : [];
  if (judge.calls + cached === 0) return [];
  return [`Judge: ${[plural(judge.calls, "call"), ...describeTokens(judge), ...fromCache].join(", ")}.`];
}

function describeTokenChange(evaluation: Evaluation): string[] {
  const means = meansOf(bothSidesOf(evaluation).whole, tokensIn);
  if (!means) return [];
  const { before, now, cases } = means;
  const percent = Math.round((now / before - 1) * 100);
  const change = percent === 0 ? "as many as" : `${Math.abs(percent)}% ${percent > 0 ? "more" : "fewer"} than`;
  const scope = cases < evaluation.run.cases.length ? `, on the ${plural(cases, "case")} known for both` : "";
  return [`The agent uses ${count(Math.round(now))} tokens a case, ${change} the base${scope}.`];
}

export function describeUncounted(usage: Spending): string[] {
  const { agent, uncounted_metrics: metrics = [] } = usage;
  const lacking = [agent.untold && !agent.model_calls && "model calls", agent.untold && !tokensOf(agent) && "tokens"];
  const ofAgent = lacking.filter(Boolean).join(" and ");
  const unpriced = PARTIES.filter((party) => usage[party]?.unpriced_tokens).map((party) => `the ${party}'s`);
  const parts = [
    ...(ofAgent ? [`the agent's ${ofAgent}, which it does not report`] : []),
    ...(metrics.length > 0
      ? [`any model calls of the ${metrics.length === 1 ? "metric" : "metrics"} ${listSome(metrics, 5)}`]
      : []),
    ...(unpriced.length > 0 ? [`the price of ${unpriced.join(" and ")} tokens`] : []),
  ];
  return parts.length > 0 ? [`Not counted: ${parts.join("; ")}.`] : [];
}

/** Such as "3 retries: the agent crashed 3 times." */
export function describeRetries({ run }: Evaluation): string | undefined {
  const causes = Object.entries(run.usage.retries ?? {}).sort(([, a], [, b]) => b - a);
  const parts = causes.map(([cause, times]) => {
    const [who, kind = ""] = cause.split(" ");
    return `${who === "metric" ? "a" : "the"} ${who} ${FAULTS[kind] ?? "failed"} ${times === 1 ? "once" : plural(times, "time")}`;
  });
  const total = sum(causes.map(([, times]) => times));
  return total > 0 ? `${count(total)} ${total === 1 ? "retry" : "retries"}: ${parts.join("; ")}.` : undefined;
}

export function describeCost(evaluation: Evaluation): string {
  const { cases, usage, duration_ms } = evaluation.run;
  const most = cases.reduce((count, { trials }) => Math.max(count, trials.length), 0);
  const isEven = cases.every(({ trials }) => trials.length === most);
  const earlier = sum(cases.map(earlierCount));
  return [
    `${plural(cases.length, "case")}, ${isEven ? "" : "up to "}${plural(most, "trial")} each, in ${(duration_ms / 1000).toFixed(1)} s.`,
    ...(earlier > 0
      ? [`The verdict also counts ${plural(earlier, "attempt")} from earlier runs of the same code.`]
      : []),
    ...describeAgent("Agent", usage.agent),
    ...describeAgent("Base", usage.base),
    ...describeJudge(usage),
    ...describeTokenChange(evaluation),
    ...describeUncounted(usage),
  ].join(" ");
}
