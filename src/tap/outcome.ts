// Whether a replay came to the same transcript as its recording, but for ids and times that differ by themselves.
import { mapLeaves } from "../model/content.ts";
import { fromJson, toJson } from "../model/json.ts";
import { withTimes } from "../model/times.ts";
import type { Transcript } from "../model/transcript.ts";
import { type Digest, digestOf } from "./digest.ts";
import { type Clock, withoutTimes } from "./times.ts";

/** What differs by itself, in the order in which it comes. */
export interface Marks {
  /** The ids that frameworks draw at random, and the times of events. */
  values: string[];
  times: string[];
  date?: string;
}

const LABELS: Record<string, string> = {
  turns: "the conversation",
  reply: "the reply",
  endState: "the end state",
  agents: "the agent's set-up",
};
const MARK = "\0mark ";

/** Ids that frameworks draw for their own use: LangChain for each block of a result, and Mastra for a sub-agent's run. */
const isFrameworkId = (key: string, value: unknown): boolean =>
  typeof value === "string" && (key === "id" ? /^lc_[\da-f-]{36}$/.test(value) : /^subAgent\w+Id$/.test(key));

/** The transcript's fields as JSON, with a numbered mark for each such id and each time of an event. */
function marked({ date: _date, latencyMs: _latency, ...fields }: Transcript) {
  const { turns, paused = [], innerCalls = [], stubbedCalls = [] } = fields;
  const parts = turns.flat().flatMap(({ content }) => content?.parts ?? []);
  const calls = parts.flatMap((part) => part.function_call ?? part.function_response ?? []);
  const ids = new Set<unknown>([...calls, ...paused, ...innerCalls, ...stubbedCalls].flatMap(({ id }) => id ?? []));
  const values: string[] = [];
  const numbers = new Map<unknown, number>();
  function mark(this: object, key: string, value: unknown): unknown {
    const isTime = key === "event_time" && "author" in this;
    const isId = (/id$/i.test(key) && ids.has(value)) || isFrameworkId(key, value);
    if (!isTime && !isId) return value;
    if (isTime || !numbers.has(value)) numbers.set(value, values.push(value as string) - 1);
    return MARK + numbers.get(value);
  }
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const texts = given.sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, value]) => [name, toJson(value, mark)] as const);
  return { texts, values };
}

export function outcomeOf(transcript: Transcript, clock: Clock): { digest: Digest; marks: Marks } {
  const { texts, values } = marked(transcript);
  // A date in the user's own words has not moved by itself, so those are compared as they are.
  const asked = Buffer.from(toJson(transcript.turns.map(([first]) => first?.content?.parts?.map(({ text }) => text))));
  const parts = [
    { label: "the user's message", text: asked.toString("hex") },
    ...texts.map(([name, text]) => ({ label: LABELS[name] ?? "the transcript", text })),
  ];
  const times = texts.flatMap(([, text]) => withoutTimes(text, clock).times);
  return { digest: digestOf(parts, clock), marks: { values, times, date: transcript.date } };
}

/** Gives a transcript that matches a recording that one's ids and times, without which no judge's request would match. */
export function putMarks(transcript: Transcript, { values, times, date }: Marks): void {
  const recordedTimes = times.values();
  const unmark = (leaf: unknown): unknown =>
    typeof leaf === "string" && leaf.startsWith(MARK) ? values[Number(leaf.slice(MARK.length))] : leaf;
  for (const [name, text] of marked(transcript).texts)
    Object.assign(transcript, { [name]: mapLeaves(fromJson(withTimes(text, recordedTimes)), unmark) });
  transcript.date = date;
}
