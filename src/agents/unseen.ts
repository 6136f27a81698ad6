// What to tell a user whose agent does not show something that a metric needs.

import { agentSettings, agentType, hasTap, type Setup } from "../config/setup.ts";
import type { Observable } from "../model/transcript.ts";
import { isStartedByUs } from "./endpoint.ts";

type Form = "module" | "plain" | "protocol" | "other";

const NOUNS: Record<Observable, string> = {
  tool_calls: "tool calls",
  some_calls: "tool calls in every reply",
  inner_calls: "the calls of an agent that it uses as a tool",
  end_state: "end state",
  state: "state",
  tokens: "token usage",
  context: "context",
};
const USE_A_MODULE = "Name the agent itself in gate.agent.path";
const LIST_CALLS = "Return toolCalls in every reply of the function, as in {text, toolCalls: []} for none";

const HOW_TO_EXPOSE: Partial<Record<Observable, Partial<Record<Form, string>>>> = {
  tool_calls: {
    module: LIST_CALLS,
    plain: "Set gate.agent.tool_calls to their path in the reply",
    protocol: `Have the server list them in its replies, and keep a case that calls one. Or else: name the agent itself in gate.agent.path`,
  },
  some_calls: { module: LIST_CALLS },
  inner_calls: { module: "Use a recent version of its framework, as an installed package and not in a bundle" },
  state: {
    module: "Name a function that keeps it in its request's state",
    plain: `${USE_A_MODULE}, or serve it with protocol: ag-ui`,
    protocol: `${USE_A_MODULE}, or serve it with protocol: ag-ui`,
  },
  tokens: {
    module: "Return usage: {input_tokens, output_tokens} from the function, or use a model that reports it",
    plain: "Put usage: {input_tokens, output_tokens} at the top of every reply",
    protocol: "Have the server send usage in every reply. For vercel-ui, put totalUsage in the message's metadata",
  },
};

function formOf(setup: Setup): Form {
  const type = agentType(setup.config);
  if (type === "http") return agentSettings(setup).protocol ? "protocol" : "plain";
  return type === "module" ? type : "other";
}

export const nounFor = (what: Observable): string => NOUNS[what];

/** The tap reads tool calls and tokens from the agent's model calls, with no change to its code. */
function howToTap(setup: Setup): string {
  if (!hasTap(setup)) return "remove gate.tap: false";
  if (!isStartedByUs(setup)) return "have gate.agent.command start the agent";
  return "give its model's address in the SDK's usual variable, such as OPENAI_BASE_URL";
}

export function howToExpose(what: Observable, setup: Setup): string {
  if (what === "end_state") return "Return it from after_attempt, in the file that gate.hooks names";
  const advice = HOW_TO_EXPOSE[what]?.[formOf(setup)] ?? USE_A_MODULE;
  const isReadByTap = what === "tool_calls" || what === "tokens";
  return isReadByTap ? `${advice}. To have them read from its model calls instead, ${howToTap(setup)}` : advice;
}

export const describeUnseen = (what: Observable, setup: Setup): string =>
  `the agent does not report ${NOUNS[what]}, so this cannot be scored. ${howToExpose(what, setup)}`;
