// The one table of a case's fields. The schema, sheets, vars, YAML, masking, a case's identity and `add` all follow it.
import { snakeCase } from "./casing.ts";
import { isObject } from "./content.ts";

/**
 * - `id`: names the case.
 * - `input`: makes the conversation. Vars fill it.
 * - `expectation`: is there for a metric to read. Vars fill it.
 * - `label`: says how the case counts and not what it asks, so changing it keeps the case's history.
 * - `note`: describes the case or the agent. Nothing need read it.
 * - `trace`: means something only in a trace that Google's tools wrote.
 * - `outcome`: tells what an agent did. A dataset may hold old ones, which must never be graded as this agent's.
 */
export type Role = "id" | "input" | "expectation" | "label" | "note" | "trace" | "outcome";

/** In YAML these are text as it was typed, so `1.10` and `007` are not numbers. */
const TEXT_FORMS = ["id", "text", "texts", "names", "prompt", "instruction", "reply", "follow-ups"] as const;

/** What a field's value looks like. In `data` the user chose the keys. A `remark` is prose, or a yes or no. */
export type Form =
  | (typeof TEXT_FORMS)[number]
  | ("data" | "remark" | "turn-count" | "assertions" | "tool-calls" | "expected-turns" | "rubric-groups")
  | ("replies" | "agent-data" | "history" | "scenario" | "stubs" | "google" | "any");

/** How a sheet's cell is read. `lines` has one item a line, and commas separate `names` too. A `mapping` is JSON, or else text. */
export type Cell = "text" | "lines" | "names" | "assertions" | "json" | "mapping";

export interface CaseField {
  role: Role;
  form: Form;
  /** Without one, a column of this name is read as the user's own columns are. */
  cell?: Cell;
  /** Only this spelling is the field, and its form is checked by whatever reads it. Users' own fields may have such a name. */
  asWritten?: true;
}

const TABLE = {
  eval_case_id: { role: "id", form: "id", cell: "text" },
  id: { role: "id", form: "id", asWritten: true },

  prompt: { role: "input", form: "prompt", cell: "text" },
  agent_data: { role: "input", form: "agent-data", cell: "json" },
  follow_ups: { role: "input", form: "follow-ups", cell: "lines" },
  session_state: { role: "input", form: "data", cell: "json" },
  user_scenario: { role: "input", form: "scenario", cell: "json" },
  user_persona: { role: "input", form: "text" },
  max_turns: { role: "input", form: "turn-count", cell: "json" },
  tools: { role: "input", form: "stubs", cell: "mapping", asWritten: true },

  reference: { role: "expectation", form: "reply", cell: "text" },
  context: { role: "expectation", form: "text", cell: "text", asWritten: true },
  assert: { role: "expectation", form: "assertions", cell: "assertions" },
  contains: { role: "expectation", form: "texts", cell: "lines", asWritten: true },
  not_contains: { role: "expectation", form: "texts", cell: "lines", asWritten: true },
  regex: { role: "expectation", form: "texts", cell: "text", asWritten: true },
  json_schema: { role: "expectation", form: "data", cell: "json", asWritten: true },
  rubrics: { role: "expectation", form: "texts", cell: "lines", asWritten: true },
  rubric_groups: { role: "expectation", form: "rubric-groups", cell: "json" },
  expected_tool_calls: { role: "expectation", form: "tool-calls", cell: "json" },
  expected_turns: { role: "expectation", form: "expected-turns", cell: "json" },
  final_session_state: { role: "expectation", form: "data", cell: "json", asWritten: true },

  tags: { role: "label", form: "names", cell: "names", asWritten: true },
  skip_metrics: { role: "label", form: "names", cell: "names" },
  quarantine: { role: "label", form: "remark", cell: "text" },

  vars: { role: "note", form: "data", cell: "json", asWritten: true },
  system_instruction: { role: "note", form: "instruction" },
  description: { role: "note", form: "remark", asWritten: true },
  metadata: { role: "note", form: "any", asWritten: true },
  user_id: { role: "note", form: "any", asWritten: true },

  conversation_history: { role: "trace", form: "history" },
  agent_info: { role: "trace", form: "google" },

  responses: { role: "outcome", form: "replies" },
  intermediate_events: { role: "outcome", form: "google" },
  final_state: { role: "outcome", form: "data", asWritten: true },
  agent_eval_data: { role: "outcome", form: "any", asWritten: true },
  gate: { role: "outcome", form: "any", asWritten: true },
} satisfies Record<string, CaseField>;

export type FieldName = keyof typeof TABLE;

export const CASE_FIELDS: ReadonlyMap<string, CaseField> = new Map(Object.entries(TABLE));

/** With the user's words, these pair a case that has no id. Stored histories hold the hash, so the list never changes. */
export const KEY_FIELDS: readonly FieldName[] = ["follow_ups", "session_state", "user_scenario"];

/** What `gate.fields` maps a name to, when nothing is to read it. */
export const IGNORE = "ignore";

/** `gate.fields` matches a name in any letter case, and with any spaces, hyphens or underscores. */
export const looseName = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");

export const fieldsWhere = (isWanted: (field: CaseField) => boolean): string[] =>
  [...CASE_FIELDS].filter(([, field]) => isWanted(field)).map(([name]) => name);

export const fieldsWithRole = (...roles: Role[]): string[] => fieldsWhere(({ role }) => roles.includes(role));

export const holdsText = ({ form }: CaseField): boolean => (TEXT_FORMS as readonly Form[]).includes(form);

/** Our name for a key in any letter case, or in ADK's spelling. */
export function respelt(key: string): string {
  if (CASE_FIELDS.has(key)) return key;
  const name = snakeCase(key.trim()).toLowerCase();
  return name === "conversation_scenario" ? "user_scenario" : name;
}

/** The field that a case's key stands for. It is undefined for the user's own extra fields. */
export function fieldNamed(key: string): CaseField | undefined {
  const name = respelt(key);
  const field = CASE_FIELDS.get(name);
  return field?.asWritten && name !== key ? undefined : field;
}

/** Datasets also list tools under this name. Only a mapping holds stubs, and anything else is the user's own field. */
export const isOwnTools = (name: string, value: unknown): boolean => name === "tools" && !isObject(value);
