// Retries hide nothing: stumbles that persist are an error, unless the base has as many, and has a witness.
import type { Slot } from "../model/attempt.ts";
import { hasOnlyAReplay } from "../model/replay.ts";
import { type FirstTry, maxErrorRateOf, type Share, type StumbleCheck } from "../model/stumbles.ts";
import type { CaseTally, Tally } from "../model/tally.ts";
import { countsIn, oddsOfMore, partOf, rateOf, repeatsOf, type Tried, total, triedIn } from "./first-tries.ts";
import { isClearlyAbove, type Persistence, persistenceIn } from "./persistence.ts";

/** The odds at which the change is taken to stumble more than the base in this run, and more than the history. */
const ODDS_OF_MORE = { thanBase: 50, thanHistory: 15 };
/** The base's tries are asked for in blocks, since changing sides may restart a server. */
const TRIES_IN_A_BLOCK = 8;
const MOST_TRIES_COMPARED = 40;
/** For so many runs of the default branch, a case that stumbled in a repeat there is known to stumble. */
const RUNS_REMEMBERED = 10;

type Found = NonNullable<Persistence["found"]>;

interface Examined {
  /** What holds if no more attempts are made. */
  check: StumbleCheck;
  wants: Slot[];
  /** The cases that must be played live before they can be repeated. */
  replayed: number[];
}

type Compared = Pick<StumbleCheck, "status" | "base"> & { wants: Slot[] };

const inHistory = ({ history }: Tally, index: number): CaseTally | undefined =>
  history?.past.cases[history.pairs[index] ?? -1];

const isKnownToStumble = (tally: Tally, { index }: Tried): boolean => Boolean(inHistory(tally, index)?.stumbled_lately);

const repeatsIn = (cases: Tried[]): Share => total(cases.flatMap(({ again, alone }) => [again, alone]));

interface OnRecord {
  history?: Share;
  /** The default branch stumbles too, so a base that does has not caught it from the change. */
  isWitness: boolean;
  /** That is enough by itself, where the base cannot be played. */
  excuses: boolean;
  /** More tries of the change could show that it is not. */
  isInDoubt: boolean;
}

/** Like tries are compared with like, since the default branch may have stumbled only under load. */
function compareWithHistory(tally: Tally, now: Tried[], { ordinary, areMany }: Persistence, found: Found): OnRecord {
  const limit = maxErrorRateOf(tally.change);
  const past = triedIn(tally.history?.past.cases ?? [], countsIn(tally));
  const before = total(past.map((one) => one.ordinary));
  const history = tally.history && before;
  if (found.cases.every((one) => isKnownToStumble(tally, one)))
    return { history, isWitness: true, excuses: true, isInDoubt: false };
  const isAsBad = (old: Share, own: Share): boolean => oddsOfMore(old, own) < ODDS_OF_MORE.thanHistory;
  const [oldRepeats, repeats] = [repeatsIn(past), repeatsIn(now)];
  const isWitness = rateOf(before) > limit / 2 && isAsBad(before, ordinary);
  const excuses = isWitness && (areMany || isClearlyAbove(before, limit)) && isAsBad(oldRepeats, repeats);
  const isInDoubt = excuses && oldRepeats.attempts > 0 && rateOf(oldRepeats) < rateOf(repeats) / 2;
  return { history, isWitness, excuses, isInDoubt };
}

/** The model's service is no part of the job, so the base cannot have got its failures from the change. */
function areMostlyTheModels({ cases }: Found): boolean {
  const stumbles = cases.flatMap(({ tally }) => tally.first_tries ?? []).filter(({ stumble }) => stumble);
  return stumbles.filter(({ stumble }) => stumble === "model").length * 2 > stumbles.length;
}

/** Returns nothing where the base cannot be played, or gets through none of these cases. */
function compareWithBase(tally: Tally, found: Found, hasWitness: boolean): Compared | undefined {
  if (tally.base?.state !== "ready") return undefined;
  const all = triedIn(tally.base.cases, countsIn(tally));
  const cases = all.filter(({ index }) => found.cases.some((one) => one.index === index));
  const base = total(all.map(({ alone }) => alone));
  const hasErrors = cases.some((one) => one.tally.trials.some((values) => values?.every(Number.isNaN)));
  if ((base.attempts === 0 && hasErrors) || (base.attempts >= TRIES_IN_A_BLOCK && rateOf(base) === 1)) return undefined;

  const { alone, further } = found;
  const settled = (status: StumbleCheck["status"]): Compared => ({ status, base, wants: [] });
  const isWorse = oddsOfMore(base, alone) >= ODDS_OF_MORE.thanBase;
  const isAlike = base.crashes >= 2 && base.attempts >= TRIES_IN_A_BLOCK && rateOf(base) >= rateOf(alone) / 2;
  if (isWorse) return settled("too-many");
  if (isAlike) return settled(hasWitness ? "shared" : "unchecked");

  // With no witness the base can excuse nothing, and is played only to tell whether the change is to blame.
  const most = hasWitness ? MOST_TRIES_COMPARED : TRIES_IN_A_BLOCK;
  const due = Math.min(most, Math.ceil(alone.attempts / TRIES_IN_A_BLOCK + 1) * TRIES_IN_A_BLOCK);
  const ofBase = cases.flatMap((one, at) =>
    repeatsOf(one, partOf(due, cases, at) - one.alone.attempts, { side: "base", check: "alone", maxLoad: 1 }),
  );
  const ofChange = hasWitness && alone.attempts < most ? further : [];
  const status = base.crashes === 0 ? "too-many" : hasWitness ? "shared" : "unchecked";
  return { status, base, wants: base.attempts < due && !hasErrors ? ofBase : ofChange };
}

function examine(tally: Tally): Examined | undefined {
  const { change, history, base } = tally;
  if (!change.cases.some(({ first_tries }) => first_tries)) return undefined;
  const cases = triedIn(change.cases, countsIn(tally));
  const persistence = persistenceIn(change, cases, (one) => isKnownToStumble(tally, one));
  const { ordinary, areMany, chosen, found, wants } = persistence;
  if (ordinary.crashes === 0) return undefined;
  const replayed = chosen.filter((one) => hasOnlyAReplay(one.tally)).map(({ index }) => index);
  if (!found) {
    const status = !areMany ? "within" : wants.length > 0 || chosen.length === 0 ? "open" : "load";
    return { check: { ...ordinary, status }, wants, replayed };
  }

  const onRecord = compareWithHistory(tally, cases, persistence, found);
  const areNew = found.cases.every(({ index }) => history?.pairs[index] === null && !history.isStale);
  const hasWitness = onRecord.isWitness || areNew || Boolean(base?.trust) || areMostlyTheModels(found);
  const onBase = compareWithBase(tally, found, hasWitness);
  const check: StumbleCheck = {
    ...ordinary,
    status: onBase?.status ?? (onRecord.excuses ? "shared" : "too-many"),
    alone: found.alone,
    cases: found.cases.map(({ index }) => index),
    base: onBase?.base,
    history: onRecord.history,
  };
  const forHistory = onRecord.isInDoubt && found.alone.attempts < MOST_TRIES_COMPARED ? found.further : [];
  return { check, wants: onBase?.wants ?? forHistory, replayed };
}

/** Returns nothing where no first try stumbled. Shards have each looked into their own, and a merge only adds them up. */
export function checkStumbles(tally: Tally): StumbleCheck | undefined {
  const [ofShard, own] = [tally.change.stumbles, examine(tally)?.check];
  return ofShard && own ? { ...ofShard, crashes: own.crashes, attempts: own.attempts } : (ofShard ?? own);
}

/** The repeats to make once no other is wanted. */
export function forStumbles(tally: Tally): Slot[] {
  const { wants = [], replayed = [] } = examine(tally) ?? {};
  return replayed.length > 0 ? [] : wants;
}

/** The cases that stumbled and then were only replayed. */
export const replayedAfterStumbles = (tally: Tally): number[] => examine(tally)?.replayed ?? [];

/** For the history: for how many more runs the case is known to stumble. */
export function stumbledLately(tally: Tally, index: number): number | undefined {
  const stumbles = (tally.change.cases[index]?.first_tries ?? []).filter(({ stumble }: FirstTry) => stumble);
  const left = inHistory(tally, index)?.stumbled_lately ?? 0;
  const isRenewed = stumbles.some(({ check }) => check === "alone") || (left > 0 && stumbles.length > 0);
  return isRenewed ? RUNS_REMEMBERED : Math.max(0, left - 1) || undefined;
}
