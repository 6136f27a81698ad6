import { appendTo } from "../model/lists.ts";

const BLEU_ORDER = 4;

function countsOf(items: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Takes one from the count, and tells whether there was one to take. */
function take(counts: Map<string, number>, item: string): boolean {
  const count = counts.get(item) ?? 0;
  if (count > 0) counts.set(item, count - 1);
  return count > 0;
}

function ngrams(words: string[], n: number): string[] {
  return n === 1 ? words : words.slice(n - 1).map((_, at) => words.slice(at, at + n).join(" "));
}

function countShared(reply: string[], reference: string[]): number {
  const unused = countsOf(reference);
  return reply.filter((item) => take(unused, item)).length;
}

const f1 = (shared: number, replySize: number, referenceSize: number): number =>
  shared === 0 ? 0 : (2 * shared) / (replySize + referenceSize);

export function rougeN(reply: string[], reference: string[], n: number): number {
  const [given, wanted] = [ngrams(reply, n), ngrams(reference, n)];
  return f1(countShared(given, wanted), given.length, wanted.length);
}

/** Sentence BLEU from 0 to 1, with exponential smoothing, over the orders that the reply is long enough to have. */
export function bleu(reply: string[], reference: string[]): number {
  const logs: number[] = [];
  let smoothing = 1;
  for (let n = 1; n <= Math.min(BLEU_ORDER, reply.length); n++) {
    const given = ngrams(reply, n);
    const shared = countShared(given, ngrams(reference, n));
    if (shared === 0 && n === 1) return 0;
    if (shared === 0) smoothing /= 2;
    logs.push(Math.log((shared || smoothing) / given.length));
  }
  if (logs.length === 0) return 0;
  const brevity = Math.min(0, 1 - reference.length / reply.length);
  return Math.exp(brevity + logs.reduce((total, log) => total + log, 0) / logs.length);
}

/**
 * The table of longest common subsequences with `reference`, one column for each word of the reply. A column is one
 * integer, whose bit i is 0 where the length rises at reference word i. Whole columns are computed at once.
 */
function subsequenceTable(reference: string[]): (reply: string[]) => Generator<bigint> {
  const positions = new Map<string, bigint>();
  for (const [at, word] of reference.entries()) positions.set(word, (positions.get(word) ?? 0n) | (1n << BigInt(at)));
  const all = (1n << BigInt(reference.length)) - 1n;
  return function* (reply) {
    let column = all;
    for (const word of reply) {
      const matches = column & (positions.get(word) ?? 0n);
      if (matches) column = ((column + matches) | (column - matches)) & all;
      yield column;
    }
  };
}

export function rougeL(reply: string[], reference: string[]): number {
  if (reply.length === 0 || reference.length === 0) return 0;
  let last = 0n;
  for (last of subsequenceTable(reference)(reply));
  return f1(reference.length - last.toString(2).replaceAll("0", "").length, reply.length, reference.length);
}

/** Where in `reference` one longest common subsequence lies. Ties are broken as rouge-score breaks them. */
function commonPositions(reference: string[]): (reply: string[]) => number[] {
  const table = subsequenceTable(reference);
  return (reply) => {
    const columns = [...table(reply)];
    const positions: number[] = [];
    for (let i = reference.length - 1, j = reply.length - 1; i >= 0 && j >= 0; ) {
      if (reference[i] === reply[j]) {
        positions.push(i--);
        j--;
      } else if (((columns[j] ?? 0n) >> BigInt(i)) & 1n) i--;
      else j--;
    }
    return positions;
  };
}

/** The lines that hold each rare word. For each common word, groups of lines that differ only in their rare words. */
function indexLines(lines: string[][]): { rare: Map<string, string[][]>; common: Map<string, string[][][]> } {
  const holding = new Map<string, string[][]>();
  for (const line of lines) for (const word of new Set(line)) appendTo(holding, word, line);
  const rare = new Map([...holding].filter(([, found]) => found.length <= Math.cbrt(lines.length)));
  const groups = new Map<string, string[][]>();
  for (const line of lines) appendTo(groups, line.map((word) => (rare.has(word) ? "" : word)).join(" "), line);
  const common = new Map<string, string[][][]>();
  for (const [outline, group] of groups) for (const word of new Set(outline.split(" "))) appendTo(common, word, group);
  return { rare, common };
}

/**
 * Over lines: each reference line is credited with the union of its subsequences in common with the reply's lines.
 * Few pairs need comparing: a line earns credit only for words that it holds, and once the lines that share a rare
 * word are done, any other line of a group gives the same result as the rest.
 */
export function rougeLSum(replyLines: string[][], referenceLines: string[][]): number {
  const [reply, reference] = [replyLines.flat(), referenceLines.flat()];
  const unused = countsOf(reply);
  const { rare, common } = indexLines(replyLines);
  let shared = 0;
  for (const line of referenceLines) {
    const positionsWith = commonPositions(line);
    const sharing = new Set(line.flatMap((word) => rare.get(word) ?? []));
    const union = new Set([...sharing].flatMap(positionsWith));
    const compared = new Set<string[][]>();
    for (const [at, word] of line.entries()) {
      for (const group of common.get(word) ?? []) {
        if (union.has(at) || !unused.get(word)) break;
        if (compared.has(group)) continue;
        compared.add(group);
        for (const position of positionsWith(group.find((given) => !sharing.has(given)) ?? [])) union.add(position);
      }
      if (union.has(at) && take(unused, word)) shared++;
    }
  }
  return f1(shared, reply.length, reference.length);
}
