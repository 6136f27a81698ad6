// Assertions on what came of the agent's tool calls.
import { z } from "zod";
import { callsMade, errorIn, type MadeCall } from "../model/calls.ts";
import { covers } from "../model/covers.ts";
import { describeCalls, type ToolCall } from "../model/events.ts";
import { toJson } from "../model/json.ts";
import { unwrapped } from "../model/steps.ts";
import { clip, oneLine, plural } from "../model/text.ts";
import type { AssertionType } from "./assertion-types.ts";
import type { Test } from "./metric.ts";
import { isCallLike } from "./trajectory.ts";

interface Wanted extends ToolCall {
  times?: number;
  result?: unknown;
}

const toolName = z.string().trim().min(1);
const callSchema = z.union([
  toolName.transform((name) => ({ name })),
  z.strictObject({
    name: toolName,
    args: z.record(z.string(), z.unknown()).optional(),
    times: z.int().min(1).optional(),
    result: z.unknown().optional(),
  }),
]);

function callsIn(value: unknown, takesMore: boolean): Wanted[] {
  const calls: Wanted[] | undefined = z.array(callSchema).min(1).safeParse([value].flat()).data;
  const form = takesMore ? "{name, args, times, result} with times from 1" : "{name, args}";
  if (!calls || (!takesMore && calls.some(({ times, result }) => times || result !== undefined)))
    throw new Error(`its value must be a tool's name, ${form}, or a list of those`);
  // No tool has such a name, so forbidding it would pass every run.
  const odd = calls.find(({ name }) => /[,{[(|;*$<\s]/.test(name));
  if (odd) throw new Error(`"${odd.name}" is not one tool's name. Write a list of names, or {name, args}`);
  return calls;
}

function describeMade(calls: MadeCall[]): string {
  const described = calls.map((call) => {
    const error = errorIn(call.response);
    const outcome = {
      ran: error && "gave an error",
      failed: "failed",
      rejected: "was rejected",
      waiting: "is waiting",
      unanswered: "the model was given no result",
    };
    const remarks = [call.within && `inside ${call.within}`, outcome[call.outcome], error && oneLine(error, 150)];
    return describeCalls([call], 2000) + (remarks.some(Boolean) ? ` [${remarks.filter(Boolean).join(": ")}]` : "");
  });
  return clip(described.join(", "), 2000) || "no calls";
}

/** A test of the calls, which lists them all when it fails. */
const ofCalls =
  (faultsIn: (made: MadeCall[]) => string[]): Test =>
  (transcript) => {
    const made = callsMade(transcript);
    const faults = faultsIn(made);
    return faults.length > 0 ? `${faults.join("\n")}\nActual: ${describeMade(made)}` : undefined;
  };

const listed = (label: string, calls: ToolCall[]): string[] =>
  calls.length > 0 ? [`${label}: ${describeCalls(calls, 500)}`] : [];

function whyNotRun(wanted: Wanted, made: MadeCall[]): string[] {
  const { times, result } = wanted;
  const hasResult = ({ response }: MadeCall): boolean =>
    response !== undefined && (covers(result, response) || covers(result, unwrapped(response)));
  const alike = made.filter((call) => isCallLike(wanted, call));
  // A case that spells out an error as the result means that one.
  const isExpectedError = (call: MadeCall): boolean =>
    call.outcome === "failed" && result !== undefined && hasResult(call);
  const ran = alike.filter((call) => call.outcome === "ran" || isExpectedError(call));
  const name = describeCalls([wanted], 500);
  if (ran.length === 0) return alike.length > 0 ? [`Did not run: ${name}`] : [];
  if (times && ran.length !== times) return [`Ran ${plural(ran.length, "time")}, not ${times}: ${name}`];
  if (result === undefined || (times ? ran.every(hasResult) : ran.some(hasResult))) return [];
  const given = ran.map(({ response }) => (response ? toJson(unwrapped(response)) : "no result that is known"));
  return [`${name} gave ${clip(given.join(" and "), 500)}, and should give ${clip(toJson(result), 500)}`];
}

/** A call counts as made only if it ran, and as not made only if there was none or the user rejected it. */
export const toolCalled: AssertionType = ({ value }, wanted) => {
  const calls = callsIn(value, wanted);
  const test = ofCalls((made) => {
    const tried = wanted ? made : made.filter(({ outcome }) => outcome !== "rejected");
    const wrong = calls.filter((call) => tried.some((one) => isCallLike(call, one)) !== wanted);
    if (!wanted) return listed("Called", wrong);
    return [...listed("Not called", wrong), ...calls.flatMap((call) => whyNotRun(call, made))];
  });
  const needsEveryCall = !wanted || calls.some(({ times }) => times);
  return { needs: "tool_calls", test, calls: { named: calls, wanted }, needsEveryCall };
};

/** Whether the model was given an error for a result, be it a stub's. With no value, any tool is meant. */
export const toolError: AssertionType = ({ value }, wanted) => {
  const calls = value == null || value === true ? [] : callsIn(value, false);
  const test = ofCalls((made) => {
    const erred = made.filter(({ outcome, response }) => outcome !== "rejected" && errorIn(response));
    const isMeant = (one: MadeCall): boolean => calls.length === 0 || calls.some((call) => isCallLike(call, one));
    if (wanted && calls.length === 0) return erred.length > 0 ? [] : ["No tool gave an error."];
    if (wanted)
      return listed(
        "No error from",
        calls.filter((call) => !erred.some((one) => isCallLike(call, one))),
      );
    const tapped = made.find((one) => isMeant(one) && one.isTapped);
    if (tapped && !erred.some(isMeant))
      throw new Error(
        `${tapped.name} was seen only in the agent's model calls, which do not show whether a tool ran well: a framework may pass an exception on as plain text. Have the agent report each call with its result or error`,
      );
    const untold = made.find((one) => isMeant(one) && one.outcome === "ran" && !one.response);
    if (untold && !erred.some(isMeant))
      throw new Error(
        `the agent does not report what came of ${untold.name}. Have it give each call's result or error`,
      );
    return listed("An error from", erred.filter(isMeant));
  });
  return { needs: "tool_calls", test, calls: { named: calls, wanted }, needsEveryCall: !wanted };
};
