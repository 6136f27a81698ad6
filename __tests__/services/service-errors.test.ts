import * as fc from "fast-check";
import { expect, test } from "vitest";
import { classify, reportedFailure } from "../../src/services/service-errors.ts";

test.each([
  [{ status: 429, text: "", retryAfter: "7" }, "overload", 7000],
  [{ status: 503, text: "", retryAfter: new Date(0).toUTCString() }, "overload", 0],
  [{ status: 429, text: '{"quotaId":"RequestsPerMinute"},{"quotaId":"RequestsPerDay"},{"retryDelay":"47s"}' }, "quota"],
  [{ status: 429, text: "Quota exceeded, limit: 0. Please retry in 20s." }, "quota"],
  [{ status: 429, text: '{"retryDelay":"7200s"}' }, "quota"],
  [{ status: 429, text: '{"limits":{"requestsPerDay":10000}}' }, "overload"],
  [{ status: 400, text: '{"reason":"API_KEY_INVALID"}' }, "credentials"],
  [{ status: 400, text: '{"error":"invalid_grant"}' }, "crash"],
  [{ status: 500, text: "Service Unavailable, RESOURCE_EXHAUSTED" }, "crash"],
  [{ status: 502, text: "" }, "unreachable"],
  [{ status: 499, text: "" }, "unreachable"],
  [{ status: 402, text: "" }, "quota"],
  [{ status: 429, text: "Please retry in 14h40m7.3s." }, "quota"],
  [{ status: 429, text: "Please retry in 1m2.5s." }, "overload", 62_500],
  [{ status: 429, text: "Please try again in 120ms." }, "overload", 120],
  [{ status: 429, text: "Your project has exceeded its monthly spending cap." }, "quota"],
  [{ status: 429, text: "Your prepayment credits are depleted." }, "quota"],
  [{ status: 429, text: '{"code":"credit_balance_exhausted"}' }, "quota"],
  [{ status: 429, text: '{"code":"project_spend_limit_exceeded"}' }, "quota"],
  [{ status: 400, text: "You have reached your specified API usage limits. You will regain access on" }, "quota"],
  [{ status: 400, text: "You have reached your specified workspace API usage limits." }, "quota"],
  [{ status: 429, text: "Request too large for gpt-4o (TPM): Limit 30000, Requested 45000." }, "bad-answer"],
  [{ status: 429, text: "Rate limit reached (TPM): Limit 30000, Used 29000, Requested 2000." }, "overload"],
  [{ status: 400, text: '{"status":"FAILED_PRECONDITION"}' }, "crash"],
])("an agent's %o is a failure of kind %s", (refusal, kind, retryAfterMs) => {
  expect(classify("agent", { source: "it", ...refusal }).failure).toMatchObject({ who: "agent", kind, retryAfterMs });
});

test.each([
  [
    "{'quotaId': 'GenerateRequestsPerMinutePerProjectPerModel-FreeTier', 'quotaDimensions': {'location': 'global', 'model': 'gemini-3.8-flash'}, 'quotaValue': '5'}",
    { name: "GenerateRequestsPerMinutePerProjectPerModel-FreeTier gemini-3.8-flash", callsAMinute: 5 },
  ],
  ['{"quotaId":"GenerateContentInputTokensPerModelPerMinute","quotaValue":"250000"}', {}],
  ['{"quotaId":"GenerateRequestsPerMinute"},{"quotaId":"InputTokensPerMinute","quotaValue":"250000"}', {}],
  [
    "Rate limit reached for gpt-5 in organization org-1 on requests per min (RPM): Limit 3, Used 3",
    { name: "RPM gpt-5", callsAMinute: 3 },
  ],
])("the quota in %s is read", (text, quota) => {
  expect(classify("judge", { source: "it", status: 429, text }).failure.quota).toEqual(quota);
});

test("a date in Retry-After is a wait until then", () => {
  const retryAfter = new Date(Date.now() + 60_000).toUTCString();
  expect(classify("judge", { source: "it", status: 503, text: "", retryAfter }).failure.retryAfterMs).toBeCloseTo(
    59_000,
    -4,
  );
});

test.each([
  ["ClientError: 429 RESOURCE_EXHAUSTED. {'retryDelay': '4.5s'}", undefined, "overload"],
  ["_ResourceExhaustedError: \nOn how to mitigate this issue", undefined, "overload"],
  ["RateLimitError: litellm.RateLimitError: slow down", undefined, "overload"],
  ["InternalServerError: Error code: 529 - overloaded", undefined, "overload"],
  ["com.google.genai.errors.ServerException: 503 UNAVAILABLE. Busy", undefined, "overload"],
  [
    "failed to call model: Error 429, Message: slow down, Status: RESOURCE_EXHAUSTED, Details: []",
    undefined,
    "overload",
  ],
  ["cannot parse tool output: Error 403, Message: no", undefined, "crash"],
  ["503 SERVICE down, said the tool", undefined, "crash"],
  ["Error: No API key was provided for the weather tool", undefined, "crash"],
  ["429 RESOURCE_EXHAUSTED. {'quotaId': 'RequestsPerDay'}", "ClientError", "quota"],
  [{ error: { status: "UNAVAILABLE" } }, undefined, "overload"],
  ["Slow down", "RESOURCE_EXHAUSTED", "overload"],
  ["API key not valid. Please pass a valid API key.", "400", "credentials"],
  ["ValueError: No API key was provided.", undefined, "no-credentials"],
  ["no", "PERMISSION_DENIED", "credentials"],
  ["no", "UNAUTHENTICATED", "credentials"],
  ["400 FAILED_PRECONDITION. User location is not supported", "FAILED_PRECONDITION", "down"],
  ["slow", "DEADLINE_EXCEEDED", "unreachable"],
  ["oops", "INTERNAL", "unreachable"],
  ["gone", "CANCELLED", "unreachable"],
  [{ error: { code: 500, status: "INTERNAL" } }, undefined, "crash"],
  ["IndexError in line 429 of tools.py", undefined, "crash"],
  ["KeyError: 'UNAVAILABLE' in stock_status", undefined, "crash"],
  ["ToolError: the calendar answered invalid_grant", undefined, "crash"],
])("the report %j with the code %s is a failure of kind %s", (detail, code, kind) => {
  expect(reportedFailure(detail, code).failure.kind).toBe(kind);
});

test("a crash stays a crash, whatever it quotes", async () => {
  const quoted = fc.constantFrom(
    ...["429 RESOURCE_EXHAUSTED", "503 UNAVAILABLE", "Service Unavailable", "Too Many Requests", "RateLimitError: x"],
    ...["invalid_grant", "API_KEY_INVALID", "Error 429, Message: x", "Error code: 429", "status: 503", ": ", "\n", " "],
  );
  const property = fc.property(fc.constantFrom("SyntaxError", "KeyError", "Error"), fc.array(quoted), (name, words) => {
    expect(reportedFailure(`${name}: ${words.join("")}`).failure.kind).toBe("crash");
    expect(reportedFailure(words.join(""), name).failure.kind).toBe("crash");
  });
  await fc.assert(property, { seed: 20_270_102, numRuns: 2000 });
});
