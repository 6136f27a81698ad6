import type { GitHubEvent } from "./github.ts";
import { type Reply, type Request, type Script, serve } from "./server.ts";

export const RUNTIME_TOKEN = "dummy-runtime-token-for-tests";

const SERVICE = "/twirp/github.actions.results.api.v1.CacheService/";

const DEFAULT_REF = "refs/heads/main";

/**
 * The runtime token of a run. As on GitHub, it names the refs whose entries the run may read, in order: its own, then
 * that of its pull request's base branch. The default branch comes last for all, and its own runs get the bare token.
 */
export function runtimeTokenFor({ ref, payload }: GitHubEvent): string {
  const base = (payload as Request["json"]).pull_request?.base?.ref;
  const refs = base ? [ref, `refs/heads/${base}`] : [ref];
  return ref === DEFAULT_REF ? RUNTIME_TOKEN : [RUNTIME_TOKEN, ...refs].join(":");
}

const scopesOf = ({ headers }: Request): string[] => [
  ...String(headers.authorization).split(":").slice(1),
  DEFAULT_REF,
];

export interface CacheEntry {
  /** The ref of the run that saved it. */
  scope: string;
  key: string;
  /** The client's hash of the paths and the compression. An entry is found only under the same one. */
  version: string;
  archive: Buffer;
  complete: boolean;
}

/**
 * Stands in for the cache service that github.com runs (protocol 2), for the real @actions/cache. Keys are
 * immutable, and a prefix finds the newest entry. A run writes to its own scope alone, and all of its keys are tried in
 * one scope before the next. `script` sees each request first.
 */
export async function startActionsCache(script?: Script) {
  const entries: CacheEntry[] = [];
  const urlOf = (entry: CacheEntry): string => `${server.url}/account/archives/${entries.indexOf(entry)}`;

  function find(keys: string[], version: string, scope: string): CacheEntry | undefined {
    const usable = entries.filter((entry) => entry.complete && entry.version === version && entry.scope === scope);
    const match = (key: string) =>
      usable.find((entry) => entry.key === key) ?? usable.findLast((entry) => entry.key.startsWith(key));
    return keys.map(match).find(Boolean);
  }

  function call(
    method: string,
    { key, version, restore_keys = [] }: Request["json"],
    scopes: string[],
  ): Reply | undefined {
    const [scope = DEFAULT_REF] = scopes;
    const existing = entries.find((entry) => entry.key === key && entry.version === version && entry.scope === scope);
    if (method === "GetCacheEntryDownloadURL") {
      const found = scopes.map((readable) => find([key, ...restore_keys], version, readable)).find(Boolean);
      return { json: found ? { ok: true, signed_download_url: urlOf(found), matched_key: found.key } : { ok: false } };
    }
    if (method === "CreateCacheEntry") {
      if (existing) return { status: 409, json: { code: "already_exists", msg: "That key is taken." } };
      const entry = { scope, key, version, archive: Buffer.alloc(0), complete: false };
      entries.push(entry);
      return { json: { ok: true, signed_upload_url: urlOf(entry) } };
    }
    if (method !== "FinalizeCacheEntryUpload" || !existing) return undefined;
    existing.complete = true;
    return { json: { ok: true, entry_id: String(entries.indexOf(existing) + 1) } };
  }

  function route(request: Request): Reply | undefined {
    const { method, path, json, bytes } = request;
    if (path.startsWith(SERVICE)) return call(path.slice(SERVICE.length), json, scopesOf(request));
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
