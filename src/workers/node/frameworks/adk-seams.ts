// ADK tells its plugins' manager of every tool and model call, also in a runner that has no plugins, as an AgentTool's.
import type * as Adk from "@google/adk";
import { toSnake } from "../../../model/casing.ts";
import type { JsonObject } from "../../../model/content.ts";
import { type Seam, wrapMethod } from "../seams.ts";
import { noteAgent, noteInnerUsage, requireLive, runTool } from "../tools.ts";

/** Those of the runners whose events the gate is given, with their tokens. */
export const ownPlugins = new WeakSet<object>();

const CONTROL_TOOL =
  /^(?:transfer_to_agent|exit_loop|set_model_response|finish_task|task_completed|adk_request_input|get_user_choice)$/;
const AGENT_MARKS = ["google.adk.agentTool", "google.adk.workflow.nodeTool"].map(Symbol.for);

const guarded = new WeakSet<object>();
/** FunctionTool's own `runAsync`, which checks the arguments and asks for approval before it calls `execute`. */
const callersOfExecute = new WeakSet<object>();

function guard(tool: Adk.BaseTool): void {
  if (guarded.has(tool)) return;
  guarded.add(tool);
  const { name } = tool;
  const staysLive = CONTROL_TOOL.test(name) || AGENT_MARKS.some((mark) => mark in tool);
  const run = (args: unknown, context: Adk.Context | undefined, live: () => unknown): Promise<unknown> =>
    runTool({ id: context?.functionCallId, name, args, staysLive }, { live });
  if (callersOfExecute.has(tool.runAsync))
    wrapMethod(tool, "execute", (execute, args, context: Adk.Context) =>
      run(args, context, () => execute(args, context)),
    );
  else
    wrapMethod(tool, "runAsync", (runAsync, request: Adk.RunAsyncToolRequest) =>
      run(request.args, request.toolContext, () => runAsync(request)),
    );
}

/** `offered` are the functions that its model was given. Before that, a toolset is a group that may hold any. */
export function setupOf(
  agent: Adk.BaseAgent & { instruction?: unknown; tools?: unknown[] },
  offered?: object[],
): JsonObject {
  const { description, instruction, tools = [], subAgents = [] } = agent;
  const declarations = offered ?? tools.flatMap((tool) => (tool as Partial<Adk.BaseTool>)._getDeclaration?.() ?? []);
  const toolsets = offered ? [] : tools.filter((tool) => "getTools" in Object(tool));
  return {
    description,
    instruction: typeof instruction === "string" ? instruction : undefined,
    tools: [
      ...declarations.map((declaration) => ({ functionDeclarations: [declaration] })),
      ...toolsets.map(() => ({})),
    ],
    sub_agents: subAgents.map(({ name }) => name),
  };
}

interface ModelCall {
  callbackContext: Adk.Context;
  llmRequest: Adk.LlmRequest;
  llmResponse: Adk.LlmResponse;
}

const agentOf = ({ callbackContext }: ModelCall): Adk.LlmAgent =>
  callbackContext.invocationContext.agent as Adk.LlmAgent;

function noteTokens(call: ModelCall): void {
  const { partial, usageMetadata: counts = {} } = call.llmResponse;
  if (partial) return;
  noteInnerUsage({
    calls: 1,
    model: agentOf(call).canonicalModel.model,
    inputTokens: (counts.promptTokenCount ?? 0) + (counts.toolUsePromptTokenCount ?? 0),
    outputTokens: (counts.candidatesTokenCount ?? 0) + (counts.thoughtsTokenCount ?? 0),
    cachedInputTokens: counts.cachedContentTokenCount,
  });
}

export const ADK_SEAMS: Seam[] = [
  {
    from: "@google/adk",
    name: "FunctionTool",
    methods: {
      // A custom agent or another tool may run it with no runner in between.
      runAsync(this: Adk.BaseTool, original, request) {
        guard(this);
        return original(request);
      },
    },
    found: (kind: typeof Adk.FunctionTool) => callersOfExecute.add(kind.prototype.runAsync),
  },
  {
    from: "@google/adk",
    name: "PluginManager",
    methods: {
      runBeforeToolCallback(original, call: { tool: Adk.BaseTool }) {
        guard(call.tool);
        return original(call);
      },
      runBeforeModelCallback(original, call: ModelCall) {
        const agent = agentOf(call);
        const groups = (call.llmRequest.config?.tools ?? []) as { functionDeclarations?: object[] }[];
        // Gemini runs every kind of tool but functions itself, such as google_search.
        const kinds = groups.flatMap(({ functionDeclarations: _, ...others }) =>
          Object.keys(toSnake(others) as object),
        );
        for (const kind of agent.codeExecutor ? ["code_execution", ...kinds] : kinds) requireLive(kind);
        noteAgent(
          agent.name,
          setupOf(
            agent,
            groups.flatMap((group) => group.functionDeclarations ?? []),
          ),
        );
        return original(call);
      },
      runAfterModelCallback(this: object, original, call: ModelCall) {
        if (!ownPlugins.has(this)) noteTokens(call);
        return original(call);
      },
    },
  },
];
