import { type ActionRun, runAction, runActionInProcess } from "../support/action.ts";
import { startActionsCache } from "../support/actions-cache.ts";
import { geminiScores, startGemini } from "../support/gemini.ts";
import { type GitHubEvent, startGitHub } from "../support/github.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import type { Env } from "../support/process.ts";
import { CONFIG, DATASET, type Files, makeProject } from "../support/project.ts";

export const TONE = { name: "tone", prompt_template: "Score the tone from 1 to 5.\nReply: {response}" };
export const casesOf = (...prompts: string[]) => ({
  eval_cases: prompts.map((prompt) => ({ eval_case_id: prompt, prompt })),
});

interface SuiteOptions {
  /** Beats the config's own keys. */
  config?: object;
  rules?: object;
  files?: Files;
  /** Where the project is in the workspace, with a trailing slash. */
  folder?: string;
  withCache?: boolean;
  /** Runs the bundle in a process of its own, as a suite with the cache does too. */
  spawned?: boolean;
}

/**
 * A workspace with three cases and a bar of 4 on `tone`, and all that it talks to. The agent answers from `replies`,
 * else politely, and the judge gives 2 to a reply that says "Go away" and 5 to any other.
 */
export async function startSuite({
  config,
  rules,
  files,
  folder = "",
  withCache,
  spawned = withCache,
}: SuiteOptions = {}) {
  const replies: Record<string, string> = {};
  const agent = await startJsonAgent(
    (prompt, request) => suite.answer?.(prompt, request) ?? replies[prompt] ?? `Gladly: ${prompt}`,
  );
  const judge = ({ prompt }: { prompt: string }) =>
    prompt.includes("Go away") ? geminiScores(2, "It is rude.") : geminiScores(5, "It is polite.");
  const [gemini, github, cache] = await Promise.all([startGemini(judge), startGitHub(), startActionsCache()]);
  const gate = { agent: agent.config, trials: { max: 1 }, rules };
  const dir = makeProject({
    [folder + CONFIG]: { metrics_to_run: ["tone"], custom_metrics: [TONE], thresholds: { tone: 4 }, gate, ...config },
    [folder + DATASET]: casesOf("refund", "hours", "parking"),
    ...files,
  });
  const env = { ...gemini.env, ...github.env, ...(withCache && cache.env) };
  const suite = {
    ...{ dir, agent, gemini, github, cache, replies, judge },
    /** Sees each prompt first. */
    answer: undefined as Parameters<typeof startJsonAgent>[0],
    /** Takes the mean from 5 to 3. */
    breakAgent: () => Object.assign(replies, { refund: "Go away.", hours: "Go away now." }),
    mendAgent: () => Object.assign(replies, { refund: undefined, hours: undefined }),
    run: (inputs: Record<string, string> = {}, event?: GitHubEvent, more?: Env) =>
      (spawned ? runAction : runActionInProcess)(dir, inputs, { event, env: { ...env, ...more } }),
    async [Symbol.asyncDispose]() {
      await Promise.all([agent, gemini, github, cache].map((server) => server.close()));
    },
  };
  return suite;
}

export const messagesOf = ({ annotations }: ActionRun, level: string): string[] =>
  annotations.filter((annotation) => annotation.level === level).map(({ message }) => message);

export const endOf = ({ code, outputs }: ActionRun) => [code, outputs.result];
