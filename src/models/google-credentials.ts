import path from "node:path";
import type { GoogleAuth, GoogleAuthOptions } from "google-auth-library";
import { MissingCredentialsError, messageOf } from "../pacing/errors.ts";

export type GoogleBackend =
  | { vertexai: boolean; apiKey: string }
  | { vertexai: true; project: string; location: string; googleAuthOptions: GoogleAuthOptions };

export function authOptions(env: NodeJS.ProcessEnv): GoogleAuthOptions {
  const file = env.GOOGLE_APPLICATION_CREDENTIALS;
  return {
    scopes: ["https://www.googleapis.com/auth/cloud-platform"],
    keyFilename: file ? path.resolve(file) : undefined,
  };
}

export async function defaultCredentials(env: NodeJS.ProcessEnv): Promise<GoogleAuth> {
  const { GoogleAuth } = await import("google-auth-library");
  const auth = new GoogleAuth(authOptions(env));
  await auth.getClient();
  return auth;
}

/** Chooses between the Gemini API and Vertex as Google's SDKs do, so that the judge and the agent agree. */
export async function googleBackend(env: NodeJS.ProcessEnv, keyVariable?: string): Promise<GoogleBackend> {
  const apiKey = (keyVariable ? env[keyVariable] : env.GOOGLE_API_KEY || env.GEMINI_API_KEY)?.trim();
  const vertexai =
    !keyVariable && /^(?:true|1)$/i.test(env.GOOGLE_GENAI_USE_ENTERPRISE ?? env.GOOGLE_GENAI_USE_VERTEXAI ?? "");
  if (apiKey && !(vertexai && env.GOOGLE_CLOUD_PROJECT)) return { vertexai, apiKey };
  if (!vertexai) {
    const fix = keyVariable
      ? `Set ${keyVariable}.`
      : "Give gemini-api-key (or set GEMINI_API_KEY), or give project to use Vertex.";
    throw new MissingCredentialsError(`The judge has no credentials. ${fix}`);
  }
  try {
    const auth = await defaultCredentials(env);
    const project = env.GOOGLE_CLOUD_PROJECT || (await auth.getProjectId());
    return { vertexai, project, location: env.GOOGLE_CLOUD_LOCATION || "global", googleAuthOptions: authOptions(env) };
  } catch (error) {
    const fix =
      "Sign in first (google-github-actions/auth, or `gcloud auth application-default login`), or give gemini-api-key.";
    throw new MissingCredentialsError(
      `Vertex is selected, but the judge has no Google credentials. ${fix} (${messageOf(error)})`,
    );
  }
}
