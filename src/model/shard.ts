import { z } from "zod";

const suiteId = z.string().regex(/^\w{16}$/);

export const shardSchema = z.object({
  index: z.int(),
  count: z.int().max(9999),
  /** A hash of all the cases and metrics, which the parts of one run share. */
  suite: z.string(),
  total_cases: z.int(),
  /** The name under which it looks for its history. The merge may have another, and saves it under both. */
  history: suiteId.optional(),
});
export type Shard = z.infer<typeof shardSchema>;

/** Cases are dealt out in turn, so that neighbours, which tend to be alike, spread over the shards. */
export const isInShard = (position: number, { index, count }: Pick<Shard, "index" | "count">): boolean =>
  position % count === index - 1;
