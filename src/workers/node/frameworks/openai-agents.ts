// The OpenAI Agents SDK. Its items are nearly those of the Responses API, which the gate reads itself.
import { createRequire } from "node:module";
import { isObject, type JsonObject } from "../../../model/content.ts";
import { type Ending, pausedOn } from "../../../model/ending.ts";
import { asText } from "../../../model/json.ts";
import { isApproval } from "../../../model/steps.ts";
import type { ModuleMessage, ModuleSeed, ModuleStep, ModuleTurn } from "../../protocol.ts";
import { isReached } from "../seams.ts";
import { importAsUser } from "../serve.ts";
import { currentWorld, reportable } from "../tools.ts";
import { contextIn, type Framework, type FrameworkSession } from "./framework.ts";
import {
  type Agent,
  connectServers,
  OPENAI_SEAMS,
  ownRunners,
  type RunState,
  TOOL_SEAM,
  usageIn,
} from "./openai-agents-seams.ts";

interface Item {
  type: string;
  rawItem: JsonObject & { callId?: string; id?: string; name: string };
  agent?: Agent;
  sourceAgent?: Agent;
}

interface State extends RunState {
  _generatedItems: Item[];
  approve(item: Item): void;
  reject(item: Item): void;
}

interface Result {
  state: State;
  history: JsonObject[];
  lastAgent?: Agent;
  interruptions: Item[];
  finalOutput?: unknown;
}

interface Kit {
  Agent: new () => Agent;
  Runner: new () => { run(agent: Agent, input: JsonObject[] | State, options: object): Promise<Result> };
  setTracingDisabled(isDisabled: boolean): void;
}

/** What the SDK puts in place of a tool's result when it threw, or took too long. */
const TOOL_FAILED = /^(?:An error occurred while running the tool|Tool '.*' timed out after )/;

function seededItems(items: JsonObject[]): JsonObject[] {
  return items.map(({ call_id: callId, ...item }) => {
    const { name } = items.find((call) => call.call_id === callId) ?? {};
    if (item.type === "function_call_output")
      return { ...item, type: "function_call_result", callId, name, status: "completed" };
    if (item.role !== "assistant") return callId ? { ...item, callId } : item;
    return { ...item, status: "completed", content: [{ type: "output_text", text: item.content }] };
  });
}

const idOf = ({ rawItem }: Item): string | undefined => rawItem.callId ?? rawItem.id;

function stepOf(item: Item): ModuleStep {
  const { providerData, callId: call_id, ...raw } = item.rawItem;
  const author = (item.agent ?? item.sourceAgent)?.name ?? "";
  if (raw.type !== "function_call_result")
    return { type: "item", author, item: { phase: Object(providerData).phase, ...raw, call_id } };
  const value = isObject(raw.output) && raw.output.type === "text" ? raw.output.text : raw.output;
  // The SDK itself answers a call that was rejected, had invalid arguments, or was stopped by a guardrail.
  const run = currentWorld().runs.findLast(({ id }) => id === call_id);
  const hasRun = !isReached(TOOL_SEAM) || item.type === "handoff_output_item" || (run?.hasEnded && !run.error);
  const isError = !hasRun || TOOL_FAILED.test(asText(value));
  const error = run?.stub ? run.error : value;
  return { type: "result", id: call_id, name: raw.name, value: isError ? { error: error ?? value } : value };
}

/** A run that stops at a tool gives that tool's result as its output, also when it is an error. */
function endingAt(last: ModuleStep | undefined, output: unknown): Ending | undefined {
  const error = output !== undefined && last?.type === "result" && isObject(last.value) && last.value.error;
  return error ? { type: "failed", error: `the tool that ends its run failed: ${asText(error)}` } : undefined;
}

function openSession(kit: Kit, root: Agent, seed: ModuleSeed): FrameworkSession {
  const runner = new kit.Runner();
  ownRunners.add(runner);
  const context = contextIn(seed) ?? {};
  let last: Result | undefined;

  function inputFor({ text, answer }: ModuleMessage): JsonObject[] | State {
    if (!answer) return [...(last?.history ?? seededItems(seed.items)), { role: "user", content: text }];
    const asked = last?.interruptions.find((item) => idOf(item) === answer.id);
    if (!last || !asked) throw new Error(`"${answer.name}" does not wait for an answer`);
    last.state[isApproval(answer) ? "approve" : "reject"](asked);
    return last.state;
  }

  /** The keys of the context that did not come from a hook. */
  function stateNow(): JsonObject | undefined {
    if (context === seed.context) return undefined;
    const own = Object.entries(context).filter(([key]) => !(key in Object(seed.context)));
    return Object.fromEntries(own.map(([key, value]) => [key, reportable(value, Infinity)]));
  }

  return {
    async send(message: ModuleMessage): Promise<ModuleTurn> {
      const input = inputFor(message);
      // A run that is resumed lists again all that came before its pause.
      const before = Array.isArray(input) ? undefined : input;
      const toldItems = new Set(before?._generatedItems);
      const toldCalls = before?._modelResponses?.length ?? 0;
      const told = (state: State, leftOut = ""): Pick<ModuleTurn, "steps" | "usage" | "state"> => ({
        steps: state._generatedItems
          .filter((item) => !toldItems.has(item) && item.type !== "tool_approval_item" && item.type !== leftOut)
          .map(stepOf),
        usage: usageIn(state, toldCalls),
        state: stateNow(),
      });
      try {
        // After a handoff, the user goes on talking to the agent that took over.
        last = await runner.run(last?.lastAgent ?? root, input, before ? {} : { context });
      } catch (thrown) {
        const { name, state, result } = Object(thrown);
        if (!/^(?:In|Out)putGuardrailTripwireTriggered$/.test(name) || !state) throw thrown;
        // A guardrail that trips is the agent's refusal, and the user gets nothing that the model wrote.
        const output = `Blocked by the guardrail ${result.guardrail.name}.`;
        return { ...told(state, "message_output_item"), output, ending: pausedOn([]), finishReason: null };
      }
      const turn = told(last.state);
      const waiting = last.interruptions.map((item) => ({
        id: idOf(item),
        name: item.rawItem.name,
        args: item.rawItem.arguments,
      }));
      const final = waiting.length > 0 ? undefined : last.finalOutput;
      // Text is read from its message, which may be mere commentary.
      const isSaid = typeof final === "string" && last.state._generatedItems.at(-1)?.type === "message_output_item";
      const response = last.state._modelResponses?.at(-1)?.providerData;
      return {
        ...turn,
        output: isSaid ? undefined : final,
        ending: endingAt(turn.steps.at(-1), final) ?? pausedOn(waiting),
        finishReason: response?.choices?.[0]?.finish_reason ?? response?.status ?? null,
      };
    },
  };
}

export const openAiAgents: Framework = {
  recognises: (value) => typeof value.getSystemPrompt === "function" && Array.isArray(value.handoffs),
  seams: OPENAI_SEAMS,

  async load(agent: Agent, file) {
    // The copy of the SDK that made the agent must run it: it has the project's keys and models.
    const imported = (await importAsUser("@openai/agents", file)) as unknown as Kit;
    const kit: Kit = agent instanceof imported.Agent ? imported : createRequire(file)("@openai/agents");
    // Traces would upload the dataset's conversations.
    for (const copy of [imported, kit]) copy.setTracingDisabled(true);
    await connectServers(agent);
    return {
      info: { form: "turn", name: agent.name, takesState: true, takesContext: true },
      open: (_, seed) => openSession(kit, agent, seed),
    };
  },
};
