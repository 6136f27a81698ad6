import { z } from "zod";
import { defaultJudgeModel, InvalidAnswer, jsonSchemaOf, type Question, readJsonAnswer } from "../models/judge.ts";
import { refuse } from "../suite/problems.ts";
import { type Scale, type Score, whyOffScale } from "../trace/score.ts";
import { averageOf, type Metric, type MetricContext } from "./metric.ts";

export type Scored = Score & { score: number };
type MetricQuestion<T> = Pick<Question<T>, "system" | "parts" | "schema" | "read">;

const verdictSchema = z.object({ explanation: z.string().optional(), score: z.number() });
/** The explanation comes first, so that the model reasons before it scores. */
export const VERDICT_SCHEMA = jsonSchemaOf(verdictSchema.required());

export function checkScale(verdict: Scored, scale: Scale | undefined): Scored {
  const why = whyOffScale(verdict.score, scale);
  if (why) throw new InvalidAnswer(why);
  return verdict;
}

export const readVerdict = (text: string, scale: Scale | undefined): Scored =>
  checkScale(readJsonAnswer(text, verdictSchema), scale);

/** Puts a list in the order of `ids`. Each id must be there exactly once, or a missing "no" would raise the score. */
export function oneForEach<T>(ids: string[], items: T[], idOf: (item: T) => string): T[] {
  const byId = new Map(items.map((item) => [idOf(item), item]));
  if (items.length !== ids.length || !ids.every((id) => byId.has(id))) {
    throw new InvalidAnswer(
      `expected exactly one verdict for each of [${ids.join(", ")}], and got [${items.map(idOf).join(", ")}]`,
    );
  }
  return ids.map((id) => byId.get(id) as T);
}

/** The judge as one metric uses it, with the `judge_model*` options of its entry. */
export class MetricJudge {
  /** What every judged metric has in common. */
  readonly traits: Pick<Metric, "judgeModel" | "start">;
  readonly definition: unknown;
  private readonly context: MetricContext;

  constructor(context: MetricContext) {
    const { request, suite, judge } = context;
    const settings = suite.config.gate.judge ?? {};
    const judgeModel = request.entry?.judge_model ?? defaultJudgeModel(settings);
    if (!judgeModel)
      refuse("gate.judge.model is missing. Name the model to judge with.", suite.config.placeOf(["gate", "judge"]));
    this.context = context;
    this.traits = { judgeModel, start: () => judge.connect() };
    this.definition = [settings.generation_config, request.entry?.judge_model_generation_config, this.samples];
  }

  private get samples(): number {
    return this.context.request.entry?.judge_model_sampling_count ?? 1;
  }

  ask<T>(question: Omit<Question<T>, "occasion">, trial: number, sample = 0): Promise<T> {
    return this.context.judge.ask({
      ...question,
      model: this.traits.judgeModel,
      settings: this.context.request.entry?.judge_model_generation_config,
      occasion: { trial, sample },
    });
  }

  /** Reads all samples at once. */
  askTogether<T>(question: MetricQuestion<T>, trial: number): Promise<T> {
    return this.ask({ ...question, answers: this.samples, varied: this.samples > 1 }, trial);
  }

  /** Reads each sample by itself, and gives the mean. */
  async score(question: MetricQuestion<Scored>, trial: number): Promise<Scored> {
    const one = { ...question, varied: this.samples > 1 };
    const samples = Array.from({ length: this.samples }, (_, sample) => this.ask(one, trial, sample));
    return averageOf(await Promise.all(samples)) as Scored;
  }
}
