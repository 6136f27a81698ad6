import { z } from "zod";
import { withDeadline } from "../pacing/deadline.ts";
import { messageOf } from "../pacing/errors.ts";
import { Pacer, type PacingOptions } from "../pacing/pacer.ts";
import { addUsage, noUsage } from "../trace/case.ts";
import type { JsonObject } from "../trace/content.ts";
import { fingerprint, tryFencedJson } from "../trace/json.ts";
import { oneLine } from "../trace/text.ts";
import { gemini } from "./gemini.ts";
import type { Model, ModelReply, ModelRequest, ModelSettings, Provider } from "./model.ts";
import { openai } from "./openai.ts";
import type { VerdictCache } from "./verdict-cache.ts";

const PROVIDERS = { gemini, openai } satisfies Record<string, Provider>;
const TRIES_FOR_A_VERDICT = 3;

export interface JudgeSettings extends ModelSettings {
  provider?: keyof typeof PROVIDERS;
  model?: string;
  generation_config?: JsonObject;
  timeout_s?: number;
}

export interface Question<T> extends Omit<ModelRequest, "model" | "settings"> {
  model?: string;
  settings?: JsonObject;
  /** Throws `InvalidAnswer` when the text holds no valid verdict. */
  read(text: string): T | Promise<T>;
  /** Which asking of the same question this is. Without it the answer is never cached. */
  occasion?: { trial: number; sample: number };
  /** Several samples are only worth having if they can differ. */
  varied?: boolean;
}

/** The judge answered, but not with a verdict that can be used. */
export class InvalidAnswer extends Error {}

export const defaultJudgeModel = (settings: JudgeSettings): string | undefined =>
  settings.model ?? PROVIDERS[settings.provider ?? "gemini"].defaultModel;

export function jsonSchemaOf(schema: z.ZodType): JsonObject {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema);
  return rest;
}

export function readJsonAnswer<T>(text: string, schema: z.ZodType<T>): T {
  const value = tryFencedJson(text);
  if (value === undefined)
    throw new InvalidAnswer(text.trim() ? `the answer is not JSON: ${oneLine(text, 200)}` : "the answer was empty");
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (issue) throw new InvalidAnswer(`${issue.path.join(".") || "the answer"} is not valid (${issue.message})`);
  return data as T;
}

/** Asks models questions: paced for each model, cached, and repeated until the answer is valid. */
export class Judge {
  readonly usage = noUsage();
  cachedVerdicts = 0;
  cache: VerdictCache | undefined;
  private readonly settings: JudgeSettings;
  private readonly provider: Provider;
  private readonly env: NodeJS.ProcessEnv;
  private readonly pacing: PacingOptions;
  private readonly pacers = new Map<string, Pacer>();
  private model: Promise<Model> | undefined;

  constructor(settings: JudgeSettings, env: NodeJS.ProcessEnv, pacing: PacingOptions) {
    this.settings = settings;
    this.provider = PROVIDERS[settings.provider ?? "gemini"];
    this.env = env;
    this.pacing = pacing;
  }

  connect(): Promise<Model> {
    this.model ??= this.provider.connect(this.settings, this.env);
    return this.model;
  }

  async ask<T>({ read, occasion, varied, ...question }: Question<T>): Promise<T> {
    const model = await this.connect();
    const request: ModelRequest = {
      ...question,
      model: question.model ?? defaultJudgeModel(this.settings) ?? "",
      settings: {
        ...(varied ? {} : this.provider.steadySettings),
        ...this.settings.generation_config,
        ...question.settings,
      },
    };
    const key = this.cache && occasion && fingerprint([model.endpoint, request, occasion]);
    const cached = key && (await this.cache?.get(key));
    if (cached) {
      try {
        const verdict = await read(cached);
        this.cachedVerdicts++;
        return verdict;
      } catch {
        // What counts as valid has changed, so this is a miss.
      }
    }

    for (let tries = 1; ; tries++) {
      const { text, flaw } = await this.call(model, request);
      try {
        if (flaw) throw new InvalidAnswer(flaw.reason);
        const verdict = await read(text);
        if (key) this.cache?.put(key, text);
        return verdict;
      } catch (error) {
        if (!(error instanceof InvalidAnswer)) throw error;
        if (tries === TRIES_FOR_A_VERDICT || flaw?.retry === false) {
          throw new Error(`the judge model ${request.model} gave no valid verdict: ${messageOf(error)}`);
        }
        // At temperature 0 the same request would only bring the same answer back.
        if (request.settings.temperature === 0) request.settings = { ...request.settings, temperature: 0.5 };
      }
    }
  }

  private async call(model: Model, request: ModelRequest): Promise<ModelReply> {
    const pacer = this.pacers.get(request.model) ?? new Pacer(this.pacing);
    this.pacers.set(request.model, pacer);
    const ms = (this.settings.timeout_s ?? 120) * 1000;
    const deadline = { ms, source: `the judge model ${request.model}`, setting: "gate.judge.timeout_s" };
    const reply = await pacer.run(() => withDeadline(deadline, (signal) => model.generate(request, signal)));
    addUsage(this.usage, reply.usage);
    return reply;
  }
}
