import { block } from "../judges/blocks.ts";
import { type Case, referenceText } from "../model/case.ts";
import { type Content, isObject, type JsonObject, mediaOf, type Part, textOf } from "../model/content.ts";
import { type AgentEvent, describeCalls } from "../model/events.ts";
import { canonicalJson, toJson } from "../model/json.ts";
import { type Evidence, historyOf, type Transcript } from "../model/transcript.ts";
import { liftMedia } from "./encoded-media.ts";

/** Text and media in the order that the judge reads them. */
type Piece = string | Part;

const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
/** Each is said only where it applies. In the judges' instructions it would make every earlier score incomparable. */
const NOTES = {
  evidence: "The next block has what the agent's searches, steps and files held. It counts as tool results do.\n",
  paused:
    "The agent ended paused. It waits for an answer to the calls in the next block, which have not been carried out.\n",
  innerCalls: "The next block has the calls that were made inside the agent's tools, with their results.\n",
  endState: "The next block is what the application's data held afterwards. It counts as tool results do.\n",
  unseen: "The agent did not report whether it called tools.\n",
};
const READABLE_FILE = /^image\/(?:png|jpeg|webp|gif)$|^application\/pdf$/;

type Stringify = (value: unknown) => string;

/** Writes parts of these events as JSON, without what differs between equal runs and would defeat the cache. */
export function stableJsonFor(events: AgentEvent[]): Stringify {
  const parts = events.flatMap((event) => event.content?.parts ?? []);
  const label = ({ id, name }: JsonObject): string => toJson([id, name]);
  // ADK repeats a call's id inside the arguments of its request for confirmation, beside the call's name.
  const calls = new Set(parts.flatMap((part) => part.function_call ?? part.function_response ?? []).map(label));
  return (value) =>
    toJson(value, function (this: JsonObject, key, inner: unknown) {
      const varies = key === "id" ? calls.has(label(this)) : key === "event_time" && "author" in this;
      return varies ? undefined : inner;
    });
}

/** What was retrieved in this attempt, where the agent tells, and else what the case says. */
export function contextText({ fields: { context } }: Case, transcript?: Transcript): string | undefined {
  if (transcript?.context) return transcript.context.join("\n\n") || "(Nothing was retrieved.)";
  if (context === undefined || typeof context === "string") return context;
  if (
    typeof context === "object" &&
    Object.values(context ?? {}).every((item) => typeof item === "string" && !item.trim())
  )
    return "";
  return isObject(context) && Array.isArray(context.parts) ? textOf(context) : toJson(context);
}

export function describeDate({ date }: Transcript): string | undefined {
  const weekday = WEEKDAYS[new Date(date ?? "").getUTCDay()];
  return weekday && `${weekday}, ${date} (UTC)`;
}

export const dateBlock = (transcript: Transcript): string => block("date", describeDate(transcript));

const message = (tag: string, content: Content | undefined, attributes?: Record<string, string>): Piece[] => [
  block(
    tag,
    textOf(content) || (mediaOf(content).length > 0 ? "(see the attachment that follows)" : undefined),
    attributes,
  ),
  ...mediaOf(content),
];

function eventPieces({ author = "", content }: AgentEvent, json: Stringify): Piece[] {
  return (content?.parts ?? []).flatMap((part) => {
    const { function_call: call, function_response: result, thought, text, inline_data, file_data, ...other } = part;
    if (thought) return [];
    if (call) return block("tool_call", json(call.args ?? {}), { name: call.name ?? "" });
    if (result)
      return [
        block("tool_result", json(result.response ?? {}), { name: result.name ?? "" }),
        ...mediaOf(result as Content),
      ];
    if (text === undefined && !inline_data && !file_data)
      return block("step", canonicalJson({ ...other, thought_signature: undefined }));
    return author === "user"
      ? message("user", { parts: [part] })
      : message("assistant", { parts: [part] }, { name: author });
  });
}

function section(tag: string, pieces: Piece[]): Piece[] {
  return pieces.some(Boolean) ? [`<${tag}>\n`, ...pieces, `</${tag}>\n`] : [];
}

export function toParts(pieces: Piece[]): Part[] {
  const parts: Part[] = [];
  const lifted = new Map<string, Part>();
  for (const piece of pieces) {
    const known = lifted.size;
    const last = parts.at(-1);
    const text = typeof piece === "string" ? liftMedia(piece, lifted) : "";
    if (typeof piece !== "string") parts.push({ inline_data: piece.inline_data, file_data: piece.file_data });
    else if (last?.text !== undefined) last.text += text;
    else if (text) parts.push({ text });
    if (lifted.size > known) parts.push(...[...lifted.values()].slice(known));
  }
  return parts;
}

/** A file that the agent saved can be of any kind, and one that a judge does not take would fail the case. */
function evidencePieces({ kind, name = "", part }: Evidence): Piece[] {
  const type = (part.inline_data ?? part.file_data)?.mime_type ?? "";
  const textFile = /^text\/|json$|xml$/.test(type) && part.inline_data;
  const text = textFile ? Buffer.from(textFile.data ?? "", "base64").toString() : part.text;
  if (text !== undefined) return [block(kind, text, { name })];
  return part.inline_data && READABLE_FILE.test(type)
    ? message(kind, { parts: [part] }, { name })
    : [block(kind, `(a file of type ${type || "unknown"}, which cannot be shown)`, { name })];
}

export function evidenceView({ evidence = [], innerCalls, endState }: Transcript): Piece[] {
  const inner = innerCalls?.map(({ id: _id, ...call }) => call);
  return [
    ...(evidence.length > 0 ? [NOTES.evidence, ...section("evidence", evidence.flatMap(evidencePieces))] : []),
    ...(inner ? [NOTES.innerCalls, block("inner_calls", toJson(inner))] : []),
    ...(endState === undefined ? [] : [NOTES.endState, block("end_state", toJson(endState))]),
  ];
}

function agentPieces(testCase: Case, transcript: Transcript): Piece[] {
  const agents = Object.entries(transcript.agents ?? {}).flatMap(([name, { instruction, tools }]) => [
    block("instruction", instruction || undefined, { agent: name }),
    block("tools", tools?.length ? toJson(tools) : undefined, { agent: name }),
  ]);
  return section("agent", [...message("instruction", testCase.instruction), ...agents]);
}

/** How to read `traceView`. */
export const VIEW_GUIDE = `<agent> is how the agent was set up. <history> is earlier conversation that it was given and is not to be graded on.
<prompt> is the user's message, <trace> all that followed in order, and <response> the agent's final reply. <reference> is a correct answer. A block is absent when there is nothing to put in it.`;

/** The whole run, for a judge. */
export function traceView(
  testCase: Case,
  transcript: Transcript,
  { withReference }: { withReference: boolean },
): Piece[] {
  const seeded = historyOf(testCase, transcript);
  const events = transcript.turns.flat();
  const response = transcript.reply;
  const json = stableJsonFor([...seeded, ...events]);
  const prompt = events[0]?.author === "user" ? events.shift() : undefined;
  // The reply has a block of its own.
  const last = events.at(-1)?.content;
  const onlySpeaks = last?.parts?.every((part) => part.text !== undefined || part.inline_data || part.file_data);
  const isTheReply = textOf(last) === textOf(response) && mediaOf(last).length <= mediaOf(response).length;
  if (response && last && isTheReply && onlySpeaks) events.pop();
  const hasState = Object.keys(transcript.state ?? {}).length > 0;
  return [
    ...agentPieces(testCase, transcript),
    dateBlock(transcript),
    block("context", contextText(testCase, transcript)),
    block("initial_state", testCase.sessionState && toJson(testCase.sessionState)),
    ...section(
      "history",
      seeded.flatMap((event) => eventPieces(event, json)),
    ),
    ...message("prompt", prompt?.content),
    ...section(
      "trace",
      events.flatMap((event) => eventPieces(event, json)),
    ),
    transcript.unseen?.includes("tool_calls") ? NOTES.unseen : "",
    ...evidenceView(transcript),
    transcript.paused ? NOTES.paused : "",
    block("paused", transcript.paused && describeCalls(transcript.paused, Number.POSITIVE_INFINITY)),
    block("final_state", hasState ? toJson(transcript.state) : undefined),
    ...message("response", response),
    ...(withReference ? message("reference", testCase.reference) : []),
  ];
}

/** Only what the dataset says, so it is the same whatever the agent did, and however it was set up. */
export function caseView(testCase: Case): Piece[] {
  const history = testCase.history.map((event) => ({ ...event, author: event.author === "user" ? "user" : "agent" }));
  const later = (testCase.followUps ?? []).flatMap((said): Piece[] => {
    if (typeof said === "string") return [block("user", said)];
    return "function_response" in said ? [block("user", toJson(said))] : message("user", said);
  });
  const json = stableJsonFor(history);
  return [
    ...message("instruction", testCase.instruction),
    block("context", contextText(testCase)),
    block("initial_state", testCase.sessionState && toJson(testCase.sessionState)),
    ...section(
      "history",
      history.flatMap((event) => eventPieces(event, json)),
    ),
    ...message("prompt", testCase.opening),
    ...section("later_messages", later),
    block("user_plan", testCase.scenario?.plan),
    block("expected_tool_calls", testCase.expectedToolCalls && toJson(testCase.expectedToolCalls)),
    block("reference", referenceText(testCase) || undefined),
  ];
}

/** A claim about time can be checked against the date only where a number or a day is named. */
const NAMES_A_TIME = /\d|day|tomorrow|tonight|week|month|year/i;

/** The date, if it cannot change any judgement of this attempt. A cached judgement from another day then still holds. */
export function idleDate(testCase: Case, transcript: Transcript): string | undefined {
  const { eval_case_id: _id, id: _alias, agent_data: _events, ...fields } = testCase.fields;
  const mayNameTime = (piece: Piece): boolean => typeof piece !== "string" || NAMES_A_TIME.test(piece);
  const view = (): Piece[] => traceView(testCase, { ...transcript, date: undefined }, { withReference: true });
  return mayNameTime(toJson(fields)) || view().some(mayNameTime) ? undefined : describeDate(transcript);
}
