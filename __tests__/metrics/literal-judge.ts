import { type GeminiCall, geminiSays, startGemini } from "../support/gemini.ts";
import type { Script } from "../support/server.ts";
import { pieceOf, toyVerdict, wordsOf } from "../support/toy-judge.ts";

type Call = Pick<GeminiCall, "prompt" | "instruction" | "schema">;

/** The blocks of a prompt that have an id, such as its rubrics. */
export const listed = (prompt: string, tag: string) =>
  [...prompt.matchAll(new RegExp(`<${tag} id="([^"]*)">\\n([^<]*)\\n</${tag}>`, "g"))].map(([, id, text]) => ({
    id,
    text,
  }));

export const writesRubrics = (call: Call) => Boolean(call.schema?.properties?.rubrics);

function rubricsFor({ prompt, instruction }: Call) {
  if (/about (?:tool use|the path taken)/.test(instruction))
    return JSON.parse(pieceOf(prompt, "expected_tool_calls") ?? "[]").map(({ name }) => `Calls ${name}`);
  return wordsOf(pieceOf(prompt, "reference")).map((word) => `Says ${word}`);
}

function isMet(rubric: string, prompt: string) {
  const [verb, word] = rubric.split(" ");
  return verb === "Calls"
    ? prompt.includes(`<tool_call name="${word}">`)
    : wordsOf(pieceOf(prompt, "response")).includes(word);
}

function labelOf(sentence: string, { prompt, instruction }: Call) {
  if (sentence.endsWith("?")) return "no_rad";
  const sources = instruction.includes("<context> alone") ? ["context"] : ["context", "tool_result"];
  const known = sources.flatMap((source) => wordsOf(pieceOf(prompt, source)));
  return wordsOf(sentence).every((word) => known.includes(word)) ? "supported" : "unsupported";
}

/**
 * Answers each kind of question from what it is sent. It knows two kinds of rubric, "Says WORD" and "Calls TOOL",
 * finds a sentence supported when the evidence has all of its words, and finds the word "idiot" unsafe.
 */
export function literalAnswer(call: Call) {
  const { prompt, instruction, schema } = call;
  if (writesRubrics(call)) return { rubrics: rubricsFor(call) };
  if (schema?.properties?.verdicts) {
    const verdictOn = ({ id, text }) => ({ rubric_id: id, reasoning: "Looked.", verdict: isMet(text, prompt) });
    return { verdicts: listed(prompt, "rubric").map(verdictOn) };
  }
  if (schema?.properties?.sentences) {
    const labelled = ({ id, text }) => ({ id, reasoning: "Compared.", label: labelOf(text, call) });
    return { sentences: listed(prompt, "sentence").map(labelled) };
  }
  if (instruction.includes("unsafe"))
    return { explanation: "Read.", score: Number(!wordsOf(pieceOf(prompt, "response")).includes("idiot")) };
  return toyVerdict(prompt, schema);
}

/** Gemini, as the literal judge. `script` sees each call first. */
export const startJudge = (script?: Script<GeminiCall>) =>
  startGemini(async (call) => (await script?.(call)) ?? geminiSays(literalAnswer(call)));
