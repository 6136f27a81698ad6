// Which scalars of a YAML dataset are text. A path is such as `eval_cases.#.vars.order`, with `#` for an item of a list.
import type { TextRules } from "../../documents/yaml.ts";
import { fieldNamed, holdsText } from "../../model/case-fields.ts";
import { isUsualName } from "../usual-names.ts";

const IN_CASE = /^(?:\w+\.)?#\.([^.]+)(.*)$/s;
/** Here a number stays a number, unless that would change how it reads. */
const TEXT_OR_NUMBER = /(?:^|\.)(?:vars\.[^.]+|assert\.#\.value)(?:\.#)?$/;
/** promptfoo's templates, and prose that lies within a field. */
const INNER_PROSE =
  /^prompts|(?:^|\.)(?:description|starting_prompt|conversation_plan|user_persona|reference|args\.[^.]+)$/;

function isText(path: string): boolean {
  const [, key = "", below = ""] = IN_CASE.exec(path) ?? [];
  const field = fieldNamed(key);
  return (field && holdsText(field) && /^(?:\.response)?(?:\.#)?$/.test(below)) || path.endsWith(".parts.#.text");
}

export const DATASET_TEXT: TextRules = {
  staysAsTyped: (path, wouldChange) => isText(path) || (wouldChange && TEXT_OR_NUMBER.test(path)),
  isProse(path) {
    const [, key = "", below] = IN_CASE.exec(path) ?? [];
    const isRemark = !below && fieldNamed(key)?.form === "remark";
    return isRemark || isText(path) || TEXT_OR_NUMBER.test(path) || INNER_PROSE.test(path) || isUsualName(key);
  },
};
