// What an agent did, step by step, as every framework's adapter and every protocol tells it.

export interface Call {
  id?: string;
  name: string;
  /** An object, or JSON text. */
  args?: unknown;
}

export type Step =
  /** A new message starts here. */
  | { type: "message"; author?: string }
  | { type: "text" | "thought"; text: string }
  /** `url` may be a data URL. */
  | { type: "media"; url: string; mime_type?: string }
  | ({ type: "call" } & Call)
  | { type: "result"; id?: string; name?: string; value: unknown }
  /** A citation, or other data that came with the reply. */
  | { type: "source"; name?: string; value: unknown };

/** The calls among `calls` that have no result among `steps`. */
export function unansweredCalls(steps: Step[], calls: Step[] = steps): Call[] {
  const answered = new Set(steps.flatMap((step) => (step.type === "result" ? step.id : [])));
  return calls.filter((step) => step.type === "call").filter(({ id }) => !answered.has(id));
}
