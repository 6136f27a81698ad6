// What a tool gave for one call, as a recording tells it.
import { callsMade, isSameCall } from "../../model/calls.ts";
import { isObject, type JsonObject } from "../../model/content.ts";
import { isAdkPause } from "../../model/events.ts";
import { asText } from "../../model/json.ts";
import { unwrapped } from "../../model/steps.ts";
import type { StubRule } from "../../model/stubs.ts";
import type { Transcript } from "../../model/transcript.ts";
import type { EvalCase } from "../eval-case.ts";

export interface ToolResult {
  name: string;
  /** Absent when they were not recorded, as is `gave`. */
  args?: JsonObject;
  gave?: Omit<StubRule, "args">;
  /** An agent or a model worked inside it. */
  ranAgent?: boolean;
  /** It told the framework where to go next, which a stub cannot. */
  steers?: boolean;
}

/** A conversation as a case, and what its tools gave. */
export interface Recording {
  evalCase: EvalCase;
  results(): ToolResult[];
}

const FRAMEWORKS_NAMES = /^(?:transfer_to_agent|exit_loop|set_model_response|final_result(?:_\w+)?)$/;
/** Users name handoffs and output tools as they like, so those are known by what the framework answers. */
const FRAMEWORKS_ANSWERS =
  /^(?:\{"assistant":"[^"]*"\}$|Successfully transferred (?:back )?to \w+$|Final result processed\.$|Returning structured response:)/;

/** Handoffs, output tools and pauses are the framework's own work, which a stub would keep from happening. */
export const isFrameworksOwn = ({ name, gave }: ToolResult): boolean =>
  isAdkPause({ name }) || FRAMEWORKS_NAMES.test(name) || FRAMEWORKS_ANSWERS.test(asText(gave?.returns ?? ""));

/** Frameworks tell the model of an exception as `{error}` alone. With more keys, it is what the tool returned. */
export const stubGiving = (value: unknown): ToolResult["gave"] =>
  isObject(value) && Object.keys(value).join() === "error" && value.error && typeof value.error === "string"
    ? { error: value.error }
    : { returns: value };

/** Only a result that is no object is ever wrapped, so `{result: {...}}` is the tool's own. */
export const returnedIn = (response: JsonObject): unknown =>
  isObject(response.result) ? response : unwrapped(response);

/** Those of the calls that reached their tool. The user rejected or answered the others, or left them waiting. */
export function resultsInTranscript(transcript: Transcript): ToolResult[] {
  const fromUser = transcript.turns
    .flat()
    .flatMap(({ author, content }) => (author === "user" && content?.parts) || []);
  const answers = new Set(fromUser.flatMap((part) => part.function_response?.response ?? []));
  const refused = transcript.stubbedCalls?.filter(({ isRefused }) => isRefused) ?? [];
  const calls = callsMade(transcript);
  return calls.flatMap((call) => {
    const { name, args, response, outcome } = call;
    if (outcome === "rejected" || outcome === "waiting" || (response && answers.has(response))) return [];
    const hasResult = response && !refused.some((one) => isSameCall(one, call));
    const ranAgent = calls.some(({ within }) => within === name);
    return { name, args, ranAgent, ...(hasResult && { gave: stubGiving(returnedIn(response)) }) };
  });
}
