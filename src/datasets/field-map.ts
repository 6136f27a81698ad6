// `gate.fields`: what a dataset's own names stand for.
import { IGNORE, looseName, respelt } from "../model/case-fields.ts";
import { isObject, type JsonObject } from "../model/content.ts";
import { fieldLike } from "../model/field-meaning.ts";
import { roleOf } from "./usual-names.ts";

/** An ignored field goes by this prefix while its case is read, so that nothing takes it for something else. */
const IGNORED = "_ignored:";

export const isIgnoredName = (name: string): boolean => name.startsWith(IGNORED);

export class FieldMap {
  private readonly targets: Map<string, string>;
  private readonly written: string[];
  private readonly matched = new Set<string>();

  constructor(fields: Record<string, string> = {}) {
    this.written = Object.keys(fields);
    this.targets = new Map(Object.entries(fields).map(([name, target]) => [looseName(name), target]));
  }

  /** Our field or `ignore`, where the map has this name. */
  targetOf(name: string): string | undefined {
    if (this.targets.size === 0) return undefined;
    const target = this.targets.get(looseName(name));
    if (target) this.matched.add(looseName(name));
    return target;
  }

  /** The name under which a mapped field or column is read. */
  nameOf(name: string): string | undefined {
    const target = this.targetOf(name);
    return target === IGNORE ? IGNORED + name : target;
  }

  /** The names in the map that nothing has had so far. */
  unmatched(): string[] {
    return this.written.filter((name) => !this.matched.has(looseName(name)));
  }

  /** The case under our names. A name with dots, such as `expect.contains`, takes a value out of an object. */
  apply(raw: unknown, refuse: (message: string) => never): unknown {
    if (this.targets.size === 0 || !isObject(raw)) return raw;
    const moved: [from: string, to: string, value: unknown][] = [];
    const without = (holder: JsonObject, prefix: string): JsonObject => {
      const kept = Object.entries(holder).flatMap(([key, value]): [string, unknown][] => {
        const path = prefix + key;
        const name = this.nameOf(path);
        if (name && value !== null && !(prefix && isIgnoredName(name))) moved.push([path, name, value]);
        if (name) return [];
        const leadsOn = isObject(value) && this.written.some((one) => looseName(one).startsWith(`${looseName(path)}.`));
        const rest = leadsOn && without(value, `${path}.`);
        return rest && Object.keys(rest).length === 0 ? [] : [[key, rest || value]];
      });
      return Object.fromEntries(kept);
    };
    const fields = without(raw, "");
    for (const [from, to, value] of moved) {
      const other = Object.keys(fields).find((key) => respelt(key) === to && fields[key] !== null);
      if (other) refuse(collision(from, to, moved.find((one) => one[1] === to && one[0] !== from)?.[0] ?? other));
      fields[to] = value;
    }
    return moved.some(([, to]) => to === "follow_ups") ? withOpening(fields) : fields;
  }
}

/** Where a list holds all of the user's turns, the first is the prompt. */
function withOpening(fields: JsonObject): JsonObject {
  const opens = (key: string): boolean =>
    ["prompt", "agent_data", "user_scenario"].includes(respelt(key)) || roleOf(key) === "prompt-alias";
  if (!Array.isArray(fields.follow_ups) || Object.keys(fields).some(opens)) return fields;
  const [prompt, ...rest] = fields.follow_ups;
  return { ...fields, prompt, follow_ups: rest.length > 0 ? rest : null };
}

export const collision = (name: string, field: string, other: string): string =>
  `under gate.fields, "${name}" and "${other}" would both be ${field}. Put the two together, or map one to ${IGNORE}`;

/** An ignored field stays, so that its case keeps its history, unless its name would give it a meaning again. */
export function withIgnoredBack<Fields extends JsonObject>(fields: Fields): Fields {
  if (!Object.keys(fields).some(isIgnoredName)) return fields;
  const entries = Object.entries(fields).flatMap(([key, value]) => {
    const name = key.replace(IGNORED, "");
    return name !== key && (fieldLike(respelt(name)) || roleOf(name)) ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}
