import type { Attempt } from "../../model/attempt.ts";
import type { Case } from "../../model/case.ts";
import { type Part, textOf } from "../../model/content.ts";
import { type AgentEvent, describeCalls } from "../../model/events.ts";
import { canonicalJson, fingerprint, toJson } from "../../model/json.ts";
import { failureIn, reasonOf, type Score, scoredIn } from "../../model/score.ts";
import { clip } from "../../model/text.ts";
import { type Evidence, replyText, type Transcript, turnsToShow } from "../../model/transcript.ts";
import { legible } from "../markup.ts";
import { MAX_CHARS } from "./long-texts.ts";
import type { AttemptData, Step, Value } from "./page-data.ts";

const MAX_IMAGE_CHARS = 500_000;

export function short(given: string): string {
  const text = given.includes("\x1b") ? legible(given) : given;
  return text.length > MAX_CHARS ? `${clip(text, MAX_CHARS)} (the rest is in the results file)` : text;
}

type RemarkOn = (call: { id?: string; name?: string }, kind: "call" | "result") => string;

/** A result that is not the tool's own says so, and so does a call that the agent did not report. */
const remarksOnCalls =
  ({ stubbedCalls = [], tappedCallIds = [] }: Transcript): RemarkOn =>
  ({ id, name }, kind) => {
    const isTapped = id !== undefined && tappedCallIds.includes(id);
    if (kind === "call") return isTapped ? " (seen in a model call)" : "";
    if (isTapped) return " (as the model was told; whether it ran well is unknown)";
    const stubbed = stubbedCalls.find((call) => call.name === name && (!id || !call.id || call.id === id));
    return stubbed ? ` (${stubbed.isRefused ? "fit no stub" : "stub"})` : "";
  };

function partStep(part: Part, author: string, remarkOn: RemarkOn = () => ""): Step {
  const { function_call: call, function_response: result, inline_data: inline, file_data: file } = part;
  if (call) return ["call", `calls ${call.name}${remarkOn(call, "call")}`, canonicalJson(call.args ?? {})];
  if (result) return ["result", `${result.name} answers${remarkOn(result, "result")}`, toJson(result.response ?? {})];
  if (
    inline?.data &&
    /^image\/(?:png|jpeg|gif|webp)$/.test(inline.mime_type ?? "") &&
    inline.data.length < MAX_IMAGE_CHARS
  ) {
    return [
      "image",
      author,
      `data:${inline.mime_type};base64,${Buffer.from(inline.data, "base64").toString("base64")}`,
    ];
  }
  if (part.thought) return ["thought", "thought, not graded", part.text ?? ""];
  const media = inline ?? file;
  const text = media
    ? `[${media.mime_type ?? "file"}] ${file?.file_uri ?? fingerprint(inline)}`
    : (part.text ?? toJson(part));
  return [author === "user" ? "user" : "agent", author, text];
}

export function stepsOf(events: AgentEvent[], remarkOn?: RemarkOn): Step[] {
  return events.flatMap(({ author = "agent", content, state_delta }) => [
    ...(content?.parts ?? []).map((part) => partStep(part, author, remarkOn)),
    ...(state_delta ? [["state", "state changes", toJson(state_delta)] satisfies Step] : []),
  ]);
}

function closingSteps(transcript: Transcript): Step[] {
  const { turns, context = [], evidence = [], paused, innerCalls = [], endState } = transcript;
  const remarkOn = remarksOnCalls(transcript);
  const innerSteps = innerCalls.flatMap(({ id, name, args, response, within = "a tool" }): Step[] => [
    ["call", `${within} calls ${name}${remarkOn({ id, name }, "call")}`, canonicalJson(args)],
    ...(response ? [partStep({ function_response: { id, name, response } }, name, remarkOn)] : []),
  ]);
  const evidenceStep = ({ kind, name = "", part }: Evidence): Step => {
    const [shownAs, label, text] = partStep(part, `${kind} ${name}`);
    return [shownAs === "image" ? shownAs : "source", label, text];
  };
  // A stored trace can have a reply that is in none of its events.
  const reply = replyText(transcript);
  const isReplyShown =
    !reply || turns.at(-1)?.some(({ author, content }) => author !== "user" && textOf(content) === reply);
  return [
    ...innerSteps,
    ...context.map((passage): Step => ["source", "retrieved", passage]),
    ...evidence.map(evidenceStep),
    ...(isReplyShown ? [] : [["agent", "final reply", reply] satisfies Step]),
    ...(paused ? [["note", "paused, waiting for", describeCalls(paused, Infinity)] satisfies Step] : []),
    ...(endState === undefined ? [] : [["state", "end state", toJson(endState)] satisfies Step]),
  ];
}

const valueIn = (score: Score): Value => scoredIn(score)?.score ?? (failureIn(score) ? "error" : "skipped");

/** Its steps are whole, since where to cut them depends on the other attempts. */
export function attemptData(testCase: Case, { transcript, scores, failure, retried }: Attempt): AttemptData {
  const turns = turnsToShow(testCase, transcript).map((events) => stepsOf(events, remarksOnCalls(transcript)));
  turns.push([...(turns.pop() ?? []), ...closingSteps(transcript)]);
  const ownReason = (score: Score): string => (reasonOf(score) === failure?.message ? "" : short(reasonOf(score)));
  return {
    turns,
    scores: scores.map((score) => (score ? [valueIn(score), ownReason(score)] : null)),
    error: failure && short(failure.message),
    retried: retried?.map(short),
  };
}
