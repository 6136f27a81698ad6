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

export function labelsOf(fields: JsonObject): Labels | undefined {
  const { tags, skip_metrics, quarantine } = fields;
  if (tags === undefined && skip_metrics === undefined && quarantine === undefined) return undefined;
  return { tags: namesIn(tags), skipMetrics: namesIn(skip_metrics), quarantine: reasonIn(quarantine) };
}
