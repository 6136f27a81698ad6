import { randomUUID } from "node:crypto";
import path from "node:path";
import { withDeadline } from "../pacing/deadline.ts";
import { FatalError, TimeoutError, TransientError } from "../pacing/errors.ts";
import type { Case } from "../suite/dataset.ts";
import { isDirectory } from "../suite/project.ts";
import type { Suite } from "../suite/suite.ts";
import { toCamel } from "../trace/casing.ts";
import { isObject, type JsonObject } from "../trace/content.ts";
import { canonicalJson, tryJson } from "../trace/json.ts";
import { oneLine } from "../trace/text.ts";
import { parseFrames, readAgentConfigs, replyFromEvents } from "./adk-events.ts";
import { type AgentKind, DEFAULT_ROOT_NAME, type Seed, type Session, settingsOf, startDeadline } from "./agent.ts";
import { type Endpoint, openEndpoint, postJson } from "./endpoint.ts";
import { RECIPES } from "./recipes.ts";
import { seedOf } from "./seed.ts";

/** Agent Runtime serves the ADK routes under another path than its resource's own. */
export function adkBaseUrl(url: string): string {
  const runtime =
    /^(https:\/\/[\w-]*aiplatform\.googleapis\.com)\/v1(?:beta1)?\/(projects\/.+\/reasoningEngines\/[^/:?]+)/.exec(url);
  return runtime ? `${runtime[1]}/reasoningEngines/v1/${runtime[2]}/api` : url.replace(/\/+$/, "");
}

/** Asks what a server need not tell. Only a server that is absent, silent or refuses us is a failure. */
async function askOptional(endpoint: Endpoint, url: string, suite: Suite): Promise<unknown> {
  try {
    return tryJson((await withDeadline(startDeadline(suite), (signal) => endpoint.request(url, { signal }))).text);
  } catch (error) {
    if (error instanceof FatalError) throw error;
    if (
      error instanceof TimeoutError ||
      (error instanceof TransientError && error.message.includes("did not answer"))
    ) {
      throw new FatalError(`${error.message}. Check that it is running at that URL.`);
    }
    return undefined;
  }
}

async function findApp(endpoint: Endpoint, base: string, suite: Suite): Promise<{ name: string; info: JsonObject }> {
  const named = settingsOf(suite).app_name;
  const name = named ?? suite.project.appName;
  const infoOf = (app: string): Promise<unknown> =>
    askOptional(endpoint, `${base}/apps/${encodeURIComponent(app)}/app-info`, suite);
  const info = await infoOf(name);
  if (isObject(info)) return { name, info };

  const apps = await askOptional(endpoint, `${base}/list-apps`, suite);
  if (!Array.isArray(apps) || apps.length === 0 || apps.includes(name)) return { name, info: {} };
  if (named || apps.length > 1)
    throw new FatalError(`The server has no app "${name}". Set app-name to one of: ${apps.join(", ")}.`);
  const only = String(apps[0]);
  const onlyInfo = await infoOf(only);
  return { name: only, info: isObject(onlyInfo) ? onlyInfo : {} };
}

async function openSession(
  endpoint: Endpoint,
  base: string,
  appName: string,
  seed: Seed,
  signal: AbortSignal,
): Promise<Session> {
  const userId = `eval-${randomUUID()}`;
  const { state, history } = seed;
  const body = {
    ...(Object.keys(state).length > 0 && { state }),
    ...(history.length > 0 && { events: toCamel(history) }),
  };
  const { text } = await endpoint.request(
    `${base}/apps/${encodeURIComponent(appName)}/users/${userId}/sessions`,
    postJson(body, signal),
  );
  const session = tryJson(text);
  if (!isObject(session) || typeof session.id !== "string") {
    throw new Error(`the server did not create a session (is it an ADK server?): ${oneLine(text, 200)}`);
  }
  const kept = Array.isArray(session.events) ? session.events.length : 0;
  if (kept < history.length) {
    const fix = "Play the earlier turns with follow_ups, or run the agent with type: module";
    throw new Error(`the server dropped the seeded history: it kept ${kept} of ${history.length} events. ${fix}`);
  }
  return {
    async send(message, turnSignal) {
      const run = { appName, userId, sessionId: session.id, newMessage: toCamel(message), streaming: false };
      return replyFromEvents(parseFrames((await endpoint.request(`${base}/run_sse`, postJson(run, turnSignal))).text));
    },
  };
}

/** A server keeps one `app:` state for all its sessions. */
function seedsDifferentAppState(cases: Case[]): boolean {
  const appState = ({ data }: Case): unknown[] =>
    Object.entries(seedOf(data).state)
      .filter(([key]) => key.startsWith("app:"))
      .sort();
  return new Set(cases.map((item) => canonicalJson(appState(item)))).size > 1;
}

export const adkAgent: AgentKind = {
  keys: ["url", "command", "app_name", "auth"],

  review(suite, cases) {
    const { url, command } = settingsOf(suite);
    const { root, agentDirectory, language } = suite.project;
    const found: string[] = [];
    if (seedsDifferentAppState(cases)) {
      found.push(
        'cases seed different "app:" state, which an ADK server shares between all sessions. Seed it alike in every case, or use type: module.',
      );
    }
    if (url || command) return found;
    const otherwise = "or name the agent with the url option or gate.agent";
    if (!Object.hasOwn(RECIPES, language)) {
      found.push(
        `the language "${language}" is not one of ${Object.keys(RECIPES).join(", ")}. Correct the manifest, ${otherwise}.`,
      );
    } else if (language === "python" && !isDirectory(path.join(root, agentDirectory))) {
      found.push(
        `there is no agent in ${path.join(root, agentDirectory)}. Set working-directory, or agent_directory in the manifest, ${otherwise}.`,
      );
    }
    return found;
  },

  async connect(context) {
    const { suite } = context;
    const recipe = RECIPES[suite.project.language];
    const endpoint = await openEndpoint(context, recipe && ((port) => recipe(suite.project, port)));
    const base = adkBaseUrl(endpoint.url);
    const { name, info } = await findApp(endpoint, base, suite);
    return {
      rootName: String(info.rootAgentName ?? info.root_agent_name ?? DEFAULT_ROOT_NAME),
      agents: readAgentConfigs(info.agents),
      open: (seed, signal) => openSession(endpoint, base, name, seed, signal),
    };
  },
};
