// `generateContent`, of the Gemini API and of Vertex. A request may spell its keys in either case.
import { eventsIn, idAt, objectAt, textAt } from "../../../agents/http/protocols/protocol.ts";
import { snakeCase } from "../../../model/casing.ts";
import { type JsonObject, objectsIn } from "../../../model/content.ts";
import { endingFor } from "../../../model/ending.ts";
import type { Step } from "../../../model/steps.ts";
import { streamWasCut } from "../../../services/event-stream.ts";
import { geminiCounts } from "../../../services/token-counts.ts";
import type { Declaration, Format } from "./format.ts";

const field = (holder: unknown, key: string): unknown => objectAt(holder)[key] ?? objectAt(holder)[snakeCase(key)];

function stepsOfPart(part: JsonObject): Step[] {
  const [call, result] = [field(part, "functionCall"), field(part, "functionResponse")];
  const { id, name, args, response } = objectAt(call ?? result);
  if (call) return [{ type: "call", id: idAt(id), name: textAt(name), args }];
  if (result) return [{ type: "result", id: idAt(id), name: textAt(name), value: response }];
  const { mimeType } = objectAt(field(part, "inlineData") ?? field(part, "fileData"));
  if (mimeType) return [{ type: "source", name: textAt(mimeType), value: null }];
  return [{ type: part.thought ? "thought" : "text", text: textAt(part.text) }];
}

const stepsOf = ({ parts }: JsonObject): Step[] => objectsIn([parts].flat()).flatMap(stepsOfPart);

function declarationsIn(tool: JsonObject): Declaration[] {
  const declared = field(tool, "functionDeclarations");
  if (!declared) return Object.keys(tool).map((name) => ({ name: snakeCase(name) }));
  return objectsIn(declared).map((one) => ({
    name: textAt(one.name),
    description: one.description,
    parameters: one.parameters,
    parameters_json_schema: field(one, "parametersJsonSchema"),
  }));
}

const callingConfig = (body: JsonObject): unknown => field(field(body, "toolConfig"), "functionCallingConfig");

export const gemini: Format = {
  route: /:(?:streamG|g)enerateContent$/,
  inputKeys: ["contents"],
  instructionKeys: ["systemInstruction", "system_instruction"],
  blocksKey: "parts",
  stepsOf,
  declarationsIn,
  forcesCall: (body) => field(callingConfig(body), "mode") === "ANY",
  mayHideCalls: (body) =>
    (field(field(body, "generationConfig"), "candidateCount") ?? 1) !== 1 ||
    Boolean(field(callingConfig(body), "streamFunctionCallArguments")),
  read(stream) {
    const events = eventsIn(stream);
    const candidates = events.flatMap((event) => objectsIn(event.candidates)).filter(({ index }) => !index);
    const reason =
      candidates.findLast(({ finishReason }) => finishReason)?.finishReason ??
      objectAt(events[0]?.promptFeedback).blockReason;
    if (!reason && (stream.isStreamed || events.length > 1 || candidates.length === 0))
      throw streamWasCut("a finishReason");
    return {
      steps: candidates.flatMap(({ content }) => stepsOf(objectAt(content))),
      ending: endingFor(reason),
      counts: geminiCounts(events.findLast(({ usageMetadata }) => usageMetadata)?.usageMetadata),
      model: events.findLast(({ modelVersion }) => modelVersion)?.modelVersion,
    };
  },
};
