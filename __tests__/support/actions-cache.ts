import { type Reply, type Request, type Script, serve } from "./server.ts";

export const RUNTIME_TOKEN = "dummy-runtime-token-for-tests";

const SERVICE = "/twirp/github.actions.results.api.v1.CacheService/";

export interface CacheEntry {
  key: string;
  /** The client's hash of the paths and the compression. An entry is found only under the same one. */
  version: string;
  archive: Buffer;
  complete: boolean;
}

/**
 * Stands in for the cache service that github.com runs (protocol 2), for the real @actions/cache. Keys are
 * immutable, and a prefix finds the newest entry. Branch scopes are not modelled. `script` sees each request first.
 */
export async function startActionsCache(script?: Script) {
  const entries: CacheEntry[] = [];
  const urlOf = (entry: CacheEntry): string => `${server.url}/account/archives/${entries.indexOf(entry)}`;

  function find(keys: string[], version: string): CacheEntry | undefined {
    const usable = entries.filter((entry) => entry.complete && entry.version === version);
    const match = (key: string) =>
      usable.find((entry) => entry.key === key) ?? usable.findLast((entry) => entry.key.startsWith(key));
    return keys.map(match).find(Boolean);
  }

  function call(method: string, { key, version, restore_keys = [] }: Request["json"]): Reply | undefined {
    const existing = entries.find((entry) => entry.key === key && entry.version === version);
    if (method === "GetCacheEntryDownloadURL") {
      const found = find([key, ...restore_keys], version);
      return { json: found ? { ok: true, signed_download_url: urlOf(found), matched_key: found.key } : { ok: false } };
    }
    if (method === "CreateCacheEntry") {
      if (existing) return { status: 409, json: { code: "already_exists", msg: "That key is taken." } };
      const entry = { key, version, archive: Buffer.alloc(0), complete: false };
      entries.push(entry);
      return { json: { ok: true, signed_upload_url: urlOf(entry) } };
    }
    if (method !== "FinalizeCacheEntryUpload" || !existing) return undefined;
    existing.complete = true;
    return { json: { ok: true, entry_id: String(entries.indexOf(existing) + 1) } };
  }

  function route({ method, path, json, bytes }: Request): Reply | undefined {
    if (path.startsWith(SERVICE)) return call(path.slice(SERVICE.length), json);
    const entry = entries[Number(path.split("/").at(-1))];
    if (!entry) return undefined;
    if (method !== "PUT") return { body: entry.archive, headers: { "content-length": String(entry.archive.length) } };
    entry.archive = bytes;
    return { status: 201 };
  }

  const server = await serve(
    async (request): Promise<Reply | undefined> => (await cache.script?.(request)) ?? route(request),
  );
  const env = {
    ACTIONS_CACHE_SERVICE_V2: "true",
    ACTIONS_RESULTS_URL: `${server.url}/`,
    ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
  };
  const cache = Object.assign(server, { script, entries, env });
  return cache;
}
