import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { progressReporter } from "../../src/report/progress.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** What is written when a case ends every `ms`. */
function written(isTTY, total, ms, repeats = 0) {
  const writes = [];
  const report = progressReporter({ isTTY, write: (text) => writes.push(text) });
  for (let done = 1; done <= total; done++) {
    vi.advanceTimersByTime(ms);
    report({ done, total, repeats });
  }
  report();
  return writes;
}

test("a log gets a line every ten seconds, and none from a quick run", () => {
  expect(written(false, 25, 1000, 2)).toEqual([
    "Evaluated 10 of 25 cases, 2 repeats\n",
    "Evaluated 20 of 25 cases, 2 repeats\n",
  ]);
  expect(written(false, 500, 10)).toEqual([]);
});

test("a terminal gets one line that is redrawn, and cleared at the end", () => {
  expect(written(true, 2, 1000)).toEqual([
    `\x1b[2K${"█".repeat(12)}${"░".repeat(12)} 1 of 2 cases\r`,
    `\x1b[2K${"█".repeat(24)} 2 of 2 cases\r`,
    "\x1b[2K",
  ]);
  expect(written(true, 1000, 1)).toHaveLength(11);
});
