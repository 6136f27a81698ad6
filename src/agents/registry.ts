import { isLoopback } from "../host/http.ts";
import { type Case, caseName } from "../suite/dataset.ts";
import type { Problems } from "../suite/problems.ts";
import type { Suite } from "../suite/suite.ts";
import { a2aAgent } from "./a2a.ts";
import { adkAgent } from "./adk.ts";
import { type AgentKind, settingsOf } from "./agent.ts";
import { httpAgent } from "./http.ts";
import { moduleAgent } from "./module.ts";

const AGENT_KINDS = { adk: adkAgent, module: moduleAgent, http: httpAgent, a2a: a2aAgent };
const COMMON_KEYS = ["type", "timeout_s", "start_timeout_s"];

export const agentKindOf = (suite: Suite): AgentKind => AGENT_KINDS[settingsOf(suite).type ?? "adk"];

/** Notes all that would keep the agent from playing these cases. It runs nothing. */
export function reviewAgent(suite: Suite, cases: Case[], problems: Problems): void {
  const kind = agentKindOf(suite);
  const settings = settingsOf(suite);
  const placeOf = (...keys: string[]) =>
    suite.config.gate.agent ? suite.config.placeOf(["gate", "agent", ...keys]) : {};
  for (const key of Object.keys(suite.config.gate.agent ?? {})) {
    if ([...COMMON_KEYS, ...kind.keys].includes(key)) continue;
    problems.error(
      `gate.agent.${key} does not apply to type ${settings.type ?? "adk"}. Remove it, or change gate.agent.type.`,
      placeOf(key),
    );
  }
  if (settings.auth === "google" && settings.url?.startsWith("http:") && !isLoopback(new URL(settings.url))) {
    problems.error("gate.agent.auth would send a Google token unencrypted. Use an https:// URL.", placeOf("auth"));
  }
  for (const message of kind.review(suite, cases)) problems.error(message, placeOf());
  for (const [index, item] of cases.entries()) {
    const why = kind.cannotPlay?.(item.data, settings);
    if (why) problems.error(`${caseName(item.data, index)}: ${why}.`, item);
  }
}
