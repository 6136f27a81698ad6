/** Cuts to about `length` characters, never inside a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function oneLine(text: string, length: number): string {
  return clip(text.trim(), length).replace(/\s+/g, " ");
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first `most` items, and a count of the rest. */
export function listSome(items: string[], most: number): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** One encoding for each accent. Sorting a run of accents takes quadratic time, so absurd runs are broken up first. */
export const normalised = (text: string, form: "NFC" | "NFKC" = "NFC"): string =>
  text.replace(/\p{M}{30}/gu, "$&\u034f").normalize(form);

/** A share, such as a `max_increase`, as its author wrote it. */
export const percent = (share: number): string => `${Number((share * 100).toPrecision(12))}%`;
