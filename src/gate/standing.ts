// Whether the change broke one case on one metric, and which side to ask if that is not known yet.
import type { Side } from "../model/attempt.ts";
import type { Limit } from "../model/bars.ts";
import { brokenFactor, type Passes } from "./bayes.ts";
import { mean, meets } from "./statistics.ts";

/** A suspect is let go when the evidence is about three to one against its being broken. */
const LET_GO = 0.35;
/** The Bayes factors at which the base's own attempts confirm what the history says, or refute it. */
const CONFIRMED = 100;
const REFUTED = 0.1;
/** One pass could be the luck of a case that the base now fails too. */
const PASSES_TO_CONFIRM = 2;
/** From here on a suspect is likely enough to be asked on both sides at once, which saves time. */
const LIKELY = 10;
/** A side is reliable when this share of its attempts agree. */
const RELIABLE = 0.9;
/** A case that passed less often than this on the base did not work there, and cannot be broken. */
const UNRELIABLE = 0.75;
/** A smaller fall, as a share of the bar, never counts. */
const LEAST_FALL = 0.1;
const PASSES_TO_CALL_FIXED = 3;

/**
 * The gravest first. `unknown` fails every time and nothing is known of the base. `suspect` was not repeated, because
 * enough other cases were found broken. `passing` passes and was not compared.
 */
export const STATUSES = [
  "broken",
  "unknown",
  "suspect",
  "drift",
  "failing",
  "unsteady",
  "fixed",
  "new",
  "unchanged",
  "passing",
  "quarantined",
] as const;
export type Status = (typeof STATUSES)[number];

export interface Evidence {
  limit: Limit;
  /** Scores of the change, of the history, and of the base in this run. */
  now: number[];
  past: number[];
  live: number[];
  /** Whether another attempt can be had on each side. */
  canAsk: Record<Side, boolean>;
  /** The Bayes factor that convicts. */
  convictAt: number;
}

export interface Standing {
  status: Status;
  /** The sides on which one more attempt would help. The status is what holds if none is made. */
  wants: Side[];
}

export const passesOf = (scores: number[], limit: Limit): Passes => ({
  passed: scores.filter((score) => meets(score, limit)).length,
  of: scores.length,
});

const isGood = ({ passed, of }: Passes): boolean => of > 0 && passed >= of * RELIABLE;
const isBad = ({ passed, of }: Passes): boolean => of > 0 && of - passed >= of * RELIABLE;
const wasUnreliable = ({ passed, of }: Passes): boolean => of - passed >= 2 && passed < of * UNRELIABLE;
const settled = (status: Status): Standing => ({ status, wants: [] });

function ofPassing(before: Passes, now: Passes, { canAsk }: Evidence): Standing {
  if (before.of === 0) return settled("passing");
  if (!isBad(before)) return settled(isGood(before) ? "unchanged" : "unsteady");
  const isWorthAsking = before.of >= PASSES_TO_CALL_FIXED && now.of < PASSES_TO_CALL_FIXED && canAsk.change;
  return { status: "fixed", wants: isWorthAsking ? ["change"] : [] };
}

function hasFallenEnough(before: number[], { now, limit }: Evidence): boolean {
  const fall = (mean(before) - mean(now)) * (limit.isCeiling ? -1 : 1);
  return fall >= Math.abs(limit.bar) * LEAST_FALL - 1e-9;
}

/** The history convicts. If the base can be played, it must show that it still passes, or the model may have drifted. */
function confirmed(live: Passes, now: Passes, { canAsk }: Evidence): Standing {
  if (live.passed >= PASSES_TO_CONFIRM && brokenFactor(live, now) >= CONFIRMED) return settled("broken");
  return { status: live.of === 0 || isGood(live) ? "broken" : "drift", wants: canAsk.base ? ["base"] : [] };
}

/** The side of which less is known, since an attempt there tells the most. */
function sidesToAsk(before: Passes, now: Passes, factor: number, { canAsk }: Evidence): Side[] {
  const open = (["change", "base"] as const).filter((side) => canAsk[side]);
  if (open.length < 2) return open;
  if (factor >= LIKELY && Math.abs(before.of - now.of) <= 1) return open;
  // A second try of the change clears most suspects without starting the base.
  return [now.of === 1 || now.of <= before.of ? "change" : "base"];
}

export function standingOf(evidence: Evidence): Standing {
  const { limit, convictAt } = evidence;
  const scoresBefore = [...evidence.past, ...evidence.live];
  const [now, past, live, before] = [evidence.now, evidence.past, evidence.live, scoresBefore].map((scores) =>
    passesOf(scores, limit),
  ) as [Passes, Passes, Passes, Passes];
  if (now.passed === now.of) return ofPassing(before, now, evidence);

  const notBroken = settled(now.passed === 0 && isBad(before) ? "failing" : "unsteady");
  if (before.passed > 0 && isGood(before) && !hasFallenEnough(scoresBefore, evidence))
    return settled(now.passed === 0 ? "unchanged" : "unsteady");
  if (isGood(past) && live.of > 0 && brokenFactor(live, now) <= REFUTED)
    return settled(isBad(now) ? "drift" : "unsteady");

  if (wasUnreliable(before) && !isGood(past)) return notBroken;

  const factor = brokenFactor(before, now);
  const isConvicted = factor >= convictAt || brokenFactor(past, now) >= convictAt;
  if (isConvicted && hasFallenEnough(scoresBefore, evidence))
    return past.of > 0 ? confirmed(live, now, evidence) : settled("broken");
  if (factor <= LET_GO) return notBroken;

  const wants = sidesToAsk(before, now, factor, evidence);
  // When no more can be had, a case that reliably fails is broken if the little that is known of the base is good.
  if (isBad(now) && before.of === 0) return { status: "unknown", wants };
  return {
    status: isBad(now) && isGood(before) && (live.of === 0 || isGood(live)) ? "broken" : notBroken.status,
    wants,
  };
}
