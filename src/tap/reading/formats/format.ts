// What the tap must know of one provider's API to read its calls.
import { type JsonObject, objectsIn } from "../../../model/content.ts";
import type { Ending } from "../../../model/ending.ts";
import type { Step } from "../../../model/steps.ts";
import type { Counts } from "../../../model/usage.ts";
import type { Stream } from "../../../services/event-stream.ts";

export interface Answered {
  steps: Step[];
  ending: Ending;
  /** Absent when the service does not tell. */
  counts?: Counts;
  model?: unknown;
  /** The id by which a later request can go on from this answer. */
  id?: string;
}

export interface Declaration {
  name: string;
  description?: unknown;
  parameters?: unknown;
  parameters_json_schema?: unknown;
}

export interface Format {
  /** How the path of its calls ends. */
  route: RegExp;
  /** The keys of the body that may hold the conversation, or the texts to embed. */
  inputKeys: string[];
  instructionKeys: string[];
  /** The key under which a message lists its blocks. */
  blocksKey: string;
  isEmbedding?: boolean;
  /** The texts, tool calls and results in one message of a request. */
  stepsOf(message: JsonObject): Step[];
  /** The tools in one entry of `tools`. */
  declarationsIn(tool: JsonObject): Declaration[];
  /** Whether the request leaves the model no choice but to call a tool. */
  forcesCall(body: JsonObject): boolean;
  /** Whether the agent may be given calls that `read` does not find, as in a second candidate. */
  mayHideCalls?(body: JsonObject): boolean;
  /** Throws for an answer that is cut, or is not of this format. */
  read(stream: Stream): Answered;
}

/** A tool's result that is a list of text blocks is that text. */
export function resultValue(content: unknown): unknown {
  const blocks = objectsIn(content);
  const isText =
    blocks.length > 0 && blocks.every(({ type, text }) => /text$/.test(String(type)) && typeof text === "string");
  return isText ? blocks.map(({ text }) => text).join("\n") : content;
}
