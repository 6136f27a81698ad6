// OpenTelemetry's JSON form of spans.
import { isObject, type JsonObject, objectsIn } from "../../model/content.ts";
import { tryJson } from "../../model/json.ts";

export interface Span {
  traceId: string;
  id: string;
  parentId?: string;
  /** In nanoseconds, which need more digits than a number has. */
  start: bigint;
  /** Its own, and those of its events. */
  attributes: JsonObject;
  /** If its status is an error, the message, which may be empty. */
  failure?: string;
}

function plainValue(wrapped: unknown): unknown {
  const [[kind = "", value] = []] = Object.entries(isObject(wrapped) ? wrapped : {});
  const inner = isObject(value) ? value.values : undefined;
  if (kind.startsWith("array")) return objectsIn(inner).map(plainValue);
  // OTLP writes integers as text.
  if (kind.startsWith("int")) return tryJson(String(value)) ?? value;
  return kind.startsWith("kvlist") ? attributesOf(inner) : value;
}

const attributesOf = (list: unknown): JsonObject =>
  Object.fromEntries(objectsIn(list).map(({ key, value }) => [key, plainValue(value)]));

function readSpan(span: JsonObject): Span {
  const start = String(span.startTimeUnixNano ?? span.start_time_unix_nano);
  const ofEvents = objectsIn(span.events).flatMap((event) => objectsIn(event.attributes));
  const { code, message = "" } = isObject(span.status) ? span.status : {};
  return {
    traceId: String(span.traceId ?? span.trace_id),
    id: String(span.spanId ?? span.span_id),
    parentId: (span.parentSpanId ?? span.parent_span_id)?.toString(),
    start: /^\d+$/.test(start) ? BigInt(start) : 0n,
    attributes: attributesOf([...ofEvents, ...objectsIn(span.attributes)]),
    ...((code === 2 || code === "STATUS_CODE_ERROR") && { failure: String(message) }),
  };
}

/** The spans of one export request, or undefined when the value is not one. Tempo calls the resources `batches`. */
export function spansIn(request: unknown): Span[] | undefined {
  const resources = isObject(request) && (request.resourceSpans ?? request.resource_spans ?? request.batches);
  if (!Array.isArray(resources)) return undefined;
  return objectsIn(resources)
    .flatMap((resource) => objectsIn(resource.scopeSpans ?? resource.scope_spans))
    .flatMap((scope) => objectsIn(scope.spans))
    .map(readSpan);
}
