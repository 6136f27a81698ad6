import { readdirSync } from "node:fs";
import path from "node:path";
import { MAX_MIB, readText } from "../documents/read-text.ts";
import { isFile } from "../runtime/paths.ts";
import { isTokenLike, secretParts } from "../runtime/secret-parts.ts";
import { isSecretName, secretsInEnvironment, secretsInHeaders } from "../runtime/secret-sources.ts";
import type { Secrets } from "../runtime/secrets.ts";
import { readDotenv } from "./environment.ts";
import { judgeSettings, privateVariables, variableOf } from "./judge-settings.ts";
import type { Options } from "./options.ts";
import type { Setup } from "./setup.ts";

export function addOptionSecrets(secrets: Secrets, { geminiApiKey, headers, url, baselineUrl, env }: Options): void {
  const found = [
    geminiApiKey,
    ...secretsInHeaders(Object.entries(headers).filter(([name]) => isSecretName(name))),
    ...secretParts(url),
    ...secretParts(baselineUrl),
    ...secretsInEnvironment(env),
    ...Object.values(env).filter(isTokenLike),
  ];
  for (const secret of found) secrets.add(secret);
  for (const value of secretsInHeaders(Object.entries(headers))) secrets.add(value, { isCertain: false });
}

/** A file that cannot be read gives the agent nothing. If it is one that we read too, that is reported elsewhere. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** What the variables hold, and the files that they name, as GOOGLE_APPLICATION_CREDENTIALS and DB_PASSWORD_FILE do. */
function secretsInVariables(env: NodeJS.ProcessEnv, root: string): string[] {
  const inFiles = Object.entries(env).flatMap(([name, value = ""]) => {
    const isPgpass = name === "PGPASSFILE";
    if (!isPgpass && !isSecretName(name.replace(/_?(?:FILE|PATH)$/i, ""))) return [];
    const file = path.resolve(root, value);
    const text = ifReadable(() => isFile(file) && readText(file, MAX_MIB.config).trim()) || "";
    // Each line is host:port:database:user:password, in which a backslash escapes a colon.
    if (isPgpass)
      return [...text.matchAll(/^(?:(?:\\.|[^:\\\n])*:){4}(.+)/gm)].flatMap(([, password = ""]) =>
        secretsInEnvironment({ SECRET: password.replace(/\\(.)/g, "$1") }),
      );
    return /^[{[]/.test(text) ? secretParts(text, true) : secretsInEnvironment({ SECRET: text });
  });
  return [...secretsInEnvironment(env), ...inFiles].filter((secret) => secret !== undefined);
}

/** Servers load files such as `.env.local` for themselves, and a value that another file overrides is still a secret. */
function secretsInDotenvFiles({ project: { root, agentDirectory }, dotenvFiles }: Setup): string[] {
  const folders = new Set([root, path.join(root, agentDirectory), ...dotenvFiles.map((file) => path.dirname(file))]);
  return [...folders].flatMap((folder) =>
    (ifReadable(() => readdirSync(folder)) ?? []).flatMap((name) => {
      const file = path.join(folder, name);
      if (!/^\.env(?:$|\.(?!.*(?:example|sample|template|dist)))/.test(name) || !isFile(file)) return [];
      const found = secretsInVariables(ifReadable(() => readDotenv(file)) ?? {}, root);
      // The other files may be for another stage, with passwords such as "password" that replies would lose.
      return name === ".env" ? found : found.filter((secret) => !/^[a-z]{0,15}$/i.test(secret));
    }),
  );
}

export function addSetupSecrets(secrets: Secrets, setup: Setup): void {
  const { env, config, project } = setup;
  const { api_key_env, base_url, headers = {} } = judgeSettings(setup).settings;
  const found = [
    ...secretsInDotenvFiles(setup),
    // Our own environment has more than the agent is given, such as the runner's tokens.
    ...secretsInEnvironment(process.env),
    ...secretsInVariables(env, project.root),
    api_key_env && variableOf(env, api_key_env),
    ...secretsInHeaders(Object.entries(headers).filter(([name]) => isSecretName(name))),
    ...secretParts(config.gate.agent?.url),
    ...secretParts(base_url),
  ];
  for (const secret of found) secrets.add(secret);
  for (const value of privateVariables(setup)) secrets.add(value, { isCertain: false });
}
