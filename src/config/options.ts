import { InputError, Problems } from "../model/problems.ts";
import { resolvePath } from "../runtime/paths.ts";
import { isHttpUrl, MAX_TRIALS } from "./config-schema.ts";

/** The Action's inputs and the command's flags, by their public names, as text. */
export type RawOptions = (name: string) => string | undefined;

export interface Options {
  workingDirectory: string;
  config?: string;
  datasets: string[];
  /** Ids, globs or numbers. */
  cases: string[];
  tags: string[];
  /** A results file, or true for the newest. */
  failed?: string | true;
  metrics?: string[];
  failUnder: [metric: string, score: number][];
  maxDrop: [metric: string, points: number][];
  reportOnly: boolean;
  project?: string;
  location?: string;
  geminiApiKey?: string;
  env: Record<string, string>;
  url?: string;
  appName?: string;
  headers: Record<string, string>;
  traces: string[];
  concurrency?: number;
  qps?: number;
  maxTrials?: number;
  output?: string;
  name?: string;
  cache: boolean;
  /** Where it is not given, the Action replays and the command does not. */
  replay?: boolean;
  baseline?: string;
  maxBroken?: number;
  /** A git revision, or "none". */
  against?: string;
  baselineUrl?: string;
  shard?: { index: number; count: number };
  merge: string[];
  resume: boolean;
}

/** A malformed input or flag. */
export class UsageError extends InputError {}

const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?$/i;

/** Reads values of each type, and notes the malformed ones. An empty value is unset. */
export class OptionReader {
  readonly problems = new Problems();
  private readonly raw: RawOptions;

  constructor(raw: RawOptions) {
    this.raw = raw;
  }

  text(name: string): string | undefined {
    return this.raw(name)?.trim() || undefined;
  }

  list(name: string, separator = /[\r\n]/): string[] {
    return (this.text(name) ?? "")
      .split(/[\r\n]/)
      .filter((line) => !line.trim().startsWith("#"))
      .flatMap((line) => line.split(separator))
      .map((item) => item.trim())
      .filter(Boolean);
  }

  choice<T extends string>(name: string, choices: T[]): T | undefined {
    const value = this.text(name)?.toLowerCase() as T | undefined;
    if (value && !choices.includes(value))
      this.problems.error(`${name} must be ${choices.join(" or ")}, not "${value}".`);
    return value;
  }

  flag(name: string, fallback: boolean): boolean {
    return (this.choice(name, ["true", "false"]) ?? String(fallback)) === "true";
  }

  number(name: string, expected: string, accepts: (value: number) => boolean): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (!DECIMAL.test(text) || !accepts(Number(text)))
      this.problems.error(`${name} must be ${expected}, not "${text}".`);
    return Number(text);
  }

  /** The values may be secret, so a malformed line is named by its number alone. */
  pairs(name: string, form: RegExp, expected: string): Record<string, string> {
    const pairs = this.list(name).map((line, index) => {
      const [, key = "", value = ""] = form.exec(line) ?? [];
      if (!key) this.problems.error(`${name}: entry ${index + 1} is not of the form ${expected}.`);
      return [key, value];
    });
    return Object.fromEntries(pairs);
  }
}

/** Entries such as `response_quality=4`. */
function readBars(
  read: OptionReader,
  name: string,
  form: string,
  lowest = Number.NEGATIVE_INFINITY,
): [string, number][] {
  return read.list(name, /,/).map((entry) => {
    const [, metric = "", bar = ""] = /^(.+)=(.*)$/.exec(entry)?.map((part) => part.trim()) ?? [];
    if (!metric || !DECIMAL.test(bar) || Number(bar) < lowest)
      read.problems.error(`${name}: "${entry}" is not of the form ${form}.`);
    return [metric, Number(bar)];
  });
}

function readShard(read: OptionReader): Options["shard"] {
  const text = read.text("shard");
  if (!text) return undefined;
  const [index = 0, count = 0] = /^(\d{1,4}) *\/ *(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count)
    read.problems.error(`shard must be a part counted from 1, such as 2/4, not "${text}".`);
  return { index, count };
}

function checkCombinations(options: Options, problems: Problems): void {
  if (options.project && options.geminiApiKey) {
    problems.error("project selects Vertex and gemini-api-key selects the Gemini API. Give only one of them.");
  }
  if (options.url && !isHttpUrl(options.url)) problems.error("url must start with http:// or https://.");
  if (options.baselineUrl && !isHttpUrl(options.baselineUrl))
    problems.error("baseline-url must start with http:// or https://.");
  if (options.baselineUrl && options.baselineUrl === options.url)
    problems.error(
      "baseline-url is the same as url, so the change would be compared with itself. Name the base's own.",
    );
  if (options.against?.startsWith("-"))
    problems.error(`against must be a git revision or none, not "${options.against}".`);
  if (options.merge.length > 0 && (options.shard || options.traces.length > 0)) {
    problems.error("merge gates on finished shards, so it cannot be given with shard or traces.");
  }
  if (options.merge.length > 0 && options.cases.length + options.tags.length > 0)
    problems.error("merge gates on all that the shards ran. Give case and tag to the shards.");
  if (options.traces.length > 0 && options.datasets.length > 0) {
    problems.error("traces are graded instead of running a dataset. Give only one of traces and dataset.");
  }
}

/** `home` is where a relative working directory starts. */
export function parseOptions(read: OptionReader, home = "."): Options {
  const workingDirectory = resolvePath(home, read.text("working-directory") ?? ".");
  const file = (name: string): string | undefined => {
    const text = read.text(name);
    return text && resolvePath(workingDirectory, text);
  };
  const whole = (name: string, most: number): number | undefined =>
    read.number(name, `a whole number from 1 to ${most}`, (n) => Number.isInteger(n) && n >= 1 && n <= most);
  const env = read.pairs("env", /^(?:export +)?([A-Za-z_][\w.-]*) *= *(.*)$/, "KEY=VALUE");
  const options: Options = {
    workingDirectory,
    config: file("config"),
    datasets: read.list("dataset"),
    cases: read.list("case"),
    tags: read.list("tag", /,/),
    failed: read.text("failed") === "true" || file("failed"),
    metrics: read.text("metrics") ? read.list("metrics", /,/) : undefined,
    failUnder: readBars(read, "fail-under", "METRIC=SCORE, such as response_quality=4.5"),
    maxDrop: readBars(read, "max-drop", "METRIC=POINTS, with points of 0 or more, such as response_quality=0", 0),
    reportOnly: read.flag("report-only", false),
    project: read.text("project"),
    location: read.text("location"),
    geminiApiKey: read.text("gemini-api-key"),
    env: Object.fromEntries(Object.entries(env).map(([key, value]) => [key, value.replace(/^(["'])(.*)\1$/, "$2")])),
    url: read.text("url"),
    appName: read.text("app-name"),
    headers: read.pairs("headers", /^([\w!#$%&'*+.^`|~-]+) *: *([\t\x20-\x7e]*)$/, '"Name: value", in ASCII'),
    traces: read.list("traces"),
    concurrency: whole("concurrency", 10_000),
    qps: read.number("qps", "a number above 0", (n) => n > 0),
    maxTrials: whole("max-trials", MAX_TRIALS),
    output: file("output"),
    name: read.text("name"),
    cache: read.flag("cache", true),
    replay: read.text("replay") ? read.flag("replay", true) : undefined,
    baseline: file("baseline"),
    maxBroken: read.number("max-broken", "a whole number, such as 0", (n) => Number.isInteger(n) && n >= 0),
    against: read.text("against"),
    baselineUrl: read.text("baseline-url"),
    shard: readShard(read),
    merge: read.list("merge"),
    resume: read.flag("resume", false),
  };
  checkCombinations(options, read.problems);
  if (read.problems.errors.length > 0) throw new UsageError(read.problems.errors);
  return options;
}
