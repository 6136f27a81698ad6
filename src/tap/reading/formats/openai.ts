// OpenAI's Chat Completions and Responses APIs, and the servers that speak them.
import { blockSteps } from "../../../agents/http/protocols/blocks.ts";
import { chatSteps, openAiChat } from "../../../agents/http/protocols/openai-chat.ts";
import { endingOfResponse, itemSteps, responseIn } from "../../../agents/http/protocols/openai-responses.ts";
import { eventsIn, idAt, objectAt, textAt } from "../../../agents/http/protocols/protocol.ts";
import { isObject, type JsonObject, objectsIn } from "../../../model/content.ts";
import { FINISHED } from "../../../model/ending.ts";
import type { Step } from "../../../model/steps.ts";
import { chatCounts } from "../../../services/token-counts.ts";
import { type Declaration, type Format, resultValue } from "./format.ts";

function declarationsIn(tool: JsonObject): Declaration[] {
  const { name, description, parameters } = objectAt(tool.function ?? tool.custom ?? tool);
  return [{ name: textAt(name) || textAt(tool.type), description, parameters_json_schema: parameters }];
}

const forcesCall = ({ tool_choice: choice }: JsonObject): boolean =>
  choice === "required" || (isObject(choice) && choice.type === "function");

export const chat: Format = {
  route: /\/chat\/completions$/,
  inputKeys: ["messages"],
  instructionKeys: [],
  blocksKey: "content",
  stepsOf: (message) =>
    chatSteps([message.role === "tool" ? { ...message, content: resultValue(message.content) } : message]),
  declarationsIn,
  forcesCall,
  // `functions` is the form that came before `tools`.
  mayHideCalls: ({ n, functions }) => (n ?? 1) !== 1 || Boolean(functions),
  read(stream) {
    const { steps, ending, usage } = openAiChat.begin("").read(stream);
    const { models: _, ...counts } = usage ?? { calls: 0, input_tokens: 0, output_tokens: 0 };
    return { steps, ending, counts, model: eventsIn(stream).findLast(({ model }) => model)?.model };
  },
};

/** The service runs these itself, and may tell no more of the result than that there was one. */
const HOSTED_CALL = /^(?:web_search|file_search|code_interpreter)_call$/;

function stepsOfItem(item: JsonObject): Step[] {
  const { type, role, status, content, output, results } = item;
  if (role)
    return [content]
      .flat()
      .flatMap((block) => blockSteps(objectAt(block).type === "input_text" ? objectAt(block).text : block));
  const isDone = HOSTED_CALL.test(textAt(type)) && status === "completed";
  return itemSteps([isDone ? { ...item, results: results ?? { status } } : { ...item, output: resultValue(output) }]);
}

export const responses: Format = {
  route: /\/responses$/,
  inputKeys: ["input"],
  instructionKeys: ["instructions"],
  blocksKey: "content",
  stepsOf: stepsOfItem,
  declarationsIn,
  forcesCall,
  // The answer to such a request is fetched later.
  mayHideCalls: ({ background, stream }) => Boolean(background) && !stream,
  read(stream) {
    const response = responseIn(stream);
    return {
      steps: objectsIn(response.output).flatMap(stepsOfItem),
      ending: endingOfResponse(response, FINISHED),
      counts: chatCounts(response.usage),
      model: response.model,
      id: idAt(response.id),
    };
  },
};
