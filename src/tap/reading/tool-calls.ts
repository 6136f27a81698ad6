// The tool calls that the models of a turn asked for, each with what a model was then told of it.
import { asObject, callOf } from "../../agents/turn.ts";
import type { RecordedCall } from "../../model/calls.ts";
import { canonicalJson } from "../../model/json.ts";
import { appendTo } from "../../model/lists.ts";
import type { Answer, Call, Step } from "../../model/steps.ts";
import type { Answered } from "./formats/format.ts";
import { type Asked, textIn } from "./request.ts";

export interface Exchange {
  asked: Asked;
  answered: Answered;
}

export interface SeenCall extends RecordedCall {
  /** It was the model's only tool, and the model had to call it. */
  isForced: boolean;
}

export interface SeenCalls {
  calls: SeenCall[];
  /** The results with which the turn opens. Their calls were made in an earlier turn. */
  lateResults: Answer[];
  /** Whether a model was called while a tool had yet to answer, as when that tool is an agent. */
  hasInnerWork: boolean;
}

type Result = Step & { type: "result" };

const keysOf = ({ id, name, args }: RecordedCall): string[] => [
  ...(id ? [`${id} ${name}`] : []),
  canonicalJson([name, args]),
];

/** Calls that can each be taken once: by id or, as ids are often dropped or made anew, by name and arguments. */
export class CallPool<T extends RecordedCall> {
  private readonly byKey = new Map<string, { calls: T[]; next: number }>();
  readonly left = new Set<T>();

  constructor(calls: T[] = []) {
    for (const call of calls) this.add(call);
  }

  add(call: T): void {
    this.left.add(call);
    for (const key of keysOf(call)) {
      if (!this.byKey.has(key)) this.byKey.set(key, { calls: [], next: 0 });
      this.byKey.get(key)?.calls.push(call);
    }
  }

  take(like: RecordedCall): T | undefined {
    for (const key of keysOf(like)) {
      const queue = this.byKey.get(key);
      while (queue && queue.next < queue.calls.length) {
        const call = queue.calls[queue.next++] as T;
        if (this.left.delete(call)) return call;
      }
    }
    return undefined;
  }
}

interface Told {
  result: Result;
  /** Its call, as the request repeats it. */
  call?: Call;
  /** Nothing of the model's follows it. */
  isFresh: boolean;
}

/** The results in a request. Gemini's have no ids, and come in the order of the calls before them. */
function resultsIn({ messages }: Asked): Told[] {
  const lastOfModel = messages.findLastIndex(({ from }) => from === "model");
  const byId = new Map<unknown, Call>();
  let byName = new Map<unknown, Call[]>();
  return messages.flatMap(({ steps }, at) => {
    const calls = steps.filter((step) => step.type === "call");
    if (calls.length > 0) byName = new Map();
    for (const call of calls.reverse()) {
      if (call.id) byId.set(call.id, call);
      appendTo(byName, call.name, call);
    }
    return steps
      .filter((step) => step.type === "result")
      .map((result) => ({
        result,
        call: byId.get(result.id) ?? byName.get(result.name)?.pop(),
        isFresh: at > lastOfModel,
      }));
  });
}

export function callsSeenIn(exchanges: Exchange[]): SeenCalls {
  const seen: SeenCalls = { calls: [], lateResults: [], hasInnerWork: false };
  const open = new CallPool<SeenCall>();
  const byId = new Map<unknown, SeenCall>();
  /** Some servers use an id again, and then an older result under it is another call's. */
  const reused = new Set<unknown>();
  /** The open call that was given each text as an argument. */
  const byArgument = new Map<unknown, SeenCall>();
  const takeCallOf = ({ result, call, isFresh }: Told): SeenCall | undefined => {
    const known = byId.get(result.id);
    if (known && (call?.name ?? known.name) === known.name) return open.left.delete(known) ? known : undefined;
    // Without its id, only a fresh result can be told from that of an equal call earlier in the conversation.
    return isFresh && call ? open.take(callOf(call)) : undefined;
  };
  const settle = (told: Told): void => {
    const call = takeCallOf(told);
    if (call) call.response = asObject(told.result.value, "result");
  };
  for (const [at, { asked, answered }] of exchanges.entries()) {
    const told = resultsIn(asked);
    for (const one of told) if (one.isFresh || !reused.has(one.result.id)) settle(one);
    if (at === 0 && asked.messages.at(-1)?.steps.at(-1)?.type === "result")
      seen.lateResults = told
        .filter(({ isFresh }) => isFresh)
        .map(({ result: { id, name, value }, call }) => ({
          id,
          name: name ?? call?.name,
          response: asObject(value, "result"),
        }));

    seen.hasInnerWork ||= open.left.size > 0;
    const caller = byArgument.get(textIn(asked.messages.find(({ from }) => from === "user")?.steps ?? []));
    const within = caller && open.left.has(caller) ? caller.name : undefined;
    const isForced = asked.tools.length === 1 && asked.format.forcesCall(asked.body);
    const oldIds = new Set(told.map(({ result }) => result.id));
    for (const step of answered.steps) {
      // A service that runs a tool itself tells the result in the same answer.
      if (step.type === "result") settle({ result: step, isFresh: true });
      if (step.type !== "call") continue;
      const call: SeenCall = { ...callOf(step), within, isForced };
      seen.calls.push(call);
      open.add(call);
      if (oldIds.has(call.id)) reused.add(call.id);
      if (call.id) byId.set(call.id, call);
      for (const value of Object.values(call.args)) byArgument.set(value, call);
    }
  }
  return seen;
}
