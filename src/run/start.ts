import { type AgentContext, turnTimeoutMs } from "../agents/agent.ts";
import { play } from "../agents/play.ts";
import { agentKindOf } from "../agents/registry.ts";
import { simulatedUser } from "../agents/simulated-user.ts";
import { defaultJudgeModel } from "../models/judge.ts";
import { MissingCredentialsError, messageOf } from "../pacing/errors.ts";
import { Pacer } from "../pacing/pacer.ts";
import { InputError, type Problem, refuse } from "../suite/problems.ts";
import type { EvalCase } from "../trace/case.ts";
import { whileMemoryLasts } from "./memory.ts";
import type { Plan } from "./plan.ts";

/** Gives the trace of one more trial of a case. */
export type TraceSource = (evalCase: EvalCase) => Promise<EvalCase>;

function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  return [{ message: messageOf(error), missingCredentials: error instanceof MissingCredentialsError }];
}

async function startAgent(plan: Plan, context: AgentContext, signal: AbortSignal): Promise<TraceSource> {
  const { suite, judge } = plan;
  const agent = await agentKindOf(suite).connect(context);
  const deadline = { ms: turnTimeoutMs(suite), source: "the agent", setting: "gate.agent.timeout_s" };
  const user = simulatedUser(judge, suite.config.gate.simulated_user);
  const pacer = new Pacer({ ...plan.pacing, signal, concurrency: suite.options.concurrency });
  const keep = whileMemoryLasts();
  const stage = { agent, user, deadline, queue: pacer.queue };
  return (evalCase) =>
    pacer.run(() => {
      context.usage.calls++;
      return play(evalCase, stage).then(keep);
    });
}

async function startSimulatedUser({ mode, cases, judge, suite }: Plan): Promise<void> {
  if (mode === "grade" || !cases.some(({ data }) => data.user_scenario)) return;
  const { gate } = suite.config;
  if (!gate.simulated_user?.model && !defaultJudgeModel(gate.judge ?? {}))
    refuse("gate.judge.model is missing. Name the model that plays the user.");
  await judge.connect();
}

/** Starts the agent and the metrics side by side. No case is sent unless all of them are ready. */
export async function start(plan: Plan, context: AgentContext, agentSignal: AbortSignal): Promise<TraceSource> {
  const agent =
    plan.mode === "grade"
      ? Promise.resolve<TraceSource>(async (trace) => trace)
      : startAgent(plan, context, agentSignal);
  const problems: Problem[] = [];
  const note = (error: unknown): void => void problems.push(...problemsOf(error));
  const agentSettled = agent.catch(note);
  const others = [...plan.metrics.map((metric) => metric.start?.()), startSimulatedUser(plan)];
  await Promise.all(others.map((starting) => starting?.catch(note)));
  // A server can take minutes to start, which is not worth waiting for when the run is refused anyway.
  if (problems.length === 0) await agentSettled;
  if (problems.length === 0) return agent;
  throw new InputError([...new Map(problems.map((problem) => [problem.message, problem])).values()]);
}
