import path from "node:path";
import type { GoogleAuth, GoogleAuthOptions } from "google-auth-library";
import { type JudgeSettings, variableOf } from "../config/judge-settings.ts";
import { messageOf } from "../model/failure.ts";
import { type Home, noCredentials } from "./model.ts";

export type GoogleBackend =
  | { vertexai: boolean; apiKey: string }
  | { vertexai: true; project: string; location: string; googleAuthOptions: GoogleAuthOptions };

function authOptions({ env, project }: Home): GoogleAuthOptions {
  const file = env.GOOGLE_APPLICATION_CREDENTIALS;
  return {
    scopes: ["https://www.googleapis.com/auth/cloud-platform"],
    keyFilename: file ? path.resolve(project.root, file) : undefined,
  };
}

export async function defaultCredentials(home: Home): Promise<GoogleAuth> {
  const { GoogleAuth } = await import("google-auth-library");
  const auth = new GoogleAuth(authOptions(home));
  await auth.getClient();
  return auth;
}

/** Chooses between the Gemini API and Vertex as Google's SDKs do, so that the judge and the agent agree. */
export async function googleBackend(
  home: Home,
  { api_key_env: keyVariable, location }: Pick<JudgeSettings, "api_key_env" | "location"> = {},
): Promise<GoogleBackend> {
  const { env } = home;
  const apiKey = (keyVariable ? variableOf(env, keyVariable) : env.GOOGLE_API_KEY || env.GEMINI_API_KEY)?.trim();
  const vertexai =
    !keyVariable && /^(?:true|1)$/i.test(env.GOOGLE_GENAI_USE_ENTERPRISE ?? env.GOOGLE_GENAI_USE_VERTEXAI ?? "");
  if (apiKey && !(vertexai && env.GOOGLE_CLOUD_PROJECT)) return { vertexai, apiKey };
  if (!vertexai) {
    const fix = keyVariable
      ? `Set ${keyVariable}.`
      : "Give gemini-api-key (or set GEMINI_API_KEY), or give project to use Vertex.";
    throw noCredentials(`The judge has no credentials. ${fix}`);
  }
  try {
    const auth = await defaultCredentials(home);
    const project = env.GOOGLE_CLOUD_PROJECT || (await auth.getProjectId());
    return {
      vertexai,
      project,
      location: location ?? (env.GOOGLE_CLOUD_LOCATION || "global"),
      googleAuthOptions: authOptions(home),
    };
  } catch (error) {
    const fix =
      "Sign in first (google-github-actions/auth, or `gcloud auth application-default login`), or give gemini-api-key.";
    throw noCredentials(`Vertex is selected, but the judge has no Google credentials. ${fix} (${messageOf(error)})`);
  }
}
