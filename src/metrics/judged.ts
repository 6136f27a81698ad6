import { z } from "zod";
import { judgeSettings } from "../config/judge-settings.ts";
import { defaultJudgeModel, InvalidAnswer, jsonSchemaOf, type Question, readJsonAnswer } from "../judges/judge.ts";
import type { JsonObject } from "../model/content.ts";
import { refuse } from "../model/problems.ts";
import { type Scale, type Scored, whyOffScale } from "../model/score.ts";
import { averageOf, type MetricContext, type Occasion } from "./metric.ts";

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
  readonly model: string;
  readonly definition: unknown;
  private readonly name: string;
  private readonly settings: JsonObject | undefined;
  private readonly samples: number;

  constructor({ request: { name, entry }, setup }: MetricContext) {
    const { config } = setup;
    const shared = judgeSettings(setup).settings;
    this.model =
      entry?.judge_model ??
      defaultJudgeModel(shared) ??
      refuse("gate.judge.model is missing. Name the model to judge with.", config.placeOf(["gate", "judge"]));
    this.name = name.toLowerCase();
    this.settings = entry?.judge_model_generation_config;
    this.samples = entry?.judge_model_sampling_count ?? 1;
    this.definition = [shared.generation_config, this.settings, this.samples];
  }

  /** For a question about the case alone, whose answer every attempt shares. */
  askOnce<T>(question: MetricQuestion<T>, { judge }: Occasion): Promise<T> {
    return judge.askOnce({ ...question, model: this.model, settings: this.settings }, this.name);
  }

  /** Reads all samples at once. */
  askTogether<T>(question: MetricQuestion<T>, occasion: Occasion): Promise<T> {
    return this.ask({ ...question, answers: this.samples }, occasion, 0);
  }

  /** Reads each sample by itself, and gives the mean. */
  async score(question: MetricQuestion<Scored>, occasion: Occasion): Promise<Scored> {
    const samples = Array.from({ length: this.samples }, (_, sample) => this.ask(question, occasion, sample));
    return averageOf(await Promise.all(samples));
  }

  private ask<T>(question: Question<T>, { judge, asker, trial, idleText, tape }: Occasion, sample: number): Promise<T> {
    const { model, settings, samples } = this;
    return judge.ask({
      ...question,
      model,
      settings,
      idleText,
      tape,
      varied: samples > 1,
      occasion: { asker: `${this.name} ${asker}`, trial, sample },
    });
  }
}
