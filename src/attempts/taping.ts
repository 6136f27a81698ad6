// The tap, as a step around each attempt.
import { type AgentSettings, agentSettings, agentType, type Setup } from "../config/setup.ts";
import { textOf } from "../model/content.ts";
import { needsModel } from "../model/failure.ts";
import type { Reply } from "../model/transcript.ts";
import { withModelCalls } from "../tap/reading/shown.ts";
import { Caller, type Tap } from "../tap/tap.ts";
import { Tape, type TapeOptions } from "../tap/tape.ts";
import type { Clock } from "../tap/times.ts";
import type { Track } from "../tap/track.ts";
import type { LifeCycle, LiveAttempt } from "./life-cycle.ts";

const UNSEEN_CALLS =
  "The agent reports model calls that did not go through the tap, so its attempts are neither recorded nor replayed. Its client may ignore HTTPS_PROXY, or have a base URL that no usual variable names.";

const reportsNoCalls = ({ protocol = "openai-chat", tool_calls }: AgentSettings): boolean =>
  protocol.startsWith("openai") && !tool_calls;

/** Adds to a turn's reply what only its model calls show. `from` is the number of calls before the turn. */
export async function withCallsSeen(reply: Reply, track: Track, from: number): Promise<Reply> {
  await track.settle();
  if (!track.hasGaps) return withModelCalls(reply, track.calls.slice(from));
  // A call that was not seen may have asked for a tool.
  return reply.unseen?.includes("tool_calls") ? { ...reply, unseen: [...reply.unseen, "some_calls"] } : reply;
}

interface Twin {
  mustBeKnown: boolean;
  ended: Promise<void>;
  end(): void;
}

export class Taping implements LifeCycle {
  readonly caller: Caller;
  /** When the agent was last started. */
  loading: Clock["loading"];
  private readonly tap: Tap;
  private readonly hasServer: boolean;
  private readonly readsCallsFromTap: boolean;
  /** By their first message, the attempts that are under way. */
  private readonly twins = new Map<string, Map<LiveAttempt, Twin>>();

  /** `needsToolCalls` tells that a metric does. */
  constructor(tap: Tap, setup: Setup, needsToolCalls: boolean) {
    const type = agentType(setup.config);
    this.tap = tap;
    this.caller = new Caller(tap);
    this.hasServer = type !== "module" || agentSettings(setup).command !== undefined;
    this.readsCallsFromTap = needsToolCalls && type === "http" && reportsNoCalls(agentSettings(setup));
  }

  async beforeAttempt(attempt: LiveAttempt): Promise<void> {
    const options: TapeOptions = { isKeyless: this.tap.placeholders !== undefined, ...attempt.taping };
    await this.waitForTwins(attempt, Boolean(options.recording ?? attempt.taping?.mustKeep));
    attempt.tape = new Tape(options, { startedAt: attempt.startedAt, loading: this.loading });
    this.caller.begin(attempt.seed.attempt.id, attempt.tape.agent);
  }

  async afterAttempt(attempt: LiveAttempt): Promise<void> {
    const { seed, tape, transcript, testCase } = attempt;
    await this.caller.end(seed.attempt.id);
    const twins = this.twins.get(textOf(testCase.opening));
    twins?.get(attempt)?.end();
    twins?.delete(attempt);
    if (twins?.size === 0) this.twins.delete(textOf(testCase.opening));
    if (!tape) return;
    const { live, replayed, wasCutOff, hasGaps } = tape.agent;
    if (wasCutOff && (this.tap.placeholders || attempt.taping?.isKeyless)) {
      // An agent that fails on our refusal of its call has not crashed.
      attempt.failure = undefined;
      throw needsModel();
    }
    if (hasGaps || (transcript.usage?.calls ?? 0) <= live.calls + replayed.calls) return;
    tape.agent.hasGaps = true;
    this.tap.tellOnce(UNSEEN_CALLS);
  }

  /** Calls with no tag to trust are known by the case's words, so an attempt whose calls must be known has those to itself. */
  private async waitForTwins(attempt: LiveAttempt, isTaped: boolean): Promise<void> {
    const opening = textOf(attempt.testCase.opening);
    const twins = this.twins.get(opening) ?? new Map<LiveAttempt, Twin>();
    const mustBeKnown = this.hasServer ? isTaped || this.readsCallsFromTap : this.caller.doTagsMislead;
    const earlier = [...twins.values()].filter((twin) => mustBeKnown || twin.mustBeKnown);
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.twins.set(opening, twins.set(attempt, { mustBeKnown, ended, end }));
    await Promise.all(earlier.map((twin) => twin.ended));
  }
}
