import { type Bars, barsByTag, caseLimit, type Limit } from "../model/bars.ts";

/** The bars of a case's tags. They can fail a run though each attempt meets the metric's own bar. */
export const tagLimits = (bars: Bars, tags: string[] = []): Limit[] =>
  barsByTag(bars).flatMap(([tag, ofTag]) => (tag !== undefined && tags.includes(tag) && caseLimit(ofTag)) || []);
