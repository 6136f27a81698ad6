import { realpathSync, statSync } from "node:fs";
import { type EvalCase, eventsOf } from "../datasets/eval-case.ts";
import { Problems } from "../model/problems.ts";
import { mapTraces } from "./traces-file.ts";

/** Our traces carry our notes. In those of agents-cli the agent speaks last, which it never does in a dataset. */
function wasPlayed(trace: EvalCase, _index: number, raw: unknown): boolean {
  const last = eventsOf(trace).at(-1);
  return (raw as EvalCase).gate?.format_version !== undefined || (last !== undefined && last.author !== "user");
}

/** Whether traces can be written here with nothing lost but older traces. `inputs` are the files that the run reads. */
export async function canHoldTraces(file: string, inputs: readonly string[]): Promise<boolean> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return true;
  if (!stats.isFile() || inputs.some((input) => realpathSync(input) === realpathSync(file))) return false;
  if (stats.size === 0) return true;
  const played = await new Problems().attemptLater(mapTraces(file, wasPlayed));
  return played?.every((one) => one === true) ?? false;
}
