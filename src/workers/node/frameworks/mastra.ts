// A Mastra agent. It is given the conversation and no thread, so nothing is written to its memory.

import type { JsonObject } from "../../../model/content.ts";
import { pausedOn } from "../../../model/ending.ts";
import { isApproval, type Step, unansweredCalls } from "../../../model/steps.ts";
import type { ModuleMessage, ModuleTurn } from "../../protocol.ts";
import { importAsUser } from "../serve.ts";
import { contextIn, type Framework } from "./framework.ts";
import { MASTRA_SEAMS } from "./mastra-seams.ts";
import { type ModelMessage, type ModelStep, messageSteps, modelMessages, setupOf, usageOf } from "./model-messages.ts";
import { loopEnding, type StopWhen } from "./tool-loop.ts";

interface ToolEvent {
  payload: { toolCallId: string; toolName: string; args?: unknown; result?: unknown };
}

interface Result {
  runId?: string;
  finishReason?: string;
  response: { messages?: ModelMessage[] };
  steps: ModelStep[];
  sources?: unknown[];
  toolCalls: ToolEvent[];
  toolResults: ToolEvent[];
  totalUsage: { inputTokens: number; outputTokens: number };
  text: string;
  object?: unknown;
  error?: unknown;
  /** Set when a guardrail stopped the run. */
  tripwire?: { reason?: string };
  suspendPayload?: { toolCallId?: string; toolName?: string; args?: unknown };
}

interface Options {
  requestContext?: unknown;
}

interface MastraAgent {
  name: string;
  getMastraInstance?(): unknown;
  getInstructions(): unknown;
  getDefaultOptions?(options: Options): Promise<{ stopWhen?: StopWhen }>;
  listTools?(): Promise<Record<string, { description?: unknown }>>;
  approveToolCallGenerate(call: Options & { runId?: string; toolCallId?: string }): Promise<Result>;
  declineToolCallGenerate(call: Options & { runId?: string; toolCallId?: string }): Promise<Result>;
  generate(messages: ModelMessage[], options: Options): Promise<Result>;
}

/** A run that pauses has no messages yet. */
function stepsAtPause({ toolCalls, toolResults, text }: Result): Step[] {
  const results = new Map(toolResults.map(({ payload }) => [payload.toolCallId, payload.result]));
  const calls = toolCalls.flatMap(({ payload: { toolCallId: id, toolName: name, args } }): Step[] => [
    { type: "call", id, name, args },
    ...(results.has(id) ? [{ type: "result" as const, id, value: results.get(id) }] : []),
  ]);
  return [...calls, { type: "text", text }];
}

/** Mastra's messages leave out a text that they hold already, even if it is the reply. */
function stepsAtEnd({ response, sources, steps: modelSteps }: Result): Step[] {
  const steps = messageSteps(response.messages ?? [], sources);
  const last = modelSteps.at(-1);
  const at = steps.findLastIndex((step) => step.type === "text" && step.text === last?.text);
  const isLeftOut = at >= 0 && at < steps.findLastIndex(({ type }) => type === "result") && !last?.toolCalls?.length;
  return isLeftOut ? [...steps, steps[at] as Step] : steps;
}

/** Mastra gives a call that was declined a sentence for its result. */
const withDenial = (step: Step, denied: Set<unknown>): Step =>
  step.type === "result" && denied.has(step.id) ? { ...step, value: { error: step.value } } : step;

const keyOf = (step: Step): unknown =>
  step.type === "call" || step.type === "result" ? `${step.type} ${step.id}` : step;

const tokensSince = (before: Result | undefined, { totalUsage }: Result): object => ({
  inputTokens: totalUsage.inputTokens - (before?.totalUsage.inputTokens ?? 0),
  outputTokens: totalUsage.outputTokens - (before?.totalUsage.outputTokens ?? 0),
});

/** An instruction or tools that are made from the request's context are known only once the agent runs. */
async function setupWithNoContext(agent: MastraAgent): Promise<JsonObject | undefined> {
  try {
    return { [agent.name]: setupOf(await agent.getInstructions(), await agent.listTools?.()) };
  } catch {
    return undefined;
  }
}

export const mastra: Framework = {
  recognises: (value) => typeof value.getInstructions === "function" && typeof value.generate === "function",
  seams: MASTRA_SEAMS,

  async load(agent: MastraAgent, file) {
    // An agent's memory and pauses need the storage of a Mastra instance, which a project makes in another file.
    if (!agent.getMastraInstance?.()) {
      const { Mastra } = (await importAsUser("@mastra/core", file)) as { Mastra: new (config: object) => unknown };
      new Mastra({ agents: { agent }, logger: false });
    }
    const optionsFor = async (context: unknown): Promise<Options> => {
      if (context === undefined) return {};
      const { RequestContext } = await importAsUser("@mastra/core/request-context", file);
      // The hook may have made a RequestContext or a Map itself.
      const entries = (context as Partial<Map<string, unknown>>).entries?.() ?? Object.entries(context as object);
      return { requestContext: new (RequestContext as MapConstructor)([...entries]) };
    };
    return {
      info: {
        form: "turn",
        name: agent.name,
        takesState: true,
        takesContext: true,
        agents: await setupWithNoContext(agent),
      },
      async open(_, seed) {
        const options = await optionsFor(contextIn(seed));
        const messages = modelMessages(seed.messages);
        let paused: Result | undefined;
        const denied = new Set<unknown>();
        const resume = (answer: NonNullable<ModuleMessage["answer"]>): Promise<Result> => {
          const call = { ...options, runId: paused?.runId, toolCallId: answer.id };
          if (isApproval(answer)) return agent.approveToolCallGenerate(call);
          denied.add(answer.id);
          return agent.declineToolCallGenerate(call);
        };
        return {
          async send({ text, answer }: ModuleMessage): Promise<ModuleTurn> {
            if (!answer) denied.clear();
            if (!answer) messages.push({ role: "user", content: text });
            const result = await (answer ? resume(answer) : agent.generate([...messages], options));
            if (result.error) throw result.error;
            const { toolCallId: id, toolName: name = "suspend", args } = result.suspendPayload ?? {};
            const pending = result.suspendPayload && [{ id, name, args }];
            // A run that is resumed tells again of all that it did before its pause.
            const before = answer && paused;
            const told = new Set(before ? stepsAtPause(before).map(keyOf) : []);
            const added = pending ? [] : (result.response.messages ?? []);
            const steps = (pending ? stepsAtPause(result) : stepsAtEnd(result)).map((step) => withDenial(step, denied));
            messages.push(...added);
            paused = pending && result;
            const { tripwire } = result;
            const ended =
              pending || tripwire
                ? { ending: pausedOn(pending ?? []), finishReason: null, output: tripwire?.reason }
                : await loopEnding(
                    result,
                    steps,
                    unansweredCalls(steps),
                    (await agent.getDefaultOptions?.(options))?.stopWhen,
                  );
            return {
              ...ended,
              // A guardrail that trips is the agent's refusal, and the user gets nothing that the model wrote.
              steps: steps.filter((step) => !told.has(keyOf(step)) && !(tripwire && step.type === "text")),
              output: ended.output ?? result.object,
              usage: pending || before ? [tokensSince(before, result)] : usageOf(result.steps),
            };
          },
        };
      },
    };
  },
};
