// What the change touched, and what replaying the rest saved.
import { appendTo } from "../../model/lists.ts";
import type { Run } from "../../model/run.ts";
import type { Replay } from "../../model/tally.ts";
import { plural } from "../../model/text.ts";
import { listCases } from "./cases.ts";
import { dollars } from "./cost.ts";

const MOST_GROUPS = 5;

/** A phrase that follows the cases that it is about. */
function describeReplay({ state, difference }: Replay): string {
  if (state === "recalled") return "played live, since a bar was missed or close";
  if (!difference)
    return state === "live" ? "played live, since their calls could not all be seen" : "replayed, and scored afresh";
  const what = difference.varies ? `an id or a time in ${difference.label}` : difference.label;
  return state === "live"
    ? `the model was sent something new, first in ${what}`
    : `replayed, with a difference in ${what}`;
}

export function replayNotes(run: Run): string[] {
  const { cases, usage } = run;
  if (!cases.some(({ replay }) => replay)) return [];
  const groups = new Map<string, number[]>();
  for (const [index, { replay }] of cases.entries())
    if (replay?.state !== "untouched")
      appendTo(groups, replay ? describeReplay(replay) : "played live, with no recording to use", index);
  const untouched = cases.length - [...groups.values()].flat().length;
  const { calls = 0, usd, unpriced_tokens } = usage.saved ?? {};
  const price = usd === undefined || unpriced_tokens ? "" : `, ${dollars(usd)}`;
  const largest = [...groups].sort(([, a], [, b]) => b.length - a.length);
  const varying = [
    ...new Set(cases.flatMap(({ replay }) => (replay?.difference?.varies ? replay.difference.label : []))),
  ];
  return [
    `${untouched} of ${plural(cases.length, "case")} ${untouched === 1 ? "is" : "are"} untouched.${calls > 0 ? ` Replay saved ${plural(calls, "model call")}${price}.` : ""}`,
    ...largest
      .slice(0, MOST_GROUPS)
      .map(([how, some]) => `${plural(some.length, "case")} (${listCases(run, some, 3)}): ${how}.`),
    ...(largest.length > MOST_GROUPS
      ? [
          `${plural(largest.slice(MOST_GROUPS).flatMap(([, some]) => some).length, "more case")} differed in other ways.`,
        ]
      : []),
    ...(varying.length > 0
      ? [
          `If the id or the time in ${varying.slice(0, 3).join(" or ")} varies by itself, it defeats replay in every run. Fix it with a stub or a hook.`,
        ]
      : []),
  ];
}
