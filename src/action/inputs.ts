import * as core from "@actions/core";
import { addSecret, redact } from "../host/secrets.ts";
import { registerOptionSecrets } from "../run/plan.ts";
import { OptionReader, type Options, parseOptions } from "../suite/options.ts";
import { relativePath } from "../suite/problems.ts";
import { fingerprint } from "../trace/json.ts";
import type { Workflow } from "./workflow.ts";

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
  /** The same, for people. Absent when there is nothing to tell apart. */
  title?: string;
}

/** The inputs that say which suite this is. */
const NAMING = ["name", "working-directory", "config", "dataset", "metrics", "app-name", "env"];

/** A malformed input still leaves the suite known, so that its comment does not stay green. */
function readOptions(read: OptionReader): Pick<Inputs, "options" | "refusal"> {
  try {
    return { options: parseOptions(read) };
  } catch (refusal) {
    try {
      const naming = new OptionReader((name) => (NAMING.includes(name) ? read.text(name) : undefined));
      return { options: parseOptions(naming), refusal };
    } catch {
      throw refusal;
    }
  }
}

export function readInputs({ job, workspace }: Workflow): Inputs {
  const read = new OptionReader((name) => core.getInput(name));
  const token = read.text("github-token");
  addSecret(token);
  const comment = read.flag("comment", true) && !read.text("shard");
  const onMissingSecrets = read.choice("on-missing-secrets", ["fail", "skip"]) ?? "fail";
  const { options, refusal } = readOptions(read);
  registerOptionSecrets(options);
  if (options.geminiApiKey) core.setSecret(options.geminiApiKey);

  const folder = relativePath(options.workingDirectory, workspace);
  // Secrets change, and are empty for a fork, without making this another suite.
  const env = Object.entries(options.env).filter(([, value]) => value && redact(value) === value);
  const named = [
    folder === "." ? "" : folder,
    read.text("config"),
    ...options.datasets,
    options.metrics?.join(", "),
    options.appName,
  ];
  const suiteId = fingerprint(options.name ?? [job, named, env.sort()]).slice(0, 16);
  const title = options.name ?? (named.filter(Boolean).join(" · ") || undefined);
  return {
    options,
    refusal,
    token,
    comment,
    paths: read.list("paths"),
    onMissingSecrets,
    suiteId,
    title: title && redact(title),
  };
}
