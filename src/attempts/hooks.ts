// The user's hooks, as a step around each attempt.
import type { Agent, AgentContext } from "../agents/agent.ts";
import { channelFor, isPython } from "../agents/module/code-file.ts";
import { readAnswer } from "../agents/module/session.ts";
import { agentModule, concurrencyOf, type HookSettings } from "../config/setup.ts";
import { MAX_MIB, readText } from "../documents/read-text.ts";
import type { AttemptId } from "../model/attempt.ts";
import { camelCase } from "../model/casing.ts";
import { FailureError, messageOf } from "../model/failure.ts";
import { isTooDeep, MAX_DEPTH } from "../model/json.ts";
import { mapLargeIntegers } from "../model/large-integers.ts";
import { didYouMean, relativePath } from "../model/problems.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { NEVER, unlessAborted } from "../runtime/signals.ts";
import { type Connection, RestartingWorker } from "../workers/connection.ts";
import type { HookAttempt, HooksInfo } from "../workers/protocol.ts";
import { addSecretsIn, applyHookResult } from "./hook-result.ts";
import type { LifeCycle, LiveAttempt } from "./life-cycle.ts";
import type { Sessions } from "./sessions.ts";

const HOOKS = ["before_side", "before_attempt", "after_attempt"] as const;
type Hook = (typeof HOOKS)[number];

const DEFAULT_TIMEOUT_S = 120;

/** They run in the agent's own process if it is in their language, so that they can give it live objects. */
export class Hooks implements LifeCycle {
  /** Set once they are loaded. */
  oneAtATime = false;
  private readonly settings: HookSettings;
  private readonly context: Omit<AgentContext, "onStop">;
  private readonly sessions: Sessions;
  private worker: RestartingWorker | undefined;
  private defined: Hook[] = [];
  /** A process that replaces a dead one has lost what `before_side` set up, so that runs once in each. */
  private readonly prepared = new WeakMap<Connection, Promise<void>>();
  private readonly held = new Map<LiveAttempt, Connection>();

  constructor(settings: HookSettings, context: Omit<AgentContext, "onStop">, sessions: Sessions) {
    this.settings = settings;
    this.context = context;
    this.sessions = sessions;
  }

  async beforeSide(): Promise<void> {
    const { setup, signal } = this.context;
    const { url, worker: ofAgent } = this.agent;
    const file = this.settings.path;
    const isShared = ofAgent && isPython(agentModule(setup)?.file ?? "") === isPython(file);
    const address = url ? { APP_URL: new URL(url).origin } : {};
    const worker = isShared
      ? ofAgent
      : new RestartingWorker(channelFor(file, this.context, address, "hooks"), async () => {});
    this.sessions.onStop(() => worker.stop());
    this.worker = worker;
    await unlessAborted(this.connect(), signal);
  }

  async beforeAttempt(attempt: LiveAttempt): Promise<void> {
    const connection = (await unlessAborted(this.connect(), this.context.signal)).hold();
    const keepsContext = this.worker === this.agent.worker;
    this.held.set(attempt, connection);
    if (keepsContext) attempt.seed.connection = connection;
    await this.blaming("before_attempt", async () => {
      const given = this.defined.includes("before_attempt")
        ? await this.call(connection, "before_attempt", { keepsContext }, attempt)
        : undefined;
      applyHookResult(given, attempt, this.agent, this.context);
    });
  }

  async afterAttempt(attempt: LiveAttempt): Promise<void> {
    const held = this.held.get(attempt);
    if (!held) return;
    this.held.delete(attempt);
    const run = async (): Promise<void> => {
      // The process that ran `before_attempt` has what that set up, so it is used for as long as it answers.
      const answers =
        held.usable ||
        (await held.endIfBlocked("").then(
          () => true,
          () => false,
        ));
      const endState = await this.call(answers ? held : await this.connect(), "after_attempt", {}, attempt);
      if (isTooDeep(endState))
        throw new Error(`what it returned is nested deeper than the limit of ${MAX_DEPTH} levels`);
      addSecretsIn(endState, this.context.runtime.secrets);
      attempt.transcript.endState = endState ?? undefined;
    };
    const before = attempt.failure ? `\nBefore that: ${attempt.failure.message}` : "";
    await this.blaming("after_attempt", run, before).finally(() => held.release());
  }

  private get agent(): Agent {
    return this.sessions.agent as Agent;
  }

  private nameOf(hook: string): string {
    return isPython(this.settings.path) ? hook : camelCase(hook);
  }

  private async connect(): Promise<Connection> {
    const connection = await (this.worker as RestartingWorker).connect();
    if (!this.prepared.has(connection)) this.prepared.set(connection, this.prepare(connection));
    await this.prepared.get(connection);
    return connection;
  }

  private async prepare(connection: Connection): Promise<void> {
    const { setup, side } = this.context;
    const file = this.settings.path;
    const load = async (): Promise<void> => {
      const params = { file, isAlone: concurrencyOf(setup) === 1 };
      const info = await this.ask<HooksInfo>(connection, "load_hooks", params);
      const known = HOOKS.map((hook) => this.nameOf(hook));
      const stray = info.names.find((name) => /^(?:before|after)/i.test(name) && !known.includes(name));
      this.defined = HOOKS.filter((hook) => info.names.includes(this.nameOf(hook)));
      this.oneAtATime = Boolean(info.oneAtATime);
      if (stray)
        throw new Error(
          `${stray} would never be called.${didYouMean(stray, known)} The hooks are ${known.join(", ")}. Give any other function a name that starts otherwise`,
        );
      const written = readText(file, MAX_MIB.dataset).matchAll(
        /^(?:export )?(?:(?:async )?function\*?|const|let|var) +(\w+)/gm,
      );
      const unexported = [...written].find(([, name = ""]) => known.includes(name) && !info.names.includes(name));
      if (unexported) throw new Error(`${unexported[1]} would never be called. Export it, as a function`);
      if (this.defined.length === 0) throw new Error(`it has none of ${known.join(", ")}. Define or export one`);
    };
    await load().catch((error: unknown) => {
      throw new FailureError(
        "gate",
        "down",
        `${relativePath(file)}: the hooks could not be loaded: ${messageOf(error)}`,
      );
    });
    if (this.defined.includes("before_side"))
      await this.blaming("before_side", () => this.call(connection, "before_side", { side }));
  }

  /** A base whose world could not be made says nothing about any case, so it is played no further. */
  private blaming(hook: Hook, work: () => Promise<unknown>, remark = ""): Promise<unknown> {
    return work().catch((error: unknown) => {
      const kind = hook === "before_side" || this.context.side === "base" ? "down" : "bad-answer";
      throw new FailureError("gate", kind, `the hook ${this.nameOf(hook)} failed: ${messageOf(error)}${remark}`);
    });
  }

  private call(
    connection: Connection,
    name: Hook,
    params: object,
    { seed }: Partial<LiveAttempt> = {},
  ): Promise<unknown> {
    const attempt = seed && ({ ...seed.attempt, vars: seed.vars ?? {}, state: seed.state } satisfies HookAttempt);
    const given = isPython(this.settings.path) ? attempt : mapLargeIntegers(attempt, String);
    return this.ask(connection, "hook", { name, ...params, attempt: given }, seed?.attempt);
  }

  /** An interrupt does not cut a hook short, which would leave its world half made. */
  private async ask<T>(connection: Connection, method: string, params: object, attempt?: AttemptId): Promise<T> {
    const ms = (this.settings.timeout_s ?? DEFAULT_TIMEOUT_S) * 1000;
    const deadline = { ms, who: "gate", source: "it", setting: "gate.hooks.timeout_s", signal: NEVER } as const;
    return readAnswer(await withDeadline(deadline, (signal) => connection.call(method, params, signal, attempt)));
  }
}
