import path from "node:path";
import { closest, distance } from "fastest-levenshtein";
import type { z } from "zod";
import { MAX_DEPTH } from "./json.ts";

const MOST_LISTED = 50;
export const TOO_DEEP = `values are nested deeper than the limit of ${MAX_DEPTH} levels. Flatten them.`;

export interface Place {
  file?: string;
  line?: number;
}

/** A parsed file that knows where its values are. */
export interface Document {
  value: unknown;
  /** The place of the value at `path`, or of its nearest ancestor. */
  placeOf(path: readonly PropertyKey[]): Place;
  /** The number at `path` as it was typed, where the format keeps that. */
  asTyped?(path: readonly PropertyKey[]): string | undefined;
  /** Whether this top-level key holds a YAML anchor that another place uses. */
  isAnchored?(key: string): boolean;
}

export interface Problem extends Place {
  message: string;
  /** Set when the cause is absent credentials, which is expected in a fork's pull request. */
  missingCredentials?: boolean;
}

/** A path as it is shown and stored: relative, and with forward slashes on every system. */
export const relativePath = (file: string, from: string = process.cwd()): string =>
  path.relative(from, file).replaceAll(path.sep, "/") || ".";

export function formatProblem({ file, line, message }: Problem): string {
  if (!file) return message;
  const relative = relativePath(file);
  return `${relative.startsWith("../../") ? file : relative}${line ? `:${line}` : ""}: ${message}`;
}

/** Input that the run refuses before it spends anything. */
export class InputError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const lines = problems.slice(0, MOST_LISTED).map(formatProblem);
    if (problems.length > MOST_LISTED) lines.push(`and ${problems.length - MOST_LISTED} more problems`);
    super(lines.join("\n"));
    this.problems = problems;
  }
}

export function refuse(message: string, place: Place = {}): never {
  throw new InputError([{ file: place.file, line: place.line, message }]);
}

/** Collects what is wrong, so that it can all be listed at once. */
export class Problems {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];

  error(message: string, place: Place = {}): void {
    this.errors.push({ file: place.file, line: place.line, message });
  }

  warn(message: string, place: Place = {}): void {
    this.warnings.push({ file: place.file, line: place.line, message });
  }

  /** The result of `step`, or undefined once its refusal has been noted. */
  attempt<T>(step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      return this.note(error);
    }
  }

  /** As `attempt`, for a step that waits. */
  attemptLater<T>(step: Promise<T>): Promise<T | undefined> {
    return step.catch((error: unknown) => this.note(error));
  }

  private note(error: unknown): undefined {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.problems) this.errors.push(problem);
    return undefined;
  }

  throwIfAny(): void {
    if (this.errors.length > 0) throw new InputError(this.errors);
  }
}

export function didYouMean(name: string, known: string[]): string {
  return known.length > 0 ? ` Did you mean "${closest(name.slice(0, 100).toLowerCase(), known)}"?` : "";
}

export function isTypoOf(name: string, known: string): boolean {
  return Math.abs(name.length - known.length) <= 2 && distance(name.toLowerCase(), known) <= (known.length > 6 ? 2 : 1);
}

export function describeIssue(issue: z.core.$ZodIssue, prefix: PropertyKey[] = []): string {
  const steps = [...prefix, ...issue.path].map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  const where = steps.join("").replace(/^\./, "");
  return `${where && `${where}: `}${issue.message.replace(/^Invalid (?:input|option): /, "")}`;
}
