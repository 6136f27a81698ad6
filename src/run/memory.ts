import { getHeapStatistics } from "node:v8";
import { FatalError } from "../pacing/errors.ts";
import type { EvalCase } from "../trace/case.ts";
import { countBrackets } from "../trace/json.ts";

const HEAP_BYTES = getHeapStatistics().heap_size_limit;
/** Traces are held until the run ends. A character can take two bytes, and the reports need room too. */
const MOST_HELD = HEAP_BYTES / 8;
/** A judge's call holds several more copies of its trace. */
const MOST_BEING_SCORED = HEAP_BYTES / 64;
const BYTES_FOR_AN_OBJECT = 64;

function sizeOf(trace: EvalCase): number {
  const json = JSON.stringify(trace.agent_data?.turns ?? []);
  return json.length + countBrackets(json) * BYTES_FOR_AN_OBJECT;
}

/** Passes traces on until they would crash us, which would lose the finished ones too. */
export function whileMemoryLasts(): (trace: EvalCase) => EvalCase {
  let held = 0;
  return (trace) => {
    held += sizeOf(trace);
    if (held <= MOST_HELD) return trace;
    const fix = "Use shard, or give Node more memory with --max-old-space-size in NODE_OPTIONS.";
    throw new FatalError(
      `The agent's replies together are over the limit of ${Math.round(MOST_HELD / 2 ** 20)} MiB. ${fix}`,
    );
  };
}

/** Makes large traces take turns at the metrics. Those of ordinary size never wait. */
export function scoringRoom(): (trace: EvalCase, score: () => Promise<unknown>) => Promise<void> {
  let taken = 0;
  const waiting: (() => void)[] = [];
  return async (trace, score) => {
    const size = sizeOf(trace);
    while (taken > 0 && taken + size > MOST_BEING_SCORED) await new Promise<void>((wake) => waiting.push(wake));
    taken += size;
    await score().finally(() => {
      taken -= size;
      for (const wake of waiting.splice(0)) wake();
    });
  };
}
