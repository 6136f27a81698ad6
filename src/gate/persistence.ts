// Whether the change's stumbles persist, or were chance or our own load. The cases that stumbled are repeated, which is
// quick, and clears nearly all. Only if one stumbles again are they played one at a time, where no load can be to blame.
import type { Slot } from "../model/attempt.ts";
import { isReplayed } from "../model/replay.ts";
import { maxErrorRateOf, type Share } from "../model/stumbles.ts";
import type { SideTally } from "../model/tally.ts";
import { partOf, rateOf, repeatsOf, type Tried, total } from "./first-tries.ts";
import { binomialTail, sum } from "./statistics.ts";

/** Stumbles are many when an agent right at the limit would show as many less often than this. */
const CLEARLY = 0.1;
/** After many stumbles, the cases that had them share these repeats. */
const REPEATS_AFTER_MANY = 20;
/** After few, each case gets these. One that stumbles every other time gets through them 1 time in 16. */
const REPEATS_OF_A_CASE = 4;
/** Repeats are made a few at a time, and in a large suite at one for every so many cases that stumbled. */
const LOAD_OF_REPEATS = { least: 4, casesEach: 5 };
/** If load is the cause of many stumbles, an agent that is alone is taken to stumble at this share of the limit. */
const CALM_SHARE_OF_LIMIT = 0.2;
/** Stumbles that persist take a small, a middling or a large part of the tries that the limit leaves. */
const PERSISTING_SHARES = [0.2, 0.5, 0.9];
/** The odds at which the tries made alone are enough, either way. */
const ODDS = { persists: 100, clearsFew: 1 / 15, clearsMany: 1 / 250 };
const MOST_TRIES_ALONE = 60;

export interface Persistence {
  /** The first tries of all ordinary attempts, and whether clearly more of them stumbled than the limit allows. */
  ordinary: Share;
  areMany: boolean;
  /** The cases that are to be repeated. */
  chosen: Tried[];
  /** The repeats that would tell more. */
  wants: Slot[];
  /** Set once they are known to persist: the tries that show it, the cases that stumbled in those, and the next such try. */
  found?: { alone: Share; cases: Tried[]; further: Slot[] };
}

export const isClearlyAbove = ({ crashes, attempts }: Share, limit: number): boolean =>
  crashes > attempts * limit && (limit === 0 || binomialTail(crashes, attempts, limit) < CLEARLY);

/** Wald's likelihood ratio, which holds however often it is looked at, and whichever case is played next. */
function oddsOfPersisting({ crashes, attempts }: Share, harmless: number): number {
  const oddsAt = (rate: number): number =>
    Math.exp(
      (crashes && crashes * Math.log(rate / harmless)) + (attempts - crashes) * Math.log((1 - rate) / (1 - harmless)),
    );
  const odds = PERSISTING_SHARES.map((share) => oddsAt(harmless + (1 - harmless) * share));
  return odds.reduce((all, one) => all + one) / odds.length || 0;
}

const everyTry = ({ ordinary, again, alone }: Tried): Share => total([ordinary, again, alone]);

/** One try of the case that has stumbled most, since one case that persists is enough. */
function nextAlone(cases: Tried[]): Slot[] {
  const [worst] = cases.toSorted((a, b) => rateOf(everyTry(b)) - rateOf(everyTry(a)));
  return worst ? repeatsOf(worst, 1, { side: "change", check: "alone", maxLoad: 1 }) : [];
}

function repeatsAgain(chosen: Tried[], areMany: boolean): Slot[] {
  if (areMany && chosen.some(({ again }) => again.crashes > 0)) return [];
  const maxLoad = Math.max(LOAD_OF_REPEATS.least, Math.floor(chosen.length / LOAD_OF_REPEATS.casesEach));
  const kind = { side: "change", check: "again", maxLoad } as const;
  return chosen.flatMap((one, at) => {
    const due = areMany ? partOf(REPEATS_AFTER_MANY, chosen, at) : REPEATS_OF_A_CASE;
    return repeatsOf(one, due - one.again.attempts, kind);
  });
}

/** `isKnown` tells of a case that stumbles on the default branch too, which must not draw all the tries from a new one. */
export function persistenceIn(change: SideTally, cases: Tried[], isKnown: (one: Tried) => boolean): Persistence {
  const limit = maxErrorRateOf(change);
  const ordinary = total(cases.map((one) => one.ordinary));
  const areMany = isClearlyAbove(ordinary, limit);
  const stumbled = cases.filter((one) => one.ordinary.crashes > 0);
  const playable = stumbled.filter(({ tally }) => !(change.areReplaysFinal && isReplayed(tally)));
  const chosen = limit >= 1 ? [] : playable.slice(0, areMany ? REPEATS_AFTER_MANY : undefined);
  const known = { ordinary, areMany, chosen };
  const repeatedAlone = total(chosen.map(({ alone }) => alone));

  // Stumbles that had no company need no repeat. Nor do any where none is allowed, unless they are so many as to be load.
  const isAnyLive = stumbled.some(({ tally }) => tally.first_tries?.some((one) => !one.check && !one.in_replay));
  const allowsNone = limit === 0 && isAnyLive && !isClearlyAbove(ordinary, maxErrorRateOf({}));
  const atFirst = allowsNone ? ordinary : { ...ordinary, crashes: sum(cases.map((one) => one.stumblesAlone)) };
  if (oddsOfPersisting(atFirst, limit) >= ODDS.persists) {
    const found = { alone: total([atFirst, repeatedAlone]), cases: stumbled, further: nextAlone(chosen) };
    return { ...known, wants: [], found };
  }

  const again = repeatsAgain(chosen, areMany);
  const cameAgain = chosen.filter((one) => one.again.crashes > 0);
  if (again.length > 0 || cameAgain.length === 0) return { ...known, wants: again };

  const unknown = cameAgain.filter((one) => !isKnown(one));
  const suspects = areMany ? chosen : unknown.length > 0 ? unknown : cameAgain;
  const odds = oddsOfPersisting(repeatedAlone, areMany ? limit * CALM_SHARE_OF_LIMIT : limit);
  const isSpent = repeatedAlone.attempts >= MOST_TRIES_ALONE;
  if (isClearlyAbove(repeatedAlone, limit) && (odds >= ODDS.persists || isSpent)) {
    const persisting = chosen.filter(({ alone }) => alone.crashes > 0);
    return { ...known, wants: [], found: { alone: repeatedAlone, cases: persisting, further: nextAlone(suspects) } };
  }
  const isCleared = isSpent || odds <= (areMany ? ODDS.clearsMany : ODDS.clearsFew);
  return { ...known, wants: isCleared ? [] : nextAlone(suspects) };
}
