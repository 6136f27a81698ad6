// A `useChat` route that keeps the history itself, behind a login, and takes only the newest message.
import { expect, test } from "vitest";
import { z } from "zod";
import { repliesOf } from "../support/results.ts";
import { serve } from "../support/server.ts";
import { runSuite, said, seeded } from "./suite.ts";

const AGENT = { protocol: "vercel-ui", body: { message: "{message}", model: "small" } };
const COOKIE = "session=a-guest-of-the-shop";
const HOOKS = {
  gate: { hooks: "../../hooks.mjs" },
  files: { "hooks.mjs": `export const beforeAttempt = () => ({ headers: { cookie: "${COOKIE}" } });\n` },
};

const common = { id: z.uuid(), model: z.literal("small"), trigger: z.string() };
const message = z.object({ id: z.uuid(), role: z.literal("user"), parts: z.array(z.any()) });
const bodySchema = z.union([
  z.strictObject({ ...common, message }),
  z.strictObject({ ...common, messages: z.array(z.any()) }),
]);

function chatRoute() {
  const chats = new Map();
  const says = (delta) => ({ frames: [{ type: "text-delta", id: "0", delta }, { type: "finish" }] });
  return serve(({ json, headers }) => {
    if (headers.cookie !== COOKIE) return { status: 401, json: {} };
    if (!bodySchema.safeParse(json).success) return { status: 400, json: {} };
    if (json.messages) return says(`Approved: ${json.messages.at(-1).parts.at(-1).approval?.approved}`);
    const history = [...(chats.get(json.id) ?? []), json.message.parts[0].text];
    chats.set(json.id, history);
    if (history.at(-1) !== "Pay") return says(history.join(" / "));
    const call = { type: "tool-input-available", toolCallId: "1", toolName: "pay", input: {} };
    return { frames: [call, { type: "tool-approval-request", toolCallId: "1", approvalId: "a" }, { type: "finish" }] };
  });
}

test("{message} sends the newest message alone, and an answer to a call sends the history", async () => {
  await using server = await chatRoute();
  const approval = { function_response: { name: "pay", response: { confirmed: true } } };
  const cases = [
    { prompt: "One", follow_ups: ["Two {message}"] },
    { prompt: "Pay", follow_ups: [approval] },
  ];
  const { results, output } = await runSuite({ ...AGENT, url: server.url }, cases, HOOKS);
  expect(repliesOf(results), output).toEqual(["One / Two {message}", "Approved: true"]);
  const ids = server.requests.flatMap(({ json }) => json.message?.id ?? []);
  expect(new Set(ids).size).toBe(3);
});

test.for([
  [AGENT, seeded(said("user", "One"), said("shop", "Yes"), said("user", "Two")), "only the newest message is sent"],
  [{ ...AGENT, protocol: "ag-ui" }, "One", "unknown placeholder {message}"],
] as const)("what {message} cannot send is refused: %#", async ([agent, testCase, why]) => {
  await using server = await chatRoute();
  const { code, stderr } = await runSuite({ ...agent, url: server.url }, [testCase]);
  expect([code, stderr, server.requests]).toEqual([1, expect.stringContaining(why), []]);
});
