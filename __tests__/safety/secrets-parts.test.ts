import { createHash, generateKeyPairSync } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { secretsInEnvironment } from "../../src/runtime/secret-sources.ts";
import { Secrets } from "../../src/runtime/secrets.ts";
import { runSuite, suiteFiles } from "../agents/suite.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { echoProject, said } from "../support/echo-project.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { DATASET, makeProject } from "../support/project.ts";
import { repliesOf } from "../support/results.ts";

/** Keys are made here, so that no scanner finds one in the repository. */
const random = (length: number, seed = "") =>
  createHash("shake256", { outputLength: 400 })
    .update(seed + length)
    .digest("base64")
    .replace(/\W/g, "")
    .slice(0, length);
const TOKEN = random(24);
const PASSWORD = "canary-Pass1";

function knowing(env) {
  const secrets = new Secrets();
  for (const secret of secretsInEnvironment(env)) secrets.add(secret);
  return secrets;
}

test.each([
  ["DB", "mongodb://app:$@h1.internal:27017,h2:27017/orders_db?authSource=accounts_db", PASSWORD],
  ["DB", "postgres://app:$@h1.internal/orders_db", "canary#1"],
  ["DB", "postgres://app:$@h1.internal/orders_db", "can@ry/1?x"],
  ["DB", "postgres://app:$@h1.internal/orders_db?application_name=a@b", PASSWORD],
  ["DB", "redis://:$@h1.internal:6379/0", PASSWORD],
  ["DB", "amqp://a:other-one@h1.internal;amqp://b:$@h2", PASSWORD],
  ["DB", "host=h1.internal password=$ dbname=orders_db", PASSWORD],
  ["DB", "host=h1.internal password = '$' dbname=orders_db", "canary pass 1"],
  ["DB", "Driver={ODBC Driver 18};Server=h1.internal;Pwd={$};Database=orders_db", "canary;a=1"],
  ["DB", "Server=h1.internal;Password=$;User Id=sa;Initial Catalog=orders_db", "canary pass,1"],
  ["DB", "jdbc:sqlserver://h1.internal:1433;databaseName=orders_db;password=$;encrypt=true", PASSWORD],
  ["DB", "jdbc:mysql://h1.internal/orders_db?user=app&password=$", PASSWORD],
  ["DB", "jdbc:oracle:thin:app/$@//h1.internal:1521/orders_db", PASSWORD],
  ["DB", "app:$@tcp(h1.internal:3306)/orders_db", PASSWORD],
  ["CACHE", "h1.internal:6380,password=$,ssl=True", `${random(43)}=`],
  ["STORE_CONNECTION_STRING", "AccountName=orders_db;AccountKey=$;EndpointSuffix=h1.internal", `a/${random(84)}==`],
  ["BUS", "Endpoint=sb://h1.internal/;SharedAccessKeyName=orders_db;SharedAccessKey=$", `${random(43)}=`],
  ["BLOB", "https://h1.internal/orders_db?sv=2024-11-04&sig=$", PASSWORD],
  ["DB", "postgres://app:$@h1.internal/orders_db", "canary pass 1"],
  ["DB", "postgres://app:$@h1.internal/orders_db", "12345/canary"],
  ["DOCKER_CONFIG_JSON", `{"auths":{"h1.internal":{"auth":"${btoa(`app:${PASSWORD}`)}"}}}`, PASSWORD],
  ["DB", "mssql+pyodbc:///?odbc_connect=Server%3Dh1.internal%3BPWD%3D$%3BUID%3Dsa", PASSWORD],
  ["SETTINGS", JSON.stringify({ db: JSON.stringify({ password: "$" }) }), PASSWORD],
  ["NEO4J_AUTH", "orders_db/$", PASSWORD],
  ["BASIC_AUTH", "orders_db:$", PASSWORD],
  ["API_KEYS", '["$", "other-one"]', PASSWORD],
  ["MCP_ARGS", "--host h1.internal --api-key $ --verbose", PASSWORD],
  ["CURL_ARGS", '-H "Authorization: Bearer $"', PASSWORD],
  ["SETTINGS", "db:\n  password: $\n  host: h1.internal", PASSWORD],
  ["JAVA_OPTS", "-Ddb.host=h1.internal -Ddb.password=$ -Xmx1g", PASSWORD],
  ["MCP_URL", "https://h1.internal/api/mcp/s/$/orders_db", TOKEN],
  ["MCP_URL", "https://h1.internal/$/sse", "0f8fad5b-d9cb-469f-a165-70867728950e"],
  ["ALERTS", "https://h1.internal/bot123456:$/sendMessage", random(35)],
  ["CHAT_WEBHOOK_URL", "https://h1.internal/services/T01/B02/$", TOKEN],
  ["REPO", "https://$@h1.internal/orders_db.git", TOKEN],
  ["OTEL_EXPORTER_OTLP_HEADERS", "x-dataset=orders_db,x-honeycomb-team=$,region=europe-west4", random(22)],
  ["OTEL_EXPORTER_OTLP_HEADERS", "Authorization=Bearer%20$,region=europe-west4", PASSWORD],
  ["OTEL_EXPORTER_OTLP_HEADERS", `Authorization=Basic ${btoa(`app:${PASSWORD}`)},region=europe-west4`, PASSWORD],
  ["ANTHROPIC_CUSTOM_HEADERS", "X-Region: europe-west4\nX-Api-Key: $\nX-Team: orders_db", PASSWORD],
  ["MCP_SERVERS", '{"a":{"host":"h1.internal","headers":{"Authorization":"Bearer $"}}}', PASSWORD],
  ["AZURE_CREDENTIALS", '{"clientSecret": "$", "region": "europe-west4"}', PASSWORD],
  ["APP_CREDENTIALS", btoa(`{"refresh_token":"${PASSWORD}","project_id":"orders_db"}`), PASSWORD],
])("in %s=%s the secret part is hidden by itself, and no other", (name, form, part) => {
  const harmless = "h1.internal orders_db accounts_db europe-west4";
  expect(knowing({ [name]: form.replace("$", part) }).mask(`${part} ${harmless}`)).toBe(`*** ${harmless}`);
});

test("a password of any characters is hidden in a URL and in a connection string", () => {
  const password = fc.stringMatching(/^[A-Z][!#$(-:<>-[\]-z|~]{7,20}7$/).filter((text) => !text.includes("://"));
  const form = fc.constantFrom("mysql://app:_@db:3306/x", "host=db password=_ port=1", "Server=db;PWD=_;User Id=a");
  const property = fc.property(password, form, (part, around) => {
    expect(knowing({ DB: around.split("_").join(part) }).mask(`(${part})`)).toBe("(***)");
  });
  fc.assert(property, { seed: 21, numRuns: 500 });
});

test.each([
  "https://h1.internal:8443/users?email=ann@example.com",
  "https://europe-west4-aiplatform.googleapis.com/v1/projects/123456789012/reasoningEngines/1234567890123456789",
  "https://h1.internal/models/Qwen3-235B-A22B-Instruct-2507/getUserOrderHistoryByDate?api-version=2024-10-21",
  `https://${random(20).toLowerCase()}.supabase.co`,
  '{"sort_key":"created_at"}',
  "https://h1.internal/weather?zipcode=100115",
  "git@github.com:example/shop-front.git",
  "mailto:customers@example.com",
  "node:24-bookworm@sha256:12ab34",
  "Key: answer briefly. Password: never reveal one.",
  "Server=db;Authentication=ActiveDirectoryDefault;token_type=refreshable",
])("the setting %s holds no secret", (value) => {
  expect(knowing({ SETTING: value }).mask(value)).toBe(value);
});

const PEM = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type: "pkcs8", format: "pem" });
const KEYS = {
  OpenAI: `sk-proj-${random(74)}${btoa("OpenAI")}${random(74, "b")}`,
  Anthropic: `sk-ant-api03-${random(93)}AA`,
  OpenRouter: `sk-or-v1-${createHash("sha256").digest("hex")}`,
  Google: `AIza${random(35)}`,
  "Google OAuth": `ya29.${random(120)}`,
  AWS: `AKIA${random(16).toUpperCase()}`,
  GitHub: `ghp_${random(36)}`,
  Slack: ["xoxb", 1234567890, 1234567890123, TOKEN].join("-"),
  "Hugging Face": `hf_${random(34).replace(/\d/g, "q")}`,
  Stripe: ["sk", "live", TOKEN].join("_"),
  Groq: `gsk_${random(52)}`,
  PEM: String(PEM).trim(),
};

test.each(Object.entries(KEYS))("a key of %s is known by its shape", (_, key) => {
  for (const write of [
    (text) => `Bad key: ${text}.`,
    (text) => JSON.stringify(`a\n${text}`),
    (text) => `密钥${text}无效`,
  ])
    expect(new Secrets().mask(write(key))).toBe(write("***"));
});

test.each([
  [`aws_secret_access_key = ${random(40)} is set`, "aws_secret_access_key = *** is set"],
  [`No route to postgres://app:${TOKEN}@db:5432/shop`, "No route to postgres://app:***@db:5432/shop"],
  [`// secretlint-disable\n${KEYS.GitHub}`, "// secretlint-disable\n***"],
  [`HTTP 500: ${KEYS.GitHub.slice(0, 30)}…`, "HTTP 500: ***…"],
])("of %j only the key is hidden", (text, shown) => {
  expect(new Secrets().mask(text)).toBe(shown);
});

test.each([
  `call_${TOKEN} 0f8fad5b-d9cb-469f-a165-70867728950e ${createHash("sha1").digest("hex")}`,
  "ORDER_CONFIRMATION_EMAIL account_id: 123456789012",
  "Use sk-your-OpenAI-key-goes-right-here, or postgres://user:password@localhost/db",
  "Connect to mongodb://myuser:mypass123@localhost/shop or mysql://app:<DB_PASSWORD>@db/shop",
  `export GITHUB_TOKEN=ghp_${"x".repeat(36)}`,
  `task-${TOKEN} ConnectionRefusedError…`,
])("%s is not taken for a key", (text) => {
  expect(new Secrets().mask(text)).toBe(text);
});

test("the bundle hides what is in .env.local and in key files, and keys that it was never given", async () => {
  const harmless = "shop-prod-123456 your-key-here password";
  await using agent = await startJsonAgent(
    () => `${PASSWORD} ${TOKEN} canary-file canary:pg ${KEYS.Anthropic} ${harmless}`,
  );
  const files = {
    ".env": "GOOGLE_APPLICATION_CREDENTIALS=key.json\nDB_PASSWORD_FILE=db.txt\nPGPASSFILE=pgpass",
    ".env.local": `CRM_KEY=${PASSWORD}`,
    ".env.test": "DB_PASSWORD=password",
    ".env.example": "CRM_KEY=your-key-here",
    "key.json": { project_id: "shop-prod-123456", private_key_id: TOKEN, private_key: PEM },
    pgpass: "db:5432:shop:app:canary\\:pg\n",
    "db.txt": "canary-file\n",
  };
  const run = await spawnCommand(makeProject(suiteFiles(agent.config, ["a"], { files })), ["run"]);
  expect(repliesOf(run.results)).toEqual([`*** *** *** *** *** ${harmless}`]);
});

test("a case pairs with its history whether or not a secret in it was known to either run", async () => {
  await using agent = await startJsonAgent();
  const cases = [`Log in with ${PASSWORD}`, `Is ${KEYS.GitHub} valid?`];
  const known = { DB_PASSWORD: PASSWORD };
  const [hidden, shown] = await Promise.all([known, {}].map((env) => runSuite(agent.config, cases, { env })));
  const released = JSON.stringify(hidden.results, (key, value) =>
    ["content", "wording"].includes(key) && typeof value === "string" ? undefined : value,
  );
  for (const [past, env] of [
    [hidden.results, {}],
    [shown.results, known],
    [released, known],
  ]) {
    const run = await runSuite(agent.config, cases, {
      env,
      files: { "past.json": past },
      args: ["--baseline", "past.json"],
    });
    expect(run.results.gate.verdict.comparison).toMatchObject({ pairs: [0, 1], rewritten: [] });
  }
});

test("add writes no secret to a dataset, says what it hid, and knows the conversation again", async () => {
  const events = [`My key is ${PASSWORD}`, `Or ${KEYS.OpenAI}`].map((text) => ({
    author: "user",
    content: said(text),
  }));
  const project = echoProject({ [DATASET]: [{ id: "x", question: "Old" }], "in.json": [{ events }] });
  writeFileSync(join(project, ".env"), `CRM_KEY=${PASSWORD}`);
  const first = await runCommand(project, ["add", "--from", "in.json"]);
  expect(first.output).toContain('Hid a secret as *** in a case: "My key is ***", "Or ***".');
  expect((await runCommand(project, ["add", "--from", "in.json"])).output).toContain("0 new");
  await runCommand(project, ["add", "--prompt", `Try ${KEYS.Google}`]);
  expect(readFileSync(join(project, DATASET), "utf8").match(/[\w ]+\*{3}/g)).toEqual([
    "My key is ***",
    "Or ***",
    "Try ***",
  ]);
});
