import getPort from "get-port";
import { type FailureError, isFatal, kindOf, messageOf } from "../model/failure.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { type Child, type Command, commandText } from "../runtime/child.ts";
import { ConnectionError } from "../runtime/http.ts";
import { sleep } from "../runtime/signals.ts";
import { type AgentContext, agentIsDown, startDeadline } from "./agent.ts";

const POLL_MS = 25;
const PROBE_MS = 2000;
/** The scaffold and `adk api_server` each have a switch for sessions in memory. SQLite locks up under many cases at once. */
const SERVER_DEFAULTS = { USE_IN_MEMORY_SESSION: "true", ADK_DISABLE_LOCAL_STORAGE: "1", PYTHONUNBUFFERED: "1" };

export interface Recipe {
  /** Run to their end, in order, before the server starts. */
  build?: Command[];
  /** A function where the command is known only after the build. */
  start: Command | (() => Command);
  /** What to say if the server dies as it starts, given the end of its log. */
  adviceOnDeath?(log: string): string | undefined;
}

const withLog = (message: string, child: Child): FailureError =>
  agentIsDown(`${message}.${child.logTail() && ` The end of its log:\n${child.logTail()}`}`);

/** Any HTTP reply counts, and a redirect is not followed, since a login may make a user. A server that accepts the connection and says nothing is there, but not ready. */
async function probe(url: string, context: AgentContext): Promise<"answers" | "silent" | "absent"> {
  const deadline = { ...startDeadline(context), ms: PROBE_MS };
  try {
    await withDeadline(deadline, (signal) => context.runtime.http.send(new URL("/", url), { signal, staysPut: true }));
    return "answers";
  } catch (error) {
    context.signal.throwIfAborted();
    if (kindOf(error) === "timeout") return "silent";
    return error instanceof ConnectionError ? "absent" : "answers";
  }
}

/** The variables that tell a process where the server is. */
export function addressOf(url: string): NodeJS.ProcessEnv {
  const { origin, hostname, port } = new URL(url);
  return { APP_URL: origin, HOST: hostname, PORT: port };
}

/** Builds and starts the agent's server, waits until it answers, and returns its URL. */
export async function launch(
  recipeFor: (port: number) => Recipe,
  given: string | undefined,
  context: AgentContext,
): Promise<string> {
  const { setup, runtime } = context;
  if (given && (await probe(given, context)) !== "absent") {
    const fix = "Stop that server, or remove gate.agent.command to grade it.";
    throw agentIsDown(
      `${new URL(given).origin} already answers before the command has run, so the wrong server would be graded. ${fix}`,
    );
  }
  const url = given ?? `http://127.0.0.1:${await getPort({ host: "127.0.0.1" })}`;
  const { origin, port } = new URL(url);
  const address = given ? {} : addressOf(url);
  const env = { ...SERVER_DEFAULTS, ...setup.env, ...address };
  const recipe = recipeFor(Number(port));

  let child: Child | undefined;
  context.onStop(() => child?.stop());
  const run = (command: Command, more?: NodeJS.ProcessEnv): Child => {
    context.signal.throwIfAborted();
    runtime.log.info(`Starting the ${context.side === "base" ? "base" : "agent"}: ${commandText(command)}`);
    child = runtime.start(command, { cwd: setup.project.root, env: { ...env, ...more } });
    return child;
  };

  const startUp = async (signal: AbortSignal): Promise<void> => {
    for (const command of recipe.build ?? []) {
      const step = run(command);
      const how = await step.ended;
      step.kill();
      if (step.process.exitCode !== 0) throw withLog(`${commandText(command)} ${how}`, step);
    }
    const command = typeof recipe.start === "function" ? recipe.start() : recipe.start;
    const server = run(command, await context.tapVariables?.());
    context.explainWith(() => server.logTail());
    let death: FailureError | undefined;
    let isReady = false;
    void server.ended.then((how) => {
      death = withLog(
        `The agent's server (${commandText(command)}) ${how} ${isReady ? "during the run" : "before it answered"}`,
        server,
      );
      const advice = isReady ? undefined : recipe.adviceOnDeath?.(server.logTail());
      if (advice) death = agentIsDown(`${advice}\n${death.message}`);
      if (isReady) context.fail(death);
    });
    while (!isReady) {
      isReady = (await probe(url, context)) === "answers";
      if (death) throw death;
      if (!isReady) await sleep(POLL_MS, signal);
    }
  };
  await withDeadline(startDeadline(context), startUp).catch((error: unknown) => {
    throw isFatal(error) || !child ? error : withLog(`Nothing answered at ${origin}: ${messageOf(error)}`, child);
  });
  return url;
}
