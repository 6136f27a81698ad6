// A Mastra agent. It is given the conversation and no thread, so nothing is written to its memory.
import type { ModuleMessage, ModuleTurn } from "../module-turn.ts";
import type { Framework } from "./framework.ts";
import { type ModelMessage, type ModelStep, messageSteps, modelMessages, setupOf, usageOf } from "./model-messages.ts";

interface Result {
  finishReason?: string;
  response: { messages?: ModelMessage[] };
  steps: ModelStep[];
  sources?: unknown[];
  text: string;
  object?: unknown;
  error?: unknown;
  /** Set when a guardrail stopped the run. */
  tripwire?: { reason?: string };
  suspendPayload?: { toolCallId?: string; toolName?: string; args?: unknown };
}

interface MastraAgent {
  name: string;
  getInstructions(): unknown;
  listTools?(): Promise<Record<string, { description?: unknown }>>;
  generate(messages: ModelMessage[]): Promise<Result>;
}

export const mastra: Framework = {
  recognises: (value) => typeof value.getInstructions === "function" && typeof value.generate === "function",

  async load(agent: MastraAgent) {
    const setup = setupOf(await agent.getInstructions(), await agent.listTools?.());
    return {
      info: { form: "turn", name: agent.name, agents: { [agent.name]: setup } },
      open(_, seed) {
        const messages = modelMessages(seed.messages);
        return {
          async send({ text, answer }: ModuleMessage): Promise<ModuleTurn> {
            if (answer) throw new Error("a Mastra agent's pause cannot be answered here. End the case at the pause");
            messages.push({ role: "user", content: text });
            const result = await agent.generate([...messages]);
            if (result.error) throw result.error;
            const added = result.response.messages ?? [];
            messages.push(...added);
            const { toolCallId: id, toolName: name, args } = result.suspendPayload ?? {};
            return {
              steps: messageSteps(added, result.sources),
              finishReason: result.finishReason,
              output: result.tripwire?.reason ?? result.object,
              pending: result.suspendPayload && [{ id, name: name ?? "suspend", args }],
              usage: usageOf(result.steps),
            };
          },
        };
      },
    };
  },
};
