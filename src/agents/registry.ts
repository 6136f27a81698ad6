import { agentSettings, agentType, type Setup } from "../config/setup.ts";
import { type Case, caseName } from "../model/case.ts";
import type { Problems } from "../model/problems.ts";
import { isLoopback } from "../runtime/http.ts";
import { a2aAgent } from "./a2a/a2a.ts";
import { adkAgent } from "./adk/adk.ts";
import type { AgentKind } from "./agent.ts";
import { httpAgent } from "./http/http.ts";
import { moduleAgent } from "./module/module.ts";

/** Functions, so that the bundle loads only the kind that is used. */
export const AGENT_KINDS = {
  adk: () => adkAgent,
  module: () => moduleAgent,
  http: () => httpAgent,
  a2a: () => a2aAgent,
};
const COMMON_KEYS = ["type", "response", "context", "timeout_s", "start_timeout_s"];

export const agentKindOf = (setup: Setup): AgentKind => AGENT_KINDS[agentType(setup.config)]();

/** Where the reply is, if not in the last message. A plain endpoint's `response` is a path, which it follows itself. */
export function replySourceOf(setup: Setup): string | undefined {
  const { protocol, response } = agentSettings(setup);
  return agentType(setup.config) === "http" && !protocol ? undefined : response;
}

/** Notes all that would keep the agent from playing these cases. It runs nothing. */
export function reviewAgent(setup: Setup, cases: Case[], problems: Problems): void {
  const kind = agentKindOf(setup);
  const settings = agentSettings(setup);
  const placeOf = (...keys: string[]) =>
    setup.config.gate.agent ? setup.config.placeOf(["gate", "agent", ...keys]) : {};
  for (const key of Object.keys(setup.config.gate.agent ?? {})) {
    if ([...COMMON_KEYS, ...kind.keys].includes(key)) continue;
    problems.error(
      `gate.agent.${key} does not apply to type ${agentType(setup.config)}. Remove it, or change gate.agent.type.`,
      placeOf(key),
    );
  }
  if (settings.auth === "google" && settings.url?.startsWith("http:") && !isLoopback(new URL(settings.url))) {
    problems.error("gate.agent.auth would send a Google token unencrypted. Use an https:// URL.", placeOf("auth"));
  }
  const source = replySourceOf(setup);
  const hasState = !kind.neverSees?.(settings).includes("state");
  if (source && !/^(?:messages$|tool\..)/.test(source) && !(hasState && /^state\../.test(source))) {
    const agent = settings.protocol ? `protocol ${settings.protocol}` : `type ${agentType(setup.config)}`;
    const forms = `tool.NAME${hasState ? ", state.KEY" : ""} or messages`;
    problems.error(`gate.agent.response does not apply with ${agent} unless it is ${forms}.`, placeOf("response"));
  }
  for (const message of kind.review(setup, cases)) problems.error(message, placeOf());
  for (const [index, item] of cases.entries()) {
    const why = kind.cannotPlay?.(item, settings, setup.config.gate.hooks !== undefined);
    if (why) problems.error(`${caseName(item.id, index)}: ${why}.`, item);
  }
}
