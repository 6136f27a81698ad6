// Which judge suits a project, and which keys its workflow needs. Only the names of keys leave this file.
import type { JudgeSettings } from "../config/judge-settings.ts";
import type { Source } from "./find-agent.ts";

type ProviderName = NonNullable<JudgeSettings["provider"]>;

interface Provider {
  name: ProviderName;
  label: string;
  /** Where its key may be. The usual variable is the first. */
  variables: [string, ...string[]];
  /** The judge's model, where the provider has no default. */
  model?: string;
  /** Source code that imports its SDK or names one of its models. */
  named: RegExp;
  /** A framework that calls it when no other is named. */
  implied?: RegExp;
}

const GEMINI: Provider = {
  name: "gemini",
  label: "Gemini",
  variables: ["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_GENAI_API_KEY"],
  named: /["':/]gemini-|langchain_google_(?:genai|vertexai)|@ai-sdk\/google/,
  implied: /google[./](?:adk|genai)|from google import genai/,
};
const PROVIDERS: Provider[] = [
  GEMINI,
  {
    name: "openai",
    label: "OpenAI",
    variables: ["OPENAI_API_KEY"],
    model: "gpt-5.4-mini",
    named:
      /["':/]gpt-\d|["']openai(?:-\w+)?[:/]\w|langchain[_/]openai|@ai-sdk\/openai["']|(?:from|import) ["']?openai\b/,
    implied: /^(?:from|import) agents\b|@openai\/agents/m,
  },
  {
    name: "anthropic",
    label: "Anthropic",
    variables: ["ANTHROPIC_API_KEY"],
    model: "claude-sonnet-5-5",
    named: /["':/]claude-|langchain[_/]anthropic|@ai-sdk\/anthropic|@anthropic-ai\/|(?:from|import) anthropic\b/,
  },
];

/** Gemini's judge finds a key in these without being told. */
export const isGeminiKey = (name: string): boolean => name === "GEMINI_API_KEY" || name === "GOOGLE_API_KEY";
/** What a `.env` holds when it was copied from an example and not yet filled in. */
const PLACEHOLDER = /^your[-_ ]|^<.*>$|\.\.\.$/i;
const REQUIRED_VARIABLE = /(?<=\$\{)\w+(?=\})/g;

export interface Credentials {
  /** The judge of a new config. It is empty for the default one. */
  judge: JudgeSettings;
  /** Which judge was chosen and why, as a sentence. */
  choice: string;
  /** The variables that the judge and the agent need. */
  variables: string[];
  /** Those of them that have no value here. */
  unset: string[];
}

export const isFilledIn = (value: string | undefined): boolean =>
  Boolean(value?.trim()) && !PLACEHOLDER.test(value ?? "");

function providersIn(sources: Source[]): Provider[] {
  const matching = (pattern: "named" | "implied"): Provider[] =>
    PROVIDERS.filter((provider) => sources.some(({ text }) => provider[pattern]?.test(text)));
  const named = matching("named");
  return named.length > 0 ? named : matching("implied");
}

/**
 * The agent's own provider judges, since the project needs that key anyway. A key in the shell may be there for
 * something else, so it decides only where the source does not. `configured` is the judge of a config that is kept.
 */
export function chooseCredentials(sources: Source[], env: NodeJS.ProcessEnv, configured?: JudgeSettings): Credentials {
  const keyOf = ({ variables }: Provider): string | undefined => variables.find((name) => isFilledIn(env[name]));
  const variableOf = (provider: Provider): string => keyOf(provider) ?? provider.variables[0];

  const inSource = providersIn(sources);
  const withKeys = inSource.filter(keyOf);
  const ofAgent = withKeys.length > 0 ? withKeys : inSource.slice(0, 1);
  const provider = ofAgent[0] ?? PROVIDERS.find(keyOf) ?? GEMINI;

  const judge = configured ?? settingsFor(provider, variableOf(provider));
  const judgeProvider = PROVIDERS.find(({ name }) => name === judge.provider) ?? GEMINI;
  const hasOwnServer = judge.base_url !== undefined && judgeProvider !== GEMINI;
  const judgeKey = judge.api_key_env ?? (hasOwnServer ? [] : variableOf(judgeProvider));
  const inSettings = JSON.stringify(judge).match(REQUIRED_VARIABLE) ?? [];
  const variables = [...new Set([judgeKey, inSettings, ofAgent.map(variableOf)].flat())];

  let reason = "by default";
  if (ofAgent.length > 0) reason = "which the project uses already";
  else if (keyOf(provider)) reason = `since ${keyOf(provider)} is set`;
  return {
    judge,
    choice: `The judge is ${provider.label}, ${reason}.`,
    variables,
    unset: variables.filter((name) => !isFilledIn(env[name])),
  };
}

function settingsFor(provider: Provider, variable: string): JudgeSettings {
  if (provider !== GEMINI) return { provider: provider.name, model: provider.model };
  return isGeminiKey(variable) ? {} : { api_key_env: variable };
}
