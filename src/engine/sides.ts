import type { AgentRunner, PlayOptions, TapedPlay } from "../attempts/agent-runner.ts";
import type { BaseSide } from "../base/side.ts";
import { agentSettings } from "../config/setup.ts";
import { hidesWhatWasSaid, MASKED_TRACE } from "../metrics/masked.ts";
import type { Play, Side, Slot } from "../model/attempt.ts";
import type { Case } from "../model/case.ts";
import type { Plan } from "./plan.ts";

const unlessMasked = (play: Play | undefined, testCase: Case): Play | undefined =>
  play && {
    transcript: play.transcript,
    failure: play.failure ?? (hidesWhatWasSaid(play.transcript, testCase) ? MASKED_TRACE : undefined),
  };

type InTurn = <T>(side: Side, work: () => Promise<T>) => Promise<T>;

/** Lets one side play at a time. The other's turn comes when nothing is under way. `onSwitch` must not reject. */
function takingTurns(onSwitch: (to: Side) => Promise<void>): InTurn {
  const waiting: (() => void)[] = [];
  let playing: Side = "change";
  let underWay = 0;
  let switched = Promise.resolve();
  return async (side, work) => {
    while (side !== playing && underWay > 0) await new Promise<void>((wake) => waiting.push(wake));
    underWay++;
    if (side !== playing) {
      playing = side;
      switched = onSwitch(side);
    }
    try {
      await switched;
      return await work();
    } finally {
      if (--underWay === 0) for (const wake of waiting.splice(0)) wake();
    }
  };
}

/** Gets the play for a slot: from the change's agent, the base's, or a stored trace. */
export class Sides {
  /** Set once the gate may ask for the base. */
  base: BaseSide | undefined;
  private readonly plan: Plan;
  private readonly change: AgentRunner | undefined;
  /** The config starts the server at a fixed URL, so the two sides cannot both be running. */
  readonly sharePort: boolean;
  private readonly inTurn: InTurn = (_side, work) => work();
  private baseRunner: AgentRunner | undefined;
  private baseStarted: Promise<void> | undefined;

  constructor(plan: Plan, change: AgentRunner | undefined) {
    const { options, config } = plan.suite;
    const { command, url } = agentSettings(plan.suite);
    this.plan = plan;
    this.change = change;
    this.sharePort = Boolean(command && url && !options.baselineUrl);
    // A limit on concurrency is for both sides together, and one side's hooks may reset what the other is using.
    if (this.sharePort || options.concurrency || config.gate.hooks)
      this.inTurn = takingTurns((side) => this.handPortTo(side));
  }

  /** Returns nothing when that side can play no more, or the attempt is no longer wanted. */
  async play(slot: Slot, options: PlayOptions): Promise<TapedPlay | undefined> {
    const { base, change, plan } = this;
    const testCase = plan.suite.cases[slot.case] as Case;
    if (slot.side === "change")
      return change
        ? this.inTurn("change", () => change.play(testCase, slot, options))
        : unlessMasked(plan.traces?.[slot.case]?.readPlay(), testCase);
    if (base?.tally.state === "replay") return unlessMasked(base.storedPlay(slot), testCase);

    const runner = await base?.runner();
    if (!base || !runner || base.tally.state !== "ready") return undefined;
    this.baseRunner = runner;
    const play = await this.inTurn("base", async () => {
      this.baseStarted ??= runner.start().catch((error: unknown) => runner.stop.abort(error));
      await this.baseStarted;
      return runner.play(testCase, slot, options);
    });
    return play ?? (runner.stop.signal.aborted ? base.fail(runner.stop.signal.reason) : undefined);
  }

  close(): Promise<unknown> {
    return Promise.all([this.change?.close(), this.baseRunner?.close()]);
  }

  private async handPortTo(side: Side): Promise<void> {
    const { change, baseRunner } = this;
    if (!this.sharePort) return;
    await (side === "base" ? change : baseRunner)?.close();
    this.baseStarted = undefined;
    if (side === "change") await change?.start().catch((error: unknown) => change.stop.abort(error));
  }
}
