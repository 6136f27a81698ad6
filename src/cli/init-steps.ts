// What `init` tells the user to do next.

import { SCAFFOLD_PLACEHOLDER_PROJECT } from "../config/environment.ts";
import { relativePath } from "../model/problems.ts";
import { type Credentials, isFilledIn, isGeminiKey } from "./init-credentials.ts";
import type { WorkflowPlan } from "./init-workflow.ts";

export interface Situation {
  workflow: WorkflowPlan;
  credentials: Credentials;
  env: NodeJS.ProcessEnv;
  /** The variables that the project's `.env` sets. */
  ownVariables: string[];
  lacksAgent: boolean;
  /** Whether the dataset is the single case that has just been written. */
  isDatasetNew: boolean;
  isWorkflowNew: boolean;
}

const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);
const quoted = (value: string): string => (/^[\w=./-]+$/.test(value) ? value : JSON.stringify(value));

function firstRun({ workflow, credentials, env }: Situation): string {
  const folder = relativePath(workflow.project.root);
  const inputs = { ...(folder !== "." && { "working-directory": folder }), ...workflow.inputs };
  const flags = Object.entries(inputs).map(([name, value]) => ` --${name} ${quoted(value)}`);
  const command = `agent-eval-gate run${flags.join("")}`;
  const usesVertex =
    credentials.variables.some(isGeminiKey) &&
    /^(?:true|1)$/i.test(env.GOOGLE_GENAI_USE_ENTERPRISE ?? env.GOOGLE_GENAI_USE_VERTEXAI ?? "") &&
    Boolean(env.GOOGLE_CLOUD_PROJECT) &&
    env.GOOGLE_CLOUD_PROJECT !== SCAFFOLD_PLACEHOLDER_PROJECT;
  const unset = credentials.unset.filter((name) => !(usesVertex && isGeminiKey(name)));
  const before = [
    ...(usesVertex ? ["sign in to Vertex with `gcloud auth application-default login`"] : []),
    ...(unset.length > 0 ? [`set ${listed(unset)}`] : []),
  ];
  const sentence = `${listed([...before, "try it"])}: ${command}`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function repositorySteps({ workflow, credentials, env, ownVariables }: Situation): string[] {
  const { secrets, signsInToGoogle } = workflow;
  const addSecrets = secrets.length > 0 ? `add the secret${secrets.length > 1 ? "s" : ""} ${listed(secrets)} and ` : "";
  const steps = [`In the workflow, replace OWNER. In the repository, ${addSecrets}make the check required.`];
  if (signsInToGoogle)
    steps.push("The workflow signs in to Google Cloud as your others do, once `agents-cli infra cicd` has been run.");
  const otherKeys = ownVariables.filter(
    (name) => name.endsWith("_API_KEY") && isFilledIn(env[name]) && !credentials.variables.includes(name),
  );
  if (otherKeys.length > 0)
    steps.push(`Your .env also sets ${listed(otherKeys)}. Give the workflow's env input any that the agent needs.`);
  return steps;
}

export function nextSteps(situation: Situation): string[] {
  const { lacksAgent, isDatasetNew, isWorkflowNew } = situation;
  return [
    ...(lacksAgent ? ["No agent was found, so describe yours under gate.agent in the config."] : []),
    firstRun(situation),
    ...(isDatasetNew
      ? [`One greeting catches little. Add what your users ask: agent-eval-gate add --prompt "..." --reference "..."`]
      : []),
    ...(isWorkflowNew ? repositorySteps(situation) : []),
  ];
}
