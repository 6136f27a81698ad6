/** As Python prints it: an exact half goes to the even digit, where `toFixed` would round it up. */
export function fixed(value: number, digits: number): string {
  if (Math.abs(value) >= 1e15) return String(value);
  const exact = value.toFixed(digits + 40);
  const kept = exact.slice(0, -40);
  const isHalfAfterEven = /^50*$/.test(exact.slice(-40)) && Number(kept.at(-1)) % 2 === 0;
  return isHalfAfterEven ? kept : value.toFixed(digits);
}

export const score = (value: number | null | undefined): string => (typeof value === "number" ? fixed(value, 2) : "–");

/** A bar is never rounded: 0.005 is not 0.01. */
export const exactly = (value: number): string => (Number(score(value)) === value ? score(value) : String(value));

export const signed = (value: number): string => `${value <= -0.005 ? "-" : "+"}${fixed(Math.abs(value), 2)}`;

export const range = (interval: [number, number] | null, format: (value: number) => string = score): string =>
  interval ? `${format(interval[0])} to ${format(interval[1])}` : "–";

/** Two values that differ, with enough digits to show it. */
export function apart(a: number, b: number): [string, string] {
  let digits = 2;
  while (digits < 12 && Number(fixed(a, digits)) === Number(fixed(b, digits))) digits++;
  return [fixed(a, digits), fixed(b, digits)];
}

export const count = (value: number): string => String(value).replace(/\B(?=(?:\d{3})+$)/g, ",");
