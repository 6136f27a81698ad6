import { canonicalJson } from "../model/json.ts";
import type { LearnedLimits } from "../model/limits.ts";
import type { Limiter } from "./limiter.ts";
import { Quota } from "./quota.ts";

/** What is learned expires, since a plan or a server can change. A free key's next run may be some days away. */
const REMEMBERED_MS = 14 * 24 * 60 * 60_000;

/** What all the targets of a run have in common: their quotas, and what earlier runs learned of them. */
export class Limits {
  private readonly quotas = new Map<string, Quota>();
  private readonly targets = new Map<string, Limiter>();
  private remembered: LearnedLimits = {};

  /** Whether a call has been refused by a free tier's quota, in this run or a recent one. */
  get isOnFreeTier(): boolean {
    return [...this.quotas.values()].some((quota) => quota.isFreeTier && !quota.isRefuted);
  }

  /** Targets that are refused by a quota of the same name share it. */
  quota(name: string): Quota {
    const quota = this.quotas.get(name) ?? new Quota();
    this.quotas.set(name, quota);
    return quota;
  }

  /** Call it before any call is made. */
  recall(learned: LearnedLimits): void {
    const fresh = Object.entries(learned).filter(([, limit]) => Date.now() - limit.learned_at < REMEMBERED_MS);
    this.remembered = Object.fromEntries(fresh);
    for (const [name, limit] of fresh) {
      if (limit.quota) {
        const { name: quotaName, stated, size, is_free_tier } = limit.quota;
        Object.assign(this.quota(quotaName), { stated, size, isFreeTier: is_free_tier });
      }
      this.targets.get(name)?.recall(limit);
    }
  }

  /** The base has the same name as the change's agent. It starts from the same limits, but only the first target's are saved. */
  add(name: string, target: Limiter): void {
    if (!this.targets.has(name)) this.targets.set(name, target);
    const limit = this.remembered[name];
    if (limit) target.recall(limit);
  }

  /** What to remember for the next run. */
  get learned(): LearnedLimits {
    const learned = { ...this.remembered };
    for (const [name, target] of this.targets) {
      const lesson = target.lesson();
      const isConfirmed = !lesson?.quota || this.quota(lesson.quota.name).refusedAt !== undefined;
      const learned_at = isConfirmed ? Date.now() : (this.remembered[name]?.learned_at ?? 0);
      if (lesson) learned[name] = { ...lesson, learned_at };
      else delete learned[name];
    }
    return learned;
  }

  get hasNews(): boolean {
    return canonicalJson(this.learned) !== canonicalJson(this.remembered);
  }

  close(): void {
    for (const quota of this.quotas.values()) quota.close();
  }
}
