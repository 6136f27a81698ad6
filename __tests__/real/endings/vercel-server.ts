import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { pipeAgentUIStreamToResponse } from "ai";
import { agent, answer } from "./vercel-agent.ts";

/** An endpoint of the user's own design, which passes the SDK's own parts on. */
async function stream(prompt, response) {
  for await (const part of (await agent.stream({ prompt })).fullStream)
    response.write(`${JSON.stringify({ ...part, error: part.error?.message })}\n`);
  response.end();
}

createServer(async (request, response) => {
  if (request.method !== "POST") return response.end();
  const { messages, prompt } = await json(request);
  if (request.url === "/vercel-ui")
    return pipeAgentUIStreamToResponse({ response, agent, uiMessages: messages, onError: String });
  if (request.url === "/stream") return stream(prompt, response);
  response.end(JSON.stringify(await answer({ prompt }).catch(({ message }) => ({ status: "error", message }))));
}).listen(Number(process.argv[2]), "127.0.0.1");
