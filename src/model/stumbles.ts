// A stumble is a first try that crashed, hung or met a bad gateway. A retry may get past it, but a user would not have.
import { z } from "zod";
import type { Failure, FailureKind } from "./failure.ts";

const DEFAULT_MAX_ERROR_RATE = 0.05;

/** `model` is any of the others, where the model's own service is known to have failed the call. */
export const STUMBLES = ["crash", "gateway", "timeout", "model"] as const;
export type Stumble = (typeof STUMBLES)[number];

/** An overload is not among them, since it asks us to come back later. */
const BY_FAILURE: Partial<Record<FailureKind, Stumble>> = {
  crash: "crash",
  unreachable: "gateway",
  timeout: "timeout",
};

export const stumbleIn = (failure: Failure | undefined): Stumble | undefined =>
  failure?.who === "agent" ? BY_FAILURE[failure.kind] : undefined;

export const firstTrySchema = z.object({
  stumble: z.enum(STUMBLES).optional(),
  message: z.string().optional(),
  /** No other attempt was in flight. */
  was_alone: z.boolean().optional(),
  /** The replay may be to blame, so this only asks for live repeats. */
  in_replay: z.boolean().optional(),
  /** Set on a repeat that was made because of a stumble: to see whether it comes again, and then whether it does alone. */
  check: z.enum(["again", "alone"]).optional(),
});
export type FirstTry = z.infer<typeof firstTrySchema>;

/** Results call every kind of stumble a crash, as they did when no other kind counted. */
const shareSchema = z.object({ crashes: z.int(), attempts: z.int() });
export type Share = z.infer<typeof shareSchema>;

export const stumbleCheckSchema = shareSchema.extend({
  /**
   * The gravest first. The first three are errors.
   * - `too-many`: they persist, and the base has fewer, or is not known.
   * - `unchecked`: they persist on the base too, and nothing vouches for the base.
   * - `open`: there were many, and the run ended before it knew whether they persist.
   * - `shared`: they persist, as on the base.
   * - `load`: there were many, and they did not persist.
   * - `within`: there were few, and they did not persist.
   */
  status: z.enum(["too-many", "unchecked", "open", "shared", "load", "within"]),
  /** Where they persist: the change's tries that were made alone, and the cases that stumbled in those. */
  alone: shareSchema.optional(),
  cases: z.array(z.int()).optional(),
  /** The base's tries of those cases, and all first tries in the history's last run. */
  base: shareSchema.optional(),
  history: shareSchema.optional(),
});
export type StumbleCheck = z.infer<typeof stumbleCheckSchema>;

export const gravityOf = ({ status }: StumbleCheck): number => -stumbleCheckSchema.shape.status.options.indexOf(status);

export const stumblesTooOften = (check: StumbleCheck | undefined): boolean =>
  check?.status === "too-many" || check?.status === "unchecked" || check?.status === "open";

export const maxErrorRateOf = (settings: { max_error_rate?: number }): number =>
  settings.max_error_rate ?? DEFAULT_MAX_ERROR_RATE;
