const WORD_LIMIT = 20;

/** 1 for a reply within the limit, and less the further it runs over. */
export function evaluate(instance: { response: { parts: { text?: string }[] } }) {
  const reply = instance.response.parts.map((part) => part.text ?? "").join("");
  const words = reply.trim().split(/\s+/).length;
  return { score: Math.min(1, WORD_LIMIT / words), explanation: `${words} words, against a limit of ${WORD_LIMIT}.` };
}
