// The report's script, which is bundled for browsers and put into the page.
import { count } from "../../numbers.ts";
import type { CaseData, PageData } from "../page-data.ts";
import { type Address, changeAddress, NO_CASE, readAddress } from "./address.ts";
import { byId } from "./dom.ts";
import { keepPlace, showList } from "./list.ts";

const data: PageData = JSON.parse(byId("data").textContent ?? "");
const [query, plain] = [byId<HTMLInputElement>("q"), byId<HTMLInputElement>("plain")];

/** What each filter can select a case by. */
const FILTERS = {
  status: (item: CaseData): string[] => item.statuses,
  tag: (item: CaseData): string[] => item.tags ?? [],
  metric: (item: CaseData): string[] => data.metrics.flatMap(({ name }, at) => (item.metrics[at]?.flag ? name : [])),
};
const FILTER_NAMES = Object.keys(FILTERS) as (keyof typeof FILTERS)[];

function update(changes: Address, how: "push" | "replace"): void {
  changeAddress(changes, how);
  showList(data, readAddress());
}

/** Typing is one step for Back, however many keys it takes. */
let typedAddress: string | undefined;

function followAddress(): void {
  const address = readAddress();
  typedAddress = undefined;
  query.value = address.q ?? "";
  plain.checked = Boolean(address.plain);
  for (const name of FILTER_NAMES) byId<HTMLSelectElement>(name).value = address[name] ?? "";
  const row = showList(data, address, history.state ?? undefined);
  row?.querySelector("summary")?.focus({ preventScroll: true });
  if (history.state) return;
  row?.scrollIntoView();
  if (!row && (address.q || FILTER_NAMES.some((name) => address[name]))) query.scrollIntoView();
}

for (const name of FILTER_NAMES) {
  const counts = new Map<string, number>();
  for (const value of data.cases.flatMap(FILTERS[name])) counts.set(value, (counts.get(value) ?? 0) + 1);
  const select = byId<HTMLSelectElement>(name);
  for (const [value, size] of counts)
    select.add(new Option(`${name === "metric" ? "low or changed on " : ""}${value} (${count(size)})`, value));
  select.hidden = counts.size === 0;
  select.onchange = () => update({ ...NO_CASE, [name]: select.value }, "push");
}
query.oninput = () => {
  update({ ...NO_CASE, q: query.value }, typedAddress === location.href ? "replace" : "push");
  typedAddress = location.href;
};
plain.onchange = () => update({ plain: plain.checked ? "1" : undefined }, "replace");
document.onkeydown = (event) => {
  if (event.key !== "/" || event.target === query) return;
  event.preventDefault();
  query.focus();
};
// A click or a key may leave this step of the history, so the place is noted before it is handled.
for (const event of ["click", "input", "scrollend"]) addEventListener(event, () => keepPlace(), { capture: true });
// The browser's own memory is of a list that has been built anew since.
history.scrollRestoration = "manual";
window.onpopstate = followAddress;
followAddress();
