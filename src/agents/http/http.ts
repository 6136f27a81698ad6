import { randomUUID } from "node:crypto";
import { type AgentSettings, agentSettings } from "../../config/setup.ts";
import { hasHistory, hasLaterTurns, varsOf } from "../../model/case.ts";
import { isObject, type JsonObject, textOf } from "../../model/content.ts";
import { didYouMean } from "../../model/problems.ts";
import { readStream, type Stream } from "../../services/event-stream.ts";
import { type AgentKind, DEFAULT_ROOT_NAME } from "../agent.ts";
import { isPlainText, messagesUpTo, refuseUnlessText } from "../chat.ts";
import { openEndpoint, postJson } from "../endpoint.ts";
import { valueAt } from "../paths.ts";
import { fillBody, isVar, PLACEHOLDERS, placeholdersIn, varValues } from "../placeholders.ts";
import { passagesIn, turnSession } from "../turn.ts";
import { agUi } from "./protocols/ag-ui.ts";
import { openAiChat } from "./protocols/openai-chat.ts";
import { openAiResponses } from "./protocols/openai-responses.ts";
import { readPlainReply } from "./protocols/plain.ts";
import type { Exchange, Protocol } from "./protocols/protocol.ts";
import { vercelUi } from "./protocols/vercel-ui.ts";

export const PROTOCOLS = {
  "openai-chat": openAiChat,
  "openai-responses": openAiResponses,
  "vercel-ui": vercelUi,
  "ag-ui": agUi,
};

const protocolOf = ({ protocol }: AgentSettings): Protocol | undefined => protocol && PROTOCOLS[protocol];
const uses = ({ body, url }: AgentSettings, name: string): boolean => placeholdersIn([body, url]).includes(name);

function reviewPlaceholders({ body, url }: AgentSettings, protocol?: Protocol): string[] {
  const known = protocol?.hasLoneMessage ? [...PLACEHOLDERS, "message"] : PLACEHOLDERS;
  const inBody = placeholdersIn(body).filter((name) => !known.includes(name) && !isVar(name));
  const inUrl = placeholdersIn(url).filter((name) => name !== "session_id");
  const meant = (name: string): string =>
    /thread|conversation|chat|id$/i.test(name) ? ' Did you mean "session_id"?' : didYouMean(name, known);
  return [
    ...inBody.map(
      (name) =>
        `gate.agent.body has the unknown placeholder {${name}}.${meant(name)} To send it as text, write \\{${name}}.`,
    ),
    ...inUrl.map((name) => `gate.agent.url has the unknown placeholder {${name}}. A URL can hold only {session_id}.`),
  ];
}

function reviewProtocol(settings: AgentSettings, { ownKeys }: Protocol): string[] {
  const { protocol, body = {} } = settings;
  if (!isObject(body)) return ["gate.agent.body must be a mapping of further fields, such as { model: support-bot }."];
  const paths = settings.tool_calls ? ["tool_calls"] : [];
  return [...paths, ...ownKeys.filter((key) => key in body).map((key) => `body.${key}`)].map(
    (key) => `gate.agent.${key} does not apply with protocol ${protocol}, which takes care of it. Remove it.`,
  );
}

function reviewPlain(settings: AgentSettings): string[] {
  const found: string[] = [];
  if (!settings.response)
    found.push("gate.agent.response is missing. Give the path of the reply, such as output, or name a protocol.");
  if (
    typeof settings.body !== "object" ||
    !placeholdersIn(settings.body).some((name) => name === "prompt" || name === "messages" || isVar(name))
  )
    found.push(
      'gate.agent.body must be a mapping that holds "{prompt}" or "{messages}", in quotes, such as { input: "{prompt}" }.',
    );
  return found;
}

/** The passages at the path `gate.agent.context`, each once. It is undefined when no frame has anything there. */
function contextIn({ frames }: Stream, { context: path }: AgentSettings): string[] | undefined {
  const found = path ? frames.map(({ value }) => valueAt(value, path)).filter((value) => value !== undefined) : [];
  return found.length > 0 ? [...new Set(found.flatMap(passagesIn))] : undefined;
}

const plainExchange = (settings: AgentSettings): Exchange => ({
  request(request, body) {
    refuseUnlessText(request.message);
    return body;
  },
  read: (stream) => readPlainReply(stream, settings),
});

export const httpAgent: AgentKind = {
  keys: ["url", "command", "protocol", "body", "tool_calls", "auth"],

  review(setup) {
    const settings = agentSettings(setup);
    const protocol = protocolOf(settings);
    return [
      ...(settings.url ? [] : ["gate.agent.url is missing. Give the address that takes the POST."]),
      ...(protocol ? reviewProtocol(settings, protocol) : reviewPlain(settings)),
      ...reviewPlaceholders(settings, protocol),
    ];
  },

  cannotPlay(testCase, settings, awaitsHook) {
    const protocol = protocolOf(settings);
    const add = (placeholder: string): string => `but gate.agent.body has no ${placeholder}. Add it to the body`;
    const values = varValues(varsOf(testCase.fields));
    const unfilled = placeholdersIn(settings.body).find((name) => isVar(name) && !Object.hasOwn(values, name));
    if (unfilled && !awaitsHook)
      return `gate.agent.body has {${unfilled}}, and the case has no such entry under vars. Add it`;
    if (hasLaterTurns(testCase) && !protocol && !uses(settings, "prompt") && !uses(settings, "messages"))
      return `it has several turns, ${add("{prompt} or {messages}")}`;
    if (hasHistory(testCase) && uses(settings, "message"))
      return "it has seeded history, and with {message} in gate.agent.body only the newest message is sent. Use follow_ups";
    const sendsHistory = protocol !== undefined || uses(settings, "messages");
    if (hasHistory(testCase) && !sendsHistory) return `it has seeded history, ${add("{messages}")}`;
    if (testCase.startState && !protocol?.carriesState && !uses(settings, "state"))
      return `it seeds state, ${add("{state}")}`;
    if (hasLaterTurns(testCase) && !sendsHistory && !uses(settings, "session_id"))
      return `it has several turns, ${add("{messages} or {session_id}")}`;
    const cannotSend = testCase.followUps?.some(
      (followUp) =>
        typeof followUp !== "string" && ("function_response" in followUp ? !protocol : !isPlainText(followUp)),
    );
    return cannotSend || !isPlainText(testCase.opening ?? {})
      ? `it sends a file${protocol ? "" : " or a function_response"}, and an http agent takes text only`
      : undefined;
  },

  neverSees(settings) {
    const protocol = protocolOf(settings);
    return [
      ...(protocol || settings.tool_calls ? [] : ["tool_calls" as const]),
      ...(protocol?.carriesState ? [] : ["state" as const]),
    ];
  },

  async connect(context) {
    const settings = agentSettings(context.setup);
    const protocol = protocolOf(settings);
    const endpoint = await openEndpoint(context);
    const address = endpoint.url.replace(/\/v1\/?$/, (base) => (protocol?.route ? `/v1${protocol.route}` : base));
    const accept = protocol?.accept;
    const [needsMessages, needsLoneMessage] = [uses(settings, "messages"), uses(settings, "message")];
    return {
      rootName: DEFAULT_ROOT_NAME,
      url: endpoint.url,
      takes: ["headers", "body"],
      async open(seed) {
        const own = endpoint.withHeaders(seed.headers);
        const session_id = randomUUID();
        const url = fillBody(address, { session_id }) as string;
        const exchange = protocol?.begin(session_id, settings.response) ?? plainExchange(settings);
        return turnSession(seed, DEFAULT_ROOT_NAME, async (request, signal) => {
          const messages = needsMessages && messagesUpTo(request);
          const values = {
            ...varValues(seed.vars),
            prompt: textOf(request.message),
            messages,
            message: needsLoneMessage ? exchange.loneMessage?.(request) : undefined,
            state: request.state,
            session_id,
          };
          const body = fillBody(settings.body ?? {}, values) as JsonObject;
          const post = postJson(exchange.request(request, seed.body ? { ...body, ...seed.body } : body), signal);
          const reply = await own.request(url, {
            ...post,
            headers: { ...post.headers, ...(accept && { accept }) },
          });
          const stream = readStream(reply, settings.response === ".");
          if (reply.status === 202 && !stream.isStreamed)
            throw new Error(
              "the agent never answered: HTTP 202 says that it only accepted the work. Name an endpoint that waits for the answer, or a function that polls for it",
            );
          return { ...exchange.read(stream), context: contextIn(stream, settings) };
        });
      },
    };
  },
};
