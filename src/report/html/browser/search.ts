import type { CaseData, Step } from "../page-data.ts";

const texts = new Map<CaseData, string>();

const folded = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** A reply as the page shows it, without the marks of Markdown. Parsing thousands of replies would be too slow. */
const withoutMarks = (text: string): string =>
  text.replace(/^[ \t]*(?:#+|[-*]) |\*\*|`|\[/gm, "").replace(/[|\]]/g, " ");

function textOf(item: CaseData): string {
  const known = texts.get(item);
  if (known !== undefined) return known;
  const said = (steps: Step[] = []): string[] =>
    steps.flatMap(([kind, label, text]) =>
      kind === "image" ? [] : [label, text, kind === "agent" ? withoutMarks(text) : ""],
    );
  const ofAttempts = [...item.change, ...item.base].flatMap(({ turns, scores, error, retried = [] }) => [
    ...said(turns.flat()),
    ...scores.map((score) => score?.[1]),
    error,
    ...retried,
  ]);
  const own = [
    `case ${item.index}`,
    item.id,
    item.where,
    item.reference,
    withoutMarks(item.reference ?? ""),
    ...(item.tags ?? []),
    ...(item.notes ?? []),
  ];
  const text = folded([...new Set([...own, ...said(item.seeded), ...ofAttempts])].join(" "));
  texts.set(item, text);
  return text;
}

/** The cases that have every word, or every "quoted phrase", anywhere in them. The closest matches come first. */
export function search(cases: CaseData[], given: string): CaseData[] {
  const query = folded(given);
  if (!query) return cases;
  const terms = [...query.matchAll(/(?<!\S)"([^"]+)"(?!\S)|\S+/g)].map(([whole, quoted]) => quoted ?? whole);
  const distance = (item: CaseData): number => {
    const id = folded(item.id ?? "");
    const isNumber = query === `${item.index}` || query === `case ${item.index}`;
    return [id === query, isNumber, id.includes(query), textOf(item).includes(query), true].indexOf(true);
  };
  return cases
    .filter((item) => terms.every((term) => textOf(item).includes(term)))
    .map((item) => ({ item, distance: distance(item) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ item }) => item);
}
