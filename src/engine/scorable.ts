// Whether a metric can score what the agent did. What we cannot see must not be scored as if there were none.

import { isStartedByUs } from "../agents/endpoint.ts";
import { agentKindOf } from "../agents/registry.ts";
import { describeUnseen, howToExpose, nounFor } from "../agents/unseen.ts";
import { agentSettings, hasTap, hookSettings, type Setup } from "../config/setup.ts";
import type { Suite } from "../config/suite.ts";
import { MAX_MIB, readText } from "../documents/read-text.ts";
import { IF_ONLY_DUMPED, KEYS_OF } from "../metrics/code.ts";
import { throwIfShownMasked } from "../metrics/masked.ts";
import { endedPaused, noTextReply } from "../metrics/metric.ts";
import type { NamedMetric } from "../metrics/registry.ts";
import type { Case } from "../model/case.ts";
import { isShown } from "../model/content.ts";
import { FailureError } from "../model/failure.ts";
import type { Problems } from "../model/problems.ts";
import type { NeverSeen } from "../model/run.ts";
import type { Observable, Transcript } from "../model/transcript.ts";
import type { Journal } from "../results/journal/journal.ts";
import { isFile } from "../runtime/paths.ts";
import { WHOLE_TRACE } from "../workers/protocol.ts";
import type { Plan } from "./plan.ts";

/** A reply with no tool calls or context often just leaves them out. So these count as unseen only if no reply of a run has them. */
const UNSEEN_ONLY_IF_NEVER_SHOWN = ["tool_calls", "context"] as const;

function mayGiveEndState(setup: Setup): boolean {
  const file = hookSettings(setup)?.path;
  return (
    file !== undefined &&
    (!isFile(file) || /after_?attempt|(?:import|export) \*/i.test(readText(file, MAX_MIB.dataset)))
  );
}

/** Refuses a metric that needs what this kind of agent never shows. */
export function reviewSight(metrics: NamedMetric[], setup: Setup, problems: Problems): void {
  // The tap may see what the agent does not tell. If it does not, the scores are void.
  const isTapped = hasTap(setup) && isStartedByUs(setup);
  const untold = agentKindOf(setup).neverSees?.(agentSettings(setup)) ?? [];
  const ofAgent = untold.filter((what) => !isTapped || (what !== "tool_calls" && what !== "tokens"));
  for (const what of mayGiveEndState(setup) ? ofAgent : [...ofAgent, "end_state" as const]) {
    const blind = metrics.find(({ observes }) => observes?.includes(what));
    if (blind)
      problems.error(
        `${blind.name} would see no ${nounFor(what)}. ${howToExpose(what, setup)}.`,
        setup.config.placeOf(["gate", "agent"]),
      );
  }
}

export function throwIfUnscorable(testCase: Case, transcript: Transcript, metric: NamedMetric, setup: Setup): void {
  const { paused, reply, unseen = [] } = transcript;
  const isHidden = (what: Observable): boolean =>
    what === "end_state" ? transcript.endState === undefined : what !== "tool_calls" && unseen.includes(what);
  const ofAnyCase = metric.observes?.map((what) => (what === "tool_calls" ? "some_calls" : what));
  const hidden = (metric.observesIn?.(testCase) ?? ofAnyCase)?.find(isHidden);
  if (hidden) throw new FailureError("metric", "bad-answer", describeUnseen(hidden, setup));
  throwIfShownMasked(transcript, metric);
  if (metric.needsNoReply) return;
  if (!paused && !isShown(reply)) throw noTextReply();
  if (paused && !testCase.expectsPause && !metric.readsTrace) throw endedPaused(paused);
}

/** A function's keys are watched only where the agent did not show what they hold. */
export function throwIfSoughtUnseen(
  lookedUp: string[],
  testCase: Case,
  { unseen = [] }: Transcript,
  setup: Setup,
): void {
  const sought = (what: keyof typeof KEYS_OF): boolean => KEYS_OF[what].some((key) => lookedUp.includes(key));
  // Whether other replies with no tool calls had none is judged once the run is over.
  const ofCalls = unseen.includes("some_calls") && sought("tool_calls") ? "some_calls" : undefined;
  const hidden = sought("state")
    ? "state"
    : sought("end_state") && !("end_state" in testCase.fields)
      ? "end_state"
      : ofCalls;
  if (hidden) throw new FailureError("metric", "bad-answer", describeUnseen(hidden, setup));
}

/**
 * `missed` is what every transcript of the run lacked. That voids the metrics that need it. If the config gives a path
 * to it, the path is probably wrong, and that voids every metric.
 */
function neverShown(
  missed: readonly Observable[],
  lookedUp: Set<string>[],
  metrics: NamedMetric[],
  setup: Suite,
): NeverSeen[] {
  const isPartial = setup.chosenFrom !== undefined;
  return UNSEEN_ONLY_IF_NEVER_SHOWN.filter((what) => missed.includes(what)).flatMap((what) => {
    // The cases that were chosen may well have none.
    const path = isPartial ? undefined : agentSettings(setup)[what];
    const looksFor = (at: number): boolean =>
      what === "tool_calls" && KEYS_OF[what].some((key) => lookedUp[at]?.has(key));
    const names = metrics
      .filter(({ observes }, at) => path || observes?.includes(what) || looksFor(at))
      .map(({ name }) => name);
    const ifDumped = lookedUp.some((keys) => keys.has(WHOLE_TRACE)) ? `. ${IF_ONLY_DUMPED}` : "";
    const message = path
      ? `gate.agent.${what} is "${path}", which matched nothing in any reply of the run, so the ${nounFor(what)} cannot be seen. Correct it, or add a case that has some`
      : `no reply of the run showed ${nounFor(what)}, so they cannot be seen. ${howToExpose(what, setup)}${ifDumped}`;
    return names.length > 0 ? { what, metrics: names, message } : [];
  });
}

/** What the whole run showed to be missing, with the metrics whose scores are void for it. */
export function neverSeenIn({ alwaysUnseen = [], lookedUp }: Journal, { metrics, suite }: Plan): NeverSeen[] {
  return neverShown(alwaysUnseen, lookedUp, metrics, suite);
}
