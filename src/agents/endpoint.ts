import manifest from "../../package.json" with { type: "json" };
import { agentSettings, type Setup } from "../config/setup.ts";
import { FailureError } from "../model/failure.ts";
import { toJson, tryJson } from "../model/json.ts";
import {
  ConnectionError,
  type HttpReply,
  type HttpRequest,
  isConnectionHeader,
  isLoopback,
  isSuccess,
} from "../runtime/http.ts";
import { classify, describeRefusal, retryAfterIn, signsInReport } from "../services/service-errors.ts";
import { type AgentContext, checkObjectCount } from "./agent.ts";
import { googleAuthorization, wantsGoogleToken } from "./google-token.ts";
import { launch, type Recipe } from "./launcher.ts";

/** An agent's HTTP server, with the headers and credentials that belong to it. */
export interface Endpoint {
  url: string;
  /** We started the server, so it may still be setting up its routes. */
  isJustStarted: boolean;
  /** Throws a failure unless the status is 2xx. */
  request(url: string, request: HttpRequest): Promise<HttpReply>;
  /** The same server, with one attempt's headers. They beat the run's. */
  withHeaders(headers: Record<string, string> | undefined): Endpoint;
}

/** Common firewall rules block a request that lacks these. */
const USUAL_HEADERS = { "user-agent": `agent-eval-gate/${manifest.version}`, accept: "*/*" };

/** The request reached no server at all. */
export class NobodyThere extends FailureError {}

/** The server answered 404 or 405. */
export class NoSuchRoute extends FailureError {}

function asFailure(error: unknown): unknown {
  if (!(error instanceof ConnectionError)) return error;
  const message = `the agent did not answer: ${error.message}`;
  // A request that reached the agent and got no answer may have crashed it.
  return error.reachedServer
    ? new FailureError("agent", "crash", message)
    : new NobodyThere("agent", "unreachable", message);
}

function refusalIn({ status, text, headers }: HttpReply): FailureError {
  const refusal = { source: "the agent", status, text, retryAfter: retryAfterIn(headers) };
  if (status === 404 || status === 405) return new NoSuchRoute("agent", "bad-answer", describeRefusal(refusal));
  // A server that does not handle its model's refusal answers 500, and may pass the refusal on in the body.
  const passedOn = status === 500 ? signsInReport(tryJson(text) ?? text) : {};
  return classify("agent", { ...refusal, ...passedOn, status: passedOn.status ?? status }, describeRefusal(refusal));
}

export const postJson = (body: unknown, signal: AbortSignal): HttpRequest => ({
  method: "POST",
  headers: { "content-type": "application/json" },
  body: toJson(body),
  signal,
});

/** Whether the agent is made from the project's files, and not running already. */
export function isStartedByUs(setup: Setup): boolean {
  const { command, url } = agentSettings(setup);
  // The url option may point the suite at a deployed agent, which the command has nothing to do with.
  const isElsewhere = setup.options.url !== undefined && !isLoopback(new URL(setup.options.url));
  return !url || (command !== undefined && !isElsewhere);
}

const sendable = (headers: Record<string, string> = {}): Record<string, string> =>
  Object.fromEntries(
    Object.entries(headers)
      .filter(([name]) => !isConnectionHeader(name))
      .map(([name, value]) => [name.toLowerCase(), value]),
  );

/** A server that wants a login sends its callers to a page for one, whose own answer would say nothing. */
function throwIfSentAway({ redirectedTo, ...reply }: HttpReply): void {
  const isPage = reply.headers["content-type"]?.includes("html");
  if (redirectedTo && (reply.status === 405 || isPage))
    throw new Error(
      `the agent's URL redirects to ${redirectedTo}, which answered HTTP ${reply.status}. If that is a login, send its cookie or token with the headers option, or log in from before_attempt (gate.hooks)`,
    );
}

/** Starts the server where there is a command for it, or a recipe and no URL. */
export async function openEndpoint(context: AgentContext, ownServer?: (port: number) => Recipe): Promise<Endpoint> {
  const { command, url: given, auth } = agentSettings(context.setup);
  const byCommand = command && isStartedByUs(context.setup) ? (): Recipe => ({ start: command }) : undefined;
  const recipe = byCommand ?? (given ? undefined : ownServer);
  const url = recipe ? await launch(recipe, given, context) : (given ?? "");

  const home = new URL(url);
  const headers = sendable(context.setup.options.headers);
  const token =
    !headers.authorization && wantsGoogleToken(home, auth) ? await googleAuthorization(home, context) : undefined;
  const withHeaders = (ofAttempt?: Record<string, string>): Endpoint => ({
    url,
    isJustStarted: recipe !== undefined,
    withHeaders,
    async request(address, request) {
      const all = { ...USUAL_HEADERS, ...request.headers, ...headers, ...(await token?.()), ...sendable(ofAttempt) };
      const reply = await context.runtime.http
        .send(address, { ...request, headers: all })
        .catch((error: unknown) => Promise.reject(asFailure(error)));
      checkObjectCount(reply.text);
      throwIfSentAway(reply);
      if (!isSuccess(reply)) throw refusalIn(reply);
      return reply;
    },
  });
  return withHeaders();
}
