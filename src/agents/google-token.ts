import { isLoopback } from "../host/http.ts";
import { addSecret } from "../host/secrets.ts";
import { defaultCredentials } from "../models/google-credentials.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { MissingCredentialsError, messageOf } from "../pacing/errors.ts";
import { type AgentContext, type AgentSettings, settingsOf, startDeadline } from "./agent.ts";

/** Tokens last an hour. */
const RENEW_AFTER_MS = 30 * 60_000;

const isGoogleApi = (url: URL): boolean => url.hostname.endsWith(".googleapis.com");

/** A Google token is a credential, so it goes only to Google's own hosts unless the config asks for more. */
export function wantsGoogleToken(url: URL, auth: AgentSettings["auth"]): boolean {
  if (auth) return auth === "google" && (url.protocol === "https:" || isLoopback(url));
  return url.protocol === "https:" && (isGoogleApi(url) || url.hostname.endsWith(".run.app"));
}

async function fetchToken(url: URL, env: NodeJS.ProcessEnv): Promise<string> {
  const auth = await defaultCredentials(env);
  if (isGoogleApi(url)) return (await auth.getAccessToken()) ?? "";
  const client = await auth.getClient();
  if ("fetchIdToken" in client) return client.fetchIdToken(url.origin);
  // Workload identity federation has no ID token of its own, and asks its service account for one.
  const { client_email: targetPrincipal } = await auth.getCredentials();
  const { Impersonated } = await import("google-auth-library");
  return new Impersonated({ sourceClient: client, targetPrincipal }).fetchIdToken(url.origin, { includeEmail: true });
}

/** Returns a source of the `authorization` header. A service may be public, so an unasked-for token is optional. */
export function googleAuthorization(url: URL, { suite, log }: AgentContext): () => Promise<Record<string, string>> {
  let header: Promise<Record<string, string>> | undefined;
  let fetchedAt = 0;
  const renew = async (): Promise<Record<string, string>> => {
    try {
      const token = await withDeadline(startDeadline(suite), () => fetchToken(url, suite.env));
      addSecret(token);
      return { authorization: `Bearer ${token}` };
    } catch (error) {
      const message = `No Google token could be had for ${url.origin}: ${messageOf(error)}`;
      if (settingsOf(suite).auth || isGoogleApi(url)) throw new MissingCredentialsError(message);
      log.warn(`${message} Going on without one.`);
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
