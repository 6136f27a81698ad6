// Cuts a case's long texts, and keeps the places where its attempts differ. The results file has every text whole.
import { sharedEnds } from "../difference/contrast.ts";
import type { Step } from "./page-data.ts";

export const MAX_CHARS = 10_000;
/** How much is kept on each side of a difference. */
const AROUND = 500;
/** A text is compared with no more than so many others. */
const MOST_RIVALS = 50;

/** The start, and the first and the last place after it where the text parts from each rival. */
function excerpt(text: string, rivals: string[]): string {
  const places = rivals.flatMap((rival) => {
    if (rival === text) return [];
    const [start, end] = sharedEnds(text.slice(MAX_CHARS), rival.slice(MAX_CHARS));
    return [MAX_CHARS + start, text.length - end];
  });
  const gap = (length: number): string => ` … (${length} more characters are in the results file) … `;
  const whole = (at: number): number => Math.min(text.length, /[\udc00-\udfff]/.test(text[at] ?? "") ? at + 1 : at);
  let keptTo = whole(MAX_CHARS);
  let kept = text.slice(0, keptTo);
  for (const place of places.sort((a, b) => a - b)) {
    const [from, to] = [Math.max(keptTo, whole(place - AROUND)), Math.max(keptTo, whole(place + AROUND))];
    kept += (from > keptTo ? gap(from - keptTo) : "") + text.slice(from, to);
    keptTo = to;
  }
  return keptTo < text.length ? kept + gap(text.length - keptTo) : kept;
}

/** Cuts the steps in place. Each is compared with the others of its kind. */
export function cutLongSteps(turns: Step[][]): void {
  const steps: Step[] = [];
  for (const turn of turns)
    for (const step of turn) if (step[2].length > MAX_CHARS && step[0] !== "image") steps.push(step);
  if (steps.length === 0) return;
  const wholes = steps.map(([kind, , text]) => ({ kind, text }));
  for (const step of steps) {
    const rivals = new Set(wholes.flatMap(({ kind, text }) => (kind === step[0] ? text : [])));
    step[2] = excerpt(step[2], [...rivals].slice(0, MOST_RIVALS));
  }
}
