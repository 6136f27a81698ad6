import type { Crashes, LoadLevel } from "../../model/tally.ts";

/** How one try of the change's agent went. */
export interface TryOutcome {
  crashed: boolean;
  /** The most calls that were in flight with it, itself included. */
  load: number;
  /** The calls in flight when it started. Set only on a case's very first try. */
  firstAt?: number;
  /** It was made at a low load, only to see whether the agent would crash. */
  isCalmReplay?: boolean;
}

function count(levels: Map<number, LoadLevel>, load: number, crashed: boolean): void {
  const { attempts = 0, crashes = 0 } = levels.get(load) ?? {};
  levels.set(load, { load, attempts: attempts + 1, crashes: crashes + Number(crashed) });
}

const inOrder = (levels: Map<number, LoadLevel>): LoadLevel[] => [...levels.values()].sort((a, b) => a.load - b.load);

/** Adds outcomes up by load. */
export class CrashLog {
  rush: LoadLevel | undefined;
  example: string | undefined;
  private readonly all = new Map<number, LoadLevel>();
  private readonly firstTries = new Map<number, LoadLevel>();
  private readonly calmReplays = new Map<number, LoadLevel>();

  add({ crashed, load, firstAt, isCalmReplay }: TryOutcome): void {
    count(isCalmReplay ? this.calmReplays : this.all, load, crashed);
    if (firstAt) count(this.firstTries, firstAt, crashed);
  }

  withLimit(max_error_rate: number): Crashes {
    return {
      max_error_rate,
      by_load: inOrder(this.all),
      first_tries: inOrder(this.firstTries),
      calm_replays: inOrder(this.calmReplays),
      rush: this.rush,
      example: this.example,
    };
  }
}

const addLevels = (total: LoadLevel, more: LoadLevel): LoadLevel => ({
  load: more.load,
  attempts: total.attempts + more.attempts,
  crashes: total.crashes + more.crashes,
});

/** The shards' records as one. */
export function mergeCrashes(parts: Crashes[]): Crashes | undefined {
  const [first] = parts;
  if (!first) return undefined;
  const rushes = parts.flatMap(({ rush }) => rush ?? []);
  return {
    max_error_rate: first.max_error_rate,
    by_load: parts.flatMap(({ by_load }) => by_load),
    first_tries: parts.flatMap(({ first_tries }) => first_tries),
    calm_replays: parts.flatMap(({ calm_replays }) => calm_replays),
    example: parts.find(({ example }) => example)?.example,
    rush: rushes.length > 0 ? rushes.reduce(addLevels) : undefined,
  };
}
