// A reader's own verdicts on replies, which `audit --labels` compares with the scores.
import type { CaseData, PageMetric } from "../page-data.ts";
import { byId, make } from "./dom.ts";

const VERDICTS = ["good", "bad"] as const;

interface Label {
  case: string;
  tags?: string[];
  reply: string;
  label: (typeof VERDICTS)[number];
  scores: Record<string, number>;
}

const saveButton = byId<HTMLButtonElement>("save-labels");
/** Pages that are opened from files may share one storage. Each label has its own key, so no tab writes over another's. */
const PREFIX = `agent-eval-gate label ${saveButton.dataset.run} `;

/** A browser may refuse storage. The labels then last until the page is closed. */
function ifAllowed<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const labels = new Map<string, Label>();

function show(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>(".labels button"))
    button.ariaPressed = String(labels.get(button.name)?.label === button.value);
  saveButton.hidden = labels.size === 0;
  saveButton.textContent = `Save labels (${labels.size})`;
}

function take(key: string | null, stored: string | null): void {
  if (!key?.startsWith(PREFIX)) return;
  if (stored) labels.set(key, JSON.parse(stored));
  else labels.delete(key);
}

function takeStored(): void {
  for (const [key, stored] of ifAllowed(Object.entries) ?? []) take(key, stored);
  show();
}

window.onpageshow = takeStored;
window.onstorage = ({ key, newValue }) => {
  take(key, newValue);
  show();
};
saveButton.onclick = () => {
  takeStored();
  const inOrder = [...labels].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  const file = new Blob([`${JSON.stringify({ labels: inOrder.map(([, label]) => label) }, null, 2)}\n`], {
    type: "application/json",
  });
  Object.assign(make("a", ""), { href: URL.createObjectURL(file), download: "labels.json" }).click();
};
takeStored();

/** For one attempt of the change. Pressing the chosen button again takes the label back. */
export function labelButtons(item: CaseData, trial: number, metrics: PageMetric[]): HTMLElement | undefined {
  const attempt = item.change[trial];
  if (!attempt || attempt.error !== undefined) return undefined;
  const key = `${PREFIX}${item.index} ${trial}`;
  const scores = metrics.flatMap(({ name }, at) => {
    const value = attempt.scores[at]?.[0];
    return typeof value === "number" ? [[name, value]] : [];
  });
  const marked = {
    case: item.id ?? `case ${item.index}`,
    tags: item.tags,
    reply: attempt.turns.flat().findLast(([kind]) => kind === "agent")?.[2] ?? "",
    scores: Object.fromEntries(scores),
  };
  const buttons = VERDICTS.map((label) => {
    const button = make("button", "", label === "good" ? "Good" : "Bad");
    button.onclick = () => {
      const stored = labels.get(key)?.label === label ? null : JSON.stringify({ ...marked, label });
      ifAllowed((storage) => (stored ? storage.setItem(key, stored) : storage.removeItem(key)));
      take(key, stored);
      show();
    };
    return Object.assign(button, { name: key, value: label, ariaPressed: String(labels.get(key)?.label === label) });
  });
  return make("div", "labels", make("span", "soft", "Your own verdict on this reply:"), ...buttons);
}
