import { z } from "zod";
import { withDeadline } from "../pacing/deadline.ts";
import { messageOf } from "../pacing/errors.ts";
import { Pacer, type PacingOptions } from "../pacing/pacer.ts";
import { addUsage, noUsage } from "../trace/case.ts";
import type { JsonObject } from "../trace/content.ts";
import { hashOf, tryFencedJson } from "../trace/json.ts";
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
  read(...texts: string[]): T | Promise<T>;
  /** How many answers `read` takes at once. The default is one. */
  answers?: number;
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
  if (value === undefined) throw new InvalidAnswer(`the answer is not JSON: ${oneLine(text, 200)}`);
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

  async ask<T>({ read, answers = 1, occasion, varied, ...question }: Question<T>): Promise<T> {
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
    const cache = occasion && this.cache;
    const keys = Array.from({ length: answers }, (_, at) =>
      cache ? hashOf(JSON.stringify([model.endpoint, request, occasion, at])) : "",
    );
    const cached = await Promise.all(keys.map((key) => cache?.get(key)));
    if (cached.every((text) => text !== undefined)) {
      try {
        const verdict = await read(...cached);
        this.cachedVerdicts += answers;
        return verdict;
      } catch {
        // What counts as valid has changed, so this is a miss.
      }
    }

    for (let tries = 1; ; tries++) {
      const replies = await Promise.all(keys.map(() => this.call(model, request)));
      const flaw = replies.find((reply) => reply.flaw)?.flaw;
      const texts = replies.map((reply) => reply.text);
      try {
        if (flaw) throw new InvalidAnswer(flaw.reason);
        if (texts.some((text) => !text.trim())) throw new InvalidAnswer("the answer was empty");
        const verdict = await read(...texts);
        for (const [at, key] of keys.entries()) cache?.put(key, texts[at] ?? "");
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
    const reply = await pacer.run(() =>
      withDeadline({ ...deadline, place: pacer.queue.join() }, (signal) => model.generate(request, signal)),
    );
    addUsage(this.usage, reply.usage);
    return reply;
  }
}
