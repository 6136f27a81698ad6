import { getHeapStatistics } from "node:v8";
import { countBrackets } from "../model/json.ts";

/** A judge's call holds several more copies of its transcript, at up to two bytes a character. */
const SHARE_OF_HEAP = 1 / 64;
const BYTES_FOR_AN_OBJECT = 64;

/** About how much memory this JSON takes once it is parsed. */
export const weightOf = (json: string): number => json.length + countBrackets(json) * BYTES_FOR_AN_OBJECT;

/** Makes large transcripts take turns at the metrics. It refuses nothing, and those of ordinary size never wait. */
export class MemoryLimit {
  private readonly size = getHeapStatistics().heap_size_limit * SHARE_OF_HEAP;
  private readonly waiting: { weight: number; enter(): void }[] = [];
  private taken = 0;

  hasSpaceFor(weight: number): boolean {
    return this.taken === 0 || this.taken + weight <= this.size;
  }

  async use(weight: number, score: () => Promise<unknown>): Promise<void> {
    if (this.hasSpaceFor(weight)) this.taken += weight;
    else await new Promise<void>((enter) => this.waiting.push({ weight, enter }));
    try {
      await score();
    } finally {
      this.taken -= weight;
      for (let first = this.waiting[0]; first && this.hasSpaceFor(first.weight); first = this.waiting[0]) {
        this.taken += first.weight;
        this.waiting.shift()?.enter();
      }
    }
  }
}
