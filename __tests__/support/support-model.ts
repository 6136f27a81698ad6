import { geminiSays, startGemini } from "./gemini.ts";
import { type Json, type Reply, serve } from "./server.ts";

/** The three cases that every framework and protocol is taken through. */
export const SUPPORT_CASES = [
  {
    id: "tool",
    prompt: "Where is order 1042?",
    contains: "shipped",
    expected_tool_calls: [{ name: "get_order", args: { number: 1042 } }],
  },
  { id: "no_tool", prompt: "Hello!", contains: "How can I help", expected_tool_calls: [] },
  {
    id: "two_turns",
    prompt: "Where is order 7?",
    follow_ups: ["Which carrier has it?"],
    contains: "Norpost",
    expected_tool_calls: [{ name: "get_order", args: { number: 7 } }],
  },
];

interface Situation {
  instruction: string;
  /** The user's latest message. */
  asked: string;
  /** All that tools have returned so far, as JSON. */
  results: string;
  hasFreshResult: boolean;
  tools: string[];
  /** All the user's messages, the results since the last of them, and the schema of each tool's arguments. */
  said: string[];
  freshResults: string[];
  schemas: Record<string, Json>;
}

/** What the model says, calls or both. `isCut` stops it at its token limit, and `refusal` is the service's 400. */
interface Move {
  text?: string;
  call?: string;
  args?: object;
  isCut?: boolean;
  finishReason?: string;
  refusal?: string;
}

const refusing = ({ refusal }: Move): Reply => ({ status: 400, json: { error: { code: 400, message: refusal } } });

/** It never says the carrier until it is asked, so the second turn can only have that from the tool's result. */
function nextMove({ instruction, asked, results, hasFreshResult, tools }: Situation): Move {
  const number = /order (\d+)/.exec(asked)?.[1];
  if (number && !hasFreshResult && !/never call tools/i.test(instruction))
    return { call: "get_order", args: { number: Number(number) } };
  if (tools.includes("final_result")) return { call: "final_result", args: { status: "shipped" } };
  if (/as JSON/.test(instruction)) return { text: '{"status":"shipped"}' };
  if (number)
    return { text: hasFreshResult && /shipped/.test(results) ? "It has shipped." : "I could not look it up." };
  if (/carrier/.test(asked)) return { text: `The carrier is ${/Norpost/.exec(results)?.[0] ?? "unknown"}.` };
  return { text: "Hi. How can I help?" };
}

/** `messages` are chat messages, or items of the Responses API. */
function situationOf(messages: Json[], { instructions = "", tools = [] }: Json): Situation {
  const isResult = ({ role, type }) => role === "tool" || type === "function_call_output";
  const last = messages.findLastIndex(({ role }) => role === "user");
  return {
    instruction:
      instructions + JSON.stringify(messages.filter(({ role }) => role === "system" || role === "developer")),
    asked: JSON.stringify(messages[last].content),
    results: JSON.stringify(messages.filter(isResult)),
    hasFreshResult: messages.slice(last).some(isResult),
    tools: tools.map((tool) => tool.name ?? tool.function.name),
    said: messages.filter(({ role }) => role === "user").map(({ content }) => JSON.stringify(content)),
    freshResults: messages
      .slice(last)
      .filter(isResult)
      .map(({ content, output }) => JSON.stringify(content ?? output)),
    schemas: Object.fromEntries(tools.map((tool) => tool.function ?? tool).map((tool) => [tool.name, tool.parameters])),
  };
}

let serial = 0;

function chatCompletion(body: Json, decide): Reply {
  const move = decide(situationOf(body.messages, body));
  if (move.refusal) return refusing(move);
  const head = { id: `chatcmpl-${++serial}`, created: 1, model: body.model };
  const usage = { prompt_tokens: 20, completion_tokens: 10, total_tokens: 30 };
  const call = "call" in move && {
    index: 0,
    id: `call_${serial}`,
    type: "function",
    function: { name: move.call, arguments: JSON.stringify(move.args) },
  };
  const message = { role: "assistant", content: move.text ?? null, ...(call && { tool_calls: [call] }) };
  const finish_reason = move.finishReason ?? (move.isCut ? "length" : call ? "tool_calls" : "stop");
  if (!body.stream)
    return { json: { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage } };
  const chunk = (choice, rest = {}) => ({
    ...head,
    object: "chat.completion.chunk",
    choices: choice ? [{ index: 0, ...choice }] : [],
    ...rest,
  });
  const said = (move.text?.match(/.{1,5}/g) ?? []).map((content) => ({ content }));
  const called = call
    ? [
        { ...call, function: { name: move.call, arguments: "" } },
        ...call.function.arguments.match(/.{1,5}/g).map((piece) => ({ index: 0, function: { arguments: piece } })),
      ].map((piece) => ({ tool_calls: [piece] }))
    : [];
  return {
    frames: [
      ...[...said, ...called].map((delta) => chunk({ delta: { role: "assistant", ...delta } })),
      chunk({ delta: {}, finish_reason }),
      chunk(undefined, { usage }),
      "data: [DONE]\n\n",
    ],
  };
}

function response(body: Json, decide): Reply {
  const move = decide(situationOf(body.input, body));
  if (move.refusal) return refusing(move);
  const id = `item_${++serial}`;
  const message = {
    type: "message",
    id,
    role: "assistant",
    status: "completed",
    content: [{ type: "output_text", text: move.text, annotations: [] }],
  };
  const call = {
    type: "function_call",
    id,
    call_id: `call_${serial}`,
    name: move.call,
    arguments: JSON.stringify(move.args),
  };
  const item = move.call ? { ...call, status: "completed" } : message;
  const usage = {
    input_tokens: 20,
    output_tokens: 10,
    total_tokens: 30,
    input_tokens_details: { cached_tokens: 0 },
    output_tokens_details: { reasoning_tokens: 0 },
  };
  const whole = {
    id: `resp_${serial}`,
    object: "response",
    created_at: 1,
    model: body.model,
    status: move.isCut ? "incomplete" : "completed",
    ...(move.isCut && { incomplete_details: { reason: "max_output_tokens" } }),
    output: move.call && move.text ? [{ ...message, id: `${id}_said` }, item] : [item],
    usage,
    tools: [],
    tool_choice: "auto",
    parallel_tool_calls: true,
  };
  if (!body.stream) return { json: whole };
  const place = { item_id: id, output_index: 0, content_index: 0 };
  const events = [
    { type: "response.created", response: { ...whole, status: "in_progress", output: [], usage: null } },
    {
      type: "response.output_item.added",
      output_index: 0,
      item: { ...item, ...("call" in move ? { arguments: "" } : { content: [] }) },
    },
    "call" in move
      ? { type: "response.function_call_arguments.delta", ...place, delta: item.arguments }
      : { type: "response.output_text.delta", ...place, delta: move.text, logprobs: [] },
    { type: "response.output_item.done", output_index: 0, item },
    { type: `response.${whole.status}`, response: whole },
  ];
  return { frames: events.map((event, sequence_number) => ({ ...event, sequence_number })) };
}

function generateContent({ instruction, json: { contents, tools = [] } }: Json, decide): Reply {
  const parts = contents.flatMap((content) => content.parts.map((part) => ({ ...part, role: content.role })));
  const last = parts.findLastIndex(({ role, text }) => role === "user" && text);
  const results = parts.filter((part) => part.functionResponse);
  const hasFreshResult = parts.slice(last).some((part) => part.functionResponse);
  const move = decide({
    instruction,
    asked: parts[last].text,
    results: JSON.stringify(results),
    hasFreshResult,
    tools: [],
    said: parts.filter(({ role, text }) => role === "user" && text).map(({ text }) => text),
    freshResults: parts.slice(last).flatMap((part) => JSON.stringify(part.functionResponse?.response) ?? []),
    schemas: Object.fromEntries(
      tools
        .flatMap((group) => group.functionDeclarations ?? [])
        .map((tool) => [tool.name, tool.parameters ?? tool.parametersJsonSchema ?? tool.parameters_json_schema]),
    ),
  });
  if (move.refusal) return refusing(move);
  const said = move.text === undefined ? [] : [{ text: move.text }];
  const called = move.call ? [{ functionCall: { name: move.call, args: move.args } }] : [];
  return geminiSays([...said, ...called], move.isCut ? "MAX_TOKENS" : "STOP");
}

/** The support agent's model, behind OpenAI's two APIs and Gemini's. Each call counts 30 tokens. `env` points the SDKs here. */
export async function startSupportModel(delayMs = 0, decide: (situation: Situation) => Move = nextMove) {
  const reply = (usual: Reply): Reply => ({ ...(model.script?.() ?? usual), delayMs });
  const openAi = await serve(({ path, json }) =>
    reply(path.endsWith("/responses") ? response(json, decide) : chatCompletion(json, decide)),
  );
  const gemini = await startGemini((call) =>
    call.role === "agent" ? reply(generateContent(call, decide)) : undefined,
  );
  const model = {
    openAi,
    gemini,
    script: undefined as (() => Reply | undefined) | undefined,
    env: { ...gemini.env, OPENAI_API_KEY: "dummy-openai-key-for-tests", OPENAI_BASE_URL: `${openAi.url}/v1` },
    close: () => Promise.all([openAi.close(), gemini.close()]),
  };
  return model;
}
