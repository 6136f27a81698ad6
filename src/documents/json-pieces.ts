import { isObject } from "../model/content.ts";
import { toJson } from "../model/json.ts";

/** A list whose items are made one at a time, as JSON text, while they are written. */
export class Streamed {
  readonly length: number;
  readonly itemAt: (index: number) => string;

  constructor(length: number, itemAt: (index: number) => string) {
    this.length = length;
    this.itemAt = itemAt;
  }
}

const holdsStream = (value: unknown): boolean =>
  value instanceof Streamed || (typeof value === "object" && value !== null && Object.values(value).some(holdsStream));

/** JSON in pieces, with one streamed item a line. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (!holdsStream(value)) {
    yield toJson(value);
  } else if (value instanceof Streamed) {
    yield "[";
    for (let index = 0; index < value.length; index++) yield `${index > 0 ? "," : ""}\n${value.itemAt(index)}`;
    yield "\n]";
  } else {
    const entries = Object.entries(value as object).filter(([, inner]) => inner !== undefined);
    yield isObject(value) ? "{" : "[";
    for (const [index, [key, inner]] of entries.entries()) {
      yield `${index > 0 ? ",\n" : ""}${isObject(value) ? `${toJson(key)}:` : ""}`;
      yield* jsonPieces(inner);
    }
    yield isObject(value) ? "}" : "]";
  }
}
