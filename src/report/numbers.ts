// The one rule for showing a figure: two decimals, and as many more as it takes to keep the figure on the same side of
// zero and of its bars as the value is. A figure under 0.01 keeps two significant digits.
import { type Bars, barsByTag } from "../model/bars.ts";

const MOST_DIGITS = 15;
/** Sums of decimals are off by about this share, which the gate does not count as a difference either. */
const ROUNDING_ERROR = 1e-12;

/** As Python prints it: an exact half goes to the even digit, where `toFixed` would round it up. */
export function fixed(value: number, digits: number): string {
  if (Math.abs(value) >= 1e15) return String(value);
  const exact = value.toFixed(digits + 40);
  const kept = exact.slice(0, -40);
  const isHalfAfterEven = /^50*$/.test(exact.slice(-40)) && Number(kept.at(-1)) % 2 === 0;
  return isHalfAfterEven ? kept : value.toFixed(digits);
}

function sideOf(value: number, mark: number): number {
  const isEqual = Math.abs(value - mark) <= ROUNDING_ERROR * Math.max(Math.abs(value), Math.abs(mark));
  return isEqual ? 0 : Math.sign(value - mark);
}

/** A value that is held against these marks. */
export function against(value: number | null | undefined, marks: (number | undefined)[], leastDigits = 2): string {
  if (typeof value !== "number") return "–";
  const size = Math.abs(value);
  if (size < ROUNDING_ERROR) return fixed(0, leastDigits);
  const agrees = (shown: number): boolean =>
    marks.every((mark) => mark === undefined || sideOf(shown, mark) === sideOf(value, mark));
  let digits = Math.max(leastDigits, size < 0.01 ? 1 - Math.floor(Math.log10(size)) : 0);
  while (digits < MOST_DIGITS && !agrees(Number(fixed(value, digits)))) digits++;
  while (digits > leastDigits && fixed(value, digits).endsWith("0")) digits--;
  return fixed(value, digits);
}

/** A figure that no bar is about. */
export const score = (value: number | null | undefined): string => against(value, []);

/** A score of a metric with these bars, or a mean of its scores. */
export function scoreUnder(bars: Bars | undefined, value: number | null | undefined, leastDigits?: number): string {
  const marks = barsByTag(bars ?? {}).flatMap(([, own]) => [own.threshold, own.max_mean, own.min_case]);
  return against(value, marks, leastDigits);
}

/** A bar is never rounded: 0.005 is not 0.01. */
export const exactly = (value: number): string => (Number(score(value)) === value ? score(value) : String(value));

/** A change in a metric with these bars. */
export function changeUnder(bars: Bars | undefined, value: number): string {
  const size = against(Math.abs(value), [bars?.max_drop]);
  return `${value < 0 && Number(size) !== 0 ? "-" : "+"}${size}`;
}

export const signed = (value: number): string => changeUnder(undefined, value);

export const range = (interval: [number, number] | null, format: (value: number) => string = score): string =>
  interval ? `${format(interval[0])} to ${format(interval[1])}` : "–";

/** A value and its bar, side by side. The bar has at least as many decimals as the value. */
export function apart(value: number, bar: number): [string, string] {
  const shown = against(value, [bar]);
  const padded = fixed(bar, shown.split(".")[1]?.length ?? 2);
  return [shown, Number(padded) === bar ? padded : exactly(bar)];
}

/** Two values, each with enough digits to show which is the larger. */
export function beforeAndAfter(bars: Bars | undefined, before: number, after: number): [string, string] {
  const shown = (digits: number): [string, string] => [
    scoreUnder(bars, before, digits),
    scoreUnder(bars, after, digits),
  ];
  const agrees = ([old, now]: [string, string]): boolean => sideOf(Number(old), Number(now)) === sideOf(before, after);
  let digits = 2;
  while (digits < MOST_DIGITS && !agrees(shown(digits))) digits++;
  return shown(digits);
}

export const count = (value: number): string => String(value).replace(/\B(?=(?:\d{3})+$)/g, ",");

export const percentAgainst = (share: number, bar: number): string => `${against(share * 100, [bar * 100], 0)}%`;
