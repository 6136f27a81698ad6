// Finds the attempt that a server made a model call for. A wrong tie is much worse than none, so any doubt gives none.
import { asObject } from "../../agents/turn.ts";
import { mapLeaves } from "../../model/content.ts";
import { appendTo } from "../../model/lists.ts";
import type { Step } from "../../model/steps.ts";
import type { ModelCall, ModelRequest } from "../model-call.ts";
import { answeredIn } from "./answer.ts";
import { readOnce } from "./once.ts";
import { type Asked, askedIn, type Message, textIn } from "./request.ts";
import { textsFoundIn } from "./texts-found.ts";

export interface Open {
  /** The user's messages so far. */
  said: string[];
  calls: ModelCall[];
}

/** Some servers number their calls from 0 in every answer. An id of this length is taken to be random. */
const UNIQUE_ID_LENGTH = 12;

const idsIn = (steps: Step[]): string[] => steps.flatMap((step) => ("id" in step && step.id) || []);

/** What a later request of the same attempt may repeat of an answer. */
interface Traces {
  /** Its ids and its text, as they come back in the conversation. */
  echoes: Set<string>;
  /** What may be handed to a sub-agent as its user's message: its text, and each text in its arguments or its JSON. */
  passed: string[];
}

const readTraces = readOnce((call: ModelCall): Traces => {
  const { steps = [], id = "" } = answeredIn(call) ?? {};
  const text = textIn(steps).trim();
  const passed = [text];
  const data = [text, ...steps.flatMap((step) => (step.type === "call" ? [step.args] : []))].map((one) =>
    asObject(one, ""),
  );
  mapLeaves(data, (leaf) => typeof leaf === "string" && passed.push(leaf.trim()));
  return { echoes: new Set([id, text, ...idsIn(steps)].filter(Boolean)), passed: [...new Set(passed)] };
});

const tracesOf = ({ calls }: Open): Traces[] => calls.flatMap((call) => (call.answer && readTraces(call)) || []);

/** The attempts that were given the newest of these that any was given. */
function givenNewest<T extends Open>(echoes: string[], attempts: T[]): T[] {
  if (echoes.length === 0) return [];
  const places = new Map(echoes.map((echo, at) => [echo, at]));
  const newest = attempts.map((attempt) => {
    let place = -1;
    for (const traces of tracesOf(attempt))
      for (const echo of traces.echoes) place = Math.max(place, places.get(echo) ?? -1);
    return place;
  });
  const last = newest.reduce((a, b) => Math.max(a, b), 0);
  return attempts.filter((_, at) => newest[at] === last);
}

/** The user's texts, newest first, with those together that no message of the model's stands between. */
function userTurns(messages: Message[]): string[][] {
  const turns: string[][] = [[]];
  for (const { from, steps } of messages) {
    if (from === "model") turns.push([]);
    const texts = from === "user" ? steps.flatMap((step) => (step.type === "text" && step.text.trim()) || []) : [];
    // A message of several blocks may have been said as one text.
    for (const text of texts.length > 1 ? [...texts, textIn(steps).trim()] : texts) turns.at(-1)?.push(text);
  }
  return turns.filter((texts) => texts.length > 0).reverse();
}

/** Says which attempts account for all that is known in a turn's texts. That is undefined when nothing in them is known. */
function ownersAmong<T extends Open>(attempts: T[]): (texts: string[]) => T[] | undefined {
  const owners = new Map<string, T[]>();
  for (const attempt of attempts) {
    const said = attempt.said.map((text) => text.trim());
    for (const text of [...said, ...tracesOf(attempt).flatMap(({ passed }) => passed)])
      if (text) appendTo(owners, text, attempt);
  }
  return (texts) => {
    const exact = texts.filter((text) => owners.has(text));
    const found = exact.length > 0 ? exact : textsFoundIn(texts.join("\n"), [...owners.keys()]);
    const sets = [...new Set(found)].map((text) => new Set(owners.get(text)));
    return sets.length > 0 ? attempts.filter((attempt) => sets.every((set) => set.has(attempt))) : undefined;
  };
}

/** What the request repeats of earlier answers, oldest first. */
function echoesIn({ messages, body }: Asked): { ids: string[]; all: string[] } {
  const previous = typeof body.previous_response_id === "string" ? [body.previous_response_id] : [];
  const all = messages.flatMap(({ from, steps }) => [from === "model" ? textIn(steps).trim() : "", ...idsIn(steps)]);
  return {
    ids: [...previous, ...messages.flatMap(({ steps }) => idsIn(steps))],
    all: [...previous, ...all].filter(Boolean),
  };
}

function candidatesFor<T extends Open>(asked: Asked, open: T[]): T[] {
  const [latest = [], ...earlier] = userTurns(asked.messages);
  const echoes = echoesIn(asked);
  const ownersIn = ownersAmong(open);
  let candidates = ownersIn(latest);
  const byId = givenNewest(
    echoes.ids.filter((id) => id.length >= UNIQUE_ID_LENGTH),
    open,
  );
  if (byId.length > 0) return byId.filter((attempt) => candidates?.includes(attempt) ?? true);

  // An earlier message may be an example, or the seeded history of an attempt in its first turn. Where that could be so,
  // it counts only for an attempt whose own answer came back with it.
  let needsEcho = !candidates;
  for (const texts of earlier) {
    if (candidates && candidates.length <= 1) break;
    const owners = ownersIn(texts);
    if (!owners) continue;
    const isOwner = new Set(owners);
    needsEcho ||= (candidates ?? []).some((attempt) => !isOwner.has(attempt) && attempt.said.length <= 1);
    candidates = candidates?.filter((attempt) => isOwner.has(attempt)) ?? owners;
  }
  if (!candidates || (candidates.length <= 1 && !needsEcho)) return candidates ?? [];
  // An attempt with no calls may have been given the same answer, in a call that could not be tied.
  return candidates.every(({ calls }) => calls.length > 0) ? givenNewest(echoes.all, candidates) : [];
}

/** The one open attempt that the request belongs to. The instruction is the same for all, so it plays no part. */
export function tieCall<T extends Open>(request: ModelRequest, open: T[]): T | undefined {
  if (open.length <= 1) return open[0];
  const asked = askedIn(request);
  const candidates = asked ? candidatesFor(asked, open) : [];
  return candidates.length === 1 ? candidates[0] : undefined;
}
