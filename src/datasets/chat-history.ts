// A conversation as most tools keep it: a list of messages, each with a role.
import { isObject, type JsonObject, textContent } from "../model/content.ts";

const ROLES = new Map([
  ...["user", "human"].map((role) => [role, "user"] as const),
  ...["assistant", "ai", "model", "agent", "bot"].map((role) => [role, "model"] as const),
]);

/** Where `agent_data` is such a list, it becomes the history, and the prompt the user's last message. */
export function withChatHistory(fields: JsonObject, refuse: (message: string) => never): JsonObject {
  if (!Array.isArray(fields.agent_data)) return fields;
  const { agent_data: messages, prompt, ...rest } = fields;
  if (messages.length === 0) return { ...rest, prompt };
  const events = [...messages, ...(prompt ? [{ role: "user", content: prompt }] : [])].map((message, at) => {
    const { role: given, author, content, ...others } = isObject(message) ? message : ({} as JsonObject);
    const role = ROLES.get(String(given ?? author).toLowerCase());
    const isPlain = (typeof content === "string" || isObject(content)) && Object.keys(others).length === 0;
    if (!role || !isPlain)
      refuse(`message ${at + 1} of the conversation must be {role: user or assistant, content: text}, and no more`);
    return { author: role, content: typeof content === "string" ? textContent(role, content) : content };
  });
  return { ...rest, agent_data: { turns: [{ events }] } };
}
