// Times in a text, which differ from run to run by themselves. Many agents put the time in their instruction.
import { hashOf } from "../model/json.ts";
import { TIME } from "../model/times.ts";

const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

const DAY_MS = 86_400_000;
/** A time further away than this is taken to be fixed, so nothing of it is kept but its hash. */
const FURTHEST_MS = 400 * DAY_MS;

/** When the code that wrote a time could have read the clock. */
export interface Clock {
  /** The start of the attempt. */
  startedAt: number;
  /** While its process was loading, which is when a module fills in its instruction. */
  loading?: [from: number, to: number];
}

/** A hash of the time as written, how far it is from the attempt's start, and how far that may be off. */
export type Stamp = [hash: string, distanceMs?: number, slackMs?: number];

const localDay = (at: Date): number => Date.UTC(at.getFullYear(), at.getMonth(), at.getDate());

function stampOf([written, weekday, date = "", time, zone = ""]: RegExpExecArray, clock: Clock): Stamp {
  const hash = hashOf(written).slice(0, 12);
  const day = new Date(`${date} 00:00`);
  // A weekday that does not fit its date is a fault, which must not pass for the passing of time.
  if (weekday && !weekday.startsWith(WEEKDAYS[day.getDay()] ?? "?")) return [hash];
  const at = time ? Date.parse(`${date} ${time.replace(/\s?([AP]M)/, " $1")} ${zone}`) : localDay(day);
  const distance = at - (time ? clock.startedAt : localDay(new Date(clock.startedAt)));
  if (!(Math.abs(distance) < FURTHEST_MS)) return [hash];
  if (!time) return [hash, distance, 0];
  const grain = /:\d\d:/.test(time) ? 1000 : 60_000;
  const isDuring = ([from, to]: [number, number]): boolean => at > from - grain && at <= to;
  const isNow = isDuring([clock.startedAt, Date.now()]) || (clock.loading && isDuring(clock.loading));
  return isNow ? [hash, 0, 0] : [hash, distance, Date.now() - clock.startedAt + grain];
}

/** What two times must share to be of the same form: their punctuation, their precision and their zone. */
function formOf(written: string, ...[, , , zone = ""]: (string | undefined)[]): string {
  const shape = written
    .slice(0, written.length - zone.length)
    .replace(/[A-Z][a-z]+|[AP]M/g, "W")
    .replace(/\.\d+|\d+/g, (digits) => (digits.startsWith(".") ? ".".repeat(digits.length) : "0"));
  return `\0${shape}${zone}\0`;
}

/** The text with each time reduced to its form, and those times. */
export function withoutTimes(text: string, clock: Clock): { rest: string; stamps: Stamp[]; times: string[] } {
  const found = /\d{4}/.test(text) ? [...text.matchAll(TIME)] : [];
  return {
    rest: found.length > 0 ? text.replace(TIME, formOf) : text,
    stamps: found.map((match) => stampOf(match, clock)),
    times: found.map(([written]) => written),
  };
}

/** Whether two times that are written differently are as far from the start of their attempts. */
export function isAsFar([, before, slackBefore = 0]: Stamp, [, now, slackNow = 0]: Stamp): boolean {
  return before !== undefined && now !== undefined && Math.abs(before - now) <= Math.max(slackBefore, slackNow);
}
