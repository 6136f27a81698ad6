import path from "node:path";
import type { Setup } from "../config/setup.ts";
import type { Suite } from "../config/suite.ts";
import { canReplay } from "../engine/can-replay.ts";
import type { Host } from "../engine/host.ts";
import { VerdictCache } from "../judges/verdict-cache.ts";
import { fingerprint } from "../model/json.ts";
import { limitsIn } from "../results/limits-file.ts";
import { readRecordings, writeRecordings } from "../results/recordings-file.ts";
import type { Runtime } from "../runtime/runtime.ts";

function cacheFile({ options, project }: Setup, kind: string, ending: string, name = options.name): string {
  return path.join(project.root, "artifacts", "cache", `${kind}${name ? `-${fingerprint(name)}` : ""}.${ending}`);
}

export function recordingsOf(suite: Suite, runtime: Runtime): Host["recordings"] {
  const { replay, shard } = suite.options;
  const file = cacheFile(suite, shard ? `recordings-${shard.index}of${shard.count}` : "recordings", "jsonl");
  // Only a run that replays, or that plays some of the cases, has a use for the last one's.
  const earlier = canReplay(suite) && (replay || suite.chosenFrom) ? readRecordings(file, runtime) : undefined;
  if (replay && !earlier)
    runtime.log.warn(
      "There is nothing to replay, so this run is live. A run leaves recordings if it starts the agent, sees its model calls, and has the cache on.",
    );
  if (!canReplay(suite)) return undefined;
  return { role: "laptop", earlier: Promise.resolve(earlier), keep: (recordings) => writeRecordings(file, recordings) };
}

/** What the command keeps from one run to the next, in the project's own folder. Each name has caches of its own. */
export function cachesOf(setup: Setup, name?: string): Pick<Host, "verdictCache" | "limits"> {
  if (!setup.options.cache) return {};
  return {
    verdictCache: new VerdictCache(cacheFile(setup, "verdicts", "txt", name), Promise.resolve()),
    limits: limitsIn(cacheFile(setup, "limits", "json", name)),
  };
}
