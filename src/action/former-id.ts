// A change that edits the inputs which name a suite gives it a new id. The base's workflow tells what the id was.
import { readFileSync } from "node:fs";
import path from "node:path";
import * as core from "@actions/core";
import { parse } from "yaml";
import type { Repository } from "../base/repository.ts";
import { OptionReader, parseOptions } from "../config/options.ts";
import { isObject, objectsIn } from "../model/content.ts";
import { identify, NAMING, type StepContext } from "./inputs.ts";

/** A step's inputs as the workflow has them, with their expressions. */
type Written = (name: string) => string;

const isExpression = (text: string): boolean => text.includes("${{");
const variableOf = (line: string): string => line.replace(/\s*=.*/, "").trim();

/** The job's steps, by the action that they use. */
function stepsIn(text: string, job: string): Map<string, Written[]> {
  const steps = new Map<string, Written[]>();
  for (const step of objectsIn(parse(text, { logLevel: "error", schema: "failsafe" }).jobs[job].steps)) {
    const action = String(step.uses).replace(/@.*/, "");
    const written: Written = (name) => String((isObject(step.with) && step.with[name]) || "").trim();
    steps.set(action, [...(steps.get(action) ?? []), written]);
  }
  return steps;
}

/** What an input was at the base. An expression is taken to have the value that it has now. */
function formerInput(name: string, before: string, now: string): string {
  const given = core.getInput(name);
  if (before === now) return given;
  if (name !== "env") return before;
  const lines = before.split("\n").map((line) => line.trim());
  const asGiven = (line: string) => given.split("\n").filter((other) => variableOf(other) === variableOf(line));
  const isKept = (line: string): boolean => now.split("\n").some((other) => other.trim() === line);
  // An expression that is gone was most likely a secret, which is no part of the id. If not, no history is found.
  return lines.flatMap((line) => (isExpression(line) ? (isKept(line) ? asGiven(line) : []) : line)).join("\n");
}

function isThisStep(written: Written): boolean {
  const plain = (name: string, text: string): string => (name === "working-directory" && text === "." ? "" : text);
  return NAMING.every(
    (name) => isExpression(written(name)) || plain(name, written(name)) === plain(name, core.getInput(name)),
  );
}

/** Returns nothing where the step cannot be told in both workflows. Another suite's history could excuse a failure. */
export async function suiteIdAt(
  commit: string,
  { workflow, runtime }: StepContext,
  repository: Repository | undefined,
): Promise<string | undefined> {
  const { file, job, workspace } = workflow;
  if (!file || !repository) return undefined;
  try {
    const now = stepsIn(readFileSync(path.join(repository.root, file), "utf8"), job);
    const before = stepsIn(await repository.textAt(commit, file), job);
    const ids = new Set<string>();
    for (const [action, steps] of now) {
      const former = before.get(action) ?? [];
      for (const [at, step] of steps.entries()) {
        const was = former.length === steps.length && isThisStep(step) && former[at];
        if (!was || NAMING.every((name) => was(name) === step(name))) continue;
        const read = new OptionReader((name) =>
          NAMING.includes(name) ? formerInput(name, was(name), step(name)) : "",
        );
        ids.add(identify(read, parseOptions(read, workspace), workflow, runtime.secrets).suiteId);
      }
    }
    return ids.size === 1 ? [...ids][0] : undefined;
  } catch {
    // One side has no such workflow or job.
    return undefined;
  }
}
