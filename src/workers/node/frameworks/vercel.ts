// An agent of Vercel's AI SDK, such as a `ToolLoopAgent`.

import type { JsonObject } from "../../../model/content.ts";
import { isApproval, unansweredCalls } from "../../../model/steps.ts";
import type { ModuleMessage, ModuleTurn } from "../../protocol.ts";
import type { Framework } from "./framework.ts";
import { type ModelMessage, type ModelStep, messageSteps, modelMessages, setupOf, usageOf } from "./model-messages.ts";
import { loopEnding, type StopWhen } from "./tool-loop.ts";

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
  settings?: { instructions?: unknown; stopWhen?: StopWhen };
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

export const vercel: Framework = {
  recognises: (value) => /^agent-v\d+$/.test(String(value.version)) && typeof value.generate === "function",

  async load(agent: VercelAgent) {
    const name = agent.id ?? "agent";
    return {
      info: { form: "turn", name, agents: { [name]: setupOf(agent.settings?.instructions, agent.tools) } },
      open(_, seed) {
        const messages = modelMessages(seed.messages);
        return {
          async send({ text, answer }: ModuleMessage): Promise<ModuleTurn> {
            messages.push(
              answer ? { role: "tool", content: [answerPart(answer, messages)] } : { role: "user", content: text },
            );
            const result = await agent.generate({ messages });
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
