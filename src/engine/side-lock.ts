import type { Side } from "../model/attempt.ts";

/** Lets only one side play at a time. The other's turn comes when the one that has it has nothing under way. */
export class SideLock {
  private readonly onSwitch: (to: Side) => Promise<void>;
  private side: Side = "change";
  private underWay = 0;
  private switched: Promise<void> = Promise.resolve();
  private waiting: (() => void)[] = [];

  /** `onSwitch` must not reject. */
  constructor(onSwitch: (to: Side) => Promise<void>) {
    this.onSwitch = onSwitch;
  }

  async take<T>(side: Side, work: () => Promise<T>): Promise<T> {
    while (side !== this.side && this.underWay > 0) await new Promise<void>((wake) => this.waiting.push(wake));
    this.underWay++;
    if (side !== this.side) {
      this.side = side;
      this.switched = this.onSwitch(side);
    }
    try {
      await this.switched;
      return await work();
    } finally {
      if (--this.underWay === 0) for (const wake of this.waiting.splice(0)) wake();
    }
  }
}
