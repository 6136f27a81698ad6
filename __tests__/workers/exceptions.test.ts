// The same exception is the same failure, in Node and in Python.
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { linkNodeModules, makeProject } from "../support/project.ts";
import { serve } from "../support/server.ts";
import { startWorker } from "./worker.ts";

const waits = (retryAfterMs) => ({ kind: "overload", retryAfterMs });
const crash = (message = expect.any(String)) => ({ kind: "crash", message });

/** An exception in JavaScript, the same in Python, and an agent's failure. A metric's kind follows where it differs. */
const TABLE = {
  "a status": ["err({ status: 429 })", "err(status=429)", waits(undefined)],
  "a status code": ["err({ statusCode: 503 })", "err(status_code=503)", waits(undefined)],
  "a status as the code": ["err({ code: 429 })", "err(code=429)", waits(undefined)],
  "a number that is no status": ["err({ status: 2, code: 1429 })", "err(status=2, code=1429)", crash()],
  "a status behind one that is none": [
    "err({ status: 1, response: { status: 401 } })",
    "err(status=1, response=Bag(status_code=401))",
    { kind: "credentials" },
  ],
  headers: [
    "err({ status: 429, headers: new Headers({ 'Retry-After': '7' }) })",
    "err(status=429, headers=Headers([('Retry-After', '7')]))",
    waits(7000),
  ],
  "a response's headers": [
    "err({ response: new Response('', { status: 429, headers: { 'retry-after': '7' } }) })",
    "err(response=Bag(status_code=429, headers={'retry-after': '7'}))",
    waits(7000),
  ],
  "plain headers in any case": [
    "err({ response: { status: 429, headers: { 'Retry-After': 7 } } })",
    "err(response=Bag(status=429, headers={'Retry-After': 7}))",
    waits(7000),
  ],
  responseHeaders: [
    "err({ statusCode: 429, responseHeaders: { 'retry-after': '7', 'retry-after-ms': '6500' } })",
    "err(statusCode=429, responseHeaders={'retry-after': '7', 'retry-after-ms': '6500'})",
    waits(6500),
  ],
  "a spent quota in the body": [
    "err({ statusCode: 429, responseBody: 'insufficient_quota' })",
    "err(statusCode=429, responseBody='insufficient_quota')",
    { kind: "quota" },
  ],
  "a cause": ["err({ cause: busy() })", "err(__cause__=busy())", waits(7000)],
  "a group": ["new AggregateError([busy()], 'all')", "Group('all', [busy()])", waits(7000)],
  "a cause in a later member of an inner group": [
    "new AggregateError([err(), new AggregateError([err({ cause: busy() })])])",
    "Group('all', [err(), Group('some', [err(__cause__=busy())])])",
    waits(7000),
  ],
  "a class that stands for a status": ["named('RateLimitError')", "named('RateLimitError')", waits(undefined)],
  "an SDK's message": [
    "named('ClientError', '429 RESOURCE_EXHAUSTED. Please retry in 2s.')",
    "named('ClientError', '429 RESOURCE_EXHAUSTED. Please retry in 2s.')",
    waits(2000),
  ],
  "an SDK's message in another class": [
    "named('Oops', '429 RESOURCE_EXHAUSTED.')",
    "named('Oops', '429 RESOURCE_EXHAUSTED.')",
    crash(),
    "overload",
  ],
  "no credentials": [
    "named('Oops', 'No API key was provided.')",
    "named('Oops', 'No API key was provided.')",
    { kind: "no-credentials" },
  ],
  "a timeout": ["new DOMException('Late', 'TimeoutError')", "TimeoutError('Late')", crash(), "unreachable"],
  "a lost connection": ["err({ code: 'ECONNRESET' })", "ConnectionResetError()", crash(), "unreachable"],
  "a 500": ["err({ status: 500 })", "err(status=500)", crash(), "unreachable"],
  "causes in a circle": ["circle(err())", "circle(err())", crash()],
  "an attribute that throws": ["new Touchy('Oh')", "Touchy('Oh')", crash(expect.stringContaining("Touchy: Oh"))],
};

const JAVASCRIPT = `import { fail } from "./lib/tools.mjs";
const named = (name, message) => new { [name]: class extends Error {} }[name](message);
const err = (fields) => Object.assign(named("Oops", "Oh"), fields);
const busy = () => err({ status: 429, headers: { "retry-after": "7" } });
const circle = (error) => Object.assign(error, { cause: err({ cause: error }) });
class Touchy extends Error { get response() { throw new Error("Not set"); } }
export default async ({ prompt }) => { throw await eval(prompt); };`;

const PYTHON = `from types import SimpleNamespace as Bag
from wsgiref.headers import Headers
from lib.tools import fail
def named(name, message=""): return type(name, (Exception,), {})(message)
def err(**fields):
    error = named("Oops", "Oh")
    for name, value in fields.items(): setattr(error, name, value)
    return error
def busy(): return err(status=429, headers={"retry-after": "7"})
def circle(error):
    error.__cause__ = err(__cause__=error)
    return error
class Touchy(Exception):
    response = property(lambda _: 1 / 0)
try: Group = ExceptionGroup
except NameError: Group = lambda _, members: err(exceptions=members)
def agent(request): raise eval(request["prompt"])`;

const dir = makeProject({
  "agent.mjs": JAVASCRIPT,
  "lib/tools.mjs": 'import { fail as inLibrary } from "kit";\nexport const fail = () => inLibrary();',
  "lib/node_modules/kit/index.js": "exports.fail = () => { throw new (class Oops extends Error {})('Oh'); };",
  "agent.py": PYTHON,
  "lib/tools.py": "import sys; sys.path.append(__file__[:-8] + 'site-packages'); import kit\ndef fail(): kit.fail()",
  "lib/site-packages/kit.py": "def fail(): raise type('Oops', (Exception,), {})('Oh')",
});

describe.each([
  ["mjs", 0],
  ["py", 1],
])("in agent.%s", async (ending, column) => {
  const worker = await startWorker(dir, `agent.${ending}`);
  afterAll(() => worker[Symbol.dispose]());

  test.each(Object.entries(TABLE))("%s", async (_, row) => {
    const [, , failure, metricsKind = failure.kind] = row;
    expect(await worker.failureFor(row[column])).toMatchObject(failure);
    expect(await worker.failureFor(row[column], "metric")).toMatchObject({
      kind: metricsKind,
      retryAfterMs: failure.retryAfterMs,
    });
  });

  test("a crash in a library names the last file and line of the user's", async () => {
    expect(await worker.failureFor("fail()")).toMatchObject(
      crash(`it: Oops: Oh (${join("lib", `tools.${ending}`)} line 2)`),
    );
  });
});

test("the errors of OpenAI's, Anthropic's and Google's SDKs are read, and TypeScript keeps its lines", async () => {
  await using server = await serve(() => ({
    status: 429,
    headers: { "retry-after": "7" },
    // Google's SDK keeps no headers, and its service says how long to wait in the body.
    json: { error: { code: 429, message: "Slow down", details: [{ retryDelay: "3s" }] } },
  }));
  const sdks = `import Anthropic from "@anthropic-ai/sdk";
    import { GoogleGenAI } from "@google/genai";
    import OpenAI from "openai";
    const options = { apiKey: "dummy", baseURL: "${server.url}", maxRetries: 0 };
    const google = new GoogleGenAI({ apiKey: "dummy", httpOptions: { baseUrl: options.baseURL } });
    interface Request {
      prompt: string;
    }
    export default async ({ prompt }: Request) => {
      if (prompt === "openai") await new OpenAI(options).responses.create({ model: "m", input: "Hi" });
      if (prompt === "anthropic") await new Anthropic(options).messages.create({ model: "m", max_tokens: 1, messages: [] });
      await google.models.generateContent({ model: "m", contents: "Hi" });
    };`;
  using worker = await startWorker(linkNodeModules(makeProject({ "agent.ts": sdks })), "agent.ts");
  const at = (line) => ({ message: expect.stringContaining(`(agent.ts line ${line})`) });

  expect(await Promise.all(["openai", "anthropic", "google"].map((name) => worker.failureFor(name)))).toMatchObject([
    { ...waits(7000), ...at(10) },
    { ...waits(7000), ...at(11) },
    { ...waits(3000), ...at(12) },
  ]);
});
