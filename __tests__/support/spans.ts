/** A span in OTLP's JSON, whose attributes are all text. */
export const span = (traceId, spanId, parentSpanId, time, attributes) => ({
  ...{ traceId, spanId, parentSpanId, startTimeUnixNano: String(1_790_000_000_000_000_000n + BigInt(time)) },
  attributes: Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
});

export const exported = (spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
