// All that replay leaves out when it compares two requests. The list is closed: a name belongs here only if no model
// reads it and it cannot choose the model. A name that is missing costs a live call; one too many lets a change through.
import { anthropic } from "./formats/anthropic.ts";
import type { Format } from "./formats/format.ts";
import { itemsOf, type Member, membersOf, objectOf } from "./json-source.ts";

/** Credentials, and the account that pays. `key-source.ts` compares where they come from. */
export const CREDENTIAL_HEADERS = [
  ...["authorization", "api-key", "x-api-key", "x-goog-api-key"],
  ...["openai-organization", "openai-project", "anthropic-workspace-id", "x-goog-user-project"],
];

export const UNREAD_HEADERS = new Set([
  ...CREDENTIAL_HEADERS,
  ...["proxy-authorization", "cookie"],
  // The connection, and how the bytes travel.
  ...["connection", "proxy-connection", "keep-alive", "te", "expect"],
  ...["content-length", "transfer-encoding", "content-encoding", "accept-encoding"],
  // Which SDK sends it, from what machine, and at which try. Its timeout is compared: a replay would meet one that is too short.
  ...["user-agent", "x-goog-api-client"],
  ...["lang", "package-version", "os", "arch", "runtime", "runtime-version"].map((name) => `x-stainless-${name}`),
  ...["async", "helper", "helper-method", "raw-response", "retry-count"].map((name) => `x-stainless-${name}`),
  // Tracing, and the ids of requests.
  ...["traceparent", "tracestate", "baggage", "sentry-trace", "x-cloud-trace-context", "x-amzn-trace-id"],
  ...["b3", "x-b3-traceid", "x-b3-spanid", "x-b3-parentspanid", "x-b3-sampled"],
  ...["trace-id", "parent-id", "sampling-priority", "tags"].map((name) => `x-datadog-${name}`),
  ...["x-request-id", "x-client-request-id", "x-ms-client-request-id", "idempotency-key"],
]);

/** In the path to one of Vertex's public models, the project is only the account that pays. */
export const UNREAD_PROJECT = /(?<=^\/v\w+\/projects\/)[^/]+(?=\/locations\/[^/]+\/publishers\/)/;

/** Google takes its API key in the query too. */
export const isUnreadParameter = (parameter: string): boolean => parameter.startsWith("key=");

/** At the top of a body, these steer the provider's cache and its checks for abuse. */
const UNREAD_SETTINGS = ['"prompt_cache_key"', '"user"', '"safety_identifier"'];
const UNREAD_METADATA = '"user_id"';
const CACHE_MARK = '"cache_control"';

const mapItems = (json: string, map: (item: string) => string): string =>
  json.startsWith("[") ? `[${itemsOf(json).map(map).join()}]` : json;

const mapMembers = (json: string, map: (members: Member[]) => Member[]): string =>
  json.startsWith("{") ? objectOf(map(membersOf(json))) : json;

const without = (name: string, members: Member[]): Member[] => members.filter(([key]) => key !== name);

const mapContent = (members: Member[], map: (block: string) => string): Member[] =>
  members.map(([key, value]) => [key, key === '"content"' ? mapItems(value, map) : value]);

const unmarked = (json: string): string => mapMembers(json, (members) => without(CACHE_MARK, members));

const unmarkedBlock = (block: string): string =>
  mapMembers(block, (members) => {
    const isResult = members.some(([key, value]) => key === '"type"' && value === '"tool_result"');
    return without(CACHE_MARK, isResult ? mapContent(members, unmarked) : members);
  });

/** Anthropic defines the mark on the body, a tool, a block, and a block of a tool's result. Anywhere else it is data. */
function withoutCacheMarks([key, value]: Member): Member[] {
  if (key === CACHE_MARK) return [];
  if (!value.includes(CACHE_MARK)) return [[key, value]];
  if (key === '"tools"' || key === '"system"') return [[key, mapItems(value, unmarked)]];
  const unmarkedMessage = (message: string): string =>
    mapMembers(message, (members) => mapContent(members, unmarkedBlock));
  return [[key, key === '"messages"' ? mapItems(value, unmarkedMessage) : value]];
}

/** The members of a body, without what the model never reads. */
export function withoutUnread(members: Member[], format: Format): Member[] {
  return members.flatMap(([key, value]): Member[] => {
    if (UNREAD_SETTINGS.includes(key)) return [];
    if (key !== '"metadata"') return format === anthropic ? withoutCacheMarks([key, value]) : [[key, value]];
    const rest = mapMembers(value, (inner) => without(UNREAD_METADATA, inner));
    return rest === "{}" ? [] : [[key, rest]];
  });
}
