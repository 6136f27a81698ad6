// The page's state is in its URL, after the `#`, which works from a file as it does from a server.
const KEYS = ["q", "status", "tag", "metric", "plain", "case", "base", "change"] as const;

/** `case` is the id, or else the number, of the open case. `base` and `change` count its attempts from 1. */
export type Address = Partial<Record<(typeof KEYS)[number], string>>;

export const readAddress = (): Address => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** `replace` leaves no step for Back. */
export function changeAddress(changes: Address, how: "push" | "replace"): void {
  const address = { ...readAddress(), ...changes };
  const query = new URLSearchParams(KEYS.flatMap((key) => (address[key] ? [[key, address[key]]] : []))).toString();
  if (query !== location.hash.slice(1)) history[how === "push" ? "pushState" : "replaceState"](null, "", `#${query}`);
}

export const NO_CASE: Address = { case: undefined, base: undefined, change: undefined };
