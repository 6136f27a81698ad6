// An agent of Vercel's AI SDK, such as a `ToolLoopAgent`.

import type { JsonObject } from "../../../model/content.ts";
import { isApproval, unansweredCalls } from "../../../model/steps.ts";
import type { ModuleMessage, ModuleTurn } from "../../protocol.ts";
import { contextIn, type Framework } from "./framework.ts";
import { type ModelMessage, type ModelStep, messageSteps, modelMessages, setupOf, usageOf } from "./model-messages.ts";
import { loopEnding, type StopWhen } from "./tool-loop.ts";
import { ownRun, VERCEL_SEAMS } from "./vercel-seams.ts";

interface Result {
  finishReason: string;
  responseMessages?: ModelMessage[];
  /** Before version 7, the messages are here. */
  response: { messages: ModelMessage[] };
  steps: ModelStep[];
  sources?: unknown[];
}

interface VercelAgent {
  id?: string;
  settings?: {
    instructions?: unknown;
    stopWhen?: StopWhen;
    runtimeContext?: object;
    toolsContext?: Record<string, object>;
    experimental_context?: object;
  };
  tools?: Record<string, { description?: unknown }>;
  generate(options: { messages: ModelMessage[] }): Promise<Result>;
}

const partsIn = (messages: ModelMessage[]): JsonObject[] =>
  messages.flatMap(({ content }) => (typeof content === "string" ? [] : content));

function answerPart(answer: NonNullable<ModuleMessage["answer"]>, messages: ModelMessage[]): JsonObject {
  const { id, name, response } = answer;
  const request = partsIn(messages).findLast((part) => part.type === "tool-approval-request" && part.toolCallId === id);
  if (!request)
    return { type: "tool-result", toolCallId: id, toolName: name, output: { type: "json", value: response } };
  return { type: "tool-approval-response", approvalId: request.approvalId, approved: isApproval(answer) };
}

/** The SDK has a context for the call, for the run and for each tool. Before version 7, one served for the last two. */
function contextOptions({ settings = {}, tools = {} }: VercelAgent, context: unknown): object {
  if (context === undefined) return {};
  const over = (own: object | undefined): unknown => (own ? { ...own, ...(context as object) } : context);
  return {
    options: context,
    runtimeContext: over(settings.runtimeContext),
    toolsContext: {
      ...settings.toolsContext,
      ...Object.fromEntries(Object.keys(tools).map((name) => [name, over(settings.toolsContext?.[name])])),
    },
    experimental_context: over(settings.experimental_context),
  };
}

export const vercel: Framework = {
  recognises: (value) => /^agent-v\d+$/.test(String(value.version)) && typeof value.generate === "function",
  seams: VERCEL_SEAMS,

  async load(agent: VercelAgent) {
    const name = agent.id ?? "agent";
    return {
      info: {
        form: "turn",
        name,
        takesState: true,
        takesContext: true,
        agents: { [name]: setupOf(agent.settings?.instructions, agent.tools) },
      },
      open(_, seed) {
        const messages = modelMessages(seed.messages);
        const options = contextOptions(agent, contextIn(seed));
        return {
          async send({ text, answer }: ModuleMessage): Promise<ModuleTurn> {
            messages.push(
              answer ? { role: "tool", content: [answerPart(answer, messages)] } : { role: "user", content: text },
            );
            const result = await ownRun.run(name, () => agent.generate({ ...options, messages }));
            const added = result.responseMessages ?? result.response.messages;
            messages.push(...added);
            const steps = messageSteps(added, result.sources);
            const ended = await loopEnding(result, steps, unansweredCalls(steps), agent.settings?.stopWhen);
            return { ...ended, steps, usage: usageOf(result.steps) };
          },
        };
      },
    };
  },
};
