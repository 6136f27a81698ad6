// Where a request's credentials come from. A replay asks nobody, so a change that sends the wrong key would go unnoticed.
import type { ModelRequest } from "./model-call.ts";
import { CREDENTIAL_HEADERS } from "./reading/unread.ts";

/** For each credential, the names of the variables that hold it. It tells nothing of the credential itself. */
export function keySourceOf({ headers, url }: ModelRequest, env: NodeJS.ProcessEnv): string | undefined {
  const places = [...CREDENTIAL_HEADERS.map((name) => [name, headers[name]]), ["key", url.searchParams.get("key")]];
  const sources = places.flatMap(([place, sent]) => {
    const [, scheme = "", key] = /^(\S+ )?(.+)/.exec(String(sent ?? "")) ?? [];
    const variables = key && Object.keys(env).filter((name) => env[name]?.trim() === key);
    return variables ? `${place}: ${/^bearer $/i.test(scheme) ? "Bearer " : ""}${variables.sort().join()}` : [];
  });
  return sources.join("; ") || undefined;
}
