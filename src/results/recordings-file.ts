// A file of recordings: one a line, and in the last line an index of them. Only the index is kept in memory.
import { closeSync, openSync } from "node:fs";
import { z } from "zod";
import { hashOf, toJson, tryJson } from "../model/json.ts";
import { writeAtomically } from "../runtime/files.ts";
import { LineFile, lineEndsIn } from "../runtime/line-file.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** A file of another format is not read. Its cases are then played live, which is all that is lost. */
const RECORDINGS_FORMAT = 1;
/** A larger recording is not kept, and nor are those that would take the file over its limit. */
export const MAX_RECORDING_CHARS = 4 * 2 ** 20;
const MAX_FILE_CHARS = 2 ** 30;

const takeSchema = z.object({
  line: z.int().min(0),
  checksum: z.string(),
  /** When the model was called, and at which commit. */
  liveAt: z.number(),
  commit: z.string().optional(),
  /** The tools that the attempt called. */
  tools: z.array(z.string()),
});

const indexSchema = z.object({
  format: z.literal(RECORDINGS_FORMAT),
  /** What to give the SDKs of a run that has no secrets. It holds no secret's value. */
  placeholders: z.record(z.string(), z.string()),
  cases: z.array(
    z.object({
      key: z.string(),
      content: z.string(),
      /** On a laptop, which has no history: the case's mean on a metric in that run, by a hash of the metric and a score. */
      means: z.record(z.string(), z.number()).optional(),
      takes: z.array(takeSchema),
    }),
  ),
});

/** Where one recording is, with all that is needed to choose among several. */
export type Take = z.infer<typeof takeSchema> & { lines: LineFile };
type Index = z.infer<typeof indexSchema>;
export type RecordedCase = Omit<Index["cases"][number], "takes"> & { takes: Take[] };

export interface Recordings {
  placeholders: Record<string, string>;
  cases: RecordedCase[];
}

export function addTake(lines: LineFile, json: string, about: Pick<Take, "liveAt" | "commit" | "tools">): Take {
  return { ...about, lines, line: lines.append(json), checksum: hashOf(json) };
}

/** The recording's JSON, unless it is damaged. */
export function readTake({ lines, line, checksum }: Take): string | undefined {
  try {
    const json = lines.text(line);
    return hashOf(json) === checksum ? json : undefined;
  } catch {
    return undefined;
  }
}

/** It returns nothing for a file that is missing or damaged. */
export function readRecordings(file: string, runtime: Runtime): Recordings | undefined {
  try {
    const descriptor = openSync(file, "r");
    runtime.onDispose(() => closeSync(descriptor));
    const lines = new LineFile({
      open: () => descriptor,
      isDurable: false,
      onFailure() {},
      ends: lineEndsIn(descriptor),
    });
    const { placeholders, cases } = indexSchema.parse(tryJson(lines.text(lines.length - 1)));
    return {
      placeholders,
      cases: cases.map((one) => ({ ...one, takes: one.takes.map((take) => ({ ...take, lines })) })),
    };
  } catch {
    return undefined;
  }
}

function* piecesOf({ placeholders, cases }: Recordings): Generator<string> {
  const index: Index = { format: RECORDINGS_FORMAT, placeholders, cases: [] };
  let [line, chars] = [0, 0];
  for (const { takes, ...recorded } of cases) {
    const written: Index["cases"][number]["takes"] = [];
    for (const take of takes) {
      const json = readTake(take);
      if (!json || chars + json.length > MAX_FILE_CHARS) continue;
      const { lines: _lines, ...about } = take;
      chars += json.length;
      written.push({ ...about, line: line++ });
      yield `${json}\n`;
    }
    if (written.length > 0) index.cases.push({ ...recorded, takes: written });
  }
  yield `${toJson(index)}\n`;
}

export const writeRecordings = (file: string, recordings: Recordings): void =>
  writeAtomically(file, piecesOf(recordings));
