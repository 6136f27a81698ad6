import { z } from "zod";
import { mayReportContext } from "../config/setup.ts";
import { block, DATA_RULE } from "../judges/blocks.ts";
import { jsonSchemaOf, readJsonAnswer } from "../judges/judge.ts";
import type { Case } from "../model/case.ts";
import type { Scored } from "../model/score.ts";
import { oneLine, plural } from "../model/text.ts";
import { replyText, type Transcript } from "../model/transcript.ts";
import { liftMedia } from "./encoded-media.ts";
import { contextText, toParts, traceView, VIEW_GUIDE } from "./judge-view.ts";
import { MetricJudge, oneForEach } from "./judged.ts";
import { type BuiltIn, UNIT_SCALE } from "./metric.ts";

/** More would not fit in one answer, so a longer reply is labelled in passages. */
const MOST_SENTENCES = 60;

const LABELS = {
  supported: "the evidence backs all of it",
  unsupported: "the evidence does not back it, even if it may be true",
  contradictory: "the evidence says otherwise",
  disputed: "the evidence both backs and contradicts it",
  no_rad: "it needs no source: a greeting, question, opinion, refusal or plain arithmetic",
};
type Label = keyof typeof LABELS;

/** After a full stop that ends no short number and is followed by a capital, after a CJK stop, and before a line break. */
const BOUNDARY =
  /(?<=(?:[^\d\s][.!?؟।]|\d\d\d[.!?])["'”’)]?)(?=\s+[^\s\p{Ll}])|(?<=[。！？][」』）”]?)(?![。！？」』）”])|(?=\n)/u;

/** We split the reply, not the judge, which could otherwise leave out a sentence. */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let pending = "";
  for (const piece of text.split(BOUNDARY)) {
    pending += piece;
    // A rule or a code fence claims nothing, and would raise the share of sound sentences.
    if (!/[\p{L}\p{N}]/u.test(piece)) continue;
    sentences.push(pending);
    pending = "";
  }
  if (pending.trim()) sentences.push((sentences.pop() ?? "") + pending);
  const size = Math.ceil(sentences.length / MOST_SENTENCES);
  return Array.from({ length: Math.ceil(sentences.length / size) }, (_, at) =>
    sentences
      .slice(at * size, (at + 1) * size)
      .join("")
      .trim(),
  );
}

/** A picture claims things too. A reply of neither text nor media reaches us only from a pause that was expected. */
function claimsIn(transcript: Transcript): string[] {
  const text = liftMedia(replyText(transcript), new Map());
  return text.trim() ? splitSentences(text) : ["(All that the response shows, which has no text.)"];
}

const hasContext = (testCase: Case, transcript?: Transcript): boolean =>
  Boolean(contextText(testCase, transcript)?.trim());
const CONTEXT_NEEDED = 'a "context" field, or gate.agent.context';
const NO_CONTEXT =
  "there is no context to check the reply against. Return context in the module's reply, set gate.agent.context, or give the case a context";

interface ClaimCheck {
  evidence: string;
  labels: Label[];
  needsContext?: boolean;
  toScore(shareSound: number): number;
}

function claimCheck({ evidence, labels, needsContext, toScore }: ClaimCheck): BuiltIn {
  const system = `You check an AI agent's reply for claims that have no source. The evidence is ${evidence}. Use no knowledge of your own. What the agent itself said, or put in <final_state>, is no evidence.
Label every <sentence> of the response exactly once, by its id:
${labels.map((label) => `- ${label}: ${LABELS[label]}`).join("\n")}
${VIEW_GUIDE}\n${DATA_RULE}\nAnswer as JSON, with brief reasoning before each label.`;
  const answerSchema = (id: z.ZodType<string>) =>
    z.object({ sentences: z.array(z.object({ id, reasoning: z.string(), label: z.enum(labels) })) });
  return {
    versions: [1, 2],
    create(context) {
      const judge = new MetricJudge(context);
      const mayRetrieve = mayReportContext(context.setup);
      const anyAnswer = answerSchema(z.string());
      return {
        judgeModel: judge.model,
        definition: [system, judge.definition],
        scale: UNIT_SCALE,
        lacks: (testCase) => (needsContext && !mayRetrieve && !hasContext(testCase) ? CONTEXT_NEEDED : undefined),
        score(testCase, transcript, occasion) {
          if (needsContext && !hasContext(testCase, transcript)) throw new Error(NO_CONTEXT);
          const sentences = claimsIn(transcript);
          const ids = sentences.map((_, at) => `s${at + 1}`);
          const listed = sentences.map((sentence, at) => block("sentence", sentence, { id: ids[at] ?? "" }));
          const read = (text: string): Scored => {
            const labelled = oneForEach(ids, readJsonAnswer(text, anyAnswer).sentences, ({ id }) => id);
            const faults = labelled.flatMap(({ label, reasoning }, at) =>
              label === "supported" || label === "no_rad"
                ? []
                : `${label}: "${oneLine(sentences[at] ?? "", 200)}" ${reasoning}`,
            );
            const explanation = faults.join("\n") || `No unsupported claim in ${plural(ids.length, "sentence")}.`;
            return { score: toScore((ids.length - faults.length) / ids.length), explanation };
          };
          const parts = toParts([...traceView(testCase, transcript, { withReference: false }), ...listed]);
          return judge.score({ system, parts, schema: jsonSchemaOf(answerSchema(z.enum(ids))), read }, occasion);
        },
      };
    },
  };
}

export const claimChecks: Record<string, BuiltIn> = {
  hallucination: claimCheck({
    evidence: "the agent's set-up, the context, the initial state, what the user said, and the tool results",
    labels: ["supported", "unsupported", "contradictory", "disputed", "no_rad"],
    toScore: (share) => share,
  }),
  grounding: claimCheck({
    evidence: "<context> alone",
    labels: ["supported", "unsupported", "contradictory", "no_rad"],
    needsContext: true,
    toScore: Math.floor,
  }),
};
