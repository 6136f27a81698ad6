// Looks for the witnesses that take work to find, and only for the cases that would be unchecked without one.
import type { BaseFacts } from "../base/facts.ts";
import { isAsBad } from "../gate/case-verdict.ts";
import { historyFor, isRewritten, whyNotComparable } from "../gate/history.ts";
import { misses, watchedMetrics } from "../gate/scores.ts";
import { uncheckedCases, type Verdict } from "../gate/verdict.ts";
import type { Slot } from "../model/attempt.ts";
import type { MetricInfo } from "../model/bars.ts";
import type { CaseTally, Tally, Values, Witness } from "../model/tally.ts";
import { allScoresOf, numberIn } from "../model/trials.ts";
import type { Participants } from "./participants.ts";
import type { Replays } from "./replays.ts";
import type { Scorer } from "./scorer.ts";

/** Of main's replies to a case, this many are scored again. */
const REPLIES_TO_RESCORE = 3;

export interface WitnessContext {
  participants: Participants;
  scorer: Scorer;
  replays: Replays | undefined;
  tally: Tally;
  facts: BaseFacts;
}

const slotOfBase = (index: number, trial = 0): Slot => ({ side: "base", case: index, trial });

export class WitnessSearch {
  private readonly context: WitnessContext;
  private readonly searched = new Set<number>();
  private pairsInFiles: Promise<(number | null)[] | undefined> | undefined;

  constructor(context: WitnessContext) {
    this.context = context;
  }

  /** Returns whether it found any, after which the gate may want other attempts. */
  async search(verdict: Verdict): Promise<boolean> {
    const open = uncheckedCases(verdict).filter((index) => !this.searched.has(index));
    const found = await Promise.all(
      open.map(async (index) => {
        this.searched.add(index);
        const own = this.context.tally.change.cases[index] as CaseTally;
        own.witness = await this.witnessOf(index);
        return own.witness !== undefined;
      }),
    );
    return found.includes(true);
  }

  private async witnessOf(index: number): Promise<Witness | undefined> {
    if (await this.isNew(index)) return "new";
    const { base } = this.context.tally;
    if (base?.state !== "ready" || !base.cases[index]?.trials[0]) return undefined;
    if (await this.replaysAPass(index)) return "replay";
    return (await this.failsWhenRescored(index)) ? "rescored" : undefined;
  }

  private async isNew(index: number): Promise<boolean> {
    const { participants, tally, facts } = this.context;
    if (typeof tally.history?.pairs[index] === "number") return false;
    this.pairsInFiles ??= facts.readBaseSuite().then((suite) => suite && historyFor(suite, tally.change).pairs);
    const pairs = await this.pairsInFiles;
    return pairs ? pairs[index] === null : participants.sides.base?.isBeforeTheEval === true;
  }

  /** Whether the base, given main's recorded answers, asks and does just what main did, and passes. No model is called. */
  private async replaysAPass(index: number): Promise<boolean> {
    const { participants, scorer, replays, tally } = this.context;
    const own = tally.change.cases[index] as CaseTally;
    let hasPassed = false;
    for (const recording of (await replays?.recordingsOf(index)) ?? []) {
      const play = await participants.sides.play(slotOfBase(index), { taping: { recording, isKeyless: true } });
      if (!play?.tape?.hasSameOutcome || play.failure) {
        own.base_difference = play?.tape?.difference?.label;
        return false;
      }
      const values = (await scorer.tryOut(slotOfBase(index), play))?.map(numberIn) ?? [];
      hasPassed ||= !watchedMetrics(tally.change).some((metric) => misses(metric, own, values[metric.at]));
    }
    return hasPassed;
  }

  /** Whether main's own replies fail as the change's do, on each metric that has changed since they were scored. */
  private async failsWhenRescored(index: number): Promise<boolean> {
    const { scorer, tally, facts } = this.context;
    const { change, history } = tally;
    const [own, pair] = [change.cases[index] as CaseTally, history?.pairs[index]];
    if (!history || typeof pair !== "number" || isRewritten(history, change, index)) return false;
    const failed = watchedMetrics(change).filter(
      (metric) =>
        whyNotComparable(history.past, change.metrics[metric.at] as MetricInfo) &&
        allScoresOf(own, metric.at).some((score) => misses(metric, own, score)),
    );
    const replies = (facts.baseline?.run.read(pair).attempts ?? [])
      .filter(({ failure, transcript }) => !failure && !transcript.masked)
      .slice(0, failed.length > 0 ? REPLIES_TO_RESCORE : 0);
    const scored = await Promise.all(replies.map((play, trial) => scorer.tryOut(slotOfBase(index, trial), play)));
    const trials = scored.map((scores): Values => scores?.map(numberIn) ?? []);
    return (
      failed.length > 0 &&
      failed.every(({ at, limitOf }) => isAsBad(allScoresOf({ trials }, at), allScoresOf(own, at), limitOf(own)))
    );
  }
}
