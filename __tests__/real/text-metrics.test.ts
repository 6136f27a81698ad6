import * as fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { makeProject } from "../support/project.ts";
import { scoresOf } from "../support/results.ts";
import { askPython } from "./components.ts";

const WORDS = `the The a an of to in is was are it It we We you they not and or but order orders ordered ordering
  deliver delivery delivered deliveries refund refunds refunded weather sunny foggy Paris France capital running runs
  ran generous generously national nationality happy happiness relational conditional agreed flies caresses ponies
  skies dying lying news innings proceed dies ties day days enjoy hopefully possibly biology
  don't it's we'll customer's e-mail well-known 24-hour U.S. Dr. 3.14 1,000 $5 50% 9:30 10-12 (soon) "quoted" and/or
  R&D &amp; a_b #7 ... --`.split(/\s+/);

const word = fc.constantFrom(...WORDS);
const gap = fc.constantFrom(...Array(16).fill(" "), ", ", ". ", "? ", "! ", "; ", ".\n", "\n", "  ");
const edit = fc.constantFrom(...Array(7).fill("keep"), "drop", "replace", "repeat", "move");

/** A reference, and a reply that is a random edit of it, so that scores spread from 0 to 1. */
const pair = fc
  .array(fc.record({ word, gap, edit, other: word }), { minLength: 1, maxLength: 40, size: "max" })
  .map((slots) => {
    const moved = slots.filter((slot) => slot.edit === "move").map((slot) => slot.word + slot.gap);
    const edited = slots.map(
      ({ word, gap, edit, other }) =>
        ({ keep: word + gap, replace: other + gap, repeat: `${word} ${word}${gap}` })[edit] ?? "",
    );
    return {
      reference: slots.map((slot) => slot.word + slot.gap).join(""),
      reply: [...moved, ...edited].join("") || "nothing",
    };
  });
const pairs = await fc.sample(pair, { numRuns: 200, seed: 1, unbiased: true });

const REFERENCE_IMPLEMENTATIONS = `
import sacrebleu
from rouge_score.rouge_scorer import RougeScorer

def rouge(kind, stem=False):
    return [RougeScorer([kind], use_stemmer=stem).score(p["reference"], p["reply"])[kind].fmeasure for p in given]

print(json.dumps({
    "bleu": [sacrebleu.sentence_bleu(p["reply"], [p["reference"]]).score / 100 for p in given],
    "rouge_1": rouge("rouge1"),
    "rouge_2": rouge("rouge2"),
    "rouge_l": rouge("rougeL"),
    "rouge_l_sum": rouge("rougeLsum"),
    "response_match_score": rouge("rouge1", stem=True),
}))`;

const METRICS = ["bleu", "rouge_1", "rouge_2", "rouge_l", "rouge_l_sum", "response_match_score"];
let expected: Record<string, number[]>;
let results: unknown;

beforeAll(async () => {
  const content = (role, text) => ({ role, parts: [{ text }] });
  const eval_cases = pairs.map(({ reference, reply }) => ({
    prompt: content("user", "Say it."),
    reference: { response: content("model", reference) },
    responses: [{ response: content("model", reply) }],
  }));
  const project = makeProject({ "traces.json": { eval_cases } });
  const run = await runCommand(project, ["grade", "--traces", "traces.json", "--metrics", METRICS.join()]);
  expect(run.code, run.output).toBe(0);
  results = run.results;
  expected = await askPython(REFERENCE_IMPLEMENTATIONS, pairs);
});

test.each(METRICS)("%s is within 1e-6 of sacrebleu or rouge-score on 200 pairs", (metric) => {
  const scores = scoresOf(results, metric);
  const compared = pairs.map((texts, index) => ({ ...texts, ours: scores[index], theirs: expected[metric][index] }));

  expect(new Set(expected[metric]).size).toBeGreaterThan(50);
  expect(compared.filter(({ ours, theirs }) => ours === null || !(Math.abs(ours - theirs) <= 1e-6))).toEqual([]);
});
