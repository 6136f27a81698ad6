// A Mastra agent gathers its tools anew for each run, and its processors may add more at each step.
import { type Seam, wrapMethod } from "../seams.ts";
import { enclosingTool, noteAgent, noteInnerUsage, requireLive, runTool } from "../tools.ts";
import { isProviderRun, type ModelStep, setupOf, type Tool, usageOf, withExecute } from "./model-messages.ts";

interface MastraTool extends Tool {
  id?: string;
  validateInput?(input: unknown): { error?: unknown };
}
type Tools = Record<string, MastraTool>;

interface CallOptions {
  toolCallId?: string;
  resumeData?: unknown;
  agent?: { toolCallId?: string };
}

interface Run {
  tools?: Tools;
  messageList?: { getAllSystemMessages(): unknown[] };
  options?: { onStepFinish?(step: ModelStep): unknown };
}

/** The functions that lead to `runTool`, with or without the user's hooks around it. */
const guards = new WeakSet<object>();
/** Sub-agents, workflows, and the tools by which an agent keeps its memory and reads its skills. */
const ownTools = new WeakSet<object>();

/** The id of the tool that an agent's call is running, which need not be the name that the model knows. */
const toolIds = new WeakMap<object, string | undefined>();

function guardedExecute(name: string, tool: MastraTool): Tool["execute"] {
  const execute = tool.execute?.bind(tool);
  if (!execute) return undefined;
  const staysLive = ownTools.has(tool);
  const guard = (args: unknown, options: CallOptions = {}): unknown => {
    // Mastra's own function checks the arguments before it calls the user's, unless the call is being resumed.
    const invalid = options.resumeData == null && tool.validateInput?.(args).error;
    if (invalid) return invalid;
    const id = options.toolCallId ?? options.agent?.toolCallId;
    // The model is given only the `text` of what a sub-agent returns.
    const result = (value: unknown): unknown =>
      staysLive && name.startsWith("agent-") && typeof value === "string" ? { text: value } : value;
    const live = (): unknown => {
      toolIds.set(enclosingTool.getStore() ?? {}, tool.id);
      return execute(args, options as never);
    };
    return runTool({ id, name, args, staysLive }, { live, result });
  };
  guards.add(guard);
  return guard;
}

/** For a tool that no agent calls: one that is a workflow's step, or that another tool runs itself. */
function createTool(create: (options: object) => unknown, options: Tool & { id: string }): unknown {
  if (!options.execute) return create(options);
  const execute = (args: unknown, context: never): unknown => {
    const live = (): unknown => options.execute?.(args, context);
    const call = enclosingTool.getStore();
    const isLetRun = call && (toolIds.get(call) ?? call.name) === options.id;
    return isLetRun ? live() : runTool({ name: options.id, args }, { live });
  };
  return create(withExecute(options, execute));
}

function requireLiveAmong(tools: Tools): void {
  for (const [name, tool] of Object.entries(tools)) if (isProviderRun(tool)) requireLive(name);
}

async function markingOwn(list: (options: unknown) => Promise<Tools>, options: unknown): Promise<Tools> {
  const tools = await list(options);
  for (const tool of Object.values(tools)) ownTools.add(tool);
  return tools;
}

/** Lists the agent as it runs, and counts its tokens if it does so inside a tool. */
function observed(name: string, run: Run): Run {
  const { tools = {}, messageList, options } = run;
  // A sub-agent or a workflow that has not run may have any tool.
  const sub_agents = Object.keys(tools).filter((key) => /^(?:agent|workflow)-/.test(key));
  noteAgent(name, { ...setupOf(messageList?.getAllSystemMessages(), tools), sub_agents });
  if (!enclosingTool.getStore()) return run;
  const onStepFinish = (step: ModelStep): unknown => {
    noteInnerUsage(...usageOf([step]));
    return options?.onStepFinish?.(step);
  };
  return { ...run, options: { ...options, onStepFinish } };
}

const from = "@mastra/core";

export const MASTRA_SEAMS: Seam[] = [
  { from, name: "createTool", around: createTool },
  {
    from,
    name: "Agent",
    methods: {
      listAgentTools: markingOwn,
      listWorkflowTools: markingOwn,
      listMemoryTools: markingOwn,
      // Here the tools have the names that the model sees, and the user's hooks are not yet around them.
      formatTools(format, given: Tools) {
        const tools: Tools = format(given);
        requireLiveAmong(tools);
        for (const [name, tool] of Object.entries(tools)) if (tool.execute) tool.execute = guardedExecute(name, tool);
        return tools;
      },
      async convertTools(convert, options) {
        const tools: Tools = await convert(options);
        for (const { execute } of Object.values(tools)) if (execute) guards.add(execute);
        return tools;
      },
      async getLLM(this: { name: string }, getLLM, options) {
        const llm = await getLLM(options);
        // The models of AI SDK 4 take their messages first.
        wrapMethod(llm, "stream", (stream, run: Run, ...rest) =>
          stream(run.messageList ? observed(this.name, run) : run, ...rest),
        );
        return llm;
      },
    },
  },
  { from, name: "Agent", methods: { listSkillTools: markingOwn }, isOptional: true },
  {
    from,
    name: "ProcessorRunner",
    methods: {
      async runProcessInputStep(run, options) {
        const step: { tools?: Tools } = await run(options);
        const added = Object.entries(step.tools ?? {}).filter(([, { execute }]) => execute && !guards.has(execute));
        requireLiveAmong(step.tools ?? {});
        if (added.length === 0) return step;
        const guarded = added.map(([name, tool]) => [name, withExecute(tool, guardedExecute(name, tool))]);
        return Object.assign(step, { tools: { ...step.tools, ...Object.fromEntries(guarded) } });
      },
    },
  },
];
