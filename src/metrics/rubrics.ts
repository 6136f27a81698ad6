import { z } from "zod";
import { fromAdkRubric } from "../datasets/import/evalset.ts";
import { block, DATA_RULE } from "../judges/blocks.ts";
import { jsonSchemaOf, readJsonAnswer } from "../judges/judge.ts";
import { ADK_RUBRIC_TYPES, type Case, type Rubric } from "../model/case.ts";
import { textContent } from "../model/content.ts";
import { finalResponse } from "../model/events.ts";
import type { Scored } from "../model/score.ts";
import type { Transcript } from "../model/transcript.ts";
import { caseView, toParts, traceView, VIEW_GUIDE } from "./judge-view.ts";
import { MetricJudge, oneForEach } from "./judged.ts";
import { type BuiltIn, type Occasion, parametersOf, UNIT_SCALE } from "./metric.ts";
import { RUBRIC_METRICS, type RubricMetric } from "./rubric-metrics.ts";

const rubricOf = (description: string): Rubric => ({ content: { property: { description } } });
const writtenRubric = z.object({
  rubric_id: z.string().optional(),
  content: z.object({ property: z.object({ description: z.string().trim().min(1) }) }),
});
const configuredRubric = z.union(
  [z.string().trim().min(1).transform(rubricOf), writtenRubric, z.preprocess(fromAdkRubric, writtenRubric)],
  { error: "must be text, or {rubric_id, content: {property: {description}}}" },
);
const parameterSchema = z.object({
  rubric_group_key: z.string().optional(),
  guidelines: z.union([z.string(), z.array(z.string())]).optional(),
  rubrics: z.array(configuredRubric).default([]),
});
type Parameters = z.infer<typeof parameterSchema>;

const generatedSchema = z.object({
  rubrics: z.array(z.string().refine((text) => text.trim(), "a rubric is blank")).min(1),
});
const verdictsSchema = (rubric_id: z.ZodType<string>) =>
  z.object({ verdicts: z.array(z.object({ rubric_id, reasoning: z.string(), verdict: z.boolean() })) });

const writingTask = (
  focus: string,
  guidelines: string,
): string => `You write the checklist for one test of an AI agent. You see the test, and not what the agent did.
Write 2 to 6 rubrics about ${focus}.
Each is one statement that is plainly true or false of an attempt, and true of every good one. Cover what matters most, once, and demand nothing that the test does not call for.
${guidelines}${DATA_RULE}\nAnswer as JSON.`;

const gradingTask = (
  subject: string,
): string => `You grade an AI agent against a checklist. Check each <rubric> against ${subject}.
The verdict is true only when what you are shown bears the rubric out, or the request never called for it. A rubric about a step that the agent should have taken, and did not, is false. Judge each rubric apart from the others.
${VIEW_GUIDE}\n${DATA_RULE}\nAnswer as JSON, with exactly one verdict for each rubric id and brief reasoning before it.`;

/** The case's rubrics that are for this metric, or what the case lacks. */
function ownRubrics(testCase: Case, { rubric_group_key: key }: Parameters, adkType?: string): Rubric[] | string {
  const groups = new Map(Object.entries(testCase.rubricGroups ?? {}));
  const names = [...groups.keys()].join(", ");
  if (key && groups.size > 0 && !groups.has(key)) return `the rubric group "${key}" (it has: ${names})`;
  if (!key && groups.size > 1)
    return `metric_spec_parameters.rubric_group_key, to choose among its rubric groups (${names})`;
  const isForAnother = ({ type }: Rubric): boolean =>
    adkType !== undefined && ADK_RUBRIC_TYPES.some((known) => known === type && known !== adkType);
  const own = (key ? groups.get(key) : [...groups.values()][0])?.rubrics ?? [];
  return own.filter((rubric) => !isForAnother(rubric));
}

/** The rubrics that the config and the case supply, or what the case lacks. */
function suppliedRubrics(testCase: Case, parameters: Parameters, adkType?: string): Rubric[] | string {
  const own = ownRubrics(testCase, parameters, adkType);
  if (typeof own === "string") return own;
  const all = withIds([...parameters.rubrics, ...own]);
  return new Set(all.map((rubric) => rubric.rubric_id)).size < all.length
    ? "a different rubric_id for each rubric"
    : all;
}

function withIds(rubrics: Rubric[]): Rubric[] {
  const taken = new Set(rubrics.map((rubric) => rubric.rubric_id));
  const unused = (id: string): string => (taken.has(id) ? unused(`${id}_`) : id);
  return rubrics.map((rubric, at) => ({ ...rubric, rubric_id: rubric.rubric_id || unused(`r${at + 1}`) }));
}

const readGenerated = (text: string): Rubric[] => withIds(readJsonAnswer(text, generatedSchema).rubrics.map(rubricOf));

/** The case and its transcript as they stood after one turn, with the turns before it as history. */
function atTurn(testCase: Case, transcript: Transcript, turn: number): [Case, Transcript] {
  const events = transcript.turns[turn];
  if (!events) throw new Error(`a rubric is about turn ${turn + 1}, which was not played`);
  const expected = testCase.expectedTurns?.[turn];
  const isLast = turn === transcript.turns.length - 1;
  return [
    {
      ...testCase,
      history: [...testCase.history, ...transcript.turns.slice(0, turn).flat()],
      reference: expected?.reference ? textContent("model", expected.reference) : undefined,
      expectedToolCalls: expected?.expected_tool_calls,
      expectedTurns: undefined,
    },
    {
      ...transcript,
      turns: [events],
      ...(!isLast && { reply: finalResponse(events), state: undefined, paused: undefined }),
    },
  ];
}

/** Each rubric weighs the same, however they were shared out among the turns. */
function together(parts: [scored: Scored, rubrics: number][]): Scored {
  const total = parts.reduce((sum, [, rubrics]) => sum + rubrics, 0);
  return {
    score: parts.reduce((sum, [{ score }, rubrics]) => sum + score * rubrics, 0) / total,
    explanation: parts.map(([{ explanation }]) => explanation).join("\n"),
    rubric_verdicts: parts.flatMap(([{ rubric_verdicts = [] }]) => rubric_verdicts),
  };
}

function rubricMetric({ versions, focus, subject, adkType, ...traits }: RubricMetric): BuiltIn {
  return {
    versions,
    parameters: parameterSchema,
    create(context) {
      const parameters = parametersOf(context, parameterSchema);
      const judge = new MetricJudge(context);
      const guidelines = parameters.guidelines
        ? `Cover these guidelines too: ${[parameters.guidelines].flat().join("\n")}\n`
        : "";
      const writing = focus && writingTask(focus, guidelines);
      const system = gradingTask(subject);
      const anyVerdicts = verdictsSchema(z.string());
      const schema = jsonSchemaOf(generatedSchema);

      // Every attempt at a case is held to the same rubrics, on either side.
      const generate = async (testCase: Case, occasion: Occasion): Promise<Rubric[]> =>
        (await occasion.earlierRubrics()) ??
        judge.askOnce({ system: writing, parts: toParts(caseView(testCase)), schema, read: readGenerated }, occasion);

      const check = (
        rubrics: Rubric[],
        testCase: Case,
        transcript: Transcript,
        occasion: Occasion,
      ): Promise<Scored> => {
        const ids = rubrics.map((rubric) => rubric.rubric_id ?? "");
        const read = (text: string): Scored => {
          const verdicts = oneForEach(ids, readJsonAnswer(text, anyVerdicts).verdicts, (verdict) => verdict.rubric_id);
          const rubric_verdicts = verdicts.map(({ verdict, reasoning }, at) => ({
            evaluated_rubric: rubrics[at] as Rubric,
            verdict,
            reasoning,
          }));
          const missed = rubric_verdicts.filter(({ verdict }) => !verdict);
          const lines = missed.map(
            ({ evaluated_rubric, reasoning }) =>
              `Not met: ${evaluated_rubric.content.property.description} (${reasoning})`,
          );
          const met = ids.length - missed.length;
          return {
            score: met / ids.length,
            explanation: [`${met} of ${ids.length} rubrics met.`, ...lines].join("\n"),
            rubric_verdicts,
          };
        };
        const listed = rubrics.map((rubric, at) =>
          block("rubric", rubric.content.property.description, { id: ids[at] ?? "" }),
        );
        const parts = toParts([...traceView(testCase, transcript, { withReference: focus !== undefined }), ...listed]);
        return judge.score({ system, parts, schema: jsonSchemaOf(verdictsSchema(z.enum(ids))), read }, occasion);
      };

      return {
        judgeModel: judge.model,
        definition: [writing, system, parameters, judge.definition],
        scale: UNIT_SCALE,
        ...traits,
        rubricsOf(testCase) {
          const own = ownRubrics(testCase, parameters, adkType);
          return typeof own === "string" ? [] : own;
        },
        lacks(testCase) {
          const supplied = suppliedRubrics(testCase, parameters, adkType);
          if (typeof supplied === "string") return supplied;
          return supplied.length === 0 && !focus ? "rubric_groups" : undefined;
        },
        async score(testCase, transcript, occasion) {
          const supplied = suppliedRubrics(testCase, parameters, adkType) as Rubric[];
          const rubrics = supplied.length > 0 ? supplied : await generate(testCase, occasion);
          const turns = [...new Set(rubrics.map(({ turn_index }) => turn_index))];
          const parts: [Scored, number][] = [];
          for (const turn of turns) {
            const own = rubrics.filter(({ turn_index }) => turn_index === turn);
            const [seenCase, seen] = turn === undefined ? [testCase, transcript] : atTurn(testCase, transcript, turn);
            const scored = await check(own, seenCase, seen, occasion);
            if (turns.length === 1) return scored;
            const where = turn === undefined ? "Whole case" : `Turn ${turn + 1}`;
            parts.push([{ ...scored, explanation: `${where}: ${scored.explanation}` }, own.length]);
          }
          return together(parts);
        },
      };
    },
  };
}

export const rubricMetrics = Object.fromEntries(
  Object.entries(RUBRIC_METRICS).map(([name, metric]) => [name, rubricMetric(metric)]),
);
