import { appendTo } from "../model/lists.ts";
import { originsIn, spellingsOf, unescaped } from "./encodings.ts";
import { keySpansIn, mayHoldKey, type Span } from "./key-shapes.ts";

/** Hiding anything shorter would mangle ordinary text. */
const SHORTEST = 6;
/** Each line of a secret that has several is hidden by itself too, if it is this long. */
const SHORTEST_LINE = 16;
/** Enough for a URL inside JSON inside JSON. */
const LAYERS_OF_ESCAPES = 3;
/** A password such as `postgres`, which the name of a case, a tool or a field may hold by chance. */
const ONE_WORD = /^[a-z]+$/;
/** The same for a value that may be no secret at all, such as a header's `Staging` or `team-2`. */
const NAME_LIKE = /^[A-Za-z][a-z]{0,14}\d{0,2}(?:[ _.-](?:[A-Za-z][a-z]{0,14}\d{0,2}|\d{1,4})){0,3}$/;

/** What `find` finds in the text, and under each layer of its escapes. */
function spansUnderEscapes(text: string, find: (text: string) => Span[], layers = LAYERS_OF_ESCAPES): Span[] {
  const spans = find(text);
  const inner = layers > 0 ? unescaped(text) : text;
  const innerSpans = inner === text ? [] : spansUnderEscapes(inner, find, layers - 1);
  if (innerSpans.length === 0) return spans;
  const origins = originsIn(text);
  return spans.concat(innerSpans.map(([start, end]) => [origins[start] ?? 0, origins[end] ?? text.length]));
}

/** A number for the first characters at a place. Texts that differ there seldom share it. */
const startCode = (text: string, at: number): number =>
  (text.charCodeAt(at) * 29791 +
    text.charCodeAt(at + 1) * 961 +
    text.charCodeAt(at + 2) * 31 +
    text.charCodeAt(at + 3)) &
  0xfffff;

/** Finds a set of secrets in text, in any of their spellings. A hook may add one for each attempt, so they can be many. */
class Finder {
  private readonly byStart = new Map<number, string[]>();
  /** Has a 1 for each of those keys, which clears most places sooner than the map would. */
  private starts: Uint8Array | undefined;

  add(secret: string): void {
    this.starts ??= new Uint8Array(0x100000);
    for (const spelling of new Set(spellingsOf(secret))) {
      if (spelling.length < SHORTEST) continue;
      this.starts[startCode(spelling, 0)] = 1;
      appendTo(this.byStart, startCode(spelling, 0), spelling);
    }
  }

  spansIn(text: string): Span[] {
    return this.starts && text.length >= SHORTEST ? spansUnderEscapes(text, (layer) => this.literalSpansIn(layer)) : [];
  }

  private literalSpansIn(text: string): Span[] {
    const spans: Span[] = [];
    for (let at = 0; at <= text.length - SHORTEST; at++) {
      if (!this.starts?.[startCode(text, at)]) continue;
      for (const spelling of this.byStart.get(startCode(text, at)) ?? []) {
        let length = 0;
        while (length < spelling.length && text[at + length] === spelling[length]) length++;
        if (length < SHORTEST) continue;
        // Our messages quote only the start of a long text, and the cut may fall inside a secret or one of its escapes.
        const isCutShort = /^(?:[%\\&][\w#%]{0,8})?…/.test(text.slice(at + length, at + length + 10));
        if (length === spelling.length || isCutShort) spans.push([at, at + length]);
      }
    }
    return spans;
  }
}

const andKeys = (text: string, known: Span[]): Span[] =>
  mayHoldKey(text) ? known.concat(spansUnderEscapes(text, keySpansIn)) : known;

function withStars(text: string, spans: Span[]): string {
  if (spans.length === 0) return text;
  let masked = "";
  let shownFrom = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= shownFrom) masked += `${text.slice(shownFrom, start)}***`;
    shownFrom = Math.max(shownFrom, end);
  }
  return masked + text.slice(shownFrom);
}

/** The secrets of one run. They are hidden when text is written; metrics always see the text as it was. */
export class Secrets {
  /** Each secret, and whether it is certain to be one. */
  private readonly known = new Map<string, boolean>();
  private readonly all = new Finder();
  private readonly unlikeNames = new Finder();

  /** `isCertain` is false for a value that is hidden only as a precaution, such as that of an ordinary header. */
  add(value: string | undefined, { isCertain = true } = {}): void {
    const secret = value?.trim();
    if (!secret || secret.length < SHORTEST) return;
    if (this.known.get(secret) || (this.known.has(secret) && !isCertain)) return;
    this.known.set(secret, isCertain);
    this.all.add(secret);
    if (!(isCertain ? ONE_WORD : NAME_LIKE).test(secret)) this.unlikeNames.add(secret);
    // Output is passed on line by line, so a key of several lines is never seen whole.
    for (const line of secret.split(/\r?\n|\\n/)) if (line.trim().length >= SHORTEST_LINE) this.add(line);
  }

  mask(text: string): string {
    return withStars(text, andKeys(text, this.all.spansIn(text)));
  }

  /**
   * For ids, keys and the names of tools. They are not free text, so only what could not be there by chance is hidden.
   * Ids are many and look random, so shapes are looked for only in a name that `isFreeForm`.
   */
  maskName(name: string, isFreeForm = false): string {
    const known = this.unlikeNames.spansIn(name);
    return withStars(name, isFreeForm ? andKeys(name, known) : known);
  }
}
