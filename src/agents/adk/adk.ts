import { randomUUID } from "node:crypto";
import path from "node:path";
import { agentSettings } from "../../config/setup.ts";
import type { Case } from "../../model/case.ts";
import { toCamel } from "../../model/casing.ts";
import { isObject, type JsonObject } from "../../model/content.ts";
import { isFatal, kindOf, messageOf } from "../../model/failure.ts";
import { canonicalJson, tryJson } from "../../model/json.ts";
import { oneLine } from "../../model/text.ts";
import { withDeadline } from "../../pacing/deadline.ts";
import { isDirectory } from "../../runtime/paths.ts";
import { readServerEvents } from "../../services/event-stream.ts";
import {
  type AgentContext,
  type AgentKind,
  agentIsDown,
  DEFAULT_ROOT_NAME,
  type Seed,
  type Session,
  startDeadline,
} from "../agent.ts";
import { type Endpoint, NobodyThere, NoSuchRoute, openEndpoint, postJson } from "../endpoint.ts";
import { adkReply, readAgentSetups } from "./events.ts";
import { adviceToSkipOwnServer, RECIPES } from "./recipes.ts";

/** Agent Runtime serves the ADK routes under another path than its resource's own. */
export function adkBaseUrl(url: string): string {
  const runtime =
    /^(https:\/\/[\w-]*aiplatform\.googleapis\.com)\/v1(?:beta1)?\/(projects\/.+\/reasoningEngines\/[^/:?]+)/.exec(url);
  return runtime ? `${runtime[1]}/reasoningEngines/v1/${runtime[2]}/api` : url.replace(/\/+$/, "");
}

/** Asks a route that a server need not have. It fails only if the server is absent, is silent or refuses our credentials. */
async function askOptional(endpoint: Endpoint, url: string, context: AgentContext): Promise<unknown> {
  try {
    return tryJson((await withDeadline(startDeadline(context), (signal) => endpoint.request(url, { signal }))).text);
  } catch (error) {
    if (isFatal(error)) throw error;
    if (error instanceof NobodyThere || kindOf(error) === "timeout")
      throw agentIsDown(`${messageOf(error)}. Check that it is running at that URL.`);
    return undefined;
  }
}

/** A server may hide its list of apps, but one that cannot open a session either is no ADK server. */
async function refuseIfNoAdk(endpoint: Endpoint, base: string, app: string, context: AgentContext): Promise<void> {
  const { project } = context.setup;
  const advice = agentSettings(context.setup).command ? undefined : adviceToSkipOwnServer(project);
  if (!advice) return;
  try {
    await withDeadline(startDeadline(context), (signal) =>
      openSession(endpoint, base, app, { state: {}, history: [] }, signal),
    );
  } catch (error) {
    if (error instanceof NoSuchRoute)
      throw agentIsDown(
        `${project.agentDirectory}/fast_api_app.py is no ADK server: it has no route for sessions. ${advice}`,
      );
  }
}

async function findApp(
  endpoint: Endpoint,
  base: string,
  context: AgentContext,
): Promise<{ name: string; info: JsonObject }> {
  const { setup } = context;
  const named = agentSettings(setup).app_name;
  const name = named ?? setup.project.appName;
  const infoOf = (app: string): Promise<unknown> =>
    askOptional(endpoint, `${base}/apps/${encodeURIComponent(app)}/app-info`, context);
  const info = await infoOf(name);
  if (isObject(info)) return { name, info };

  const apps = await askOptional(endpoint, `${base}/list-apps`, context);
  if (apps === undefined && endpoint.isJustStarted) await refuseIfNoAdk(endpoint, base, name, context);
  if (!Array.isArray(apps) || apps.length === 0 || apps.includes(name)) return { name, info: {} };
  if (named || apps.length > 1)
    throw agentIsDown(`The server has no app "${name}". Set app-name to one of: ${apps.join(", ")}.`);
  const only = String(apps[0]);
  const onlyInfo = await infoOf(only);
  return { name: only, info: isObject(onlyInfo) ? onlyInfo : {} };
}

/**
 * A server keeps one `user:` state for all sessions of a user. So a case stays with a fresh user when it seeds that
 * state, or when its id is only the one that ADK's tools fill in.
 */
function serverUserId({ userId, state }: Pick<Seed, "userId" | "state">): string | undefined {
  const seedsUser = Object.keys(state).some((key) => key.startsWith("user:"));
  return seedsUser || userId === "user" ? undefined : userId;
}

async function openSession(
  endpoint: Endpoint,
  base: string,
  appName: string,
  seed: Omit<Seed, "attempt">,
  signal: AbortSignal,
): Promise<Session> {
  const userId = serverUserId(seed) ?? `eval-${randomUUID()}`;
  const { state, history } = seed;
  const body = {
    ...(Object.keys(state).length > 0 && { state }),
    ...(history.length > 0 && { events: toCamel(history) }),
  };
  const sessions = `${base}/apps/${encodeURIComponent(appName)}/users/${encodeURIComponent(userId)}/sessions`;
  const { text } = await endpoint.request(sessions, postJson(body, signal));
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
      const stream = await endpoint.request(`${base}/run_sse`, postJson(run, turnSignal));
      const events = readServerEvents(stream.text).frames.map(({ value }) => value);
      return adkReply(events, async (name, version) => {
        const artifact = `${encodeURIComponent(session.id as string)}/artifacts/${encodeURIComponent(name)}`;
        const url = `${sessions}/${artifact}/versions/${Number(version)}`;
        return tryJson((await endpoint.request(url, { signal: turnSignal })).text);
      });
    },
  };
}

/** A server keeps one `app:` state for all its sessions. */
function seedsDifferentAppState(cases: Case[]): boolean {
  const appState = ({ startState = {} }: Case): unknown[] =>
    Object.entries(startState)
      .filter(([key]) => key.startsWith("app:"))
      .sort();
  return new Set(cases.map((item) => canonicalJson(appState(item)))).size > 1;
}

export const adkAgent: AgentKind = {
  keys: ["url", "command", "app_name", "auth"],

  review(setup, cases) {
    const { url, command } = agentSettings(setup);
    const { root, agentDirectory, language } = setup.project;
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
    const { setup } = context;
    const recipe = RECIPES[setup.project.language];
    const endpoint = await openEndpoint(context, recipe && ((port) => recipe(setup.project, port)));
    const base = adkBaseUrl(endpoint.url);
    const { name, info } = await findApp(endpoint, base, context);
    return {
      rootName: String(info.rootAgentName ?? info.root_agent_name ?? DEFAULT_ROOT_NAME),
      agents: readAgentSetups(info.agents),
      url: endpoint.url,
      takes: ["headers"],
      open: (seed, inTime) =>
        inTime((signal) => openSession(endpoint.withHeaders(seed.headers), base, name, seed, signal)),
    };
  },
};
