// The OpenAI Agents SDK makes every function tool with `tool`, also those of MCP servers and of `asTool`.
import type { JsonObject } from "../../../model/content.ts";
import { tryJson } from "../../../model/json.ts";
import { type Seam, wrapMethod } from "../seams.ts";
import { noteAgent, noteInnerUsage, noteMcpFailure, requireLive, runTool } from "../tools.ts";
import { declared } from "./framework.ts";

interface McpServer {
  connect(): Promise<void>;
  listTools(): Promise<unknown>;
}

export interface Agent {
  name: string;
  mcpServers: McpServer[];
  handoffs: { name?: string; agentName?: string; toolName?: string }[];
}

interface Details {
  toolCall?: { callId?: string; name?: string };
}

interface Tool extends JsonObject {
  type: string;
  name: string;
  invoke: object;
  providerData?: { server_label?: string };
}

export interface RunState {
  _modelResponses?: {
    usage: { inputTokens: number; outputTokens: number; inputTokensDetails?: unknown[] };
    providerData?: { model?: string; status?: string; choices?: { finish_reason?: string }[] };
  }[];
}

/** One entry for each model call of a run, but for the first `told`. */
export const usageIn = (state: RunState | undefined, told: number): JsonObject[] =>
  (state?._modelResponses ?? []).slice(told).map(({ usage, providerData }) => ({
    calls: 1,
    model: providerData?.model,
    inputTokens: usage.inputTokens,
    outputTokens: usage.outputTokens,
    input_tokens_details: usage.inputTokensDetails?.[0],
  }));

/** The runners whose tokens are their turn's own. */
export const ownRunners = new WeakSet<object>();

/** The `invoke` of each tool that leads to `runTool`, and whether that tool is an agent. */
const guards = new WeakMap<object, boolean>();
let isMakingAgentTool = false;

/** It is returned. What a tool throws would end the run or, by default, reach the model as a sentence that says nothing. */
class StubError {
  readonly error: string;

  constructor(error: string) {
    this.error = error;
  }
}

const lenientSchemas = new WeakSet<object>();

/** The SDK ends the run at a result that does not fit its tool's schema, and an error never does. */
function letErrorsThrough(schema: object | undefined): void {
  if (!schema || !("parse" in schema) || lenientSchemas.has(schema)) return;
  lenientSchemas.add(schema);
  wrapMethod(schema, "parse", (parse, value: unknown, ...rest) =>
    value instanceof StubError ? value : parse(value, ...rest),
  );
}

const run = (name: string, args: unknown, details: Details | undefined, live: () => unknown, staysLive = false) =>
  runTool(
    { id: details?.toolCall?.callId, name, args, staysLive },
    { live, error: (error): unknown => new StubError(error) },
  );

function makeTool(
  make: (options: object) => Tool,
  options: { name?: string; outputSchema?: object; execute(...args: unknown[]): unknown },
): Tool {
  const staysLive = isMakingAgentTool;
  letErrorsThrough(options.outputSchema);
  const tool = make({
    ...options,
    name: options.name || options.execute.name,
    execute: (args: unknown, context: unknown, details?: Details) =>
      run(
        details?.toolCall?.name ?? tool.name,
        args,
        details,
        () => options.execute(args, context, details),
        staysLive,
      ),
  });
  guards.set(tool.invoke, staysLive);
  return tool;
}

function guard(tool: Tool): void {
  if (tool.type !== "function") requireLive(tool.providerData?.server_label ?? tool.name);
  if (tool.type !== "function" || guards.has(tool.invoke)) return;
  // It was written as an object, and not made by `tool`.
  wrapMethod(tool, "invoke", (invoke, context, input: string, details: Details) =>
    run(tool.name, tryJson(input), details, () => invoke(context, input, details)),
  );
  guards.set(tool.invoke, false);
}

const connections = new WeakMap<McpServer, Promise<void>>();

/** An application connects its servers where it starts, which is seldom the agent's file. */
async function connect(server: McpServer): Promise<void> {
  await server.listTools().catch(() => server.connect());
  for (const method of ["callTool", "callToolResult"].filter((name) => name in server))
    wrapMethod(server, method, async (call, ...args) => {
      const result = await call(...args);
      noteMcpFailure(result);
      return result;
    });
}

export async function connectServers({ mcpServers }: Agent): Promise<void> {
  for (const server of mcpServers) {
    if (!connections.has(server)) connections.set(server, connect(server));
    await connections.get(server)?.catch((error: unknown) => {
      connections.delete(server);
      throw error;
    });
  }
}

const from = "@openai/agents-core";

export const TOOL_SEAM: Seam = { from, name: "tool", around: makeTool };

export const OPENAI_SEAMS: Seam[] = [
  TOOL_SEAM,
  {
    from,
    name: "Agent",
    methods: {
      asTool(asTool, options) {
        isMakingAgentTool = true;
        try {
          return asTool(options);
        } finally {
          isMakingAgentTool = false;
        }
      },
      async getAllTools(this: Agent, getAllTools, ...args) {
        await connectServers(this);
        const tools: Tool[] = await getAllTools(...args);
        tools.forEach(guard);
        // An agent that has not run may have any tool.
        const asTools = tools.filter(({ invoke }) => guards.get(invoke));
        const sub_agents = [...this.handoffs, ...asTools].map((one) => one.agentName ?? one.name);
        noteAgent(this.name, { tools: declared(tools), sub_agents });
        return tools;
      },
      async getEnabledHandoffs(getHandoffs, ...args) {
        const handoffs: { toolName: string }[] = await getHandoffs(...args);
        for (const { toolName } of handoffs) requireLive(toolName, { staysLive: true });
        return handoffs;
      },
      async getSystemPrompt(this: Agent, getPrompt, ...args) {
        const instruction = await getPrompt(...args);
        noteAgent(this.name, { instruction });
        return instruction;
      },
    },
  },
  {
    from,
    name: "Runner",
    methods: {
      async run(this: object, run, agent, input: RunState, options) {
        if (ownRunners.has(this)) return run(agent, input, options);
        const told = input._modelResponses?.length ?? 0;
        const count = (state: RunState | undefined): void => noteInnerUsage(...usageIn(state, told));
        const result = await run(agent, input, options).catch((error: { state?: RunState }) => {
          count(error?.state);
          throw error;
        });
        const counting = (): void => count(result.state);
        // A run that streams has only begun.
        if (result.completed) result.completed.then(counting, counting);
        else counting();
        return result;
      },
    },
  },
];
