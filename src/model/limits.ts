/** What a run learned of one target's limits, which the next run starts from. */
export interface LearnedLimit {
  /** In milliseconds since 1970. */
  learned_at: number;
  /** The most calls that it takes at once. */
  ceiling?: number;
  quota?: {
    name: string;
    /** Model calls a minute: what got through, and what the service says. */
    size: number;
    stated?: number;
    is_free_tier: boolean;
    /** The model calls that one call to the target makes. */
    cost: number;
  };
}

/** By the target's name. */
export type LearnedLimits = Record<string, LearnedLimit>;

/** Where limits are kept between runs. */
export interface LimitStore {
  /** It never rejects. */
  recalled: Promise<LearnedLimits>;
  /** Called only when there is something new to keep. */
  keep(limits: LearnedLimits): void;
}
