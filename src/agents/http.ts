import { randomUUID } from "node:crypto";
import { reportedFailure } from "../formats/service-errors.ts";
import { hasHistory, hasLaterTurns } from "../model/case.ts";
import { isObject, type JsonObject } from "../model/content.ts";
import { isTooDeep, MAX_DEPTH, toJson, tryJson } from "../model/json.ts";
import { oneLine } from "../model/text.ts";
import { type AgentSettings, agentSettings } from "../suite/setup.ts";
import { type AgentKind, DEFAULT_ROOT_NAME } from "./agent.ts";
import { type ChatReply, chatSession, isPlainText } from "./chat.ts";
import { openEndpoint, postJson } from "./endpoint.ts";

const PLACEHOLDER = /\{(prompt|messages|session_id|state)\}/g;

/** Fills in values, never JSON text, so a prompt cannot change the shape of the body. */
export function fillBody(template: unknown, values: JsonObject): unknown {
  if (Array.isArray(template))
    return template.flatMap((item) => (item === "{messages}" ? values.messages : [fillBody(item, values)]));
  if (isObject(template))
    return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fillBody(item, values)]));
  if (typeof template !== "string") return template;
  const whole = template.slice(1, -1);
  if (template === `{${whole}}` && Object.hasOwn(values, whole)) return values[whole];
  return template.replace(PLACEHOLDER, (_, name: string) =>
    typeof values[name] === "string" ? values[name] : toJson(values[name]),
  );
}

/** Follows a path such as `choices.0.message.content`. A negative index counts from the end, and `.` is the whole. */
export function valueAt(value: unknown, path: string): unknown {
  const step = (inner: unknown, key: string): unknown => {
    if (Array.isArray(inner)) return /^-?\d+$/.test(key) ? inner.at(Number(key)) : undefined;
    return isObject(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined;
  };
  return path
    .replace(/^\$(?=[.[]|$)/, "")
    .split(/[.[\]]/)
    .filter(Boolean)
    .reduce(step, value);
}

const BLOCK_TYPE = /^(?:(?:output_)?text|(?:redacted_)?thinking|reasoning|tool_use)$/;
const isBlock = (item: JsonObject): boolean =>
  (typeof item.type === "string" && BLOCK_TYPE.test(item.type)) || "thought" in item;
const isSpoken = ({ type = "text", thought }: JsonObject): boolean =>
  !thought && (type === "text" || type === "output_text");

/** A reply may be text, a model's list of content blocks, or structured output, which is graded as JSON. */
function asText(value: unknown): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value) && value.every(isObject) && (value.length === 0 || value.some(isBlock)))
    return value.map((block) => (isSpoken(block) ? block.text : "")).join("");
  return value === null ? "" : toJson(value);
}

function readReply(text: string, { response = "", tool_calls }: AgentSettings): ChatReply {
  const body = tryJson(text);
  if (body === undefined) throw new Error(`the agent's reply is not JSON: ${oneLine(text, 300)}`);
  if (isTooDeep(body)) throw new Error(`the agent's reply is nested deeper than the limit of ${MAX_DEPTH} levels`);
  if (isObject(body) && body.error && !response.startsWith("error")) throw reportedFailure(body.error);
  const value = valueAt(body, response);
  if (value === undefined)
    throw new Error(`the agent's reply has nothing at "${response}" (gate.agent.response): ${oneLine(text, 300)}`);
  return {
    text: asText(value),
    toolCalls: tool_calls && valueAt(body, tool_calls),
    usage: valueAt(body, "usage"),
    model: valueAt(body, "model"),
  };
}

const uses = (body: unknown, name: string): boolean => toJson(body ?? "").includes(`{${name}}`);

export const httpAgent: AgentKind = {
  keys: ["url", "command", "body", "response", "tool_calls", "auth"],

  review(setup) {
    const { url, body, response } = agentSettings(setup);
    const found: string[] = [];
    if (!url) found.push("gate.agent.url is missing. Give the address that takes the POST.");
    if (!response)
      found.push(
        "gate.agent.response is missing. Give the path of the reply, such as output or choices.0.message.content.",
      );
    if (typeof body !== "object" || (!uses(body, "prompt") && !uses(body, "messages"))) {
      found.push(
        'gate.agent.body must be a mapping that holds "{prompt}" or "{messages}", in quotes, such as { input: "{prompt}" }.',
      );
    }
    return found;
  },

  cannotPlay(testCase, { body }) {
    const add = (placeholder: string): string => `but gate.agent.body has no ${placeholder}. Add it to the body`;
    if (hasHistory(testCase) && !uses(body, "messages")) return `it has seeded history, ${add("{messages}")}`;
    if (testCase.startState && !uses(body, "state")) return `it seeds state, ${add("{state}")}`;
    if (hasLaterTurns(testCase) && !uses(body, "messages") && !uses(body, "session_id")) {
      return `it has several turns, ${add("{messages} or {session_id}")}`;
    }
    const answersCall = testCase.followUps?.some(
      (followUp) => typeof followUp !== "string" && "function_response" in followUp,
    );
    return answersCall || !isPlainText(testCase.opening ?? {})
      ? "it sends a file or a function_response, and an http agent takes text only"
      : undefined;
  },

  async connect(context) {
    const settings = agentSettings(context.setup);
    const endpoint = await openEndpoint(context);
    return {
      rootName: DEFAULT_ROOT_NAME,
      async open(seed) {
        const session_id = randomUUID();
        return chatSession(seed, async (request, signal) => {
          const body = fillBody(settings.body, { ...request, session_id });
          return readReply((await endpoint.request(endpoint.url, postJson(body, signal))).text, settings);
        });
      },
    };
  },
};
