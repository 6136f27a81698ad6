import type { BaseExternalAccountClient, GoogleAuth, IdTokenProvider } from "google-auth-library";
import { type AgentSettings, agentSettings, type Setup } from "../config/setup.ts";
import { defaultCredentials } from "../judges/google-credentials.ts";
import { FailureError, messageOf } from "../model/failure.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { isLoopback } from "../runtime/http.ts";
import { type AgentContext, startDeadline } from "./agent.ts";

/** ID tokens last an hour. */
const RENEW_ID_TOKEN_MS = 30 * 60_000;

const isGoogleApi = (url: URL): boolean => url.hostname.endsWith(".googleapis.com");

/** A Google token is a credential, so it goes only to Google's own hosts unless the config asks for more. */
export function wantsGoogleToken(url: URL, auth: AgentSettings["auth"]): boolean {
  if (auth) return auth === "google" && (url.protocol === "https:" || isLoopback(url));
  return url.protocol === "https:" && (isGoogleApi(url) || url.hostname.endsWith(".run.app"));
}

/**
 * Workload identity federation has no ID token of its own, and asks its service account for one. It is the federated
 * identity that has the role for that, and not the service account itself.
 */
async function idTokenProvider(auth: GoogleAuth): Promise<IdTokenProvider> {
  const client = await auth.getClient();
  if ("fetchIdToken" in client) return client;
  const { GoogleAuth, Impersonated } = await import("google-auth-library");
  const credentials = (auth.jsonContent ?? {}) as Record<string, string>;
  const { service_account_impersonation_url: address, ...federated } = credentials;
  if (!address)
    throw new Error("an ID token needs a service account. Give service_account to google-github-actions/auth");
  const impersonated = new Impersonated({
    sourceClient: new GoogleAuth().fromJSON(federated),
    targetPrincipal: (client as BaseExternalAccountClient).getServiceAccountEmail() ?? undefined,
    endpoint: new URL(address).origin,
  });
  return { fetchIdToken: (audience) => impersonated.fetchIdToken(audience, { includeEmail: true }) };
}

async function tokenSource(url: URL, setup: Setup): Promise<() => Promise<string>> {
  const auth = await defaultCredentials(setup);
  // The client knows when its token ends, which for a federated one is within ten minutes.
  if (isGoogleApi(url)) return async () => (await auth.getAccessToken()) ?? "";
  const provider = await idTokenProvider(auth);
  let kept: { token: Promise<string>; at: number } | undefined;
  return () => {
    if (kept && Date.now() - kept.at < RENEW_ID_TOKEN_MS) return kept.token;
    kept = { token: provider.fetchIdToken(url.origin), at: Date.now() };
    kept.token.catch(() => {
      kept = undefined;
    });
    return kept.token;
  };
}

/** Returns a source of the `authorization` header. A service may be public, so an unasked-for token is optional. */
export async function googleAuthorization(
  url: URL,
  context: AgentContext,
): Promise<(() => Promise<{ authorization: string }>) | undefined> {
  const { setup, runtime } = context;
  const lacking = (error: unknown): string => `No Google token could be had for ${url.origin}: ${messageOf(error)}`;
  const source = tokenSource(url, setup);
  const header = async (): Promise<{ authorization: string }> => {
    const token = await (await source)();
    runtime.secrets.add(token);
    return { authorization: `Bearer ${token}` };
  };
  try {
    await withDeadline(startDeadline(context), header);
  } catch (error) {
    context.signal.throwIfAborted();
    if (agentSettings(setup).auth || isGoogleApi(url))
      throw new FailureError("agent", "no-credentials", lacking(error));
    runtime.log.warn(`${lacking(error)} Going on without one.`);
    return undefined;
  }
  // Credentials that have given one token are sound, so a later failure is the token service's, and is worth a retry.
  return () =>
    header().catch((error: unknown) => Promise.reject(new FailureError("agent", "unreachable", lacking(error))));
}
