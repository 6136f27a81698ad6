import { FailureError } from "../model/failure.ts";
import { variableOf } from "../suite/judge-settings.ts";
import type { Home } from "./google-credentials.ts";
import type { ModelSettings } from "./model.ts";

/** A provider's own key is not for another host, unless the config names it. A server that is local needs none. */
export function keyFor(
  { base_url, api_key_env, headers }: ModelSettings,
  { env }: Home,
  provider: { keyVariable: string; origin: string; baseUrl: string | undefined },
): string | undefined {
  const variable = api_key_env ?? provider.keyVariable;
  const isOtherHost = base_url && new URL(base_url).origin !== provider.origin;
  const key = isOtherHost && !api_key_env ? undefined : variableOf(env, variable)?.trim();
  if (!key && (api_key_env || !(provider.baseUrl || headers)))
    throw new FailureError("judge", "no-credentials", `The judge has no credentials. Set ${variable}.`);
  return key || undefined;
}
