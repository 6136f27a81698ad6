import { type Content, isObject, type JsonObject, textOf } from "./content.ts";
import type { AgentEvent, AgentSetup, ToolCall } from "./events.ts";
import type { WrittenStubs } from "./stubs.ts";

export interface Rubric {
  rubric_id?: string;
  content: { property: { description: string } };
  type?: string;
  importance?: string;
  /** The one played turn that it is about, counted from 0. */
  turn_index?: number;
}

export const ADK_RUBRIC_TYPES = ["FINAL_RESPONSE_QUALITY", "TOOL_USE_QUALITY", "TRAJECTORY_QUALITY"] as const;

export type FollowUp = string | Content | { function_response: { name: string; response?: unknown } };

/** What a simulated user needs in order to play the later turns. */
export interface Scenario {
  plan?: string;
  persona?: string;
  maxTurns?: number;
}

/** What the dataset says. It never holds what an agent did. */
export interface Case {
  readonly id?: string;
  /** Pairs the case with itself in another run. */
  readonly key: string;
  readonly file?: string;
  readonly line?: number;

  /** Earlier conversation that the agent is given, and is not graded on. */
  readonly history: AgentEvent[];
  /** The first message that the agent must answer. Only a trace written by hand can lack one. */
  readonly opening?: Content;
  readonly followUps?: FollowUp[];
  readonly scenario?: Scenario;
  /** The state as the case states it. */
  readonly sessionState?: JsonObject;
  /** The state that the session starts with, which includes the changes made in the history. Absent when empty. */
  readonly startState?: JsonObject;
  /** It is from an ADK evalset, whose tool calls were recorded and whose `final_session_state` is expected. */
  readonly fromEvalset?: boolean;
  /** The user that an ADK evalset names for the session. */
  readonly userId?: string;
  /** Its own `tools`. */
  readonly stubs?: WrittenStubs;
  /** Set when a hook's vars have been filled in: the case as the dataset has it. */
  readonly template?: Case;
  /** Whether metrics are given the state that the session ends in. */
  readonly tracksState: boolean;

  /** What the dataset says of the agent, for judges to use when the agent itself does not tell. */
  readonly instruction?: Content;
  readonly agents?: Record<string, AgentSetup>;

  readonly reference?: Content;
  readonly expectedToolCalls?: ToolCall[];
  /** Whether the agent is meant to end waiting for an approval or for input. */
  readonly expectsPause?: boolean;
  /** One entry for each played turn, for metrics that score turn by turn. */
  readonly expectedTurns?: { reference?: string; expected_tool_calls?: ToolCall[] }[];
  readonly rubricGroups?: Record<string, { rubrics?: Rubric[] }>;

  readonly tags?: string[];
  /** The metrics that do not apply to it, as it names them. */
  readonly skipMetrics?: string[];
  /** Why the case counts towards no bar. */
  readonly quarantine?: string;

  /** It is from a trace that a release stored, before fields that nothing uses were refused. */
  readonly isFromRelease?: boolean;
  /** The `assert` of a trace from 1.0.0, when that was a name like any other. */
  readonly ownAssert?: unknown;

  /** Every field by the name that the dataset gives it, the user's own extra ones among them. */
  readonly fields: Readonly<JsonObject>;
}

export const referenceText = (testCase: Case): string => textOf(testCase.reference);
export const varsOf = ({ vars }: Case["fields"]): JsonObject => (isObject(vars) ? vars : {});
export const hasHistory = (testCase: Case): boolean => testCase.history.some((event) => event.content);
export const hasLaterTurns = (testCase: Case): boolean => Boolean(testCase.followUps?.length || testCase.scenario);

/** How a message about the input names a case. */
export const caseName = (id: string | undefined, index: number): string => (id ? `case "${id}"` : `case ${index}`);

/** What `gate.accepted` and the `broken` output call a case: its id, or else its prompt. */
export const acceptanceName = ({ id, opening }: Pick<Case, "id" | "opening">): string => (id ?? textOf(opening)).trim();
