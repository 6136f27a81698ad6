// Adds to a reply what the adapter saw at the tools themselves.
import { errorIn, isSameCall, type RecordedCall, type StubbedCall } from "../../model/calls.ts";
import { isObject, type JsonObject, type Part } from "../../model/content.ts";
import { unwrapped } from "../../model/steps.ts";
import type { Observable, Reply } from "../../model/transcript.ts";
import { addUsage } from "../../model/usage.ts";
import type { ToolReport, ToolRun } from "../../workers/protocol.ts";
import { readAgentSetups } from "../adk/events.ts";
import { asObject, callOf, sumUsage } from "../turn.ts";

const callIn = ({ id, name, args }: ToolRun): RecordedCall => callOf({ id: id ?? undefined, name, args });

const responseOf = ({ hasEnded, error, result }: ToolRun): JsonObject | undefined =>
  hasEnded ? (error ? { error } : asObject(result, "result")) : undefined;

export const stubbedCallsIn = ({ runs }: ToolReport): StubbedCall[] =>
  runs
    .filter(({ stub }) => stub)
    .map((run) => ({ ...callIn(run), ...(run.stub === "refused" && { isRefused: true }) }));

/** Frameworks give the model an exception as a sentence, and an object as its `repr`. */
function correctResult(result: NonNullable<Part["function_response"]>, run: ToolRun): void {
  const told = unwrapped(result.response);
  if (run.error && (typeof result.response?.result === "string" || !errorIn(result.response)))
    result.response = { error: told || run.error };
  else if (typeof told === "string" && told.startsWith("{") && isObject(run.result)) result.response = run.result;
}

/** `earlier` are the calls that paused in an earlier turn, and may have run in this one. */
export function withToolRuns(reply: Reply, report: ToolReport, earlier: RecordedCall[]): Reply {
  const parts = reply.events.flatMap(({ content }) => content?.parts ?? []);
  const results = parts.flatMap((part) => part.function_response ?? []);
  const calls = parts.flatMap(({ function_call: call }) => (call ? { name: "", args: {}, ...call } : []));
  const unmatched = [...calls, ...earlier];
  const innerCalls: RecordedCall[] = [];
  for (const run of report.runs) {
    const at = unmatched.findIndex((call) => isSameCall(call, callIn(run)));
    const [call] = at < 0 ? [] : unmatched.splice(at, 1);
    const resultAt = call && run.hasEnded ? results.findIndex(({ id }) => id && id === call.id) : -1;
    for (const result of resultAt < 0 ? [] : results.splice(resultAt, 1)) correctResult(result, run);
    if (!call) innerCalls.push({ ...callIn(run), response: responseOf(run), within: run.within ?? undefined });
  }
  const waiting = reply.ending.type === "paused" ? [...calls, ...earlier] : [];
  earlier.splice(0, earlier.length, ...waiting);

  const inner = sumUsage(report.innerUsage);
  if (reply.usage && inner) addUsage(reply.usage, inner);
  const unseen: Observable[] = report.innerUsage.length > 0 && !inner ? ["tokens"] : [];
  // Any tool may run an agent, and only the seams would show it.
  if (report.lacksSeams && parts.some((part) => part.function_call ?? part.function_response))
    unseen.push("inner_calls", "tokens");
  return {
    ...reply,
    agents: readAgentSetups(report.agents) ?? reply.agents,
    innerCalls,
    stubbedCalls: stubbedCallsIn(report),
    ...(unseen.length > 0 && { unseen: [...new Set([...(reply.unseen ?? []), ...unseen])] }),
  };
}
