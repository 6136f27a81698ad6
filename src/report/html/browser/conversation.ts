// One attempt's turns, alone or beside those of the base.
import { looksAlike } from "../../difference/contrast.ts";
import type { Step } from "../page-data.ts";
import { alignSteps, identityOf, type Row } from "./align.ts";
import { make } from "./dom.ts";
import { markDifferences } from "./marks.ts";
import { jsonText, plainText, replyText } from "./text.ts";

function bodyOf([kind, , text]: Step, isPlain: boolean): HTMLElement {
  if (kind === "image") return Object.assign(new Image(), { src: text, alt: "Attached image" });
  if (kind === "call" || kind === "result" || kind === "state") return jsonText(text);
  return kind === "agent" && !isPlain ? replyText(text) : plainText(text);
}

export const stepView = (step: Step, isPlain: boolean): HTMLElement =>
  make("div", `step ${step[0]}`, make("div", "who", step[1]), bodyOf(step, isPlain));

function rowView([base, change]: Row, isPlain: boolean): HTMLElement {
  const [kind] = (base ?? change) as Step;
  const isSame = base && change && identityOf(base) === identityOf(change);
  if (isSame && kind === "user") return make("div", "row shared", stepView(change, isPlain));
  const [left, right] = [base, change].map((step) =>
    step ? stepView(step, isPlain) : make("div", "gap", kind === "call" && "no such call"),
  ) as [HTMLElement, HTMLElement];
  left.dataset.side = "base";
  right.dataset.side = "change";
  // Thoughts are not graded, and are never the same twice.
  if (isSame || kind === "thought") return make("div", isSame ? "row same" : "row", left, right);
  const partsOf = (part: string) => [left, right].map((side) => side.querySelector<HTMLElement>(part));
  const [was, now] = partsOf(".text");
  // Where the difference is in the marks or the layout alone, only the source shows it.
  if (base && change && was && now && base[2] !== change[2] && looksAlike(was.textContent, now.textContent)) {
    was.replaceWith(plainText(base[2]));
    now.replaceWith(plainText(change[2]));
  }
  for (const [before, after] of [".who", ".text"].map(partsOf)) if (before && after) markDifferences(before, after);
  return make("div", "row differs", left, right);
}

export function conversationView(change: Step[][], base: Step[][] | undefined, isPlain: boolean): HTMLElement {
  const length = Math.max(change.length, base?.length ?? 0);
  const turns = Array.from({ length }, (_, at) => {
    const steps = base
      ? alignSteps(base[at] ?? [], change[at] ?? []).map((row) => rowView(row, isPlain))
      : (change[at] ?? []).map((step) => stepView(step, isPlain));
    return make("div", "turn", length > 1 && make("h4", "", `Turn ${at + 1}`), ...steps);
  });
  return make("div", "played", ...turns);
}
