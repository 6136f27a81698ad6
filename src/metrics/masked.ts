// What can still be scored of a stored trace in which a secret was hidden.
import type { Case } from "../model/case.ts";
import { type Failure, FailureError } from "../model/failure.ts";
import { toJson } from "../model/json.ts";
import { shownTexts, type Transcript } from "../model/transcript.ts";
import type { Metric } from "./metric.ts";

export const MASKED_TRACE: Failure = {
  who: "gate",
  kind: "bad-answer",
  message:
    "a secret was replaced with *** when this trace was saved, which could change its scores, so it is not graded. Use `run`, which scores a reply before anything is hidden, or keep the values of headers and secret variables out of the dataset and the replies",
};

/** Whether it may have been in a message, or in what the case expects. No score can be trusted then. */
export const hidesWhatWasSaid = (transcript: Transcript, { fields, reference }: Case): boolean =>
  Boolean(transcript.masked) && toJson([shownTexts(transcript), fields, reference]).includes("***");

/** One in a tool's call or result, or in the state, matters only to a metric that is shown those. */
export function throwIfShownMasked({ masked }: Transcript, { judgeModel, code, observes = [] }: Metric): void {
  if (masked && (judgeModel || code || observes.some((what) => what !== "tokens")))
    throw new FailureError("metric", "bad-answer", MASKED_TRACE.message);
}
