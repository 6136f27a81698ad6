import { expect } from "vitest";
import { runCommand, spawnCommand } from "../support/command.ts";
import type { Env } from "../support/process.ts";
import { CONFIG, DATASET, type Files, makeProject } from "../support/project.ts";
import { casesOf, repliesOf } from "../support/results.ts";
import { type Json, serve } from "../support/server.ts";

export interface Setup {
  /** More keys under `gate`. */
  gate?: object;
  files?: Files;
  args?: string[];
  env?: Env;
  /** Runs the built command in a process of its own. */
  spawned?: boolean;
}

/** A project that passes whenever its agent answers. A case that is a string is its prompt, and is played once, even if it crashes. */
export function suiteFiles(agent: object | undefined, cases: unknown[], { gate, files }: Setup = {}): Files {
  return {
    [CONFIG]: {
      metrics_to_run: ["latency_ms"],
      gate: { agent, retry_s: 0.4, retries: 0, trials: { min: 1 }, rules: { latency_ms: { max_mean: 1e6 } }, ...gate },
    },
    [DATASET]: { eval_cases: cases.map((item) => (typeof item === "string" ? { prompt: item } : item)) },
    ...files,
  };
}

export function runSuite(agent: object | undefined, cases: unknown[], setup: Setup = {}) {
  const run = setup.spawned ? spawnCommand : runCommand;
  return run(makeProject(suiteFiles(agent, cases, setup)), ["run", ...(setup.args ?? [])], setup.env);
}

export const AGENT_MODULE = { type: "module", path: "../../agent.ts" };

export function runModule(source: string, cases: unknown[], setup: Setup & { agent?: object } = {}) {
  const files = { "agent.ts": source, ...setup.files };
  return runSuite({ ...AGENT_MODULE, ...setup.agent }, cases, { ...setup, files });
}

export const PLAIN_MODULE = { type: "module", path: "../../agent.mjs" };

/** For an agent in plain JavaScript, which is loaded without the cost of a compiler. */
export function runFunction(source: string, cases: unknown[], setup: Setup & { agent?: object } = {}) {
  const files = { "agent.mjs": source, ...setup.files };
  return runSuite({ ...PLAIN_MODULE, ...setup.agent }, cases, { ...setup, files });
}

/** Why the agent failed each case, in dataset order. */
export const errorsOf = (results: Json): (string | undefined)[] => casesOf(results).map(({ gate }) => gate.error);

export const said = (author: string, text: string) => ({
  author,
  content: { role: author === "user" ? "user" : "model", parts: [{ text }] },
});

/** A case that seeds these events, the last of which is the user's message. */
export const seeded = (...events: object[]) => ({ agent_data: { turns: [{ turn_index: 0, events }] } });

/** One case for each reply, whose prompt is the reply's name. */
export async function runOn(agent, replies) {
  await using server = await serve(
    ({ text }) => replies[Object.keys(replies).find((name) => text.includes(`"${name}"`))],
  );
  const { results, output } = await runSuite({ ...agent, url: server.url }, Object.keys(replies));
  expect(results, output).toBeDefined();
  const [said, errors] = [repliesOf(results), errorsOf(results)];
  const outcomes = Object.fromEntries(
    Object.keys(replies).map((name, at) => [name, errors[at] ? { error: errors[at] } : said[at]]),
  );
  return { outcomes, traces: casesOf(results), requests: server.requests };
}

export const error = (pattern) => ({ error: expect.stringMatching(pattern) });
