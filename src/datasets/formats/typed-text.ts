// Which scalars of a YAML or JSON dataset are text. A path is such as `eval_cases.#.vars.order`, with `#` for an item of a list.
import type { TextRules } from "../../documents/yaml.ts";
import { fieldNamed, holdsText } from "../../model/case-fields.ts";
import type { FieldMap } from "../field-map.ts";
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

const OUR_TEXT: TextRules = {
  staysAsTyped: (path, wouldChange) => isText(path) || (wouldChange && TEXT_OR_NUMBER.test(path)),
  isProse(path) {
    const [, key = "", below] = IN_CASE.exec(path) ?? [];
    const isRemark = !below && fieldNamed(key)?.form === "remark";
    return isRemark || isText(path) || TEXT_OR_NUMBER.test(path) || INNER_PROSE.test(path) || isUsualName(key);
  },
};

/** The path as it is under our names. */
function mapped(path: string, map: FieldMap): string {
  const [, start = "", name = "", items = ""] = /^((?:\w+\.)?#\.)(.+?)((?:\.#.*)?)$/s.exec(path) ?? [];
  const ours = map.nameOf(name);
  return ours ? start + ours + items : path;
}

export const yamlText = (map: FieldMap): TextRules => ({
  staysAsTyped: (path, wouldChange) => OUR_TEXT.staysAsTyped(mapped(path, map), wouldChange),
  isProse: (path) => OUR_TEXT.isProse?.(mapped(path, map)) === true,
  takesList: (path) => /#\.not_?contains$/i.test(mapped(path, map)),
});

/** Programs write the id 1 as `1.0`, and stored histories pair by it as "1". `within` is the path of the text's root. */
export const jsonText = (map: FieldMap, within = ""): TextRules => ({
  staysAsTyped(path) {
    const ours = mapped(within + path, map);
    return fieldNamed(IN_CASE.exec(ours)?.[1] ?? "")?.role !== "id" && OUR_TEXT.staysAsTyped(ours, true);
  },
});
