import { z } from "zod";
import { isHttpUrl } from "../config/config-schema.ts";
import { type JudgeSettings, judgeSettings } from "../config/judge-settings.ts";
import type { Setup } from "../config/setup.ts";
import type { JsonObject } from "../model/content.ts";
import { FailureError, messageOf, needsModel } from "../model/failure.ts";
import { fingerprint, hashOf, toJson, tryFencedJson } from "../model/json.ts";
import { oneLine } from "../model/text.ts";
import { addUsage, noUsage, ofModel, type Spending, type Usage } from "../model/usage.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { Pacer, type Pacing } from "../pacing/pacer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { AnswerTape } from "./answer-tape.ts";
import { anthropic } from "./anthropic.ts";
import { gemini } from "./gemini.ts";
import { judgeName, type Model, type ModelReply, type ModelRequest, noCredentials, type Provider } from "./model.ts";
import { openai } from "./openai.ts";
import type { VerdictCache } from "./verdict-cache.ts";

const PROVIDERS = { gemini, openai, anthropic } satisfies Record<string, Provider>;
const TRIES_FOR_A_VERDICT = 3;
const RETRY_TEMPERATURE = 0.5;
const DEFAULT_TIMEOUT_S = 120;
/** Open models think aloud before they answer. Some servers have put the opening tag in the prompt already. */
const THINKING = /^(?!\s*[{`])[\s\S]*?<\/(?:think|thinking|reasoning)>/;

export interface Question<T> extends Omit<ModelRequest, "model" | "settings"> {
  model?: string;
  settings?: JsonObject;
  /** Throws `InvalidAnswer` when the text holds no valid verdict. */
  read(...texts: string[]): T | Promise<T>;
  /** How many answers `read` takes at once. The default is one. */
  answers?: number;
  /** Which asking of the same question this is, since each has its own answer. Without it the answer is never cached. */
  occasion?: { asker: string; trial: number; sample: number };
  /** Text in the request that cannot change the answer, and is left out of the cache's key. */
  idleText?: string;
  /** Several samples are only worth having if they can differ. */
  varied?: boolean;
  /** A case that is under way waits for the answer. */
  isInCase?: boolean;
  tape?: AnswerTape;
}

type Asking<T> = Pick<Question<T>, "read" | "occasion" | "idleText" | "isInCase"> & { answers: number };

interface Answered<T> {
  verdict: T;
  texts: string[];
}

/** What counts as valid may have changed since an answer was kept, and then it is a miss. */
async function readIfValid<T>(texts: string[], read: Question<T>["read"]): Promise<Answered<T> | undefined> {
  try {
    return { verdict: await read(...texts), texts };
  } catch {
    return undefined;
  }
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

export interface JudgeContext {
  setup: Setup;
  runtime: Runtime;
  pacing: Pacing;
  /** The judge adds to it. */
  spending: Spending;
  cache?: VerdictCache;
  /** It has no key, and can only give the answers of recordings. */
  isKeyless?: boolean;
}

/** Asks models questions: paced for each model, cached, and repeated until the answer is valid. */
export class Judge {
  private readonly context: JudgeContext;
  private readonly settings: JudgeSettings;
  private readonly provider: Provider;
  private readonly pacers = new Map<string, Pacer>();
  private readonly standingAnswers = new Map<string, Promise<unknown>>();
  private model: Promise<Model> | undefined;

  constructor(context: JudgeContext) {
    this.context = context;
    this.settings = judgeSettings(context.setup).settings;
    this.provider = PROVIDERS[this.settings.provider ?? "gemini"];
  }

  connect(): Promise<Model> {
    this.model ??= this.connectProvider();
    return this.model;
  }

  /** For a question whose answer must be the same each time that it comes up in a run, with or without a cache. */
  askOnce<T>(question: Omit<Question<T>, "occasion">, asker: string): Promise<T> {
    const key = fingerprint([question, asker]);
    const answer = this.standingAnswers.get(key) ?? this.ask({ ...question, occasion: { asker, trial: 0, sample: 0 } });
    this.standingAnswers.set(key, answer);
    return answer as Promise<T>;
  }

  async ask<T>({
    read,
    answers = 1,
    occasion,
    idleText,
    varied,
    isInCase,
    tape,
    ...question
  }: Question<T>): Promise<T> {
    const name = question.model ?? defaultJudgeModel(this.settings) ?? "";
    const request: ModelRequest = {
      ...question,
      model: name,
      settings: {
        ...(varied ? {} : this.provider.steadySettings?.(name)),
        ...this.settings.generation_config,
        ...question.settings,
      },
    };
    const { provider, base_url } = this.settings;
    const key = tape ? hashOf(toJson([provider, base_url, request, answers, occasion?.asker, occasion?.sample])) : "";
    const recorded = tape?.recall(key);
    const replayed = recorded && (await readIfValid(recorded.texts, read));
    if (replayed) return replayed.verdict;
    const usage = noUsage();
    const asking = { read, answers, occasion, idleText, isInCase };
    const { verdict, texts } = await this.askUnlessCached(request, asking, usage);
    tape?.keep(key, { texts, usage });
    return verdict;
  }

  /** It adds what it spends to `usage`. */
  private async askUnlessCached<T>(request: ModelRequest, asking: Asking<T>, usage: Usage): Promise<Answered<T>> {
    const { read, answers, occasion, idleText, isInCase } = asking;
    const model = await this.connect();
    const call = (sent: ModelRequest): Promise<ModelReply> => this.call(model, sent, usage, isInCase);
    const cache = occasion && this.context.cache;
    if (!cache) return this.askUntilValid(call, request, answers, read);

    const keys = Array.from({ length: answers }, (_, at) =>
      hashOf(toJson([model.endpoint, request, occasion, at]).replace(idleText ?? "", "")),
    );
    const texts = await Promise.all(keys.map((key) => cache.get(key)));
    const cached = texts.every((text) => text !== undefined) && (await readIfValid(texts, read));
    if (cached) this.context.spending.cached_verdicts += answers;
    const answered = cached || (await this.askUntilValid(call, request, answers, read));
    const isWorthKeeping = !cached && answered.texts.every((text) => this.context.runtime.secrets.mask(text) === text);
    if (isWorthKeeping) for (const [at, key] of keys.entries()) cache.put(key, answered.texts[at] ?? "");
    return answered;
  }

  private async connectProvider(): Promise<Model> {
    const { setup, runtime } = this.context;
    const { missing } = judgeSettings(setup);
    if (this.context.isKeyless) throw needsModel();
    if (missing.length > 0)
      throw noCredentials(`gate.judge uses a variable that has no value. Set ${missing.join(" and ")}.`);
    if (this.settings.base_url && !isHttpUrl(this.settings.base_url))
      throw new FailureError(
        "judge",
        "down",
        "gate.judge.base_url must start with http:// or https://, once its variables are filled in.",
      );
    return this.provider.connect(this.settings, setup, runtime);
  }

  private async askUntilValid<T>(
    call: (request: ModelRequest) => Promise<ModelReply>,
    first: ModelRequest,
    answers: number,
    read: Question<T>["read"],
  ): Promise<Answered<T>> {
    for (let tries = 1, request = first; ; tries++) {
      const replies = await Promise.all(Array.from({ length: answers }, () => call(request)));
      const flaw = replies.find((reply) => reply.flaw)?.flaw;
      const texts = replies.map((reply) => reply.text.replace(THINKING, ""));
      try {
        if (flaw) throw new InvalidAnswer(flaw.reason);
        if (texts.some((text) => !text.trim())) throw new InvalidAnswer("the answer was empty");
        return { verdict: await read(...texts), texts };
      } catch (error) {
        if (!(error instanceof InvalidAnswer)) throw error;
        const message = `${judgeName(request.model)} gave no valid verdict: ${error.message}`;
        const invalid = new FailureError("judge", "bad-answer", message);
        if (tries === TRIES_FOR_A_VERDICT || flaw?.retry === false) throw invalid;
        this.context.pacing.onRetry?.(invalid.failure);
        // At temperature 0 the same request would only bring the same answer back.
        if (request.settings.temperature === 0)
          request = { ...request, settings: { ...request.settings, temperature: RETRY_TEMPERATURE } };
      }
    }
  }

  private async call(model: Model, request: ModelRequest, usage: Usage, isInCase?: boolean): Promise<ModelReply> {
    const { pacing, spending } = this.context;
    const pacer =
      this.pacers.get(request.model) ?? new Pacer({ ...pacing, kind: "judge", name: `judge ${request.model}` });
    this.pacers.set(request.model, pacer);
    const deadline = {
      ms: (this.settings.timeout_s ?? DEFAULT_TIMEOUT_S) * 1000,
      who: "judge",
      source: judgeName(request.model),
      setting: "gate.judge.timeout_s",
      signal: pacing.signal,
    } as const;
    const send = async (): Promise<ModelReply> => {
      const reply = await withDeadline(deadline, (signal) => model.generate(request, signal), pacer.queue.join());
      for (const total of [spending.judge, usage])
        addUsage(total, ofModel(reply.usage, reply.isLocal ? `local/${request.model}` : request.model));
      return reply;
    };
    try {
      return await pacer.run(send, { isInCase });
    } catch (error) {
      // Whatever went wrong here is not to be charged to the metric or the agent that asked.
      throw error instanceof FailureError ? error : new FailureError("judge", "bad-answer", messageOf(error));
    }
  }
}
