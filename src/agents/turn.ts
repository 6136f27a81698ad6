// The one form in which every framework's adapter and every protocol tells what an agent did in a turn.

import { type Content, isObject, type JsonObject, type Part, textContent, textOf } from "../model/content.ts";
import { errorLeftIn, UNANSWERED } from "../model/ending.ts";
import { type AgentEvent, type AgentSetup, finalResponse } from "../model/events.ts";
import { asText, isTooDeep, MAX_DEPTH, toJson, tryJson } from "../model/json.ts";
import type { Call, Step, TurnResult } from "../model/steps.ts";
import type { Evidence, Observable, Reply } from "../model/transcript.ts";
import { addUsage, noUsage, ofModel, type Usage } from "../model/usage.ts";
import { chatCounts } from "../services/token-counts.ts";
import type { Seed, Session } from "./agent.ts";

export interface Turn extends TurnResult {
  steps: Step[];
  usage?: Usage;
  hidesToolCalls?: boolean;
  /** It could have said that it made none, so its silence does not mean that. */
  omitsToolCalls?: boolean;
  agents?: Record<string, AgentSetup>;
}

export interface TurnRequest {
  message: Content;
  /** The conversation before the message, with the seeded history. */
  past: AgentEvent[];
  state: JsonObject;
}

/** A service that counts no tokens is reported as zeros, so those tell nothing. Each entry may name its `model`. */
export function sumUsage(entries: unknown[]): Usage | undefined {
  const total = noUsage();
  for (const entry of entries) {
    const counts = chatCounts(entry);
    if (!counts || counts.input_tokens + counts.output_tokens === 0) return undefined;
    addUsage(total, ofModel(counts, (entry as JsonObject).model));
  }
  return entries.length > 0 ? total : undefined;
}

export const passagesIn = (context: unknown): string[] =>
  [context ?? []]
    .flat()
    .map(asText)
    .filter((passage) => passage.trim());

/** A value as a JSON object, which a model or a tool may have written as text. Any other goes under `key`. */
export function asObject(value: unknown, key: string): JsonObject {
  const parsed = typeof value === "string" && /^\s*\{/.test(value) ? tryJson(value) : value;
  return isObject(parsed) && !isTooDeep(parsed) ? parsed : { [key]: value ?? null };
}

export const callOf = ({ id, name, args }: Call) => ({ ...(id && { id }), args: asObject(args || {}, "input"), name });

function mediaPart(url: string, mime_type: string | undefined): Part {
  const [head, type] = /^data:([^;,]*)[^,]{0,200};base64,/.exec(url) ?? [];
  if (!head) return { file_data: { mime_type, file_uri: url } };
  return { inline_data: { mime_type: type || mime_type, data: url.slice(head.length) } };
}

/** `toolNames` holds the name of each call so far by its id, since a result need not repeat it. */
function eventsOf(steps: Step[], rootName: string, toolNames: Map<unknown, string>): AgentEvent[] {
  const events: AgentEvent[] = [];
  let author = rootName;
  let open: Part[] | undefined;
  const say = (part: Part): void => {
    const last = open?.at(-1);
    // A stream's pieces are one text. Kept apart, they would split a secret so that it is not hidden.
    if (part.text && last?.text && part.thought === last.thought) {
      last.text += part.text;
      return;
    }
    if (!open || (part.text && last?.function_call)) {
      open = [];
      events.push({ author, content: { parts: open, role: "model" } });
    }
    open.push(part);
  };
  for (const step of steps) {
    if (step.type === "message") {
      open = undefined;
      author = step.author ?? author;
    }
    if (step.type === "text" && step.text) say({ text: step.text });
    if (step.type === "thought" && step.text) say({ text: step.text, thought: true });
    if (step.type === "media") say(mediaPart(step.url, step.mime_type));
    if (step.type === "call") {
      toolNames.set(step.id, step.name);
      say({ function_call: callOf(step) });
    }
    if (step.type === "result") {
      const { id, name = toolNames.get(id) ?? "", value } = step;
      const function_response = { ...(id && { id }), name, response: asObject(value, "result") };
      events.push({ author, content: { parts: [{ function_response }], role: "user" } });
      open = undefined;
    }
  }
  return events;
}

function stateDelta(before: JsonObject, after: JsonObject, written: string[] = []): JsonObject | undefined {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const changed = keys.filter((key) => written.includes(key) || toJson(before[key]) !== toJson(after[key]));
  return changed.length > 0 ? Object.fromEntries(changed.map((key) => [key, after[key] ?? null])) : undefined;
}

function observationsIn(turn: Turn): Omit<Reply, "events" | "ending"> {
  const {
    steps,
    likelyReplyKey,
    doubt,
    written = [],
    state,
    context,
    hidesToolCalls,
    omitsToolCalls,
    usage,
    agents,
  } = turn;
  const evidence = steps.flatMap((step): Evidence[] =>
    step.type === "source" ? [{ kind: "source", name: step.name, part: { text: asText(step.value ?? null) } }] : [],
  );
  const isHidden = { tool_calls: hidesToolCalls, some_calls: omitsToolCalls, state: !state, tokens: !usage };
  return {
    usage,
    agents,
    evidence,
    unseen: Object.entries(isHidden).flatMap(([what, hidden]) => (hidden ? (what as Observable) : [])),
    context: context === undefined ? undefined : passagesIn(context),
    likelyReplyKey,
    doubt: doubt ?? (state && errorLeftIn(state, written)),
  };
}

/** The reply, where it need not be the last thing said: the framework's own result, or what was said apart from asides. */
function outputOf({ output, steps }: Turn): string | undefined {
  if (output != null) return asText(output);
  const own = steps.filter((step) => !("isAside" in step && step.isAside));
  return own.length < steps.length ? textOf(finalResponse(eventsOf(own, "", new Map()))) : undefined;
}

/** A session for an agent whose turns `ask` gives in this form. */
export function turnSession(
  seed: Seed,
  rootName: string,
  ask: (request: TurnRequest, signal: AbortSignal) => Promise<Turn>,
): Session {
  let { state, history: past } = seed;
  const toolNames = new Map<unknown, string>();
  return {
    async send(message, signal) {
      const turn = await ask({ message, past, state }, signal);
      if (isTooDeep(turn)) throw new Error(`the agent's reply is nested deeper than the limit of ${MAX_DEPTH} levels`);
      const events = eventsOf(turn.steps, rootName, toolNames);
      const author = events.at(-1)?.author ?? rootName;
      const output = turn.ending.type === "paused" ? undefined : outputOf(turn);
      const isEmpty = turn.ending.type === "finished" && output?.trim() === "";
      if (output && output !== textOf(finalResponse(events)))
        events.push({ author, content: textContent("model", output) });
      const state_delta = turn.state && stateDelta(state, turn.state, turn.written);
      if (state_delta) events.push({ author, state_delta });
      state = turn.state ?? state;
      past = [...past, { author: "user", content: message }, ...events];
      return { events, ending: isEmpty ? UNANSWERED : turn.ending, ...observationsIn(turn) };
    },
  };
}
