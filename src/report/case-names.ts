// A case is named by its id or by its number, and an id wins: in `--case`, and in the page's `#case=`.

/** The case's number, with as many zeros in front as it takes to be none of these names. "03" still means case 3. */
export function freeNumber(index: number, names: ReadonlySet<string | undefined>): string {
  let number = String(index);
  while (names.has(number)) number = `0${number}`;
  return number;
}

/** Gives what `caseNamed` finds each case by: its number, or where that is an id, its own id if no other has it first. */
export function linkNames(ids: (string | undefined)[]): (index: number) => string {
  const taken = new Set(ids);
  return (index) => {
    const id = ids[index];
    return taken.has(String(index)) && id && ids.indexOf(id) === index ? id : freeNumber(index, taken);
  };
}

/** The number of the case that has this id, or else the number that the name is. */
export function caseNamed(name: string, ids: (string | undefined)[]): number | undefined {
  if (ids.includes(name)) return ids.indexOf(name);
  return /^\d+$/.test(name) ? Number(name) : undefined;
}
