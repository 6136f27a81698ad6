// A file's ending decides its format.
export const DATASET_EXTENSIONS = ["json", "jsonl", "ndjson", "yaml", "yml", "csv", "tsv", "xlsx", "xlsm"];
/** Files that may well hold cases, in formats that are not read. */
export const UNREAD_EXTENSIONS = ["xls", "xlsb", "ods", "numbers", "parquet", "arrow", "toml", "gz", "zip"];

export const isCsvFile = (file: string): boolean => /\.[ct]sv$/i.test(file);
export const isJsonLinesFile = (file: string): boolean => /\.(?:jsonl|ndjson)$/i.test(file);
export const isWorkbookFile = (file: string): boolean => /\.xls[xm]$/i.test(file);
