// The calls that embed texts: OpenAI's, the Gemini API's and Vertex's.
import { eventsIn, objectAt } from "../../../agents/http/protocols/protocol.ts";
import { objectsIn } from "../../../model/content.ts";
import { FINISHED } from "../../../model/ending.ts";
import { geminiCounts } from "../../../services/token-counts.ts";
import type { Format } from "./format.ts";
import { gemini } from "./gemini.ts";

export const embeddings: Format = {
  route: /\/embeddings$|:(?:embedContent|batchEmbedContents|predict)$/,
  inputKeys: ["input", "content", "requests", "instances"],
  instructionKeys: [],
  blocksKey: "parts",
  isEmbedding: true,
  stepsOf: (item) =>
    typeof item.content === "string"
      ? [{ type: "text", text: item.content }]
      : gemini.stepsOf(objectAt(item.content ?? item)),
  declarationsIn: () => [],
  forcesCall: () => false,
  read(stream) {
    const { usage, usageMetadata, predictions, model } = objectAt(eventsIn(stream)[0]);
    const ofVertex = objectsIn(predictions)
      .map((prediction) => Number(objectAt(objectAt(prediction.embeddings).statistics).token_count))
      .reduce((sum, count) => sum + count, 0);
    const counts = geminiCounts(usageMetadata ?? { promptTokenCount: objectAt(usage).prompt_tokens ?? ofVertex });
    return { steps: [], ending: FINISHED, counts, model };
  },
};
