// Puts spans, in whatever order they came, together into what each user said.
import { MAX_DEPTH } from "../../model/json.ts";
import { appendTo } from "../../model/lists.ts";
import type { Span } from "./otlp.ts";
import { conversationIdOf, isAgentsWork, isToolRun, plainInputOf, type Said, saidIn } from "./span-messages.ts";

/** One call of the agent. `said` ends with the message that it answers, and may hold the earlier ones. */
interface AgentRun {
  traceId: string;
  conversationId?: string;
  said: Said[];
  lineages: Lineage[];
}

/** A span, after its ancestors. */
type Lineage = Span[];

export interface Conversation {
  /** The user's messages, oldest first. */
  said: Said[];
  lineages: Lineage[];
}

const startsWith = (whole: Said[], start: Said[]): boolean =>
  start.length <= whole.length && start.every((text, at) => text === whole[at]);

/** For each outermost span of an agent's work, the spans at and under it, in order of time. */
function lineagesByRun(spans: Span[]): Map<Span, Lineage[]> {
  const byId = new Map(spans.map((span) => [`${span.traceId}/${span.id}`, span]));
  const parentOf = (span: Span): Span | undefined => byId.get(`${span.traceId}/${span.parentId}`);
  const runs = new Map<Span, Lineage[]>();
  for (const span of [...byId.values()].filter(isAgentsWork).sort((a, b) => Number(a.start - b.start))) {
    const lineage = [span];
    for (let above = parentOf(span); above && lineage.length < MAX_DEPTH; above = parentOf(above))
      lineage.unshift(above);
    const top = lineage.find(isAgentsWork) as Span;
    appendTo(runs, top, lineage);
  }
  return runs;
}

function runOf(top: Span, lineages: Lineage[]): AgentRun {
  const calls = lineages
    .map((lineage) => ({ lineage, said: saidIn(lineage.at(-1) as Span) }))
    .filter(({ said }) => said.length > 0);
  // Deeper calls are those of tools and sub-agents, whose "user" is the agent.
  const depth = calls.reduce((least, { lineage }) => Math.min(least, lineage.length), Infinity);
  const outermost = calls.filter(({ lineage }) => lineage.length === depth);
  const heard = outermost.reduce((known: Said[], { said }) => (startsWith(said, known) ? said : known), []);
  const input = plainInputOf(top);
  const named = (outermost[0]?.lineage ?? lineages[0] ?? []).map(conversationIdOf);
  return {
    traceId: top.traceId,
    conversationId: named.find(Boolean),
    said: input === undefined || heard.at(-1) === input ? heard : [input],
    lineages,
  };
}

/** The messages of `said` that come after those that it repeats from the end of `known`. */
function newMessages(known: Said[], said: Said[]): Said[] {
  for (let overlap = Math.min(known.length, said.length - 1); overlap > 0; overlap--)
    if (startsWith(said, known.slice(-overlap))) return said.slice(overlap);
  return said;
}

function joinRuns(runs: AgentRun[]): Said[] {
  const known: Said[] = [];
  for (const [at, { said, traceId }] of runs.entries()) {
    // A retry, or a further model call of the same turn, has nothing new. A second "yes" in another trace has.
    const isRepeat = startsWith(said, known.slice(-said.length)) && said.length <= known.length;
    if (isRepeat && (said.length > 1 || runs[at - 1]?.traceId === traceId)) continue;
    // The user went back and put an earlier message differently.
    if (said.length > 1 && said.length <= known.length && startsWith(known, said.slice(0, -1))) known.length = 0;
    known.push(...newMessages(known, said));
  }
  // A turn whose messages were not recorded leaves a hole, unless a later one repeats the whole history.
  const hasHole = runs.some(({ said }) => said.length === 0) && known.length < runs.length;
  return hasHole ? [null] : known;
}

/** Runs that name no conversation are joined by their history. */
export function conversationsIn(spans: Span[]): Conversation[] {
  const conversations: AgentRun[][] = [];
  const byId = new Map<string, AgentRun[]>();
  const byHistory = new Map<string, AgentRun[][]>();
  const latestInTrace = new Map<string, AgentRun>();
  for (const [top, lineages] of lineagesByRun(spans)) {
    const run = runOf(top, lineages);
    const { conversationId: id, said, traceId } = run;
    const history = JSON.stringify(said);
    // With no span for the agent, the model calls and tools of one turn stand side by side.
    const alike = id ? undefined : byHistory.get(history)?.at(-1)?.at(-1);
    const sameTurn = isToolRun(top) ? latestInTrace.get(traceId) : alike;
    if (sameTurn?.traceId === traceId) {
      for (const lineage of lineages) sameTurn.lineages.push(lineage);
      latestInTrace.set(traceId, sameTurn);
      continue;
    }
    latestInTrace.set(traceId, run);
    const earlier = id ? byId.get(id) : said.length > 1 && byHistory.get(JSON.stringify(said.slice(0, -1)))?.pop();
    const runs = earlier || [];
    if (!earlier) conversations.push(runs);
    runs.push(run);
    if (id) byId.set(id, runs);
    else appendTo(byHistory, history, runs);
  }
  return conversations.map((runs) => ({ said: joinRuns(runs), lineages: runs.flatMap((run) => run.lineages) }));
}
