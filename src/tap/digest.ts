// What a recording keeps of a request or a transcript: a hash of each part. Forks can read the cache.
import { hashOf } from "../model/json.ts";
import { type Clock, isAsFar, type Stamp, withoutTimes } from "./times.ts";

export interface Part {
  /** What to call it in a report. */
  label: string;
  text: string;
}

/** `loose` also leaves out what looks like an id, only so that a report can say that no more than that differs. */
type HashedPart = [label: string, hash: string, loose: string, ...stamps: Stamp[]];
export type Digest = HashedPart[];

/** UUIDs and other long runs of letters and digits, seconds since 1970, and the time of day. */
const LIKE_AN_ID = /(?<![\w-])[\w-]{0,40}\d[\w-]{7,200}|\d\d:\d\d:\d\d[.\d]*/g;

export const digestOf = (parts: Part[], clock: Clock): Digest =>
  parts.map(({ label, text }) => {
    const { rest, stamps } = withoutTimes(text, clock);
    const loose = rest.replace(LIKE_AN_ID, (word) => (/\d.*\d.*\d/.test(word) ? "" : word));
    return [label, hashOf(rest).slice(0, 22), hashOf(loose).slice(0, 6), ...stamps];
  });

/** `in-time` is the same but for times that have moved with the clock. */
type Likeness = "same" | "in-time" | "different";

function likenessOfParts([, hashBefore, , ...before]: HashedPart, [, hash, , ...now]: HashedPart): Likeness {
  if (hashBefore !== hash) return "different";
  const moved = before.flatMap((stamp, at) => (stamp[0] === now[at]?.[0] ? [] : isAsFar(stamp, now[at] ?? [""])));
  return moved.length === 0 ? "same" : moved.every(Boolean) ? "in-time" : "different";
}

export function likenessOf(before: Digest, now: Digest): Likeness {
  if (before.length !== now.length) return "different";
  const each = before.map((part, at) => likenessOfParts(part, now[at] as HashedPart));
  return each.includes("different") ? "different" : each.includes("in-time") ? "in-time" : "same";
}

/** How many parts of `now` are somewhere in `before`. */
export function sharedParts(before: Digest, now: Digest): number {
  const known = new Set(before.map(([, hash]) => hash));
  return now.filter(([, hash]) => known.has(hash)).length;
}

export interface Difference {
  label: string;
  /** Only an id or a time differs, which may well vary by itself. */
  varies?: boolean;
}

/** The first part that differs. Where one was taken out, it is that one and not its successor. */
export function firstDifference(before: Digest, now: Digest): Difference {
  const at = now.findIndex((part, place) => !before[place] || likenessOfParts(before[place], part) === "different");
  const [old, own] = [before[at < 0 ? now.length : at], now[at]];
  const isGone = old && !now.some(([label]) => label === old[0]);
  const [label = ""] = (isGone ? old : (own ?? old)) ?? [];
  return old?.[0] === own?.[0] && old?.[2] === own?.[2] ? { label, varies: true } : { label };
}
