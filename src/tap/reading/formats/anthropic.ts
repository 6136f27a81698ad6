// Anthropic's Messages API, also as Vertex serves it.
import { blockSteps } from "../../../agents/http/protocols/blocks.ts";
import { eventsIn, idAt, objectAt, textAt } from "../../../agents/http/protocols/protocol.ts";
import type { JsonObject } from "../../../model/content.ts";
import { endingFor } from "../../../model/ending.ts";
import type { Step } from "../../../model/steps.ts";
import { streamWasCut } from "../../../services/event-stream.ts";
import { chatCounts } from "../../../services/token-counts.ts";
import { type Format, resultValue } from "./format.ts";

/** The tools that the service runs itself have blocks such as `server_tool_use` and `web_search_tool_result`. */
function stepsOfBlock(block: unknown): Step[] {
  const { type, id, name, input, tool_use_id, content, is_error } = objectAt(block);
  if (textAt(type).endsWith("tool_use")) return [{ type: "call", id: idAt(id), name: textAt(name), args: input }];
  if (!textAt(type).endsWith("tool_result")) return blockSteps(block);
  const told = resultValue(content);
  const hasFailed = is_error || textAt(objectAt(content).type).endsWith("_error");
  return [{ type: "result", id: idAt(tool_use_id), value: hasFailed ? { error: told || "The call failed." } : told }];
}

const stepsOf = ({ content }: JsonObject): Step[] => [content].flat().flatMap(stepsOfBlock);

/** The message that a stream's events add up to. */
function joined(events: JsonObject[]): JsonObject {
  if (!events.some(({ type }) => type === "message_stop")) throw streamWasCut("message_stop");
  const message = { ...objectAt(events.find(({ type }) => type === "message_start")?.message) };
  const usage = new Map(Object.entries(objectAt(message.usage)));
  const blocks = new Map<unknown, JsonObject>();
  for (const event of events) {
    if (event.content_block) blocks.set(event.index, { ...objectAt(event.content_block) });
    const { text, partial_json, stop_reason } = objectAt(event.delta);
    const block = blocks.get(event.index);
    if (block && text) block.text = textAt(block.text) + textAt(text);
    if (block && partial_json) block.input = textAt(block.input) + textAt(partial_json);
    if (stop_reason) message.stop_reason = stop_reason;
    // A later count replaces an earlier one, and null leaves it.
    for (const [name, count] of Object.entries(objectAt(event.usage))) if (count !== null) usage.set(name, count);
  }
  return { ...message, content: [...blocks.values()], usage: Object.fromEntries(usage) };
}

export const anthropic: Format = {
  route: /\/messages$|\/anthropic\/models\/[^/]+:(?:streamR|r)awPredict$/,
  inputKeys: ["messages"],
  instructionKeys: ["system"],
  blocksKey: "content",
  stepsOf,
  declarationsIn: ({ name, type, description, input_schema }) => [
    { name: textAt(name) || textAt(type), description, parameters_json_schema: input_schema },
  ],
  forcesCall: ({ tool_choice }) => /^(?:tool|any)$/.test(textAt(objectAt(tool_choice).type)),
  read(stream) {
    const events = eventsIn(stream);
    const message = stream.isStreamed ? joined(events) : objectAt(events[0]);
    if (!Array.isArray(message.content)) throw new Error("the answer is not a message");
    const { stop_reason, usage, model } = message;
    return { steps: stepsOf(message), ending: endingFor(stop_reason), counts: chatCounts(usage), model };
  },
};
