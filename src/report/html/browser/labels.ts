// A reader's own verdicts on replies, which `audit --labels` compares with the scores.
import type { CaseData, PageMetric } from "../page-data.ts";
import { byId, make } from "./dom.ts";

const VERDICTS = ["good", "bad"] as const;

interface Label {
  case: string;
  reply: string;
  label: (typeof VERDICTS)[number];
  scores: Record<string, number>;
}

const saveButton = byId<HTMLButtonElement>("save-labels");
/** Pages that are opened from files may share one storage, so each run has a key of its own. */
const STORAGE_KEY = `agent-eval-gate labels ${saveButton.dataset.run}`;

/** A browser may refuse storage. The labels then last until the page is closed. */
function ifAllowed<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const labels = new Map<string, Label>(ifAllowed((storage) => JSON.parse(storage.getItem(STORAGE_KEY) ?? "[]")));

function showCount(): void {
  saveButton.hidden = labels.size === 0;
  saveButton.textContent = `Save labels (${labels.size})`;
}

saveButton.onclick = () => {
  const file = new Blob([`${JSON.stringify({ labels: [...labels.values()] }, null, 2)}\n`], {
    type: "application/json",
  });
  Object.assign(make("a", ""), { href: URL.createObjectURL(file), download: "labels.json" }).click();
};
showCount();

/** For one attempt of the change. Pressing the chosen button again takes the label back. */
export function labelButtons(item: CaseData, trial: number, metrics: PageMetric[]): HTMLElement | undefined {
  const attempt = item.change[trial];
  if (!attempt || attempt.error !== undefined) return undefined;
  const key = `${item.index} ${trial}`;
  const scores = metrics.flatMap(({ name }, at) => {
    const value = attempt.scores[at]?.[0];
    return typeof value === "number" ? [[name, value]] : [];
  });
  const marked = {
    case: item.id ?? `case ${item.index}`,
    reply: attempt.turns.flat().findLast(([kind]) => kind === "agent")?.[2] ?? "",
    scores: Object.fromEntries(scores),
  };
  const buttons = VERDICTS.map((label) => {
    const button = make("button", "", label === "good" ? "Good" : "Bad");
    button.onclick = () => {
      if (labels.get(key)?.label === label) labels.delete(key);
      else labels.set(key, { ...marked, label });
      ifAllowed((storage) => storage.setItem(STORAGE_KEY, JSON.stringify([...labels])));
      showChoice();
      showCount();
    };
    return button;
  });
  function showChoice(): void {
    for (const [at, button] of buttons.entries()) button.ariaPressed = String(labels.get(key)?.label === VERDICTS[at]);
  }
  showChoice();
  return make("div", "labels", make("span", "soft", "Your own verdict on this reply:"), ...buttons);
}
