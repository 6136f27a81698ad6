// Takes valid JSON apart as text. Parsing would lose what a model can see: the order of keys such as "2" and "1", a key
// that is written twice, and the digits of a number.

/** A key and its value, both as JSON. */
export type Member = [key: string, value: string];

/** The place after the string that opens at `start`. */
function endOfString(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); quote >= 0; quote = json.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (json[before] === "\\") before--;
    if ((quote - before) % 2 === 1) return quote + 1;
  }
  return json.length;
}

/** With no space between tokens and one way to escape each character, since those are the writer's habits. */
export function compact(json: string): string {
  let written = "";
  for (let at = 0; at < json.length; ) {
    const quote = json.indexOf('"', at);
    written += json.slice(at, quote < 0 ? undefined : quote).replace(/\s+/g, "");
    if (quote < 0) break;
    at = endOfString(json, quote);
    const string = json.slice(quote, at);
    written += /\\[u/]/.test(string) ? JSON.stringify(JSON.parse(string)) : string;
  }
  return written;
}

/** What stands between the commas of a compact list or object. */
function entriesOf(json: string): string[] {
  const entries: string[] = [];
  let [start, depth] = [1, 0];
  for (let at = 1; at < json.length - 1; at++) {
    const char = json[at];
    if (char === '"') at = endOfString(json, at) - 1;
    else if (char === "{" || char === "[") depth++;
    else if (char === "}" || char === "]") depth--;
    else if (char === "," && depth === 0) {
      entries.push(json.slice(start, at));
      start = at + 1;
    }
  }
  return json.length > 2 ? [...entries, json.slice(start, -1)] : [];
}

/** Empty for anything but a list. */
export const itemsOf = (json: string): string[] => (json.startsWith("[") ? entriesOf(json) : []);

/** Empty for anything but an object. */
export const membersOf = (json: string): Member[] =>
  (json.startsWith("{") ? entriesOf(json) : []).map((entry) => {
    const colon = endOfString(entry, 0);
    return [entry.slice(0, colon), entry.slice(colon + 1)];
  });

export const objectOf = (members: Member[]): string => `{${members.map((member) => member.join(":")).join()}}`;
