// How a user names a case by a number.
import type { TextRules } from "../documents/yaml.ts";

const isNumber = (name: string): boolean => /^\d+$/.test(name);

/** As in a dataset, the id `007` is not the id `7`. */
export const CASE_NAMES_ARE_TEXT: TextRules = { staysAsTyped: (path) => path === "gate.accepted.#.case" };

/**
 * The position that a name stands for, when it is no case's id. A case whose id is itself a number goes by that alone:
 * among the ids 1, 2 and 4, neither 0 nor 3 names a case.
 */
export function positionNamed(name: string, ids: readonly (string | undefined)[]): number | undefined {
  const position = Number(name);
  return isNumber(name) && position < ids.length && !isNumber(ids[position] ?? "") ? position : undefined;
}
