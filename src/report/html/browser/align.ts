// Puts the steps of one turn beside those of the other side.
import { diffArrays } from "diff";
import type { Step } from "../page-data.ts";

export type Row = [base: Step | undefined, change: Step | undefined];

export const identityOf = (step: Step): string => step.join("\n");

/** What makes two steps the same step done differently: the tool, or just the kind of message. */
const roleOf = ([kind, label]: Step): string => (kind === "call" || kind === "result" ? label : kind);

/** Calls in a row, and results in a row, were made in parallel. */
function batchesOf(steps: Step[]): Step[][] {
  const batches: Step[][] = [];
  for (const [at, step] of steps.entries()) {
    const [kind] = step;
    if ((kind === "call" || kind === "result") && steps[at - 1]?.[0] === kind) batches.at(-1)?.push(step);
    else batches.push([step]);
  }
  return batches;
}

/** The order of parallel calls means nothing, so the base's are shown in the change's. */
function inOrderOf(change: Step[], base: Step[]): Step[] {
  const contentOf = (batch: Step[]): string => batch.map(identityOf).sort().join("\n");
  const batches = new Map(batchesOf(change).map((batch) => [contentOf(batch), batch]));
  return batchesOf(base).flatMap((batch) => batches.get(contentOf(batch)) ?? batch);
}

/** Pairs the steps that have the same key, and leaves those between the pairs to the next key. */
function pairBy([keyOf, ...looser]: ((step: Step) => string)[], base: Step[], change: Step[]): Row[] {
  if (!keyOf) return [...base.map((step): Row => [step, undefined]), ...change.map((step): Row => [undefined, step])];
  const [left, right] = [[...base], [...change]];
  const [rows, gone, added]: [Row[], Step[], Step[]] = [[], [], []];
  for (const { removed: isGone, added: isAdded, count } of diffArrays(base.map(keyOf), change.map(keyOf))) {
    if (isGone) gone.push(...left.splice(0, count));
    else if (isAdded) added.push(...right.splice(0, count));
    else {
      rows.push(...pairBy(looser, gone.splice(0), added.splice(0)));
      rows.push(...left.splice(0, count).map((step): Row => [step, right.shift()]));
    }
  }
  return [...rows, ...pairBy(looser, gone, added)];
}

export const alignSteps = (base: Step[], change: Step[]): Row[] =>
  pairBy([identityOf, roleOf], inOrderOf(change, base), change);
