// How the agent's instruction, tools and model differ between the two sides.
import { diffLines, diffWordsWithSpace } from "diff";
import { isObject, type JsonObject } from "../../model/content.ts";
import type { AgentSetup } from "../../model/events.ts";
import { canonicalJson } from "../../model/json.ts";
import { clip } from "../../model/text.ts";
import { TIME, withTimes } from "../../model/times.ts";
import type { Transcript } from "../../model/transcript.ts";
import { contrast } from "./contrast.ts";
import { codeList, type Phrase, phrase } from "./phrase.ts";

/** Finding a longer list of edits takes too long, and nobody could read it. */
const MOST_EDITS = 1000;
/** A new version of a framework may rewrite every tool in the same way. */
const MOST_TOOLS_SHOWN = 3;
/** How much unchanged text is kept on each side of an edit. */
const CONTEXT_CHARS = 60;

/** Unchanged text this short between two edits, such as " the ", is part of one rewritten phrase. */
const GAP_CHARS = 6;
/** A date counts from its midnight, in any zone. */
const NEAR_TODAY_MS = 2 * 86_400_000;

export interface Edit {
  kind: "same" | "removed" | "added";
  text: string;
}

export interface SetupDifference {
  kind: "model" | "instruction" | "tools-removed" | "tools-added" | "tools-changed";
  /** Such as "The model changed from `a` to `b`". */
  words: Phrase;
  /** For an instruction or tools that changed: the edits word by word, with long unchanged stretches cut. */
  edits?: Edit[];
  /** The same edits as lines that start with `- ` or `+ `. */
  lines?: string[];
}

function editsBetween(before: string, after: string): Edit[] {
  const limit = { maxEditLength: MOST_EDITS };
  const changes = diffWordsWithSpace(before, after, limit) ?? diffLines(before, after, limit);
  if (changes)
    return changes.map(({ added, removed, value }) => ({
      kind: added ? "added" : removed ? "removed" : "same",
      text: value,
    }));
  return [
    { kind: "removed", text: before },
    { kind: "added", text: after },
  ];
}

/** A rewritten phrase as one removal and one addition, which reads better than words that alternate. */
function inPhrases(edits: Edit[]): Edit[] {
  const phrases: Edit[] = [];
  let [removed, added] = ["", ""];
  const close = (): void => {
    [removed, added] = contrast(removed, added, Infinity);
    if (removed) phrases.push({ kind: "removed", text: removed });
    if (added) phrases.push({ kind: "added", text: added });
    [removed, added] = ["", ""];
  };
  for (const [at, { kind, text }] of edits.entries()) {
    const isGap = text.length <= GAP_CHARS && at > 0 && at < edits.length - 1;
    if (kind === "same" && !isGap) {
      close();
      phrases.push({ kind, text });
      continue;
    }
    if (kind !== "added") removed += text;
    if (kind !== "removed") added += text;
  }
  close();
  return phrases;
}

/** Passages that each hold edits that are near one another, with some of the text around them. */
function passagesOf(edits: Edit[]): Edit[][] {
  const passages: Edit[][] = [[]];
  for (const [at, edit] of edits.entries()) {
    const [isFirst, isLast] = [at === 0, at === edits.length - 1];
    if (edit.kind !== "same" || edit.text.length <= CONTEXT_CHARS * (isFirst || isLast ? 1 : 2)) {
      passages.at(-1)?.push(edit);
      continue;
    }
    const head = edit.text.slice(0, CONTEXT_CHARS).replace(/\s+\S*$/, "");
    const tail = edit.text.slice(-CONTEXT_CHARS).replace(/^\S*\s+/, "");
    if (!isFirst) passages.at(-1)?.push({ kind: "same", text: `${head} …` });
    if (!isLast) passages.push([{ kind: "same", text: `… ${tail}` }]);
  }
  return passages.filter((passage) => passage.length > 0);
}

function linesOf(passage: Edit[]): string[] {
  const side = (sign: string, without: Edit["kind"]): string[] => {
    const text = passage.flatMap((edit) => (edit.kind === without ? [] : edit.text)).join("");
    return text.trim() ? [`${sign} ${clip(text.replace(/\s+/g, " ").trim(), 1000)}`] : [];
  };
  return [...side("-", "added"), ...side("+", "removed")];
}

function editsIn(texts: [before: string, after: string][]): Pick<SetupDifference, "edits" | "lines"> {
  const passages = texts.flatMap(([before, after]) => passagesOf(inPhrases(editsBetween(before, after))));
  const edits = passages.flatMap((passage, at): Edit[] =>
    at > 0 ? [{ kind: "same", text: "\n" }, ...passage] : passage,
  );
  return { edits, lines: passages.flatMap(linesOf) };
}

/** Many agents put the time in their instruction. A time with seconds, or near today, was read from the clock and is no edit. */
function withClockOf(after: string, before: string): string {
  const [old, now] = [[...before.matchAll(TIME)], [...after.matchAll(TIME)]];
  const times = now.map(([written, , date = "", time = ""], at) => {
    const isClock = /:\d\d:/.test(time) || Math.abs(Date.parse(date) - Date.now()) < NEAR_TODAY_MS;
    return isClock ? written : (old[at]?.[0] ?? written);
  });
  return old.length === now.length ? withTimes(before, times.values()) : before;
}

function ofInstruction(before: unknown, after: unknown, whose: Phrase): SetupDifference[] {
  if (typeof before !== "string" || typeof after !== "string") return [];
  const [old, now] = [withClockOf(after, before).trim(), after.trim()];
  const words = ["The instruction", ...whose, " changed"];
  return old === now ? [] : [{ kind: "instruction", words, ...editsIn([[old, now]]) }];
}

/** Each tool's declaration by its name. A model's built-in tool is an object with one key, such as `google_search`. */
function declarationsOf(tools: unknown[]): Map<string, string> {
  const declarations = tools.flatMap((tool): JsonObject[] => {
    if (!isObject(tool)) return [{ name: tool }];
    const listed = tool.function_declarations ?? tool.functionDeclarations;
    return Array.isArray(listed) ? listed.filter(isObject) : [isObject(tool.function) ? tool.function : tool];
  });
  return new Map(declarations.map((one) => [String(one.name ?? Object.keys(one)[0]), canonicalJson(one)]));
}

function ofTools(before: unknown, after: unknown, whose: Phrase): SetupDifference[] {
  if (!Array.isArray(before) || !Array.isArray(after)) return [];
  const [old, now] = [declarationsOf(before), declarationsOf(after)];
  const changed = [...now.keys()].filter((name) => old.has(name) && old.get(name) !== now.get(name));
  const lists: [SetupDifference["kind"], string, string[]][] = [
    ["tools-removed", "removed", [...old.keys()].filter((name) => !now.has(name))],
    ["tools-added", "added", [...now.keys()].filter((name) => !old.has(name))],
    ["tools-changed", "with another description or other parameters", changed],
  ];
  return lists.flatMap(([kind, what, names]) => {
    if (names.length === 0) return [];
    const words = ["Tools", ...whose, ` ${what}: `, ...codeList(names)];
    if (kind !== "tools-changed") return { kind, words };
    const shown = names.slice(0, MOST_TOOLS_SHOWN);
    return { kind, words, ...editsIn(shown.map((name) => [old.get(name) ?? "", now.get(name) ?? ""])) };
  });
}

function ofModels(base: Transcript, change: Transcript): SetupDifference[] {
  const [old, now] = [base, change].map(({ usage }) => Object.keys(usage?.models ?? {}).sort()) as [string[], string[]];
  // A model that only one side called may belong to a sub-agent that the other side did not need.
  const [gone, added] = [old.filter((name) => !now.includes(name)), now.filter((name) => !old.includes(name))];
  if (gone.length === 0 || added.length === 0) return [];
  return [{ kind: "model", words: ["The model changed from ", ...codeList(gone), " to ", ...codeList(added)] }];
}

/** Takes two transcripts of one case, since an instruction can be filled in from the case. What a side does not tell is left out. */
export function setupDifferences(base: Transcript, change: Transcript): SetupDifference[] {
  const agents = Object.entries(change.agents ?? {});
  const before = new Map<string | undefined, AgentSetup>(Object.entries(base.agents ?? {}));
  const ofAgents = agents.flatMap(([name, now]) => {
    const old = before.get(name) ?? (name === change.agentName ? before.get(base.agentName) : undefined);
    const whose = agents.length > 1 ? phrase` of ${name}` : [];
    return [...ofInstruction(old?.instruction, now?.instruction, whose), ...ofTools(old?.tools, now?.tools, whose)];
  });
  return [...ofModels(base, change), ...ofAgents];
}
