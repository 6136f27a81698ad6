import type { Usage } from "../model/usage.ts";

export interface KeptAnswer {
  texts: string[];
  /** What it cost when it was live. */
  usage: Usage;
}

/** Answers questions from an attempt's recording, and keeps new answers for the next one. */
export interface AnswerTape {
  recall(key: string): KeptAnswer | undefined;
  keep(key: string, answer: KeptAnswer): void;
}
