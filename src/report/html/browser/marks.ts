// Marks the words in which two rendered texts differ.
import { type Change, diffWordsWithSpace } from "diff";
import { make } from "./dom.ts";

const MOST_EDITS = 600;
/** When two texts share less than this, marks on nearly every word would only make them harder to read. */
const LEAST_SHARED = 0.3;

type Stretch = [from: number, to: number];

/** Where the changes of one side are in its text. Two with only spaces between them are one. */
function stretchesOf(changes: Change[], side: "added" | "removed", text: string): Stretch[] {
  const stretches: Stretch[] = [];
  let at = 0;
  for (const change of changes.filter((one) => !one[side === "added" ? "removed" : "added"])) {
    const [last, end] = [stretches.at(-1), at + change.value.length];
    if (change[side] && last && !text.slice(last[1], at).trim()) last[1] = end;
    else if (change[side]) stretches.push([at, end]);
    at = end;
  }
  return stretches;
}

function wrap(root: HTMLElement, stretches: Stretch[], tag: "ins" | "del"): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  let start = 0;
  for (const node of nodes) {
    const end = start + node.length;
    // From the last to the first, so that each split leaves the earlier offsets as they are.
    for (const [from, to] of stretches.filter(([a, b]) => a < end && b > start).reverse()) {
      const [head, tail] = [Math.max(from, start) - start, Math.min(to, end) - start];
      if (!node.data.slice(head, tail).trim()) continue;
      node.splitText(tail);
      const marked = node.splitText(head);
      marked.replaceWith(make(tag, "", marked.data));
    }
    start = end;
  }
}

export function markDifferences(base: HTMLElement, change: HTMLElement): void {
  const [before, after] = [base.textContent ?? "", change.textContent ?? ""];
  const changes = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [];
  const shared = changes.reduce(
    (sum, { added, removed, value }) => sum + (added || removed ? 0 : value.trim().length),
    0,
  );
  if (shared < LEAST_SHARED * Math.min(before.length, after.length)) return;
  wrap(base, stretchesOf(changes, "removed", before), "del");
  wrap(change, stretchesOf(changes, "added", after), "ins");
}
