import { type Reply, type Request, serve } from "./server.ts";

type JsonAnswer = string | Reply;

/**
 * A home-made agent: it takes `{input}` and gives `{output}`. `answer` returns the output, or a whole `Reply`.
 * `config` is the `gate.agent` that reaches it.
 */
export async function startJsonAgent(
  answer: (prompt: string, request: Request) => JsonAnswer | Promise<JsonAnswer> = (prompt) => `You said: ${prompt}`,
  port = 0,
) {
  const server = await serve(async (request) => {
    if (request.method !== "POST") return undefined;
    const said = await answer(request.json?.input, request);
    return typeof said === "string" ? { json: { output: said } } : said;
  }, port);
  const config = { type: "http", url: `${server.url}/chat`, body: { input: "{prompt}" }, response: "output" };
  return Object.assign(server, { config });
}
