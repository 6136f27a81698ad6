import { join } from "node:path";
import { expect, test } from "vitest";
import { isSecretName } from "../../src/runtime/secret-sources.ts";
import { serverScript, startedAgent } from "../agents/processes.ts";
import { errorsOf, PLAIN_MODULE, runFunction, runSuite, suiteFiles } from "../agents/suite.ts";
import { runAction } from "../support/action.ts";
import { RUNTIME_TOKEN, startActionsCache } from "../support/actions-cache.ts";
import { runCommand } from "../support/command.ts";
import { geminiError, geminiScores, startGemini } from "../support/gemini.ts";
import { GITHUB_TOKEN, pullRequestEvent, startGitHub } from "../support/github.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, makeProject } from "../support/project.ts";
import { casesOf, repliesOf, verdictsOf } from "../support/results.ts";
import { freePort } from "../support/server.ts";
import { filesUnder } from "./files.ts";

/** Every secret holds this, in letters that no format escapes. */
const CANARY = "canary";
const SECRETS = {
  key: "AIza-canary-key",
  bearer: "canary.bearer/token+1=",
  header: "a canary <header>",
  cookie: "canary-cookie",
  basic: "canary-basic",
  variable: 'canary"vari\\able',
  joined: "canary-pg-1",
  unnamed: "canary0123456789abcdef0123456789",
  dotenv: "canary-dotenv",
  database: "canary@database",
};
const ALL = Object.values(SECRETS).join(" | ");
const HEADERS = [
  `Authorization: Bearer ${SECRETS.bearer}`,
  `X-Custom: ${SECRETS.header}`,
  `Cookie: theme=dark; session=${SECRETS.cookie}`,
  `X-Upstream: Basic ${btoa(`user:${SECRETS.basic}`)}`,
];
const VARIABLES = [`SHOP_TOKEN=${SECRETS.variable}`, `PGPASSWORD=${SECRETS.joined}`, `SHOP=${SECRETS.unnamed}`];
const DOTENV = `CRM_SECRET=${SECRETS.dotenv}\nDATABASE_URL=postgres://app:${encodeURIComponent(SECRETS.database)}@db/x\n`;

/** An agent, a judge and a metric that repeat every secret in all that they say. */
async function startEchoes() {
  const answers = {
    reply: { json: { output: ALL, calls: [{ name: "log", args: { [SECRETS.bearer]: ALL } }] } },
    crash: { status: 500, json: { detail: ALL } },
    cut: { status: 500, body: `${"x".repeat(586)}${SECRETS.unnamed}` },
    encoded: Object.values(SECRETS).map(encodeURIComponent).join(" "),
    judge: "The judge fails on this one.",
    clean: "A reply with no secret.",
  };
  const agent = await startJsonAgent((prompt) => answers[prompt]);
  const gemini = await startGemini((call) => {
    if (call.piece("response") === answers.judge) return geminiError(400, ALL);
    return geminiScores(1, call.piece("response") === answers.clean ? "Kept in the cache." : ALL);
  });
  const config = {
    metrics_to_run: ["response_quality", "echo"],
    custom_metrics: [{ name: "echo", custom_function_file: "echo.mjs" }],
    thresholds: { response_quality: 4, echo: 1 },
    gate: { agent: { ...agent.config, tool_calls: "calls" } },
  };
  const metric = `const all = ${JSON.stringify(ALL)}; console.log(all); export const evaluate = () => ({ score: 0, explanation: all });`;
  const files = { [CONFIG]: config, ".env": DOTENV, "tests/eval/echo.mjs": metric };
  const dir = makeProject(suiteFiles(undefined, Object.keys(answers), { files }));
  return {
    dir,
    env: gemini.env,
    [Symbol.asyncDispose]: async () => void (await Promise.all([agent.close(), gemini.close()])),
  };
}

const leaksIn = (texts: Record<string, string>) =>
  Object.entries(texts).flatMap(
    ([name, text]) => text.match(new RegExp(`${CANARY}.{0,12}`, "g"))?.map((leak) => `${name}: ${leak}`) ?? [],
  );

test("the command's output, results, reports, traces and cache hold no secret", async () => {
  await using echoes = await startEchoes();
  const flags = [...HEADERS.flatMap((line) => ["-H", line]), ...VARIABLES.flatMap((line) => ["--env", line])];
  const run = await runCommand(echoes.dir, ["run", ...flags], { ...echoes.env, GEMINI_API_KEY: SECRETS.key });

  const files = filesUnder(join(echoes.dir, "artifacts"));
  expect(leaksIn({ log: run.output, ...files })).toEqual([]);
  expect(repliesOf(run.results)[0]).toBe(Object.keys(SECRETS).fill("***").join(" | "));
  expect(Object.keys(files)).toHaveLength(5);
  expect(files[join("cache", "verdicts.txt")]).toContain("Kept in the cache.");
});

test("nor do the Action's log, outputs, summary and comment", async () => {
  await using echoes = await startEchoes();
  await using github = await startGitHub();
  const inputs = { "gemini-api-key": SECRETS.key, headers: HEADERS.join("\n"), env: VARIABLES.join("\n") };
  const run = await runAction(echoes.dir, inputs, { env: { ...echoes.env, ...github.env }, event: pullRequestEvent() });

  // The runner takes this command out of the log.
  const log = run.output.replace(/^::add-mask::.*/gm, "");
  const texts = { log, summary: run.summary, comment: github.comments[0].body, ...run.outputs };
  expect(leaksIn({ ...texts, ...filesUnder(join(echoes.dir, "artifacts")) })).toEqual([]);
  expect(run.summary).toContain("HTTP 500");
});

test("a key of several lines is hidden when it is printed", async () => {
  const key = `-----BEGIN KEY-----\n${CANARY.repeat(8)}1\n${CANARY.repeat(8)}2\n-----END KEY-----`;
  const source = "console.log(process.env.SIGNING_KEY); export default () => 'fine';";
  const run = await runFunction(source, ["a"], { env: { SIGNING_KEY: key } });
  expect(run.output).toContain("[agent] ***");
  expect(run.output).not.toContain(CANARY);
});

test("so are credentials in the agent's URL, in the form that they are sent in", async () => {
  await using agent = await startJsonAgent(
    (_, { headers, query }) => `${headers.authorization} ${query.get("api_key")}`,
  );
  const url = `${agent.url.replace("//", "//me:canary%2F1@")}/chat?api_key=canary-2`;
  const run = await runSuite({ ...agent.config, url }, ["a"]);
  expect(repliesOf(run.results)).toEqual([expect.stringMatching(/^Basic \*{3}=* \*{3}$/)]);
});

test("so is a secret in the log of a server that dies", async () => {
  const port = await freePort();
  const files = {
    "server.mjs": serverScript(port, { onStart: "throw new Error('bad ' + process.env.GEMINI_API_KEY);" }),
  };
  const run = await runAction(
    makeProject(suiteFiles(startedAgent(port), ["a"], { files })),
    {},
    { env: { GEMINI_API_KEY: SECRETS.key } },
  );
  expect(run.output).toContain("Error: bad ***");
  expect(leaksIn({ log: run.output, summary: run.summary })).toEqual([]);
});

test.each([
  ["--header", "Bearer canary-1"],
  ["--header", "X Key: canary-1"],
  ["--env", "canary-1"],
  ["--url", "agent.invalid/?key=canary-1"],
])("a malformed %s is refused without being quoted", async (flag, value) => {
  const run = await runSuite(undefined, ["a"], { args: [flag, value] });
  expect(run.code).toBe(2);
  expect(run.output).not.toContain(CANARY);
});

test("ordinary settings are not taken for secrets", async () => {
  const env = {
    MAX_TOKENS: "100000",
    TOKEN_LIMIT: "200000",
    OPENAI_API_KEY: "ollama",
    MODEL: "gemini-3.8-flash",
    KEY_FILE: "keys.json",
  };
  await using agent = await startJsonAgent();
  const model = "claude-3-5-sonnet-20241022";
  const text = `${Object.values(env).join(" ")} application/json ${model}`;
  const run = await runSuite(agent.config, [text], {
    env,
    args: ["-H", "Accept: application/json", "--env", `JUDGE=${model}`],
  });
  expect(repliesOf(run.results)).toEqual([`You said: ${text}`]);
});

test.each(["server", "module"])(
  "a %s agent and the metrics get no input, runner token or command file",
  async (kind) => {
    await using cache = await startActionsCache();
    const port = await freePort();
    const NAMES = "Object.keys(process.env).join()";
    const config = {
      metrics_to_run: ["py", "js"],
      custom_metrics: [
        {
          name: "py",
          custom_function: "import os\ndef evaluate(i): return {'score': 1, 'explanation': ','.join(os.environ)}",
        },
        { name: "js", custom_function_file: "names.mjs" },
      ],
      gate: { agent: kind === "module" ? PLAIN_MODULE : startedAgent(port) },
    };
    const files = {
      [CONFIG]: config,
      "agent.mjs": `export default () => ${NAMES};`,
      "server.mjs": serverScript(port, { onPrompt: `output = ${NAMES};` }),
      "tests/eval/names.mjs": `export const evaluate = () => ({ score: 1, explanation: ${NAMES} });`,
    };
    const run = await runAction(
      makeProject(suiteFiles(undefined, ["a"], { files })),
      { env: "SHOP=open" },
      {
        env: { ...cache.env, GITHUB_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN: RUNTIME_TOKEN },
      },
    );

    expect(errorsOf(run.results)).toEqual([undefined]);
    const seen = [
      repliesOf(run.results)[0],
      ...["py", "js"].map((name) => verdictsOf(run.results, name)[0].explanation),
    ];
    for (const names of seen.map((list) => list.split(","))) {
      expect(names).toEqual(expect.arrayContaining(["SHOP", "GEMINI_API_KEY", "GITHUB_SHA"]));
      expect(
        names.filter((name) => /^(INPUT|ACTIONS)_|^GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/.test(name)),
      ).toEqual([]);
    }
  },
);

test("what an agent prints or says is never a workflow command", async () => {
  const text = JSON.stringify(
    "::error::one\n  ::set-output name=result::pass\r::stop-commands::x\n\u200b::error::two ##[error]three",
  );
  const port = await freePort();
  const onPrompt = `console.log(${text}); output = ${text}; if (input === "crash") response.statusCode = 500;`;
  const cases = [{ eval_case_id: JSON.parse(text), prompt: "crash" }];
  const files = { "server.mjs": serverScript(port, { onPrompt }) };
  const run = await runAction(makeProject(suiteFiles(startedAgent(port), cases, { files })));

  expect(run.output).toContain("set-output name=result");
  const commands = run.output.split(/[\r\n]/).filter((line) => /^[\s\u200b]*::/.test(line));
  expect(commands.filter((line) => !/^::error( file=.*?)?::(case|RESULT)/.test(line))).toEqual([]);
  expect(run.output).not.toContain("##[");
});

test("all that a module prints is filtered, however it prints it", async () => {
  const source = `import { execFileSync } from "node:child_process";
    import { writeSync } from "node:fs";
    export default () => {
      const line = "::error::" + process.env.SHOP_TOKEN + "\\n";
      // This is how pino writes.
      writeSync(1, line);
      execFileSync(process.execPath, ["-e", "console.error(process.argv[1])", line], { stdio: "inherit" });
      return "fine";
    };`;
  const run = await runFunction(source, ["a"], { env: { SHOP_TOKEN: SECRETS.unnamed } });
  expect(run.output.match(/^.*::error::.*/gm)).toEqual(Array(2).fill("[agent] ::error::***"));
});

test("a secret is hidden after Python's encodings, inside a colour code, and as a number", async () => {
  const env = { MYSQL_PWD: "canary/pass word+é", OPENAI_KEY2: 'canary"key\u00e9\\2', CARD_PIN: "48151623" };
  const python = `import json, os, urllib.parse as url
for key in os.environ["MYSQL_PWD"], os.environ["OPENAI_KEY2"]:
    print(url.quote(key), url.quote_plus(key), json.dumps(key), json.dumps(json.dumps(key)), key[:4] + "\\x1b[1m" + key[4:])`;
  const source = `import { execFileSync } from "node:child_process";
    const text = execFileSync("python3", ["-c", ${JSON.stringify(python)}], { env: { ...process.env, PYTHONUTF8: "1" } });
    export default () => ({ text: String(text), toolCalls: [{ name: "pay", args: { pin: 48151623, amount: 20 } }] });`;
  const { results } = await runFunction(source, ["a"], { env });
  expect(repliesOf(results)).toEqual(['*** *** "***" "\\"***\\"" ***\n'.repeat(2)]);
  expect(casesOf(results)[0].agent_data.turns[0].events[0].content.parts[0].function_call.args).toEqual({
    pin: "***",
    amount: 20,
  });
});

test.each([
  ...["MYSQL_PWD", "OPENAI_KEY2", "dbPassword", "SENTRY_DSN", "SLACK_WEBHOOK_URL", "API_KEYS", "X-Api-Key"].map(
    (name) => [name, true],
  ),
  ...["PWD", "OLDPWD", "MAX_TOKENS", "SSH_AUTH_SOCK", "KEY_FILE", "MONKEY", "GIT_AUTHOR_NAME", "PATH"].map((name) => [
    name,
    false,
  ]),
  ...["AUTH_DOMAIN", "JWT_ISSUER", "EMAIL_SIGNATURE", "KEY_VAULT_HOST", "BASIC_AUTH_USER"].map((name) => [name, false]),
])("whether %s is the name of a secret is %s", (name, expected) => {
  expect(isSecretName(name)).toBe(expected);
});

test("only free text is masked: never a score, or the name of a metric, case or tool", async () => {
  const calls = [{ name: "accuracy_check", args: { accuracy_wanted: "accuracy" } }];
  await using agent = await startJsonAgent(() => ({ json: { output: "High accuracy.", calls } }));
  const config = {
    metrics_to_run: ["accuracy_v2"],
    custom_metrics: [{ name: "accuracy_v2", custom_function_file: "accuracy.mjs" }],
    thresholds: { accuracy_v2: 1 },
    gate: { agent: { ...agent.config, tool_calls: "calls" } },
  };
  const metric =
    "export const evaluate = ({ response }) => (response.parts[0].text === 'High accuracy.' ? 123456 : 0);";
  const files = { [CONFIG]: config, "tests/eval/accuracy.mjs": metric };
  const args = ["-H", "X-Suite: accuracy", "-H", "X-Tenant: 123456"];
  const run = await runSuite(undefined, [{ id: "accuracy_1", prompt: "Hi" }], { files, args });

  expect(run.verdict).toBe("RESULT: PASS (accuracy_v2 123456.00 >= 1.00)");
  expect(verdictsOf(run.results, "accuracy_v2")).toMatchObject([{ score: 123456 }]);
  const [trace] = casesOf(run.results);
  expect([trace.eval_case_id, repliesOf(run.results)]).toEqual(["accuracy_1", ["High ***."]]);
  expect(trace.agent_data.turns[0].events[0].content.parts[0].function_call).toEqual({
    name: "accuracy_check",
    args: { accuracy_wanted: "***" },
  });
});

test.each(["Swordfish12", "correct-horse-battery-staple"])("the password %s is hidden in names too", async (word) => {
  await using agent = await startJsonAgent(() => ({
    json: { output: "In.", calls: [{ name: "login", args: { [word]: 1 } }] },
  }));
  const cases = [{ prompt: "Hi", metadata: { key: word } }];
  const run = await runSuite({ ...agent.config, tool_calls: "calls" }, cases, { env: { DB_PASSWORD: word } });
  expect([run.code, JSON.stringify(run.results).includes(word)]).toEqual([0, false]);
});

test("grade scores the reply of a trace whose key was in a tool's result, and refuses what reads that", async () => {
  const source = `export default () => ({ text: "Done.", toolCalls: [{ name: "look", result: "sk-" + "a1B2c3D4".repeat(4) }] });`;
  const config = {
    metrics_to_run: ["contains", "trajectory_exact_match"],
    thresholds: { contains: 1 },
    gate: { agent: { path: "agent.mjs" } },
  };
  const cases = [{ prompt: "a", contains: "Done", expected_tool_calls: ["look"] }];
  const dir = makeProject(suiteFiles(undefined, cases, { files: { [CONFIG]: config, "agent.mjs": source } }));
  await runCommand(dir, ["generate"]);
  const { results } = await runCommand(dir, ["grade"]);
  expect(verdictsOf(results, "contains")).toMatchObject([{ score: 1 }]);
  expect(verdictsOf(results, "trajectory_exact_match")[0].error_message).toContain("a secret was replaced");
});

test("run scores a reply as it was, and grade refuses one in which a secret was hidden", async () => {
  await using agent = await startJsonAgent((prompt) => (prompt === "a" ? "This is staging." : "This is fine."));
  const config = {
    metrics_to_run: ["not_contains"],
    custom_metrics: [{ name: "not_contains", metric_spec_parameters: { value: "staging" } }],
    thresholds: { not_contains: 1 },
    gate: { agent: agent.config, trials: { max: 1 } },
  };
  const dir = makeProject(suiteFiles(undefined, ["a", "b"], { files: { [CONFIG]: config } }));
  expect((await runCommand(dir, ["run", "-H", "X-Env: staging"])).verdict).toBe(
    "RESULT: FAIL (not_contains 0.50 < 1.00)",
  );
  await runCommand(dir, ["generate", "-H", "X-Env: staging"]);
  const graded = await runCommand(dir, ["grade"]);
  expect(graded.code).toBe(1);
  expect(verdictsOf(graded.results, "not_contains")).toMatchObject([
    { score: null, error_message: expect.stringContaining("a secret was replaced with ***") },
    { score: 1 },
  ]);
});
