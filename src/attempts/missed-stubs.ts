// A stub that is misspelt lets the call go to the real tool or to another stub, and the case no longer tests what it says.
import { isRespelling, listedTools, whyNoArgument } from "../metrics/tool-names.ts";
import { callsMade } from "../model/calls.ts";
import { covers } from "../model/covers.ts";
import { LIVE, type Stubs } from "../model/stubs.ts";
import type { Transcript } from "../model/transcript.ts";

/** `ofCase` are the tools that only the case names. A call that fit no stub at all is left to the report, which names it. */
export function whyStubMissed(stubs: Stubs, ofCase: string[], transcript: Transcript): string | undefined {
  const made = callsMade(transcript);
  const { tools } = listedTools(transcript);
  for (const [name, rules] of Object.entries(stubs)) {
    if (rules === LIVE) continue;
    const calls = made.filter((call) => call.name === name);
    const tool = tools.find((one) => one.name === name);
    const isUnknown = !tool && calls.length === 0 && ofCase.includes(name);
    const meant = isUnknown && made.find((call) => !ofCase.includes(call.name) && isRespelling(name, call.name));
    if (meant)
      return `the stub of ${name} was not used, since the agent has no such tool. Did you mean "${meant.name}"?`;

    const fellToLast = calls.filter(
      (call) => rules.find(({ args = {} }) => covers(args, call.args))?.args === undefined,
    );
    if (fellToLast.length === 0 || rules.at(-1)?.args) continue;
    for (const [key, value] of rules.flatMap(({ args = {} }) => Object.entries(args))) {
      const why = whyNoArgument(key, value, fellToLast, tool);
      if (why) return `a stub of ${name} can never fit, since ${why}`;
    }
  }
  return undefined;
}
