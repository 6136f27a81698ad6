import { CASE_FIELDS, fieldsWhere } from "../model/case-fields.ts";
import { snakeCase } from "../model/casing.ts";
import { textOf } from "../model/content.ts";
import { addIfNew } from "../model/lists.ts";
import { isTypoOf, type Place, type Problems } from "../model/problems.ts";
import type { EvalCase } from "./eval-case.ts";

/** The others are ordinary words, which users' own fields may well resemble. */
const RESPELT_FIELDS = fieldsWhere(({ asWritten }) => !asWritten);

/** In a sheet it is natural to put a placeholder's value in a column of its name. */
function unfilledPlaceholder(data: EvalCase): string | undefined {
  const prompt = textOf(data.prompt);
  if (data.vars || !prompt.includes("{{")) return undefined;
  const names = [...prompt.matchAll(/\{\{ ?([\w-]+) ?\}\}/g)].map(([, name = ""]) => name);
  const name = names.find((each) => Object.hasOwn(data, each));
  return name && `{{${name}}} would be sent as it is. To fill it, move "${name}" under vars, as in {"${name}": "..."}.`;
}

/** In YAML, a key that is indented as far as the lines of a block is one of them. */
function swallowedCheck(data: EvalCase, { file = "" }: Place): string | undefined {
  const [, key] =
    (/\.ya?ml$/i.test(file) &&
      /\n *((?:not_)?contains|expected_tool_calls|assert):.*\n(?:[ -].*\n)*$/.exec(textOf(data.prompt).slice(-2000))) ||
    [];
  return (
    key &&
    `"${key}:" is read as the end of the prompt. Indent it as far as "prompt:". If it is part of the prompt, write |- for |.`
  );
}

/** Speaks once a file of each field that will not do what its author hoped. */
export function warnOfFields(data: EvalCase, seen: Set<string>, place: Place, problems: Problems): void {
  for (const message of [unfilledPlaceholder(data), swallowedCheck(data, place)])
    if (message && addIfNew(seen, message)) problems.error(message, place);
  for (const key of Object.keys(data)) {
    if (!addIfNew(seen, key)) continue;
    const meant = CASE_FIELDS.has(key) ? undefined : RESPELT_FIELDS.find((field) => isTypoOf(key, field));
    if (meant) problems.warn(`"${key}" is kept as an extra field. Did you mean "${meant}"?`, place);
    if (key === "conversation_history") {
      problems.warn("conversation_history is not sent to the agent. To seed history, use agent_data.turns.", place);
    }
    if (["final_state", "intermediate_events"].includes(snakeCase(key))) {
      problems.warn(
        `${key} tells what an agent did, so the dataset's is left out. To expect it, use another name.`,
        place,
      );
    }
  }
}
