import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { pipeAgentUIStreamToResponse } from "ai";
import { supportAgent } from "./vercel-agent.ts";

createServer(async (request, response) => {
  if (request.method !== "POST") return response.end();
  const { messages } = await json(request);
  await pipeAgentUIStreamToResponse({ response, agent: supportAgent, uiMessages: messages });
}).listen(Number(process.argv[2]), "127.0.0.1");
