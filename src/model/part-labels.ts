/** How the label of a request's part begins, for the parts that a transcript also holds, so that a report can show the edit. */
export const SETUP_LABELS = { instruction: "the instruction", model: "the model", tools: "the schema of" } as const;
