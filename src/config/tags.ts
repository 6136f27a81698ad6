// Whether the bars under `gate.tags` reach the cases that they are meant for.
import { namesIn } from "../datasets/case-labels.ts";
import { type Case, caseName } from "../model/case.ts";
import { looseName } from "../model/case-fields.ts";
import { isObject } from "../model/content.ts";
import { didYouMean, isTypoOf, type Problems } from "../model/problems.ts";
import type { Setup } from "./setup.ts";

/** All that the case seems to be tagged with, in `tags` or in a field such as `Tag` or `metadata.tags`. */
function apparentTags({ fields }: Case): string[] {
  return [fields, isObject(fields.metadata) ? fields.metadata : {}]
    .flatMap(Object.entries)
    .flatMap(([name, value]) => (/^tags?$/i.test(name) && namesIn(value)) || []);
}

/** A case whose tag is almost right would escape the tag's bars, while the other cases keep them in force. */
function refuseNearMisses(cases: Case[], gated: string[], problems: Problems): void {
  if (gated.length === 0) return;
  const isSlipFor = (tag: string, meant: string): boolean =>
    // Hyphens join the words of one tag, such as non-critical. Other marks may be meant to part several.
    [tag, ...tag.split(/[^\p{L}\p{N}_-]+/u)].some((part) => looseName(part) === looseName(meant)) ||
    (/^\p{L}{6,}$/u.test(meant) && tag[0] === meant[0] && isTypoOf(tag, meant));
  for (const [index, testCase] of cases.entries()) {
    const own = testCase.tags?.filter((tag) => gated.includes(tag)) ?? [];
    const others = apparentTags(testCase).filter((tag) => !own.includes(tag));
    for (const meant of gated.filter((tag) => !own.some((one) => looseName(one) === looseName(tag)))) {
      const missed = others.find((tag) => isSlipFor(tag, meant));
      const fix = `Write tags: [${meant}], with commas between tags, or give the other tag a name less like it.`;
      if (missed)
        problems.error(
          `${caseName(testCase.id, index)}: "${missed}" does not put it under the bars of gate.tags. ${fix}`,
          testCase,
        );
    }
  }
}

export function reviewTags(cases: Case[], { config }: Setup, problems: Problems): void {
  const tags = new Set(cases.flatMap((testCase) => testCase.tags ?? []));
  for (const [tag, bars] of Object.entries(config.gate.tags ?? {})) {
    const place = config.placeOf(["gate", "tags", tag]);
    if (!tags.has(tag))
      problems.error(`gate.tags names "${tag}", which no case has.${didYouMean(tag, [...tags])}`, place);
    else if (Object.values(bars).every((some) => Object.keys(some).length === 0))
      problems.error(`gate.tags.${tag} sets no bar. Write one such as { response_quality: { min_case: 4 } }.`, place);
  }
  refuseNearMisses(cases, Object.keys(config.gate.tags ?? {}), problems);
}
