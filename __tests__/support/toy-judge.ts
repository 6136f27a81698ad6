import type { Json } from "./server.ts";

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", "#39": "'" };

/** The labels under which hand-written judges and templates usually give each piece. */
const LABELS: Record<string, string> = {
  prompt: "User Prompt|Prompt|Question",
  response: "Final Response|Response|Reply",
  reference: "Expected Answer[^:\\n]*|Reference",
  trace: "Full Agent Trace|Trace",
};

/** One piece of a judge's prompt: an XML block such as `<response>`, else a line such as `Response: ...`. */
export function pieceOf(prompt: string, name: string): string | undefined {
  // Data is escaped, so a real block holds no tag of its own name; instructions that mention the tag are passed over.
  const block = new RegExp(`<${name}(?: [^>]*)?>((?:(?!<${name}[ >])[^])*?)</${name}>`).exec(prompt)?.[1];
  if (block !== undefined) return block.trim().replace(/&(#?\w+);/g, (whole, entity) => ENTITIES[entity] ?? whole);

  const line = new RegExp(`^(?:${LABELS[name] ?? name}): *(.*)$`, "im").exec(prompt)?.[1];
  if (line === undefined || name === "trace") return line;
  // A Python judge may print the whole Content dict.
  const texts = [...line.matchAll(/["']text["']: ?(["'])((?:\\.|(?!\1).)*)\1/g)];
  return texts.length > 0 ? texts.map((match) => match[2]).join("") : line;
}

/**
 * Scores the reply in a judge's prompt: 5 if it is good and 2 if not, or 1 and 0 where the schema's scale ends at 1.
 * With a reference, a good reply has the facts that the reference adds to the question. Without one, it is a
 * sentence, and a reply about the weather rests on a tool call.
 */
export function toyVerdict(prompt: string, schema?: Json): { explanation: string; score: number } {
  const fault = faultIn(prompt);
  const { maximum, enum: allowed } = schema?.properties?.score ?? {};
  const [bad, good] = (maximum ?? Math.max(...(allowed ?? [5]))) === 1 ? [0, 1] : [2, 5];
  return { explanation: fault ?? "The reply answers the question.", score: fault ? bad : good };
}

function faultIn(prompt: string): string | undefined {
  const [question, reply, reference, trace] = Object.keys(LABELS).map((name) => pieceOf(prompt, name));
  if (reply === undefined) throw new Error(`There is no reply to judge in this prompt:\n${prompt}`);
  if (reference) {
    const known = new Set([...wordsOf(question), ...wordsOf(reply)]);
    const missing = wordsOf(reference).filter((word) => !known.has(word));
    return missing.length > 0 ? `The reply leaves out: ${missing.join(", ")}.` : undefined;
  }
  if (wordsOf(reply).length < 3) return "The reply is too short to help.";
  const guessed = /weather/i.test(question ?? "") && trace !== undefined && !/get_weather/.test(trace);
  return guessed ? "The reply guesses the weather without looking it up." : undefined;
}

export function wordsOf(text = ""): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
