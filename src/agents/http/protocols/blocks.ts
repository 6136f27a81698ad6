// A message's content as the model services write it: text, or a list of typed blocks.
import { isObject, type JsonObject, objectsIn } from "../../../model/content.ts";
import type { Step } from "../../../model/steps.ts";
import { idAt, objectAt, textAt } from "./protocol.ts";

const BLOCK_TYPE = /^(?:(?:output_)?text|(?:redacted_)?thinking|reasoning|refusal|tool_use|image(?:_url)?)$/;

export const isBlockList = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.every(isObject) &&
  (value.length === 0 || value.some((block) => BLOCK_TYPE.test(textAt(block.type)) || "thought" in block));

function mediaIn(block: JsonObject): Step[] {
  const source = { ...block, ...objectAt(block.source), ...objectAt(block.image_url) };
  const mime_type =
    idAt(source.media_type ?? source.mime_type ?? source.mimeType) ??
    (/^image/.test(textAt(block.type)) ? "image/png" : undefined);
  const bytes = textAt(source.data ?? source.base64);
  const url = bytes ? `data:${mime_type};base64,${bytes}` : textAt(source.url ?? block.image_url);
  return url ? [{ type: "media", url, mime_type }] : [];
}

function stepsOfBlock(block: JsonObject): Step[] {
  const { type = "text", thought } = block;
  if (thought || /thinking|reasoning/.test(textAt(type)))
    return [{ type: "thought", text: textAt(block.text ?? block.thinking ?? block.reasoning) }];
  if (type === "refusal") return [{ type: "text", text: textAt(block.refusal) }];
  if (/^(?:image|image_url|audio|video|file)$/.test(textAt(type))) return mediaIn(block);
  // Calls are listed apart from the content too, and are read from there.
  if (/^(?:tool_use|tool_call|function_call)$/.test(textAt(type))) return [];
  if (type !== "text" && type !== "output_text") return [{ type: "source", name: textAt(type), value: block }];
  const cited = objectsIn(block.annotations ?? block.citations);
  const sources: Step[] = cited.length > 0 ? [{ type: "source", name: "citations", value: cited }] : [];
  return [{ type: "text", text: textAt(block.text), isAside: block.phase === "commentary" }, ...sources];
}

export function blockSteps(content: unknown): Step[] {
  return [content ?? []].flat().flatMap((block) => stepsOfBlock(isObject(block) ? block : { text: block }));
}
