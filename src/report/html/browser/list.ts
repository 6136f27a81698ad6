// The list of cases. It is built a page at a time, and a case's transcripts only when it is opened.
import { caseNamed, linkNames } from "../../case-names.ts";
import { count } from "../../numbers.ts";
import { type CaseData, PARTS, type PageData } from "../page-data.ts";
import { type Address, changeAddress, NO_CASE, readAddress } from "./address.ts";
import { type Chosen, caseView } from "./case-view.ts";
import { byId, make } from "./dom.ts";
import { rowSummary } from "./row.ts";
import { search } from "./search.ts";

const PAGE = 100;

/** Where the reader was: the part of the list that was shown, one row of it, and how far down the window that was. */
interface Place {
  from: number;
  to: number;
  row: number;
  top: number;
}

/** Notes the place in this step of the browser's history, for Back and reload. */
export let keepPlace = (): void => {};

function matching({ cases, metrics }: PageData, { q = "", status, tag, metric }: Address): CaseData[] {
  const at = metrics.findIndex(({ name }) => name === metric);
  const passes = (item: CaseData): boolean =>
    (!status || item.statuses.includes(status)) &&
    (!tag || Boolean(item.tags?.includes(tag))) &&
    (!metric || item.metrics[at]?.flag !== undefined);
  return search(cases.filter(passes), q);
}

function chosenIn(address: Address, item: CaseData): Chosen {
  const trialOf = (side: keyof Chosen): number => {
    const trial = Number(address[side]) - 1;
    return item[side][trial] ? trial : item.typical[side];
  };
  return { base: trialOf("base"), change: trialOf("change") };
}

function caseRow(item: CaseData, page: PageData, address: Address, name: string, openWith?: Chosen): HTMLElement {
  const metrics = page.metrics.map((metric) => ({ ...metric, tags: item.tags }));
  const filtered = metrics.findIndex(({ name }) => name === address.metric);
  const summary = rowSummary(item, metrics, filtered < 0 ? item.listedFor : filtered);
  const row = make("details", `case in-${item.section}`, summary);
  const own = { ...NO_CASE, case: name };
  const onChoose = ({ base, change }: Chosen): void =>
    changeAddress({ ...own, base: item.base[base] && String(base + 1), change: String(change + 1) }, "replace");
  const open = (chosen: Chosen): void => {
    row.replaceChildren(summary, caseView(item, { metrics, isPlain: Boolean(address.plain), chosen, onChoose }));
    row.open = true;
  };
  summary.onclick = (event) => {
    if (row.open) {
      if (readAddress().case === own.case) changeAddress(NO_CASE, "replace");
      return;
    }
    event.preventDefault();
    open(item.typical);
    summary.focus({ preventScroll: true });
    changeAddress(own, "push");
  };
  if (openWith) open(openWith);
  return row;
}

/** Shows what the address asks for, at `place` if there is one. It returns the row of the case that the address names. */
export function showList(data: PageData, address: Address, place?: Place): HTMLElement | undefined {
  const [list, earlier, more] = [byId("cases"), byId("earlier"), byId("more")];
  const ids = data.cases.toSorted((a, b) => a.index - b.index).map(({ id }) => id);
  const [nameOf, wanted] = [linkNames(ids), address.case && caseNamed(address.case, ids)];
  const named = data.cases.find(({ index }) => index === wanted);
  const found = matching(data, address);
  const matches = named && !found.includes(named) ? [named, ...found] : found;
  const isWorthOpening = address.q || (!address.case && !["known", "rest"].includes(matches[0]?.section ?? ""));
  const opened = named ?? (isWorthOpening ? matches[0] : undefined);
  // A search orders the cases by how well they match.
  const hasHeadings = !address.q && matches.some(({ section }) => section !== "rest");
  const rows = new Map<CaseData, HTMLElement>();

  function rowsBetween(start: number, end: number): HTMLElement[] {
    return matches.slice(start, end).flatMap((item, at) => {
      const row = caseRow(
        item,
        data,
        address,
        nameOf(item.index),
        item === opened ? chosenIn(address, item) : undefined,
      );
      rows.set(item, row);
      if (!hasHeadings || matches[start + at - 1]?.section === item.section) return row;
      const size = matches.filter(({ section }) => section === item.section).length;
      return [make("h3", `in-${item.section}`, `${PARTS[item.section]} (${count(size)})`), row];
    });
  }

  let from = place?.from ?? Math.floor((named ? matches.indexOf(named) : 0) / PAGE) * PAGE;
  let to = place?.to ?? from + PAGE;
  const topOf = (row: number): number => rows.get(matches[row] as CaseData)?.getBoundingClientRect().top ?? 0;
  keepPlace = () => {
    // The first row that starts in the window stays where it is, whichever of those above it are open.
    let row = from;
    while (row + 1 < Math.min(to, matches.length) && topOf(row) < 0) row++;
    history.replaceState({ from, to, row, top: topOf(row) } satisfies Place, "");
  };
  function showCount(): void {
    earlier.hidden = from === 0;
    more.hidden = to >= matches.length;
    const missing = address.case && !named ? ` This report has no case ${address.case}.` : "";
    byId("count").textContent = `Showing ${count(rows.size)} of ${count(matches.length)} cases.${missing}`;
  }
  const focusOn = (position: number): void =>
    rows
      .get(matches[position] as CaseData)
      ?.querySelector("summary")
      ?.focus();
  earlier.onclick = () => {
    list.prepend(...rowsBetween(from - PAGE, from));
    focusOn(from - 1);
    from -= PAGE;
    showCount();
    keepPlace();
  };
  more.onclick = () => {
    list.append(...rowsBetween(to, to + PAGE));
    focusOn(to);
    to += PAGE;
    showCount();
    keepPlace();
  };
  list.replaceChildren(...rowsBetween(from, to));
  showCount();
  if (place) scrollBy(0, topOf(place.row) - place.top);
  return named && rows.get(named);
}
