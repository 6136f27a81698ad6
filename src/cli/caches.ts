import path from "node:path";
import type { Setup } from "../config/setup.ts";
import type { Host } from "../engine/host.ts";
import { VerdictCache } from "../judges/verdict-cache.ts";
import { fingerprint } from "../model/json.ts";
import { limitsIn } from "../results/limits-file.ts";

/** What the command keeps from one run to the next, in the project's own folder. Each name has caches of its own. */
export function cachesOf({ options, project }: Setup, name = options.name): Pick<Host, "verdictCache" | "limits"> {
  if (!options.cache) return {};
  const suffix = name ? `-${fingerprint(name)}` : "";
  const folder = path.join(project.root, "artifacts", "cache");
  return {
    verdictCache: new VerdictCache(path.join(folder, `verdicts${suffix}.txt`), Promise.resolve()),
    limits: limitsIn(path.join(folder, `limits${suffix}.json`)),
  };
}
