import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Ended } from "../__tests__/support/process.ts";

// The temporary projects go in here.
const scratch = mkdtempSync(join(tmpdir(), "bench-"));
process.env.TEST_SCRATCH = scratch;
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export interface Timed {
  seconds: number;
  /** The peak memory of the Node process, where it was asked for. */
  mib: number;
}

/** Makes a Node process print its peak memory as it ends. `maxRSS` would count what it inherited from us. */
export const REPORT_MEMORY = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(
    `import { isMainThread } from "node:worker_threads";
     import { readFileSync } from "node:fs";
     if (isMainThread) process.on("exit", () => console.error(/VmHWM.*/.exec(readFileSync("/proc/self/status"))[0]));`,
  )}`,
};

/** Times a whole process. One that did not do its job is an error, never a fast time. */
export async function timeProcess(start: () => Promise<Ended>, didItsJob: RegExp): Promise<Timed> {
  let endedAt = 0;
  const running = start();
  // What the caller does before the process is spawned and after it has ended, such as parsing results, is not its time.
  const startedAt = performance.now();
  (running as { child?: NodeJS.EventEmitter }).child?.prependListener("close", () => {
    endedAt = performance.now();
  });
  const { output } = await running;
  if (!didItsJob.test(output)) throw new Error(`The run did not do its job:\n${output.slice(-3000)}`);
  return { seconds: (endedAt - startedAt) / 1000, mib: Number(/VmHWM:\s*(\d+)/.exec(output)?.[1]) / 1024 };
}

export async function median<T extends Timed>(times: number, once: () => Promise<T>): Promise<T> {
  const all: T[] = [];
  while (all.length < times) all.push(await once());
  return all.sort((a, b) => a.seconds - b.seconds)[Math.floor(times / 2)] as T;
}

export const seconds = ({ seconds: value }: { seconds: number }): string => `${value.toFixed(2)} s`;
export const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);
export const header = (...cells: string[]): void =>
  console.log(`\n| ${cells.join(" | ")} |\n|${" --- |".repeat(cells.length)}`);
export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
