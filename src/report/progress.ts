import { plural } from "../model/text.ts";
import { print } from "../runtime/log.ts";

export interface Progress {
  done: number;
  total: number;
  /** Attempts beyond the change's first at each case. */
  repeats: number;
}

const BAR_CELLS = 24;
const REDRAW_MS = 100;
const LINE_EVERY_MS = 10_000;

/** A bar in a terminal, and a line now and then in a log. */
export function progressReporter(stream: NodeJS.WriteStream): (progress?: Progress) => void {
  let shownAt = Date.now();
  return (progress) => {
    if (stream.isTTY && !progress) stream.write("\x1b[2K");
    if (!progress || Date.now() - shownAt < (stream.isTTY ? REDRAW_MS : LINE_EVERY_MS)) return;
    const { done, total, repeats } = progress;
    const text = `${done} of ${total} cases${repeats > 0 ? `, ${plural(repeats, "repeat")}` : ""}`;
    shownAt = Date.now();
    const bar = "█".repeat(Math.floor((done / total) * BAR_CELLS)).padEnd(BAR_CELLS, "░");
    // The cursor goes back to the start, so that any other line prints over the bar.
    if (stream.isTTY) stream.write(`\x1b[2K${bar} ${text}\r`);
    else print(`Evaluated ${text}`, stream);
  };
}
