// Marks the words in which two rendered texts differ.
import { type Change, diffWordsWithSpace } from "diff";
import { clip } from "../../../model/text.ts";
import { hasUnseen, looksAlike, sharedEnds, spelledOut } from "../../difference/contrast.ts";
import { make } from "./dom.ts";

const MOST_EDITS = 600;
/** When two texts share less than this, marks on nearly every word would only make them harder to read. */
const LEAST_SHARED = 0.3;

/** `isHidden` tells that a reader could not tell it from what the other side has there. */
type Stretch = [from: number, to: number, isHidden: boolean];

/** Where the changes of one side are in its text. Two that can be seen, with only spaces between them, are one. */
function stretchesOf(changes: Change[], side: "added" | "removed", text: string): Stretch[] {
  const other = side === "added" ? "removed" : "added";
  const stretches: Stretch[] = [];
  let at = 0;
  for (const [position, change] of changes.entries()) {
    if (change[other]) continue;
    const rival = [changes[position - 1], changes[position + 1]].find((one) => one?.[other])?.value ?? "";
    const [last, end, isHidden] = [stretches.at(-1), at + change.value.length, looksAlike(change.value, rival)];
    if (change[side] && last && !isHidden && !last[2] && !text.slice(last[1], at).trim()) last[1] = end;
    else if (change[side]) stretches.push([at, end, isHidden]);
    at = end;
  }
  return stretches;
}

/** The text stays as it is, and the style sheet shows beside it what cannot be seen. */
function mark(tag: "ins" | "del", text: string, isHidden: boolean): HTMLElement {
  const element = make(tag, "", text);
  const unseen = [...text].filter((char) => (isHidden ? !/[!-~]/.test(char) : hasUnseen(char)));
  if (unseen.length > 0) element.dataset.unseen = clip(spelledOut(unseen.join("")), 80);
  return element;
}

function wrap(root: HTMLElement, stretches: Stretch[], tag: "ins" | "del"): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  let start = 0;
  for (const node of nodes) {
    const end = start + node.length;
    // From the last to the first, so that each split leaves the earlier offsets as they are.
    for (const [from, to, isHidden] of stretches.filter(([a, b]) => a < end && b > start).reverse()) {
      const [head, tail] = [Math.max(from, start) - start, Math.min(to, end) - start];
      node.splitText(tail);
      const marked = node.splitText(head);
      marked.replaceWith(mark(tag, marked.data, isHidden));
    }
    start = end;
  }
}

export function markDifferences(base: HTMLElement, change: HTMLElement): void {
  const [before, after] = [base.textContent ?? "", change.textContent ?? ""];
  const changes = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS });
  const shared = (changes ?? []).reduce(
    (sum, one) => sum + (one.added || one.removed ? 0 : one.value.trim().length),
    0,
  );
  const isAlike = looksAlike(before, after);
  if (shared < LEAST_SHARED * Math.min(before.length, after.length) && !isAlike) return;
  const [start, end] = sharedEnds(before, after);
  const stretches = (side: "added" | "removed", text: string): Stretch[] =>
    changes ? stretchesOf(changes, side, text) : [[start, text.length - end, true]];
  wrap(base, stretches("removed", before), "del");
  wrap(change, stretches("added", after), "ins");
}
