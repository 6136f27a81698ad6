import type { FollowUp, Scenario } from "../model/case.ts";
import { type Content, textContent, textOf } from "../model/content.ts";
import { finalResponse, responseAtPause, stateAfter } from "../model/events.ts";
import { saysWhatToAnswer, statedTexts } from "../model/expectations.ts";
import { FailureError } from "../model/failure.ts";
import { asResponse } from "../model/steps.ts";
import type { Reply, Transcript } from "../model/transcript.ts";
import { addUsage, noUsage, type Usage } from "../model/usage.ts";
import type { OwnTime } from "../pacing/own-time.ts";
import { withEndingSeen } from "../tap/reading/ending.ts";
import { requireAnswer, requireContent, withCauseNamed, withReplyFrom } from "./answer.ts";
import type { LiveAttempt } from "./life-cycle.ts";
import { addReply, addToolWork, withContextFrom } from "./observations.ts";
import type { Sessions } from "./sessions.ts";
import type { SimulatedUser } from "./simulated-user.ts";
import { withCallsSeen } from "./taping.ts";

export interface Conversation {
  sessions: Sessions;
  user: SimulatedUser;
  /** Set when latency is measured. */
  ownTime?: OwnTime;
  /** The `context` of the agent's settings. */
  contextFrom?: string;
  /** Its `response`, unless that is a path in an HTTP reply. */
  replyFrom?: string;
}

/** A follow-up that is a `function_response` answers the oldest unanswered call of that name. */
function followUpMessage(followUp: FollowUp, { turns, paused = [] }: Transcript): Content {
  if (typeof followUp === "string") return textContent("user", followUp);
  if (!("function_response" in followUp)) return { ...followUp, role: "user" };
  const { name, response } = followUp.function_response;
  const parts = turns.flat().flatMap((event) => event.content?.parts ?? []);
  const answered = new Set(parts.map((part) => part.function_response?.id).filter(Boolean));
  const unanswered = parts.flatMap(({ function_call: call }) => (call && !answered.has(call.id) ? [call] : []));
  const pending = [...paused, ...unanswered];
  const call = pending.find((candidate) => candidate.name === name);
  if (!call) {
    const others = [...new Set(pending.map((other) => other.name))].join(", ") || "none";
    throw new Error(
      `a follow-up answers "${name}", but the agent has no pending call of that name (pending: ${others})`,
    );
  }
  const given =
    typeof response === "boolean" && name === "adk_request_confirmation" ? { confirmed: response } : response;
  return { parts: [{ function_response: { id: call.id, name, response: asResponse(given) } }], role: "user" };
}

/** The user's messages, each made once the agent has answered the one before. */
async function* userMessages(
  { testCase, transcript, tape }: LiveAttempt,
  user: SimulatedUser,
): AsyncGenerator<Content> {
  yield { ...testCase.opening, role: "user" };
  for (const followUp of testCase.followUps ?? []) yield followUpMessage(followUp, transcript);
  for (let isOver = !testCase.scenario; !isOver; ) {
    const { message, finished } = await user(testCase.scenario as Scenario, transcript.turns, tape?.ofUser);
    if (message.trim()) yield textContent("user", message);
    isOver = finished;
  }
}

/** Plays the case's turns in the attempt's session, and writes them in its transcript. */
export async function play(
  attempt: LiveAttempt,
  { sessions, ownTime, user, contextFrom, replyFrom }: Conversation,
): Promise<void> {
  const { testCase, transcript, seed } = attempt;
  const { turns } = transcript;
  let latency = 0;
  let played = 0;
  const noteUsage = (usage: Usage | undefined): void => {
    if (!usage) return;
    transcript.usage ??= noUsage();
    addUsage(transcript.usage, usage);
  };
  const send = async (content: Content): Promise<Reply> => {
    const sentAt = performance.now();
    try {
      return await sessions.send(attempt, content);
    } catch (error) {
      if (error instanceof FailureError) {
        noteUsage(error.usage);
        addToolWork(transcript, error);
      }
      throw withCauseNamed(error);
    } finally {
      latency += performance.now() - sentAt;
      transcript.latencyMs = Math.round(latency);
    }
  };
  for await (const content of userMessages(attempt, user)) {
    turns.push([{ author: "user", content }]);
    const track = attempt.tape?.agent;
    const callsBefore = track?.calls.length ?? 0;
    const possibleBefore = track?.possibleCalls.length ?? 0;
    track?.said.push(textOf(content));
    const own = await (ownTime ? ownTime.time(() => send(content)) : send(content));
    const given = track ? await withCallsSeen(own, track, callsBefore) : own;
    noteUsage(given.usage);
    const turn = played++;
    const isLast = !testCase.scenario && turn === (testCase.followUps?.length ?? 0);
    const told = withReplyFrom(replyFrom, given);
    // What the agent's own account leaves in doubt is settled by grading it, where the case says what to answer.
    const isGraded = told.doubt && isLast && saysWhatToAnswer(testCase);
    const reply = withEndingSeen(isGraded ? { ...told, doubt: undefined } : told, {
      calls: track?.possibleCalls.slice(possibleBefore) ?? [],
      own: track?.calls.slice(callsBefore),
      question: textOf(content),
      stated: statedTexts(testCase, turn, isLast),
      isBelieved: replyFrom === "messages",
    });
    addReply(transcript, contextFrom ? withContextFrom(contextFrom, reply) : reply);
    requireAnswer(reply, turns.at(-1) ?? [], replyFrom);
  }
  transcript.reply = (transcript.paused ? responseAtPause : finalResponse)(turns.at(-1) ?? []);
  if (!transcript.paused && replyFrom !== "messages") requireContent(transcript.reply, testCase);
  const tracksState = testCase.tracksState || Object.keys(seed.state).length > 0;
  if (tracksState && !transcript.unseen?.includes("state")) transcript.state = stateAfter(seed.state, turns.flat());
}
