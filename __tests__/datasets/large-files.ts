// Datasets at the limits of what is read, and `check` in the heap that the limits are chosen for.
import { spawnCommand } from "../support/command.ts";
import { ECHO_AGENT, echoProject } from "../support/echo-project.ts";
import { CONFIG } from "../support/project.ts";

export const MIB = 2 ** 20;
const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=512" };

export function check(files, flags = ["--dataset", "data"]) {
  const config = { metrics_to_run: ["latency_ms"], gate: { agent: ECHO_AGENT } };
  return spawnCommand(echoProject({ [CONFIG]: config, ...files }), ["check", ...flags], SMALL_HEAP);
}

export const oneCase = (extra) => `[{"prompt": "a", "note": ${extra}}]`;
/** The file, with its list and its case, is this many levels deep. */
export const nested = (levels) => oneCase("[".repeat(levels - 2) + "]".repeat(levels - 2));
export const ofSize = (bytes) => oneCase(`"${"a".repeat(bytes - oneCase('""').length)}"`);
export const brackets = (tens) => oneCase(`[${"[[[[[[[[[[a,a,a,a,a,a,a,a,a]]]]]]]]]],".repeat(tens)}a]`);
export const aliases = (count, anchored = "a") => `- { prompt: a, note: [&a ${anchored}${", *a".repeat(count)}] }`;
export const tripling = (form) =>
  `x0: &x0 { a: 1 }\n${Array.from({ length: 40 }, (_, at) => `x${at + 1}: &x${at + 1} ${form(`[*x${at}, *x${at}, *x${at}]`)}\n`).join("")}`;
