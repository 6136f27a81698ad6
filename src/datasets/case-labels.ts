// The fields that say how a case counts: `tags`, `skip_metrics` and `quarantine`.
import type { Case } from "../model/case.ts";
import type { JsonObject } from "../model/content.ts";

type Labels = Pick<Case, "tags" | "skipMetrics" | "quarantine">;

const isScalar = (value: unknown): boolean => ["string", "number", "bigint", "boolean"].includes(typeof value);

/** A list, or text with commas, semicolons or line breaks between the names. Any other value holds none. */
export function namesIn(value: unknown): string[] | undefined {
  const items = typeof value === "string" ? value.split(/[,;\n]/) : [value].flat();
  const names = items.every(isScalar) ? items.map((item) => String(item).trim()).filter(Boolean) : [];
  return names.length > 0 ? [...new Set(names)] : undefined;
}

/** A sheet has a cell for every case, so most say no: as people, data frames and Excel's languages write it. */
const SAYS_NO = /^(?:no?|n\/?a|none|null|nan|off|f|false|falsch|faux|falso|nein|non|0(?:\.0)?|\p{Pd}*)$/iu;

function reasonIn(value: unknown): string | undefined {
  const text = isScalar(value) ? String(value).trim() : "";
  if (SAYS_NO.test(text)) return undefined;
  return /^(?:true|y|yes|x|1|1\.0)$/i.test(text) ? "no reason is given" : text;
}

const SAYS_YES = /^(?:true|y|yes|1|1\.0)$|^(?:yes|true)\s*[:,]/i;
const NAMES_A_TICKET = /https?:\/\/|#\d|\b[A-Z]{2,}-\d/;
const NAMES_A_TROUBLE = /^(?!.*\b(?:no|not|never)\b).*\b(?:flaky|unstable|down|broken|failing|bug|outage)\b/is;
/** The ways to say no, such as "trifft nicht zu", are shorter than this. */
const WORDS_OF_A_REASON = 4;

/** A quarantine takes a case out of the gate, so text counts as one only where it cannot be a way to say no. */
export function whyNoReason(value: unknown): string | undefined {
  const text = String(value).trim();
  if ([SAYS_YES, NAMES_A_TICKET, NAMES_A_TROUBLE].some((pattern) => pattern.test(text))) return undefined;
  const words = [...new Intl.Segmenter("en", { granularity: "word" }).segment(text)].filter((one) => one.isWordLike);
  const opensWithNo =
    /^(?:no longer|not (?:in )?quarantine)/i.test(text) || SAYS_NO.test(text.split(/\s*[,;:(–-]/)[0] ?? "");
  if (words.length >= WORDS_OF_A_REASON && !opensWithNo) return undefined;
  return `the quarantine "${text}" could mean no. Leave it empty, or give a reason of ${WORDS_OF_A_REASON} words or more, or write "yes: ${text}".`;
}

export function labelsOf(fields: JsonObject): Labels | undefined {
  const { tags, skip_metrics, quarantine } = fields;
  if (tags === undefined && skip_metrics === undefined && quarantine === undefined) return undefined;
  return { tags: namesIn(tags), skipMetrics: namesIn(skip_metrics), quarantine: reasonIn(quarantine) };
}
