import * as core from "@actions/core";
import { OptionReader, type Options, parseOptions } from "../config/options.ts";
import { addOptionSecrets } from "../config/secrets.ts";
import { fingerprint } from "../model/json.ts";
import { relativePath } from "../model/problems.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Secrets } from "../runtime/secrets.ts";
import type { Workflow } from "../runtime/workflow.ts";

export interface Inputs {
  options: Options;
  /** Why the inputs cannot be run. `options` then holds only what names the suite. */
  refusal?: unknown;
  token?: string;
  comment: boolean;
  paths: string[];
  onMissingSecrets: "fail" | "skip";
  /** Tells this suite's comment and caches from those of others. */
  suiteId: string;
  /** The suite's name for people. Absent when no input sets it apart from other suites. */
  title?: string;
}

/** What every part of the step works from. */
export interface StepContext {
  inputs: Inputs;
  workflow: Workflow;
  runtime: Runtime;
}

/** The inputs that say which suite this is. */
export const NAMING = ["name", "working-directory", "config", "dataset", "metrics", "app-name", "env"];

/** A malformed input still leaves the suite known, so that its comment does not stay green. */
function readOptions(read: OptionReader, workspace: string): Pick<Inputs, "options" | "refusal"> {
  try {
    return { options: parseOptions(read, workspace) };
  } catch (refusal) {
    try {
      const naming = new OptionReader((name) => (NAMING.includes(name) ? read.text(name) : undefined));
      return { options: parseOptions(naming, workspace), refusal };
    } catch {
      throw refusal;
    }
  }
}

export function identify(
  read: OptionReader,
  options: Options,
  { job, workspace }: Workflow,
  secrets: Secrets,
): Pick<Inputs, "suiteId" | "title"> {
  const folder = relativePath(options.workingDirectory, workspace);
  // Secrets change, and are empty for a fork, without making this another suite.
  const env = Object.entries(options.env).filter(([, value]) => value && secrets.mask(value) === value);
  const named = [
    folder === "." ? "" : folder,
    read.text("config"),
    ...options.datasets,
    options.metrics?.join(", "),
    options.appName,
  ];
  const suiteId = fingerprint(options.name ?? [job, named, env.sort()]).slice(0, 16);
  const title = options.name ?? (named.filter(Boolean).join(" · ") || undefined);
  return { suiteId, title: title && secrets.maskName(title) };
}

export function readInputs(workflow: Workflow, secrets: Secrets): Inputs {
  const read = new OptionReader((name) => core.getInput(name));
  const token = read.text("github-token");
  secrets.add(token);
  const comment = read.flag("comment", true) && !read.text("shard");
  const onMissingSecrets = read.choice("on-missing-secrets", ["fail", "skip"]) ?? "fail";
  const { options, refusal } = readOptions(read, workflow.workspace);
  addOptionSecrets(secrets, options);
  if (options.geminiApiKey) core.setSecret(options.geminiApiKey);
  const paths = read.list("paths");
  return { options, refusal, token, comment, paths, onMissingSecrets, ...identify(read, options, workflow, secrets) };
}
