// What the change touched, and what replaying the rest saved.
import { addIfNew, appendTo } from "../../model/lists.ts";
import { SETUP_LABELS } from "../../model/part-labels.ts";
import { isUntouched, type Replay } from "../../model/replay.ts";
import type { Run } from "../../model/run.ts";
import { listSome, oneLine, plural } from "../../model/text.ts";
import { phraseText } from "../difference/phrase.ts";
import type { SetupDifference } from "../difference/setup.ts";
import { dollars } from "./cost.ts";

const MOST_GROUPS = 5;
const MOST_NAMES = 5;

export const TOUCHED_TITLE = "What this change touched";

export interface TouchedGroup {
  /** Such as "2 cases first differ in the result of get_order". */
  words: string;
  cases: number[];
  /** The first few of those. */
  names: string;
  /** The edit behind the difference, where the transcripts of both sides hold it. */
  setup: SetupDifference[];
}

export interface Touched {
  /** How many cases are untouched, and what that saved. */
  headline: string;
  /** The largest first. */
  groups: TouchedGroup[];
  notes: string[];
}

/** What follows a number of cases. */
function predicate(replay: Replay | undefined, isPlural: boolean): string {
  const [s, was] = isPlural ? ["", "were"] : ["s", "was"];
  if (!replay) return "had no recording";
  const { state, difference } = replay;
  if (state === "recalled") return `${was} played live, since a bar was missed or close`;
  if (state === "checked") return `${was} played live, to check on the model and the services`;
  const what = difference?.varies ? `an id or a time in ${difference.label}` : difference?.label;
  if (state === "live" || state === "awaited") return what ? `first differ${s} in ${what}` : "could not be replayed";
  return `ask${s} the model nothing new, ${what ? `but differ${s} in ${what}` : `and ${was} scored afresh`}`;
}

function explains({ kind }: SetupDifference, label: string): boolean {
  return kind === "instruction" || kind === "model"
    ? label === SETUP_LABELS[kind]
    : label.startsWith(SETUP_LABELS.tools);
}

function headlineOf({ cases, usage }: Run): string {
  const untouched = cases.filter(isUntouched).length;
  const { calls = 0, usd, unpriced_tokens } = usage.saved ?? {};
  const price = usd === undefined || unpriced_tokens ? "" : `, ${dollars(usd)}`;
  const saved = calls > 0 ? ` Replay saved ${plural(calls, "model call")}${price}.` : "";
  return `${untouched} of ${plural(cases.length, "case")} ${untouched === 1 ? "is" : "are"} untouched.${saved}`;
}

/** Absent for a run that had nothing to replay. `setupIn` tells how some cases' set-up differs from the history's. */
export function touchedIn(run: Run, setupIn: (cases: number[]) => SetupDifference[]): Touched | undefined {
  if (!run.cases.some(({ replay }) => replay)) return undefined;
  const alike = new Map<string, number[]>();
  for (const [index, own] of run.cases.entries())
    if (!isUntouched(own)) appendTo(alike, predicate(own.replay, true), index);
  const largest = [...alike.values()].sort((a, b) => b.length - a.length);
  const nameOf = (index: number): string => oneLine(run.cases[index]?.id ?? `case ${index}`, 60);
  const shown = new Set<string>();
  const groups = largest.slice(0, MOST_GROUPS).map((cases): TouchedGroup => {
    const replay = run.cases[cases[0] as number]?.replay;
    const label = replay?.difference?.label;
    const setup = label ? setupIn(cases).filter((one) => explains(one, label)) : [];
    return {
      words: `${plural(cases.length, "case")} ${predicate(replay, cases.length > 1)}`,
      cases,
      names: listSome(cases.map(nameOf), MOST_NAMES),
      setup: setup.filter(({ words }) => addIfNew(shown, phraseText(words))),
    };
  });
  const rest = largest.slice(MOST_GROUPS).flat().length;
  const varying = new Set(
    run.cases.flatMap(({ replay }) => (replay?.difference?.varies ? replay.difference.label : [])),
  );
  const notes = [
    rest > 0 && `${plural(rest, "more case")} differed in other ways.`,
    varying.size > 0 &&
      `If the id or the time in ${[...varying].slice(0, 3).join(" or ")} varies by itself, it defeats replay in every run. Fix it with a stub or a hook.`,
  ];
  return { headline: headlineOf(run), groups, notes: notes.filter((note) => note !== false) };
}
