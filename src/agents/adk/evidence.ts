// What an ADK event holds, beside its content, that can back a claim.

import { toSnake } from "../../model/casing.ts";
import { isObject, type JsonObject, type Part } from "../../model/content.ts";
import { asText, toJson } from "../../model/json.ts";
import type { Evidence } from "../../model/transcript.ts";
import { field, hasOutput, isWorkflowResult, nodeOf } from "./ending.ts";

const SOURCES = ["grounding_metadata", "citation_metadata", "url_context_metadata", "custom_metadata"];

export function evidenceIn(frame: JsonObject): Evidence[] {
  const sources = SOURCES.flatMap((name): Evidence[] => {
    const metadata = field(frame, name);
    // The entry point is a page of HTML and CSS for a search box.
    const { searchEntryPoint: _box, search_entry_point: _snakeBox, ...facts } = isObject(metadata) ? metadata : {};
    return Object.keys(facts).length > 0 ? [{ kind: "grounding", name, part: { text: toJson(facts) } }] : [];
  });
  const { path, message_as_output } = nodeOf(frame);
  const isStep = hasOutput(frame) && !isWorkflowResult(frame) && !(message_as_output && frame.content);
  return isStep
    ? [...sources, { kind: "step", name: String(path ?? frame.author), part: { text: asText(frame.output) } }]
    : sources;
}

/** The name and the last version of each artifact that these events saved. */
export function savedArtifacts(frames: unknown[]): [name: string, version: unknown][] {
  const deltas = frames.map((frame) => field(field(frame, "actions"), "artifact_delta")).filter(isObject);
  return [...new Map(deltas.flatMap(Object.entries))];
}

export function artifactEvidence(name: string, loaded: unknown): Evidence {
  const part = isObject(loaded) ? (toSnake(loaded) as Part) : { text: "(It was saved, and could not be read back.)" };
  return { kind: "artifact", name, part };
}
