// The smallest agents that can be replayed, and a model that checks its key and streams in pieces.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Json } from "./server.ts";

const KEY = "dummy-openai-key-for-tests";

/** `post` gives the model's response to a prompt, and `ask` its text. */
export const CLIENT = `export const post = (prompt, { system = "Help.", base = process.env.OPENAI_BASE_URL, headers, signal, more = [], ...rest } = {}) =>
  fetch(base + "/chat/completions", {
    method: "POST",
    signal,
    headers: { authorization: "Bearer " + process.env.OPENAI_API_KEY, ...headers },
    body: JSON.stringify({ model: "large", messages: [{ role: "system", content: system }, { role: "user", content: prompt }, ...more], ...rest }),
  });
export async function ask(prompt, options) {
  const response = await post(prompt, options);
  if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
  const { message } = (await response.json()).choices[0];
  if (message.content) return message.content;
  return ask(prompt, { ...options, more: [message, { role: "tool", tool_call_id: "call_1", content: "Done" }] });
}`;

function messageFor({ model, messages: [system, user, called], tools }: Json) {
  if (tools && !called && /Refund/.test(user.content))
    return { tool_calls: [{ id: "call_1", type: "function", function: { name: "refund", arguments: "{}" } }] };
  return { content: model === "small" || /curt/.test(system.content) ? "No." : `Gladly. ${system.content}` };
}

/** It says "Gladly." and its instruction, unless it is the model `small` or is told to be curt. */
export async function startPlainModel() {
  let calls = 0;
  const server = createServer(async (request, response) => {
    const body: Json = await json(request);
    calls++;
    if (request.headers.authorization !== `Bearer ${KEY}`) return void response.writeHead(401).end("Wrong key");
    await sleep(body.takes_ms ?? 0);
    const message = messageFor(body);
    response.setHeader("x-ratelimit-remaining-tokens", "9000").setHeader("x-region", "north");
    if (!body.stream) return void response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
    response.setHeader("content-type", "text/event-stream");
    const choices = [
      ...message.content.match(/.{1,4}/g).map((content) => ({ delta: { content } })),
      { delta: {}, finish_reason: "stop" },
    ];
    const events = choices.map((choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`);
    for (const piece of body.splits_events ? events.join("").match(/.{1,70}/gs) : events) {
      response.write(piece);
      await sleep(30);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    url,
    env: { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: url },
    /** The number of calls since it was last asked. */
    take() {
      const taken = calls;
      calls = 0;
      return taken;
    },
    close: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
}
