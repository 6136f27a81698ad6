import { type Json, type Reply, type Request, type Script, serve } from "./server.ts";
import { pieceOf, toyVerdict } from "./toy-judge.ts";
import { textOf, toyParts } from "./toy-model.ts";

export const DUMMY_KEY = "dummy-gemini-key-for-tests";

const ROUTE =
  /^\/v1(?:beta1?|alpha)?(?:\/projects\/[^/]+\/locations\/[^/]+)?(\/publishers\/google)?\/models\/([^/:]+):(generateContent|streamGenerateContent)$/;

export interface GeminiCall extends Request {
  model: string;
  backEnd: "gemini" | "vertex";
  /** A judge asks for JSON; anything else is taken to be an agent. */
  role: "judge" | "agent";
  instruction: string;
  /** All the text of `contents`. */
  prompt: string;
  schema: Json;
  /** The unescaped text of a block of the prompt, such as `response`. */
  piece(name: string): string | undefined;
}

/**
 * Stands in for the Gemini API and Vertex, as an agent's model and as a judge. `script` sees each call first, and
 * can be replaced between runs. Spread `env` into a process's environment to point Google's SDKs here.
 */
export async function startGemini(script?: Script<GeminiCall>) {
  const server = await serve(async (request) => {
    const [, vertex, model, method] = ROUTE.exec(request.path) ?? [];
    if (!model) return geminiError(404, `Nothing is served at ${request.path}.`);
    if (!request.headers["x-goog-api-key"] && !request.headers.authorization) return geminiError(403, "No key.");

    const call = describe(request, model, vertex ? "vertex" : "gemini");
    gemini.calls.push(call);
    const reply = (await gemini.script?.(call)) ?? answer(call);
    const streamed = method === "streamGenerateContent" && reply.json && !reply.status;
    return streamed ? { ...reply, frames: [reply.json] } : reply;
  });
  const gemini = Object.assign(server, {
    script,
    calls: [] as GeminiCall[],
    callsBy: (role: GeminiCall["role"]): GeminiCall[] => gemini.calls.filter((call) => call.role === role),
    env: { GEMINI_API_KEY: DUMMY_KEY, GOOGLE_GEMINI_BASE_URL: server.url, GOOGLE_VERTEX_BASE_URL: server.url },
  });
  return gemini;
}

/** A model's reply: a string is its text, an array its parts, and any other object is sent as JSON text. */
export function geminiSays(said: unknown, finishReason = "STOP"): Reply {
  const parts = Array.isArray(said) ? said : [{ text: typeof said === "string" ? said : JSON.stringify(said) }];
  return {
    json: {
      candidates: [{ index: 0, content: { role: "model", parts }, finishReason }],
      usageMetadata: { promptTokenCount: 20, candidatesTokenCount: 10, totalTokenCount: 30 },
    },
  };
}

export function geminiScores(score: unknown, explanation = `Scored ${score}.`): Reply {
  return geminiSays({ explanation, score });
}

const STATUS_NAMES: Record<number, string> = {
  400: "INVALID_ARGUMENT",
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  503: "UNAVAILABLE",
  504: "DEADLINE_EXCEEDED",
};

export function geminiError(code: number, message: string, details: object[] = []): Reply {
  return { status: code, json: { error: { code, message, status: STATUS_NAMES[code] ?? "INTERNAL", details } } };
}

/** A 429 that names the quotas it broke and, in a form such as `"2s"`, when to come back. */
export function geminiOverQuota(retryDelay: string, quotaIds = ["GenerateRequestsPerMinutePerProjectPerModel"]): Reply {
  return geminiError(429, "The quota is used up.", [
    { "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations: quotaIds.map((quotaId) => ({ quotaId })) },
    { "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay },
  ]);
}

function describe(request: Request, model: string, backEnd: GeminiCall["backEnd"]): GeminiCall {
  const { contents, systemInstruction, generationConfig: config } = request.json;
  const prompt = contents.map((content: Json) => textOf(content.parts)).join("\n");
  return {
    ...request,
    model,
    backEnd,
    role: config?.responseMimeType === "application/json" ? "judge" : "agent",
    instruction: textOf(systemInstruction?.parts),
    prompt,
    schema: config?.responseJsonSchema ?? config?.responseSchema,
    piece: (name) => pieceOf(prompt, name),
  };
}

function answer(call: GeminiCall): Reply {
  if (call.role === "judge") return geminiSays(toyVerdict(call.prompt, call.schema));
  const tools = (call.json.tools ?? []).flatMap((tool: Json) => tool.functionDeclarations ?? []);
  return geminiSays(toyParts(call.instruction, call.json.contents, tools));
}
