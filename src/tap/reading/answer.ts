// What a model answered, in one form for all providers.
import { ofModel, tokensOf, type Usage } from "../../model/usage.ts";
import { readStream } from "../../services/event-stream.ts";
import type { ModelAnswer, ModelCall } from "../model-call.ts";
import type { Answered } from "./formats/format.ts";
import { readOnce } from "./once.ts";
import { askedIn } from "./request.ts";

const readWhole = readOnce(({ request, answer }: ModelCall): Answered | undefined => {
  const { status, contentType, text } = answer as ModelAnswer;
  if (status < 200 || status >= 300) return undefined;
  return askedIn(request)?.format.read(readStream({ text, headers: { "content-type": contentType } }));
});

/** Undefined for a call that is still open, was refused, broke off or is in no format that we know. */
export const answeredIn = (call: ModelCall): Answered | undefined => call.answer && readWhole(call);

const isCount = (count: number): boolean => Number.isSafeInteger(count) && count >= 0;

/** The tokens of one call, under its model's name. A service that counts none reports zeros, so those tell nothing. */
export function usageIn(call: ModelCall): Usage | undefined {
  const { counts, model } = answeredIn(call) ?? {};
  if (!counts || tokensOf(counts) === 0 || ![counts.input_tokens, counts.output_tokens].every(isCount))
    return undefined;
  return ofModel({ ...counts, calls: 1 }, model || askedIn(call.request)?.model);
}
