import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { messageOf } from "../model/failure.ts";
import { isTooDeep, MAX_DEPTH } from "../model/json.ts";
import { IntegerMarker, withoutMarks } from "../model/large-integers.ts";
import { InputError, refuse, TOO_DEEP } from "../model/problems.ts";
import { parseJson } from "./document.ts";
import { MAX_MIB, readText, sizeOfFile } from "./read-text.ts";

/** Room for the levels that a stored file puts around a case or an event. */
const STORED_DEPTH = MAX_DEPTH + 20;

/** A list in the file that may be too long for memory. Each of its items is replaced by what `keep` makes of it. */
export interface LongList {
  path: (string | number)[];
  keep(item: unknown, index: number): unknown;
}

async function* textOf(file: string, marker: IntegerMarker): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const bytes of createReadStream(file)) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true });
    yield marker.mark(decoder.decode(bytes, { stream: true }), false);
  }
  yield marker.mark(decoder?.decode() ?? "");
}

/** Returns a function that replaces the items that are new since its last call, and tells whether there were any. */
function itemReplacer(
  lists: LongList[],
  file: string,
  exact = (item: unknown): unknown => item,
): (root: unknown, hasEnded: boolean) => boolean {
  const done = lists.map(() => 0);
  return (root, hasEnded) => {
    let foundAny = false;
    for (const [at, { path, keep }] of lists.entries()) {
      const items = path.reduce((value, step) => (value as Record<string | number, unknown>)?.[step], root);
      if (!Array.isArray(items)) continue;
      // The parser may still be adding to the last item.
      for (let index = done[at] ?? 0; index < items.length - (hasEnded ? 0 : 1); index++) {
        if (isTooDeep(items[index], STORED_DEPTH)) refuse(TOO_DEEP, { file });
        items[index] = keep(exact(items[index]), index);
        done[at] = index + 1;
        foundAny = true;
      }
    }
    return foundAny;
  };
}

async function readAsStream(file: string, lists: LongList[]): Promise<unknown> {
  const { parseChunked } = await import("@discoveryjs/json-ext");
  const marker = new IntegerMarker();
  const exact = (value: unknown): unknown => (marker.hasMarked ? withoutMarks(value) : value);
  const replaceItems = itemReplacer(lists, file, exact);
  let heldChars = 0;
  const root = await parseChunked(textOf(file, marker), {
    onChunk(_parsed, chunk, _pending, { currentRootValue }) {
      heldChars = replaceItems(currentRootValue, false) ? 0 : heldChars + (chunk?.length ?? 0);
      if (heldChars > MAX_MIB.storedCase * 2 ** 20)
        refuse(`one case, or what stands between cases, is over the limit of ${MAX_MIB.storedCase} MiB.`, { file });
    },
  });
  replaceItems(root, true);
  // What `keep` has made of the items is no longer plain data.
  return lists.length === 0 && !isTooDeep(root, STORED_DEPTH) ? exact(root) : root;
}

/** The parser for datasets takes what people type, such as a trailing comma, and names the line of a real fault. */
function readAsTyped(file: string, lists: LongList[]): unknown {
  const root = parseJson(readText(file, MAX_MIB.dataset), file).value;
  itemReplacer(lists, file)(root, true);
  return root;
}

/** Reads a traces, results or session file of any size. */
export async function readStoredJson(file: string, lists: LongList[] = []): Promise<unknown> {
  const size = sizeOfFile(file);
  const root = await readAsStream(file, lists).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    if (size <= MAX_MIB.dataset * 2 ** 20) return readAsTyped(file, lists);
    return refuse(`this is not valid JSON (${messageOf(error)}). If it was cut short, copy it again.`, { file });
  });
  return isTooDeep(root, STORED_DEPTH) ? refuse(TOO_DEEP, { file }) : root;
}
