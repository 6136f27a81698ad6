// How an ADK turn ended: paused, or with a reply that need not be its last message.

import { camelCase, toSnake } from "../../model/casing.ts";
import { type Content, isObject, type JsonObject, mediaOf, textContent, textOf } from "../../model/content.ts";
import { type Ending, endingFor, FINISHED, pausedOn, UNANSWERED } from "../../model/ending.ts";
import { type AgentEvent, finalResponse, isAdkPause, isToolResult } from "../../model/events.ts";
import { asText } from "../../model/json.ts";
import { withThoughtsApart } from "../../model/reasoning.ts";
import type { PendingCall } from "../../model/transcript.ts";

/** One of ADK's events as it came, and what a transcript keeps of it. */
export interface AdkStep {
  frame: JsonObject;
  event?: AgentEvent;
}

/** Servers spell their fields in either way. */
export const field = (holder: unknown, name: string): unknown =>
  isObject(holder) ? (holder[camelCase(name)] ?? holder[name] ?? undefined) : undefined;

/** Where in a Workflow an event comes from, such as `wf@1/finish@1`. */
export const nodeOf = (frame: JsonObject): JsonObject => toSnake(field(frame, "node_info") ?? {}) as JsonObject;
export const hasOutput = ({ output }: JsonObject): boolean => output !== undefined && output !== null;

/** A Workflow's result is the output that stands for its root, whose path has one segment. */
export function isWorkflowResult(frame: JsonObject): boolean {
  const { output_for: paths, message_as_output } = nodeOf(frame);
  const isForRoot = Array.isArray(paths) && paths.some((path) => !String(path).includes("/"));
  return isForRoot && (hasOutput(frame) || Boolean(message_as_output && frame.content));
}

const partsOf = ({ event }: AdkStep) => event?.content?.parts ?? [];

/** The calls for the user or for a long job that the turn left unanswered. */
function pendingCalls(steps: AdkStep[]): PendingCall[] {
  const answered = new Set(steps.flatMap(partsOf).map((part) => part.function_response?.id));
  return steps.flatMap((step) => {
    const longRunning = [field(step.frame, "long_running_tool_ids")].flat();
    return partsOf(step).flatMap(({ function_call: call }) => {
      if (!call || !(isAdkPause(call) || (call.id && longRunning.includes(call.id)))) return [];
      if (call.id && answered.has(call.id)) return [];
      // The ids in the arguments differ from run to run, and say nothing.
      const { originalFunctionCall: original, interruptId: _id, response_schema: _schema, ...rest } = call.args ?? {};
      const args = isObject(original) ? { name: original.name, args: original.args } : rest;
      return { id: call.id, name: call.name ?? "", args };
    });
  });
}

/** A tool that skips summarising answers the user itself, unless it fails, or only ends a loop or hands over. */
function unsummarisedResult(step: AdkStep): Content | undefined {
  const { actions } = step.frame;
  if (!field(actions, "skip_summarization") || field(actions, "escalate") || field(actions, "transfer_to_agent"))
    return undefined;
  const results = partsOf(step).flatMap(({ function_response: answer }) => {
    const { result, ...others } = answer?.response ?? {};
    // ADK writes `error` for a tool that throws, and its guide has tools return this status.
    if (others.error || others.status === "error") return [];
    return [Object.keys(others).length > 0 ? answer?.response : result].filter((value) => value != null);
  });
  return results.length > 0 ? textContent("model", results.map(asText).join("\n")) : undefined;
}

/** What a step shows the user, if anything. */
function shownBy(step: AdkStep): Content | undefined {
  const { frame, event } = step;
  const isOwnMessage = nodeOf(frame).message_as_output && frame.content;
  if (isWorkflowResult(frame) && !isOwnMessage) return textContent("model", asText(frame.output));
  const content = event && event.author !== "user" ? withThoughtsApart(event).content : undefined;
  return finalResponse([{ content }]) ?? unsummarisedResult(step);
}

const branchOf = ({ frame }: AdkStep): string => (typeof frame.branch === "string" ? frame.branch : "");
const contains = (outer: string, inner: string): boolean => !outer || `${inner}.`.startsWith(`${outer}.`);

/** A ParallelAgent's branches start with its name. A Workflow's are named by their nodes alone, such as `check@1`. */
function runSideBySide(a: string, b: string): boolean {
  const [rootOfA, rootOfB] = [a, b].map((branch) => (/^[^.]*$|^[^.]*@/.test(branch) ? "" : branch.split(".")[0]));
  return rootOfA === rootOfB && !contains(a, b) && !contains(b, a);
}

const MOST_BRANCHES = 1000;

/** The last step that shows something, with the last of each branch that ran beside it. */
function branchEnds(shown: AdkStep[]): AdkStep[] {
  const ends: AdkStep[] = [];
  const met = new Set<string>();
  for (const step of shown.toReversed()) {
    const branch = branchOf(step);
    if (met.has(branch)) continue;
    if (met.add(branch).size > MOST_BRANCHES)
      throw new Error(`the agent ran over the limit of ${MOST_BRANCHES} branches`);
    // It was said before all the branches forked.
    if (ends.length > 0 && ends.every((end) => contains(branch, branchOf(end)))) break;
    if (ends.every((end) => runSideBySide(branch, branchOf(end)))) ends.push(step);
  }
  // Which branch is faster is chance.
  return ends.sort((a, b) => (branchOf(a) < branchOf(b) ? -1 : 1));
}

/** Whether the model still has to speak after it. A tool that ends a loop accepts what was said before. */
const awaitsModel = (step: AdkStep): boolean =>
  partsOf(step).some((part) => part.function_response && isToolResult(part)) && !field(step.frame.actions, "escalate");

/** An event that holds the reply, for a turn whose last message is not all of it. */
function closingEvent(steps: AdkStep[], author: string): AgentEvent | undefined {
  const shown = steps.filter(shownBy);
  const result = shown.findLast(({ frame }) => isWorkflowResult(frame));
  const ends = branchEnds(shown);
  // Ignore messages that follow the result on its branch.
  const isBeside = (end: AdkStep): boolean => result !== undefined && runSideBySide(branchOf(end), branchOf(result));
  const contents = (result ? [result, ...ends.filter(isBeside)] : ends).map(shownBy);
  const text = contents.map(textOf).filter(Boolean).join("\n\n");
  const lastMessage = finalResponse(steps.flatMap(({ event }) => (event ? withThoughtsApart(event) : [])));
  if (!text || text === textOf(lastMessage)) return undefined;
  return { author, content: { parts: [{ text }, ...contents.flatMap(mediaOf)], role: "model" } };
}

/** How the turn ended, with the event that holds its reply or its question, if it needs one. */
export function closeTurn(steps: AdkStep[]): { ending: Ending; closing?: AgentEvent } {
  const author = String(steps.at(-1)?.frame.author);
  // A later agent or node goes on with whatever a model had written when it was cut off.
  const early = steps.map(({ frame }) => endingFor(field(frame, "finish_reason"))).find((one) => one !== FINISHED);
  if (early) return { ending: early };
  const calls = pendingCalls(steps);
  if (calls.length > 0) {
    const questions = calls.flatMap(({ name, args }) => (name === "adk_request_input" && args?.message) || []);
    const closing = questions.length > 0 ? { author, content: textContent("model", questions.join("\n")) } : undefined;
    return { ending: pausedOn(calls), closing };
  }
  // An agent whose model says nothing at all leaves only another's draft, unless it has ended a loop.
  const heard = new Set(
    steps.filter((step) => shownBy(step) || field(step.frame.actions, "escalate")).map(({ frame }) => frame.author),
  );
  const isSilent = ({ frame }: AdkStep): unknown => field(frame, "finish_reason") && !heard.has(frame.author);
  const ends = branchEnds(steps.filter((step) => shownBy(step) || awaitsModel(step) || isSilent(step)));
  const endsInCall = steps.flatMap(partsOf).at(-1)?.function_call !== undefined;
  const isOpen = endsInCall || !ends.every(shownBy);
  if (isOpen && !steps.some(({ frame }) => isWorkflowResult(frame))) return { ending: UNANSWERED };
  return { ending: FINISHED, closing: closingEvent(steps, author) };
}
