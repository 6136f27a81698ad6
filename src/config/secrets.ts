import path from "node:path";
import { Problems } from "../model/problems.ts";
import { isFile } from "../runtime/paths.ts";
import {
  isSecretName,
  isTokenLike,
  secretsInEnvironment,
  secretsInHeaders,
  secretsInUrl,
} from "../runtime/secret-sources.ts";
import type { Secrets } from "../runtime/secrets.ts";
import { readDotenv } from "./environment.ts";
import { judgeSettings, privateVariables, variableOf } from "./judge-settings.ts";
import type { Options } from "./options.ts";
import type { Setup } from "./setup.ts";

export function addOptionSecrets(secrets: Secrets, { geminiApiKey, headers, url, baselineUrl, env }: Options): void {
  const found = [
    geminiApiKey,
    ...secretsInHeaders(Object.entries(headers).filter(([name]) => isSecretName(name))),
    ...secretsInUrl(url),
    ...secretsInUrl(baselineUrl),
    ...secretsInEnvironment(env),
    ...Object.values(env).filter(isTokenLike),
  ];
  for (const secret of found) secrets.add(secret);
  for (const value of secretsInHeaders(Object.entries(headers))) secrets.add(value, { isCertain: false });
}

/** A file that cannot be read gives the agent nothing. If it is one that we read too, that is reported elsewhere. */
const secretsInDotenv = (file: string): (string | undefined)[] =>
  secretsInEnvironment(new Problems().attempt(() => readDotenv(file)) ?? {});

export function addSetupSecrets(secrets: Secrets, setup: Setup): void {
  const { env, config, project, dotenvFiles } = setup;
  const { api_key_env, base_url, headers = {} } = judgeSettings(setup).settings;
  const agentDotenv = path.join(project.root, project.agentDirectory, ".env");
  const found = [
    // ADK's server reads the agent folder's file for itself, and a value that another file overrides is still a secret.
    ...[agentDotenv, ...dotenvFiles].filter(isFile).flatMap(secretsInDotenv),
    // Our own environment has more than the agent is given, such as the runner's tokens.
    ...secretsInEnvironment(process.env),
    ...secretsInEnvironment(env),
    api_key_env && variableOf(env, api_key_env),
    ...secretsInHeaders(Object.entries(headers).filter(([name]) => isSecretName(name))),
    ...secretsInUrl(config.gate.agent?.url),
    ...secretsInUrl(base_url),
  ];
  for (const secret of found) secrets.add(secret);
  for (const value of privateVariables(setup)) secrets.add(value, { isCertain: false });
}
