import { z } from "zod";
import { oneLine } from "../model/text.ts";
import {
  averageOf,
  type BuiltIn,
  lacksReference,
  oneOf,
  parametersOf,
  referencedReplies,
  TURN_REFERENCES,
  UNIT_SCALE,
} from "./metric.ts";
import { bleu, rougeL, rougeLSum, rougeN } from "./overlap.ts";
import { asRead } from "./same-reading.ts";
import { bleuWords, rougeWords } from "./words.ts";

const parameterSchema = z.object({ use_stemmer: z.boolean().optional() });

function similarity(
  method: string,
  compare: (reply: string, reference: string, stem: boolean) => number,
  stems = false,
): BuiltIn {
  return {
    parameters: parameterSchema,
    create(context) {
      const stem = parametersOf(context, parameterSchema).use_stemmer ?? stems;
      return {
        definition: [method, stem],
        scale: UNIT_SCALE,
        reads: oneOf("reference", "expected_turns"),
        checks: oneOf("reference", TURN_REFERENCES),
        lacks: lacksReference,
        score: (testCase, transcript) =>
          averageOf(
            referencedReplies(testCase, transcript).map(({ reply, reference }) => {
              const score = Math.min(1, compare(reply, reference, stem));
              return { score, explanation: score < 1 ? `Reference: ${oneLine(reference, 300)}` : undefined };
            }),
          ),
      };
    },
  };
}

const rouge = (n: number, stems?: boolean): BuiltIn =>
  similarity(
    `rouge${n}`,
    (reply, reference, stem) => rougeN(rougeWords(reply, stem), rougeWords(reference, stem), n),
    stems,
  );
const linesOf = (text: string, stem: boolean): string[][] => text.split("\n").map((line) => rougeWords(line, stem));

export const similarityMetrics: Record<string, BuiltIn> = {
  // Models end a reply with a line break as often as not.
  exact_match: similarity("exact", (reply, reference) => Number(asRead(reply).trim() === asRead(reference).trim())),
  bleu: similarity("bleu", (reply, reference) => bleu(bleuWords(reply), bleuWords(reference))),
  rouge_1: rouge(1),
  rouge_2: rouge(2),
  rouge_l: similarity("rougeL", (reply, reference, stem) =>
    rougeL(rougeWords(reply, stem), rougeWords(reference, stem)),
  ),
  rouge_l_sum: similarity("rougeLsum", (reply, reference, stem) =>
    rougeLSum(linesOf(reply, stem), linesOf(reference, stem)),
  ),
  response_match_score: rouge(1, true),
};
