import { ConnectionError, type HttpReply, type HttpRequest, isLoopback, isSuccess, send } from "../host/http.ts";
import { classify } from "../pacing/classify.ts";
import { TransientError } from "../pacing/errors.ts";
import { type AgentContext, checkObjectCount, settingsOf } from "./agent.ts";
import { googleAuthorization, wantsGoogleToken } from "./google-token.ts";
import { launch, type Recipe } from "./launcher.ts";

/** An agent's HTTP server, with the headers and credentials that belong to it. */
export interface Endpoint {
  url: string;
  /** We started the server, so it may still be setting up its routes. */
  isJustStarted: boolean;
  /** Throws, by class of failure, unless the status is 2xx. */
  request(url: string, request: HttpRequest): Promise<HttpReply>;
}

export const postJson = (body: unknown, signal: AbortSignal): HttpRequest => ({
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify(body),
  signal,
});

/** Starts the server where there is a command for it, or a recipe and no URL. */
export async function openEndpoint(context: AgentContext, ownServer?: (port: number) => Recipe): Promise<Endpoint> {
  const { command, url: given, auth } = settingsOf(context.suite);
  // The url option may point the suite at a deployed agent, which the command has nothing to do with.
  const isElsewhere = context.suite.options.url !== undefined && !isLoopback(new URL(context.suite.options.url));
  const recipe = command && !isElsewhere ? (): Recipe => ({ start: command }) : given ? undefined : ownServer;
  const url = recipe ? await launch(recipe, given, context) : (given ?? "");

  const home = new URL(url);
  const headers = Object.fromEntries(
    Object.entries(context.suite.options.headers).map(([name, value]) => [name.toLowerCase(), value]),
  );
  const token = !headers.authorization && wantsGoogleToken(home, auth) ? googleAuthorization(home, context) : undefined;
  await token?.();
  return {
    url,
    isJustStarted: recipe !== undefined,
    async request(address, request) {
      const all = { ...request.headers, ...headers, ...(await token?.()) };
      const reply = await send(address, { ...request, headers: all }).catch((error: unknown) => {
        // A request that reached the agent and got no answer may have crashed it, and a crash is not retried.
        if (!(error instanceof ConnectionError)) throw error;
        throw new (error.reachedServer ? Error : TransientError)(`the agent did not answer: ${error.message}`);
      });
      checkObjectCount(reply.text);
      if (isSuccess(reply)) return reply;
      throw classify({
        source: "the agent",
        text: reply.text,
        status: reply.status,
        retryAfter: reply.headers["retry-after"],
      });
    },
  };
}
