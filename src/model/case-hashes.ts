// The hashes by which a case is known from one run to the next.
import { type Case, referenceText } from "./case.ts";
import { fieldsWithRole } from "./case-fields.ts";
import { textOf } from "./content.ts";
import { fingerprint, hashOf } from "./json.ts";

export const wordingOf = (testCase: Case): string => hashOf(`${textOf(testCase.opening)}\0${referenceText(testCase)}`);

/** A trace holds the conversation in other fields than its case does, so those two are hashed as what was said. */
const NOT_CONTENT = new Set([...fieldsWithRole("id", "label"), "prompt", "agent_data"]);

/** Stored histories pair by this hash, so it must not change. */
export function contentOf({ history, opening, fields, ownAssert }: Case): string {
  const rest = Object.fromEntries(Object.entries(fields).filter(([name]) => !NOT_CONTENT.has(name)));
  if (ownAssert !== undefined) rest.assert = ownAssert;
  return fingerprint([history.map(({ content, state_delta }) => [content?.parts, state_delta]), opening?.parts, rest]);
}
