// Whether the change broke one case on one metric, and which side to ask if that is not known yet. There are three
// questions: does the change fail it reliably, does the base pass it, and if not, does anything vouch for the base?
import type { Side } from "../model/attempt.ts";
import type { Limit } from "../model/bars.ts";
import type { Witness } from "../model/tally.ts";
import { oddsOfBreak, type Passes, passesOf, together } from "./evidence.ts";
import { hasSlippedTooOften, isBad, isCleared, isFailing, isGood, leadOfFailures, SURE_LEAD } from "./reliability.ts";
import { mean, meets } from "./statistics.ts";

/** One attempt of the base could be luck, either way. */
const LEAD_OF_THE_BASE = 2;
/** A smaller fall, as a share of the bar, never counts. */
const LEAST_FALL = 0.1;
/** A case that was under the bar already is broken by a further fall of this share of the bar. */
const FURTHER_FALL = 0.25;
const PASSES_TO_CALL_FIXED = 3;

/**
 * The gravest first.
 * - `unchecked`: it fails reliably, and nothing shows that the change is innocent, or guilty.
 * - `suspect`: it was not repeated, because enough other cases were found broken.
 * - `drift`: it passed in the history, and a witness shows that the base now fails it too.
 * - `lost`: it was good once, and the history has failed it since.
 * - `passing`: it passes, and was not compared.
 */
export const STATUSES = [
  "broken",
  "unchecked",
  "suspect",
  "drift",
  "lost",
  "failing",
  "unsteady",
  "fixed",
  "new",
  "unchanged",
  "passing",
  "quarantined",
] as const;
export type Status = (typeof STATUSES)[number];

export const gravestFirst = (a: { status: Status }, b: { status: Status }): number =>
  STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);

export type Doubt = "stale" | "one run" | "rewritten";

export interface Evidence {
  limit: Limit;
  /** The scores, oldest first: of the change, of the base in this run, of the history, and of the history at its best. */
  now: number[];
  base: number[];
  past: number[];
  best: number[];
  /** Why the history may not speak for the base: it ends earlier, is of one run, or is of the case as it was. */
  doubts: Doubt[];
  witness?: Witness;
  /** Whether another attempt can be had on each side. */
  canAsk: Record<Side, boolean>;
  /** The odds that convict. */
  convictAt: number;
}

export interface Standing {
  status: Status;
  /** The sides on which more attempts would help. The status is what holds if none is made. */
  wants: Side[];
}

/** The evidence, with each list of scores counted against one limit. */
type Counted = Omit<Evidence, "now" | "base" | "past" | "best"> &
  Record<"now" | "base" | "past" | "best", Passes> & { wasNeverGood: boolean };

const settled = (status: Status): Standing => ({ status, wants: [] });

function asking(status: Status, { canAsk }: Counted, preferred: Side): Standing {
  const sides: Side[] = [preferred, preferred === "base" ? "change" : "base"];
  return { status, wants: sides.filter((side) => canAsk[side]).slice(0, 1) };
}

function ofPassing({ now, past, base, best, canAsk }: Counted): Standing {
  const wasLost = isBad(past) && isGood(best);
  const before = wasLost ? past : together(past, base);
  if (before.of === 0) return settled("passing");
  if (!isBad(before)) return settled(isGood(before) ? "unchanged" : "unsteady");
  const isWorthAsking: Record<Side, boolean> = {
    change: before.of >= PASSES_TO_CALL_FIXED && now.of < PASSES_TO_CALL_FIXED,
    // Only the base can tell whether the change mended a lost case, or an outage ended.
    base: wasLost && base.of < LEAD_OF_THE_BASE,
  };
  return {
    status: "fixed",
    wants: (["change", "base"] as const).filter((side) => isWorthAsking[side] && canAsk[side]),
  };
}

/** What a case with failures is called when it does no worse than its history. */
function asBefore({ now, base, past, best, convictAt }: Counted): Status {
  const lately = together(past, base, now);
  if (isGood(best) && (isBad(lately) || oddsOfBreak(best, lately) >= convictAt)) return "lost";
  return now.passed === 0 && isBad(lately) ? "failing" : "unsteady";
}

/** One pass is enough for a case that is known to come and go. */
const isLetGo = (passes: Passes, { wasNeverGood }: Counted): boolean =>
  isCleared(passes) || (wasNeverGood && passes.passed > 0);

function whereBasePasses(counted: Counted): Standing {
  const { now, base, past, wasNeverGood, convictAt, canAsk } = counted;
  // A history that has gone bad, as in an outage, must not speak for a base that passes.
  const before = isGood(past) ? together(past, base) : base;
  if (oddsOfBreak(before, now) >= convictAt)
    return { status: "broken", wants: -leadOfFailures(base) < LEAD_OF_THE_BASE && canAsk.base ? ["base"] : [] };
  const status = isBad(now) && isGood(base) && !wasNeverGood ? "broken" : "unsteady";
  return asking(status, counted, before.of < now.of ? "base" : "change");
}

/** A base that fails too may have the change's code or data, so its failures are counted with the change's. */
function whereBaseDoesNotPass(counted: Counted): Standing {
  const { now, base, past, witness, doubts, convictAt, canAsk } = counted;
  const both = together(now, base);
  if (isLetGo(both, counted)) return settled(asBefore(counted));
  const isConvicted = past.of > 0 ? oddsOfBreak(past, both) >= convictAt : leadOfFailures(both) >= 2 * SURE_LEAD;
  const hasFallen = isConvicted || (isBad(both) && (past.of === 0 || isGood(past)));
  const isExcused = past.of === 0 ? witness !== undefined : isFailing(past) && !hasFallen;
  const status = hasFallen && !isExcused ? blameFor(counted) : asBefore(counted);

  const leadWanted = isExcused || doubts.includes("rewritten") ? 1 : SURE_LEAD;
  if (canAsk.change && leadOfFailures(now) < (past.of > 0 ? leadWanted : LEAD_OF_THE_BASE))
    return { status, wants: ["change"] };
  if (canAsk.base && leadOfFailures(base) < LEAD_OF_THE_BASE) return { status, wants: ["base"] };
  return isConvicted || isExcused ? settled(status) : asking(status, counted, base.of < now.of ? "base" : "change");
}

/** Whose doing it is that a case now fails, which its history does not. */
function blameFor({ base, past, witness, doubts }: Counted): Status {
  // What has happened since a stale history, an edit to the case included, may be an earlier change's doing.
  const onHistory = doubts.includes("stale") ? "unchecked" : "broken";
  // The base was never meant to pass the new form. What counts is that the old form passed.
  if (doubts.includes("rewritten")) return witness === "same" || witness === "accepted" ? "failing" : onHistory;
  if (witness && (past.of === 0 || witness !== "rescored")) return "drift";
  return base.of === 0 && past.of > 0 ? onHistory : "unchecked";
}

const fallOf = (before: number[], { now, limit }: Pick<Evidence, "now" | "limit">): number =>
  (mean(before) - mean(now)) * (limit.isCeiling ? -1 : 1);

function standingAtLimit(evidence: Evidence): Standing {
  const { limit, doubts, canAsk } = evidence;
  const [now, base, past, best] = [evidence.now, evidence.base, evidence.past, evidence.best].map((scores) =>
    passesOf(scores, limit),
  ) as [Passes, Passes, Passes, Passes];
  const wasNeverGood = past.of > 0 && !isGood(best) && (isFailing(past) || hasSlippedTooOften(past));
  const counted = { ...evidence, now, base, past, best, wasNeverGood };
  const endsInFailure = (scores: number[]): boolean => !meets(scores.at(-1) as number, limit);
  if (now.passed === now.of) return ofPassing(counted);
  if (isLetGo(now, counted)) return settled(asBefore(counted));

  const usual = isGood(past) || base.of === 0 ? evidence.past : evidence.base;
  if (isGood(passesOf(usual, limit)) && fallOf(usual, evidence) < Math.abs(limit.bar) * LEAST_FALL - 1e-9)
    return settled(now.passed === 0 ? "unchanged" : "unsteady");
  const isInDoubt = doubts.length > 0 && (canAsk.base || base.of > 0);
  const isHistoryEnough = wasNeverGood && endsInFailure(evidence.past) && !isInDoubt;
  if (isHistoryEnough) return settled(asBefore(counted));
  // An earlier run's failures never convict a case that has passed since.
  if (!isFailing(now) || !endsInFailure(evidence.now))
    return { status: asBefore(counted), wants: canAsk.change ? ["change"] : [] };
  const basePasses = leadOfFailures(base) < 0 && !hasSlippedTooOften(base);
  return basePasses ? whereBasePasses(counted) : whereBaseDoesNotPass(counted);
}

/** For a case that usually misses the limit, a lower one that it usually meets. */
function limitBelow({ limit, past, base }: Evidence): Limit | undefined {
  const usual = [past, base].filter((scores) => scores.length > 0 && !meets(mean(scores), limit)).map(mean);
  if (usual.length === 0) return undefined;
  const room = Math.abs(limit.bar) * FURTHER_FALL;
  return { ...limit, bar: limit.isCeiling ? Math.min(...usual) + room : Math.max(...usual) - room };
}

/** Whether scores from before the change fail a case reliably, and about as badly as those since. */
export function isAsBad(before: number[], now: number[], limit: Limit | undefined): boolean {
  if (!limit || !isFailing(passesOf(before, limit))) return false;
  return fallOf(before, { now, limit }) <= Math.abs(limit.bar) * FURTHER_FALL;
}

/** `limit` is the one that the status is about. */
export function standingOf(evidence: Evidence): Standing & { limit: Limit } {
  const atTheBar = { ...standingAtLimit(evidence), limit: evidence.limit };
  const limit = atTheBar.status === "broken" ? undefined : limitBelow(evidence);
  // Where a case only passes or fails, the lower limit sorts its scores as the bar does, and has nothing to add.
  const isBetween = (score: number): boolean =>
    limit !== undefined && meets(score, limit) && !meets(score, evidence.limit);
  if (!limit || ![...evidence.past, ...evidence.base].some(isBetween)) return atTheBar;
  if (evidence.now.every((score) => meets(score, limit))) return atTheBar;
  const below = { ...standingAtLimit({ ...evidence, limit, best: [] }), limit };
  const hasFallenFurther = ["broken", "unchecked", "drift"].includes(below.status) && gravestFirst(below, atTheBar) < 0;
  return { ...(hasFallenFurther ? below : atTheBar), wants: [...new Set([...atTheBar.wants, ...below.wants])] };
}
