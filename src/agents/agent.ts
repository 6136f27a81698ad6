import { type AgentSettings, agentSettings, type Setup } from "../config/setup.ts";
import type { AttemptId, Side } from "../model/attempt.ts";
import type { Case } from "../model/case.ts";
import type { Content, JsonObject } from "../model/content.ts";
import type { AgentEvent, AgentSetup } from "../model/events.ts";
import { FailureError } from "../model/failure.ts";
import { countBrackets } from "../model/json.ts";
import type { Stubs } from "../model/stubs.ts";
import type { Observable, Reply } from "../model/transcript.ts";
import type { Deadline } from "../pacing/deadline.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Connection, RestartingWorker } from "../workers/connection.ts";

export const DEFAULT_ROOT_NAME = "root_agent";
const DEFAULT_TURN_TIMEOUT_S = 120;
const DEFAULT_START_TIMEOUT_S = 300;

/** What a session starts with. */
export interface Seed {
  attempt: AttemptId;
  state: JsonObject;
  history: AgentEvent[];
  vars?: JsonObject;
  /** Only ADK agents are given it. */
  userId?: string;
  stubs?: Stubs;
  /** These three come from `before_attempt`. A live context stays in the worker, and is `true` here. */
  headers?: Record<string, string>;
  body?: JsonObject;
  context?: unknown;
  /** The worker that ran that hook, if it is the agent's own. The session must be in the same one. */
  connection?: Connection;
}

export interface Session {
  send(message: Content, signal: AbortSignal): Promise<Reply>;
  /** It is awaited however the attempt ended, so it must not wait for an agent that hangs. */
  close?(): Promise<void>;
}

export type WithinDeadline = <T>(work: (signal: AbortSignal) => Promise<T>) => Promise<T>;

export interface Agent {
  rootName: string;
  /** Instructions and tools, where the agent tells them. */
  agents?: Record<string, AgentSetup>;
  /** Where its server answers, if it has one. */
  url?: string;
  /** Those of the things that a hook may return which reach it, besides `state` and `vars`. */
  takes: ("headers" | "body" | "context")[];
  /** A module's process, which hooks in the same language share. */
  worker?: RestartingWorker;
  oneAtATime?: boolean;
  /** Whether an adapter stands between the agent and its tools. */
  canStub?: boolean;
  /** A fresh session, for a fresh user. Whatever it has to wait for, it does through `inTime`. */
  open(seed: Seed, inTime: WithinDeadline): Promise<Session>;
}

export interface AgentContext {
  side: Side;
  setup: Setup;
  runtime: Runtime;
  /** Aborted when the agent is to do no more. */
  signal: AbortSignal;
  /** Registers what must be done when the run ends, however it ends. */
  onStop(cleanUp: () => unknown): void;
  /** The variables that send a process's model calls through the tap. */
  tapVariables?(): Promise<NodeJS.ProcessEnv>;
  /** Ends the run, as when the agent's server has died. */
  fail(error: FailureError): void;
  /** Registers the end of a log, to be shown if the agent fails a case. */
  explainWith(logTail: () => string): void;
}

export interface AgentKind {
  /** The keys of `gate.agent` that it reads, besides `type` and the deadlines. */
  keys: (keyof AgentSettings)[];
  /** What is wrong with the settings, or with these cases together. */
  review(setup: Setup, cases: Case[]): string[];
  /** Why this kind of agent could not be given all of the case. */
  cannotPlay?(testCase: Case, settings: AgentSettings, awaitsHook?: boolean): string | undefined;
  /** What it cannot show with these settings, in any reply. */
  neverSees?(settings: AgentSettings): Observable[];
  connect(context: AgentContext): Promise<Agent>;
}

/** A few megabytes of tiny objects take gigabytes once they are parsed. */
const MAX_REPLY_OBJECTS = 250_000;

export function checkObjectCount(json: string): void {
  if (countBrackets(json) > MAX_REPLY_OBJECTS)
    throw new Error(`the agent's reply is over the limit of ${MAX_REPLY_OBJECTS} objects and lists`);
}

/** The agent cannot be used at all, so the run stops. */
export const agentIsDown = (message: string): FailureError => new FailureError("agent", "down", message);

export function turnDeadline({ setup, signal }: Pick<AgentContext, "setup" | "signal">): Deadline {
  const ms = (agentSettings(setup).timeout_s ?? DEFAULT_TURN_TIMEOUT_S) * 1000;
  return { ms, who: "agent", source: "the agent", setting: "gate.agent.timeout_s", signal };
}

export function startDeadline({ setup, signal }: AgentContext): Deadline {
  const ms = (agentSettings(setup).start_timeout_s ?? DEFAULT_START_TIMEOUT_S) * 1000;
  return { ms, who: "agent", source: "starting the agent", setting: "gate.agent.start_timeout_s", signal };
}
