// Every LangChain tool checks its arguments in `call`, and has its body in `_call`, whoever runs it.
import type { JsonObject } from "../../../model/content.ts";
import { type Seam, wrapMethod } from "../seams.ts";
import { runTool } from "../tools.ts";

interface Tool {
  name: string;
  responseFormat?: string;
  metadata?: JsonObject;
}

interface ToolCall {
  type?: string;
  id?: string;
  name?: string;
  args?: unknown;
}

let ToolMessage: new (fields: object) => unknown;
const guarded = new WeakSet<Tool>();

/** A tool that streams yields its progress, and returns its result. */
async function finalValue(given: unknown): Promise<unknown> {
  const result = Object(await given);
  if (!(Symbol.asyncIterator in result && "next" in result)) return given;
  for (;;) {
    const { done, value } = await result.next();
    if (done) return value;
  }
}

function run(tool: Tool, input: unknown, call: ToolCall | undefined, live: () => unknown): Promise<unknown> {
  const { name, responseFormat, metadata = {} } = tool;
  // A tool that another one calls may be given that one's config, and with it that one's call.
  const { id, args = input } = call?.name === name ? call : {};
  const result = (value: unknown): unknown => (responseFormat === "content_and_artifact" ? [value, undefined] : value);
  return runTool(
    {
      id,
      name,
      args,
      staysLive: "__handoff_destination" in metadata,
      isPause: (thrown) => Object(thrown).is_bubble_up,
    },
    {
      live: () => finalValue(live()),
      result,
      // What a tool throws ends the run if any middleware is around it.
      error: (content) =>
        result(id ? new ToolMessage({ content, name, tool_call_id: id, status: "error" }) : `Error: ${content}`),
    },
  );
}

const from = "@langchain/core";

export const LANGCHAIN_SEAMS: Seam[] = [
  {
    from,
    name: "ToolMessage",
    found(kind: typeof ToolMessage) {
      ToolMessage = kind;
    },
  },
  {
    from,
    name: "StructuredTool",
    methods: {
      call(this: Tool, call, ...given) {
        if (!guarded.has(this))
          wrapMethod(this, "_call", (body, input, manager, config: { toolCall?: ToolCall }) =>
            run(this, input, config?.toolCall, () => body(input, manager, config)),
          );
        guarded.add(this);
        return call(...given);
      },
    },
  },
  {
    from,
    // What a runnable's `asTool` makes.
    name: "RunnableToolLike",
    methods: {
      invoke(this: Tool, invoke, input: ToolCall, config) {
        return run(this, input, input?.type === "tool_call" ? input : undefined, () => invoke(input, config));
      },
    },
  },
];
