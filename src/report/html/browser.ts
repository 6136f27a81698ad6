import type { CaseData, Step, TrialData } from "./case-data.ts";

/**
 * The report's script. Its source is put into the page, so it can use nothing from outside itself. All text goes
 * into text nodes, and a case is built only when it is opened.
 */
export function runInBrowser(): void {
  const PAGE = 100;
  const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
  const cases: CaseData[] = JSON.parse(byId("data").textContent ?? "[]");
  const [search, filter] = [byId<HTMLInputElement>("search"), byId<HTMLSelectElement>("filter")];
  const [list, more] = [byId("cases"), byId("more")];
  const searchTexts = new Map<CaseData, string>();
  let matches = cases;

  function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  }

  const step = ([kind, label, text]: Step): HTMLElement => {
    const body =
      kind === "image" ? Object.assign(new Image(), { src: text, alt: "Attached image" }) : make("div", "text", text);
    return make("div", `step ${kind}`, make("div", "who", label), body);
  };

  function trialView(item: CaseData, { seeded, played, reply = "", scores }: TrialData): HTMLElement[] {
    const part = (title: string, className: string, children: HTMLElement[]): HTMLElement[] =>
      children.length > 0 ? [make("h3", "", title), make("div", className, ...children)] : [];
    const sides: Step[] = item.baseline
      ? [
          ["agent", `baseline: ${item.baseline.means}`, item.baseline.reply],
          ["agent", "this run", reply],
        ]
      : [];
    const rows = scores.map(([metric, value, reason]) =>
      make("div", "step", make("div", "who", `${metric} `, make("b", "", value)), make("div", "text", reason)),
    );
    return [
      ...part("Scores", "scores", rows),
      ...part("Beside the baseline", "sides", sides.map(step)),
      ...part("Seeded history (given, not played)", "seeded", seeded.map(step)),
      ...part("Conversation", "played", played.map(step)),
      ...part("Reference", "", item.reference ? [step(["agent", "expected", item.reference])] : []),
    ];
  }

  function caseBody(item: CaseData): HTMLElement {
    const view = make("div", "");
    // Each button shows its trial's score on the metric that the case is listed for.
    const listedFor = item.means.find(([, , isBad]) => isBad) ?? item.means[0];
    const buttons = item.trials.map(({ scores }, at) => {
      const value = scores.find(([metric]) => metric === listedFor?.[0])?.[1] ?? "";
      return Object.assign(make("button", "", `Trial ${at + 1}: `, make("b", "", value)), { onclick: () => show(at) });
    });
    function show(shown: number): void {
      view.replaceChildren(...trialView(item, item.trials[shown] as TrialData));
      for (const [at, button] of buttons.entries()) button.setAttribute("aria-pressed", String(at === shown));
    }
    show(item.shownTrial);
    return make(
      "div",
      "body",
      ...(item.evidence ? [make("p", "soft", item.evidence)] : []),
      make("div", "trials", ...(buttons.length > 1 ? buttons : []), make("span", "where", item.where)),
      view,
    );
  }

  function caseRow(item: CaseData, open: boolean): HTMLElement {
    const means = item.means.map(([metric, value, isBad]) =>
      make("span", isBad ? "mean bad" : "mean", `${metric} `, make("b", "", value)),
    );
    const summary = make(
      "summary",
      "",
      make("span", `badge ${item.status}`, item.status),
      make("b", "", item.label),
      make("span", "preview", item.preview),
      ...means,
    );
    const row = make("details", "case", summary) as HTMLDetailsElement;
    const fill = (): void => void (row.children.length === 1 && row.append(caseBody(item)));
    row.ontoggle = fill;
    row.open = open;
    if (open) fill();
    return row;
  }

  function showMore(): void {
    const from = list.children.length;
    list.append(...matches.slice(from, from + PAGE).map((item, at) => caseRow(item, from + at === 0)));
    more.hidden = list.children.length === matches.length;
    byId("count").textContent = `Showing ${list.children.length} of ${matches.length} cases`;
  }

  function textOf(item: CaseData): string {
    const said = (): string[] =>
      item.trials.flatMap(({ seeded, played, scores }) =>
        [...seeded, ...played, ...scores].flatMap((row) => (row[0] === "image" ? [] : row.slice(1))),
      );
    const text =
      searchTexts.get(item) ??
      [item.label, item.where, item.reference, item.baseline?.reply, ...said()].join("\n").toLowerCase();
    searchTexts.set(item, text);
    return text;
  }

  function applyFilter(): void {
    const query = search.value.trim().toLowerCase();
    matches = cases.filter(
      (item) => (!filter.value || item.tags.includes(filter.value)) && (!query || textOf(item).includes(query)),
    );
    list.replaceChildren();
    showMore();
  }

  const tags = cases.flatMap((item) => item.tags);
  for (const tag of new Set(tags))
    filter.add(new Option(`${tag} (${tags.filter((other) => other === tag).length})`, tag));
  search.oninput = applyFilter;
  filter.onchange = applyFilter;
  more.onclick = () => {
    const next = list.children.length;
    showMore();
    list.children[next]?.querySelector("summary")?.focus();
  };
  document.onkeydown = (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.focus();
  };
  showMore();
}
