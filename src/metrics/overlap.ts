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

/** Over lines: each reference line is credited with the union of its subsequences in common with the reply's lines. */
export function rougeLSum(replyLines: string[][], referenceLines: string[][]): number {
  const [reply, reference] = [replyLines.flat(), referenceLines.flat()];
  const unused = countsOf(reply);
  let shared = 0;
  for (const line of referenceLines) {
    const table = subsequenceTable(line);
    const union = new Set<number>();
    for (const given of replyLines) {
      if (union.size === line.length) break;
      const columns = [...table(given)];
      for (let i = line.length - 1, j = given.length - 1; i >= 0 && j >= 0; ) {
        if (line[i] === given[j]) {
          union.add(i--);
          j--;
        } else if (((columns[j] ?? 0n) >> BigInt(i)) & 1n) i--;
        else j--;
      }
    }
    shared += [...union].filter((at) => take(unused, line[at] ?? "")).length;
  }
  return f1(shared, reply.length, reference.length);
}
