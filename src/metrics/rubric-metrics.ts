import type { ADK_RUBRIC_TYPES } from "../model/case.ts";
import { type Metric, oneOf } from "./metric.ts";

export interface RubricMetric extends Pick<Metric, "needsNoReply" | "reads" | "readsTrace" | "observes"> {
  versions: number[];
  /** What generated rubrics are about. Without it, the case must bring its own. */
  focus?: string;
  /** What the rubrics are checked against. */
  subject: string;
  /** The type of an ADK evalset's rubrics that it takes. Without one, it takes them all. */
  adkType?: (typeof ADK_RUBRIC_TYPES)[number];
}

const REPLY = "the final response";
const EVERY_REPLY = "all of the agent's replies, across the whole conversation";
const TOOL_CALLS = "the agent's tool calls and their results";

/** The rubrics of these metrics are written from the expected calls, and need not cover them. */
const OF_THE_CALLS: Partial<RubricMetric> = {
  needsNoReply: true,
  observes: ["tool_calls"],
  reads: oneOf("expected_tool_calls"),
};

const OVERALL = "whether the user gets a correct, complete, relevant and clearly put answer";
const WRITING = "the writing alone: grammar, fluency, coherence, and a tone and length that suit the request";
const TOOL_USE =
  "tool use: calling a tool when the request needs one and not otherwise, the right tool, arguments that are complete and true to the request, and a sensible order. Describe tools by what they do, unless the case names them";

export const RUBRIC_METRICS: Record<string, RubricMetric> = {
  general_quality: { versions: [1, 2], focus: OVERALL, subject: REPLY },
  text_quality: { versions: [1, 2], focus: WRITING, subject: REPLY },
  instruction_following: {
    versions: [1, 2],
    focus:
      "each thing that the user asked for and each constraint that they set, such as format, length, language and what to leave out",
    subject: REPLY,
  },
  final_response_quality: {
    versions: [1, 2],
    focus:
      "whether the final answer does what the user asked, agrees with the tool results, and claims no action that was not taken",
    subject: `${REPLY}, with the trace as evidence`,
    adkType: "FINAL_RESPONSE_QUALITY",
  },
  final_response_reference_free: { versions: [1, 2], subject: REPLY },
  tool_use_quality: {
    versions: [1, 2],
    focus: TOOL_USE,
    subject: TOOL_CALLS,
    adkType: "TOOL_USE_QUALITY",
    ...OF_THE_CALLS,
  },
  multi_turn_general_quality: {
    versions: [1, 2],
    focus: `${OVERALL} at each turn, in keeping with the earlier ones`,
    subject: EVERY_REPLY,
    readsTrace: true,
  },
  multi_turn_text_quality: { versions: [1, 2], focus: WRITING, subject: EVERY_REPLY, readsTrace: true },
  multi_turn_task_success: {
    versions: [1],
    focus: "outcomes: one for each goal that the user still has at the end, however it is reached",
    subject:
      "what the whole conversation achieved, as shown by tool results and state and not by the agent's word alone",
    readsTrace: true,
  },
  multi_turn_tool_use_quality: {
    versions: [1],
    focus: TOOL_USE,
    subject: `${TOOL_CALLS}, across the whole conversation`,
    adkType: "TOOL_USE_QUALITY",
    ...OF_THE_CALLS,
  },
  multi_turn_trajectory_quality: {
    versions: [1],
    focus:
      "the path taken: steps in an order that makes sense, none wasted or repeated, asking when something is missing, and recovering from errors",
    subject: "the agent's steps, across the whole conversation",
    adkType: "TRAJECTORY_QUALITY",
    ...OF_THE_CALLS,
  },
};
