import { join } from "node:path";
import { expect, test } from "vitest";
import { adkBaseUrl } from "../../src/agents/adk/adk.ts";
import { wantsGoogleToken } from "../../src/agents/google-token.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { makeProject, tempDir } from "../support/project.ts";
import { repliesOf } from "../support/results.ts";
import { type Script, serve } from "../support/server.ts";
import { runSuite } from "./suite.ts";

const TOKEN = "dummy-identity-token-for-tests";

test.each([
  ["https://bot-123.us-central1.run.app/", undefined, true],
  ["https://us-central1-aiplatform.googleapis.com/v1/x", undefined, true],
  ["http://bot.run.app/", undefined, false],
  ["https://bot.run.app.example.com/", undefined, false],
  ["https://overrun.app/", undefined, false],
  ["https://notgoogleapis.com/", undefined, false],
  ["https://bot.run.app@example.com/.run.app", undefined, false],
  ["http://127.0.0.1:8080/", undefined, false],
  ["https://bot.run.app/", "none", false],
  ["https://example.com/", "google", true],
  ["http://example.com/", "google", false],
  ["http://127.0.0.1.example.com/", "google", false],
])("%s with auth %s gets a token: %s", (url, auth, expected) => {
  expect(wantsGoogleToken(new URL(url), auth)).toBe(expected);
});

test("an Agent Runtime resource leads to its ADK routes", () => {
  const [host, resource] = [
    "https://us-east1-aiplatform.googleapis.com",
    "projects/p/locations/us-east1/reasoningEngines/7",
  ];
  const routes = `${host}/reasoningEngines/v1/${resource}/api`;
  for (const url of [`${host}/v1/${resource}`, `${host}/v1beta1/${resource}:query`, routes])
    expect(adkBaseUrl(url)).toBe(routes);
});

/** Stands in, on loopback, for the service that gives a Google Cloud machine its tokens. */
async function startTokenService(script?: Script) {
  const server = await serve(
    (request) =>
      (request.path.endsWith("/identity") && script?.(request)) || {
        headers: { "metadata-flavor": "Google" },
        body: request.path.endsWith("/identity") ? TOKEN : "demo",
      },
  );
  const host = new URL(server.url).host;
  const env = { METADATA_SERVER_DETECTION: "assume-present", GCE_METADATA_HOST: host, GCE_METADATA_IP: host };
  return Object.assign(server, {
    env: { ...env, HOME: tempDir(), GOOGLE_CLOUD_PROJECT: "demo" },
    audiences: () => server.requests.flatMap(({ query }) => query.get("audience") ?? []),
  });
}

test("auth: google fetches one ID token for the agent's origin, and hides it", async () => {
  await using tokens = await startTokenService();
  await using agent = await startJsonAgent((_, { headers }) => `I got ${headers.authorization}`);
  const run = await runSuite({ ...agent.config, auth: "google" }, ["a", "b"], { env: tokens.env, spawned: true });

  expect(tokens.audiences()).toEqual([agent.url]);
  expect(agent.requests.map(({ headers }) => headers.authorization)).toEqual(Array(2).fill(`Bearer ${TOKEN}`));
  expect(repliesOf(run.results)).toEqual(Array(2).fill("I got Bearer ***"));
});

test.each([
  [{}, [], undefined],
  [{ auth: "google" }, ["-H", "Authorization: Bearer mine"], "Bearer mine"],
])("no token is fetched with %j and %j", async (auth, args, sent) => {
  await using tokens = await startTokenService();
  await using agent = await startJsonAgent();
  await runSuite({ ...agent.config, ...auth }, ["a"], { env: tokens.env, args });
  expect(agent.requests[0].headers.authorization).toBe(sent);
  expect(tokens.requests).toEqual([]);
});

test.each([
  ["refuses", { status: 403, body: "no service account" }, "no service account"],
  ["never answers", { end: "hang" }, "gate.agent.start_timeout_s"],
])("a token service that %s stops the run before any case", async (_, reply, why) => {
  await using tokens = await startTokenService(() => reply);
  await using agent = await startJsonAgent();
  const run = await runSuite({ ...agent.config, auth: "google", start_timeout_s: 2.5 }, ["a"], { env: tokens.env });
  expect(run.code).toBe(1);
  expect(run.output).toContain(`No Google token could be had for ${agent.url}`);
  expect(run.output).toContain(why);
  expect(agent.requests).toEqual([]);
});

test("auth: google is refused for a URL that is not encrypted", async () => {
  const run = await runSuite({ url: "http://agent.invalid", auth: "google" }, ["a"]);
  expect(run.code).toBe(1);
  expect(run.output).toContain("would send a Google token unencrypted");
});

test("with workload identity federation, it is the federated token that asks for the ID token", async () => {
  await using google = await serve(({ path }) => {
    if (path === "/token") return { json: { access_token: "federated-token", expires_in: 600 } };
    if (path.endsWith(":generateIdToken")) return { json: { token: TOKEN } };
    return { json: { accessToken: "service-accounts-token", expireTime: "2100-01-01T00:00:00Z", projectId: "demo" } };
  });
  const account = "/v1/projects/-/serviceAccounts/ci@demo.iam.gserviceaccount.com";
  const credentials = {
    type: "external_account",
    audience: "test-pool",
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    token_url: `${google.url}/token`,
    cloud_resource_manager_url: `${google.url}/projects/`,
    service_account_impersonation_url: `${google.url}${account}:generateAccessToken`,
    credential_source: { file: join(makeProject({ subject: "subject-token" }), "subject") },
  };
  await using agent = await startJsonAgent();
  const setup = { files: { "account.json": credentials }, env: { GOOGLE_APPLICATION_CREDENTIALS: "account.json" } };
  await runSuite({ ...agent.config, auth: "google" }, ["a"], setup);

  const asked = google.requests.find(({ path }) => path === `${account}:generateIdToken`);
  expect([asked.headers.authorization, asked.json.audience]).toEqual(["Bearer federated-token", agent.url]);
  expect(agent.requests[0].headers.authorization).toBe(`Bearer ${TOKEN}`);
});
