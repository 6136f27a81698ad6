import type { Log } from "../host/log.ts";
import type { GateConfig } from "../suite/config-schema.ts";
import type { Case } from "../suite/dataset.ts";
import type { Suite } from "../suite/suite.ts";
import type { AgentConfig, AgentEvent, EvalCase, Usage } from "../trace/case.ts";
import type { Content, JsonObject } from "../trace/content.ts";
import { countBrackets } from "../trace/json.ts";

export type AgentSettings = NonNullable<GateConfig["agent"]>;

export const DEFAULT_ROOT_NAME = "root_agent";

/** What a session starts with. */
export interface Seed {
  state: JsonObject;
  history: AgentEvent[];
}

export interface Reply {
  events: AgentEvent[];
  /** Absent when the agent does not report its tokens. */
  usage?: Usage;
}

export interface Session {
  send(message: Content, signal: AbortSignal): Promise<Reply>;
  close?(): void;
}

export interface Agent {
  rootName: string;
  /** Instructions and tools, where the agent tells them. */
  agents?: Record<string, AgentConfig>;
  /** A fresh session, for a fresh user. */
  open(seed: Seed, signal: AbortSignal): Promise<Session>;
}

export interface AgentContext {
  suite: Suite;
  log: Log;
  /** What the agent has cost. A call is one try at a case. */
  usage: Usage;
  /** Registers what must be done when the run ends, however it ends. */
  onStop(cleanUp: () => unknown): void;
  /** Ends the run, as when the agent's server has died. */
  fail(error: Error): void;
  /** Registers the end of a log, to be shown if the agent fails a case. */
  explainWith(logTail: () => string): void;
}

export interface AgentKind {
  /** The keys of `gate.agent` that it reads, besides `type` and the deadlines. */
  keys: (keyof AgentSettings)[];
  /** What is wrong with the settings, or with these cases together. */
  review(suite: Suite, cases: Case[]): string[];
  /** Why this kind of agent could not be given all of the case. */
  cannotPlay?(evalCase: EvalCase, settings: AgentSettings): string | undefined;
  connect(context: AgentContext): Promise<Agent>;
}

/** A few megabytes of tiny objects take gigabytes once they are parsed. */
const MAX_REPLY_OBJECTS = 250_000;

export function checkObjectCount(json: string): void {
  if (countBrackets(json) > MAX_REPLY_OBJECTS)
    throw new Error(`the agent's reply is over the limit of ${MAX_REPLY_OBJECTS} objects and lists`);
}

export const settingsOf = ({ config, options }: Suite): AgentSettings => ({
  ...config.gate.agent,
  url: options.url ?? config.gate.agent?.url,
  app_name: options.appName ?? config.gate.agent?.app_name,
});

export const turnTimeoutMs = (suite: Suite): number => (settingsOf(suite).timeout_s ?? 120) * 1000;

export function startDeadline(suite: Suite): { ms: number; source: string; setting: string } {
  const ms = (settingsOf(suite).start_timeout_s ?? 300) * 1000;
  return { ms, source: "starting the agent", setting: "gate.agent.start_timeout_s" };
}
