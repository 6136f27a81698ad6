import type { ModelReply } from "./model.ts";

/** No context is smaller, so a server that reports fewer tokens is not counting them. */
const SMALLEST_CONTEXT = 500;
/** Ordinary English takes about this many characters for a token. */
const USUAL_CHARS_A_TOKEN = 4;
/** A token seldom spans two of these: words, groups of digits and runs of marks. */
const PIECE = /\p{L}+|\p{N}{1,3}|[^\s\p{L}\p{N}]+/gu;
/** No tokenizer needs fewer tokens than this for each piece, or for each character. */
const FEWEST_TOKENS = { forPiece: 0.75, forCharacter: 0.2 };
/** Contexts are powers of two, and a server that fills one may keep this many tokens for itself. */
const KEPT_BY_SERVER = 8;

/** Ollama drops the part of a prompt that its context cannot hold, and says nothing. Only its count of tokens shows it. */
export function cutPromptFlaw(prompt: string, inputTokens: number): ModelReply["flaw"] {
  const fillsContext = 2 ** Math.ceil(Math.log2(inputTokens)) - inputTokens <= KEPT_BY_SERVER;
  const isTooFew = inputTokens < prompt.length * FEWEST_TOKENS.forCharacter;
  if (inputTokens < SMALLEST_CONTEXT || !(fillsContext || isTooFew)) return undefined;
  const pieces = prompt.match(PIECE)?.length ?? 0;
  const isCut = fillsContext
    ? inputTokens < pieces && inputTokens < prompt.length / USUAL_CHARS_A_TOKEN
    : inputTokens < pieces * FEWEST_TOKENS.forPiece;
  const reason = `the server cut the prompt short: it read ${inputTokens} tokens of ${prompt.length} characters. Raise its context size, which in Ollama is OLLAMA_CONTEXT_LENGTH`;
  return isCut ? { reason, retry: false } : undefined;
}
