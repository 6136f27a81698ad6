// Finds known texts inside a message that a template has made.

/** A shorter text, such as "yes", turns up by chance. It counts only where the template sets it apart. */
const TELLING_LENGTH = 12;
const OPENS = /(?:^|[\n"'`>:])[ \t]*$/;
const CLOSES = /^[ \t]*(?:$|[\r\n"'`<])/;
/** Scripts that put no space between words are left out. */
const INSIDE_A_WORD = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]{2}$/u;
const NEARBY = 4;

function standsAlone(message: string, start: number, end: number): boolean {
  const before = message.slice(Math.max(0, start - NEARBY), start);
  if (end - start < TELLING_LENGTH) return OPENS.test(before) && CLOSES.test(message.slice(end, end + NEARBY));
  return [start, end].every((edge) => edge === 0 || !INSIDE_A_WORD.test(message.slice(edge - 1, edge + 1)));
}

/** Those of `known` that the message holds, other than as a piece of a longer one. The longest comes first. */
function foundAsWritten(message: string, known: string[]): string[] {
  const held = known.filter((text) => message.includes(text)).sort((a, b) => b.length - a.length);
  // For each place, where the longest text that covers it ends.
  const coveredTo = new Uint32Array(held.length > 0 ? message.length : 0);
  return held.filter((text) => {
    let isFound = false;
    for (let start = message.indexOf(text); start >= 0; start = message.indexOf(text, start + text.length)) {
      const end = start + text.length;
      if ((coveredTo[start] as number) >= end || !standsAlone(message, start, end)) continue;
      isFound = true;
      for (let at = start; at < end; at++) coveredTo[at] = Math.max(coveredTo[at] as number, end);
    }
    return isFound;
  });
}

const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/nrt])/g;

/** A template may write a text as JSON, so the message is also read with its escapes undone. */
export function textsFoundIn(message: string, known: string[]): string[] {
  const asWritten = foundAsWritten(message, known);
  const unescaped = message.replace(ESCAPE, (escaped) => JSON.parse(`"${escaped}"`));
  const asJson = unescaped === message ? [] : foundAsWritten(unescaped, known);
  return (asJson[0]?.length ?? 0) > (asWritten[0]?.length ?? 0) ? asJson : asWritten;
}
