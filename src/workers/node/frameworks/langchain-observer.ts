// Sees every model call, retrieval and write of a graph's turn, also those that leave no message in its state.
import { toSnake } from "../../../model/casing.ts";
import { isObject, type JsonObject, objectsIn } from "../../../model/content.ts";
import { currentWorld, enclosingTool, noteAgent, requireLive } from "../tools.ts";
import { declared } from "./framework.ts";

export interface Message {
  type: string;
  id?: string;
  name?: string;
  text: string;
  content: unknown;
  status?: string;
  tool_call_id?: string;
  tool_calls?: { id?: string; name: string; args: unknown }[];
  invalid_tool_calls?: Message["tool_calls"];
  usage_metadata?: JsonObject;
  response_metadata?: JsonObject;
}

/** Each provider's package has its own name for it. */
export function finishReasonIn(about: JsonObject = {}): string | undefined {
  const named = ["finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason"].map((key) => about[key]);
  return [...named, Object(about.incomplete_details).reason].find(Boolean);
}

/** The functions in a tool as a provider's package sends it. Any other kind is one that the provider runs. */
function functionsIn(tool: JsonObject): JsonObject[] {
  const { type = "function", name } = tool;
  const functions = objectsIn(
    [tool.function ?? tool.functionDeclarations ?? tool.toolSpec ?? (name ? tool : [])].flat(),
  );
  if (functions.length > 0 && (type === "function" || type === "custom")) return functions;
  requireLive(String(tool.server_label ?? name ?? tool.type ?? Object.keys(toSnake(tool) as object)[0]));
  return [];
}

export class Observer {
  readonly usage: JsonObject[] = [];
  context: string[] | undefined;
  /** How many tools had begun when a model made a message, by the message's id. */
  readonly begunBefore = new Map<unknown, number>();
  /** What nodes last wrote to each key of the state. */
  readonly written: JsonObject = {};
  /** The keys that were written with the last message (false) or after it (true). */
  readonly late = new Map<string, boolean>();
  private readonly said: { text: string; reason: string | undefined }[] = [];

  readonly handler = {
    // Otherwise LangChain calls these later, outside the attempt's context, and ignores a refusal.
    awaitHandlers: true,
    raiseError: true,

    handleChatModelStart(_: unknown, [messages = []]: Message[][], ...rest: (JsonObject | undefined)[]): void {
      const [, , extra, , metadata] = rest;
      noteAgent(String(enclosingTool.getStore()?.name ?? metadata?.lc_agent_name ?? metadata?.langgraph_node), {
        instruction: messages.flatMap(({ type, text }) => (type === "system" ? text : [])).join("\n"),
        tools: declared(objectsIn(Object(extra?.invocation_params).tools).flatMap(functionsIn)),
      });
    },

    handleLLMEnd: (result: { generations: { text?: string; message?: Message; generationInfo?: JsonObject }[][] }) => {
      const { text = "", message, generationInfo } = result.generations[0]?.[0] ?? {};
      const about = { ...generationInfo, ...message?.response_metadata };
      this.usage.push({ ...message?.usage_metadata, calls: 1, model: about.model_name ?? about.model });
      this.said.push({ text: text.trim(), reason: finishReasonIn(about) });
      if (message?.id) this.begunBefore.set(message.id, currentWorld().runs.length);
    },

    handleRetrieverEnd: (documents: { pageContent: string }[]) => {
      this.context = [...(this.context ?? []), ...documents.map(({ pageContent }) => pageContent)];
    },

    handleChainEnd: (outputs: unknown, _: string, parentId?: string) => {
      if (!parentId || enclosingTool.getStore()) return;
      for (const output of objectsIn([outputs, Object(outputs).output].flat())) {
        const update = output.lg_name === "Command" ? output.update : output;
        if (isObject(update)) this.noteUpdate(update);
      }
    },
  };

  private noteUpdate(update: JsonObject): void {
    const hasMessage = [update.messages ?? []].flat().length > 0;
    // A subgraph gives its whole state back, which holds again what its nodes wrote.
    const fresh = Object.keys(update).filter((key) => this.written[key] !== update[key]);
    if (hasMessage && fresh.includes("messages")) this.late.clear();
    for (const key of fresh) this.late.set(key, !hasMessage);
    Object.assign(this.written, update);
  }

  /** Why the model stopped that wrote one of these. A node may have copied its words into a message of its own. */
  reasonFor(texts: string[]): string | undefined {
    // A word or two, such as a classifier's, could be in the text by chance.
    const wrote = (said: string, text: string): boolean =>
      said === text.trim() || (said.length > 20 && text.includes(said));
    return this.said.findLast(({ text: said }) => said && texts.some((text) => wrote(said, text)))?.reason;
  }
}
