// What came of each tool call: it ran, failed, was rejected by the user, or is waiting.
import { isObject, type JsonObject } from "./content.ts";
import { isAdkPause } from "./events.ts";
import { asText, canonicalJson } from "./json.ts";
import { type Answer, approvalIn, unwrapped } from "./steps.ts";
import type { Transcript } from "./transcript.ts";

/** `unanswered` is for a call that only the tap saw, and to which the model was given no result. */
export type Outcome = "ran" | "failed" | "rejected" | "waiting" | "unanswered";

export interface RecordedCall {
  id?: string;
  name: string;
  args: JsonObject;
  /** Absent when it has none, or the agent does not tell. */
  response?: JsonObject;
  /** The tool inside which it was made, such as an agent that is used as one. */
  within?: string;
}

export interface MadeCall extends RecordedCall {
  outcome: Outcome;
  /** Only the tap saw it, so its outcome goes by what the model was told. */
  isTapped?: boolean;
}

/** A call that a stub answered, or that was refused because it fit none. */
export interface StubbedCall extends Pick<RecordedCall, "id" | "name" | "args"> {
  isRefused?: boolean;
}

/**
 * The error that a result reports, as Gemini, ADK's guide or MCP has it, or as tools that catch their own write it.
 * Adapters put what a tool threw in the first form.
 */
export function errorIn(response: JsonObject = {}): string | undefined {
  const { error, status, isError, success, result } = response;
  if (error) return asText(error);
  if (typeof result === "string" && result.startsWith("Error: ")) return result;
  return status === "error" || isError === true || success === false ? asText(response) : undefined;
}

/** Without ids, two calls are alike if they ask the same. */
export const isSameCall = (a: RecordedCall, b: RecordedCall): boolean =>
  a.name === b.name && (a.id && b.id ? a.id === b.id : canonicalJson(a.args) === canonicalJson(b.args));

/** A graph chooses the form of its answers, and LangChain's middleware takes a list of decisions. */
function saysNo(answer: Answer): boolean {
  const value = unwrapped(answer.response);
  const words = isObject(value) ? [value.decisions ?? value].flat().map((one) => Object(one).type) : [value];
  return approvalIn(answer) === false || words.some((word) => /^(?:no?|reject|deny|decline)$/i.test(String(word)));
}

interface Followed extends RecordedCall {
  /** The turn paused while it had no result. */
  hasWaited?: boolean;
  isDenied?: boolean;
  /** What the user answered in the tool's place. */
  answer?: JsonObject;
}

function followCalls({ turns, paused, pausedTurns = [] }: Transcript): Followed[] {
  const calls: Followed[] = [];
  // A model may use an id again, so the latest call has it. ADK's request for approval leads to the call that it is for.
  const byId = new Map<unknown, Followed>();
  const open = new Set<Followed>();
  for (const [at, events] of turns.entries()) {
    for (const { author, content } of events)
      for (const { function_call: made, function_response: result } of content?.parts ?? []) {
        if (made) {
          const { id, name = "", args = {} } = made;
          const awaited = isAdkPause(made) ? byId.get(Object(args.originalFunctionCall).id) : undefined;
          const call: Followed = { id, name, args };
          calls.push(call);
          open.add(call);
          if (id) byId.set(id, awaited ?? call);
          // ADK gives a call that waits an error for a result.
          if (awaited) open.add(Object.assign(awaited, { response: undefined, hasWaited: true }));
        }
        if (!result) continue;
        const call = byId.get(result.id) ?? [...open].find(({ name }) => name === result.name);
        if (author === "user") {
          // A graph's interrupt is no call, and is about whatever waits.
          for (const one of call ? [call] : open) one.isDenied = saysNo(result);
          if (call && call.name === result.name) call.answer = result.response;
        } else if (call && !(call.hasWaited && call.isDenied === undefined && errorIn(result.response))) {
          call.response = result.response ?? {};
          open.delete(call);
        }
      }
    if (pausedTurns.includes(at) || (paused && at === turns.length - 1)) for (const call of open) call.hasWaited = true;
  }
  return calls;
}

/** Every call of the attempt, with those made inside tools. A call that an agent lists with no result is taken to have run. */
export function callsMade(transcript: Transcript): MadeCall[] {
  const { innerCalls = [], stubbedCalls = [] } = transcript;
  const tapped = new Set<unknown>(transcript.tappedCallIds);
  const outcomeOf = (call: Followed): Outcome => {
    const { response, answer, hasWaited, isDenied } = call;
    const isStubbed = (): boolean => stubbedCalls.some((stubbed) => !stubbed.isRefused && isSameCall(stubbed, call));
    // A tool that gave a result has run, whatever the user said.
    if (response && (!errorIn(response) || isStubbed())) return "ran";
    if (isDenied) return "rejected";
    if (response) return "failed";
    if (tapped.has(call.id)) return "unanswered";
    return hasWaited && !answer ? "waiting" : "ran";
  };
  const inner = innerCalls.map((call): Followed => ({ ...call, hasWaited: true }));
  return [...followCalls(transcript), ...inner].map((call) => {
    const { id, name, args, within, response = call.answer } = call;
    return { id, name, args, response, within, outcome: outcomeOf(call), ...(tapped.has(id) && { isTapped: true }) };
  });
}
