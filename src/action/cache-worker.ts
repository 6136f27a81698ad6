import { restoreCache, saveCache } from "@actions/cache";
import { serve } from "../workers/node/serve.ts";

export interface CacheAnswer {
  /** The key that was restored. */
  key?: string;
  problem?: string;
}

// The library logs its failures as workflow commands and does not throw them, so in this process of its own they are
// collected from its output: https://github.com/actions/toolkit/issues/1157
let problem: string | undefined;
process.stdout.write = (text: string | Uint8Array): boolean => {
  problem ??= /^(?:::(?:warning|error)::|\[warning\]|(?=Failed to save))(.*)/.exec(String(text))?.[1];
  return true;
};

serve({
  async restore({ folder, keys: [key = "", ...fallbacks] }: { folder: string; keys: string[] }): Promise<CacheAnswer> {
    return { key: await restoreCache([folder], key, [key, ...fallbacks]), problem };
  },
  async save({ folder, key }: { folder: string; key: string }): Promise<CacheAnswer> {
    await saveCache([folder], key);
    return { problem };
  },
});
