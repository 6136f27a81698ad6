import { defaultCredentials } from "../judges/google-credentials.ts";
import { FailureError, messageOf } from "../model/failure.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { isLoopback } from "../runtime/http.ts";
import { type AgentSettings, agentSettings, type Setup } from "../suite/setup.ts";
import { type AgentContext, startDeadline } from "./agent.ts";

/** Tokens last an hour. */
const RENEW_AFTER_MS = 30 * 60_000;

const isGoogleApi = (url: URL): boolean => url.hostname.endsWith(".googleapis.com");

/** A Google token is a credential, so it goes only to Google's own hosts unless the config asks for more. */
export function wantsGoogleToken(url: URL, auth: AgentSettings["auth"]): boolean {
  if (auth) return auth === "google" && (url.protocol === "https:" || isLoopback(url));
  return url.protocol === "https:" && (isGoogleApi(url) || url.hostname.endsWith(".run.app"));
}

async function fetchToken(url: URL, setup: Setup): Promise<string> {
  const auth = await defaultCredentials(setup);
  if (isGoogleApi(url)) return (await auth.getAccessToken()) ?? "";
  const client = await auth.getClient();
  if ("fetchIdToken" in client) return client.fetchIdToken(url.origin);
  // Workload identity federation has no ID token of its own, and asks its service account for one.
  const { client_email: targetPrincipal } = await auth.getCredentials();
  const { Impersonated } = await import("google-auth-library");
  return new Impersonated({ sourceClient: client, targetPrincipal }).fetchIdToken(url.origin, { includeEmail: true });
}

/** Returns a source of the `authorization` header. A service may be public, so an unasked-for token is optional. */
export function googleAuthorization(url: URL, context: AgentContext): () => Promise<Record<string, string>> {
  const { setup, runtime } = context;
  let header: Promise<Record<string, string>> | undefined;
  let fetchedAt = 0;
  const renew = async (): Promise<Record<string, string>> => {
    try {
      const token = await withDeadline(startDeadline(context), () => fetchToken(url, setup));
      runtime.secrets.add(token);
      return { authorization: `Bearer ${token}` };
    } catch (error) {
      context.signal.throwIfAborted();
      const message = `No Google token could be had for ${url.origin}: ${messageOf(error)}`;
      if (agentSettings(setup).auth || isGoogleApi(url)) throw new FailureError("agent", "no-credentials", message);
      runtime.log.warn(`${message} Going on without one.`);
      return {};
    }
  };
  return () => {
    if (!header || Date.now() - fetchedAt > RENEW_AFTER_MS) {
      fetchedAt = Date.now();
      header = renew();
    }
    return header;
  };
}
